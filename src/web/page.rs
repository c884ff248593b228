//! A run as one file that needs nothing else: which of its moments that holds.

use std::rc::Rc;

use serde_json::{Value, json};

use super::bundle::html_holding;
use super::packing::Packer;
use super::part::part;
use super::run::ShownRun;
use super::words::viewer_words;
use crate::recording::{Code, Recording, StackVersion};
use crate::text::{Problem, grouped, problem, tr};
use crate::tree::{Cursor, Direction, Folded, FoldedRow, Moment, Step};
use crate::view::{Window, lines};

const MAX_STEPS: u128 = 5000;
/// Past so many, a page keeps the lines around the step at which it opens.
const MOST_LINES: usize = 10_000;

/// With a limit, the page holds that many steps from the start; without, the whole run, opened there.
/// `progress` is told a percentage, as a page of large grids takes a while.
pub fn page(
    recording: &Rc<Recording>,
    window: Window,
    depth: Option<usize>,
    code: Code,
    stack_version_of: impl FnOnce(&Recording) -> Result<Rc<dyn StackVersion>, Problem>,
    progress: &mut dyn FnMut(usize),
) -> Result<String, Problem> {
    let start = window.first_moment(recording)?.ok_or_else(|| problem!("page-empty"))?;
    let rows = rows(recording, window, start.cursor(), depth)?;
    let stack_version =
        recording.stack_version.clone().map_or_else(|| stack_version_of(recording), Ok);
    let run = ShownRun::new(recording.clone(), stack_version);

    let opening_row = rows.partition_point(|row| row.last_step() < start.cursor().number());
    let kept = lines_to_keep(&rows, opening_row);
    let mut notes = Vec::from_iter(lines::limit_note(recording));
    if kept.iter().zip(&rows).any(|(&kept, row)| kept < lines_after(row)) {
        let last = kept.iter().rposition(|&kept| kept > 0).unwrap_or(0);
        let first = kept.iter().position(|&kept| kept > 0).unwrap_or(0);
        let [first, last] = [first, last].map(|row| rows[row].so_far.steps);
        notes.push(tr!(
            "page-some-lines",
            most = grouped(MOST_LINES as u128),
            first = first,
            last = last
        ));
    }
    if rows[0].so_far.steps == 1 && recording.tree.root().lines_before(0).len() > MOST_LINES {
        notes.push(tr!("page-late-start", most = grouped(MOST_LINES as u128)));
    }
    let title = match (rows[0].so_far.steps, rows[rows.len() - 1].last_step()) {
        (1, last) if last == recording.tree.size().steps => {
            tr!("page-title", subject = recording.title)
        }
        (first, last) => {
            tr!("page-title-part", subject = recording.title, first = first, last = last)
        }
    };
    let mut packer = Packer::default();
    let mut places = vec![packer.add(json!({
        "words": viewer_words(),
        "run": run.describe(&title, code, &notes),
        "part": part(recording, &rows),
        "start": lines::number_of(&start),
    }))];
    let moments = rows.len() + kept.iter().sum::<usize>();
    each_moment(&run, &rows, &kept, |moment| {
        places.push(packer.add(moment));
        progress((100 * places.len() / moments).min(99));
    });
    Ok(html_holding(&packer.finish(places)))
}

fn rows<'r>(
    recording: &'r Recording,
    window: Window,
    start: &Cursor<'r>,
    depth: Option<usize>,
) -> Result<Vec<FoldedRow<'r>>, Problem> {
    let first = if window.limit.is_some() {
        Some(start.clone())
    } else {
        Cursor::at_step(&recording.tree, 1)
    };
    let rows = Folded::new(first, depth);
    let count = window.limited(rows.rows_left())?;
    match count {
        0 => Err(problem!("page-empty")),
        1..=MAX_STEPS => Ok(rows.take(count as usize).collect()),
        _ => Err(problem!(
            "page-too-many-steps",
            steps = grouped(count),
            most = grouped(MAX_STEPS),
            subject = recording.spelling,
            arguments = recording.arguments()
        )),
    }
}

/// After a folded call, those that follow its return.
fn lines_after(row: &FoldedRow) -> usize {
    match row.folded {
        Some(call) if call.is_cut_short() => 0,
        Some(_) => Step { closing: true, ..row.step }.lines().len(),
        None => row.step.lines().len(),
    }
}

/// How many lines to keep after each row: from the opening row on, and then back from it.
fn lines_to_keep(rows: &[FoldedRow], opening_row: usize) -> Vec<usize> {
    let (mut kept, mut room) = (vec![0; rows.len()], MOST_LINES);
    for row in (opening_row..rows.len()).chain((0..opening_row).rev()) {
        kept[row] = lines_after(&rows[row]).min(room);
        room -= kept[row];
    }
    kept
}

fn each_moment(run: &ShownRun, rows: &[FoldedRow], kept: &[usize], mut take: impl FnMut(Value)) {
    let mut add = |mut moment: Value, choices: &Value| {
        moment["choices"] = choices.clone();
        take(moment);
    };
    // One cursor walks on: a seek for each row would cost as much as the stack is deep.
    let mut cursor =
        Cursor::at_step(&run.recording.tree, rows[0].so_far.steps).expect("a row is a step");
    if cursor.number() == 1 {
        // Only a program without recursion has lines before its first step.
        let (mut earlier, mut lines) = (Moment::from(cursor.clone()), Vec::new());
        while lines.len() < MOST_LINES && earlier.advance(Direction::Back) {
            lines.push(earlier.clone());
        }
        lines.iter().rev().for_each(|line| add(run.moment(line, line), &json!([])));
    }
    for (index, (row, &kept)) in rows.iter().zip(kept).enumerate() {
        let opening = Moment::from(cursor.clone());
        if row.folded.is_some() {
            cursor.step_over();
        }
        let mut ending = Moment::from(cursor.clone());
        let choices = if index + 1 < rows.len() { run.choices_after(&cursor) } else { json!([]) };
        add(run.moment(&opening, &ending), &choices);
        for _ in 0..kept {
            ending.advance(Direction::Forward);
            add(run.moment(&ending, &ending), &choices);
        }
        cursor.forward();
    }
}
