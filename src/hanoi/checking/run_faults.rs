//! What went wrong with a run itself, before any move is looked at.

use std::time::Duration;

use super::candidate::FinishedRun;
use super::format::{MOST_LISTED_DISCS, too_many_listed};
use crate::check::{End, Execution, Symptom};
use crate::diagnose::{self, Finding, Kind, error_lines};
use crate::os::Exit;
use crate::recording::{Invocation, Recording};
use crate::text::{grouped, tr};

/// No right answer for this many needs much time or memory.
const FEW_DISCS: u8 = 5;
const TIME_TO_OVERFLOW: Duration = Duration::from_secs(5);

impl FinishedRun<'_> {
    pub fn findings(&self) -> Vec<Finding> {
        let Execution { end, peak_bytes, .. } = &self.attempt.execution;
        let (discs, megabytes) = (self.attempt.discs, peak_bytes >> 20);
        let is_over = self.program.judges_megabytes().is_some_and(|most| megabytes > most);
        let fault = |kind, id: &str| {
            let (seconds, kilobytes) = (
                self.program.task.timeout.as_secs_f64(),
                grouped((self.attempt.execution.output_bytes >> 10).into()),
            );
            Finding::fault(
                kind,
                tr!(
                    id,
                    discs = discs,
                    seconds = seconds,
                    megabytes = megabytes,
                    kilobytes = kilobytes
                ),
            )
            .hinting(tr!(&format!("{id}-hint"), discs = discs))
        };
        let too_much_memory = || fault(Kind::TOO_MUCH_MEMORY, "check-too-much-memory");
        let by_its_end = || match end {
            End::Exited(exit) => vec![self.crash(exit)],
            End::TooSlow => vec![fault(Kind::TOO_SLOW, "check-too-slow")],
            End::TooMuchOutput => vec![fault(Kind::TOO_MUCH_OUTPUT, "check-too-much-output")],
            End::TooMuchMemory => vec![too_much_memory()],
        };
        match end {
            End::Exited(Exit::Status(0)) if !is_over && !self.has_overflowed() => Vec::new(),
            End::Exited(_)
                if self.attempt.has_asked_for_more() && self.program.task.judge.is_none() =>
            {
                Vec::new()
            }
            End::TooMuchOutput
                if self.program.task.judge.is_some() && discs > MOST_LISTED_DISCS =>
            {
                vec![too_many_listed()]
            }
            End::TooMuchOutput | End::TooSlow if let Some(found) = self.hidden_overflow() => found,
            End::TooMuchOutput => by_its_end(),
            _ if self.has_overflowed() => {
                let found =
                    self.traced(self.program.task.timeout).map(|traced| diagnose::causes(&traced));
                found.filter(|found| !found.is_empty()).unwrap_or_else(by_its_end)
            }
            _ if is_over || self.attempt.has_run_out_of_memory() => vec![too_much_memory()],
            _ => by_its_end(),
        }
    }

    /// An error in a thread leaves the exit status 0; a raised limit ends in a fault or in no memory.
    fn has_overflowed(&self) -> bool {
        let end = &self.attempt.execution.end;
        self.attempt.shows(Symptom::Overflow)
            || self.program.executable.is_optimised
                && matches!(end, End::Exited(Exit::Fault(_)))
                && !self.attempt.shows(Symptom::NoMemory)
            || self.attempt.discs <= FEW_DISCS
                && matches!(end, End::Exited(Exit::Fault(_)) | End::TooMuchMemory)
                && self.program.sketch.sets_recursion_limit
    }

    /// The compiler may have made an endless loop of an endless recursion, or of a missing return.
    pub fn hidden_overflow(&self) -> Option<Vec<Finding>> {
        let is_likely = self.program.executable.is_optimised && self.attempt.discs <= FEW_DISCS;
        let traced =
            is_likely.then(|| self.traced(self.program.task.timeout.min(TIME_TO_OVERFLOW)))??;
        let run = traced.run()?;
        (run.outcome.is_overflow() || diagnose::missing_return(run).is_some())
            .then(|| diagnose::causes(&traced))
    }

    /// The same run, under the tracer.
    pub fn traced(&self, timeout: Duration) -> Option<Recording> {
        self.program.toolchain.trace(self.invocation(timeout)?)
    }

    pub fn invocation(&self, timeout: Duration) -> Option<Invocation> {
        Some(Invocation { timeout, ..self.program.invocation(self.attempt.discs)? })
    }

    fn crash(&self, exit: &Exit) -> Finding {
        let errors = &self.attempt.execution.errors;
        let statement = match exit {
            Exit::Fault(reason) => tr!("check-killed", discs = self.attempt.discs, reason = reason),
            Exit::Status(status) => {
                tr!("check-crashed", discs = self.attempt.discs, status = status)
            }
        };
        let transcript = error_lines(errors);
        let is_overflow = self.attempt.shows(Symptom::Overflow) || matches!(exit, Exit::Fault(_));
        let hint = match (is_overflow, self.attempt.has_asked_for_more()) {
            (true, _) => tr!("check-overflow-hint"),
            (_, true) => tr!("check-asks-for-more"),
            _ => String::new(),
        };
        Finding { transcript, ..Finding::fault(Kind::CRASHED, statement).hinting(hint) }
    }
}
