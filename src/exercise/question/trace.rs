//! Blanks in a trace.

use std::rc::Rc;

use super::{
    Blank, Cell, Dice, Exposure, Figure, Grid, Hidden, Hide, Question, ask_for, first_call,
    fit_on_a_page, label, mark,
};
use crate::exercise::prediction::judge_of_known_kind;
use crate::exercise::{forms, judge_prediction};
use crate::hanoi::Puzzle;
use crate::recording::Recording;
use crate::render::Column;
use crate::sorting::Order;
use crate::text::{Problem, tr};
use crate::tree::{Cursor, Event, Folded, FoldedRow};
use crate::view::{Window, guide, records};

/// More rows than this do not fit on a page with room to write.
const MOST_ROWS: u128 = 36;

/// The steps of a window, each with its cursor.
pub(super) fn rows_of<'r>(
    recording: &'r Recording,
    window: Window,
    depth: Option<usize>,
) -> Result<Vec<(FoldedRow<'r>, Cursor<'r>)>, Problem> {
    let rows = Folded::new(window.first_step(recording)?, depth);
    let count = window.limited(rows.rows_left())?;
    fit_on_a_page(count, MOST_ROWS)?;
    let with_cursor =
        |row: FoldedRow<'r>| Some((row, Cursor::at_step(&recording.tree, row.so_far.steps)?));
    Ok(rows.take(count as usize).filter_map(with_cursor).collect())
}

/// A trace's rows, all given.
pub(super) fn trace_grid(recording: &Recording, rows: &[(FoldedRow, Cursor)]) -> Grid {
    let cells = |(row, _): &(FoldedRow, Cursor)| {
        let mut text = indentation(row, rows) + &recording.show_event(row.step.event());
        // A folded call has no row for its return.
        if let Some(value) = row.folded.and_then(|call| call.ending().value()) {
            text += &format!(" = {}", recording.show_value(value));
        }
        vec![Cell::Given(row.so_far.steps.to_string()), Cell::Given(text)]
    };
    let columns = vec![Column::number(tr!("column-step")), Column::text(tr!("column-call"))];
    Grid { columns, rows: rows.iter().map(cells).collect() }
}

fn indentation(row: &FoldedRow, among: &[(FoldedRow, Cursor)]) -> String {
    let margin = guide::margin(among.iter().map(|(row, _)| row.level()));
    guide::lines_before(row.level() - margin, row.step.closing)
}

/// A blank whose answer is the event at this step.
pub(super) fn event_blank(
    recording: &Rc<Recording>,
    cursor: &Cursor,
    label: String,
    is_kind_known: bool,
) -> Blank {
    let (answer, why) =
        (recording.show_event(cursor.event()), recording.narrator.why(cursor.step()).text);
    let (recording, step) = (Rc::clone(recording), cursor.number());
    let form = forms::form(&recording, is_kind_known.then(|| cursor.event()));
    let advice = form.clone();
    let check = move |text: &str| {
        let Some(cursor) = Cursor::at_step(&recording.tree, step) else { return mark(false) };
        match is_kind_known {
            true => judge_of_known_kind(&recording, cursor.event(), text)
                .unwrap_or_else(|| ask_for(&advice)),
            false => judge_prediction(&recording, cursor.event(), text),
        }
    };
    Blank::new(label, answer, why, check).typed_as(form)
}

pub fn trace_blanks(
    recording: &Rc<Recording>,
    (window, depth): (Window, Option<usize>),
    (hide, hidden): (Hide, Hidden),
    exposure: &Exposure,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let rows = rows_of(recording, window, depth)?;
    let is_candidate = |row: &FoldedRow| match (row.step.event(), hidden) {
        (Event::Call(call), Hidden::Steps | Hidden::Calls) => {
            let hides_a_result = row.folded.is_some() && call.ending().value().is_some();
            row.depth > 1 && !hides_a_result && !call.frame().args.is_empty()
        }
        (Event::End(call), Hidden::Steps | Hidden::Results) => call.ending().value().is_some(),
        (Event::Move(_), Hidden::Steps | Hidden::Moves)
        | (Event::Print(_), Hidden::Steps | Hidden::Prints) => true,
        _ => false,
    };
    // Another row may show the result of the very same call.
    let result_of = |(row, _): &(FoldedRow, Cursor)| {
        let call = Some(row.step.running()).filter(|_| row.step.closing || row.folded.is_some());
        call.filter(|call| call.ending().value().is_some()).map(|call| call.frame_id())
    };
    let has_twin = |index: usize| {
        result_of(&rows[index]).is_some_and(|result| {
            rows.iter().filter_map(result_of).filter(|&other| other == result).count() > 1
        })
    };
    let candidates = rows.iter().enumerate().filter(|(_, (row, _))| is_candidate(row));
    let (picked, is_given_away) = hide.pick_unseen(
        candidates.map(|(index, row)| (index, exposure.shows(&row.1) || has_twin(index))).collect(),
        dice,
    )?;
    let mut grid = trace_grid(recording, &rows);
    let mut question = Question { is_given_away, ..Question::default() };
    for (nth, &index) in picked.iter().enumerate() {
        let ((row, cursor), label) = (&rows[index], label(nth));
        let kind = records::event_name(cursor.event());
        let (start, blank) =
            (indentation(row, &rows) + &label, event_blank(recording, cursor, label, true));
        let prompt = format!("{start} {}:", tr!(&format!("blank-{kind}")));
        grid.rows[index][1] = Cell::Blank { prompt, answer: format!("{start} {}", blank.answer) };
        question.blanks.push(blank);
        let subject = if Puzzle::of(recording).is_some() { "hanoi-" } else { "" };
        question.reveals.push(tr!(&format!("reveals-{subject}{kind}")));
    }
    question.reveals.order_by(Ord::cmp);
    question.reveals.dedup();
    question.instruction = tr!("ask-trace", call = first_call(recording));
    if rows.iter().any(|(row, _)| row.last_step() > row.so_far.steps) {
        question.instruction += &format!(" {}", tr!("ask-trace-folded"));
    }
    question.figures.push(Figure::Table(grid));
    Ok(question)
}
