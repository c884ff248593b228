//! How a run ended, when that was not well.

use super::looping::repeating_lines;
use super::{Finding, Kind};
use crate::recording::{
    Failure, FailureKind, Limit, MAX_DEPTH, MAX_RECORDING_BYTES, Outcome, Overrun, Recording, Run,
};
use crate::text::{grouped, is_among, quoted, tr};
use crate::tree::LiveCall;

/// A stopped run was printing without end if it has this many lines, and far fewer calls.
const ENDLESS_LINES: u128 = 10_000;

pub(super) fn fault(recording: &Recording, run: &Run, stack: &[LiveCall]) -> Option<Finding> {
    let finding = match &run.outcome {
        Outcome::Exited(0) | Outcome::Stopped(Limit::Interrupt) => return None,
        _ if run.may_need_jupyter() => return None,
        Outcome::Exited(status) => {
            Finding::fault(Kind::CRASHED, tr!("finding-status", status = status))
        }
        Outcome::Killed(reason) => {
            Finding::fault(Kind::CRASHED, tr!("finding-killed", reason = reason))
        }
        Outcome::Failed(failure) => failed(recording, run, failure, stack),
        Outcome::Stopped(limit) => stopped(recording, run, *limit, stack),
    };
    Some(finding.proved_by(recording, &stack[stack.len().saturating_sub(3)..]))
}

/// For a line that a checked run of the same program has stopped at.
pub fn out_of_bounds(run: &Run, (line, overrun): (usize, Overrun)) -> Finding {
    let (id, hint) = match overrun {
        Overrun::Index => ("finding-out-of-bounds", "finding-out-of-bounds-hint"),
        Overrun::Empty => ("finding-empty-container", "finding-empty-container-hint"),
        Overrun::IndexOrEmpty => ("finding-index-or-empty", "finding-out-of-bounds-hint"),
    };
    let statement = tr!(id, line = run.source.place(line));
    let finding = Finding::fault(Kind::OUT_OF_BOUNDS, statement).at_line(line);
    finding.hinting(tr!(hint)).quoting(&run.source)
}

pub(super) fn interruption(run: &Run) -> Option<Finding> {
    (run.outcome == Outcome::Stopped(Limit::Interrupt))
        .then(|| Finding::advice(Kind::INTERRUPTED, tr!("finding-interrupted")))
}

pub(super) fn failed_guess(run: &Run) -> Option<Finding> {
    let statement = match run.outcome.failure() {
        _ if !run.has_failed_on_a_guess => return None,
        Some(Failure { error, .. }) => tr!("finding-bad-guess-error", error = error),
        None => tr!("finding-bad-guess"),
    };
    Some(Finding::advice(Kind::BAD_GUESS, statement).hinting(tr!("finding-bad-guess-hint")))
}

pub(super) fn outside_jupyter(run: &Run) -> Option<Finding> {
    let Failure { line, error, .. } = run.outcome.failure().filter(|_| run.may_need_jupyter())?;
    let statement = tr!("finding-needs-jupyter", line = run.source.place(*line), error = error);
    let finding = Finding::advice(Kind::NEEDS_JUPYTER, statement).at_line(*line);
    Some(finding.hinting(tr!("finding-needs-jupyter-hint")).quoting(&run.source))
}

