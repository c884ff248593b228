//! What a subject may offer besides its tree. Views ask for these, and never which subject it is.

use std::any::Any;
use std::io;

use super::{Code, Listing, Recording};
use crate::render::Page;
use crate::render::picture::Illustration;
use crate::text::Problem;
use crate::tree::{Call, Cursor, Symbol};

/// The state that a run works on, as a picture.
pub trait Scene: Any {
    /// After the cursor's step, as the call `focus` sees it. Beside the stack version, things also
    /// bear the names that they have there.
    fn at(
        &self,
        cursor: &Cursor,
        focus: Option<Call>,
        is_beside_stack: bool,
    ) -> Box<dyn Illustration>;

    /// Before and after a step that changes it. `caption` replaces that of the last moment.
    fn around(&self, cursor: &Cursor, caption: Option<String>) -> Box<dyn Illustration>;

    /// The thing in it that a user means by this text.
    fn symbol_named(&self, text: &str) -> Result<Symbol, Problem>;

    /// The first step that breaks its rules, and how.
    fn first_illegal(&self) -> Option<(u128, String)> {
        None
    }
}

/// The same work done by a loop and a stack, in step with the recursion.
pub trait StackVersion: Any {
    /// The recursion, written in this version's terms.
    fn recursive_listing(&self, code: Code) -> Listing;

    fn listing(&self, code: Code) -> Listing;

    /// In that listing, or 0.
    fn line_at(&self, cursor: &Cursor, code: Code) -> usize;

    fn state_at(&self, cursor: &Cursor) -> StackState;

    /// How to write a guess at its next step.
    fn prediction_forms(&self) -> String;

    /// A call in this version's terms, if it has its own.
    fn show_call(&self, _: Call) -> Option<String> {
        None
    }

    /// The recursion's parameter that one of this version's variables stands for.
    fn parameter_for(&self, _variable: &str) -> Option<&str> {
        None
    }

    /// Its state as a table of one row, if `stack` shows this version in the place of the frames.
    fn write_row(&self, _: &Recording, _: &Cursor, _: &mut dyn Page) -> Option<io::Result<()>> {
        None
    }
}

pub struct StackState {
    /// Those that a condition can name, each with its value.
    pub variables: Vec<(&'static str, String)>,
    /// For a pane.
    pub title: String,
    pub lines: Vec<String>,
}
