//! A whole hunt: first among the recursive calls, and then among the helpers of their culprit.

use super::helpers::among_helpers;
use super::reply::Answer;
use super::search::{Hunt, Next};
use super::wording::{Conclusion, Posed};
use crate::recording::Recording;

/// Gives the same run with all its functions shown, if it may be made. It is asked only when needed.
pub type Wider<'r> = &'r dyn Fn() -> Option<&'r Recording>;

pub struct Inquiry<'r> {
    calls: Hunt<'r>,
    helpers: Option<Hunt<'r>>,
    next: Next<'r>,
    wider: Wider<'r>,
}

impl<'r> Inquiry<'r> {
    pub fn new(recording: &'r Recording, wider: Wider<'r>) -> Self {
        // A run that never got to recurse shows its helpers, but without their lines.
        let has_recursed = recording.run().is_none_or(|run| run.facts.has_recursed());
        let could_recurse = recording.functions().iter().any(|function| function.cycle.is_some());
        let whole = (could_recurse && !has_recursed).then(wider).flatten();
        let calls = Hunt::new(whole.unwrap_or(recording));
        Self { next: calls.next(), calls, helpers: None, wider }
    }

    pub fn distinct_calls(&self) -> usize {
        self.calls.distinct_calls()
    }

    /// How many questions about the helpers have been answered, once they have begun.
    pub fn answered_about_helpers(&self) -> Option<usize> {
        self.helpers.as_ref().map(Hunt::answered)
    }

    pub fn question(&self) -> Option<Posed<'_, 'r>> {
        let Next::Ask { place, suspects } = self.next else { return None };
        let number = self.calls.answered() + self.answered_about_helpers().unwrap_or(0) + 1;
        Some(Posed { hunt: self.in_hand(), number, place, suspects })
    }

    pub fn answer(&mut self, answer: Answer) {
        let Next::Ask { place, .. } = self.next else { return };
        self.helpers.as_mut().unwrap_or(&mut self.calls).answer(place, answer);
        self.next = self.in_hand().next();
        if self.helpers.is_none() {
            let conclusion = self.conclusion();
            let wider = conclusion.about_helpers().and_then(|_| (self.wider)());
            if let Some(helpers) = wider.and_then(|wider| among_helpers(&conclusion, wider)) {
                (self.next, self.helpers) = (helpers.next(), Some(helpers));
            }
        }
    }

    /// False if there is no answer to take back.
    pub fn undo(&mut self) -> bool {
        self.helpers.take_if(|helpers| helpers.answered() == 0);
        let is_undone = self.helpers.as_mut().unwrap_or(&mut self.calls).undo();
        self.next = self.in_hand().next();
        is_undone
    }

    /// As far as the answers go, which may not be to the end.
    pub fn conclusion(&self) -> Conclusion<'_, 'r> {
        let unsure = match &self.next {
            Next::Ask { .. } => None,
            Next::Over { unsure } => Some(unsure.clone()),
        };
        match &self.helpers {
            Some(helpers) if helpers.suspect().is_none() => Conclusion {
                hunt: &self.calls,
                unsure: Some(Vec::new()),
                are_helpers_right: unsure.is_some_and(|calls| calls.is_empty()),
            },
            _ => Conclusion { hunt: self.in_hand(), unsure, are_helpers_right: false },
        }
    }

    fn in_hand(&self) -> &Hunt<'r> {
        self.helpers.as_ref().unwrap_or(&self.calls)
    }
}
