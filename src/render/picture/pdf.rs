//! Having the user's browser print a page of ours.

use super::png::installed_fonts_have;
use crate::os;
use crate::render::format::Encoded;
use crate::text::{Problem, tr};

/// With a warning if no font has its Korean.
pub fn of_html(html: &str) -> Result<Encoded, Problem> {
    let missing =
        html.chars().find(|c| ('가'..='힣').contains(c)).filter(|&c| !installed_fonts_have(c));
    Ok(Encoded { bytes: os::print_to_pdf(html)?, warning: missing.map(font_warning) })
}

pub fn font_warning(character: char) -> String {
    tr!("paper-no-font", character = character)
}
