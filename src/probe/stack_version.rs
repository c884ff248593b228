//! Running the converted form of a learner's program.

use std::rc::Rc;

use itertools::Itertools;

use super::Job;
use super::series::{trace_each, trace_source};
use crate::convert::{Check, Conversion, Converted, Failure, Order, Wishes, convert_file};
use crate::os::{Scratch, scratch_trouble};
use crate::recording::{
    FailureKind, Input, Invocation, Outcome, Recording, Run, ShownFunctions, SourceFile,
};
use crate::text::{Problem, problem, quoted};

/// Recording its lines makes the loop slower than the recursion was.
const TIME_FACTOR: u32 = 3;

/// Nobody is there to type into it. The runs differ at most in their call and their input,
/// so one build makes them all.
pub fn trace_for_a_lesson(
    first: Invocation,
    later: Vec<Invocation>,
) -> Result<Vec<Recording>, Problem> {
    let (source, mut recordings) = (SourceFile::read(&first.file)?, Vec::new());
    let shared = Scratch::new().map_err(scratch_trouble)?;
    let shared_folder = (!later.is_empty()).then(|| shared.path().into());
    trace_each(&Job { later, shared_folder, ..Job::new(first) }, &source, &mut |recording| {
        recordings.push(recording);
        true
    })?;
    recordings.into_iter().map(|recording| with_its_stack_version(recording, None)).collect()
}

/// If that was asked for. A run that never finished gets none, and its fault is told instead.
pub fn with_its_stack_version(
    mut recording: Recording,
    ask_again: Option<fn()>,
) -> Result<Recording, Problem> {
    let is_wanted = |run: &Run| run.invocation.with_stack_version && run.has_ended_by_itself();
    if recording.run().is_some_and(is_wanted) && recording.tree.size().steps > 0 {
        recording.stack_version = Some(Rc::new(stack_version(&recording, ask_again)?));
    }
    Ok(recording)
}

/// `ask_again` is set if what was typed for the recursion can be typed once more.
pub fn stack_version(recursion: &Recording, ask_again: Option<fn()>) -> Result<Converted, Problem> {
    let run = recursion.run().ok_or_else(|| problem!("convert-not-here"))?;
    let (source, path) = (&run.source, run.invocation.file.to_string_lossy());
    let shown = Vec::from_iter(
        recursion.tree.calls().map(|call| call.frame().function).unique().map(String::from),
    );
    let converted = |goes_from_the_right| {
        let wishes = Wishes { only: Some(&shown), goes_from_the_right, ..Wishes::default() };
        convert_file(source, wishes).map_err(|failure| match failure {
            Failure::NoRecursion(names) if names.is_empty() => {
                problem!("compare-no-recursion", file = quoted(&path))
            }
            failure => failure.told_of(source, &path),
        })
    };
    let conversion = converted(false)?;
    if !run.has_ended_by_itself() {
        return Err(problem!("compare-unfinished", file = quoted(&path)));
    }
    let needs_typing = run.invocation.input == Input::Shared && run.facts.has_read_input;
    let ask = needs_typing
        .then(|| ask_again.ok_or_else(|| problem!("compare-needs-input")))
        .transpose()?;
    let attempt = |conversion| {
        ask.into_iter().for_each(|ask| ask());
        beside(recursion, run, conversion, needs_typing)
    };
    let may_go_the_other_way = conversion.order == Order::FromTheLeft;
    let first = attempt(conversion)?;
    let agrees = |converted: &Converted| matches!(converted.check, Check::Agreed { .. });
    if agrees(&first) || !may_go_the_other_way {
        return Ok(first);
    }
    Ok(converted(true).and_then(attempt).ok().filter(agrees).unwrap_or(first))
}

fn beside(
    recursion: &Recording,
    run: &Run,
    conversion: Conversion,
    is_attended: bool,
) -> Result<Converted, Problem> {
    let functions = conversion.loops.iter().flat_map(|one| &one.functions);
    let input = run.invocation.input.clone();
    let invocation = Invocation {
        input: if is_attended { input } else { input.without_ours() },
        watches: Vec::new(),
        shown: ShownFunctions::Only(functions.map(|function| function.id.name.clone()).collect()),
        timeout: run.invocation.timeout * TIME_FACTOR,
        records_lines: true,
        ..run.invocation.clone()
    };
    // A file with no header at all gets the judge's own, as long as it stays so.
    let is_bare = run.invocation.call.is_some() && !run.source.text.contains("#include");
    let blank = "\n".repeat(conversion.header.lines().count());
    let text = conversion.text.replacen(conversion.header, &blank, usize::from(is_bare));
    let source = SourceFile { text, notebook: None, ..run.source.clone() };
    let ran = trace_source(Job { is_attended, ..Job::new(invocation) }, source)?;
    match ran.run().map(|run| &run.outcome) {
        Some(Outcome::Stopped(_)) => Err(problem!("compare-loop-stopped")),
        Some(Outcome::Failed(failure)) if failure.kind == FailureKind::Syntax => {
            Err(problem!("compare-loop-rejected", error = failure.error))
        }
        _ => Ok(Converted::by_its_run(recursion, conversion, ran)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::probe::trace;

    const FIB: &str = "def fib(n):\n    print('at', n)\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(3))\n";

    #[test]
    fn a_loop_that_is_broken_on_purpose_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("fib.py");
        std::fs::write(&file, FIB).unwrap();
        let invocation = Invocation { with_stack_version: true, ..Invocation::of(&file) };
        let recursion = match trace(Job::new(invocation)) {
            Ok(recursion) => recursion,
            Err(missing) => {
                assert!(std::env::var("CI").is_err(), "{missing}");
                #[allow(clippy::print_stderr, reason = "a test that is skipped says so")]
                return eprintln!("SKIPPED: {missing}");
            }
        };
        let run = recursion.run().unwrap();
        let check = |old: &str, new: &str| {
            let mut conversion = convert_file(&run.source, Wishes::default()).ok().unwrap();
            assert!(conversion.text.contains(old));
            conversion.text = conversion.text.replace(old, new);
            match beside(&recursion, run, conversion, false).unwrap().check {
                Check::Differed { step, how } => format!("{step}: {how}"),
                Check::Agreed { up_to: None } => "agreed".into(),
                _ => "unchecked".into(),
            }
        };
        assert_eq!(check("result1 + result", "result + result1"), "agreed");
        // Steps: fib(3), print, fib(2), print, fib(1), print, return, fib(0), print, return, return.
        assert_eq!(
            check("n - 2, 0", "n - 3, 0"),
            "8: n is 0 in the recursion, and -1 in the loop."
        );
        assert_eq!(
            check("result1 + result", "result1 * result"),
            "11: result is 1 in the recursion, and 0 in the loop."
        );
        assert!(check("'at'", "'in'").starts_with("2: "));
        assert!(check("n < 2", "n < 3").starts_with("5: "));
    }
}
