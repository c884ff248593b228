//! The tree or grid that a run works on: as it starts, and at a moment that the student must draw.

use itertools::Itertools;

use super::blank::LINE_JOINT;
use super::moment::{MOST_COUNTED, choose_moment, early_steps, in_words, waiting_calls};
use super::{Blank, Dice, Figure, Question, ask_for, first_call, first_opening, fit_on_a_page};
use crate::exercise::Mark;
use crate::recording::Recording;
use crate::render::picture::data::{self, Cells, DataPicture, Emphasis};
use crate::text::{Problem, problem, tr, width};
use crate::tree::{Cursor, Event, Moment};
use crate::view::{names, scene};

const MOST_CELLS: usize = 64;

impl Question {
    pub fn starting_from(mut self, recording: &Recording) -> Self {
        if names::has_drawn_nodes(recording) {
            self.instruction += &format!(" {}", tr!("ask-nodes-by-number"));
        }
        if let Some(picture) = starting_picture(recording) {
            self.figures.insert(0, Figure::Start(picture));
        }
        self
    }
}

/// The tree or the grid that a run starts with, if it has lines and one of those.
pub fn starting_picture(recording: &Recording) -> Option<DataPicture> {
    let has_nodes = names::has_drawn_nodes(recording);
    let mut figures = figures_at(recording, first_opening(recording).ok()?);
    figures.retain(|figure| {
        figure.is_grid()
            || has_nodes && !matches!(figure, data::Figure::Cells(cells) if !cells.is_chain)
    });
    (!figures.is_empty()).then(|| DataPicture { caption: String::new(), figures })
}

/// The student gets the grid as the run starts, and marks what has changed.
pub fn draw_scene(
    recording: &Recording,
    step: Option<&str>,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let grids_at = |at: &Cursor| {
        let grids = figures_at(recording, at.clone()).into_iter().filter(data::Figure::is_grid);
        grids
            .filter_map(
                |figure| if let data::Figure::Cells(cells) = figure { Some(cells) } else { None },
            )
            .collect_vec()
    };
    let (at_first, prints) =
        (grids_at(&first_opening(recording)?), recording.tree.size().prints > 0);
    // With the grid that has changed, and in how many cells.
    let changed = |at: &Cursor| {
        grids_at(at).into_iter().find_map(|grid| {
            let first = at_first.iter().find(|first| first.name == grid.name)?;
            let count = first
                .rows
                .iter()
                .flatten()
                .zip(grid.rows.iter().flatten())
                .filter(|(a, b)| a.text != b.text)
                .count();
            (count > 0).then(|| (first.clone(), grid, count))
        })
    };
    let is_counted = |at: &Cursor| match at.event() {
        Event::Print(_) => at.so_far().prints <= MOST_COUNTED,
        Event::Call(_) => at.so_far().calls <= MOST_COUNTED,
        _ => false,
    };
    let mut moments = early_steps(recording)?
        .filter(|at| is_counted(at) && changed(at).is_some_and(|(.., count)| count > 1))
        .collect_vec();
    // Printed lines are easier to count than calls.
    if prints && moments.iter().any(|at| matches!(at.event(), Event::Print(_))) {
        moments.retain(|at| matches!(at.event(), Event::Print(_)));
    }
    let now = choose_moment(recording, step, moments, dice)
        .map_err(|cause| if step.is_none() { problem!("exercise-no-scene") } else { cause })?;
    let (mut first, mut key, _) = changed(&now).ok_or_else(|| problem!("exercise-no-scene"))?;
    fit_on_a_page(key.rows.iter().flatten().count(), MOST_CELLS)?;
    let rows = rows_of(&key);
    for (old, new) in first.rows.iter_mut().flatten().zip(key.rows.iter_mut().flatten()) {
        new.emphasis = if old.text == new.text { Emphasis::Plain } else { Emphasis::Answer };
    }
    let instruction = tr!("ask-scene", call = first_call(recording), moment = in_words(&now));
    let why = waiting_calls(recording, &now);
    let form = tr!("form-rows", rows = rows_of(&first).join(LINE_JOINT));
    let (answer, advice) = (rows.join(LINE_JOINT), form.clone());
    let picture =
        |cells| DataPicture { caption: String::new(), figures: vec![data::Figure::Cells(cells)] };
    Ok(Question {
        instruction,
        figures: vec![Figure::Data([first, key].map(picture))],
        blanks: vec![
            Blank::new(String::new(), answer, why, move |text| judge_rows(text, &rows, &advice))
                .typed_as(form),
        ],
        reveals: vec![tr!("reveals-scene")],
        is_given_away: false,
    })
}

fn figures_at(recording: &Recording, at: Cursor) -> Vec<data::Figure> {
    let depth = at.depth();
    let mut figures = scene::of_data(recording, &Moment::from(at), depth)
        .map_or(Vec::new(), |picture| picture.figures);
    figures.retain(
        |figure| !matches!(figure, data::Figure::Cells(cells) if !cells.row_numbers.is_empty()),
    );
    figures.iter_mut().for_each(data::Figure::unmark);
    figures
}

fn rows_of(grid: &Cells) -> Vec<String> {
    let joint =
        if grid.rows.iter().flatten().all(|cell| width(&cell.text) == 1) { "" } else { " " };
    grid.rows
        .iter()
        .map(|row| row.iter().map(|cell| cell.text.replace('·', ".")).join(joint))
        .collect()
}

fn judge_rows(text: &str, rows: &[String], form: &str) -> Mark {
    let cells = |text: &str| text.to_lowercase().replace('·', ".").replace([' ', ','], "");
    let given = match text.contains('/') {
        true => text.split('/').map(cells).collect_vec(),
        false => text.split_whitespace().map(cells).collect_vec(),
    };
    match given.iter().zip(rows).position(|(given, row)| *given != cells(row)) {
        _ if given.len() != rows.len() => ask_for(form),
        Some(row) => Mark::Wrong(tr!("wrong-row", number = row)),
        None => Mark::Right,
    }
}
