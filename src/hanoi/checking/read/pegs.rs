//! The names that a list gives its pegs, and their order.

use itertools::Itertools;

use super::peg_words;
use super::tokens::{self, Grain};
use crate::sorting::{InOrder, Order};
use crate::text::normalise_digits;
use crate::tree::Symbols;

/// In place of a peg's number: a name that is none of the three, and no name at all.
pub const UNKNOWN: u8 = 3;
pub const UNSAID: u8 = 4;

#[derive(Clone, Debug)]
pub struct PegNames {
    /// From left to right.
    pub shown: Symbols,
    /// The word of each name that tells it from the others.
    words: [String; 3],
    /// False if nothing tells which is in the middle.
    pub is_ordered: bool,
}

impl PegNames {
    /// As `--pegs` gives them.
    pub fn given(names: &Symbols, grain: Grain) -> Self {
        let words_of = |name: &str| {
            let all = tokens::of(name, grain);
            Vec::from_iter(all.iter().map(|token| token.text.to_owned()))
        };
        let all = Vec::from_iter(names.0.iter().map(|name| words_of(name)));
        let is_own = |word: &&String| all.iter().filter(|words| words.contains(word)).count() == 1;
        let words =
            [0, 1, 2].map(|peg| all[peg].iter().find(is_own).unwrap_or(&names.0[peg]).clone());
        Self { shown: names.clone(), words, is_ordered: true }
    }

    /// `mentions` are in the order of the moves, the start of each before its goal.
    pub fn infer(mentions: &[&str]) -> Self {
        let counts = mentions.iter().counts();
        let mut seen = mentions.iter().copied().unique().collect_vec();
        if seen.len() > 3 {
            let mut by_use = seen.clone();
            by_use.order_of(|name| std::cmp::Reverse(counts[name]));
            let family = peg_words::family(by_use.iter().copied().take(4));
            by_use.order_of(|name| !family.is_some_and(|family| family.contains(name)));
            seen.retain(|name| by_use[..3].contains(name));
        }
        let family = peg_words::family(seen.iter().copied());
        let (words, is_ordered) =
            match family.filter(|all| seen.iter().all(|name| all.contains(name))) {
                Some(family) => (family, true),
                None => in_order(&seen),
            };
        let words = words.map(String::from);
        Self { shown: Symbols(words.to_vec()), words, is_ordered }
    }

    /// For `T1`, whose `T` is read as a word of the wording.
    pub fn with_prefix(mut self, prefix: &str) -> Self {
        self.shown.0.iter_mut().for_each(|name| name.insert_str(0, prefix));
        self
    }

    #[inline]
    pub fn number_of(&self, word: &str) -> u8 {
        let exact = self.words.iter().position(|known| known == word);
        let found =
            exact.or_else(|| self.words.iter().position(|known| known.eq_ignore_ascii_case(word)));
        found.map_or(UNKNOWN, |peg| peg as u8)
    }

    /// For `--from` and `--to`, which may also go by position, as 3 or C.
    pub fn find(&self, typed: &str) -> Option<u8> {
        let typed = &*normalise_digits(typed);
        let last_word = typed.trim_start_matches(|c: char| !c.is_ascii_digit());
        let by_name =
            self.shown.0.iter().position(|name| name.to_lowercase() == typed.to_lowercase());
        let by_word = [typed, last_word, typed.rsplit(' ').next().unwrap_or(typed)]
            .map(|word| self.number_of(word));
        let position =
            |names: [&str; 3]| names.iter().position(|known| known.eq_ignore_ascii_case(typed));
        let by_position =
            position(["A", "B", "C"]).or(position(["1", "2", "3"]).filter(|_| !self.are_numbers()));
        (by_name.map(|peg| peg as u8))
            .or(by_word.into_iter().find(|&peg| peg != UNKNOWN))
            .or(by_position.filter(|_| self.is_ordered).map(|peg| peg as u8))
    }

    pub fn are_numbers(&self) -> bool {
        self.words.iter().all(|word| word.parse::<i64>().is_ok() || word == "?")
    }

    /// 1, 2 and 3.
    pub fn of_a_judge() -> Self {
        Self::infer(&["1", "2", "3"])
    }

    /// Whether the words that tell the pegs apart are these, from left to right.
    pub fn are(&self, words: [&str; 3]) -> bool {
        self.words == words
    }

    pub fn has_a_number(&self) -> bool {
        self.words.iter().any(|word| word.parse::<i64>().is_ok())
    }

    pub fn has_single_letters(&self) -> bool {
        self.words.iter().all(|word| word.chars().count() == 1)
    }
}

/// By what the names mean, else by the alphabet if they are neighbours in it, else as they came.
fn in_order<'n>(seen: &[&'n str]) -> ([&'n str; 3], bool) {
    let mut placed = ["?"; 3];
    let (known, unknown): (Vec<&str>, Vec<&str>) =
        seen.iter().partition(|name| peg_words::place(name).is_some());
    let is_placed =
        known.len() >= 2 && known.iter().map(|name| peg_words::place(name)).all_unique();
    if is_placed {
        known
            .iter()
            .filter_map(|name| Some((peg_words::place(name)?, name)))
            .for_each(|(at, name)| placed[at] = name);
        placed
            .iter_mut()
            .filter(|name| **name == "?")
            .zip(unknown)
            .for_each(|(free, name)| *free = name);
        return (placed, true);
    }
    let sorted = seen.iter().copied().in_order().collect_vec();
    let code = |name: &str| name.chars().exactly_one().ok().map(u32::from);
    let are_neighbours = sorted
        .iter()
        .tuple_windows()
        .all(|(a, b)| code(a).is_some() && code(a).map(|a| a + 1) == code(b));
    match (&sorted[..], seen) {
        (&[left, middle, right], _) if are_neighbours => ([left, middle, right], true),
        (_, &[start, second, third]) => ([start, second, third], false),
        (_, &[start, goal]) => ([start, "?", goal], false),
        _ => (["?", "??", seen.first().copied().unwrap_or("???")], false),
    }
}
