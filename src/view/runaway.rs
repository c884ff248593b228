//! A runaway recursion's long runs of like rows, folded to their two ends.

use crate::diagnose::runaway_middle;
use crate::subject::Recording;
use crate::text::{grouped, tr};

pub enum Shown<T> {
    Row(T),
    /// Says how many rows are left out here.
    Gap(String),
}

/// A window is what the user asked to see, so nothing in it is folded.
pub fn shorten<T>(
    recording: &Recording,
    is_window: bool,
    rows: impl Iterator<Item = T>,
    depth_of: impl Fn(&T) -> usize,
) -> impl Iterator<Item = Shown<T>> {
    let middle = runaway_middle(&recording.tree).filter(|_| !is_window);
    let is_hidden = move |row: &T| middle.as_ref().is_some_and(|m| m.contains(&depth_of(row)));
    let mut rows = rows.peekable();
    std::iter::from_fn(move || {
        let row = rows.next()?;
        if !is_hidden(&row) {
            return Some(Shown::Row(row));
        }
        let hidden = 1 + std::iter::from_fn(|| rows.next_if(&is_hidden)).count();
        Some(Shown::Gap(tr!("runaway-gap", steps = grouped(hidden as u128))))
    })
}
