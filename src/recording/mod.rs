//! A run as plain data, and the protocol that builds one. Nothing here can run a program.

mod built_in;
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
mod showing;
mod source;
mod thread_state;
mod tokens;

use std::rc::Rc;

use itertools::Itertools;

pub(crate) use self::built_in::program;
pub use self::built_in::{Code, Program};
pub use self::cells::{Cells, Place};
pub use self::cycles::cycles;
pub use self::entry::{Entry, Parameter};
pub use self::evidence::{Evidence, Gap};
pub use self::facts::{Facts, Function, Stop, Stopping, Untraced, UntracedCause, bare_name};
pub use self::invocation::{DEFAULT_TIMEOUT, GUESS_MARK, Input, Invocation, ShownFunctions};
pub use self::listener::Listener;
pub use self::listing::{Listing, site_at};
pub use self::narrator::{Idea, Narrator, Part, Reason, summary};
pub use self::notation::{Detail, Notation, storing_call};
pub use self::notebook::Notebook;
pub use self::offers::{Scene, StackState, StackVersion};
pub use self::run::{
    Failure, FailureKind, Limit, MAX_DEPTH, MAX_RECORDING_BYTES, Outcome, Overrun, Run,
};
pub use self::showing::show_frame_briefly;
pub use self::source::{PASTED_NOTHINGS, PASTED_SPACES, SourceFile, SourceLanguage};

use crate::text::quoted;
use crate::tree::{Call, Cursor, Tree};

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

    /// Those of a learner's program; a built-in subject has none.
    pub fn functions(&self) -> &[Function] {
        self.run().map_or(&[], |run| &run.facts.functions)
    }

    pub fn function_of(&self, call: Call) -> Option<&Function> {
        self.run()?.facts.function_of(call)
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
            let function = self.function_of(call);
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
}
