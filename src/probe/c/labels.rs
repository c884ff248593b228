//! What a pointer or a struct is called in C. C++ asks the compiler instead.

use rustc_hash::FxHashMap;

use super::definitions::declarators;
use crate::probe::study::{Kind, Syntax};

/// A node's label has the first of these fields that it has. The other runtimes have the same list.
const NODE_FIELDS: [&str; 5] = ["val", "value", "data", "key", "item"];

/// The types that are a node, or a pointer to one, by their last word.
pub struct Nodes<'p>(FxHashMap<&'p str, Node<'p>>);

#[derive(Clone, Copy)]
struct Node<'p> {
    field: &'p str,
    /// How many `*` the name itself stands for.
    pointers: usize,
    complete_from: usize,
}

impl<'p> Nodes<'p> {
    pub fn of(root: Syntax<'p>) -> Self {
        let predefined = Node { field: "val", pointers: 0, complete_from: 0 };
        let mut nodes = FxHashMap::from_iter([("TreeNode", predefined), ("ListNode", predefined)]);
        for body in root.descendants().filter(|own| own.kind() == Kind::Class) {
            let name = body.class_name().unwrap_or_default();
            nodes.remove(name);
            nodes.extend(node(body).filter(|_| !name.is_empty()).map(|node| (name, node)));
        }
        for alias in root.descendants().filter(|own| own.is("type_definition")) {
            let Some(meant) = alias.field("type") else { continue };
            let known = meant
                .field("body")
                .map_or_else(|| nodes.get(last_word(meant.text())).copied(), node);
            for outermost in alias.fields("declarator") {
                let name = declarators(outermost).last().map_or("", Syntax::text);
                let pointers = outermost.text().matches(['*', '[', '(']).count();
                nodes.remove(name);
                nodes.extend(
                    known.map(|own| (name, Node { pointers: own.pointers + pointers, ..own })),
                );
            }
        }
        Self(nodes)
    }

    /// The statement that follows the showing of a variable, if it points to a node.
    pub fn adding_data(
        &self,
        variable: &str,
        type_name: &str,
        pointers: usize,
        at: usize,
    ) -> String {
        let node = self
            .0
            .get(last_word(type_name))
            .filter(|own| own.pointers + pointers == 1 && own.complete_from <= at);
        node.map_or(String::new(), |own| format!(" RECURSEE_DATA({variable}, {});", own.field))
    }
}

/// As a string, which is empty for a type with no name worth showing.
pub fn label(type_name: &str, is_array: bool) -> String {
    let name = match last_word(type_name) {
        _ if is_array => "array",
        "" | "int" | "char" | "long" | "short" | "unsigned" | "float" | "double" | "void"
        | "bool" => "",
        name => name,
    };
    format!("\"{name}\"")
}

fn node(body: Syntax) -> Option<Node> {
    // Not an array, and not a bit field.
    let plain = body.parts().filter(|own| !own.text().contains(['[', ':']));
    let names =
        plain.flat_map(|own| own.fields("declarator")).filter_map(|own| declarators(own).last());
    let field =
        NODE_FIELDS.into_iter().find(|field| names.clone().any(|name| name.text() == *field))?;
    Some(Node { field, pointers: 0, complete_from: body.bytes().end })
}

fn last_word(type_name: &str) -> &str {
    let mut words = type_name.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.rfind(|word| !word.is_empty()).unwrap_or_default()
}
