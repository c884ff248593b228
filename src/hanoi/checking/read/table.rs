//! Lines of one shape, as a table, and what each of its columns looks like.

use itertools::Itertools;

use super::lexicon::{self, Role};
use super::peg_words;
use super::pegs::{PegNames, UNKNOWN};
use super::rules::{self, share};
use super::tokens::Token;
use crate::sorting::InOrder;

/// This many lines are enough to tell.
const MOST_ROWS: usize = 63;

pub struct Table<'a, 't> {
    /// The text that all the tokens were cut from.
    pub text: &'t str,
    pub rows: Vec<&'a [Token<'t>]>,
    pub given: Option<&'a PegNames>,
}

impl<'t> Table<'_, 't> {
    pub fn column(&self, column: usize) -> impl Iterator<Item = &'t str> + Clone {
        self.rows.iter().take(MOST_ROWS).map(move |row| row[column].text)
    }

    pub fn ordinals(&self, column: usize) -> Option<Vec<(usize, i64)>> {
        let rows = self.rows.iter().take(MOST_ROWS).enumerate();
        rows.map(|(index, row)| Some((index, row[column].ordinal()?))).collect()
    }

    pub fn before(&self, column: usize) -> &str {
        &self.text[self.rows[0][0].start..self.rows[0][column].start]
    }

    pub fn after(&self, column: usize) -> &str {
        let row = self.rows[0];
        &self.text[row[column].end..row[row.len() - 1].end]
    }

    /// By a word beside it. A noun may stand in between, as in `from peg A` and `A 기둥에서`.
    pub fn role(&self, column: usize) -> Option<Role> {
        let row = self.rows[0];
        let is_fixed = |at: usize| !row[at].is_number && self.column(at).all_equal();
        let is_noun = |at: &usize| {
            is_fixed(*at)
                && (row[*at].text.len() > 1
                    || row[*at].end == row.get(at + 1).map_or(0, |next| next.start))
        };
        let find = |places: &mut dyn Iterator<Item = usize>, role: fn(&str) -> Option<Role>| {
            let mut words = places.take_while_inclusive(is_noun).filter(|&at| is_fixed(at));
            words.find_map(|at| role(row[at].text))
        };
        let is_such_a_word = is_fixed(column)
            && [lexicon::role_of_preposition, lexicon::role_of_postposition]
                .iter()
                .any(|role| role(row[column].text).is_some());
        let role = find(&mut (column + 1..row.len()).take(3), lexicon::role_of_postposition);
        let role =
            role.or_else(|| find(&mut (0..column).rev().take(3), lexicon::role_of_preposition));
        let is_that_noun = is_fixed(column)
            && (0..row.len())
                .any(|at| at != column && is_fixed(at) && row[at].text == row[column].text);
        role.filter(|_| !is_such_a_word && !is_that_noun)
    }

    /// Whether most of them are names that pegs usually have, or that were given.
    pub fn are_familiar(&self, names: impl Iterator<Item = &'t str> + Clone) -> bool {
        let family = peg_words::family(names.clone().unique());
        let is_familiar = |name: &&str| {
            let is_word = name.chars().count() > 1 || !name.is_ascii();
            let is_label = ["from", "to", "start", "first"].contains(&&*name.to_lowercase());
            self.given.is_some_and(|given| given.number_of(name) != UNKNOWN)
                || family.is_some_and(|family| family.contains(name))
                || is_word && !is_label && peg_words::place(name).is_some()
        };
        share(names.clone().filter(is_familiar).count(), names.count()) > 0.7
    }

    pub fn is_step(&self, column: usize) -> bool {
        self.ordinals(column).is_some_and(|values| rules::counts_moves(&values))
    }

    pub fn is_called_a_disc(&self, column: usize) -> bool {
        self.rows[0][column].is_number
            && lexicon::names_a_disc(self.before(column), self.after(column))
    }

    pub fn is_disc(&self, column: usize) -> bool {
        let is_letter = !self.rows[0][column].is_number;
        let labels = self.ordinals(column).and_then(|values| rules::labels_discs(&values));
        labels.is_some_and(|(smallest, _)| self.rows.len() > 1 || !is_letter && smallest == 1)
    }

    /// `first`, `second`, `first`, `third`: the smallest disc's word is in every other line.
    pub fn has_disc_words(&self, column: usize) -> bool {
        let words = self.column(column).collect_vec();
        let fits =
            |(index, word): (usize, &&str)| *word == words[(1 << (rules::ruler(index) - 1)) - 1];
        let fitting = words.iter().enumerate().filter(|&pair| fits(pair)).count();
        let discs = (words.len() + 1).ilog2() as usize;
        discs > 1 && words.iter().unique().count() >= discs && share(fitting, words.len()) > 0.8
    }
}

/// A wrong program may name a fourth peg now and then.
pub fn is_mostly_three<'t>(names: impl Iterator<Item = &'t str>) -> bool {
    let counts = names.counts().into_values().in_order().rev().collect_vec();
    share(counts.iter().take(3).sum(), counts.iter().sum()) > 0.7
}
