//! The call trace, with the lines that run between its steps.

use std::io;

use itertools::Either;

use super::findings::write_faults;
use super::guide::Guide;
use super::line_rows::{LineRows, StepOrLine, with_its_lines};
use super::lines::{self, LINE_COLUMNS};
use super::memo::Memo;
use super::runaway::{self, RowOrGap};
use super::{Trace, Window, parts, records};
use crate::recording::{Code, Detail, Listing, Recording};
use crate::render::{Column, Content, Data, Label, Page, Row, Tone};
use crate::text::{Problem, tr};
use crate::tree::{Cursor, Event, Folded, FoldedRow, Line};

/// In characters. A wide terminal gives the code half of what the numbers and the guide leave.
const LEAST_CODE_ROOM: usize = 32;
const BEFORE_THE_CODE: usize = 16;

pub struct LineTrace<'r> {
    recording: &'r Recording,
    /// The same without lines.
    plain: Trace<'r>,
    rows: LineRows<'r>,
    listing: Listing,
}

impl<'r> LineTrace<'r> {
    pub fn new(
        recording: &'r Recording,
        window: Window,
        fold_depth: Option<usize>,
        explain: bool,
    ) -> Result<Self, Problem> {
        let rows = LineRows::new(recording, window, fold_depth, "trace")?;
        // It only puts steps into words, so all that it needs of the window is that there is one.
        let any_limit = Window { start: None, limit: window.is_chosen().then_some("all") };
        let plain = Trace::new(recording, any_limit, fold_depth, explain)?;
        Ok(Self { recording, plain, rows, listing: recording.listing(Code::default()) })
    }

    fn shown_rows(&self) -> Box<dyn Iterator<Item = RowOrGap<StepOrLine<'r>>> + 'r> {
        if self.plain.is_window {
            return Box::new(self.rows.all().map(RowOrGap::Row));
        }
        let from = |cursor| Folded::new(cursor, None);
        let steps = runaway::shorten(
            self.recording,
            false,
            from(Cursor::at_step(&self.recording.tree, 1)),
            from,
        );
        let with_lines = steps.flat_map(|shown| match shown {
            RowOrGap::Row(row) => Either::Left(with_its_lines(row).map(RowOrGap::Row)),
            RowOrGap::Gap(words) => Either::Right([RowOrGap::Gap(words)].into_iter()),
        });
        Box::new(self.rows.earliest().map(RowOrGap::Row).chain(with_lines))
    }

    fn fill_step(&self, row: &mut Row, at: &FoldedRow, guide: &Guide) {
        row.cell().count(at.so_far.steps).tone(Tone::Faint);
        guide.indent(row.cell(), at);
        let event = self.recording.show_event_in(at.step.event(), Detail::Named);
        row.text(&self.recording.with_watched(event, at.step)).tone(Tone::Strong);
        // A built-in subject records no expression: its narrator knows how a result was made.
        let is_narrated = self.recording.run().is_none()
            && matches!(at.step.event(), Event::End(call) if call.height() > 1 && call.ending().value().is_some());
        let reason = (self.plain.explain || is_narrated || at.folded.is_some())
            .then(|| self.plain.reason(at));
        let shows = Some(lines::step_shows(at.step)).filter(|shows| !shows.is_empty());
        let texts = Vec::from_iter(reason.iter().map(|reason| reason.text.clone()).chain(shows));
        row.cell()
            .text(&texts.join("; "))
            .tone(reason.map_or(Tone::Plain, |reason| parts::tone(reason.part)));
    }

    fn code_of(&self, line: Line, room: usize) -> Label {
        let (number, margin) = (self.listing.line_of(line.site()), self.listing.margin());
        let code = lines::clipped(self.listing.code_on(number), room);
        Label::new(&format!("{:>margin$} {code}", self.listing.place(number)))
    }

    fn write_table(&self, page: &mut dyn Page) -> io::Result<()> {
        let columns = vec![
            Column::number(tr!("column-step")),
            Column::text(tr!("column-line")),
            Column::prose(tr!("column-shows")),
        ];
        let guide = self.plain.guide(page)?;
        let room =
            (page.columns().unwrap_or(0).saturating_sub(BEFORE_THE_CODE) / 2).max(LEAST_CODE_ROOM);
        let (mut codes, mut shown_lines) = (Memo::new(), Memo::new());
        page.table(columns, self.shown_rows(), |row, shown| match shown {
            RowOrGap::Gap(words) => _ = row.cell().cell().text(&words).tone(Tone::Faint).cell(),
            RowOrGap::Row(StepOrLine::Step(at)) => self.fill_step(row, &at, &guide),
            RowOrGap::Row(StepOrLine::Line(at)) => {
                let code = codes.get(at.line.site(), || self.code_of(at.line, room));
                row.cell().count(at.step).text(".").number(at.substep).tone(Tone::Faint);
                guide.indent_line(row.cell(), at.depth);
                row.label(code).cell().tone(Tone::First);
                let shows = || Label::new(&lines::shows(at.line, &self.listing));
                match at.line.key() {
                    Some(key) => row.label(shown_lines.get(key, shows)),
                    None => row.label(&shows()),
                };
            }
        })
    }
}

impl Content for LineTrace<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        if self.rows.all().next().is_none() {
            return self.plain.write_document(page);
        }
        if self.plain.explain {
            parts::write_idea(self.recording, page)?;
        }
        parts::write_constants(self.recording, page)?;
        self.write_table(page)?;
        write_faults(self.recording, page)
    }

    fn data(&self) -> Option<Data<'_>> {
        let mut columns = records::STEP_COLUMNS.to_vec();
        columns.extend(self.plain.explain.then_some("why").into_iter().chain(LINE_COLUMNS));
        let rows = self.rows.all().map(|row| match row {
            StepOrLine::Step(row) => self.plain.record(&row),
            StepOrLine::Line(line) => line.record(self.recording, &self.listing),
        });
        Some(Data::rows(columns, rows))
    }

    fn notes(&self) -> Vec<String> {
        Vec::from_iter(lines::limit_note(self.recording))
    }
}
