//! One self-contained HTML file, made to be printed.

use std::fmt::Write;

use itertools::Itertools;

use super::calls::with_calls_as_code;
use super::{Cell, Element, MARGIN, PICTURE_SCALE, Paper, WRITING_LINE};
use crate::render::excerpt::Piece;
use crate::render::picture::{Drawing, escape};
use crate::render::prose::{Marker, Nesting};
use crate::render::{Column, Excerpt, Prose, Span, Tone};
use crate::syntax::Highlight;
use crate::text::Language;

pub fn write(elements: &[Element], paper: Paper) -> String {
    let (mut body, mut titles) = (String::new(), Vec::new());
    for element in elements {
        if let Element::Head { title, is_a_copy, .. } = element {
            body += if titles.is_empty() { "" } else { "</article>\n" };
            let class = if *is_a_copy { " class=\"copy\"" } else { "" };
            let _ = writeln!(body, "<article{class} style=\"page: sheet{}\">", titles.len());
            titles.push((title, *is_a_copy));
        }
        let html = self::element(element, paper);
        body += &match element {
            Element::Table { .. } | Element::Prose(Prose::Table(_)) => {
                format!("<div class=\"wide\">{html}</div>")
            }
            _ => html,
        };
        body.push('\n');
    }
    // Each sheet names itself at the foot of its pages, so that a dropped pile can be sorted.
    let footer = |(index, (title, is_a_copy)): (usize, &(&String, bool))| {
        let title = String::from_iter(title.chars().map(|c| format!("\\{:06x}", u32::from(c))));
        let number = match is_a_copy {
            true => format!(
                "counter-increment: sheet{index}; @bottom-right {{ content: counter(sheet{index}); }} "
            ),
            false => String::new(),
        };
        format!("@page sheet{index} {{ {number}@bottom-left {{ content: \"{title}\"; }} }}\n")
    };
    let (width, height) = paper.size();
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" \
         content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n\
         <title>{title}</title>\n<style>\n\
         @page {{ size: {paper:?}; margin: {MARGIN}mm; }}\n\
         :root {{ --page-width: {width}mm; --page-height: {height}mm; --margin: {MARGIN}mm; --line: {WRITING_LINE}mm; }}\n\
         {style}{footers}</style>\n</head>\n<body>\n{body}</article>\n</body>\n</html>\n",
        language = Language::current().tag(),
        title = escape(titles.first().map_or("recursee", |(title, _)| title)),
        style = include_str!("handout.css"),
        footers = String::from_iter(titles.iter().enumerate().map(footer)),
    )
}

pub fn element(element: &Element, paper: Paper) -> String {
    match element {
        Element::Head { title, details, fields, .. } => {
            let fields = String::from_iter(
                fields.iter().map(|field| format!("<span>{}</span>", escape(field))),
            );
            format!(
                "<header><h1>{}</h1><p><small>{}</small>{fields}</p></header>",
                escape(title),
                escape(details)
            )
        }
        Element::Prose(text) => prose(text, paper),
        Element::Table { columns, rows } => table(columns, rows),
        Element::Listings(excerpts) => {
            format!(
                "<div class=\"listings\">{}</div>",
                String::from_iter(excerpts.iter().map(listing))
            )
        }
        Element::Drawing(drawing, scale) => figure(drawing, paper.fit(drawing.size, *scale).0, ""),
        Element::Aside(drawing) => {
            figure(drawing, drawing.size.0 * PICTURE_SCALE, " class=\"aside\"")
        }
        Element::Space { lines, answer, is_for_code } => {
            let rules =
                String::from_iter((0..*lines).map(|nth| format!("<i style=\"--nth: {nth}\"></i>")));
            let line = |line: &str| match is_for_code {
                true => escape(line),
                false => inline(&with_calls_as_code(&[Span::plain(line)])),
            };
            let (class, answer) =
                (if *is_for_code { " code" } else { "" }, answer.lines().map(line).join("\n"));
            format!(
                "<p class=\"space answer{class}\" style=\"--lines: {lines}\">{rules}{answer}</p>"
            )
        }
        Element::Together => "<section>".into(),
        Element::Apart => "</section>".into(),
    }
}

fn figure(drawing: &Drawing, width: f64, class: &str) -> String {
    format!(
        "<figure{class} style=\"--width: {width:.0}px; width: var(--width)\">{}</figure>",
        drawing.svg
    )
}

