//! Fitting a table to a width. Cells wrap or move below their row; nothing is ever cut.

use super::{CHANGE_MARK, Grid};
use crate::render::document::ColumnKind;
use crate::render::{Column, Look, Row};
use crate::text::{width, wrap};

/// Two spaces, or a change mark and a space.
const GAP: usize = 2;
const NARROWEST_PROSE: usize = 22;
const NARROWEST_TEXT: usize = 16;
const BELOW_INDENT: &str = "      ";

pub struct Layout<'c> {
    pub columns: &'c [Column],
    /// One for each column that stays in the row. The columns after them go below it.
    pub widths: Vec<usize>,
    pub grid: Grid,
    pub look: Look,
    /// Whether the table was too wide as it came.
    pub is_squeezed: bool,
}

/// One row, as it is shown.
pub struct Laid {
    pub lines: Vec<Row>,
    pub below: Vec<String>,
}

/// The room that the rows so far would like.
pub struct Needs<'c> {
    columns: &'c [Column],
    look: Look,
    widths: Vec<usize>,
    ends_in_mark: bool,
    narrowest_prose: usize,
}

impl<'c> Needs<'c> {
    pub fn new(columns: &'c [Column], look: Look) -> Self {
        let widths = columns.iter().map(|column| column.least_width).collect();
        Self { columns, look, widths, ends_in_mark: false, narrowest_prose: NARROWEST_PROSE }
    }

    pub fn add(&mut self, row: &Row) {
        for (width, cell) in self.widths.iter_mut().zip(row.cells()) {
            *width = cell.width.max(*width);
        }
        if self.look.columns.is_some() {
            self.ends_in_mark |= row.cells().nth(self.columns.len() - 1).is_some_and(|c| c.changed);
            let words = row.cells().last().into_iter().flat_map(|cell| cell.text.split(' '));
            self.narrowest_prose = words.map(width).fold(self.narrowest_prose, usize::max);
        }
    }

    pub fn layout(self, grid: Grid) -> Layout<'c> {
        let Self { columns, look, widths: natural, ends_in_mark, narrowest_prose } = self;
        let widths = match look.columns {
            Some(room) => {
                fit(columns, &natural, narrowest_prose, room.saturating_sub(ends_in_mark.into()))
            }
            None => natural.clone(),
        };
        Layout { columns, is_squeezed: widths != natural, widths, grid, look }
    }
}

impl Layout<'_> {
    pub fn aligns_right(&self, column: usize) -> bool {
        self.columns[column].kind == ColumnKind::Number
    }

    pub fn lay(&self, row: &Row, is_header: bool) -> Laid {
        let pieces: Vec<_> = (row.cells().zip(&self.widths).enumerate())
            .map(|(column, (cell, &room))| match cell.width <= room || self.aligns_right(column) {
                true => (cell, vec![cell.text.to_owned()]),
                false => (cell, wrap(cell.text, room, &hanging_indent(cell.text, room))),
            })
            .collect();
        let height = pieces.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0);
        let line = |index: usize| {
            let mut line = Row::default();
            for (cell, lines) in &pieces {
                let text = lines.get(index).map_or("", String::as_str);
                let changed = cell.changed && index + 1 == lines.len();
                line.cell().text(text).tone(cell.tone).changed(changed);
            }
            line
        };
        let below = if is_header { Vec::new() } else { self.below(row) };
        Laid { lines: (0..height).map(line).collect(), below }
    }

    /// The cells that found no room in the row: values with their titles, then the prose.
    fn below(&self, row: &Row) -> Vec<String> {
        let (mut values, mut prose) = (Vec::new(), None);
        for (cell, column) in row.cells().zip(self.columns).skip(self.widths.len()) {
            let mark = if cell.changed { CHANGE_MARK } else { "" };
            match column.kind {
                _ if cell.text.is_empty() => {}
                ColumnKind::Prose => prose = Some((cell.text.to_owned(), cell.tone)),
                _ => values.push(format!("{}={}{mark}", self.look.spell(&column.title), cell.text)),
            }
        }
        let values = (!values.is_empty()).then(|| (values.join(" "), Default::default()));
        let room = self.look.columns.unwrap_or(0);
        let mut lines = Vec::new();
        for (text, tone) in values.into_iter().chain(prose) {
            let wrapped = wrap(&format!("{BELOW_INDENT}{text}"), room, BELOW_INDENT);
            lines.extend(wrapped.iter().map(|line| self.look.paint(line, tone).into_owned()));
        }
        lines
    }
}

/// The widths of as many leading columns as can share `room`.
fn fit(columns: &[Column], natural: &[usize], narrowest_prose: usize, room: usize) -> Vec<usize> {
    for kept in (2..=columns.len()).rev() {
        let mut widths = natural[..kept].to_vec();
        // The last change mark needs a column of its own.
        let room = room.saturating_sub(usize::from(kept < columns.len()));
        let (kind, narrowest) = match columns[kept - 1].kind {
            ColumnKind::Prose => (ColumnKind::Prose, narrowest_prose),
            _ => (ColumnKind::Text, NARROWEST_TEXT),
        };
        loop {
            if widths.iter().sum::<usize>() + GAP * (kept - 1) <= room {
                return widths;
            }
            let can_shrink =
                |&index: &usize| columns[index].kind == kind && widths[index] > narrowest;
            match (0..kept).filter(can_shrink).max_by_key(|&index| widths[index]) {
                Some(widest) => widths[widest] -= 1,
                None => break,
            }
        }
    }
    let wraps = columns[0].kind != ColumnKind::Number;
    vec![if wraps { natural[0].min(room.max(NARROWEST_TEXT)) } else { natural[0] }]
}

/// Lines up a cell's later lines with its text, keeping the upright strokes of a tree's guide.
fn hanging_indent(text: &str, room: usize) -> String {
    let guide = text.chars().map_while(|character| match character {
        '│' | '├' => Some('│'),
        '|' | '+' => Some('|'),
        '└' | '─' | '`' | ' ' => Some(' '),
        _ => None,
    });
    let indent = guide.collect::<String>() + "  ";
    if width(&indent) + NARROWEST_TEXT / 2 <= room { indent } else { "  ".into() }
}
