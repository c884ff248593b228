//! What a compiler or a program has said, cut to what matters.

use itertools::Itertools;

use super::{Finding, Kind};
use crate::text::{shortened, tr};

/// Of what a compiler says, the first lines matter.
const COMPILER_LINES: usize = 15;
const LONGEST_LINE: usize = 160;

pub fn does_not_compile(said: &str) -> Finding {
    let transcript = compiler_lines(said);
    Finding { transcript, ..Finding::fault(Kind::DOES_NOT_COMPILE, tr!("check-does-not-compile")) }
}

pub fn compiler_lines(said: &str) -> Vec<String> {
    transcript(said.lines().take(COMPILER_LINES))
}

/// Python ends with the place and the error; Java begins with them.
pub fn error_lines(errors: &str) -> Vec<String> {
    let lines = errors.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let place = lines.iter().rposition(|line| line.starts_with("  File \""));
    transcript(lines[place.unwrap_or(0)..].iter().copied().take(4))
}

pub fn transcript<'t>(lines: impl Iterator<Item = &'t str>) -> Vec<String> {
    let line =
        |line: &str| shortened(&line.trim_end().replace('\t', "    "), LONGEST_LINE).into_owned();
    lines.filter(|line| !line.trim().is_empty()).map(line).collect()
}
