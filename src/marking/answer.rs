//! All that one call has given: its result, its output, and what it has made of its arguments.

use std::iter::zip;

use super::comparable::{Comparable, Likeness, Tolerance};
use super::output::{self, LineDifference};
use super::wording::{beside, fits_a_sentence, sentences};
use crate::recording::{Recording, bare_name};
use crate::text::tr;
use crate::tree::{Call, Ending, Note, Role};

#[derive(Clone)]
pub struct Answer {
    pub arguments: Vec<Argument>,
    pub result: Comparable,
    pub printed: String,
    /// What it ended in, if not in a return.
    pub error: Option<String>,
}

#[derive(Clone)]
pub struct Argument {
    pub name: String,
    pub given: Comparable,
    /// Only for one that the call could change for its caller.
    pub left: Option<Comparable>,
}

/// What a function is for, and so what counts in its answers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Purpose {
    pub gives_a_result: bool,
    pub prints: bool,
}

pub enum Comparison {
    Same,
    Differs(Difference),
    Unknown,
}

#[derive(Clone)]
pub enum Difference {
    /// Of the result, or of the argument or variable with this name.
    Value {
        name: Option<String>,
        got: Comparable,
        expected: Comparable,
        at: usize,
    },
    Output(LineDifference),
    Error {
        error: String,
        expected: Comparable,
    },
}

impl Answer {
    /// For a whole program.
    pub fn of_output(printed: String) -> Self {
        Self { arguments: Vec::new(), result: Comparable::none(), printed, error: None }
    }

    /// Of a run that has made one `--call`, to a function of this name. `None` if no call was seen.
    pub fn of_run(recording: &Recording, function: Option<&str>) -> Option<Self> {
        let (tree, mut calls) = (&recording.tree, recording.tree.root().callees());
        let is_named = |call: &Call| Some(bare_name(call.frame().function)) == function;
        let call = tree.root().callees().rfind(is_named).or_else(|| calls.next_back())?;
        Some(Self { printed: tree.printed_text(), ..Self::of_call(call, false) })
    }

    pub fn of_call(call: Call, with_output: bool) -> Self {
        let (tree, ending) = (call.tree(), call.ending());
        let ends = call.opening_scope().zip(call.closing_scope());
        let argument = |(place, (name, value))| {
            let noted = call.notes(Note::Closing).find(|(noted, _)| noted.parse() == Ok(place));
            let lent = || {
                let (opening, closing) = ends?;
                opening.at_the_time_of(closing).variable(name).filter(|one| one.role == Role::Lent)
            };
            let left = noted.map(|(_, value)| value).or_else(|| Some(lent()?.value));
            let left = left.map(|value| Comparable::of(Some(value), tree));
            Argument { name: String::from(name), given: Comparable::of(Some(value), tree), left }
        };
        let result =
            if let Ending::Yielded(all) = &ending { Some(all.clone()) } else { ending.value() };
        Self {
            arguments: call.frame().args.into_iter().enumerate().map(argument).collect(),
            result: Comparable::of(result, tree),
            printed: if with_output { call.printed_text(usize::MAX) } else { String::new() },
            error: if let Ending::Raised(error) = ending { Some(error.into()) } else { None },
        }
    }

    pub fn changes_an_argument(&self) -> bool {
        self.arguments.iter().any(|Argument { given, left, .. }| {
            left.as_ref().is_some_and(|left| {
                matches!(left.beside(given, Tolerance(0.0)), Likeness::Different(_))
            })
        })
    }

    pub fn rearranges_an_argument(&self) -> bool {
        self.arguments.iter().any(|argument| argument.given.has_the_items_of(&self.result))
    }

    pub fn has_reals(&self) -> bool {
        self.result.has_reals() || output::has_reals(&self.printed)
    }

