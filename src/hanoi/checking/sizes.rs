//! A program is run at growing sizes, up to the first that fails.

use itertools::Itertools;

use super::attempt::{Attempt, TELLING_SIZE};
use super::candidate::Candidate;
use super::format::MOST_LISTED_DISCS;
use super::handover::Handover;
use super::judging::OtherRuns;
use super::own_limit::own_limit;
use super::read::HanoiLikeness;
use super::{Report, Task, Trial, Verdict, list};
use crate::check::End;
use crate::diagnose::Kind;
use crate::hanoi::Judge;
use crate::text::{Problem, quoted, tr};

/// The small ones show a wrong recursion; the others are where limits and number types break.
const SIZES: [u8; 15] = [1, 2, 3, 4, 5, 10, 15, 16, 20, 21, 31, 32, 54, 64, 100];

impl Candidate<'_> {
    /// With how much the output shows that the program is about the puzzle.
    pub fn check(&self, progress: &mut dyn FnMut(u8)) -> Result<(Report, HanoiLikeness), Problem> {
        let mut sizes = self.sizes().into_iter();
        let mut run = |discs, last: Option<&Attempt>| {
            progress(discs);
            self.run(discs, last)
        };
        let mut attempt = run(sizes.next().unwrap_or(1), None)?;
        match self.handover(&attempt)? {
            Handover::Input => {}
            Handover::Argument => return self.check_by_argument(progress),
            Handover::InputAndQuit => return self.check_and_quit(progress),
            Handover::Unknown(why) => {
                return Ok((Report::without_verdict(*why), HanoiLikeness::None));
            }
        }
        let has_ended = matches!(attempt.execution.end, End::Exited(_));
        let is_small = attempt.discs < TELLING_SIZE && attempt.discs > 0;
        let telling = (has_ended && is_small && attempt.execution.has_read_input)
            .then(|| run(TELLING_SIZE, None))
            .transpose()?;
        let reading = telling.as_ref().and_then(|telling| telling.reading(self.task));
        let likeness = match &telling {
            Some(telling) if reading.is_some() => telling.likeness(reading.as_ref()),
            _ => attempt.likeness(attempt.reading(self.task).as_ref()),
        };
        if let Some(report) = self.if_it_ignores_input(&attempt, telling.as_ref())? {
            return Ok((Report { small_run: self.invocation(attempt.discs), ..report }, likeness));
        }
        let repeats_itself = (telling.as_ref().and_then(|telling| telling.spool.as_ref()))
            .zip(reading.as_ref())
            .is_some_and(|(spool, reading)| {
                list::holds_several(spool, reading, &Task { discs: None, ..self.task.clone() })
            });
        let so_far =
            OtherRuns { reading: reading.as_ref(), repeats_itself, ..OtherRuns::default() };
        let (mut trials, mut way, mut last_right) = (Vec::new(), None, None);
        let mut report = loop {
            let known = OtherRuns { way, trials: &trials, ..so_far };
            let report = self.judge(&attempt, Some(attempt.discs), known)?;
            if let Some(right) = last_right.filter(|_| self.declines(&attempt, &report)) {
                break own_limit(right, attempt.discs);
            }
            if report.has(Kind::CANNOT_CHECK) {
                break report.after(&trials);
            }
            trials.push(attempt.trial(&report));
            let next = sizes.next().filter(|_| report.verdict() == Verdict::Correct);
            let Some(next) = next else { break report };
            way = way.or(report.puzzle.as_ref().map(|puzzle| (puzzle.tower.from, puzzle.tower.to)));
            attempt = run(next, Some(&attempt))?;
            if self.has_gone_far_enough(&attempt) {
                break report;
            }
            last_right = Some(report);
        };
        // It is a Hanoi program, as its larger run shows, so no move at all is a wrong answer.
        let lacks_moves = reading.is_some()
            && report.has(Kind::NO_MOVES)
            && attempt.has_succeeded()
            && attempt.discs < TELLING_SIZE
            && self.is_meant_for_hanoi();
        if lacks_moves {
            report.is_unreadable = false;
            report
                .findings
                .iter_mut()
                .for_each(|finding| finding.hint = tr!("check-small-size-hint"));
        }
        let has_wrong_moves = report.first_difference.is_some() || report.first_missing.is_some();
        if let Some(telling) = telling.filter(|_| attempt.discs < TELLING_SIZE && has_wrong_moves) {
            let known = OtherRuns { way, trials: &trials, ..so_far };
            let clearer = self.judge(&telling, Some(TELLING_SIZE), known)?;
            report.findings.retain(|finding| !finding.kind.is_mistake());
            report
                .findings
                .extend(clearer.findings.into_iter().filter(|finding| finding.kind.is_mistake()));
        }
        if report.verdict() == Verdict::Wrong
            && let Some(cause) = self.finished(&attempt).stack_state()
        {
            // Those are guesses at a recursion's mistake, and this is no recursion.
            report.findings.retain(|finding| !finding.kind.is_mistake());
            report.findings.push(cause);
        }
        if !attempt.execution.has_read_input && report.verdict() == Verdict::Wrong {
            report.notes.push(tr!("check-reads-nothing"));
        }
        let has_calls = report.verdict() == Verdict::Correct || !self.sketch.functions.is_empty();
        let trace_command = self.trace_command(attempt.discs.max(2)).filter(|_| has_calls);
        let small_run = self.invocation(self.task.discs.unwrap_or(TELLING_SIZE).max(2));
        Ok((Report { trials, trace_command, small_run, ..report }, likeness))
    }

    fn check_by_argument(
        &self,
        progress: &mut dyn FnMut(u8),
    ) -> Result<(Report, HanoiLikeness), Problem> {
        let (mut report, likeness) = Self { takes_an_argument: true, ..*self }.check(progress)?;
        let has_judge = self.task.judge.is_some();
        report.add_caveat(
            tr!("check-takes-an-argument", judge = u8::from(has_judge)),
            tr!("caveat-takes-an-argument"),
        );
        Ok((report, likeness))
    }

    fn check_and_quit(
        &self,
        progress: &mut dyn FnMut(u8),
    ) -> Result<(Report, HanoiLikeness), Problem> {
        let (mut report, likeness) = Self { is_told_to_quit: true, ..*self }.check(progress)?;
        report.add_caveat(tr!("check-told-to-quit"), tr!("caveat-asks-for-more"));
        Ok((report, likeness))
    }

    fn trace_command(&self, discs: u8) -> Option<String> {
        let file = quoted(&self.source?.0.to_string_lossy());
        Some(match (self.calls_solution, self.takes_an_argument) {
            (true, _) => format!("recursee trace {file} --call \"solution({discs})\""),
            (_, true) => format!("recursee trace {file} -- {discs}"),
            _ if self.is_told_to_quit => format!("recursee trace {file} --input {discs} --input 0"),
            _ => format!("recursee trace {file} --input {discs}"),
        })
    }

    /// Nobody has asked for more discs than are ever listed: only a program that counts goes further.
    fn has_gone_far_enough(&self, attempt: &Attempt) -> bool {
        let only_counts = || {
            let mut numbers =
                attempt.sample().split(|c: char| !c.is_numeric() && !",.".contains(c));
            attempt.has_succeeded()
                && numbers.any(|number| number.len() >= "2097151".len())
                && attempt.reading(self.task).is_none()
        };
        self.task.judge.is_none() && attempt.discs == MOST_LISTED_DISCS + 1 && !only_counts()
    }

    fn sizes(&self) -> Vec<u8> {
        let range = self.task.judge.map_or(1..=self.task.most_discs, Judge::discs);
        // 15 and 16 matter only as a judge's largest.
        let is_wanted =
            |size: &u8| range.contains(size) && (![15, 16].contains(size) || size == range.end());
        self.task
            .discs
            .map_or_else(|| SIZES.into_iter().filter(is_wanted).collect(), |discs| vec![discs])
    }

    /// Such a program is checked once, at the size that it solves.
    fn if_it_ignores_input(
        &self,
        first: &Attempt,
        larger: Option<&Attempt>,
    ) -> Result<Option<Report>, Problem> {
        let is_unmoved = larger.is_some_and(|larger| larger.sample() == first.sample());
        if self.task.judge.is_some()
            || self.task.discs.is_some()
            || first.execution.has_read_input && !is_unmoved
        {
            return Ok(None);
        }
        let mut report = self.judge(first, None, OtherRuns::default())?;
        let discs = report.puzzle.as_ref().map(|puzzle| puzzle.tower.n);
        // One move for every size is a program that lacks its calls.
        if is_unmoved && discs.is_none_or(|discs| discs == 1) {
            return Ok(None);
        }
        self.hold_to_its_own_call(first, &mut report);
        if report.verdict() == Verdict::Wrong {
            report.findings.extend(self.finished(first).stack_state());
        }
        if let Some(discs) = report.puzzle.as_ref().map(|puzzle| puzzle.tower.n) {
            report.trials.push(Trial { discs, ..first.trial(&report) });
            report.add_caveat(tr!("check-ignores-input"), tr!("caveat-ignores-input"));
        }
        Ok(Some(report))
    }
}

impl Report {
    /// For one with no verdict, whose message is all that is shown: the sizes that were right.
    fn after(mut self, trials: &[Trial]) -> Self {
        let sizes = trials.iter().map(|trial| trial.discs).join(", ");
        for finding in self.findings.iter_mut().filter(|_| !trials.is_empty()) {
            finding.hint =
                format!("{} {}", tr!("verdict-right-sizes", sizes = sizes), finding.hint);
        }
        self
    }
}
