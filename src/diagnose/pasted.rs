//! The spaces that come with code that is copied from a web page.

use itertools::Itertools;

use super::{Finding, Kind, Severity};
use crate::recording::{Run, SourceFile};
use crate::text::tr;

const MOST_PASTED_LINES: usize = 12;

pub fn warnings(run: &Run) -> Option<Finding> {
    pasted_spaces(&run.facts.pasted_lines, &run.source)
}

pub fn pasted_spaces(pasted: &[usize], source: &SourceFile) -> Option<Finding> {
    let language = source.language.name;
    let lines = pasted.iter().take(MOST_PASTED_LINES).map(|&line| source.place(line)).join(", ");
    let lines = if pasted.len() > MOST_PASTED_LINES { lines + ", …" } else { lines };
    let statement = tr!("finding-pasted", lines = lines, count = pasted.len(), language = language);
    let finding = Finding::fault(Kind::PASTED_SPACES, statement).at_line(*pasted.first()?);
    Some(Finding { severity: Severity::Warning, ..finding.placed_in(source) })
}
