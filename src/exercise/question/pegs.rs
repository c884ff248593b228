//! Exercises on the puzzle itself: draw the pegs, solve them, find the illegal move.

use itertools::Itertools;

use super::{Blank, Cell, Check, Dice, Exposure, Figure, Grid, Question, ask_for, mark, puzzle_of};
use crate::exercise::Mark;
use crate::exercise::answer::{Answer, NOTHING, numbers_in, says, with_ranges_spelled_out};
use crate::hanoi::{Board, IllegalMove, Peg, Pegs, Puzzle, Tower};
use crate::recording::Recording;
use crate::render::Column;
use crate::sorting::Order;
use crate::text::{Problem, problem, tr};
use crate::tree::{Cursor, Event, Symbols};

/// More discs than these are too many to draw or solve by hand.
const MOST_DRAWN_DISCS: u8 = 6;
const MOST_SOLVED_DISCS: u8 = 4;
const LISTED_MOVES: usize = 7;

/// A moment to draw is a number of moves, `largest` (just before the largest disc moves), `steps`
/// (after each of the three) or `any`.
pub fn draw_pegs(
    recording: &Recording,
    moments: &str,
    exposure: &Exposure,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let (tower, names) = (puzzle(recording, 2, MOST_DRAWN_DISCS)?.tower, &recording.tree.symbols);
    let half = tower.moves() / 2;
    let after_move = |moves| (moves, tr!("draw-after-move", number = moves));
    let mut wanted: Vec<(u128, String)> = Vec::new();
    for word in moments.split([' ', ',']).filter(|word| !word.is_empty()) {
        match word {
            "largest" => wanted.push((half, tr!("draw-before-largest", disc = tower.n))),
            "steps" => wanted.extend(
                [half, half + 1, tower.moves()]
                    .into_iter()
                    .zip(1..)
                    .map(|(moves, number)| (moves, tr!("draw-after-step", number = number))),
            ),
            "any" => wanted.push(after_move(2 + dice.below(tower.moves() as usize - 2) as u128)),
            _ => match word.parse().ok().filter(|moves| (1..=tower.moves()).contains(moves)) {
                Some(moves) => wanted.push(after_move(moves)),
                None => {
                    return Err(problem!("exercise-bad-moment", text = word, last = tower.moves()));
                }
            },
        }
    }
    if !(1..=6).contains(&wanted.len()) {
        return Err(problem!("exercise-bad-moment", text = moments, last = tower.moves()));
    }
    let mut question = Question {
        instruction: about("ask-draw", tower, names),
        reveals: vec![tr!("reveals-draw")],
        ..Question::default()
    };
    let (mut empty, mut drawn) = (Vec::new(), Vec::new());
    for (moves, caption) in wanted {
        let board = Board::after(tower, moves);
        let key =
            Pegs { caption: caption.clone(), is_answer: true, ..Pegs::new(&board, names, None) };
        let mut blank = key.clone();
        blank.pegs.iter_mut().for_each(|peg| peg.discs.clear());
        empty.push(blank);
        drawn.push(key);
        let last_move = Cursor::at_move(&recording.tree, moves);
        let why = last_move
            .iter()
            .map(|cursor| tr!("draw-why", event = recording.show_event(cursor.event())))
            .collect();
        let (answer, own_names) = (in_words(&board, names), names.clone());
        let check = move |text: &str| {
            let judge = |text: &str| judge_pegs(text, &board, &own_names);
            match judge(&with_ranges_spelled_out(text)) {
                Mark::Right => Mark::Right,
                _ => judge(text),
            }
        };
        question
            .blanks
            .push(Blank::new(caption + ":", answer, why, check).typed_as(tr!("form-pegs")));
    }
    question.is_given_away = is_solved_above(recording, exposure);
    question.figures.push(Figure::Pegs([empty, drawn]));
    Ok(question)
}

fn judge_pegs(text: &str, board: &Board, names: &Symbols) -> Mark {
    let Some(given) = Answer::as_pegs(text, names) else { return ask_for(&tr!("form-pegs")) };
    match Peg::ALL.into_iter().find(|&peg| given[peg as usize] != board.discs(peg)) {
        Some(peg) => Mark::Wrong(tr!("draw-wrong-peg", peg = names.name(peg.into()))),
        None => Mark::Right,
    }
}

