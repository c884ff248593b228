//! Running Python from a web page, where nothing may wait.
//!
//! Work that needs a run which has not been made yet fails, and leaves an order for it. The page has
//! a worker make that run, passes on what comes of it, and asks for the same work again, which then
//! gets further. So all the rest of `probe` goes as it does on a computer.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::Write;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use super::Job;
use super::hearing::{Heard, Hearing};
use super::language::Traced;
use crate::check::{End, Executable, Execution, Limits};
use crate::os::{Exit, Scratch, fs, scratch_trouble, temporary_file};
use crate::recording::{Invocation, Limit, Outcome, SourceFile};
use crate::text::{Problem, decode_lossily, problem};

/// Of a run's records or its output. A phone has little memory to spare.
const MOST_BYTES: usize = 150_000_000;
const MOST_ERROR_BYTES: usize = 32 * 1024;

/// The runs that the work in hand has needed, by their orders.
#[derive(Default)]
pub struct Runs {
    made: HashMap<String, PythonRun>,
    wanted: Option<(String, PythonRun)>,
}

thread_local! {
    pub static RUNS: RefCell<Runs> = RefCell::default();
}

#[derive(Clone, Copy)]
pub enum Stream {
    Records,
    Output,
    Errors,
    /// What it has read.
    Input,
}

#[derive(Default)]
struct PythonRun {
    records: Vec<u8>,
    /// How many bytes of them have been heard.
    heard: usize,
    output: Vec<u8>,
    errors: Vec<u8>,
    /// Of a traced run, until someone takes what it has heard.
    hearing: Option<Hearing>,
    /// Of a plain one.
    limits: Option<Limits>,
    time: Duration,
    has_read_input: bool,
    outcome: Option<Outcome>,
}

impl Runs {
    /// What the worker is to run, as JSON.
    pub fn order(&self) -> Option<&str> {
        self.wanted.as_ref().map(|(order, _)| &**order)
    }

    pub fn take(&mut self, stream: Stream, bytes: &[u8]) {
        let Some((_, run)) = &mut self.wanted else { return };
        match stream {
            Stream::Records => run.records.extend(bytes),
            Stream::Output => run.output.extend(bytes),
            Stream::Input => run.has_read_input = true,
            Stream::Errors => {
                run.errors.extend(bytes);
                run.errors.drain(..run.errors.len().saturating_sub(MOST_ERROR_BYTES));
            }
        }
        run.hear_the_rest();
    }

    /// Gives whether it is now past a limit, and how many calls it has made.
    pub fn pass(&mut self, time: Duration) -> (bool, Option<u64>) {
        let Some((_, run)) = &mut self.wanted else { return (true, None) };
        run.time += time;
        run.hearing.iter_mut().for_each(|hearing| hearing.pass(time));
        (run.limit_passed().is_some(), run.hearing.as_ref().and_then(Hearing::calls))
    }

    /// Without an outcome it was stopped: at a limit if it is past one, and else by the user.
    pub fn end(&mut self, outcome: Option<Outcome>) {
        let Some((order, run)) = self.wanted.take() else { return };
        let stopped = Outcome::Stopped(run.limit_passed().unwrap_or(Limit::Interrupt));
        self.made.insert(order, PythonRun { outcome: outcome.or(Some(stopped)), ..run });
    }

    /// Until it has been made, it is ordered.
    fn made(&mut self, order: Value, to_come: PythonRun) -> Result<&mut PythonRun, Problem> {
        let order = order.to_string();
        if !self.made.contains_key(&order) {
            self.wanted.get_or_insert((order.clone(), to_come));
        }
        self.made.get_mut(&order).ok_or_else(|| problem!("python-missing"))
    }
}

impl PythonRun {
    fn hear_the_rest(&mut self) {
        let Some(hearing) = &mut self.hearing else { return };
        let rest = &self.records[self.heard..];
        let whole = rest.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let records = String::from_utf8_lossy(&rest[..whole]);
        records.split('\n').for_each(|record| hearing.hear(record, |_| {}));
        self.heard += whole;
    }

