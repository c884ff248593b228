//! The little of Word's markup that a handout needs. Word is strict about the order of an element's
//! children, so each is written in the order of the schema (ECMA-376, `wml.xsd`).
//!
//! Lengths are in twips, a twentieth of a point, and font sizes in half points.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use crate::render::picture::canvas::escape;

/// `<w:name w:val="…"/>`, or nothing.
fn valued(name: &str, value: Option<impl Display>) -> String {
    value.map_or(String::new(), |value| format!(r#"<w:{name} w:val="{value}"/>"#))
}

fn only_if(is_wanted: bool, markup: &str) -> &str {
    if is_wanted { markup } else { "" }
}

/// How text looks.
#[derive(Clone, Copy, Default)]
pub struct Type<'c> {
    pub font: Option<&'static str>,
    pub is_bold: bool,
    pub is_italic: bool,
    /// With its `#`.
    pub colour: Option<&'c str>,
    pub size: Option<usize>,
    pub is_underlined: bool,
}

impl Type<'_> {
    pub fn of(is_code: bool) -> Self {
        Self { font: is_code.then_some("Consolas"), ..Self::default() }
    }

    pub fn text(self, text: &str) -> String {
        self.run(&format!(r#"<w:t xml:space="preserve">{}</w:t>"#, escape(text)))
    }

    pub fn line_break(self) -> String {
        self.run("<w:br/>")
    }

    pub fn run(self, markup: &str) -> String {
        format!("<w:r>{self}{markup}</w:r>")
    }
}

impl Display for Type<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let fonts = |font| {
            format!(r#"<w:rFonts w:ascii="{font}" w:hAnsi="{font}" w:eastAsia="Malgun Gothic"/>"#)
        };
        let properties = [
            &self.font.map(fonts).unwrap_or_default(),
            only_if(self.is_bold, "<w:b/><w:bCs/>"),
            only_if(self.is_italic, "<w:i/><w:iCs/>"),
            &valued("color", self.colour.map(|colour| &colour[1..])),
            &valued("sz", self.size),
            &valued("szCs", self.size),
            only_if(self.is_underlined, r#"<w:u w:val="single"/>"#),
        ];
        match properties.concat() {
            none if none.is_empty() => Ok(()),
            all => write!(out, "<w:rPr>{all}</w:rPr>"),
        }
    }
}

#[derive(Clone, Default)]
pub struct Paragraph {
    pub heading_level: Option<usize>,
    pub keeps_with_next: bool,
    pub keeps_its_lines: bool,
    pub begins_a_page: bool,
    pub space_before: usize,
    pub space_after: usize,
    pub indent: usize,
    /// How far left of the others its first line begins.
    pub hanging: usize,
    /// `right` or `center`.
    pub alignment: Option<&'static str>,
    /// The font size of an empty one.
    pub mark_size: Option<usize>,
    /// That of the section which it ends.
    pub section: String,
    pub runs: String,
}

impl Display for Paragraph {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { space_before, space_after, indent, hanging, .. } = self;
        let spacing = format!(r#"<w:spacing w:before="{space_before}" w:after="{space_after}"/>"#);
        let indentation = format!(r#"<w:ind w:left="{indent}" w:hanging="{hanging}"/>"#);
        let properties = [
            &valued("pStyle", self.heading_level.map(|level| format!("Heading{level}"))),
            only_if(self.keeps_with_next, "<w:keepNext/>"),
            only_if(self.keeps_its_lines, "<w:keepLines/>"),
            only_if(self.begins_a_page, "<w:pageBreakBefore/>"),
            &spacing,
            only_if(indent + hanging > 0, &indentation),
            &valued("jc", self.alignment),
            &Type { size: self.mark_size, ..Type::default() }.to_string(),
            &self.section,
        ];
        write!(out, "<w:p><w:pPr>{}</w:pPr>{}</w:p>", properties.concat(), self.runs)
    }
}

/// No row of it is split between pages.
pub struct Table {
    pub widths: Vec<usize>,
    /// The sides that have a line, in the order of [`Table::ALL_SIDES`], and its colour.
    pub borders: (&'static [&'static str], &'static str),
    /// Inside each cell: top, left, bottom and right.
    pub margins: [usize; 4],
    pub rows: Vec<Row>,
}

pub struct Row {
    /// The paragraphs and tables of each. The last of them must be a paragraph.
    pub cells: Vec<String>,
    pub least_height: Option<usize>,
    /// `top`, `center` or `bottom`.
    pub alignment: &'static str,
}

impl Table {
    pub const ALL_SIDES: [&str; 6] = ["top", "left", "bottom", "right", "insideH", "insideV"];
}

impl Display for Table {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let length =
            |name: &str, twips: usize| format!(r#"<w:{name} w:w="{twips}" w:type="dxa"/>"#);
        let (sides, colour) = self.borders;
        let border =
            |side| format!(r#"<w:{side} w:val="single" w:sz="2" w:space="0" w:color="{colour}"/>"#);
        let margins =
            Self::ALL_SIDES.iter().zip(self.margins).map(|(side, size)| length(side, size));
        write!(
            out,
            r#"<w:tbl><w:tblPr>{}<w:tblBorders>{}</w:tblBorders><w:tblLayout w:type="fixed"/>"#,
            length("tblW", self.widths.iter().sum()),
            sides.iter().map(border).format(""),
        )?;
        write!(out, "<w:tblCellMar>{}</w:tblCellMar></w:tblPr><w:tblGrid>", margins.format(""))?;
        self.widths.iter().try_for_each(|width| write!(out, r#"<w:gridCol w:w="{width}"/>"#))?;
        write!(out, "</w:tblGrid>")?;
        for Row { cells, least_height, alignment } in &self.rows {
            write!(
                out,
                "<w:tr><w:trPr><w:cantSplit/>{}</w:trPr>",
                valued("trHeight", *least_height)
            )?;
            for (cell, &width) in cells.iter().zip(&self.widths) {
                let properties = length("tcW", width) + &valued("vAlign", Some(alignment));
                write!(out, "<w:tc><w:tcPr>{properties}</w:tcPr>{cell}</w:tc>")?;
            }
            write!(out, "</w:tr>")?;
        }
        write!(out, "</w:tbl>")
    }
}
