//! One output may hold several solutions, as of a program that tries 1, 2 and 3 discs.

use std::ops::Range;

use itertools::Itertools;

use super::log::{Aside, Log};
use super::read::{MoveLikeness, UNSAID, Written};
use crate::hanoi::{Peg, Tower};
use crate::sorting::InOrder;

/// Of the lines before a run and after it, this many may hold its count.
const NEAR: usize = 4;
const MOST_UNMARKED_RUNS: usize = 30;

pub struct MoveRun<'l> {
    log: &'l Log,
    pub range: Range<u64>,
    /// The lines that belong with it, and are no moves.
    pub before: Vec<&'l Aside>,
    pub after: Vec<&'l Aside>,
}

impl<'l> MoveRun<'l> {
    pub fn len(&self) -> u64 {
        self.range.end - self.range.start
    }

    /// A move that names no start gets the peg that its disc is on.
    pub fn moves(&self, start: Peg) -> impl Iterator<Item = Written> + use<'l> {
        let mut places = [start as u8; 256];
        self.log.read(self.range.clone()).map(move |written| {
            let place = std::mem::replace(&mut places[usize::from(written.disc)], written.to);
            if written.from == UNSAID { Written { from: place, ..written } } else { written }
        })
    }
}

/// It is split only at a title, a count or restarted numbering, and only if the parts look like runs.
pub fn split<'l>(log: &'l Log, is_one_solution: impl Fn(&MoveRun) -> bool) -> Vec<MoveRun<'l>> {
    let whole = run(log, 0..log.moves);
    let breaks = log.asides.iter().map(|aside| aside.after).filter(|_| !log.is_chatty());
    let cuts = |cuts: Vec<u64>| {
        [0].into_iter()
            .chain(cuts)
            .chain([log.moves])
            .in_order()
            .dedup()
            .tuple_windows()
            .map(|(a, b)| a..b)
            .collect_vec()
    };
    let first = |part: &Range<u64>| log.read(part.clone()).next().map(|written| written.from);
    let are_runs = |parts: &Vec<Range<u64>>| {
        let lengths = || parts.iter().map(|part| part.end - part.start);
        let complete = lengths().filter(|length| (length + 1).is_power_of_two()).count();
        parts.len() > 1
            && 2 * complete > parts.len()
            && 2 * lengths().filter(|&length| length == 1).count() <= parts.len()
    };
    let by_titles = Some(cuts(breaks.collect()))
        .filter(|parts| are_runs(parts) && parts.iter().map(first).all_equal());
    let parts = by_titles.or(Some(cuts(log.restarts.clone())).filter(are_runs));
    let Some(parts) = parts.filter(|_| !is_one_solution(&whole)) else { return vec![whole] };
    // A line between two runs goes with both, since either may have printed it.
    parts.into_iter().map(|part| run(log, part)).collect()
}

/// With no mark between them: if all the moves are whole solutions from one peg, each with its discs.
pub fn back_to_back<'l>(
    log: &'l Log,
    solved_by: impl Fn(&MoveRun) -> Option<Tower>,
) -> Option<Vec<(MoveRun<'l>, u8)>> {
    if (log.moves + 1).is_power_of_two() {
        return None;
    }
    let (mut parts, mut start) = (Vec::new(), 0);
    while start < log.moves && parts.len() < MOST_UNMARKED_RUNS {
        let sizes = (1..=(log.moves - start + 1).ilog2()).rev();
        let mut tries = sizes.map(|discs| run(log, start..start + (1 << discs) - 1));
        let (tower, part) = tries.find_map(|part| Some((solved_by(&part)?, part)))?;
        start = part.range.end;
        parts.push((part, tower));
    }
    let is_whole = start == log.moves && parts.iter().map(|(_, tower)| tower.from).all_equal();
    is_whole.then(|| parts.into_iter().map(|(part, tower)| (part, tower.n)).collect())
}

pub fn run(log: &Log, range: Range<u64>) -> MoveRun<'_> {
    let at = |place: u64| log.asides.iter().filter(move |aside| aside.after == place);
    let before = at(range.start).rev().take(NEAR).collect_vec().into_iter().rev().collect();
    let after = at(range.end).filter(|_| !range.is_empty()).tail(NEAR).collect();
    MoveRun { log, range, before, after }
}

/// The first line that looks like a move and could not be read.
pub fn damaged<'l>(log: &'l Log, runs: &[MoveRun]) -> Option<&'l Aside> {
    let is_at_an_end = |aside: &Aside| {
        runs.iter().any(|run| [run.range.start, run.range.end].contains(&aside.after))
    };
    log.doubtful.iter().find(|aside| aside.likeness == MoveLikeness::Strong || !is_at_an_end(aside))
}
