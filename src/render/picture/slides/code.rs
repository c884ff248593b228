//! The code on a slide, as large as it can be.

use itertools::Itertools;

use super::Slide;
use crate::render::Excerpt;
use crate::render::excerpt::Piece;
use crate::render::picture::canvas::{ACCENT, Canvas, Font, Rect};
use crate::text::width;

const LARGEST: u8 = 22;
/// In pixels, of 720.
const LEAST_LEGIBLE: f64 = 13.0;
const LINE_SPACING: f64 = 1.4;
const PADDING: f64 = 8.0;
const NARROWEST: f64 = 400.0;
/// In columns: of the rest of a line that is too long.
const HANGING: usize = 8;

pub struct CodePane<'d> {
    pub place: Rect,
    font: Font,
    rows: Vec<Row<'d>>,
}

/// A line, or the rest of one.
struct Row<'d> {
    line: usize,
    number: String,
    /// Each with the column that it starts in.
    words: Vec<(usize, Piece<'d>)>,
    end: usize,
}

impl<'d> CodePane<'d> {
    /// It takes no more of the room than it needs, or than `wanted_width`.
    pub fn new(code: &'d Excerpt, room: Rect, wanted_width: f64) -> Self {
        let lines = code.pieces();
        let at_size = |size: u8| {
            let font = Font { size: size.into(), bold: false };
            let rows = rows(&lines, ((room.width - 2.0 * PADDING) / font.column_width()) as usize);
            let widest =
                rows.iter().map(|row| row.end).max().unwrap_or(0) as f64 * font.column_width();
            let width = (widest + 2.0 * PADDING).max(wanted_width).clamp(NARROWEST, room.width);
            let height = rows.len() as f64 * font.size * LINE_SPACING + 2.0 * PADDING;
            Self { place: Rect { width, height, ..room }, font, rows }
        };
        // A smaller font is better than many broken lines.
        let suits = |pane: &Self| {
            pane.place.height <= room.height
                && (pane.rows.len() <= lines.len() + 1 || pane.font.size <= 16.0)
        };
        let pane = (1..=LARGEST).rev().map(at_size).find_or_last(suits).expect("there are sizes");
        Self { place: Rect { height: pane.place.height.min(room.height), ..pane.place }, ..pane }
    }

    pub fn is_small(&self) -> bool {
        self.font.size < LEAST_LEGIBLE
    }

    pub fn draw(&self, canvas: &mut Canvas, slide: &Slide) {
        canvas.rect(self.place, r##"rx="6" fill="#f3f5f8""##);
        let height = self.font.size * LINE_SPACING;
        for (index, row) in self.rows.iter().enumerate() {
            let band =
                Rect { y: self.place.y + PADDING + index as f64 * height, height, ..self.place };
            if slide.running_row == Some(row.line) {
                canvas.rect(band, r##"fill="#ffe9a8""##);
                canvas.rect(Rect { width: 5.0, ..band }, &format!(r#"fill="{ACCENT}""#));
            } else if slide.waiting_rows.contains(&row.line) {
                canvas.rect(band, r##"fill="#d7e6fa""##);
            }
            let at = |column: usize| {
                (band.x + PADDING + column as f64 * self.font.column_width(), band.middle().1)
            };
            let indent = row.number.len() - row.number.trim_start().len();
            canvas.inked(row.number.trim(), at(indent), self.font, "#555555");
            for (column, word) in &row.words {
                canvas.inked(
                    word.text,
                    at(*column),
                    Font { bold: word.is_bold(), ..self.font },
                    word.colour(),
                );
            }
        }
    }
}

/// Each word is placed by itself, as SVG keeps no run of spaces.
fn rows<'d>(lines: &[(String, Vec<Piece<'d>>)], columns: usize) -> Vec<Row<'d>> {
    let mut rows = Vec::new();
    for (line, (number, pieces)) in lines.iter().enumerate() {
        let mut row =
            Row { line, number: number.clone(), words: Vec::new(), end: number.len() + 1 };
        let words = pieces
            .iter()
            .flat_map(|piece| piece.text.split_inclusive(' ').map(|text| Piece { text, ..*piece }))
            .collect_vec();
        let mut rest = &words[..];
        // A line breaks only at a space.
        while !rest.is_empty() {
            let length = rest
                .iter()
                .position(|word| word.text.ends_with(' '))
                .map_or(rest.len(), |at| at + 1);
            let joined;
            (joined, rest) = rest.split_at(length);
            let needed: usize = joined.iter().map(|word| width(word.text.trim_end())).sum();
            if let Some((indent, _)) = row.words.first().filter(|_| row.end + needed > columns) {
                let next =
                    Row { line, number: String::new(), words: Vec::new(), end: indent + HANGING };
                rows.push(std::mem::replace(&mut row, next));
            }
            for word in joined {
                let text = word.text.trim_end();
                row.words.extend((!text.is_empty()).then_some((row.end, Piece { text, ..*word })));
                row.end += width(word.text);
            }
        }
        rows.push(row);
    }
    rows
}
