//! `compare`, which runs two programs on one input.

use std::io::{self, BufReader, IsTerminal};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use clap::Args;

use super::piped::{PipedInput, read_all};
use super::program::{SubjectRun, refuse_other_code};
use super::{Screen, ViewArgs, WRONG, output};
use crate::convert::{Check, Converted};
use crate::diagnose;
use crate::hanoi::Puzzle;
use crate::hanoi::checking::{beside_hanoi, refuse_its_size};
use crate::os::Lines;
use crate::probe::{self, Job};
use crate::recording::{Input, Invocation, Recording, Run, ShownFunctions, SourceFile};
use crate::request::{CompareRequest, Subject};
use crate::text::{Problem, grouped, problem, quoted, tr};
use crate::view::compare::{OwnLoop, first_difference, has_removed_a_recursion};

/// The loop of a recursion this small has long since ended by then, if it ever does.
const FEW_STEPS: u128 = 10_000;
const TIME_FOR_FEW_STEPS: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct CompareArgs {
    #[arg(long, value_name = "FILE", conflicts_with_all = ["code", "step", "move", "limit"])]
    with: Option<PathBuf>,
    #[command(flatten)]
    shown: ViewArgs<CompareRequest>,
}

pub fn run(args: CompareArgs, screen: Screen) -> Result<u8, Problem> {
    let CompareArgs { with, shown } = args;
    let request = &shown.request;
    refuse_other_code(request.code, &request.subject.subject)?;
    let file =
        request.subject.subject.first().filter(|_| Subject::is_file(&request.subject.subject));
    let files = Vec::from_iter(file.map(PathBuf::from).into_iter().chain(with.clone()));
    shown.output.protect(&files)?;
    let sources: Vec<SourceFile> =
        files.iter().map(|file| SourceFile::read(file)).collect::<Result<_, _>>()?;
    // A pipe can be read only once, and may never end if nobody is meant to read it.
    let is_piped = file.is_some() && !request.program.has_input() && !io::stdin().is_terminal();
    let piped = match is_piped && sources.iter().any(SourceFile::may_read_input) {
        true => {
            shown.output.protect_standard_input()?;
            PipedInput::Read(read_all(Lines::new(BufReader::new(io::stdin())))?)
        }
        false => PipedInput::Ours,
    };
    match with {
        Some(file) => with_own_loop(shown, &file, piped, screen),
        None => shown.run_any_with("compare", piped, screen, |recording| {
            let differs = Converted::of(recording)
                .is_some_and(|converted| matches!(converted.check, Check::Differed { .. }));
            if differs { WRONG } else { 0 }
        }),
    }
}

fn with_own_loop(
    mut shown: ViewArgs<CompareRequest>,
    file: &Path,
    piped: PipedInput,
    screen: Screen,
) -> Result<u8, Problem> {
    let ViewArgs { request: CompareRequest { subject, program, .. }, output } = &mut shown;
    output.check_format()?;
    let subject_run = match Subject::is_file(&subject.subject) {
        true => SubjectRun::new((program, subject), "compare", piped, Some(output))?,
        false => SubjectRun::default(),
    };
    let recursion = subject.record("compare", subject_run.recorded())?;
    if diagnose::faults(&recursion).into_iter().next().is_some()
        || recursion.run().is_some_and(|run| !run.outcome.is_success())
    {
        return subject_run
            .conclude(Err(problem!("own-loop-no-reference", subject = recursion.title)), false);
    }
    Puzzle::of(&recursion).map_or(Ok(()), refuse_its_size)?;
    let asked = program.for_file(file);
    let input = match recursion.run() {
        Some(run) if run.invocation.input != Input::Shared || run.facts.has_read_input => {
            run.invocation.input.clone().typed_if_short()
        }
        Some(_) => Input::Lines(Vec::new()),
        None if program.has_input() => asked.input.clone(),
        // A built-in subject is spelled as its name, if it has one, and its numbers.
        None => Input::Lines(vec![
            recursion
                .spelling
                .trim_start_matches(|c: char| c.is_alphabetic() || c == '-')
                .trim()
                .into(),
        ]),
    };
    let is_typed = input == Input::Shared;
    if is_typed {
        output::note(&tr!("compare-type-again"));
    }
    let is_small = recursion.tree.size().steps < FEW_STEPS && !program.has_a_timeout();
    let timeout = if is_small { TIME_FOR_FEW_STEPS } else { asked.timeout };
    let invocation = Invocation {
        input,
        timeout,
        watches: Vec::new(),
        shown: ShownFunctions::Recursive,
        records_lines: true,
        ..asked
    };
    let mut own = probe::trace(Job { is_attended: true, ..Job::new(invocation.clone()) })?;
    if own.run().is_some_and(|run| run.facts.has_recursed()) {
        if recursion.run().is_some() && recursion.functions().iter().all(|one| one.cycle.is_none())
        {
            let [file, other] =
                [file.to_string_lossy(), recursion.title.as_str().into()].map(|name| quoted(&name));
            return Err(problem!("own-loop-swapped", file = file, other = other));
        }
        // Beside a recursion that builds its tree, the loop itself was not among the functions shown.
        if !is_typed && has_removed_a_recursion(&recursion, &own) {
            own = probe::trace(Job::new(Invocation { shown: ShownFunctions::All, ..invocation }))?;
        }
    }
    if let Some(line) = own.run().and_then(Run::line_without_input) {
        return Err(problem!(
            "own-loop-wants-more",
            file = quoted(&file.to_string_lossy()),
            line = line
        ));
    }
    let mut comparison = compared(&recursion, &own)?;
    let overrun = own
        .run()
        .and_then(|run| Some(diagnose::out_of_bounds(run, probe::line_out_of_bounds(run)?)));
    comparison.findings.splice(0..0, overrun);
    output.show(&comparison, screen)?;
    Ok(if comparison.agrees() { 0 } else { WRONG })
}

fn compared<'r>(recursion: &Rc<Recording>, own: &'r Recording) -> Result<OwnLoop<'r>, Problem> {
    let (by_text, findings) = (first_difference(recursion, own), diagnose::faults(own));
    if (Puzzle::of(recursion).is_some()
        || recursion.run().is_some() && (by_text.is_err() || !findings.is_empty()))
        && let Some(by_moves) = beside_hanoi(recursion, own)?
    {
        return Ok(by_moves);
    }
    let agreement = match by_text {
        Ok(0) if findings.is_empty() && recursion.run().is_some() => {
            return Err(problem!("own-loop-no-output"));
        }
        Ok(count) => tr!("own-loop-same-output", file = own.title, count = grouped(count)),
        Err(_) => String::new(),
    };
    Ok(OwnLoop {
        recursion: Rc::clone(recursion),
        own,
        difference: by_text.err(),
        findings,
        agreement,
    })
}
