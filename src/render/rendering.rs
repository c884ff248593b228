use std::io::{self, Write};

use super::format::Encoded;
use super::markdown::MarkdownPage;
use super::text::TextPage;
use super::{Content, Data, Format, Look, paper};
use crate::text::Problem;

/// Content that is ready to be written: every refusal comes before the first byte.
pub enum Rendering<'a> {
    Text(&'a dyn Content),
    Markdown(&'a dyn Content),
    Csv(Data<'a>),
    Json(Data<'a>),
    JsonLines(Data<'a>),
    Encoded(Encoded),
}

impl<'a> Rendering<'a> {
    pub fn new(content: &'a dyn Content, format: Format, look: Look) -> Result<Self, Problem> {
        let rendering = match format {
            Format::Text => Some(Self::Text(content)),
            Format::Markdown => Some(Self::Markdown(content)),
            Format::Csv => content.data().map(Self::Csv),
            Format::Json => content.data().map(Self::Json),
            Format::JsonLines => content.data().map(Self::JsonLines),
            Format::Html | Format::Pdf | Format::Docx => match content.paper() {
                Some(size) => Some(Self::Encoded(paper::encode(content, size, format, look)?)),
                None => None,
            },
            _ => match content.picture() {
                Some(picture) => picture.encode(format, look)?.map(Self::Encoded),
                None => None,
            },
        };
        rendering.ok_or_else(|| Format::refusal(format.name(), &Format::available_for(content)))
    }

    pub fn warning(&self) -> Option<String> {
        match self {
            Self::Encoded(file) => file.warning.clone(),
            _ => None,
        }
    }

    pub fn write(self, look: Look, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Text(content) => content.write_document(&mut TextPage::new(out, look)),
            Self::Markdown(content) => content.write_document(&mut MarkdownPage::new(out, look)),
            Self::Csv(data) => data.write_csv(out),
            Self::Json(data) => data.write_json(out),
            Self::JsonLines(data) => data.write_json_lines(out),
            Self::Encoded(file) => out.write_all(&file.bytes),
        }
    }
}

impl Format {
    pub fn available_for(content: &dyn Content) -> Vec<Self> {
        let mut formats = vec![Self::Text, Self::Markdown];
        if content.data().is_some() {
            formats.extend([Self::Csv, Self::Json, Self::JsonLines]);
        }
        if content.picture().is_some() {
            formats.extend(Self::OF_PICTURES);
        }
        if content.paper().is_some() {
            formats.extend(Self::OF_PAPER);
        }
        formats
    }
}
