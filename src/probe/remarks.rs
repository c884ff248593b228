//! What there is to say of a run besides its findings.

use crate::diagnose;
use crate::recording::{Outcome, Recording, Run, Untraced, UntracedCause};
use crate::text::{quoted, tr};
use crate::tree::Ending;

/// About the file, and not its run.
pub fn warnings(run: &Run) -> Vec<String> {
    let warnings = diagnose::warnings(run).into_iter().map(|finding| finding.statement);
    warnings.chain(run.source.encoding_warning()).collect()
}

/// What the recording lacks, or may surprise by.
pub fn notes(recording: &Recording, run: &Run) -> Vec<String> {
    let mut notes = Vec::from_iter(run.source.reading_note());
    for Untraced { name, line, reason } in &run.facts.untraced {
        let line = run.source.place(*line);
        notes.push(match reason {
            UntracedCause::ItsKind => tr!("program-untraced", name = name, line = line),
            UntracedCause::OurFault => tr!("program-given-up", name = name, line = line),
            UntracedCause::OtherFile(file) => tr!("program-elsewhere", name = name, file = file),
        });
    }
    for text in &run.facts.withheld_watches {
        notes.push(tr!("program-watch-withheld", text = text));
    }
    if run.facts.were_lines_refused {
        notes.push(tr!("lines-refused"));
    }
    if run.facts.has_spared_values {
        notes.push(tr!("program-sparing"));
    }
    if run.facts.has_mixed_output {
        notes.push(tr!("program-mixed-output"));
    }
    if run.facts.has_unflushed_output && !matches!(run.outcome, Outcome::Stopped(_)) {
        notes.push(tr!("program-unflushed"));
    }
    if !run.outcome.is_success() {
        return notes;
    }
    let (tree, functions) = (&recording.tree, &run.facts.functions);
    let is_exit = |ending| matches!(ending, Ending::CutShort | Ending::Raised("SystemExit"));
    if tree.root().callees().next_back().is_some_and(|last| is_exit(last.ending())) {
        notes.push(tr!("program-exited"));
    } else if tree.size().calls > 0
        && run.facts.untraced.is_empty()
        && !functions.iter().any(|function| function.is_recursive)
    {
        let file = quoted(&run.invocation.file.to_string_lossy());
        let could_recurse = functions.iter().any(|function| function.cycle.is_some());
        let mut generators =
            functions.iter().filter(|function| function.is_generator && function.was_called);
        notes.push(match could_recurse {
            true if let Some(&line) =
                generators.find_map(|function| function.dropping_lines.first()) =>
            {
                tr!("program-generator-dropped", line = run.source.place(line))
            }
            true => diagnose::unreachable_lines(run).unwrap_or_else(|| tr!("program-no-recursion")),
            false if tree.has_lines() || run.invocation.with_stack_version => return notes,
            false if is_about_hanoi(run) => tr!("program-iterative", file = file),
            false => tr!("program-no-self-call"),
        });
    }
    notes
}

fn is_about_hanoi(run: &Run) -> bool {
    let text = format!("{} {}", run.source.name, run.source.text).to_lowercase();
    let words = ["hanoi", "disc", "disk", "peg", "xstk", "하노이", "원반", "원판", "기둥"];
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        words.iter().any(|known| {
            word.trim_end_matches('s') == *known || !known.is_ascii() && word.starts_with(known)
        })
    })
}
