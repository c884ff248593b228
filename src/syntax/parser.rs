//! The one place that calls tree-sitter.

use super::parsed::{Entry, Parsed};
use super::{Grammar, Kind};

impl Parsed {
    pub fn new(text: String, grammar: Grammar) -> Self {
        let language = match grammar {
            Grammar::Python => tree_sitter_python::LANGUAGE,
            Grammar::C => tree_sitter_c::LANGUAGE,
            #[cfg(not(target_family = "wasm"))]
            Grammar::Cpp => tree_sitter_cpp::LANGUAGE,
            // It is as large as all the rest of the site, which has no C++.
            #[cfg(target_family = "wasm")]
            Grammar::Cpp => tree_sitter_c::LANGUAGE,
            Grammar::Java => tree_sitter_java::LANGUAGE,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&language.into()).expect("the grammar is of a version that fits");
        let tree = parser.parse(&text, None).expect("it has a language, and no time limit");
        let (mut entries, mut open) = (Vec::<Entry>::new(), Vec::<usize>::new());
        let (mut cursor, mut comments) = (tree.walk(), Vec::new());
        loop {
            let node = cursor.node();
            let is_comment = node.kind().ends_with("comment");
            comments.extend(is_comment.then(|| node.byte_range()));
            let is_left_out =
                is_comment || node.kind() == "line_continuation" || node.byte_range().is_empty();
            if !is_left_out || entries.is_empty() {
                let kind = if node.is_named() { grammar.kind_of(node.kind()) } else { Kind::Token };
                entries.push(Entry {
                    kind,
                    grammar_name: node.kind().into(),
                    field: cursor.field_name().map(String::from),
                    bytes: node.byte_range(),
                    lines: node.start_position().row + 1..node.end_position().row + 1,
                    parent: open.last().copied().unwrap_or(0),
                    end: entries.len() + 1,
                    depth: open.len(),
                    has_error: node.has_error(),
                });
                if kind != Kind::Literal && cursor.goto_first_child() {
                    open.push(entries.len() - 1);
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                let Some(index) = open.pop() else { return Self { text, entries, comments } };
                entries[index].end = entries.len();
                cursor.goto_parent();
            }
        }
    }
}
