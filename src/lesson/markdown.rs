//! Markdown as prose. What could be live in a page, raw HTML and odd links, becomes plain text.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::comments;
use super::remark::Remark;
use crate::render::{Marker, Nesting, Prose, Span};
use crate::text::{printable, problem};

/// Each span of a link holds its address; past this much in all, links become plain text.
const MOST_LINK_BYTES: usize = 1_000_000;

/// Deeper lists are not indented further.
const DEEPEST_LIST: usize = 6;

pub enum Piece {
    Prose(Prose),
    Image { address: String, description: String },
}

/// The pieces of a document, each with the line that it starts on.
pub fn parse(text: &str, remarks: &mut Vec<Remark>) -> Vec<(usize, Piece)> {
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let mut reader = Reader::default();
    for (event, range) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        let line = line_starts.partition_point(|&start| start <= range.start) + 1;
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) = event
            && !is_closed(&text[range])
        {
            reader.remarks.push(Remark::error(line, problem!("block-not-closed")));
        }
        reader.read(event, line);
    }
    remarks.append(&mut reader.remarks);
    reader.pieces
}

/// The words of a short text, such as a question.
pub fn inline(text: &str) -> Vec<Span> {
    let text = comments::strip(text).unwrap_or_else(|_| text.into());
    // Behind a word, "1." or "-" cannot start a list.
    let pieces = parse(&format!("x {}", text.replace('\n', " ")), &mut Vec::new());
    let spans = pieces.into_iter().flat_map(|(_, piece)| match piece {
        Piece::Prose(Prose::Paragraph { spans, .. }) => spans,
        Piece::Image { description, .. } => vec![Span::plain(description)],
        Piece::Prose(_) => Vec::new(),
    });
    let mut spans: Vec<Span> = spans.collect();
    spans
        .first_mut()
        .into_iter()
        .for_each(|first| first.text = first.text[1..].trim_start().to_owned());
    spans.retain(|span| !span.text.is_empty());
    spans
}

/// Whether its last line is a fence of the same kind as its first, and at least as long.
fn is_closed(block: &str) -> bool {
    let mark = if block.starts_with('~') { '~' } else { '`' };
    let opening = block.len() - block.trim_start_matches(mark).len();
    let last =
        block.lines().skip(1).last().unwrap_or("").trim_start_matches([' ', '\t', '>']).trim_end();
    last.len() >= opening.max(3) && last.chars().all(|character| character == mark)
}

#[derive(Default)]
struct Reader {
    pieces: Vec<(usize, Piece)>,
    remarks: Vec<Remark>,
    /// The words so far of the piece that began at `line`.
    spans: Vec<Span>,
    line: usize,
    bold: usize,
    italic: usize,
    link: Option<String>,
    /// For each open list, its next number.
    lists: Vec<Option<u64>>,
    marker: Option<Marker>,
    quotes: usize,
    table: Option<Vec<Vec<Vec<Span>>>>,
    /// While a block of code is read: what follows its opening fence.
    code_language: Option<String>,
    /// While a picture's description is read: its address, and where that starts in `spans`.
    image: Option<(String, usize)>,
    in_heading: bool,
    link_bytes: usize,
}

