//! Lines: a side track of each call, which holds what ran between its steps.
//!
//! A call's own numbers are in its track. Whatever another call could see or change, such as a list or
//! a global, is in a *place* of the run's [`Store`], and the track says which version was current.

mod changes;
mod formula;
mod moment;
mod reading;
mod remap;
mod store;
mod writer;

pub use self::changes::Change;
pub use self::formula::{Formula, FormulaId};
pub use self::moment::Moment;
pub use self::reading::{Line, LiveVariable, Scope};
pub(super) use self::remap::remapped;
pub use self::store::Place;
pub(super) use self::store::Store;
pub use self::writer::LineWriter;
pub(super) use self::writer::OpenTrack;

use std::num::NonZeroU32;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::site::StoredSite;
use super::texts::TextId;

/// After this many, calls are recorded without them. The probes have the same number.
pub const MOST_LINES: usize = 1_000_000;

/// Equal tracks are stored once, so that equal calls still share a node.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Tracks(IndexSet<Box<[Mark]>, FxBuildHasher>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TrackId(NonZeroU32);

/// One entry of a track. They are in the order of their slots, and then of their kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Mark {
    /// It lies before this slot of its call.
    slot: u32,
    kind: MarkKind,
    /// Whether it goes on with the line before, which a step has interrupted.
    is_continued: bool,
    /// Whether it lists every variable, so that no earlier mark need be read.
    is_complete: bool,
    site: StoredSite,
    /// The versions of the store before and after it.
    since: u32,
    version: u32,
    /// Packed variables, each under a [`tag`].
    detail: TextId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum MarkKind {
    /// The variables with which the call begins.
    Opening,
    Line,
    /// How things stand at the step that follows.
    Pause,
    /// No more lines were recorded.
    Cut,
}

/// Whose value a variable has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Own,
    /// A parameter through which the call can change what its caller has.
    Lent,
    /// A global, a field, or a variable of an enclosing function.
    Outside,
}

/// What an entry of a mark's detail says.
mod tag {
    pub const VALUE: char = 'v';
    /// With the number of a place, in the order of [`Role`](super::Role).
    pub const PLACES: [char; 3] = ['p', 'l', 'o'];
    pub const GONE: char = 'g';
    /// All the variables follow.
    pub const RESET: char = '*';
    /// Named by its template, with its result. Its operands follow, named by their numbers.
    pub const TEST: char = 't';
    pub const EXPRESSION: char = 'e';
    pub const OPERAND: char = 'k';
    pub const OF_FORMULAS: [char; 3] = [TEST, EXPRESSION, OPERAND];
}

impl Role {
    const ALL: [Self; 3] = [Self::Own, Self::Lent, Self::Outside];
}

impl Tracks {
    pub fn add(&mut self, marks: Vec<Mark>) -> TrackId {
        let (index, _) = self.0.insert_full(marks.into());
        TrackId(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn get(&self, id: Option<TrackId>) -> &[Mark] {
        id.map_or(&[], |TrackId(number)| &self.0[number.get() as usize - 1])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
