//! The loop that a run was going round when it was stopped.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::recording::SourceFile;
use crate::text::names_in;
use crate::tree::{Call, LiveCall, Tree};

/// Of a call's last lines. No loop of a beginner's has a body this long.
const LINES_LOOKED_AT: usize = 2000;

/// Only a run that records lines can show it, and the recording of lines may have ended first. So a
/// loop that counts, and may just be a long one, is left out.
pub(super) fn repeating_lines(
    tree: &Tree,
    source: &SourceFile,
    stack: &[LiveCall],
) -> Option<RangeInclusive<usize>> {
    let counts =
        |code: &str| names_in(code).next() == Some("for") && !code.replace(' ', "").contains(";;");
    let mut calls = stack.iter().rev().map(|live| live.call).chain([tree.root()]);
    calls
        .find_map(repeating_lines_of)
        .filter(|lines| !source.line(*lines.start()).is_some_and(counts))
}

fn repeating_lines_of(call: Call) -> Option<RangeInclusive<usize>> {
    let ran = call.lines().rev();
    let last = ran.filter_map(|line| line.site().line()).take(LINES_LOOKED_AT).collect_vec();
    let latest = *last.first().filter(|_| last.len() == LINES_LOOKED_AT)?;
    let (first, last) = last.into_iter().duplicates().minmax().into_option()?;
    Some(first..=last).filter(|lines| lines.contains(&latest))
}
