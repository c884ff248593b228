//! Blanks in the table of how many moves each number of discs takes.

use super::blank::Mistake;
use super::{Blank, Cell, Dice, Figure, Grid, Hide, Question};
use crate::render::Column;
use crate::text::{Problem, problem, tr};

/// The table lies on its side, and no more columns fit across a page.
const MOST_COUNTS: u8 = 10;
/// Whose count still fits in a column.
const MOST_COUNTED_DISCS: u8 = 16;

pub fn count_blanks(discs: u8, hide: Hide, dice: &mut Dice) -> Result<Question, Problem> {
    if discs > MOST_COUNTED_DISCS {
        return Err(problem!("exercise-discs", least = 2, most = MOST_COUNTED_DISCS));
    }
    let first = usize::from(discs.saturating_sub(MOST_COUNTS)) + 1;
    let picked = hide.pick((first + 1..=discs.into()).collect(), dice)?;
    let moves = |n: usize| (1u128 << n) - 1;
    let mut question = Question {
        instruction: tr!("ask-count"),
        reveals: vec![tr!("reveals-count")],
        ..Question::default()
    };
    let mut grid = Grid {
        columns: vec![Column::text(tr!("growth-column-discs"))],
        rows: vec![vec![Cell::Given(tr!("compare-moves"))]],
    };
    for n in first..=discs.into() {
        let answer = moves(n).to_string();
        grid.columns.push(Column::number(n.to_string()));
        grid.rows[0].push(match picked.contains(&n) {
            true => Cell::Blank { prompt: String::new(), answer: answer.clone() },
            false => Cell::Given(answer.clone()),
        });
        let why = format!("2 × {} + 1 = {answer}", moves(n - 1));
        let mistakes = [
            (2 * moves(n - 1), "mistake-doubled"),
            (moves(n) + 1, "mistake-power"),
            (2 * n as u128 - 1, "mistake-linear"),
        ];
        let mistakes =
            mistakes.map(|(count, id)| Mistake { answer: count.to_string(), why: tr!(id) });
        let blank = || Blank::literal(format!("n={n}:"), answer, why).mistaken_as(mistakes.into());
        question.blanks.extend(picked.contains(&n).then(blank));
    }
    question.figures.push(Figure::Table(grid));
    Ok(question)
}
