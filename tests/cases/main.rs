//! A test for each program in the case files, under each compiler or interpreter that it is for.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod analysis;
mod compiled;
mod converted;
mod corrections;
mod evidence;
mod generated;
#[cfg(unix)]
mod mutants;
mod python;
mod sources;
mod suite;
mod uncalled;

#[path = "../cli/case_file.rs"]
mod case_file;
#[allow(dead_code, reason = "tests/cli uses the rest")]
#[path = "../cli/own/cases.rs"]
mod desk;
#[allow(dead_code, reason = "tests/cli uses the rest")]
#[path = "../cli/driver.rs"]
mod driver;

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut suite = suite::Suite::default();
    python::add_to(&mut suite);
    compiled::add_to(&mut suite);
    analysis::add_to(&mut suite);
    uncalled::add_to(&mut suite);
    evidence::add_to(&mut suite);
    corrections::add_to(&mut suite);
    sources::add_to(&mut suite);
    converted::add_to(&mut suite);
    generated::add_to(&mut suite);
    #[cfg(unix)]
    mutants::add_to(&mut suite);
    suite.run()
}
