use std::path::Path;

use super::{Language, language_of};
use crate::os::read_text_file;
use crate::text::{Problem, problem};

/// A learner's file, decoded. The file itself is only ever read.
pub struct SourceFile {
    pub language: &'static dyn Language,
    /// Without its folders.
    pub name: String,
    /// Lines end in `\n`.
    pub text: String,
    pub is_utf8: bool,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let file = path.display();
        let saved = read_text_file(path, || problem!("program-too-large", file = file));
        // A wrong ending is the likelier cause of a file that is no text.
        let language = if path.is_file() { Some(language_of(path)?) } else { None };
        let saved = saved?.ok_or_else(|| problem!("program-not-text", file = file))?;
        let text = saved.text.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self {
            language: language.ok_or_else(|| problem!("program-not-text", file = file))?,
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            text: text.trim_end_matches('\u{1a}').into(),
            is_utf8: saved.is_utf8,
        })
    }

    /// Numbered from 1, and without its indentation.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }
}
