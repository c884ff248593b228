//! One way in which a list words a move.

use super::lexicon::{self, Direction};
use super::pegs::{PegNames, UNKNOWN, UNSAID};
use super::tokens::{self, FIELDS, Grain, Token};
use crate::hanoi::{Peg, Piece, Template};

/// In place of a disc's number, for a label that no disc can have.
pub const NO_SUCH_DISC: u8 = u8::MAX;

const FIELD_SLOTS: [(Piece, Slot); 4] = [
    (Piece::From, Slot::From),
    (Piece::To, Slot::To),
    (Piece::Disc, Slot::Disc(Labels::PLAIN)),
    (Piece::Number, Slot::Step),
];

#[derive(Clone, Debug)]
pub struct Wording {
    /// Each with the gap before it. That of the first does not count, as indentation does not.
    pub slots: Vec<(u32, Slot)>,
    /// A line that is worded so, and where each slot is in it.
    sample: String,
    places: Vec<std::ops::Range<usize>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    Fixed(String),
    From,
    To,
    Disc(Labels),
    Step,
    /// A number or a letter that says nothing that we need.
    Spare,
    /// A word that changes with its neighbour, as an ending does.
    Any,
}

/// How a list names its discs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Labels {
    /// By numbers or letters, from the smallest disc's on, going up (1) or down (-1).
    Counted {
        smallest: i64,
        stride: i64,
    },
    Words,
}

/// A move as it is written. A peg is 0 to 2, `UNKNOWN` or `UNSAID`; disc 0 is unsaid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Written {
    pub from: u8,
    pub to: u8,
    pub disc: u8,
}

/// What a line says besides.
#[derive(Clone, Copy, Default)]
pub struct Extras<'t> {
    pub step: Option<i64>,
    pub disc_word: Option<&'t str>,
}

impl Written {
    /// Its start and its goal, if both are among the three.
    #[inline]
    pub fn pegs(self) -> Option<(Peg, Peg)> {
        let peg = |number: u8| Peg::ALL.get(usize::from(number)).copied();
        peg(self.from).zip(peg(self.to))
    }
}

impl Labels {
    pub const PLAIN: Self = Self::Counted { smallest: 1, stride: 1 };
}

impl Wording {
    /// `text` is what the tokens were cut from.
    pub fn new(text: &str, tokens: &[Token], slots: impl IntoIterator<Item = Slot>) -> Self {
        let start = tokens.first().map_or(0, |token| token.start);
        Self {
            slots: tokens.iter().map(|token| token.gap).zip(slots).collect(),
            sample: text[start..tokens.last().map_or(0, |token| token.end)].into(),
            places: tokens.iter().map(|token| token.start - start..token.end - start).collect(),
        }
    }

