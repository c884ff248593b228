//! `hunt`: the terminal, or a pipe, that a hunt talks to.

use std::cell::LazyCell;
use std::io::{self, IsTerminal};

use clap::Args;

use super::output::{self, Destination};
use super::piped::PipedInput;
use super::program::SubjectRun;
use super::{CANNOT, Screen, WRONG};
use crate::diagnose::{self, Finding};
use crate::hunt::{Inquiry, Reply};
use crate::os::{self, Lines};
use crate::probe;
use crate::recording::Recording;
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
    let of_an_example = recording.run().is_none().then(|| diagnose::findings(&recording));
    let findings = of_an_example.as_deref().unwrap_or(subject_run.findings());
    let has_failed = recording
        .run()
        .map_or_else(|| findings.iter().any(Finding::is_fault), |run| !run.outcome.is_success());
    let ended = if has_failed {
        console.tell_its_fault(findings)
    } else {
        console.hunt(&recording, findings)
    };
    subject_run.conclude(ended, has_failed)
}

struct Console {
    format: Format,
    screen: Screen,
}

impl Console {
    /// A run that never finished has no results to ask about.
    fn tell_its_fault(&self, findings: &[Finding]) -> Result<u8, Problem> {
        self.show(&Findings(findings))?;
        Ok(if findings.iter().any(Finding::is_fault) { WRONG } else { CANNOT })
    }

    fn hunt(&self, recording: &Recording, findings: &[Finding]) -> Result<u8, Problem> {
        for finding in findings.iter().filter(|one| one.kind.is_a_likely_cause()) {
            self.say(&format!("{}\n", finding.in_full()))?;
        }
        let wider = LazyCell::new(|| probe::with_all_functions(recording));
        let wider = || wider.as_ref();
        let (mut inquiry, mut input) =
            (Inquiry::new(recording, &wider), Lines::new(io::stdin().lock()));
        let count = inquiry.distinct_calls();
        self.say(&tr!("hunt-opening", subject = recording.title, count = grouped(count as u128)))?;
        if count > MANY_CALLS {
            self.say(&tr!("hunt-try-smaller"))?;
        }
        while let Some(question) = inquiry.question() {
            if inquiry.answered_about_helpers() == Some(0) {
                self.say(&format!("\n{}", tr!("hunt-into-helpers")))?;
            }
            self.say("")?;
            self.show(&question)?;
            match self.ask(&mut input)? {
                Reply::Answer(answer) => inquiry.answer(answer),
                Reply::Undo if inquiry.undo() => {}
                Reply::Undo => self.say(&tr!("hunt-nothing-to-undo"))?,
                Reply::Quit => break,
            }
        }
        let conclusion = inquiry.conclusion();
        self.say("")?;
        self.show(&conclusion)?;
        Ok(if conclusion.has_a_suspect() { WRONG } else { 0 })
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