pub fn solve_pegs(recording: &Recording, exposure: &Exposure) -> Result<Question, Problem> {
    let (puzzle, names) = (puzzle(recording, 1, MOST_SOLVED_DISCS)?, &recording.tree.symbols);
    let tower = puzzle.tower;
    let moves = (1..=tower.moves()).filter_map(|number| {
        match Cursor::at_move(&recording.tree, number)?.event() {
            Event::Move(made) => {
                Some(format!("{} → {}", names.name(made.from), names.name(made.to)))
            }
            _ => None,
        }
    });
    let start = vec![Pegs::new(&Board::after(tower, 0), names, Some(tower))];
    Ok(Question {
        instruction: about("ask-solve", tower, names),
        figures: vec![
            Figure::Pegs([start.clone(), start]),
            Figure::Space((tower.n as usize).saturating_sub(1).max(1)),
        ],
        blanks: vec![Blank {
            form: tr!("form-moves"),
            why: about("solve-why", tower, names),
            ..Blank::checked_by(Check::Moves(puzzle.clone()), Vec::from_iter(moves).join(", "))
        }],
        reveals: vec![tr!("reveals-solve")],
        is_given_away: is_solved_above(recording, exposure),
    })
}

/// The list wanders, so that it gives no solution away.
pub fn spot_illegal_move(recording: &Recording, dice: &mut Dice) -> Result<Question, Problem> {
    let (tower, names) = (puzzle(recording, 3, MOST_DRAWN_DISCS)?.tower, &recording.tree.symbols);
    let (mut board, mut last_goal) = (Board::after(tower, 0), None);
    let culprit = 4 + dice.below(3);
    let mut grid = Grid {
        columns: vec![Column::text(tr!("column-move"))],
        rows: vec![vec![Cell::Given(tr!("column-pegs"))]],
    };
    let mut why = String::new();
    for number in 1..=LISTED_MOVES {
        let mut pairs: Vec<_> = Peg::ALL
            .into_iter()
            .flat_map(|from| Peg::ALL.map(|to| (from, to)))
            .filter(|(from, to)| from != to)
            .collect();
        dice.shuffle(&mut pairs);
        // The same disc twice running would look silly, and an empty peg is too easy to see.
        pairs.order_of(|&(from, to)| match board.clone().take_turn(from, to) {
            outcome if outcome.is_ok() == (number == culprit) => 2,
            Err(IllegalMove::EmptyPeg) => 1,
            _ => u8::from(Some(from) == last_goal),
        });
        let (from, to) = pairs[0];
        if let Err(illegal) = board.take_turn(from, to) {
            why = illegal.explain(&board, from, to, names);
        }
        last_goal = Some(to);
        grid.columns.push(Column::text(number.to_string()));
        grid.rows[0].push(Cell::Given(format!(
            "{}→{}",
            names.name(from.into()),
            names.name(to.into())
        )));
    }
    let check = move |text: &str| match &numbers_in(text)[..] {
        [first, ..] if *first == culprit as u128 => Mark::Right,
        [] if NOTHING.iter().any(|word| says(text, word)) => mark(false),
        // The move may be named by its pegs, or after the discs that it is about.
        given if given.is_empty() || given.contains(&(culprit as u128)) => {
            ask_for(&tr!("form-move-number"))
        }
        [first, ..] if (1..culprit as u128).contains(first) => {
            Mark::Wrong(tr!("wrong-move-is-legal", number = first))
        }
        _ => Mark::Wrong(tr!("wrong-earlier-move")),
    };
    let answer = tr!("spot-answer", number = culprit, why = why);
    Ok(Question {
        instruction: about("ask-spot", tower, names),
        figures: vec![Figure::Table(grid), Figure::Space(2)],
        blanks: vec![
            Blank::new(String::new(), answer, String::new(), check)
                .typed_as(tr!("form-move-number")),
        ],
        reveals: vec![tr!("reveals-spot")],
        is_given_away: false,
    })
}

fn puzzle(recording: &Recording, least: u8, most: u8) -> Result<&Puzzle, Problem> {
    let puzzle = puzzle_of(recording)?;
    match (least..=most).contains(&puzzle.tower.n) {
        true => Ok(puzzle),
        false => Err(problem!("exercise-discs", least = least, most = most)),
    }
}

/// Whether a worked example moves this very tower.
fn is_solved_above(recording: &Recording, exposure: &Exposure) -> bool {
    let largest_move = recording.tree.size().moves.div_ceil(2);
    Cursor::at_move(&recording.tree, largest_move).is_some_and(|cursor| exposure.shows(&cursor))
}

fn about(id: &str, Tower { n, from, to, via }: Tower, names: &Symbols) -> String {
    let [from, to, via] = [from, to, via].map(|peg| names.name(peg.into()));
    tr!(id, n = n, smaller = n - 1, from = from, to = to, via = via)
}

/// `A: 3 / B: 2 1 / C: -`
fn in_words(board: &Board, names: &Symbols) -> String {
    let peg = |peg: Peg| {
        let discs = board.discs(peg).iter().map(u8::to_string).join(" ");
        format!("{}: {}", names.name(peg.into()), if discs.is_empty() { "-" } else { &discs })
    };
    Peg::ALL.map(peg).join(" / ")
}
