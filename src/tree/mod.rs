//! The event tree: one run of a recursive program, recorded once.
//!
//! A [`Recorder`] builds a [`Tree`], a [`Call`] reads one node of it, and a [`Cursor`] walks it
//! step by step. Nothing here does I/O, knows a subject, or recurses on the Rust stack.

mod call;
mod census;
mod compound;
mod cursor;
mod event;
mod filter;
mod fold;
mod formatter;
mod interner;
mod lines;
mod node;
mod printed;
mod recorder;
mod search;
mod site;
mod size;
mod texts;
mod value;

pub use call::{Call, Event, Slot, Step, StepKey};
pub use census::Census;
pub use compound::{Compound, CompoundId, CompoundKind, Item, Part, Rest};
pub use cursor::{Cursor, LiveCall};
pub use event::{Action, Ending, Move, Note, Print};
pub use fold::{Folded, FoldedRow};
pub use formatter::ROW_ROOM;
pub use lines::{
    Change, Formula, FormulaId, Line, LineWriter, LiveVariable, MOST_LINES, Moment, Place, Role,
    Scope,
};
pub use node::{NodeId, Tree};
pub use printed::PrintedLine;
pub use recorder::{Paused, Recorder, Stack};
pub use search::Direction;
pub use site::Site;
pub use size::Size;
pub use value::{Frame, Symbol, Symbols, Value, Variable};

#[cfg(test)]
pub mod tests;
