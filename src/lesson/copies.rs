//! A version for each student of a class. Which seeds they get is part of what a seed means.

use std::collections::HashSet;
use std::io;

use itertools::Itertools;

use super::Source;
use super::contents::Lesson;
use super::sheet::{Numbered, Selection, Sheet, questions_of, sheets_of};
use crate::render::{Content, Look, Page, Rendering};
use crate::sorting::InOrder;
use crate::text::{Problem, grouped, parse_number, problem, tr};

/// Versions times lessons.
pub const MAX_SHEETS: usize = 600;
const MAX_COPIES: usize = 300;

/// In all copies together.
const MAX_EXERCISES: usize = 3000;

/// How many seeds in a row may give a version that is already there, before one is repeated.
const TRIES_FOR_A_NEW_VERSION: usize = 60;

/// They differ as far as they can. `progress` is told each version's number as it is made.
pub fn make<'l>(
    lessons: &'l [Lesson],
    selection: &Selection,
    copies: usize,
    progress: impl Fn(usize),
) -> Result<Vec<Vec<Sheet<'l>>>, Problem> {
    let exercises = copies * lessons.iter().flat_map(Lesson::exercises).count();
    if exercises > MAX_EXERCISES {
        let (exercises, most) = (grouped(exercises as u128), grouped(MAX_EXERCISES as u128));
        return Err(problem!("handout-too-many-exercises", exercises = exercises, most = most));
    }
    // Keys are in print for the versions that were chosen by their questions alone.
    let identity = if lessons.iter().any(|lesson| lesson.varies_numbers) {
        answers_as_text
    } else {
        questions_as_text
    };
    // Far apart, so that the classes of seeds 1 and 2 do not get the same sheets, shifted by one.
    let first = selection.seed.unwrap_or(0).wrapping_mul(1_000_003);
    let mut seeds = (1..).map(|offset: u64| first.wrapping_add(offset));
    let (mut versions, mut seen) = (Vec::new(), HashSet::new());
    while versions.len() < copies {
        let mut sheets = Vec::new();
        let tries = if seen.len() < versions.len() { 1 } else { TRIES_FOR_A_NEW_VERSION };
        for seed in seeds.by_ref().take(tries) {
            sheets = sheets_of(lessons, &Selection { seed: Some(seed), ..selection.clone() })?;
            if seen.insert(identity(&sheets)) {
                break;
            }
        }
        versions.push(sheets);
        progress(versions.len());
    }
    Ok(versions)
}

/// What to do if some versions have the same answers.
pub fn about_repeats(lessons: &[Lesson], versions: &[Vec<Sheet>]) -> Option<String> {
    let (copies, keys) =
        (versions.len(), versions.iter().map(|sheets| answers_as_text(sheets)).unique().count());
    let has_or_lines =
        lessons.iter().flat_map(Lesson::exercises).any(|(_, exercise)| exercise.has_or_lines);
    let advice = match &lessons[0] {
        lesson if lesson.explained_by.is_some() => "handout-repeats-write",
        _ if !has_or_lines => "handout-repeats-add-or",
        lesson if lesson.varies_numbers => "handout-repeats-widen",
        _ => "handout-repeats-vary",
    };
    match keys < copies {
        true => Some(format!(
            "{} {}",
            tr!("handout-repeats", repeats = copies - keys, copies = copies, keys = keys),
            tr!(advice)
        )),
        false => {
            (lessons[0].varies_numbers && !has_or_lines).then(|| tr!("handout-nothing-varies"))
        }
    }
}

/// The exercises whose `or` lines make versions unequal, or make no difference. Only the author of a
/// lesson can mend that.
pub fn about_or_lines(versions: &[Vec<Sheet>]) -> Vec<String> {
    let is_the_teachers = |sheet: &&Sheet| {
        let Lesson { explained_by, varies_numbers, name, .. } = sheet.lesson;
        *varies_numbers
            && explained_by.is_none()
            && !Source::all_built_in().any(|known| known == *name)
    };
    let questions =
        versions.iter().flatten().filter(is_the_teachers).flat_map(|sheet| &sheet.questions);
    let varying = questions.filter(|one| one.exercise.has_or_lines && !one.exercise.is_open());
    let note = |(number, all): (usize, Vec<&Numbered>)| {
        let (least, most) =
            all.iter().map(|one| one.question.blanks.len()).minmax().into_option()?;
        let is_always_the_same =
            all.len() > 2 && all.iter().map(|one| one.question.answers()).all_equal();
        match least < most {
            true => Some(tr!("handout-uneven", number = number, least = least, most = most)),
            false => is_always_the_same.then(|| tr!("handout-same-answer", number = number)),
        }
    };
    let by_number = varying.into_group_map_by(|one| one.number).into_iter();
    by_number.in_order_of(|(number, _)| *number).filter_map(note).collect()
}

pub fn parse_copies(text: &str) -> Result<usize, Problem> {
    let copies = parse_number(text).ok().filter(|copies| (1..=MAX_COPIES as u128).contains(copies));
    copies
        .map(|copies| copies as usize)
        .ok_or_else(|| problem!("copies-invalid", text = text, most = MAX_COPIES))
}

/// Equal for two versions exactly when a student could copy every answer.
fn answers_as_text(sheets: &[Sheet]) -> Vec<u8> {
    questions_of(sheets).iter().map(|numbered| numbered.question.answers()).join("\n").into()
}

/// Equal for two versions exactly when a student could not tell them apart.
fn questions_as_text(sheets: &[Sheet]) -> Vec<u8> {
    struct Questions<'a, 'l>(&'a [Sheet<'l>]);
    impl Content for Questions<'_, '_> {
        fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
            questions_of(self.0).into_iter().try_for_each(|Numbered { question, .. }| {
                page.paragraph(&question.instruction)?;
                question.write_figures(page, false)
            })
        }
    }
    let mut text = Vec::new();
    let _ = Rendering::Text(&Questions(sheets)).write(Look::default(), &mut text);
    text
}
