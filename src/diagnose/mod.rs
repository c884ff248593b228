//! What a recording shows to be wrong with a recursion, or wasteful.
//!
//! A false accusation costs a beginner more than a missed one, so a fault needs proof in the run.

mod distance;
mod ending;
mod finding;
mod fraction;
mod kind;
mod last_stack;
mod looping;
mod pasted;
mod recursion;
mod repeats;
mod results;
mod runaway;
mod shared_rows;
mod sharing;
mod transcript;
mod unreachable;

pub use ending::out_of_bounds;
pub use finding::{Finding, ProvingCall, Severity, calls_where};
pub use kind::Kind;
pub(crate) use kind::kinds;
pub use last_stack::gaps;
pub use pasted::{pasted_spaces, warnings};
pub use recursion::{TIME_TO_RECURSE, is_by_recursion, not_recursive};
pub use results::missing_return;
pub use shared_rows::shared_rows;
pub use transcript::{compiler_lines, does_not_compile, error_lines, transcript};
pub use unreachable::unreachable_lines;

use crate::recording::Recording;
use crate::text::{grouped, tr};
use crate::tree::LiveCall;

/// Faults, then advice, then warnings.
pub fn findings(recording: &Recording) -> Vec<Finding> {
    let mut findings = faults(recording);
    if findings.is_empty() {
        findings.extend(recording.run().and_then(ending::failed_guess));
    }
    let advice = repeats::repeated_work(recording);
    let Some(run) = recording.run() else { return findings.into_iter().chain(advice).collect() };
    findings.extend(ending::outside_jupyter(run));
    let is_told = findings.iter().any(|finding| finding.kind == Kind::RESULT_DROPPED);
    findings.extend(missing_return(run).filter(|_| !is_told));
    findings.extend(sharing::shared_default(recording, run));
    findings.extend(shared_rows(&run.source));
    findings.extend(results::missing_truth(run).filter(|_| !is_told));
    findings.extend(
        run.outcome.is_success().then(|| fraction::stray_fraction(recording, run)).flatten(),
    );
    findings.extend(advice.map(|advice| advice.quoting(&run.source)));
    findings.extend(ending::interruption(run).into_iter().chain(warnings(run)));
    findings
}

pub fn faults(recording: &Recording) -> Vec<Finding> {
    let stack = last_stack::of(recording);
    let Some(run) = recording.run() else {
        // The one built-in example that fails is there to show this.
        let depth = grouped(stack.len() as u128);
        let overflow = |last: &LiveCall| Finding {
            step: Some(last.last_step()),
            ..Finding::fault(Kind::NO_BASE_CASE, tr!("finding-no-base-case", depth = depth))
        };
        return stack.last().map(overflow).into_iter().collect();
    };
    let runaway = runaway::cause(recording, run, &stack);
    if run.has_failed_on_a_guess {
        // Only this is so whatever the values are.
        let proved = runaway.filter(|fault| fault.kind == Kind::NO_BASE_CASE);
        return proved.map(|fault| fault.quoting(&run.source)).into_iter().collect();
    }
    let is_explained = runaway.is_some() && run.outcome.is_overflow();
    let mut faults = Vec::from_iter(runaway);
    faults.extend(results::dropped(recording, run, &stack));
    faults.extend(sharing::shared_lists(recording, run));
    faults.extend(ending::fault(recording, run, &stack).filter(|_| !is_explained));
    faults.into_iter().map(|fault| fault.quoting(&run.source)).collect()
}

/// What the tracer has for advice is a fault once the program has failed.
pub fn causes(traced: &Recording) -> Vec<Finding> {
    let faults = faults(traced);
    let missing = traced.run().and_then(missing_return).filter(|_| faults.is_empty());
    faults
        .into_iter()
        .chain(missing.map(|finding| Finding { severity: Severity::Fault, ..finding }))
        .collect()
}
