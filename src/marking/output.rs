//! Holding what a program printed against what it should have, as a judge does.

use std::iter::zip;

use itertools::{EitherOrBoth, Itertools};

use super::comparable::Tolerance;
use super::wording::{beside, fits_a_sentence, near_their_difference, shared_start};
use crate::text::tr;

/// The first line that differs. Either output may have ended before it.
#[derive(Clone)]
pub struct LineDifference {
    pub number: usize,
    pub got: Option<String>,
    pub expected: Option<String>,
}

/// Spaces at the end of a line, and blank lines at the end of all, do not count.
pub fn first_difference(own: &str, right: &str, tolerance: Tolerance) -> Option<LineDifference> {
    let [own, right] = [own, right].map(|text| text.trim_end().lines().map(str::trim_end));
    let is_same = |pair: &EitherOrBoth<&str>| {
        pair.clone().both().is_some_and(|(own, right)| is_same_line(own, right, tolerance))
    };
    let (index, pair) = own.zip_longest(right).find_position(|pair| !is_same(pair))?;
    let (got, expected) = pair.map_any(String::from, String::from).left_and_right();
    Some(LineDifference { number: index + 1, got, expected })
}

pub fn has_reals(text: &str) -> bool {
    text.split_whitespace().any(|word| real(word).is_some())
}

fn is_same_line(own: &str, right: &str, tolerance: Tolerance) -> bool {
    let is_same_word = |(own, right): (&str, &str)| {
        own == right
            || own
                .parse()
                .ok()
                .zip(real(right))
                .is_some_and(|(own, right)| tolerance.admits(own, right))
    };
    let [own_words, right_words] = [own, right].map(|line| line.split(' '));
    own == right
        || own_words.clone().count() == right_words.clone().count()
            && zip(own_words, right_words).all(is_same_word)
}

/// Where the right output has `8`, `8.0` is wrong.
fn real(word: &str) -> Option<f64> {
    word.parse().ok().filter(|_| word.contains('.'))
}

impl LineDifference {
    /// A line that is missing is empty.
    fn texts(&self) -> [&str; 2] {
        [&self.got, &self.expected].map(|line| line.as_deref().unwrap_or_default())
    }

    /// How many the two lines begin with alike.
    pub fn shared_characters(&self) -> usize {
        let [got, expected] = self.texts();
        shared_start(got, expected)
    }

    /// What `who` does wrong.
    pub fn in_words(&self, who: &str) -> String {
        let [got, expected] = self.texts();
        let line = self.number;
        if self.got.is_some()
            && self.expected.is_some()
            && ![got, expected].into_iter().all(fits_a_sentence)
        {
            return format!(
                "{}\n{}",
                tr!("marking-prints-this", who = who, line = line),
                beside(got, expected)
            );
        }
        let [got, expected] = near_their_difference(got, expected);
        match (&self.got, &self.expected) {
            (None, _) if line == 1 => tr!("marking-prints-nothing", who = who, expected = expected),
            (None, _) => tr!("marking-prints-less", who = who, line = line, expected = expected),
            (_, None) => tr!("marking-prints-more", who = who, line = line, got = got),
            _ => {
                tr!("marking-prints-other", who = who, line = line, got = got, expected = expected)
            }
        }
    }
}

#[test]
fn a_judge_overlooks_line_ends_and_rounding_and_nothing_else() {
    let line =
        |own, right| first_difference(own, right, Tolerance::USUAL).map(|found| found.number);
    assert_eq!(line("1 2 \r\n0.30000000000000004\r\n\r\n", "1 2\n0.3"), None);
    for (own, right, number) in [
        ("8.0", "8", 1),
        ("a\n1  2", "a\n1 2", 2),
        ("a", "a\nb", 2),
        ("\na", "a", 1),
        ("0.31", "0.3", 1),
    ] {
        assert_eq!(line(own, right), Some(number), "{own}");
    }
}
