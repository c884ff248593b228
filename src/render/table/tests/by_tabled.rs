//! A table drawn by tabled, to hold our writer to.

use std::io::{self, Write};

use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Color, Padding, Style};

use crate::render::Row;
use crate::render::table::layout::{Laid, Layout};
use crate::render::table::{CHANGE_MARK, Grid, style_of};

/// The first row is the header.
pub fn write(rows: &[Row], layout: &Layout, out: &mut dyn Write) -> io::Result<()> {
    let laid: Vec<Laid> =
        (rows.iter().enumerate()).map(|(index, row)| layout.lay(row, index == 0)).collect();
    let lines: Vec<&Row> = laid.iter().flat_map(|row| &row.lines).collect();
    let drawing = draw(&lines, layout);
    let mut drawn_lines = drawing.lines().map(|line| line.trim_end_matches(' '));
    for (index, row) in laid.iter().enumerate() {
        let header_rule = usize::from(index == 0 && layout.grid == Grid::Markdown);
        let own_lines = drawn_lines.by_ref().take(row.lines.len() + header_rule);
        for line in own_lines.chain(row.below.iter().map(String::as_str)) {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

fn draw(lines: &[&Row], layout: &Layout) -> String {
    let is_text = layout.grid == Grid::Text;
    let mut builder = Builder::default();
    for line in lines {
        builder.push_record(line.cells().enumerate().map(|(column, cell)| {
            let keeps_room_for_mark = is_text && layout.aligns_right(column);
            match cell.changed {
                true => format!("{}{CHANGE_MARK}", cell.text),
                false if keeps_room_for_mark => format!("{} ", cell.text),
                false => cell.text.to_owned(),
            }
        }));
    }
    // A blank last row, which is not printed, holds each column open to its width.
    builder.push_record(layout.widths.iter().map(|width| " ".repeat(width + usize::from(is_text))));
    let mut table = builder.build();
    match layout.grid {
        Grid::Text => table.with(Style::empty()).with(Padding::new(0, 1, 0, 0)),
        Grid::Markdown => table.with(Style::markdown()),
    };
    for column in (0..layout.widths.len()).filter(|&column| layout.aligns_right(column)) {
        table.modify(Columns::one(column), Alignment::right());
    }
    for (row, line) in lines.iter().enumerate() {
        for (column, cell) in line.cells().enumerate() {
            let style = style_of(cell, layout.look);
            if !style.is_plain() {
                table.modify((row, column), Color::new(format!("{style}"), format!("{style:#}")));
            }
        }
    }
    table.to_string()
}
