use std::io::{self, Write};

use itertools::Itertools;

use super::table::{self, Grid};
use super::{Block, Column, Excerpt, Look, Page, Prose, Row, Span, Table, Tone};
use crate::text::{printable, tr, width, wrap};

/// Prose is not drawn wider than this, however wide the window.
const READING_WIDTH: usize = 80;

/// A document as terminal text.
pub struct TextPage<'w> {
    out: &'w mut dyn Write,
    look: Look,
    spacing: Spacing,
}

impl<'w> TextPage<'w> {
    pub fn new(out: &'w mut dyn Write, look: Look) -> Self {
        Self { out, look, spacing: Spacing::default() }
    }

    fn teachers_prose(&mut self, prose: &Prose) -> io::Result<()> {
        let words = |spans: &[Span]| {
            let shown = |span: &Span| match &span.link {
                Some(address) if *address != span.text => format!("{} <{address}>", span.text),
                _ => span.text.clone(),
            };
            String::from_iter(spans.iter().map(shown))
        };
        match prose {
            Prose::Heading { spans, .. } => {
                self.prose(&words(spans), 0, Tone::Strong)?;
                self.prose(&"-".repeat(width(&words(spans))), 0, Tone::Faint)
            }
            Prose::Paragraph { spans, place } => {
                let quote = if place.is_quoted { "| " } else { "" };
                let marker = place.marker.map_or(String::new(), |marker| format!("{marker} "));
                let start = format!("{quote}{}{marker}", "  ".repeat(place.depth));
                let text = words(spans).replace('\n', &format!("\n{}", " ".repeat(start.len())));
                self.prose(&format!("{start}{text}"), start.len(), Tone::Plain)
            }
            Prose::Code { text, .. } => {
                text.lines().try_for_each(|line| writeln!(self.out, "    {}", printable(line)))
            }
            Prose::Table(rows) => {
                let columns = rows[0].iter().map(|title| Column::text(words(title))).collect();
                let mut rows = rows[1..].iter();
                let fill = |row: &mut Row, cells: &[Vec<Span>]| {
                    cells
                        .iter()
                        .for_each(|spans| _ = row.cell().text(&words(spans).replace('\n', " ")))
                };
                let next_row =
                    &mut |row: &mut Row| rows.next().map(|cells| fill(row, cells)).is_some();
                let look = Look { columns: self.look.columns.or(Some(READING_WIDTH)), ..self.look };
                table::write(Table { columns, next_row }, Grid::Text, look, self.out)
            }
            Prose::Image(image) => {
                self.prose(&tr!("image-in-text", description = image.description), 0, Tone::Faint)
            }
            Prose::Rule => self.prose("* * *", 0, Tone::Faint),
        }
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
                        row.cell().text(number).tone(Tone::Faint).cell().text(line)
                    }
                    None => row.cell().cell(),
                };
            }
            true
        };
        table::write(Table { columns, next_row }, Grid::Text, self.look, self.out)
    }

    fn prose(&mut self, text: &str, hanging: usize, tone: Tone) -> io::Result<()> {
        let text = self.look.spell(text).lines().map(printable).join("\n");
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
    fn columns(&self) -> Option<usize> {
        self.look.columns
    }

    fn add(&mut self, block: Block<'_>) -> io::Result<()> {
        if !self.spacing.before(&block, self.out)? {
            return Ok(());
        }
        match block {
            Block::Head { title, details, fields, .. } => {
                self.prose(title, 0, Tone::Strong)?;
                self.prose(&"=".repeat(width(title)), 0, Tone::Faint)?;
                self.prose(&head_line(details, fields), 0, Tone::Plain)
            }
            Block::Prose(prose) => self.teachers_prose(prose),
            Block::Space { answer: "", .. } => {
                self.prose(&format!("    {}", "_".repeat(30)), 4, Tone::Faint)
            }
            Block::Space { answer, is_for_code: true, .. } => answer.lines().try_for_each(|line| {
                writeln!(self.out, "    {}", self.look.paint(&printable(line), Tone::Answer))
            }),
            Block::Space { answer, .. } => self.prose(&format!("    {answer}"), 4, Tone::Answer),
            Block::Picture(_) | Block::Frame(_) | Block::Together | Block::Apart => Ok(()),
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
            Block::Illustration(drawn) | Block::Aside(drawn) => {
                drawn.text(self.look).iter().try_for_each(|line| writeln!(self.out, "{line}"))
            }
        }
    }

    fn is_plain_text(&self) -> bool {
        true
    }
}

/// Blank lines between blocks, but not between the items of a list.
#[derive(Default)]
pub(super) struct Spacing {
    has_begun: bool,
    after_item: bool,
}

impl Spacing {
    /// Returns false for a block that shows nothing.
    pub fn before(&mut self, block: &Block, out: &mut dyn Write) -> io::Result<bool> {
        if let Block::Together | Block::Apart | Block::Picture(_) | Block::Frame(_) = block {
            return Ok(false);
        }
        let is_item =
            matches!(block, Block::Prose(Prose::Paragraph { place, .. }) if place.marker.is_some());
        if self.has_begun && !(is_item && self.after_item) {
            writeln!(out)?;
        }
        (self.has_begun, self.after_item) = (true, is_item);
        Ok(true)
    }
}

pub(super) fn head_line(details: &str, fields: &[String]) -> String {
    let fields = fields.iter().map(|field| format!("{field}: {}", "_".repeat(36 / fields.len())));
    let parts = fields.chain((!details.is_empty()).then(|| details.to_owned()));
    Vec::from_iter(parts).join("   ")
}