    pub fn of_template(template: &Template, grain: Grain) -> Self {
        let fields = || FIELD_SLOTS.into_iter().zip(FIELDS);
        let mut text = String::new();
        for piece in template.pieces() {
            match piece {
                Piece::Fixed(fixed) => text += fixed,
                field => text
                    .extend(fields().find(|((known, _), _)| known == field).map(|(_, mark)| mark)),
            }
        }
        let all = tokens::of(&text, grain);
        let slot = |token: &Token| match fields().find(|(_, mark)| token.text.starts_with(*mark)) {
            Some(((_, slot), _)) => slot,
            None => Slot::Fixed(token.text.into()),
        };
        Self::new(&text, &all, all.iter().map(slot))
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn position(&self, wanted: &Slot) -> Option<usize> {
        self.slots.iter().position(|(_, slot)| slot == wanted)
    }

    pub fn spare_slots(&self) -> usize {
        self.slots.iter().filter(|(_, slot)| *slot == Slot::Spare).count()
    }

    pub fn fixed_words(&self) -> usize {
        self.slots.iter().filter(|(_, slot)| matches!(slot, Slot::Fixed(_))).count()
    }

    /// The sample's text after one slot and before another, or up to its ends.
    pub fn between(&self, after: Option<usize>, before: Option<usize>) -> &str {
        let start = after.map_or(0, |slot| self.places[slot].end);
        &self.sample[start..before.map_or(self.sample.len(), |slot| self.places[slot].start)]
    }

    /// What its words say of the order of its pegs.
    pub fn direction(&self) -> Direction {
        let (Some(from), Some(to)) = (self.position(&Slot::From), self.position(&Slot::To)) else {
            return Direction::SourceFirst;
        };
        let (first, second) = (Some(from.min(to)), Some(from.max(to)));
        lexicon::direction(
            self.between(None, first),
            self.between(first, second),
            self.between(second, None),
        )
    }

    /// For one whose first peg has been taken as the start: turned round if its words say so.
    pub fn directed(self) -> Self {
        if self.direction() == Direction::GoalFirst { self.reversed() } else { self }
    }

    pub fn reversed(mut self) -> Self {
        if let (Some(from), Some(to)) = (self.position(&Slot::From), self.position(&Slot::To)) {
            (self.slots[from].1, self.slots[to].1) = (Slot::To, Slot::From);
        }
        self
    }

    /// As `--template` takes it.
    pub fn template(&self) -> String {
        self.spelled(None)
    }

    /// For people: with `…` for what varies and is not read.
    pub fn description(&self) -> String {
        self.spelled(Some("…"))
    }

    fn spelled(&self, for_spare: Option<&str>) -> String {
        let escaped =
            |text: &str| text.replace('{', "{{").replace('}', "}}").replace(['\n', '\t'], " ");
        let mut template = String::new();
        for (index, (_, slot)) in self.slots.iter().enumerate() {
            template += &escaped(self.between(index.checked_sub(1), Some(index)));
            let as_written = &self.sample[self.places[index].clone()];
            template += match slot {
                Slot::From => "{from}",
                Slot::To => "{to}",
                Slot::Disc(_) => "{disc}",
                Slot::Step => "{move}",
                Slot::Spare | Slot::Any => for_spare.unwrap_or(as_written),
                Slot::Fixed(_) => as_written,
            };
        }
        template
    }

    /// Whether the tokens have this shape, whatever their pegs are.
    #[inline]
    pub fn fits(&self, tokens: &[Token]) -> bool {
        let fits = |(index, ((gap, slot), token)): (usize, (&(u32, Slot), &Token))| {
            (index == 0 || *gap == token.gap) && slot.takes(token)
        };
        tokens.len() == self.len() && self.slots.iter().zip(tokens).enumerate().all(fits)
    }

    #[inline]
    pub fn read<'t>(&self, tokens: &[Token<'t>], pegs: &PegNames) -> Option<(Written, Extras<'t>)> {
        if !self.fits(tokens) {
            return None;
        }
        let (mut written, mut extras) =
            (Written { from: UNSAID, to: UNKNOWN, disc: 0 }, Extras::default());
        let mut are_like_pegs = true;
        for ((_, slot), token) in self.slots.iter().zip(tokens) {
            match slot {
                Slot::From | Slot::To => {
                    let peg = pegs.number_of(token.text);
                    are_like_pegs &= peg != UNKNOWN || is_like_a_peg(token, pegs);
                    *if *slot == Slot::From { &mut written.from } else { &mut written.to } = peg;
                }
                Slot::Disc(Labels::Counted { smallest, stride }) if token.ordinal().is_some() => {
                    let disc = token.ordinal().map_or(0, |label| 1 + (label - smallest) * stride);
                    written.disc =
                        u8::try_from(disc).ok().filter(|&disc| disc > 0).unwrap_or(NO_SUCH_DISC);
                }
                Slot::Disc(_) => extras.disc_word = Some(token.text),
                Slot::Step => extras.step = token.ordinal(),
                _ => {}
            }
        }
        // Any two words fit a wording that is only two pegs; a title is not a move between unknown ones.
        let is_marked = || {
            let has_known_peg = written.from < UNKNOWN || written.to < UNKNOWN;
            self.fixed_words() > 1 || has_known_peg && lexicon::has_arrow(&self.sample)
        };
        (are_like_pegs || is_marked()).then_some((written, extras))
    }

    /// How many tokens would have to change for the line to be worded so.
    pub fn distance(&self, tokens: &[Token], pegs: &PegNames) -> usize {
        let mut costs: Vec<usize> = (0..=tokens.len()).collect();
        for (row, (_, slot)) in self.slots.iter().enumerate() {
            let mut diagonal = std::mem::replace(&mut costs[0], row + 1);
            for (column, token) in tokens.iter().enumerate() {
                let is_peg = matches!(slot, Slot::From | Slot::To);
                let differs = !slot.takes(token) || is_peg && pegs.number_of(token.text) == UNKNOWN;
                let best =
                    (diagonal + usize::from(differs)).min(costs[column].min(costs[column + 1]) + 1);
                diagonal = std::mem::replace(&mut costs[column + 1], best);
            }
        }
        costs[tokens.len()]
    }
}

impl Slot {
    #[inline]
    fn takes(&self, token: &Token) -> bool {
        match self {
            Self::Fixed(word) => word.eq_ignore_ascii_case(token.text),
            Self::Step => token.is_number,
            Self::Spare => token.ordinal().is_some(),
            Self::From | Self::To | Self::Disc(_) | Self::Any => true,
        }
    }
}

fn is_like_a_peg(token: &Token, pegs: &PegNames) -> bool {
    match pegs.are_numbers() {
        true => token.is_number,
        false => pegs.has_single_letters() && !token.is_number && token.ordinal().is_some(),
    }
}
