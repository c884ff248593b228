//! Python's `/` where `//` was meant.

use super::finding::calls_where;
use super::{Finding, Kind};
use crate::recording::{Detail, Recording, Run};
use crate::text::{names_in, tr};
use crate::tree::{Slot, Value};

/// A whole number has become a fraction on its way to a smaller call, in a function that takes its
/// remainder. A program may mean that, so it is advice.
pub(super) fn stray_fraction<'r>(recording: &'r Recording, run: &Run) -> Option<Finding> {
    let divides = |code: &str| {
        code.split('#').next().is_some_and(|code| code.replace("//", "").contains('/'))
    };
    run.source.text.lines().find(|code| divides(code)).filter(|_| run.source.text.contains('%'))?;
    let is_a_fraction = |value: &Value| matches!(value, Value::Text { text, .. } if text.parse::<f64>().is_ok_and(|number| number.fract() > 0.0));
    let brings_one_in = |slot: Slot<'r>| {
        let (caller, callee, line) = (slot.owner, slot.callee()?, slot.site().line()?);
        let function = run.facts.recursive_function_of(callee).filter(|_| !caller.is_root())?;
        let (before, after) = (caller.frame(), callee.frame());
        let mut pairs =
            before.args.iter().zip(&after.args).filter(|_| before.function == after.function);
        // `8 / 2` is a float too, and only its next half a fraction.
        let ((name, _), _) =
            pairs.find(|((_, old), (_, new))| !is_a_fraction(old) && is_a_fraction(new))?;
        let mut code =
            (function.line..=function.last_line).filter_map(|line| run.source.line(line));
        let takes_its_remainder = code.any(|code| {
            code.match_indices('%').any(|(at, _)| names_in(&code[..at]).last() == Some(name))
        });
        (takes_its_remainder && divides(run.source.line(line)?)).then_some((caller, callee, line))
    };
    let slots = recording.tree.calls().flat_map(|call| call.slots());
    let (caller, callee, line) = { slots }.find_map(brings_one_in)?;
    let [caller_shown, callee_shown] =
        [caller, callee].map(|call| recording.show_call(call, Detail::BRIEF));
    let statement = tr!(
        "finding-fraction",
        line = run.source.place(line),
        caller = caller_shown,
        callee = callee_shown
    );
    let live = calls_where(recording, |call| call.id == callee.id).next()?;
    let finding = Finding::advice(Kind::FRACTION, statement).hinting(tr!("finding-fraction-hint"));
    Some(Finding { step: Some(live.first_step()), ..finding.at_line(line) }.quoting(&run.source))
}
