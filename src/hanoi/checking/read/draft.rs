//! A reading in the making: some wordings, and the moves that they find in the sample.

use std::collections::HashMap;

use itertools::Itertools;

use super::lexicon;
use super::pegs::{PegNames, UNKNOWN};
use super::rules::{self, Pair};
use super::tokens::{self, Grain, Token};
use super::wording::{Labels, Slot, Wording};

/// A line, or in a list without lines, one move's stretch of tokens.
pub type Unit<'a, 't> = &'a [Token<'t>];

#[derive(Clone)]
pub struct Draft<'a, 't> {
    pub wordings: Vec<Wording>,
    /// Each move's unit, by its index, and its wording's.
    pub found: Vec<(usize, usize)>,
    units: &'a [Unit<'a, 't>],
    /// Whether the sample is the whole list.
    is_whole: bool,
}

impl<'a, 't> Draft<'a, 't> {
    pub fn new(wordings: Vec<Wording>, units: &'a [Unit<'a, 't>], is_whole: bool) -> Self {
        let wording_of = |unit: &Unit| wordings.iter().position(|wording| wording.fits(unit));
        let found = units.iter().enumerate().filter_map(|(at, unit)| Some((at, wording_of(unit)?)));
        let mut draft = Self { found: found.collect(), wordings, units, is_whole };
        let pegs = draft.pegs();
        draft
            .found
            .retain(|&(at, wording)| draft.wordings[wording].read(units[at], &pegs).is_some());
        draft
    }

    pub fn with(&self, wording: Wording) -> Self {
        Self::new([self.wordings.clone(), vec![wording]].concat(), self.units, self.is_whole)
    }

