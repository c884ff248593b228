//! A program may take only so many discs. With no judge, nobody has asked it for more.

use super::attempt::Attempt;
use super::candidate::Candidate;
use super::limits::EASY_DISCS;
use super::{Report, Verdict};
use crate::check::{End, Symptom};
use crate::diagnose::Kind;
use crate::os::Exit;
use crate::text::tr;

/// Those of five discs. To solve fewer is to misread the size, as by its first digit.
const FEWEST_MOVES: u64 = 31;

impl Candidate<'_> {
    /// Whether it has turned this size down, or solved a smaller puzzle in its place.
    pub fn declines(&self, attempt: &Attempt, report: &Report) -> bool {
        if self.task.judge.is_some()
            || attempt.discs < EASY_DISCS
            || report.verdict() == Verdict::Correct
        {
            return false;
        }
        let errors = &attempt.execution.errors;
        let has_chosen_to_end = matches!(attempt.execution.end, End::Exited(Exit::Status(_)))
            && (errors.trim().lines().count() <= 1 && !errors.contains("Error")
                || attempt.shows(Symptom::Refusal));
        let is_about_its_count =
            report.findings.iter().any(|finding| finding.kind.is_about_the_count());
        let has_solved_fewer = report.has(Kind::WRONG_SIZE)
            && report
                .moves
                .is_some_and(|moves| moves >= FEWEST_MOVES && moves >> attempt.discs.min(63) == 0);
        let is_a_count = is_about_its_count || attempt.sample().trim().parse::<f64>().is_ok();
        has_chosen_to_end
            && (has_solved_fewer || !is_a_count && attempt.reading(self.task).is_none())
    }
}

/// `right` is the report on the last size that it took.
pub fn own_limit(mut right: Report, declined: u8) -> Report {
    right.add_caveat(
        tr!("check-own-limit", discs = declined),
        tr!("caveat-own-limit", discs = declined),
    );
    right
}
