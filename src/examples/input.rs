//! What an example takes, and reading that from the words after its name.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Manner;
use crate::recording::Code;
use crate::text::{Problem, grouped, normalise_digits, parse_number, problem, shortened, tr};
use crate::tree::Value;

pub const MOST_ITEMS: usize = 64;
pub const ITEM: RangeInclusive<i64> = -1_000_000..=1_000_000;
const MOST_LETTERS: usize = 40;
const GRID_SIDE: RangeInclusive<usize> = 2..=12;

pub enum Takes {
    /// How many, and the range of each.
    Numbers {
        count: RangeInclusive<usize>,
        each: RangeInclusive<i64>,
    },
    /// A number to look for, and then a list that is in order.
    TargetAndList,
    Word,
    LetterAndWord,
    /// Of `.` for an open cell and `x` for a wall.
    Rows,
}

/// An example's input. It has numbers or words, never both.
#[derive(Default)]
pub struct Given {
    pub numbers: Vec<i64>,
    pub words: Vec<String>,
    pub is_flawed: bool,
    code: Code,
}

impl Takes {
    /// Its limit, in a word.
    pub fn limit(&self) -> String {
        match self {
            Self::Numbers { count, each } => match (*count.end(), *each.end()) {
                (0, _) => String::new(),
                (count @ 3.., _) => tr!("limit-numbers", count = count),
                (_, most @ ..1000) => most.to_string(),
                (_, most) => format!("{most:e}"),
            },
            Self::TargetAndList => tr!("limit-numbers", count = MOST_ITEMS),
            Self::Word | Self::LetterAndWord => tr!("limit-letters", most = MOST_LETTERS),
            Self::Rows => format!("{0}×{0}", GRID_SIDE.end()),
        }
    }

    pub fn in_words(&self) -> String {
        let bound = |number: &i64| {
            let sign = if *number < 0 { "-" } else { "" };
            format!("{sign}{}", grouped(number.unsigned_abs().into()))
        };
        let of_numbers = |id, count: usize, each: &RangeInclusive<i64>| {
            tr!(id, least = bound(each.start()), most = bound(each.end()), count = count)
        };
        match self {
            Self::Numbers { count, each } => {
                let ids = ["takes-nothing", "takes-one", "takes-two", "takes-list"];
                of_numbers(ids[(*count.end()).min(3)], *count.end(), each)
            }
            Self::TargetAndList => of_numbers("takes-target", MOST_ITEMS, &ITEM),
            Self::Word => tr!("takes-word", most = MOST_LETTERS),
            Self::LetterAndWord => tr!("takes-letter", most = MOST_LETTERS),
            Self::Rows => tr!("takes-rows", least = GRID_SIDE.start(), most = GRID_SIDE.end()),
        }
    }

    pub(super) fn read(
        &self,
        name: &str,
        typed: &[String],
        manner: Manner,
    ) -> Result<Given, Problem> {
        let mut given =
            Given { is_flawed: manner.is_flawed, code: manner.code, ..Given::default() };
        let words = typed.iter().flat_map(|word| word.split_whitespace()).collect_vec();
        match self {
            Self::Numbers { count, each } => given.numbers = numbers(name, typed, count, each)?,
            Self::TargetAndList => {
                given.numbers = numbers(name, typed, &(2..=MOST_ITEMS + 1), &ITEM)?;
                if let Some((one, next)) =
                    given.numbers[1..].iter().tuple_windows().find(|(a, b)| a > b)
                {
                    return Err(problem!("example-unsorted", one = one, next = next));
                }
            }
            Self::Word => given.words = letters(name, &words, &[MOST_LETTERS])?,
            Self::LetterAndWord => given.words = letters(name, &words, &[1, MOST_LETTERS])?,
            Self::Rows => given.words = rows(name, &words)?,
        }
        Ok(given)
    }
}

impl Given {
    pub fn spelling(&self) -> String {
        self.numbers.iter().map(i64::to_string).chain(self.words.clone()).join(" ")
    }

    /// A word of the Python listing, as the chosen one has it.
    pub fn word(&self, pythons: &'static str) -> &'static str {
        match (pythons, self.code) {
            (_, Code::Python) => pythons,
            ("True", _) => "true",
            ("False", _) => "false",
            ("None", Code::C) => "NULL",
            ("None", _) => "null",
            ("down_up", Code::Java) => "downUp",
            ("fib_memo", Code::Java) => "fibMemo",
            ("merge_sort", Code::Java) => "mergeSort",
            _ => pythons,
        }
    }

    pub fn string(&self, text: &str) -> Value<'static> {
        Value::text(if self.code == Code::Python {
            format!("'{text}'")
        } else {
            format!("\"{text}\"")
        })
    }
}

fn numbers(
    name: &str,
    words: &[String],
    count: &RangeInclusive<usize>,
    each: &RangeInclusive<i64>,
) -> Result<Vec<i64>, Problem> {
    // A list may be pasted as it is written in code: [5, 2, 4].
    let is_list = *count.end() > 2;
    let is_bracketed = words.iter().take(2).any(|word| word.starts_with(['[', '{']));
    let two_readings = words.iter().find(|word| word.contains(',') && signed(word).is_some());
    if let Some(word) = two_readings.filter(|_| is_list && !is_bracketed) {
        return Err(problem!("example-comma", text = word));
    }
    let is_separator = |c: char| c.is_whitespace() || is_list && "[],{}".contains(c);
    let words = words.iter().flat_map(|word| word.split(is_separator));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if !count.contains(&words.len()) {
        return Err(problem!("example-count", name = name, count = words.len()));
    }
    let parse = |word: &str| {
        let number = signed(word).filter(|number| each.contains(number));
        number.ok_or_else(|| refused(name, word))
    };
    words.into_iter().map(parse).collect()
}

fn signed(word: &str) -> Option<i64> {
    let word = normalise_digits(word);
    let (sign, digits) = word.strip_prefix('-').map_or((1, &*word), |digits| (-1, digits));
    Some(sign * i64::try_from(parse_number(digits).ok()?).ok()?)
}

/// A word for each of these lengths. With letters and digits alone, none ever needs quoting.
fn letters(name: &str, words: &[&str], longest: &[usize]) -> Result<Vec<String>, Problem> {
    if words.len() != longest.len() {
        return Err(problem!("example-words", name = name, count = words.len()));
    }
    let read = |(word, longest): (&&str, &usize)| {
        let fits = word.chars().count() <= *longest && word.chars().all(char::is_alphanumeric);
        if fits { Ok(word.to_string()) } else { Err(refused(name, word)) }
    };
    words.iter().zip(longest).map(read).collect()
}

/// Judges write a grid with 0 and 1, or with `#` for a wall.
fn rows(name: &str, words: &[&str]) -> Result<Vec<String>, Problem> {
    if !GRID_SIDE.contains(&words.len()) {
        return Err(problem!("example-words", name = name, count = words.len()));
    }
    let read = |word: &&str| {
        let row = word.replace('0', ".").replace(['1', '#', 'X'], "x");
        let fits = GRID_SIDE.contains(&row.len()) && row.len() == words[0].len();
        if fits && row.chars().all(|cell| ".x".contains(cell)) {
            Ok(row)
        } else {
            Err(refused(name, word))
        }
    };
    words.iter().map(read).collect()
}

fn refused(name: &str, word: &str) -> Problem {
    problem!("example-number", name = name, text = shortened(word, 40))
}
