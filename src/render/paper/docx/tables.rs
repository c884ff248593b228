//! Everything in a Word document that is a table: views, a teacher's tables, code, and lines to
//! write on.

use super::markup::{Paragraph, Row, Table, Type};
use super::{Writer, twips};
use crate::render::paper::{Cell, WRITING_LINE};
use crate::render::{Column, Excerpt, Span, Tone};
use crate::text::{width, wrap};

const ANSWER_COLOUR: &str = "#aa0000";
const SMALL: Option<usize> = Some(17);

impl Writer {
    pub(super) fn view_table(&mut self, columns: &[Column], rows: &[Vec<Cell>]) {
        let content = |(column, cell): (&Column, &Cell)| {
            let is_an_answer = cell.tone == Tone::Answer;
            let look = Type {
                is_bold: cell.changed || is_an_answer,
                is_underlined: cell.changed,
                colour: (is_an_answer && !cell.changed).then_some(ANSWER_COLOUR),
                size: SMALL,
                ..Type::of(column.is_code())
            };
            Paragraph {
                alignment: column.is_number().then_some("right"),
                indent: cell.indent * 240,
                ..self.unspaced(look.text(&cell.text))
            }
        };
        let title = |column: &Column| {
            self.unspaced(
                Type { is_bold: true, size: SMALL, ..Type::default() }.text(&column.title),
            )
        };
        let mut table = vec![row(columns.iter().map(title), false)];
        table.extend(rows.iter().map(|cells| {
            row(columns.iter().zip(cells).map(content), cells.iter().any(Cell::is_written_in))
        }));
        let is_to_fill = rows.iter().flatten().any(Cell::is_written_in);
        let wanted = |(index, column): (usize, &Column)| match (is_to_fill, column.is_number()) {
            // Not by its content, so that the key has the same columns as the student's copy.
            (true, true) => 7,
            (true, false) => 100,
            _ => column.widest(rows.iter().map(|row| &row[index])) + 3,
        };
        self.table(table, &Vec::from_iter(columns.iter().enumerate().map(wanted)))
    }

    pub(super) fn prose_table(&mut self, rows: &[Vec<Vec<Span>>]) {
        let mut cell = |spans: &Vec<Span>, is_header: bool| {
            let spans =
                spans.iter().map(|span| Span { bold: span.bold || is_header, ..span.clone() });
            let runs = self.runs(&Vec::from_iter(spans));
            self.unspaced(runs)
        };
        let table = (rows.iter().enumerate())
            .map(|(index, cells)| row(cells.iter().map(|spans| cell(spans, index == 0)), false))
            .collect();
        let wanted = |column: usize| {
            rows.iter()
                .filter_map(|row| row.get(column))
                .map(|spans| width(&Span::text_of(spans)) + 4)
                .max()
                .unwrap_or(4)
        };
        self.table(table, &Vec::from_iter((0..rows[0].len()).map(wanted)))
    }

    /// Boxes of code, side by side.
    pub(super) fn code(&mut self, excerpts: &[Excerpt]) {
        let look = Type { size: SMALL, ..Type::of(true) };
        let boxed = |excerpt: &Excerpt| {
            let mut runs = String::new();
            for (number, pieces) in excerpt.pieces() {
                runs.extend((!runs.is_empty()).then(|| look.line_break()));
                let gap = if number.is_empty() { "" } else { "  " };
                runs += &Type { colour: Some("#666666"), ..look }.text(&(number + gap));
                runs.extend(pieces.into_iter().map(|piece| {
                    Type { is_bold: piece.is_bold(), colour: Some(piece.colour()), ..look }
                        .text(piece.text)
                }));
            }
            Paragraph { space_before: 60, space_after: 60, ..self.unspaced(runs) }
        };
        let boxes = row(excerpts.iter().map(boxed), false);
        self.table(vec![boxes], &vec![200; excerpts.len()])
    }

    pub(super) fn space(&mut self, lines: usize, answer: &str, is_for_code: bool) {
        let words = if is_for_code {
            answer.lines().map(String::from).collect()
        } else {
            wrap(answer, 105, "")
        };
        let look = Type {
            is_bold: true,
            colour: Some(ANSWER_COLOUR),
            size: Some(18),
            ..Type::of(is_for_code)
        };
        let line = |index: usize| {
            let text = self.unspaced(look.text(words.get(index).map_or("", |line| line)));
            Row { alignment: "bottom", ..row([text], true) }
        };
        self.add_table(Table {
            widths: vec![self.room()],
            borders: (&["bottom", "insideH"], "888888"),
            margins: [0; 4],
            rows: (0..lines.max(words.len())).map(line).collect(),
        });
    }

    /// `wanted` is each column's width in characters; wide columns give way if the page is narrower.
    fn table(&mut self, rows: Vec<Row>, wanted: &[usize]) {
        const CHARACTER: usize = 104;
        let mut widths: Vec<usize> =
            wanted.iter().map(|characters| characters.min(&200) * CHARACTER).collect();
        while widths.iter().sum::<usize>() > self.room() {
            widths
                .iter_mut()
                .max()
                .into_iter()
                .for_each(|widest| *widest = widest.saturating_sub(CHARACTER));
        }
        let borders = (&Table::ALL_SIDES[..], "000000");
        self.add_table(Table { widths, borders, margins: [15, 70, 15, 70], rows });
    }
}

fn row(cells: impl IntoIterator<Item = Paragraph>, is_written_in: bool) -> Row {
    Row {
        cells: cells.into_iter().map(|cell| cell.to_string()).collect(),
        least_height: is_written_in.then(|| twips(WRITING_LINE)),
        alignment: if is_written_in { "center" } else { "top" },
    }
}
