//! In the place of `png` on the site, where a rasteriser and its fonts would double the download.

use crate::render::Format;
use crate::text::Problem;

pub fn from_svg(_: &str) -> Result<Vec<u8>, Problem> {
    Err(Format::refusal(Format::Png.name(), &[Format::Svg]))
}

pub fn installed_fonts_have(_: char) -> bool {
    true
}

/// In pixels if it says so, and else by its view box, or as a browser takes it.
pub fn svg_size(bytes: &[u8]) -> Option<(f64, f64)> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document =
        roxmltree::Document::parse_with_options(str::from_utf8(bytes).ok()?, options).ok()?;
    let root = Some(document.root_element()).filter(|root| root.has_tag_name("svg"))?;
    let length = |name| root.attribute(name)?.trim_end_matches("px").parse().ok();
    let of_view = |place| {
        root.attribute("viewBox")?.replace(',', " ").split_whitespace().nth(place)?.parse().ok()
    };
    length("width").zip(length("height")).or(of_view(2).zip(of_view(3))).or(Some((300.0, 150.0)))
}
