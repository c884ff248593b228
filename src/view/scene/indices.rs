//! Which numbers of a frame stand for places in a collection. The source says so.

use itertools::Itertools;

use super::Frame;
use crate::text::is_in_name;
use crate::tree::{LiveVariable, Value};

/// The names of parameters that hold a range, and of the middle of one.
const RANGES: &str =
    "l,r lo,hi low,high left,right start,end begin,end first,last s,e st,en from,to l,h p,r";
const MIDDLES: [&str; 4] = ["mid", "middle", "m", "q"];

/// What stands in the brackets each time that the source looks into this variable: `["x", "y"]`.
pub fn subscripts(source: &str, name: &str) -> Vec<Vec<String>> {
    let mentions =
        source.match_indices(name).filter(|(at, _)| !source[..*at].ends_with(is_in_name));
    let inside = |(at, _): (usize, &str)| {
        let (mut rest, mut parts) = (&source[at + name.len()..], Vec::new());
        let openings = ["[", ".get(", ".at(", ".charAt("];
        while let Some(opened) = openings.iter().find_map(|opening| rest.strip_prefix(opening))
            && let Some((part, after)) =
                opened.split_once(if rest.starts_with('[') { ']' } else { ')' })
        {
            parts.push(part.replace(' ', ""));
            rest = after;
        }
        parts
    };
    mentions.map(inside).filter(|parts| !parts.is_empty()).unique().collect()
}

/// A sum of variables and numbers, such as `i-j+n-1` or `abs(i-j)`.
pub fn sum(text: &str, variables: &[LiveVariable]) -> Option<i64> {
    let within_abs = text.trim_start_matches("Math.").strip_prefix("abs(");
    if let Some(inner) = within_abs.and_then(|rest| rest.strip_suffix(')')) {
        return sum(inner, variables)?.checked_abs();
    }
    let number = |name: &str| match &variables.iter().find(|variable| variable.name == name)?.value
    {
        Value::Integer(digits) => digits.parse().ok(),
        _ => None,
    };
    let term = |term: &str| {
        let (sign, name) = term.strip_prefix('-').map_or((1, term), |name| (-1, name));
        name.parse().ok().or_else(|| number(name)).and_then(|number: i64| number.checked_mul(sign))
    };
    let terms = text.replace(' ', "").replace('-', "+-");
    terms
        .strip_prefix('+')
        .unwrap_or(&terms)
        .split('+')
        .try_fold(0_i64, |sum, one| sum.checked_add(term(one)?))
}

impl Frame<'_> {
    /// A fixed place, as in `items[0]`, is no index of the frame's.
    pub fn index(&self, text: &str) -> Option<i64> {
        let text = text.trim_end_matches(['+', '-']);
        sum(text, &self.variables).filter(|_| text.contains(char::is_alphabetic))
    }

    /// The two parameters that hold a range, and then the middle of it if there is one.
    pub fn range(&self) -> Vec<&str> {
        let is_parameter = |name: &str| self.is_parameter(name) && self.index(name).is_some();
        let mut pairs = RANGES.split(' ').filter_map(|pair| pair.split_once(','));
        let Some((low, high)) = pairs.find(|(low, high)| is_parameter(low) && is_parameter(high))
        else {
            return Vec::new();
        };
        let is_its_own =
            |name: &&str| self.variables.iter().any(|one| one.name == *name && one.place.is_none());
        [low, high].into_iter().chain(MIDDLES.into_iter().find(is_its_own)).collect()
    }

    pub fn is_of_the_function_of(&self, other: &Frame) -> bool {
        self.call.frame().function == other.call.frame().function
    }

    pub fn is_parameter(&self, name: &str) -> bool {
        self.call.frame().args.iter().any(|(parameter, _)| *parameter == name)
    }
}

#[test]
fn an_index_may_be_an_absolute_value() {
    assert_eq!(subscripts("seen[abs(i - j)] or seen.get(k)", "seen"), [["abs(i-j)"], ["k"]]);
    assert_eq!(sum("abs(1-3)", &[]), Some(2));
    assert_eq!(sum("abs(1)-abs(3)", &[]), None);
}
