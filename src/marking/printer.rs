//! Which call, and which line of code, printed the first wrong line of an output.

use super::output::LineDifference;
use crate::recording::{Code, Detail, Recording};
use crate::text::tr;
use crate::tree::{Cursor, Event, ROW_ROOM};
use crate::view::lines::{clipped, quoted};

/// A sentence on that line, or on the last one if the output stops short, and the step that printed it.
pub fn who_printed(recording: &Recording, line: &LineDifference) -> Option<(String, u128)> {
    let (tree, named) = (&recording.tree, |call| recording.show_call(call, Detail::Named));
    let printed = tree.printed_lines().take(line.number).last()?;
    if line.got.as_ref().is_some_and(|got| printed.text.trim_end() != got) {
        return None;
    }
    // A line may be printed in pieces.
    let piece = |character| tree.step_that_printed(line.number - 1, character);
    let step =
        line.got.as_ref().and_then(|_| piece(line.shared_characters())).unwrap_or(printed.step);
    let which = tr!(match &line.got {
        None => "printer-last-line",
        Some(_) if piece(0).is_none_or(|first| first == printed.step) => "printer-that-line",
        Some(got) if got.chars().count() > line.shared_characters() => "printer-wrong-part",
        Some(_) => "printer-line-end",
    });
    let (cursor, listing) = (Cursor::at_step(tree, step)?, recording.listing(Code::default()));
    let mut before = cursor.clone();
    let source =
        std::iter::from_fn(|| before.back().then(|| before.event())).take(100).find_map(|event| {
            match event {
                Event::End(call) => Some((call, call.ending().value()?)),
                _ => None,
            }
        });
    let sentence = match (cursor.stack().pop(), source) {
        (Some(live), _) => {
            tr!("printer-call", which = which, call = named(live.call), step = step)
        }
        (None, Some((call, value))) => tr!(
            "printer-after-call",
            which = which,
            step = step,
            call = named(call),
            value = recording.show_value(value)
        ),
        (None, None) => tr!("printer-outside", which = which, step = step),
    };
    let code = cursor.step().slot.site().line().map(|number| {
        let code = clipped(listing.code_on(number), ROW_ROOM);
        format!("\n{}", quoted(&code, number, &listing))
    });
    Some((sentence + &code.unwrap_or_default(), step))
}
