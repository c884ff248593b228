//! Fitting text onto a screen.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

/// In digits. A part of a number would be read as another number, unless it is plainly huge.
const LONGEST_NUMBER: usize = 20;

/// The columns that `text` takes in a terminal; Hangul takes two a syllable.
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// True for characters that steer a terminal or reorder a line instead of showing, or that
/// XML forbids.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Spells out the unprintable characters, so that a user's text stays text.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let mut shown = String::new();
    for character in text.chars() {
        if is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}

/// Keeps the two ends of a text that has more than `most` characters.
pub fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    let length = text.chars().count();
    if length <= most {
        return text.into();
    }
    let kept = most.saturating_sub(1) / 2;
    let place =
        |characters: usize| text.char_indices().nth(characters).map_or(text.len(), |(at, _)| at);
    let (end_of_start, start_of_end) = (place(kept), place(length - kept));
    let (start, mut end) = (before_cut(text, end_of_start), &text[start_of_end..]);
    let partial = end.len() - end.trim_start_matches(is_digit).len();
    if text[..start_of_end].ends_with(is_digit) && partial < end.len() && partial <= LONGEST_NUMBER
    {
        end = &end[partial..];
    }
    format!("{start}…{end}").into()
}

/// The text up to this place, or up to the number that the place is inside.
pub fn before_cut(text: &str, at: usize) -> &str {
    let (start, rest) = text.split_at(at);
    let (shorter, digits_after) =
        (start.trim_end_matches(is_digit), rest.chars().take_while(|&c| is_digit(c)).count());
    let digits = start.len() - shorter.len() + digits_after;
    if digits_after > 0 && digits <= LONGEST_NUMBER && !shorter.is_empty() {
        shorter
    } else {
        start
    }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Breaks `text` at spaces into lines of at most `columns`; later lines start with `indent`.
///
/// A word longer than a line is broken too, so nothing is lost.
pub fn wrap(text: &str, columns: usize, indent: &str) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(width(indent) + 2))
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(Cow::into_owned).collect()
}

/// The first so many with commas between, and then `…` if there are more.
pub fn first_of(items: impl IntoIterator<Item = impl Into<String>>, most: usize) -> String {
    let mut shown = Vec::from_iter(items.into_iter().map(Into::into).take(most + 1));
    if let Some(extra) = shown.get_mut(most) {
        *extra = "…".into();
    }
    shown.join(", ")
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The known word that `typed` is most likely a slip for, if any is close.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let slips = |word: &&str| match typed.len() > 2 && word.len() > 2 {
        true if typed.starts_with(word) || word.starts_with(&typed) => 1,
        _ => strsim::damerau_levenshtein(&typed, word),
    };
    let allowed = typed.chars().count().div_ceil(3).min(2);
    (known.into_iter()).filter(|word| word.len() > 1 && slips(word) <= allowed).min_by_key(slips)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!([0, 999, 1000, 1_048_575].map(grouped), ["0", "999", "1,000", "1,048,575"]);
    }

    #[test]
    fn korean_wraps_between_words_by_its_real_width() {
        assert_eq!(wrap("원판 하나를 옮긴다", 11, " "), ["원판 하나를", " 옮긴다"]);
    }

    #[test]
    fn a_long_text_keeps_both_ends() {
        assert_eq!(shortened("0123456789", 7), "012…789");
        assert_eq!(shortened("0123456", 7), "0123456");
    }

    #[test]
    fn only_a_near_miss_gets_a_suggestion() {
        assert_eq!(closest("tarce", ["stack", "trace"]), Some("trace"));
        assert_eq!(closest("fibonacci", ["gcd", "fib"]), Some("fib"));
        assert_eq!(closest("banana", ["stack", "trace"]), None);
    }
}
