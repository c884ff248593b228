//! One self-contained HTML file, made to be printed.

use std::fmt::Write;

use itertools::Itertools;

use super::{Cell, Element, MARGIN, Paper, WRITING_LINE};
use crate::render::picture::escape;
use crate::render::prose::{Marker, Nesting};
use crate::render::{Column, Excerpt, Prose, Span, Tone};
use crate::text::Language;

pub fn write(elements: &[Element], paper: Paper) -> String {
    let (mut body, mut titles) = (String::new(), Vec::new());
    for element in elements {
        if let Element::Head { title, .. } = element {
            body += if titles.is_empty() { "" } else { "</article>\n" };
            let _ = writeln!(body, "<article style=\"page: sheet{}\">", titles.len());
            titles.push(title);
        }
        body += &self::element(element, paper);
        body.push('\n');
    }
    // Each sheet names itself at the foot of its pages, so that a dropped pile can be sorted.
    let footer = |(index, title): (usize, &&String)| {
        let title = String::from_iter(title.chars().map(|c| format!("\\{:06x}", u32::from(c))));
        format!("@page sheet{index} {{ @bottom-left {{ content: \"{title}\"; }} }}\n")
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
        title = escape(titles.first().map_or("recursee", |title| title)),
        style = include_str!("handout.css"),
        footers = String::from_iter(titles.iter().enumerate().map(footer)),
    )
}

pub fn element(element: &Element, paper: Paper) -> String {
    match element {
        Element::Head { title, details, fields } => {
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
        Element::Drawing(drawing, scale) => {
            let (width, _) = paper.fit(drawing.size, *scale);
            format!("<figure style=\"width: {width:.0}px\">{}</figure>", drawing.svg)
        }
        Element::Space { lines, answer } => {
            let rules =
                String::from_iter((0..*lines).map(|nth| format!("<i style=\"--nth: {nth}\"></i>")));
            format!(
                "<p class=\"space answer\" style=\"--lines: {lines}\">{}{}</p>",
                rules,
                multi_line(answer)
            )
        }
        Element::Together => "<section>".into(),
        Element::Apart => "</section>".into(),
    }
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
        Prose::Code { text, .. } => format!("<pre>{}</pre>", multi_line(text.trim_end())),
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

fn inline(spans: &[Span]) -> String {
    let span = |span: &Span| {
        let mut html = if span.text == "\n" { "<br>".into() } else { escape(&span.text) };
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

fn multi_line(text: &str) -> String {
    text.lines().map(escape).join("\n")
}

fn table(columns: &[Column], rows: &[Vec<Cell>]) -> String {
    let class = |column: &Column| match (column.is_number(), column.is_code()) {
        (true, _) => "number",
        (_, true) => "code",
        _ => "words",
    };
    let title = |column| format!("<th class=\"{}\">{}</th>", class(column), escape(&column.title));
    let cell = |(cell, column): (&Cell, &Column)| {
        let text = if cell.changed {
            format!("<b>{}</b>", escape(&cell.text))
        } else {
            escape(&cell.text)
        };
        let tone = match cell.tone {
            Tone::Blank => " blank",
            Tone::Answer => " answer",
            _ => "",
        };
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
        if rows.iter().flatten().any(Cell::is_written_in) { " class=\"to-fill\"" } else { "" },
        String::from_iter(columns.iter().map(title)),
        String::from_iter(rows.iter().map(row)),
    )
}

fn listing(excerpt: &Excerpt) -> String {
    let line =
        |(number, text): (String, &str)| format!("<small>{number}</small>  {}", escape(text));
    format!("<pre>{}</pre>", excerpt.aligned().map(line).join("\n"))
}
