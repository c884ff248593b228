//! The cases that programs are run on: from options, from a file of calls, or from a folder.

use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_path;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::ranges::{MOST_CASES, expand, too_many};
use crate::os::{describe_read_failure, read_small_file};
use crate::recording::{GUESS_MARK, Input, Invocation, PASTED_NOTHINGS, PASTED_SPACES};
use crate::sorting::{InOrder, Order};
use crate::text::{
    MAX_TEXT_BYTES, Problem, WrittenCall, decode, is_in_name, problem, shortened, tr,
    with_plain_line_ends,
};

const MOST_MEGABYTES: usize = 50;
const ANSWER_ENDINGS: [&str; 2] = ["out", "ans"];
/// What a call may be wrapped in, to show its result or to put it in order.
const WRAPPERS: [&str; 9] =
    ["print", "println", "sorted", "list", "set", "tuple", "len", "sum", "str"];
const TYPOGRAPHY: [(char, &str); 7] =
    [('“', "\""), ('”', "\""), ('‘', "'"), ('’', "'"), ('（', "("), ('）', ")"), ('，', ",")];

#[derive(Clone)]
pub struct Case {
    /// The call, the input, or the name of the input's file.
    pub name: String,
    pub given: Given,
    /// What a judge says that it must print.
    pub sample: Option<String>,
}

#[derive(Clone)]
pub enum Given {
    Call(String),
    Input { text: String, file: Option<PathBuf> },
}

#[derive(Default)]
pub struct Cases {
    pub all: Vec<Case>,
    /// How a file of them was read.
    pub notes: Vec<String>,
    names: FxHashSet<String>,
}

impl Cases {
    pub fn add_calls(&mut self, text: &str) -> Result<(), Problem> {
        let calls = expand(text.trim().trim_end_matches(GUESS_MARK))?
            .into_iter()
            .filter(|call| !call.is_empty());
        self.add(calls.map(Case::of_call))
    }

    /// The lines are one input. A sample is for that alone, so it has no ranges.
    pub fn add_input(&mut self, lines: &[String], sample: Option<String>) -> Result<(), Problem> {
        let inputs = expand(&lines.join("\n"))?;
        if inputs.len() > 1 && sample.is_some() {
            return Err(problem!("cases-range-with-sample"));
        }
        let case = |text: String| Case {
            name: text.clone(),
            given: Given::Input { text, file: None },
            sample: sample.clone(),
        };
        self.add(inputs.into_iter().map(case))
    }

    pub fn add_saved_input(&mut self, file: &Path, sample: Option<String>) -> Result<(), Problem> {
        self.add([Case { sample, ..input_in(file)? }])
    }

    pub fn add_file_or_folder(&mut self, path: &Path) -> Result<(), Problem> {
        match path.is_dir() {
            true => self.add_folder(path),
            false if has_ending(path, "in") => self.add([input_in(path)?]),
            false => self.add_file_of_calls(path),
        }
    }

    /// The smallest first: by how many items a case has, and then by how large its numbers are.
    pub fn sort(&mut self) {
        self.all.order_of(|case| {
            let (Given::Call(text) | Given::Input { text, .. }) = &case.given;
            let numbers =
                text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
            let sum = numbers
                .clone()
                .map(|digits| digits.parse().unwrap_or(u128::MAX))
                .fold(0, u128::saturating_add);
            (numbers.count() + text.chars().filter(|c| c.is_alphabetic()).count(), sum)
        });
    }

    fn add(&mut self, cases: impl IntoIterator<Item = Case>) -> Result<(), Problem> {
        self.all.extend(cases.into_iter().filter(|case| self.names.insert(case.name.clone())));
        if self.all.len() > MOST_CASES { Err(too_many()) } else { Ok(()) }
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), Problem> {
        let entries = folder.read_dir().map_err(|error| {
            problem!("cannot-read-file", file = folder.display()).and(describe_read_failure(&error))
        })?;
        let is_hidden = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        let files = entries
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| has_ending(path, "in") && !is_hidden(path));
        let files = files.in_order_by(|a, b| compare_path(a, b)).collect_vec();
        match files.len() {
            0 => Err(problem!("cases-no-inputs", folder = folder.display())),
            1..=MOST_CASES => {
                self.add(files.iter().map(|file| input_in(file)).collect::<Result<Vec<_>, _>>()?)
            }
            _ => Err(too_many()),
        }
    }

    fn add_file_of_calls(&mut self, path: &Path) -> Result<(), Problem> {
        let (text, file, before) = (text_of(path, MAX_TEXT_BYTES)?, path.display(), self.all.len());
        let mut titles = Vec::new();
        // A repeated line adds nothing, and may stand for a thousand cases.
        for (number, line) in (1..).zip(text.lines()).unique_by(|(_, line)| *line) {
            let line = as_code(line);
            let is_a_call = WrittenCall::parse(&line).is_some()
                || line.chars().tuple_windows().any(|(before, c)| is_in_name(before) && c == '(');
            let place = || tr!("cases-place", file = file, line = number);
            match is_a_call {
                _ if line.is_empty()
                    || ["#", "//", "```"].iter().any(|mark| line.starts_with(mark)) => {}
                true => self
                    .add_calls(&line)
                    .map_err(|cause| Problem(format!("{} {cause}", place())))?,
                false if self.all.len() == before => titles.push((number, line)),
                false => {
                    return Err(Problem(format!(
                        "{} {}",
                        place(),
                        tr!("cases-not-a-call", text = shortened(&line, 60))
                    )));
                }
            }
        }
        if self.all.len() == before {
            return Err(problem!("cases-no-calls", file = file));
        }
        let note = |(line, text): &(usize, String)| {
            tr!("cases-title", file = file, line = line, text = shortened(text, 60))
        };
        self.notes.extend(titles.iter().take(3).map(note));
        Ok(())
    }
}

