use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;

/// Each message's id and its text, continuation lines included.
fn entries(language: Language) -> BTreeMap<String, String> {
    let text = |source: &str| {
        let lines =
            source.split_once(" =").unwrap().1.lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| format!("{line}\n").replace("PEG(", "").replace(") }", " }")).collect()
    };
    super::entries(language).map(|(id, source)| (id.to_owned(), text(source))).collect()
}

#[test]
fn each_message_parses_alone_and_has_an_id_of_its_own() {
    for language in [Language::English, Language::Korean] {
        assert_eq!(super::entries(language).map(|(id, _)| id).duplicates().collect_vec(), [""; 0]);
        for (id, _) in super::entries(language) {
            let mut errors = Vec::new();
            assert!(Catalogue::new(language).format(id, None, &mut errors).is_some(), "{id}");
            assert!(errors.iter().all(|error| error.to_string().contains("variable")), "{id}");
        }
    }
}

fn variables(text: &str) -> BTreeSet<&str> {
    text.split("{ $")
        .skip(1)
        .filter(|rest| rest.split_whitespace().nth(1) != Some("->"))
        .filter_map(|rest| rest.split_whitespace().next())
        .collect()
}

fn rust_sources(folder: &Path) -> String {
    let mut all = String::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            all += &rust_sources(&path);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            all += &std::fs::read_to_string(path).unwrap();
        }
    }
    all
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let (english, korean) = (entries(Language::English), entries(Language::Korean));
    assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
    for (id, text) in &english {
        assert_eq!(variables(text), variables(&korean[id]), "{id}");
    }
}

#[test]
fn every_id_that_the_code_names_is_in_the_catalogue() {
    let code = rust_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let ids: Vec<&str> = ["tr!(", "problem!("]
        .iter()
        .flat_map(|call| code.split(call).skip(1))
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
        .filter(|id| id.contains('-') && !id.contains('/'))
        .collect();
    assert!(ids.len() > 50);
    for id in ids {
        assert!(has_message(id), "{id}");
    }
}

#[test]
fn no_korean_particle_depends_on_a_variable() {
    // These change their form with the sound before them; a fixed noun goes in between.
    let particles = ["을", "를", "은", "는", "이 ", "가 ", "와", "과", "로", "으로"];
    for (id, text) in entries(Language::Korean) {
        for rest in text.split("{ $").skip(1) {
            let Some((_, after)) = rest.split_once('}') else { continue };
            let after = after.trim_start_matches(['\'', '"']);
            assert!(!particles.iter().any(|p| after.starts_with(p)), "{id}");
        }
        assert!(!text.contains("(를)") && !text.contains("(으)"), "{id}");
    }
}

#[test]
fn big_numbers_keep_every_digit_and_escape_codes_become_visible() {
    assert_eq!(argument(&u128::MAX.to_string()), "340282366920938463463374607431768211455".into());
    assert_eq!(argument("\u{1b}[2J"), "\\u{1b}[2J".into());
}

/// The variables that a plural follows, as in `{ $n } discs` or `{ $n } more calls`.
fn variables_before_plurals(text: &str) -> BTreeSet<&str> {
    const NOT_PLURALS: &str = "as does has is its makes needs s takes this was";
    const BETWEEN: &str = "base different distinct more other";
    let is_among = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let variable = |rest| {
        let (name, after) = str::split_once(rest, " } ")?;
        let noun =
            after.split(|c: char| !c.is_alphabetic()).find(|word| !is_among(BETWEEN, word))?;
        let is_plural = noun == "are" || noun.ends_with('s') && !is_among(NOT_PLURALS, noun);
        (is_plural && !name.contains(' ')).then_some(name)
    };
    text.split("{ $").skip(1).filter_map(variable).collect()
}

#[test]
fn an_english_plural_follows_only_a_count_that_cannot_be_one() {
    /// These name a thing, so what follows is a verb or not about them.
    const NOT_COUNTS: &str = "call caller command detail disc extension file function inner judge key line name \
        names one option path subject variable who";
    /// In these messages the number cannot be 1, or counts nothing.
    const NEVER_ONE: &str = "ask-draw ask-spot onsite-ask-draw onsite-ask-spot browser-too-slow check-may-be-half check-not-shortest \
        compare-agreed down-up-leave-end explain-total finding-repeated-work handout-laying-out \
        handout-repeats hanoi-wait-spread hanoi-why-done hanoi-why-gather-done limit-numbers \
        machine-why-gather-done moment-call own-enter-several png-too-large solve-longer verdict-puzzle \
        wrong-move-is-legal wrong-not-a-repeat";
    let messages = entries(Language::English);
    let mut unchosen = Vec::new();
    for (id, text) in &messages {
        // Beside a limit, a count is the limit or is past it.
        if text.contains("{ $most }") || NEVER_ONE.split(' ').any(|listed| listed == id) {
            continue;
        }
        for name in variables_before_plurals(text) {
            let chooses = text.contains(&format!("{{ ${name} ->")) && text.contains("[1]");
            if !chooses && !NOT_COUNTS.split(' ').any(|listed| listed == name) {
                unchosen.push(format!("{id} ${name}"));
            }
        }
    }
    assert!(unchosen.is_empty(), "these need a variant for [1]: {unchosen:#?}");
}

#[test]
fn a_command_of_any_length_has_a_line_of_its_own_where_it_is_not_wrapped() {
    let ends_in_one = |line: &str| {
        let mut after_colons = line.split(": ").skip(1).map(str::trim);
        after_colons.any(|rest| rest.starts_with("recursee ") && rest.contains("{ $"))
    };
    for (id, text) in [Language::English, Language::Korean].into_iter().flat_map(entries) {
        // The quiz indents this one itself.
        assert!(id == "quiz-reread-section" || !text.lines().any(ends_in_one), "{id}");
    }
}
