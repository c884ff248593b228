//! One small slip in a correct program: a bound, an operator, a value or an argument.

use std::ops::Range;

use itertools::Itertools;
use tree_sitter::{Node, Parser};

const SLIPS: [(&str, &str); 19] = [
    ("<", "<="),
    ("<=", "<"),
    (">", ">="),
    (">=", ">"),
    ("==", "!="),
    ("==", "<="),
    ("!=", "=="),
    ("+", "-"),
    ("+", "*"),
    ("-", "+"),
    ("*", "+"),
    ("and", "or"),
    ("or", "and"),
    ("&&", "||"),
    ("||", "&&"),
    ("True", "False"),
    ("False", "True"),
    ("true", "false"),
    ("false", "true"),
];

/// So many of its mutants, always the same ones. Only functions other than `main` are changed.
pub fn mutants(file: &str, source: &str, count: usize) -> Vec<String> {
    let grammar = match file.rsplit('.').next().unwrap() {
        "py" => tree_sitter_python::LANGUAGE,
        "c" => tree_sitter_c::LANGUAGE,
        "cpp" => tree_sitter_cpp::LANGUAGE,
        _ => tree_sitter_java::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).unwrap();
    let mut edits = Vec::new();
    collect(parser.parse(source, None).unwrap().root_node(), source, false, &mut edits);
    let edited = |(place, text): (Range<usize>, String)| {
        format!("{}{text}{}", &source[..place.start], &source[place.end..])
    };
    let shuffled = edits.into_iter().map(edited).unique().sorted_by_key(|text| digest(text));
    shuffled.filter(|text| text != source).take(count).collect()
}

fn collect(node: Node, source: &str, is_inside: bool, edits: &mut Vec<(Range<usize>, String)>) {
    let text = |node: Node| &source[node.byte_range()];
    let is_inside = is_inside
        || ["function_definition", "method_declaration"].contains(&node.kind())
            && !text(node).split('(').next().unwrap().ends_with("main");
    let is_an_operand = node.parent().is_some_and(|parent| {
        ["binary_", "comparison_", "boolean_"].iter().any(|start| parent.kind().starts_with(start))
    });
    let mut add = |new: String| edits.push((node.byte_range(), new));
    match (node.kind(), text(node).parse::<u32>()) {
        _ if !is_inside => {}
        ("argument_list", _) => {
            for (a, b) in node.named_children(&mut node.walk()).tuple_windows() {
                let between = &source[a.end_byte()..b.start_byte()];
                edits.push((a.start_byte()..b.end_byte(), [text(b), between, text(a)].concat()));
            }
        }
        ("integer" | "number_literal" | "decimal_integer_literal", Ok(number)) => {
            add((number + 1).to_string());
            add(number.saturating_sub(1).to_string());
        }
        (kind, _) if is_an_operand || kind == "true" || kind == "false" => {
            let slips = SLIPS.iter().filter(|(right, _)| *right == text(node));
            slips.for_each(|(_, wrong)| add(wrong.to_string()));
        }
        _ => {}
    }
    node.children(&mut node.walk()).for_each(|child| collect(child, source, is_inside, edits));
}

/// FNV-1a, which unlike the standard hasher stays the same in every Rust.
fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
