//! Predicting what a run does next, prints or returns, and what its stack holds.

use std::rc::Rc;

use super::blanks::{event_blank, first_call, rows_of, trace_grid};
use super::{Blank, Cell, Dice, Exposure, Figure, Grid, Question, letter, verdict};
use crate::hanoi::machine_at;
use crate::render::Column;
use crate::subject::Recording;
use crate::text::{Problem, problem, tr};
use crate::tree::{Cursor, Event, Symbols};
use crate::view::answer::Answer;
use crate::view::{Start, Window};

/// How many steps lead up to the moment, and how many are searched for a good one.
const STEPS_SHOWN: u128 = 6;
const STEPS_SEARCHED: usize = 60;
/// More than this is too much to write down.
const MOST_PRINTED_LINES: u128 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    Next,
    Output,
    Result,
    /// How many calls exist at a step.
    Depth,
    /// What each waiting frame of the stack version does when it resumes.
    Resume,
}

/// Without a `step`, the dice choose one.
pub fn predict(
    recording: &Rc<Recording>,
    forecast: Forecast,
    step: Option<&str>,
    exposure: &Exposure,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let steps = || {
        Cursor::at_step(&recording.tree, 1)
            .into_iter()
            .flat_map(Cursor::onwards)
            .take(STEPS_SEARCHED)
    };
    let mut moment = |suits: &dyn Fn(&Cursor) -> bool| match step {
        Some(step) => Start::Step(step).find(recording),
        None => {
            let mut moments: Vec<Cursor> = steps().filter(suits).collect();
            dice.shuffle(&mut moments);
            let unseen =
                moments.iter().position(|now| after(now).is_none_or(|next| !exposure.shows(&next)));
            moments
                .into_iter()
                .nth(unseen.unwrap_or(0))
                .ok_or_else(|| problem!("exercise-nothing-to-hide"))
        }
    };
    let call = first_call(recording);
    let mut question = Question::default();
    let topic = match forecast {
        Forecast::Next => {
            // A return that brings nothing back makes a dull question.
            let is_dull = |next: Cursor| matches!(next.event(), Event::End(call) if call.ending().value().is_none());
            let now =
                moment(&|now| now.number() > 2 && after(now).is_some_and(|next| !is_dull(next)))
                    .or_else(|_| moment(&|now| after(now).is_some()))?;
            let next = after(&now).ok_or_else(|| problem!("exercise-nothing-to-hide"))?;
            question.instruction = tr!("ask-next", call = call, step = next.number());
            question.figures = vec![trace_up_to(recording, &now, STEPS_SHOWN)?, Figure::Space(1)];
            question.blanks.push(event_blank(recording, &next, String::new(), false));
            question.is_given_away = exposure.shows(&next);
            "next"
        }
        Forecast::Depth => {
            let now = moment(&|now| now.depth() > 1 && !now.step().closing && now.number() <= 12)?;
            let stack =
                now.stack().into_iter().map(|live| recording.show_frame_briefly(live.call.frame()));
            question.instruction = tr!("ask-depth", call = call, step = now.number());
            question.figures =
                vec![trace_up_to(recording, &now, 2 * STEPS_SHOWN)?, Figure::Space(1)];
            question.blanks.push(Blank::literal(
                String::new(),
                now.depth().to_string(),
                Vec::from_iter(stack).join(", "),
            ));
            "depth"
        }
        Forecast::Output => {
            let count = recording.tree.size().prints;
            if !(1..=MOST_PRINTED_LINES).contains(&count) {
                return Err(problem!(
                    "exercise-output-size",
                    lines = count,
                    most = MOST_PRINTED_LINES
                ));
            }
            let prints = || {
                (1..=count).filter_map(|nth| Cursor::seek(&recording.tree, nth, |size| size.prints))
            };
            let text = |cursor: Cursor| match cursor.event() {
                Event::Print(print) => print.text.to_string(),
                _ => String::new(),
            };
            let mut reasons: Vec<String> =
                prints().map(|cursor| recording.narrator.why(cursor.step()).text).collect();
            reasons.drain(1..reasons.len().saturating_sub(1).max(1));
            let blank = Blank::literal(
                String::new(),
                Vec::from_iter(prints().map(text)).join(" / "),
                reasons.join(" … "),
            );
            question.instruction = tr!("ask-output", call = call);
            question.blanks.push(blank.typed_as(tr!("form-lines")));
            question.figures.push(Figure::Space(2));
            question.is_given_away = prints().all(|cursor| exposure.shows(&cursor));
            "output"
        }
        Forecast::Result => {
            let last = Cursor::at_step(&recording.tree, recording.tree.size().steps)
                .filter(|last| last.step().running().ending().value().is_some())
                .ok_or_else(|| problem!("exercise-nothing-to-hide"))?;
            question.instruction = tr!("ask-result", call = call);
            question.blanks.push(event_blank(recording, &last, String::new(), true));
            question.figures.push(Figure::Space(2));
            question.is_given_away = exposure.shows(&last);
            "result"
        }
        Forecast::Resume => {
            recording.puzzle.as_ref().ok_or_else(|| problem!("exercise-needs-hanoi"))?;
            let shows_both =
                |now: &Cursor| [0, 1].iter().all(|sw| machine_at(now).sstk.contains(sw));
            let now = moment(&|now| matches!(now.event(), Event::Move(_)) && shows_both(now))?;
            resume(&now, &mut question)?;
            "resume"
        }
    };
    question.reveals.push(tr!(&format!("reveals-{topic}")));
    Ok(question)
}

