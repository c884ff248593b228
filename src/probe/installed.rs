//! The compilers and interpreters of this computer, as checking uses them.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::series::trace_each;
use super::{Foreign, Job, LANGUAGES, foreign, language_of, trace};
use crate::check::{
    Built, Coverage, Executable, Execution, Habit, Limits, Sketch, Symptom, Toolchain, Wanted,
};
use crate::os::{Scratch, programs_named, scratch_trouble};
use crate::recording::{Invocation, Recording, SourceFile};
use crate::text::Problem;

#[derive(Default)]
pub struct InstalledToolchain {
    scratch: OnceCell<Scratch>,
    shared_folder: Option<PathBuf>,
}

impl InstalledToolchain {
    /// One of many, one after another, that may keep files there for the next.
    pub fn sharing(folder: &Path) -> Self {
        Self { shared_folder: Some(folder.into()), ..Self::default() }
    }
}

impl Toolchain for InstalledToolchain {
    fn can_build(&self, file: &Path) -> bool {
        language_of(file).is_ok()
    }

    fn foreign_refusal(&self, file: &Path) -> Option<Problem> {
        Foreign::of(file).map(|foreign| foreign.refusal(file))
    }

    fn read(&self, file: &Path) -> Result<SourceFile, Problem> {
        SourceFile::read(file)
    }

    fn encoding_warning(&self, source: &SourceFile) -> Option<String> {
        source.encoding_warning()
    }

    fn sketch(&self, source: &SourceFile) -> Sketch {
        source.toolchain().sketch(source)
    }

    fn habits(&self, source: &SourceFile) -> Vec<Habit> {
        source.toolchain().habits(source)
    }

    fn build(&self, source: &SourceFile, wanted: Wanted) -> Result<Built, Problem> {
        let fresh = Scratch::new().map_err(scratch_trouble)?;
        source.toolchain().build(source, wanted, self.scratch.get_or_init(|| fresh))
    }

    fn command(&self, words: &[OsString]) -> Option<Executable> {
        let (name, arguments) = words.split_first()?;
        // As on Windows, `my.exe` may mean the one in this folder.
        let first = |name: &Path| programs_named(name).into_iter().next();
        let program = first(name.as_ref()).or_else(|| first(&Path::new(".").join(name)))?;
        Some(Executable::new([program.into()].into_iter().chain(arguments.iter().cloned()), None))
    }

    fn run(
        &self,
        executable: &Executable,
        input: &str,
        limits: Limits,
    ) -> Result<Execution, Problem> {
        executable.run(input, limits)
    }

    /// A command may be in any language, so the signs of all are looked for.
    fn symptoms(&self, errors: &str) -> Vec<Symptom> {
        let signs = LANGUAGES.iter().flat_map(|language| language.signs()).chain(foreign::SIGNS);
        let seen = signs.filter(|(_, words)| words.iter().all(|word| errors.contains(word)));
        seen.map(|(symptom, _)| *symptom).collect()
    }

    fn trace(&self, invocation: Invocation) -> Option<Recording> {
        trace(Job { is_judged: true, ..Job::new(invocation) }).ok()
    }

    fn is_quick_with_inputs(&self, source: &SourceFile) -> bool {
        source.toolchain().runs_many_in_one_process(source)
    }

    fn trace_each(
        &self,
        source: &SourceFile,
        mut runs: Vec<Invocation>,
        coverage: Coverage,
        take: &mut dyn FnMut(Recording) -> bool,
    ) -> Result<(), Problem> {
        let later = runs.split_off(runs.len().min(1));
        let Some(first) = runs.pop() else { return Ok(()) };
        let shared_folder = self.shared_folder.clone();
        trace_each(
            &Job { later, coverage, is_judged: true, shared_folder, ..Job::new(first) },
            source,
            take,
        )
    }
}
