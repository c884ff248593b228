//! Tracing the smallest failing case, to find out why it fails.

use itertools::iproduct;

use super::answer::{Answer, Comparison, Difference};
use super::comparable::Comparable;
use super::counterparts::TwoRuns;
use super::culprit::{Culprit, Mistake, Search, search};
use super::explaining::Explainer;
use super::judge::Judge;
use super::oracle::{Oracle, TIME_TO_TRACE};
use super::parting::{Lockstep, Parting};
use super::report::Explanation;
use super::running::Program;
use super::same_job::{Job, by_a_passing_case, have_the_same_surroundings, make_the_answers};
use super::task::Task;
use crate::check::Coverage;
use crate::diagnose::{self, Finding, Kind};
use crate::recording::{DEFAULT_TIMEOUT, Invocation, Recording, ShownFunctions};
use crate::text::tr;
use crate::tree::{LiveCall, Site};

const LIMITS: [Kind; 3] = [Kind::TOO_SLOW, Kind::TOO_MUCH_OUTPUT, Kind::TOO_MUCH_MEMORY];
const TELLING_ADVICE: [Kind; 2] = [Kind::SHARED_DEFAULT, Kind::MISSING_RETURN];

pub struct FailingCase<'f> {
    pub task: &'f Task,
    pub program: &'f Program<'f>,
    pub oracle: Option<&'f Oracle<'f>>,
    pub number: usize,
    /// `None` if the program gave no answer at all.
    pub difference: Option<&'f Difference>,
    /// Whether it ended in an error or a crash.
    pub has_crashed: bool,
    /// A case that it passes.
    pub passing: Option<usize>,
}