    fn limit_passed(&self) -> Option<Limit> {
        match (&self.hearing, self.limits) {
            _ if self.records.len() + self.output.len() > MOST_BYTES => Some(Limit::Size),
            // A refused run is not shown, so how it ends does not matter.
            (Some(hearing), _) if hearing.refusal.is_some() => Some(Limit::Interrupt),
            (Some(hearing), _) => hearing.limit_passed(),
            (_, Some(limits)) if self.time > limits.time => Some(Limit::Time),
            (_, Some(limits)) => limits
                .is_too_much(self.output.len() as u64, self.has_read_input)
                .then_some(Limit::Output),
            (None, None) => None,
        }
    }
}

/// As the supervisor's. The inner error is what Python said, if the probe never said hello.
pub(super) fn supervise(
    _: &Job,
    invocation: &Invocation,
    _: &SourceFile,
    _: &Traced,
    command: Option<Command>,
    _: &Scratch,
) -> Result<Result<Vec<Heard>, Vec<u8>>, Problem> {
    let Some(command) = command else { return Ok(Err(Vec::new())) };
    let environment = command.get_envs().filter_map(|(name, value)| Some((name, value?)));
    let order =
        order(command.get_args(), environment, &invocation.input.text().unwrap_or_default(), true);
    let listening = || Some(Hearing::new(invocation));
    RUNS.with_borrow_mut(|runs| {
        let run = runs.made(order, PythonRun { hearing: listening(), ..PythonRun::default() })?;
        if run.hearing.is_none() {
            (run.hearing, run.heard) = (listening(), 0);
            run.hear_the_rest();
        }
        let mut hearing = run.hearing.take().expect("it has just been given one");
        hearing.stray_output.clone_from(&run.output);
        let Some(outcome) = run.outcome.clone().and_then(|outcome| hearing.conclusion(outcome))
        else {
            return Ok(Err(run.errors.clone()));
        };
        hearing.finish_run(outcome);
        hearing.into_runs().map(Ok)
    })
}

impl Executable {
    pub fn run(&self, input: &str, limits: Limits) -> Result<Execution, Problem> {
        let environment = self.environment.iter().map(|(name, value)| (name.as_ref(), &**value));
        let order = order(self.words[1..].iter().map(|word| &**word), environment, input, false);
        RUNS.with_borrow_mut(|runs| {
            let run =
                runs.made(order, PythonRun { limits: Some(limits), ..PythonRun::default() })?;
            let mut output = temporary_file().map_err(scratch_trouble)?;
            output.write_all(&run.output).map_err(scratch_trouble)?;
            let end = match &run.outcome {
                Some(Outcome::Exited(status)) => End::Exited(Exit::Status(*status)),
                Some(Outcome::Stopped(Limit::Time)) => End::TooSlow,
                Some(Outcome::Stopped(Limit::Output | Limit::Size)) => End::TooMuchOutput,
                // The browser's own limits are no verdict on a program.
                _ => return Err(problem!("site-python-gave-up")),
            };
            Ok(Execution {
                end,
                output,
                output_bytes: run.output.len() as u64,
                errors: decode_lossily(&run.errors),
                has_read_input: run.has_read_input,
                time: run.time,
                peak_bytes: 0,
            })
        })
    }
}

fn order<'w>(
    words: impl Iterator<Item = &'w OsStr>,
    environment: impl Iterator<Item = (&'w OsStr, &'w OsStr)>,
    input: &str,
    is_traced: bool,
) -> Value {
    let text = |word: &OsStr| word.to_string_lossy().into_owned();
    json!({
        // Python's other options mean nothing there.
        "words": Vec::from_iter(words.map(text).skip_while(|word| word.starts_with('-') && word != "-c")),
        "environment": Value::from_iter(environment.map(|(name, value)| (text(name), text(value)))),
        "files": Value::from_iter(fs::all_texts()),
        "input": input,
        "isTraced": is_traced,
    })
}
