//! Reading a move list whose wording is not known beforehand.
//!
//! [`Sample`] infers a [`Reading`] from the start of the list; [`Reading::scan`] then holds every
//! line to it.

mod as_a_stream;
mod by_lines;
mod columns;
mod draft;
mod heading;
mod infer;
pub mod lexicon;
mod likeness;
mod peg_words;
mod pegs;
mod reading;
mod rules;
mod sample;
mod scan;
mod scores;
mod table;
mod tokens;
mod wording;

pub use likeness::HanoiLikeness;
pub use pegs::{PegNames, UNSAID};
pub use reading::{Reading, Unread};
pub use sample::Sample;
pub use scan::{Item, MoveLikeness};
pub use wording::{NO_SUCH_DISC, Written};
