//! Reading a learner's answer in any reasonable spelling: `a c`, `A->C`, `1 3`, `A에서 C로`.

mod arithmetic;
mod expression;
mod number;
mod words;

use self::arithmetic::respelled;
use crate::hanoi::{Peg, find_peg};
use crate::sorting::Order;
use crate::text::{as_latin_keys, is_in_name};
use crate::tree::{Call, Move, Symbol, Symbols, Value};

pub use self::arithmetic::worked_out;
pub use self::expression::{Likeness, Plus, compare_code};
pub use self::number::{NOTHING, against_number};
pub use self::words::{
    begins, in_order_of_names, numbers_in, same_symbols, says, split_words, with_ranges_spelled_out,
};

/// Words that say nothing about the value.
const FILLER: [&str; 12] =
    ["disc", "disk", "discs", "disks", "peg", "rod", "pole", "the", "and", "on", "onto", "is"];

/// An answer as its words, in lower case. Pegs with unusual names are one word each.
#[derive(Clone, Debug)]
pub struct Answer<'s> {
    words: Vec<String>,
    names: &'s Symbols,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Match<'n> {
    Same,
    /// Right so far, but it stops early.
    Incomplete,
    /// It may be right, but is a formula or words where a number is wanted.
    Unworked,
    /// With the name of the first value that is wrong.
    DiffersAt(&'n str),
    Differs,
}

impl<'s> Answer<'s> {
    pub fn new(text: &str, names: &'s Symbols) -> Self {
        let is_plain = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let mut unusual: Vec<&String> = names.0.iter().filter(|name| !is_plain(name)).collect();
        unusual.order_of(|name| std::cmp::Reverse(name.len()));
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
        // With the Korean input method on, A, B and C come out as ㅁ, ㅠ and ㅊ.
        let retyped =
            |word: String| match Vec::from_iter(as_latin_keys(&word).chars().map(String::from)) {
                letters
                    if !word.is_ascii()
                        && !names.0.contains(&word)
                        && letters.iter().all(|letter| is_a_peg_name(letter, names)) =>
                {
                    letters
                }
                _ => vec![word],
            };
        let words = words.into_iter().flat_map(retyped).collect();
        Self { words, names }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Takes the verb away if it is one of these, and not a peg's name.
    pub fn strip(&mut self, known: &[&str]) -> bool {
        let is_known = |word: &str| known.iter().any(|form| is_form_of(word, form));
        let is_it = |word: &String| is_known(word) && !is_a_peg_name(word, self.names);
        if self.words.first().is_some_and(is_it) {
            self.words.remove(0);
            return true;
        }
        // In Korean the verb comes last.
        self.words.pop_if(|word| !word.is_ascii() && is_it(word)).is_some()
    }

    pub fn has_any(&self, known: &[&str]) -> bool {
        self.words.iter().any(|word| known.iter().any(|form| is_form_of(word, form)))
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
        pegs.iter_mut().for_each(|discs| discs.order_by(|a, b| b.cmp(a)));
        pegs.iter().any(|discs| !discs.is_empty()).then_some(pegs)
    }

    pub fn against_move(&self, made: Move) -> Match<'static> {
        match self.as_move() {
            None if self.values(&["from", "to"]).len() < 2 => Match::Incomplete,
            None => Match::Differs,
            Some((_, from, _)) if Symbol::from(from) != made.from => Match::DiffersAt("from"),
            Some((_, _, to)) if Symbol::from(to) != made.to => Match::DiffersAt("to"),
            Some((Some(disc), ..)) if disc != made.piece => Match::DiffersAt("disc"),
            Some(_) => Match::Same,
        }
    }

    /// Compares it with a frame's arguments, which it may give in order or by name.
    pub fn against_frame<'f>(&self, call: Call<'f>) -> Match<'f> {
        let frame = call.frame();
        let parameters: Vec<&str> = frame.args.iter().map(|(name, _)| *name).collect();
        let mut answer = self.clone();
        let function = split_words(frame.function);
        let glued = function.concat();
        if !answer.strip(&[&glued]) {
            function.iter().for_each(|word| _ = answer.strip(&[word]));
        }
        // An argument may itself be spelled like a parameter or a filler word: `f(a='A', s='on')`.
        match self.compare(call, answer.words.clone()) {
            Match::Same => Match::Same,
            _ => {
                let values = answer.values(&parameters).into_iter();
                self.compare(call, values.flat_map(|word| self.unglued(word)).collect())
            }
        }
    }

    /// `2abc` as a number and three pegs.
    fn unglued(&self, word: String) -> Vec<String> {
        let letters = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let pegs = Vec::from_iter(letters.chars().map(String::from));
        if self.peg(&word).is_some() || pegs.iter().any(|peg| self.peg(peg).is_none()) {
            return vec![word];
        }
        let number = word[..word.len() - letters.len()].to_owned();
        Some(number).filter(|number| !number.is_empty()).into_iter().chain(pegs).collect()
    }

    fn compare<'f>(&self, call: Call<'f>, given: Vec<String>) -> Match<'f> {
        let mut given = given.into_iter();
        for (name, value) in &call.frame().args {
            let expected = match value {
                Value::Symbol(peg) => vec![self.names.name(*peg).to_owned()],
                other => split_words(&call.tree().spell(other.clone())),
            };
            for word in expected {
                match (given.next(), value) {
                    (None, _) => return Match::Incomplete,
                    (Some(other), Value::Symbol(peg))
                        if self.peg(&other).map(Symbol::from) == Some(*peg) => {}
                    (Some(other), _) if other == word => {}
                    _ => return Match::DiffersAt(name),
                }
            }
        }
        if given.next().is_some() { Match::Differs } else { Match::Same }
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
                // In Korean the label follows its value.
                None if is_filler => {
                    let particles = [("에서", "from"), ("로", "to")];
                    let role = particles.iter().find(|(particle, _)| word.ends_with(particle));
                    let position =
                        role.and_then(|(_, role)| labels.iter().position(|label| label == role));
                    values.last_mut().into_iter().for_each(
                        |value: &mut (Option<usize>, String)| value.0 = position.or(value.0),
                    );
                }
                None => values.push((label, word.clone())),
            }
        }
        // "C from A"
        if let [(unlabelled @ None, _), (Some(0), _)] = &mut values[..] {
            *unlabelled = Some(1);
        }
        values.order_of(|(label, _)| *label);
        values.into_iter().map(|(_, word)| word).collect()
    }
}

