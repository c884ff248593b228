//! Where else than in its own lines a wrong call's fault may lie: in a helper, or in a memo.

use itertools::Itertools;

use crate::recording::{Recording, ShownFunctions};
use crate::text::{has_call, tr};
use crate::tree::Call;

/// A sentence, if the call's function uses others of the file that are not shown.
pub fn hidden_helpers(recording: &Recording, call: Call) -> Option<String> {
    let run = recording.run().filter(|run| run.invocation.shown != ShownFunctions::All)?;
    let function = run.facts.recursive_function_of(call)?;
    let code = code_run_by(recording, call);
    let helpers = run
        .facts
        .functions
        .iter()
        .filter(|other| other.was_called && !other.is_recursive && other.name != function.name);
    let names =
        helpers.map(|helper| &helper.name).filter(|name| has_call(&code, name)).unique().join(", ");
    (!names.is_empty()).then(|| tr!("call-lines-helpers", names = names))
}

/// For a wrong result that came from a memo.
pub fn memo_hint(recording: &Recording, hit: Call) -> String {
    let storer = recording.show_other_storer(hit);
    storer
        .map_or_else(|| tr!("mistake-table-entry"), |storer| tr!("mistake-table", storer = storer))
}

/// Its own lines, each once.
pub fn code_run_by(recording: &Recording, call: Call) -> String {
    let ran = (0..=call.slot_count()).flat_map(|slot| call.lines_before(slot));
    let numbers = ran.filter_map(|line| line.site().line()).unique();
    numbers.filter_map(|number| recording.run()?.source.line(number)).join("\n")
}
