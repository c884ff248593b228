//! The start of a list: the wordings that it may have, and how good a reading of it is.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::Itertools;

use super::draft::{Draft, Unit};
use super::heading::Heading;
use super::lexicon::Direction;
use super::likeness::HanoiLikeness;
use super::pegs::PegNames;
use super::reading::{Layout, Reading};
use super::rules;
use super::table::Table;
use super::tokens::{Grain, shape};
use super::wording::{Slot, Wording};
use crate::hanoi::Template;
use crate::sorting::InOrder;
use crate::tree::Symbols;

pub(super) const MOST_LINES: usize = 2000;
const MOST_SHAPES: usize = 12;
/// In tokens, of a line that may be one move.
const LONGEST_LINE: usize = 80;

pub struct Sample<'s> {
    pub text: &'s str,
    pub is_whole: bool,
    pub template: Option<&'s Template>,
    pub pegs: Option<&'s Symbols>,
}

/// A reading, and how good it is.
pub(super) struct Found {
    pub reading: Reading,
    pub is_ambiguous: bool,
    pub rank: f64,
    pub quality: f64,
    pub moves: usize,
    pub spare: usize,
}

impl Sample<'_> {
    /// Those of the most common shapes first, each read in the direction that its words give.
    pub(super) fn wordings(&self, units: &[Unit], grain: Grain) -> Vec<Wording> {
        if let Some(template) = self.template {
            return vec![Wording::of_template(template, grain)];
        }
        let given = self.pegs.map(|names| PegNames::given(names, grain));
        let mut shapes = IndexMap::<_, Vec<Unit>>::new();
        for unit in units.iter().filter(|unit| (2..=LONGEST_LINE).contains(&unit.len())) {
            shapes.entry(shape(unit)).or_default().push(unit);
        }
        let tables = shapes.into_values().in_order_of(|rows| Reverse(rows.len()));
        let tables = tables.take(MOST_SHAPES).map(|rows| Table {
            text: self.text,
            rows,
            given: given.as_ref(),
        });
        tables.flat_map(|table| table.wordings()).take(MOST_SHAPES).map(Wording::directed).collect()
    }

    pub(super) fn finish(&self, mut draft: Draft, grain: Grain, layout: Layout) -> Found {
        draft.name_the_spare_columns();
        let (moves, rank) =
            (draft.moves(), draft.rank() * if draft.holds_two_moves() { 0.1 } else { 1.0 });
        let reversed = moves.iter().map(|&(from, to)| (to, from)).collect_vec();
        let is_ambiguous = self.template.is_none()
            && draft.wordings[0].direction() == Direction::Unknown
            && rules::quality(&moves) > 0.2
            && rules::continuity(&reversed) > rules::continuity(&moves).max(0.6);
        let pegs = match self.pegs {
            Some(names) => PegNames::given(names, grain),
            None => draft.pegs().with_prefix(&shared_prefix(&draft.wordings[0])),
        };
        let spare = draft.wordings[0].spare_slots();
        let likeness = match HanoiLikeness::of(&draft, self.text, grain) {
            HanoiLikeness::None if self.template.is_some() || self.pegs.is_some() => {
                HanoiLikeness::Thin
            }
            likeness => likeness,
        };
        let (wordings, heading) = (draft.wordings, Heading::None);
        let reading = Reading { wordings, pegs, grain, layout, heading, likeness };
        Found {
            reading,
            is_ambiguous,
            rank,
            quality: rules::quality(&moves),
            moves: moves.len(),
            spare,
        }
    }
}

/// One wording, or two that take turns.
pub(super) fn choose<'a, 't>(
    wordings: &[Wording],
    units: &'a [Unit<'a, 't>],
    is_whole: bool,
) -> Option<Draft<'a, 't>> {
    let singles = wordings.iter().map(|wording| Draft::new(vec![wording.clone()], units, is_whole));
    let singles = singles.filter(|draft| !draft.found.is_empty()).collect_vec();
    let mut drafts = Vec::new();
    let mut is_half = vec![false; singles.len()];
    for ((i, one), (j, other)) in singles.iter().enumerate().tuple_combinations() {
        let both = (one.found.len().abs_diff(other.found.len()) <= 1)
            .then(|| one.with(other.wordings[0].clone()));
        if let Some(both) = both.filter(Draft::takes_turns) {
            (is_half[i], is_half[j]) = (true, true);
            drafts.push(both);
        }
    }
    drafts.extend(
        singles.into_iter().zip(is_half).filter(|(_, is_half)| !is_half).map(|(draft, _)| draft),
    );
    let ranked = drafts.into_iter().map(|draft| (draft.rank(), draft));
    ranked.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, draft)| draft)
}

/// The `T` of `T1 -> T3`.
fn shared_prefix(wording: &Wording) -> String {
    let prefix = |slot: &Slot| {
        let column = wording.position(slot)?;
        let (_, Slot::Fixed(word)) = &wording.slots[column.checked_sub(1)?] else { return None };
        wording.between(Some(column - 1), Some(column)).is_empty().then_some(word)
    };
    prefix(&Slot::From).filter(|word| Some(*word) == prefix(&Slot::To)).cloned().unwrap_or_default()
}
