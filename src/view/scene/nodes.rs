//! The linked lists and trees that the frames of the stack lead to, each node once.

use std::collections::VecDeque;

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Frame, Stage};
use crate::render::picture::data::{Branch, Branches, Cell, Cells, Emphasis, Figure};
use crate::sorting::InOrder;
use crate::text::tr;
use crate::tree::{Compound, CompoundKind, Item, Role, Tree, Value};

/// In characters.
const LABEL_ROOM: usize = 10;

/// An object's class and number.
type Identity<'r> = (&'r str, u32);

struct Node<'r> {
    label: String,
    links: Vec<Link<'r>>,
    /// Whether its children are in a list or a table.
    has_many: bool,
}

struct Link<'r> {
    /// A field's name, or a key.
    name: String,
    /// A node, or else the value that ends a list, such as null.
    to: Result<Identity<'r>, Value<'r>>,
}

/// Draws each node in the first figure that reaches it.
struct Drawer<'s, 'r> {
    stage: &'s Stage<'r>,
    nodes: IndexMap<Identity<'r>, Node<'r>>,
    drawn: FxHashSet<Identity<'r>>,
}

pub fn figures(stage: &Stage) -> Vec<Figure> {
    let (tree, mut nodes) = (stage.tree, IndexMap::new());
    let variables = stage.others.iter().chain([&stage.selected]).flat_map(|frame| &frame.variables);
    // Every frame may have the same large grid.
    for variable in variables.unique_by(|variable| &variable.value) {
        if identity_of(&variable.value, tree).is_some_and(|known| nodes.contains_key(&known)) {
            continue;
        }
        let objects = tree.objects_in(&variable.value);
        for object in &objects {
            if let Some(number) = object.number.filter(|_| !object.items.is_empty()) {
                nodes
                    .entry((object.name, number))
                    .or_insert_with(|| node_of(object, &objects, tree));
            }
        }
    }
    let linked: FxHashSet<&str> =
        nodes.iter().filter(|(_, node)| !node.links.is_empty()).map(|(id, _)| id.0).collect();
    nodes.retain(|(class, _), _| linked.contains(class));
    let targets: FxHashSet<_> = nodes
        .values()
        .flat_map(|node| &node.links)
        .filter_map(|link| link.to.clone().ok())
        .collect();
    // A ring has no first node, so any that is left over starts one.
    let starts = nodes.keys().copied().in_order_of(|id| targets.contains(id)).collect_vec();
    let mut drawer = Drawer { stage, nodes, drawn: FxHashSet::default() };
    starts.into_iter().filter_map(|start| drawer.figure_from(start)).collect()
}

