//! How the viewer writes a call.

use itertools::Itertools;

use crate::recording::{Detail, Recording};
use crate::tree::{Call, Frame, ROW_ROOM, Value};

const MOST_WRITTEN_CELLS: usize = 8;

/// A call with its parameters' names.
pub fn named(recording: &Recording, call: Call) -> String {
    without_grids(call, true).unwrap_or_else(|| recording.show_call(call, Detail::Named))
}

/// `solve(board, 3)`, for a call that is given a board. The scene draws that, and as text it would
/// crowd out the arguments that tell one call from the next.
pub fn without_grids(call: Call, has_names: bool) -> Option<String> {
    let (tree, Frame { function, args, .. }) = (call.tree(), call.frame());
    let cells = |value: &Value| {
        let rows = tree.list(value)?.items;
        Some(rows.len() * tree.list(&rows.first()?.value)?.items.len())
    };
    let is_grid =
        |value| tree.has_lines() && cells(value).is_some_and(|cells| cells > MOST_WRITTEN_CELLS);
    args.iter().find(|(_, value)| is_grid(value))?;
    let mut written = args.iter().map(|(name, value)| match is_grid(value) {
        true => name.to_string(),
        false if has_names => format!("{name}={}", tree.show(value, ROW_ROOM / 2)),
        false => tree.show(value, ROW_ROOM / 4),
    });
    Some(format!("{function}({})", written.join(", ")))
}
