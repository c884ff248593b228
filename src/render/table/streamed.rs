//! A table written row by row, in constant memory.

use std::io::{self, Write};

use super::layout::Layout;
use super::{CHANGE_MARK, Grid, style_of};
use crate::render::Row;

/// Half of a pipe, so that the reader can work on one batch while the next is made.
const BATCH_BYTES: usize = 32 * 1024;

pub struct Stream<'a> {
    layout: Layout<'a>,
    /// Past `filled` it is all spaces, so a gap is made by skipping it.
    batch: Vec<u8>,
    filled: usize,
    out: &'a mut dyn Write,
}

impl<'a> Stream<'a> {
    pub fn new(layout: Layout<'a>, out: &'a mut dyn Write) -> Self {
        Self { layout, batch: Vec::new(), filled: 0, out }
    }

    pub fn write_header(&mut self, header: &Row) {
        self.layout.lay(header, true).lines.iter().for_each(|line| self.line(line));
        if self.layout.grid == Grid::Markdown {
            let rules =
                self.layout.widths.iter().map(|width| format!("|{}", "-".repeat(width + 2)));
            self.plain_line(&(String::from_iter(rules) + "|"));
        }
    }

    pub fn write_row(&mut self, row: &Row) -> io::Result<()> {
        if self.layout.is_squeezed {
            let laid = self.layout.lay(row, false);
            laid.lines.iter().for_each(|line| self.line(line));
            laid.below.iter().for_each(|line| self.plain_line(line));
        } else {
            self.line(row);
        }
        if self.filled >= BATCH_BYTES { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let filled = &mut self.batch[..std::mem::take(&mut self.filled)];
        self.out.write_all(filled)?;
        filled.fill(b' ');
        Ok(())
    }

    fn plain_line(&mut self, text: &str) {
        self.filled = put(&mut self.batch, self.filled, &format!("{text}\n"));
    }

    fn line(&mut self, row: &Row) {
        let (layout, batch) = (&mut self.layout, &mut self.batch);
        let is_text = layout.grid == Grid::Text;
        let (mut at, mut end) = (self.filled, self.filled);
        for (column, cell) in row.cells().enumerate() {
            // A cell wider than any before it widens its column from here on.
            let width = &mut layout.widths[column];
            *width = cell.width.max(*width);
            let spare = *width - cell.width;
            let aligns_right = layout.aligns_right(column);
            if !is_text {
                at = put(batch, at, "|") + 1;
            }
            let (before, mut after) = if aligns_right { (spare, 1) } else { (0, spare + 1) };
            at += before;
            after += usize::from(is_text && !cell.changed);
            if !cell.text.is_empty() {
                if layout.look.color && !style_of(cell, layout.look).is_plain() {
                    let style = style_of(cell, layout.look);
                    // tabled colours the room that a number keeps for its mark.
                    let room_for_mark = usize::from(aligns_right && !cell.changed);
                    let mark = if cell.changed { CHANGE_MARK } else { &" "[..room_for_mark] };
                    at = put(batch, at, &format!("{style}{}{mark}{style:#}", cell.text));
                    after -= room_for_mark;
                } else {
                    at = put(batch, at, cell.text);
                    if cell.changed {
                        at = put(batch, at, CHANGE_MARK);
                    }
                }
                end = at;
            }
            at += after;
        }
        self.filled = if is_text { put(batch, end, "\n") } else { put(batch, at, "|\n") };
    }
}

/// Returns where the text ends.
#[inline]
fn put(batch: &mut Vec<u8>, at: usize, text: &str) -> usize {
    let end = at + text.len();
    if end > batch.len() {
        batch.resize(end + BATCH_BYTES, b' ');
    }
    match text.as_bytes() {
        // Most cells of a stack table are one digit, for which a copy is a detour.
        [byte] => batch[at] = *byte,
        bytes => batch[at..end].copy_from_slice(bytes),
    }
    end
}
