//! A Word document, for teachers who edit in Word or HWP.

mod schema;
mod tables;
mod together;

use std::io::Cursor;

use docx_rs::{
    AlignmentType, BreakType, Docx, Footer, Hyperlink, HyperlinkType, LineSpacing, PageMargin,
    PageNum, PageNumType, Paragraph, Pic, Run, RunFonts, SectionType, SpecialIndentType, Style,
    StyleType, Table, TableCell,
};

use super::{Element, MARGIN, PICTURE_SCALE, Paper};
use crate::render::picture::{Drawing, Rasteriser};
use crate::render::{Excerpt, Image, Marker, Prose, Span};
use crate::text::{Problem, printable, problem};

/// In twips, a twentieth of a point.
const INDENT: i32 = 340;
/// Font sizes are in half points.
const HEADING_SIZES: [usize; 4] = [32, 24, 21, 20];
const EMU_PER_PIXEL: f64 = 9525.0;

/// Also returns a character of the pictures that no font has.
pub fn write(elements: &[Element], paper: Paper) -> Result<(Vec<u8>, Option<char>), Problem> {
    let has_copies = matches!(elements.first(), Some(Element::Head { is_a_copy: true, .. }));
    let mut writer = Writer {
        docx: blank(paper, has_copies),
        paper,
        rasteriser: Rasteriser::new(true),
        keeps: false,
        cell: None,
        is_empty: true,
    };
    for (index, element) in elements.iter().enumerate() {
        writer = writer.element(element, &elements[index + 1..])?;
        writer.is_empty = false;
    }
    let (mut package, mut bytes) = (writer.docx.build(), Cursor::new(Vec::new()));
    schema::conform(&mut package).map_err(|error| problem!("io-other", reason = error))?;
    package.pack(&mut bytes).map_err(|error| problem!("io-other", reason = error))?;
    Ok((bytes.into_inner(), writer.rasteriser.first_missing()))
}

fn blank(paper: Paper, has_copies: bool) -> Docx {
    let ((width, height), margin) = (paper.size(), twips(MARGIN) as i32);
    let page_number = Paragraph::new().align(AlignmentType::Right).add_page_num(PageNum::new());
    let mut docx = Docx::new()
        .page_size(twips(width) as u32, twips(height) as u32)
        .page_margin(
            PageMargin::new()
                .top(margin)
                .bottom(margin)
                .left(margin)
                .right(margin)
                .footer(margin / 2),
        )
        .default_fonts(fonts("Arial"))
        .default_size(20)
        .footer(Footer::new().add_paragraph(page_number));
    if has_copies {
        let section = &mut docx.document.section_property;
        section.section_type = Some(SectionType::OddPage);
        section.page_num_type = Some(PageNumType::new().start(1));
    }
    HEADING_SIZES.into_iter().zip(1..).fold(docx, |docx, (size, level)| {
        let style = Style::new(format!("Heading{level}"), StyleType::Paragraph)
            .name(format!("heading {level}"));
        docx.add_style(style.size(size).bold().color("17457A").outline_lvl(level - 1))
    })
}

struct Writer {
    docx: Docx,
    paper: Paper,
    rasteriser: Rasteriser,
    /// Word keeps a question on one page if each of its paragraphs keeps with the next.
    keeps: bool,
    /// What holds the question that is being written, if it has a row of its own.
    cell: Option<TableCell>,
    is_empty: bool,
}

