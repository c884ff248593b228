//! What the running call's variables hold at a moment that the student must work out.

use itertools::Itertools;

use super::moment::{
    MOST_COUNTED, choose_moment, early_steps, in_words, number_of_call, waiting_calls,
};
use super::{Blank, Cell, Dice, Figure, Grid, Question, first_call, label, nothing_to_ask};
use crate::recording::Recording;
use crate::render::Column;
use crate::text::{Problem, tr, width};
use crate::tree::{Cursor, Value};

const MOST_VARIABLES: usize = 5;
/// In characters.
const LONGEST_VALUE: usize = 24;

/// It asks for those that are not the same in every call.
pub fn variables_at(
    recording: &Recording,
    step: Option<&str>,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let tree = &recording.tree;
    let values = |at: &Cursor| {
        let variables = at.step().scope().map(|scope| scope.variables()).unwrap_or_default();
        let set = variables.into_iter().filter(|variable| {
            variable.value != Value::Unset && tree.objects_in(&variable.value).is_empty()
        });
        let spelled =
            set.map(|variable| (variable.name.to_owned(), tree.spell(variable.value).into_owned()));
        spelled.filter(|(_, value)| width(value) <= LONGEST_VALUE).collect_vec()
    };
    let returns = early_steps(recording)?.filter(|at| at.step().closing).collect_vec();
    let all = returns.iter().map(values).collect_vec();
    let changing = |at: &Cursor| {
        let varies = |pair: &(String, String)| !all.iter().all(|values| values.contains(pair));
        values(at).into_iter().filter(varies).take(MOST_VARIABLES).collect_vec()
    };
    let suits = |at: &Cursor| {
        at.depth() > 1
            && (3..=MOST_COUNTED).contains(&number_of_call(at))
            && !changing(at).is_empty()
    };
    let now = choose_moment(
        recording,
        step,
        returns.iter().filter(|at| suits(at)).cloned().collect(),
        dice,
    )?;
    let (mut grid, mut blanks) = (Grid { columns: Vec::new(), rows: vec![Vec::new()] }, Vec::new());
    let why = waiting_calls(recording, &now);
    for (name, value) in changing(&now) {
        let blank =
            Blank::literal(format!("{} {name} =", label(blanks.len())), value.clone(), why.clone());
        grid.columns.push(Column::text(name));
        grid.rows[0].push(Cell::Blank {
            prompt: label(blanks.len()),
            answer: format!("{} {value}", label(blanks.len())),
        });
        blanks.push(blank.typed_as(tr!("form-value")));
    }
    if blanks.is_empty() {
        return Err(nothing_to_ask());
    }
    Ok(Question {
        instruction: tr!("ask-variables", call = first_call(recording), moment = in_words(&now)),
        figures: vec![Figure::Table(grid)],
        blanks,
        reveals: vec![tr!("reveals-state-variables")],
        is_given_away: false,
    })
}
