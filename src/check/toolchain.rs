use std::ffi::OsString;
use std::path::Path;

use super::{Built, Executable, Execution, Habit, Limits, Sketch, Symptom, Wanted};
use crate::recording::{Invocation, Recording, SourceFile};
use crate::text::Problem;

/// The means to read, build and run one submission. What it builds lasts as long as it does.
pub trait Toolchain {
    /// Whether the file's name is that of a program that it can build.
    fn can_build(&self, file: &Path) -> bool;

    /// For a program in any other language: how to check it all the same.
    fn foreign_refusal(&self, file: &Path) -> Option<Problem>;

    fn read(&self, file: &Path) -> Result<SourceFile, Problem>;

    /// If its language would not read the file as it is saved.
    fn encoding_warning(&self, source: &SourceFile) -> Option<String>;

    fn sketch(&self, source: &SourceFile) -> Sketch;

    fn habits(&self, source: &SourceFile) -> Vec<Habit>;

    fn build(&self, source: &SourceFile, wanted: Wanted) -> Result<Built, Problem>;

    /// A command that the user typed, if there is such a program.
    fn command(&self, words: &[OsString]) -> Option<Executable>;

    fn run(
        &self,
        executable: &Executable,
        input: &str,
        limits: Limits,
    ) -> Result<Execution, Problem>;

    fn symptoms(&self, errors: &str) -> Vec<Symptom>;

    /// A run under the tracer, built as for `run`.
    fn trace(&self, invocation: Invocation) -> Option<Recording>;

    /// Whether `trace_each` gives the results of many inputs far sooner than `run` would.
    fn is_quick_with_inputs(&self, source: &SourceFile) -> bool;

    /// As `trace`, for several runs of one build, for as long as `take` gives true. Each run starts
    /// afresh, and differs from the first at most in its call and its input.
    fn trace_each(
        &self,
        source: &SourceFile,
        runs: Vec<Invocation>,
        coverage: Coverage,
        take: &mut dyn FnMut(Recording) -> bool,
    ) -> Result<(), Problem>;
}

/// How much of a run is recorded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    /// What the source shows. No call is made.
    Facts,
    /// The outermost calls, and what is printed, at nearly the program's own speed. A call's closing
    /// notes hold the arguments that it could change, named by their places.
    Results,
    Steps,
}

/// If no-break spaces keep it from building, it is built with plain ones, and their lines come too.
pub fn build_mended(
    toolchain: &dyn Toolchain,
    source: &SourceFile,
    wanted: Wanted,
) -> Result<(Built, Vec<usize>), Problem> {
    match (toolchain.build(source, wanted)?, source.with_plain_spaces()) {
        (Built::Rejected(_), Some((mended, lines))) => {
            Ok((toolchain.build(&mended, wanted)?, lines))
        }
        (built, _) => Ok((built, Vec::new())),
    }
}
