//! The code behind the `recursee` command. The command line is the product: this library exists
//! for the binary and offers no API.

// For WebAssembly all but the command line is built, and the site uses only some of it.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod check;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod convert;
mod debugger;
mod diagnose;
mod examples;
mod exercise;
mod hanoi;
mod hunt;
mod lesson;
mod marking;
mod os;
mod probe;
mod recording;
mod render;
mod request;
#[allow(dead_code, reason = "it is built for every system, and only a page calls it")]
mod site;
#[cfg(not(target_family = "wasm"))]
mod slides;
mod sorting;
mod syntax;
mod text;
mod tree;
mod view;
mod web;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main;
