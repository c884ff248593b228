//! Answers that are only words and numbers.

use crate::text::{normalise_digits, parse_number};

/// Whether the text gives the expected answer. A lone number may have a word or commas with it, and
/// several may have their names: `no=2 x=1`.
pub fn says(text: &str, expected: &str) -> bool {
    let (words, numbers) = (split_words(expected), numbers_in(expected));
    let is_only_numbers = !numbers.is_empty() && numbers.len() == words.len();
    split_words(text) == words
        || is_only_numbers && numbers_in(text) == numbers
        || is_only_numbers && parse_number(text).is_ok_and(|number| numbers == [number])
}

pub fn numbers_in(text: &str) -> Vec<u128> {
    split_words(text).iter().filter_map(|word| word.parse().ok()).collect()
}

/// Splits at punctuation, and between Hangul and other letters. A minus sign stays with its number.
pub(super) fn split_words(text: &str) -> Vec<String> {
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
