//! A Word document, for teachers who edit in Word or HWP.

mod markup;
mod package;
mod tables;
mod together;

use std::collections::HashMap;

use self::markup::{Paragraph, Table, Type};
use self::package::{FOOTER, HEADING_SIZES, Package};
use super::{Element, MARGIN, PICTURE_SCALE, Paper};
use crate::render::picture::{Drawing, Rasteriser};
use crate::render::{Excerpt, Image, Marker, Prose, Span};
use crate::text::{Problem, problem};

/// In twips, a twentieth of a point.
const INDENT: usize = 340;

/// Also returns a character of the pictures that no font has.
pub fn write(elements: &[Element], paper: Paper) -> Result<(Vec<u8>, Option<char>), Problem> {
    let has_copies = matches!(elements.first(), Some(Element::Head { is_a_copy: true, .. }));
    let mut writer = Writer {
        package: Package::default(),
        body: String::new(),
        section: section(paper, has_copies),
        paper,
        rasteriser: Rasteriser::new(true),
        pngs: HashMap::new(),
        keeps: false,
        cell: None,
    };
    for (index, element) in elements.iter().enumerate() {
        writer.element(element, &elements[index + 1..])?;
    }
    let packed = writer.package.pack(&(writer.body + &writer.section));
    let bytes = packed.map_err(|error| problem!("io-other", reason = error))?;
    Ok((bytes, writer.rasteriser.first_missing()))
}

