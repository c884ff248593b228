//! Reading a learner's answer in any reasonable spelling: `a c`, `A->C`, `1 3`, `A에서 C로`.

use crate::hanoi::{Peg, find_peg};
use crate::text::{normalise_digits, parse_number};
use crate::tree::{Frame, Move, Symbol, Symbols, Value};

/// Words that say nothing about the value.
const FILLER: [&str; 12] =
    ["disc", "disk", "discs", "disks", "peg", "rod", "pole", "the", "and", "on", "onto", "is"];

/// An answer as its words, in lower case. Pegs with unusual names are one word each.
#[derive(Clone, Debug)]
pub struct Answer<'s> {
    words: Vec<String>,
    names: &'s Symbols,
}

impl<'s> Answer<'s> {
    pub fn new(text: &str, names: &'s Symbols) -> Self {
        let is_plain = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let mut unusual: Vec<&String> = names.0.iter().filter(|name| !is_plain(name)).collect();
        unusual.sort_by_key(|name| std::cmp::Reverse(name.len()));
        let mut words = Vec::new();
        let mut rest = text;
        while let Some((at, name)) = unusual
            .iter()
            .filter_map(|name| Some((rest.find(*name)?, name)))
            .min_by_key(|found| found.0)
        {
            words.extend(split_words(&rest[..at]));
            words.push((*name).clone());
            rest = &rest[at + name.len()..];
        }
        words.extend(split_words(rest));
        Self { words, names }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Takes the first word away if it is one of these, and not a peg's name.
    pub fn strip(&mut self, known: &[&str]) -> bool {
        let is_peg = |word: &str| self.names.0.iter().any(|name| name.eq_ignore_ascii_case(word));
        let found =
            self.words.first().is_some_and(|word| known.contains(&&**word) && !is_peg(word));
        if found {
            self.words.remove(0);
        }
        found
    }

    /// Whether it says the same as this text, whatever the case, spacing and punctuation.
    pub fn says(&self, text: &str) -> bool {
        self.words == Self::new(text, self.names).words
    }

    /// The disc, if it names one, and the two pegs.
    pub fn as_move(&self) -> Option<(Option<u8>, Peg, Peg)> {
        let mut values = self.values(&["from", "to"]);
        if let [glued] = &values[..]
            && glued.chars().count() == 2
        {
            values = glued.chars().map(String::from).collect();
        }
        match &values[..] {
            [from, to] => Some((None, self.peg(from)?, self.peg(to)?)),
            [disc, from, to] => Some((Some(disc.parse().ok()?), self.peg(from)?, self.peg(to)?)),
            _ => None,
        }
    }

    /// One move, or several in a row.
    pub fn as_moves(&self) -> Option<Vec<(Option<u8>, Peg, Peg)>> {
        let mut answer = self.clone();
        answer.words.retain(|word| word != "move" && word != "then");
        if let Some(single) = answer.as_move() {
            return Some(vec![single]);
        }
        answer.words.retain(|word| self.peg(word).is_some() || !["from", "to"].contains(&&**word));
        let apart = |word: String| match self.peg(&word) {
            Some(_) => vec![word],
            None => word.chars().map(String::from).collect(),
        };
        let pegs: Vec<Peg> = answer
            .values(&[])
            .into_iter()
            .flat_map(apart)
            .map(|word| self.peg(&word))
            .collect::<Option<_>>()?;
        let is_in_pairs = !pegs.is_empty() && pegs.len().is_multiple_of(2);
        is_in_pairs.then(|| pegs.chunks(2).map(|pair| (None, pair[0], pair[1])).collect())
    }

    /// Each peg's discs, largest first: from `3 / 2 1 / -`, or with names, as in `B: 2 1, A: 3`.
    pub fn as_pegs(text: &str, names: &'s Symbols) -> Option<[Vec<u8>; 3]> {
        let mut pegs: [Vec<u8>; 3] = Default::default();
        let parts: Vec<&str> = text.split(['/', '|', ';']).collect();
        for (position, part) in parts.iter().enumerate() {
            let mut peg = (parts.len() == 3).then_some(position);
            // Where pegs are named by numbers, only a colon tells a name from a disc.
            let (label, rest) =
                part.split_once(':').filter(|_| parts.len() == 3).unwrap_or(("", part));
            peg = Self::new(label, names)
                .words
                .first()
                .and_then(|name| find_peg(name, names).ok())
                .map(|named| named as usize)
                .or(peg);
            for word in Self::new(rest, names).words {
                match names.0.iter().position(|name| name.eq_ignore_ascii_case(&word)) {
                    _ if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                        pegs[peg?].extend(
                            word.bytes().map(|digit| digit - b'0').filter(|&disc| disc > 0),
                        );
                    }
                    named => peg = named.or(peg),
                }
            }
        }
        pegs.iter_mut().for_each(|discs| discs.sort_by(|a, b| b.cmp(a)));
        pegs.iter().any(|discs| !discs.is_empty()).then_some(pegs)
    }