fn is_a_peg_name(word: &str, names: &Symbols) -> bool {
    names.0.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// A Korean verb may have any ending.
fn is_form_of(word: &str, verb: &str) -> bool {
    word == verb || !verb.is_ascii() && word.starts_with(verb)
}

/// Whether one of these variables is left in a sum, as in `n - 1`.
pub fn is_formula(text: &str, variables: &[&str]) -> bool {
    let text = respelled(text);
    let operands = Vec::from_iter(text.split(['+', '-', '*', '/', '%', '^']));
    let is_variable = |word: Option<&str>| {
        variables.iter().any(|name| word.is_some_and(|word| name.eq_ignore_ascii_case(word)))
    };
    operands.windows(2).any(|pair| {
        is_variable(pair[0].trim_end().rsplit(|c| !is_in_name(c)).next())
            || is_variable(pair[1].trim_start().split(|c| !is_in_name(c)).next())
    })
}

/// Whether it joins values or calls a function where the answer does not: `merge([5], [2])`.
pub fn is_unfinished(text: &str, expected: &str) -> bool {
    let has_a_call = |text: &str| {
        let mut befores = text.match_indices('(').map(|(at, _)| &text[..at]);
        befores.any(|before| before.ends_with(char::is_alphanumeric) && before.trim() != "return")
    };
    let result = text.rsplit('=').next().unwrap_or(text);
    ['+', '*'].iter().any(|&operator| result.contains(operator) && !expected.contains(operator))
        || has_a_call(result) && !has_a_call(expected)
}
