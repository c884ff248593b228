use std::path::PathBuf;

use super::{Cells, Notebook};
use crate::syntax::Grammar;
use crate::text::{SavedAs, is_among, names_in};

/// What a web page puts where a space, or nothing, was meant. `source.py` has the same.
pub const PASTED_SPACES: [char; 13] = [
    '\u{a0}', '\u{2002}', '\u{2003}', '\u{2004}', '\u{2005}', '\u{2006}', '\u{2007}', '\u{2008}',
    '\u{2009}', '\u{200a}', '\u{202f}', '\u{205f}', '\u{3000}',
];
pub const PASTED_NOTHINGS: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];

/// A learner's file, decoded. The file itself is only ever read.
#[derive(Clone)]
pub struct SourceFile {
    pub language: SourceLanguage,
    /// Without its folders.
    pub name: String,
    pub folder: PathBuf,
    /// Lines end in `\n`.
    pub text: String,
    pub saved_as: SavedAs,
    pub notebook: Option<Notebook>,
}

/// What sentences need to know of a programming language.
#[derive(Clone, Copy)]
pub struct SourceLanguage {
    pub name: &'static str,
    pub grammar: Grammar,
    /// The `--code` of the built-in listings that are most like it.
    pub listing_name: &'static str,
    /// The messages on getting room for a sound recursion: past its own limit, and past ours.
    pub depth_hint: &'static str,
    pub depth_limit_hint: &'static str,
}

impl SourceFile {
    pub fn may_read_input(&self) -> bool {
        // One of these is in any program that reads its input.
        const READING_WORDS: &str =
            "input stdin fileinput open scanf scanf_s getchar gets gets_s read cin in";
        names_in(&self.text.replace(" in ", " ")).any(|word| is_among(READING_WORDS, word))
    }

    /// If a web page's spaces are in it: the same with plain ones, and the lines that had them.
    pub fn with_plain_spaces(&self) -> Option<(Self, Vec<usize>)> {
        let has_any = |(_, line): &(usize, &str)| {
            line.contains(PASTED_SPACES) || line.contains(PASTED_NOTHINGS)
        };
        let lines: Vec<usize> =
            (1..).zip(self.text.lines()).filter(has_any).map(|(n, _)| n).collect();
        let text = self.text.replace(PASTED_SPACES, " ").replace(PASTED_NOTHINGS, "");
        (!lines.is_empty()).then(|| (Self { text, ..self.clone() }, lines))
    }

    /// What a reader should know about how the file was read.
    pub fn reading_note(&self) -> Option<String> {
        self.saved_as.guess_note().or_else(|| self.notebook.as_ref()?.note())
    }

    /// What stands for a line's number in a sentence.
    pub fn place(&self, line: usize) -> String {
        self.cells().place(line).in_words()
    }

    pub fn cells(&self) -> Cells {
        self.notebook.as_ref().map(|notebook| notebook.cells.clone()).unwrap_or_default()
    }

    /// Whether it is a notebook, and this error may come only from running it outside Jupyter.
    pub fn may_need_jupyter(&self, error: &str) -> bool {
        self.notebook.as_ref().is_some_and(|notebook| notebook.may_need_jupyter(error))
    }

    /// Numbered from 1, and without its indentation.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }
}
