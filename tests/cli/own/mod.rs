//! Tracing a learner's own program.

pub mod cases;
mod python;
mod running;
mod views;
