//! Writing SVG. Text is monospaced, so that its width is known without the font.

use crate::render::Look;
pub use crate::render::inks::{ACCENT, ANSWER_INK, INK};
use crate::text::{printable, width};

/// None is wider than the monospaced ones, so what fits in those fits in these.
const TEXT_FONTS: &str = "'Segoe UI', 'Helvetica Neue', Arial, 'Liberation Sans', 'Malgun Gothic', 'Noto Sans', 'Noto Sans CJK KR', 'DejaVu Sans Mono', sans-serif";
pub const FONTS: &str = "'DejaVu Sans Mono', Consolas, Menlo, 'Malgun Gothic', monospace";

/// A column's share of the font size; the fonts above need 0.55 to 0.602.
const COLUMN_WIDTH: f64 = 0.61;

/// A finished SVG, and its size in CSS pixels.
pub struct Drawing {
    pub svg: String,
    pub size: (f64, f64),
}

pub struct Canvas {
    body: String,
    look: Look,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
}

impl Font {
    pub fn column_width(self) -> f64 {
        COLUMN_WIDTH * self.size
    }
}

impl Canvas {
    pub fn new(look: Look) -> Self {
        Self { body: String::new(), look }
    }

    pub fn text_width(&self, text: &str, font: Font) -> f64 {
        width(&printable(&self.look.spell(text))) as f64 * font.column_width()
    }

    /// Adds markup as it is.
    pub fn raw(&mut self, markup: &str) {
        self.body.push_str(markup);
        self.body.push('\n');
    }

    pub fn rect(&mut self, Rect { x, y, width, height }: Rect, attributes: &str) {
        self.raw(&format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {attributes}/>"#
        ));
    }

    pub fn line(&mut self, (x1, y1): (f64, f64), (x2, y2): (f64, f64)) {
        self.raw(&format!(r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" stroke="{INK}"/>"#));
    }

    /// To the right.
    pub fn arrow(&mut self, (x, y): (f64, f64), tip: f64) {
        self.line((x, y), (tip - 1.0, y));
        self.raw(&format!(r#"<path d="M{tip:.1} {y:.1}l-8 -4v8z" fill="{INK}"/>"#));
    }

    /// `at` is the middle of the text.
    pub fn centred(&mut self, text: &str, at: (f64, f64), font: Font, ink: &str) {
        self.text(text, at, font, ink, r#" text-anchor="middle""#);
    }

    /// `at` is the middle of the text's left edge.
    pub fn left_aligned(&mut self, text: &str, at: (f64, f64), font: Font) {
        self.inked(text, at, font, INK);
    }

    /// The same in a colour.
    pub fn inked(&mut self, text: &str, at: (f64, f64), font: Font, ink: &str) {
        self.text(text, at, font, ink, "");
    }

    /// The same for words, which a page may set in the font of its own text.
    pub fn caption(&mut self, text: &str, at: (f64, f64), font: Font, ink: &str) {
        self.text(text, at, font, ink, &format!(r#" class="caption" font-family="{TEXT_FONTS}""#));
    }

    /// Another drawing, with its top left corner here.
    pub fn place(&mut self, drawing: &Drawing, (x, y): (f64, f64), scale: f64) {
        self.raw(&format!(
            r#"<g transform="translate({x:.1} {y:.1}) scale({scale:.3})">{}</g>"#,
            drawing.svg
        ));
    }

    /// The white ground keeps the picture legible on a dark page.
    pub fn finish(self, title: &str, width: f64, height: f64) -> Drawing {
        let (width, height, title) = (width.ceil(), height.ceil(), escape(&self.look.spell(title)));
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONTS}\">\n\
             <title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n{}</svg>\n",
            self.body
        );
        Drawing { svg, size: (width, height) }
    }

    fn text(&mut self, text: &str, (x, y): (f64, f64), font: Font, ink: &str, anchor: &str) {
        // Not every reader of SVG knows `dominant-baseline`.
        let baseline = y + 0.35 * font.size;
        let weight = if font.bold { r#" font-weight="bold""# } else { "" };
        self.raw(&format!(
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{}" fill="{ink}"{weight}{anchor}>{}</text>"#,
            font.size,
            escape(&self.look.spell(text)),
        ));
    }
}

/// A frame of this size, with the drawing fitted inside it.
pub fn framed(drawing: Option<Drawing>, (width, height): (f64, f64)) -> Drawing {
    let (mut canvas, frame) =
        (Canvas::new(Look::default()), Rect { x: 0.0, y: 0.0, width, height });
    if let Some(drawing) = drawing {
        let scale = frame.inset(2.0).scale_for(drawing.size).min(1.0);
        let corner =
            ((width - scale * drawing.size.0) / 2.0, (height - scale * drawing.size.1) / 2.0);
        canvas.place(&drawing, corner, scale);
    }
    canvas
        .rect(frame.inset(1.0), r##"rx="6" fill="none" stroke="#777777" stroke-dasharray="5 4""##);
    canvas.finish("", width, height)
}

impl Rect {
    /// The largest at which something of this size fits.
    pub fn scale_for(self, (width, height): (f64, f64)) -> f64 {
        (self.width / width).min(self.height / height)
    }

    pub fn middle(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn inset(self, by: f64) -> Self {
        let Self { x, y, width, height } = self;
        Self { x: x + by, y: y + by, width: width - 2.0 * by, height: height - 2.0 * by }
    }
}

/// For XML and HTML, and for the HTML-like labels of DOT.
pub fn escape(text: &str) -> String {
    let text = printable(text);
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
