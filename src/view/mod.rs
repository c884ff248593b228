//! Ways of looking at a recording. Each is a `Content`, and none knows an output format.

mod compare;
mod count;
mod explain;
mod guide;
mod machine;
mod memo;
mod moves;
pub mod parts;
pub mod records;
mod trace;
mod window;

pub use compare::Compare;
pub use count::{Count, GrowthTable};
pub use explain::Explain;
pub use machine::MachineTable;
pub use moves::{MoveStyle, Moves, Template};
pub use trace::Trace;
pub use window::{Start, Window};
