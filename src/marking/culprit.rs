//! The call that is wrong although every call that it made is right.

use std::collections::VecDeque;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::answer::Difference;
use super::comparable::{Comparable, Likeness, Tolerance};
use super::counterparts::{arguments_key, is_recursive};
use super::judge::{Judge, Judgement};
use crate::text::has_call;
use crate::tree::{Call, Ending, LiveCall};
use crate::view::call_lines::code_run_by;

pub struct Culprit<'r> {
    pub live: LiveCall<'r>,
    pub difference: Difference,
    /// A call of its own that the reference has no answer to.
    pub stray_call: Option<Call<'r>>,
    /// The reference's call with the same arguments.
    pub counterpart: Option<Call<'r>>,
}

/// What the search has shown.
pub enum Search<'r> {
    Found(Box<Culprit<'r>>),
    /// The same, but for calls of its own that the reference has no like function for.
    Narrowed(Box<Culprit<'r>>),
    /// Every outermost call is right.
    AllRight,
    Inconclusive,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    BaseCase,
    /// It goes on where it should have stopped.
    MissedBaseCase,
    /// Its table of results holds something else.
    Table,
    NoResult,
    /// It is right but for the last digits.
    Rounding,
    /// It makes a generator of its own function, and never runs it.
    IdleGenerator,
    /// It passes on a fraction where the cases have whole numbers.
    Fraction,
    /// It has no results to combine.
    OwnWork,
    /// It makes the calls that the reference makes.
    Combination,
    /// Nothing shows whether its calls are the ones that it needs.
    LikelyCombination,
    SmallerCall,
    /// Its calls are others than the reference's, which may be by design.
    LikelySmallerCall,
    /// Its function does not recurse.
    OwnLines,
}

/// Goes down from the outermost calls, always into the first one that is wrong.
pub fn search<'r>(judge: &Judge<'r>) -> Search<'r> {
    let tree = &judge.runs.own.tree;
    let (mut suspect, mut calls) =
        (None::<(LiveCall, Box<Difference>)>, judge.runs.own_outermost());
    let has_calls = !calls.is_empty();
    loop {
        let around = suspect.as_ref().map_or(tree.root(), |(live, _)| live.call);
        let (mut wrong, mut stray_call, mut is_unsure, mut has_unmatched) =
            (None, None, false, false);
        let (mut pending, mut seen) = (VecDeque::from(calls), FxHashSet::default());
        while let Some(live) = pending.pop_front().filter(|_| wrong.is_none()) {
            if !seen.insert(live.call.id) {
                continue;
            }
            match judge.judge(live.call, around) {
                Judgement::Right => {}
                Judgement::Wrong(difference) => wrong = Some((live, difference)),
                Judgement::Unanswerable => stray_call = stray_call.or(Some(live.call)),
                // It may lead back to a function that can be judged.
                Judgement::Unknown if judge.runs.of_own(live.call).is_none() => {
                    has_unmatched = true;
                    pending.extend(judge.runs.own_among(live.callees()));
                }
                Judgement::Unknown => is_unsure = true,
            }
        }
        let Some((live, difference)) = wrong else {
            return match suspect {
                _ if is_unsure => Search::Inconclusive,
                Some((live, difference)) => {
                    let (counterpart, difference) = (judge.recorded(live.call), *difference);
                    let culprit = Box::new(Culprit { live, difference, stray_call, counterpart });
                    match has_unmatched {
                        false => Search::Found(culprit),
                        true if is_recursive(judge.runs.own, live.call) => {
                            Search::Narrowed(culprit)
                        }
                        true => Search::Inconclusive,
                    }
                }
                None if has_calls && stray_call.is_none() && !has_unmatched => Search::AllRight,
                None => Search::Inconclusive,
            };
        };
        calls = judge.runs.own_among(live.callees());
        suspect = Some((live, difference));
    }
}

impl Culprit<'_> {
    fn is_nearly_right(&self) -> bool {
        matches!(&self.difference, Difference::Value { got, expected, .. }
            if expected.has_reals() && got.beside(expected, Tolerance::OF_A_FLOAT) == Likeness::Same)
    }

    pub fn mistake(&self, judge: &Judge) -> Mistake {
        let (runs, call) = (&judge.runs, self.live.call);
        let function = runs.own.run().and_then(|run| run.facts.function_of(call));
        let made = call.callees().filter(|callee| is_recursive(runs.own, *callee)).collect_vec();
        let right = self.counterpart.filter(|right| {
            runs.of_right(*right).is_some_and(|pair| pair.right.function.cycle.is_some())
                && !matches!(right.ending(), Ending::Cached(_))
        });
        let right_made = right.map(|right| {
            right.callees().filter(|callee| is_recursive(runs.right, *callee)).collect_vec()
        });
        let keys = |calls: &[Call]| {
            calls.iter().map(|call| arguments_key(*call)).sorted().dedup().collect_vec()
        };
        let brings_in = |is_odd| made.iter().any(|callee| judge.brings_in(call, *callee, is_odd));
        let goes_below_zero = brings_in(Comparable::is_negative);
        let gives_a_result = runs.of_own(call).is_none_or(|pair| pair.purpose.gives_a_result);
        let has_no_result = matches!(&self.difference, Difference::Value { name: None, got, .. } if got.is_null())
            && !runs.right.tree.calls().any(|right| {
                runs.of_right(right).is_some()
                    && right.ending().value().is_none_or(|value| value.is_null())
            });
        match right_made {
            _ if matches!(call.ending(), Ending::Cached(_)) => Mistake::Table,
            _ if self.is_nearly_right() => Mistake::Rounding,
            _ if made.is_empty() && has_made_a_generator(judge, call) => Mistake::IdleGenerator,
            _ if has_no_result => Mistake::NoResult,
            _ if brings_in(Comparable::is_a_fraction) => Mistake::Fraction,
            _ if function.is_none_or(|function| function.cycle.is_none()) => Mistake::OwnLines,
            Some(right) if made.is_empty() && !right.is_empty() && !has_stopped(judge, call) => {
                Mistake::LikelySmallerCall
            }
            _ if made.is_empty() => Mistake::BaseCase,
            Some(right) if keys(&right) == keys(&made) && gives_a_result => Mistake::Combination,
            Some(right) if keys(&right) == keys(&made) => Mistake::OwnWork,
            Some(right) if right.is_empty() && (self.stray_call.is_some() || goes_below_zero) => {
                Mistake::MissedBaseCase
            }
            _ if self.stray_call.is_some() => Mistake::SmallerCall,
            Some(right) if !right.is_empty() => Mistake::LikelySmallerCall,
            None if goes_below_zero => Mistake::MissedBaseCase,
            _ if gives_a_result => Mistake::LikelyCombination,
            _ => Mistake::OwnWork,
        }
    }
}

fn has_made_a_generator(judge: &Judge, call: Call) -> bool {
    let function = judge.runs.own.run().and_then(|run| run.facts.function_of(call));
    function.is_some_and(|function| {
        function.is_generator && has_call(&code_run_by(judge.runs.own, call), &function.name)
    })
}

/// Whether it met a test that ends the recursion, and did not merely find nothing to call.
fn has_stopped(judge: &Judge, call: Call) -> bool {
    let function = judge.runs.own.run().and_then(|run| run.facts.function_of(call));
    function.is_some_and(|function| function.stops_of(call).any(|stop| !function.is_dead_end(stop)))
}
