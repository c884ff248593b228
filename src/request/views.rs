use clap::Args;

use super::arguments::{StartArgs, SubjectArgs, WindowArgs, parse_depth};
use super::{Request, Show};
use crate::hanoi::{Judge, MAX_DISCS, Puzzle};
use crate::subject::{Recording, Subject, parse_discs};
use crate::text::{Problem, problem};
use crate::view::{
    Compare, Count, Explain, GrowthTable, MachineTable, MoveStyle, Moves, Template, Trace,
};

/// A bare count needs no recording. This one has 301,030 digits.
const MAX_COUNTED_DISCS: u32 = 1_000_000;

#[derive(Args)]
pub struct TraceRequest {
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "D", value_parser = parse_depth)]
    depth: Option<usize>,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    subject: SubjectArgs,
}

impl Request for TraceRequest {
    fn run(&self, show: Show) -> Result<(), Problem> {
        let recording = self.subject.record("trace")?;
        show(&Trace::new(&recording, self.window.window(), self.depth, self.explain)?)
    }
}

#[derive(Args)]
pub struct StackRequest {
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    subject: SubjectArgs,
}

impl Request for StackRequest {
    fn run(&self, show: Show) -> Result<(), Problem> {
        let recording = self.subject.record("stack")?;
        let puzzle = puzzle_of(&recording, "stack")?;
        show(&MachineTable::new(&recording, puzzle, self.window.window(), self.explain)?)
    }
}

#[derive(Args)]
pub struct MovesRequest {
    #[arg(long)]
    explain: bool,
    #[arg(long)]
    draw: bool,
    #[arg(long, conflicts_with = "template")]
    sentences: bool,
    #[arg(long, value_name = "T", value_parser = Template::parse, allow_hyphen_values = true)]
    template: Option<Template>,
    #[arg(
        long,
        value_name = "J",
        value_parser = Judge::parse,
        conflicts_with_all = ["explain", "draw", "sentences", "template", "pegs", "from", "to"],
    )]
    judge: Option<Judge>,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    pub subject: SubjectArgs,
}

impl Request for MovesRequest {
    fn run(&self, show: Show) -> Result<(), Problem> {
        let recording = self.subject.record("moves")?;
        let template = self.template.clone().or_else(|| self.sentences.then(Template::sentence));
        let style = (self.judge.map(MoveStyle::Judge))
            .or(template.map(MoveStyle::Worded))
            .unwrap_or(MoveStyle::Usual);
        let puzzle = puzzle_of(&recording, "moves")?;
        let moves = Moves::new(&recording, puzzle, self.window.window(), style)?;
        show(&moves.with(self.explain, self.draw))
    }
}

#[derive(Args)]
pub struct CountRequest {
    subject: Vec<String>,
    #[arg(long)]
    table: bool,
}

impl Request for CountRequest {
    fn run(&self, show: Show) -> Result<(), Problem> {
        let Subject::Hanoi(discs) = Subject::parse(&self.subject, "count")?;
        if self.table {
            show(&GrowthTable { discs: parse_discs(discs, MAX_DISCS)? })
        } else {
            show(&Count { discs: parse_discs(discs, MAX_COUNTED_DISCS)? })
        }
    }
}

#[derive(Args)]
pub struct ExplainRequest {
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    subject: SubjectArgs,
}

impl Request for ExplainRequest {
    fn run(&self, show: Show) -> Result<(), Problem> {
        let recording = &self.subject.record("explain")?;
        let moment = self.start.start().map(|start| start.find(recording)).transpose()?;
        show(&Explain { recording, moment })
    }
}

#[derive(Args)]
pub struct CompareRequest {
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    subject: SubjectArgs,
}

impl Request for CompareRequest {
    fn run(&self, show: Show) -> Result<(), Problem> {
        let recording = self.subject.record("compare")?;
        let puzzle = puzzle_of(&recording, "compare")?;
        show(&Compare::new(&recording, puzzle, self.window.window())?)
    }
}

fn puzzle_of<'r>(recording: &'r Recording, command: &str) -> Result<&'r Puzzle, Problem> {
    let refusal = || problem!("only-for-hanoi", command = command, subject = recording.spelling);
    recording.puzzle.as_ref().ok_or_else(refusal)
}
