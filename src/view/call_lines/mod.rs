//! One call by itself: the lines that it ran, and what its own calls gave.

mod hints;

use std::io;

use itertools::Itertools;
use rustc_hash::FxHashMap;

pub use self::hints::{
    code_run_by, hidden_helpers, memo_hint, memo_key_hint, names_of_hidden_helpers, skipped_call,
    table_returned, tests_run_by,
};
use super::lines;
use crate::recording::{Code, Detail, Recording};
use crate::render::{Column, Page, Tone};
use crate::sorting::InOrder;
use crate::text::{grouped, shortened, tr};
use crate::tree::{Call, Ending, Event, LiveCall, Step};

/// Of a long call, the rows that are shown at its start and at its end.
const FIRST_ROWS: usize = 4;
const LAST_ROWS: usize = 12;
/// In characters.
const CODE_ROOM: usize = 44;
const LONG_LINE_ROOM: usize = 300;
const MOST_LONG_LINES: usize = 3;

/// It holds no part of its recording.
pub struct CallLines {
    rows: Vec<LineRow>,
    /// The last few lines of code that their rows have no room for, in full.
    long_lines: String,
}

#[derive(Default)]
struct LineRow {
    number: String,
    text: String,
    shows: String,
    tone: Tone,
}

/// What is said beside its rows.
pub struct Remarks<'a> {
    /// Beside a call that it made.
    pub callee: &'a dyn Fn(Call) -> Option<String>,
    /// Beside its last row.
    pub last: String,
    /// The rows stop at this step, if not at its end.
    pub up_to: Option<u128>,
}

impl CallLines {
    pub fn of(recording: &Recording, live: LiveCall, remarks: Remarks) -> Self {
        let (call, listing) = (live.call, &recording.listing(Code::default()));
        let end = remarks.up_to.unwrap_or(live.last_step());
        let step_row = |number: u128, text, shows| LineRow {
            number: number.to_string(),
            text,
            shows,
            tone: Tone::Strong,
        };
        let mut rows = Rows::default();
        rows.push(|| {
            step_row(live.first_step(), recording.show_call(call, Detail::Named), String::new())
        });
        let (mut step, mut ran) = (live.first_step(), FxHashMap::default());
        for index in 0..=call.slot_count() {
            for (line, substep) in call.lines_before(index).zip(1..).filter(|_| step < end) {
                let number = listing.line_of(line.site());
                ran.insert(number, (step, substep));
                rows.push(move || {
                    let code = lines::clipped(listing.code_on(number), CODE_ROOM);
                    let text = format!("  {:>1$} {code}", listing.place(number), listing.margin());
                    LineRow {
                        number: format!("{step}.{substep}"),
                        text,
                        shows: lines::shows(line, listing),
                        tone: Tone::Plain,
                    }
                });
            }
            let Some(slot) = (index < call.slot_count() && step < end).then(|| call.slot(index))
            else {
                break;
            };
            rows.push(move || {
                let text =
                    format!("  {}", recording.show_event_in(slot.opening().event(), Detail::Named));
                let shows = slot.callee().filter(|_| step + 1 < end).map(|callee| {
                    let closing = Step { slot, closing: true };
                    joined([
                        outcome(recording, closing),
                        (remarks.callee)(callee).unwrap_or_default(),
                    ])
                });
                step_row(step + 1, text, shows.unwrap_or_default())
            });
            step += slot.size().steps;
        }
        if end == live.last_step() && !call.is_cut_short() {
            let closing = Step { slot: live.made_at, closing: true };
            rows.push(move || {
                let text = shortened(&recording.show_event(closing.event()), CODE_ROOM).into();
                // All that the calls inside it have stored would bury its own result.
                let has_a_memo =
                    recording.function_of(call).is_some_and(|one| !one.key_parameters.is_empty());
                step_row(
                    end,
                    text,
                    if has_a_memo {
                        lines::worked_out(call).unwrap_or_default()
                    } else {
                        lines::step_shows(closing)
                    },
                )
            });
        }
        let mut rows = rows.finish();
        if let Some(last) = rows.last_mut().filter(|_| !remarks.last.is_empty()) {
            (last.shows, last.tone) =
                (joined([std::mem::take(&mut last.shows), remarks.last]), Tone::Trouble);
        }
        let long = ran
            .into_iter()
            .filter(|(number, _)| listing.code_on(*number).chars().count() > CODE_ROOM);
        let last = long.k_largest_by_key(MOST_LONG_LINES, |(_, when)| *when).in_order();
        let in_full = |(number, _): (usize, _)| {
            lines::quoted(&lines::clipped(listing.code_on(number), LONG_LINE_ROOM), number, listing)
        };
        Self { rows, long_lines: last.map(in_full).join("\n") }
    }

    pub fn write(&self, page: &mut dyn Page) -> io::Result<()> {
        let columns = vec![
            Column::number(tr!("column-step")),
            Column::text(tr!("column-line")),
            Column::prose(tr!("column-shows")),
        ];
        page.table(columns, &self.rows, |row, LineRow { number, text, shows, tone }| {
            row.cell().text(number).tone(Tone::Faint).cell().text(text).tone(*tone);
            row.cell().text(shows).tone(if *tone == Tone::Trouble { *tone } else { Tone::Plain });
        })?;
        match self.long_lines.is_empty() {
            true => Ok(()),
            false => page.advice(&format!("{}\n{}", tr!("call-lines-in-full"), self.long_lines)),
        }
    }
}

/// A call may have a million lines, so only the rows that stay are put into words.
#[derive(Default)]
struct Rows<'a>(Vec<Box<dyn FnOnce() -> LineRow + 'a>>);

impl<'a> Rows<'a> {
    fn push(&mut self, row: impl FnOnce() -> LineRow + 'a) {
        self.0.push(Box::new(row));
    }

    fn finish(mut self) -> Vec<LineRow> {
        let left_out = self.0.len().saturating_sub(FIRST_ROWS + LAST_ROWS);
        if left_out > 1 {
            let text = format!("  {}", tr!("call-lines-gap", count = grouped(left_out as u128)));
            let gap: Box<dyn FnOnce() -> LineRow> =
                Box::new(|| LineRow { text, tone: Tone::Faint, ..LineRow::default() });
            self.0.splice(FIRST_ROWS..FIRST_ROWS + left_out, [gap]);
        }
        self.0.into_iter().map(|row| row()).collect()
    }
}

/// What a call gave, or else what it left changed.
fn outcome(recording: &Recording, closing: Step) -> String {
    let Event::End(call) = closing.event() else { return String::new() };
    match call.ending() {
        Ending::Returned(Some(value)) | Ending::Cached(Some(value)) | Ending::Yielded(value) => {
            tr!("call-lines-gives", value = recording.show_value(value))
        }
        Ending::Raised(_) => recording.show_event(closing.event()),
        _ => lines::step_shows(closing),
    }
}

fn joined(parts: [String; 2]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).join("; ")
}
