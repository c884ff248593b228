//! The long middle of a run that never ended is left out.

use crate::diagnose;
use crate::recording::Recording;
use crate::text::{grouped, tr};
use crate::tree::Cursor;

pub enum RowOrGap<T> {
    Row(T),
    /// Says how many rows are left out here.
    Gap(String),
}

/// A window is what the user asked to see, so nothing in it is left out. Otherwise `rows` has one
/// for each step of the run, and `rows_from` takes them up again after a gap.
pub fn shorten<'r, I: Iterator>(
    recording: &'r Recording,
    is_window: bool,
    mut rows: I,
    rows_from: impl Fn(Option<Cursor<'r>>) -> I,
) -> impl Iterator<Item = RowOrGap<I::Item>> {
    let gaps = if is_window { Vec::new() } else { diagnose::gaps(recording) };
    let mut gaps = gaps.into_iter().peekable();
    let mut step = 0;
    std::iter::from_fn(move || {
        step += 1;
        if gaps.peek().is_none_or(|gap| gap.steps.start != step) {
            return rows.next().map(RowOrGap::Row);
        }
        let gap = gaps.next()?;
        (rows, step) =
            (rows_from(Cursor::at_step(&recording.tree, gap.steps.end)), gap.steps.end - 1);
        let id = if recording.run().is_some() { "runaway-gap-own" } else { "runaway-gap" };
        Some(RowOrGap::Gap(tr!(id, steps = grouped(gap.steps.end - gap.steps.start))))
    })
}
