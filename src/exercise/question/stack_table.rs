//! Blanks in the table of Hanoi's stack machine.

use super::trace::rows_of;
use super::{
    Blank, Cell, Dice, Exposure, Figure, Grid, Hidden, Hide, Question, ask_for, puzzle_of,
};
use crate::exercise::Mark;
use crate::exercise::answer::{NOTHING, in_order_of_names, is_formula, numbers_in, worked_out};
use crate::hanoi::view::{array_text, machine};
use crate::hanoi::{Machine, Op, machine_at};
use crate::recording::Recording;
use crate::text::{Problem, tr};
use crate::tree::Cursor;
use crate::view::Window;

pub fn stack_blanks(
    recording: &Recording,
    window: Window,
    (hide, hidden): (Hide, Hidden),
    exposure: &Exposure,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    puzzle_of(recording)?;
    let rows = rows_of(recording, window, None)?;
    let machines: Vec<Machine> = rows.iter().map(|(_, cursor)| machine_at(cursor)).collect();
    let changes = |index: &usize| *index > 0 && !matches!(machines[*index].op, Op::Move | Op::Halt);
    let candidates =
        (0..rows.len()).filter(changes).map(|index| (index, exposure.shows(&rows[index].1)));
    let (picked, is_given_away) = hide.pick_unseen(candidates.collect(), dice)?;
    // The columns are the step, the operation, no, x, y, sw, ptr and the three arrays.
    let (asked, names) =
        if hidden == Hidden::Arrays { (7..10, "xstk ystk sstk") } else { (2..6, "no x y sw") };
    let mut question = Question { is_given_away, ..Question::default() };
    let mut grid = Grid { columns: machine::columns(0), rows: Vec::new() };
    for (index, ((row, _), state)) in rows.iter().zip(&machines).enumerate() {
        let mut texts = vec![row.so_far.steps.to_string(), state.op.name().to_owned()];
        texts.extend(state.numbers().map(|(_, value)| value.to_string()));
        texts.extend([&state.xstk, &state.ystk, &state.sstk].map(|array| array_text(array)));
        if picked.contains(&index) {
            let label = tr!("blank-step", step = row.so_far.steps);
            let answer = texts[asked.clone()].join(" ");
            let why =
                if hidden == Hidden::Arrays { tr!("arrays-why") } else { machine::why(state).text };
            let expected = answer.clone();
            let blank =
                Blank::new(label, answer, why, move |text| judge_row(text, names, &expected));
            question.blanks.push(blank.typed_as(names.into()));
        }
        // A move changes nothing, so its row would repeat the blank one above it.
        let repeats_a_blank = !changes(&index)
            && (0..index).rfind(changes).is_some_and(|above| picked.contains(&above));
        let cell = |(column, text): (usize, String)| match asked.contains(&column) {
            true if picked.contains(&index) => Cell::Blank { prompt: String::new(), answer: text },
            true if repeats_a_blank => Cell::Given(tr!("blank-same")),
            _ => Cell::Given(text),
        };
        grid.rows.push(texts.into_iter().enumerate().map(cell).collect());
    }
    let Machine { no, x, y, .. } =
        Cursor::at_step(&recording.tree, 1).map_or(machines[0].clone(), |c| machine_at(&c));
    question.instruction =
        tr!("ask-stack", no = no, x = x, y = y, names = names.replace(' ', ", "));
    question.reveals.push(tr!(if hidden == Hidden::Arrays {
        "reveals-arrays"
    } else {
        "reveals-variables"
    }));
    question.figures.push(Figure::Table(grid));
    Ok(question)
}

/// Every value in the table is one digit, so the spaces between them may be left out.
fn judge_row(text: &str, names: &str, expected: &str) -> Mark {
    let digits = |text: &str| String::from_iter(numbers_in(text).iter().map(u128::to_string));
    let [given, worked] = [text, &worked_out(text)].map(|text| in_order_of_names(text, names));
    let is_a_value = |word: &str| {
        !numbers_in(word).is_empty() || NOTHING.contains(&word) || word == "all" || !word.is_ascii()
    };
    let has_the_digits = |given: &String| {
        let glued = given.replace(|c: char| !c.is_ascii_digit(), "");
        digits(expected) == glued || digits(expected) == digits(given)
    };
    let variables = Vec::from_iter(names.split(' '));
    let is_readable = given.split_whitespace().all(is_a_value);
    match [&given, &worked].into_iter().any(has_the_digits) {
        true if is_readable || !digits(expected).is_empty() => Mark::Right,
        _ if is_formula(text, &variables) => Mark::Unclear(tr!("answer-work-it-out")),
        _ if !is_readable => ask_for(names),
        _ => {
            // Each variable has as many digits as any other.
            let (given, right) = (digits(&given), digits(expected));
            let wrong = given.chars().zip(right.chars()).position(|(given, right)| given != right);
            let name = wrong
                .filter(|_| given.len() == right.len())
                .map(|at| variables[at * variables.len() / right.len()]);
            Mark::Wrong(name.map_or_else(
                || tr!("wrong-value-count"),
                |name| tr!("wrong-value-of", name = name),
            ))
        }
    }
}
