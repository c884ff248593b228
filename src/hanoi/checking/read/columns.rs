//! Which of a table's columns are the pegs, and so how its lines are worded.

use itertools::Itertools;

use super::lexicon;
use super::rules::Pair;
use super::table::{Table, is_mostly_three};
use super::tokens::Token;
use super::wording::{Labels, Slot, Wording};
use crate::sorting::InOrder;

/// Of the columns that could be pegs, this many are tried.
const MOST_COLUMNS: usize = 8;

/// The columns of a move's pegs, from left to right, or of its disc and its goal.
#[derive(Clone, Copy)]
enum Choice {
    Pegs(usize, usize),
    DiscAndGoal(usize, usize),
}

impl<'t> Table<'_, 't> {
    /// Its wordings, which differ in some fixed word. Each has its first peg as the start.
    pub fn wordings(&self) -> Vec<Wording> {
        let Some(choice) = self.best_choice() else { return Vec::new() };
        let slot = |column: usize| match choice {
            Choice::Pegs(first, _) if column == first => Some(Slot::From),
            Choice::Pegs(_, to) | Choice::DiscAndGoal(_, to) if column == to => Some(Slot::To),
            Choice::DiscAndGoal(disc, _) if column == disc && self.ordinals(disc).is_some() => {
                Some(Slot::Disc(Labels::PLAIN))
            }
            _ if self.rows[0][column].is_number => Some(Slot::Spare),
            _ if self.column(column).all_equal() => None,
            _ if self.ordinals(column).is_some() => Some(Slot::Spare),
            _ if self.has_disc_words(column) => Some(Slot::Disc(Labels::Words)),
            _ => self.follows_a_peg(column, choice).then_some(Slot::Any),
        };
        let slots = (0..self.rows[0].len()).map(slot).collect_vec();
        let fixed = |row: &[Token<'t>]| {
            row.iter()
                .zip(&slots)
                .filter(|(_, slot)| slot.is_none())
                .map(|(token, _)| token.text)
                .collect_vec()
        };
        let wording = |row: &&[Token]| {
            let or_fixed = |(slot, token): (&Option<Slot>, &Token)| {
                slot.clone().unwrap_or_else(|| Slot::Fixed(token.text.into()))
            };
            Wording::new(self.text, row, slots.iter().zip(*row).map(or_fixed))
        };
        self.rows.iter().unique_by(|row| fixed(row)).take(8).map(wording).collect()
    }

    fn best_choice(&self) -> Option<Choice> {
        let columns = 0..self.rows[0].len();
        let possible = columns.clone().filter(|&column| self.may_be_pegs(column));
        let varying_first = possible.in_order_of(|&column| self.column(column).all_equal());
        let possible = varying_first.take(MOST_COLUMNS).in_order().collect_vec();
        let pairs = possible
            .iter()
            .tuple_combinations()
            .map(|(&first, &second)| Choice::Pegs(first, second));
        let discs = columns
            .filter(|&column| self.rows[0][column].is_number || !self.column(column).all_equal());
        let goals =
            discs.take(MOST_COLUMNS).cartesian_product(&possible).filter(|(disc, to)| disc != *to);
        let choices = pairs.chain(goals.map(|(disc, &to)| Choice::DiscAndGoal(disc, to)));
        let scored = choices.filter_map(|choice| Some((self.score(choice)?, choice)));
        // Of equals the last wins, which puts a step or a disc before the pegs.
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
    }

    fn score(&self, choice: Choice) -> Option<f64> {
        match choice {
            Choice::Pegs(first, second) => self.score_as_pegs(first, second),
            Choice::DiscAndGoal(disc, to) => self.score_as_disc_and_goal(disc, to),
        }
    }

    fn may_be_pegs(&self, column: usize) -> bool {
        match self.column(column).all_equal() {
            true => {
                let row = self.rows[0];
                let is_at_an_arrow = |at: usize| {
                    at > 0
                        && at < row.len()
                        && lexicon::has_arrow(&self.text[row[at - 1].end..row[at].start])
                };
                let is_marked = self.role(column).is_some()
                    || is_at_an_arrow(column)
                    || is_at_an_arrow(column + 1);
                is_marked || row.len() == 2 || self.are_familiar(self.column(column))
            }
            false => is_mostly_three(self.column(column)),
        }
    }

    /// Whether a peg beside it decides it, as it does a case ending.
    fn follows_a_peg(&self, column: usize, choice: Choice) -> bool {
        let (Choice::Pegs(first, second) | Choice::DiscAndGoal(first, second)) = choice;
        let decides = |peg: usize| {
            let pairs: Vec<Pair> = self.column(peg).zip(self.column(column)).unique().collect();
            peg.abs_diff(column) == 1 && pairs.iter().map(|(name, _)| name).all_unique()
        };
        decides(first) || decides(second)
    }
}