/// Each copy is a section, which begins on a new leaf at page 1.
fn section(paper: Paper, has_copies: bool) -> String {
    let (width, height) = paper.size();
    let [width, height, margin, half] = [width, height, MARGIN, MARGIN / 2.0].map(twips);
    let (start, numbering) = match has_copies {
        true => (r#"<w:type w:val="oddPage"/>"#, r#"<w:pgNumType w:start="1"/>"#),
        false => ("", ""),
    };
    format!(
        r#"<w:sectPr>{FOOTER}{start}<w:pgSz w:w="{width}" w:h="{height}"/>
        <w:pgMar w:top="{margin}" w:right="{margin}" w:bottom="{margin}" w:left="{margin}"
        w:header="{half}" w:footer="{half}" w:gutter="0"/>{numbering}</w:sectPr>"#
    )
}

struct Writer {
    package: Package,
    body: String,
    section: String,
    paper: Paper,
    rasteriser: Rasteriser,
    /// The number of each SVG's PNG, as copies share most of their pictures.
    pngs: HashMap<String, usize>,
    /// Word keeps a question on one page if each of its paragraphs keeps with the next.
    keeps: bool,
    /// What holds the question that is being written, if it has a row of its own.
    cell: Option<String>,
}

impl Writer {
    fn element(&mut self, element: &Element, rest: &[Element]) -> Result<(), Problem> {
        match element {
            Element::Head { title, details, fields, is_a_copy } => {
                self.head(title, *is_a_copy);
                let rule = "_".repeat(42 / fields.len().max(1));
                let fields = fields.iter().map(|field| format!("    {field} {rule}"));
                let line =
                    self.paragraph(&[Span::plain(details.clone() + &String::from_iter(fields))]);
                self.add(Paragraph { space_before: 160, space_after: 160, ..line });
            }
            Element::Prose(prose) => self.prose(prose)?,
            Element::Table { columns, rows } => self.view_table(columns, rows),
            Element::Listings(excerpts) => self.code(excerpts),
            Element::Drawing(drawing, scale) => self.drawing(drawing, *scale)?,
            Element::Aside(drawing) => self.drawing(drawing, PICTURE_SCALE)?,
            Element::Space { lines, answer, is_for_code } => {
                self.space(*lines, answer, *is_for_code)
            }
            Element::Together => self.begin_together(rest),
            Element::Apart => self.end_together(),
        }
        Ok(())
    }

    fn head(&mut self, title: &str, is_a_copy: bool) {
        let follows_another = !self.body.is_empty();
        if follows_another && is_a_copy {
            let section = self.section.clone();
            self.add(Paragraph { mark_size: Some(2), section, ..Paragraph::default() });
        }
        let title = self.heading(1, &[Span::plain(title)]);
        self.add(Paragraph { begins_a_page: follows_another && !is_a_copy, ..title });
    }

    fn prose(&mut self, prose: &Prose) -> Result<(), Problem> {
        let paragraph = match prose {
            Prose::Heading { level, spans } => self.heading((*level).into(), spans),
            Prose::Paragraph { spans, place } => {
                let mut paragraph = self.paragraph(spans);
                paragraph.indent = INDENT * (place.depth + usize::from(place.is_quoted));
                if let Some(marker) = place.marker {
                    let marker = match marker {
                        Marker::Bullet => "•".to_owned(),
                        number => number.to_string(),
                    };
                    let plain = Type::default();
                    paragraph.runs.insert_str(0, &(plain.text(&marker) + &plain.run("<w:tab/>")));
                    paragraph.hanging = INDENT;
                }
                paragraph
            }
            Prose::Rule => {
                Paragraph { alignment: Some("center"), ..self.paragraph(&[Span::plain("* * *")]) }
            }
            Prose::Code { language, text } => {
                self.code(&[Excerpt::unnumbered(language, text)]);
                return Ok(());
            }
            Prose::Table(rows) => {
                self.prose_table(rows);
                return Ok(());
            }
            Prose::Image(image) => return self.drawing(&as_drawing(image, self.paper), 1.0),
        };
        self.add(paragraph);
        Ok(())
    }

    fn heading(&mut self, level: usize, spans: &[Span]) -> Paragraph {
        Paragraph {
            heading_level: Some(level.min(HEADING_SIZES.len())),
            keeps_with_next: true,
            space_before: 180,
            space_after: 60,
            ..self.paragraph(spans)
        }
    }

    fn paragraph(&mut self, spans: &[Span]) -> Paragraph {
        let runs = self.runs(spans);
        Paragraph { space_after: 80, ..self.unspaced(runs) }
    }

    fn unspaced(&self, runs: String) -> Paragraph {
        let keeps = self.keeps;
        Paragraph { keeps_with_next: keeps, keeps_its_lines: keeps, runs, ..Paragraph::default() }
    }

    fn runs(&mut self, spans: &[Span]) -> String {
        let run = |span: &Span| {
            let look = Type {
                is_bold: span.bold,
                is_italic: span.italic,
                is_underlined: span.link.is_some(),
                ..Type::of(span.code)
            };
            let run = if span.text == "\n" { look.line_break() } else { look.text(&span.text) };
            match &span.link {
                Some(address) => self.package.link(address, &run),
                None => run,
            }
        };
        spans.iter().map(run).collect()
    }

    fn drawing(&mut self, drawing: &Drawing, scale: f64) -> Result<(), Problem> {
        if !self.pngs.contains_key(&drawing.svg) {
            let number = self.package.add_png(self.rasteriser.png(&drawing.svg)?);
            self.pngs.insert(drawing.svg.clone(), number);
        }
        let size = self.paper.fit(drawing.size, scale);
        let runs = self.package.picture(self.pngs[&drawing.svg], size);
        self.add(Paragraph { space_after: 80, ..self.unspaced(runs) });
        Ok(())
    }

    /// Without a paragraph between them, Word joins two tables into one.
    fn gap(&mut self) {
        self.add(Paragraph { mark_size: Some(8), ..self.unspaced(String::new()) });
    }

    fn add(&mut self, block: impl ToString) {
        *self.cell.as_mut().unwrap_or(&mut self.body) += &block.to_string();
    }

    fn add_table(&mut self, table: Table) {
        self.add(table);
        self.gap();
    }

    fn room(&self) -> usize {
        twips(self.paper.size().0 - 2.0 * MARGIN)
    }
}

/// Any kind of picture becomes a PNG of its printed size, by way of an SVG that holds it.
fn as_drawing(image: &Image, paper: Paper) -> Drawing {
    let (width, height) = paper.fit(image.size, 1.0);
    let (width, height) = (width.max(1.0), height.max(1.0));
    let size = format!("width=\"{width}\" height=\"{height}\"");
    let address = image.data_address();
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size}><image {size} href=\"{address}\"/></svg>"
    );
    Drawing { svg, size: (width, height) }
}

fn twips(millimetres: f64) -> usize {
    (millimetres * 1440.0 / 25.4).round() as usize
}
