//! Processes, terminals and signals, which a web page does not have.

mod browser;
mod full_screen;
#[cfg(unix)]
mod guard;
mod interrupt;
mod lines;
mod pager;
mod pipe;
mod process;
mod same_file;
mod scratch;
mod status_line;
mod terminal;
mod whole_file;

use std::ffi::OsStr;
pub use std::fs;
use std::path::PathBuf;

pub use tempfile::tempfile as temporary_file;

pub use self::same_file::{is_same_file, is_standard_input};
pub use browser::print_to_pdf;
pub use full_screen::FullScreen;
pub use interrupt::{
    CatchInterrupt, INTERRUPTED, OnInterrupt, was_interrupted, watch_for_interrupts,
};
pub use lines::Lines;
pub use pager::Pager;
pub use pipe::widen_output_pipe;
pub use process::{Process, Stream};
pub use scratch::Scratch;
pub use status_line::StatusLine;
pub use terminal::{
    ColorChoice, can_be_full_screen, columns, left_on_screen, stderr_columns, system_language,
};
pub use whole_file::WholeFile;

/// All on the path, in its order.
pub fn programs_named(name: impl AsRef<OsStr>) -> Vec<PathBuf> {
    which::which_all(name).into_iter().flatten().collect()
}
