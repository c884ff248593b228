//! Whether a recursion has done a run's work.

use std::time::Duration;

use super::{Finding, Kind};
use crate::recording::{Function, Recording};
use crate::text::tr;
use crate::tree::{Call, Slot};

/// A recursion shows itself at once, however long it goes on.
pub const TIME_TO_RECURSE: Duration = Duration::from_secs(2);

/// `None` if it may have been one that the tracer does not see. A recursion that prints nothing,
/// changes nothing and gives nothing that is used is only there for show.
pub fn is_by_recursion(recording: &Recording) -> Option<bool> {
    let run = recording.run()?;
    let recursive = |call: Call| run.facts.recursive_function_of(call);
    let leaves_a_trace =
        |call: Call| call.has_effects() || call.size().prints > 0 || call.is_cut_short();
    // Who uses the result of a function that is handed to `map` is not known.
    let is_wanted = |function: &Function| {
        let mut after_its_name = run.source.text.split(&function.name).skip(1);
        function.is_result_used || after_its_name.any(|rest| rest.starts_with([',', ')']))
    };
    // The function of a `--call` may only hand on what its recursive helper gives.
    let answer = recording.tree.hidden_last_call().and_then(|(_, ending)| ending.value());
    let mut outermost = recording.tree.root().callees();
    let is_handed_on = answer.is_some() && outermost.any(|call| call.ending().value() == answer);
    let contributes = |slot: Slot| {
        let (caller, callee) = (recursive(slot.owner)?, slot.callee()?);
        let is_dropped =
            slot.site().line().is_some_and(|line| caller.dropping_lines.contains(&line));
        let function = recursive(callee)?;
        let is_used = function.is_generator
            || callee.ending().value().is_some()
                && !is_dropped
                && (is_handed_on || is_wanted(caller));
        Some(is_used || leaves_a_trace(slot.owner))
    };
    let mut slots = recording.tree.calls().flat_map(Call::slots);
    let is_seen = slots.any(|slot| contributes(slot) == Some(true));
    (is_seen || run.facts.untraced.is_empty() && run.has_ended_by_itself()).then_some(is_seen)
}

/// For a right answer, in a run that [`is_by_recursion`] denies.
pub fn not_recursive(recording: &Recording) -> Finding {
    let functions = recording.functions();
    let idle = functions.iter().find(|function| function.is_recursive);
    let unused = functions.iter().find(|function| function.cycle.is_some());
    let statement = match (idle, unused) {
        (Some(function), _) => tr!("finding-idle-recursion", name = function.name),
        (None, Some(function)) => tr!("finding-unused-recursion", name = function.name),
        (None, None) => tr!("finding-not-recursive"),
    };
    Finding::fault(Kind::NOT_RECURSIVE, statement).hinting(tr!("finding-not-recursive-hint"))
}
