//! Running the learner's program that a command names, and saying what came of it.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::output::{self, OutputArgs};
use super::{CANNOT, WRONG};
use crate::diagnose::{self, Finding, Severity};
use crate::examples::Example;
use crate::hanoi::checking::PrintedPegs;
use crate::lesson::Runner;
use crate::probe::{self, Job, Suggestion, language_of, suggest_call};
use crate::recording::{
    Code, Failure, FailureKind, Input, Outcome, Recording, Run, StackVersion, Untraced,
    UntracedCause,
};
use crate::request::{ProgramArgs, Recorded, Subject, SubjectArgs};
use crate::text::{Problem, problem, quoted, tr};
use crate::tree::Ending;

/// The run that a command shows, if its subject is a program.
pub struct SubjectRun(Option<Rc<Recording>>);

/// Whose standard input is, when it is not a terminal.
pub enum PipedInput {
    Programs,
    Ours,
    /// The program's, which we had to read to know that.
    Read(Vec<String>),
}

impl SubjectRun {
    pub fn new(
        (program, subject): (&ProgramArgs, &mut SubjectArgs),
        command: &str,
        piped: PipedInput,
        output: Option<&OutputArgs>,
    ) -> Result<Self, Problem> {
        let Some(mut invocation) = program.invocation(subject, command)? else {
            return Ok(Self(None));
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
        let may_draw = invocation.records_lines && matches!(command, "debug" | "explain");
        let mut recording = probe::trace(Job { is_attended: true, ..Job::new(invocation) })?;
        if let Some(pegs) = may_draw.then(|| PrintedPegs::of(&recording)).flatten() {
            recording.scene = Some(Box::new(pegs));
        }
        if let Some(run) = recording.run() {
            warn(&recording, run);
            refuse_an_idle_run(&recording, run, command)?;
        }
        Ok(Self(Some(Rc::new(with_its_stack_version(recording, true)?))))
    }

    pub fn none() -> Self {
        Self(None)
    }

    pub fn recorded(&self) -> Recorded<'_> {
        self.0.as_ref()
    }

    /// Whether the program failed before its first step, so that its fault is all there is to show.
    pub fn is_empty(&self) -> bool {
        self.0.as_ref().is_some_and(|recording| {
            recording.tree.size().steps == 0 && !has_only_top_level_lines(recording)
        })
    }

