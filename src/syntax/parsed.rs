//! A parsed file, as plain data.

use crate::text::is_among;
use std::ops::Range;

use itertools::Itertools;

use super::Kind;

/// The nodes are in the order of the source, each before its children, so that a node's
/// descendants are a range. Comments are left out.
pub struct Parsed {
    pub(super) text: String,
    pub(super) entries: Vec<Entry>,
    pub comments: Vec<Range<usize>>,
}

pub(super) struct Entry {
    pub kind: Kind,
    pub grammar_name: String,
    pub field: Option<String>,
    pub bytes: Range<usize>,
    pub lines: Range<usize>,
    pub parent: usize,
    /// Past its last descendant.
    pub end: usize,
    pub depth: usize,
    pub has_error: bool,
}

#[derive(Clone, Copy)]
pub struct Syntax<'p> {
    parsed: &'p Parsed,
    index: usize,
}

impl Parsed {
    pub fn root(&self) -> Syntax<'_> {
        Syntax { parsed: self, index: 0 }
    }
}

impl<'p> Syntax<'p> {
    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    /// By its grammar's own name, or its text for a keyword or a sign.
    pub fn is(self, grammar_name: &str) -> bool {
        self.entry().grammar_name == grammar_name
    }

    /// For several, with spaces between them.
    pub fn is_any(self, grammar_names: &str) -> bool {
        is_among(grammar_names, &self.entry().grammar_name)
    }

    pub fn is_statement(self) -> bool {
        (self.kind() as u8) <= Kind::OtherStatement as u8
    }

    pub fn text(self) -> &'p str {
        &self.parsed.text[self.bytes()]
    }

    /// Without comments, and on one line.
    pub fn compact_text(self) -> String {
        self.tokens().map(Self::text).join(" ")
    }

    /// All that stands before it on its first line.
    pub fn line_start(self) -> &'p str {
        let before = &self.parsed.text[..self.bytes().start];
        before.rsplit('\n').next().unwrap_or_default()
    }

    /// Of its first line.
    pub fn indentation(self) -> &'p str {
        let start = self.line_start();
        &start[..start.len() - start.trim_start().len()]
    }

    pub fn bytes(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    pub fn line(self) -> usize {
        self.entry().lines.start
    }

    pub fn last_line(self) -> usize {
        self.entry().lines.end
    }

    pub fn depth(self) -> usize {
        self.entry().depth
    }

    pub fn has_error(self) -> bool {
        self.entry().has_error
    }

    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| self.at(self.entry().parent))
    }

    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// With keywords and signs.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let inside = move |index: usize| (index < self.entry().end).then(|| self.at(index));
        std::iter::successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    /// Without keywords and signs.
    pub fn parts(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|child| child.kind() != Kind::Token)
    }

    pub fn fields(self, name: &'static str) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(move |child| child.is_field(name))
    }

    pub fn field(self, name: &'static str) -> Option<Self> {
        self.fields(name).next()
    }

    /// Whether that is what it is to its parent.
    pub fn is_field(self, name: &str) -> bool {
        self.entry().field.as_deref() == Some(name)
    }

    /// Itself first.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    /// Itself first. What is inside a descendant that is `closed` is left out.
    pub fn descendants_outside(
        self,
        closed: impl Fn(Self) -> bool + Clone,
    ) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |&node| {
            let next = if node != self && closed(node) { node.entry().end } else { node.index + 1 };
            (next < self.entry().end).then(|| self.at(next))
        })
    }

    pub fn tokens(self) -> impl Iterator<Item = Self> + Clone {
        self.descendants().filter(|node| node.entry().end == node.index + 1)
    }

    pub fn has_token(self, text: &str) -> bool {
        self.tokens().any(|token| token.text() == text)
    }

    pub fn has_child(self, text: &str) -> bool {
        self.children().any(|child| child.text() == text)
    }

    pub fn token_before(self) -> Option<Self> {
        (0..self.index).rev().map(|index| self.at(index)).find(|node| !node.contains(self))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    fn entry(self) -> &'p Entry {
        &self.parsed.entries[self.index]
    }
}

impl PartialEq for Syntax<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Syntax<'_> {}

impl std::hash::Hash for Syntax<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}
