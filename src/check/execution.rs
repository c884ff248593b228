//! Running a program as it is, for what it prints: what is asked for, and what comes of it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::os::Exit;
use crate::os::fs::File;

/// How a program is to be built.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    /// Whether it is only a function `solution(n)`, whose result is to be printed as nested lists.
    pub calls_solution: bool,
    pub memory_megabytes: Option<u64>,
}

pub enum Built {
    Ready(Executable),
    /// In the compiler's own words.
    Rejected(String),
}

#[derive(Clone)]
pub struct Executable {
    /// The program, then its arguments.
    pub words: Vec<OsString>,
    /// Where it runs, if not where we do.
    pub folder: Option<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
    /// If so, the compiler may have made a loop of an endless recursion.
    pub is_optimised: bool,
    /// True for a virtual machine that was given the memory limit, and whose size says little.
    pub limits_its_memory: bool,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: u64,
    /// For a program that has not read its input, and so may be solving a size of its own.
    pub unprompted_output_bytes: u64,
    pub memory_bytes: u64,
}

pub struct Execution {
    pub end: End,
    /// A temporary file.
    pub output: File,
    pub output_bytes: u64,
    pub errors: String,
    pub has_read_input: bool,
    pub time: Duration,
    pub peak_bytes: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Exited(Exit),
    TooSlow,
    TooMuchOutput,
    TooMuchMemory,
}

/// What the errors of a program or a compiler tell of, whatever the language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    Overflow,
    NoMemory,
    /// It has read past the end of its input.
    InputEnded,
    /// Its input was not of the kind that it expects.
    OtherInput,
    /// It expected several items, and got one.
    TooFewItems,
    /// It needs a file, a library or a screen that its author has.
    NotHere,
    NoVirtualMachine,
    /// It raised an error on purpose.
    Refusal,
    /// A function is declared, and defined nowhere.
    Unlinked,
}

/// Errors that have all of these words in them show the symptom.
pub type Sign = (Symptom, &'static [&'static str]);

impl Limits {
    pub fn is_too_much(self, output_bytes: u64, has_read_input: bool) -> bool {
        output_bytes > self.output_bytes
            && (has_read_input || output_bytes > self.unprompted_output_bytes)
    }
}

impl Executable {
    pub fn new(
        words: impl IntoIterator<Item = impl Into<OsString>>,
        folder: Option<&Path>,
    ) -> Self {
        let (words, folder) = (words.into_iter().map(Into::into).collect(), folder.map(Into::into));
        Self {
            words,
            folder,
            environment: Vec::new(),
            is_optimised: false,
            limits_its_memory: false,
        }
    }
}
