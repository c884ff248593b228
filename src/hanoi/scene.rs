//! The pegs at any step of a run.

use super::{Board, Pegs, Puzzle, Tower, find_peg};
use crate::recording::Scene;
use crate::render::picture::Illustration;
use crate::text::{Problem, tr};
use crate::tree::{Call, Cursor, Event, Symbol};

impl Puzzle {
    /// After the cursor's step, with their roles in the call `focus`.
    fn pegs_at(&self, cursor: &Cursor, focus: Option<Call>) -> Pegs {
        let moved = match cursor.event() {
            Event::Move(made) => Some(made.piece),
            _ => None,
        };
        Pegs { moved, ..self.pegs_after(cursor.so_far().moves, focus) }
    }

    pub fn pegs_after(&self, moves: u128, focus: Option<Call>) -> Pegs {
        let roles = focus.map(|call| Tower::of(call.frame()));
        Pegs::new(&Board::after(self.tower, moves), &self.names(), roles)
    }
}

impl Scene for Puzzle {
    fn at(
        &self,
        cursor: &Cursor,
        focus: Option<Call>,
        is_beside_stack: bool,
    ) -> Box<dyn Illustration> {
        let mut pegs = self.pegs_at(cursor, focus);
        for (peg, number) in pegs.pegs.iter_mut().zip(1..).filter(|_| is_beside_stack) {
            peg.name = format!("{number}={}", peg.name);
        }
        Box::new([pegs])
    }

    fn around(&self, cursor: &Cursor, caption: Option<String>) -> Box<dyn Illustration> {
        let running = Some(cursor.step().running());
        let now = self.pegs_at(cursor, running);
        if now.moved.is_none() {
            return Box::new([Pegs { caption: caption.unwrap_or(tr!("pegs-now")), ..now }]);
        }
        let before = self.pegs_after(cursor.so_far().moves - 1, running);
        Box::new([
            Pegs { caption: tr!("pegs-before"), ..before },
            Pegs { caption: caption.unwrap_or(tr!("pegs-after")), ..now },
        ])
    }

    fn symbol_named(&self, text: &str) -> Result<Symbol, Problem> {
        find_peg(text, &self.names()).map(Symbol::from)
    }
}