    /// A move with no start gets the goal of the last move of that disc.
    pub fn moves(&self) -> Vec<Pair<'t>> {
        let mut places = HashMap::new();
        let pair = |&(at, wording): &(usize, usize)| {
            let (unit, wording) = (self.units[at], &self.wordings[wording]);
            let to = wording.position(&Slot::To).map_or("", |column| unit[column].text);
            let disc = wording.slots.iter().position(|(_, slot)| matches!(slot, Slot::Disc(_)));
            let from = match wording.position(&Slot::From) {
                Some(column) => Some(unit[column].text),
                None => disc.and_then(|column| places.insert(unit[column].text, to)),
            };
            (from, to)
        };
        let moves = self.found.iter().map(pair).collect_vec();
        // Every disc starts on the peg that neither of the first two moves goes to.
        let is_start = |name: &&str| moves.iter().take(2).all(|(_, to)| to != name);
        let start = moves.iter().map(|(_, to)| *to).find(is_start).unwrap_or("");
        moves.iter().map(|&(from, to)| (from.unwrap_or(start), to)).collect()
    }

    pub fn pegs(&self) -> PegNames {
        let mentions = self.moves().into_iter().flat_map(|(from, to)| [from, to]);
        PegNames::infer(&mentions.filter(|name| !name.is_empty()).collect_vec())
    }

    /// The first unit that has the main wording.
    pub fn first_move(&self) -> Unit<'a, 't> {
        self.found.iter().find(|(_, wording)| *wording == 0).map_or(&[], |&(at, _)| self.units[at])
    }

    /// Whether the moves are over half of the text, as far as it was studied.
    pub fn is_most_of(&self, text: &str, grain: Grain) -> bool {
        let last = self.units.last().and_then(|unit| unit.last()).filter(|_| !self.is_whole);
        let all = tokens::of(&text[..last.map_or(text.len(), |token| token.end)], grain);
        2 * self.found.iter().map(|&(at, _)| self.units[at].len()).sum::<usize>() > all.len()
    }

    pub fn has(&self, unit: usize) -> bool {
        self.found.binary_search_by_key(&unit, |found| found.0).is_ok()
    }

    pub fn is_complete(&self) -> bool {
        self.is_whole && rules::is_complete(self.found.len())
    }

    /// How sure it is that these lines are the moves, and not, say, a log of the calls.
    pub fn rank(&self) -> f64 {
        let (moves, wording) = (self.moves(), &self.wordings[0]);
        let is_directed = wording.direction().is_stated();
        let unit = self.found.first().map_or(&[][..], |&(at, _)| self.units[at]);
        let pegs = self.pegs();
        let named =
            unit.iter().filter(|token| !token.is_number && pegs.number_of(token.text) != UNKNOWN);
        let is_doubtful = named.unique_by(|token| token.text).count() > 2
            || !is_directed && moves.iter().all_equal();
        let spare = wording.spare_slots();
        let each = 0.5
            + 3.0 * rules::quality(&moves)
            + f64::from(is_directed)
            + 0.5 * f64::from(self.is_complete())
            - 0.1 * spare.min(3) as f64;
        moves.len() as f64 * each * if is_doubtful { 0.3 } else { 1.0 }
    }

    /// Whether its wording has two more pegs in it, as that of two moves taken for one has.
    pub fn holds_two_moves(&self) -> bool {
        let (pegs, slots) = (self.pegs(), &self.wordings[0].slots);
        let is_pegs = |column: &usize| {
            let mut values = self.found.iter().map(|&(at, _)| self.units[at].get(*column));
            values.all(|token| token.is_some_and(|token| pegs.number_of(token.text) != UNKNOWN))
        };
        let is_unread = |column: &usize| {
            !matches!(slots[*column].1, Slot::From | Slot::To | Slot::Step | Slot::Disc(_))
        };
        (0..slots.len()).filter(is_unread).filter(is_pegs).count() > 1
    }

    /// Rises when a line that is added turns out to be a move.
    pub fn soundness(&self) -> i64 {
        let (good, bad) = rules::rhythm(&self.moves());
        good as i64 - bad as i64 + 4 * i64::from(self.is_complete())
    }

    /// Whether two wordings take turns, as a base case's and the others' do.
    pub fn takes_turns(&self) -> bool {
        let moves = self.moves();
        let is_echo = moves.iter().tuples().all(|(first, second)| first == second);
        let alternates = self.found.iter().tuple_windows().all(|((_, a), (_, b))| a != b);
        moves.len() > 2
            && alternates
            && (self.is_complete() || !is_echo && (!self.is_whole || rules::quality(&moves) > 0.5))
    }

    /// Tells the step and the disc among each wording's spare columns.
    pub fn name_the_spare_columns(&mut self) {
        let first_unit = self.found.first().map_or(&[][..], |&(at, _)| self.units[at]);
        for (number, wording) in self.wordings.iter_mut().enumerate() {
            // After a prompt the first move has a wording of its own, which ends as this one does.
            let first_move = first_unit.len().checked_sub(wording.len());
            let first_move = first_move.map(|lead| &first_unit[lead..]);
            let first_move = first_move.filter(|unit| wording.fits(unit));
            let rows = self.found.iter().enumerate().filter(|(_, found)| found.1 == number);
            let rows = rows.map(|(index, found)| (index, self.units[found.0])).collect_vec();
            for column in 0..wording.len() {
                let has_disc = wording.slots.iter().any(|(_, slot)| matches!(slot, Slot::Disc(_)));
                let is_disc = wording.slots[column].1 == Slot::Disc(Labels::PLAIN);
                let values: Option<Vec<_>> = rows
                    .iter()
                    .map(|(index, unit)| Some((*index, unit[column].ordinal()?)))
                    .collect();
                let Some(values) = values.filter(|values| {
                    !values.is_empty() && (is_disc || wording.slots[column].1 == Slot::Spare)
                }) else {
                    continue;
                };
                let is_named = lexicon::names_a_disc(
                    wording.between(None, Some(column)),
                    wording.between(Some(column), None),
                );
                let first = first_move.and_then(|unit| unit[column].ordinal());
                let first = first.unwrap_or(values[0].1);
                let is_plain =
                    is_named && (first <= 1 || values.iter().all(|(_, value)| *value == first));
                let labels = rules::labels_discs(&values).filter(|_| values.len() > 1 || is_named);
                let labels = labels.or(is_plain.then_some((first.min(1), 1)));
                wording.slots[column].1 = match labels {
                    _ if !is_disc && !is_named && rules::counts_moves(&values) => Slot::Step,
                    Some((smallest, stride)) if is_disc || !has_disc => {
                        Slot::Disc(Labels::Counted { smallest, stride })
                    }
                    _ => continue,
                };
            }
        }
    }
}
