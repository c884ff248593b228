//! The report on one run of a program.

use super::attempt::{Attempt, TELLING_SIZE};
use super::candidate::Candidate;
use super::context::{Context, SketchedSource};
use super::list;
use super::purpose::Purpose;
use super::read::Reading;
use super::spool::Spool;
use super::{Report, Task, Trial, hindrance, limits};
use crate::check::End;
use crate::diagnose::transcript;
use crate::diagnose::{Finding, Kind};
use crate::hanoi::{Peg, Puzzle, Tower};
use crate::text::{Problem, problem, tr};

/// What the other runs have shown.
#[derive(Clone, Copy, Default)]
pub struct OtherRuns<'k> {
    /// That of the telling run.
    pub reading: Option<&'k Reading>,
    /// The start and the goal of the smallest run.
    pub way: Option<(Peg, Peg)>,
    pub repeats_itself: bool,
    pub trials: &'k [Trial],
}

impl Candidate<'_> {
    pub fn is_meant_for_hanoi(&self) -> bool {
        self.source
            .is_some_and(|(_, source)| Purpose::of(&source.text, self.sketch) == Purpose::Hanoi)
    }

    /// Why this run says nothing of the program, if that is so.
    fn excuse(&self, attempt: &Attempt, known: OtherRuns) -> Option<Finding> {
        let limit = limits::reached(attempt, self.task, known.trials);
        if limit.is_some()
            || attempt.has_succeeded()
            || !matches!(attempt.execution.end, End::Exited(_))
        {
            return limit;
        }
        let failed = self.finished(attempt);
        let has_made_no_move = known.trials.is_empty()
            && known.reading.is_none()
            && attempt.reading(self.task).is_none();
        failed.interference().or_else(|| match has_made_no_move {
            true if !self.calls_solution && self.sketch.lacks_main => Some(hindrance::no_main()),
            true if self.task.judge.is_none() || !self.is_meant_for_hanoi() => failed.unmet_need(),
            _ => None,
        })
    }

    pub fn judge(
        &self,
        attempt: &Attempt,
        discs: Option<u8>,
        known: OtherRuns,
    ) -> Result<Report, Problem> {
        if let Some(excuse) = self.excuse(attempt, known) {
            return Ok(Report::without_verdict(excuse));
        }
        let mut findings = self.finished(attempt).findings();
        if let ([flood], Some(printed)) = (&mut findings[..], &attempt.spool)
            && flood.kind == Kind::TOO_MUCH_OUTPUT
        {
            flood.transcript = transcript(printed.sample.lines().take(6).chain(["…"]));
        }
        if !findings.is_empty() {
            let puzzle = |discs| Puzzle {
                tower: Tower::new(discs, Peg::Left, Peg::Right),
                chosen_names: None,
            };
            return Ok(Report { findings, puzzle: discs.map(puzzle), ..Report::default() });
        }
        let Some(spool) = &attempt.spool else {
            return Ok(Report::unreadable(Kind::NOT_TEXT, problem!("check-prints-no-text")));
        };
        let more_discs = i64::from(attempt.discs) - i64::from(TELLING_SIZE);
        let reading = known.reading.cloned().map(|reading| reading.with_more_discs(more_discs));
        let context = Context {
            reading: reading.as_ref(),
            way: known.way,
            repeats_itself: known.repeats_itself,
            is_of_a_program: true,
            source: self.source.map(|(_, file)| SketchedSource { file, sketch: self.sketch }),
        };
        let mut report = list::check(spool, &Task { discs, ..self.task.clone() }, context)?;
        report.findings = report
            .findings
            .into_iter()
            .map(|finding| self.for_a_program(finding, attempt.discs, spool))
            .collect();
        if attempt.has_asked_for_more() {
            report.add_caveat(tr!("check-asks-for-more"), tr!("caveat-asks-for-more"));
        }
        Ok(report)
    }

    /// A finding about a list, reworded for the program that printed it.
    fn for_a_program(&self, finding: Finding, discs: u8, printed: &Spool) -> Finding {
        match finding.kind {
            Kind::NO_MOVES => {
                let transcript = transcript(printed.sample.lines().take(4));
                let statement =
                    tr!("check-prints-no-moves", discs = discs, lines = transcript.len());
                Finding { statement, transcript, ..finding }
                    .hinting(tr!("check-prints-no-moves-hint"))
            }
            Kind::COUNT_WRONG if self.sketch.has_xor_of_two => {
                finding.hinting(tr!("check-count-xor"))
            }
            // The mistake behind it is named as a finding of its own.
            Kind::WRONG_GOAL => finding.hinting(String::new()),
            // A line of the output is no line of the source.
            kind if !kind.is_mistake() => Finding { line: None, ..finding },
            _ => finding,
        }
    }
}
