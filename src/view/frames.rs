//! The live frames after each step, and where each will resume.

use std::io;

use super::runaway::{self, Shown};
use super::{Window, parts, records, window};
use crate::render::{Block, Column, Content, Data, Field, Page, Record, Row, Table, Tone};
use crate::subject::{Code, Listing, Recording};
use crate::text::{Problem, grouped, tr};
use crate::tree::{Call, Cursor, Event, Slot};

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
struct Frame<'r> {
    depth: usize,
    call: Call<'r>,
    waiting_at: Option<Slot<'r>>,
}

impl<'r> Frames<'r> {
    pub fn new(recording: &'r Recording, window: Window, explain: bool) -> Result<Self, Problem> {
        let (start, step_count) = window.steps(recording, "stack")?;
        let listing = recording.program.listing(Code::default());
        Ok(Self { recording, listing, start, step_count, is_window: window.is_chosen(), explain })
    }

    /// Gives the lines of another language's listing.
    pub fn in_code(self, code: Code) -> Self {
        Self { listing: self.recording.program.listing(code), ..self }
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
        let steps = runaway::shorten(self.recording, self.is_window, self.steps(), Cursor::depth);
        let mut rows = steps.flat_map(|shown| match shown {
            Shown::Row(cursor) => self.rows_of(&cursor),
            Shown::Gap(words) => {
                let mut gap = Row::default();
                gap.cell().cell().cell().text(&words).tone(Tone::Faint).cell().cell();
                vec![gap]
            }
        });
        let next_row = &mut |row: &mut Row| rows.next().map(|next| *row = next).is_some();
        page.add(Block::Table(Table { columns, next_row }))
    }

    fn steps(&self) -> impl Iterator<Item = Cursor<'r>> + use<'r> {
        window::first(self.step_count, self.start.clone().into_iter().flat_map(Cursor::onwards))
    }

    fn line(&self, frame: &Frame, cursor: &Cursor) -> usize {
        self.listing.line_of_frame(frame.waiting_at, cursor.step())
    }

    /// One row for each frame of a step, outermost first.
    fn rows_of(&self, cursor: &Cursor<'r>) -> Vec<Row> {
        let (frames, omitted) = two_ends(cursor, MOST_SHOWN_FRAMES);
        let mut rows = Vec::new();
        for (index, frame) in frames.iter().enumerate() {
            if omitted > 0 && index == frames.len() / 2 {
                let mut gap = Row::default();
                let more = tr!("frames-omitted", frames = grouped(omitted as u128));
                gap.cell().cell().cell().text(&more).tone(Tone::Faint).cell().cell();
                rows.push(gap);
            }
            let mut row = Row::default();
            row.cell().tone(Tone::Faint);
            if index == 0 {
                row.count(cursor.number());
            }
            row.cell().number(frame.depth);
            row.cell().text(&self.recording.show_frame(frame.call.frame()));
            row.cell().number(self.line(frame, cursor));
            row.cell().text(&self.state(frame, cursor));
            if frame.waiting_at.is_none() {
                row.tone(Tone::Strong);
            }
            rows.push(row);
        }
        rows
    }

    fn state(&self, frame: &Frame, cursor: &Cursor) -> String {
        let narrator = &self.recording.narrator;
        if let Some(slot) = frame.waiting_at {
            return tr!("frames-waiting", waiting = narrator.waiting(slot));
        }
        let event = match cursor.event() {
            Event::Call(_) => tr!("frames-begins"),
            event => self.recording.show_event(event),
        };
        match self.explain {
            true => {
                tr!("frames-running-why", event = event, why = narrator.why(cursor.step()).text)
            }
            false => tr!("frames-running", event = event),
        }
    }

    fn frame_record(&self, frame: &Frame<'r>, cursor: &Cursor) -> Record<'r> {
        let mut record = vec![("depth", Field::Number(frame.depth))];
        record.extend(records::frame(frame.call, &self.recording.symbols));
        record.push(("line", Field::Number(self.line(frame, cursor))));
        record
    }
}

/// At most `most` frames, outermost first, and how many between them are left out.
fn two_ends<'r>(cursor: &Cursor<'r>, most: usize) -> (Vec<Frame<'r>>, usize) {
    let depth = cursor.depth();
    let omitted = if depth > most { depth - most + 2 } else { 0 };
    let half = (depth - omitted) / 2;
    let frame =
        |depth| cursor.frame_at(depth).map(|(call, waiting_at)| Frame { depth, call, waiting_at });
    ((1..=half).chain(half + omitted + 1..=depth).filter_map(frame).collect(), omitted)
}

impl Content for Frames<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        if self.explain {
            parts::write_idea(self.recording, page)?;
        }
        page.add(Block::Listings(&[parts::excerpt(&self.listing, tr!("column-code"))]))?;
        page.paragraph(&tr!("frames-legend"))?;
        self.write_table(page)?;
        parts::write_faults(self.recording, page)
    }

    fn data(&self) -> Option<Data<'_>> {
        let mut columns = vec!["step", "event", "depth", "frames", "omitted_frames"];
        columns.extend(self.explain.then_some("why"));
        let names = columns.clone();
        let rows = self.steps().map(move |cursor| {
            let (frames, omitted) = two_ends(&cursor, MOST_LISTED_FRAMES);
            let frames =
                frames.iter().map(|frame| Field::Record(self.frame_record(frame, &cursor)));
            let fields = [
                Field::Count(cursor.number()),
                Field::text(records::event_name(cursor.event())),
                Field::Number(cursor.depth()),
                Field::List(frames.collect()),
                Field::Number(omitted),
            ];
            let why =
                self.explain.then(|| Field::text(self.recording.narrator.why(cursor.step()).text));
            names.iter().copied().zip(fields.into_iter().chain(why)).collect()
        });
        Some(Data::rows(columns, rows))
    }
}
