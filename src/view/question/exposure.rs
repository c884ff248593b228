use std::collections::HashSet;

use crate::tree::{Cursor, Event, Folded, Frame, Step};
use crate::view::window;

/// The steps that a handout's worked examples show, so that no blank asks for one of them.
#[derive(Default)]
pub struct Exposure {
    /// A step is known by the call that decides it, its slot there, and what kind of step it is.
    steps: HashSet<(Frame, usize, &'static str)>,
}

impl Exposure {
    pub fn add(&mut self, rows: Folded, count: u128) {
        for row in window::first(count, rows) {
            let Some(mut cursor) = Cursor::at_step(row.step.slot.owner.tree(), row.so_far.steps)
            else {
                continue;
            };
            self.steps.insert(identity(&cursor));
            if row.folded.is_some() {
                cursor.step_over();
                self.steps.insert(identity(&cursor));
            }
        }
    }

    pub fn shows(&self, cursor: &Cursor) -> bool {
        self.steps.contains(&identity(cursor))
    }
}

fn identity(cursor: &Cursor) -> (Frame, usize, &'static str) {
    let Step { slot, closing } = cursor.step();
    let (slot, kind) = match cursor.event() {
        Event::End(call) if call.ending().value().is_some() => {
            return (call.frame().clone(), 0, "result");
        }
        // A base case's own step follows from its frame; what there is to know is that it comes here.
        Event::Move(_) if slot.owner.height() == 1 => {
            (cursor.path().nth(cursor.depth() - 1).unwrap_or(slot), "base")
        }
        _ => (slot, if closing { "closing" } else { "opening" }),
    };
    (slot.owner.frame().clone(), slot.index, kind)
}
