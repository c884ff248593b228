//! Words that differ with the language of the code: `{{python: None | c: NULL | else: null}}`.

use crate::recording::Code;

const OTHERS: &str = "else";

/// Keeps the words for this language. Lines keep their numbers, as a choice lies within one.
pub fn chosen(text: &str, code: Code) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("{{") {
        let line = after.split('\n').next().unwrap_or_default();
        match line
            .split_once("}}")
            .and_then(|(inside, _)| Some((inside.len(), words_for(inside, code)?)))
        {
            Some((length, words)) => {
                kept += &format!("{before}{words}");
                rest = &after[length + 2..];
            }
            None => {
                kept += &rest[..=before.len()];
                rest = &rest[before.len() + 1..];
            }
        }
    }
    kept + rest
}

/// `None` if it does not begin with the name of a language, and so is no choice.
fn words_for(choice: &str, code: Code) -> Option<String> {
    let is_known = |name: &str| name == OTHERS || Code::ALL.iter().any(|code| code.name() == name);
    let mut branches: Vec<(&str, String)> = Vec::new();
    for piece in choice.split(" | ") {
        match piece.split_once(':').filter(|(names, _)| names.split(' ').all(is_known)) {
            Some((names, words)) => {
                branches.push((names, words.strip_prefix(' ').unwrap_or(words).into()))
            }
            None => branches.last_mut()?.1 += &format!(" | {piece}"),
        }
    }
    let is_for_it = |(names, _): &(&str, String)| {
        names.split(' ').any(|name| name == code.name() || name == OTHERS)
    };
    Some(branches.into_iter().find(is_for_it).map(|(_, words)| words).unwrap_or_default())
}

#[test]
fn only_what_names_a_language_is_a_choice() {
    let text = "{{python: a | b | c java: x || y | else: z}}, {{c: only}}{{1, 2}} {{{java: j}} {{name: 1}} {{c: open";
    assert_eq!(chosen(text, Code::Python), "a | b, {{1, 2}} { {{name: 1}} {{c: open");
    assert_eq!(chosen(text, Code::Java), "x || y, {{1, 2}} {j {{name: 1}} {{c: open");
    assert_eq!(chosen(text, Code::Pseudo), "z, {{1, 2}} { {{name: 1}} {{c: open");
}
