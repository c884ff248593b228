//! How a program is given the number of discs.

use std::time::Duration;

use super::Task;
use super::attempt::{Attempt, TELLING_SIZE};
use super::candidate::Candidate;
use crate::check::{End, Symptom};
use crate::diagnose::{Finding, Kind};
use crate::text::{Problem, tr};

const TIME_TO_QUIT: Duration = Duration::from_secs(2);

/// Where a program looks for the number of discs.
pub enum Handover {
    /// On standard input, or nowhere.
    Input,
    /// On standard input, where it then waits for a word to end on.
    InputAndQuit,
    Argument,
    /// Among several arguments, or behind an option.
    Unknown(Box<Finding>),
}

impl Candidate<'_> {
    /// Found by trying, if the `first` run has not read its input, or has not ended.
    pub fn handover(&self, first: &Attempt) -> Result<Handover, Problem> {
        if first.execution.has_read_input {
            return self.after_its_input(first);
        }
        let has_worked = first.has_succeeded() && first.reading(self.task).is_some();
        // A command gets a word that its user did not write only if it is of no use without.
        let may_take_one = match self.source {
            Some(_) => self.sketch.reads_arguments,
            None => !has_worked && first.execution.end != End::TooSlow,
        };
        if !may_take_one {
            return Ok(Handover::Input);
        }
        let given_one = Candidate { takes_an_argument: true, ..*self };
        let tried = given_one.run(TELLING_SIZE, None)?;
        let has_moves = tried.reading(self.task).is_some();
        // It may have a size of its own for when it is given none, and that may be the one we tried.
        let follows_it = || -> Result<bool, Problem> {
            Ok(tried.lines_and_words() != first.lines_and_words()
                || given_one.run(TELLING_SIZE - 1, None)?.lines_and_words()
                    != first.lines_and_words())
        };
        let runs_away_with_it = || {
            tried.shows(Symptom::Overflow)
                || matches!(tried.execution.end, End::TooSlow | End::TooMuchOutput)
                || !tried.has_succeeded() && given_one.finished(&tried).hidden_overflow().is_some()
        };
        let is_source_that_failed = self.source.is_some() && !has_worked;
        Ok(if has_moves && follows_it()? || is_source_that_failed && runs_away_with_it() {
            Handover::Argument
        } else if has_worked || has_moves || self.source.is_none() {
            Handover::Input
        } else {
            let failed = self.finished(&tried);
            Handover::Unknown(
                failed.with_errors(Kind::CANNOT_CHECK, "check-other-arguments").into(),
            )
        })
    }

    /// In C and C++ the end of the input is no error, so a loop that asks again goes on for ever.
    fn after_its_input(&self, first: &Attempt) -> Result<Handover, Problem> {
        let has_ended = !matches!(first.execution.end, End::TooSlow | End::TooMuchOutput);
        if has_ended || self.is_told_to_quit || self.task.judge.is_some() {
            return Ok(Handover::Input);
        }
        let task = &Task { timeout: self.task.timeout.min(TIME_TO_QUIT), ..self.task.clone() };
        let told = Candidate { is_told_to_quit: true, task, ..*self };
        let tried = told.run(first.discs, None)?;
        if !tried.has_succeeded() {
            return Ok(Handover::Input);
        }
        // One move alone may not read as a list.
        if tried.reading(task).is_some() || told.run(TELLING_SIZE, None)?.reading(task).is_some() {
            return Ok(Handover::InputAndQuit);
        }
        Ok(Handover::Unknown(Finding::fault(Kind::CANNOT_CHECK, tr!("check-reads-twice")).into()))
    }
}
