//! One version of a lesson: its exercises turned into questions, each with the code that it needs.

use std::io;

use itertools::Itertools;

use super::contents::{Item, Lesson};
use super::exercise::Exercise;
use super::listings::{self, Identity};
use super::remark::Remark;
use super::version::Version;
use crate::exercise::question::{Blank, Question, starting_picture};
use crate::recording::{Code, Listing};
use crate::render::{Block, Content, Excerpt, Page, Prose, Span};
use crate::request::ViewRequest;
use crate::text::{Problem, problem, tr};

#[derive(Clone, Default)]
pub struct Selection {
    /// Without one, the pegs are as the lesson wrote them.
    pub seed: Option<u64>,
    /// By number, from 1; all of them if `None`.
    pub exercises: Option<Vec<usize>>,
    /// An exam has none of the lesson's text.
    pub is_exam: bool,
}

pub struct Sheet<'l> {
    pub lesson: &'l Lesson,
    pub(super) questions: Vec<Numbered<'l>>,
    pub(super) seed: Option<u64>,
}

pub(super) struct Numbered<'l> {
    pub number: usize,
    pub exercise: &'l Exercise,
    pub question: Question,
    /// Set in an exam.
    pub points: Option<usize>,
    /// The code that the exercise shows, and any that the question needs and the sheet lacks.
    listings: Vec<Excerpt>,
    input: Option<String>,
    /// The functions that those listings have.
    pub shows: Vec<Identity>,
}

pub struct Section<'s> {
    items: &'s [(usize, Item)],
    exercise: Option<&'s Numbered<'s>>,
}

impl<'l> Sheet<'l> {
    pub fn new(lesson: &'l Lesson, selection: &Selection) -> Result<Self, Problem> {
        Self::with_text(lesson, selection, !selection.is_exam)
    }

    /// For where the questions are asked without the lesson's text.
    pub fn of_questions(lesson: &'l Lesson, selection: &Selection) -> Result<Self, Problem> {
        Self::with_text(lesson, selection, false)
    }

    fn with_text(
        lesson: &'l Lesson,
        selection: &Selection,
        has_text: bool,
    ) -> Result<Self, Problem> {
        let count = lesson.exercises().count();
        if let Some(number) = selection.exercises.iter().flatten().find(|&&number| number > count) {
            return Err(problem!(
                "exercises-out-of-range",
                number = number,
                name = lesson.name,
                count = count
            ));
        }
        let (code, seed) = (lesson.code, selection.seed.or(lesson.varies_numbers.then_some(0)));
        let (mut version, mut questions, mut listed) =
            (Version::new(lesson, seed), Vec::new(), Vec::new());
        for ((line, exercise), number) in lesson.exercises().zip(1..) {
            let variants = version.variants_of(exercise, number);
            let asked = version
                .ask((line, exercise), number, &variants)
                .map_err(|remark| remark.in_lesson(&lesson.name))?;
            if selection.exercises.as_ref().is_some_and(|chosen| !chosen.contains(&number)) {
                continue;
            }
            let own = exercise
                .listing(code)
                .map_err(|problem| Remark::error(line, problem).in_lesson(&lesson.name))?;
            let shown = exercise.show.as_ref().and_then(|show| Identity::of_request(show, code));
            let (mut listings, mut input) = (Vec::from_iter(own), None);
            let mut shows = Vec::from_iter(shown.clone());
            if let Some(needed) = exercise.needs(&asked, code, selection.is_exam) {
                let is_beside_it = shown.as_ref() == Some(&needed.identity);
                let has_function =
                    is_beside_it || exercise.code.is_some() || has_text && lesson.lists(&needed);
                if !listed.contains(&needed.identity) && (needed.is_whole || !has_function) {
                    listings.retain(|_| !is_beside_it || !exercise.changes.is_empty());
                    listings.push(needed.excerpt);
                    shows.push(needed.identity.clone());
                }
                listed.push(needed.identity);
                input = needed.input;
            }
            let points = selection.is_exam.then_some(exercise.points);
            questions.push(Numbered {
                number,
                exercise,
                question: asked.question,
                points,
                listings,
                input,
                shows,
            });
        }
        Ok(Self { lesson, questions, seed })
    }

    /// The lesson below its title.
    pub(super) fn write_body(&self, page: &mut dyn Page, is_key: bool) -> io::Result<()> {
        self.sections().try_for_each(|section| self.write_section(&section, page, is_key))
    }