    /// The exit code, once the command has `shown` its result. Findings go to standard error
    /// unless they were `in_view`.
    pub fn conclude(&self, shown: Result<u8, Problem>, in_view: bool) -> Result<u8, Problem> {
        let Some(recording) = &self.0 else { return shown };
        let findings = diagnose::findings(recording);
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

/// How a lesson runs the programs that it names, if it may.
pub fn lesson_runner(is_allowed: bool) -> Option<Runner> {
    is_allowed.then_some(|invocation| {
        let recording = probe::trace(Job::new(invocation))?;
        with_its_stack_version(recording, false)
    })
}

/// If that was asked for. A run that never finished gets none, and its fault is told instead.
fn with_its_stack_version(
    mut recording: Recording,
    is_attended: bool,
) -> Result<Recording, Problem> {
    let is_wanted = |run: &&Run| {
        run.invocation.with_stack_version
            && run.has_ended_by_itself()
            && recording.tree.size().steps > 0
    };
    if let Some(run) = recording.run().filter(is_wanted) {
        let ask_again = || output::note(&tr!("compare-type-again"));
        let can_ask =
            is_attended && run.invocation.input == Input::Shared && io::stdin().is_terminal();
        recording.stack_version =
            Some(Rc::new(probe::stack_version(&recording, can_ask.then_some(ask_again))?));
    }
    Ok(recording)
}

/// For the debugger, which asks for it only when it is to be shown.
pub fn stack_version_of(recording: &Recording) -> Result<Rc<dyn StackVersion>, Problem> {
    Ok(Rc::new(match Example::of(recording) {
        Some(example) => example.stack_version()?,
        None => probe::stack_version(recording, None)?,
    }))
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

fn warn(recording: &Recording, run: &Run) {
    let warnings = diagnose::warnings(run).into_iter().map(|finding| finding.statement);
    for warning in warnings.chain(run.source.encoding_warning()) {
        output::tell(&format!("{} {warning}", tr!("warning-prefix")));
    }
    if let Some(note) = run.source.reading_note() {
        output::note(&note);
    }
    for Untraced { name, line, reason } in &run.facts.untraced {
        let line = run.source.place(*line);
        output::note(&match reason {
            UntracedCause::ItsKind => tr!("program-untraced", name = name, line = line),
            UntracedCause::OurFault => tr!("program-given-up", name = name, line = line),
            UntracedCause::OtherFile(file) => tr!("program-elsewhere", name = name, file = file),
        });
    }
    for text in &run.facts.withheld_watches {
        output::note(&tr!("program-watch-withheld", text = text));
    }
    if run.facts.were_lines_refused {
        output::note(&tr!("lines-refused"));
    }
    if run.facts.has_spared_values {
        output::note(&tr!("program-sparing"));
    }
    if run.facts.has_mixed_output {
        output::note(&tr!("program-mixed-output"));
    }
    if run.facts.has_unflushed_output && !matches!(run.outcome, Outcome::Stopped(_)) {
        output::note(&tr!("program-unflushed"));
    }
    if !run.outcome.is_success() {
        return;
    }
    let (tree, functions) = (&recording.tree, &run.facts.functions);
    let is_exit = |ending| matches!(ending, Ending::CutShort | Ending::Raised("SystemExit"));
    if tree.root().callees().next_back().is_some_and(|last| is_exit(last.ending())) {
        output::note(&tr!("program-exited"));
    } else if tree.size().calls > 0
        && run.facts.untraced.is_empty()
        && !functions.iter().any(|function| function.is_recursive)
    {
        let file = quoted(&run.invocation.file.to_string_lossy());
        let could_recurse = functions.iter().any(|function| function.cycle.is_some());
        let mut generators =
            functions.iter().filter(|function| function.is_generator && function.was_called);
        output::note(&match could_recurse {
            true if let Some(&line) =
                generators.find_map(|function| function.dropping_lines.first()) =>
            {
                tr!("program-generator-dropped", line = run.source.place(line))
            }
            true => tr!("program-no-recursion"),
            false if tree.has_lines() || run.invocation.with_stack_version => return,
            false if is_about_hanoi(run) => tr!("program-iterative", file = file),
            false => tr!("program-no-self-call"),
        });
    }
}

/// Whether it is a program without functions, whose lines are all that there is to see.
fn has_only_top_level_lines(recording: &Recording) -> bool {
    let has_functions = recording.run().is_some_and(|run| !run.facts.functions.is_empty());
    !has_functions && recording.tree.root().lines_before(0).len() > 0
}

fn is_about_hanoi(run: &Run) -> bool {
    let text = format!("{} {}", run.source.name, run.source.text).to_lowercase();
    let words = ["hanoi", "disc", "disk", "peg", "xstk", "하노이", "원반", "원판", "기둥"];
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        words.iter().any(|known| {
            word.trim_end_matches('s') == *known || !known.is_ascii() && word.starts_with(known)
        })
    })
}

/// A run with no call has nothing to show, if that is not the program's fault.
fn refuse_an_idle_run(recording: &Recording, run: &Run, command: &str) -> Result<(), Problem> {
    let is_of_the_call = |failure: &&Failure| match failure.kind {
        FailureKind::Syntax => false,
        kind => failure.line == 0 || kind == FailureKind::PlainList,
    };
    if let Some((Failure { error, .. }, call)) =
        run.outcome.failure().filter(is_of_the_call).zip(run.invocation.call.as_ref())
    {
        let wrong = problem!("program-bad-call", text = call, reason = error);
        let example = suggest_call(run)
            .map(|suggestion| tr!("program-try-call", call = quoted(&suggestion.call)));
        return Err(example.into_iter().fold(wrong, Problem::and));
    }
    let (file, functions) = (quoted(&run.invocation.file.to_string_lossy()), &run.facts.functions);
    let has_recursed = functions.iter().any(|function| function.is_recursive);
    match run.outcome.failure() {
        Some(Failure { kind: FailureKind::NoInput, line, .. }) if !has_recursed => {
            let line = run.source.place(*line);
            let is_pipe_ours =
                run.invocation.input == Input::Lines(Vec::new()) && command != "compare";
            let id = if is_pipe_ours { "program-pipe-is-ours" } else { "program-no-input" };
            return Err(problem!(id, file = file, line = line, command = command));
        }
        Some(Failure { kind: FailureKind::NoFile, line, error }) => {
            return Err(problem!("program-no-file", file = file, line = line, name = error));
        }
        _ => {}
    }
    let has_lines_to_show = has_only_top_level_lines(recording)
        && (command != "debug" || recording.tree.size().steps > 0);
    if has_lines_to_show || functions.iter().any(|function| function.was_called) {
        return Ok(());
    }
    let advise = |why: Problem| match suggest_call(run) {
        Some(Suggestion { call, has_recursed }) => {
            let id = if has_recursed { "program-call-recursed" } else { "program-call-guessed" };
            why.and(tr!(id, file = file, command = command, call = quoted(&call)))
        }
        None => problem!("program-no-functions", file = file),
    };
    let idle = || advise(problem!("program-calls-nothing", file = file));
    match (run.outcome.failure(), &run.invocation.call) {
        (Some(failure), None) if failure.kind == FailureKind::PredefinedName => {
            Err(advise(problem!("program-predefined", file = file, error = failure.error)))
        }
        _ if !run.outcome.is_success()
            || run
                .facts
                .untraced
                .iter()
                .any(|untraced| untraced.reason == UntracedCause::OurFault) =>
        {
            Ok(())
        }
        _ if !run.facts.untraced.is_empty() && recording.tree.size().steps == 0 => {
            Err(problem!("program-nothing-traceable", file = file))
        }
        _ if recording.tree.size().steps == 0 => Err(idle()),
        _ if !run.facts.untraced.is_empty() => Ok(()),
        _ => {
            output::note(&idle().0);
            Ok(())
        }
    }
}
