//! A result, and the blocks in which it is written to a page of any format.

use std::io::{self, Write};

use itertools::Itertools;

use super::picture::{Illustration, Picture};
use super::{Data, Excerpt, Prose, Row};

/// The result of a command, in each form that it has.
pub trait Content {
    /// For people.
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()>;

    /// For programs.
    fn data(&self) -> Option<Data<'_>> {
        None
    }

    fn picture(&self) -> Option<Picture> {
        None
    }

    /// Set for a document that is meant to be printed.
    fn paper(&self) -> Option<Paper> {
        None
    }

    /// Remarks that are no part of the result.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// Set for a wrong verdict.
    fn gist(&self) -> Option<Gist> {
        None
    }
}

/// What a reader must not miss of a long report, in its own words. Indented lines stay whole.
pub struct Gist {
    pub cause: String,
    pub next_step: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// Takes a document block by block, so that no table has to fit in memory.
pub trait Page {
    fn add(&mut self, block: Block<'_>) -> io::Result<()>;

    /// True where [`Block::Verbatim`] arrives byte for byte, as a judge needs it.
    fn is_plain_text(&self) -> bool {
        false
    }

    /// The width of a terminal.
    fn columns(&self) -> Option<usize> {
        None
    }

    /// True where [`Block::Picture`] is drawn; any other page needs the same thing as a table.
    fn draws_pictures(&self) -> bool {
        false
    }
}

pub enum Block<'a> {
    /// The top of a sheet, with the fields for a student to fill in.
    Head {
        title: &'a str,
        details: &'a str,
        fields: &'a [String],
        /// One of a class's has its own page numbers, and begins on the front of a leaf.
        is_a_copy: bool,
    },
    Prose(&'a Prose),
    Picture(&'a Picture),
    /// Lines to write on, with what a key writes there.
    Space {
        lines: usize,
        answer: &'a str,
        is_for_code: bool,
    },
    /// A frame to draw in, with what a key draws there. Only where pictures are drawn.
    Frame(Option<&'a Picture>),
    /// On paper, what follows stays on one page, up to `Apart`.
    Together,
    Apart,
    Heading(&'a str),
    Paragraph(&'a str),
    /// Short lines that stay apart and keep their indentation.
    Lines(&'a str),
    /// A sentence and the points that it leads to.
    List {
        lead: &'a str,
        points: &'a [Point],
    },
    Table(Table<'a>),
    /// Lines that are shown exactly as they are written.
    Verbatim(&'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>),
    /// A whole program.
    Code {
        language: &'a str,
        text: &'a str,
    },
    /// Numbered code, side by side.
    Listings(&'a [Excerpt]),
    Illustration(&'a dyn Illustration),
    /// One that, on paper and if it is small, stands beside what follows.
    Aside(&'a dyn Illustration),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point {
    pub number: Option<u8>,
    pub text: String,
}

pub struct Table<'a> {
    pub columns: Vec<Column>,
    /// Fills the next row, or returns false at the end.
    pub next_row: &'a mut dyn FnMut(&mut Row) -> bool,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub title: String,
    pub(super) kind: ColumnKind,
    /// A long table is laid out before its last rows are seen; this reserves room for them.
    pub(super) least_width: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ColumnKind {
    /// Aligned right, and never broken.
    Number,
    /// Wraps if the page is too narrow even without the prose.
    Text,
    /// A remark on its row: the first thing to wrap, or to go below the row.
    Prose,
}

impl Column {
    pub fn number(title: impl Into<String>) -> Self {
        Self::new(title, ColumnKind::Number)
    }

    pub fn text(title: impl Into<String>) -> Self {
        Self::new(title, ColumnKind::Text)
    }

    pub fn prose(title: impl Into<String>) -> Self {
        Self::new(title, ColumnKind::Prose)
    }

    /// Wide enough for every number up to `largest`.
    pub fn up_to(self, largest: u128) -> Self {
        Self { least_width: largest.to_string().len(), ..self }
    }

    fn new(title: impl Into<String>, kind: ColumnKind) -> Self {
        Self { title: title.into(), kind, least_width: 0 }
    }
}

impl dyn Page + '_ {
    pub fn heading(&mut self, text: &str) -> io::Result<()> {
        self.add(Block::Heading(text))
    }

    pub fn paragraph(&mut self, text: &str) -> io::Result<()> {
        self.add(Block::Paragraph(text))
    }

    /// Paragraphs, in which an indented line is a command to copy and so stays one line.
    pub fn advice(&mut self, text: &str) -> io::Result<()> {
        for (is_indented, mut lines) in &text.lines().chunk_by(|line| line.starts_with(' ')) {
            match is_indented {
                true => self.verbatim(&(lines.join("\n") + "\n"))?,
                false => self.paragraph(&lines.join(" "))?,
            }
        }
        Ok(())
    }

    /// A table with one row for each item.
    pub fn table<T>(
        &mut self,
        columns: Vec<Column>,
        items: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(&mut Row, T),
    ) -> io::Result<()> {
        let mut items = items.into_iter();
        let next_row = &mut |row: &mut Row| items.next().map(|item| fill(row, item)).is_some();
        self.add(Block::Table(Table { columns, next_row }))
    }

    pub fn verbatim(&mut self, text: &str) -> io::Result<()> {
        self.add(Block::Verbatim(&mut |out| out.write_all(text.as_bytes())))
    }
}
