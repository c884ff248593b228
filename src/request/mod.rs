//! "This view of this subject", as command-line arguments, and running one.
//!
//! A request does not say where its result goes or in which format. The help for each argument is
//! in the message catalogue.

mod arguments;
mod convert;
mod examples;
mod line;
mod program;
pub mod shorthand;
mod subject;
pub mod usage;
mod views;

pub use arguments::{
    PegArgs, Recorded, SubjectArgs, WindowArgs, allow_negative_numbers, parse_depth,
};
pub use convert::ConvertRequest;
pub use examples::{ExamplesRequest, subjects};
pub use line::{ViewCommand, ViewRequest};
pub use program::{ProgramArgs, parse_timeout};
pub use subject::{Subject, example_names, is_subject, parse_discs, unknown_example};
pub use views::{
    CompareRequest, CountRequest, ExplainRequest, MovesRequest, StackRequest, TraceRequest,
    TreeRequest,
};

use crate::render::Content;
use crate::text::Problem;

/// Takes a request's result, which lives only as long as its recording.
pub type Show<'a> = &'a mut dyn FnMut(&dyn Content) -> Result<(), Problem>;

pub trait Request: clap::Args {
    fn run(&self, recorded: Recorded, show: Show) -> Result<(), Problem>;

    /// Set for a view that can show a learner's program.
    fn program(&mut self) -> Option<(&ProgramArgs, &mut SubjectArgs)> {
        None
    }
}

#[cfg(test)]
mod tests;
