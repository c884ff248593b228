//! The requests that show a run, or count its moves.

use clap::Args;

use super::arguments::{StartArgs, SubjectArgs, WindowArgs, discs_of, parse_depth};
use super::{ProgramArgs, Recorded, Request, Show, parse_discs};
use crate::convert::Converted;
use crate::examples::Example;
use crate::hanoi::view::{Compare, Count, GrowthTable, MachineTable, MoveStyle, Moves, ThreeSteps};
use crate::hanoi::{Judge, MAX_DISCS, Puzzle, Template};
use crate::recording::{Code, Recording};
use crate::text::{Problem, problem};
use crate::view::compare::Comparison;
use crate::view::{CallTree, Explain, Frames, LineTrace, Trace, VariableTable};

/// A bare count needs no recording. This one has 301,030 digits.
const MAX_COUNTED_DISCS: u32 = 1_000_000;

#[derive(Args)]
pub struct TraceRequest {
    #[arg(long)]
    explain: bool,
    #[arg(long)]
    lines: bool,
    #[arg(long, value_name = "D", value_parser = parse_depth)]
    pub(super) depth: Option<usize>,
    #[command(flatten)]
    pub(super) window: WindowArgs,
    #[command(flatten)]
    pub(super) subject: SubjectArgs,
    #[command(flatten)]
    program: ProgramArgs,
}

impl Request for TraceRequest {
    fn run(&self, recorded: Recorded, show: Show) -> Result<(), Problem> {
        let recording = self.subject.record("trace", recorded)?;
        let (window, depth, explain) = (self.window.window(), self.depth, self.explain);
        match self.lines {
            true => show(&LineTrace::new(&recording, window, depth, explain)?),
            false => show(&Trace::new(&recording, window, depth, explain)?),
        }
    }

    fn program(&mut self) -> Option<(&ProgramArgs, &mut SubjectArgs)> {
        self.subject.records_lines |= self.lines;
        Some((&self.program, &mut self.subject))
    }
}

#[derive(Args)]
pub struct StackRequest {
    #[arg(long)]
    explain: bool,
    #[arg(long, conflicts_with = "explain")]
    lines: bool,
    #[command(flatten)]
    pub(super) window: WindowArgs,
    #[command(flatten)]
    pub(super) subject: SubjectArgs,
    #[command(flatten)]
    program: ProgramArgs,
}

impl Request for StackRequest {
    fn run(&self, recorded: Recorded, show: Show) -> Result<(), Problem> {
        let recording = self.subject.record("stack", recorded)?;
        let window = self.window.window();
        match Puzzle::of(&recording) {
            _ if self.lines => show(&VariableTable::new(&recording, window)?),
            Some(puzzle) => show(&MachineTable::new(&recording, puzzle, window, self.explain)?),
            None => show(&Frames::new(&recording, window, self.explain)?),
        }
    }

    fn program(&mut self) -> Option<(&ProgramArgs, &mut SubjectArgs)> {
        self.subject.records_lines |= self.lines;
        Some((&self.program, &mut self.subject))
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
    pub(super) window: WindowArgs,
    #[command(flatten)]
    pub subject: SubjectArgs,
}

impl Request for MovesRequest {
    fn run(&self, _: Recorded, show: Show) -> Result<(), Problem> {
        let puzzle = &self.subject.puzzle("moves")?;
        let recording = Recording::of_puzzle(puzzle.clone());
        let template = self
            .template
            .clone()
            .or_else(|| self.sentences.then(|| Template::sentence(&recording.tree.symbols)));
        let style = (self.judge.map(MoveStyle::Judge))
            .or(template.map(MoveStyle::Worded))
            .unwrap_or(MoveStyle::Usual);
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
    fn run(&self, _: Recorded, show: Show) -> Result<(), Problem> {
        if self.table {
            return show(&GrowthTable { discs: self.discs()? });
        }
        show(&Count { discs: parse_discs(discs_of(&self.subject, "count")?, MAX_COUNTED_DISCS)? })
    }
}

impl CountRequest {
    /// The size of its table.
    pub fn discs(&self) -> Result<u8, Problem> {
        parse_discs(discs_of(&self.subject, "count")?, MAX_DISCS)
    }
}

#[derive(Args)]
pub struct ExplainRequest {
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    pub(super) subject: SubjectArgs,
    #[command(flatten)]
    program: ProgramArgs,
}

impl Request for ExplainRequest {
    fn run(&self, recorded: Recorded, show: Show) -> Result<(), Problem> {
        let recording = &self.subject.record("explain", recorded)?;
        let usual = Explain {
            recording,
            moment: self.start.start().map(|start| start.find_moment(recording)).transpose()?,
        };
        match Puzzle::of(recording) {
            Some(puzzle) if usual.moment.is_none() => show(&ThreeSteps { puzzle, usual }),
            _ => show(&usual),
        }
    }

    fn program(&mut self) -> Option<(&ProgramArgs, &mut SubjectArgs)> {
        Some((&self.program, &mut self.subject))
    }
}

#[derive(Args)]
pub struct CompareRequest {
    #[arg(long, value_name = "L", ignore_case = true)]
    pub code: Option<Code>,
    #[command(flatten)]
    pub window: WindowArgs,
    #[command(flatten)]
    pub subject: SubjectArgs,
    #[command(flatten)]
    pub program: ProgramArgs,
}

impl Request for CompareRequest {
    fn run(&self, recorded: Recorded, show: Show) -> Result<(), Problem> {
        let (recording, window) =
            (&self.subject.record("compare", recorded)?, self.window.window());
        let of_an_example = Example::of(recording).map(Example::stack_version).transpose()?;
        match (Puzzle::of(recording), of_an_example.as_ref().or(Converted::of(recording))) {
            (Some(puzzle), _) => show(&Compare::new(recording, puzzle, window, self.code)?),
            (_, Some(converted)) => {
                show(&Comparison::new(recording, converted, window, self.code)?)
            }
            _ => Err(problem!("compare-unfinished", file = recording.spelling)),
        }
    }

    fn program(&mut self) -> Option<(&ProgramArgs, &mut SubjectArgs)> {
        self.subject.with_stack_version = true;
        Some((&self.program, &mut self.subject))
    }
}

#[derive(Args)]
pub struct TreeRequest {
    #[arg(long)]
    shared: bool,
    #[arg(long, value_name = "D", value_parser = parse_depth)]
    pub(super) depth: Option<usize>,
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    pub(super) subject: SubjectArgs,
    #[command(flatten)]
    program: ProgramArgs,
}

impl Request for TreeRequest {
    fn run(&self, recorded: Recorded, show: Show) -> Result<(), Problem> {
        let recording = &self.subject.record("tree", recorded)?;
        show(&CallTree::new(recording, self.start.find(recording)?, self.depth, self.shared)?)
    }

    fn program(&mut self) -> Option<(&ProgramArgs, &mut SubjectArgs)> {
        Some((&self.program, &mut self.subject))
    }
}
