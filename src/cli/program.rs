//! Running the learner's program that a command names, and saying what came of it.

use std::cell::OnceCell;
use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::output::{self, OutputArgs};
use super::piped::PipedInput;
use super::{CANNOT, WRONG};
use crate::diagnose::{self, Finding, Severity};
use crate::examples::Example;
use crate::hanoi::checking::PrintedPegs;
use crate::lesson::Runner;
use crate::marking::has_a_range;
use crate::probe::{self, Job, language_of};
use crate::recording::{Code, Input, Invocation, Limit, Outcome, Recording, Run, StackVersion};
use crate::render::{Content, Format, Gist};
use crate::request::{ProgramArgs, Recorded, Subject, SubjectArgs};
use crate::text::{Problem, problem, tr};
use crate::view::findings::Findings;

/// The run that a command shows, if its subject is a program.
#[derive(Default)]
pub struct SubjectRun {
    recording: Option<Rc<Recording>>,
    findings: OnceCell<Vec<Finding>>,
}

impl SubjectRun {
    pub fn new(
        (program, subject): (&ProgramArgs, &mut SubjectArgs),
        command: &str,
        piped: PipedInput,
        output: Option<&OutputArgs>,
    ) -> Result<Self, Problem> {
        let Some(mut invocation) = program.invocation(subject, command)? else {
            return Ok(Self::default());
        };
        match piped {
            PipedInput::Ours if !io::stdin().is_terminal() => {
                invocation.input = invocation.input.without_ours()
            }
            PipedInput::Read(lines) => invocation.input = Input::Piped(lines),
            _ => {}
        }
        if let Some(output) = output {
            output.protect(std::slice::from_ref(&invocation.file))?;
            output.check_format()?;
            if invocation.input == Input::Shared {
                output.protect_standard_input()?;
            }
        }
        let may_draw =
            invocation.records_lines && matches!(command, "debug" | "explain" | "slides");
        let typed = match &invocation.input {
            Input::Lines(lines) => &lines[..],
            _ => &[],
        };
        let has_range = typed.iter().chain(&invocation.call).any(|text| has_a_range(text));
        let traced = probe::trace(Job { is_attended: true, ..Job::new(invocation) });
        if has_range {
            let advice = problem!("range-only-in-check");
            if traced.as_ref().ok().and_then(Recording::run).is_some_and(has_failed_on_its_input) {
                return Err(advice);
            }
            output::note(&advice.0);
        }
        let mut recording = traced?;
        if command == "debug" && output.is_some_and(|output| output.format() == Some(Format::Html))
        {
            recording = without_lines_if_they_stopped_it(recording);
        }
        if let Some(pegs) = may_draw.then(|| PrintedPegs::of(&recording)).flatten() {
            recording.scene = Some(Box::new(pegs));
        }
        if let Some(run) = recording.run() {
            for warning in probe::warnings(run) {
                output::tell(&format!("{} {warning}", tr!("warning-prefix")));
            }
            probe::notes(&recording, run).iter().for_each(|note| output::note(note));
            probe::refuse_an_idle_run(&recording, run, command)?
                .iter()
                .for_each(|note| output::note(note));
        }
        let is_typed = recording.run().is_some_and(|run| run.invocation.input == Input::Shared)
            && io::stdin().is_terminal();
        let ask_again: fn() = || output::note(&tr!("compare-type-again"));
        let recording = probe::with_its_stack_version(recording, is_typed.then_some(ask_again))?;
        Ok(Self { recording: Some(Rc::new(recording)), ..Self::default() })
    }

    pub fn recorded(&self) -> Recorded<'_> {
        self.recording.as_ref()
    }

    pub fn findings(&self) -> &[Finding] {
        self.findings
            .get_or_init(|| self.recording.as_deref().map(diagnose::findings).unwrap_or_default())
    }

    /// That of the program's first fault.
    pub fn gist(&self) -> Option<Gist> {
        Findings(self.findings()).gist()
    }

    /// Whether the program failed before its first step, so that its fault is all there is to show.
    pub fn is_empty(&self) -> bool {
        self.recording.as_deref().is_some_and(probe::has_nothing_to_show)
    }

    /// For a command whose result does not hold the findings. Gives the exit code.
    pub fn show(&self, show: impl FnOnce(Recorded) -> Result<u8, Problem>) -> Result<u8, Problem> {
        self.conclude(if self.is_empty() { Ok(0) } else { show(self.recorded()) }, false)
    }

    /// The exit code, once the command has `shown` its result. Findings go to standard error
    /// unless they were `in_view`.
    pub fn conclude(&self, shown: Result<u8, Problem>, in_view: bool) -> Result<u8, Problem> {
        let Some(recording) = &self.recording else { return shown };
        let findings = self.findings();
        if !in_view || shown.is_err() {
            let told = findings.iter().filter(|finding| finding.severity != Severity::Warning);
            let file = tr!("program-place", file = recording.title);
            told.for_each(|finding| output::tell(&format!("{file} {}", finding.in_full())));
        }
        let is_faulty = findings.iter().any(Finding::is_fault);
        let is_ours = |run: &Run| run.has_failed_on_a_guess || run.may_need_jupyter();
        shown.map(|code| match code {
            CANNOT => CANNOT,
            _ if is_faulty => WRONG,
            _ if recording.run().is_some_and(is_ours) => CANNOT,
            _ => code,
        })
    }
}

fn has_failed_on_its_input(run: &Run) -> bool {
    run.outcome.failure().is_some() && run.facts.has_read_input && !run.facts.has_recursed()
}

/// How a lesson runs the programs that it names, if it may.
pub fn lesson_runner(is_allowed: bool) -> Option<Runner> {
    is_allowed.then_some(probe::trace_for_a_lesson)
}

/// For the debugger, which asks for it only when it is to be shown.
pub fn stack_version_of(recording: &Recording) -> Result<Rc<dyn StackVersion>, Problem> {
    Ok(Rc::new(match Example::of(recording) {
        Some(example) => example.stack_version()?,
        None => probe::stack_version(recording, None)?,
    }))
}

/// For a page. Nobody has asked for a second run, so it must not be able to touch a file.
pub fn unasked_stack_version_of(recording: &Recording) -> Result<Rc<dyn StackVersion>, Problem> {
    match recording.run() {
        Some(run) if !run.facts.keeps_to_itself => Err(problem!(
            "page-not-run-twice",
            subject = recording.spelling,
            arguments = recording.arguments()
        )),
        _ => stack_version_of(recording),
    }
}

/// A page is worth more with all of a run's steps than with its lines, which take time and room.
fn without_lines_if_they_stopped_it(recording: Recording) -> Recording {
    let may_try_again = |run: &&Run| {
        matches!(run.outcome, Outcome::Stopped(Limit::Time | Limit::Size))
            && run.can_be_repeated_unasked()
    };
    let again = recording.run().filter(may_try_again).and_then(|run| {
        probe::trace(Job::new(Invocation { records_lines: false, ..run.invocation.clone() })).ok()
    });
    again.filter(|again| again.run().is_some_and(Run::has_ended_by_itself)).unwrap_or(recording)
}

/// `--code` chooses among the listings of a built-in subject.
pub fn refuse_other_code(code: Option<Code>, subject: &[String]) -> Result<(), Problem> {
    let is_its_own = |code: Code| {
        language_of(subject[0].as_ref())
            .is_ok_and(|language| language.facts().listing_name == code.name())
    };
    match Subject::is_file(subject) && !code.is_none_or(is_its_own) {
        true => Err(problem!("program-has-its-code")),
        false => Ok(()),
    }
}
