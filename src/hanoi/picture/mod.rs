//! The pegs as a picture, in every format.

mod dot;
mod mermaid;
mod pegs;
mod svg;
mod text;

use itertools::Itertools;

pub use self::pegs::Pegs;
use crate::render::Look;
use crate::render::picture::Illustration;
use crate::render::picture::canvas::Drawing;
use crate::text::tr;

/// Moments that follow one another.
impl<Moments: AsRef<[Pegs]> + 'static> Illustration for Moments {
    fn svg(&self, look: Look) -> Drawing {
        svg::draw(self.as_ref(), look)
    }

    fn dot(&self, look: Look) -> String {
        dot::draw(self.as_ref(), look)
    }

    fn mermaid(&self, look: Look) -> String {
        mermaid::draw(self.as_ref(), look)
    }

    fn text(&self, look: Look) -> Vec<String> {
        text::side_by_side(self.as_ref(), look)
    }

    fn fitted(&self, columns: usize, rows: usize, look: Look) -> Vec<String> {
        self.as_ref().last().map_or(Vec::new(), |pegs| text::in_middle(pegs, columns, rows, look))
    }

    fn in_words(&self) -> Option<String> {
        let pegs = self.as_ref().iter().flat_map(|moment| &moment.pegs);
        let mut sentences = pegs.map(|peg| {
            let (count, discs) = (peg.discs.len(), peg.discs.iter().join(" "));
            tr!("debug-peg", name = peg.name, role = peg.role, count = count, discs = discs)
        });
        Some(sentences.join("\n"))
    }
}
