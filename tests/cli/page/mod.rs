//! The debugger's web page, in real headless Chromium.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::driver::*;

/// Opens the page, runs `actions` in it, and returns what each `look()` saw.
fn visit(line: &str, link: &str, flags: &[&str], actions: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let page = output(&format!("debug {line} --format html"));
    let (before, after) = page.rsplit_once("</body>").unwrap();
    let visitor = include_str!("visitor.js");
    let path = folder.path().join("page.html");
    fs::write(
        &path,
        format!("{before}<script>{visitor}\nvisit(async () => {{{actions}}});</script>{after}"),
    )
    .unwrap();
    let mut chromium = Command::new("chromium");
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
    ]);
    chromium.args(["--disable-background-networking", "--disable-component-update"]);
    chromium.args(["--virtual-time-budget=60000", "--dump-dom"]).args(flags);
    chromium.args(is_root().then_some("--no-sandbox"));
    chromium.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    let dom = run_with_input(chromium.arg(format!("file://{}{link}", path.display())), b"").stdout;
    let seen = dom
        .rsplit_once("<script id=\"seen\" type=\"application/json\">")
        .expect("the visit failed")
        .1;
    serde_json::from_str(seen.split_once("</script>").unwrap().0).unwrap()
}

fn field(seen: &[Value], name: &str) -> Value {
    seen.iter().map(|look| look[name].clone()).collect()
}

#[test]
fn a_link_opens_its_step_with_every_pane_filled() {
    if has_program("chromium") {
        let seen = &visit("3", "#step=14", &[], "look();")[0];
        assert_eq!(seen["progress"], "step 14/21, move 5/7");
        assert_eq!(seen["code"], "        print(from_, to)");
        assert_eq!(seen["idea"], "1. Clear the way: disc 1, B → A");
        assert_eq!(seen["output"], json!(["A → C", "A → B", "C → B", "A → C", "B → A"]));
        assert_eq!(seen["discsOver"], json!(["A", "B", "C"]));
        assert_contains(seen["stack"].as_str().unwrap(), &["3 hanoi(n=1, from=B, to=A, via=C)"]);
    }
}

#[test]
fn buttons_keys_the_slider_and_play_move_the_step_and_its_link() {
    if has_program("chromium") {
        let actions = "
            click('step'); await settle(); key('KeyN'); await settle(); key('ArrowLeft'); await settle();
            key('End'); await settle(); set('position', 3); await settle();
            key('Space'); await wait(2500); key('Space'); await wait(3000); look();
            location.hash = '#step=12'; await settle();
            set('language', 1); click('beside'); look();";
        let seen = visit("3", "", &[], actions);
        assert_eq!(
            field(&seen, "link"),
            json!([2, 10, 9, 21, 4, 7, 12, 12].map(|step| format!("#step={step}")))
        );
        assert_eq!(seen[6]["progress"], "step 12/21, move 4/7");
        assert_eq!(seen[7]["machineCode"], "            xstk[ptr] = x;");
    }
}

#[test]
fn a_disc_flies_unless_motion_is_reduced() {
    if has_program("chromium") {
        let flying =
            |flags| visit("3", "#step=3", flags, "click('step'); look();")[0]["animations"].clone();
        assert_eq!([flying(&[]), flying(&["--force-prefers-reduced-motion"])], [1, 0]);
    }
}

#[test]
fn it_fits_a_phone_and_keeps_names_as_text() {
    if has_program("chromium") {
        let line = "3 --lang ko --pegs '</script><img>,{{data}},<!--' --step 4";
        let seen = &visit(line, "", &[], "look();")[0];
        assert_eq!(seen["output"], json!(["</script><img> → <!--"]));
        assert_eq!(
            (&seen["images"], &seen["progress"]),
            (&json!(0), &json!("스텝 4/21, 이동 1/7"))
        );
        let narrow = visit("10", "#step=2000", &["--window-size=500,800"], "look();");
        assert_eq!(narrow[0]["scrollsSideways"], false);
    }
}

#[test]
fn a_folded_page_of_a_hundred_discs_keeps_its_step_numbers() {
    if has_program("chromium") {
        let seen = visit("100 --depth 2", "#step=1000", &[], "look(); click('step'); look();");
        assert_eq!(seen[0]["discsOver"][98], "B");
        assert_eq!(seen[1]["link"], format!("#step={}", 3 * ((1u128 << 99) - 1) + 2));
    }
}

#[test]
fn the_page_loads_nothing_from_elsewhere() {
    let page = output("debug fib 5 --format html");
    assert!(page.contains("default-src 'none'"));
    assert!(
        ["http:", "https:", " src=", "<link", "@import"]
            .iter()
            .all(|outside| !page.contains(outside))
    );
}
