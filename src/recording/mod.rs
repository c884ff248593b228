//! A run as plain data, and the protocol that builds one. Nothing here can run a program.

mod cells;
mod cycles;
mod entry;
mod evidence;
mod fact_records;
mod facts;
mod invocation;
mod line_records;
mod listener;
mod listing;
mod memos;
mod narrator;
mod notation;
mod notebook;
mod offers;
mod own;
pub mod protocol;
mod run;
mod source;
mod thread_state;
mod tokens;

use std::rc::Rc;

use itertools::Itertools;

pub use self::cells::{Cells, Place};
pub use self::cycles::cycles;
pub use self::entry::{Entry, Parameter};
pub use self::evidence::{Evidence, Gap};
pub use self::facts::{
    Facts, Failure, FailureKind, Function, Stop, Stopping, Untraced, UntracedCause, bare_name,
};
pub use self::invocation::{DEFAULT_TIMEOUT, GUESS_MARK, Input, Invocation, ShownFunctions};
pub use self::listener::Listener;
pub(crate) use self::listing::program;
pub use self::listing::{Code, Listing, Program, site_at};
pub use self::narrator::{Idea, Narrator, Part, Reason, summary};
pub use self::notation::{Detail, Notation, storing_call};
pub use self::notebook::Notebook;
pub use self::offers::{Scene, StackState, StackVersion};
pub use self::run::{Limit, MAX_DEPTH, MAX_RECORDING_BYTES, Outcome, Run};
pub use self::source::{PASTED_NOTHINGS, PASTED_SPACES, SourceFile, SourceLanguage};

use crate::text::{quoted, shortened, tr};
use crate::tree::{Call, Cursor, Ending, Event, Frame, Move, ROW_ROOM, Step, Tree, Value};

/// One run of a subject.
pub struct Recording {
    pub tree: Tree,
    pub narrator: Box<dyn Narrator>,
    pub notation: Rc<Notation>,
    pub origin: Origin,
    pub scene: Option<Box<dyn Scene>>,
    pub stack_version: Option<Rc<dyn StackVersion>>,
    /// `hanoi 3`, `fib 5` or `my.py`.
    pub title: String,
    /// The subject as it is typed, for commands that we suggest.
    pub spelling: String,
}

pub enum Origin {
    BuiltIn(&'static Program),
    /// A learner's program.
    Own(Rc<Run>, Listing),
}

impl Recording {
    /// What ends a command that we suggest, after its options: ` -- 5`, or nothing.
    pub fn arguments(&self) -> String {
        match self.run().map_or(&[][..], |run| &run.invocation.arguments) {
            [] => String::new(),
            words => format!(" -- {}", words.iter().map(|word| quoted(word)).join(" ")),
        }
    }

    /// Set if the subject is a learner's program.
    pub fn run(&self) -> Option<&Run> {
        match &self.origin {
            Origin::Own(run, _) => Some(run),
            Origin::BuiltIn(_) => None,
        }
    }

    pub fn into_facts(self) -> Option<Facts> {
        let Self { origin: Origin::Own(run, _), narrator, .. } = self else { return None };
        drop(narrator);
        Some(Rc::into_inner(run)?.facts)
    }

    /// A learner's program has only its own.
    pub fn listing(&self, code: Code) -> Listing {
        match &self.origin {
            Origin::BuiltIn(program) => program.listing(code),
            Origin::Own(_, listing) => listing.clone(),
        }
    }

    /// A test of whether a call would go the same way wherever in this run it was made. One that
    /// reads outside state does so only if nothing can have changed that state in between.
    pub fn is_decided_by_arguments(&self) -> impl Fn(Call) -> bool {
        let only_call = self.tree.root().callees().exactly_one().ok();
        let is_steady = only_call.is_some_and(|call| !call.has_effects());
        move |call| {
            let function = self.run().and_then(|run| run.facts.function_of(call));
            !call.has_effects() && (is_steady || !function.is_some_and(|one| one.reads_outside))
        }
    }

    /// The value of one of its stack version's variables, if that is a number.
    pub fn machine_number(&self, name: &str, cursor: &Cursor) -> Option<usize> {
        let state = self.stack_version.as_ref()?.state_at(cursor);
        state.variables.into_iter().find(|(known, _)| *known == name)?.1.parse().ok()
    }

    pub fn has_watches(&self) -> bool {
        self.run().is_some_and(|run| !run.invocation.watches.is_empty())
    }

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
        let storer = storing_call(hit).filter(|storer| *storer != hit.frame())?;
        Some(self.notation.frame(&storer, &self.tree, Detail::Within(ROW_ROOM / 2)))
    }

    pub fn show_value(&self, value: Value) -> String {
        self.tree.show(&value, ROW_ROOM)
    }

    pub fn show_move(&self, made: Move) -> String {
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
