use std::io::Read;
use std::path::Path;

use super::describe_read_failure;
use super::fs::{self, File};
use crate::text::{Problem, problem};

/// `None` if it has more than `most` bytes.
pub fn read_small_file(path: &Path, most: usize) -> Result<Option<Vec<u8>>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        problem!("cannot-read-file", file = path.display()).and(describe_read_failure(&error))
    })?;
    Ok((bytes.len() <= most).then_some(bytes))
}

pub fn is_file(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file())
}
