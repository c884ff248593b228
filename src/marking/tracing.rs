//! Tracing the smallest failing case, to find out why it fails.

use itertools::iproduct;

use super::answer::{Answer, Comparison, Difference};
use super::blaming::{Diagnosis, FailingCase};
use super::comparable::Comparable;
use super::explaining::Explainer;
use super::oracle::TIME_TO_TRACE;
use super::report::Explanation;
use super::running::Program;
use super::same_job::Job;
use crate::check::Coverage;
use crate::diagnose::{self, Finding, Kind};
use crate::recording::{DEFAULT_TIMEOUT, Invocation, Recording, ShownFunctions};
use crate::text::tr;

const LIMITS: [Kind; 3] = [Kind::TOO_SLOW, Kind::TOO_MUCH_OUTPUT, Kind::TOO_MUCH_MEMORY];

impl FailingCase<'_> {
    /// One build serves up to four runs, each made only if those before it leave a doubt: this case
    /// and a passing one, as `debug` shows them and then with all functions.
    pub fn diagnose(&self) -> Diagnosis {
        let Program { path, source, toolchain, timeout } = *self.program;
        // An overflow shows only once the stack is full.
        let timeout = if self.has_crashed { DEFAULT_TIMEOUT } else { timeout.min(TIME_TO_TRACE) };
        let run = |(shown, number): (ShownFunctions, usize)| Invocation {
            shown,
            timeout,
            records_lines: true,
            ..self.task.cases[number].invocation(path)
        };
        let cases = [self.number].into_iter().chain(self.passing);
        let runs = iproduct!([ShownFunctions::Recursive, ShownFunctions::All], cases).map(run);
        // The runs come in turn: this case, then the passing one.
        let (mut found, mut is_this_case_next) = (Vec::<(Recording, Diagnosis)>::new(), true);
        let mut fails_again = false;
        let mut take = |recording| {
            match found.last_mut() {
                Some((failing, diagnosis)) if !is_this_case_next => {
                    let job = diagnosis
                        .assumed
                        .take()
                        .and_then(|function| self.job_of(function, &recording));
                    let is_named = diagnosis.explanation.culprit.is_some();
                    if let Some(job) =
                        job.filter(|job| *job == Job::Other || *job == Job::Same && !is_named)
                    {
                        *diagnosis = self.read(failing, job);
                    }
                }
                _ => {
                    fails_again |= self.fails_again(&recording);
                    let diagnosis = self.read(&recording, Job::Unknown);
                    found.push((recording, diagnosis));
                }
            }
            is_this_case_next = !is_this_case_next || self.passing.is_none();
            let (_, last) = &found[found.len() - 1];
            !is_this_case_next && last.assumed.is_some()
                || found.len() == 1 && last.needs_all_functions
        };
        // Where tracing fails, the verdict stands without an explanation.
        let _ = toolchain.trace_each(source, runs.collect(), Coverage::Steps, &mut take);
        let mut found = found.into_iter().map(|(_, diagnosis)| diagnosis);
        let mut usual = found.next().unwrap_or_default();
        let best = match found.next() {
            Some(wider) if wider.explanation.culprit.is_some() => wider,
            Some(Diagnosis { doubtful_helper: Some(what), .. }) => {
                usual.explanation.hint = tr!("marking-helper-differs", what = what);
                usual
            }
            _ => usual,
        };
        Diagnosis { fails_again, ..best }
    }

    fn fails_again(&self, recording: &Recording) -> bool {
        let Some(run) = recording.run().filter(|run| run.has_ended_by_itself()) else {
            return false;
        };
        match (self.difference, self.task.compare(self.number, &self.answer_in(recording))) {
            (None, _) => !run.outcome.is_success(),
            // What is missing may have been printed past the probe.
            (Some(Difference::Output(line)), _) if line.got.is_none() => false,
            (Some(first), Comparison::Differs(again)) => first.spelled() == again.spelled(),
            _ => false,
        }
    }

    /// `job` is what a passing case has shown of the function that this one would blame.
    fn read(&self, recording: &Recording, job: Job) -> Diagnosis {
        let Some(run) = recording.run() else { return Diagnosis::default() };
        let case = &self.task.cases[self.number];
        let explainer = Explainer { recording, case };
        let findings = match self.difference {
            // The limits of a trace are not the program's.
            None => diagnose::causes(recording)
                .into_iter()
                .filter(|finding| !LIMITS.contains(&finding.kind))
                .collect(),
            Some(_) if !run.has_ended_by_itself() => {
                return only_saying(tr!("marking-too-long-to-trace"));
            }
            Some(_) => {
                // A culprit shows a fraction better.
                let is_outdone = |kind| kind == Kind::FRACTION && self.oracle.is_some();
                let is_telling = |finding: &Finding| {
                    finding.is_fault() && finding.kind != Kind::CRASHED
                        || finding.kind.is_a_likely_cause() && !is_outdone(finding.kind)
                };
                diagnose::findings(recording).into_iter().filter(is_telling).collect()
            }
        };
        let mut diagnosis = Diagnosis { findings, ..Diagnosis::default() };
        if !run.has_ended_by_itself() || run.outcome.is_overflow() {
            diagnosis.explanation = match diagnosis.findings.first() {
                Some(cause) => self.missed_stop(explainer).unwrap_or_else(|| explainer.at(cause)),
                None => explainer.stopped(),
            };
            if !run.outcome.is_overflow() {
                diagnosis.findings.extend(
                    diagnose::findings(recording)
                        .into_iter()
                        .filter(|finding| finding.kind == Kind::REPEATED_WORK),
                );
            }
            return diagnosis;
        }
        let own = self.answer_in(recording);
        // What a function that is left out has made of its arguments is not in the tree.
        let is_answer_seen = recording.tree.hidden_last_call().is_none()
            || !self.task.purposes[self.number].works_in_place();
        if run.outcome.is_success()
            && is_answer_seen
            && matches!(self.task.compare(self.number, &own), Comparison::Same)
        {
            return Diagnosis {
                findings: diagnosis.findings,
                ..only_saying(tr!("marking-right-when-traced"))
            };
        }
        let line =
            if let Some(Difference::Output(line)) = self.difference { Some(line) } else { None };
        if let Some(hint) = line.and_then(|_| self.formatting_hint(recording, &own)) {
            diagnosis.explanation = Explanation {
                hint,
                next_steps: String::new(),
                ..explainer.without_culprit(String::new(), line)
            };
            return diagnosis;
        }
        let right = self.oracle.and_then(|oracle| oracle.trace(self.number));
        let judge = right.as_ref().and_then(|right| self.judge(self.number, recording, right));
        let why = match judge {
            Some(judge) if job != Job::Other => {
                match self.blame(&judge, (&own, job), explainer, &mut diagnosis) {
                    Some(why) => why,
                    None => return diagnosis,
                }
            }
            _ if self.oracle.is_none() => String::new(),
            Some(_) => tr!("marking-no-counterpart"),
            None => tr!("marking-reference-untraced"),
        };
        // For a crash, the tracer's finding says where.
        diagnosis.explanation =
            match diagnosis.findings.first().filter(|_| self.difference.is_none()) {
                Some(cause) => explainer.at(cause),
                None => explainer.without_culprit(why, line),
            };
        let right = &self.task.expected.answers[self.number].printed;
        if line.is_some() && own.printed.split_whitespace().eq(right.split_whitespace()) {
            diagnosis.explanation.hint = tr!("marking-spacing-hint");
        }
        diagnosis
    }

    /// The function of the case may be left out of the tree, and its result with it.
    fn answer_in(&self, recording: &Recording) -> Answer {
        let (tree, name) =
            (&recording.tree, self.task.cases[self.number].call().map(|call| call.name()));
        let printed = Answer::of_output(tree.printed_text());
        match (name, tree.hidden_last_call()) {
            (None, _) => printed,
            (_, Some((_, ending))) => {
                Answer { result: Comparable::of(ending.value(), tree), ..printed }
            }
            (_, None) => Answer::of_run(recording, name).unwrap_or(printed),
        }
    }

    /// For an output whose recursion is not at fault.
    fn formatting_hint(&self, recording: &Recording, own: &Answer) -> Option<String> {
        let facts = &recording.run()?.facts;
        let rest = own.printed.strip_prefix(&facts.prompts).filter(|_| !facts.prompts.is_empty());
        let is_right = |printed: &str| {
            matches!(
                self.task.compare(self.number, &Answer::of_output(printed.into())),
                Comparison::Same
            )
        };
        match rest {
            Some(rest) if is_right(rest) => {
                Some(tr!("marking-prompt-hint", prompt = facts.prompts.trim()))
            }
            _ if recording.tree.size().steps == 0
                && self.task.cases[self.number].call().is_none()
                && !facts.has_read_input
                && !self.program.source.may_read_input() =>
            {
                Some(tr!("marking-idle-hint"))
            }
            _ => None,
        }
    }
}

fn only_saying(lead: String) -> Diagnosis {
    Diagnosis {
        explanation: Explanation { lead, ..Explanation::default() },
        ..Diagnosis::default()
    }
}