impl Writer {
    fn element(mut self, element: &Element, rest: &[Element]) -> Result<Self, Problem> {
        Ok(match element {
            Element::Head { title, details, fields, is_a_copy } => {
                if *is_a_copy && !self.is_empty {
                    let section = self.docx.document.section_property.clone();
                    self = self.add(Paragraph::new().size(2).section_property(section));
                }
                let title = self
                    .heading(1, &[Span::plain(title)])
                    .page_break_before(!self.is_empty && !is_a_copy);
                let rule = "_".repeat(42 / fields.len().max(1));
                let fields = fields.iter().map(|field| format!("    {field} {rule}"));
                let line =
                    self.paragraph(&[Span::plain(details.clone() + &String::from_iter(fields))]);
                self.add(title).add(line.line_spacing(LineSpacing::new().before(160).after(160)))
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
        })
    }

    fn prose(self, prose: &Prose) -> Result<Self, Problem> {
        let paragraph = match prose {
            Prose::Heading { level, spans } => self.heading((*level).into(), spans),
            Prose::Paragraph { spans, place } => {
                let marker = place.marker.map(|marker| match marker {
                    Marker::Bullet => "•".to_owned(),
                    number => number.to_string(),
                });
                let mut paragraph = self.paragraph(&[]);
                if let Some(marker) = &marker {
                    paragraph = paragraph.add_run(Run::new().add_text(marker).add_tab());
                }
                let left = INDENT * (place.depth + usize::from(place.is_quoted)) as i32;
                let hanging = marker.map(|_| SpecialIndentType::Hanging(INDENT));
                with_spans(paragraph, spans).indent(Some(left), hanging, None, None)
            }
            Prose::Code { language, text } => {
                return Ok(self.code(&[Excerpt::unnumbered(language, text)]));
            }
            Prose::Table(rows) => return Ok(self.prose_table(rows)),
            Prose::Image(image) => {
                let drawing = as_drawing(image, self.paper);
                return self.drawing(&drawing, 1.0);
            }
            Prose::Rule => self.paragraph(&[Span::plain("* * *")]).align(AlignmentType::Center),
        };
        Ok(self.add(paragraph))
    }

    fn heading(&self, level: usize, spans: &[Span]) -> Paragraph {
        let style = format!("Heading{}", level.min(HEADING_SIZES.len()));
        self.paragraph(spans)
            .style(&style)
            .keep_next(true)
            .line_spacing(LineSpacing::new().before(180).after(60))
    }

    fn paragraph(&self, spans: &[Span]) -> Paragraph {
        with_spans(self.in_cell().line_spacing(LineSpacing::new().after(80)), spans)
    }

    fn in_cell(&self) -> Paragraph {
        Paragraph::new().keep_next(self.keeps).keep_lines(self.keeps)
    }

    fn drawing(self, drawing: &Drawing, scale: f64) -> Result<Self, Problem> {
        let (width, height) = self.paper.fit(drawing.size, scale);
        let picture = Pic::new_with_dimensions(
            self.rasteriser.png(&drawing.svg)?,
            width as u32,
            height as u32,
        )
        .size((width * EMU_PER_PIXEL) as u32, (height * EMU_PER_PIXEL) as u32);
        let paragraph = self.paragraph(&[]).add_run(Run::new().add_image(picture));
        Ok(self.add(paragraph))
    }

    /// Without a paragraph between them, Word joins two tables into one.
    fn gap(self) -> Self {
        let gap = self.in_cell().size(8);
        self.add(gap)
    }

    fn add(self, paragraph: Paragraph) -> Self {
        match self.cell {
            Some(cell) => Self { cell: Some(cell.add_paragraph(paragraph)), ..self },
            None => Self { docx: self.docx.add_paragraph(paragraph), ..self },
        }
    }

    fn add_table(self, table: Table) -> Self {
        match self.cell {
            Some(cell) => Self { cell: Some(cell.add_table(table)), ..self },
            None => Self { docx: self.docx.add_table(table), ..self },
        }
        .gap()
    }

    fn room(&self) -> usize {
        twips(self.paper.size().0 - 2.0 * MARGIN)
    }
}

fn with_spans(paragraph: Paragraph, spans: &[Span]) -> Paragraph {
    spans.iter().fold(paragraph, |paragraph, span| {
        let run = if span.text == "\n" { line_break() } else { text_run(&span.text, span.code) };
        let run = if span.bold { run.bold() } else { run };
        let run = if span.italic { run.italic() } else { run };
        match &span.link {
            Some(address) => paragraph.add_hyperlink(
                Hyperlink::new(address, HyperlinkType::External).add_run(run.underline("single")),
            ),
            None => paragraph.add_run(run),
        }
    })
}

fn text_run(text: &str, is_code: bool) -> Run {
    let run = Run::new().add_text(printable(text));
    if is_code { run.fonts(fonts("Consolas")) } else { run }
}

fn line_break() -> Run {
    Run::new().add_break(BreakType::TextWrapping)
}

fn fonts(latin: &str) -> RunFonts {
    RunFonts::new().ascii(latin).hi_ansi(latin).east_asia("Malgun Gothic")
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
