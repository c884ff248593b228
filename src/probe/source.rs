//! Reading a learner's file.

use std::path::{Path, absolute};

use super::python::{self, Python};
use super::{LANGUAGES, Language, language_of};
use crate::os::{is_file, read_small_file};
use crate::recording::SourceFile;
use crate::text::{MAX_TEXT_BYTES, Problem, SavedAs, TextFile, problem, tr, with_plain_line_ends};

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let (saved, notebook) = if python::is_notebook(path) {
            let (notebook, text) = python::read_notebook(path)?;
            (TextFile { text, saved_as: SavedAs::Utf8 }, Some(notebook))
        } else {
            (decoded(path)?, None)
        };
        let text = with_plain_line_ends(&saved.text);
        Ok(Self {
            language: language_of(path)?.facts(),
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            folder: absolute(path)
                .ok()
                .and_then(|path| Some(path.parent()?.into()))
                .unwrap_or_default(),
            text: text.trim_end_matches('\u{1a}').into(),
            saved_as: saved.saved_as,
            notebook,
        })
    }

    /// What builds and runs it.
    pub fn toolchain(&self) -> &'static dyn Language {
        let is_its_own = |language: &&dyn Language| language.facts().name == self.language.name;
        LANGUAGES.into_iter().find(is_its_own).expect("a source is read in one of the languages")
    }

    /// If the language itself would not read the file as it is saved.
    pub fn encoding_warning(&self) -> Option<String> {
        let language = self.language.name;
        (!self.toolchain().can_read(self))
            .then(|| tr!("program-encoding", file = self.name, language = language))
    }

    /// A file that this one names, such as a header, if it can be read.
    pub fn sibling(&self, name: &str) -> Option<TextFile> {
        let path = Some(self.folder.join(name)).filter(|path| path.is_file())?;
        TextFile::of(&read_small_file(&path, MAX_TEXT_BYTES).ok()??)
    }
}

fn decoded(path: &Path) -> Result<TextFile, Problem> {
    let file = path.display();
    let bytes = read_small_file(path, MAX_TEXT_BYTES);
    // A wrong ending is the likelier cause of a file that is no text.
    let language = if is_file(path) { Some(language_of(path)?) } else { None };
    let bytes = bytes?.ok_or_else(|| problem!("program-too-large", file = file))?;
    let declared = match language {
        Some(language) if language.facts().name == Python.facts().name => {
            python::by_its_coding_line(&bytes)?
        }
        _ => None,
    };
    let saved = declared.or_else(|| TextFile::of(&bytes)).filter(|_| language.is_some());
    saved.ok_or_else(|| problem!("program-not-text", file = file))
}
