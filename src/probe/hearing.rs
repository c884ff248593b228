//! What a probe's records say of its runs and their limits, however they reach us.

use std::time::Duration;

use itertools::Itertools;

use crate::recording::protocol::{self, Record};
use crate::recording::{
    DEFAULT_TIMEOUT, Facts, Invocation, Limit, Listener, MAX_DEPTH, MAX_RECORDING_BYTES, Outcome,
    ShownFunctions,
};
use crate::text::{Problem, decode_lossily, problem, shortened};
use crate::tree::Tree;

/// A loop that has printed this often, and goes on printing, has only a tenth of the time.
const FLOOD_PRINTS: usize = 100_000;
const FLOOD_SHARE_OF_TIME: u32 = 10;

/// One run.
pub struct Heard {
    pub tree: Tree,
    pub facts: Facts,
    pub outcome: Outcome,
}

pub struct Hearing {
    shown: ShownFunctions,
    timeout: Duration,
    listener: Listener,
    /// The runs that this process has finished before the present one.
    pub finished: Vec<Heard>,
    pub has_greeted: bool,
    /// Until then, the time goes to our own study of the source.
    has_started: bool,
    pub is_waiting: bool,
    is_too_deep: bool,
    /// Of the present run.
    pub running_time: Duration,
    flooding_time: Duration,
    preparing_time: Duration,
    prints_when_timed: usize,
    /// Why the job turned out to make no sense.
    pub refusal: Option<Problem>,
    /// What the program printed past its probe.
    pub stray_output: Vec<u8>,
}

impl Hearing {
    pub fn new(invocation: &Invocation) -> Self {
        Self {
            shown: invocation.shown.clone(),
            timeout: invocation.timeout,
            listener: Listener::new(),
            finished: Vec::new(),
            has_greeted: false,
            has_started: false,
            is_waiting: false,
            is_too_deep: false,
            running_time: Duration::ZERO,
            flooding_time: Duration::ZERO,
            preparing_time: Duration::ZERO,
            prints_when_timed: 0,
            refusal: None,
            stray_output: Vec::new(),
        }
    }

    /// How many the present run has made, once it has started.
    pub fn calls(&self) -> Option<u64> {
        self.has_started.then_some(self.listener.calls)
    }

    /// `notice` sees each record that counts.
    pub fn hear(&mut self, record: &str, notice: impl FnOnce(&Record)) {
        if self.is_too_deep {
            return;
        }
        let Some(record) = protocol::parse(record) else { return };
        notice(&record);
        match record {
            Record::Call { .. } if self.listener.depth() == MAX_DEPTH => {
                self.is_too_deep = true;
                return;
            }
            Record::Hello => self.has_greeted = true,
            Record::Start => (self.has_started, self.refusal) = (true, self.unknown_function()),
            Record::Refused { option, text, reason } => {
                let id = format!("program-bad-{option}");
                self.refusal = Some(problem!(&id, text = text, reason = reason));
            }
            Record::Broken(error) => {
                self.refusal = Some(problem!("program-probe-broke", error = error));
            }
            Record::Waiting => self.is_waiting = true,
            Record::Read => self.is_waiting = false,
            Record::Next => {
                let failure = self.listener.failure.take();
                return self.finish_run(failure.map_or(Outcome::Exited(0), Outcome::Failed));
            }
            _ => {}
        }
        self.listener.hear(record);
    }

    /// Counts the time in which the latest records came.
    pub fn pass(&mut self, time: Duration) {
        let prints = std::mem::replace(&mut self.prints_when_timed, self.listener.prints);
        let is_one_loop = self.listener.unfinished_steps().min(prints) > FLOOD_PRINTS;
        if is_one_loop && self.listener.prints > prints {
            self.flooding_time += time;
        }
        *(if self.has_started { &mut self.running_time } else { &mut self.preparing_time }) += time;
        let most = self.timeout.max(DEFAULT_TIMEOUT);
        if self.preparing_time > most {
            self.refusal = Some(problem!("program-slow-to-prepare", seconds = most.as_secs()));
        }
    }

    pub fn limit_passed(&self) -> Option<Limit> {
        let bytes = self.listener.bytes() + 8 * self.stray_output.len();
        if self.is_too_deep {
            Some(Limit::Depth)
        } else if bytes > MAX_RECORDING_BYTES {
            Some(Limit::Size)
        } else if self.flooding_time > self.timeout / FLOOD_SHARE_OF_TIME {
            Some(Limit::Output)
        } else {
            let limit = if self.is_waiting { Limit::TimeForInput } else { Limit::Time };
            (self.running_time > self.timeout).then_some(limit)
        }
    }

    /// What the probe has said outranks how the process ended. `None` if it never said hello.
    pub fn conclusion(&mut self, outcome: Outcome) -> Option<Outcome> {
        match (outcome, self.listener.failure.take()) {
            (Outcome::Exited(_) | Outcome::Killed(_), _) if !self.has_greeted => None,
            _ if self.is_too_deep => Some(Outcome::Stopped(Limit::Depth)),
            (Outcome::Stopped(Limit::Interrupt), _) => Some(Outcome::Stopped(Limit::Interrupt)),
            (_, Some(failure)) => Some(Outcome::Failed(failure)),
            (outcome, None) => Some(outcome),
        }
    }

    pub fn finish_run(&mut self, outcome: Outcome) {
        let listener = std::mem::replace(&mut self.listener, Listener::new());
        let (tree, facts) =
            listener.finish(&decode_lossily(&std::mem::take(&mut self.stray_output)));
        self.finished.push(Heard { tree, facts, outcome });
        (self.running_time, self.flooding_time, self.prints_when_timed) = Default::default();
    }

    pub fn into_runs(self) -> Result<Vec<Heard>, Problem> {
        self.refusal.map_or(Ok(self.finished), Err)
    }

    fn unknown_function(&self) -> Option<Problem> {
        let ShownFunctions::Only(names) = &self.shown else { return None };
        let functions = &self.listener.facts.functions;
        let name =
            names.iter().find(|name| !functions.iter().any(|function| function.is_named(name)))?;
        let known = functions.iter().map(|function| &*function.name);
        let list = shortened(&known.clone().unique().join(", "), 300).into_owned();
        Some(problem!("program-bad-only", name = name, names = list).suggesting(name, known))
    }
}