impl<'r> Drawer<'_, 'r> {
    fn figure_from(&mut self, start: Identity<'r>) -> Option<Figure> {
        if self.drawn.contains(&start) {
            return None;
        }
        let of_its_class =
            || self.nodes.iter().filter(|(id, _)| id.0 == start.0).map(|(_, node)| node);
        let fields: IndexSet<String> =
            of_its_class().flat_map(|node| &node.links).map(|link| link.name.clone()).collect();
        let is_chain = fields.len() == 1 && !of_its_class().any(|node| node.has_many);
        Some(if is_chain { self.chain_from(start) } else { self.tree_from(start) })
    }

    fn chain_from(&mut self, start: Identity<'r>) -> Figure {
        let (mut row, mut pointers, mut in_this_chain) =
            (Vec::new(), Vec::new(), FxHashSet::default());
        let mut next = Some(Ok(start));
        while let Some(link) = next.take() {
            let id = match link {
                Ok(id) if self.nodes.contains_key(&id) => id,
                Ok(_) => break,
                Err(end) => {
                    row.push(Cell::new(self.stage.tree.show_item(&end, LABEL_ROOM)));
                    break;
                }
            };
            if !self.drawn.insert(id) {
                row.push(self.met_again(id, in_this_chain.contains(&id)));
                break;
            }
            in_this_chain.insert(id);
            pointers.extend(self.names_of(id).map(|name| (row.len(), name.to_owned())));
            row.push(self.cell_of(id));
            next = self.nodes[&id].links.first().map(|link| link.to.clone());
        }
        Figure::Cells(Cells { rows: vec![row], pointers, is_chain: true, ..Cells::default() })
    }

    fn tree_from(&mut self, root: Identity<'r>) -> Figure {
        let (mut branches, mut pending) = (Vec::new(), VecDeque::from([(root, String::new())]));
        while let Some((id, key)) = pending.pop_front() {
            if !self.drawn.insert(id) {
                branches.push(Branch {
                    cell: self.met_again(id, false),
                    names: String::new(),
                    children: Vec::new(),
                });
                continue;
            }
            let (node, mut cell) = (&self.nodes[&id], self.cell_of(id));
            cell.text =
                [key, cell.text].into_iter().find(|text| !text.is_empty()).unwrap_or("·".into());
            let mut children = Vec::new();
            for Link { name, to } in &node.links {
                let child = to.clone().ok().filter(|child| self.nodes.contains_key(child));
                pending.extend(child.map(|child| {
                    (child, if node.has_many { name.clone() } else { String::new() })
                }));
                children.push(child.map(|_| branches.len() + pending.len()));
            }
            branches.push(Branch { cell, names: self.names_of(id).join(","), children });
        }
        Figure::Tree(Branches { nodes: branches })
    }

    fn met_again(&self, id: Identity<'r>, is_a_cycle: bool) -> Cell {
        Cell::new(tr!(
            if is_a_cycle { "scene-back-to" } else { "scene-joins" },
            node = self.nodes[&id].label
        ))
    }

    fn cell_of(&self, id: Identity<'r>) -> Cell {
        let tree = self.stage.tree;
        let is_about_it = |frame: &Frame| {
            frame
                .variables
                .iter()
                .any(|one| one.role == Role::Lent && identity_of(&one.value, tree) == Some(id))
        };
        let emphasis = match is_about_it(&self.stage.selected) {
            true => Emphasis::Current,
            false if self.stage.others.iter().any(is_about_it) => Emphasis::OnStack,
            false => Emphasis::Plain,
        };
        Cell { emphasis, ..Cell::new(self.nodes[&id].label.clone()) }
    }

    fn names_of(&self, id: Identity<'r>) -> impl Iterator<Item = &'r str> {
        let variables = self.stage.selected.variables.iter();
        variables
            .filter(move |one| identity_of(&one.value, self.stage.tree) == Some(id))
            .map(|one| one.name)
    }
}

fn identity_of<'r>(value: &Value, tree: &'r Tree) -> Option<Identity<'r>> {
    let object = tree.compound(value)?;
    Some((object.name, object.number?))
}

/// `objects` are all those of the value that it is in.
fn node_of<'r>(object: &Compound<'r>, objects: &[Compound<'r>], tree: &'r Tree) -> Node<'r> {
    let fellow = |value: &Value| {
        let found = match value {
            Value::Reference(label) => objects
                .iter()
                .find(|other| other.label == Some(*label))
                .and_then(|other| Some((other.name, other.number?))),
            _ => identity_of(value, tree),
        };
        found.filter(|(class, _)| *class == object.name)
    };
    let mut node = Node { label: String::new(), links: Vec::new(), has_many: false };
    for item in object.items.iter().filter(|item| !item.leads_back()) {
        let Item { field, value, .. } = item;
        let inner = tree.compound(value).filter(|inner| inner.kind != CompoundKind::Object);
        match (fellow(value), inner) {
            (Some(id), _) => node.links.push(Link { name: (*field).into(), to: Ok(id) }),
            (_, Some(inner)) => {
                let key = |place: usize| match inner.kind {
                    CompoundKind::Map => tree
                        .show(&inner.items[place - place % 2].value, LABEL_ROOM)
                        .replace(['\'', '"'], ""),
                    _ => String::new(),
                };
                let children = inner.values().enumerate().filter_map(|(place, child)| {
                    Some(Link { name: key(place), to: Ok(fellow(child)?) })
                });
                let before = node.links.len();
                node.links.extend(children);
                node.has_many |= node.links.len() > before;
            }
            _ if item.may_be_a_link() && (value.is_null() || !value.is_whole()) => {
                node.links.push(Link { name: (*field).into(), to: Err(value.clone()) });
            }
            _ if node.label.is_empty() && !value.is_null() => {
                node.label = tree.show_item(value, LABEL_ROOM)
            }
            _ => {}
        }
    }
    node
}
