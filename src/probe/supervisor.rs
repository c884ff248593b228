//! Runs a program under its probe, within the limits.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::Job;
use super::channel::{Channel, OUTPUT_FILE};
use super::console::Console;
use super::plain::cannot_start;
use crate::check::Coverage;
use crate::os::{CatchInterrupt, Exit, Process, Scratch, Stream, scratch_trouble};
use crate::recording::protocol::{self, Record};
use crate::recording::{
    DEFAULT_TIMEOUT, Facts, Input, Invocation, Limit, Listener, MAX_DEPTH, MAX_RECORDING_BYTES,
    Outcome, ShownFunctions, SourceFile,
};
use crate::text::{Problem, decode_lossily, problem, shortened};
use crate::tree::Tree;

/// A loop that has printed this often, and goes on printing, has only a tenth of the time.
const FLOOD_PRINTS: usize = 100_000;
const FLOOD_SHARE_OF_TIME: u32 = 10;

const POLL_INTERVAL: Duration = Duration::from_millis(1);
const POLL_INTERVAL_FOR_TYPING: Duration = Duration::from_millis(10);

/// For a run that records too little to be stopped by the size of its recording.
const MOST_MEMORY_BYTES: u64 = 2 << 30;
const MOST_OUTPUT_BYTES: u64 = 256 << 20;
const MEASURING_INTERVAL: Duration = Duration::from_millis(20);

/// One run.
pub struct Heard {
    pub tree: Tree,
    pub facts: Facts,
    pub outcome: Outcome,
}

pub struct Supervisor<'j> {
    job: &'j Job,
    invocation: &'j Invocation,
    listener: Listener,
    /// The runs that this process has finished before the present one.
    finished: Vec<Heard>,
    console: Console,
    is_typed: bool,
    has_greeted: bool,
    /// Until then, the time goes to our own study of the source.
    has_started: bool,
    is_waiting: bool,
    is_too_deep: bool,
    is_cut_off: bool,
    flooding_time: Duration,
    /// Why the job turned out to make no sense.
    refusal: Option<Problem>,
    /// What the program wrote before its probe said hello, as a launcher that fails does.
    early_errors: Vec<u8>,
    stray_output: Vec<u8>,
}

impl<'j> Supervisor<'j> {
    pub fn new(job: &'j Job, invocation: &'j Invocation, source: &SourceFile) -> Self {
        let is_typed = matches!(invocation.input, Input::Shared) && io::stdin().is_terminal();
        Self {
            job,
            invocation,
            listener: Listener::new(),
            finished: Vec::new(),
            console: Console::new(source, job.is_attended, is_typed),
            is_typed,
            has_greeted: false,
            has_started: false,
            is_waiting: false,
            is_too_deep: false,
            is_cut_off: false,
            flooding_time: Duration::ZERO,
            refusal: None,
            early_errors: Vec::new(),
            stray_output: Vec::new(),
        }
    }

    /// What is known before the run.
    pub fn learn(&mut self, records: &str, complaints: &str) {
        records.lines().for_each(|record| self.hear(record));
        self.console.errors(complaints.as_bytes());
    }

    /// If the command turns out not to be able to do the job, the inner error is what it said.
    pub fn run(
        mut self,
        command: Option<Command>,
        scratch: &Scratch,
        channel: &mut Channel,
    ) -> Result<Result<Vec<Heard>, Vec<u8>>, Problem> {
        let outcome = match command.filter(|_| self.refusal.is_none()) {
            Some(command) => self
                .watch(command, scratch, channel)
                .map_err(|error| error.downcast().unwrap_or_else(scratch_trouble))?,
            None => self.conclusion(Outcome::Exited(0)),
        };
        let Some(outcome) = outcome else { return Ok(Err(self.early_errors)) };
        if !self.is_cut_off {
            self.finish_run(outcome);
        }
        self.console.finish();
        self.refusal.map_or(Ok(Ok(self.finished)), Err)
    }

    fn finish_run(&mut self, outcome: Outcome) {
        let listener = std::mem::replace(&mut self.listener, Listener::new());
        let (tree, facts) =
            listener.finish(&decode_lossily(&std::mem::take(&mut self.stray_output)));
        self.finished.push(Heard { tree, facts, outcome });
    }