    pub fn beside(&self, right: &Self, purpose: Purpose, tolerance: Tolerance) -> Comparison {
        match (&self.error, &right.error) {
            // A search may well end by an exception.
            (Some(own), Some(right)) if own.split(':').next() == right.split(':').next() => {
                return Comparison::Same;
            }
            (_, Some(_)) => return Comparison::Unknown,
            (Some(error), None) => {
                return Comparison::Differs(Difference::Error {
                    error: error.clone(),
                    expected: right.result.clone(),
                });
            }
            (None, None) => {}
        }
        let mut parts = Vec::new();
        if purpose.gives_a_result {
            parts.push(Comparison::of_values(None, &self.result, &right.result, tolerance));
        }
        if purpose.prints {
            let line = output::first_difference(&self.printed, &right.printed, tolerance);
            parts.extend(line.map(|line| Comparison::Differs(Difference::Output(line))));
        }
        for (own, right) in
            zip(&self.arguments, &right.arguments).filter(|_| purpose.works_in_place())
        {
            if own.left.is_some() || right.left.is_some() {
                let [got, expected] =
                    [own, right].map(|one| one.left.as_ref().unwrap_or(&one.given));
                parts.push(Comparison::of_values(Some(&own.name), got, expected, tolerance));
            }
        }
        Comparison::of_all(parts)
    }
}

impl Purpose {
    pub fn of<'a>(answers: impl Iterator<Item = &'a Answer>) -> Self {
        answers.fold(Self::default(), |so_far, answer| Self {
            gives_a_result: so_far.gives_a_result || !answer.result.is_null(),
            prints: so_far.prints || !answer.printed.trim().is_empty(),
        })
    }

    /// Beside a result or an output, what is left in an argument is only scratch work.
    pub fn works_in_place(self) -> bool {
        !self.gives_a_result && !self.prints
    }
}

impl Comparison {
    pub fn of_values(
        name: Option<&str>,
        got: &Comparable,
        expected: &Comparable,
        tolerance: Tolerance,
    ) -> Self {
        match got.beside(expected, tolerance) {
            Likeness::Same => Self::Same,
            Likeness::Unknown => Self::Unknown,
            Likeness::Different(at) => Self::Differs(Difference::Value {
                name: name.map(String::from),
                got: got.clone(),
                expected: expected.clone(),
                at,
            }),
        }
    }

    /// The first difference, if there is one.
    pub fn of_all(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().fold(Self::Same, |so_far, part| match (so_far, part) {
            (found @ Self::Differs(_), _) | (_, found @ Self::Differs(_)) => found,
            (Self::Same, part) => part,
            (unknown, _) => unknown,
        })
    }
}

impl Difference {
    /// What `who` does wrong.
    pub fn in_words(&self, who: &str) -> String {
        match self {
            Self::Value { name, got, expected, at } => {
                let whereabouts = got.whereabouts(expected, *at);
                let is_short = fits_a_sentence(&got.shown) && fits_a_sentence(&expected.shown);
                let both = match (&got.spelled, &expected.spelled) {
                    (Some(got), Some(expected)) if !is_short => Some(beside(got, expected)),
                    _ => None,
                };
                let (has_none, got, expected) = (got.is_null(), &got.shown, &expected.shown);
                let sentence = match name {
                    None if let Some(both) = &both => {
                        format!("{}\n{both}", tr!("marking-gives-this", who = who))
                    }
                    Some(name) if let Some(both) = &both => {
                        format!("{}\n{both}", tr!("marking-leaves-this", who = who, name = name))
                    }
                    None if has_none => {
                        tr!("marking-gives-nothing", who = who, expected = expected)
                    }
                    None => tr!("marking-gives-other", who = who, got = got, expected = expected),
                    Some(name) => tr!(
                        "marking-leaves-other",
                        who = who,
                        name = name,
                        got = got,
                        expected = expected
                    ),
                };
                sentences([sentence].into_iter().chain(whereabouts))
            }
            Self::Output(line) => line.in_words(who),
            Self::Error { error, .. } => tr!("marking-raises", who = who, error = error),
        }
    }

    /// What came and what should have, for the machine formats.
    pub fn spelled(&self) -> [Option<String>; 2] {
        match self {
            Self::Value { got, expected, .. } => [got.spelled.clone(), expected.spelled.clone()],
            Self::Output(line) => [line.got.clone(), line.expected.clone()],
            Self::Error { error, expected } => [Some(error.clone()), expected.spelled.clone()],
        }
    }
}
