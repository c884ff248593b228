//! One run of a program.

use super::read::{HanoiLikeness, Reading, lexicon};
use super::spool::Spool;
use super::{Report, Task, Trial, Verdict, list};
use crate::check::{End, Execution, Symptom};
use crate::os::Exit;

/// With this many discs, no two mistakes print the same moves, and the wording is plain to see.
pub const TELLING_SIZE: u8 = 4;

pub struct Attempt {
    pub discs: u8,
    pub execution: Execution,
    pub symptoms: Vec<Symptom>,
    /// What it printed, if that is text.
    pub spool: Option<Spool>,
}

impl Attempt {
    pub fn has_succeeded(&self) -> bool {
        self.execution.end == End::Exited(Exit::Status(0))
    }

    pub fn shows(&self, symptom: Symptom) -> bool {
        self.symptoms.contains(&symptom)
    }

    pub fn has_run_out_of_memory(&self) -> bool {
        self.execution.end == End::TooMuchMemory
            || !self.has_succeeded() && self.shows(Symptom::NoMemory)
    }

    /// As one does that ends with "Press Enter", or asks for the next size.
    pub fn has_asked_for_more(&self) -> bool {
        self.execution.output_bytes > 0 && self.shows(Symptom::InputEnded)
    }

    pub fn sample(&self) -> &str {
        self.spool.as_ref().map_or("", |spool| &spool.sample)
    }

    pub fn reading(&self, task: &Task) -> Option<Reading> {
        list::reading_of(self.spool.as_ref()?, task).ok()
    }

    /// How much its output shows that it is about the puzzle. `reading` is that of the output.
    pub fn likeness(&self, reading: Option<&Reading>) -> HanoiLikeness {
        let (sample, count) = (self.sample(), ((1u128 << self.discs) - 1).to_string());
        let has_count =
            self.discs >= TELLING_SIZE && sample.split_whitespace().next() == Some(&count);
        match has_count || lexicon::speaks_of_the_puzzle(sample) {
            true => HanoiLikeness::Strong,
            // Three bare pairs can be chance: they are the combinations of 1, 2 and 3 as well.
            false
                if sample.split_whitespace().count() == 6
                    && reading.is_some_and(Reading::has_bare_pairs) =>
            {
                HanoiLikeness::None
            }
            false => reading.map_or(HanoiLikeness::None, |reading| reading.likeness),
        }
    }

    pub fn trial(&self, report: &Report) -> Trial {
        let Execution { time, peak_bytes, .. } = self.execution;
        Trial {
            discs: self.discs,
            is_right: report.verdict() == Verdict::Correct,
            time,
            peak_bytes,
        }
    }

    /// How much it has printed. A list on one line grows only in words.
    pub fn lines_and_words(&self) -> (usize, usize) {
        (self.sample().lines().count(), self.sample().split([' ', ',']).count())
    }
}
