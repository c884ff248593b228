//! Questions about a recording, and judging what a learner answers.

mod answer;
mod assignment;
mod choices;
mod forms;
mod prediction;
pub mod question;
mod stack_prediction;

pub use assignment::{Assignment, Reference};
pub use choices::{Choice, choices_for};
pub use forms::prediction_forms;
pub use prediction::{Mark, judge_prediction};
pub use stack_prediction::{judge_push_or_pop, judge_two_peg_call};
