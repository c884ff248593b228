//! Brings what docx-rs writes into line with the schema (ECMA-376, `wml.xsd`), to which Word holds
//! a file more strictly than LibreOffice does.

use std::error::Error;

use docx_rs::XMLDocx;
use roxmltree::{Document, Node};

/// Each element that docx-rs fills out of order, with its children as the schema orders them.
/// Children that no handout can have are left out.
const SEQUENCES: [(&str, &[&str]); 7] = [
    (
        "pPr",
        &[
            "pStyle",
            "keepNext",
            "keepLines",
            "pageBreakBefore",
            "framePr",
            "widowControl",
            "numPr",
            "pBdr",
            "shd",
            "tabs",
            "spacing",
            "ind",
            "jc",
            "outlineLvl",
            "rPr",
            "sectPr",
        ],
    ),
    ("rPr", &["rStyle", "rFonts", "b", "bCs", "i", "iCs", "color", "sz", "szCs", "u", "shd"]),
    ("tblPr", &["tblStyle", "tblW", "jc", "tblInd", "tblBorders", "tblLayout", "tblCellMar"]),
    ("tcPr", &["tcW", "gridSpan", "vMerge", "tcBorders", "shd", "tcMar", "vAlign"]),
    (
        "sectPr",
        &[
            "headerReference",
            "footerReference",
            "type",
            "pgSz",
            "pgMar",
            "pgNumType",
            "cols",
            "docGrid",
        ],
    ),
    ("style", &["name", "basedOn", "next", "link", "uiPriority", "qFormat", "pPr", "rPr"]),
    ("settings", &["zoom", "defaultTabStop", "compat", "docId"]),
];

pub fn conform(package: &mut XMLDocx) -> Result<(), Box<dyn Error>> {
    let XMLDocx { document, styles, settings, numberings, footers, .. } = package;
    let mut pictures = 0;
    for part in [document, styles, settings, numberings].into_iter().chain(footers) {
        let source = str::from_utf8(part)?;
        let mut copier = Copier { source, copy: String::with_capacity(source.len()), pictures };
        copier.node(Document::parse(source)?.root());
        pictures = copier.pictures;
        *part = copier.copy.into_bytes();
    }
    Ok(())
}

/// Copies the source's own text, so that nothing is unescaped and escaped again.
struct Copier<'s> {
    source: &'s str,
    copy: String,
    pictures: usize,
}

impl Copier<'_> {
    fn node(&mut self, node: Node) {
        let name = node.tag_name().name();
        match name {
            // Word may offer to repair a file in which two pictures have one id.
            "docPr" => {
                self.pictures += 1;
                self.copy += &format!(r#"<wp:docPr id="{0}" name="Figure {0}" />"#, self.pictures);
            }
            // A column's width has no unit to choose.
            "gridCol" => self.copy += &self.source[node.range()].replace(r#" w:type="dxa""#, ""),
            // Only a real paragraph has a mark to format; a style's `pPr` may not have even this.
            "rPr" if !node.has_children() => {}
            _ => self.in_order(node, SEQUENCES.iter().find(|(element, _)| *element == name)),
        }
    }

    fn in_order(&mut self, node: Node, sequence: Option<&(&str, &[&str])>) {
        let places = || node.children().filter(Node::is_element);
        let mut children = Vec::from_iter(places());
        if let Some((_, order)) = sequence {
            children.sort_by_key(|child| {
                let rank = order.iter().position(|name| *name == child.tag_name().name());
                debug_assert!(rank.is_some(), "{child:?} has no place in its sequence");
                rank.unwrap_or(order.len())
            });
        }
        let mut copied = node.range().start;
        for (place, child) in places().zip(children) {
            self.copy += &self.source[copied..place.range().start];
            self.node(child);
            copied = place.range().end;
        }
        self.copy += &self.source[copied..node.range().end];
    }
}
