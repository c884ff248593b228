//! A recursion beside its converted form, or beside the learner's own loop.

mod difference;
mod loop_moment;
mod own_loop;

use std::io;

use itertools::Itertools;

pub use self::difference::{Difference, first_difference};
pub use self::own_loop::{OwnLoop, has_removed_a_recursion};
use super::findings::write_faults;
use super::{Window, parts, records, window};
use crate::convert::{Check, Converted, Extent, LoopStep, Order, PushedFrame, Version};
use crate::recording::{Code, Detail, Recording};
use crate::render::{Block, Column, Content, Data, Excerpt, Field, Page, Record, Row, Tone};
use crate::text::{Problem, grouped, tr, width};
use crate::tree::Cursor;

/// In columns, for a line's number and the gaps beside it.
const NUMBER_ROOM: usize = 7;
const IN_A_ROW: Extent = Extent { frames: 3, room: Some(20) };

pub struct Comparison<'r> {
    recording: &'r Recording,
    converted: &'r Converted,
    version: &'r Version,
    start: Option<Cursor<'r>>,
    row_count: u128,
    /// The code is shown with the whole run, and where it is asked for.
    shows_code: bool,
    was_code_asked_for: bool,
}

/// One row of the table, in words.
#[derive(Default)]
struct Cells {
    step: u128,
    event: String,
    op: String,
    variables: String,
    stack: String,
    differs: bool,
}

impl<'r> Comparison<'r> {
    pub fn new(
        recording: &'r Recording,
        converted: &'r Converted,
        window: Window,
        code: Option<Code>,
    ) -> Result<Self, Problem> {
        let (start, row_count) = window.steps(recording, "compare")?;
        let (version, was_code_asked_for) =
            (converted.version(code.unwrap_or_default()), code.is_some());
        let shows_code = was_code_asked_for || !window.is_chosen();
        Ok(Self { recording, converted, version, start, row_count, shows_code, was_code_asked_for })
    }

