//! Answers that are only words and numbers.

use itertools::Itertools;

use crate::sorting::Order;
use crate::text::{normalise_digits, parse_number};

/// Whether the text gives the expected answer. A lone number may have a word or commas with it, and
/// several may have their names: `no=2 x=1`.
pub fn says(text: &str, expected: &str) -> bool {
    let (words, numbers) = (split_words(expected), numbers_in(expected));
    if words.is_empty() {
        return same_symbols(text, expected);
    }
    let is_only_numbers = !numbers.is_empty() && numbers.len() == words.len();
    // Working may come first: `2 + 1 = 3`.
    let after_working = text.rsplit_once('=').filter(|_| !expected.contains('='));
    after_working.is_some_and(|(_, result)| split_words(result) == words)
        || split_words(text) == words
        || is_only_numbers && numbers_in(text) == numbers
        || is_only_numbers && parse_number(text).is_ok_and(|number| numbers == [number])
}

/// For answers whose punctuation is what matters, such as `(())` or `n + 1`.
pub fn same_symbols(text: &str, expected: &str) -> bool {
    symbols(text) == symbols(expected)
}

fn symbols(text: &str) -> String {
    let is_packing = |c: char| c.is_whitespace() && c != '\n' || "\"'`,[]".contains(c);
    let lines = normalise_digits(text).to_lowercase().replace(" / ", "\n");
    lines.replace(is_packing, "").replace('−', "-")
}

/// The values, which may be given by name in any order: `sw=2 no=1`.
pub fn in_order_of_names(text: &str, names: &str) -> String {
    let (mut label, mut values) = (None, Vec::new());
    for word in split_words(text) {
        match names.split(' ').position(|name| name == word) {
            Some(position) => label = Some(position),
            None => values.push((label, word)),
        }
    }
    values.order_of(|(label, _)| *label);
    values.iter().map(|(_, word)| word).join(" ")
}

/// `3, 7-9` as `3, 7 8 9`.
pub fn with_ranges_spelled_out(text: &str) -> String {
    const MOST: u128 = 100;
    let joints = ["...", "..", "…", "~", "–", "through", "to", "부터", "에서"];
    let text = joints.iter().fold(normalise_digits(text), |text, joint| text.replace(joint, "-"));
    let mut parts = text.split('-');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |done, part| {
        let is_at_a_number = |c: char| c.is_ascii_digit() || " #번".contains(c);
        let first = numbers_in(&done[done.trim_end_matches(is_at_a_number).len()..]).pop();
        let next = &part[..part.len() - part.trim_start_matches(is_at_a_number).len()];
        let between = match (first, numbers_in(next).first()) {
            (Some(first @ ..=MOST), Some(&last @ ..=MOST)) => {
                (first.min(last) + 1..first.max(last)).join(" ")
            }
            _ => String::new(),
        };
        format!("{done} {between} {part}")
    })
}

/// Whether the text is the beginning of the expected answer, and not yet all of it.
pub fn begins(text: &str, expected: &str) -> bool {
    if split_words(expected).is_empty() {
        return symbols(expected).strip_prefix(&symbols(text)).is_some_and(|rest| !rest.is_empty());
    }
    let (given, expected) = (split_words(text), split_words(expected));
    given.len() < expected.len() && expected.starts_with(&given)
}

/// In digits, as in `6` and `6th`, or a small one in words.
pub fn numbers_in(text: &str) -> Vec<u128> {
    const IN_WORDS: [&str; 7] = [
        "one first 한 하나 첫",
        "two second 두 둘",
        "three third 세 셋",
        "four fourth 네 넷",
        "five fifth 다섯",
        "six sixth 여섯",
        "seven seventh 일곱",
    ];
    let number = |word: &String| {
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
        let stem = word.trim_end_matches(['개', '번', '째']);
        let in_words =
            || IN_WORDS.iter().zip(1..).find(|(forms, _)| forms.split(' ').contains(&stem));
        digits.unwrap_or(word).parse().ok().or_else(|| Some(in_words()?.1))
    };
    split_words(text).iter().filter_map(number).collect()
}

/// Splits at punctuation, and between Hangul and other letters. A minus sign stays with its number.
pub fn split_words(text: &str) -> Vec<String> {
    let characters: Vec<char> = normalise_digits(text).to_lowercase().chars().collect();
    let mut words = vec![String::new()];
    for (index, &character) in characters.iter().enumerate() {
        let before = index.checked_sub(1).map_or(' ', |before| characters[before]);
        let is_sign = character == '-'
            && " [(,=".contains(before)
            && characters.get(index + 1).is_some_and(char::is_ascii_digit);
        if !character.is_alphanumeric() || before.is_ascii() != character.is_ascii() {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| character.is_alphanumeric() || is_sign) {
            word.push(character);
        }
    }
    words.retain(|word| !word.is_empty());
    words
}
