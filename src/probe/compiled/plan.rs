//! What one instrumented copy is to hold.

use std::collections::BTreeSet;

use crate::probe::study::{Lines, Watch};

#[derive(Clone)]
pub struct Plan<'j> {
    /// The functions, by number. `None` for the learner's file as it is.
    pub traced: Option<BTreeSet<usize>>,
    pub watches: Vec<Watch>,
    /// What to run in the place of `main`: one of these, by the number of the run.
    pub calls: Option<&'j [String]>,
    /// Whether a call tells, as it ends, what its arguments have become.
    pub shows_arguments_left: bool,
    pub lines: Option<&'j Lines<'j>>,
}

impl Plan<'_> {
    pub fn is_traced(&self, number: usize) -> bool {
        self.traced.as_ref().is_some_and(|traced| traced.contains(&number))
    }

    pub fn lines_of(&self, number: usize) -> Option<&Lines<'_>> {
        self.lines.filter(|lines| lines.functions.contains(&number))
    }
}
