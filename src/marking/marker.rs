//! A verdict on one program after another.

use std::path::Path;

use super::answer::{Answer, Comparison, Difference};
use super::blaming::{Diagnosis, FailingCase};
use super::leftovers::note_on_later_calls;
use super::near_miss::{has_the_references_parameters, missing_function, swapped_parameters};
use super::no_answer::NoAnswer;
use super::oracle::Oracle;
use super::report::Report;
use super::running::{MOST_STOPS, Program, Replies, Reply};
use super::task::Task;
use crate::check::{Coverage, Source, Submission, Toolchain, unless_we_crash};
use crate::diagnose::{self, Finding, Kind, Severity};
use crate::recording::Invocation;
use crate::text::{Problem, problem, tr};

/// A case this far after the failing one is still small, and has some recursion in it.
const LOOK_AHEAD: usize = 10;

pub struct Marker<'m> {
    task: &'m Task,
    oracle: Option<Oracle<'m>>,
}

enum Failure {
    Differs(Box<Difference>),
    NoAnswer(NoAnswer),
}

impl<'m> Marker<'m> {
    /// The toolchain is for the reference.
    pub fn new(task: &'m Task, toolchain: &'m dyn Toolchain) -> Self {
        let oracle = task
            .expected
            .reference
            .as_ref()
            .map(|reference| Oracle::new(reference, &task.expected.answers, toolchain));
        Self { task, oracle }
    }

    /// `progress` is told how many cases are done.
    pub fn mark(
        &self,
        submission: &Submission,
        toolchain: &dyn Toolchain,
        progress: &mut dyn FnMut(usize),
    ) -> Report {
        let report = unless_we_crash(|| match &submission.source {
            Source::File(path) => self.mark_file(path, toolchain, progress),
            Source::StandardInput | Source::Command(_) => Err(problem!("marking-needs-a-file")),
        });
        Report {
            name: submission.name.clone(),
            cases: self.task.cases.len(),
            ..report.unwrap_or_else(Report::without_verdict)
        }
    }

