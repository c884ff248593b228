//! A run as slides. Each part of a slide has one place and one size all through the deck.

mod animation;
mod code;
mod drawing;
mod tree;

use itertools::Itertools;

use self::drawing::{Designer, SIZE};
use super::{Illustration, Node, escape, pdf};
use crate::render::{Excerpt, Format, Look};
use crate::text::{Language, Problem};

pub struct Deck {
    pub title: String,
    pub code: Excerpt,
    /// Each call that any slide has, as it last looks, with its caller.
    pub calls: Vec<(Node, Option<usize>)>,
    pub slides: Vec<Slide>,
}

pub struct Slide {
    pub progress: String,
    pub event: String,
    pub reason: String,
    /// Places among the lines of the code.
    pub running_row: Option<usize>,
    pub waiting_rows: Vec<usize>,
    /// Each call with its depth, the outermost first.
    pub stack: Vec<(usize, String)>,
    /// Those of the deck's calls that have begun.
    pub calls: Vec<Node>,
    pub scene: Option<Box<dyn Illustration>>,
    /// The last of it, if the run prints.
    pub output: Option<String>,
}

impl Deck {
    /// The file's bytes, and any warnings about them.
    pub fn encode(&self, format: Format, look: Look) -> Result<(Vec<u8>, Vec<String>), Problem> {
        let designer = Designer::new(self, look);
        let pictures = (0..self.slides.len()).map(|index| designer.draw(index).svg).collect_vec();
        let mut warnings = designer.warnings();
        let bytes = match format {
            Format::Gif => animation::gif(&pictures)?,
            Format::Pdf => {
                let printed = pdf::of_html(&self.html(&pictures))?;
                warnings.extend(printed.warning);
                printed.bytes
            }
            _ => self.html(&pictures).into_bytes(),
        };
        Ok((bytes, warnings))
    }

    fn html(&self, pictures: &[String]) -> String {
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
             <title>{title}</title>\n<style>\n@page {{ size: {width}px {height}px; margin: 0; }}\n{style}</style>\n\
             </head>\n<body>\n{slides}</body>\n</html>\n",
            language = Language::current().tag(),
            title = escape(&self.title),
            width = SIZE.0,
            height = SIZE.1,
            style = include_str!("slides.css"),
            slides = pictures.iter().map(|svg| format!("<section>{svg}</section>\n")).join(""),
        )
    }
}
