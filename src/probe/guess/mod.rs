//! A `--call` for a file that makes none: values are guessed from its parameters, and tried.

mod samples;
mod shape;
mod table;

use std::time::Duration;

use itertools::Itertools;

pub use self::samples::Sample;
pub use self::shape::{Item, Shape};
use super::{Job, Language, trace};
use crate::recording::{
    Entry, GUESS_MARK, Invocation, Limit, Origin, Outcome, Recording, Run, ShownFunctions,
};
use crate::sorting::InOrder;

const TIME_TO_TRY: Duration = Duration::from_secs(3);
const MOST_SLOW_TRIES: usize = 2;
/// Enough calls to show a pattern, and few enough to read.
const GOOD_CALLS: std::ops::RangeInclusive<u128> = 3..=150;
/// How many of one function's guesses are tried before the first of the next function's.
const HEAD_START: usize = 4;
const MOST_ALTERNATIVES: usize = 6;

pub struct Suggestion {
    pub call: String,
    pub has_recursed: bool,
}

/// From worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tried {
    Refused,
    Failed,
    FailedInRecursion,
    Ran,
    /// A call that stops at once would hide this.
    Overflowed,
    Recursed,
    RecursedWell,
}

/// The best call that trying finds. `None` if the file has no function to call.
pub fn suggest_call(run: &Run) -> Option<Suggestion> {
    // Nobody asked for these calls, so they must not be able to touch a file.
    let most = if run.facts.keeps_to_itself { run.source.toolchain().most_tries() } else { 0 };
    let (mut best, mut slow_tries) = (None::<(Tried, String)>, 0);
    for call in guesses_for(run).take(most) {
        let (tried, is_slow) = try_out(run, &call);
        if best.as_ref().is_none_or(|(so_far, _)| tried > *so_far) {
            best = Some((tried, call));
        }
        slow_tries += usize::from(is_slow);
        if tried == Tried::RecursedWell || slow_tries == MOST_SLOW_TRIES {
            break;
        }
    }
    let (tried, call) = best.or_else(|| Some((Tried::Failed, guesses_for(run).next()?)))?;
    let has_worked = tried == Tried::Ran || tried >= Tried::Recursed;
    let mark = if has_worked { "" } else { GUESS_MARK };
    Some(Suggestion { call: call + mark, has_recursed: tried >= Tried::Recursed })
}

/// Adds what a run that went wrong has to do with our guesses.
pub(super) fn with_guesses(run: Run) -> Run {
    if run.outcome.is_success() {
        return run;
    }
    let guess = run.invocation.call.as_ref().and_then(|call| call.strip_suffix(GUESS_MARK));
    let has_run = run.facts.functions.iter().any(|function| function.was_called);
    let is_ours = guess.is_some_and(|guess| guesses_for(&run).contains(guess));
    let is_by_the_user = run.outcome == Outcome::Stopped(Limit::Interrupt);
    Run {
        first_guess: first_guess(&run.facts.entries, run.source.toolchain()),
        has_failed_on_a_guess: is_ours && has_run && !is_by_the_user,
        ..run
    }
}

fn guesses_for(run: &Run) -> impl Iterator<Item = String> {
    guesses(&run.facts.entries, run.source.toolchain())
}

/// And whether the time ran out.
fn try_out(run: &Run, call: &str) -> (Tried, bool) {
    let invocation = Invocation {
        call: Some(call.into()),
        input: run.invocation.input.clone().without_ours(),
        watches: Vec::new(),
        shown: ShownFunctions::Recursive,
        timeout: TIME_TO_TRY,
        records_lines: false,
        ..run.invocation.clone()
    };
    let tried = trace(Job::new(invocation));
    let Ok(Recording { tree, origin: Origin::Own(run, _), .. }) = tried else {
        return (Tried::Refused, false);
    };
    let has_recursed = run.facts.has_recursed();
    let tried = match (run.outcome.is_success(), has_recursed) {
        (true, true) if GOOD_CALLS.contains(&tree.size().calls) => Tried::RecursedWell,
        (true, true) => Tried::Recursed,
        (true, false) => Tried::Ran,
        (false, true) if run.outcome.is_overflow() => Tried::Overflowed,
        (false, true) => Tried::FailedInRecursion,
        (false, false) => Tried::Failed,
    };
    (tried, run.outcome == Outcome::Stopped(Limit::Time))
}

/// The likeliest first.
fn guesses(entries: &[Entry], language: &dyn Language) -> impl Iterator<Item = String> + use<> {
    let ranked = entries.iter().enumerate().flat_map(|(place, entry)| {
        let calls = entry.arguments().into_iter().map(|all| language.spell(entry, &all));
        (place * HEAD_START..).zip(calls.unique())
    });
    ranked.in_order_of(|(rank, _)| *rank).map(|(_, call)| call)
}

/// For where there is no time to try. Empty if there is no function to call.
pub fn first_guess(entries: &[Entry], language: &dyn Language) -> String {
    guesses(entries, language).next().map_or(String::new(), |call| call + GUESS_MARK)
}

impl Entry {
    /// The likeliest first. Each round moves all parameters on, and then each alone.
    fn arguments(&self) -> Vec<Vec<Sample>> {
        let mut choices = Vec::<Vec<Sample>>::new();
        for parameter in &self.parameters {
            let mut fitting = samples::of(parameter, self);
            // Two strings or two numbers are more telling when they differ.
            let is_taken = |sample: &Sample| choices.iter().any(|other| other[0] == *sample);
            let fresh = fitting.iter().position(|one| one.may_repeat() || !is_taken(one));
            let fresh = fresh.filter(|&at| fitting[at].shape == fitting[0].shape);
            fitting.rotate_left(fresh.unwrap_or(0));
            choices.push(fitting);
        }
        let moved = |round: usize, alone: Option<usize>| {
            let picks = choices.iter().enumerate().map(|(place, choice)| {
                let is_moved = alone.is_none_or(|alone| alone == place);
                choice[if is_moved { round % choice.len() } else { 0 }].clone()
            });
            samples::with_sizes(picks.collect())
        };
        let places = || [None].into_iter().chain((0..choices.len()).map(Some));
        let all = (0..=MOST_ALTERNATIVES).cartesian_product(places()).map(|(n, at)| moved(n, at));
        all.collect()
    }
}
