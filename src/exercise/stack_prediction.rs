//! "What does the loop do next?": judging a guess at a push or a pop.

use itertools::Itertools;

use super::answer::{is_formula, numbers_in, worked_out};
use super::prediction::{Mark, judge_prediction, of_another_kind};
use crate::convert::{Converted, Extent, Op};
use crate::hanoi::view::compare::two_peg_frame;
use crate::recording::Recording;
use crate::text::{is_in_name, tr};
use crate::tree::{Cursor, Event};

/// `None` for a guess that is about the recursion, such as `return 3`.
pub fn judge_push_or_pop(
    recording: &Recording,
    converted: &Converted,
    next: &Cursor,
    text: &str,
) -> Option<Mark> {
    let step = converted.steps.at(next, Extent { frames: 1, room: None })?;
    let words = values_in(&text.to_lowercase());
    let (named, given) = words
        .split_first()
        .filter(|(named, _)| ["push", "pop", "halt"].contains(&named.as_str()))?;
    let op = step.op?;
    if named != op.name() {
        return Some(Mark::Wrong(tr!("predict-other-op", op = op.name())));
    }
    let (frame, is_a_push) = (step.stack.last(), op == Op::Push);
    let expected = frame.filter(|_| is_a_push).map_or(step.show_variables(), |frame| frame.show());
    // The call's own arguments, or what it returns, show as well that the step is understood.
    let is_right = given == values_in(&expected.to_lowercase())
        || judge_prediction(recording, next.event(), text) == Mark::Right;
    Some(match (is_right, given.is_empty()) {
        (false, true) if is_a_push => Mark::Unclear(tr!("predict-add-frame")),
        (true, _) | (_, true) => Mark::Right,
        _ => Mark::Wrong(tr!(
            if is_a_push { "predict-other-frame" } else { "predict-other-pop" },
            values = expected
        )),
    })
}

/// Beside Hanoi's stack version a call is `move(no, x, y)`, or a push. `None` if the guess is not so written.
pub fn judge_two_peg_call(event: Event, text: &str) -> Option<Mark> {
    let start = text.trim_start().to_lowercase();
    let is_a_call =
        ["move(", "move (", "push", "call", "호출"].iter().any(|word| start.starts_with(word));
    let three_numbers = |text: &str| <[u128; 3]>::try_from(numbers_in(text)).ok();
    if is_a_call && matches!(event, Event::Call(_)) && is_formula(text, &["no", "x", "y"]) {
        return Some(Mark::Unclear(tr!("answer-work-it-out")));
    }
    let given = three_numbers(&worked_out(text)).or(three_numbers(text)).filter(|_| is_a_call)?;
    let Event::Call(call) = event else { return Some(Mark::Wrong(of_another_kind(event, "call"))) };
    let right = ["no", "x", "y"].into_iter().zip(two_peg_frame(call));
    let wrong = right.zip(given).find(|((_, right), given)| u128::from(*right) != *given);
    Some(
        wrong.map_or(Mark::Right, |((name, _), _)| {
            Mark::Wrong(tr!("predict-other-value", name = name))
        }),
    )
}

/// Without the names before an `=`, and without the `None` that stands for what is not saved.
fn values_in(text: &str) -> Vec<String> {
    let spaced = text.split('=').map(str::trim).join("= ");
    let words = spaced.split(|c| !is_in_name(c) && !"=-.".contains(c));
    words
        .filter(|word| !word.ends_with('=') && !["", "none", "-"].contains(word))
        .map(String::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::Puzzle;

    #[test]
    fn beside_the_stack_version_a_call_has_its_form() {
        let recording = Recording::of_puzzle(Puzzle::new(3, None, None, None).unwrap());
        let event = Cursor::at_step(&recording.tree, 2).unwrap().event();
        let is_right = |guess| judge_two_peg_call(event, guess).map(|mark| mark == Mark::Right);
        let guesses = ["move(2, 1, 2)", "push 2 1 2", "push 2 1 3", "pop (2, 1, 2)"];
        assert_eq!(guesses.map(is_right), [Some(true), Some(true), Some(false), None]);
        assert_eq!(is_right("move(3-1, 1, 6-1-3)"), Some(true));
        let formula = judge_two_peg_call(event, "move(no-1, x, 6-x-y)");
        assert!(matches!(formula, Some(Mark::Unclear(_))));
    }
}
