//! The part of a run that a view shows: where it starts, and how many rows.

use crate::recording::Recording;
use crate::text::{NumberError, Problem, grouped, parse_number, problem, shortened};
use crate::tree::{Cursor, Moment};

/// More rows than this are refused unless a limit is given.
const MAX_ROWS: u128 = 100_000_000;

/// `--step`, `--move` and `--limit` as typed: what they may be depends on the run.
#[derive(Clone, Copy, Default)]
pub struct Window<'a> {
    pub start: Option<Start<'a>>,
    pub limit: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub enum Start<'a> {
    Step(&'a str),
    Move(&'a str),
}

impl Window<'_> {
    /// Whether the user asked for a part, even one that happens to be the whole.
    pub fn is_chosen(self) -> bool {
        self.start.is_some() || self.limit.is_some()
    }

    /// `None` for a run with no steps.
    pub fn first_step(self, recording: &Recording) -> Result<Option<Cursor<'_>>, Problem> {
        match self.start {
            Some(start) => start.find(recording).map(Some),
            None => Ok(Cursor::at_step(&recording.tree, 1)),
        }
    }

    /// The same, or a line such as `12.3`.
    pub fn first_moment(self, recording: &Recording) -> Result<Option<Moment<'_>>, Problem> {
        match self.start {
            Some(start) => start.find_moment(recording).map(Some),
            None => Ok(Cursor::at_step(&recording.tree, 1).map(Moment::from)),
        }
    }

    /// How many of the `available` rows to show. `command` is the one to suggest in a refusal.
    pub fn rows(self, available: u128, command: &str, of: &Recording) -> Result<u128, Problem> {
        if self.limit.is_none() && available > MAX_ROWS {
            return Err(too_many_rows(available, command, of));
        }
        self.limited(available)
    }

    /// The same, for a caller that has its own bound on how many there may be.
    pub fn limited(self, available: u128) -> Result<u128, Problem> {
        let Some(text) = self.limit else { return Ok(available) };
        match parse_number(text) {
            Ok(limit) => Ok(limit.min(available)),
            Err(NumberError::TooLarge) => Ok(available),
            Err(_) if text.trim().eq_ignore_ascii_case("all") => Ok(available),
            Err(_) => Err(problem!("limit-not-a-number", text = text)),
        }
    }

    /// The first step and the number of steps, for a view with one row a step.
    pub fn steps<'r>(
        self,
        recording: &'r Recording,
        command: &str,
    ) -> Result<(Option<Cursor<'r>>, u128), Problem> {
        let first = self.first_step(recording)?;
        let skipped = first.as_ref().map_or(0, |cursor| cursor.number() - 1);
        Ok((first, self.rows(recording.tree.size().steps - skipped, command, recording)?))
    }
}

impl Start<'_> {
    /// Where lines are recorded, `12.3` is one.
    pub fn find_moment(self, recording: &Recording) -> Result<Moment<'_>, Problem> {
        let Self::Step(text) = self else { return self.find(recording).map(Moment::from) };
        let parts = text
            .trim()
            .rsplit_once('.')
            .filter(|_| recording.tree.has_lines() && parse_number(text).is_err());
        let Some((step, substep)) = parts.and_then(|(step, line)| Some((step, line.parse().ok()?)))
        else {
            return self.find(recording).map(Moment::from);
        };
        let cursor = Start::Step(step).find(recording)?;
        let count = cursor.step().lines().len();
        Moment::at_line(cursor, substep).ok_or_else(|| {
            problem!("position-no-such-line", text = text, step = step, count = count)
        })
    }

    pub fn find(self, recording: &Recording) -> Result<Cursor<'_>, Problem> {
        let (tree, size) = (&recording.tree, recording.tree.size());
        let (unit, text, last, seek): (_, _, _, fn(_, _) -> _) = match self {
            Self::Step(text) => ("step", text, size.steps, Cursor::at_step),
            Self::Move(text) => ("move", text, size.moves, Cursor::at_move),
        };
        let is_last = text.trim().eq_ignore_ascii_case("last");
        let number = if is_last { Ok(last) } else { parse_number(text) };
        number.ok().and_then(|number| seek(tree, number)).ok_or_else(|| {
            let id = match number {
                _ if last == 0 => "position-none",
                Err(NumberError::NotAWholeNumber) => "position-not-a-number",
                _ => "position-out-of-range",
            };
            problem!(id, unit = unit, text = shortened(text, 60), last = last)
        })
    }
}

/// The first `count` items, however large the count.
pub fn first<T>(count: u128, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    (0..count).zip(items).map(|(_, item)| item)
}

fn too_many_rows(rows: u128, command: &str, recording: &Recording) -> Problem {
    let (subject, arguments) = (&recording.spelling, recording.arguments());
    let somewhere_inside = format!("1e{}", rows.ilog10() - 1);
    let refusal = problem!(
        "too-many-rows",
        rows = grouped(rows),
        most = grouped(MAX_ROWS),
        command = command,
        subject = subject,
        step = somewhere_inside,
        arguments = arguments,
    );
    refusal.and(problem!("too-many-rows-fold", subject = subject, arguments = arguments))
}