    /// `None` if the probe never said hello.
    fn watch(
        &mut self,
        command: Command,
        scratch: &Scratch,
        channel: &mut Channel,
    ) -> io::Result<Option<Outcome>> {
        let input = match self.invocation.input.text() {
            None => Stdio::inherit(),
            Some(text) => File::open(scratch.write("input", text)?)?.into(),
        };
        let interrupt = self.job.is_attended.then(CatchInterrupt::new);
        let program = command.get_program().to_owned();
        let process = match Process::start(command, input) {
            Ok(process) => process,
            Err(_) if !self.has_greeted => return Ok(None),
            Err(error) => return Err(io::Error::other(cannot_start(&program.display(), &error))),
        };
        let was_interrupted = || interrupt.as_ref().is_some_and(CatchInterrupt::has_caught);
        let launched = Instant::now();
        let (mut running_time, mut last_look) = (Duration::ZERO, launched);
        let mut next_measuring = launched + MEASURING_INTERVAL;
        let outcome = loop {
            let exit = process.exit()?;
            let (prints, runs) = (self.listener.prints, self.finished.len());
            let has_more = channel.read(|record| self.hear(record))?;
            if self.finished.len() > runs {
                (running_time, self.flooding_time) = Default::default();
            }
            let since = std::mem::replace(&mut last_look, Instant::now());
            let is_one_loop = self.listener.unfinished_steps().min(prints) > FLOOD_PRINTS;
            if is_one_loop && self.listener.prints > prints {
                self.flooding_time += last_look - since;
            }
            let is_typing = self.is_typed && self.is_waiting;
            if !self.has_started {
                self.limit_preparation(launched.elapsed());
            } else if !is_typing {
                running_time += last_look - since;
                self.console.progress(self.listener.calls, running_time.as_secs());
            }
            // A refused run is not shown, so how it ends does not matter.
            if was_interrupted() || self.refusal.is_some() {
                break Outcome::Stopped(Limit::Interrupt);
            }
            let mut limit = self.limit_passed(running_time);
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
        let (last_output, runs) = (Vec::from_iter(process.stop()), self.finished.len());
        while channel.read(|record| self.hear(record))? {}
        last_output.into_iter().for_each(|output| self.take(output));
        // The run that was stopped has just made it, and the next has had no time.
        self.is_cut_off = self.finished.len() > runs && matches!(outcome, Outcome::Stopped(_));
        // On Windows, Ctrl-C also ends a read from the console, and the program may notice first.
        Ok(self.conclusion(if was_interrupted() {
            Outcome::Stopped(Limit::Interrupt)
        } else {
            outcome
        }))
    }

    /// What the probe has said outranks how the process ended.
    fn conclusion(&mut self, outcome: Outcome) -> Option<Outcome> {
        match (outcome, self.listener.failure.take()) {
            (Outcome::Exited(_) | Outcome::Killed(_), _) if !self.has_greeted => None,
            _ if self.is_too_deep => Some(Outcome::Stopped(Limit::Depth)),
            (Outcome::Stopped(Limit::Interrupt), _) => Some(Outcome::Stopped(Limit::Interrupt)),
            (_, Some(failure)) => Some(Outcome::Failed(failure)),
            (outcome, None) => Some(outcome),
        }
    }

    fn limit_preparation(&mut self, taken: Duration) {
        let most = self.invocation.timeout.max(DEFAULT_TIMEOUT);
        if taken > most {
            self.refusal = Some(problem!("program-slow-to-prepare", seconds = most.as_secs()));
        }
    }

    fn limit_passed(&self, running_time: Duration) -> Option<Limit> {
        let bytes = self.listener.bytes() + 8 * self.stray_output.len();
        if self.is_too_deep {
            Some(Limit::Depth)
        } else if bytes > MAX_RECORDING_BYTES {
            Some(Limit::Size)
        } else if self.flooding_time > self.invocation.timeout / FLOOD_SHARE_OF_TIME {
            Some(Limit::Output)
        } else {
            let limit = if self.is_waiting { Limit::TimeForInput } else { Limit::Time };
            (running_time > self.invocation.timeout).then_some(limit)
        }
    }

    fn hear(&mut self, record: &str) {
        let Some(record) = protocol::parse(record).filter(|_| !self.is_too_deep) else { return };
        match record {
            Record::Call { .. } if self.listener.depth() == MAX_DEPTH => {
                self.is_too_deep = true;
                return;
            }
            Record::Print { text, newline, .. } => self.console.printed(text, newline),
            Record::Hello => {
                self.has_greeted = true;
                self.console.errors(&std::mem::take(&mut self.early_errors));
            }
            Record::Start => (self.has_started, self.refusal) = (true, self.unknown_function()),
            Record::Refused { option, text, reason } => {
                let id = format!("program-bad-{option}");
                self.refusal = Some(problem!(&id, text = text, reason = reason));
            }
            Record::Broken(error) => {
                self.refusal = Some(problem!("program-probe-broke", error = error));
            }
            Record::Waiting => {
                self.is_waiting = true;
                self.console.prompt();
            }
            Record::Read => self.is_waiting = false,
            Record::Next => {
                let failure = self.listener.failure.take();
                return self.finish_run(failure.map_or(Outcome::Exited(0), Outcome::Failed));
            }
            _ => {}
        }
        self.listener.hear(record);
    }

    fn take(&mut self, (stream, bytes): (Stream, Vec<u8>)) {
        match stream {
            Stream::Output => self.stray_output.extend(bytes),
            Stream::Errors if self.has_greeted => self.console.errors(&bytes),
            Stream::Errors => self.early_errors.extend(bytes),
        }
    }

    fn unknown_function(&self) -> Option<Problem> {
        let ShownFunctions::Only(names) = &self.invocation.shown else { return None };
        let functions = &self.listener.facts.functions;
        let name =
            names.iter().find(|name| !functions.iter().any(|function| function.is_named(name)))?;
        let known = functions.iter().map(|function| &*function.name);
        let list = shortened(&known.clone().unique().join(", "), 300).into_owned();
        Some(problem!("program-bad-only", name = name, names = list).suggesting(name, known))
    }
}

fn unrecorded_limit_passed(process: &Process, scratch: &Scratch) -> Option<Limit> {
    let waiting_output = scratch.path().join(OUTPUT_FILE).metadata();
    match waiting_output.is_ok_and(|file| file.len() > MOST_OUTPUT_BYTES) {
        true => Some(Limit::Output),
        false => (process.peak_memory() > Some(MOST_MEMORY_BYTES)).then_some(Limit::Size),
    }
}
