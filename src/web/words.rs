//! How the viewer words things, and the names of its colours.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::debugger::pane_lines::Line;
use crate::recording::{Detail, Recording};
use crate::render::Tone;
use crate::text::{messages_named, tr};
use crate::tree::{Call, Frame, ROW_ROOM};

/// In characters.
const LONGEST_WRITTEN_GRID: usize = 30;

/// Each message `viewer-NAME` by its name. A script fills in what stands in braces.
pub fn viewer_words() -> Value {
    let mut words = Value::from_iter(messages_named("viewer-"));
    words["question"] = tr!("predict-prompt").into();
    words["right"] = tr!("predict-right").into();
    words["score"] = tr!("predict-score", right = "{right}", asked = "{asked}").into();
    words["on-line"] = tr!("debug-on-line", line = "{line}").into();
    for name in ["variables", "tree", "output"] {
        words[name] = tr!(&format!("pane-{name}")).into();
    }
    words
}

/// A call with its parameters' names.
pub fn named(recording: &Recording, call: Call) -> String {
    without_grids(call, true).unwrap_or_else(|| recording.show_call(call, Detail::Named))
}

/// `solve(board, 3)`, for a call that is given a board. The scene draws that, and as text it would
/// crowd out the arguments that tell one call from the next.
pub fn without_grids(call: Call, has_names: bool) -> Option<String> {
    let (tree, Frame { function, args, .. }) = (call.tree(), call.frame());
    let is_grid = |value| {
        let text = tree.show(value, ROW_ROOM);
        tree.has_lines() && text.starts_with("[[") && text.len() > LONGEST_WRITTEN_GRID
    };
    args.iter().find(|(_, value)| is_grid(value))?;
    let mut written = args.iter().map(|(name, value)| match is_grid(value) {
        true => name.to_string(),
        false if has_names => format!("{name}={}", tree.show(value, ROW_ROOM / 2)),
        false => tree.show(value, ROW_ROOM / 4),
    });
    Some(format!("{function}({})", written.join(", ")))
}

pub fn lines(lines: impl IntoIterator<Item = Line>) -> Value {
    let line = |Line { text, remark, tone, is_current, .. }| json!({"text": text, "remark": remark, "tone": css_class(tone), "isCurrent": is_current});
    lines.into_iter().map(line).collect()
}

pub fn css_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain | Tone::Blank | Tone::Answer => "plain",
        Tone::Faint => "faint",
        Tone::Strong => "strong",
        Tone::First => "first",
        Tone::Second => "second",
        Tone::Third => "third",
        Tone::Base => "base",
        Tone::Trouble => "trouble",
    }
}
