//! Sheets as one document: for the students, or as the key.

use std::collections::HashSet;
use std::io;

use itertools::Itertools;

use super::contents::Lesson;
use super::sheet::{Numbered, Selection, Sheet};
use crate::render::{
    Block, Column, Content, Look, Marker, Nesting, Page, Paper, Prose, Rendering, Span,
};
use crate::text::{Problem, grouped, parse_number, problem, tr};

/// Versions times lessons.
pub const MAX_SHEETS: usize = 300;

/// In all copies together.
const MAX_EXERCISES: usize = 3000;

/// How many seeds in a row may give a version that is already there, before one is repeated.
const TRIES_FOR_A_NEW_VERSION: usize = 60;

#[derive(Clone, Default)]
pub struct HandoutOptions {
    pub selection: Selection,
    pub is_key: bool,
    pub copies: Option<usize>,
    /// `None` for reading on a screen: no name, date or room to write.
    pub paper: Option<Paper>,
}

pub struct Handout<'l> {
    /// Each version has a sheet for each lesson.
    versions: Vec<Vec<Sheet<'l>>>,
    repeats: usize,
    options: HandoutOptions,
}

impl<'l> Handout<'l> {
    /// `progress` is told each version's number as it is made.
    pub fn new(
        lessons: &'l [Lesson],
        options: HandoutOptions,
        progress: impl Fn(usize),
    ) -> Result<Self, Problem> {
        let version = |seed| -> Result<Vec<Sheet>, Problem> {
            lessons
                .iter()
                .map(|lesson| Sheet::new(lesson, &Selection { seed, ..options.selection.clone() }))
                .collect()
        };
        let Some(copies) = options.copies else {
            return Ok(Self {
                versions: vec![version(options.selection.seed)?],
                repeats: 0,
                options,
            });
        };
        let exercises = copies * lessons.iter().flat_map(Lesson::exercises).count();
        if exercises > MAX_EXERCISES {
            let (exercises, most) = (grouped(exercises as u128), grouped(MAX_EXERCISES as u128));
            return Err(problem!("handout-too-many-exercises", exercises = exercises, most = most));
        }
        // Far apart, so that the classes of seeds 1 and 2 do not get the same sheets, shifted by one.
        let first = options.selection.seed.unwrap_or(0).wrapping_mul(1_000_003);
        let mut seeds = (1..).map(|offset: u64| first.wrapping_add(offset));
        let (mut versions, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
        while versions.len() < copies {
            let mut sheets = Vec::new();
            let mut is_new = false;
            for seed in seeds.by_ref().take(if repeats > 0 { 1 } else { TRIES_FOR_A_NEW_VERSION }) {
                sheets = version(Some(seed))?;
                is_new = seen.insert(questions_as_text(&sheets));
                if is_new {
                    break;
                }
            }
            repeats += usize::from(!is_new);
            versions.push(sheets);
            progress(versions.len());
        }
        Ok(Self { versions, repeats, options })
    }

    fn write_sheet(&self, sheet: &Sheet, version: usize, page: &mut dyn Page) -> io::Result<()> {
        let HandoutOptions { selection, is_key, copies, paper } = &self.options;
        let mut title = sheet.lesson.title.clone();
        if copies.is_some() {
            title = tr!("handout-version", title = title, number = version);
        }
        if *is_key {
            title = tr!("handout-key", title = title);
        }
        let details = [
            sheet.lesson.minutes.map(|minutes| tr!("handout-minutes", minutes = minutes)),
            selection.seed.map(|seed| tr!("handout-seed", seed = seed)),
        ];
        let fields = if paper.is_some() && !is_key {
            vec![tr!("handout-name"), tr!("handout-date")]
        } else {
            Vec::new()
        };
        let details = details.into_iter().flatten().join(", ");
        page.add(Block::Head { title: &title, details: &details, fields: &fields })?;
        sheet.write_body(page, *is_key)?;
        if *is_key {
            // At the end, so that every page before it matches the students'.
            write_notes(&tr!("handout-reveals"), &sheet.questions, reveals, page)?;
        }
        Ok(())
    }

    /// A row for each exercise of each version, then what is the same in all of them.
    fn write_compact_key(&self, lesson: usize, page: &mut dyn Page) -> io::Result<()> {
        let first = &self.versions[0][lesson];
        let details = String::from_iter(
            self.options.selection.seed.map(|seed| tr!("handout-seed", seed = seed)),
        );
        page.add(Block::Head {
            title: &tr!("handout-key", title = first.lesson.title),
            details: &details,
            fields: &[],
        })?;
        for (sheets, version) in self.versions.iter().zip(1..) {
            page.add(Block::Together)?;
            let columns = vec![
                Column::number("#"),
                Column::prose(tr!("handout-column-version", number = version)),
            ];
            let varying =
                sheets[lesson].questions.iter().filter(|numbered| !numbered.exercise.is_open());
            page.table(columns, varying, |row, numbered| {
                row.cell().number(numbered.number).cell().text(&numbered.question.answers());
            })?;
            page.add(Block::Apart)?;
        }
        let model_answer = |numbered: &Numbered| {
            Vec::from_iter(numbered.exercise.is_open().then(|| numbered.question.answers()))
        };
        write_notes(&tr!("handout-every-version"), &first.questions, model_answer, page)
    }
}

impl Content for Handout<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        if self.options.is_key && self.options.copies.is_some() {
            return (0..self.versions[0].len())
                .try_for_each(|lesson| self.write_compact_key(lesson, page));
        }
        for (sheets, version) in self.versions.iter().zip(1..) {
            sheets.iter().try_for_each(|sheet| self.write_sheet(sheet, version, page))?;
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
        let (repeats, copies) = (self.repeats, self.versions.len());
        let warnings = self.versions[0]
            .iter()
            .flat_map(|sheet| &sheet.lesson.warnings)
            .map(Problem::to_string);
        warnings
            .chain(
                (repeats > 0).then(|| tr!("handout-repeats", repeats = repeats, copies = copies)),
            )
            .collect()
    }
}

