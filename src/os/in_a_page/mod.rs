//! What stands in for a computer in a web page: files are kept in memory, and Python is the only
//! program.

pub mod fs;

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use crate::text::{Problem, problem};

/// The file that shows a temporary folder's name to be in use.
const TAKEN: &str = ".taken";

pub fn temporary_file() -> io::Result<fs::File> {
    Ok(fs::File::default())
}

pub fn programs_named(name: impl AsRef<OsStr>) -> Vec<PathBuf> {
    Vec::from_iter((name.as_ref() == "python3").then(|| "python3".into()))
}

pub fn print_to_pdf(_html: &str) -> Result<Vec<u8>, Problem> {
    Err(problem!("browser-print-html"))
}

/// A temporary folder. The same work gives its folders the same names each time that it is done.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut names = (0..).map(|number| PathBuf::from(format!("/scratch/{number}")));
        let folder = names.find(|name| fs::metadata(name.join(TAKEN)).is_err()).unwrap_or_default();
        fs::write(folder.join(TAKEN), "").map(|()| Self(folder))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let path = self.0.join(name);
        fs::write(&path, contents).map(|()| path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_where(|path| path.starts_with(&self.0));
    }
}
