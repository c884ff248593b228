//! Finding a culprit with no reference: the learner says which calls are right.

mod questions;
mod reach;
mod search;
mod wording;

pub use search::{Hunt, Next, Reply};
pub use wording::{Conclusion, Posed};
