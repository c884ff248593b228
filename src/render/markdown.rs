use std::io::{self, Write};

use itertools::Itertools;

use super::markdown_escape::escape;
use super::table::{self, Grid};
use super::text::{Spacing, TextPage, head_line};
use super::{Block, Look, Page, Prose, Span};
use crate::text::printable;

/// A document as GitHub-flavoured Markdown.
pub struct MarkdownPage<'w> {
    out: &'w mut dyn Write,
    look: Look,
    spacing: Spacing,
    /// After a list, an indented block would become part of its last item.
    may_absorb_code: bool,
}

impl<'w> MarkdownPage<'w> {
    pub fn new(out: &'w mut dyn Write, look: Look) -> Self {
        Self {
            out,
            look: Look { ascii: look.ascii, ..Look::default() },
            spacing: Spacing::default(),
            may_absorb_code: false,
        }
    }

    fn teachers_prose(&mut self, prose: &Prose) -> io::Result<()> {
        match prose {
            Prose::Heading { level, spans } => {
                writeln!(self.out, "{} {}", "#".repeat((*level).into()), styled(spans))
            }
            Prose::Paragraph { spans, place } => {
                let quote = if place.is_quoted { "> " } else { "" };
                let start = match place.marker {
                    Some(marker) => format!("{}{marker} ", "    ".repeat(place.depth - 1)),
                    None => " ".repeat((4 * place.depth).saturating_sub(1)),
                };
                writeln!(self.out, "{quote}{start}{}", styled(spans))
            }
            Prose::Code { language, text } => {
                let fence = backticks_around(text, 3);
                let language = String::from_iter(
                    language.chars().filter(|c| c.is_alphanumeric() || "+#-".contains(*c)),
                );
                writeln!(self.out, "{fence}{language}\n{}\n{fence}", text.trim_end())
            }
            Prose::Table(rows) => rows.iter().enumerate().try_for_each(|(index, cells)| {
                // Even inside code, a bare bar would end the cell.
                let cell =
                    |spans: &Vec<Span>| styled(spans).replace("\\|", "|").replace('|', "\\|");
                writeln!(self.out, "| {} |", cells.iter().map(cell).join(" | "))?;
                if index == 0 {
                    writeln!(self.out, "{}|", "|---".repeat(cells.len()))
                } else {
                    Ok(())
                }
            }),
            Prose::Image(image) => {
                let description = escape(&image.description.replace(['[', ']'], ""));
                writeln!(self.out, "![{description}]({})", image.data_address())
            }
            Prose::Rule => writeln!(self.out, "---"),
        }
    }

    fn inline(&self, text: &str) -> String {
        escape(&printable(&self.look.spell(&text.replace('\n', " "))))
    }
}

impl Page for MarkdownPage<'_> {
    fn add(&mut self, block: Block<'_>) -> io::Result<()> {
        if !self.spacing.before(&block, self.out)? {
            return Ok(());
        }
        let follows_a_list = std::mem::replace(&mut self.may_absorb_code, false);
        let is_code = matches!(
            block,
            Block::Verbatim(_)
                | Block::Lines(_)
                | Block::Listings(_)
                | Block::Illustration(_)
                | Block::Aside(_)
        );
        if is_code && follows_a_list {
            writeln!(self.out, "<!-- -->\n")?;
        }
        self.may_absorb_code = matches!(&block, Block::List { .. })
            || matches!(&block, Block::Prose(Prose::Paragraph { place, .. }) if place.marker.is_some());
        match block {
            Block::Head { title, details, fields, .. } => {
                writeln!(
                    self.out,
                    "# {}\n\n{}",
                    self.inline(title),
                    head_line(&escape(details), fields)
                )
            }
            Block::Prose(prose) => self.teachers_prose(prose),
            Block::Space { lines, answer: "", .. } => {
                writeln!(
                    self.out,
                    "{}",
                    vec![format!("> {}", r"\_".repeat(40)); lines].join("\n>\n")
                )
            }
            Block::Space { answer, is_for_code: true, .. } => {
                self.teachers_prose(&Prose::Code { language: String::new(), text: answer.into() })
            }
            Block::Space { answer, .. } => writeln!(self.out, "> **{}**", self.inline(answer)),
            Block::Picture(_) | Block::Frame(_) | Block::Together | Block::Apart => Ok(()),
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
            Block::Code { language, text } => {
                let fence = backticks_around(text, 3);
                writeln!(self.out, "{fence}{language}\n{text}{fence}")
            }
            drawn @ (Block::Lines(_)
            | Block::Listings(_)
            | Block::Illustration(_)
            | Block::Aside(_)) => {
                TextPage::new(&mut CodeBlock::new(self.out), self.look).add(drawn)
            }
        }
    }
}

fn styled(spans: &[Span]) -> String {
    let mut markdown = String::new();
    for span in spans {
        let words = printable(span.text.trim());
        let mut text = match span.code {
            true if words.contains('`') => format!("{0} {words} {0}", backticks_around(&words, 1)),
            true => format!("`{words}`"),
            // The next span must not complete a link that this one starts.
            false => escape(&words).replace('[', "\\[").replace(" #", " \\#"),
        };
        if !words.is_empty() {
            let stars = "*".repeat(2 * usize::from(span.bold) + usize::from(span.italic));
            text = format!("{stars}{text}{stars}");
        }
        if let Some(address) = &span.link {
            // Right after a "!", a link would be a picture, fetched from that address.
            if markdown.ends_with('!') {
                markdown.insert(markdown.len() - 1, '\\');
            }
            text = format!("[{text}](<{}>)", printable(address).replace(['<', '>', '\\'], ""));
        }
        match &*span.text {
            "\n" => markdown += "<br>",
            spaced => markdown += &spaced.replacen(span.text.trim(), &text, 1),
        }
    }
    // At the start of a line these would begin a list or a rule.
    let digits = markdown.len() - markdown.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let marks: &[char] = if digits == 0 { &['-', '+'] } else { &['.', ')'] };
    if markdown[digits..].starts_with(marks)
        && !markdown[digits + 1..].starts_with(char::is_alphanumeric)
    {
        markdown.insert(digits, '\\');
    }
    markdown
}

/// More backticks than the text has in a row.
fn backticks_around(text: &str, least: usize) -> String {
    "`".repeat(text.split(|c| c != '`').map(|run| run.len() + 1).fold(least, usize::max))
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

#[test]
fn backticks_in_a_program_do_not_end_its_block() {
    let written = |text| {
        let mut out = Vec::new();
        let block = Block::Code { language: "python", text };
        MarkdownPage::new(&mut out, Look::default()).add(block).unwrap();
        String::from_utf8(out).unwrap()
    };
    assert_eq!(written("f(3)\n"), "```python\nf(3)\n```\n");
    assert_eq!(written("a = 1\n```\n"), "````python\na = 1\n```\n````\n");
}
