//! A verdict on a learner's Tower of Hanoi answer: a list of moves, or a program that prints one.

mod attempt;
mod called_size;
mod candidate;
mod context;
mod count;
mod failure;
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
mod view;

use std::io;
use std::path::Path;
use std::time::Duration;

use self::context::Context;
use self::spool::Spool;
use super::{Board, Judge, Puzzle, Template};
use crate::check::{Source, Submission, Toolchain, Verdict, is_source_code, unless_we_crash};
use crate::diagnose::{Finding, Kind};
use crate::os::fs::File;
use crate::os::{describe_read_failure, is_disk_full, scratch_trouble};
use crate::recording::Invocation;
use crate::text::{Problem, problem, quoted, tr};
use crate::tree::Symbols;

pub use own_loop::{beside_hanoi, refuse_its_size};
pub use printed_pegs::PrintedPegs;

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

/// What the class as a whole shows of each of its reports.
pub fn reconsider(reports: &mut [Report], submissions: &[Submission]) {
    let files = submissions.iter().map(|submission| match &submission.source {
        Source::File(path) => Some(&**path),
        _ => None,
    });
    purpose::reconsider(reports.iter_mut().zip(files));
}

impl Submission {
    pub fn is_program(&self, toolchain: &dyn Toolchain) -> bool {
        match &self.source {
            Source::File(path) => toolchain.can_build(path),
            Source::StandardInput => false,
            Source::Command(_) => true,
        }
    }

    /// `progress` is told each size that a program is about to be run with.
    pub fn check(
        &self,
        task: &Task,
        toolchain: &dyn Toolchain,
        progress: &mut dyn FnMut(u8),
    ) -> Report {
        let report = unless_we_crash(|| Ok(self.report(task, toolchain, progress)));
        let mut report = report.unwrap_or_else(|why| Report::unreadable(Kind::CANNOT_CHECK, why));
        let has_a_source = matches!(&self.source, Source::File(path) if toolchain.can_build(path));
        if task.requires_recursion && !has_a_source && report.verdict() == Verdict::Correct {
            report =
                Report::unreadable(Kind::CANNOT_CHECK, problem!("check-recursion-needs-source"));
        }
        Report { name: self.name.clone(), judge: task.judge, ..report }
    }

    fn report(
        &self,
        task: &Task,
        toolchain: &dyn Toolchain,
        progress: &mut dyn FnMut(u8),
    ) -> Report {
        let cannot_read = |error: io::Error| {
            error.downcast::<Problem>().unwrap_or_else(|error| match is_disk_full(&error) {
                true => scratch_trouble(error),
                false => problem!("cannot-read-file", file = self.name)
                    .and(describe_read_failure(&error)),
            })
        };
        let of_list = |spool: Option<Spool>| match spool {
            Some(spool) if is_source_code(&spool.sample) => {
                Ok(Report::of_source_code(Kind::NO_MOVES, problem!("check-is-source")))
            }
            Some(spool) => list::check(&spool, task, Context::default()),
            None => Ok(Report::unreadable(Kind::NOT_TEXT, self.why_not_text(toolchain))),
        };
        let report = match &self.source {
            Source::File(path) if self.is_program(toolchain) => {
                program::check_file(path, task, toolchain, progress)
            }
            Source::Command(words) => program::check_command(words, task, toolchain, progress),
            Source::File(path)
                if let Some(refusal) =
                    toolchain.foreign_refusal(path).filter(|_| path.is_file()) =>
            {
                Ok(Report::of_source_code(Kind::CANNOT_CHECK, refusal))
            }
            Source::File(path) => {
                File::open(path).and_then(Spool::of_file).map_err(cannot_read).and_then(of_list)
            }
            Source::StandardInput => {
                Spool::of_stream(io::stdin().lock()).map_err(cannot_read).and_then(of_list)
            }
        };
        let mut report =
            report.unwrap_or_else(|problem| Report::unreadable(Kind::CANNOT_CHECK, problem));
        // Notepad adds .txt to a name unless it is told not to.
        let meant = Path::new(&self.name).with_extension("");
        if report.is_unreadable && !self.is_program(toolchain) && toolchain.can_build(&meant) {
            report = Report::unreadable(
                Kind::NO_MOVES,
                problem!("check-misnamed", name = meant.display()),
            );
        }
        report
    }

    /// By what students really hand in.
    fn why_not_text(&self, toolchain: &dyn Toolchain) -> Problem {
        let Source::File(path) = &self.source else { return problem!("check-not-text") };
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "zip" | "7z" | "rar" | "egg" | "alz" | "gz" => problem!("check-is-an-archive"),
            "hwp" | "hwpx" | "doc" | "docx" | "pdf" | "pptx" | "xlsx" => {
                problem!("check-is-a-document")
            }
            "jpg" | "jpeg" | "png" | "heic" | "gif" | "bmp" | "webp" => {
                problem!("check-is-a-picture")
            }
            _ if toolchain.command(&[Path::new(".").join(path).into()]).is_some() => {
                // A bare name would first be looked for on the path.
                let path = Path::new(".").join(path.strip_prefix(".").unwrap_or(path));
                problem!("check-is-built", command = quoted(&path.to_string_lossy()))
            }
            _ => problem!("check-not-text"),
        }
    }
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
