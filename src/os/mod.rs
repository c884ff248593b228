//! Files, terminals and signals: all that differs between systems.

mod exit;
mod failure;
#[cfg(target_family = "wasm")]
mod in_a_page;
#[cfg(not(target_family = "wasm"))]
mod native;
mod small_file;
mod system;

pub use exit::Exit;
pub use failure::{
    describe_failure, describe_read_failure, describe_start_failure, is_disk_full, scratch_trouble,
};
#[cfg(target_family = "wasm")]
pub use in_a_page::*;
#[cfg(not(target_family = "wasm"))]
pub use native::*;
pub use small_file::{is_file, read_small_file};
pub use system::{
    COMPILE_FLAGS, HAS_CODE_PAGES, LINK_FLAGS, NAMES_IGNORE_CASE, PYTHON_COMMANDS, SHELL,
    can_compiler_spell, program_file, stack_size_flag,
};
