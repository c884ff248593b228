//! Everything in a Word document that is a table: views, a teacher's tables, code, and lines to
//! write on.

use docx_rs::{
    AlignmentType, LineSpacing, Paragraph, Table, TableBorder, TableBorderPosition, TableCell,
    TableCellMargins, TableLayoutType, TableRow, VAlignType, WidthType,
};

use super::{Writer, line_break, text_run, twips, with_spans};
use crate::render::paper::{Cell, WRITING_LINE};
use crate::render::{Column, Excerpt, Span, Tone};
use crate::text::{width, wrap};

const ANSWER_COLOUR: &str = "AA0000";

impl Writer {
    pub(super) fn view_table(self, columns: &[Column], rows: &[Vec<Cell>]) -> Self {
        let content = |column: &Column, cell: &Cell| {
            let mut run = text_run(&cell.text, column.is_code()).size(17);
            if cell.changed || cell.tone == Tone::Answer {
                run = if cell.changed { run.underline("single") } else { run.color(ANSWER_COLOUR) }
                    .bold();
            }
            let alignment =
                if column.is_number() { AlignmentType::Right } else { AlignmentType::Left };
            self.in_cell().add_run(run).align(alignment).indent(
                Some(cell.indent as i32 * 240),
                None,
                None,
                None,
            )
        };
        let title = |column: &Column| {
            self.in_cell().add_run(text_run(&column.title, false).size(17).bold())
        };
        let mut table = vec![(columns.iter().map(title).collect(), false)];
        table.extend(rows.iter().map(|cells| {
            let paragraphs = columns.iter().zip(cells).map(|(column, cell)| content(column, cell));
            (paragraphs.collect(), cells.iter().any(Cell::is_written_in))
        }));
        let is_to_fill = table.iter().any(|(_, is_written_in)| *is_written_in);
        let wanted = |(index, column): (usize, &Column)| match (is_to_fill, column.is_number()) {
            // Not by its content, so that the key has the same columns as the student's copy.
            (true, true) => 7,
            (true, false) => 100,
            _ => column.widest(rows.iter().map(|row| &row[index])) + 3,
        };
        self.table(table, &Vec::from_iter(columns.iter().enumerate().map(wanted)))
    }

    pub(super) fn prose_table(self, rows: &[Vec<Vec<Span>>]) -> Self {
        let cell = |spans: &Vec<Span>, is_header: bool| {
            let spans =
                spans.iter().map(|span| Span { bold: span.bold || is_header, ..span.clone() });
            with_spans(self.in_cell(), &Vec::from_iter(spans))
        };
        let row = |(index, cells): (usize, &Vec<Vec<Span>>)| {
            (cells.iter().map(|spans| cell(spans, index == 0)).collect(), false)
        };
        let wanted = |column: usize| {
            rows.iter()
                .filter_map(|row| row.get(column))
                .map(|spans| width(&Span::text_of(spans)) + 4)
                .max()
                .unwrap_or(4)
        };
        let table = rows.iter().enumerate().map(row).collect();
        self.table(table, &Vec::from_iter((0..rows[0].len()).map(wanted)))
    }

    /// Boxes of code, side by side.
    pub(super) fn code(self, excerpts: &[Excerpt]) -> Self {
        let boxed = |excerpt: &Excerpt| {
            let mut runs = Vec::new();
            for (number, pieces) in excerpt.pieces() {
                runs.extend((!runs.is_empty()).then(line_break));
                let gap = if number.is_empty() { "" } else { "  " };
                runs.push(text_run(&(number + gap), true).color("666666"));
                runs.extend(pieces.into_iter().map(|piece| {
                    let run = text_run(piece.text, true).color(&piece.colour()[1..]);
                    if piece.is_bold() { run.bold() } else { run }
                }));
            }
            let spaced = self.in_cell().line_spacing(LineSpacing::new().before(60).after(60));
            runs.into_iter().fold(spaced, |paragraph, run| paragraph.add_run(run.size(17)))
        };
        let row = excerpts.iter().map(boxed).collect();
        self.table(vec![(row, false)], &vec![200; excerpts.len()])
    }

    pub(super) fn space(self, lines: usize, answer: &str, is_for_code: bool) -> Self {
        let words = if is_for_code {
            answer.lines().map(String::from).collect()
        } else {
            wrap(answer, 105, "")
        };
        let row = |index: usize| {
            let run = text_run(words.get(index).map_or("", |line| line), is_for_code)
                .size(18)
                .bold()
                .color(ANSWER_COLOUR);
            let cell = TableCell::new()
                .add_paragraph(self.in_cell().add_run(run))
                .vertical_align(VAlignType::Bottom);
            TableRow::new(vec![cell]).row_height(twips(WRITING_LINE) as f32).cant_split()
        };
        let rule = |position| TableBorder::new(position).color("888888");
        let table = Table::without_borders((0..lines.max(words.len())).map(row).collect())
            .set_border(rule(TableBorderPosition::InsideH))
            .set_border(rule(TableBorderPosition::Bottom));
        let room = self.room();
        self.add_table(table.set_grid(vec![room]).width(room, WidthType::Dxa))
    }

    /// `wanted` is each column's width in characters; wide columns give way if the page is narrower.
    fn table(self, rows: Vec<(Vec<Paragraph>, bool)>, wanted: &[usize]) -> Self {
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
        let row = |(paragraphs, is_written_in): (Vec<Paragraph>, bool)| {
            let cell = |(paragraph, &width): (Paragraph, &usize)| {
                TableCell::new()
                    .add_paragraph(paragraph)
                    .width(width, WidthType::Dxa)
                    .vertical_align(if is_written_in {
                        VAlignType::Center
                    } else {
                        VAlignType::Top
                    })
            };
            let row =
                TableRow::new(paragraphs.into_iter().zip(&widths).map(cell).collect()).cant_split();
            if is_written_in { row.row_height(twips(WRITING_LINE) as f32) } else { row }
        };
        let table = Table::new(rows.into_iter().map(row).collect())
            .layout(TableLayoutType::Fixed)
            .margins(TableCellMargins::new().margin(15, 70, 15, 70))
            .width(widths.iter().sum(), WidthType::Dxa);
        self.add_table(table.set_grid(widths))
    }
}
