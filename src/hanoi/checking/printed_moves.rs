//! The moves among the lines that a traced run has printed.

use itertools::Itertools;

use super::context::Context;
use super::read::HanoiLikeness;
use super::spool::Spool;
use super::{Report, Task, list};
use crate::os::scratch_trouble;
use crate::recording::{DEFAULT_TIMEOUT, Recording};
use crate::text::Problem;
use crate::tree::PrintedLine;

/// What a traced run has printed, read as `check` reads it.
pub struct PrintedMoves {
    pub lines: Vec<PrintedLine>,
    spool: Spool,
    /// The place among the lines of each move.
    pub moves: Vec<usize>,
    pub likeness: HanoiLikeness,
}

impl PrintedMoves {
    pub fn of(recording: &Recording, discs: u8) -> Result<Option<Self>, Problem> {
        // Room for a picture of the pegs after each move.
        let lines =
            recording.tree.printed_lines().take((usize::from(discs) + 4) << discs).collect_vec();
        let text = String::from_iter(lines.iter().map(|line| line.text.replace('\r', "") + "\n"));
        let Some(spool) = Spool::of_stream(text.as_bytes()).map_err(scratch_trouble)? else {
            return Ok(None);
        };
        let reading = list::reading_of(&spool, &plain_task(None)).ok();
        let moves = match &reading {
            Some(reading) => reading.lines_with_moves(&text).map_err(scratch_trouble)?,
            None => Vec::new(),
        };
        Ok(Some(Self {
            lines,
            spool,
            moves,
            likeness: reading.map_or(HanoiLikeness::None, |reading| reading.likeness),
        }))
    }

    pub fn check(&self, task: &Task) -> Result<Report, Problem> {
        list::check(&self.spool, task, Context { is_of_a_program: true, ..Context::default() })
    }

    /// The line with this move, from 1.
    pub fn line_of(&self, number: u64) -> Option<(usize, PrintedLine)> {
        let place = *self.moves.get(number as usize - 1)?;
        Some((place, self.lines.get(place)?.clone()))
    }

    /// What it printed last, such as "stack full", if that is neither a move nor the count.
    pub fn last_words(&self) -> Option<(usize, PrintedLine)> {
        let place = self.lines.iter().rposition(|line| !line.text.trim().is_empty())?;
        let is_other = self.moves.last() != Some(&place) && self.count_line() != Some(place);
        is_other.then(|| (place, self.lines[place].clone()))
    }

    /// The place of the one line with a number that is no move, if there is just one.
    pub fn count_line(&self) -> Option<usize> {
        let with_numbers =
            self.lines.iter().positions(|line| line.text.contains(|c: char| c.is_ascii_digit()));
        with_numbers.filter(|place| self.moves.binary_search(place).is_err()).exactly_one().ok()
    }

    /// The steps that print the moves.
    pub fn steps(&self) -> Vec<u128> {
        self.moves.iter().filter_map(|&place| Some(self.lines.get(place)?.step)).collect()
    }
}

/// With nothing given but the discs.
pub fn plain_task(discs: Option<u8>) -> Task {
    Task {
        discs,
        most_discs: u8::MAX,
        pegs: None,
        from: None,
        to: None,
        template: None,
        judge: None,
        timeout: DEFAULT_TIMEOUT,
        requires_recursion: false,
    }
}
