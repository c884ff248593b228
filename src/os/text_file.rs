use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::describe_read_failure;
use crate::text::{Problem, decode, problem};

/// For a lesson, and for a program.
const MAX_BYTES: u64 = 1_000_000;

pub struct TextFile {
    pub text: String,
    pub saved_as: SavedAs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SavedAs {
    Utf8,
    Utf8WithBom,
    Utf16,
    /// Such as CP949.
    CodePage,
}

/// Reads a file however it was saved. `None` if it is not text.
pub fn read_text_file(
    path: &Path,
    too_large: impl FnOnce() -> Problem,
) -> Result<Option<TextFile>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        problem!("cannot-read-file", file = path.display()).and(describe_read_failure(&error))
    })?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    let saved_as = match str::from_utf8(&bytes) {
        _ if bytes.contains(&0) => SavedAs::Utf16,
        Ok(text) if text.starts_with('\u{feff}') => SavedAs::Utf8WithBom,
        Ok(_) => SavedAs::Utf8,
        Err(_) => SavedAs::CodePage,
    };
    Ok(decode(&bytes).filter(|text| !text.contains('\0')).map(|text| TextFile { text, saved_as }))
}
