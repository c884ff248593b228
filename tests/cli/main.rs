//! The command line, tested from outside: one module a feature.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod architecture;
mod bad_input;
mod browser;
mod case_file;
mod check;
mod compare;
mod count;
mod debugger;
mod docs;
mod driver;
mod explain;
mod files;
mod formats;
mod handouts;
mod hunt;
mod language;
mod lesson_files;
mod listings;
mod marking;
mod moves;
mod own;
mod pictures;
mod quiz;
mod released;
mod shells;
mod slides;
mod stack;
mod subjects;
mod suggestions;
#[cfg(unix)]
mod terminal;
mod trace;
#[cfg(windows)]
mod windows;
