//! Lines are counted through all of a source. In a notebook, people know them by cell and line.

use std::fmt;
use std::sync::Arc;

use crate::text::{parse_number, tr};

/// The line before each cell's first, in a notebook's joined code. Any other file has none.
#[derive(Clone, Default)]
pub struct Cells(Arc<[usize]>);

/// A line as its author finds it. Shown as `7`, or as `2:3` for the third line of the second cell.
#[derive(Clone, Copy)]
pub struct Place {
    pub cell: Option<usize>,
    pub line: usize,
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(headings: I) -> Self {
        Self(headings.into_iter().collect())
    }
}

impl Cells {
    /// Line 0, which is none, stays 0.
    pub fn place(&self, line: usize) -> Place {
        match self.0.partition_point(|&heading| heading <= line) {
            0 => Place { cell: None, line },
            cell => Place { cell: Some(cell), line: line - self.0[cell - 1] },
        }
    }

    /// How wide the places of this many lines can be.
    pub fn widest(&self, lines: usize) -> usize {
        let last_lines = self.0.iter().map(|heading| heading - 1).chain([lines]);
        last_lines.map(|line| self.place(line).to_string().len()).max().unwrap_or(0)
    }

    /// The cell that begins after this line.
    pub fn headed_by(&self, line: usize) -> Option<usize> {
        self.0.binary_search(&line).ok().map(|index| index + 1)
    }

    /// The line of a place that is typed as it is shown.
    pub fn line_of(&self, typed: &str) -> Option<usize> {
        let number = |text| usize::try_from(parse_number(text).ok()?).ok();
        if self.0.is_empty() {
            return number(typed);
        }
        let (cell, line) = typed.split_once(':')?;
        let (cell, line) = (number(cell)?, number(line)?);
        let line = self.0.get(cell.checked_sub(1)?)?.checked_add(line)?;
        (self.place(line).cell == Some(cell)).then_some(line)
    }

    /// Python's own words about a failure, with the places that they name put right.
    pub fn in_errors(&self, errors: &str) -> String {
        let renumbered = |line: &str| {
            let is_about_syntax =
                ["SyntaxError", "IndentationError", "TabError"].iter().any(|e| line.starts_with(e));
            match line.to_lowercase() {
                _ if self.0.is_empty() => line.into(),
                text if is_about_syntax || text.contains(".ipynb\", line ") => {
                    self.after(line, "line ", |cell, line| format!("line {line} of cell {cell}"))
                }
                _ => self.after(line, ".ipynb:", |cell, line| format!(".ipynb:{cell}:{line}")),
            }
        };
        errors.split_inclusive('\n').map(renumbered).collect()
    }

    /// Respells `mark` and the number after it, wherever they stand.
    fn after(&self, text: &str, mark: &str, spell: fn(usize, usize) -> String) -> String {
        let mut pieces = text.split(mark);
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |done, piece| {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            match piece[..piece.len() - rest.len()].parse().map(|line| self.place(line)) {
                Ok(Place { cell: Some(cell), line }) => done + &spell(cell, line) + rest,
                _ => done + mark + piece,
            }
        })
    }
}

impl Place {
    /// What stands for a line's number in a sentence.
    pub fn in_words(self) -> String {
        match self.cell {
            Some(cell) => tr!("notebook-place", cell = cell, line = self.line),
            None => self.line.to_string(),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.cell {
            Some(_) if self.line == 0 => formatter.pad(""),
            Some(cell) => formatter.pad(&format!("{cell}:{}", self.line)),
            None => self.line.fmt(formatter),
        }
    }
}
