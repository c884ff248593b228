use indexmap::IndexMap;

use super::{Call, Tree};

/// How often each frame was called in a run, counted without walking its steps.
pub struct Census<'t> {
    /// By frame id: the call of that frame that finished first, and the frame's number of calls.
    frames: IndexMap<usize, (Call<'t>, u128)>,
}

impl<'t> Census<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let mut times = vec![0; tree.nodes.len()];
        times[tree.root().id.0] = 1;
        for caller in [tree.root()].into_iter().chain(tree.calls().rev()) {
            for callee in caller.callees() {
                times[callee.id.0] += times[caller.id.0];
            }
        }
        let mut frames = IndexMap::new();
        for call in tree.calls() {
            frames.entry(call.frame_id()).or_insert((call, 0)).1 += times[call.id.0];
        }
        Self { frames }
    }

    /// A call with a shortened argument cannot be shown equal to another, so it counts as distinct.
    pub fn distinct_calls(&self) -> u128 {
        let distinct =
            |(call, times): (Call, u128)| if call.frame().is_whole() { 1 } else { times };
        self.frames().map(distinct).sum()
    }

    /// One call of each frame, and how often that frame was called.
    pub fn frames(&self) -> impl Iterator<Item = (Call<'t>, u128)> {
        self.frames.values().copied()
    }
}
