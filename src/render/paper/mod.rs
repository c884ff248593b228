//! Documents for paper: HTML, PDF and DOCX. Their tables are real tables and their pictures are
//! drawings, because terminal art falls apart in Korean fonts.

mod calls;
#[cfg(not(target_family = "wasm"))]
mod docx;
mod html;
mod page;

use self::calls::with_calls_as_code;
use self::page::{Writer, elements};
use super::document::ColumnKind;
use super::format::Encoded;
use super::picture::{Drawing, pdf};
use super::{Column, Content, Excerpt, Format, Look, Paper, Prose, Span, Tone};
use crate::text::{Problem, width};

/// In millimetres.
const MARGIN: f64 = 16.0;
/// The height of a line of handwriting.
const WRITING_LINE: f64 = 8.0;

/// Pictures are drawn for screens. On paper they are a little smaller.
const PICTURE_SCALE: f64 = 0.88;

/// What all three formats are made from.
enum Element {
    /// Starts a page.
    Head {
        title: String,
        details: String,
        fields: Vec<String>,
        is_a_copy: bool,
    },
    Prose(Prose),
    Table {
        columns: Vec<Column>,
        rows: Vec<Vec<Cell>>,
    },
    Listings(Vec<Excerpt>),
    /// With the scale to print it at, if it fits.
    Drawing(Drawing, f64),
    Aside(Drawing),
    Space {
        lines: usize,
        answer: String,
        is_for_code: bool,
    },
    /// What follows, up to `Apart`, stays on one page.
    Together,
    Apart,
}

struct Cell {
    /// The levels of a trace's or a tree's guide, which become indentation.
    indent: usize,
    text: String,
    tone: Tone,
    changed: bool,
}

pub(super) fn encode(
    content: &dyn Content,
    paper: Paper,
    format: Format,
    look: Look,
) -> Result<Encoded, Problem> {
    let elements = elements(&|page| content.write_document(page), look)?;
    #[cfg(not(target_family = "wasm"))]
    if format == Format::Docx {
        let (bytes, missing) = docx::write(&elements, paper)?;
        return Ok(Encoded { bytes, warning: missing.map(pdf::font_warning) });
    }
    let html = html::write(&elements, paper);
    if format == Format::Html {
        return Ok(Encoded { bytes: html.into_bytes(), warning: None });
    }
    pdf::of_html(&html)
}

/// A whole file. A build that needs no other format of paper takes this way, and is far smaller.
pub fn html_to_print(content: &dyn Content, paper: Paper) -> Result<String, Problem> {
    Ok(html::write(&elements(&|page| content.write_document(page), Look::default())?, paper))
}

/// To stand inside a web page.
pub fn html_of(write: &Writer) -> Result<String, Problem> {
    let elements = elements(write, Look::default())?;
    Ok(elements.iter().map(|element| html::element(element, Paper::default())).collect())
}

impl Paper {
    /// In millimetres.
    fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
        }
    }

    /// The size to print a picture at, in CSS pixels: at most `scale` of its own, and within a page.
    fn fit(self, (width, height): (f64, f64), scale: f64) -> (f64, f64) {
        let room = |millimetres: f64| (millimetres - 2.0 * MARGIN) * 96.0 / 25.4;
        let scale = scale.min(room(self.size().0) / width).min(0.8 * room(self.size().1) / height);
        (width * scale, height * scale)
    }
}

impl Cell {
    fn spans(&self, column: &Column) -> Vec<Span> {
        let whole = [Span::plain(&self.text)];
        if column.is_code() { whole.into() } else { with_calls_as_code(&whole) }
    }

    fn is_written_in(&self) -> bool {
        matches!(self.tone, Tone::Blank | Tone::Answer)
    }
}

impl Column {
    /// In characters: the widest of its title and these cells, with their indentation.
    fn widest<'c>(&self, cells: impl Iterator<Item = &'c Cell>) -> usize {
        cells.map(|cell| width(&cell.text) + 3 * cell.indent).fold(width(&self.title), usize::max)
    }

    fn is_code(&self) -> bool {
        self.kind == ColumnKind::Text
    }

    fn is_number(&self) -> bool {
        self.kind == ColumnKind::Number
    }
}
