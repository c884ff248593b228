//! A call that should have given a value back, and did not.
//!
//! Falling off the end is no fault by itself: a search may mean `None` by it, and a procedure may
//! leave early with `return 0`. There must be someone who wanted the value.

use super::finding::calls_where;
use super::{Finding, Kind};
use crate::recording::{Detail, Evidence, FailureKind, Recording, Run};
use crate::text::{names_in, tr};
use crate::tree::{Call, Ending, LiveCall, Slot};

/// What a procedure returns when it only means "go no further".
const MERE_SIGNALS: [&str; 4] = ["False", "false", "0", "-1"];

pub(super) fn dropped(recording: &Recording, run: &Run, stack: &[LiveCall]) -> Option<Finding> {
    let finding = thrown_away(recording, run)
        .or_else(|| computed_with(recording, run, stack))
        .or_else(|| needed(recording, run))?;
    Some(finding.hinting(tr!("finding-result-dropped-hint")))
}

/// The program may go on with whatever was lying around, and in C++ it may crash even if nobody wants
/// the value. That depends on the compiler, so it is advice.
pub fn missing_return(run: &Run) -> Option<Finding> {
    let function = run.facts.functions.iter().find(|function| {
        function.line_left_without.is_some() || function.must_return && function.has_reached_its_end
    })?;
    let (name, language) = (&function.name, run.source.language.name);
    let (statement, hint) = match function.line_left_without {
        Some(line) => (
            tr!("finding-missing-return-used", name = name, line = run.source.place(line)),
            tr!("finding-missing-return-used-hint"),
        ),
        None => (
            tr!("finding-missing-return", name = name, language = language),
            tr!("finding-missing-return-hint"),
        ),
    };
    let finding = Finding::advice(Kind::MISSING_RETURN, statement).hinting(hint);
    Some(finding.at_line(function.line).quoting(&run.source))
}

/// A test whose last `return True` stands inside its loop, so that with no round at all it gives None.
pub(super) fn missing_truth(run: &Run) -> Option<Finding> {
    let mut functions = run.facts.functions.iter();
    let function = functions.find(|one| one.answers_inside_its_loop && one.has_reached_its_end)?;
    let finding =
        Finding::advice(Kind::MISSING_RETURN, tr!("finding-missing-truth", name = function.name));
    Some(
        finding
            .hinting(tr!("finding-missing-truth-hint"))
            .at_line(function.line)
            .quoting(&run.source),
    )
}

/// A smaller call's value goes nowhere, and its caller then ends with none, or with another.
fn lost_result<'r>(recording: &'r Recording, run: &Run) -> Option<Slot<'r>> {
    let suspects = run
        .facts
        .functions
        .iter()
        .filter(|function| function.is_recursive && function.is_result_used);
    let dropping = Vec::from_iter(suspects.clone().flat_map(|function| &function.dropping_lines));
    let storing = Vec::from_iter(suspects.flat_map(|function| &function.storing_lines));
    let is_loss = |slot: &Slot| {
        let line = slot.site().line().unwrap_or(0);
        let value = || Some(recording.show_value(slot.callee()?.ending().value()?));
        let is_signal = |value: &str| slot.owner.has_effects() && MERE_SIGNALS.contains(&value);
        storing.contains(&&line) && value().is_some()
            || dropping.contains(&&line) && value().is_some_and(|value| !is_signal(&value))
    };
    let may_have_any = !(dropping.is_empty() && storing.is_empty());
    // With nothing printed, changed or raised, such a call was made for its value alone.
    let is_a_raise = |name: &str| {
        ["raise", "throw", "assert"].iter().any(|word| name.contains(word))
            && !run.facts.functions.iter().any(|own| own.is_recursive && own.is_named(name))
    };
    let can_raise = names_in(&run.source.text).any(is_a_raise);
    let is_all_in_vain = |call: Call| {
        let is_dropped =
            |slot: Slot| slot.site().line().is_some_and(|line| dropping.contains(&&line));
        !can_raise && !call.has_effects() && call.size().prints == 0 && call.slots().all(is_dropped)
    };
    let gives_another = |slot: &Slot| {
        let (outer, inner) =
            (slot.owner.ending().value(), slot.callee().and_then(|callee| callee.ending().value()));
        outer.is_none() || outer != inner
    };
    let is_suspect =
        |call: Call| fell_off(call) || call.ending().value().is_some() && is_all_in_vain(call);
    let calls = recording.tree.calls().filter(|&call| may_have_any && is_suspect(call));
    calls.flat_map(Call::slots).find(|slot| is_loss(slot) && gives_another(slot))
}

