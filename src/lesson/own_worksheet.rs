//! A worksheet about a learner's own program: whichever of the usual exercises its run allows.

use std::rc::Rc;

use super::{Exercise, Item, Lesson, Selection, Sheet, Source};
use crate::diagnose;
use crate::subject::{Code, Part, Recording};
use crate::text::{Problem, problem, tr};
use crate::tree::{Cursor, Event};
use crate::view::parts;

/// Stands for the program in the blocks, which get its recording and never read a file.
const PROGRAM: &str = "own.py";

const WORKED_ROWS: u128 = 4;
const TRACE_ROWS: u128 = 12;
/// A longer run is not one whose result can be worked out by hand.
const STEPS_BY_HAND: u128 = 100;

impl Lesson {
    pub(super) fn about_program(recording: &Rc<Recording>) -> Result<Self, Problem> {
        let tree = &recording.tree;
        if tree.max_depth() < 2 {
            return Err(problem!("worksheet-no-recursion", file = recording.title()));
        }
        // The worked rows start where the recursion does, and the blanks come after them.
        let first_call = Cursor::seek(tree, 1, |size| size.calls).map_or(1, |at| at.number());
        let worked = WORKED_ROWS.min(tree.size().steps / 3).max(1);
        let rows = |limit| format!("trace {PROGRAM} --step {first_call} --limit {limit}");
        let mut text = format!(
            "---\nminutes: 15\n---\n# -\n\n{}\n\n## {}\n\n```recursee\n{} --explain\n```\n\n## {}\n",
            tr!("own-goal"),
            tr!("worksheet-first-steps"),
            rows(worked),
            tr!("worksheet-exercises"),
        );
        let predict = |what| format!("type: predict\nof: {PROGRAM}\nwhat: {what}");
        let mut exercises =
            vec![format!("type: blanks\nof: {}\nhide: any 3", rows(TRACE_ROWS)), predict("depth")];
        let is_short = tree.size().steps <= STEPS_BY_HAND;
        let ends_in_value = Cursor::at_step(tree, tree.size().steps).is_some_and(
            |last| matches!(last.event(), Event::End(call) if call.ending().value().is_some()),
        );
        exercises.push(match (is_short, ends_in_value && tree.root().callees().count() == 1) {
            (true, true) => predict("result"),
            (true, false) if tree.size().prints <= 12 && tree.size().prints > 1 => {
                predict("output")
            }
            _ => predict("next"),
        });
        exercises.iter().for_each(|block| text += &format!("\n```exercise\n{block}\n```\n"));

        let (mut lesson, _) = Source::of_text(&recording.title(), &text).parse();
        lesson.title = tr!("worksheet-title", subject = recording.title());
        lesson.files.extend(recording.run().map(|run| run.job.file.clone()));
        lesson.adopt(recording);
        let unfit = Sheet::check(&lesson, &Selection::default());
        lesson.items.retain(|(line, _)| !unfit.iter().any(|own| own.is_error && own.line == *line));
        let code = parts::excerpt(&recording.listing(Code::default()), tr!("column-code"));
        lesson.items.insert(1, (0, Item::Listing(code)));
        lesson.items.extend(open_questions(recording).map(|question| (0, question)));
        Ok(lesson)
    }
}

/// Their answers quote the learner's code, so they are not written as Markdown.
fn open_questions(recording: &Recording) -> impl Iterator<Item = Item> {
    let points = recording.narrator.idea().points.into_iter();
    let bases = points.filter(|point| point.part == Part::BaseCase).map(|point| point.text);
    let fault = diagnose::faults(recording).into_iter().next().map(|fault| fault.statement);
    let questions = [
        (tr!("own-ask-base"), Vec::from_iter(bases).join("\n")),
        (tr!("own-ask-fault"), fault.unwrap_or_default()),
    ];
    let questions = questions.into_iter().filter(|(_, answer)| !answer.is_empty());
    questions.map(|(ask, answer)| Item::Exercise(Exercise::open(&ask, answer).into()))
}