fn prose(prose: &Prose, paper: Paper) -> String {
    match prose {
        Prose::Heading { level, spans } => format!("<h{level}>{}</h{level}>", inline(spans)),
        Prose::Paragraph { spans, place: Nesting { depth, marker, is_quoted } } => {
            let (text, indent) = (inline(spans), format!(" style=\"--depth: {depth}\""));
            let paragraph = match marker {
                Some(Marker::Bullet) => format!("<ul{indent}><li>{text}</li></ul>"),
                Some(Marker::Number(number)) => {
                    format!("<ol start=\"{number}\"{indent}><li>{text}</li></ol>")
                }
                None if *depth > 0 => format!("<p{indent}>{text}</p>"),
                None => format!("<p>{text}</p>"),
            };
            if *is_quoted { format!("<blockquote>{paragraph}</blockquote>") } else { paragraph }
        }
        Prose::Code { language, text } => listing(&Excerpt::unnumbered(language, text)),
        Prose::Table(rows) => {
            let row = |row: &Vec<Vec<Span>>, tag: &str| {
                let cells = row.iter().map(|spans| format!("<{tag}>{}</{tag}>", inline(spans)));
                format!("<tr>{}</tr>\n", String::from_iter(cells))
            };
            let body = String::from_iter(rows[1..].iter().map(|cells| row(cells, "td")));
            format!("<table><thead>{}</thead><tbody>{body}</tbody></table>", row(&rows[0], "th"))
        }
        Prose::Image(image) => format!(
            "<figure style=\"width: {:.0}px\"><img alt=\"{}\" src=\"{}\"></figure>",
            paper.fit(image.size, 1.0).0,
            escape(&image.description),
            image.data_address(),
        ),
        Prose::Rule => "<hr>".into(),
    }
}

/// A browser would break a line after a hyphen, even inside `--call`.
fn code(text: &str) -> String {
    let word = |word: &str| match word.starts_with("--") {
        true => format!("<span class=\"whole\">{}</span>", escape(word)),
        false => escape(word),
    };
    text.split(' ').map(word).join(" ")
}

fn inline(spans: &[Span]) -> String {
    let span = |span: &Span| {
        let mut html = match &*span.text {
            "\n" => "<br>".into(),
            text if span.code => code(text),
            text => escape(text),
        };
        for (tag, applies) in [("code", span.code), ("em", span.italic), ("strong", span.bold)] {
            if applies {
                html = format!("<{tag}>{html}</{tag}>");
            }
        }
        match &span.link {
            Some(address) => format!("<a href=\"{}\">{html}</a>", escape(address)),
            None => html,
        }
    };
    spans.iter().map(span).collect()
}

fn table(columns: &[Column], rows: &[Vec<Cell>]) -> String {
    let class = |column: &Column| match (column.is_number(), column.is_code()) {
        (true, _) => "number",
        (_, true) => "code",
        _ => "words",
    };
    let is_to_fill = rows.iter().flatten().any(Cell::is_written_in);
    let title = |(index, column): (usize, &Column)| {
        let cells = || rows.iter().map(|row| &row[index]);
        // What is given takes the room that it needs, in the key too, and the blanks get the rest.
        let widest = column.widest(cells());
        let style = match is_to_fill && column.is_code() && !cells().any(Cell::is_written_in) {
            true => format!(" style=\"width: {:.0}mm\"", 6.0 + 1.85 * widest.min(56) as f64),
            false => String::new(),
        };
        format!("<th class=\"{}\"{style}>{}</th>", class(column), escape(&column.title))
    };
    let cell = |(cell, column): (&Cell, &Column)| {
        let text = inline(&cell.spans(column));
        let text = if cell.changed { format!("<b>{text}</b>") } else { text };
        let tone = class_of(cell.tone).map_or(String::new(), |class| format!(" {class}"));
        format!(
            "<td class=\"{}{tone}\">{}{text}</td>",
            class(column),
            "<i></i>".repeat(cell.indent)
        )
    };
    let row = |cells: &Vec<Cell>| {
        format!("<tr>{}</tr>\n", String::from_iter(cells.iter().zip(columns).map(cell)))
    };
    format!(
        "<table{}><thead><tr>{}</tr></thead><tbody>\n{}</tbody></table>",
        if is_to_fill { " class=\"to-fill\"" } else { "" },
        String::from_iter(columns.iter().enumerate().map(title)),
        String::from_iter(rows.iter().map(row)),
    )
}

fn listing(excerpt: &Excerpt) -> String {
    let piece = |Piece { text, highlight, tone }: Piece| {
        let colour = (highlight != Highlight::Plain).then(|| highlight.name());
        match tone.and_then(class_of).or(colour) {
            Some(class) => format!("<span class=\"{class}\">{}</span>", code(text)),
            None => code(text),
        }
    };
    let line = |(number, pieces): (String, Vec<Piece>)| {
        let start = if number.is_empty() { number } else { format!("<small>{number}</small>  ") };
        start + &pieces.into_iter().map(piece).join("")
    };
    format!("<pre>{}</pre>", excerpt.pieces().into_iter().map(line).join("\n"))
}

fn class_of(tone: Tone) -> Option<&'static str> {
    match tone {
        Tone::Blank => Some("blank"),
        Tone::Answer => Some("answer"),
        _ => None,
    }
}
