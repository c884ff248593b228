//! An index outside its array, or an item taken from an empty container, which C and C++ let pass.

use std::time::Duration;

use super::{Job, trace};
use crate::recording::{Invocation, Outcome, Overrun, Run, ShownFunctions};
use crate::syntax::Grammar;
use crate::text::{has_call, is_in_name};

/// A stack that grows without end has long overflowed by then.
const TIME_FOR_AN_ENDLESS_RUN: Duration = Duration::from_secs(1);
const TAKING: [&str; 6] = ["top", "pop", "back", "front", "pop_back", "pop_front"];

/// The first line that has one. It takes a run of its own, since the check changes what a program does.
pub fn line_out_of_bounds(run: &Run) -> Option<(usize, Overrun)> {
    let is_unchecked = matches!(run.source.language.grammar, Grammar::C | Grammar::Cpp);
    if !is_unchecked || !run.can_be_repeated_unasked() || trapped_line(&run.outcome).is_some() {
        return None;
    }
    let timeout =
        if run.has_ended_by_itself() { run.invocation.timeout } else { TIME_FOR_AN_ENDLESS_RUN };
    let invocation = Invocation {
        records_lines: false,
        shown: ShownFunctions::All,
        timeout,
        ..run.invocation.clone()
    };
    let checked = trace(Job { checks_bounds: true, ..Job::new(invocation) }).ok()?;
    let line = trapped_line(&checked.run()?.outcome)?;
    let code = run.source.line(line)?;
    match (code.contains('['), TAKING.iter().any(|method| has_call(code, method))) {
        (true, false) if !takes_an_address(code) => Some((line, Overrun::Index)),
        (true, true) => Some((line, Overrun::IndexOrEmpty)),
        (false, true) => Some((line, Overrun::Empty)),
        _ => None,
    }
}

/// `&grid[ROWS][0]` is a usual way to name the end of a grid, and touches nothing.
fn takes_an_address(code: &str) -> bool {
    code.split("&&")
        .flat_map(|part| part.split('&').skip(1))
        .any(|rest| rest.trim_start_matches(is_in_name).starts_with('['))
}

fn trapped_line(outcome: &Outcome) -> Option<usize> {
    let failure = outcome.failure()?;
    ["SIGILL", "SIGTRAP", "SIGABRT", "ILLEGAL_INSTRUCTION"]
        .iter()
        .any(|name| failure.error.contains(name))
        .then_some(failure.line)
}
