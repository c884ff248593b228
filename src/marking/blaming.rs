//! What the trace of a failing case proves beside the reference's.

use super::answer::{Answer, Difference};
use super::counterparts::{TwoRuns, is_recursive};
use super::culprit::{Culprit, Search, search};
use super::explaining::Explainer;
use super::judge::Judge;
use super::mistake::Mistake;
use super::oracle::Oracle;
use super::parting::{Lockstep, Parting};
use super::report::Explanation;
use super::running::Program;
use super::same_job::{Job, by_a_passing_case, have_the_same_surroundings, make_the_answers};
use super::task::Task;
use crate::diagnose::{Finding, Kind};
use crate::recording::Recording;
use crate::text::tr;
use crate::tree::Site;
use crate::view::call_lines::hidden_helpers;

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
    pub(super) assumed: Option<Site>,
    /// How a helper's call differs from the reference's, where they are not known to have one job.
    pub(super) doubtful_helper: Option<String>,
    /// Whether the fault may be in a function that is not shown.
    pub(super) needs_all_functions: bool,
}

impl FailingCase<'_> {
    /// For a runaway that goes on from a call at which the reference's recursion stops.
    pub(super) fn missed_stop(&self, explainer: Explainer) -> Option<Explanation> {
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
    pub(super) fn blame(
        &self,
        judge: &Judge,
        (own, job): (&Answer, Job),
        explainer: Explainer,
        diagnosis: &mut Diagnosis,
    ) -> Option<String> {
        let runs = &judge.runs;
        let is_all_shown = runs.own.run().is_some_and(|run| {
            run.facts.functions.iter().all(|function| {
                !function.was_called || function.is_recursive || function.name == "main"
            })
        });
        let answers = [own, &self.task.expected.answers[self.number]];
        let searched = search(judge);
        let is_all_right = matches!(searched, Search::AllRight);
        let parting = match searched {
            Search::Found(culprit) => Some(Parting::Culprit(culprit)),
            Search::Narrowed(suspect)
                if runs.of_own(suspect.live.call).is_some_and(|pair| pair.is_asked_for) =>
            {
                diagnosis.explanation = explainer.narrowed(&suspect, judge);
                return None;
            }
            _ => Lockstep::new(runs, answers, self.task.tolerance).first_parting(),
        };
        let mut is_proved = false;
        if let Some(Parting::Culprit(culprit)) = &parting
            && let (call, Some(pair)) = (culprit.live.call, runs.of_own(culprit.live.call))
        {
            let is_alone = pair.own.is_self_contained
                || call.height() == 1 && pair.own.first.call.id == call.id;
            // In a small case, a recursion's helper may give the whole answer by chance.
            let serves_a_recursion = !pair.own.function.is_recursive
                && is_recursive(runs.own, culprit.live.made_at.owner);
            let is_for_the_answer =
                pair.is_asked_for || !serves_a_recursion && make_the_answers(runs, pair, answers);
            let needs_no_state = pair.is_asked_for && is_alone
                || pair.purpose.gives_a_result
                    && pair.own.is_self_contained
                    && pair.right.is_self_contained;
            let is_certain =
                is_for_the_answer && needs_no_state || have_the_same_surroundings(runs, pair);
            diagnosis.assumed = (!is_certain).then(|| call.frame().defined_at);
            is_proved = is_certain || is_for_the_answer || job == Job::Same;
            diagnosis.doubtful_helper = (!is_proved && !pair.own.function.is_recursive)
                .then(|| explainer.other_ending(culprit.live, &culprit.difference));
        }
        match parting {
            Some(Parting::Culprit(culprit)) if is_proved => {
                self.name_the_culprit(&culprit, judge, explainer, diagnosis)
            }
            Some(parting) if self.difference.is_some() => {
                diagnosis.explanation = explainer.parting(&parting, runs.right)
            }
            _ if runs.own.tree.max_depth() == 0 => return Some(String::new()),
            _ => {
                diagnosis.needs_all_functions = !is_all_shown;
                let has_counterparts =
                    runs.own_outermost().iter().all(|live| runs.of_own(live.call).is_some());
                return Some(tr!(match (is_all_right, has_counterparts) {
                    (true, _) => "marking-calls-are-right",
                    (false, true) => "marking-no-culprit",
                    (false, false) => "marking-no-counterpart",
                }));
            }
        }
        None
    }

    fn name_the_culprit(
        &self,
        culprit: &Culprit,
        judge: &Judge,
        explainer: Explainer,
        diagnosis: &mut Diagnosis,
    ) {
        let (call, mistake) = (culprit.live.call, culprit.mistake(judge));
        diagnosis.explanation = explainer.culprit(culprit, mistake, judge);
        // `debug` shows the lines of a function that cannot recurse only if asked to.
        let functions = judge.runs.own.functions();
        let lacks_lines = mistake == Mistake::OwnLines
            && functions.iter().any(|function| function.cycle.is_some());
        diagnosis.needs_all_functions =
            lacks_lines || hidden_helpers(judge.runs.own, call).is_some();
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

    pub(super) fn job_of(&self, function: Site, passing: &Recording) -> Option<Job> {
        let number = self.passing?;
        let (right, answer) = (self.oracle?.trace(number)?, &self.task.expected.answers[number]);
        let judge = self.judge(number, passing, &right)?;
        let lockstep = Lockstep::new(&judge.runs, [answer; 2], self.task.tolerance);
        Some(by_a_passing_case(&judge, &lockstep, function))
    }

    pub(super) fn judge<'j>(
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
        Some(Judge::new(runs, oracle, number, task.tolerance))
    }
}
