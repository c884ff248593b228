//! A failure that shows only that a program was not built or run as it was meant to be.

use super::candidate::FinishedRun;
use super::purpose::may_be_hanoi;
use crate::check::{End, Execution, HabitKind, Sketch, Symptom, Toolchain};
use crate::diagnose::{Finding, Kind};
use crate::diagnose::{compiler_lines, error_lines};
use crate::os::Exit;
use crate::recording::SourceFile;
use crate::text::tr;

/// No mistake in a program sends these.
const SIGNALS_FROM_OUTSIDE: [&str; 6] =
    ["SIGKILL", "SIGTERM", "SIGHUP", "SIGINT", "SIGXCPU", "SIGXFSZ"];

/// `said` is the compiler's refusal. A judge takes one file, for its own system.
pub fn of_build(
    said: &str,
    toolchain: &dyn Toolchain,
    source: &SourceFile,
    sketch: &Sketch,
    has_judge: bool,
) -> Option<Finding> {
    let is_unlinked = |text: &str| toolchain.symptoms(text).contains(&Symptom::Unlinked);
    // An error of the compiler's, and not a line of the source that it quotes.
    let is_about = |line: &str, name: &str| {
        line.contains(name) && (line.contains("error") || is_unlinked(line))
    };
    let is_missed = |file: &&String| match file.strip_suffix(".java") {
        Some(class) => said.contains(class),
        None => is_unlinked(said),
    };
    let for_windows = || {
        toolchain.habits(source).into_iter().find_map(|habit| match habit.kind {
            HabitKind::WindowsOnly(name) if said.lines().any(|line| is_about(line, &name)) => {
                Some(name)
            }
            _ => None,
        })
    };
    let statement = if sketch.lacks_main && is_unlinked(said) {
        return Some(no_main());
    } else if let Some(finding) = outside_jupyter(said, source) {
        return Some(finding);
    } else if has_judge {
        return None;
    } else if said.contains("SyntaxError") && said.lines().any(is_for_jupyter) {
        tr!("check-exported-notebook")
    } else if let Some(file) = sketch.other_files.iter().find(is_missed) {
        tr!("check-several-files", file = file)
    } else {
        tr!("check-for-windows", name = for_windows()?)
    };
    Some(Finding {
        transcript: compiler_lines(said),
        ..Finding::fault(Kind::CANNOT_CHECK, statement)
    })
}

/// Colab leaves such lines in a notebook that it saves as `.py`.
fn is_for_jupyter(line: &str) -> bool {
    line.trim_start()
        .strip_prefix(['!', '%'])
        .is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

fn outside_jupyter(errors: &str, source: &SourceFile) -> Option<Finding> {
    errors.lines().any(|error| source.may_need_jupyter(error)).then(|| {
        let finding = Finding::fault(Kind::NEEDS_JUPYTER, tr!("check-needs-jupyter"));
        let finding = finding.hinting(tr!("finding-needs-jupyter-hint"));
        Finding { transcript: error_lines(errors), ..finding }
    })
}

pub fn no_main() -> Finding {
    Finding::fault(Kind::CANNOT_CHECK, tr!("check-no-main"))
}

impl FinishedRun<'_> {
    /// What is never the program's fault.
    pub fn interference(&self) -> Option<Finding> {
        let Execution { end, errors, .. } = &self.attempt.execution;
        match end {
            End::Exited(Exit::Fault(signal)) if SIGNALS_FROM_OUTSIDE.contains(&&**signal) => {
                let statement =
                    tr!("check-ended-from-outside", discs = self.attempt.discs, signal = signal);
                Some(Finding::fault(Kind::CANNOT_CHECK, statement))
            }
            _ if self.attempt.shows(Symptom::NoVirtualMachine) => {
                Some(self.with_errors(Kind::CANNOT_CHECK, "check-no-virtual-machine"))
            }
            _ => outside_jupyter(errors, self.program.source?.1),
        }
    }

    /// For a program that has made no move, and is not held to a judge's way of running it.
    pub fn unmet_need(&self) -> Option<Finding> {
        let has_read_input = self.attempt.execution.has_read_input;
        let is_unproven = || {
            !has_read_input && !self.attempt.shows(Symptom::Overflow)
                || self.text().is_some_and(|text| !may_be_hanoi(text))
        };
        if self.wants_other_input() {
            Some(self.with_errors(Kind::NO_MOVES, "check-wants-other-input"))
        } else if self.attempt.shows(Symptom::NotHere) {
            Some(self.with_errors(Kind::CANNOT_CHECK, "check-needs-something"))
        } else if self.program.source.is_none() && is_unproven() {
            Some(self.with_errors(Kind::CANNOT_CHECK, "check-command-failed"))
        } else {
            None
        }
    }

    pub fn with_errors(&self, kind: Kind, id: &str) -> Finding {
        let transcript = error_lines(&self.attempt.execution.errors);
        Finding { transcript, ..Finding::fault(kind, tr!(id, discs = self.attempt.discs)) }
    }

    fn wants_other_input(&self) -> bool {
        let splits = [Some(&*self.attempt.execution.errors), self.text()]
            .into_iter()
            .flatten()
            .any(|text| text.contains("split"));
        self.attempt.shows(Symptom::InputEnded)
            || self.attempt.shows(Symptom::OtherInput)
            || splits && self.attempt.shows(Symptom::TooFewItems)
    }

    /// The program's source, or the script that a command names.
    fn text(&self) -> Option<&str> {
        self.program.source.map(|(_, source)| &*source.text).or(self.program.script)
    }
}
