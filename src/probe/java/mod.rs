//! Java, with the learner's own JDK, from version 11 on.

mod call;
mod definitions;
mod instrument;
mod jdk;
mod lines;
mod outline;
mod sketch;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use self::jdk::Jdk;
use self::outline::Outline;
use super::compiled::{Work, recursion_in_siblings, without_pasted_spaces};
use super::guess::Sample;
use super::study::Parsed;
use super::{Job, Language, Traced, embedded};
use crate::check::{Built, Coverage, Executable, Habit, Sign, Sketch, Symptom, Wanted};
use crate::os::Scratch;
use crate::recording::{Entry, MAX_DEPTH, SourceFile, SourceLanguage};
use crate::syntax::Grammar;
use crate::text::{Problem, SavedAs, problem, tr};

const RUNTIME: &[(&str, &str)] = embedded!(
    "runtime/": "Call.java", "Channel.java", "Failures.java", "Numbering.java", "Probe.java",
    "Record.java", "Shape.java", "Sharing.java", "ThreadState.java", "Streams.java", "Values.java"
);
/// Compiling these would slow every run.
const RUNTIME_OF_LINES: &[(&str, &str)] = embedded!("runtime/": "Lines.java", "Places.java");
const SOLUTION_CALLER: &[(&str, &str)] = embedded!("": "SolutionCaller.java");

/// Each thread's, with room for the probe's share of the deepest stack that we record.
const STACK_BYTES: usize = 256 << 20;

/// Here the real stack must overflow, and soon.
const STACK_BYTES_FOR_RESULTS: usize = 16 << 20;

pub struct Java;

