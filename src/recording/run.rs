use super::{Facts, Input, Invocation, SourceFile};

pub const MAX_DEPTH: usize = 200_000;
pub const MAX_RECORDING_BYTES: usize = 1_000_000_000;

/// All that is known about a run, besides its tree.
pub struct Run {
    pub invocation: Invocation,
    pub source: SourceFile,
    /// If only its definitions were loaded.
    pub first_line_left_out: Option<usize>,
    pub facts: Facts,
    pub outcome: Outcome,
    /// A `--call` to offer, untried. Empty unless the run failed and has a function to call.
    pub first_guess: String,
    /// Whether it went wrong on values of ours, which the user has not changed.
    pub has_failed_on_a_guess: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Exited(i32),
    /// By the system, for the reason that this names.
    Killed(String),
    Failed(Failure),
    /// We stopped it.
    Stopped(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    /// The time ran out while it waited for a pipe.
    TimeForInput,
    /// One loop went on printing.
    Output,
    Depth,
    Size,
    Interrupt,
}

/// An error that ended the run, or kept it from starting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub kind: FailureKind,
    pub line: usize,
    /// In the language's own words.
    pub error: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    Syntax,
    /// It is written for an older version of its language.
    OldVersion,
    /// It uses a name that a judge's site would have defined.
    PredefinedName,
    /// `--call` gave a list where a tree or a linked list is wanted.
    PlainList,
    NoInput,
    /// It takes its input from a file that is not there; the error is its name.
    NoFile,
    Overflow,
    /// It computed with "no value".
    NoneUsed,
    OutOfRange,
    /// It touched memory that is not its own.
    BadAddress,
    /// It divided an integer by zero, and the system stopped it.
    Division,
    Other,
}

/// What a line has done that only a checked run stops at.
#[derive(Clone, Copy)]
pub enum Overrun {
    Index,
    /// It took an item from an empty container.
    Empty,
    /// The line could have done either.
    IndexOrEmpty,
}

impl Outcome {
    pub fn is_success(&self) -> bool {
        *self == Self::Exited(0)
    }

    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Failed(failure) => Some(failure),
            _ => None,
        }
    }

    /// Whether the stack grew until the language, or our own limit, ended the run.
    pub fn is_overflow(&self) -> bool {
        *self == Self::Stopped(Limit::Depth)
            || self.failure().is_some_and(|failure| failure.kind == FailureKind::Overflow)
    }
}

impl Run {
    /// With or without an error, but not by going on for too long or too deep.
    pub fn has_ended_by_itself(&self) -> bool {
        !self.outcome.is_overflow() && !matches!(self.outcome, Outcome::Stopped(_))
    }

    /// The line that asked for more input than there was.
    pub fn line_without_input(&self) -> Option<usize> {
        let failure = self.outcome.failure()?;
        (failure.kind == FailureKind::NoInput).then_some(failure.line)
    }

    /// Whether a second run could touch no file, and would need nothing typed again.
    pub fn can_be_repeated_unasked(&self) -> bool {
        self.facts.keeps_to_itself
            && (self.invocation.input != Input::Shared || !self.facts.has_read_input)
    }

    /// Whether it is a notebook that may have failed only because it ran outside Jupyter.
    pub fn may_need_jupyter(&self) -> bool {
        self.outcome.failure().is_some_and(|failure| self.source.may_need_jupyter(&failure.error))
    }
}
