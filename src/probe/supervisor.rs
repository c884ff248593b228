//! Runs a program under its probe, within the limits.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::channel::{Channel, OUTPUT_FILE};
use super::console::Console;
use super::hearing::{Heard, Hearing};
use super::plain::cannot_start;
use super::{Job, Traced};
use crate::check::Coverage;
use crate::os::{CatchInterrupt, Exit, Process, Scratch, Stream, scratch_trouble};
use crate::recording::protocol::Record;
use crate::recording::{Input, Invocation, Limit, Outcome, ShownFunctions, SourceFile};
use crate::text::Problem;

const POLL_INTERVAL: Duration = Duration::from_millis(1);
const POLL_INTERVAL_FOR_TYPING: Duration = Duration::from_millis(10);

/// For a run that records too little to be stopped by the size of its recording.
const MOST_MEMORY_BYTES: u64 = 2 << 30;
const MOST_OUTPUT_BYTES: u64 = 256 << 20;
const MEASURING_INTERVAL: Duration = Duration::from_millis(20);

struct Supervisor<'j> {
    job: &'j Job,
    invocation: &'j Invocation,
    hearing: Hearing,
    console: Console,
    is_typed: bool,
    is_cut_off: bool,
    /// What the program wrote before its probe said hello, as a launcher that fails does.
    early_errors: Vec<u8>,
}

/// If the command turns out not to be able to do the job, the inner error is what it said.
pub(super) fn supervise(
    job: &Job,
    invocation: &Invocation,
    source: &SourceFile,
    traced: &Traced,
    command: Option<Command>,
    scratch: &Scratch,
) -> Result<Result<Vec<Heard>, Vec<u8>>, Problem> {
    let is_typed = matches!(invocation.input, Input::Shared) && io::stdin().is_terminal();
    let mut supervisor = Supervisor {
        job,
        invocation,
        hearing: Hearing::new(invocation),
        console: Console::new(source, job.is_attended, is_typed),
        is_typed,
        is_cut_off: false,
        early_errors: Vec::new(),
    };
    let hiding_main =
        traced.hiding_main.lines().filter(|_| invocation.shown != ShownFunctions::All);
    traced.records.lines().chain(hiding_main).for_each(|record| supervisor.hear(record));
    supervisor.console.errors(traced.complaints.as_bytes());
    supervisor.run(command, scratch)
}

impl Supervisor<'_> {
    fn run(
        mut self,
        command: Option<Command>,
        scratch: &Scratch,
    ) -> Result<Result<Vec<Heard>, Vec<u8>>, Problem> {
        let outcome = match command.filter(|_| self.hearing.refusal.is_none()) {
            Some(command) => self
                .watch(command, scratch)
                .map_err(|error| error.downcast().unwrap_or_else(scratch_trouble))?,
            None => self.hearing.conclusion(Outcome::Exited(0)),
        };
        let Some(outcome) = outcome else { return Ok(Err(self.early_errors)) };
        if !self.is_cut_off {
            self.hearing.finish_run(outcome);
        }
        self.console.finish();
        self.hearing.into_runs().map(Ok)
    }

    /// `None` if the probe never said hello.
    fn watch(&mut self, command: Command, scratch: &Scratch) -> io::Result<Option<Outcome>> {
        let mut channel = Channel::create(scratch)?;
        let input = match self.invocation.input.text() {
            None => Stdio::inherit(),
            Some(text) => File::open(scratch.write("input", text)?)?.into(),
        };
        let interrupt = self.job.is_attended.then(CatchInterrupt::new);
        let program = command.get_program().to_owned();
        let process = match Process::start(command, input) {
            Ok(process) => process,
            Err(_) if !self.hearing.has_greeted => return Ok(None),
            Err(error) => return Err(io::Error::other(cannot_start(&program.display(), &error))),
        };
        let was_interrupted = || interrupt.as_ref().is_some_and(CatchInterrupt::has_caught);
        let mut last_look = Instant::now();
        let mut next_measuring = last_look + MEASURING_INTERVAL;
        let outcome = loop {
            let exit = process.exit()?;
            let has_more = channel.read(|record| self.hear(record))?;
            let since = std::mem::replace(&mut last_look, Instant::now());
            let is_typing = self.is_typed && self.hearing.is_waiting;
            if !is_typing {
                self.hearing.pass(last_look - since);
                if let Some(calls) = self.hearing.calls() {
                    self.console.progress(calls, self.hearing.running_time.as_secs());
                }
            }
            // A refused run is not shown, so how it ends does not matter.
            if was_interrupted() || self.hearing.refusal.is_some() {
                break Outcome::Stopped(Limit::Interrupt);
            }
            let mut limit = self.hearing.limit_passed();
            if self.job.coverage == Coverage::Results && last_look > next_measuring {
                next_measuring = last_look + MEASURING_INTERVAL;
                limit = limit.or_else(|| unrecorded_limit_passed(&process, scratch));
            }
            match (exit, limit) {
                (Some(Exit::Status(status)), _) => break Outcome::Exited(status),
                (Some(Exit::Fault(reason)), _) => break Outcome::Killed(reason),
                (None, Some(limit)) => break Outcome::Stopped(limit),
                (None, None) => {}
            }
            let patience = match (has_more, is_typing) {
                (true, _) => Duration::ZERO,
                (false, true) => POLL_INTERVAL_FOR_TYPING,
                (false, false) => POLL_INTERVAL,
            };
            if let Some(output) = process.output(patience) {
                self.take(output);
            }
        };
        let (last_output, runs) = (Vec::from_iter(process.stop()), self.hearing.finished.len());
        while channel.read(|record| self.hear(record))? {}
        last_output.into_iter().for_each(|output| self.take(output));
        // The run that was stopped has just made it, and the next has had no time.
        self.is_cut_off =
            self.hearing.finished.len() > runs && matches!(outcome, Outcome::Stopped(_));
        // On Windows, Ctrl-C also ends a read from the console, and the program may notice first.
        Ok(self.hearing.conclusion(if was_interrupted() {
            Outcome::Stopped(Limit::Interrupt)
        } else {
            outcome
        }))
    }

    fn hear(&mut self, record: &str) {
        self.hearing.hear(record, |record| match *record {
            Record::Print { text, newline, .. } => self.console.printed(text, newline),
            Record::Hello => self.console.errors(&std::mem::take(&mut self.early_errors)),
            Record::Waiting => self.console.prompt(),
            _ => {}
        });
    }

    fn take(&mut self, (stream, bytes): (Stream, Vec<u8>)) {
        match stream {
            Stream::Output => self.hearing.stray_output.extend(bytes),
            Stream::Errors if self.hearing.has_greeted => self.console.errors(&bytes),
            Stream::Errors => self.early_errors.extend(bytes),
        }
    }
}

fn unrecorded_limit_passed(process: &Process, scratch: &Scratch) -> Option<Limit> {
    let waiting_output = scratch.path().join(OUTPUT_FILE).metadata();
    match waiting_output.is_ok_and(|file| file.len() > MOST_OUTPUT_BYTES) {
        true => Some(Limit::Output),
        false => (process.peak_memory() > Some(MOST_MEMORY_BYTES)).then_some(Limit::Size),
    }
}
