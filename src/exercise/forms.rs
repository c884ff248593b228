//! Telling a learner how to write a guess at a step.

use itertools::Itertools;

use crate::recording::Recording;
use crate::text::tr;
use crate::tree::{Ending, Event};

/// How to write this kind of step, or any kind.
pub fn form(recording: &Recording, event: Option<Event>) -> String {
    match event {
        Some(Event::Call(call)) => {
            call.frame().args.iter().map(|(name, _)| name.to_uppercase()).join(" ")
        }
        Some(Event::Move(_)) => tr!("form-pegs-of-move"),
        Some(Event::Print(_)) => tr!("form-text"),
        Some(Event::End(_)) => tr!("form-value"),
        None => prediction_forms(recording),
    }
}

/// How to write a guess, with this subject's own parameters and without giving one away.
pub fn prediction_forms(recording: &Recording) -> String {
    let size = recording.tree.size();
    let calls = || recording.tree.calls();
    let first_call = recording.tree.root().callees().next();
    let parameters = first_call.map(|call| form(recording, Some(Event::Call(call))));
    let forms = [
        parameters
            .map(|parameters| format!("{} {parameters}", tr!("kind-call")).trim_end().to_owned()),
        (size.moves > 0).then(|| tr!("predict-form-move")),
        (size.prints > 0).then(|| tr!("predict-form-print")),
        Some(match calls().any(|call| call.ending().value().is_some()) {
            true => tr!("predict-form-return"),
            false => tr!("kind-return"),
        }),
        calls().any(|call| matches!(call.ending(), Ending::Raised(_))).then(|| tr!("kind-raise")),
    ];
    forms.into_iter().flatten().join(" / ")
}
