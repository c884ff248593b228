//! A recorded argument, written so that `--call` makes it again.

use std::collections::VecDeque;

use itertools::Itertools;

use crate::tree::{Compound, CompoundKind, Tree, Value};

/// `None` for one that cannot be made: only lists and binary trees are, of all objects.
pub fn literal(value: &Value, tree: &Tree) -> Option<String> {
    if !value.is_whole() {
        return None;
    }
    match tree.compound(value).filter(|compound| compound.kind == CompoundKind::Object) {
        Some(node) => nodes(node, tree),
        None if value.is_null() => Some("None".into()),
        None => tree.objects_in(value).is_empty().then(|| tree.spell(value.clone()).into()),
    }
}

/// Level by level, as LeetCode writes a tree.
fn nodes<'t>(first: Compound<'t>, tree: &'t Tree) -> Option<String> {
    let (builder, links) = match first.items.iter().filter(|item| item.may_be_a_link()).count() {
        1 => ("linked", &["next"][..]),
        _ => ("tree", &["left", "right"][..]),
    };
    let (mut values, mut pending) = (Vec::new(), VecDeque::from([Some(first)]));
    while let Some(next) = pending.pop_front() {
        let Some(node) = next else {
            values.push(None);
            continue;
        };
        let data =
            node.items.iter().filter(|item| !links.contains(&item.field)).exactly_one().ok()?;
        values.push(Some(
            tree.compound(&data.value).is_none().then(|| tree.spell(data.value.clone()))?,
        ));
        for link in links {
            let value = &node.items.iter().find(|item| item.field == *link)?.value;
            pending.push_back(if value.is_null() { None } else { Some(tree.compound(value)?) });
        }
    }
    while values.pop_if(|value| value.is_none()).is_some() {}
    Some(format!(
        "{builder}([{}])",
        values.iter().map(|value| value.as_deref().unwrap_or("None")).join(", ")
    ))
}
