//! One version of a lesson: its exercises turned into questions, by a seed.

use std::cell::Cell;
use std::io;

use super::contents::{Item, Lesson};
use super::exercise::{Exercise, Setting};
use super::measure::{MAX_VIEW_ROWS, Measure};
use super::remark::Remark;
use crate::exercise::question::{Blank, Dice, Exposure, Question};
use crate::hanoi::{Peg, Puzzle, Tower};
use crate::recording::Code;
use crate::render::{Block, Content, Excerpt, Page, Prose, Span};
use crate::request::{ViewCommand, ViewRequest};
use crate::text::{Problem, problem, tr};
use crate::tree::Folded;

/// Where each of the left, middle and right pegs goes. The order is part of what a seed means.
const ARRANGEMENTS: [[Peg; 3]; 6] = {
    use Peg::{Left as L, Middle as M, Right as R};
    [[L, M, R], [L, R, M], [M, L, R], [M, R, L], [R, L, M], [R, M, L]]
};

#[derive(Clone, Default)]
pub struct Selection {
    /// Without one, the pegs are as the lesson wrote them.
    pub seed: Option<u64>,
    /// By number, from 1; all of them if `None`.
    pub exercises: Option<Vec<usize>>,
    pub code: Code,
}

pub struct Sheet<'l> {
    pub lesson: &'l Lesson,
    pub(super) questions: Vec<Numbered<'l>>,
    pub(super) seed: Option<u64>,
    code: Code,
}

pub(super) struct Numbered<'l> {
    pub number: usize,
    pub exercise: &'l Exercise,
    pub question: Question,
    listing: Option<Excerpt>,
    line: usize,
}

pub struct Section<'s> {
    items: &'s [(usize, Item)],
    exercise: Option<&'s Numbered<'s>>,
}

impl<'l> Sheet<'l> {
    pub fn new(lesson: &'l Lesson, selection: &Selection) -> Result<Self, Problem> {
        let count = lesson.exercises().count();
        if let Some(number) = selection.exercises.iter().flatten().find(|&&number| number > count) {
            return Err(problem!(
                "exercises-out-of-range",
                number = number,
                name = lesson.name,
                count = count
            ));
        }
        let questions: Result<Vec<_>, _> = Self::questions(lesson, selection).collect();
        let mut questions = questions.map_err(|remark| remark.in_lesson(&lesson.name))?;
        questions.retain(|numbered| {
            selection.exercises.as_ref().is_none_or(|chosen| chosen.contains(&numbered.number))
        });
        Ok(Self { lesson, questions, seed: selection.seed, code: selection.code })
    }

    /// Tries every block of the lesson.
    pub(super) fn check(lesson: &'l Lesson) -> Vec<Remark> {
        let mut measure = Measure::default();
        let broken = |(line, request)| Some(Remark::error(line, measure.try_out(request).err()?));
        let mut remarks: Vec<Remark> = lesson.views().filter_map(broken).collect();
        let listed = |request: &ViewRequest| match &request.command {
            ViewCommand::Examples(request) => {
                request.listing(Code::default()).ok().map(|(_, listing)| listing.text())
            }
            _ => None,
        };
        let listings: Vec<String> =
            lesson.views().filter_map(|(_, request)| listed(request)).collect();
        for numbered in Self::questions(lesson, &Selection::default()) {
            remarks.extend(numbered.map_or_else(
                Some,
                |Numbered { exercise, question, line, .. }| {
                    let is_listed = exercise
                        .scrambles()
                        .and_then(listed)
                        .is_some_and(|text| listings.contains(&text));
                    (question.is_given_away || is_listed)
                        .then(|| Remark::warning(line, problem!("lint-given-away")))
                },
            ));
        }
        remarks
    }

