//! Arguments that several commands take.

use clap::Args;

use crate::hanoi::{MAX_DISCS, Puzzle};
use crate::subject::{Recording, Subject, parse_discs};
use crate::text::{NumberError, Problem, parse_number, problem};
use crate::view::{Start, Window};

#[derive(Args)]
pub struct SubjectArgs {
    pub subject: Vec<String>,
    #[arg(long, value_name = "A,B,C", allow_hyphen_values = true)]
    pegs: Option<String>,
    #[arg(long, value_name = "P")]
    from: Option<String>,
    #[arg(long, value_name = "P")]
    to: Option<String>,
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
    pub fn record(&self, command: &str) -> Result<Recording, Problem> {
        match Subject::parse(&self.subject, command)? {
            Subject::Hanoi(discs) => {
                let discs = parse_discs(discs, MAX_DISCS)?;
                let (from, to) = (self.from.as_deref(), self.to.as_deref());
                Ok(Recording::of_puzzle(Puzzle::new(discs, self.pegs.as_deref(), from, to)?))
            }
        }
    }
}

impl StartArgs {
    pub fn start(&self) -> Option<Start<'_>> {
        self.step.as_deref().map(Start::Step).or(self.at_move.as_deref().map(Start::Move))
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
