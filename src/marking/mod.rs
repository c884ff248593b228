//! Checking any program on some cases, against a reference or a judge's samples.
//!
//! Every case is run for its answer alone. Only the smallest that fails is traced, and there the
//! search for a culprit goes down the tree for as long as it finds a call that is wrong.

mod answer;
mod blaming;
mod cases;
mod comparable;
mod counterparts;
mod culprit;
mod explaining;
mod judge;
mod leftovers;
mod literal;
mod marker;
mod mistake;
mod near_miss;
mod no_answer;
mod oracle;
mod output;
mod parting;
mod printer;
mod ranges;
mod reference;
mod report;
mod running;
mod same_job;
mod task;
mod tracing;
mod wording;

pub use cases::{Cases, Given};
pub use comparable::Tolerance;
pub use literal::literal;
pub use marker::Marker;
pub use ranges::{expand_up_to, has_a_range};
pub use reference::Expected;
pub use report::Report;
pub use task::{CASE_TIMEOUT, Task};
