//! Where else than in its own lines a wrong call's fault may lie: in a helper, or in a memo.

use itertools::Itertools;

use crate::diagnose::calls_where;
use crate::recording::{Detail, Recording, ShownFunctions};
use crate::text::{has_call, names_in, tr};
use crate::tree::{Call, Ending};

/// A sentence, if the call's function uses others of the file that are not shown.
pub fn hidden_helpers(recording: &Recording, call: Call) -> Option<String> {
    Some(tr!("call-lines-helpers", names = names_of_hidden_helpers(recording, call)?))
}

pub fn names_of_hidden_helpers(recording: &Recording, call: Call) -> Option<String> {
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
    Some(names).filter(|names| !names.is_empty())
}

/// For a wrong result that came from a memo.
pub fn memo_hint(recording: &Recording, hit: Call) -> String {
    if let Some(storer) = recording.show_other_storer(hit) {
        return tr!("mistake-table", storer = storer);
    }
    let gave_another = |call: Call| {
        call.frame() == hit.frame()
            && matches!(call.ending(), Ending::Returned(Some(value)) if Some(&value) != hit.ending().value().as_ref())
    };
    let first = calls_where(recording, |call| call.id == hit.id || gave_another(call)).next();
    match first
        .filter(|live| live.call.id != hit.id)
        .and_then(|live| Some((live, live.call.ending().value()?)))
    {
        Some((live, value)) => {
            tr!(
                "mistake-table-stored",
                step = live.last_step(),
                value = recording.show_value(value)
            )
        }
        None => tr!("mistake-table-entry"),
    }
}

/// For a call that looks into a table that earlier ones have changed, and only hands back an entry:
/// its name, and the one line that stores in it.
/// A table whose keys are mixed up is not known for a memo.
pub fn table_returned(recording: &Recording, call: Call) -> Option<(String, usize)> {
    let (source, function) = (&recording.run()?.source, recording.function_of(call)?);
    let returning = source.line(call.ending_site().line()?).filter(|_| call.height() == 1)?;
    let entry = returning.split_once("return ")?.1.trim_matches([' ', ';']);
    let (name, _) =
        entry.split_once('[').filter(|_| entry.ends_with(']') && !entry.contains("] "))?;
    let table = call.opening_scope()?.variable(name)?;
    let has_changed = recording.tree.history(table.place?).next() != Some(table.value);
    let has_asked = tests_run_by(call).any(|(_, test)| names_in(&test).contains(&name));
    let stores = |code: &str| {
        code.split_once('=').is_some_and(|(target, _)| {
            target.trim_start().starts_with(&format!("{name}[")) && target.trim_end().ends_with(']')
        })
    };
    let lines =
        (function.line..=function.last_line).filter(|line| source.line(*line).is_some_and(stores));
    let line = lines.exactly_one().ok()?;
    let has_run_it = call.lines().any(|ran| ran.site().line() == Some(line));
    (has_changed && has_asked && !has_run_it).then(|| (name.into(), line))
}

/// For a wrong answer with no culprit, if a call took what one with other arguments had stored.
pub fn memo_key_hint(recording: &Recording) -> Option<String> {
    recording.tree.calls().filter(|call| matches!(call.ending(), Ending::Cached(_))).find_map(
        |hit| {
            let (call, storer) =
                (recording.show_call(hit, Detail::BRIEF), recording.show_other_storer(hit)?);
            Some(tr!("memo-key-doubt", call = call, storer = storer))
        },
    )
}

/// A sentence, if it has tried several smaller calls and passed by just one more. A call that makes only
/// one has merely taken its branch.
pub fn skipped_call(recording: &Recording, call: Call) -> Option<String> {
    let (source, function) = (&recording.run()?.source, recording.function_of(call)?);
    let ran = call.opening_scope().map(|_| code_run_by(recording, call))?;
    ran.lines().filter(|code| has_call(code, &function.name)).nth(1)?;
    let is_skipped = |code: &str| has_call(code, &function.name) && !ran.lines().contains(&code);
    let lines = (function.line + 1..=function.last_line)
        .filter(|line| source.line(*line).is_some_and(is_skipped));
    Some(tr!("call-lines-skipped-call", line = source.place(lines.exactly_one().ok()?)))
}

/// The tests that it has worked out, each once, with its line.
pub fn tests_run_by(call: Call) -> impl Iterator<Item = (usize, String)> {
    call.lines().filter_map(|line| Some((line.site().line()?, line.test()?.text()))).unique()
}

/// Its own lines, each once.
pub fn code_run_by(recording: &Recording, call: Call) -> String {
    let numbers = call.lines().filter_map(|line| line.site().line()).unique();
    numbers.filter_map(|number| recording.run()?.source.line(number)).join("\n")
}
