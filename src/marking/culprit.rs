//! The call that is wrong although every call that it made is right.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::answer::Difference;
use super::comparable::Comparable;
use super::counterparts::is_recursive;
use super::judge::{Judge, Judgement};
use crate::tree::{Call, LiveCall};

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
                // The fault is in making such a call, whatever it gives.
                Judgement::Wrong(_)
                    if suspect.is_some()
                        && !judge.expects_reals()
                        && judge.recorded(live.call).is_none()
                        && judge.brings_in(around, live.call, Comparable::is_a_fraction) => {}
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
