//! The live frames after each step, and where each will resume.

use std::io;

use super::findings::write_faults;
use super::runaway::{self, RowOrGap};
use super::{Window, parts, records, window};
use crate::recording::{Code, Detail, Listing, Place, Recording};
use crate::render::{Column, Content, Data, Field, Page, Record, Row, Tone};
use crate::text::{Problem, grouped, tr};
use crate::tree::{Call, Cursor, Ending, Event, Slot, Step};

/// A deeper stack shows its two ends: to people, and to programs.
const MOST_SHOWN_FRAMES: usize = 8;
const MOST_LISTED_FRAMES: usize = 200;

pub struct Frames<'r> {
    recording: &'r Recording,
    listing: Listing,
    start: Option<Cursor<'r>>,
    step_count: u128,
    is_window: bool,
    explain: bool,
}

/// A call on the stack, with the slot that it waits at unless it is running.
struct FrameRow<'r> {
    depth: usize,
    call: Call<'r>,
    waiting_at: Option<Slot<'r>>,
}

/// The two ends of the stack after one step.
struct Stack<'r> {
    step: Step<'r>,
    number: u128,
    depth: usize,
    frames: Vec<FrameRow<'r>>,
    /// How many frames between the two ends are left out.
    omitted: usize,
}

impl<'r> Frames<'r> {
    pub fn new(recording: &'r Recording, window: Window, explain: bool) -> Result<Self, Problem> {
        let (start, step_count) = window.steps(recording, "stack")?;
        let listing = recording.listing(Code::default());
        Ok(Self { recording, listing, start, step_count, is_window: window.is_chosen(), explain })
    }

    /// Gives the lines of another language's listing.
    pub fn in_code(self, code: Code) -> Self {
        Self { listing: self.recording.listing(code), ..self }
    }

    pub fn write_table(&self, page: &mut dyn Page) -> io::Result<()> {
        let last_step = self.start.as_ref().map_or(0, |start| start.number() + self.step_count - 1);
        let columns = vec![
            Column::number(tr!("column-step")).up_to(last_step),
            Column::number(tr!("column-depth")),
            Column::text(tr!("frames-column-frame")),
            Column::number(tr!("column-line")),
            Column::prose(tr!("frames-column-state")),
        ];
        let from = |start| self.stacks(start, MOST_SHOWN_FRAMES);
        let steps =
            runaway::shorten(self.recording, self.is_window, from(self.start.clone()), from);
        let rows = steps.flat_map(|shown| match shown {
            RowOrGap::Row(stack) => self.rows_of(&stack),
            RowOrGap::Gap(words) => vec![gap_row(&words)],
        });
        page.table(columns, rows, |row, filled| *row = filled)
    }

    /// One cursor walks on: a copy for each step would cost as much as the stack is deep.
    fn stacks(
        &self,
        mut cursor: Option<Cursor<'r>>,
        most_frames: usize,
    ) -> impl Iterator<Item = Stack<'r>> + use<'r> {
        let stacks = std::iter::from_fn(move || {
            let stack = Stack::at(cursor.as_ref()?, most_frames);
            cursor.take_if(|cursor| !cursor.forward());
            Some(stack)
        });
        window::first(self.step_count, stacks)
    }

    fn line(&self, frame: &FrameRow, step: Step) -> Place {
        self.listing.place(self.listing.line_of_frame(frame.waiting_at, step))
    }

    /// One row for each frame of a step, outermost first.
    fn rows_of(&self, &Stack { step, number, ref frames, omitted, .. }: &Stack<'r>) -> Vec<Row> {
        let mut rows = Vec::new();
        if frames.is_empty() {
            let mut row = Row::default();
            row.cell().tone(Tone::Faint).count(number).cell().number(0);
            row.cell().text(&tr!("frames-top-level")).tone(Tone::Faint);
            let place = self.listing.place(self.listing.line_at(step));
            row.cell().text(&place.to_string()).cell().text(&self.running(step));
            rows.push(row);
        }
        for (index, frame) in frames.iter().enumerate() {
            if omitted > 0 && index == frames.len() / 2 {
                rows.push(gap_row(&tr!("frames-omitted", frames = grouped(omitted as u128))));
            }
            let mut row = Row::default();
            row.cell().tone(Tone::Faint);
            if index == 0 {
                row.count(number);
            }
            row.cell().number(frame.depth);
            row.cell().text(&self.recording.show_call(frame.call, Detail::Named));
            row.cell().text(&self.line(frame, step).to_string());
            row.cell().text(&self.state(frame, step));
            if frame.waiting_at.is_none() {
                row.tone(Tone::Strong);
            }
            rows.push(row);
        }
        rows
    }

