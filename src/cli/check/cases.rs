//! `check` for any exercise, against a reference or a judge's samples.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use itertools::Itertools;

use super::arguments::{CaseArgs, CheckArgs};
use super::class::Class;
use crate::check::{Source, Submission};
use crate::cli::piped::read_all;
use crate::cli::{Screen, output};
use crate::examples::Example;
use crate::marking::{CASE_TIMEOUT, Cases, Expected, Given, Marker, Report, Task};
use crate::os::{Lines, Scratch, StatusLine, scratch_trouble};
use crate::probe::{InstalledToolchain, language_of};
use crate::recording::SourceFile;
use crate::request::unknown_example;
use crate::sorting::InOrder;
use crate::text::{Language, Problem, problem, tr};

/// More would take the time that a slow program needs, on a computer that is doing other work.
const MOST_AT_ONCE: usize = 4;

pub fn run(args: &CheckArgs, screen: Screen) -> Result<u8, Problem> {
    refuse_hanois_options(args)?;
    refuse_unquoted_input(args)?;
    let cases = read_cases(&args.cases, || piped_input(args))?;
    let class = Class::gather::<Report>(args)?;
    cases.notes.iter().for_each(|note| output::note(note));
    let (scratch, timeout) =
        (Scratch::new().map_err(scratch_trouble)?, args.timeout.unwrap_or(CASE_TIMEOUT));
    let expected = match &args.cases.against {
        Some(name) => {
            let (path, mut status) = (reference_file(name, &class, &scratch)?, StatusLine::new());
            let progress = &mut || status.update(|| tr!("marking-progress-reference"));
            Expected::of_reference(
                (path, name),
                &cases.all,
                &InstalledToolchain::sharing(scratch.path()),
                timeout,
                progress,
            )?
        }
        None => Expected::of_samples(&cases.all)?,
    };
    let mut task = Task::new(cases, expected, timeout);
    task.tolerance = args.cases.tolerance.unwrap_or(task.tolerance);
    task.requires_recursion = args.require_recursion;
    class.warn();
    class.deliver(&mark_all(&class, &task, scratch.path()), true, screen)
}

fn refuse_hanois_options(args: &CheckArgs) -> Result<(), Problem> {
    let given = [
        ("--judge", args.judge.is_some()),
        ("--discs", args.discs.is_some()),
        ("--template", args.template.is_some()),
        ("--pegs", args.pegs.names.is_some()),
        ("--from", args.pegs.from.is_some()),
        ("--to", args.pegs.to.is_some()),
    ];
    let option = given.into_iter().find(|(_, is_given)| *is_given);
    option.map_or(Ok(()), |(option, _)| Err(problem!("marking-hanois-option", option = option)))
}

/// In `--input 4 7`, the 7 would be taken for a student's file.
fn refuse_unquoted_input(args: &CheckArgs) -> Result<(), Problem> {
    let is_stray = |word: &&String| word.parse::<f64>().is_ok() && !Path::new(word).exists();
    let has_lines = !args.cases.input.is_empty() || !args.cases.expect.is_empty();
    let stray = args.subject.iter().find(is_stray).filter(|_| has_lines);
    stray.map_or(Ok(()), |word| Err(problem!("marking-input-needs-quotes", word = word)))
}

/// A pipe may never end if nobody is meant to read it.
fn piped_input(args: &CheckArgs) -> Result<Vec<String>, Problem> {
    let reads = |submission: &Submission| matches!(&submission.source, Source::File(path) if SourceFile::read(path).is_ok_and(|source| source.may_read_input()));
    match !io::stdin().is_terminal() && args.submissions()?.0.iter().any(reads) {
        true => read_all(Lines::new(io::stdin().lock())),
        false => Ok(Vec::new()),
    }
}

