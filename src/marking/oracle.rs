//! Asking the reference about calls that are no cases. What it says is kept for the next student.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::answer::Answer;
use super::cases::Case;
use super::no_answer::NoAnswer;
use super::reference::Reference;
use super::running::Program;
use crate::check::{Coverage, Toolchain};
use crate::recording::{Invocation, Recording, ShownFunctions};

/// A trace is far slower than the run. Past this, a report says less.
pub const TIME_TO_TRACE: Duration = Duration::from_secs(5);
const TIME_TO_ANSWER: Duration = Duration::from_secs(2);
const MOST_KEPT_TRACES: usize = 20;

pub struct Oracle<'o> {
    pub reference: &'o Reference,
    /// Those to its cases.
    pub answers: &'o [Answer],
    toolchain: &'o dyn Toolchain,
    replies: RefCell<FxHashMap<String, ReferenceReply>>,
    traces: RefCell<FxHashMap<usize, Option<Rc<Recording>>>>,
}

#[derive(Clone)]
pub enum ReferenceReply {
    Answer(Rc<Answer>),
    /// It fails there itself.
    Error,
    Nothing,
}

impl<'o> Oracle<'o> {
    pub fn new(
        reference: &'o Reference,
        answers: &'o [Answer],
        toolchain: &'o dyn Toolchain,
    ) -> Self {
        let known = reference.cases.iter().zip(answers).map(|(case, answer)| {
            (key(&case.name), ReferenceReply::Answer(Rc::new(answer.clone())))
        });
        Self {
            reference,
            answers,
            toolchain,
            replies: RefCell::new(known.collect()),
            traces: RefCell::default(),
        }
    }

    /// Its own run on the case with this number, with every function and its lines.
    pub fn trace(&self, case: usize) -> Option<Rc<Recording>> {
        let mut traces = self.traces.borrow_mut();
        if traces.len() > MOST_KEPT_TRACES {
            traces.clear();
        }
        let record = || {
            let Reference { path, cases, .. } = self.reference;
            let run = Invocation {
                shown: ShownFunctions::All,
                records_lines: true,
                ..cases[case].invocation(path)
            };
            let recording = self.program(TIME_TO_TRACE).trace_once(run, Coverage::Steps).ok()??;
            recording.run()?.has_ended_by_itself().then(|| Rc::new(recording))
        };
        traces.entry(case).or_insert_with(record).clone()
    }

    /// `None` if it has not been asked.
    pub fn reply_to(&self, call: &str) -> Option<ReferenceReply> {
        self.replies.borrow().get(&key(call)).cloned()
    }

    /// All in one build.
    pub fn ask(&self, calls: impl Iterator<Item = String>) {
        let new = calls.filter(|call| self.reply_to(call).is_none()).unique();
        let cases = new.map(Case::of_call).collect_vec();
        let program = self.program(TIME_TO_ANSWER);
        let replies = (!cases.is_empty()).then(|| {
            program.run(&cases, &mut |reply| !reply.as_ref().is_err_and(NoAnswer::is_a_limit))
        });
        let mut replies = replies.and_then(Result::ok).unwrap_or_default().all.into_iter();
        for case in &cases {
            let reply = match replies.next() {
                Some(Ok(answer)) => ReferenceReply::Answer(Rc::new(answer)),
                Some(Err(NoAnswer::Crashed(_) | NoAnswer::Killed(_))) => ReferenceReply::Error,
                _ => ReferenceReply::Nothing,
            };
            self.replies.borrow_mut().insert(key(&case.name), reply);
        }
    }

    fn program(&self, timeout: Duration) -> Program<'o> {
        let Reference { path, source, .. } = self.reference;
        Program { path, source, toolchain: self.toolchain, timeout }
    }
}

/// `f(1,2)` is `f(1, 2)`.
fn key(call: &str) -> String {
    if call.contains(['"', '\'']) { call.into() } else { call.replace(", ", ",") }
}
