//! A list, a table, a linked list or a grid.

use std::ops::Range;

use itertools::Itertools;

use super::{BOX_HEIGHT, CAPTION, Cell, Emphasis, LABEL, LABEL_HEIGHT, TEXT, window};
use crate::render::Look;
use crate::render::picture::canvas::{ACCENT, Canvas, INK, Rect};
use crate::sorting::InOrder;
use crate::text::width;

/// Of a picture, in either direction.
const MOST_DRAWN: usize = 32;
const ARROW_LENGTH: f64 = 26.0;

#[derive(Clone, Default)]
pub struct Cells {
    pub name: String,
    /// What the picture cannot show, such as an index that is out of range.
    pub remark: String,
    /// Indices or keys. Empty if the items have none.
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    /// Empty if they count from 0.
    pub row_numbers: Vec<usize>,
    /// The names to put under a column, which may be the one past the last.
    pub pointers: Vec<(usize, String)>,
    /// The columns of the first two pointers, if they hold a range.
    pub span: Option<(usize, usize)>,
    /// Whether each leads to the next.
    pub is_chain: bool,
}

impl Cells {
    pub(super) fn lines(&self, columns: usize, rows: usize, look: Look) -> Vec<String> {
        let is_grid = self.is_grid();
        let margin = if is_grid {
            self.row_number(self.rows.len() - 1).to_string().len()
        } else {
            width(&self.name)
        } + 1;
        // A grid's cells stay narrow, under the last digits of their numbers.
        let heading_width = |column: usize| {
            self.headings.get(column).map_or(0, |heading| width(heading).saturating_sub(1))
        };
        let room_in = |column: usize| {
            let texts = self
                .rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|cell| width(&look.spell(&cell.text)));
            texts.chain((!is_grid).then(|| heading_width(column))).fold(1, usize::max)
        };
        let mut rooms = (0..=self.column_count()).map(room_in).collect_vec();
        let widest = rooms.iter().copied().max().unwrap_or(1);
        if !self.is_chain {
            rooms.fill(widest);
        }
        let joint = if self.is_chain { look.spell("→").into_owned() } else { String::new() };
        let free = columns.saturating_sub(margin + 2);
        let pitch = |room: &usize| room + 2 + width(&joint);
        let fits = rooms[..self.column_count()].iter().map(pitch).sum::<usize>() <= free + 2;
        let shown = if fits { self.column_count() } else { (free / pitch(&widest)).max(1) };
        let (across, down) = self.windows(shown, rows.saturating_sub(2).max(1));
        let start = |label: &str, is_cut: bool| {
            format!(
                "{label}{}{}",
                " ".repeat((margin - 1).saturating_sub(width(label))),
                if is_cut { "…" } else { " " }
            )
        };
        let row = |number: usize| {
            let label = if is_grid {
                format!("{:>1$}", self.row_number(number), margin - 1)
            } else {
                self.name.clone()
            };
            let cells = &self.rows[number];
            let shown = cells.iter().zip(&rooms).skip(across.start).take(across.len());
            let mut texts = shown.map(|(cell, &room)| {
                Cell { text: look.spell(&cell.text).into(), ..*cell }.padded(room)
            });
            start(&label, across.start > 0)
                + &texts.join(&joint)
                + if across.end < cells.len() { "…" } else { "" }
        };
        let heading = |text: &String| {
            format!("{}{text} ", " ".repeat((widest + 1).saturating_sub(width(text))))
        };
        let headings = self.headings.get(across.clone()).filter(|shown| !shown.is_empty());
        let headings = headings.map(|shown| start("", false) + &shown.iter().map(heading).join(""));
        let mut lines = down.map(row).collect_vec();
        if is_grid {
            lines.splice(
                0..0,
                [format!("{}  {}", self.name, self.remark)].into_iter().chain(headings),
            );
        } else {
            let place = |column: usize| {
                margin
                    + rooms[across.start..column].iter().map(pitch).sum::<usize>()
                    + rooms[column]
            };
            lines.extend(self.pointer_lines(&across, place));
            let last = lines.len() - 1;
            lines[last] = format!("{}  {}", lines[last].trim_end(), self.remark);
            let has_room = lines.len() < rows;
            lines.splice(0..0, headings.filter(|_| has_room));
        }
        lines.truncate(rows);
        lines
    }

    /// Each name starts under its own item, on another line if need be. A stroke joins a range's ends.
    fn pointer_lines(&self, across: &Range<usize>, place: impl Fn(usize) -> usize) -> Vec<String> {
        let (ends, others) = self.pointers.split_at(if self.span.is_some() { 2 } else { 0 });
        let mut lines = Vec::<String>::new();
        if let Some((low, high)) = self.span_in(across) {
            let mut line = " ".repeat(place(low.max(across.start)));
            for (column, names) in self.names_by_column(ends, across) {
                line += &("─".repeat(
                    place(column).saturating_sub(width(&line)).max(usize::from(column > low)),
                ) + &names);
            }
            line += &"─".repeat(place(high.min(across.end)).saturating_sub(width(&line) + 2));
            lines.push(line);
        }
        let first_free = lines.len();
        for (column, names) in self.names_by_column(others, across) {
            let row = (first_free..lines.len())
                .find(|&row| width(&lines[row]) < place(column))
                .unwrap_or(lines.len());
            lines.resize(lines.len().max(row + 1), String::new());
            let gap = place(column) - width(&lines[row]);
            lines[row] += &(" ".repeat(gap) + &names);
        }
        lines
    }

    pub fn names_by_column(
        &self,
        pointers: &[(usize, String)],
        across: &Range<usize>,
    ) -> Vec<(usize, String)> {
        let end = across.end + usize::from(across.end == self.column_count());
        let shown = pointers.iter().filter(|(column, _)| (across.start..end).contains(column));
        let grouped = shown.map(|(column, name)| (*column, name)).into_group_map();
        grouped
            .into_iter()
            .map(|(column, names)| (column, names.into_iter().join(",")))
            .in_order()
            .collect()
    }

    /// Its range, if any of that is among these columns.
    fn span_in(&self, across: &Range<usize>) -> Option<(usize, usize)> {
        self.span.filter(|&(low, high)| low < across.end && high >= across.start)
    }

    pub fn is_grid(&self) -> bool {
        self.rows.len() > 1
    }

    pub fn row_number(&self, row: usize) -> usize {
        self.row_numbers.get(row).copied().unwrap_or(row)
    }

    pub fn column_count(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The columns and the rows that a drawing has.
    pub fn drawn_part(&self) -> (Range<usize>, Range<usize>) {
        self.windows(MOST_DRAWN, MOST_DRAWN)
    }

    /// The columns and the rows around what matters most.
    fn windows(&self, columns: usize, rows: usize) -> (Range<usize>, Range<usize>) {
        let places = self
            .rows
            .iter()
            .enumerate()
            .flat_map(|(y, row)| row.iter().enumerate().map(move |(x, cell)| (x, y, cell)));
        let marked =
            places.filter(|(.., cell)| cell.is_changed || cell.emphasis != Emphasis::Plain);
        let focus = marked.max_by_key(|(.., cell)| cell.emphasis).map(|(x, y, _)| (x, y));
        let (x, y) =
            focus.or(self.pointers.first().map(|(column, _)| (*column, 0))).unwrap_or_default();
        (window(self.column_count(), columns, x), window(self.rows.len(), rows, y))
    }

    /// Gives its size.
    pub(super) fn draw(&self, canvas: &mut Canvas, (left, top): (f64, f64)) -> (f64, f64) {
        let (across, down) = self.drawn_part();
        let (is_grid, pointers) = (self.is_grid(), self.names_by_column(&self.pointers, &across));
        let texts =
            self.rows.iter().flatten().map(|cell| canvas.text_width(&cell.text, TEXT) + 14.0);
        let labels = self.headings.iter().chain(pointers.iter().map(|(_, names)| names));
        let size = texts
            .chain(labels.map(|label| canvas.text_width(label, LABEL) + 6.0))
            .fold(BOX_HEIGHT, f64::max);
        let pitch = size + if self.is_chain { ARROW_LENGTH } else { 0.0 };
        let title = format!("{}  {}", self.name, self.remark).trim().to_owned();
        canvas.left_aligned(&title, (left, top + LABEL_HEIGHT / 2.0), CAPTION);
        let x_of = |column: usize| left + BOX_HEIGHT + (column - across.start) as f64 * pitch;
        let mut y = top + LABEL_HEIGHT * f64::from(u8::from(!title.is_empty()));
        if let Some(headings) = self.headings.get(across.clone()) {
            for (column, heading) in across.clone().zip(headings) {
                canvas.centred(
                    heading,
                    (x_of(column) + size / 2.0, y + LABEL_HEIGHT / 2.0),
                    LABEL,
                    INK,
                );
            }
            y += LABEL_HEIGHT;
        }
        let mut boxes = Vec::new();
        for number in down {
            let (cells, middle) = (&self.rows[number], y + BOX_HEIGHT / 2.0);
            let label = if is_grid {
                self.row_number(number).to_string()
            } else {
                "…".repeat(usize::from(across.start > 0))
            };
            canvas.centred(&label, (left + BOX_HEIGHT / 2.0, middle), LABEL, INK);
            for (column, cell) in cells.iter().enumerate().take(across.end).skip(across.start) {
                boxes.push((cell, Rect { x: x_of(column), y, width: size, height: BOX_HEIGHT }));
                if self.is_chain && column + 1 < cells.len() {
                    canvas.arrow((x_of(column) + size, middle), x_of(column + 1));
                }
            }
            if across.end < cells.len() {
                canvas.centred("…", (x_of(across.end) + BOX_HEIGHT / 2.0, middle), LABEL, INK);
            }
            y += BOX_HEIGHT;
        }
        // A marked border is drawn over its neighbours'.
        for (cell, place) in boxes.into_iter().in_order_of(|(cell, _)| cell.emphasis) {
            cell.draw(canvas, place, if self.is_chain { 8.0 } else { 0.0 });
        }
        if let Some((low, high)) = self.span_in(&across) {
            let [from, to] =
                [low, high].map(|end| x_of(end.clamp(across.start, across.end)) + size / 2.0);
            canvas.rect(
                Rect { x: from - 3.0, y: y + 3.0, width: to - from + 6.0, height: 3.0 },
                &format!(r#"fill="{ACCENT}""#),
            );
        }
        for (column, names) in &pointers {
            canvas.centred(names, (x_of(*column) + size / 2.0, y + 0.8 * LABEL_HEIGHT), LABEL, INK);
        }
        y += if pointers.is_empty() { 0.0 } else { LABEL_HEIGHT };
        ((x_of(across.end) + size - left).max(canvas.text_width(&title, CAPTION)), y - top)
    }
}