/// `piped` gives the input of a sample that has no `--input`.
fn read_cases(
    args: &CaseArgs,
    piped: impl FnOnce() -> Result<Vec<String>, Problem>,
) -> Result<Cases, Problem> {
    let sample = (!args.expect.is_empty()).then(|| args.expect.join("\n"));
    let saved_input = match &args.cases[..] {
        [file] if sample.is_some() && args.input.is_empty() && !file.is_dir() => Some(file),
        _ => None,
    };
    let has_other_cases = !args.call.is_empty() || !args.cases.is_empty() && saved_input.is_none();
    if sample.is_some() && (args.against.is_some() || has_other_cases) {
        return Err(problem!("marking-sample-is-for-input"));
    }
    let is_a_file = |word: &&String| [".in", ".out", ".txt"].iter().any(|end| word.ends_with(end));
    if let Some(file) = args
        .input
        .iter()
        .chain(&args.expect)
        .filter(is_a_file)
        .find(|word| Path::new(word).is_file())
    {
        return Err(problem!("marking-input-is-a-file", file = file));
    }
    let mut cases = Cases::default();
    args.call.iter().try_for_each(|call| cases.add_calls(call))?;
    match saved_input {
        Some(file) => cases.add_saved_input(file, sample)?,
        None if !args.input.is_empty() => cases.add_input(&args.input, sample)?,
        None if sample.is_some() => cases.add_input(&piped()?, sample)?,
        None => {}
    }
    let mut others = args.cases.iter().filter(|_| saved_input.is_none());
    others.try_for_each(|path| cases.add_file_or_folder(path))?;
    cases.sort();
    if args.input.len() > 1 && args.against.is_some() && cases.all.len() == 1 {
        cases.notes.push(tr!("marking-one-input"));
    }
    match cases.all.iter().map(|case| matches!(case.given, Given::Call(_))).dedup().count() {
        0 => Err(problem!("marking-no-cases")),
        1 => Ok(cases),
        _ => Err(problem!("marking-calls-and-inputs")),
    }
}

/// A built-in example is written out in a language that the class uses, and so is installed.
fn reference_file(name: &str, class: &Class, scratch: &Scratch) -> Result<PathBuf, Problem> {
    let example = match Example::named(name) {
        _ if Path::new(name).is_file() || name.contains(['.', '/', '\\']) => return Ok(name.into()),
        _ if name.eq_ignore_ascii_case("hanoi") => {
            return Err(problem!("marking-hanoi-needs-none"));
        }
        None => {
            return Err(
                problem!("marking-unknown-reference", name = name).and(unknown_example(name))
            );
        }
        Some(example) if example.name == "hello" => {
            return Err(problem!("marking-endless-example"));
        }
        Some(example) => example,
    };
    let used = class.submissions.iter().filter_map(|submission| match &submission.source {
        Source::File(path) => language_of(path).ok().map(|language| language.facts().listing_name),
        _ => None,
    });
    let (file, text) = example.program.as_a_file(used);
    scratch.write(&format!("example/{file}"), text).map_err(scratch_trouble)
}

/// A few at a time, in the order of the class.
fn mark_all(class: &Class, task: &Task, shared_folder: &Path) -> Vec<Report> {
    let (submissions, is_class, language) =
        (&class.submissions, class.is_class, Language::current());
    let (next, status) = (AtomicUsize::new(0), Mutex::new(StatusLine::new()));
    let work = || {
        language.activate();
        let (for_reference, mut reports) = (InstalledToolchain::sharing(shared_folder), Vec::new());
        let marker = Marker::new(task, &for_reference);
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(submission) = submissions.get(index)
        {
            let text = |done| {
                tr!(
                    "marking-progress",
                    number = index + 1,
                    all = submissions.len(),
                    file = submission.name,
                    done = done,
                    cases = task.cases.len()
                )
            };
            let _ = status.lock().map(|mut status| status.show(&text(0), is_class));
            let progress =
                &mut |done| _ = status.lock().map(|mut status| status.update(|| text(done)));
            reports.push((
                index,
                marker.mark(submission, &InstalledToolchain::sharing(shared_folder), progress),
            ));
        }
        reports
    };
    let workers = thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MOST_AT_ONCE)
        .min(submissions.len());
    let reports = thread::scope(|threads| {
        let others = (1..workers).map(|_| threads.spawn(work)).collect_vec();
        let own = work();
        others
            .into_iter()
            .flat_map(|other| other.join().expect("marking catches its own panics"))
            .chain(own)
            .collect_vec()
    });
    reports.into_iter().in_order_of(|(index, _)| *index).map(|(_, report)| report).collect()
}