pub fn parse_seed(text: &str) -> Result<u64, Problem> {
    parse_number(text)
        .ok()
        .and_then(|seed| seed.try_into().ok())
        .ok_or_else(|| problem!("seed-invalid", text = text))
}

pub fn parse_copies(text: &str) -> Result<usize, Problem> {
    let copies = parse_number(text).ok().filter(|copies| (1..=MAX_SHEETS as u128).contains(copies));
    copies
        .map(|copies| copies as usize)
        .ok_or_else(|| problem!("copies-invalid", text = text, most = MAX_SHEETS))
}

fn reveals(Numbered { exercise, question, .. }: &Numbered) -> Vec<String> {
    question.reveals.iter().chain(&exercise.reveals).cloned().collect()
}

fn write_notes(
    heading: &str,
    questions: &[Numbered],
    notes_of: impl Fn(&Numbered) -> Vec<String>,
    page: &mut dyn Page,
) -> io::Result<()> {
    let notes: Vec<_> = questions
        .iter()
        .map(|numbered| (numbered.number, notes_of(numbered)))
        .filter(|(_, notes)| !notes.is_empty())
        .collect();
    page.add(Block::Together)?;
    if !notes.is_empty() {
        page.add(Block::Prose(&Prose::Heading { level: 2, spans: vec![Span::plain(heading)] }))?;
    }
    notes.into_iter().try_for_each(|(number, notes)| {
        let place = Nesting { depth: 1, marker: Some(Marker::Bullet), is_quoted: false };
        let spans = vec![
            Span::bold(tr!("exercise-number", number = number)),
            Span::plain(format!(" {}", notes.join(" "))),
        ];
        page.add(Block::Prose(&Prose::Paragraph { spans, place }))
    })?;
    page.add(Block::Apart)
}

/// Equal for two versions exactly when a student could not tell them apart.
fn questions_as_text(sheets: &[Sheet]) -> Vec<u8> {
    struct Questions<'a, 'l>(&'a [Sheet<'l>]);
    impl Content for Questions<'_, '_> {
        fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
            self.0.iter().flat_map(|sheet| &sheet.questions).try_for_each(
                |Numbered { question, .. }| {
                    page.paragraph(&question.instruction)?;
                    question.write_figures(page, false)
                },
            )
        }
    }
    let mut text = Vec::new();
    let _ = Rendering::Text(&Questions(sheets)).write(Look::default(), &mut text);
    text
}
