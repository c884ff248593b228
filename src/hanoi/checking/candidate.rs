//! A program that is ready to run, with all that is known of it.

use std::ops::Deref;
use std::path::Path;

use super::Task;
use super::attempt::Attempt;
use super::limits::{self, MAX_MEMORY, MEGABYTE, UNPROMPTED_OUTPUT};
use super::spool::Spool;
use crate::check::{Executable, Limits, Sketch, Toolchain};
use crate::os::scratch_trouble;
use crate::recording::{Input, Invocation, SourceFile};
use crate::text::Problem;

#[derive(Clone, Copy)]
pub struct Candidate<'p> {
    pub toolchain: &'p dyn Toolchain,
    pub executable: &'p Executable,
    pub source: Option<(&'p Path, &'p SourceFile)>,
    /// Made when it is first needed.
    pub sketch: &'p dyn Deref<Target = Sketch>,
    /// The text of the script that a command names.
    pub script: Option<&'p str>,
    pub calls_solution: bool,
    pub takes_an_argument: bool,
    /// Whether it is given a 0 after the discs, for its "again?" or "press Enter".
    pub is_told_to_quit: bool,
    pub task: &'p Task,
}

/// A run, and all that may explain how it ended.
#[derive(Clone, Copy)]
pub struct FinishedRun<'r> {
    pub program: &'r Candidate<'r>,
    pub attempt: &'r Attempt,
}

impl Candidate<'_> {
    /// `last` is the smaller run before it.
    pub fn run(&self, discs: u8, last: Option<&Attempt>) -> Result<Attempt, Problem> {
        let limits = Limits {
            time: self.task.timeout,
            output_bytes: limits::output_bytes(self.task, discs, last),
            unprompted_output_bytes: if self.takes_an_argument { 0 } else { UNPROMPTED_OUTPUT },
            memory_bytes: self.judges_megabytes().map_or(MAX_MEMORY, |most| 2 * most * MEGABYTE),
        };
        let mut executable = self.executable.clone();
        executable.words.extend(self.takes_an_argument.then(|| discs.to_string().into()));
        let more = if self.is_told_to_quit { "0\n" } else { "" };
        let mut execution = self.toolchain.run(&executable, &format!("{discs}\n{more}"), limits)?;
        execution.has_read_input |= self.takes_an_argument;
        if let Some((_, source)) = self.source {
            execution.errors = source.cells().in_errors(&execution.errors);
        }
        let spool =
            execution.output.try_clone().and_then(Spool::of_file).map_err(scratch_trouble)?;
        let symptoms = self.toolchain.symptoms(&execution.errors);
        Ok(Attempt { discs, execution, symptoms, spool })
    }

    /// The same run, for the tracer.
    pub fn invocation(&self, discs: u8) -> Option<Invocation> {
        let lines = [discs].into_iter().chain(self.is_told_to_quit.then_some(0));
        Some(Invocation {
            arguments: Vec::from_iter(self.takes_an_argument.then(|| discs.to_string())),
            input: Input::Lines(lines.map(|number| number.to_string()).collect()),
            call: self.calls_solution.then(|| format!("solution({discs})")),
            ..Invocation::of(self.source?.0)
        })
    }

    pub fn finished<'r>(&'r self, attempt: &'r Attempt) -> FinishedRun<'r> {
        FinishedRun { program: self, attempt }
    }

    /// The judge's limit, if the size of the process is to be held to it.
    pub fn judges_megabytes(&self) -> Option<u64> {
        let (_, megabytes) = self.task.judge?.limits()?;
        (!self.executable.limits_its_memory).then_some(megabytes)
    }
}
