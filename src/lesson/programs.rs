//! The programs that a lesson's blocks name. Each runs only once, and only if the user allows it.

use std::path::Path;
use std::rc::Rc;

use itertools::Itertools;

use super::contents::Lesson;
use super::remark::Remark;
use crate::probe::refuse_an_idle_run;
use crate::recording::{Input, Invocation, Listing, Recording, Run, SourceFile};
use crate::request::{Subject, ViewRequest};
use crate::syntax::{Parsed, recursive_functions};
use crate::text::{Problem, problem};

/// Runs a program that nobody is there to type into, with one call or input after another.
pub type Runner = fn(Invocation, Vec<Invocation>) -> Result<Vec<Recording>, Problem>;

const MOST_RUNS: usize = 300;

impl Lesson {
    /// Runs them from this folder. Without permission, their blocks will ask for `--allow-run`.
    pub(super) fn run_programs(&mut self, permission: Option<(Runner, &Path)>) -> Vec<Remark> {
        self.is_trusted = permission.is_some();
        let (mut remarks, mut files) = (Vec::new(), Vec::new());
        let mut waiting: Vec<(usize, &mut ViewRequest, Invocation)> = Vec::new();
        for (line, request) in self.requests() {
            let listed = request.examples().filter(|request| Subject::is_file(&request.subject));
            let invocation = match (listed.map(|request| request.subject[0].clone()), permission) {
                (Some(file), Some((_, folder))) => {
                    files.push(folder.join(&file));
                    listing_of(&folder.join(file))
                        .map(|listing| request.own_listing = Some(listing))
                        .map(|()| None)
                }
                _ => request
                    .program()
                    .map_or(Ok(None), |(program, subject)| program.invocation(subject, "trace")),
            };
            match (invocation, permission) {
                (Ok(Some(asked)), Some((_, folder))) => {
                    let invocation = Invocation {
                        file: folder.join(&asked.file),
                        input: asked.input.clone().without_ours(),
                        ..asked
                    };
                    waiting.push((line, request, invocation));
                }
                (Ok(_), _) => {}
                (Err(problem), _) => remarks.push(Remark::error(line, problem)),
            }
        }
        let mut runs: Vec<Invocation> = Vec::new();
        for (line, _, invocation) in &waiting {
            runs.extend((!runs.contains(invocation)).then(|| invocation.clone()));
            if runs.len() > MOST_RUNS {
                return vec![Remark::error(
                    *line,
                    problem!("lesson-too-many-runs", most = MOST_RUNS),
                )];
            }
        }
        while let (Some(first), Some((run, _))) = (runs.first().cloned(), permission) {
            let series = runs.extract_if(.., |other| is_of_one_build(&first, other)).collect_vec();
            let recordings =
                record(run, &series).map(|all| all.into_iter().map(Rc::new).collect_vec());
            for (line, request, invocation) in &mut waiting {
                match (series.iter().position(|other| other == invocation), &recordings) {
                    (Some(place), Ok(recordings)) => {
                        request.recorded = recordings.get(place).cloned();
                        let why = request.recorded.as_deref().and_then(why_it_never_began);
                        remarks.extend(why.map(|why| Remark::warning(*line, why)));
                    }
                    (Some(_), Err(problem)) => remarks.push(Remark::error(*line, problem.clone())),
                    (None, _) => {}
                }
            }
            files.push(series[0].file.clone());
        }
        self.files.extend(files);
        remarks.dedup_by_key(|remark| remark.line);
        remarks
    }
}

/// Nobody is there to type. So if a file reads input before a call can be made, only its definitions are loaded.
fn record(run: Runner, series: &[Invocation]) -> Result<Vec<Recording>, Problem> {
    let recordings = run(series[0].clone(), series[1..].to_vec())?;
    if series[0].call.is_none() || !recordings.iter().all(lacks_input) {
        return Ok(recordings);
    }
    let bare =
        |invocation: &Invocation| Invocation { loads_only_definitions: true, ..invocation.clone() };
    run(bare(&series[0]), series[1..].iter().map(bare).collect())
}

fn lacks_input(recording: &Recording) -> bool {
    recording.run().and_then(Run::line_without_input).is_some()
}

/// A lesson may show a faulty run on purpose, but hardly one that lacked its input or its call.
fn why_it_never_began(recording: &Recording) -> Option<Problem> {
    let run = recording.run().filter(|run| !run.outcome.is_success())?;
    let why = refuse_an_idle_run(recording, run, "trace").err()?;
    // The usual advice would be taken for the lesson's own command.
    Some(if lacks_input(recording) {
        problem!("lesson-needs-input", file = run.source.name)
    } else {
        why
    })
}

fn is_of_one_build(one: &Invocation, other: &Invocation) -> bool {
    let bare = |run: &Invocation| Invocation {
        call: run.call.as_ref().map(|_| String::new()),
        input: Input::Shared,
        ..run.clone()
    };
    bare(one) == bare(other)
}

/// Its functions are those that its source shows to be recursive.
fn listing_of(file: &Path) -> Result<Listing, Problem> {
    let source = SourceFile::read(file)?;
    let text = source.with_plain_spaces().map_or(source.text.clone(), |(mended, _)| mended.text);
    let functions = recursive_functions(&Parsed::new(text.clone(), source.language.grammar));
    if functions.is_empty() {
        return Err(problem!("lesson-no-recursion", file = source.name));
    }
    let mut listing = Listing::of_text(source.language.name, &text, functions);
    listing.cells = source.cells();
    Ok(listing)
}
