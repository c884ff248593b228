//! Pictures.

mod pegs;
pub(super) mod pegs_text;

pub use pegs::{Peg, Pegs};

use super::{Format, Look};
use crate::text::Problem;

pub enum Picture {}

impl Picture {
    pub(super) const FORMATS: [Format; 0] = [];

    pub(super) fn encode(&self, _: Format, _: Look) -> Result<Option<Vec<u8>>, Problem> {
        match *self {}
    }
}