    fn state(&self, frame: &FrameRow, step: Step) -> String {
        match frame.waiting_at {
            Some(slot) => self.recording.narrator.waiting_in_full(slot),
            None => self.running(step),
        }
    }

    fn running(&self, step: Step) -> String {
        let event = match step.event() {
            Event::Call(call) if !matches!(call.ending(), Ending::Cached(_)) => {
                tr!("frames-begins")
            }
            Event::Call(_) => tr!("frames-begins-cached"),
            event => self.recording.show_event(event),
        };
        let event = self.recording.with_watched(event, step);
        match self.explain {
            true => tr!(
                "frames-running-why",
                event = event,
                why = self.recording.narrator.why(step).text
            ),
            false => tr!("frames-running", event = event),
        }
    }

    fn frame_record(&self, frame: &FrameRow<'r>, step: Step) -> Record<'r> {
        let mut record = vec![("depth", Field::Number(frame.depth))];
        record.extend(records::frame(frame.call));
        record.extend(records::place(self.line(frame, step)));
        record.extend(records::receiver(self.recording, frame.call));
        record
    }
}

impl<'r> Stack<'r> {
    fn at(cursor: &Cursor<'r>, most_frames: usize) -> Self {
        let depth = cursor.depth();
        let omitted = if depth > most_frames { depth - most_frames + 2 } else { 0 };
        let half = (depth - omitted) / 2;
        let frame = |depth| {
            cursor.frame_at(depth).map(|(call, waiting_at)| FrameRow { depth, call, waiting_at })
        };
        let frames = (1..=half).chain(half + omitted + 1..=depth).filter_map(frame).collect();
        Self { step: cursor.step(), number: cursor.number(), depth, frames, omitted }
    }
}

fn gap_row(words: &str) -> Row {
    let mut row = Row::default();
    row.cell().cell().cell().text(words).tone(Tone::Faint).cell().cell();
    row
}

impl Content for Frames<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        if self.explain {
            parts::write_idea(self.recording, page)?;
        }
        parts::write_functions(&self.listing, page)?;
        if self.recording.tree.size().steps == 0 {
            page.paragraph(&self.recording.narrator.why_empty())?;
        } else {
            page.paragraph(&tr!("frames-legend"))?;
            parts::write_constants(self.recording, page)?;
            self.write_table(page)?;
        }
        write_faults(self.recording, page)
    }

    fn data(&self) -> Option<Data<'_>> {
        let mut columns = vec!["step", "event", "depth", "frames", "omitted_frames"];
        columns.extend(self.explain.then_some("why"));
        columns.extend(self.recording.has_watches().then_some("watched"));
        let stacks = self.stacks(self.start.clone(), MOST_LISTED_FRAMES);
        let rows = stacks.map(move |Stack { step, number, depth, frames, omitted }| {
            let frames = frames.iter().map(|frame| Field::Record(self.frame_record(frame, step)));
            let mut record = vec![
                ("step", Field::Count(number)),
                ("event", Field::text(records::event_name(step.event()))),
                ("depth", Field::Number(depth)),
                ("frames", Field::List(frames.collect())),
                ("omitted_frames", Field::Number(omitted)),
            ];
            let why = || ("why", Field::text(self.recording.narrator.why(step).text));
            record.extend(self.explain.then(why));
            record.extend(records::watched(self.recording, step));
            record
        });
        Some(Data::rows(columns, rows))
    }
}
