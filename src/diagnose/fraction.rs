//! Python's `/` where `//` was meant.

use super::finding::calls_where;
use super::{Finding, Kind};
use crate::recording::{Detail, Recording, Run};
use crate::text::{is_in_name, names_in, tr};
use crate::tree::{Slot, Value};

/// A number has become a fraction on its way to a smaller call, in a function that also takes its
/// remainder by the same divisor. A program may mean that, so it is advice.
pub(super) fn stray_fraction<'r>(recording: &'r Recording, run: &Run) -> Option<Finding> {
    let source = &run.source;
    let has_both = source.text.contains('%') && source.text.replace("//", "").contains('/');
    let is_a_fraction = |value: &Value| matches!(value, Value::Text { text, .. } if text.parse::<f64>().is_ok_and(|number| number.fract().abs() > 0.0));
    let brings_one_in = |slot: Slot<'r>| {
        let (caller, callee, line) = (slot.owner, slot.callee()?, slot.site().line()?);
        let function = run.facts.recursive_function_of(callee).filter(|_| !caller.is_root())?;
        let (before, after) = (caller.frame(), callee.frame());
        let mut pairs =
            before.args.iter().zip(&after.args).filter(|_| before.function == after.function);
        // `8 / 2` is a float too, and only its next half a fraction.
        let ((name, _), _) =
            pairs.find(|((_, old), (_, new))| !is_a_fraction(old) && is_a_fraction(new))?;
        let divisor = operand_after(source.line(line)?, name, '/')?;
        let mut code = (function.line..=function.last_line).filter_map(|line| source.line(line));
        code.any(|code| operand_after(code, name, '%') == Some(divisor))
            .then_some((caller, callee, line))
    };
    let slots = has_both.then(|| recording.tree.calls())?.flat_map(|call| call.slots());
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

/// The `10` of `n % 10`.
fn operand_after<'c>(code: &'c str, name: &str, sign: char) -> Option<&'c str> {
    code.match_indices(sign).find_map(|(at, _)| {
        let (before, after) =
            (code[..at].trim_end().strip_suffix(name)?, code[at + 1..].trim_start());
        names_in(after)
            .next()
            .filter(|operand| after.starts_with(operand) && !before.ends_with(is_in_name))
    })
}
