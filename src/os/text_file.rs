use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::describe_read_failure;
use crate::text::{Problem, decode, problem};

/// For a lesson, and for a program.
const MAX_BYTES: u64 = 1_000_000;

pub struct TextFile {
    pub text: String,
    pub is_utf8: bool,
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
    let is_utf8 = !bytes.contains(&0) && str::from_utf8(&bytes).is_ok();
    Ok(decode(&bytes).filter(|text| !text.contains('\0')).map(|text| TextFile { text, is_utf8 }))
}
