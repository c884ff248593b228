//! A subject is told by its spelling: a number is discs, a path is a file, a word is an example.

use itertools::Itertools;

use crate::examples::{EXAMPLES, Example};
use crate::hanoi::MAX_DISCS;
use crate::text::{
    NumberError, Problem, grouped, normalise_digits, parse_number, problem, quoted, shortened,
};

pub enum Subject<'w> {
    /// With the number of discs as typed: its limit depends on the command.
    Hanoi(&'w str),
    Example(&'static Example, &'w [String]),
    File(&'w str),
}

impl<'w> Subject<'w> {
    pub fn is_file(words: &[String]) -> bool {
        words.first().is_some_and(|word| looks_like_a_file(word) && !looks_like_a_number(word))
    }

    /// `command` is named in the advice when the words are wrong.
    pub fn parse(words: &'w [String], command: &str) -> Result<Self, Problem> {
        let missing = || problem!("subject-missing", command = command);
        let (first, rest) = words.split_first().ok_or_else(missing)?;
        let discs = match Example::named(first) {
            Some(example) => return Ok(Self::Example(example, rest)),
            None if first.eq_ignore_ascii_case("hanoi") => rest,
            None if looks_like_a_number(first) => words,
            None if looks_like_a_file(first) => {
                let extra = |word: &String| {
                    if command == "compare" && Self::is_file(rest) {
                        return problem!(
                            "compare-two-files",
                            file = quoted(first),
                            other = quoted(word)
                        );
                    }
                    problem!(
                        "program-extra-word",
                        word = quoted(word),
                        file = quoted(first),
                        command = command
                    )
                };
                return rest.first().map_or(Ok(Self::File(first)), |word| Err(extra(word)));
            }
            None => {
                let unknown = problem!("subject-unknown", word = first, most = MAX_DISCS);
                return Err(unknown.and(unknown_example(first)));
            }
        };
        match discs {
            [] => Err(missing()),
            [discs] => Ok(Self::Hanoi(discs)),
            [_, extra, ..] => Err(problem!("subject-extra-word", word = extra)),
        }
    }
}

/// Whether the word starts a subject, and so is not a mistyped command.
pub fn is_subject(word: &str) -> bool {
    let is_name = word.eq_ignore_ascii_case("hanoi") || Example::named(word).is_some();
    is_name || looks_like_a_number(word) || looks_like_a_file(word)
}

/// `my work.py`, typed without quotes.
pub(super) fn refuse_a_split_name(words: &[String]) -> Result<(), Problem> {
    match words {
        [first, .., last] if !is_subject(first) && Subject::is_file(std::slice::from_ref(last)) => {
            Err(problem!("subject-needs-quotes", name = words.join(" ")))
        }
        _ => Ok(()),
    }
}

/// Lists the examples, and the one that `word` may have meant.
pub fn unknown_example(word: &str) -> Problem {
    problem!("examples-are", names = example_names().join(", ")).suggesting(word, example_names())
}

pub fn example_names() -> impl Iterator<Item = &'static str> {
    ["hanoi"].into_iter().chain(EXAMPLES.iter().map(|example| example.name))
}

pub fn parse_discs<T: TryFrom<u128> + Into<u128>>(text: &str, most: T) -> Result<T, Problem> {
    let most = most.into();
    let parsed = parse_number(text);
    let text = shortened(text.trim(), 40);
    let too_many = || problem!("discs-too-many", text = text, most = grouped(most));
    match parsed {
        Ok(discs) if discs <= most => T::try_from(discs).map_err(|_| too_many()),
        Ok(_) | Err(NumberError::TooLarge) => Err(too_many()),
        Err(NumberError::NotAWholeNumber) => {
            Err(problem!("discs-not-a-number", text = text, most = grouped(most)))
        }
    }
}

/// True of wrong numbers too, such as `-1` and `2.5`, but not of `1914.py`.
fn looks_like_a_number(word: &str) -> bool {
    let word = normalise_digits(word);
    let has_extension =
        (word.rsplit_once('.')).is_some_and(|(_, ending)| ending.starts_with(char::is_alphabetic));
    word.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit())
        && !has_extension
}

fn looks_like_a_file(word: &str) -> bool {
    word.contains(['.', '/', '\\'])
}
