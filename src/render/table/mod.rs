//! Tables for people, of any length in constant memory.

mod layout;
mod streamed;

use std::io::{self, Write};

use anstyle::Style;

use self::layout::Needs;
use super::markdown_escape::escape;
use super::row::{Cell, PackedRows, split_guide};
use super::{Look, Row, Table, Tone};

/// The columns are fitted to these first rows.
const MEASURED_ROWS: usize = 10_000;

/// Follows a changed value in text, in the gap between two columns.
const CHANGE_MARK: &str = "*";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grid {
    Text,
    Markdown,
}

pub fn write(table: Table, grid: Grid, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let mut next_row = |row: &mut Row| {
        row.clear();
        let found = (table.next_row)(row);
        respell(row, grid, look);
        found
    };
    let mut row = Row::default();
    for column in &table.columns {
        row.cell().text(&column.title).tone(Tone::Strong);
    }
    respell(&mut row, grid, look);
    let (header, mut first_rows) = (row.clone(), PackedRows::default());
    let mut needs = Needs::new(&table.columns, look);
    needs.add(&header);
    let mut goes_on = next_row(&mut row);
    while goes_on && first_rows.count() < MEASURED_ROWS {
        needs.add(&row);
        first_rows.push(&row);
        goes_on = next_row(&mut row);
    }
    let mut stream = streamed::Stream::new(needs.layout(grid), out);
    stream.write_header(&header);
    let mut held = Row::default();
    for index in 0..first_rows.count() {
        first_rows.unpack(index, &mut held);
        stream.write_row(&held)?;
    }
    while goes_on {
        stream.write_row(&row)?;
        goes_on = next_row(&mut row);
    }
    stream.flush()
}

/// Applies what changes a cell's characters, and so its width.
#[inline(always)]
fn respell(row: &mut Row, grid: Grid, look: Look) {
    if grid != Grid::Text || look.ascii || row.has_blank() {
        respell_cells(row, grid, look);
    }
}

fn respell_cells(row: &mut Row, grid: Grid, look: Look) {
    for cell in std::mem::take(row).cells() {
        let text = look.spell(cell.text);
        match grid {
            _ if cell.tone == Tone::Blank => {
                let line = match cell.text {
                    "" => "__",
                    prompt if prompt.contains("__") => "",
                    _ => " ____________",
                };
                let prompt = if grid == Grid::Markdown { escape(&text) } else { text.into() };
                row.cell().text(&prompt).text(line)
            }
            Grid::Text => row.cell().text(&text).tone(cell.tone).changed(cell.changed),
            Grid::Markdown if cell.changed || cell.tone == Tone::Answer => {
                let (guide, words) = split_guide(&text);
                row.cell().text(&format!("{guide}**{}**", escape(words)))
            }
            Grid::Markdown => row.cell().text(&escape(&text)),
        };
    }
}

fn style_of(cell: Cell, look: Look) -> Style {
    match cell.tone.style() {
        _ if !look.color || cell.text.is_empty() => Style::new(),
        style if cell.changed => style.bold(),
        style => style,
    }
}

#[cfg(test)]
mod tests;
