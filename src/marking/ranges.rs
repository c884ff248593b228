//! `{0..5}` in a call or an input stands for each of those numbers.

use itertools::Itertools;

use crate::text::{Problem, grouped, problem, shortened};

pub const MOST_CASES: usize = 1000;

/// Every combination, with the last range turning fastest.
pub fn expand(text: &str) -> Result<Vec<String>, Problem> {
    expand_up_to(text, MOST_CASES)?.ok_or_else(too_many)
}

/// `None` if there would be more than `most`, which is at most [`MOST_CASES`].
pub fn expand_up_to(text: &str, most: usize) -> Result<Option<Vec<String>>, Problem> {
    let (mut choices, mut count, mut rest) = (Vec::new(), 1_usize, text);
    while let Some((before, inside, after)) = first_range(rest) {
        let numbers = numbers_in(inside)?;
        count = count.saturating_mul(numbers.len());
        if count > most {
            return Ok(None);
        }
        choices.push(numbers.iter().map(|number| format!("{before}{number}")).collect_vec());
        rest = after;
    }
    choices.push(vec![rest.to_owned()]);
    Ok(Some(choices.into_iter().multi_cartesian_product().map(|pieces| pieces.concat()).collect()))
}

pub fn too_many() -> Problem {
    problem!("cases-too-many", most = grouped(MOST_CASES as u128))
}

/// Whether it has one, which only `check` expands.
pub fn has_a_range(text: &str) -> bool {
    first_range(text).is_some()
}

/// Any other braces are a set's, a map's or an array's.
fn first_range(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(at, _)| {
        let inside = &text[at + 1..];
        let end = inside.find(|c: char| !c.is_ascii_digit() && !"-. ".contains(c))?;
        let (inside, after) = (&inside[..end], inside[end..].strip_prefix('}')?);
        (inside.contains("..") && inside.contains(|c: char| c.is_ascii_digit())).then_some((
            &text[..at],
            inside,
            after,
        ))
    })
}

/// One more than the limit, if there are that many.
fn numbers_in(range: &str) -> Result<Vec<i128>, Problem> {
    let text = format!("{{{}}}", shortened(range, 40));
    let parts: Result<Vec<i128>, _> = range.split("..").map(|part| part.trim().parse()).collect();
    let (first, last, stride) = match parts.as_deref() {
        Ok(&[first, last]) => (first, last, 1),
        Ok(&[first, last, stride]) if stride > 0 => {
            (first, last, usize::try_from(stride).unwrap_or(usize::MAX))
        }
        _ => return Err(problem!("cases-bad-range", text = text)),
    };
    if first > last {
        return Err(problem!(
            "cases-empty-range",
            text = text,
            turned = format!("{{{last}..{first}}}")
        ));
    }
    Ok((first..=last).step_by(stride).take(MOST_CASES + 1).collect())
}

#[test]
fn ranges_multiply_and_other_braces_stay() {
    assert_eq!(
        expand("f({-1..0}, {1, 2}, { 4 .. 9 .. 5 })").unwrap(),
        ["f(-1, {1, 2}, 4)", "f(-1, {1, 2}, 9)", "f(0, {1, 2}, 4)", "f(0, {1, 2}, 9)"]
    );
    assert_eq!(expand("f({{1..1}}, {1.5}, '{..}', {").unwrap(), ["f({1}, {1.5}, '{..}', {"]);
    assert_eq!(expand("{1..10} {1..100}").unwrap().len(), MOST_CASES);
    for bad in [
        "{0..10} {1..100}",
        "{1..99999999999999999999}",
        "{3..1}",
        "{1..}",
        "{1...3}",
        "{0.5..2}",
        "{1..4..0}",
    ] {
        assert!(expand(bad).is_err(), "{bad}");
    }
}
