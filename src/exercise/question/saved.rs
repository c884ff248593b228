//! What a push must save, when a recursion becomes a loop.

use itertools::Itertools;

use super::blank::is_empty;
use super::{
    Blank, Cell, Dice, Figure, Grid, Question, ask_for, first_call, first_opening, label,
    nothing_to_ask,
};
use crate::convert::{Converted, Extent, Op};
use crate::examples::Example;
use crate::exercise::Mark;
use crate::exercise::answer::split_words;
use crate::recording::{Listing, Recording};
use crate::render::Column;
use crate::sorting::InOrder;
use crate::text::{Problem, names_in, problem, tr};
use crate::tree::{Cursor, Event, ROW_ROOM};
use crate::view::names;

const STEPS_SEARCHED: usize = 60;
const MOST_ROWS: usize = 6;

/// A variable with its value. One that only the loop has holds the result of an earlier call.
type Saved = (Option<String>, String);

/// A row for each place where the function calls itself, with one of the calls that are made there.
pub fn what_is_saved(
    recording: &Recording,
    listing: &Listing,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let of_an_example = Example::of(recording).map(Example::stack_version).transpose()?;
    let converted = of_an_example
        .as_ref()
        .or(Converted::of(recording))
        .ok_or_else(|| problem!("exercise-no-stack-version"))?;
    let is_a_push = |at: &Cursor| matches!(at.event(), Event::Call(_)) && at.depth() > 1;
    let mut pushes =
        first_opening(recording)?.onwards().take(STEPS_SEARCHED).filter(is_a_push).collect_vec();
    dice.shuffle(&mut pushes);
    let step_at = |at: &Cursor| {
        converted
            .steps
            .at(at, Extent { frames: 1, room: Some(ROW_ROOM) })
            .filter(|step| step.op == Some(Op::Push))
    };
    let steps = pushes.iter().filter_map(|at| Some((at, step_at(at)?)));
    let steps =
        steps.unique_by(|(_, step)| step.place.call).in_order_of(|(_, step)| step.place.call);
    let source = listing.function().into_iter().map(|(_, line)| line).join("\n");
    let titles = ["column-caller", "column-callee", "column-saved"].map(|id| Column::text(tr!(id)));
    let mut grid = Grid {
        columns: [Column::number(tr!("column-line"))].into_iter().chain(titles).collect(),
        rows: Vec::new(),
    };
    let mut blanks = Vec::new();
    for (at, step) in steps.take(MOST_ROWS) {
        let slot = at.step().slot;
        let in_source = |(name, value): &(String, String)| {
            (names_in(&source).contains(&&**name).then(|| name.clone()), value.clone())
        };
        let saved: Vec<Saved> =
            step.stack.iter().flat_map(|frame| &frame.saved).map(in_source).collect();
        let parameters =
            slot.owner.frame().args.iter().map(|(name, _)| name.to_string()).collect_vec();
        let told = |(name, value): &Saved| {
            name.as_ref().map_or_else(
                || tr!("saved-result", value = value),
                |name| format!("{name} = {value}"),
            )
        };
        let (answer, why) = match saved.is_empty() {
            true => (tr!("answer-nothing"), tr!("saved-why-nothing")),
            false => (saved.iter().map(told).join(", "), tr!("saved-why")),
        };
        let blank = Blank::new(label(blanks.len()), answer, why, move |text| {
            judge(text, &saved, &parameters)
        });
        let given = [
            listing.place(listing.line_of(slot.site())).to_string(),
            names::call(recording, slot.owner),
            names::call(recording, at.step().running()),
        ];
        grid.rows.push(given.map(Cell::Given).into_iter().chain([blank.cell()]).collect());
        blanks.push(blank.typed_as(tr!("form-saved")));
    }
    if blanks.is_empty() {
        return Err(nothing_to_ask());
    }
    Ok(Question {
        instruction: tr!("ask-saved", call = first_call(recording)),
        figures: vec![Figure::Table(grid)],
        blanks,
        reveals: vec![tr!("reveals-saved")],
        is_given_away: false,
    })
}

fn judge(text: &str, saved: &[Saved], parameters: &[String]) -> Mark {
    let words = split_words(text);
    let has = |text: &str| {
        let wanted = split_words(text);
        wanted.is_empty() || words.windows(wanted.len()).any(|some| some == wanted)
    };
    let is_saved = |name: &&String| saved.iter().any(|(known, _)| known.as_ref() == Some(*name));
    if let Some(name) = parameters.iter().filter(|name| !is_saved(name)).find(|name| has(name)) {
        return Mark::Wrong(tr!("wrong-need-not-save", name = name));
    }
    if is_empty(text) || saved.is_empty() {
        return match (is_empty(text), saved.is_empty()) {
            (true, true) => Mark::Right,
            (true, false) => Mark::Wrong(tr!("wrong-must-save")),
            (false, _) => Mark::Wrong(tr!("wrong-nothing-to-save")),
        };
    }
    let is_a_name = |word: &String| {
        saved
            .iter()
            .any(|(name, _)| name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(word)))
    };
    if !words.iter().any(is_a_name) && saved.iter().any(|(name, _)| name.is_some())
        || words.iter().all(is_a_name)
    {
        return ask_for(&tr!("form-saved"));
    }
    let fault = |(name, value): &Saved| match name {
        Some(name) if has(name) => {
            (!has(&format!("{name} {value}"))).then(|| tr!("wrong-value-of", name = name))
        }
        None if has(value) => None,
        _ => Some(tr!("wrong-must-save")),
    };
    saved.iter().find_map(fault).map_or(Mark::Right, Mark::Wrong)
}
