//! The rows of a view that has lines between its steps.

use super::lines::NumberedLine;
use super::window::{self, Window};
use crate::recording::Recording;
use crate::text::Problem;
use crate::tree::{Folded, FoldedRow};

#[derive(Clone, Copy)]
pub enum StepOrLine<'r> {
    Step(FoldedRow<'r>),
    Line(NumberedLine<'r>),
}

#[derive(Clone)]
pub struct LineRows<'r> {
    recording: &'r Recording,
    steps: Folded<'r>,
    /// The line to start at, after the first step.
    substep: usize,
    is_from_the_start: bool,
    /// Lines count too.
    limit: u128,
}

impl<'r> LineRows<'r> {
    pub fn new(
        recording: &'r Recording,
        window: Window,
        fold_depth: Option<usize>,
        command: &str,
    ) -> Result<Self, Problem> {
        let start = window.first_moment(recording)?;
        let substep = start.as_ref().map_or(0, |moment| moment.number().1);
        let steps = Folded::new(start.map(|moment| moment.cursor().clone()), fold_depth);
        window.rows(steps.rows_left(), command, recording)?;
        let limit = window.limited(u128::MAX)?;
        Ok(Self { recording, steps, substep, is_from_the_start: window.start.is_none(), limit })
    }

    pub fn all(&self) -> impl Iterator<Item = StepOrLine<'r>> + use<'r> {
        self.all_where(|_| true)
    }

    pub fn all_where(
        &self,
        is_shown: fn(&StepOrLine) -> bool,
    ) -> impl Iterator<Item = StepOrLine<'r>> + use<'r> {
        let rows = self.earliest().chain(self.steps.clone().flat_map(with_its_lines));
        window::first(self.limit, rows.skip(self.substep).filter(is_shown))
    }

    pub fn earliest(&self) -> impl Iterator<Item = StepOrLine<'r>> + use<'r> {
        let count = if self.is_from_the_start { usize::MAX } else { 0 };
        NumberedLine::before_the_start(&self.recording.tree).take(count).map(StepOrLine::Line)
    }
}

/// A folded call is followed by the lines that follow its return.
pub fn with_its_lines(row: FoldedRow<'_>) -> impl Iterator<Item = StepOrLine<'_>> {
    let mut last = row.step;
    last.closing |= row.folded.is_some();
    let lines = NumberedLine::after(last, row.last_step(), row.depth);
    [StepOrLine::Step(row)].into_iter().chain(lines.map(StepOrLine::Line))
}