fn after<'t>(cursor: &Cursor<'t>) -> Option<Cursor<'t>> {
    cursor.clone().onwards().nth(1)
}

fn trace_up_to(recording: &Recording, now: &Cursor, most: u128) -> Result<Figure, Problem> {
    let count = now.number().min(most);
    let (first, limit) = ((now.number() - count + 1).to_string(), count.to_string());
    let window = Window { start: Some(Start::Step(&first)), limit: Some(&limit) };
    Ok(Figure::Table(trace_grid(recording, &rows_of(recording, window, None)?)))
}

fn resume(now: &Cursor, question: &mut Question) -> Result<(), Problem> {
    let machine = machine_at(now);
    if !(1..=6).contains(&machine.ptr()) {
        return Err(problem!("exercise-nothing-to-hide"));
    }
    let mut columns = Vec::from(["i", "xstk", "ystk", "sstk"].map(Column::number));
    columns.push(Column::text(tr!("column-resumes")));
    let mut grid = Grid { columns, rows: Vec::new() };
    for index in 0..machine.ptr() {
        let (x, y, saved) = (machine.xstk[index], machine.ystk[index], machine.sstk[index]);
        let (disc, label) =
            (usize::from(machine.no) + machine.ptr() - index, format!("({})", letter(index)));
        let (answer, why) = match saved {
            0 => (tr!("event-move", disc = disc, from = x, to = y), tr!("resume-moves")),
            _ => (tr!("event-return"), tr!("resume-returns")),
        };
        let mut cells = Vec::from(
            [index, x.into(), y.into(), saved.into()].map(|number| Cell::Given(number.to_string())),
        );
        cells.push(Cell::Blank { prompt: label.clone(), answer: format!("{label} {answer}") });
        grid.rows.push(cells);
        let check = move |text: &str| {
            let pegs = Symbols(["1", "2", "3"].map(String::from).into());
            let mut given = Answer::new(text, &pegs);
            let says_return =
                given.strip(&["return", "returns", "r", "pop", "halt", "복귀", "반환"]);
            given.strip(&["move", "m"]);
            let moved = given
                .as_move()
                .filter(|made| made.0.is_none_or(|named| usize::from(named) == disc));
            verdict(match saved {
                0 => {
                    !says_return
                        && moved.is_some_and(|(_, from, to)| (from.number(), to.number()) == (x, y))
                }
                _ => says_return,
            })
        };
        question.blanks.push(Blank::new(label, answer, why, check).typed_as(tr!("form-resume")));
    }
    question.instruction = tr!("ask-resume", no = machine.no, ptr = machine.ptr());
    question.figures.push(Figure::Table(grid));
    Ok(())
}
