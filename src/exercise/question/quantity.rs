//! What can be asked of a whole call, and what the usual misconceptions would answer.

use std::collections::VecDeque;

use itertools::Itertools;

use super::blank::{LINE_JOINT, Mistake};
use super::written::{Choice, choose};
use super::{Dice, Question, first_call, nothing_to_ask, outermost};
use crate::recording::Recording;
use crate::render::Span;
use crate::sorting::Order;
use crate::text::{Problem, problem, tr};
use crate::tree::{Action, Call, Slot};

/// More than these are too many to write down, or to follow by hand.
pub const MOST_PRINTED_LINES: u128 = 12;
const MOST_CALLS_BY_HAND: u128 = 200;
const MOST_WRONG_OPTIONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Result,
    Output,
    Calls,
    /// The most calls that exist at once.
    Depth,
}

/// When each call's own lines come, beside its calls.
#[derive(Clone, Copy)]
enum Timing {
    AsWritten,
    NothingAfterACall,
    AllBefore,
    AllAfter,
}

impl Quantity {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Result => "result",
            Self::Output => "output",
            Self::Calls => "calls",
            Self::Depth => "deepest",
        }
    }

    /// `None` for the result of a call that has none. Its output must be known to be short.
    pub(super) fn of(self, call: Call, recording: &Recording) -> Option<String> {
        match self {
            Self::Result => call.ending().value().map(|value| recording.show_value(value)),
            Self::Output => Some(in_a_line(printed(call, Timing::AsWritten))),
            Self::Calls => Some(call.size().calls.to_string()),
            Self::Depth => Some(call.height().to_string()),
        }
    }

    /// The likeliest first. Each differs from the right answer and from the others.
    pub(super) fn mistakes(self, call: Call, recording: &Recording) -> Vec<Mistake> {
        if call.size().calls > MOST_CALLS_BY_HAND {
            return Vec::new();
        }
        let all = level_by_level(call);
        let leaves = all.iter().filter(|call| call.height() == 1).count();
        let result = |call: Option<Call>| Self::Result.of(call?, recording);
        let deepest_first = std::iter::successors(Some(call), |call| call.callees().next()).last();
        let [calls, height] = [all.len(), call.height()];
        let number = |number: usize| Some(number.to_string());
        let output = |timing| Some(in_a_line(printed(call, timing)));
        let answers = match self {
            Self::Result => vec![
                (result(deepest_first), "base-result"),
                (result(call.callees().next()), "smaller-result"),
                (result(call.callees().last()), "smaller-result"),
            ],
            Self::Output => vec![
                (output(Timing::AllBefore), "all-before"),
                (output(Timing::NothingAfterACall), "nothing-after"),
                (output(Timing::AllAfter), "all-after"),
                (
                    Some(in_a_line(all.iter().flat_map(|call| own_lines(*call)).collect())),
                    "at-once",
                ),
                (Some(in_a_line(own_lines(call).collect())), "one-frame"),
            ],
            Self::Calls => vec![
                (number(calls - leaves), "no-base-cases"),
                (number(height), "only-depth"),
                (number(all.iter().unique_by(|call| call.frame_id()).count()), "repeats-once"),
                (number(calls - 1), "no-first-call"),
                // A chain of calls would otherwise leave a toss of a coin.
                (number(calls + 1).filter(|_| leaves == 1), "past-the-base-case"),
                (number(2 * calls).filter(|_| leaves == 1), "returns-too"),
            ],
            Self::Depth => vec![
                (number(calls), "all-calls"),
                (number(1), "one-call"),
                (number(height - 1), "no-bottom"),
            ],
        };
        let right = self.of(call, recording);
        let wrong = answers.into_iter().filter(|(answer, _)| *answer != right);
        let mistake = |(answer, id): (Option<String>, &str)| {
            Some(Mistake { answer: answer?, why: tr!(&format!("mistake-{id}")) })
        };
        wrong.filter_map(mistake).unique_by(|mistake| mistake.answer.clone()).collect()
    }
}

/// A choice between the right answer and those of the usual misconceptions.
pub fn choose_quantity(
    recording: &Recording,
    quantity: Quantity,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let call = outermost(recording)?;
    refuse_too_many_calls(call)?;
    if quantity == Quantity::Output {
        refuse_a_long_output(call)?;
    }
    let right = quantity.of(call, recording).ok_or_else(nothing_to_ask)?;
    let mistakes = quantity.mistakes(call, recording);
    if mistakes.is_empty() {
        return Err(problem!("exercise-no-mistakes"));
    }
    let option = |text: String, reveals| Choice {
        text: vec![Span { code: true, ..Span::plain(text) }],
        reveals,
    };
    let wrong = mistakes
        .into_iter()
        .take(MOST_WRONG_OPTIONS)
        .map(|Mistake { answer, why }| option(answer, Some(why)));
    let options = [option(right, None)].into_iter().chain(wrong).collect_vec();
    let instruction = tr!(&format!("ask-choose-{}", quantity.name()), call = first_call(recording));
    Ok(Question { instruction, ..choose(&options, "", dice) })
}

pub(super) fn refuse_too_many_calls(call: Call) -> Result<(), Problem> {
    match call.size().calls {
        ..=MOST_CALLS_BY_HAND => Ok(()),
        calls => Err(problem!("exercise-too-many-calls", calls = calls, most = MOST_CALLS_BY_HAND)),
    }
}

pub(super) fn refuse_a_long_output(call: Call) -> Result<(), Problem> {
    match call.size().prints {
        1..=MOST_PRINTED_LINES => Ok(()),
        lines => Err(problem!("exercise-output-size", lines = lines, most = MOST_PRINTED_LINES)),
    }
}

fn level_by_level(first: Call<'_>) -> Vec<Call<'_>> {
    let (mut all, mut pending) = (Vec::new(), VecDeque::from([first]));
    while let Some(call) = pending.pop_front() {
        pending.extend(call.callees());
        all.push(call);
    }
    all
}

fn printed(call: Call<'_>, timing: Timing) -> Vec<&str> {
    if call.size().prints == 0 {
        return Vec::new();
    }
    let mut slots = call.slots().collect_vec();
    let is_a_call = |slot: &Slot| slot.callee().is_some();
    match timing {
        Timing::AsWritten => {}
        Timing::NothingAfterACall => {
            slots.truncate(slots.iter().position(is_a_call).map_or(usize::MAX, |at| at + 1))
        }
        Timing::AllBefore => slots.order_of(is_a_call),
        Timing::AllAfter => slots.order_of(|slot| !is_a_call(slot)),
    }
    slots
        .into_iter()
        .flat_map(|slot| {
            slot.callee().map_or(Vec::from_iter(line_at(slot)), |callee| printed(callee, timing))
        })
        .collect()
}

fn own_lines(call: Call<'_>) -> impl Iterator<Item = &str> {
    call.slots().filter_map(line_at)
}

pub(super) fn line_at(slot: Slot<'_>) -> Option<&str> {
    match slot.action() {
        Action::Print(print) => Some(print.text),
        _ => None,
    }
}

fn in_a_line(lines: Vec<&str>) -> String {
    if lines.is_empty() { tr!("answer-nothing") } else { lines.join(LINE_JOINT) }
}
