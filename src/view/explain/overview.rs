//! Any recursion as a whole: its base cases, its smaller calls, its size and its faults.

use std::io;

use crate::diagnose;
use crate::render::{Block, Column, Page, Tone};
use crate::subject::{Code, Part, Recording};
use crate::text::{grouped, tr};
use crate::tree::{Call, Census, Ending};
use crate::view::parts;

/// A longer list of calls ends with how many more there are.
const MOST_LISTED_CALLS: usize = 8;

pub fn write(recording: &Recording, page: &mut dyn Page) -> io::Result<()> {
    let (tree, census) = (&recording.tree, Census::of(&recording.tree));
    parts::write_idea(recording, page)?;
    let listing = recording.program.listing(Code::default());
    page.add(Block::Listings(&[parts::excerpt(&listing, tr!("column-code"))]))?;

    let is_base_case =
        |call: Call| call.height() == 1 && matches!(call.ending(), Ending::Returned(_));
    let inner =
        if diagnose::faults(recording).is_empty() { "overview-smaller" } else { "overview-inner" };
    let mut calls: Vec<(String, Part, Call)> = Vec::new();
    for first in tree.root().callees() {
        calls.push((tr!("overview-first"), Part::Whole, first));
        calls.extend(first.callees().map(|call| (tr!(inner), Part::Recursive, call)));
    }
    let base_cases: Vec<_> = census.frames().filter(|&(call, _)| is_base_case(call)).collect();
    calls.extend(base_cases.iter().take(MOST_LISTED_CALLS).map(|&(call, times)| {
        (tr!("overview-base", times = grouped(times)), Part::BaseCase, call)
    }));
    let columns = vec![
        Column::text(tr!("overview-column-role")),
        Column::text(tr!("column-call")),
        Column::prose(tr!("column-achieves")),
    ];
    page.table(columns, calls, |row, (role, part, call)| {
        row.cell().text(&role).tone(parts::tone(part));
        row.cell().text(&recording.show_frame_briefly(call.frame()));
        row.cell().text(&recording.narrator.summary(call)).tone(Tone::Plain);
    })?;
    if let more @ 1.. = base_cases.len().saturating_sub(MOST_LISTED_CALLS) {
        page.paragraph(&tr!("overview-more-base-cases", more = grouped(more as u128)))?;
    }

    // A row shows only the two ends of a long value.
    for value in tree.root().callees().filter_map(|first| first.ending().value()) {
        let whole = recording.symbols.show(value);
        if whole != recording.show_value(value) {
            page.paragraph(&tr!("overview-whole-result"))?;
            page.verbatim(&format!("{whole}\n"))?;
        }
    }
    page.paragraph(&tr!(
        "overview-size",
        calls = grouped(tree.size().calls),
        distinct = grouped(census.distinct_calls()),
        depth = grouped(tree.max_depth() as u128),
    ))?;
    diagnose::findings(recording, &census)
        .iter()
        .try_for_each(|found| page.paragraph(&found.message))
}
