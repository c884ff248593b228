//! Files, terminals and signals: all that differs between systems.

mod browser;
mod full_screen;
mod interrupt;
mod lines;
mod pager;
mod terminal;
mod whole_file;

pub use browser::print_to_pdf;
pub use full_screen::FullScreen;
pub use interrupt::{INTERRUPTED, OnInterrupt, was_interrupted, watch_for_interrupts};
pub use lines::Lines;
pub use pager::Pager;
pub use terminal::{ColorChoice, can_be_full_screen, columns, stderr_columns, system_language};
pub use whole_file::{WholeFile, describe_failure, describe_read_failure, is_same_file};
