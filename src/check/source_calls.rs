//! The two recursive calls as the learner wrote them, in any of our languages.

use itertools::Itertools;

use super::mistake::{RIGHT_CALLS, Roles};

/// A call that passes its pegs in the wrong order.
#[derive(Debug, PartialEq, Eq)]
pub struct Correction {
    pub line: usize,
    pub written: String,
    pub right: String,
}

struct Call<'s> {
    name: &'s str,
    start: usize,
    end: usize,
    arguments: Vec<&'s str>,
}

/// For steps 1 and 3, given the roles in which they were seen to pass the pegs. `None` unless the
/// source says exactly that.
pub fn corrections(source: &str, seen: [Roles; 2]) -> Option<[Correction; 2]> {
    let calls = calls_in(source);
    let shrinking =
        calls.iter().filter(|call| call.arguments.iter().any(|text| text.contains('-')));
    let (first, second) = shrinking.tuple_windows().find(|(a, b)| a.name == b.name)?;
    let head = calls.iter().rfind(|call| call.name == first.name && call.start < first.start)?;
    // A Python method's `self` is a parameter, and no argument.
    let declared = head
        .arguments
        .iter()
        .filter_map(|text| declared_name(text))
        .skip_while(|name| *name == "self");
    let passed = |name: &&str| first.arguments.contains(name) && second.arguments.contains(name);
    let places = declared.enumerate().filter(|(_, name)| passed(name)).collect_vec();
    // One call may be inside the other. The `c` of `%c` is no variable.
    let between = source.get(first.end..second.start)?.replace(['%', '\\'], "_");
    let printed = words(&between).collect_vec();
    let readings = places.iter().copied().permutations(3).filter(|roles| {
        let passes = |call: &Call, seen: Roles| {
            (0..3).all(|role| call.arguments.get(roles[role].0) == Some(&roles[seen[role]].1))
        };
        passes(first, seen[0]) && passes(second, seen[1])
    });
    // Step 2 names the start and the goal, nearly always in that order.
    let is_printed = |roles: &Vec<(usize, &str)>| {
        let place = |role: usize| printed.iter().rposition(|word| *word == roles[role].1);
        (place(0).is_some() && place(1).is_some(), place(0) < place(1))
    };
    let roles = readings.max_set_by_key(is_printed).into_iter().exactly_one().ok()?;
    Some([(first, RIGHT_CALLS[0]), (second, RIGHT_CALLS[1])].map(|(call, right)| {
        let mut arguments = call.arguments.clone();
        (0..3).for_each(|role| arguments[roles[role].0] = roles[right[role]].1);
        let spell = |arguments: &[&str]| format!("{}({})", call.name, arguments.join(", "));
        let line = 1 + source[..call.start].matches('\n').count();
        Correction { line, written: spell(&call.arguments), right: spell(&arguments) }
    }))
}

/// Every `name(a, b, c, d…)` outside a line comment, declarations included.
fn calls_in(source: &str) -> Vec<Call<'_>> {
    let call = |(open, _)| {
        let before = source[..open].trim_end_matches(' ');
        let name = before.rsplit(|c| !is_in_name(c)).next()?;
        let line = before.rsplit('\n').next()?;
        let (mut arguments, mut start, mut depth) = (Vec::new(), open + 1, 0);
        for (offset, character) in source[open..].char_indices().take(400) {
            depth += i32::from("([{".contains(character)) - i32::from(")]}".contains(character));
            if depth == 0 || depth == 1 && character == ',' {
                arguments.push(source[start..open + offset].trim());
                start = open + offset + 1;
            }
            if depth == 0 {
                let is_comment = line.trim_start().starts_with(['#', '/', '*']);
                let call = Call { name, start: before.len() - name.len(), end: start, arguments };
                return (call.arguments.len() > 3 && !name.is_empty() && !is_comment)
                    .then_some(call);
            }
        }
        None
    };
    source.match_indices('(').take(5000).filter_map(call).collect()
}

/// `char from`, `via: str = "B"`
fn declared_name(parameter: &str) -> Option<&str> {
    let parameter = parameter.split('=').next()?;
    let is_annotated = parameter.contains(':') && !parameter.contains("::");
    if is_annotated { words(parameter).next() } else { words(parameter).last() }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_name(c)).filter(|word| !word.is_empty())
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