    /// Each takes the first of its arrangements that neither a view nor an earlier exercise gives away.
    fn questions(
        lesson: &'l Lesson,
        selection: &Selection,
    ) -> impl Iterator<Item = Result<Numbered<'l>, Remark>> {
        let exposure = lesson.exposure.get_or_init(|| exposure(lesson));
        let (seed, code, mut asked) = (selection.seed, selection.code, Vec::new());
        lesson.exercises().zip(1..).map(move |((line, exercise), number)| {
            let at_line = |problem| Remark::error(line, problem);
            let mut best: Option<(u8, Question, Option<Tower>)> = None;
            for pegs in arrangements(seed, number) {
                let tower = Cell::new(None);
                let rearrange = &|puzzle: Puzzle| {
                    let Tower { n, from, to, .. } = puzzle.tower;
                    let moved = Tower::new(n, pegs[from as usize], pegs[to as usize]);
                    tower.set(Some(moved));
                    Puzzle { tower: moved, ..puzzle }
                };
                let dice = Dice::new(seed.unwrap_or(0), number as u64);
                let question = exercise
                    .question(Setting { rearrange, exposure, code, dice })
                    .map_err(at_line)?;
                let is_repeated = tower.get().is_some_and(|tower| asked.contains(&tower));
                let flaws = 2 * u8::from(question.is_given_away) + u8::from(is_repeated);
                if best.as_ref().is_none_or(|(fewest, ..)| flaws < *fewest) {
                    best = Some((flaws, question, tower.get()));
                }
                if flaws == 0 || tower.get().is_none() {
                    break;
                }
            }
            let (_, question, tower) = best.expect("there is always an arrangement");
            asked.extend(tower);
            Ok(Numbered {
                number,
                exercise,
                question,
                listing: exercise.listing(code).map_err(at_line)?,
                line,
            })
        })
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
        section.items.iter().try_for_each(|(_, item)| match item {
            Item::Prose(prose) => page.add(Block::Prose(prose)),
            Item::Listing(excerpt) => page.add(Block::Listings(std::slice::from_ref(excerpt))),
            Item::View(request) => write_view(request, self.code, page),
            Item::Exercise(_) => {
                section.exercise.map_or(Ok(()), |numbered| numbered.write(page, self.code, is_key))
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

    pub(super) fn code(&self) -> Code {
        self.code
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
        if !self.question.instruction.is_empty() {
            let gap = if self.exercise.ask.is_empty() { "" } else { " " };
            spans.push(Span::plain(format!("{}{gap}", self.question.instruction)));
        }
        spans.extend(self.exercise.ask.iter().cloned());
        page.add(Block::Prose(&Prose::paragraph(spans)))?;
        match (&self.listing, &self.exercise.show) {
            (Some(listing), _) => page.add(Block::Listings(std::slice::from_ref(listing)))?,
            (None, Some(request)) => write_view(request, code, page)?,
            (None, None) => {}
        }
        self.exercise.code.iter().try_for_each(|code| page.add(Block::Prose(code)))?;
        self.question.write_figures(page, is_key)?;
        page.add(Block::Apart)
    }
}

/// In the order of trying. Without a seed, the pegs are the lesson's own.
fn arrangements(seed: Option<u64>, exercise: usize) -> Vec<[Peg; 3]> {
    /// Sets these draws apart from the exercise's own.
    const STREAM: u64 = 1 << 32;
    let Some(seed) = seed else { return ARRANGEMENTS[..1].into() };
    let mut arrangements = ARRANGEMENTS.to_vec();
    // The lesson's own pegs come last, so that a seed changes them if it can.
    Dice::new(seed, STREAM + exercise as u64).shuffle(&mut arrangements[1..]);
    arrangements.rotate_left(1);
    arrangements
}

fn write_view(request: &ViewRequest, code: Code, page: &mut dyn Page) -> io::Result<()> {
    let mut written = Ok(());
    let show = &mut |content: &dyn Content| {
        written = content.write_document(page);
        Ok(())
    };
    match &request.command {
        ViewCommand::Examples(request) => request.run_in(code, show),
        _ => request.run(show),
    }
    .map_err(io::Error::other)?;
    written
}

fn exposure(lesson: &Lesson) -> Exposure {
    let mut exposure = Exposure::default();
    for (request, scope) in
        lesson.views().filter_map(|(_, request)| Some((request, request.scope()?)))
    {
        let Ok(recording) = scope.record(|puzzle| puzzle) else { continue };
        let Ok((start, rows)) = scope.window.steps(&recording, "trace") else { continue };
        // A move list's limit counts moves, and there are about three steps to each.
        let steps = if matches!(request.command, ViewCommand::Moves(_)) {
            rows.saturating_mul(3)
        } else {
            rows
        };
        exposure.add(Folded::new(start, scope.depth), steps.min(3 * MAX_VIEW_ROWS as u128));
    }
    exposure
}
