use crate::tree::{Call, Slot, Step};

/// What a subject says about its own run. Views only arrange these words.
pub trait Narrator {
    /// The recursion in general.
    fn idea(&self) -> Idea;

    /// Why this step happens.
    fn why(&self, step: Step) -> Reason;

    /// What a whole call achieves.
    fn summary(&self, call: Call) -> String;

    /// What the slot's owner is waiting for while the call in that slot runs.
    fn waiting(&self, slot: Slot) -> String;

    /// The part of the idea that this slot carries out.
    fn part_at(&self, slot: Slot) -> Part {
        self.why(slot.opening()).part
    }
}

pub struct Idea {
    pub lead: String,
    pub points: Vec<Reason>,
}

#[derive(Clone, Debug)]
pub struct Reason {
    pub part: Part,
    pub text: String,
}

/// The part of the idea that is at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// One of the three steps.
    Numbered(u8),
    BaseCase,
    Recursive,
    Cached,
    Failure,
}

impl Part {
    /// `1. ` before one of the three steps, and nothing before any other part.
    pub fn prefix(self) -> String {
        self.number().map_or(String::new(), |number| format!("{number}. "))
    }

    pub fn number(self) -> Option<u8> {
        match self {
            Self::Numbered(number) => Some(number),
            _ => None,
        }
    }

    pub fn because(self, text: String) -> Reason {
        Reason { part: self, text }
    }
}
