//! A request written as one line of text, as in a lesson.

use std::rc::Rc;

use clap::{CommandFactory, FromArgMatches, Parser};

use super::*;
use crate::hanoi::Puzzle;
use crate::recording::{Code, Listing, Recording};
use crate::text::problem;
use crate::view::Window;

pub struct ViewRequest {
    pub command: ViewCommand,
    /// The run of the program that it names, once someone has run that.
    pub recorded: Option<Rc<Recording>>,
    /// Likewise the code of the program that `examples` names.
    pub own_listing: Option<Listing>,
}

#[derive(Parser)]
#[command(name = "recursee", disable_help_flag = true, disable_help_subcommand = true)]
pub enum ViewCommand {
    Trace(TraceRequest),
    Stack(StackRequest),
    Moves(MovesRequest),
    Count(CountRequest),
    Explain(ExplainRequest),
    Compare(CompareRequest),
    Tree(TreeRequest),
    Examples(ExamplesRequest),
    Convert(ConvertRequest),
}

/// The part of a run that a request is about.
pub struct Scope<'a> {
    subject: &'a SubjectArgs,
    recorded: Recorded<'a>,
    pub window: Window<'a>,
    pub depth: Option<usize>,
}

impl ViewRequest {
    /// The word `recursee` may come first. Quotes work as in a shell.
    pub fn parse(line: &str) -> Result<Self, Problem> {
        let mut words = shlex::split(line).ok_or_else(|| problem!("block-open-quote"))?;
        if words.first().is_none_or(|word| word != "recursee") {
            words.insert(0, "recursee".into());
        }
        let is_output = |word: &&String| {
            ["-o", "--output", "--format"].iter().any(|flag| word.starts_with(flag))
        };
        if let Some(option) = words.iter().find(is_output) {
            return Err(problem!("block-no-output", option = option));
        }
        let words = shorthand::expand(words.into_iter().map(Into::into).collect());
        let mut definition =
            ViewCommand::command().subcommand_required(true).mut_subcommands(|command| {
                command.args_override_self(true).mut_args(allow_negative_numbers)
            });
        let matches = definition.try_get_matches_from_mut(&words);
        matches
            .and_then(|matches| ViewCommand::from_arg_matches(&matches))
            .map(|command| Self { command, recorded: None, own_listing: None })
            .map_err(|error| usage::cause(&error, &definition, &words))
    }

    pub fn run(&self, show: Show) -> Result<(), Problem> {
        let recorded = self.recorded.as_ref();
        match &self.command {
            ViewCommand::Trace(request) => request.run(recorded, show),
            ViewCommand::Stack(request) => request.run(recorded, show),
            ViewCommand::Moves(request) => request.run(recorded, show),
            ViewCommand::Count(request) => request.run(recorded, show),
            ViewCommand::Explain(request) => request.run(recorded, show),
            ViewCommand::Compare(request) => request.run(recorded, show),
            ViewCommand::Tree(request) => request.run(recorded, show),
            ViewCommand::Examples(request) => request.run(recorded, show),
            ViewCommand::Convert(request) => request.run(recorded, show),
        }
    }

    pub fn program(&mut self) -> Option<(&ProgramArgs, &mut SubjectArgs)> {
        match &mut self.command {
            ViewCommand::Trace(request) => request.program(),
            ViewCommand::Stack(request) => request.program(),
            ViewCommand::Explain(request) => request.program(),
            ViewCommand::Tree(request) => request.program(),
            ViewCommand::Compare(request) => request.program(),
            _ => None,
        }
    }

    /// `None` for a request that cannot show the run of an example or a program.
    pub fn subject(&mut self) -> Option<&mut SubjectArgs> {
        match &mut self.command {
            ViewCommand::Trace(request) => Some(&mut request.subject),
            ViewCommand::Stack(request) => Some(&mut request.subject),
            ViewCommand::Explain(request) => Some(&mut request.subject),
            ViewCommand::Tree(request) => Some(&mut request.subject),
            ViewCommand::Compare(request) => Some(&mut request.subject),
            _ => None,
        }
    }

    /// Set for `examples` with a name.
    pub fn examples(&self) -> Option<&ExamplesRequest> {
        match &self.command {
            ViewCommand::Examples(request) if !request.subject.is_empty() => Some(request),
            _ => None,
        }
    }

    /// For `examples`. `code` is the language to use unless the request names one.
    pub fn listing(&self, code: Code) -> Result<Listing, Problem> {
        let ViewCommand::Examples(request) = &self.command else {
            return Err(problem!("exercise-bad-view"));
        };
        match &self.own_listing {
            Some(listing) => Ok(listing.clone()),
            None if Subject::is_file(&request.subject) => {
                Err(problem!("program-not-allowed", file = request.subject[0]))
            }
            None => request.listing(code).map(|(_, listing)| listing),
        }
    }

    /// `None` for a request that shows no run.
    pub fn scope(&self) -> Option<Scope<'_>> {
        let (subject, window, depth) = match &self.command {
            ViewCommand::Trace(request) => {
                (&request.subject, request.window.window(), request.depth)
            }
            ViewCommand::Stack(request) => (&request.subject, request.window.window(), None),
            ViewCommand::Moves(request) => (&request.subject, request.window.window(), None),
            ViewCommand::Compare(request) => (&request.subject, request.window.window(), None),
            ViewCommand::Tree(request) => (&request.subject, Window::default(), request.depth),
            // It shows what the first call's own calls achieve.
            ViewCommand::Explain(request) => (&request.subject, Window::default(), Some(2)),
            ViewCommand::Count(_) | ViewCommand::Examples(_) | ViewCommand::Convert(_) => {
                return None;
            }
        };
        Some(Scope { subject, recorded: self.recorded.as_ref(), window, depth })
    }
}

impl Scope<'_> {
    /// Of an example: the run of its twin that has a fault.
    pub fn record_flawed(&self) -> Result<Rc<Recording>, Problem> {
        self.subject.record_as("trace", self.recorded, true)
    }

    /// Records the subject. For Hanoi, `rearrange` may first choose other pegs.
    pub fn record(
        &self,
        rearrange: impl FnOnce(Puzzle) -> Puzzle,
    ) -> Result<Rc<Recording>, Problem> {
        let recording = self.subject.record("trace", self.recorded)?;
        Ok(match Puzzle::of(&recording).cloned() {
            Some(puzzle) => Recording::of_puzzle(rearrange(puzzle)).into(),
            None => recording,
        })
    }
}
