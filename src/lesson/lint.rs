//! Trying every block of a lesson, and every variant of its exercises.

use itertools::Itertools;

use super::contents::Lesson;
use super::exercise::{Asked, Exercise};
use super::measure::Measure;
use super::remark::Remark;
use super::version::Version;
use crate::request::ViewRequest;
use crate::text::{Problem, problem};

pub fn check(lesson: &Lesson) -> Vec<Remark> {
    let mut measure = Measure::default();
    let broken = |(line, request): (usize, &ViewRequest)| {
        let tried = if request.examples().is_some() {
            request.listing(lesson.code).map(drop)
        } else {
            measure.try_out(request)
        };
        Some(Remark::error(line, tried.err()?))
    };
    let mut remarks = lesson.views().filter_map(broken).collect_vec();
    let whole = |request: &ViewRequest| Some(request.listing(lesson.code).ok()?.text_of_function());
    let mut shown = lesson.views().filter_map(|(_, request)| whole(request)).collect_vec();
    let mut version = Version::new(lesson, None);
    for ((line, exercise), number) in lesson.exercises().zip(1..) {
        let asked = version.ask((line, exercise), number, &[0]);
        let listing = exercise.listing(lesson.code).map_err(|problem| Remark::error(line, problem));
        match listing.and(asked) {
            Ok(asked) => {
                let needed = exercise.needs(&asked, lesson.code, false);
                shown.extend(needed.as_ref().map(|needed| {
                    let lines = needed.excerpt.lines.iter().map(|(_, line)| line);
                    lines.filter(|line| !line.is_empty()).join("\n")
                }));
                remarks.extend(
                    asked
                        .question
                        .is_given_away
                        .then(|| Remark::warning(line, problem!("lint-given-away"))),
                );
                let lack = needed.and_then(|needed| needed.lack);
                remarks.extend(
                    unanswerable(exercise, &asked, lack).map(|why| Remark::warning(line, why)),
                );
            }
            Err(remark) => {
                remarks.push(remark);
                continue;
            }
        }
        let failure =
            |variant| Version::new(lesson, None).ask((line, exercise), number, &[variant]).err();
        remarks.extend(
            (1..exercise.variants.len()).filter_map(failure).unique_by(|remark| remark.line),
        );
    }
    // A function to mend is among the views itself, as it is before its fault goes in.
    for (line, exercise) in lesson.exercises().filter(|(_, exercise)| !exercise.is_to_mend()) {
        let is_shown = exercise.asks_for(lesson.code).is_some_and(|(_, secret)| {
            let text = secret.text_of_function();
            !text.is_empty() && shown.iter().any(|shown| shown.contains(&text))
        });
        remarks.extend(is_shown.then(|| Remark::warning(line, problem!("lint-code-given-away"))));
    }
    remarks
}

/// Why a student could not answer it from the page. `lack` is that of the code that it needs.
fn unanswerable(exercise: &Exercise, asked: &Asked, lack: Option<Problem>) -> Option<Problem> {
    let shows_another_run =
        exercise.has_or_lines && exercise.show.as_ref().is_some_and(|show| show.scope().is_some());
    let why = match lack {
        Some(lack) => lack,
        None if asked.question.instruction.contains('…') => problem!("lint-long-argument"),
        None if shows_another_run => problem!("lint-shows-another-run"),
        None => return None,
    };
    Some(Problem(format!("{} {why}", problem!("lint-unanswerable"))))
}
