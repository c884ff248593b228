//! What a probe is asked to do.

use std::path::PathBuf;

use crate::check::Coverage;
use crate::recording::{Invocation, ShownFunctions};

/// The environment variable that asks a probe for [`Coverage::Results`].
pub const ONLY_RESULTS: &str = "RECURSEE_ONLY_RESULTS";

/// A program to trace.
#[derive(Clone)]
pub struct Job {
    pub invocation: Invocation,
    /// More runs of the same build, which differ from the first in their call, input or time, or
    /// show all functions.
    pub later: Vec<Invocation>,
    pub coverage: Coverage,
    /// Whether prompts, progress and the program's own errors go to standard error.
    pub is_attended: bool,
    /// Whether it is built as for `check`.
    pub is_judged: bool,
    /// Whether a C or C++ program is built to stop at an index outside its array.
    pub checks_bounds: bool,
    /// Where a probe may keep what saves the next job time.
    pub shared_folder: Option<PathBuf>,
}

impl Job {
    pub fn new(invocation: Invocation) -> Self {
        Self {
            invocation,
            later: Vec::new(),
            coverage: Coverage::Steps,
            is_attended: false,
            is_judged: false,
            checks_bounds: false,
            shared_folder: None,
        }
    }

    pub fn runs(&self) -> impl Iterator<Item = &Invocation> {
        [&self.invocation].into_iter().chain(&self.later)
    }

    /// The functions whose lines some run shows.
    pub fn most_shown(&self) -> &ShownFunctions {
        let mut shown = self.runs().map(|run| &run.shown);
        shown.find(|shown| **shown == ShownFunctions::All).unwrap_or(&self.invocation.shown)
    }

    /// One for each run, or none.
    pub fn calls(&self) -> impl Iterator<Item = &str> {
        self.runs().filter_map(|run| run.call.as_deref())
    }
}
