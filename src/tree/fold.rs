//! Walking a run with every call at one depth folded into a single row.

use rustc_hash::FxHashMap;

use super::{Call, Cursor, Event, LiveCall, NodeId, Size, Step};

/// The rows from a cursor to the end of the run.
#[derive(Clone)]
pub struct Folded<'t> {
    next: Option<Cursor<'t>>,
    fold_depth: usize,
}

/// One step, or one whole call.
#[derive(Clone, Copy)]
pub struct FoldedRow<'t> {
    pub step: Step<'t>,
    pub depth: usize,
    /// The run up to and including `step`.
    pub so_far: Size,
    /// The call that this row stands for, if it is folded.
    pub folded: Option<Call<'t>>,
}

impl<'t> Folded<'t> {
    /// Starts at the row that holds the cursor's step. Without a depth, each step is a row.
    pub fn new(start: Option<Cursor<'t>>, fold_depth: Option<usize>) -> Self {
        let fold_depth = fold_depth.unwrap_or(usize::MAX);
        let next = start.and_then(|cursor| match cursor.stack().get(fold_depth - 1) {
            Some(folded) => Cursor::at_step(cursor.tree(), folded.first_step()),
            None => Some(cursor),
        });
        Self { next, fold_depth }
    }

    /// How many rows are left, counted level by level without visiting them.
    pub fn rows_left(&self) -> u128 {
        let Some(cursor) = &self.next else { return 0 };
        let tree = cursor.tree();
        if self.fold_depth > tree.max_depth() {
            return tree.size().steps - cursor.number() + 1;
        }
        let path: Vec<_> = cursor.path().collect();
        let closing_row = |call: Call| u128::from(!call.is_cut_short());
        let mut rows = 0;
        // The calls still to be opened at the level above, with how often each occurs.
        let mut callers = FxHashMap::<NodeId, u128>::default();
        for level in 0..self.fold_depth {
            let mut slots = Vec::new();
            for (id, times) in callers.drain() {
                rows += times * closing_row(tree.call(id));
                slots.extend(tree.call(id).slots().map(|slot| (slot, times)));
            }
            if let Some(&on_path) = path.get(level) {
                let is_open = level + 1 < path.len() || cursor.step().closing;
                rows += on_path.callee().filter(|_| is_open).map_or(0, closing_row);
                let later = on_path.owner.slots().skip(on_path.index + usize::from(is_open));
                slots.extend(later.map(|slot| (slot, 1)));
            }
            for (slot, times) in slots {
                rows += times;
                if let Some(callee) = slot.callee() {
                    *callers.entry(callee.id).or_default() += times;
                }
            }
        }
        rows
    }
}

impl<'t> Iterator for Folded<'t> {
    type Item = FoldedRow<'t>;

    fn next(&mut self) -> Option<Self::Item> {
        let cursor = self.next.as_mut()?;
        let (step, depth, so_far) = (cursor.step(), cursor.depth(), cursor.so_far());
        let folded = match step.event() {
            Event::Call(call) if depth == self.fold_depth => Some(call),
            _ => None,
        };
        if folded.is_some() {
            cursor.step_over();
        }
        if !cursor.forward() {
            self.next = None;
        }
        Some(FoldedRow { step, depth, so_far, folded })
    }
}

impl<'t> FoldedRow<'t> {
    /// The cursor's step as a row of its own.
    pub fn at(cursor: &Cursor<'t>) -> Self {
        Self { step: cursor.step(), depth: cursor.depth(), so_far: cursor.so_far(), folded: None }
    }

    /// The step that opened a live call, at this depth.
    pub fn opening((live, depth): (&LiveCall<'t>, usize)) -> Self {
        let so_far = live.before + Size::OPENING;
        Self { step: live.made_at.opening(), depth, so_far, folded: None }
    }

    /// How far it is indented: a call stands level with the rest of what its caller does.
    #[inline]
    pub fn level(&self) -> usize {
        self.depth - usize::from(matches!(self.step.event(), Event::Call(_)))
    }

    pub fn last_step(&self) -> u128 {
        self.so_far.steps + self.folded.map_or(0, |call| call.size().steps - 1)
    }
}
