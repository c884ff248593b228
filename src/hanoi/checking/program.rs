//! Getting a submitted program ready to run.

use std::cell::LazyCell;
use std::ffi::OsString;
use std::path::Path;

use super::candidate::Candidate;
use super::purpose::{self, Purpose};
use super::read::HanoiLikeness;
use super::{Report, Task, Verdict, hindrance, portability, recursion};
use crate::check::{
    Built, Sketch, SketchedFunction, Toolchain, Wanted, build_mended, is_source_code,
};
use crate::diagnose::{Finding, Kind, Severity, does_not_compile, pasted_spaces};
use crate::hanoi::Judge;
use crate::os::read_small_file;
use crate::text::{MAX_TEXT_BYTES, Problem, decode_lossily, problem, tr};

pub fn check_file(
    path: &Path,
    task: &Task,
    toolchain: &dyn Toolchain,
    progress: &mut dyn FnMut(u8),
) -> Result<Report, Problem> {
    let as_saved = toolchain.read(path)?;
    let mended = as_saved.with_plain_spaces().map(|(mended, _)| mended);
    let sketch = LazyCell::new(|| toolchain.sketch(mended.as_ref().unwrap_or(&as_saved)));
    let calls_solution =
        as_saved.text.contains("solution") && is_only_a_function(&sketch, task.judge);
    let wanted = Wanted {
        calls_solution,
        memory_megabytes: task.judge.and_then(Judge::limits).map(|(_, megabytes)| megabytes),
    };
    let (built, pasted_lines) = build_mended(toolchain, &as_saved, wanted)?;
    let source = mended.as_ref().filter(|_| !pasted_lines.is_empty()).unwrap_or(&as_saved);
    let pasted = pasted_spaces(&pasted_lines, source);
    let (report, printed) = match &built {
        Built::Ready(executable) => Candidate {
            toolchain,
            executable,
            source: Some((path, source)),
            sketch: &sketch,
            script: None,
            calls_solution,
            takes_an_argument: false,
            is_told_to_quit: false,
            task,
        }
        .check(progress)?,
        Built::Rejected(said) => {
            let hindrance =
                hindrance::of_build(said, toolchain, source, &sketch, task.judge.is_some());
            let wrong = || Report { findings: vec![does_not_compile(said)], ..Report::default() };
            (hindrance.map_or_else(wrong, Report::without_verdict), HanoiLikeness::None)
        }
    };
    let purpose = || Purpose::of(&source.text, &sketch);
    let mut report = purpose::weighed(report, printed, purpose, Some(path));
    if source.notebook.is_some() && report.verdict() == Verdict::Wrong {
        report = purpose::among_other_exercises(report, &sketch);
    }
    if report.verdict() == Verdict::Correct {
        recursion::weigh(&mut report, &sketch, toolchain, task.requires_recursion);
    }
    if !report.is_unreadable {
        // The judge would refuse it as it is, whatever it does once it is mended.
        let pasted = pasted.map(|finding| Finding { severity: Severity::Fault, ..finding });
        report.findings.splice(0..0, pasted);
        let caveats =
            task.judge.into_iter().flat_map(|judge| portability::caveats(source, toolchain, judge));
        caveats.for_each(|portability::Caveat { note, in_short }| {
            report.add_caveat(note, in_short);
        });
    }
    report.notes.extend(source.reading_note());
    if source.notebook.is_some() && report.has(Kind::NO_MOVES) {
        report.notes.push(tr!("check-cell-value"));
    }
    if let Some(warning) = toolchain.encoding_warning(source) {
        report.add_caveat(warning, tr!("caveat-encoding"));
    }
    Ok(report)
}

/// Whether a source is a function `solution(n)` with nothing of its own to call it.
fn is_only_a_function(sketch: &Sketch, judge: Option<Judge>) -> bool {
    let takes_one =
        |function: &SketchedFunction| function.required <= 1 && !function.parameters.is_empty();
    // For that judge, a Python file's own test calls do not count.
    let runs_itself = sketch.functions_named("main").next().is_some()
        || sketch.is_a_script && judge != Some(Judge::Programmers12946);
    sketch.functions_named("solution").any(takes_one) && !runs_itself
}

pub fn check_command(
    words: &[OsString],
    task: &Task,
    toolchain: &dyn Toolchain,
    progress: &mut dyn FnMut(u8),
) -> Result<Report, Problem> {
    let executable = toolchain
        .command(words)
        .ok_or_else(|| problem!("check-no-command", command = words[0].display()))?;
    let texts = words[1..].iter().map(Path::new).filter(|path| path.is_file());
    let texts = texts.filter_map(|path| read_small_file(path, MAX_TEXT_BYTES).ok()?);
    let script = texts.map(|bytes| decode_lossily(&bytes)).find(|text| is_source_code(text));
    let (report, printed) = Candidate {
        toolchain,
        executable: &executable,
        source: None,
        sketch: &&Sketch::default(),
        script: script.as_deref(),
        calls_solution: false,
        takes_an_argument: false,
        is_told_to_quit: false,
        task,
    }
    .check(progress)?;
    let purpose = || match script.as_deref().is_some_and(purpose::may_be_hanoi) {
        true => Purpose::Hanoi,
        false => Purpose::Unknown,
    };
    Ok(purpose::weighed(report, printed, purpose, None))
}