#[derive(Default)]
pub struct Diagnosis {
    pub explanation: Explanation,
    /// The tracer's own.
    pub findings: Vec<Finding>,
    /// The culprit's last line, and its mistake in a few words.
    pub line: Option<usize>,
    pub mistake: Option<String>,
    /// Whether the traced run fails in the same way.
    pub fails_again: bool,
    /// The function of a culprit that rests on two functions being for the same job.
    assumed: Option<Site>,
    /// Whether the fault may be in a function that is not shown.
    needs_all_functions: bool,
}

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
        let (mut found, mut is_failing) = (Vec::<(Recording, Diagnosis)>::new(), true);
        let mut fails_again = false;
        let mut take = |recording| {
            match found.last_mut() {
                Some((failing, diagnosis)) if !is_failing => {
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
            is_failing = !is_failing || self.passing.is_none();
            let (_, last) = &found[found.len() - 1];
            !is_failing && last.assumed.is_some() || found.len() == 1 && last.needs_all_functions
        };
        // Where tracing fails, the verdict stands without an explanation.
        let _ = toolchain.trace_each(source, runs.collect(), Coverage::Steps, &mut take);
        let mut found = found.into_iter().map(|(_, diagnosis)| diagnosis);
        let usual = found.next().unwrap_or_default();
        let best = found.find(|wider| wider.explanation.culprit.is_some()).unwrap_or(usual);
        Diagnosis { fails_again, ..best }
    }

    fn fails_again(&self, recording: &Recording) -> bool {
        let Some(run) = recording.run().filter(|run| run.has_ended_by_itself()) else {
            return false;
        };
        match (self.difference, self.task.compare(self.number, &self.answer_in(recording))) {
            (None, _) => !run.outcome.is_success(),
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
            Some(_) if !run.has_ended_by_itself() => return said(tr!("marking-too-long-to-trace")),
            Some(_) => {
                let is_telling = |finding: &Finding| {
                    finding.is_fault() && finding.kind != Kind::CRASHED
                        || TELLING_ADVICE.contains(&finding.kind)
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
                ..said(tr!("marking-right-when-traced"))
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

    /// For a runaway that goes on from a call at which the reference's recursion stops.
    fn missed_stop(&self, explainer: Explainer) -> Option<Explanation> {
        let right = self.oracle?.trace(self.number)?;
        let runs = self.judge(self.number, explainer.recording, &right)?.runs;
        let answers = [&self.task.expected.answers[self.number]; 2];
        let parting = Lockstep::new(&runs, answers, self.task.tolerance).first_parting()?;
        let Parting::Calls { caller: Some(caller), own: Some(own), right: None, .. } = parting
        else {
            return None;
        };
        let has_returned = caller.call.ending().value().is_some();
        let is_telling = !has_returned && runs.of_own(caller.call)?.right.function.cycle.is_some();
        is_telling.then(|| explainer.missed_stop(caller, own))
    }

    /// Fills in the culprit or the parting. If there is neither, it says why.
    fn blame(
        &self,
        judge: &Judge,
        (own, job): (&Answer, Job),
        explainer: Explainer,
        diagnosis: &mut Diagnosis,
    ) -> Option<String> {
        let (tree, runs) = (&judge.runs.own.tree, &judge.runs);
        let is_all_shown = runs.own.run().is_some_and(|run| {
            run.facts.functions.iter().all(|function| {
                !function.was_called || function.is_recursive || function.name == "main"
            })
        });
        let answers = [own, &self.task.expected.answers[self.number]];
        let parting = || Lockstep::new(runs, answers, self.task.tolerance).first_parting();
        let searched = search(judge);
        let is_all_right = matches!(searched, Search::AllRight);
        let parting = if let Search::Found(culprit) = searched {
            Some(Parting::Culprit(culprit))
        } else {
            parting()
        };
        let mut is_proved = false;
        if let Some(Parting::Culprit(culprit)) = &parting
            && let (call, Some(pair)) = (culprit.live.call, runs.of_own(culprit.live.call))
        {
            let is_alone = pair.own.is_self_contained
                || call.height() == 1 && pair.own.first.call.id == call.id;
            let is_for_the_answer = pair.is_asked_for || make_the_answers(runs, pair, answers);
            let needs_no_state = pair.is_asked_for && is_alone
                || pair.purpose.gives_a_result
                    && pair.own.is_self_contained
                    && pair.right.is_self_contained;
            let is_certain =
                is_for_the_answer && needs_no_state || have_the_same_surroundings(runs, pair);
            diagnosis.assumed = (!is_certain).then(|| call.frame().defined_at);
            is_proved = is_certain || is_for_the_answer || job == Job::Same;
        }
        match parting {
            Some(Parting::Culprit(culprit)) if is_proved => {
                self.name(&culprit, judge, explainer, diagnosis)
            }
            Some(parting) if self.difference.is_some() => {
                diagnosis.explanation = explainer.parting(&parting, runs.right)
            }
            _ if tree.max_depth() == 0 => return Some(String::new()),
            _ => {
                diagnosis.needs_all_functions = !is_all_shown;
                let has_counterparts = runs
                    .own_among(LiveCall::outermost(tree))
                    .iter()
                    .all(|live| runs.of_own(live.call).is_some());
                return Some(tr!(match (is_all_right, has_counterparts) {
                    (true, _) => "marking-calls-are-right",
                    (false, true) => "marking-no-culprit",
                    (false, false) => "marking-no-counterpart",
                }));
            }
        }
        None
    }

    fn name(
        &self,
        culprit: &Culprit,
        judge: &Judge,
        explainer: Explainer,
        diagnosis: &mut Diagnosis,
    ) {
        let (call, mistake) = (culprit.live.call, culprit.mistake(judge));
        diagnosis.explanation = explainer.culprit(culprit, mistake, judge);
        // `debug` shows the lines of a function that cannot recurse only if asked to.
        let functions = judge.runs.own.run().map_or(&[][..], |run| &run.facts.functions);
        diagnosis.needs_all_functions = mistake == Mistake::OwnLines
            && functions.iter().any(|function| function.cycle.is_some());
        diagnosis.line = call.ending_site().line();
        // What the tracer has proved is surer than our guess at the kind of mistake.
        match diagnosis
            .findings
            .iter()
            .any(|finding| finding.is_fault() && finding.kind != Kind::CRASHED)
        {
            true => diagnosis.explanation.hint.clear(),
            false => {
                diagnosis.mistake =
                    self.difference.map(|_| tr!(&format!("mistake-{}-in-short", mistake.code())))
            }
        }
    }

    fn job_of(&self, function: Site, passing: &Recording) -> Option<Job> {
        let number = self.passing?;
        let (right, answer) = (self.oracle?.trace(number)?, &self.task.expected.answers[number]);
        let judge = self.judge(number, passing, &right)?;
        let lockstep = Lockstep::new(&judge.runs, [answer; 2], self.task.tolerance);
        Some(by_a_passing_case(&judge, &lockstep, function))
    }

    fn judge<'j>(
        &'j self,
        number: usize,
        own: &'j Recording,
        right: &'j Recording,
    ) -> Option<Judge<'j>> {
        let (oracle, task) = (self.oracle?, self.task);
        let case = &oracle.reference.cases[number];
        let names = task.cases[number]
            .call()
            .zip(case.call())
            .map(|(own, right)| [own.name(), right.name()]);
        let runs = TwoRuns::new(own, right, names.map(|names| (names, task.purposes[number])));
        Some(Judge::new(runs, oracle, (case, &task.expected.answers[number]), task.tolerance))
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
                && !facts.has_read_input =>
            {
                Some(tr!("marking-idle-hint"))
            }
            _ => None,
        }
    }
}

fn said(lead: String) -> Diagnosis {
    Diagnosis {
        explanation: Explanation { lead, ..Explanation::default() },
        ..Diagnosis::default()
    }
}
