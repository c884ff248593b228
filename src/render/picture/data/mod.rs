//! A program's data as a picture: lists, grids, tables and trees.

mod cells;
mod tree;

use itertools::Itertools;

pub use self::cells::Cells;
pub use self::tree::{Branch, Branches};
use super::canvas::{ACCENT, ANSWER_INK, Canvas, Drawing, Font, INK, Rect, escape};
use super::{Illustration, mermaid};
use crate::render::Look;
use crate::sorting::InOrder;
use crate::text::{tr, width};

const CAPTION: Font = Font { size: 13.0, bold: true };
const TEXT: Font = Font { size: 14.0, bold: false };
const LABEL: Font = Font { size: 11.0, bold: false };
const MARGIN: f64 = 14.0;
const BOX_HEIGHT: f64 = 26.0;
const LABEL_HEIGHT: f64 = 18.0;
/// In columns and rows, where no pane sets a limit.
const FULL_SIZE: (usize, usize) = (200, 60);
const USUAL_WIDTH: usize = 78;
const SIDE_GAP: usize = 3;

#[derive(Clone)]
pub struct DataPicture {
    pub caption: String,
    /// The most telling first.
    pub figures: Vec<Figure>,
}

#[derive(Clone)]
pub enum Figure {
    Cells(Cells),
    Tree(Branches),
}

/// An item or a node.
#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    pub emphasis: Emphasis,
    pub is_changed: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emphasis {
    #[default]
    Plain,
    /// Where a call that is waiting stands.
    OnStack,
    /// Another that the selected call is looking at.
    Near,
    Current,
    /// What a key has filled in.
    Answer,
}

impl DataPicture {
    fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.figures.iter().flat_map(Figure::cells)
    }

    /// A sample of each mark that it has, with its meaning.
    pub fn legend(&self) -> Vec<(Cell, String)> {
        let marked = [
            (Emphasis::Current, "scene-current"),
            (Emphasis::Near, "scene-near"),
            (Emphasis::OnStack, "scene-on-stack"),
        ];
        let used = marked
            .into_iter()
            .filter(|(emphasis, _)| self.cells().any(|cell| cell.emphasis == *emphasis));
        let samples = used.map(|(emphasis, id)| (Cell { emphasis, ..Cell::default() }, tr!(id)));
        let changed = self.cells().any(|cell| cell.is_changed);
        samples
            .chain(
                changed
                    .then(|| (Cell { is_changed: true, ..Cell::default() }, tr!("scene-changed"))),
            )
            .collect()
    }

    fn legend_line(&self) -> String {
        self.legend()
            .iter()
            .map(|(cell, meaning)| format!("{} {meaning}", cell.padded(1).trim()))
            .join("  ")
    }
}

impl Figure {
    fn lines(&self, columns: usize, rows: usize, look: Look) -> Vec<String> {
        let lines = match self {
            Self::Cells(cells) => cells.lines(columns, rows, look),
            Self::Tree(tree) => tree.lines(columns, rows),
        };
        lines.iter().map(|line| look.spell(line).trim_end().to_owned()).collect()
    }

    /// Leaves the data alone, with nothing of where a run is in it.
    pub fn unmark(&mut self) {
        let plain = |cell: &mut Cell| *cell = Cell::new(std::mem::take(&mut cell.text));
        match self {
            Self::Cells(cells) => {
                cells.rows.iter_mut().flatten().for_each(plain);
                (cells.remark, cells.pointers, cells.span) = Default::default();
            }
            Self::Tree(tree) => tree.nodes.iter_mut().for_each(|node| {
                plain(&mut node.cell);
                node.names.clear();
            }),
        }
    }

    fn cells(&self) -> Vec<&Cell> {
        match self {
            Self::Cells(cells) => cells.rows.iter().flatten().collect(),
            Self::Tree(tree) => tree.nodes.iter().map(|node| &node.cell).collect(),
        }
    }

    pub fn has_marks(&self) -> bool {
        self.has_changed() || matches!(self, Self::Cells(cells) if !cells.pointers.is_empty())
    }

    fn has_changed(&self) -> bool {
        self.cells().iter().any(|cell| cell.is_changed)
    }

    pub fn is_grid(&self) -> bool {
        matches!(self, Self::Cells(cells) if cells.is_grid())
    }

    fn is_tall(&self) -> bool {
        !matches!(self, Self::Cells(cells) if cells.rows.len() == 1)
    }
}

impl Cell {
    pub fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// Two columns wider than `room`, for its marks.
    fn padded(&self, room: usize) -> String {
        let (left, right) = match self.emphasis {
            Emphasis::Current | Emphasis::Answer => ('[', ']'),
            Emphasis::Near => ('<', '>'),
            Emphasis::OnStack => ('(', ')'),
            Emphasis::Plain => (' ', if self.is_changed { '*' } else { ' ' }),
        };
        let text = if self.text.is_empty() { " " } else { &self.text };
        format!("{}{left}{text}{right}", " ".repeat(room.saturating_sub(width(text))))
    }

