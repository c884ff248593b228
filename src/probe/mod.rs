//! Running a learner's program under a probe, which reports its calls and the facts of its source.
//!
//! Every language speaks the recording's protocol, and is one [`Language`]. A web page has only
//! Python, and no processes.

mod bounds;
#[cfg(not(target_family = "wasm"))]
mod c;
#[cfg(not(target_family = "wasm"))]
mod channel;
#[cfg(not(target_family = "wasm"))]
mod compiled;
#[cfg(not(target_family = "wasm"))]
mod console;
mod foreign;
mod guess;
mod hearing;
mod idle;
#[cfg(target_family = "wasm")]
pub mod in_a_page;
mod installed;
#[cfg(not(target_family = "wasm"))]
mod java;
mod job;
mod language;
#[cfg(not(target_family = "wasm"))]
mod plain;
mod python;
mod remarks;
mod series;
mod source;
mod stack_version;
#[cfg(not(target_family = "wasm"))]
mod study;
#[cfg(not(target_family = "wasm"))]
mod supervisor;
mod tool;

pub use bounds::line_out_of_bounds;
pub use foreign::Foreign;
pub use idle::{has_nothing_to_show, refuse_an_idle_run};
#[cfg(target_family = "wasm")]
use in_a_page::supervise;
pub use installed::InstalledToolchain;
pub use job::Job;
use language::embedded;
pub use language::{Language, Traced, language_of};
pub use python::MODULES as PYTHON_PROBE;
pub use remarks::{notes, warnings};
pub use series::{trace, with_all_functions};
pub use stack_version::{stack_version, trace_for_a_lesson, with_its_stack_version};
#[cfg(not(target_family = "wasm"))]
use supervisor::supervise;

#[cfg(not(target_family = "wasm"))]
const LANGUAGES: [&dyn Language; 4] = [&python::Python, &c::C, &c::CPP, &java::Java];
#[cfg(target_family = "wasm")]
const LANGUAGES: [&dyn Language; 1] = [&python::Python];
