//! Running a learner's program under a probe, which reports its calls and the facts of its source.
//!
//! Every language speaks the recording's protocol over the [`channel`], and is one [`Language`].

mod c;
mod channel;
mod compiled;
mod console;
mod foreign;
mod guess;
mod installed;
mod java;
mod job;
mod language;
mod plain;
mod python;
mod series;
mod source;
mod stack_version;
mod study;
mod supervisor;

pub use foreign::Foreign;
pub use guess::{Suggestion, suggest_call};
pub use installed::InstalledToolchain;
pub use job::Job;
use language::embedded;
pub use language::{Language, Traced, language_of};
pub use series::trace;
pub use stack_version::stack_version;
