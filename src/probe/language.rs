use std::path::Path;
use std::process::Command;

use super::python::Python;
use super::{Job, SourceFile};
use crate::os::Scratch;
use crate::text::{Problem, problem};

const LANGUAGES: [&dyn Language; 1] = [&Python];

/// All that differs between the languages that learners write in.
pub trait Language: Sync {
    fn name(&self) -> &'static str;

    /// The endings of its files, the usual one first.
    fn extensions(&self) -> &'static [&'static str];

    /// Prepares a traced run that reports to the file `channel`, and gives the commands that may
    /// start it. They are tried in order until one says hello.
    fn build_traced(
        &self,
        job: &Job,
        source: &SourceFile,
        scratch: &Scratch,
        channel: &Path,
    ) -> Result<Vec<Command>, Problem>;

    /// What to say when no command did.
    fn missing(&self) -> Problem;

    /// How to get room for a sound recursion that is too deep.
    fn depth_hint(&self) -> String;

    /// A warning, if the language itself would not read the file as it is saved.
    fn encoding_warning(&self, source: &SourceFile) -> Option<String>;
}

pub fn language_of(file: &Path) -> Result<&'static dyn Language, Problem> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let found = LANGUAGES.into_iter().find(|own| own.extensions().contains(&&*extension));
    found.ok_or_else(|| {
        let endings = LANGUAGES.map(|language| format!(".{}", language.extensions()[0]));
        problem!("program-unknown-language", file = file.display(), endings = endings.join(", "))
    })
}
