//! A table written row by row, in constant memory.

use std::io::{self, Write};

use super::layout::Layout;
use super::{CHANGE_MARK, Grid, style_of};
use crate::render::Row;

const BATCH_BYTES: usize = 64 * 1024;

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
        for (column, cell) in row.cells().enumerate() {
            // A cell wider than any before it widens its column from here on.
            let width = &mut layout.widths[column];
            *width = cell.width.max(*width);
            let spare = *width - cell.width;
            let aligns_right = layout.aligns_right(column);
            if !is_text {
                batch.extend_from_slice(b"| ");
            }
            if aligns_right {
                pad(batch, spare);
            }
            let style = style_of(cell, layout.look);
            let is_styled = layout.look.color && !style.is_plain();
            if is_styled {
                write!(batch, "{style}")?;
            }
            batch.extend_from_slice(cell.text.as_bytes());
            if cell.changed {
                batch.extend_from_slice(CHANGE_MARK.as_bytes());
            } else if is_text && aligns_right {
                batch.push(b' ');
            }
            if is_styled {
                write!(batch, "{style:#}")?;
            }
            let unused_mark = usize::from(is_text && !cell.changed);
            pad(batch, if aligns_right { 1 } else { spare + unused_mark + 1 });
        }
        if is_text {
            let kept = batch.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1);
            batch.truncate(kept);
        } else {
            batch.push(b'|');
        }
        batch.push(b'\n');
        Ok(())
    }
}

fn pad(batch: &mut Vec<u8>, spaces: usize) {
    batch.resize(batch.len() + spaces, b' ');
}
