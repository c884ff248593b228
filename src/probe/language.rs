use std::path::Path;
use std::process::Command;

use super::java::Java;
use super::python::Python;
use super::{Built, Job, SourceFile, Wanted, c};
use crate::os::Scratch;
use crate::text::{Problem, problem, tr};

const LANGUAGES: [&dyn Language; 4] = [&Python, &c::C, &c::CPP, &Java];

/// All that differs between the languages that learners write in.
pub trait Language: Sync {
    fn name(&self) -> &'static str;

    /// The endings of its files, the usual one first.
    fn extensions(&self) -> &'static [&'static str];

    /// Makes the program ready to run as it is.
    fn build(
        &self,
        source: &SourceFile,
        wanted: Wanted,
        scratch: &Scratch,
    ) -> Result<Built, Problem>;

    /// Prepares a traced run that reports to the file `channel`, and gives the commands that may
    /// start it. They are tried in order until one says hello.
    fn build_traced(
        &self,
        _job: &Job,
        source: &SourceFile,
        _scratch: &Scratch,
        _channel: &Path,
    ) -> Result<Vec<Command>, Problem> {
        Err(problem!("program-cannot-trace", language = self.name(), file = source.name))
    }

    /// What to say when its compiler or interpreter is not there.
    fn missing(&self) -> Problem;

    /// How to get room for a sound recursion that is too deep.
    fn depth_hint(&self) -> String {
        tr!("finding-depth-limit-hint")
    }

    /// A warning, if the language itself would not read the file as it is saved.
    fn encoding_warning(&self, _source: &SourceFile) -> Option<String> {
        None
    }
}

pub fn language_of(file: &Path) -> Result<&'static dyn Language, Problem> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let found = LANGUAGES.into_iter().find(|own| own.extensions().contains(&&*extension));
    found.ok_or_else(|| {
        let endings = LANGUAGES.map(|language| format!(".{}", language.extensions()[0]));
        problem!("program-unknown-language", file = file.display(), endings = endings.join(", "))
    })
}
