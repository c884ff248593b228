//! Sheets as one document: for the students, or as the key.

use std::io;

use itertools::Itertools;

use super::contents::Lesson;
use super::sheet::{Numbered, Selection, Sheet, questions_of, sheets_of};
use super::{copies, key};
use crate::render::{Block, Content, Page, Paper};
use crate::text::{Problem, parse_number, problem, tr};

/// An exam on more lessons than these does not name them.
const MOST_NAMED_LESSONS: usize = 2;

#[derive(Clone, Default)]
pub struct HandoutOptions {
    pub selection: Selection,
    pub is_key: bool,
    pub copies: Option<usize>,
    /// `None` for reading on a screen: no name, date or room to write.
    pub paper: Option<Paper>,
}

pub struct Handout<'l> {
    lessons: &'l [Lesson],
    /// Each version has a sheet for each lesson.
    versions: Vec<Vec<Sheet<'l>>>,
    options: HandoutOptions,
}

impl<'l> Handout<'l> {
    /// `progress` is told each version's number as it is made.
    pub fn new(
        lessons: &'l [Lesson],
        options: HandoutOptions,
        progress: impl Fn(usize),
    ) -> Result<Self, Problem> {
        let versions = match options.copies {
            Some(count) => copies::make(lessons, &options.selection, count, progress)?,
            None => vec![sheets_of(lessons, &options.selection)?],
        };
        Ok(Self { lessons, versions, options })
    }

    /// The sheets that stand under one title. An exam is one paper, however many lessons it is on.
    fn papers<'s>(
        &self,
        sheets: &'s [Sheet<'l>],
    ) -> impl Iterator<Item = &'s [Sheet<'l>]> + use<'s, 'l> {
        sheets.chunks(if self.options.selection.is_exam { sheets.len().max(1) } else { 1 })
    }

    fn write_head(
        &self,
        sheets: &[Sheet],
        version: Option<usize>,
        page: &mut dyn Page,
    ) -> io::Result<()> {
        let HandoutOptions { selection, is_key, paper, .. } = &self.options;
        let lesson = sheets[0].lesson;
        let mut title = match sheets.len() {
            _ if !selection.is_exam => lesson.title.clone(),
            ..=MOST_NAMED_LESSONS => {
                tr!("exam-title", title = sheets.iter().map(|sheet| &sheet.lesson.title).join("; "))
            }
            _ => tr!("exam-general-title"),
        };
        if let Some(version) = version {
            title = tr!("handout-version", title = title, number = version);
        }
        if *is_key {
            title = tr!("handout-key", title = title);
        }
        let total: Option<usize> =
            questions_of(sheets).iter().map(|numbered| numbered.points).sum();
        let total = total.filter(|_| selection.is_exam);
        let is_compact = *is_key && self.options.copies.is_some();
        let minutes = lesson
            .minutes
            .filter(|_| !is_compact)
            .map(|minutes| tr!("handout-minutes", minutes = minutes));
        let details = [
            total.map(|points| tr!("exam-total", points = points)).or(minutes),
            selection.seed.map(|seed| tr!("handout-seed", seed = seed)),
            (lesson.varies_numbers && *is_key).then(|| tr!("handout-varied")),
        ];
        let fields = [
            "handout-name",
            "handout-student-number",
            if selection.is_exam { "exam-score" } else { "handout-date" },
        ];
        let fields = fields
            .into_iter()
            .filter(|_| paper.is_some() && !is_key)
            .map(|id| tr!(id))
            .collect_vec();
        let details = details.into_iter().flatten().join(", ");
        page.add(Block::Head {
            title: &title,
            details: &details,
            fields: &fields,
            is_a_copy: version.is_some(),
        })
    }

    fn write_paper(&self, sheets: &[Sheet], version: usize, page: &mut dyn Page) -> io::Result<()> {
        let HandoutOptions { selection, is_key, copies, .. } = &self.options;
        self.write_head(sheets, copies.map(|_| version), page)?;
        for sheet in sheets {
            match selection.is_exam {
                true => sheet
                    .questions
                    .iter()
                    .try_for_each(|numbered| numbered.write(page, sheet.lesson.code, *is_key)),
                false => sheet.write_body(page, *is_key),
            }?;
        }
        if *is_key { key::write_reveals(&questions_of(sheets), page) } else { Ok(()) }
    }

    /// An exam puts several lessons on one paper, and adds the code that each exercise needs.
    fn about_answers_on_the_paper(&self) -> Vec<String> {
        let sheets = &self.versions[0];
        if !self.options.selection.is_exam {
            return Vec::new();
        }
        let all =
            sheets.iter().flat_map(|sheet| sheet.questions.iter().map(|one| (sheet.lesson, one)));
        let note = |(lesson, asking): (&Lesson, &Numbered)| {
            let (secret, _) = asking.exercise.asks_for(lesson.code)?;
            let (other, showing) = all.clone().find(|(_, other)| {
                other.number != asking.number && other.shows.contains(&secret)
            })?;
            Some(tr!(
                if lesson.name == other.name {
                    "exam-shows-its-own-answer"
                } else {
                    "exam-shows-an-answer"
                },
                asking = asking.number,
                showing = showing.number,
                name = lesson.name,
                other = other.name
            ))
        };
        all.clone().filter_map(note).collect()
    }
}

impl Content for Handout<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        if self.options.is_key && self.options.copies.is_some() {
            return self.papers(&self.versions[0]).enumerate().try_for_each(|(place, first)| {
                self.write_head(first, None, page)?;
                let versions =
                    self.versions.iter().filter_map(|sheets| self.papers(sheets).nth(place));
                key::write_compact(&versions.map(questions_of).collect_vec(), page)
            });
        }
        for (sheets, version) in self.versions.iter().zip(1..) {
            self.papers(sheets).try_for_each(|paper| self.write_paper(paper, version, page))?;
        }
        match (self.options.paper, &self.versions[0][..]) {
            (None, [sheet]) if !sheet.questions.is_empty() => {
                page.advice(&tr!("lesson-practise", name = sheet.lesson.in_a_command()))
            }
            _ => Ok(()),
        }
    }

    fn paper(&self) -> Option<Paper> {
        self.options.paper
    }

    fn notes(&self) -> Vec<String> {
        let warnings = self.lessons.iter().flat_map(|lesson| &lesson.warnings);
        warnings
            .map(Problem::to_string)
            .chain(self.about_answers_on_the_paper())
            .chain(copies::about_repeats(self.lessons, &self.versions))
            .chain(copies::about_or_lines(&self.versions))
            .collect()
    }
}

pub fn parse_seed(text: &str) -> Result<u64, Problem> {
    parse_number(text)
        .ok()
        .and_then(|seed| seed.try_into().ok())
        .ok_or_else(|| problem!("seed-invalid", text = text))
}