    /// One cursor walks on, since a copy for each row would cost as much as the stack is deep.
    fn rows<T>(
        &self,
        extent: Extent,
        mut make: impl FnMut(&Cursor<'r>, Option<LoopStep>) -> T,
    ) -> impl Iterator<Item = T> {
        let (mut cursor, steps) = (self.start.clone(), &self.converted.steps);
        let all = std::iter::from_fn(move || {
            let now = cursor.as_mut()?;
            let made = make(now, steps.at(now, extent));
            now.forward();
            Some(made)
        });
        window::first(self.row_count, all)
    }

    /// The line that each version is at, or 0.
    fn lines(&self, cursor: &Cursor, step: Option<&LoopStep>) -> [usize; 2] {
        let line = self.version.recursion.line_beside_a_loop(cursor);
        [line, step.map_or(0, |step| self.version.line_of(step))]
    }

    fn cells(&self, cursor: &Cursor, step: Option<LoopStep>) -> Cells {
        let [line, loop_line] = self.lines(cursor, step.as_ref());
        let [margin, loop_margin] =
            [&self.version.recursion, &self.version.listing].map(|listing| listing.margin());
        let placed = |place: String, margin: usize, text: &str| match &*place {
            _ if !self.shows_code => text.to_owned(),
            "0" => format!("{:margin$}  {text}", ""),
            _ => format!("{place:>margin$}: {text}"),
        };
        let event = self.recording.show_event_in(cursor.event(), Detail::BRIEF);
        let event = placed(self.version.recursion.place(line).to_string(), margin, &event);
        let Some(step) = step else {
            return Cells { step: cursor.number(), event, ..Cells::default() };
        };
        let op = step
            .op
            .map_or(String::new(), |op| placed(loop_line.to_string(), loop_margin, op.name()));
        let hidden = step.height - step.stack.len();
        let stack = (hidden > 0)
            .then(|| format!("+{hidden}"))
            .into_iter()
            .chain(step.stack.iter().map(PushedFrame::show))
            .join(" ");
        let (variables, differs) = (step.show_variables(), step.agrees == Some(false));
        Cells { step: cursor.number(), event, op, variables, stack, differs }
    }

    fn record(&self, cursor: &Cursor<'r>, step: Option<LoopStep>) -> Record<'r> {
        let mut record = vec![
            ("step", Field::Count(cursor.number())),
            ("event", Field::text(records::event_name(cursor.event()))),
        ];
        let lines =
            ["recursion_line", "machine_line"].into_iter().zip(self.lines(cursor, step.as_ref()));
        let lines = lines
            .filter(|(_, line)| self.was_code_asked_for && *line > 0)
            .map(|(name, line)| (name, Field::Number(line)));
        let named = |values: Vec<(String, String)>| {
            Field::Map(values.into_iter().map(|(name, value)| (name, Field::text(value))).collect())
        };
        let frame = |PushedFrame { sw, saved }| {
            Field::Record(vec![("sw", Field::Number(sw)), ("saved", named(saved))])
        };
        let has_differed =
            matches!(self.converted.check, Check::Differed { step, .. } if step <= cursor.number());
        let agrees = step.as_ref().and_then(|step| step.agrees).or(has_differed.then_some(false));
        record.push((
            "op",
            step.as_ref().and_then(|step| step.op).map_or(Field::Null, |op| Field::text(op.name())),
        ));
        record.extend(match step {
            Some(step) => [
                ("stack", Field::List(step.stack.into_iter().map(frame).collect())),
                ("variables", named(step.variables)),
            ],
            None => [("stack", Field::Null), ("variables", Field::Null)],
        });
        record.extend(agrees.map(|agrees| ("agree", Field::Flag(agrees))).into_iter().chain(lines));
        record
    }

    /// Side by side only where neither has to wrap.
    fn write_code(&self, page: &mut dyn Page) -> io::Result<()> {
        let both = [
            parts::excerpt(&self.version.recursion, tr!("compare-column-recursion")),
            parts::excerpt(&self.version.listing, tr!("compare-column-machine")),
        ];
        let widest = |excerpt: &Excerpt| {
            excerpt.lines.iter().map(|(_, line)| width(line) + NUMBER_ROOM).max()
        };
        let fits = page.columns() >= Some(both.iter().filter_map(widest).sum());
        both.chunks(if fits { 2 } else { 1 }).try_for_each(|some| page.add(Block::Listings(some)))
    }

    fn verdict(&self) -> String {
        let (tree, steps) = (&self.recording.tree, grouped(self.recording.tree.size().steps));
        let overflows = Cursor::at_step(tree, tree.size().steps)
            .is_some_and(|last| self.converted.steps.at(&last, Extent::NOTHING).is_none());
        match &self.converted.check {
            Check::None if overflows => tr!("loop-never-overflows"),
            Check::None => tr!("loop-worked-out"),
            Check::Agreed { up_to: None } => tr!("loop-agreed", steps = steps),
            Check::Agreed { up_to: Some(step) } => tr!("loop-agreed-so-far", step = step),
            Check::Differed { step, how } => tr!("loop-differed", step = step, how = how),
        }
    }
}

impl Content for Comparison<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        let Some(start) = &self.start else { return page.paragraph(&tr!("program-no-calls")) };
        if self.shows_code {
            self.write_code(page)?;
        }
        if self.row_count == 0 {
            return page.paragraph(&self.verdict());
        }
        let is_translated =
            self.recording.run().is_none() && matches!(self.version.code, Code::C | Code::Java);
        let legends = [
            Some(tr!("loop-legend")),
            self.shows_code.then(|| tr!("compare-legend-lines")),
            is_translated.then(|| tr!("loop-legend-python")),
        ];
        page.paragraph(&legends.into_iter().flatten().join(" "))?;
        let columns = vec![
            Column::number(tr!("column-step")).up_to(start.number() + self.row_count - 1),
            Column::text(tr!("compare-column-recursion")),
            Column::text(tr!("column-op")),
            Column::text(tr!("loop-column-variables")),
            Column::prose(tr!("loop-column-stack")),
        ];
        let fill = |row: &mut Row, Cells { step, event, op, variables, stack, differs }| {
            row.cell().count(step).tone(Tone::Faint).cell().text(&event).cell().text(&op);
            if differs {
                row.text(" ").text(&tr!("compare-differs")).tone(Tone::Trouble);
            }
            row.cell().text(&variables).cell().text(&stack).tone(Tone::First);
        };
        page.table(columns, self.rows(IN_A_ROW, |cursor, step| self.cells(cursor, step)), fill)?;
        page.paragraph(&self.verdict())?;
        if self.version.conversion.order == Order::FromTheRight {
            page.paragraph(&tr!("loop-from-the-right"))?;
        }
        if self.recording.run().is_some() { write_faults(self.recording, page) } else { Ok(()) }
    }

    fn data(&self) -> Option<Data<'_>> {
        let mut columns = vec!["step", "event", "op", "stack", "variables", "agree"];
        columns.extend(
            ["recursion_line", "machine_line"].into_iter().filter(|_| self.was_code_asked_for),
        );
        Some(Data::rows(
            columns,
            self.rows(Extent::WHOLE, |cursor, step| self.record(cursor, step)),
        ))
    }
}
