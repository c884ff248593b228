//! Tracing a learner's own program.

pub mod cases;
mod compiled;
mod compiling;
mod python;
mod running;
mod views;
