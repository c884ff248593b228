//! The page and the site, in real browsers. The tests themselves are in `tests/browser`.

use std::path::Path;
use std::process::Command;

use walkdir::WalkDir;

use crate::driver::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn passes(file: &str, browser: &str) {
    let has_packages = Path::new(ROOT).join("node_modules/puppeteer-core").is_dir();
    let is_ready = has_program("node") && has_program(browser) && has_python("python3");
    if is_ready && report_absence("the packages of `npm ci`", has_packages) {
        let mut node = Command::new("node");
        node.arg(format!("tests/browser/{file}.test.js")).current_dir(ROOT);
        node.env("RECURSEE", BINARY).env("BROWSER_PATH", which::which(browser).unwrap());
        let Outcome { code, stdout, stderr } = run_with_input(&mut node, b"");
        assert_eq!(code, Some(0), "{stdout}{stderr}");
    }
}

/// One that is older than its sources would test other code.
fn has_the_site() -> bool {
    let changed = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
    let sources =
        ["src", "lessons"].iter().flat_map(|folder| WalkDir::new(Path::new(ROOT).join(folder)));
    let newest = sources.filter_map(|entry| changed(entry.unwrap().path())).max();
    let built = changed(&Path::new(ROOT).join("target/site/index.html"));
    report_absence("a site that `npm run site` has just built", built >= newest)
}

#[test]
fn the_page() {
    passes("page", "chromium");
}

#[test]
fn handouts_and_slides() {
    passes("paper", "chromium");
}

#[test]
fn the_sites_examples_and_lessons() {
    if has_the_site() {
        passes("site", "chromium");
    }
}

#[test]
fn the_sites_python() {
    if has_the_site() {
        passes("python", "chromium");
    }
}

#[test]
fn both_in_firefox() {
    if has_the_site() {
        passes("firefox", "firefox-esr");
    }
}