fn thrown_away(recording: &Recording, run: &Run) -> Option<Finding> {
    let slot = lost_result(recording, run)?;
    let (caller, callee) = (slot.owner, slot.callee()?);
    let outer = calls_where(recording, |call| call.id == caller.id).next()?;
    let inner = outer.callees().find(|live| live.made_at.index == slot.index)?;
    let statement = tr!(
        if fell_off(caller) { "finding-result-dropped" } else { "finding-result-replaced" },
        other =
            caller.ending().value().map(|value| recording.show_value(value)).unwrap_or_default(),
        inner = recording.show_call(callee, Detail::BRIEF),
        value = recording.show_value(callee.ending().value()?),
        outer = recording.show_call(caller, Detail::BRIEF),
        line = run.source.place(slot.site().line()?),
    );
    let finding = Finding::fault(Kind::RESULT_DROPPED, statement).at_line(slot.site().line()?);
    Some(Finding {
        step: Some(outer.last_step()),
        ..finding.proved_by(recording, [&outer, &inner])
    })
}

/// The program failed on computing with what a recursive call did not return.
fn computed_with(recording: &Recording, run: &Run, stack: &[LiveCall]) -> Option<Finding> {
    let failure = run.outcome.failure().filter(|failure| failure.kind == FailureKind::NoneUsed)?;
    let user = stack.last().map_or(recording.tree.root(), |live| live.call);
    let is_culprit = |&call: &Call| {
        let line = call.ending_site().line().and_then(|line| run.source.line(line));
        let says_nothing = fell_off(call) || line.is_some_and(|code| code.ends_with("return"));
        let has_values = || {
            let mut siblings =
                recording.tree.calls().filter(|other| is_same_function(*other, call));
            siblings.any(|other| other.ending().value().is_some())
        };
        call.ending() == Ending::Returned(None)
            && says_nothing
            && run.facts.recursive_function_of(call).is_some()
            && (is_same_function(user, call) || has_values())
    };
    // What it computed with came from its last few calls.
    let culprit = user.callees().rev().take(8).find(is_culprit)?;
    missing(recording, culprit, failure.line)
}

/// In C nothing fails: the line that needs the result goes on with whatever was lying around.
fn needed(recording: &Recording, run: &Run) -> Option<Finding> {
    run.facts
        .functions
        .iter()
        .find(|function| function.is_recursive && !function.needing_lines.is_empty())?;
    let callers = recording.tree.calls().chain([recording.tree.root()]);
    callers.flat_map(Call::slots).find_map(|slot| {
        let (callee, line) =
            (slot.callee().filter(|&callee| fell_off(callee))?, slot.site().line()?);
        run.facts
            .recursive_function_of(callee)
            .filter(|function| function.needing_lines.contains(&line))?;
        missing(recording, callee, line)
    })
}

fn missing(recording: &Recording, culprit: Call, line: usize) -> Option<Finding> {
    let live = calls_where(recording, |call| call.id == culprit.id).next()?;
    let call = recording.show_call(culprit, Detail::BRIEF);
    let line = recording.run()?.source.place(line);
    let statement = tr!("finding-result-missing", call = call, line = line);
    let site = if fell_off(culprit) { culprit.frame().defined_at } else { culprit.ending_site() };
    let finding = Finding::fault(Kind::RESULT_DROPPED, statement).at_line(site.line()?);
    Some(Finding { step: Some(live.last_step()), ..finding.proved_by(recording, [&live]) })
}

fn fell_off(call: Call) -> bool {
    Evidence::FellOff.lines(call).next().is_some()
}

fn is_same_function(one: Call, other: Call) -> bool {
    one.frame().defined_at == other.frame().defined_at
}
