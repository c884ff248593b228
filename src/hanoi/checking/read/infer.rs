//! Works out from a sample how a list is to be read.
//!
//! The words and the puzzle's rules decide which lines and fields are moves and pegs. Which peg is
//! the start is for the words alone: choosing that by the rules would repair a reversed answer.

use itertools::Itertools;

use super::heading::Heading;
use super::lexicon;
use super::likeness::HanoiLikeness;
use super::reading::{Reading, Unread};
use super::sample::{Found, MOST_LINES, Sample};
use super::tokens::Grain;
use super::wording::{Slot, Wording};

const GRAINS: [Grain; 4] = [Grain::Words, Grain::KnownWords, Grain::Letters, Grain::Characters];

impl Sample<'_> {
    pub fn reading(&self) -> Result<Reading, Unread> {
        match (self.best(), self.template) {
            (Some(found), _) if found.is_ambiguous => Err(Unread::Ambiguous(found.reading.into())),
            (Some(found), _) => Ok(found.reading),
            (None, None) => Err(Unread::NoMoves),
            // Its fields may stand for more than a word each. Then it still settles the direction.
            (None, Some(template)) => {
                let wanted = Wording::of_template(template, Grain::Words);
                let is_goal_first =
                    |wording: &Wording| wording.position(&Slot::To) < wording.position(&Slot::From);
                let mut reading = match (Self { template: None, ..*self }).reading() {
                    Err(Unread::Ambiguous(reading)) => *reading,
                    other => other?,
                };
                if is_goal_first(&wanted) != is_goal_first(&reading.wordings[0]) {
                    reading.wordings =
                        reading.wordings.into_iter().map(Wording::reversed).collect();
                }
                let sample = reading.wordings[0].template();
                let is_there = |(_, slot): &(u32, Slot)| !matches!(slot, Slot::Fixed(word) if !sample.contains(word));
                if wanted.slots.iter().all(is_there) { Ok(reading) } else { Err(Unread::NoMoves) }
            }
        }
    }

    /// Lines of words come first. Any other way of cutting the text must do clearly better.
    fn best(&self) -> Option<Found> {
        let mut best: Option<Found> = None;
        let lines = self.text.lines().filter(|line| !line.trim().is_empty());
        let lines = lines.take(MOST_LINES).count();
        // A line with several unexplained fields may really hold several moves.
        let is_settled = |found: &Found| {
            found.moves > 2
                && found.spare < 2
                && (found.quality > 0.5 || (lines / 2 + 1..=lines).contains(&found.moves))
        };
        let beats = |new: &Found, old: &Found| {
            new.moves > 2 && new.rank > 1.8 * old.rank && (new.quality > 0.5 || old.moves < 3)
        };
        // In `disk1fromlefttoright`, all that follows the disc would pass for its goal.
        let is_cut_enough = |found: &Found| {
            let mut names = found.reading.pegs.shown.0.iter();
            !names.all(|name| name.starts_with('?') || lexicon::is_run_together(name))
        };
        let attempts = [Self::by_lines, Self::as_a_stream].into_iter().cartesian_product(GRAINS);
        for (attempt, grain) in attempts {
            if best.as_ref().is_some_and(is_settled) {
                break;
            }
            let heading = match grain {
                Grain::Characters => Heading::of(self.text, self.is_whole),
                _ => Heading::None,
            };
            let text = &self.text[heading.length(self.text.as_bytes())..];
            let new = attempt(&Self { text, ..*self }, grain)
                .filter(|new| new.reading.likeness > HanoiLikeness::None && is_cut_enough(new))
                .map(|new| Found { reading: Reading { heading, ..new.reading }, ..new });
            best = new.filter(|new| best.as_ref().is_none_or(|old| beats(new, old))).or(best);
        }
        best
    }
}