    pub fn numbers(&self) -> Vec<u128> {
        self.words.iter().filter_map(|word| word.parse().ok()).collect()
    }

    pub fn is_move(&self, made: Move) -> bool {
        self.as_move().is_some_and(|(disc, from, to)| {
            disc.is_none_or(|disc| disc == made.piece)
                && (made.from, made.to) == (from.into(), to.into())
        })
    }

    /// Whether it gives this frame's arguments, in order or by name.
    pub fn is_frame(&self, frame: &Frame) -> bool {
        let parameters: Vec<&str> = frame.args.iter().map(|(name, _)| &**name).collect();
        let mut answer = self.clone();
        let function = split_words(&frame.function);
        let glued = function.concat();
        if !answer.strip(&[&glued]) {
            function.iter().for_each(|word| _ = answer.strip(&[word]));
        }
        let mut given = answer.values(&parameters).into_iter();
        let all_match = frame.args.iter().all(|(_, value)| match value {
            Value::Symbol(peg) => {
                given.next().and_then(|word| self.peg(&word)).map(Symbol::from) == Some(*peg)
            }
            other => split_words(&self.names.show(other))
                .into_iter()
                .all(|word| given.next() == Some(word)),
        });
        all_match && given.next().is_none()
    }

    fn peg(&self, word: &str) -> Option<Peg> {
        (!self.names.0.is_empty()).then(|| find_peg(word, self.names).ok()).flatten()
    }

    /// The words that carry values. Those after a label are put in the order of the labels, so that
    /// "to C from A" is read as "A, C".
    fn values(&self, labels: &[&str]) -> Vec<String> {
        let mut label = None;
        let mut values = Vec::new();
        for word in &self.words {
            let is_filler = FILLER.contains(&&**word) || !word.is_ascii();
            match labels.iter().position(|label| label == word) {
                _ if self.peg(word).is_some() => values.push((label, word.clone())),
                Some(position) => label = Some(position),
                None if is_filler => {}
                None => values.push((label, word.clone())),
            }
        }
        values.sort_by_key(|(label, _)| *label);
        values.into_iter().map(|(_, word)| word).collect()
    }
}

/// Whether the text gives the expected answer. A lone number may have a word or commas with it, and
/// several may have their names: `no=2 x=1`.
pub fn says(text: &str, expected: &str) -> bool {
    let no_pegs = Symbols::default();
    let (given, expected) = (Answer::new(text, &no_pegs), Answer::new(expected, &no_pegs));
    let is_numbers = expected.numbers().len() == expected.words.len();
    given.words == expected.words
        || is_numbers && !given.is_empty() && given.numbers() == expected.numbers()
        || parse_number(text).is_ok_and(|number| is_numbers && expected.numbers() == [number])
}

/// Splits at punctuation, and between Hangul and other letters. A minus sign stays with its number.
fn split_words(text: &str) -> Vec<String> {
    let characters: Vec<char> = normalise_digits(text).to_lowercase().chars().collect();
    let mut words = vec![String::new()];
    for (index, &character) in characters.iter().enumerate() {
        let before = index.checked_sub(1).map_or(' ', |before| characters[before]);
        let is_sign = character == '-'
            && " [(,=".contains(before)
            && characters.get(index + 1).is_some_and(char::is_ascii_digit);
        if !character.is_alphanumeric() || before.is_ascii() != character.is_ascii() {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| character.is_alphanumeric() || is_sign) {
            word.push(character);
        }
    }
    words.retain(|word| !word.is_empty());
    words
}
