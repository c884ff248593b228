//! An index outside its array, or an item taken from an empty container, which C and C++ let pass.

use std::time::Duration;

use super::{Job, trace};
use crate::recording::{Invocation, Overrun, Run, ShownFunctions};
use crate::syntax::Grammar;
use crate::text::is_in_name;

/// A stack that grows without end has long overflowed by then.
const TIME_FOR_AN_ENDLESS_RUN: Duration = Duration::from_secs(1);
const TRAPS: [&str; 3] = ["SIGILL", "SIGTRAP", "ILLEGAL_INSTRUCTION"];
/// The library's own checks end a program with this.
const ABORT: &str = "SIGABRT";
const TAKING: [&str; 6] = ["top", "pop", "back", "front", "pop_back", "pop_front"];

/// The first line that has one. It takes a run of its own, since the check changes what a program does.
pub fn line_out_of_bounds(run: &Run) -> Option<(usize, Overrun)> {
    let is_unchecked = matches!(run.source.language.grammar, Grammar::C | Grammar::Cpp);
    if !is_unchecked || !run.can_be_repeated_unasked() {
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
    // What ends the plain run in the same way is no work of the check.
    let failure =
        checked.run()?.outcome.failure().filter(|new| run.outcome.failure() != Some(new))?;
    let code = run.source.line(failure.line)?;
    let is_of_the_library = failure.error.contains(ABORT);
    let is_caught = is_of_the_library || TRAPS.iter().any(|name| failure.error.contains(name));
    let takes =
        |method: &&str| [".", "->"].iter().any(|joint| code.contains(&format!("{joint}{method}(")));
    let overrun = match (has_an_index(code), is_of_the_library && TAKING.iter().any(takes)) {
        (true, false) if !takes_an_address(code) => Overrun::Index,
        (true, true) => Overrun::IndexOrEmpty,
        (false, true) => Overrun::Empty,
        _ => return None,
    };
    is_caught.then_some((failure.line, overrun))
}

/// `auto [n, stage]` has none.
fn has_an_index(code: &str) -> bool {
    code.match_indices('[')
        .any(|(at, _)| !code[..at].trim_end_matches([' ', '&']).ends_with("auto"))
}

/// `&grid[ROWS][0]` is a usual way to name the end of a grid, and touches nothing.
fn takes_an_address(code: &str) -> bool {
    code.split("&&")
        .flat_map(|part| part.split('&').skip(1))
        .any(|rest| rest.trim_start_matches(is_in_name).starts_with('['))
}
