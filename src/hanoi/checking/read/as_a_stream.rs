//! A sample read as moves that follow one another regardless of lines: its tokens must repeat with
//! some period, after some lead.

use std::cell::Cell;

use itertools::Itertools;

use super::draft::Unit;
use super::pegs::UNKNOWN;
use super::reading::Layout;
use super::sample::{Found, Sample, choose};
use super::tokens::{self, Grain, Token, shape};

/// In tokens: of a move, of what may come before the first, and of the part that is studied.
const LONGEST_MOVE: usize = 16;
const LONGEST_LEAD: usize = 24;
const LONGEST_STREAM: usize = 600;

/// A step, a disc, three pegs, and an ending.
const MOST_FIELDS: usize = 6;
/// It bounds the time for a text that repeats with every period.
const MOST_SEARCHES: usize = 100;

struct Stream<'s> {
    sample: &'s Sample<'s>,
    all: Vec<Token<'s>>,
    grain: Grain,
    is_whole: bool,
    searches_left: Cell<usize>,
}

impl Sample<'_> {
    pub(super) fn as_a_stream(&self, grain: Grain) -> Option<Found> {
        let end = self.text.floor_char_boundary(20 * LONGEST_STREAM);
        let mut all = tokens::of(&self.text[..end], grain);
        let is_whole = self.is_whole && end == self.text.len() && all.len() <= LONGEST_STREAM;
        all.truncate(LONGEST_STREAM);
        let stream =
            Stream { sample: self, all, grain, is_whole, searches_left: MOST_SEARCHES.into() };
        let mut best: Option<(usize, Found)> = None;
        for period in 2..=if grain.keeps_words() { LONGEST_MOVE } else { 3 * LONGEST_MOVE } {
            if best.as_ref().is_some_and(|(length, found)| {
                period.is_multiple_of(*length) && found.quality > 0.5
            }) {
                continue;
            }
            let cuts = (0..=LONGEST_LEAD).filter_map(|lead| stream.cut(period, lead));
            for found in cuts {
                if best.as_ref().is_none_or(|(_, old)| found.rank > old.rank) {
                    best = Some((period, found));
                }
            }
        }
        best.map(|(_, found)| found)
    }
}

impl Stream<'_> {
    fn cut(&self, period: usize, lead: usize) -> Option<Found> {
        let Self { sample, ref all, grain, is_whole, .. } = *self;
        let mut units = all.get(lead..)?.chunks_exact(period).collect_vec();
        let form = |unit: Unit| {
            let line_ends =
                sample.text[unit[0].start..unit[period - 1].start].matches('\n').count();
            (shape(unit), line_ends)
        };
        let (usual, available) = (form(units.first()?), units.len());
        units.truncate(units.iter().take_while(|unit| form(unit) == usual).count());
        let (before, after) = (&all[..lead], &all[lead + units.len() * period..]);
        // A lead that ends in a move like the others would only drop that move.
        let skips_a_move = lead >= period && form(&before[lead - period..]) == usual;
        let breaks_off = after.len() > LONGEST_LEAD && 2 * units.len() < available;
        if units.len() < 3 || skips_a_move || breaks_off {
            return None;
        }
        // Nearly every wrong period ends here, before the costly search for the pegs.
        let varies = |column: &usize| !units.iter().map(|unit| unit[*column].text).all_equal();
        if (0..period).filter(varies).count() > MOST_FIELDS {
            return None;
        }
        self.searches_left.set(self.searches_left.get().checked_sub(1)?);
        let draft = choose(&sample.wordings(&units, grain), &units, is_whole)?;
        if !draft.has(0) || 10 * draft.found.len() < 9 * units.len() {
            return None;
        }
        // Where a move begins shows in what is left over at the two ends.
        let (pegs, left_over) =
            (draft.pegs(), before.iter().chain(after.iter().filter(|_| is_whole)));
        let is_out_of_step =
            left_over.filter(|token| pegs.number_of(token.text) != UNKNOWN).count() > 1;
        let waste = 0.003 * lead as f64 + 0.002 * after.len().min(LONGEST_LEAD) as f64;
        let found = sample.finish(draft, grain, Layout::Stream { lead });
        let rank = found.rank * (1.0 - waste) * if is_out_of_step { 0.1 } else { 1.0 };
        // Cut finely enough, any prose has a few letters that look like moves.
        let is_clear = found.quality > 0.5
            && (found.moves >= 7 || found.spare == 0 && lead + after.len() <= 2);
        let is_credible =
            grain == Grain::Words && (usual.1 == 0 || found.quality > 0.5) || is_clear;
        is_credible.then_some(Found { rank, ..found })
    }
}
