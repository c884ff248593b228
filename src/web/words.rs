//! The viewer's messages, the lines of its panes, and the names of their colours.

use serde_json::{Value, json};

use crate::debugger::pane_lines::Line;
use crate::render::Tone;
use crate::text::{messages_named, tr};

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
