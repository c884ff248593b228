//! Sources as they are in the middle of an edit, for the property tests of each language.

use proptest::prelude::*;

use super::Plan;
use crate::probe::study::{Lines, Study};

/// One of the programs in a file of test cases, with a few stretches cut out or written twice.
pub fn damaged(cases: &'static str) -> impl Strategy<Value = String> {
    let programs = cases.split("\n=== ").skip(1).map(|case| {
        let code = case.lines().skip(1).filter(|line| !line.starts_with("#> "));
        Vec::from_iter(code.flat_map(|line| line.chars().chain(['\n'])))
    });
    let changes =
        prop::collection::vec((any::<prop::sample::Index>(), 1..12usize, any::<bool>()), 0..4);
    (prop::sample::select(Vec::from_iter(programs)), changes).prop_map(|(mut text, changes)| {
        for (place, length, is_cut) in changes {
            let start = place.index(text.len());
            let stretch = start..text.len().min(start + length);
            let twice = if is_cut { Vec::new() } else { text[stretch.clone()].repeat(2) };
            text.splice(stretch, twice);
        }
        String::from_iter(text)
    })
}

pub fn tracing_all<'p>(study: &Study, lines: &'p Lines) -> Plan<'p> {
    Plan {
        traced: Some(study.traceable()),
        watches: Vec::new(),
        calls: None,
        shows_arguments_left: true,
        lines: Some(lines),
    }
}
