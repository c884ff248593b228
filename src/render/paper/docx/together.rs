//! Keeping a question on one page. LibreOffice does not always follow "keep with next" through a
//! picture or from table to table, but no word processor splits a row that is marked not to be.

use super::Writer;
use super::markup::{Row, Table};
use crate::render::paper::{Element, MARGIN, Paper, WRITING_LINE};
use crate::render::{Prose, Span};
use crate::text::width;

/// On the large side, in millimetres, and the fewest columns of text that fill a line.
const LINE: f64 = 5.5;
const COLUMNS: usize = 80;

impl Writer {
    /// `rest` is all that follows in the document.
    pub(super) fn begin_together(&mut self, rest: &[Element]) {
        let length = rest.iter().position(|element| matches!(element, Element::Apart));
        let group = &rest[..length.unwrap_or(0)];
        let is_text = |element: &Element| {
            matches!(element, Element::Prose(Prose::Paragraph { .. } | Prose::Heading { .. }))
        };
        // Word cuts off a row that is taller than a page.
        let fits = group.iter().map(|element| height(element, self.paper) + LINE).sum::<f64>()
            < self.paper.size().1 - 2.0 * MARGIN;
        let needs_a_row = group.len() > 1 && !group.iter().all(is_text);
        (self.keeps, self.cell) = (true, (needs_a_row && fits).then(String::new));
    }

    pub(super) fn end_together(&mut self) {
        self.keeps = false;
        let Some(cell) = self.cell.take() else { return self.gap() };
        self.add_table(Table {
            widths: vec![self.room()],
            borders: (&[], ""),
            margins: [0, 0, 60, 0],
            rows: vec![Row { cells: vec![cell], least_height: None, alignment: "top" }],
        });
    }
}

/// In millimetres, erring upwards.
fn height(element: &Element, paper: Paper) -> f64 {
    let lines = |columns: usize| columns.div_ceil(COLUMNS).max(1) as f64 * LINE;
    let text = |text: &str| text.lines().map(|line| lines(width(line))).sum::<f64>();
    let picture = |size, scale| paper.fit(size, scale).1 * 25.4 / 96.0;
    match element {
        Element::Prose(Prose::Paragraph { spans, .. }) => text(&Span::text_of(spans)),
        Element::Prose(Prose::Code { text: code, .. }) => text(code),
        Element::Listings(excerpts) => {
            let all = excerpts.iter().flat_map(|excerpt| &excerpt.lines);
            all.map(|(_, line)| lines(width(line) * excerpts.len())).sum()
        }
        Element::Table { columns, rows } => {
            // At worst the columns share the width equally.
            let cells = rows.iter().map(|row| {
                let text = row.iter().map(|cell| lines(width(&cell.text) * columns.len()));
                text.fold(WRITING_LINE, f64::max)
            });
            WRITING_LINE + cells.sum::<f64>()
        }
        Element::Drawing(drawing, scale) => picture(drawing.size, *scale),
        Element::Aside(drawing) => picture(drawing.size, 1.0),
        Element::Space { lines, answer, .. } => {
            (*lines as f64 * WRITING_LINE).max(2.0 * text(answer))
        }
        // No question has one of the others.
        _ => f64::INFINITY,
    }
}
