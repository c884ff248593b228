use super::{Narrator, Program};
use crate::hanoi::Puzzle;
use crate::text::{shortened, tr};
use crate::tree::{Call, Ending, Event, Frame, Move, Symbols, Tree, Value};

/// In characters. A longer value keeps its two ends wherever it shares a row with other things.
const LONGEST_SHOWN_VALUE: usize = 80;

/// One run of a subject.
pub struct Recording {
    pub tree: Tree,
    pub symbols: Symbols,
    pub narrator: Box<dyn Narrator>,
    pub program: &'static Program,
    /// Set if the subject is the Tower of Hanoi.
    pub puzzle: Option<Puzzle>,
    /// The subject as it is typed, for commands that we suggest.
    pub spelling: String,
}

impl Recording {
    /// `hanoi 3` or `fib 5`.
    pub fn title(&self) -> String {
        self.puzzle.as_ref().map_or("", |_| "hanoi ").to_owned() + &self.spelling
    }

    /// `hanoi(n=2, from=A, to=C, via=B)`
    pub fn show_frame(&self, frame: &Frame) -> String {
        let args: Vec<String> = (frame.args.iter())
            .map(|(name, value)| format!("{name}={}", self.show_value(value)))
            .collect();
        format!("{}({})", frame.function, args.join(", "))
    }

    pub fn show_frame_briefly(&self, frame: &Frame) -> String {
        show_frame_briefly(frame, &self.symbols)
    }

    pub fn show_value(&self, value: &Value) -> String {
        show_value(value, &self.symbols)
    }

    pub fn show_move(&self, made: Move) -> String {
        let (from, to) = (self.symbols.name(made.from), self.symbols.name(made.to));
        tr!("event-move", disc = made.piece, from = from, to = to)
    }

    pub fn show_event(&self, event: Event) -> String {
        match event {
            Event::Call(call) if matches!(call.ending(), Ending::Cached(_)) => {
                tr!("event-cached", call = self.show_frame(call.frame()))
            }
            Event::Call(call) => self.show_frame(call.frame()),
            Event::Move(made) => self.show_move(made),
            Event::Print(print) => {
                tr!("event-print", text = shortened(&print.text, LONGEST_SHOWN_VALUE))
            }
            Event::End(call) => self.show_ending(call),
        }
    }

    fn show_ending(&self, call: Call) -> String {
        match (call.ending(), call.ending().value()) {
            (Ending::Raised(error), _) => tr!("event-raise", error = error),
            (_, Some(value)) => tr!("event-return-value", value = self.show_value(value)),
            (_, None) => tr!("event-return"),
        }
    }
}

/// `hanoi(2, A, C, B)`
pub(super) fn show_frame_briefly(frame: &Frame, symbols: &Symbols) -> String {
    let values: Vec<_> = frame.args.iter().map(|(_, value)| show_value(value, symbols)).collect();
    format!("{}({})", frame.function, values.join(", "))
}

pub(super) fn show_value(value: &Value, symbols: &Symbols) -> String {
    shortened(&symbols.show(value), LONGEST_SHOWN_VALUE).into_owned()
}
