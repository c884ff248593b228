//! Running one program on every case, as it is or nearly so, for its answers.

use std::io::{Read, Seek};
use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use super::answer::Answer;
use super::cases::{Case, Given, calling};
use super::no_answer::NoAnswer;
use crate::check::{
    Built, Coverage, End, Execution, Limits, Symptom, Toolchain, Wanted, build_mended,
};
use crate::diagnose::{self, Finding};
use crate::os::{Exit, scratch_trouble};
use crate::recording::{Facts, FailureKind, Invocation, Limit, Outcome, Recording, SourceFile};
use crate::text::{Problem, decode_lossily, problem, quoted};

/// After this many cases that never ended, the larger ones are not run.
pub const MOST_STOPS: usize = 3;
/// So many are run sooner than it takes to confirm a quick run.
const FEW_INPUTS: usize = 3;
const MOST_OUTPUT_BYTES: u64 = 64 << 20;
const MOST_MEMORY_BYTES: u64 = 2 << 30;

/// A file that can be run.
pub struct Program<'p> {
    pub path: &'p Path,
    pub source: &'p SourceFile,
    pub toolchain: &'p dyn Toolchain,
    /// For each case.
    pub timeout: Duration,
}

/// What came of one case.
pub type Reply = Result<Answer, NoAnswer>;

#[derive(Default)]
pub struct Replies {
    /// For the first so many cases.
    pub all: Vec<Reply>,
    pub loading: Loading,
    /// Inputs that one process has run one after another may have affected each other.
    pub may_differ_from_plain: bool,
}

/// How what ran differs from the file.
#[derive(Default)]
pub struct Loading {
    /// It was run without them.
    pub pasted_spaces: Option<Finding>,
    pub first_line_left_out: Option<usize>,
}