    /// Each exercise that was chosen, and each stretch between two.
    pub fn sections(&self) -> impl Iterator<Item = Section<'_>> {
        let is_exercise = |(_, item): &(usize, Item)| matches!(item, Item::Exercise(_));
        let stretches =
            self.lesson.items.chunk_by(move |one, next| !is_exercise(one) && !is_exercise(next));
        let mut number = 0;
        stretches.filter_map(move |items| {
            if !is_exercise(&items[0]) {
                return Some(Section { items, exercise: None });
            }
            number += 1;
            let numbered = self.questions.iter().find(|numbered| numbered.number == number)?;
            Some(Section { items, exercise: Some(numbered) })
        })
    }

    pub fn write_section(
        &self,
        section: &Section,
        page: &mut dyn Page,
        is_key: bool,
    ) -> io::Result<()> {
        let code = self.lesson.code;
        section.items.iter().try_for_each(|(_, item)| match item {
            Item::Prose(prose) => page.add(Block::Prose(prose)),
            Item::Listing(listing) => write_function(listing, page),
            Item::View(request) => write_view(request, code, page),
            Item::Exercise(_) => {
                section.exercise.map_or(Ok(()), |numbered| numbered.write(page, code, is_key))
            }
        })
    }

    /// For where answers are typed.
    pub fn without_room_to_write(mut self) -> Self {
        for Numbered { question, .. } in &mut self.questions {
            *question = std::mem::take(question).without_room_to_write();
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.questions.is_empty()
    }
}

impl<'s> Section<'s> {
    pub fn exercise_number(&self) -> Option<usize> {
        self.exercise.map(|numbered| numbered.number)
    }

    pub fn blanks(&self) -> &'s [Blank] {
        self.exercise.map_or(&[], |numbered| &numbered.question.blanks)
    }
}

impl Numbered<'_> {
    pub fn write(&self, page: &mut dyn Page, code: Code, is_key: bool) -> io::Result<()> {
        page.add(Block::Together)?;
        let mut spans =
            vec![Span::bold(tr!("exercise-number", number = self.number)), Span::plain(" ")];
        spans.extend(
            self.points.map(|points| Span::plain(tr!("exam-points", points = points) + " ")),
        );
        if !self.question.instruction.is_empty() {
            let gap = if self.exercise.ask.is_empty() { "" } else { " " };
            spans.push(Span::plain(format!("{}{gap}", self.question.instruction)));
        }
        spans.extend(self.exercise.ask.iter().cloned());
        page.add(Block::Prose(&Prose::paragraph(spans)))?;
        self.listings.chunks(1).try_for_each(|listing| page.add(Block::Listings(listing)))?;
        if let Some(input) = &self.input {
            page.paragraph(&tr!("exercise-input"))?;
            page.verbatim(&format!("{input}\n"))?;
        }
        let run = self.exercise.show.as_ref().filter(|show| show.examples().is_none());
        run.map_or(Ok(()), |request| write_view(request, code, page))?;
        self.exercise.code.iter().try_for_each(|code| page.add(Block::Prose(code)))?;
        self.question.write_figures(page, is_key)?;
        page.add(Block::Apart)
    }
}

/// One version of several lessons. An exam numbers its questions through all of them.
pub(super) fn sheets_of<'l>(
    lessons: &'l [Lesson],
    selection: &Selection,
) -> Result<Vec<Sheet<'l>>, Problem> {
    let mut sheets: Vec<Sheet> =
        lessons.iter().map(|lesson| Sheet::new(lesson, selection)).try_collect()?;
    if selection.is_exam {
        if sheets.iter().all(Sheet::is_empty) {
            return Err(problem!("exam-empty"));
        }
        for (numbered, number) in sheets.iter_mut().flat_map(|sheet| &mut sheet.questions).zip(1..)
        {
            numbered.number = number;
        }
    }
    Ok(sheets)
}

pub(super) fn questions_of<'s, 'l>(sheets: &'s [Sheet<'l>]) -> Vec<&'s Numbered<'l>> {
    sheets.iter().flat_map(|sheet| &sheet.questions).collect()
}

fn write_function(listing: &Listing, page: &mut dyn Page) -> io::Result<()> {
    page.add(Block::Listings(&[listings::excerpt(listing)]))
}

fn write_view(request: &ViewRequest, code: Code, page: &mut dyn Page) -> io::Result<()> {
    if let Some(examples) = request.examples() {
        let listing = request.listing(code).map_err(io::Error::other)?;
        let language = listing.grammar().map_or("text".into(), |_| listing.title.to_lowercase());
        return match examples.function {
            true => write_function(&listing, page),
            false => page.add(Block::Code { language: &language, text: &listing.text() }),
        };
    }
    let run = request.scope().and_then(|scope| scope.record(|puzzle| puzzle).ok());
    if let Some(picture) =
        run.filter(|run| run.run().is_none()).and_then(|run| starting_picture(&run))
    {
        page.add(Block::Aside(&picture))?;
    }
    let mut written = Ok(());
    let show = &mut |content: &dyn Content| {
        written = content.write_document(page);
        Ok(())
    };
    request.run(show).map_err(io::Error::other)?;
    written
}
