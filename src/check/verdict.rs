use std::panic::{self, AssertUnwindSafe};

use crate::text::{Problem, problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Correct,
    Wrong,
    Unreadable,
}

impl Verdict {
    /// The same in every language.
    pub fn code(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
        }
    }
}

/// A fault of ours is no verdict, and must not cost the rest of a class theirs.
pub fn unless_we_crash<R>(check: impl FnOnce() -> Result<R, Problem>) -> Result<R, Problem> {
    panic::catch_unwind(AssertUnwindSafe(check))
        .unwrap_or_else(|_| Err(problem!("check-our-fault")))
}

#[test]
fn our_own_crash_is_no_verdict() {
    assert_eq!(
        unless_we_crash::<()>(|| panic!("a fault of ours")),
        Err(problem!("check-our-fault"))
    );
}
