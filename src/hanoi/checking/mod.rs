//! A verdict on a learner's Tower of Hanoi answer: a list of moves, or a program that prints one.

mod attempt;
mod called_size;
mod candidate;
mod context;
mod count;
mod failure;
mod follower;
mod format;
mod handover;
mod hindrance;
mod judging;
mod kinds;
mod limits;
mod list;
mod log;
mod mistake;
mod own_limit;
mod own_loop;
mod portability;
mod printed_moves;
mod printed_pegs;
mod program;
mod purpose;
mod read;
mod recursion;
mod referee;
mod ruling;
mod run_faults;
mod runs;
mod setting;
mod sizes;
mod source_calls;
mod spool;
mod stack_state;
mod submission;
mod view;

use std::time::Duration;

use super::{Board, Judge, Puzzle, Template};
use crate::check::Verdict;
use crate::diagnose::{Finding, Kind};
use crate::recording::Invocation;
use crate::text::{Problem, tr};
use crate::tree::Symbols;

pub use own_loop::{beside_hanoi, refuse_its_size};
pub use printed_pegs::PrintedPegs;
pub use submission::reconsider;

/// What the user has said about the puzzle. The rest is inferred.
#[derive(Clone)]
pub struct Task {
    pub discs: Option<u8>,
    /// Of the sizes that a program is tried with, if the user names none.
    pub most_discs: u8,
    pub pegs: Option<Symbols>,
    pub from: Option<String>,
    pub to: Option<String>,
    pub template: Option<Template>,
    pub judge: Option<Judge>,
    pub timeout: Duration,
    pub requires_recursion: bool,
}

#[derive(Default)]
pub struct Report {
    pub name: String,
    pub is_unreadable: bool,
    /// How the list was read, and what was inferred.
    pub reading: Vec<String>,
    /// What the moves were held to.
    pub puzzle: Option<Puzzle>,
    pub moves: Option<u64>,
    pub first_difference: Option<Moment>,
    pub first_illegal: Option<Moment>,
    /// For a list that is right as far as it goes: the move that should come next.
    pub first_missing: Option<Moment>,
    pub findings: Vec<Finding>,
    /// What is worth knowing and is no mistake.
    pub notes: Vec<String>,
    /// Those of the notes that a teacher should see beside "correct", in a few words each.
    pub caveats: Vec<String>,
    /// It traces a program on the run that failed.
    pub trace_command: Option<String>,
    /// A run of a program that is small, and yet needs its recursion.
    pub small_run: Option<Invocation>,
    /// Each run of a program, smallest first.
    pub trials: Vec<Trial>,
    pub judge: Option<Judge>,
    pub nature: Nature,
}

/// What a submission has turned out to be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Nature {
    #[default]
    Answer,
    /// Source code that we cannot run.
    SourceCode,
    /// A program that has failed before it showed what it is for.
    Unknown,
    /// A program that is not about the puzzle.
    OtherHomework,
}

/// One of the learner's moves.
#[derive(Clone)]
pub struct Moment {
    pub number: u64,
    /// Its line in the list, and its text.
    pub written: Option<(usize, String)>,
    pub before: Board,
}

pub struct Trial {
    /// What it was given.
    pub discs: u8,
    pub is_right: bool,
    pub time: Duration,
    pub peak_bytes: u64,
}

impl Report {
    fn unreadable(kind: Kind, why: Problem) -> Self {
        Self::without_verdict(Finding::fault(kind, why.0))
    }

    fn without_verdict(why: Finding) -> Self {
        Self { is_unreadable: true, findings: vec![why], ..Self::default() }
    }

    fn of_source_code(kind: Kind, why: Problem) -> Self {
        let caveats = vec![tr!("caveat-source-code")];
        Self { nature: Nature::SourceCode, caveats, ..Self::unreadable(kind, why) }
    }

    /// A note, with the few words for it that a teacher should see beside "correct".
    fn add_caveat(&mut self, note: String, in_short: String) {
        self.notes.push(note);
        self.caveats.push(in_short);
    }

    fn has(&self, kind: Kind) -> bool {
        self.findings.iter().any(|finding| finding.kind == kind)
    }

    pub fn verdict(&self) -> Verdict {
        match (self.is_unreadable, self.findings.iter().any(Finding::is_fault)) {
            (true, _) => Verdict::Unreadable,
            (false, true) => Verdict::Wrong,
            (false, false) => Verdict::Correct,
        }
    }
}