impl Reader {
    fn read(&mut self, event: Event, line: usize) {
        if self.spans.is_empty() && !matches!(event, Event::End(_)) && self.code_language.is_none()
        {
            self.line = line;
        }
        match event {
            Event::Start(tag) => self.start(tag, line),
            Event::End(tag) => self.end(tag, line),
            Event::Text(text) => self.words(&text, false),
            Event::Code(text) => self.words(&text, true),
            Event::SoftBreak => self.words(" ", false),
            Event::HardBreak => self.spans.push(Span::plain("\n")),
            Event::Html(html) | Event::InlineHtml(html) => self.html(&html, line),
            Event::Rule => self.push(Prose::Rule),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag, line: usize) {
        let is_inline =
            matches!(tag, Tag::Strong | Tag::Emphasis | Tag::Link { .. } | Tag::Image { .. });
        if !is_inline && self.table.is_none() {
            // The text of a tight list's item is in no paragraph of its own.
            self.end_paragraph();
            self.line = line;
        }
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::Link { dest_url, .. } => {
                let address = dest_url.to_lowercase();
                let is_safe = ["http://", "https://", "mailto:"]
                    .iter()
                    .any(|scheme| address.starts_with(scheme));
                self.link = is_safe.then(|| printable(&dest_url).into_owned());
                if !is_safe {
                    self.remarks
                        .push(Remark::warning(line, problem!("lint-link", text = dest_url)));
                }
            }
            Tag::Image { dest_url, .. } if self.image.is_none() => {
                self.image = Some((dest_url.to_string(), self.spans.len()))
            }
            Tag::Heading { .. } => self.in_heading = true,
            Tag::BlockQuote(_) => self.quotes += 1,
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                self.marker = Some(number.map_or(Marker::Bullet, |next| {
                    Marker::Number(std::mem::replace(next, *next + 1))
                }));
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(language)) => {
                self.code_language = Some(language.to_string())
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => self.code_language = Some(String::new()),
            Tag::Table(_) => self.table = Some(Vec::new()),
            Tag::TableHead | Tag::TableRow => {
                self.table.iter_mut().for_each(|rows| rows.push(Vec::new()))
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd, line: usize) {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Link => self.link = None,
            TagEnd::Image => self.end_image(line),
            TagEnd::Heading(level) => {
                self.in_heading = false;
                let spans = std::mem::take(&mut self.spans);
                self.push(Prose::Heading { level: level as u8, spans });
            }
            TagEnd::CodeBlock => {
                let text = Span::text_of(&std::mem::take(&mut self.spans));
                let language = self.code_language.take().unwrap_or_default();
                self.push(Prose::Code { language, text });
            }
            TagEnd::TableCell => {
                let row = self.table.as_mut().and_then(|rows| rows.last_mut());
                row.into_iter().for_each(|cells| cells.push(std::mem::take(&mut self.spans)));
            }
            TagEnd::TableHead | TagEnd::TableRow => {}
            TagEnd::Table => {
                self.table.take().into_iter().for_each(|rows| self.push(Prose::Table(rows)))
            }
            _ => {
                self.end_paragraph();
                match tag {
                    TagEnd::BlockQuote(_) => self.quotes -= 1,
                    // An item with no words of its own must not pass its marker on.
                    TagEnd::Item => self.marker = None,
                    TagEnd::List(_) => _ = self.lists.pop(),
                    _ => {}
                }
            }
        }
    }

    /// A picture stands alone, between the words before it and after. In a table or a heading its
    /// description stands for it.
    fn end_image(&mut self, line: usize) {
        if let Some((address, start)) =
            self.image.take().filter(|_| self.table.is_none() && !self.in_heading)
        {
            let description = Span::text_of(&self.spans.split_off(start));
            self.end_paragraph();
            self.pieces.push((line, Piece::Image { address, description }));
        }
    }

    fn html(&mut self, html: &str, line: usize) {
        let text = html.trim();
        if ["<br>", "<br/>", "<br />"].contains(&text) {
            self.spans.push(Span::plain("\n"));
        } else {
            if self.remarks.last().is_none_or(|last| last.line != line) {
                self.remarks.push(Remark::warning(line, problem!("lint-html")));
            }
            self.words(&html.replace('\n', " "), false);
        }
    }

    fn words(&mut self, text: &str, code: bool) {
        // An entity such as &#27; is decoded only now.
        let text = match self.code_language.is_none() {
            true => printable(&text.replace(['\t', '\n'], " ")).into_owned(),
            false => text.into(),
        };
        self.link_bytes += self.link.as_ref().map_or(0, String::len);
        self.link.take_if(|_| self.link_bytes > MOST_LINK_BYTES);
        let (bold, italic, link) = (self.bold > 0, self.italic > 0, self.link.clone());
        let style = Span { text: String::new(), bold, italic, code, link };
        let starts_description =
            self.image.as_ref().is_some_and(|(_, start)| *start == self.spans.len());
        match self.spans.last_mut() {
            Some(last) if !starts_description && last.text != "\n" && style.has_style_of(last) => {
                last.text += &text
            }
            _ => self.spans.push(Span { text, ..style }),
        }
    }

    fn end_paragraph(&mut self) {
        let spans = std::mem::take(&mut self.spans);
        if spans.iter().any(|span| !span.code && span.text.replace(" ** ", "").contains("**")) {
            self.remarks.push(Remark::warning(self.line, problem!("lint-bold")));
        }
        if spans
            .iter()
            .any(|span| !span.code && span.text.contains("![") && span.text.contains("]("))
        {
            self.remarks.push(Remark::warning(self.line, problem!("lint-image")));
        }
        if !Span::text_of(&spans).trim().is_empty() {
            let depth = self.lists.len().min(DEEPEST_LIST);
            let place = Nesting { depth, marker: self.marker.take(), is_quoted: self.quotes > 0 };
            self.push(Prose::Paragraph { spans, place });
        }
    }

    fn push(&mut self, prose: Prose) {
        self.pieces.push((self.line, Piece::Prose(prose)));
    }
}
