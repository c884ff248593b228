//! The shortest name of a call, for where its data is drawn or written out nearby.

use itertools::Itertools;

use crate::recording::{Detail, Recording};
use crate::tree::{Call, CompoundKind, Tree, Value};

/// `search(items, 7, 0, 4)`, or `height(4)` for the node that holds 4.
pub fn call(recording: &Recording, call: Call) -> String {
    if !has_drawn_nodes(recording) {
        return recording.show_call(call, Detail::BRIEF);
    }
    let (frame, tree) = (call.frame(), &recording.tree);
    let argument =
        |(_, value): (&str, Value)| recording.show_value(data_of(&value, tree).unwrap_or(value));
    format!("{}({})", frame.function, frame.args.into_iter().map(argument).join(", "))
}

/// Whether the run begins with a node of a tree or a list. Only a run with lines has a scene.
pub fn has_drawn_nodes(recording: &Recording) -> bool {
    let first = recording.tree.root().callees().next().filter(|_| recording.tree.has_lines());
    first.is_some_and(|call| {
        call.frame().args.iter().any(|(_, value)| data_of(value, &recording.tree).is_some())
    })
}

fn data_of<'t>(value: &Value, tree: &'t Tree) -> Option<Value<'t>> {
    let is_a_node = |kind, has_links| kind == CompoundKind::Object && has_links;
    let node = tree
        .compound(value)
        .filter(|node| is_a_node(node.kind, node.items.iter().any(|item| item.may_be_a_link())))?;
    node.values().find(|data| tree.compound(data).is_none() && !data.is_null()).cloned()
}

pub fn has_one_function(recording: &Recording) -> bool {
    recording.tree.calls().map(|call| call.frame().function).all_equal()
}
