//! The page that gathers a document's blocks, as the elements that go on paper.

use std::io;

use super::calls::with_calls_as_code;
use super::{Cell, Element, PICTURE_SCALE};
use crate::render::picture::Picture;
use crate::render::picture::canvas::framed;
use crate::render::row::{self, split_guide};
use crate::render::{Block, Look, Marker, Nesting, Page, Prose, Row, Span, Table};
use crate::text::{Problem, problem};

/// These formats are built in memory, where a row of a DOCX takes about 13 kB.
const MAX_ROWS: usize = 60_000;

/// Of a picture with boxes to fill in.
const SCALE_TO_WRITE_IN: f64 = 1.2;
/// In CSS pixels.
const WIDEST_ASIDE: f64 = 220.0;
/// In CSS pixels. It is the same for every answer, so it tells nothing of one.
const FRAME: (f64, f64) = (670.0, 230.0);

pub type Writer<'w> = dyn Fn(&mut dyn Page) -> io::Result<()> + 'w;

pub(super) fn elements(write: &Writer, look: Look) -> Result<Vec<Element>, Problem> {
    let mut page = PaperPage { elements: Vec::new(), rows: 0, look };
    write(&mut page).map_err(|error| Problem(error.to_string()))?;
    Ok(page.elements)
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
            let cell = |cell: row::Cell| {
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