fn failed(
    recording: &Recording,
    run: &Run,
    Failure { kind, line, error }: &Failure,
    stack: &[LiveCall],
) -> Finding {
    let has_started = !run.facts.functions.is_empty();
    let (kind, id) = match kind {
        FailureKind::Syntax => (Kind::DOES_NOT_COMPILE, "finding-syntax"),
        FailureKind::OldVersion if has_started => (Kind::CRASHED, "finding-old-version"),
        FailureKind::OldVersion => (Kind::DOES_NOT_COMPILE, "finding-old-version"),
        FailureKind::PredefinedName if run.invocation.call.is_none() => {
            (Kind::CRASHED, "finding-predefined")
        }
        FailureKind::NoInput => (Kind::CRASHED, "finding-no-input"),
        FailureKind::BadAddress => (Kind::CRASHED, "finding-bad-address"),
        FailureKind::Division => (Kind::CRASHED, "finding-division"),
        FailureKind::Overflow => (Kind::CRASHED, "finding-no-stack"),
        _ => (Kind::CRASHED, "finding-crashed"),
    };
    let is_in_file = run.source.line(*line).is_some();
    let (line, file) =
        (if is_in_file { *line } else { 0 }, quoted(&run.invocation.file.to_string_lossy()));
    let language = run.source.language.name;
    let (call, step) = (quoted(&run.first_guess), stack.last().map_or(0, LiveCall::last_step));
    let is_a_plain_crash = matches!(
        id,
        "finding-crashed" | "finding-bad-address" | "finding-division" | "finding-no-stack"
    );
    let hint = match is_a_plain_crash {
        true if step == 0 => String::new(),
        _ => tr!(
            &format!("{}-hint", if is_a_plain_crash { "finding-crashed" } else { id }),
            // Only a mark that is missing can have its cause on the line before.
            line = if ["expected", "syntax"].iter().any(|word| error.contains(word)) {
                line
            } else {
                0
            },
            file = file,
            call = call,
            subject = recording.spelling,
            arguments = recording.arguments(),
            step = step
        ),
    };
    let hint = slip_of_a_keyboard(error).unwrap_or(hint);
    let (place, error) = (run.source.place(line), run.source.cells().in_errors(error));
    Finding::fault(kind, tr!(id, line = place, error = error, language = language))
        .hinting(hint)
        .at_line(line)
}

/// A phone curls quotation marks, and begins a line with a capital.
fn slip_of_a_keyboard(error: &str) -> Option<String> {
    if error.contains("invalid character") && error.contains(['“', '”', '‘', '’']) {
        return Some(tr!("finding-curly-quote-hint"));
    }
    let name = error.strip_prefix("NameError: name '")?.split('\'').next()?;
    let small = name.to_lowercase();
    (small != name && is_among("print input int str len range list sum min max", &small))
        .then(|| tr!("finding-capital-hint", name = name, small = small))
}

fn stopped(recording: &Recording, run: &Run, limit: Limit, stack: &[LiveCall]) -> Finding {
    let size = recording.tree.size();
    let (seconds, calls) = (run.invocation.timeout.as_secs_f64(), grouped(size.calls));
    let (kind, id) = match limit {
        Limit::TimeForInput => (Kind::TOO_SLOW, "finding-waited"),
        Limit::Depth => (Kind::TOO_DEEP, "finding-depth-limit"),
        Limit::Output => (Kind::TOO_MUCH_OUTPUT, "finding-endless-output"),
        _ if size.prints >= ENDLESS_LINES.max(10 * size.calls) => {
            (Kind::TOO_MUCH_OUTPUT, "finding-endless-output")
        }
        Limit::Size => (Kind::TOO_MUCH_MEMORY, "finding-too-large"),
        _ => (Kind::TOO_SLOW, "finding-too-slow"),
    };
    let depth = grouped(MAX_DEPTH as u128);
    let gigabytes = MAX_RECORDING_BYTES / 1_000_000_000;
    let statement = tr!(id, seconds = seconds, calls = calls, depth = depth, gigabytes = gigabytes);
    let finding = Finding::fault(kind, statement).hinting(tr!(&format!("{id}-hint")));
    let may_be_a_loop = matches!(limit, Limit::Time | Limit::Output | Limit::Size);
    match may_be_a_loop.then(|| repeating_lines(&recording.tree, &run.source, stack)).flatten() {
        Some(lines) => {
            let [first, last] = [lines.start(), lines.end()].map(|line| run.source.place(*line));
            let id = if lines.start() == lines.end() {
                "finding-going-round-one"
            } else {
                "finding-going-round"
            };
            let statement =
                format!("{} {}", finding.statement, tr!(id, first = first, last = last));
            Finding { statement, ..finding }.at_line(*lines.start())
        }
        None => finding,
    }
}
