//! A table with a row for each different call, which is filled in from the smallest upwards.

use itertools::Itertools;

use super::blank::LINE_JOINT;
use super::quantity::{Quantity, line_at};
use super::{
    Blank, Cell, Check, Dice, Figure, Grid, Hide, Question, first_call, label, nothing_to_ask,
    outermost,
};
use crate::recording::Recording;
use crate::render::Column;
use crate::sorting::Order;
use crate::text::{Problem, problem, tr};
use crate::tree::{Call, Slot};
use crate::view::names;

const MOST_ROWS: usize = 14;
/// In one cell.
const MOST_LINES: u128 = 20;

pub fn bottom_up_table(
    recording: &Recording,
    quantity: Quantity,
    hide: Hide,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let first = outermost(recording)?;
    if !recording.is_decided_by_arguments()(first) {
        return Err(problem!("exercise-needs-pure"));
    }
    let mut calls = vec![first];
    for done in 0..=MOST_ROWS {
        let callees = calls.get(done).into_iter().flat_map(|call| call.callees()).collect_vec();
        calls = calls.into_iter().chain(callees).unique_by(|call| call.frame_id()).collect();
    }
    if calls.len() > MOST_ROWS {
        return Err(problem!("exercise-too-many-rows", most = MOST_ROWS));
    }
    if quantity == Quantity::Output && !(1..=MOST_LINES).contains(&first.size().prints) {
        return Err(problem!(
            "exercise-output-size",
            lines = first.size().prints,
            most = MOST_LINES
        ));
    }
    let numbers =
        |call: &Call| call.frame().args.iter().map(|(_, value)| value.as_integer()).collect_vec();
    calls.order_of(|call| (call.height(), numbers(call)));
    let candidates = calls.iter().positions(|call| call.height() > 1);
    let picked = hide.pick(candidates.collect(), dice)?;

    let mut question = Question {
        instruction: tr!("ask-table", call = first_call(recording)),
        reveals: vec![tr!("reveals-table")],
        ..Question::default()
    };
    let titles =
        [tr!("column-call"), tr!("column-made-of"), tr!(&format!("column-{}", quantity.name()))];
    let mut grid = Grid { columns: titles.map(Column::text).into(), rows: Vec::new() };
    for (index, call) in calls.into_iter().enumerate() {
        let value = quantity.of(call, recording).ok_or_else(nothing_to_ask)?;
        let part = |slot: Slot| match slot.callee() {
            Some(callee) => Some(names::call(recording, callee)),
            None => line_at(slot).filter(|_| quantity == Quantity::Output).map(String::from),
        };
        let parts = call.slots().filter_map(part).join(", ");
        let is_short = call.slots().filter_map(line_at).all(|line| !line.contains(' '));
        let cell = match picked.contains(&index) {
            true => {
                let (label, why) = (label(question.blanks.len()), tr!("table-why", parts = parts));
                question.blanks.push(match quantity {
                    Quantity::Output if call.size().prints > 0 => Blank {
                        label,
                        why,
                        ..Blank::checked_by(Check::Lines, value).typed_as(tr!("form-lines"))
                    },
                    _ => Blank::literal(label, value, why),
                });
                question.blanks[question.blanks.len() - 1].cell()
            }
            false => Cell::Given(value),
        };
        // Single words need no stroke between them.
        let tidy = |text: String| if is_short { text.replace(LINE_JOINT, " ") } else { text };
        let cell = match cell {
            Cell::Given(text) => Cell::Given(tidy(text)),
            Cell::Blank { prompt, answer } => Cell::Blank { prompt, answer: tidy(answer) },
        };
        grid.rows.push(vec![Cell::Given(names::call(recording, call)), Cell::Given(parts), cell]);
    }
    question.figures.push(Figure::Table(grid));
    Ok(question)
}
