//! A moment of a run that a student can find without a trace, by counting calls or printed lines.

use itertools::Itertools;

use super::{Dice, first_opening, nothing_to_ask};
use crate::recording::Recording;
use crate::text::{Problem, tr};
use crate::tree::{Cursor, Event};
use crate::view::{Start, names};

/// A moment is chosen among those that these many calls or printed lines lead to.
pub const MOST_COUNTED: u128 = 10;
const STEPS_SEARCHED: usize = 200;

pub fn early_steps(recording: &Recording) -> Result<impl Iterator<Item = Cursor<'_>>, Problem> {
    Ok(first_opening(recording)?.onwards().take(STEPS_SEARCHED).take_while(|at| at.depth() > 0))
}

/// The step that the lesson names, else one of these.
pub fn choose_moment<'r>(
    recording: &'r Recording,
    step: Option<&str>,
    mut moments: Vec<Cursor<'r>>,
    dice: &mut Dice,
) -> Result<Cursor<'r>, Problem> {
    match step {
        Some(step) => Start::Step(step).find(recording),
        None if moments.is_empty() => Err(nothing_to_ask()),
        None => Ok(moments.swap_remove(dice.below(moments.len()))),
    }
}

pub fn in_words(at: &Cursor) -> String {
    match at.event() {
        Event::Call(_) => tr!("moment-call", number = number_of_call(at)),
        Event::End(_) => tr!("moment-return", number = number_of_call(at)),
        Event::Print(_) => tr!("moment-print", number = at.so_far().prints),
        Event::Move(_) => tr!("moment-move", number = at.so_far().moves),
    }
}

pub fn number_of_call(at: &Cursor) -> u128 {
    at.stack().last().map_or(0, |live| live.before.calls + 1)
}

pub fn waiting_calls(recording: &Recording, now: &Cursor) -> String {
    let calls = now.stack().iter().map(|live| names::call(recording, live.call)).join(", ");
    tr!("variables-why", calls = calls)
}