    fn mark_file(
        &self,
        path: &Path,
        toolchain: &dyn Toolchain,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Report, Problem> {
        let (task, source, mut done) = (self.task, toolchain.read(path)?, 0);
        let program = Program { path, source: &source, toolchain, timeout: task.timeout };
        let mut count = |_: &Reply| {
            done += 1;
            progress(done);
            true
        };
        let Replies { all, loading, may_differ_from_plain } = program
            .run(&task.cases, &mut count)
            .map_err(|why| missing_function(task, &program).unwrap_or(why))?;
        let swapped = swapped_parameters(task, &task.cases, &program, &all)
            .filter(|_| !has_the_references_parameters(task, &program));
        let mut report = self.report_on(&program, all)?;
        match swapped {
            Some(places) => report.blame_the_order_of(places),
            // The trace of a failing case has a process of its own, so it shows what a plain run would.
            None if may_differ_from_plain && report.is_in_doubt => {
                report = self.report_on(&program, program.run_each_plainly(&task.cases)?.all)?;
            }
            None => {}
        }
        if report.findings.is_empty() {
            let has_one_sample = task.cases.len() == 1 && self.oracle.is_none();
            report.notes.extend(has_one_sample.then(|| tr!("marking-only-one-sample")));
            if let Some(line) = loading.first_line_left_out {
                report.notes.push(tr!("marking-lines-left-out", line = source.place(line)));
            }
            report.findings.extend(diagnose::shared_rows(&source));
            if let Some(note) = note_on_later_calls(task, &program, self.oracle.as_ref()) {
                report.notes.push(note);
                report.caveats.push(tr!("caveat-only-once"));
            }
        }
        // A judge would refuse it for these.
        report.findings.extend(
            loading.pasted_spaces.map(|finding| Finding { severity: Severity::Fault, ..finding }),
        );
        if task.expected.answers.iter().any(Answer::has_reals) {
            report
                .notes
                .push(tr!("marking-tolerance", tolerance = format!("{:e}", task.tolerance.0)));
        }
        report.notes.extend(source.reading_note());
        if let Some(warning) = toolchain.encoding_warning(&source) {
            report.notes.push(warning);
            report.caveats.push(tr!("caveat-encoding"));
        }
        Ok(report)
    }

    fn report_on(&self, program: &Program, replies: Vec<Reply>) -> Result<Report, Problem> {
        let task = self.task;
        let (mut passing, mut first_failure, mut uncompared) = (Vec::new(), None, None);
        let not_run = task.cases.len() - replies.len();
        for (number, reply) in replies.into_iter().enumerate() {
            match reply.map(|answer| task.compare(number, &answer)) {
                Ok(Comparison::Same) => passing.push(number),
                Ok(Comparison::Unknown) => _ = uncompared.get_or_insert(number),
                Ok(Comparison::Differs(difference)) => {
                    _ = first_failure
                        .get_or_insert((number, Failure::Differs(Box::new(difference))))
                }
                Err(why) => _ = first_failure.get_or_insert((number, Failure::NoAnswer(why))),
            }
        }
        let mut report = match (first_failure, uncompared) {
            (Some((_, Failure::NoAnswer(NoAnswer::DoesNotCompile(finding)))), _) => {
                Report { findings: vec![*finding], ..Report::default() }
            }
            (Some((number, failure)), _) => {
                let passing = passing
                    .iter()
                    .rfind(|other| **other <= number + LOOK_AHEAD)
                    .or(passing.first());
                let mut report = self.explain(program, number, failure, passing.copied());
                report.notes.extend(
                    (not_run > 0)
                        .then(|| tr!("marking-not-run", count = not_run, most = MOST_STOPS)),
                );
                report
            }
            (None, Some(number)) => {
                return Err(problem!(
                    "marking-cannot-compare",
                    call = task.cases[number].in_words()
                ));
            }
            (None, None) if task.requires_recursion => self.look_for_recursion(program),
            (None, None) => Report::default(),
        };
        report.passed = Some(passing.len());
        Ok(report)
    }

    fn explain(
        &self,
        program: &Program,
        number: usize,
        failure: Failure,
        passing: Option<usize>,
    ) -> Report {
        let (task, case) = (self.task, &self.task.cases[number]);
        let difference =
            if let Failure::Differs(difference) = &failure { Some(&**difference) } else { None };
        let failing = FailingCase {
            task,
            program,
            oracle: self.oracle.as_ref(),
            number,
            difference,
            has_crashed: matches!(&failure, Failure::NoAnswer(why) if !why.is_a_limit()),
            passing,
        };
        let Diagnosis { mut explanation, mut findings, line, mistake, fails_again, .. } =
            failing.diagnose();
        let first_difference =
            if let Some(Difference::Output(line)) = difference { Some(line.number) } else { None };
        // To a sort, the order is everything.
        let is_only_the_order = matches!(difference, Some(Difference::Value { name: None, got, expected, .. })
            if got.has_the_items_of(expected) && !task.expected.answers[number].rearranges_an_argument());
        // One more wait would tell nothing new.
        let is_in_doubt = !fails_again && (difference.is_some() || failing.has_crashed);
        let who = case.in_words();
        let first = match failure {
            Failure::Differs(difference) => {
                let kind = if first_difference.is_some() {
                    Kind::WRONG_OUTPUT
                } else {
                    Kind::WRONG_RESULT
                };
                let step = explanation.culprit.as_ref().map(|culprit| culprit.step);
                let finding = Finding::fault(kind, difference.in_words(&who))
                    .hinting(std::mem::take(&mut explanation.hint));
                Finding { step, line, ..finding }.placed_in(program.source)
            }
            // The tracer knows why.
            Failure::NoAnswer(_) if findings.first().is_some_and(Finding::is_fault) => {
                let cause = findings.remove(0);
                Finding {
                    statement: format!("{} {}", tr!("marking-fails", who = who), cause.statement),
                    ..cause
                }
            }
            Failure::NoAnswer(why) => why.into_finding(&who, task.timeout),
        };
        let (findings, caveats) =
            ([first].into_iter().chain(findings).collect(), Vec::from_iter(mistake));
        Report {
            failing_case: Some(case.clone()),
            first_difference,
            findings,
            is_in_doubt,
            explanation,
            notes: Vec::from_iter(is_only_the_order.then(|| tr!("marking-other-order"))),
            caveats,
            ..Report::default()
        }
    }

    /// For a program that passes every case. One case that takes a recursion is enough.
    fn look_for_recursion(&self, program: &Program) -> Report {
        let cases = &self.task.cases;
        let order = (cases.len() / 2..cases.len()).chain(0..cases.len() / 2);
        let runs = order.map(|number| Invocation {
            timeout: diagnose::TIME_TO_RECURSE,
            ..cases[number].invocation(program.path)
        });
        let (mut is_recursive, mut finding, mut could_recurse) = (None, None, false);
        let _ = program.toolchain.trace_each(
            program.source,
            runs.collect(),
            Coverage::Steps,
            &mut |recording| {
                let functions = recording.functions();
                could_recurse = functions.iter().any(|function| function.cycle.is_some());
                is_recursive = diagnose::is_by_recursion(&recording);
                if finding.is_none() || functions.iter().any(|function| function.is_recursive) {
                    finding = Some(diagnose::not_recursive(&recording));
                }
                is_recursive == Some(false) && could_recurse
            },
        );
        let are_cases_too_small = || {
            let traced = self.oracle.as_ref().and_then(|oracle| oracle.trace(cases.len() - 1));
            let functions = traced
                .as_ref()
                .and_then(|traced| traced.run())
                .map_or(&[][..], |run| &run.facts.functions);
            functions.iter().any(|function| function.cycle.is_some() && function.was_called)
                && !functions.iter().any(|function| function.is_recursive)
        };
        match is_recursive {
            Some(true) => Report::default(),
            Some(false) if !(could_recurse && are_cases_too_small()) => {
                Report { findings: Vec::from_iter(finding), ..Report::default() }
            }
            _ => Report {
                notes: vec![tr!("check-recursion-unseen")],
                caveats: vec![tr!("caveat-recursion-unseen")],
                ..Report::default()
            },
        }
    }
}
