use super::{Line, Scope};
use crate::tree::{Call, Cursor, Direction, Event, Slot, Step, Tree};

/// A step, or one of the lines that follow it.
#[derive(Clone, Debug)]
pub struct Moment<'t> {
    cursor: Cursor<'t>,
    /// It lies after the cursor's step, unless it comes before the first.
    line: Option<Line<'t>>,
}

impl<'t> From<Cursor<'t>> for Moment<'t> {
    fn from(cursor: Cursor<'t>) -> Self {
        Self { cursor, line: None }
    }
}

impl<'t> Moment<'t> {
    /// The line with this number, from 1, after the cursor's step.
    pub fn at_line(cursor: Cursor<'t>, substep: usize) -> Option<Self> {
        let line = cursor.step().lines().nth(substep.checked_sub(1)?)?;
        Some(Self { cursor, line: Some(line) })
    }

    pub fn cursor(&self) -> &Cursor<'t> {
        &self.cursor
    }

    pub fn line(&self) -> Option<Line<'t>> {
        self.line
    }

    /// The number of its step, and 0 or the number of its line after that.
    pub fn number(&self) -> (u128, usize) {
        let first = self.lines_around().next();
        let substep = self.line.zip(first).map_or(0, |(line, first)| line.index - first.index + 1);
        (self.cursor.number() - u128::from(self.is_before_the_start()), substep)
    }

    /// After a return, the lines are its caller's.
    pub fn depth(&self) -> usize {
        match self.line {
            Some(line) if line.call.is_root() => 0,
            Some(_) => self.cursor.depth_after(),
            None => self.cursor.depth(),
        }
    }

    /// The live call at this depth, and the slot that it waits at unless it is running.
    pub fn frame_at(&self, depth: usize) -> Option<(Call<'t>, Option<Slot<'t>>)> {
        let (call, waiting_at) = self.cursor.frame_at(depth).filter(|_| depth <= self.depth())?;
        Some((call, waiting_at.filter(|_| depth < self.depth())))
    }

    /// The variables of the frame at this depth, as they are now. Depth 0 is the top level.
    pub fn scope_at(&self, depth: usize) -> Option<Scope<'t>> {
        let waiting = |slot: Slot<'t>| slot.owner.scope_before(slot.index);
        let running = self.line.map(Line::scope_after).or_else(|| self.cursor.step().scope());
        if depth == self.depth() {
            return running;
        }
        let path = || self.cursor.path().take(self.depth());
        // A running call without lines has changed nothing that was recorded.
        let innermost = || path().filter(|slot| !slot.owner.marks().is_empty()).last();
        let is_past_the_limit = !self.cursor.step().running().marks().is_empty();
        let now =
            running.or_else(|| innermost().filter(|_| !is_past_the_limit).and_then(waiting))?;
        Some(waiting(path().nth(depth)?)?.at_the_time_of(now))
    }

    /// To the next line or step. At that end of the run it stays and returns false.
    pub fn advance(&mut self, direction: Direction) -> bool {
        let line = self.lines_towards(direction).next();
        match direction {
            _ if line.is_some() => {}
            Direction::Forward if self.is_before_the_start() => {}
            Direction::Forward if !self.cursor.forward() => return false,
            Direction::Forward => {}
            Direction::Back if self.is_before_the_start() => return false,
            Direction::Back if self.line.is_some() => {}
            Direction::Back => {
                let has_moved = self.cursor.back();
                let root = self.cursor.tree().root();
                self.line = if has_moved {
                    self.cursor.step().lines().next_back()
                } else {
                    root.lines_before(0).next_back()
                };
                return has_moved || self.line.is_some();
            }
        }
        self.line = line;
        true
    }

    /// Goes to the nearest other step or line that matches, as [`Cursor::search`] does. A line is
    /// given with its depth.
    pub fn search(
        &mut self,
        direction: Direction,
        by_depth: bool,
        at_step: impl Fn(&Cursor<'t>) -> bool,
        at_line: Option<&dyn Fn(Line<'t>, usize) -> bool>,
    ) -> bool {
        let (has_lines, given) = (at_line.is_some(), at_line);
        let at_line = given.unwrap_or(&|_, _| false);
        let depth = if self.is_before_the_start() { 0 } else { self.cursor.depth_after() };
        let near =
            given.and_then(|_| self.lines_towards(direction).find(|&line| at_line(line, depth)));
        let passes_its_step =
            self.line.is_some() && self.is_before_the_start() == (direction == Direction::Forward);
        if near.is_some() || passes_its_step && at_step(&self.cursor) {
            self.line = near;
            return true;
        }
        if passes_its_step && direction == Direction::Forward {
            self.line = None;
            return self.search(direction, by_depth, at_step, given);
        }
        let matching = |cursor: &Cursor<'t>| {
            let depth = cursor.depth_after();
            cursor.step().lines().filter(move |&line| at_line(line, depth))
        };
        let was_before_the_start = self.is_before_the_start();
        let is_found = self.cursor.search(direction, by_depth, |cursor| {
            at_step(cursor) || has_lines && matching(cursor).next().is_some()
        });
        let mut earliest =
            self.cursor.tree().root().lines_before(0).filter(|_| !was_before_the_start);
        self.line = match (direction, is_found) {
            (Direction::Forward, true) if at_step(&self.cursor) => None,
            (Direction::Forward, true) => matching(&self.cursor).next(),
            (Direction::Forward, false) => None,
            (Direction::Back, true) => matching(&self.cursor).next_back(),
            (Direction::Back, false) => earliest.rfind(|&line| at_line(line, 0)),
        };
        is_found || self.line.is_some()
    }

    fn is_before_the_start(&self) -> bool {
        self.line.is_some_and(|line| line.call.is_root() && line.mark().slot == 0)
    }

    fn lines_around(&self) -> impl DoubleEndedIterator<Item = Line<'t>> + use<'t> {
        let (call, slot) = self
            .line
            .map_or(self.cursor.step().gap(), |line| (line.call, line.mark().slot as usize));
        call.lines_before(slot)
    }

    /// The others up to the next step in that direction, the nearest first.
    fn lines_towards(&self, direction: Direction) -> Box<dyn Iterator<Item = Line<'t>> + 't> {
        let (lines, substep) = (self.lines_around(), self.number().1);
        match (direction, self.line) {
            (Direction::Forward, _) => {
                let mut lines = lines;
                let ends =
                    lines.next().map(|first| (first, lines.next_back().unwrap_or(first).index));
                Box::new(ends.into_iter().flat_map(move |(first, last)| {
                    (first.index + substep..=last).map(move |index| Line { index, ..first })
                }))
            }
            (Direction::Back, Some(line)) => Box::new(
                (line.index + 1 - substep..line.index)
                    .rev()
                    .map(move |index| Line { index, ..line }),
            ),
            (Direction::Back, None) => Box::new(std::iter::empty()),
        }
    }
}

impl<'t> Cursor<'t> {
    /// The last step that has lines after it, if there were too many to record.
    pub fn at_the_end_of_lines(tree: &'t Tree) -> Option<Self> {
        let is_cut = |step: Step| {
            let (call, slot) = step.gap();
            call.is_cut_before(slot)
                || matches!(step.event(), Event::End(call) if call.is_cut_before(usize::MAX))
        };
        let mut cursor = Self::at_step(tree, 1).filter(|_| tree.has_lost_lines)?;
        if !is_cut(cursor.step()) {
            cursor.search(Direction::Forward, false, |cursor| is_cut(cursor.step()));
        }
        Some(cursor)
    }
}