    /// Each mark differs from the others in black and white too.
    fn draw(&self, canvas: &mut Canvas, place: Rect, corner: f64) {
        let (fill, ink, border) = match self.emphasis {
            Emphasis::Current => (ACCENT, "#ffffff", r#"stroke-width="1""#),
            Emphasis::Answer => ("#ffffff", ANSWER_INK, r#"stroke-width="2.5""#),
            Emphasis::Near => ("#ffffff", INK, r#"stroke-width="2.5" stroke-dasharray="4 3""#),
            Emphasis::OnStack => ("#c9def8", INK, r#"stroke-width="2""#),
            Emphasis::Plain if self.is_changed => ("#fdf0d5", INK, r#"stroke-width="1""#),
            Emphasis::Plain => ("#ffffff", INK, r#"stroke-width="1""#),
        };
        canvas.rect(place, &format!(r#"rx="{corner}" fill="{fill}" stroke="{INK}" {border}"#));
        canvas.centred(
            &self.text,
            place.middle(),
            Font { bold: self.emphasis == Emphasis::Answer, ..TEXT },
            ink,
        );
        if self.is_changed {
            canvas.centred("*", (place.x + place.width - 5.0, place.y + 7.0), LABEL, ink);
        }
    }
}

impl Illustration for DataPicture {
    fn svg(&self, look: Look) -> Drawing {
        let mut canvas = Canvas::new(look);
        canvas.caption(&self.caption, (MARGIN, MARGIN + LABEL_HEIGHT / 2.0), CAPTION, INK);
        let top = if self.caption.is_empty() { 0.0 } else { MARGIN + LABEL_HEIGHT };
        let (mut widest, mut y) = (canvas.text_width(&self.caption, CAPTION), MARGIN + top);
        for figure in &self.figures {
            let (width, height) = match figure {
                Figure::Cells(cells) => cells.draw(&mut canvas, (MARGIN, y)),
                Figure::Tree(tree) => tree.draw(&mut canvas, (MARGIN, y)),
            };
            (widest, y) = (widest.max(width), y + height + MARGIN);
        }
        let mut x = MARGIN;
        for (sample, meaning) in self.legend() {
            sample.draw(&mut canvas, Rect { x, y, width: LABEL_HEIGHT, height: LABEL_HEIGHT }, 0.0);
            canvas.caption(&meaning, (x + LABEL_HEIGHT + 5.0, y + LABEL_HEIGHT / 2.0), LABEL, INK);
            x += LABEL_HEIGHT + canvas.text_width(&meaning, LABEL) + 1.5 * MARGIN;
        }
        let legend_height = if x > MARGIN { LABEL_HEIGHT + MARGIN } else { 0.0 };
        canvas.finish(&self.caption, widest.max(x - 2.0 * MARGIN) + 2.0 * MARGIN, y + legend_height)
    }

    fn dot(&self, look: Look) -> String {
        let rows = self
            .text(look)
            .iter()
            .map(|line| format!("{}<br align=\"left\"/>", escape(line)))
            .join("");
        format!(
            "digraph {{\n  scene [shape=plaintext, fontname=\"monospace\", label=<{rows}>];\n}}\n"
        )
    }

    fn mermaid(&self, look: Look) -> String {
        let rows = self.text(look).iter().map(|line| line.replace(' ', "\u{a0}")).collect_vec();
        let label = mermaid::quoted(rows.iter().map(String::as_str), look);
        format!(
            "flowchart TD\n  scene[{label}]\n  style scene font-family:monospace,text-align:left\n"
        )
    }

    fn text(&self, look: Look) -> Vec<String> {
        self.fitted(look.columns.unwrap_or(USUAL_WIDTH).min(FULL_SIZE.0), FULL_SIZE.1, look)
    }

    /// The figures keep their order, unless that would hide a change.
    fn fitted(&self, columns: usize, rows: usize, look: Look) -> Vec<String> {
        let (mut lines, hides_a_change) = stacked(self.figures.iter(), columns, rows, look);
        if hides_a_change {
            let changed_first = self.figures.iter().in_order_of(|figure| !figure.has_changed());
            lines = stacked(changed_first, columns, rows, look).0;
        }
        let legend = look.spell(&self.legend_line()).into_owned();
        lines.extend(
            (lines.len() < rows && (1..=columns).contains(&width(&legend))).then_some(legend),
        );
        lines
    }
}

/// The first figure is cut to fit. Any other is drawn only if there is room for it. Also whether one
/// that has changed was left out.
fn stacked<'f>(
    figures: impl Iterator<Item = &'f Figure>,
    columns: usize,
    rows: usize,
    look: Look,
) -> (Vec<String>, bool) {
    let widest = |lines: &[String]| lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let (mut lines, mut hides_a_change) = (Vec::<String>::new(), false);
    // Where the last row of figures begins, if another may stand beside it.
    let mut beside = None;
    for figure in figures {
        let room = if lines.is_empty() { rows } else { FULL_SIZE.1 };
        let mut drawn = figure.lines(columns, room, look);
        let left =
            beside.filter(|_| figure.is_tall()).map(|top| (top, widest(&lines[top..]) + SIDE_GAP));
        if let Some((top, left)) = left.filter(|(_, left)| left + widest(&drawn) <= columns) {
            drawn = figure.lines(columns - left, rows - top, look);
            lines.resize(lines.len().max(top + drawn.len()), String::new());
            for (line, more) in lines[top..].iter_mut().zip(drawn) {
                *line += &(" ".repeat(left - width(line)) + &more);
            }
            continue;
        }
        if !figure.is_tall() && lines.len() + drawn.len() > rows && lines.len() < rows {
            drawn = figure.lines(columns, rows - lines.len(), look);
        }
        if lines.len() + drawn.len() <= rows {
            beside = figure.is_tall().then_some(lines.len());
            lines.extend(drawn);
        } else {
            hides_a_change |= figure.has_changed();
        }
    }
    (lines, hides_a_change)
}

/// The `size` of `count` places that have `focus` in their middle.
fn window(count: usize, size: usize, focus: usize) -> std::ops::Range<usize> {
    let first = focus.saturating_sub(size / 2).min(count.saturating_sub(size));
    first..count.min(first + size)
}
