//! Tracing a learner's own program.

pub mod cases;
mod compiled;
mod python;
mod running;
mod views;
