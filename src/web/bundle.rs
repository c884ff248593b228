//! The viewer's markup, styles and scripts, joined into one HTML file.

use itertools::Itertools;
use serde_json::Value;

use crate::text::{Language, tr};

macro_rules! viewer_files {
    ($($name:literal),*) => { &[$(include_str!(concat!("viewer/", $name))),*] };
}
const STYLES: &[&str] =
    viewer_files!("theme.css", "layout.css", "panes.css", "scene.css", "tree.css");
/// Each after those that it imports.
const SCRIPTS: &[&str] = viewer_files!(
    "dom.js",
    "words.js",
    "settings.js",
    "code.js",
    "panes.js",
    "pegs.js",
    "data.js",
    "scene.js",
    "tree-layout.js",
    "camera.js",
    "tree.js",
    "predict.js",
    "keys.js",
    "menu.js",
    "moment.js",
    "options.js",
    "viewer.js",
    "unpack.js",
    "location.js",
    "held-run.js",
    "page.js"
);

/// `data` is what `viewer/page.js` reads.
pub fn html_holding(data: &Value) -> String {
    // Within a script, only "<" could start markup.
    let data = data.to_string().replace('<', "\\u003c");
    include_str!("viewer/page.html")
        .replace("{{language}}", Language::current().tag())
        .replace("{{no-script}}", &tr!("page-no-script"))
        .replace("{{viewer}}", include_str!("viewer/viewer.html"))
        .replace("/*{{style}}*/", &STYLES.concat())
        .replace("/*{{script}}*/", &as_one_module(SCRIPTS))
        .replace("{{data}}", &data)
}

/// The viewer's modules import only one another, each on one line, and share no other name.
fn as_one_module(scripts: &[&str]) -> String {
    let lines = scripts.iter().flat_map(|script| script.lines());
    lines
        .filter(|line| !line.starts_with("import "))
        .map(|line| line.strip_prefix("export ").unwrap_or(line))
        .join("\n")
}
