//! What the user names (`3`, `hanoi 3`) becomes a recording, with the words to tell it.

mod hanoi;
mod narrator;
mod recording;
mod spelling;

pub use narrator::{Idea, Narrator, Part, Reason};
pub use recording::Recording;
pub use spelling::{Subject, is_subject, parse_discs};
