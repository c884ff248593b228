//! Small pieces that several views show.

use std::io;

use itertools::Itertools;

use crate::diagnose::{self, Finding, Severity};
use crate::hanoi::{Board, Peg, Tower};
use crate::render::picture::{self, Pegs};
use crate::render::{Block, Excerpt, Label, Page, Point, Tone};
use crate::subject::{Listing, Part, Reason, Recording};
use crate::text::tr;
use crate::tree::Symbols;

/// A longer array of the machine shows its two ends; `ptr` tells how long it is.
const LONGEST_SHOWN_ARRAY: usize = 10;

/// States the recursion in general: for Hanoi, the three steps.
pub fn write_idea(recording: &Recording, page: &mut dyn Page) -> io::Result<()> {
    let idea = recording.narrator.idea();
    let point = |reason: Reason| Point { number: reason.part.number(), text: reason.text };
    let points: Vec<Point> = idea.points.into_iter().map(point).collect();
    page.add(Block::List { lead: &idea.lead, points: &points })
}

/// The end of a view. A built-in example's advice would only distract from what it teaches.
pub fn write_faults(recording: &Recording, page: &mut dyn Page) -> io::Result<()> {
    match recording.run() {
        Some(_) => write_findings(&diagnose::findings(recording), page),
        None => write_findings(&diagnose::faults(recording), page),
    }
}

pub fn write_findings(findings: &[Finding], page: &mut dyn Page) -> io::Result<()> {
    for finding in findings.iter().filter(|finding| finding.severity != Severity::Warning) {
        page.paragraph(&finding.statement)?;
        let evidence = finding.evidence();
        if !evidence.is_empty() {
            page.add(Block::Lines(&evidence))?;
        }
        if !finding.hint.is_empty() {
            page.paragraph(&finding.hint)?;
        }
    }
    Ok(())
}

/// The code of the functions that a run shows, if it shows any.
pub fn write_functions(listing: &Listing, page: &mut dyn Page) -> io::Result<()> {
    match excerpt(listing, tr!("column-code")) {
        excerpt if excerpt.lines.is_empty() => Ok(()),
        excerpt => page.add(Block::Listings(&[excerpt])),
    }
}

/// The recursive function of a listing.
pub fn excerpt(listing: &Listing, title: String) -> Excerpt {
    let lines = listing.function().into_iter().map(|(number, line)| (number, line.to_owned()));
    Excerpt { title, lines: lines.collect() }
}

pub fn tone(part: Part) -> Tone {
    match part {
        Part::BaseCase => Tone::Base,
        Part::Recursive => Tone::First,
        Part::Cached => Tone::Second,
        Part::Failure => Tone::Trouble,
        _ => Tone::of_part(part.number()),
    }
}

pub fn reason_label(reason: &Reason) -> (Label, Tone) {
    (Label::new(&reason.text), tone(reason.part))
}

/// "move 4" or "moves 1–3".
pub fn move_range(before: u128, count: u128) -> String {
    tr!("move-range", count = count, first = before + 1, last = before + count)
}

/// The board, with the pegs' roles in the call that moves `roles`.
pub fn pegs(board: &Board, names: &Symbols, roles: Option<Tower>) -> Pegs {
    let role = |peg| match roles {
        Some(tower) if peg == tower.from => tr!("role-start"),
        Some(tower) if peg == tower.to => tr!("role-goal"),
        Some(_) => tr!("role-spare"),
        None => String::new(),
    };
    let pegs = Peg::ALL.map(|peg| picture::Peg {
        name: names.name(peg.into()).to_owned(),
        role: role(peg),
        discs: board.discs(peg).to_vec(),
    });
    let discs = pegs.iter().map(|peg| peg.discs.len()).sum();
    Pegs { caption: String::new(), pegs, discs, moved: None }
}

/// How many levels of indentation all of these rows can drop, keeping one.
pub fn margin(levels: impl Iterator<Item = usize>) -> usize {
    levels.min().unwrap_or(0).saturating_sub(1)
}

/// The lines before a row of a trace.
pub fn guide(levels: usize, is_last: bool) -> String {
    (1..=levels).map(|level| branch(level == levels, is_last && level == levels)).collect()
}

/// One level of the lines before a row of a tree: the row's own, or that of a call above it.
pub fn branch(is_own: bool, is_last: bool) -> &'static str {
    match (is_own, is_last) {
        (true, false) => "├ ",
        (true, true) => "└ ",
        (false, false) => "│ ",
        (false, true) => "  ",
    }
}

/// The entries that are shown: all of them, or the bottom and the top ones.
pub fn array_ends(array: &[u8]) -> (&[u8], &[u8]) {
    match array.len() {
        length if length > LONGEST_SHOWN_ARRAY => (&array[..3], &array[length - 4..]),
        _ => (array, &[]),
    }
}

/// `[1 1 2]`, bottom first.
pub fn array_text(array: &[u8]) -> String {
    let spaced = |entries: &[u8]| entries.iter().map(u8::to_string).join(" ");
    match array_ends(array) {
        (whole, []) => format!("[{}]", spaced(whole)),
        (bottom, top) => format!("[{} … {}]", spaced(bottom), spaced(top)),
    }
}
