//! A function that a student is to write, and marking it as `check` does.

use std::path::Path;

use crate::check::{Source, Submission, Toolchain};
use crate::examples::Example;
use crate::marking::{CASE_TIMEOUT, Cases, Expected, Marker, Report, Task};
use crate::os::{Scratch, scratch_trouble};
use crate::recording::SourceFile;
use crate::text::{Problem, quoted, tr};

pub struct Assignment {
    /// The tests, as `--call` takes them.
    pub calls: Vec<String>,
    pub reference: Reference,
    /// The code that a student starts from.
    pub start: String,
}

pub enum Reference {
    Example(&'static Example),
    /// With its path as the teacher can type it.
    Own(Box<SourceFile>, String),
}

impl Assignment {
    /// It marks the files of a whole class, given a file of the calls. With the calls themselves it
    /// would be too long for a line of a page, and could not be copied from there.
    pub fn command(&self, file: &str) -> String {
        let (folder, reference) = (tr!("write-folder"), quoted(self.reference_name()));
        format!("recursee check {folder} --against {reference} --require-recursion --cases {file}")
    }

    pub fn check<T: Toolchain + Default>(&self, file: &Path) -> Result<Report, Problem> {
        let (scratch, toolchain, for_reference) =
            (Scratch::new().map_err(scratch_trouble)?, T::default(), T::default());
        let language = toolchain.read(file)?.language;
        let (name, text) = match &self.reference {
            Reference::Example(example) => example.program.as_a_file([language.listing_name]),
            Reference::Own(source, _) => (&*source.name, source.text.clone()),
        };
        let reference = scratch.write(name, text).map_err(scratch_trouble)?;
        let mut cases = Cases::default();
        self.calls.iter().try_for_each(|call| cases.add_calls(call))?;
        cases.sort();
        let named = (reference, self.reference_name());
        let expected =
            Expected::of_reference(named, &cases.all, &for_reference, CASE_TIMEOUT, &mut || {})?;
        let task = Task { requires_recursion: true, ..Task::new(cases, expected, CASE_TIMEOUT) };
        let submission =
            Submission { name: file.display().to_string(), source: Source::File(file.into()) };
        Ok(Marker::new(&task, &for_reference).mark(&submission, &toolchain, &mut |_| {}))
    }

    fn reference_name(&self) -> &str {
        match &self.reference {
            Reference::Example(example) => example.name,
            Reference::Own(_, path) => path,
        }
    }
}
