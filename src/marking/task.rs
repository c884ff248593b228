use std::time::Duration;

use super::answer::{Answer, Comparison, Purpose};
use super::cases::{Case, Cases};
use super::comparable::Tolerance;
use super::reference::Expected;

/// For each case, if the user gives no time.
pub const CASE_TIMEOUT: Duration = Duration::from_secs(10);

/// What every submission is held to.
pub struct Task {
    /// The smallest first.
    pub cases: Vec<Case>,
    pub expected: Expected,
    /// For each case, what counts in its answer.
    pub purposes: Vec<Purpose>,
    pub tolerance: Tolerance,
    pub timeout: Duration,
    pub requires_recursion: bool,
}

impl Task {
    pub fn new(Cases { all: cases, .. }: Cases, expected: Expected, timeout: Duration) -> Self {
        let purposes = expected.purposes(&cases);
        Self {
            cases,
            expected,
            purposes,
            tolerance: Tolerance::USUAL,
            timeout,
            requires_recursion: false,
        }
    }

    pub fn compare(&self, case: usize, own: &Answer) -> Comparison {
        own.beside(&self.expected.answers[case], self.purposes[case], self.tolerance)
    }
}
