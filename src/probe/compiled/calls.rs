//! A `--call` may be written as in Python and on LeetCode. Here it becomes the program's language.

use itertools::Itertools;
use serde_json::Value;

use crate::probe::Language;
use crate::probe::guess::{Item, Sample, Shape};
use crate::recording::{Entry, GUESS_MARK, Parameter, bare_name};
use crate::text::{WrittenCall, is_in_name};

pub fn in_its_language(call: &str, entries: &[Entry], language: &dyn Language) -> String {
    let call = without_brackets(call);
    with_typed_arguments(&call, entries, language).unwrap_or(call)
}

/// `tree([1,None,2])` is `tree(1,null,2)`.
fn without_brackets(call: &str) -> String {
    let mut call = call.trim_end_matches(GUESS_MARK).replace(['\n', '\r'], " ");
    for builder in ["tree([", "linked(["] {
        let start_in = |call: &str| {
            let mut starts = call.match_indices(builder).map(|(at, _)| at);
            starts.find(|&at| !call[..at].ends_with(is_in_name))
        };
        while let Some(at) = start_in(&call)
            && let Some((items, after)) = call[at + builder.len()..].split_once("])")
        {
            let (before, name) = (&call[..at], builder.trim_end_matches('['));
            call = format!("{before}{name}{}){after}", items.replace("None", "null"));
        }
    }
    call
}

/// `[3, 1, 2]` becomes whatever its parameter is: an array, a vector or a list.
fn with_typed_arguments(call: &str, entries: &[Entry], language: &dyn Language) -> Option<String> {
    let written = WrittenCall::parse(call)?;
    let entry = entries.iter().find(|entry| {
        bare_name(&entry.callee) == written.name()
            && entry.parameters.len() == written.arguments.len()
    })?;
    let pairs = entry.parameters.iter().zip(&written.arguments);
    let typed = pairs.map(|(parameter, text)| typed(text, parameter)).collect_vec();
    let is_on_a_new_object = written.callee == written.name() || written.callee.contains("().");
    let has_another_object = written.callee.contains("().") && written.callee != entry.callee;
    if typed.iter().all(Option::is_none) && !has_another_object || !is_on_a_new_object {
        return None;
    }
    let sample = |(typed, text): (Option<Sample>, &&str)| {
        let shape = Shape { item: Item::Code, levels: 0 };
        typed.unwrap_or(Sample { shape, value: (*text).into() })
    };
    let samples = typed.into_iter().zip(&written.arguments).map(sample).collect_vec();
    Some(format!("{}{}", written.before, language.spell(entry, &samples)))
}

/// `None` for an argument that stays as it is.
fn typed(text: &str, parameter: &Parameter) -> Option<Sample> {
    let (shape, value) = (parameter.shape()?, literal(text)?);
    let is_plain = |c: char| (c == ' ' || c.is_ascii_graphic()) && !"'\\".contains(c);
    let value = match (&value, shape.item, shape.levels) {
        // As an array, which the function may write to.
        (Value::String(letters), Item::Letter, 1) if letters.chars().all(is_plain) => {
            letters.chars().map(String::from).collect()
        }
        (Value::String(_), Item::Text, 0) if text.starts_with('\'') => value,
        (Value::Array(_), Item::Tree | Item::Linked, _) | (Value::Array(_), _, 1..) => value,
        (Value::Null, _, 0) => value,
        (Value::Bool(_), _, 0) if text.starts_with(char::is_uppercase) => value,
        (Value::Number(number), Item::Integer, 0) if i32::try_from(number.as_i64()?).is_err() => {
            value
        }
        (Value::Number(_), Item::Real, 0) if parameter.declared == "float" => value,
        _ => return None,
    };
    Some(Sample { shape, value })
}

fn literal(text: &str) -> Option<Value> {
    let text = if text.contains('"') { text.into() } else { text.replace('\'', "\"") };
    let outside_strings = |(index, part): (usize, &str)| match index % 2 {
        0 => part.replace("True", "true").replace("False", "false").replace("None", "null"),
        _ => part.into(),
    };
    serde_json::from_str(&text.split('"').enumerate().map(outside_strings).join("\"")).ok()
}

#[cfg(test)]
mod tests {
    use super::without_brackets;

    #[test]
    fn a_name_that_only_ends_like_a_builders_keeps_its_brackets() {
        assert_eq!(without_brackets("build_tree([1,2])"), "build_tree([1,2])");
        assert_eq!(
            without_brackets("isSubtree([1], tree([1,None,2]))"),
            "isSubtree([1], tree(1,null,2))"
        );
    }
}
