//! Small pieces that several views show.

use std::io;

use crate::recording::{Listing, Part, Reason, Recording};
use crate::render::{Block, Excerpt, Label, Page, Point, Tone};
use crate::text::tr;

/// States the recursion in general: for Hanoi, the three steps.
pub fn write_idea(recording: &Recording, page: &mut dyn Page) -> io::Result<()> {
    let idea = recording.narrator.idea();
    let point = |reason: Reason| Point { number: reason.part.number(), text: reason.text };
    let points: Vec<Point> = idea.points.into_iter().map(point).collect();
    page.add(Block::List { lead: &idea.lead, points: &points })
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
    let numbered = |(number, line): (_, &str)| (listing.place(number).to_string(), line.to_owned());
    let lines = listing.function().into_iter().map(numbered).collect();
    Excerpt { title, lines, grammar: listing.grammar(), gaps: Vec::new() }
}

pub fn tone(part: Part) -> Tone {
    match part {
        Part::BaseCase => Tone::Base,
        Part::Recursive => Tone::First,
        Part::Cached => Tone::Second,
        Part::DeadEnd => Tone::Third,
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

/// The arguments that the rows give only by their names.
pub fn write_constants(recording: &Recording, page: &mut dyn Page) -> io::Result<()> {
    recording
        .notation
        .constants(&recording.tree)
        .iter()
        .try_for_each(|sentence| page.paragraph(sentence))
}