impl Language for Java {
    fn facts(&self) -> SourceLanguage {
        SourceLanguage {
            name: "Java",
            grammar: Grammar::Java,
            listing_name: "java",
            depth_hint: "java-depth-hint",
            depth_limit_hint: "finding-depth-limit-hint",
        }
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn build(
        &self,
        source: &SourceFile,
        wanted: Wanted,
        scratch: &Scratch,
    ) -> Result<Built, Problem> {
        let jdk = Jdk::find(source, scratch).ok_or_else(|| self.missing())?;
        let parsed = parse(source.text.clone());
        let outline =
            Outline::of(parsed.root(), if wanted.calls_solution { "solution" } else { "main" });
        let beside = if wanted.calls_solution { SOLUTION_CALLER } else { &[] };
        if let Some(said) = jdk.compile(&source.text, &outline, beside, None)? {
            return Ok(Built::Rejected(said));
        }
        let mut words = jdk.java();
        words.extend(wanted.memory_megabytes.map(|most| format!("-Xmx{most}m").into()));
        words.extend(wanted.calls_solution.then(|| "SolutionCaller".into()));
        words.push(outline.qualified(&outline.owner).into());
        Ok(Built::Ready(Executable {
            limits_its_memory: true,
            ..Executable::new(words, Some(&source.folder))
        }))
    }

    fn build_traced(
        &self,
        job: &Job,
        source: &SourceFile,
        scratch: &Scratch,
        channel: &Path,
    ) -> Result<Traced, Problem> {
        let jdk = Jdk::find(source, scratch).ok_or_else(|| self.missing())?;
        let (text, pasted_lines) = without_pasted_spaces(&source.text, parse);
        let parsed = parse(text.clone());
        let (study, outline) =
            (definitions::study(parsed.root())?, Outline::of(parsed.root(), "main"));
        let entries = study.entry_records(call::owner);
        let elsewhere =
            recursion_in_siblings(definitions::files_of_other_classes(&study), source, parse);
        Work { job, source, study: &study, pasted_lines, entries, elsewhere }.build(|plan| {
            let mut edits = instrument::edits(&study, plan);
            let caller = plan.calls.map(|calls| call::add(calls, &study, &mut edits));
            let runtimes =
                [(plan.traced.is_some(), RUNTIME), (plan.lines.is_some(), RUNTIME_OF_LINES)];
            let beside = &Vec::from_iter(
                runtimes
                    .into_iter()
                    .filter(|(is_used, _)| *is_used)
                    .flat_map(|(_, files)| files)
                    .copied(),
            );
            let root = outline.source_root(&source.folder);
            let said = jdk.compile(&edits.applied_to(&text), &outline, beside, root)?;
            let mut words = jdk.java();
            let stack = if job.coverage == Coverage::Results {
                STACK_BYTES_FOR_RESULTS
            } else {
                STACK_BYTES
            };
            let options = [
                format!("-Xss{stack}"),
                format!("-Drecursee.stack={stack}"),
                format!("-Drecursee.depth={MAX_DEPTH}"),
                outline.qualified(caller.as_ref().unwrap_or(&outline.owner)),
            ];
            words.extend(options.map(OsString::from));
            let mut command = Command::new(&words[0]);
            command
                .args(&words[1..])
                .args(&job.invocation.arguments)
                .env("RECURSEE_CHANNEL", channel);
            Ok(said.map_or(Ok(command), Err))
        })
    }

    fn spell(&self, entry: &Entry, arguments: &[Sample]) -> String {
        call::spell(entry, arguments)
    }

    fn sketch(&self, source: &SourceFile) -> Sketch {
        sketch::of(source)
    }

    fn habits(&self, source: &SourceFile) -> Vec<Habit> {
        sketch::habits(source)
    }

    fn signs(&self) -> &'static [Sign] {
        &[
            (Symptom::Overflow, &["StackOverflowError"]),
            (Symptom::NoMemory, &["OutOfMemoryError"]),
            (Symptom::InputEnded, &["NoSuchElementException", "java.util.Scanner"]),
            (Symptom::OtherInput, &["InputMismatchException"]),
            (Symptom::OtherInput, &["NumberFormatException: null"]),
            (Symptom::OtherInput, &["Cannot parse null string"]),
            (Symptom::OtherInput, &["StringTokenizer.nextToken"]),
            (Symptom::TooFewItems, &["Index 1 out of bounds for length 1"]),
            (Symptom::NotHere, &["FileNotFoundException"]),
            (Symptom::NotHere, &["NoSuchFileException"]),
            (Symptom::NotHere, &["HeadlessException"]),
            (Symptom::NotHere, &["System.console()"]),
            (Symptom::NoVirtualMachine, &["Error occurred during initialization of VM"]),
            (Symptom::NoVirtualMachine, &["Could not create the Java Virtual Machine"]),
            (Symptom::NoVirtualMachine, &["UnsupportedClassVersionError"]),
            (Symptom::Refusal, &["AssertionError"]),
            (Symptom::Refusal, &["IllegalArgumentException"]),
        ]
    }

    fn missing(&self) -> Problem {
        problem!("java-missing").and(tr!("java-install"))
    }

    fn can_read(&self, source: &SourceFile) -> bool {
        matches!(source.saved_as, SavedAs::Utf8 | SavedAs::Guessed(_))
    }
}

fn parse(text: String) -> Parsed {
    Parsed::new(text, Grammar::Java)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::probe::compiled::damage::{damaged, tracing_all};
    use crate::recording::ShownFunctions;
    use crate::tree::tests::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_source_keeps_its_lines(
            text in damaged(include_str!("../../../tests/cli/own/programs/java_working.txt")),
        ) {
            let parsed = parse(text.clone());
            let study = definitions::study(parsed.root()).unwrap();
            let _ = (study.records(None), study.entry_records(call::owner), Outline::of(parsed.root(), "main"));
            let lines = study.lines(&ShownFunctions::All);
            let instrumented = instrument::edits(&study, &tracing_all(&study, &lines)).applied_to(&text);
            prop_assert_eq!(instrumented.lines().count(), text.lines().count());
        }
    }
}
