//! "What happens next?" as a choice among steps that really happen nearby.

use itertools::Itertools;

use super::prediction::{Mark, judge_prediction, of_another_kind, with_other_values};
use crate::recording::{Detail, Recording};
use crate::sorting::InOrder;
use crate::text::tr;
use crate::tree::{Cursor, Event, Step};
use crate::view::records::event_name;

/// In steps, on either side.
const REACH: usize = 24;
/// The same for every kind, or the kind with the most choices would be the answer.
const OF_EACH_KIND: usize = 2;
const MOST_KINDS: usize = 3;
/// In characters.
const CALL_ROOM: usize = 36;

pub struct Choice {
    pub text: String,
    /// `None` for the right one.
    pub mistake: Option<String>,
}

/// One of them is the cursor's step. Their order says nothing about which.
pub fn choices_for(recording: &Recording, next: &Cursor) -> Vec<Choice> {
    let right = next.event();
    let mut offered: Vec<(&str, String)> = Vec::new();
    for event in nearest_first(next).map(Step::event) {
        let kind = event_name(event);
        let alike = offered.iter().filter(|(other, _)| *other == kind).count();
        let kinds = offered.iter().map(|(kind, _)| kind).unique().count();
        if alike == OF_EACH_KIND || alike == 0 && kinds == MOST_KINDS {
            continue;
        }
        let text = recording.show_event_in(event, Detail::Within(CALL_ROOM));
        if offered.iter().all(|(_, other)| *other != text) {
            offered.push((kind, text));
        }
    }
    // A recursion that never ends has no return to offer, and that is the very thing to expect.
    if offered.iter().all(|(kind, _)| *kind == "call") {
        offered.push(("return", tr!("event-return")));
    }
    let choice = |(place, (kind, text)): (usize, (&str, String))| Choice {
        mistake: (place > 0).then(|| mistake_in(recording, right, kind, &text)),
        text,
    };
    let in_order =
        offered.into_iter().enumerate().in_order_by(|(_, one), (_, other)| one.cmp(other));
    in_order.map(choice).collect()
}

fn nearest_first<'r>(cursor: &Cursor<'r>) -> impl Iterator<Item = Step<'r>> {
    let towards = |go: fn(&mut Cursor<'r>) -> bool| {
        let mut cursor = cursor.clone();
        std::iter::from_fn(move || go(&mut cursor).then(|| cursor.step())).take(REACH)
    };
    [cursor.step()].into_iter().chain(towards(Cursor::forward).interleave(towards(Cursor::back)))
}

fn mistake_in(recording: &Recording, right: Event, kind: &str, text: &str) -> String {
    if kind != event_name(right) {
        return of_another_kind(right, kind);
    }
    // A shortened argument cannot be judged as typed.
    match judge_prediction(recording, right, text) {
        Mark::Wrong(how) if matches!(right, Event::Move(_)) || is_whole(recording, right) => how,
        _ => with_other_values(right),
    }
}

/// Whether it is a call whose choice spells out every argument.
fn is_whole(recording: &Recording, event: Event) -> bool {
    let Event::Call(call) = event else { return false };
    let frame = call.frame();
    let arguments = frame.args.into_iter().map(|(_, value)| recording.tree.spell(value)).join(", ");
    recording.show_event_in(event, Detail::Within(CALL_ROOM))
        == format!("{}({arguments})", frame.function)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::Puzzle;

    #[test]
    fn every_step_of_hanoi_is_among_as_many_choices_of_each_kind() {
        let recording = Recording::of_puzzle(Puzzle::new(4, None, None, None).unwrap());
        for cursor in Cursor::at_step(&recording.tree, 2).unwrap().onwards() {
            let choices = choices_for(&recording, &cursor);
            let starts = choices.iter().map(|choice| &choice.text[..4]).join(" ");
            assert_eq!(starts, "hano hano move move retu");
            for Choice { text, mistake } in choices {
                let is_right = judge_prediction(&recording, cursor.event(), &text) == Mark::Right;
                assert_eq!(is_right, mistake.is_none(), "{text} at {}", cursor.number());
            }
        }
    }
}
