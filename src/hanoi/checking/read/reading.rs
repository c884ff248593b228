//! How a list is to be read.

use rustc_hash::FxHashSet;

use super::heading::Heading;
use super::likeness::HanoiLikeness;
use super::pegs::PegNames;
use super::tokens::Grain;
use super::wording::{Labels, Slot, Wording};
use crate::hanoi::MAX_DISCS;
use crate::tree::Symbols;

#[derive(Clone, Debug)]
pub struct Reading {
    /// The main one first.
    pub(super) wordings: Vec<Wording>,
    pub pegs: PegNames,
    pub(super) grain: Grain,
    pub(super) layout: Layout,
    pub(super) heading: Heading,
    pub likeness: HanoiLikeness,
}

#[derive(Clone, Debug)]
pub(super) enum Layout {
    /// A move a line. `chatter` has the shapes of the other lines that keep coming.
    Lines { chatter: FxHashSet<u64> },
    /// Moves follow one another regardless of lines, after this many other tokens.
    Stream { lead: usize },
}

#[derive(Debug)]
pub enum Unread {
    NoMoves,
    /// Read backwards it follows the rules, and its words do not say which way is meant.
    Ambiguous(Box<Reading>),
}

impl Reading {
    /// For a text with no moves, which may still have a count.
    pub fn of_nothing(names: Option<&Symbols>) -> Self {
        let pegs =
            names.map_or_else(PegNames::of_a_judge, |names| PegNames::given(names, Grain::Words));
        let layout = Layout::Lines { chatter: FxHashSet::default() };
        Self {
            wordings: Vec::new(),
            pegs,
            grain: Grain::Words,
            layout,
            heading: Heading::None,
            likeness: HanoiLikeness::None,
        }
    }

    /// Each wording, but for one that is another after a prompt.
    pub fn descriptions(&self) -> Vec<String> {
        let all = Vec::from_iter(self.wordings.iter().map(Wording::description));
        let is_prompted = |wording: &&String| {
            all.iter().any(|other| other != *wording && wording.ends_with(other))
        };
        all.iter().filter(|wording| !is_prompted(wording)).cloned().collect()
    }

    /// As `--template` takes them: as it is read, and the other way round.
    pub fn both_templates(&self) -> [String; 2] {
        [self.wordings[0].template(), self.wordings[0].clone().reversed().template()]
    }

    /// For a list of so many more discs. If they are numbered from the largest, the labels shift.
    pub fn with_more_discs(mut self, more: i64) -> Self {
        for (_, slot) in self.wordings.iter_mut().flat_map(|wording| &mut wording.slots) {
            if let Slot::Disc(Labels::Counted { smallest, stride: -1 }) = slot {
                *smallest += more;
            }
        }
        if let Heading::CountFor(discs) = &mut self.heading {
            *discs = (i64::from(*discs) + more).clamp(0, MAX_DISCS.into()) as u8;
        }
        self
    }

    pub fn is_in_lines(&self) -> bool {
        matches!(self.layout, Layout::Lines { .. })
    }

    /// `1 3`, as judges want it.
    pub fn has_bare_pairs(&self) -> bool {
        let is_bare =
            |wording: &Wording| matches!(wording.slots[..], [(_, Slot::From), (0, Slot::To)]);
        self.is_in_lines() && self.pegs.are_numbers() && self.wordings.first().is_some_and(is_bare)
    }
}
