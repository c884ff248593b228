//! The call stack at the moment when a run failed or was stopped, and the steps that lead to it.

use std::ops::Range;

use crate::recording::{Outcome, Recording};
use crate::tree::{Call, Ending, LiveCall};

/// A stack this deep, in a run that failed, is a runaway.
const RUNAWAY_DEPTH: usize = 100;
/// The calls that are shown at each end of it. With arguments, the first show where they head.
const FIRST_CALLS: [usize; 2] = [3, 7];
const LAST_CALLS: usize = 3;
/// The steps that are shown at each end of any other long run that we stopped.
const STEPS_AT_EACH_END: u128 = 20;

/// Steps that a view leaves out unless they are asked for.
pub struct Gap {
    pub steps: Range<u128>,
    /// For a runaway: the depths that are left out.
    pub depths: Option<Range<usize>>,
}

/// Outermost first; empty for a run that ended well.
pub(super) fn of<'r>(recording: &'r Recording) -> Vec<LiveCall<'r>> {
    let outcome = recording.run().map(|run| &run.outcome);
    if outcome.is_some_and(Outcome::is_success) {
        return Vec::new();
    }
    // An error that the program caught is not the one that ended it.
    let is_on_the_way = |call: Call| match (call.ending(), outcome) {
        (Ending::Raised(error), Some(Outcome::Failed(failure))) => error == failure.error,
        (Ending::Raised(_), None) | (Ending::CutShort, _) => true,
        _ => false,
    };
    let last_made_by =
        |caller: Call<'r>| caller.slots().rfind(|slot| slot.callee().is_some_and(is_on_the_way));
    let outermost = last_made_by(recording.tree.root());
    LiveCall::along(std::iter::successors(outermost, |slot| last_made_by(slot.callee()?)))
}

pub(super) fn is_runaway(stack: &[LiveCall]) -> bool {
    stack.len() > RUNAWAY_DEPTH
}

/// In order. A runaway has one on the way down, and one on the way up if it came back.
pub fn gaps(recording: &Recording) -> Vec<Gap> {
    let (stack, steps) = (of(recording), recording.tree.size().steps);
    if !is_runaway(&stack) {
        let was_stopped =
            recording.run().is_some_and(|run| matches!(run.outcome, Outcome::Stopped(_)));
        let middle =
            || Gap { steps: STEPS_AT_EACH_END + 1..steps + 1 - STEPS_AT_EACH_END, depths: None };
        return Vec::from_iter((was_stopped && steps > 10 * STEPS_AT_EACH_END).then(middle));
    }
    let has_arguments = !stack[stack.len() - 1].call.frame().args.is_empty();
    let (first, end) = (FIRST_CALLS[usize::from(has_arguments)], stack.len() - LAST_CALLS);
    let (outer, inner) = (&stack[first], &stack[end]);
    let down = outer.first_step()..inner.first_step();
    let up = inner.last_step() + 1..outer.last_step() + 1;
    let ways = [down, up].into_iter().filter(|steps| !steps.is_empty());
    ways.map(|steps| Gap { steps, depths: Some(first + 1..end + 1) }).collect()
}
