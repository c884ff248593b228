//! `hunt`: the terminal, or a pipe, that a hunt talks to.

use std::io::{self, IsTerminal};

use clap::Args;

use super::output::{self, Destination};
use super::piped::PipedInput;
use super::program::SubjectRun;
use super::{CANNOT, Screen, WRONG};
use crate::diagnose;
use crate::hunt::{Conclusion, Hunt, Next, Posed, Reply, among_helpers};
use crate::os::{self, Lines};
use crate::probe::{self, Job};
use crate::recording::{Invocation, Recording, ShownFunctions};
use crate::render::{Content, Format};
use crate::request::{ProgramArgs, SubjectArgs};
use crate::text::{Problem, grouped, printable, problem, shortened, tr, wrap};
use crate::view::findings::Findings;

const FORMATS: [Format; 2] = [Format::Text, Format::JsonLines];
const MANY_CALLS: usize = 300;

#[derive(Args)]
pub struct HuntArgs {
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    program: ProgramArgs,
    #[arg(long, value_name = "F")]
    format: Option<String>,
}

pub fn run(mut args: HuntArgs, screen: Screen) -> Result<u8, Problem> {
    let named = |name: &str| {
        Format::named(name)
            .filter(|format| FORMATS.contains(format))
            .ok_or_else(|| Format::refusal(name, &FORMATS))
    };
    let format = args.format.as_deref().map_or(Ok(Format::Text), named)?;
    args.subject.records_lines = true;
    let subject_run =
        SubjectRun::new((&args.program, &mut args.subject), "hunt", PipedInput::Ours, None)?;
    if subject_run.is_empty() {
        return subject_run.conclude(Ok(0), false);
    }
    let recording = args.subject.record("hunt", subject_run.recorded())?;
    let console = Console { format, screen };
    let has_failed = recording
        .run()
        .map_or_else(|| !diagnose::faults(&recording).is_empty(), |run| !run.outcome.is_success());
    subject_run.conclude(
        if has_failed { console.tell_its_fault(&recording) } else { console.hunt(&recording) },
        has_failed,
    )
}

fn with_all_functions(recording: &Recording) -> Option<Recording> {
    let run = recording.run().filter(|run| run.can_be_repeated_unasked())?;
    probe::trace(Job::new(Invocation { shown: ShownFunctions::All, ..run.invocation.clone() })).ok()
}

struct Console {
    format: Format,
    screen: Screen,
}

impl Console {
    /// A run that never finished has no results to ask about.
    fn tell_its_fault(&self, recording: &Recording) -> Result<u8, Problem> {
        let findings = diagnose::findings(recording);
        self.show(&Findings(&findings))?;
        Ok(if findings.iter().any(|finding| finding.is_fault()) { WRONG } else { CANNOT })
    }

    fn hunt(&self, recording: &Recording) -> Result<u8, Problem> {
        for finding in
            diagnose::findings(recording).iter().filter(|one| one.kind.is_a_likely_cause())
        {
            self.say(&format!("{}\n", finding.in_full()))?;
        }
        // Its helpers are shown, but have no lines.
        let has_recursed = recording.run().is_none_or(|run| run.facts.has_recursed());
        let could_recurse = recording.functions().iter().any(|function| function.cycle.is_some());
        let whole =
            (could_recurse && !has_recursed).then(|| with_all_functions(recording)).flatten();
        let recording = whole.as_ref().unwrap_or(recording);
        let (mut hunt, mut input) = (Hunt::new(recording), Lines::new(io::stdin().lock()));
        self.say(&tr!(
            "hunt-opening",
            subject = recording.title,
            count = grouped(hunt.distinct_calls() as u128)
        ))?;
        if hunt.distinct_calls() > MANY_CALLS {
            self.say(&tr!("hunt-try-smaller"))?;
        }
        let mut conclusion = self.question(&mut hunt, "hunt-nothing-to-undo", &mut input)?;
        let wider = conclusion.about_helpers().and_then(|_| with_all_functions(recording));
        if let Some(mut helpers) =
            wider.as_ref().and_then(|wider| among_helpers(&conclusion, wider))
        {
            self.say(&format!("\n{}", tr!("hunt-into-helpers")))?;
            let further = self.question(&mut helpers, "hunt-too-late-to-undo", &mut input)?;
            if further.hunt.suspect().is_some() {
                return self.conclude(&further);
            }
            conclusion.are_helpers_right = further.unsure.is_some_and(|calls| calls.is_empty());
        }
        self.conclude(&conclusion)
    }

    /// `without_undo` is the message for when there is no answer to take back.
    fn question<'h, 'r>(
        &self,
        hunt: &'h mut Hunt<'r>,
        without_undo: &str,
        input: &mut impl Iterator<Item = Result<String, Problem>>,
    ) -> Result<Conclusion<'h, 'r>, Problem> {
        loop {
            let (place, suspects) = match hunt.next() {
                Next::Ask { place, suspects } => (place, suspects),
                Next::Over { unsure } => return Ok(Conclusion::new(hunt, Some(unsure))),
            };
            self.say("")?;
            self.show(&Posed { hunt, place, suspects })?;
            match self.ask(input)? {
                Reply::Answer(answer) => hunt.answer(place, answer),
                Reply::Undo if hunt.undo() => {}
                Reply::Undo => self.say(&tr!(without_undo))?,
                Reply::Quit => return Ok(Conclusion::new(hunt, None)),
            }
        }
    }

    fn conclude(&self, conclusion: &Conclusion) -> Result<u8, Problem> {
        self.say("")?;
        self.show(conclusion)?;
        Ok(if conclusion.hunt.suspect().is_some() { WRONG } else { 0 })
    }

    /// A person is asked again after a slip. In a script, every later answer would be off by one.
    fn ask(
        &self,
        input: &mut impl Iterator<Item = Result<String, Problem>>,
    ) -> Result<Reply, Problem> {
        let is_live = io::stdin().is_terminal();
        loop {
            self.write(&format!("{} ", tr!("hunt-prompt")))?;
            let line = input
                .find(|line| {
                    is_live
                        || line.as_ref().is_ok_and(|line| !line.trim().is_empty())
                        || line.is_err()
                })
                .transpose()?;
            // A terminal has shown what was typed; a transcript should too.
            if !is_live || line.is_none() {
                self.write(&format!("{}\n", printable(line.as_deref().unwrap_or(""))))?;
            }
            match line.as_deref().map(|line| {
                Reply::parse(line)
                    .ok_or_else(|| problem!("hunt-bad-answer", text = shortened(line.trim(), 40)))
            }) {
                None => return Ok(Reply::Quit),
                Some(Err(slip)) if is_live => output::tell(&slip.0),
                Some(reply) => return reply,
            }
        }
    }

    fn show(&self, content: &dyn Content) -> Result<(), Problem> {
        Destination::Stdout.show(content, self.format, &|| content.gist(), self.screen)
    }

    /// Only to a person.
    fn say(&self, text: &str) -> Result<(), Problem> {
        let lines = text.split('\n').flat_map(|line| wrap(line, os::columns().unwrap_or(80), ""));
        self.write(&(Vec::from_iter(lines).join("\n") + "\n"))
    }

    fn write(&self, text: &str) -> Result<(), Problem> {
        if self.format == Format::Text { output::print(text) } else { Ok(()) }
    }
}
