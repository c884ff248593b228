//! Documents for paper: HTML, PDF and DOCX. Their tables are real tables and their pictures are
//! drawings, because terminal art falls apart in Korean fonts.

mod calls;
#[cfg(not(target_family = "wasm"))]
mod docx;
mod html;

use std::io;

use self::calls::with_calls_as_code;
use super::document::ColumnKind;
use super::format::Encoded;
use super::picture::canvas::framed;
use super::picture::{Drawing, Picture, pdf};
use super::prose::{Marker, Nesting};
use super::row::split_guide;
use super::{
    Block, Column, Content, Excerpt, Format, Look, Page, Paper, Prose, Row, Span, Table, Tone,
};
use crate::text::{Problem, problem, width};

/// These formats are built in memory, where a row of a DOCX takes about 13 kB.
const MAX_ROWS: usize = 60_000;

/// In millimetres.
const MARGIN: f64 = 16.0;
/// The height of a line of handwriting.
const WRITING_LINE: f64 = 8.0;

/// Pictures are drawn for screens. On paper they are a little smaller, or larger to write in.
const PICTURE_SCALE: f64 = 0.88;
const SCALE_TO_WRITE_IN: f64 = 1.2;
/// In CSS pixels.
const WIDEST_ASIDE: f64 = 220.0;
/// In CSS pixels. It is the same for every answer, so it tells nothing of one.
const FRAME: (f64, f64) = (670.0, 230.0);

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

type Writer<'w> = dyn Fn(&mut dyn Page) -> io::Result<()> + 'w;

fn elements(write: &Writer, look: Look) -> Result<Vec<Element>, Problem> {
    let mut page = PaperPage { elements: Vec::new(), rows: 0, look };
    write(&mut page).map_err(|error| Problem(error.to_string()))?;
    Ok(page.elements)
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

struct PaperPage {
    elements: Vec<Element>,
    rows: usize,
    look: Look,
}

impl PaperPage {
    fn words(&self, text: &str) -> Vec<Span> {
        with_calls_as_code(&[Span::plain(self.look.spell(&text.replace('\n', " ")))])
    }

    fn drawing(&self, picture: &Picture) -> io::Result<Element> {
        let is_to_fill = matches!(picture, Picture::Graph(graph) if graph.is_to_fill);
        let drawing = picture.draw(self.look).map_err(io::Error::other)?;
        Ok(Element::Drawing(drawing, if is_to_fill { SCALE_TO_WRITE_IN } else { PICTURE_SCALE }))
    }

    fn table(&self, Table { columns, next_row }: Table) -> Element {
        let (mut rows, mut row) = (Vec::new(), Row::default());
        while next_row(&mut row) {
            let cell = |cell: super::row::Cell| {
                let (guide, text) = split_guide(cell.text);
                let indent = guide.chars().count() / 2;
                Cell {
                    indent,
                    text: self.look.spell(text).into(),
                    tone: cell.tone,
                    changed: cell.changed,
                }
            };
            rows.push(row.cells().map(cell).collect());
            row.clear();
        }
        Element::Table { columns, rows }
    }
}

impl Page for PaperPage {
    fn add(&mut self, block: Block<'_>) -> io::Result<()> {
        let code = |language: &str, text: &str| {
            Element::Prose(Prose::Code { language: language.into(), text: text.into() })
        };
        let element = match block {
            Block::Head { title, details, fields, is_a_copy } => Element::Head {
                title: title.into(),
                details: details.into(),
                fields: fields.into(),
                is_a_copy,
            },
            Block::Heading(text) => {
                Element::Prose(Prose::Heading { level: 4, spans: self.words(text) })
            }
            Block::Paragraph(text) => Element::Prose(Prose::paragraph(self.words(text))),
            Block::Prose(Prose::Paragraph { spans, place }) => {
                Element::Prose(Prose::Paragraph { spans: with_calls_as_code(spans), place: *place })
            }
            Block::Prose(prose) => Element::Prose(prose.clone()),
            Block::List { lead, points } => {
                self.add(Block::Paragraph(lead))?;
                for point in points {
                    let marker =
                        point.number.map_or(Marker::Bullet, |number| Marker::Number(number.into()));
                    let place = Nesting { depth: 1, marker: Some(marker), is_quoted: false };
                    self.elements.push(Element::Prose(Prose::Paragraph {
                        spans: self.words(&point.text),
                        place,
                    }));
                }
                return Ok(());
            }
            Block::Table(table) => self.table(table),
            Block::Lines(text) => code("", text),
            Block::Code { language, text } => code(language, text),
            Block::Verbatim(write) => {
                let mut bytes = Vec::new();
                write(&mut bytes)?;
                code("", &String::from_utf8_lossy(&bytes))
            }
            Block::Listings(excerpts) => Element::Listings(excerpts.into()),
            Block::Illustration(drawn) => Element::Drawing(drawn.svg(self.look), PICTURE_SCALE),
            Block::Aside(drawn) => match drawn.svg(self.look) {
                small if small.size.0 * PICTURE_SCALE <= WIDEST_ASIDE => Element::Aside(small),
                large => Element::Drawing(large, PICTURE_SCALE),
            },
            Block::Picture(picture) => self.drawing(picture)?,
            Block::Space { lines, answer, is_for_code } => {
                Element::Space { lines, answer: answer.into(), is_for_code }
            }
            Block::Frame(picture) => {
                let drawn = picture.map(|picture| picture.draw(self.look)).transpose();
                Element::Drawing(framed(drawn.map_err(io::Error::other)?, FRAME), 1.0)
            }
            Block::Together => Element::Together,
            Block::Apart => Element::Apart,
        };
        self.rows += match &element {
            Element::Table { rows, .. } => rows.len(),
            Element::Prose(Prose::Table(rows)) => rows.len(),
            Element::Drawing(drawing, _) => drawing.svg.len().div_ceil(1000),
            _ => 1,
        };
        if self.rows > MAX_ROWS {
            return Err(io::Error::other(problem!("paper-too-large", most = MAX_ROWS)));
        }
        self.elements.push(element);
        Ok(())
    }

    fn draws_pictures(&self) -> bool {
        true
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
