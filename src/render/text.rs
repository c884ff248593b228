use std::io::{self, Write};

use super::picture::pegs_text;
use super::table::{self, Grid};
use super::{Block, Column, Excerpt, Look, Page, Row, Table, Tone};
use crate::text::wrap;

/// Prose is not drawn wider than this, however wide the window.
const READING_WIDTH: usize = 80;

/// A document as terminal text.
pub struct TextPage<'w> {
    out: &'w mut dyn Write,
    look: Look,
    is_empty: bool,
}

impl<'w> TextPage<'w> {
    pub fn new(out: &'w mut dyn Write, look: Look) -> Self {
        Self { out, look, is_empty: true }
    }

    fn listings(&mut self, excerpts: &[Excerpt]) -> io::Result<()> {
        let titles = excerpts.iter().map(|excerpt| Column::text(&excerpt.title));
        let columns = titles.flat_map(|title| [Column::number(""), title]).collect();
        let mut rows = 0..excerpts.iter().map(|excerpt| excerpt.lines.len()).max().unwrap_or(0);
        let next_row = &mut |row: &mut Row| {
            let Some(index) = rows.next() else { return false };
            for excerpt in excerpts {
                match excerpt.lines.get(index) {
                    Some((number, line)) => {
                        row.cell().number(*number).tone(Tone::Faint).cell().text(line)
                    }
                    None => row.cell().cell(),
                };
            }
            true
        };
        table::write(Table { columns, next_row }, Grid::Text, self.look, self.out)
    }

    fn prose(&mut self, text: &str, hanging: usize, tone: Tone) -> io::Result<()> {
        let text = self.look.spell(text);
        // A long number stays in one piece, unless the window itself would break it.
        let longest_word = text.split(' ').map(str::len).max().unwrap_or(0);
        let wanted = READING_WIDTH.max(longest_word + hanging);
        let columns = self.look.columns.map_or(wanted, |columns| columns.min(wanted));
        for line in wrap(&text, columns, &" ".repeat(hanging)) {
            writeln!(self.out, "{}", self.look.paint(&line, tone))?;
        }
        Ok(())
    }
}

impl Page for TextPage<'_> {
    fn add(&mut self, block: Block<'_>) -> io::Result<()> {
        if !std::mem::take(&mut self.is_empty) {
            writeln!(self.out)?;
        }
        match block {
            Block::Heading(text) => self.prose(text, 0, Tone::Strong),
            Block::Paragraph(text) => self.prose(&text.replace('\n', " "), 0, Tone::Plain),
            Block::Lines(text) => {
                text.lines().try_for_each(|line| self.prose(line, 4, Tone::Plain))
            }
            Block::List { lead, points } => {
                self.prose(&lead.replace('\n', " "), 0, Tone::Plain)?;
                points.iter().try_for_each(|point| {
                    let marker = point.number.map_or("-".into(), |number| format!("{number}."));
                    let line = format!("  {marker} {}", point.text.replace('\n', " "));
                    self.prose(&line, marker.len() + 3, Tone::of_part(point.number))
                })
            }
            Block::Table(table) => table::write(table, Grid::Text, self.look, self.out),
            Block::Verbatim(write) => write(self.out),
            Block::Code { text, .. } => self.out.write_all(text.as_bytes()),
            Block::Listings(excerpts) => self.listings(excerpts),
            Block::Pegs(moments) => pegs_text::side_by_side(moments, self.look)
                .iter()
                .try_for_each(|line| writeln!(self.out, "{line}")),
        }
    }

    fn is_plain_text(&self) -> bool {
        true
    }
}