impl Program<'_> {
    /// Goes on for as long as `goes_on` is content with the last reply. An error is no verdict.
    pub fn run(
        &self,
        cases: &[Case],
        goes_on: &mut dyn FnMut(&Reply) -> bool,
    ) -> Result<Replies, Problem> {
        let is_quick = cases.len() > FEW_INPUTS && self.toolchain.is_quick_with_inputs(self.source);
        match cases.first().map(|case| &case.given) {
            Some(Given::Call(_)) => collect(goes_on, |take| self.run_under_the_probe(cases, take)),
            _ if is_quick
                && let Ok(replies) =
                    collect(goes_on, |take| self.run_under_the_probe(cases, take)) =>
            {
                Ok(Replies { may_differ_from_plain: true, ..replies })
            }
            _ => collect(goes_on, |take| self.run_plainly(cases, take)),
        }
    }

    pub fn run_each_plainly(&self, cases: &[Case]) -> Result<Replies, Problem> {
        collect(&mut |_| true, |take| self.run_plainly(cases, take))
    }

    /// If a plain run does not bear out the last reply, all the cases are run plainly.
    pub fn confirm(&self, cases: &[Case], replies: Replies) -> Result<Replies, Problem> {
        let last = replies.all.len() - 1;
        if !replies.may_differ_from_plain
            || replies.all[last].as_ref().is_err_and(NoAnswer::is_a_limit)
        {
            return Ok(replies);
        }
        let printed =
            |reply: &Reply| reply.as_ref().ok().map(|answer| answer.printed.replace('\r', ""));
        let plain = self.run_each_plainly(&cases[last..=last])?.all.pop();
        match plain
            .as_ref()
            .and_then(printed)
            .is_some_and(|plain| Some(plain) == printed(&replies.all[last]))
        {
            true => Ok(replies),
            false => self.run_each_plainly(cases),
        }
    }

    /// What its source shows of its functions.
    pub fn facts(&self, case: &Case) -> Result<Facts, Problem> {
        let call = if let Given::Call(call) = &case.given { call } else { "0" };
        let recording = self.trace_once(calling(self.path, call), Coverage::Facts)?;
        Ok(recording.and_then(Recording::into_facts).unwrap_or_default())
    }

    /// Within the time for a case.
    pub fn trace_once(
        &self,
        run: Invocation,
        coverage: Coverage,
    ) -> Result<Option<Recording>, Problem> {
        let (runs, mut found) = (vec![Invocation { timeout: self.timeout, ..run }], None);
        self.toolchain.trace_each(self.source, runs, coverage, &mut |recording| {
            found = Some(recording);
            false
        })?;
        Ok(found)
    }

    fn run_under_the_probe(
        &self,
        cases: &[Case],
        take: &mut dyn FnMut(Reply) -> bool,
    ) -> Result<Loading, Problem> {
        let runs = cases
            .iter()
            .map(|case| Invocation { timeout: self.timeout, ..case.invocation(self.path) });
        let (mut rest, mut loading, mut obstacle) = (cases.iter(), None, None);
        let ran = self.toolchain.trace_each(
            self.source,
            runs.collect(),
            Coverage::Results,
            &mut |recording| {
                if let (None, Some(run)) = (&loading, recording.run()) {
                    let (pasted_spaces, first_line_left_out) =
                        (diagnose::warnings(run), run.first_line_left_out);
                    loading = Some(Loading { pasted_spaces, first_line_left_out });
                }
                match rest.next().map(|case| self.reply_in(&recording, case)) {
                    Some(Ok(reply)) => take(reply),
                    other => {
                        obstacle = other.and_then(Result::err);
                        false
                    }
                }
            },
        );
        ran.err().or(obstacle).map_or(Ok(loading.unwrap_or_default()), Err)
    }

    fn reply_in(&self, recording: &Recording, case: &Case) -> Result<Reply, Problem> {
        let call = case.in_words();
        let Some(run) = recording.run() else { return Err(problem!("check-our-fault")) };
        Ok(Err(match &run.outcome {
            Outcome::Failed(failure)
                if matches!(failure.kind, FailureKind::Syntax | FailureKind::OldVersion)
                    && recording.tree.size().steps == 0
                    && let Some(finding) = diagnose::faults(recording).pop() =>
            {
                NoAnswer::DoesNotCompile(Box::new(finding))
            }
            Outcome::Failed(failure) if failure.kind == FailureKind::NoInput => {
                return Err(problem!("marking-needs-input", call = call));
            }
            Outcome::Failed(failure)
                if run.may_need_jupyter()
                    || self.toolchain.symptoms(&failure.error).contains(&Symptom::NotHere) =>
            {
                return Err(problem!("marking-needs-something", error = failure.error));
            }
            Outcome::Failed(failure)
                if failure.line == 0 && failure.kind != FailureKind::Overflow =>
            {
                return Err(problem!(
                    "marking-call-does-not-fit",
                    call = call,
                    error = failure.error
                ));
            }
            Outcome::Failed(failure) => NoAnswer::Crashed(vec![failure.error.clone()]),
            Outcome::Killed(reason) => NoAnswer::Killed(reason.clone()),
            Outcome::Stopped(Limit::Output) => NoAnswer::TooMuchOutput,
            Outcome::Stopped(Limit::Size) => NoAnswer::TooMuchMemory,
            Outcome::Stopped(_) => NoAnswer::TooSlow,
            Outcome::Exited(_) if run.invocation.call.is_none() => {
                return Ok(Ok(Answer::of_output(recording.tree.printed_text())));
            }
            Outcome::Exited(_) => {
                let answer = Answer::of_run(recording, case.call().map(|call| call.name()));
                return answer.map(Ok).ok_or_else(|| problem!("marking-call-unseen", call = call));
            }
        }))
    }

    fn run_plainly(
        &self,
        cases: &[Case],
        take: &mut dyn FnMut(Reply) -> bool,
    ) -> Result<Loading, Problem> {
        let (built, pasted_lines) = build_mended(self.toolchain, self.source, Wanted::default())?;
        let pasted_spaces = diagnose::pasted_spaces(&pasted_lines, self.source);
        let loading = Loading { pasted_spaces, first_line_left_out: None };
        let executable = match built {
            Built::Ready(executable) => executable,
            Built::Rejected(said) => {
                let sketch = self.toolchain.sketch(self.source);
                if sketch.lacks_main {
                    return Err(problem!("marking-no-main"));
                } else if !sketch.other_files.is_empty() {
                    return Err(problem!(
                        "marking-other-files",
                        files = sketch.other_files.iter().map(|name| quoted(name)).join(", ")
                    ));
                }
                take(Err(NoAnswer::DoesNotCompile(Box::new(diagnose::does_not_compile(&said)))));
                return Ok(loading);
            }
        };
        let (output_bytes, memory_bytes) = (MOST_OUTPUT_BYTES, MOST_MEMORY_BYTES);
        let limits = Limits {
            time: self.timeout,
            output_bytes,
            unprompted_output_bytes: output_bytes,
            memory_bytes,
        };
        for case in cases {
            let input = case.invocation(self.path).input.text().unwrap_or_default();
            if !take(self.reply_of(self.toolchain.run(&executable, &input, limits)?)?) {
                break;
            }
        }
        Ok(loading)
    }

    fn reply_of(
        &self,
        Execution { end, mut output, errors, .. }: Execution,
    ) -> Result<Reply, Problem> {
        let (symptoms, errors) =
            (self.toolchain.symptoms(&errors), self.source.cells().in_errors(&errors));
        let said = diagnose::error_lines(&errors);
        let is_hindered =
            symptoms.iter().any(|one| matches!(one, Symptom::NotHere | Symptom::NoVirtualMachine));
        Ok(Err(match end {
            // The status of a `void main` means nothing, and an error in a thread leaves it 0.
            End::Exited(Exit::Status(status))
                if (status == 0 || said.is_empty()) && !symptoms.contains(&Symptom::Overflow) =>
            {
                let mut bytes = Vec::new();
                output
                    .rewind()
                    .and_then(|()| output.read_to_end(&mut bytes))
                    .map_err(scratch_trouble)?;
                return Ok(Ok(Answer::of_output(decode_lossily(&bytes))));
            }
            End::Exited(_) if is_hindered || self.source.may_need_jupyter(&errors) => {
                return Err(problem!(
                    "marking-needs-something",
                    error = said.last().map_or("", |line| line.trim())
                ));
            }
            End::Exited(Exit::Fault(reason)) if said.is_empty() => NoAnswer::Killed(reason),
            End::Exited(_) => NoAnswer::Crashed(said),
            End::TooSlow => NoAnswer::TooSlow,
            End::TooMuchOutput => NoAnswer::TooMuchOutput,
            End::TooMuchMemory => NoAnswer::TooMuchMemory,
        }))
    }
}

/// `run` gives each reply to a function that says whether to go on.
fn collect(
    goes_on: &mut dyn FnMut(&Reply) -> bool,
    run: impl FnOnce(&mut dyn FnMut(Reply) -> bool) -> Result<Loading, Problem>,
) -> Result<Replies, Problem> {
    let (mut all, mut stops) = (Vec::new(), 0);
    let loading = run(&mut |reply| {
        stops += usize::from(reply.as_ref().is_err_and(NoAnswer::is_a_limit));
        let is_wanted = goes_on(&reply)
            && stops < MOST_STOPS
            && !matches!(reply, Err(NoAnswer::DoesNotCompile(_)));
        all.push(reply);
        is_wanted
    })?;
    Ok(Replies { all, loading, may_differ_from_plain: false })
}
