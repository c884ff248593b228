//! A run that made no call: whether it is worth showing, and what to try instead.

use super::guess::{Suggestion, suggest_call};
use crate::diagnose::unreachable_lines;
use crate::recording::{Failure, FailureKind, Function, Input, Recording, Run, UntracedCause};
use crate::text::{Problem, names_in, problem, quoted, tr};

/// Whether the program failed before its first step, so that its fault is all there is to show.
pub fn has_nothing_to_show(recording: &Recording) -> bool {
    recording.tree.size().steps == 0 && !has_only_top_level_lines(recording)
}

/// Whether it is a program without functions, whose lines are all that there is to see.
fn has_only_top_level_lines(recording: &Recording) -> bool {
    let has_functions = !recording.functions().is_empty();
    !has_functions && recording.tree.root().lines_before(0).len() > 0
}

/// A run with no call has nothing to show, if that is not the program's fault. One that only prints
/// gets a note.
pub fn refuse_an_idle_run(
    recording: &Recording,
    run: &Run,
    command: &str,
) -> Result<Option<String>, Problem> {
    let is_of_the_call = |failure: &&Failure| match failure.kind {
        FailureKind::Syntax => false,
        kind => failure.line == 0 || kind == FailureKind::PlainList,
    };
    if let Some((Failure { error, .. }, call)) =
        run.outcome.failure().filter(is_of_the_call).zip(run.invocation.call.as_ref())
    {
        let wrong = problem!("program-bad-call", text = call, reason = error);
        let is_named = |one: &Function| names_in(call).any(|name| name == one.name);
        let stale =
            (!run.facts.functions.iter().any(is_named)).then(|| tr!("program-call-names-none"));
        let example = suggest_call(run).map(|Suggestion { call, .. }| {
            tr!("program-try-call", call = quoted(&call), bare = call)
        });
        return Err(stale.into_iter().chain(example).fold(wrong, Problem::and));
    }
    let (file, functions) = (quoted(&run.invocation.file.to_string_lossy()), &run.facts.functions);
    let has_recursed = run.facts.has_recursed();
    match run.outcome.failure() {
        Some(Failure { kind: FailureKind::NoInput, line, .. }) if !has_recursed => {
            let line = run.source.place(*line);
            let is_pipe_ours =
                run.invocation.input == Input::Lines(Vec::new()) && command != "compare";
            let id = if is_pipe_ours { "program-pipe-is-ours" } else { "program-no-input" };
            let skips = run.invocation.call.is_some().then(|| tr!("program-call-skips-input"));
            let problem = problem!(id, file = file, line = line, command = command);
            return Err(skips.into_iter().fold(problem, Problem::and));
        }
        Some(Failure { kind: FailureKind::NoFile, line, error }) => {
            return Err(problem!("program-no-file", file = file, line = line, name = error));
        }
        _ => {}
    }
    let has_lines_to_show = has_only_top_level_lines(recording)
        && (command != "debug" || recording.tree.size().steps > 0);
    if has_lines_to_show || functions.iter().any(|function| function.was_called) {
        return Ok(None);
    }
    let advise = |why: Problem| match suggest_call(run) {
        Some(Suggestion { call, has_recursed }) => {
            let id = if has_recursed { "program-call-recursed" } else { "program-call-guessed" };
            why.and(tr!(id, file = file, command = command, call = quoted(&call)))
        }
        None => problem!("program-no-functions", file = file),
    };
    let idle = || match unreachable_lines(run) {
        Some(why) => problem!("program-calls-nothing", file = file).and(why),
        None => advise(problem!("program-calls-nothing", file = file)),
    };
    match (run.outcome.failure(), &run.invocation.call) {
        (Some(failure), None) if failure.kind == FailureKind::PredefinedName => {
            Err(advise(problem!("program-predefined", file = file, error = failure.error)))
        }
        _ if !run.outcome.is_success()
            || run
                .facts
                .untraced
                .iter()
                .any(|untraced| untraced.reason == UntracedCause::OurFault) =>
        {
            Ok(None)
        }
        _ if !run.facts.untraced.is_empty() && recording.tree.size().steps == 0 => {
            Err(problem!("program-nothing-traceable", file = file))
        }
        _ if recording.tree.size().steps == 0 => Err(idle()),
        _ if !run.facts.untraced.is_empty() => Ok(None),
        _ => Ok(Some(idle().0)),
    }
}
