//! Source code as a tree, in every language that learners write in.

mod highlight;
mod kind;
pub mod library;
mod parsed;
// The grammars are written in C, which the WebAssembly build has no compiler for.
#[cfg(not(target_family = "wasm"))]
mod parser;
mod parts;

pub use highlight::{Highlight, highlighted};
pub use kind::{Grammar, Kind};
pub use parsed::{Parsed, Syntax};

impl Parsed {
    /// `None` in a build without the grammars.
    pub fn of(text: &str, grammar: Grammar) -> Option<Self> {
        cfg_select! {
            target_family = "wasm" => {
                let _ = (text, grammar);
                None
            }
            _ => Some(Self::new(text.into(), grammar)),
        }
    }
}
