//! What an exercise is about: its `of`, and each thing that an `or` line stands for.

use std::mem::discriminant;

use itertools::Itertools;

use super::Task;
use super::fields::Field;
use crate::lesson::remark::Remark;
use crate::marking::expand_up_to;
use crate::request::ViewRequest;
use crate::text::{Problem, problem, shortened};

/// For one exercise. Each is tried before a sheet is made.
const MOST_VARIANTS: usize = 200;

pub struct Variant {
    /// For one from an `or`: that line, and what it says once its ranges have values.
    pub origin: Option<(usize, String)>,
    pub of: ViewRequest,
    /// The same run of a right program.
    pub against: Option<ViewRequest>,
}

impl Variant {
    pub(super) fn new(mut of: ViewRequest, task: &Task) -> Self {
        if let Some(subject) = of.subject() {
            subject.records_lines |=
                matches!(task, Task::Variables { .. } | Task::DrawScene { .. });
            subject.with_stack_version |= matches!(task, Task::Saved);
        }
        Self { origin: None, of, against: None }
    }

    /// `right` is the file of a right program.
    pub(super) fn read(text: &str, task: &Task, right: Option<&Field>) -> Result<Self, Problem> {
        // Code is the same whatever it is run with, so a line may be copied from another exercise.
        let is_of_code = matches!(task, Task::Order | Task::Fill { .. });
        let start_of_run =
            [" --input", " --call"].iter().filter_map(|option| text.find(option)).min();
        let text = &text[..start_of_run.filter(|_| is_of_code).unwrap_or(text.len())];
        let read = || request(text, task.command().unwrap_or_default());
        let mut against = right.map(|_| read()).transpose()?;
        if let Some((subject, right)) = against.as_mut().and_then(ViewRequest::subject).zip(right) {
            subject.subject = vec![right.value.trim_matches(['"', '\'']).into()];
        }
        Ok(Self { against, ..Self::new(read()?, task) })
    }

    /// A problem with it, at its own line or else at this one.
    pub fn remark(&self, line: usize, problem: Problem) -> Remark {
        match &self.origin {
            Some((line, text)) => Remark::error(*line, with(text, problem)),
            None => Remark::error(line, problem),
        }
    }
}

pub(super) fn alternatives(
    lines: &[Field],
    first: &Variant,
    task: &Task,
    right: Option<&Field>,
) -> Result<Vec<Variant>, Remark> {
    let mut variants = Vec::new();
    for field in lines {
        for text in expanded(field, MOST_VARIANTS - variants.len(), MOST_VARIANTS)? {
            let variant = Variant::read(&text, task, right)
                .map_err(|cause| field.error(with(&text, cause)))?;
            if discriminant(&variant.of.command) != discriminant(&first.of.command) {
                return Err(field.error(problem!("field-or-differs")));
            }
            variants.push(Variant { origin: Some((field.line, text)), ..variant });
        }
    }
    Ok(variants)
}

/// All that a line stands for, with `{2..5}` as each of those numbers and `{ab|cd}` as each of those words.
pub(super) fn expanded(field: &Field, room: usize, most: usize) -> Result<Vec<String>, Remark> {
    let too_many = || field.error(problem!("field-too-many-values", key = field.key, most = most));
    let mut texts = expand_up_to(&field.value, room)
        .map_err(|cause| field.error(cause))?
        .ok_or_else(too_many)?;
    while texts.iter().any(|text| first_choice(text).is_some()) && texts.len() <= room {
        let chosen = |text: &String| match first_choice(text) {
            Some((before, words, after)) => {
                words.split('|').map(|word| format!("{before}{}{after}", word.trim())).collect_vec()
            }
            None => vec![text.clone()],
        };
        texts = texts.iter().flat_map(chosen).take(room + 1).collect();
    }
    if texts.len() > room { Err(too_many()) } else { Ok(texts) }
}

fn first_choice(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(at, _)| {
        let (inside, after) = text[at + 1..].split_once('}')?;
        (inside.contains('|') && !inside.contains('{')).then_some((&text[..at], inside, after))
    })
}

/// `command` goes in front, unless the teacher wrote it.
pub(super) fn request(text: &str, command: &str) -> Result<ViewRequest, Problem> {
    ViewRequest::parse(&format!("{command}{}", text.strip_prefix(command).unwrap_or(text)))
}

fn with(text: &str, cause: Problem) -> Problem {
    Problem(format!("{} {cause}", problem!("remark-variant", text = shortened(text, 60))))
}
