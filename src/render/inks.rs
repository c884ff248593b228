//! The colours that pictures and printed code share.

pub const INK: &str = "#111111";
/// Marks where the run is now. It is dark, so text on it is white.
pub const ACCENT: &str = "#17457a";
pub const ANSWER_INK: &str = "#a00000";
