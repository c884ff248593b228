//! A culprit is borne out: the reference gives something else for it, and the same for its calls.

use serde_json::Value;

use super::by_hand::{ByHand, Ran};
use super::require;
use super::traced::{Trace, TracedCall};
use crate::desk::Desk;
use crate::suite::Checked;

const MISPLACED: &str = "that call does not begin at that step";

/// A mutant that `check` has called wrong.
pub struct Wrong<'w> {
    pub desk: &'w Desk,
    pub path: String,
    pub by_hand: &'w ByHand,
    pub report: &'w Value,
}

/// For an exercise, where every wrong answer must have a culprit.
pub fn by_calling(reference: &ByHand, Wrong { desk, path, by_hand, report }: Wrong) -> Checked {
    let (culprit, failing) = (&report["culprit"], report["failing_case"].as_str());
    if culprit.is_null() {
        let code = report["findings"][0]["code"].as_str().unwrap();
        return require(!code.starts_with("wrong-"), "a wrong answer has no culprit");
    }
    let ask = |call: TracedCall| [reference, by_hand].map(|one| one.calls(&[call.text()]));
    let trace = Trace::of(desk, &format!("{path} --call '{}' --all-functions", failing.unwrap()));
    let caller = trace.find(culprit).ok_or(MISPLACED)?;
    let [right, own] = ask(caller);
    let expected = culprit["expected"].as_str().unwrap_or_default();
    let is_as_said = matches!(&right, Ran::Printed(text) if text.contains(expected));
    require(is_as_said && own != right, &format!("it gives {own:?}, the reference {right:?}"))?;
    caller.callees().try_for_each(|callee| match ask(callee) {
        [right @ Ran::Printed(_), own] => {
            require(own == right, &format!("{} is wrong", callee.text()))
        }
        _ => Ok(()),
    })
}

/// A whole program's functions may be nested or use its state. So the reference's calls are those of
/// its own run, and it is called only with arguments that it never had there.
pub fn by_tracing(
    reference: &str,
    options: &str,
    Wrong { desk, path, report, .. }: Wrong,
) -> Checked {
    let culprit = &report["culprit"];
    if culprit.is_null() {
        return Ok(());
    }
    let traced = |shown| Trace::of(desk, &format!("{path} {options} {shown}"));
    let mut traces = ["", "--all-functions"].into_iter().map(traced);
    let trace = traces.find(|trace| trace.find(culprit).is_some()).ok_or(MISPLACED)?;
    let recorded = Trace::of(desk, &format!("{reference} {options} --all-functions"));
    let holds_for_one = |own: TracedCall, holds: &dyn Fn(TracedCall) -> bool| {
        let (call, loading) = (own.text(), "--definitions-only --all-functions");
        let has_one =
            |trace: &Trace| trace.calls().any(|right| right.text() == call && holds(right));
        let quoted = shlex::try_quote(&call).unwrap();
        has_one(&recorded)
            || has_one(&Trace::of(desk, &format!("{reference} --call {quoted} {loading}")))
    };
    let (caller, expected) = (trace.find(culprit).unwrap(), culprit["expected"].as_str());
    let proves_it = |right: TracedCall| match right.gave() == caller.gave() {
        true => right.changes() != caller.changes(),
        false => right.gave().concat().contains(expected.unwrap_or_default()),
    };
    require(holds_for_one(caller, &proves_it), "the reference does not bear it out")?;
    let is_right = |callee: TracedCall| {
        holds_for_one(callee, &|right| {
            right.gave() == callee.gave() || right.gave()[0].contains("Error")
        })
    };
    let wrong = caller
        .callees()
        .find(|callee| callee.function() == caller.function() && !is_right(*callee));
    wrong.map_or(Ok(()), |callee| Err(format!("{} is wrong", callee.text())))
}
