//! Finding a culprit with no reference: the learner says which calls are right.

mod helpers;
mod inquiry;
mod questions;
mod reach;
mod reply;
mod search;
mod wording;

pub use inquiry::Inquiry;
pub use reply::Reply;
