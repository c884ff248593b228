//! What was typed into the page, as files.

use crate::os::{fs, scratch_trouble};
use crate::text::{Problem, problem};

/// What messages call them.
pub const PROGRAM: &str = "my.py";
pub const LIST: &str = "moves.txt";

/// All the rest of recursee reads files.
pub(super) fn save(file: &str, text: &str) -> Result<(), Problem> {
    let starts = |words: &[&str]| {
        text.lines().any(|line| words.iter().any(|word| line.trim_start().starts_with(word)))
    };
    let is_compiled = starts(&[
        "#include",
        "import java",
        "public class",
        "public static",
        "public:",
        "public int",
    ]);
    if file == PROGRAM && is_compiled && text.lines().any(|line| line.trim_end().ends_with(';')) {
        return Err(problem!("site-not-python"));
    }
    // With the mark, a coding line that came along from another file counts for nothing.
    fs::write(file, format!("\u{feff}{text}")).map_err(scratch_trouble)
}
