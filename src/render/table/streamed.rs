//! A table written row by row, in constant memory.

use std::io::{self, Write};

use super::layout::Layout;
use super::{CHANGE_MARK, Grid, style_of};
use crate::render::Row;

/// Half of a pipe, so that the reader can work on one batch while the next is made.
const BATCH_BYTES: usize = 32 * 1024;

pub struct Stream<'a> {
    layout: Layout<'a>,
    batch: Vec<u8>,
    out: &'a mut dyn Write,
}

impl<'a> Stream<'a> {
    pub fn new(layout: Layout<'a>, out: &'a mut dyn Write) -> Self {
        Self { layout, batch: Vec::new(), out }
    }

    pub fn write_header(&mut self, header: &Row) -> io::Result<()> {
        for line in &self.layout.lay(header, true).lines {
            self.line(line)?;
        }
        if self.layout.grid == Grid::Markdown {
            for width in &self.layout.widths {
                write!(self.batch, "|{}", "-".repeat(width + 2))?;
            }
            self.batch.extend(b"|\n");
        }
        Ok(())
    }

    pub fn write_row(&mut self, row: &Row) -> io::Result<()> {
        if self.layout.is_squeezed {
            let laid = self.layout.lay(row, false);
            laid.lines.iter().try_for_each(|line| self.line(line))?;
            laid.below.iter().try_for_each(|line| writeln!(self.batch, "{line}"))?;
        } else {
            self.line(row)?;
        }
        if self.batch.len() >= BATCH_BYTES {
            self.out.write_all(&self.batch)?;
            self.batch.clear();
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.out.write_all(&self.batch)
    }

    fn line(&mut self, row: &Row) -> io::Result<()> {
        let (layout, batch) = (&mut self.layout, &mut self.batch);
        let is_text = layout.grid == Grid::Text;
        // Spaces wait until something follows them: one copy for several gaps, and none at the end.
        let mut spaces = 0;
        for (column, cell) in row.cells().enumerate() {
            // A cell wider than any before it widens its column from here on.
            let width = &mut layout.widths[column];
            *width = cell.width.max(*width);
            let spare = *width - cell.width;
            let aligns_right = layout.aligns_right(column);
            if !is_text {
                pad(batch, spaces);
                batch.push(b'|');
                spaces = 1;
            }
            let (before, mut after) = if aligns_right { (spare, 1) } else { (0, spare + 1) };
            spaces += before;
            after += usize::from(is_text && !cell.changed);
            if !cell.text.is_empty() {
                pad(batch, std::mem::take(&mut spaces));
                if layout.look.color && !style_of(cell, layout.look).is_plain() {
                    let style = style_of(cell, layout.look);
                    // tabled colours the room that a number keeps for its mark.
                    let room_for_mark = usize::from(aligns_right && !cell.changed);
                    let mark = if cell.changed { CHANGE_MARK } else { &" "[..room_for_mark] };
                    write!(batch, "{style}{}{mark}{style:#}", cell.text)?;
                    after -= room_for_mark;
                } else {
                    batch.extend_from_slice(cell.text.as_bytes());
                    if cell.changed {
                        batch.extend_from_slice(CHANGE_MARK.as_bytes());
                    }
                }
            }
            spaces += after;
        }
        if !is_text {
            pad(batch, spaces);
            batch.push(b'|');
        }
        batch.push(b'\n');
        Ok(())
    }
}

fn pad(batch: &mut Vec<u8>, spaces: usize) {
    let end = batch.len() + spaces;
    if spaces <= 16 {
        // A copy of fixed size is one instruction; filling a few bytes is a call to memset.
        batch.extend_from_slice(&[b' '; 16]);
        batch.truncate(end);
    } else {
        batch.resize(end, b' ');
    }
}
