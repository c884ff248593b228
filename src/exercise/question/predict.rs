//! Predicting what a run does next, prints or returns, and what its stack holds.

use std::rc::Rc;

use itertools::Itertools;

use super::blank::{LINE_JOINT, Mistake};
use super::quantity::{Quantity, refuse_a_long_output, refuse_too_many_calls};
use super::trace::{event_blank, rows_of, trace_grid};
use super::{
    Blank, Cell, Check, Dice, Exposure, Figure, Grid, Question, ask_for, first_call, first_opening,
    label, mark, nothing_to_ask, outermost, puzzle_of,
};
use crate::exercise::Mark;
use crate::exercise::answer::Answer;
use crate::exercise::prediction::RETURN_WORDS;
use crate::hanoi::machine_at;
use crate::recording::Recording;
use crate::render::Column;
use crate::text::{Problem, tr};
use crate::tree::{Cursor, Event, Symbols};
use crate::view::{Start, Window};

/// A moment to ask about is chosen among this many steps.
const STEPS_SEARCHED: usize = 60;
/// How many steps of the trace lead up to the question.
pub const STEPS_BEFORE_NEXT: u128 = 6;
const STEPS_BEFORE_DEPTH: u128 = 12;
/// More than these are too many to go through.
const MOST_SAVED_FRAMES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    Next,
    Output,
    Result,
    /// How many calls there are in all.
    Calls,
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
    let mut asker = Asker { recording, call: first_call(recording), step, exposure, dice };
    let (question, reveals) = match forecast {
        Forecast::Next => (asker.next_step()?, tr!("reveals-next")),
        Forecast::Output => (asker.output()?, tr!("reveals-output")),
        Forecast::Result => (asker.result()?, tr!("reveals-result")),
        Forecast::Calls => (asker.calls()?, tr!("reveals-calls")),
        Forecast::Depth => (asker.depth()?, tr!("reveals-depth")),
        Forecast::Resume => (asker.resume()?, tr!("reveals-resume")),
    };
    Ok(Question { reveals: vec![reveals], ..question })
}

struct Asker<'r> {
    recording: &'r Rc<Recording>,
    /// The run's first call, which every instruction names.
    call: String,
    step: Option<&'r str>,
    exposure: &'r Exposure,
    dice: &'r mut Dice,
}

impl<'r> Asker<'r> {
    fn next_step(&mut self) -> Result<Question, Problem> {
        // A return that brings nothing back makes a dull question.
        let is_dull =
            |next: Cursor| next.step().closing && next.step().running().ending().value().is_none();
        let now = (self
            .moment(|now| now.number() > 2 && after(now).is_some_and(|next| !is_dull(next))))
        .or_else(|_| self.moment(|now| after(now).is_some()))?;
        let next = after(&now).ok_or_else(nothing_to_ask)?;
        Ok(Question {
            instruction: tr!("ask-next", call = self.call, step = next.number()),
            figures: vec![self.trace_up_to(&now, STEPS_BEFORE_NEXT)?, Figure::Space(1)],
            blanks: vec![event_blank(self.recording, &next, String::new(), false)],
            is_given_away: self.exposure.shows(&next),
            ..Question::default()
        })
    }

    fn depth(&mut self) -> Result<Question, Problem> {
        let is_early = |now: &Cursor| !now.step().closing && now.number() <= STEPS_BEFORE_DEPTH;
        let now = (self.moment(|now| is_early(now) && now.depth() > 2))
            .or_else(|_| self.moment(|now| is_early(now) && now.depth() > 1))?;
        let stack = now
            .stack()
            .into_iter()
            .map(|live| self.recording.show_frame_briefly(live.call.frame()));
        let why = Vec::from_iter(stack).join(", ");
        let mistakes = [(1, "mistake-one-call"), (now.so_far().calls, "mistake-all-calls")];
        let mistakes =
            mistakes.map(|(count, id)| Mistake { answer: count.to_string(), why: tr!(id) });
        Ok(Question {
            instruction: tr!("ask-depth", call = self.call, step = now.number()),
            figures: vec![self.trace_up_to(&now, STEPS_BEFORE_DEPTH)?, Figure::Space(1)],
            blanks: vec![
                Blank::literal(String::new(), now.depth().to_string(), why)
                    .mistaken_as(mistakes.into()),
            ],
            ..Question::default()
        })
    }

    fn calls(&self) -> Result<Question, Problem> {
        let call = outermost(self.recording)?;
        refuse_too_many_calls(call)?;
        let parts = call.callees().map(|callee| format!(" + {}", callee.size().calls)).join("");
        let why = tr!("calls-why", sum = format!("1{parts} = {}", call.size().calls));
        let blank = Blank::literal(String::new(), call.size().calls.to_string(), why);
        Ok(Question {
            instruction: tr!("ask-choose-calls", call = self.call),
            figures: vec![Figure::Space(2)],
            blanks: vec![blank.mistaken_as(Quantity::Calls.mistakes(call, self.recording))],
            ..Question::default()
        })
    }

