//! The formats, with their names and file extensions.

use crate::text::{Problem, problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Markdown,
    Csv,
    Json,
    JsonLines,
    Svg,
    Png,
    Dot,
    Mermaid,
    Html,
    Pdf,
    Docx,
    Gif,
}

/// A whole file, in one of the formats that are built in memory.
pub struct Encoded {
    pub bytes: Vec<u8>,
    pub warning: Option<String>,
}

/// Each format with its name, then its other file extensions.
const SPELLINGS: [(Format, &[&str]); 13] = [
    (Format::Text, &["text", "txt"]),
    (Format::Markdown, &["markdown", "md"]),
    (Format::Csv, &["csv"]),
    (Format::Json, &["json"]),
    (Format::JsonLines, &["jsonl", "ndjson"]),
    (Format::Svg, &["svg"]),
    (Format::Png, &["png"]),
    (Format::Dot, &["dot", "gv"]),
    (Format::Mermaid, &["mermaid", "mmd"]),
    (Format::Html, &["html", "htm"]),
    (Format::Pdf, &["pdf"]),
    (Format::Docx, &["docx"]),
    (Format::Gif, &["gif"]),
];

impl Format {
    pub const OF_PICTURES: [Self; 4] = [Self::Svg, Self::Png, Self::Dot, Self::Mermaid];
    pub const OF_SLIDES: [Self; 3] = [Self::Pdf, Self::Gif, Self::Html];
    pub(super) const OF_PAPER: [Self; 3] = [Self::Html, Self::Pdf, Self::Docx];

    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let spelled = |(_, spellings): &(Self, &[&str])| spellings.contains(&name.as_str());
        SPELLINGS.into_iter().find(spelled).map(|(format, _)| format)
    }

    pub fn name(self) -> &'static str {
        SPELLINGS[self as usize].1[0]
    }

    pub(super) fn extension(self) -> &'static str {
        let is_named_apart = matches!(self, Self::Text | Self::Markdown | Self::Mermaid);
        SPELLINGS[self as usize].1[usize::from(is_named_apart)]
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf | Self::Docx | Self::Gif)
    }

    /// Refuses a format's name, listing the ones that would do.
    pub fn refusal(name: &str, available: &[Self]) -> Problem {
        let names: Vec<_> = available.iter().map(|format| format.name()).collect();
        let refusal = problem!("format-not-available", format = name, formats = names.join(", "));
        match Self::named(name).is_some_and(|format| Self::OF_PICTURES.contains(&format)) {
            true => refusal.and(problem!("format-use-tree")),
            false => refusal,
        }
    }
}
