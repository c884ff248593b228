//! Ways of looking at any recording. Each is a `Content`, and none knows an output format.

pub mod call_lines;
pub mod call_tree;
pub mod compare;
mod explain;
pub mod findings;
mod frames;
pub mod guide;
mod line_rows;
mod line_trace;
pub mod lines;
pub mod memo;
pub mod names;
pub mod parts;
pub mod records;
mod runaway;
pub mod scene;
mod trace;
mod variable_table;
pub mod verdicts;
pub mod window;

pub use call_tree::CallTree;
pub use explain::Explain;
pub use frames::Frames;
pub use line_trace::LineTrace;
pub use trace::Trace;
pub use variable_table::VariableTable;
pub use window::{Start, Window};
