//! Arguments that several commands take.

use std::rc::Rc;

use clap::Args;

use super::{Subject, parse_discs};
use crate::examples::{Example, Manner};
use crate::hanoi::{MAX_DISCS, Puzzle};
use crate::recording::{Code, Recording};
use crate::text::{NumberError, Problem, parse_number, problem, quoted};
use crate::tree::Cursor;
use crate::view::{Start, Window};

/// A request never runs a program. Whoever means to runs it first, and hands over its recording.
pub type Recorded<'a> = Option<&'a Rc<Recording>>;

#[derive(Args)]
pub struct SubjectArgs {
    pub subject: Vec<String>,
    #[command(flatten)]
    pegs: PegArgs,
    /// Set by a command that shows lines, before it records the subject.
    #[arg(skip)]
    pub records_lines: bool,
    /// Likewise, by one that shows a program's stack version.
    #[arg(skip)]
    pub with_stack_version: bool,
    /// Set by a lesson: the listing whose words an example's run has.
    #[arg(skip)]
    pub spelled_in: Code,
}

#[derive(Args)]
pub struct PegArgs {
    #[arg(id = "pegs", long, value_name = "A,B,C", allow_hyphen_values = true)]
    pub names: Option<String>,
    #[arg(long, value_name = "P")]
    pub from: Option<String>,
    #[arg(long, value_name = "P")]
    pub to: Option<String>,
}

#[derive(Args)]
pub struct StartArgs {
    #[arg(long, value_name = "K")]
    step: Option<String>,
    #[arg(id = "move", long = "move", value_name = "K", conflicts_with = "step")]
    at_move: Option<String>,
}

#[derive(Args)]
pub struct WindowArgs {
    #[command(flatten)]
    start: StartArgs,
    #[arg(long, value_name = "N")]
    limit: Option<String>,
}

impl SubjectArgs {
    /// `command` is named in the advice when the subject is wrong.
    pub fn record(&self, command: &str, recorded: Recorded) -> Result<Rc<Recording>, Problem> {
        self.record_as(command, recorded, false)
    }

    /// An example that is asked to be flawed runs its twin.
    pub fn record_as(
        &self,
        command: &str,
        recorded: Recorded,
        is_flawed: bool,
    ) -> Result<Rc<Recording>, Problem> {
        let recording = match Subject::parse(&self.subject, command)? {
            Subject::Hanoi(_) => {
                return Ok(
                    Recording::of_puzzle_as(self.puzzle(command)?, self.records_lines).into()
                );
            }
            Subject::File(file) => {
                return recorded
                    .cloned()
                    .ok_or_else(|| problem!("program-not-allowed", file = file));
            }
            Subject::Example(example, words) => {
                let manner =
                    Manner { with_lines: self.records_lines, code: self.spelled_in, is_flawed };
                example.record_as(words, command, manner)?
            }
        };
        match self.peg_option() {
            Some(option) => Err(only_for_hanoi(option, &traceable(&recording))),
            None => Ok(recording.into()),
        }
    }

    /// One of the options about pegs that was given.
    pub fn peg_option(&self) -> Option<&'static str> {
        let PegArgs { names, from, to } = &self.pegs;
        let given = [("--pegs", names), ("--from", from), ("--to", to)];
        given.into_iter().find(|(_, value)| value.is_some()).map(|(option, _)| option)
    }

    /// For a command that takes only the Tower of Hanoi.
    pub fn puzzle(&self, command: &str) -> Result<Puzzle, Problem> {
        self.pegs.puzzle(parse_discs(discs_of(&self.subject, command)?, MAX_DISCS)?)
    }
}

impl PegArgs {
    pub fn puzzle(&self, discs: u8) -> Result<Puzzle, Problem> {
        Puzzle::new(discs, self.names.as_deref(), self.from.as_deref(), self.to.as_deref())
    }
}

/// The number of discs as it was typed.
pub fn discs_of<'w>(words: &'w [String], command: &str) -> Result<&'w str, Problem> {
    match Subject::parse(words, command)? {
        Subject::Hanoi(discs) => Ok(discs),
        Subject::File(file) => Err(only_for_hanoi(command, &quoted(file))),
        Subject::Example(example, words) => {
            let typed = example
                .record_as(words, command, Manner::default())
                .map(|recording| traceable(&recording));
            Err(only_for_hanoi(command, &typed.unwrap_or_else(|_| example.sample())))
        }
    }
}

/// The subject, or its example's sample if `trace` would refuse so many rows.
fn traceable(recording: &Recording) -> String {
    let is_refused = Window::default().steps(recording, "trace").is_err();
    Example::of(recording)
        .filter(|_| is_refused)
        .map_or(recording.spelling.clone(), Example::sample)
}

pub(super) fn only_for_hanoi(what: &str, subject: &str) -> Problem {
    problem!("only-for-hanoi", command = what, subject = subject)
}

impl StartArgs {
    pub fn start(&self) -> Option<Start<'_>> {
        self.step.as_deref().map(Start::Step).or(self.at_move.as_deref().map(Start::Move))
    }

    /// The one moment that a command is about, if one was named.
    pub fn find<'r>(&self, recording: &'r Recording) -> Result<Option<Cursor<'r>>, Problem> {
        self.start().map(|start| start.find(recording)).transpose()
    }
}

impl WindowArgs {
    pub fn window(&self) -> Window<'_> {
        Window { start: self.start.start(), limit: self.limit.as_deref() }
    }
}

pub fn parse_depth(text: &str) -> Result<usize, Problem> {
    match parse_number(text) {
        Ok(0) | Err(NumberError::NotAWholeNumber) => Err(problem!("depth-invalid", text = text)),
        deep => Ok(deep.ok().and_then(|depth| depth.try_into().ok()).unwrap_or(usize::MAX)),
    }
}

/// A negative number should reach our own check, which says what the range is.
pub fn allow_negative_numbers(arg: clap::Arg) -> clap::Arg {
    let takes_values = arg.get_action().takes_values();
    arg.allow_negative_numbers(takes_values)
}
