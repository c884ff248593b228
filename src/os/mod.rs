//! Files, terminals and signals: all that differs between systems.

mod interrupt;
mod pager;
mod terminal;
mod whole_file;

pub use interrupt::{OnInterrupt, watch_for_interrupts};
pub use pager::Pager;
pub use terminal::{ColorChoice, columns, system_language};
pub use whole_file::{WholeFile, describe_failure};
