//! Finding a culprit with no reference: the learner says which calls are right.

mod helpers;
mod questions;
mod reach;
mod reply;
mod search;
mod wording;

pub use helpers::among_helpers;
pub use reply::Reply;
pub use search::{Hunt, Next};
pub use wording::{Conclusion, Posed};
