//! Quoting two answers so that their difference can be seen.

use std::iter::zip;

use crate::text::{printable, tr};
use crate::view::lines::clipped;

/// In characters: of a quoted line, of what comes before its first difference, and of a text that
/// can stand inside a sentence.
const LINE_ROOM: usize = 66;
const LEAD_IN: usize = 20;
const SHORT: usize = 24;

/// A sentence is wrapped at its spaces, which may be the very difference.
pub fn fits_a_sentence(text: &str) -> bool {
    text.chars().count() <= SHORT && !text.contains("  ") && text.trim() == text
}

/// Two indented lines, one above the other.
pub fn beside(got: &str, expected: &str) -> String {
    let [got, expected] = near_their_difference(got, expected);
    tr!("marking-beside", got = got, expected = expected)
}

pub fn shared_start(got: &str, expected: &str) -> usize {
    zip(got.chars(), expected.chars()).take_while(|(a, b)| a == b).count()
}

pub fn near_their_difference(got: &str, expected: &str) -> [String; 2] {
    let shared = shared_start(got, expected);
    let skipped = if shared < LINE_ROOM - LEAD_IN { 0 } else { shared - LEAD_IN };
    [got, expected].map(|line| {
        let rest = (skipped > 0).then_some('…').into_iter().chain(line.chars().skip(skipped));
        printable(&clipped(&String::from_iter(rest), LINE_ROOM)).into()
    })
}

/// One that ends in indented lines is followed by a new line.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    let join = |text: String, next: String| {
        let is_indented = text.lines().last().is_some_and(|line| line.starts_with(' '));
        format!("{text}{}{next}", if is_indented { '\n' } else { ' ' })
    };
    all.into_iter().filter(|sentence| !sentence.is_empty()).reduce(join).unwrap_or_default()
}
