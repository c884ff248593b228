//! The `key: value` lines of an exercise. An indented line goes on with the value above it.

use crate::lesson::comments;
use crate::lesson::remark::Remark;
use crate::text::{Problem, parse_number, problem};

pub struct Field {
    pub key: String,
    pub value: String,
    pub line: usize,
    /// As much of the value as stands on the key's own line.
    pub start: String,
    /// The indented lines below it, as they are written.
    pub below: Vec<String>,
}

pub struct Fields {
    /// Those not yet taken.
    fields: Vec<Field>,
    /// The line of the opening fence.
    line: usize,
    known: Vec<&'static str>,
}

impl Fields {
    pub fn parse(text: &str, fence_line: usize) -> Result<Self, Remark> {
        let mut fields: Vec<Field> = Vec::new();
        let lines =
            || text.lines().zip(fence_line + 1..).filter(|(text, _)| !text.trim().is_empty());
        let indentation = |text: &str| text.len() - text.trim_start().len();
        let margin = lines().next().map_or(0, |(text, _)| indentation(text));
        for (text, line) in lines() {
            let field = text
                .split_once([':', '：'])
                .filter(|(key, _)| key.trim().bytes().all(|b| b.is_ascii_alphabetic()));
            match (fields.last_mut(), field) {
                (Some(above), _) if indentation(text) > margin => {
                    above.below.push(text.trim_end().replace('\t', "    "));
                    above.value.extend((!above.value.is_empty()).then_some(' '));
                    above.value += text.trim();
                }
                (_, Some((key, value))) => fields.push(Field {
                    key: key.trim().to_lowercase(),
                    value: value.trim().into(),
                    line,
                    start: value.trim().into(),
                    below: Vec::new(),
                }),
                _ => return Err(Remark::error(line, problem!("field-no-colon"))),
            }
        }
        // What was meant to be hidden must not reach the students' sheet.
        for field in fields
            .iter()
            .filter(|field| !["code", "solution", "blank", "also"].contains(&&*field.key))
        {
            comments::strip(&field.value).map_err(|unclosed| field.error(unclosed.problem))?;
        }
        Ok(Self { fields, line: fence_line, known: Vec::new() })
    }

    /// Every field with one of these keys, in order.
    pub fn all(&mut self, keys: &[&'static str]) -> Vec<Field> {
        self.known.extend(keys);
        self.fields.extract_if(.., |field| keys.contains(&&*field.key)).collect()
    }

    pub fn optional(&mut self, key: &'static str) -> Result<Option<Field>, Remark> {
        let mut found = self.all(&[key]).into_iter();
        match (found.next(), found.next()) {
            (_, Some(second)) => Err(second.error(problem!("field-twice", key = key))),
            (first, None) => Ok(first.filter(|field| !field.value.is_empty())),
        }
    }

    pub fn required(&mut self, key: &'static str) -> Result<Field, Remark> {
        self.optional(key)?.ok_or_else(|| self.missing(key))
    }

    pub fn missing(&self, key: &str) -> Remark {
        Remark::error(self.line, problem!("field-missing", key = key))
    }

    /// Refuses any field that was not asked for.
    pub fn finish(self) -> Result<(), Remark> {
        let Some(stray) = self.fields.first() else { return Ok(()) };
        let problem = problem!("field-unknown", key = stray.key, keys = self.known.join(", "));
        Err(stray.error(problem.suggesting(&stray.key, self.known.iter().copied())))
    }
}

impl Field {
    pub fn error(&self, problem: Problem) -> Remark {
        Remark::error(self.line, problem)
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Remark> {
        let names = choices.iter().map(|(name, _)| *name);
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&self.value));
        found.map(|(_, choice)| *choice).ok_or_else(|| {
            let values = Vec::from_iter(names.clone()).join(", ");
            self.error(
                problem!("field-bad-value", key = self.key, text = self.value, values = values)
                    .suggesting(&self.value, names),
            )
        })
    }

    /// `text`, a part of its value, as a number from 1 to 40.
    pub fn small_number(&self, text: &str) -> Result<usize, Remark> {
        self.number_up_to(text, 40)
    }

    pub fn number_up_to(&self, text: &str, most: u128) -> Result<usize, Remark> {
        match parse_number(text) {
            Ok(number) if (1..=most).contains(&number) => Ok(number as usize),
            _ => Err(self.error(problem!(
                "field-out-of-range",
                key = self.key,
                text = self.value,
                most = most
            ))),
        }
    }
}
