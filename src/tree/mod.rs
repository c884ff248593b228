//! The event tree: one run of a recursive program, recorded once.
//!
//! A [`Recorder`] builds a [`Tree`], a [`Call`] reads one node of it, and a [`Cursor`] walks it
//! step by step. Nothing here does I/O, knows a subject, or recurses on the Rust stack.

mod call;
mod census;
mod cursor;
mod fold;
mod node;
mod recorder;
mod search;
mod value;

pub use call::{Call, Event, Slot, Step, StepKey};
pub use census::Census;
pub use cursor::{Cursor, LiveCall};
pub use fold::{Folded, FoldedRow};
pub use node::{Action, Ending, Move, NodeId, Print, Site, Size, Tree};
pub use recorder::Recorder;
pub use search::Direction;
pub use value::{Frame, Symbol, Symbols, Value};

#[cfg(test)]
pub mod tests;
