//! What any checking needs, whatever the exercise is. It runs programs through a [`Toolchain`].

mod class;
mod execution;
mod sketch;
mod source_text;
mod submission;
mod toolchain;
mod verdict;

pub use class::gather;
pub use execution::{Built, End, Executable, Execution, Limits, Sign, Symptom, Wanted};
pub use sketch::{Argument, CallSite, Habit, HabitKind, Sketch, SketchedFunction};
pub use source_text::is_source_code;
pub use submission::{Source, Submission};
pub use toolchain::{Coverage, Toolchain, build_mended};
pub use verdict::{Verdict, unless_we_crash};
