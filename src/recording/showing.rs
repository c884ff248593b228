//! A recording's calls, values and events as text.

use itertools::Itertools;

use super::{Detail, Notation, Recording, storing_call};
use crate::text::{shortened, tr};
use crate::tree::{Call, Ending, Event, Frame, Move, ROW_ROOM, Step, Tree, Value};

impl Recording {
    /// `path=[1, 2], total=3`, with this much room for each value.
    pub fn show_watched(&self, step: Step, room: usize) -> String {
        step.watched()
            .map(|(name, value)| format!("{name}={}", self.tree.show(&value, room)))
            .join(", ")
    }

    /// The text about a step, and then its watched variables.
    pub fn with_watched(&self, text: String, step: Step) -> String {
        match self.show_watched(step, ROW_ROOM) {
            watched if watched.is_empty() => text,
            watched => tr!("with-watched", text = text, watched = watched),
        }
    }

    /// `hanoi(n=2, from=A, to=C, via=B)`, as it stands by itself.
    pub fn show_frame(&self, frame: Frame) -> String {
        Notation::default().frame(&frame, &self.tree, Detail::Whole)
    }

    /// The same with all that was recorded of its arguments, for the machine formats.
    pub fn spell_frame(&self, call: Call) -> String {
        let Frame { function, args, .. } = call.frame();
        let arguments =
            args.into_iter().map(|(name, value)| format!("{name}={}", self.tree.spell(value)));
        format!("{function}({})", arguments.format(", "))
    }

    pub fn show_frame_briefly(&self, frame: Frame) -> String {
        show_frame_briefly(frame, &self.tree)
    }

    /// As one among the calls of this run.
    pub fn show_call(&self, call: Call, detail: Detail) -> String {
        self.notation.call(call, detail)
    }

    /// The call that stored what a hit gives, if it had other arguments.
    pub fn show_other_storer(&self, hit: Call) -> Option<String> {
        let (storer, own) = (storing_call(hit)?, hit.frame());
        // A memo that is passed along has always grown since.
        let tables = self.function_of(hit).map_or(&[][..], |function| &function.table_parameters);
        storer
            .args
            .iter()
            .zip(&own.args)
            .positions(|(its, own)| its != own)
            .find(|place| !tables.contains(place))?;
        Some(self.notation.frame(&storer, &self.tree, Detail::Within(ROW_ROOM / 2)))
    }

    pub fn show_value(&self, value: Value) -> String {
        self.tree.show(&value, ROW_ROOM)
    }

    fn show_move(&self, made: Move) -> String {
        let (from, to) = (self.tree.symbols.name(made.from), self.tree.symbols.name(made.to));
        tr!("event-move", disc = made.piece, from = from, to = to)
    }

    pub fn show_event(&self, event: Event) -> String {
        self.show_event_in(event, Detail::Whole)
    }

    pub fn show_event_in(&self, event: Event, detail: Detail) -> String {
        match event {
            Event::Call(hit) if matches!(hit.ending(), Ending::Cached(_)) => {
                let call = self.show_call(hit, detail);
                match self.show_other_storer(hit) {
                    Some(storer) => tr!("event-cached-by", call = call, storer = storer),
                    None => tr!("event-cached", call = call),
                }
            }
            Event::Call(call) => self.show_call(call, detail),
            Event::Move(made) => self.show_move(made),
            Event::Print(print) => {
                tr!("event-print", text = shortened(print.text, ROW_ROOM))
            }
            Event::End(call) => self.show_ending(call),
        }
    }

    fn show_ending(&self, call: Call) -> String {
        match (call.ending(), call.ending().value()) {
            // The reason is given once, where it was raised.
            (Ending::Raised(error), _) if call.passes_on_an_error() => {
                tr!("event-raise", error = error.split(':').next().unwrap_or(error))
            }
            (Ending::Raised(error), _) => tr!("event-raise", error = error),
            (Ending::Yielded(all), _) => tr!("event-yielded", values = self.show_value(all)),
            (_, Some(value)) => tr!("event-return-value", value = self.show_value(value)),
            (_, None) => tr!("event-return"),
        }
    }
}

/// `hanoi(2, A, C, B)`
pub fn show_frame_briefly(frame: Frame, tree: &Tree) -> String {
    Notation::default().frame(&frame, tree, Detail::BRIEF)
}
