//! Source code as a tree, in every language that learners write in.

mod definitions;
mod highlight;
mod kind;
pub mod library;
mod parsed;
mod parser;
mod parts;

pub use definitions::{Definition, definitions_used_by, head_of_function, recursive_functions};
pub use highlight::{Highlight, highlighted};
pub use kind::{Grammar, Kind};
pub use parsed::{Parsed, Syntax};