    fn output(&self) -> Result<Question, Problem> {
        let (tree, opening) = (&self.recording.tree, first_opening(self.recording)?);
        let call = opening.step().running();
        refuse_a_long_output(call)?;
        let (before, count) = (opening.so_far().prints, call.size().prints);
        let prints: Vec<Cursor> = (1..=count)
            .filter_map(|nth| Cursor::seek(tree, before + nth, |size| size.prints))
            .collect();
        let text = |cursor: &Cursor| match cursor.event() {
            Event::Print(print) => print.text.to_string(),
            _ => String::new(),
        };
        let explained = |cursor: &Cursor| {
            format!("{}: {}", text(cursor), self.recording.narrator.why(cursor.step()).text)
        };
        let answer = prints.iter().map(text).join(LINE_JOINT);
        let why = prints.iter().map(explained).join("\n");
        let blank =
            Blank { why, ..Blank::checked_by(Check::Lines, answer).typed_as(tr!("form-lines")) };
        Ok(Question {
            instruction: tr!("ask-output", call = self.call),
            figures: vec![Figure::Space(2)],
            blanks: vec![blank.mistaken_as(Quantity::Output.mistakes(call, self.recording))],
            is_given_away: prints.iter().all(|cursor| self.exposure.shows(cursor)),
            ..Question::default()
        })
    }

    fn result(&self) -> Result<Question, Problem> {
        let mut last = first_opening(self.recording)?;
        last.step_over();
        let call = last.step().running();
        let value = Quantity::Result.of(call, self.recording).ok_or_else(nothing_to_ask)?;
        let blank = event_blank(self.recording, &last, String::new(), true);
        let answer = tr!("result-with-working", working = blank.why, value = value);
        let with_working = Blank { answer, why: String::new(), ..blank }
            .mistaken_as(Quantity::Result.mistakes(call, self.recording));
        Ok(Question {
            instruction: tr!("ask-result", call = self.call),
            figures: vec![Figure::Space(2)],
            blanks: vec![with_working],
            is_given_away: self.exposure.shows(&last),
            ..Question::default()
        })
    }

    fn resume(&mut self) -> Result<Question, Problem> {
        puzzle_of(self.recording)?;
        let has_both_kinds =
            |now: &Cursor| [0, 1].iter().all(|sw| machine_at(now).sstk.contains(sw));
        let machine = machine_at(
            &self.moment(|now| matches!(now.event(), Event::Move(_)) && has_both_kinds(now))?,
        );
        if !(1..=MOST_SAVED_FRAMES).contains(&machine.ptr()) {
            return Err(nothing_to_ask());
        }
        let mut columns = Vec::from(["i", "xstk", "ystk", "sstk"].map(Column::number));
        columns.push(Column::text(tr!("column-resumes")));
        let (mut rows, mut blanks) = (Vec::new(), Vec::new());
        for index in 0..machine.ptr() {
            let saved = [&machine.xstk, &machine.ystk, &machine.sstk].map(|array| array[index]);
            let disc = machine.no + (machine.ptr() - index) as u8;
            let blank = resume_blank(label(index), disc, saved);
            let given = [index as u8]
                .into_iter()
                .chain(saved)
                .map(|number| Cell::Given(number.to_string()));
            rows.push(given.chain([blank.cell()]).collect());
            blanks.push(blank);
        }
        Ok(Question {
            instruction: tr!("ask-resume", no = machine.no, ptr = machine.ptr()),
            figures: vec![Figure::Table(Grid { columns, rows })],
            blanks,
            ..Question::default()
        })
    }

    /// The step that the lesson names, else one that suits and leads to nothing already shown.
    fn moment(&mut self, suits: impl Fn(&Cursor) -> bool) -> Result<Cursor<'r>, Problem> {
        if let Some(step) = self.step {
            return Start::Step(step).find(self.recording);
        }
        let steps = Cursor::at_step(&self.recording.tree, 1).into_iter().flat_map(Cursor::onwards);
        let mut moments: Vec<Cursor> = steps.take(STEPS_SEARCHED).filter(suits).collect();
        self.dice.shuffle(&mut moments);
        let is_unseen = |now: &Cursor| after(now).is_none_or(|next| !self.exposure.shows(&next));
        let chosen = moments.iter().position(is_unseen).unwrap_or(0);
        moments.into_iter().nth(chosen).ok_or_else(nothing_to_ask)
    }

    fn trace_up_to(&self, now: &Cursor, most: u128) -> Result<Figure, Problem> {
        let count = now.number().min(most);
        let (first, limit) = ((now.number() - count + 1).to_string(), count.to_string());
        let window = Window { start: Some(Start::Step(&first)), limit: Some(&limit) };
        Ok(Figure::Table(trace_grid(self.recording, &rows_of(self.recording, window, None)?)))
    }
}

fn resume_blank(label: String, disc: u8, [x, y, sw]: [u8; 3]) -> Blank {
    let (answer, why) = match sw {
        0 => (tr!("event-move", disc = disc, from = x, to = y), tr!("resume-moves")),
        _ => (tr!("event-return"), tr!("resume-returns")),
    };
    let check = move |text: &str| {
        let pegs = Symbols(["1", "2", "3"].map(String::from).into());
        let mut given = Answer::new(text, &pegs);
        let says_return = given.has_any(RETURN_WORDS);
        given.strip(RETURN_WORDS);
        given.strip(&["move", "moves", "m"]);
        let says_the_move = given.as_move().is_some_and(|(named, from, to)| {
            named.is_none_or(|named| named == disc) && (from.number(), to.number()) == (x, y)
        });
        match (says_return, given.as_move()) {
            (false, None) => ask_for(&tr!("form-resume")),
            _ if sw == 0 && says_the_move && !says_return || sw == 1 && says_return => mark(true),
            _ if sw == 0 && !says_return => Mark::Wrong(tr!("wrong-resumed-move")),
            _ => Mark::Wrong(tr!("wrong-resumed-kind")),
        }
    };
    Blank::new(label, answer, why, check).typed_as(tr!("form-resume"))
}

fn after<'t>(cursor: &Cursor<'t>) -> Option<Cursor<'t>> {
    cursor.clone().onwards().nth(1)
}
