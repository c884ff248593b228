//! What a recording shows to be wrong with a recursion, or wasteful. A correct one gets no fault.

use std::ops::RangeInclusive;

use crate::subject::Recording;
use crate::text::{grouped, tr};
use crate::tree::{Call, Census, Ending, Tree};

/// How many calls a view shows at each end of a runaway recursion.
const RUNAWAY_ENDS: usize = 3;

pub struct Finding {
    /// The same in every language.
    pub code: &'static str,
    pub message: String,
    pub step: Option<u128>,
}

/// Faults, then advice.
pub fn findings(recording: &Recording, census: &Census) -> Vec<Finding> {
    faults(recording).into_iter().chain(repeated_work(recording, census)).collect()
}

pub fn faults(recording: &Recording) -> Vec<Finding> {
    let tree = &recording.tree;
    let no_base_case = runaway_middle(tree).map(|_| Finding {
        code: "no-base-case",
        message: tr!("finding-no-base-case", depth = grouped(tree.max_depth() as u128)),
        // Each call's raise is one of the run's last steps.
        step: Some(tree.size().steps - tree.max_depth() as u128 + 1),
    });
    no_base_case.into_iter().collect()
}

/// If the run is one long chain in which no call ever returned: the depths that are all alike.
pub fn runaway_middle(tree: &Tree) -> Option<RangeInclusive<usize>> {
    let depth = tree.max_depth();
    let is_long_chain = depth > 3 * RUNAWAY_ENDS && tree.size().calls == depth as u128;
    let has_raised = |call: Call| matches!(call.ending(), Ending::Raised(_));
    (is_long_chain && tree.calls().all(has_raised)).then(|| RUNAWAY_ENDS + 1..=depth - RUNAWAY_ENDS)
}

/// Not for a run that prints or moves: a cache would change what it does.
fn repeated_work(recording: &Recording, census: &Census) -> Option<Finding> {
    let (tree, size) = (&recording.tree, recording.tree.size());
    if size.prints + size.moves > 0 {
        return None;
    }
    let callees = |call: Call| call.callees().count() as u128;
    let runs = |call: Call, times| if call.frame().is_whole() { 1 } else { times };
    let with_cache = callees(tree.root())
        + census.frames().map(|(call, times)| callees(call) * runs(call, times)).sum::<u128>();
    let saved = size.calls.saturating_sub(with_cache);
    let worked_out =
        census.frames().filter(|(call, _)| call.height() > 1 && call.frame().is_whole());
    let (most_repeated, times) = worked_out.max_by_key(|&(_, times)| times)?;
    // A few chance repeats are not worth a cache.
    (saved >= 2 && saved >= size.calls / 4).then(|| Finding {
        code: "repeated-work",
        message: tr!(
            "finding-repeated-work",
            call = recording.show_frame_briefly(most_repeated.frame()),
            times = grouped(times),
            saved = grouped(saved),
            calls = grouped(size.calls),
        ),
        step: None,
    })
}
