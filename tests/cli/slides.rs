use itertools::Itertools;

use crate::driver::*;
use crate::own::cases::Desk;

/// Each slide's texts, with the place of each.
fn texts(html: &str) -> Vec<Vec<(String, String)>> {
    let slide = |rest: &str| {
        let svg = &rest[rest.find("<svg").unwrap()..rest.rfind("</svg>").unwrap() + 6];
        let document = roxmltree::Document::parse(svg).unwrap();
        let texts = document.descendants().filter(|node| node.has_tag_name("text"));
        let described = |node: roxmltree::Node| {
            let text =
                node.descendants().filter(|part| part.is_text()).filter_map(|part| part.text());
            let moved =
                node.ancestors().filter_map(|around| around.attribute("transform")).join(" ");
            (text.collect(), format!("{moved} {:?} {:?}", node.attribute("x"), node.attribute("y")))
        };
        texts.map(described).collect()
    };
    html.split("<section").skip(1).map(slide).collect()
}

#[test]
fn there_is_a_slide_for_each_step_and_none_shows_a_later_one() {
    let slides = texts(&output("slides factorial 4 --format html"));
    // Five calls and five returns.
    assert_eq!(slides.len(), 10);
    let first_with =
        |part: &str| slides.iter().position(|slide| slide.iter().any(|(text, _)| text == part));
    assert_eq!(["factorial(0)", "= 6", "= 24"].map(first_with), [Some(4), Some(8), Some(9)]);
}

#[test]
fn a_call_stays_where_it_first_appears() {
    let slides = texts(&output("slides fib 4 --format html"));
    let in_the_tree = |slide: &Vec<(String, String)>| {
        slide
            .iter()
            .filter(|(text, place)| text.starts_with("fib(") && place.contains("scale"))
            .cloned()
            .collect_vec()
    };
    let trees = slides.iter().map(in_the_tree).collect_vec();
    assert_eq!((trees[0].len(), trees[trees.len() - 1].len()), (1, 9));
    assert!(trees.iter().tuple_windows().all(|(before, after)| after.starts_with(before)));
}

#[test]
fn the_gif_has_a_frame_for_each_step_and_is_small() {
    let desk = Desk::empty();
    desk.recursee("slides 3 -o a.gif").succeeds();
    let bytes = std::fs::read(desk.path().join("a.gif")).unwrap();
    let frames = gif::DecodeOptions::new().read_info(&*bytes).unwrap().into_iter();
    // Seven calls, seven moves and seven returns.
    assert_eq!(frames.map(Result::unwrap).count(), 21);
    assert!(bytes.len() < 300_000, "{}", bytes.len());
}

#[test]
fn the_pdf_has_a_page_for_each_step() {
    if has_program("chromium") && has_program("pdftotext") {
        let desk = Desk::empty();
        desk.recursee("slides 2 --lang ko -o a.pdf").succeeds();
        let text = tool("pdftotext a.pdf -", desk.path());
        assert_eq!(text.matches('\u{c}').count(), 9);
        assert_contains(&text, &["호출 스택"]);
    }
}

#[test]
fn a_learners_text_stays_text() {
    if has_python("python3") {
        let desk = Desk::python("def f(n):\n    print('<script>&')\n    n and f(n - 1)\nf(1)\n");
        let html = desk.recursee("slides my.py --format html").succeeds();
        assert!(!html.contains("<script>&"));
        assert!(texts(&html)[1].iter().any(|(text, _)| text == "<script>&"));
    }
}

#[test]
fn too_many_slides_are_refused_with_ways_to_have_fewer() {
    let desk = Desk::empty();
    let said = desk.recursee("slides 20 -o a.gif").refused_with(&["300", "--depth"]);
    assert_eq!(std::fs::read_dir(desk.path()).unwrap().count(), 0);
    for command in suggested_in(&said) {
        desk.recursee(command).succeeds();
    }
    desk.recursee("slides 3 -o a.docx").refused_with(&["pdf", "gif"]);
}
