//! One build of a program, and a recording of each of its runs.

use std::process::Command;

use itertools::Itertools;

use super::hearing::Heard;
use super::language::CHANNEL_FILE;
use super::{Job, Traced, guess, supervise};
use crate::os::{Scratch, scratch_trouble};
use crate::recording::{
    FailureKind, Invocation, Outcome, Recording, Run, ShownFunctions, SourceFile,
};
use crate::text::{Problem, decode_lossily, names_in, problem, shortened};

/// The environment variable that tells a probe which of its job's runs to start with.
pub const RUN_NUMBER: &str = "RECURSEE_RUN";

/// Runs the program. One that fails has a recording too.
pub fn trace(job: Job) -> Result<Recording, Problem> {
    let source = SourceFile::read(&job.invocation.file)?;
    trace_source(job, source)
}

/// The same run again, with every function shown, unless a second run could do harm.
pub fn with_all_functions(recording: &Recording) -> Option<Recording> {
    let run = recording.run().filter(|run| run.can_be_repeated_unasked())?;
    trace(Job::new(Invocation { shown: ShownFunctions::All, ..run.invocation.clone() })).ok()
}

/// As if the job's file held this source.
pub(super) fn trace_source(job: Job, source: SourceFile) -> Result<Recording, Problem> {
    let mut only = None;
    trace_each(&job, &source, &mut |recording| only.replace(recording).is_some())?;
    Ok(only.expect("a job has a run"))
}

/// Goes on for as long as `take` gives true.
pub(super) fn trace_each(
    job: &Job,
    source: &SourceFile,
    take: &mut dyn FnMut(Recording) -> bool,
) -> Result<(), Problem> {
    let scratch = Scratch::new().map_err(scratch_trouble)?;
    let mut loaded = source.clone();
    if job.invocation.loads_only_definitions {
        loaded.text = source.toolchain().only_definitions(source, &job.calls().join("\n"));
    }
    let traced = source.toolchain().build_traced(
        job,
        &loaded,
        &scratch,
        &scratch.path().join(CHANNEL_FILE),
    )?;
    let left_out = lines_left_out(source, &loaded.text);
    let series = Series { job, source, left_out, traced, scratch };
    let (runs, mut done) = (job.runs().collect_vec(), 0);
    while let Some(first) = runs.get(done) {
        // A probe may make several runs in one process.
        for (heard, invocation) in series.start(first, done)?.into_iter().zip(&runs[done..]) {
            done += 1;
            if !take(series.recording(heard, invocation)) {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Each with its number.
fn lines_left_out<'s>(source: &'s SourceFile, loaded: &str) -> Vec<(usize, &'s str)> {
    let lines = (1..).zip(source.text.lines()).zip(loaded.lines().chain(std::iter::repeat("")));
    lines.filter(|((_, saved), loaded)| saved != loaded).map(|(saved, _)| saved).collect()
}

struct Series<'s> {
    job: &'s Job,
    source: &'s SourceFile,
    /// Its lines that do not run, if only its definitions are loaded.
    left_out: Vec<(usize, &'s str)>,
    traced: Traced,
    scratch: Scratch,
}

impl Series<'_> {
    /// Gives at least one run.
    fn start(&self, invocation: &Invocation, number: usize) -> Result<Vec<Heard>, Problem> {
        let Self { job, source, traced, scratch, .. } = self;
        let commands = &traced.commands;
        let nothing_to_run = commands.is_empty().then_some(None);
        let mut last_words = Vec::new();
        for command in commands.iter().map(Some).chain(nothing_to_run) {
            let command = command.map(|command| for_run(command, number));
            match supervise(job, invocation, source, traced, command, scratch)? {
                Ok(runs) => return Ok(runs),
                Err(said) => last_words = said,
            }
        }
        let last_words = decode_lossily(&last_words);
        let said = last_words.lines().rfind(|line| !line.trim().is_empty());
        let said = said.map(|line| problem!("program-launcher-said", text = shortened(line, 200)));
        Err(said.into_iter().fold(source.toolchain().missing(), Problem::and))
    }

    fn recording(
        &self,
        Heard { tree, facts, mut outcome }: Heard,
        invocation: &Invocation,
    ) -> Recording {
        // A variable that we have kept from being set is no fault of the program's.
        if let Outcome::Failed(failure) = &mut outcome
            && let Some(name) =
                failure.error.strip_prefix("NameError").and_then(|rest| rest.split('\'').nth(1))
            && self.left_out.iter().any(|(_, line)| {
                line.split_once('=').is_some_and(|(left, _)| names_in(left).contains(&name))
            })
        {
            failure.kind = FailureKind::NoInput;
        }
        let tree = invocation.shown.choose(tree, &facts);
        let run = Run {
            invocation: Invocation {
                loads_only_definitions: !self.left_out.is_empty(),
                ..invocation.clone()
            },
            source: self.source.clone(),
            first_line_left_out: self.left_out.first().map(|(number, _)| *number),
            facts,
            outcome,
            first_guess: String::new(),
            has_failed_on_a_guess: false,
        };
        Recording::of_run(tree, guess::with_guesses(run))
    }
}

fn for_run(command: &Command, number: usize) -> Command {
    let mut copy = Command::new(command.get_program());
    copy.args(command.get_args()).env(RUN_NUMBER, number.to_string());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => copy.env(name, value),
            None => copy.env_remove(name),
        };
    }
    copy
}
