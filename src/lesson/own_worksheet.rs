//! A worksheet about a learner's own program: whichever of the usual exercises its run allows.

use std::rc::Rc;

use itertools::Itertools;

use super::contents::{Item, Lesson};
use super::exercise::{Exercise, Task};
use super::lint;
use super::markdown::inline;
use crate::diagnose;
use crate::exercise::question::{Forecast, Hidden, Hide, STEPS_BEFORE_NEXT};
use crate::recording::{Code, Part, Recording};
use crate::render::{Prose, Span};
use crate::request::ViewRequest;
use crate::text::{Problem, problem, tr};
use crate::tree::Cursor;

/// Stands for the program in the blocks, which get its recording and never read a file.
const PROGRAM: &str = "own.py";

const TRACE_ROWS: u128 = 14;
/// A longer run is not one whose result can be worked out by hand.
const STEPS_BY_HAND: u128 = 100;

impl Lesson {
    pub(super) fn about_program(recording: &Rc<Recording>) -> Result<Self, Problem> {
        let tree = &recording.tree;
        if tree.max_depth() < 2 {
            return Err(problem!("worksheet-no-recursion", file = recording.title));
        }
        // Its first rows are the worked example: an explained trace would answer the open questions.
        let mut items = vec![
            Item::Prose(Prose::paragraph(inline(&tr!("own-goal")))),
            Item::Listing(recording.listing(Code::default())),
            Item::heading(tr!("worksheet-exercises")),
        ];
        let exercises = tasks(recording)?.into_iter();
        items.extend(exercises.chain(open_questions(recording)).map(Item::from));
        let mut lesson = Self::worksheet(recording, 15, items);
        lesson.files.extend(recording.run().map(|run| run.invocation.file.clone()));
        let unfit = lint::check(&lesson);
        lesson.items.retain(|(line, _)| {
            !unfit.iter().any(|remark| remark.is_error && remark.line == *line)
        });
        Ok(lesson)
    }
}

/// No exercise shows a step that another one asks for.
fn tasks(recording: &Rc<Recording>) -> Result<Vec<Exercise>, Problem> {
    let tree = &recording.tree;
    let Some(first) = Cursor::seek(tree, 1, |size| size.calls) else { return Ok(Vec::new()) };
    let (start, call) = (first.number(), first.step().running());
    let rows = call.size().steps.min(TRACE_ROWS);
    let hidden = (rows / 3).clamp(1, 3);
    let trace = |options: &str| {
        let request = ViewRequest::parse(&format!("trace {PROGRAM} {options}"))?;
        Ok::<_, Problem>(ViewRequest { recorded: Some(Rc::clone(recording)), ..request })
    };
    let of = trace(&format!("--step {start} --limit {rows}"))?;
    let mut tasks = vec![Exercise::new(
        Task::Blanks { hide: Hide::Last(hidden as usize), hidden: Hidden::Steps },
        Some(of),
    )];
    // A return without a value is never a blank, so the blanks may begin earlier than the last rows.
    let is_askable =
        |at: &Cursor| !at.step().closing || at.step().running().ending().value().is_some();
    let askable = first.clone().onwards().take(rows as usize).filter(is_askable).collect_vec();
    let given = &askable[..askable.len().saturating_sub(hidden as usize)];
    let deepest =
        given.iter().filter(|at| !at.step().closing && at.depth() > 1).max_by_key(|at| at.depth());
    // The steps that a "what happens next" shows must come after the first exercise's.
    let later = first.onwards().skip((rows + STEPS_BEFORE_NEXT) as usize).take(20).find(is_askable);
    let ends_the_run = start + call.size().steps - 1 == tree.size().steps;
    let is_short = ends_the_run && (2 * TRACE_ROWS..=STEPS_BY_HAND).contains(&call.size().steps);
    let predictions = [
        deepest.map(|at| (Forecast::Depth, Some(at.number()))),
        later.map(|at| (Forecast::Next, Some(at.number() - 1))),
        is_short.then_some((Forecast::Result, None)),
    ];
    for (forecast, step) in predictions.into_iter().flatten() {
        let task = Task::Predict { forecast, step: step.map(|step| step.to_string()) };
        tasks.push(Exercise::new(task, Some(trace("")?)));
    }
    Ok(tasks)
}

fn open_questions(recording: &Recording) -> impl Iterator<Item = Exercise> {
    let points = recording.narrator.idea().points.into_iter();
    let bases = points.filter(|point| point.part == Part::BaseCase).map(|point| point.text);
    let fault = diagnose::faults(recording).into_iter().next().map(|fault| fault.statement);
    let questions = [
        (tr!("own-ask-base"), Vec::from_iter(bases).join("; ")),
        (tr!("own-ask-fault"), fault.unwrap_or_default()),
    ];
    let questions = questions.into_iter().filter(|(_, answer)| !answer.is_empty());
    questions.map(|(ask, answer)| Exercise::open(vec![Span::plain(ask)], answer))
}
