//! What the name of a file promises about its contents.

use std::path::Path;

use itertools::Itertools;

use super::Format;
use crate::text::{Problem, problem};

/// Formats that we do not write. Our text under such a name would be a file that nothing opens.
const OTHER_FORMATS: [&str; 6] = [
    // Documents and slides
    "doc docm dotx rtf odt fodt pages hwp hwpx hwt wps epub mobi xps djvu ppt pptx pps ppsx odp show",
    // Markup
    "tex latex ltx bib typ rst adoc asciidoc org textile wiki xhtml mht mhtml css puml plantuml",
    // Tables and data
    "xls xlsx xlsm xlsb ods numbers cell tsv xml yaml yml toml sql db sqlite parquet ipynb",
    // Pictures
    "jpg jpeg jfif webp bmp tif tiff ico avif heic apng svgz eps ps emf wmf psd ai drawio graphml",
    // Sound and film
    "mp3 wav ogg mp4 mov avi mkv webm wmv",
    // Archives and built programs
    "zip gz tgz bz2 xz zst tar 7z rar jar exe dll class pyc wasm",
];

/// Source code, which only the commands that print a program or a script may write.
const SOURCE_CODE: &str = "py pyw c h cc cpp cxx hpp java js mjs cjs jsx ts tsx cs go rs kt swift rb \
    php pl lua r scala dart hs pas vb sh bash zsh fish elv ps1 psm1 bat cmd";

/// In lower case; empty if the name has none.
pub struct Extension(String);

impl Extension {
    pub fn of(path: &Path) -> Self {
        Self(path.extension().unwrap_or_default().to_string_lossy().to_lowercase())
    }

    pub fn is_source_code(&self) -> bool {
        SOURCE_CODE.split(' ').contains(&&*self.0)
    }

    /// The format that it asks for. One such as `.out` or `.log` asks for none.
    pub fn format(
        &self,
        available: impl FnOnce() -> Vec<Format>,
    ) -> Result<Option<Format>, Problem> {
        match self.is_foreign() {
            true => Err(self.refusal(available().into_iter().map(Format::extension))),
            false => Ok(Format::named(&self.0)),
        }
    }

    /// For a result that has one form only: plain text, which goes by these extensions.
    pub fn allow_only(&self, fitting: &[&str]) -> Result<(), Problem> {
        let is_known =
            self.is_foreign() || Format::named(&self.0).is_some_and(|f| f != Format::Text);
        match is_known && !fitting.contains(&&*self.0) {
            true => Err(self.refusal(fitting.iter().copied())),
            false => Ok(()),
        }
    }

    fn is_foreign(&self) -> bool {
        let mut others = OTHER_FORMATS.iter().flat_map(|kind| kind.split(' '));
        self.is_source_code() || others.contains(&&*self.0)
    }

    fn refusal<'e>(&self, fitting: impl Iterator<Item = &'e str>) -> Problem {
        let fitting = fitting.map(|extension| format!(".{extension}")).join(", ");
        problem!("extension-unfit", extension = self.0, fitting = fitting)
    }
}
