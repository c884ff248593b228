use std::io::{self, Write};

use super::table::{self, Grid};
use super::text::TextPage;
use super::{Block, Look, Page};

/// A document as GitHub-flavoured Markdown.
pub struct MarkdownPage<'w> {
    out: &'w mut dyn Write,
    look: Look,
    is_empty: bool,
}

impl<'w> MarkdownPage<'w> {
    pub fn new(out: &'w mut dyn Write, look: Look) -> Self {
        Self { out, look: Look { ascii: look.ascii, ..Look::default() }, is_empty: true }
    }

    fn inline(&self, text: &str) -> String {
        escape(&self.look.spell(&text.replace('\n', " ")))
    }
}

impl Page for MarkdownPage<'_> {
    fn add(&mut self, block: Block<'_>) -> io::Result<()> {
        if !std::mem::take(&mut self.is_empty) {
            writeln!(self.out)?;
        }
        match block {
            Block::Heading(text) => writeln!(self.out, "## {}", self.inline(text)),
            Block::Paragraph(text) => writeln!(self.out, "{}", self.inline(text)),
            Block::List { lead, points } => {
                writeln!(self.out, "{}\n", self.inline(lead))?;
                points.iter().try_for_each(|point| match point.number {
                    Some(number) => writeln!(self.out, "{number}. {}", self.inline(&point.text)),
                    None => writeln!(self.out, "- {}", self.inline(&point.text)),
                })
            }
            Block::Table(table) => table::write(table, Grid::Markdown, self.look, self.out),
            Block::Verbatim(write) => write(&mut CodeBlock::new(self.out)),
            Block::Code { language, text } => writeln!(self.out, "```{language}\n{text}```"),
            drawn @ (Block::Lines(_) | Block::Listings(_) | Block::Pegs(_)) => {
                TextPage::new(&mut CodeBlock::new(self.out), self.look).add(drawn)
            }
        }
    }
}

/// Keeps text from being read as markup, a link or HTML.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut previous = ' ';
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let next = characters.peek().copied().unwrap_or(' ');
        let is_markup = match character {
            '\\' | '`' | '*' | '<' | '|' | '~' | '&' | '$' => true,
            '_' => !(previous.is_alphanumeric() && next.is_alphanumeric()),
            // Brackets are harmless until they lead somewhere.
            '(' | '[' | ':' if previous == ']' => true,
            ':' => next == '/',
            '#' | '>' => escaped.is_empty(),
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(character);
        previous = character;
    }
    escaped
}

/// Indents each line. Unlike a fence, nothing in the text can close such a block.
struct CodeBlock<'w> {
    out: &'w mut dyn Write,
    at_line_start: bool,
}

impl<'w> CodeBlock<'w> {
    fn new(out: &'w mut dyn Write) -> Self {
        Self { out, at_line_start: true }
    }
}

impl Write for CodeBlock<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.at_line_start && piece != b"\n" {
                self.out.write_all(b"    ")?;
            }
            self.out.write_all(piece)?;
            self.at_line_start = piece.ends_with(b"\n");
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