impl Case {
    pub fn of_call(call: String) -> Self {
        Self { name: call.clone(), given: Given::Call(call), sample: None }
    }

    /// How that file is run on it.
    pub fn invocation(&self, file: &Path) -> Invocation {
        match &self.given {
            Given::Call(call) => calling(file, call),
            Given::Input { text, file: saved_in } => {
                let lines = text.lines().map(String::from).collect();
                Invocation {
                    input: if saved_in.is_some() {
                        Input::Piped(lines).typed_if_short()
                    } else {
                        Input::Lines(lines)
                    },
                    ..Invocation::of(file)
                }
            }
        }
    }

    /// The call of the function that it is about.
    pub fn call(&self) -> Option<WrittenCall<'_>> {
        let Given::Call(text) = &self.given else { return None };
        let mut call = WrittenCall::parse(text)?;
        while let (true, Some(inner)) = (WRAPPERS.contains(&call.name()), call.arguments.first())
            && let Some(inner) = WrittenCall::parse(inner)
                .filter(|inner| !["tree", "linked"].contains(&inner.name()))
        {
            call = WrittenCall { before: call.before, ..inner };
        }
        Some(call)
    }

    /// Whether its answer is that of [`call`](Self::call), with nothing done to it.
    pub fn is_one_call(&self) -> bool {
        let whole = WrittenCall::parse(&self.name).map(|whole| whole.callee);
        self.call().is_some_and(|call| {
            Some(call.callee) == whole && !call.before.contains(&format!("{}(", call.name()))
        })
    }

    /// In a sentence.
    pub fn in_words(&self) -> String {
        match &self.given {
            Given::Input { text, file: None } if text.is_empty() => tr!("case-no-input"),
            Given::Input { file: None, .. } => tr!("case-input", text = self.in_short()),
            _ => shortened(&self.name, 120).into(),
        }
    }

    /// In a table.
    pub fn in_short(&self) -> String {
        shortened(&self.name.lines().join(" / "), 40).into()
    }
}

pub fn calling(file: &Path, call: &str) -> Invocation {
    Invocation { call: Some(call.into()), loads_only_definitions: true, ..Invocation::of(file) }
}

fn input_in(file: &Path) -> Result<Case, Problem> {
    let endings =
        ANSWER_ENDINGS.iter().flat_map(|ending| [ending.to_string(), ending.to_uppercase()]);
    let answer = endings.map(|ending| file.with_extension(ending)).find(|path| path.is_file());
    Ok(Case {
        name: file.file_name().unwrap_or_default().to_string_lossy().into(),
        given: Given::Input {
            text: text_of(file, MOST_MEGABYTES * MAX_TEXT_BYTES)?,
            file: Some(file.into()),
        },
        sample: answer.map(|path| text_of(&path, MOST_MEGABYTES * MAX_TEXT_BYTES)).transpose()?,
    })
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// Its lines end in `\n`.
fn text_of(path: &Path, most_bytes: usize) -> Result<String, Problem> {
    let (file, most) = (path.display(), most_bytes / MAX_TEXT_BYTES);
    let bytes = read_small_file(path, most_bytes)?
        .ok_or_else(|| problem!("cases-too-large", file = file, most = most))?;
    let text = decode(&bytes).ok_or_else(|| problem!("cases-not-text", file = file))?;
    Ok(with_plain_line_ends(text.trim_end_matches('\u{1a}')))
}

/// Without what a spreadsheet, a word processor or Python's prompt has added to it.
fn as_code(line: &str) -> String {
    let line = line.replace(PASTED_SPACES, " ").replace(PASTED_NOTHINGS, "");
    let line = line.trim().trim_start_matches(">>>").trim_end_matches([',', ';', '\t']).trim();
    let cell = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let line = cell.map_or(line.into(), |cell| cell.trim().replace("\"\"", "\""));
    // Inside a string, a curly quote or a wide bracket is meant.
    match line.contains(['"', '\'']) {
        true => line,
        false => TYPOGRAPHY.iter().fold(line, |line, (typed, meant)| line.replace(*typed, meant)),
    }
}
