//! Whether two helpers that look alike are for the same job. Only then can one prove the other wrong.

use itertools::Itertools;

use super::answer::Answer;
use super::comparable::{Comparable, Likeness, Tolerance};
use super::counterparts::{Counterparts, Side, TwoRuns, arguments_key};
use super::judge::{Judge, Judgement};
use super::parting::{Lockstep, Parting};
use crate::recording::Recording;
use crate::tree::{LiveCall, Site};

/// What is known of a function of the learner's and its counterpart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    Same,
    Other,
    Unknown,
}

/// All the code that uses them is the same, as when a teacher has handed it out.
pub fn have_the_same_surroundings(runs: &TwoRuns, pair: Counterparts) -> bool {
    let surroundings = |recording: &Recording, side: Side| {
        let lines = (1..).zip(recording.run()?.source.text.lines());
        let outside = lines.filter(|(number, _)| {
            !(side.function.line + 1..=side.function.last_line).contains(number)
        });
        Some(outside.flat_map(|(_, line)| line.split_whitespace()).join(" "))
    };
    surroundings(runs.own, pair.own) == surroundings(runs.right, pair.right)
}

/// Both are started alike, and each makes its program's answer. `answers` are those of the two.
pub fn make_the_answers(runs: &TwoRuns, pair: Counterparts, answers: [&Answer; 2]) -> bool {
    let gives = |recording: &Recording, side: Side, answer: &Answer| {
        let Some(last) = recording.tree.calls().rfind(|call| side.has(*call)) else {
            return false;
        };
        let result = Comparable::of(last.ending().value(), last.tree());
        let is_printed =
            |text: &str| answer.printed.lines().any(|line| line.trim_end().ends_with(text));
        result.spelled.as_deref().is_some_and(|text| {
            is_printed(text.trim_matches(['"', '\'']))
                || result.beside(&answer.result, Tolerance(0.0)) == Likeness::Same
        })
    };
    let works_on_its_arguments =
        pair.purpose.works_in_place() && pair.own.is_self_contained && pair.right.is_self_contained;
    arguments_key(pair.own.first.call) == arguments_key(pair.right.first.call)
        && (pair.purpose.prints
            || works_on_its_arguments
            || gives(runs.own, pair.own, answers[0]) && gives(runs.right, pair.right, answers[1]))
}

/// By the runs of a case that both programs get right.
pub fn by_a_passing_case(judge: &Judge, lockstep: &Lockstep, function: Site) -> Job {
    let (runs, is_its) = (&judge.runs, |live: &LiveCall| live.call.frame().defined_at == function);
    let outermost = runs.own_outermost();
    let inner = outermost
        .iter()
        .filter(|live| !is_its(live))
        .flat_map(|live| runs.own_among(live.callees()));
    let calls = outermost.iter().copied().chain(inner).filter(is_its).collect_vec();
    let mut is_right_once = false;
    for live in calls.iter().unique_by(|live| live.call.id) {
        match judge.judge(live.call, live.call) {
            Judgement::Wrong(_) => return Job::Other,
            Judgement::Right => is_right_once = true,
            _ => {}
        }
    }
    match lockstep.first_parting() {
        _ if is_right_once => Job::Same,
        Some(Parting::Culprit(culprit)) if is_its(&culprit.live) => Job::Other,
        None if calls.iter().any(|live| live.call.height() > 1)
            && lockstep.is_kept_to_the_end() =>
        {
            Job::Same
        }
        _ => Job::Unknown,
    }
}
