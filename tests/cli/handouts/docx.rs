//! DOCX as Word's schema wants it, and as LibreOffice lays it out.

use std::fs;

use itertools::Itertools;
use roxmltree::{Document, Node};
use tempfile::tempdir;

use crate::driver::*;

/// Each parent with its children, in the order of `wml.xsd` in ECMA-376.
const SCHEMA: [&str; 11] = [
    "pPr pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers \
     pBdr shd tabs snapToGrid spacing ind contextualSpacing jc textAlignment outlineLvl rPr sectPr",
    "rPr rStyle rFonts b bCs i iCs caps strike vanish color spacing sz szCs highlight u shd vertAlign",
    "tbl tblPr tblGrid tr",
    "tblPr tblStyle tblpPr tblW jc tblCellSpacing tblInd tblBorders shd tblLayout tblCellMar tblLook",
    "tblBorders top left bottom right insideH insideV",
    "tblCellMar top left bottom right",
    "trPr cantSplit trHeight",
    "tcPr tcW gridSpan vMerge tcBorders shd noWrap tcMar textDirection vAlign",
    "sectPr headerReference footerReference type pgSz pgMar pgNumType cols titlePg docGrid",
    "style name basedOn next link uiPriority semiHidden qFormat pPr rPr tblPr",
    "settings zoom defaultTabStop evenAndOddHeaders compat docVars docId",
];

/// The archive stores its parts uncompressed, so each can be found by its outermost element.
fn part<'f>(file: &'f str, root: &str) -> Document<'f> {
    let (start, end) = (format!("<w:{root} "), format!("</w:{root}>"));
    Document::parse(&file[file.find(&start).unwrap()..file.find(&end).unwrap() + end.len()])
        .unwrap()
}

fn name<'d>(node: &Node<'d, '_>) -> &'d str {
    node.tag_name().name()
}

#[test]
fn every_sequence_is_in_the_schemas_order_and_every_picture_has_its_own_id() {
    let folder = tempdir().unwrap();
    let lesson = "# A\n\n> ***a*** [`b`](https://example.com)\n\n|a|\n|-|\n|*b*|\n\n---\n\n1. c\n";
    fs::write(folder.path().join("a.md"), lesson).unwrap();
    recursee("handout a.md call-tree explicit-stack --key -o a.docx").in_folder(&folder).succeeds();
    let file =
        String::from_utf8_lossy(&fs::read(folder.path().join("a.docx")).unwrap()).into_owned();
    let parts = ["document", "styles", "settings", "ftr"].map(|root| part(&file, root));
    let all = |wanted: &'static str| {
        parts.iter().flat_map(Document::descendants).filter(move |node| name(node) == wanted)
    };
    for line in SCHEMA {
        let (parent, order) = line.split_once(' ').unwrap();
        assert!(all(parent).next().is_some(), "{parent}");
        for node in all(parent) {
            let children = node.children().filter(Node::is_element).map(|c| name(&c)).collect_vec();
            let places =
                children.iter().map(|child| order.split(' ').position(|element| element == *child));
            let places: Option<Vec<usize>> = places.collect();
            assert!(places.is_some_and(|places| places.is_sorted()), "{parent}: {children:?}");
        }
    }
    let ids = all("docPr").map(|picture| picture.attribute("id").unwrap()).collect_vec();
    assert!(ids.len() >= 3 && ids.iter().all_unique(), "{ids:?}");
    assert!(all("gridCol").all(|column| column.attributes().len() == 1));
    let is_of_a_paragraph = |node: Node| node.parent().is_some_and(|parent| name(&parent) == "p");
    let marks = all("rPr").filter_map(|node| node.parent()).filter(|parent| name(parent) == "pPr");
    assert!(marks.into_iter().all(is_of_a_paragraph));
}

#[test]
fn in_libreoffice_an_exercise_is_on_one_page_with_its_tree_or_its_table() {
    if !has_program("soffice") || !has_program("pdfimages") {
        return;
    }
    let folder = tempdir().unwrap();
    for (name, options) in
        [("en", "call-tree"), ("ko", "call-tree --lang ko"), ("rows", "base-case")]
    {
        recursee(&format!("handout {options} -o {name}.docx")).in_folder(&folder).succeeds();
    }
    let profile = format!("'-env:UserInstallation=file://{}/profile'", folder.path().display());
    let convert =
        format!("soffice {profile} --headless --convert-to pdf en.docx ko.docx rows.docx");
    tool(&convert, folder.path());
    let page_of = |name: &str, words: &str| {
        let text = tool(&format!("pdftotext -layout {name}.pdf -"), folder.path()).replace(' ', "");
        text[..text.find(words).unwrap()].matches('\u{c}').count() + 1
    };
    for (name, word) in [("en", "Exercise"), ("ko", "문제")] {
        let list = tool(&format!("pdfimages -list {name}.pdf"), folder.path());
        let images = list.lines().filter(|line| line.split_whitespace().nth(2) == Some("image"));
        let pages = images.map(|line| line.split_whitespace().next().unwrap().parse().unwrap());
        // The first picture is the worked example.
        let exercises = [1, 2, 5].map(|number| page_of(name, &format!("{word}{number}.")));
        assert_eq!(pages.skip(1).collect::<Vec<usize>>(), exercises, "{name}");
    }
    assert_eq!(page_of("rows", "Exercise1."), page_of("rows", "(b)call"));
}
