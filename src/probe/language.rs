//! What a language must supply to be traced, and which one a file is in.

use std::path::Path;
use std::process::Command;

use super::guess::Sample;
use super::{Foreign, Job, LANGUAGES, python};
use crate::check::{Built, Habit, Sign, Sketch, Wanted};
use crate::os::Scratch;
use crate::recording::{Entry, SourceFile, SourceLanguage};
use crate::text::{Problem, problem, tr};

/// The name of the file that a probe reports to.
pub const CHANNEL_FILE: &str = "events";

/// All that differs between the languages that learners write in.
pub trait Language: Sync {
    fn facts(&self) -> SourceLanguage;

    /// The endings of its files, the usual one first.
    fn extensions(&self) -> &'static [&'static str];

    /// Makes the program ready to run as it is.
    fn build(
        &self,
        source: &SourceFile,
        wanted: Wanted,
        scratch: &Scratch,
    ) -> Result<Built, Problem>;

    /// Prepares a traced run that reports to the file `channel`.
    fn build_traced(
        &self,
        job: &Job,
        source: &SourceFile,
        scratch: &Scratch,
        channel: &Path,
    ) -> Result<Traced, Problem>;

    /// The text without what it would do by itself before these calls, on the same lines.
    fn only_definitions(&self, source: &SourceFile, _calls: &str) -> String {
        source.text.clone()
    }

    /// Whether its probe can do so for this program's inputs, where only results are wanted.
    fn runs_many_in_one_process(&self, _: &SourceFile) -> bool {
        false
    }

    /// A `--call` with these values.
    fn spell(&self, entry: &Entry, arguments: &[Sample]) -> String;

    /// How many guessed calls a user can be kept waiting for, if each must be compiled.
    fn most_tries(&self) -> usize {
        4
    }

    /// Empty if the source is past understanding.
    fn sketch(&self, source: &SourceFile) -> Sketch;

    fn habits(&self, _source: &SourceFile) -> Vec<Habit> {
        Vec::new()
    }

    fn signs(&self) -> &'static [Sign];

    /// What to say when its compiler or interpreter is not there.
    fn missing(&self) -> Problem;

    /// Whether the language itself would read the file as it is saved.
    fn can_read(&self, source: &SourceFile) -> bool;
}

#[derive(Default)]
pub struct Traced {
    /// What is known before the run, as a probe would say it.
    pub records: String,
    /// More records, for a run that does not show all functions.
    pub hiding_main: String,
    /// What a compiler said, if it refused the program.
    pub complaints: String,
    /// They are tried in order until the probe has said hello. With none, the records are all.
    pub commands: Vec<Command>,
}

/// `embedded!("folder/": "a", "b")` is those files beside the caller's, each with its path.
macro_rules! embedded {
    ($folder:literal: $($name:literal),*) => {
        &[$((concat!($folder, $name), include_str!(concat!($folder, $name)))),*]
    };
}
pub(super) use embedded;

pub fn language_of(file: &Path) -> Result<&'static dyn Language, Problem> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let found = LANGUAGES.into_iter().find(|language| language.extensions().contains(&&*extension));
    found.ok_or_else(|| {
        let endings = LANGUAGES.map(|language| format!(".{}", language.extensions()[0]));
        let endings = format!("{}, .{}", endings.join(", "), python::NOTEBOOK_EXTENSION);
        match Foreign::of(file) {
            Some(foreign) => foreign.refusal(file).and(tr!("foreign-endings", endings = endings)),
            None => problem!("program-unknown-language", file = file.display(), endings = endings),
        }
    })
}
