//! How each kind of value is written: `[1, 2]`, `P(x=2, y=1)`, `Node(1 → 2)`, `Tree(3, left=9)`.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::UNSET_MARK;
use super::pieces::{GAP, Group, Piece};
use crate::text::tr;
use crate::tree::{Compound, CompoundKind, Item, Rest, Tree, Value};

/// What lies deeper is left out, so that writing it cannot overflow our own stack.
const DEEPEST: usize = 100;

/// A null under one of these names is a link that leads nowhere.
const ONWARD_LINKS: [&str; 9] =
    ["next", "nxt", "link", "left", "right", "l", "r", "child", "random"];
/// These only repeat what the other links say.
const BACK_LINKS: [&str; 3] = ["prev", "previous", "parent"];

pub(super) struct Speller<'a> {
    tree: &'a Tree,
    outermost: &'a Value<'a>,
    /// The objects by their labels, once a reference has been met.
    labelled: FxHashMap<u32, Value<'a>>,
    written: FxHashSet<u32>,
    /// The labels of the objects that lead to the one being written.
    path: Vec<u32>,
    depth: usize,
}

/// An object, with its own data apart from its links to others of its class.
struct Node<'a> {
    data: Vec<Item<'a>>,
    links: Vec<Item<'a>>,
    rest: Rest,
}

impl Item<'_> {
    /// By its declaration or its name, even if it leads nowhere now. The `r` of a range is a number.
    pub fn may_be_a_link(&self) -> bool {
        self.is_link || self.is_named(&ONWARD_LINKS) && !matches!(self.value, Value::Integer(_))
    }

    pub fn leads_back(&self) -> bool {
        self.is_named(&BACK_LINKS)
    }

    fn is_named(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.field.trim_matches('_').eq_ignore_ascii_case(name))
    }
}

impl<'a> Speller<'a> {
    pub fn new(tree: &'a Tree, outermost: &'a Value<'a>) -> Self {
        let (labelled, written, path) = Default::default();
        Self { tree, outermost, labelled, written, path, depth: 0 }
    }

    pub fn piece(&mut self, value: &Value) -> Piece {
        self.piece_after(value, "")
    }

    /// `linked_from` is the class of the object whose link this is, which need not be said again.
    fn piece_after(&mut self, value: &Value, linked_from: &str) -> Piece {
        let Some(compound) = self.inside(value).filter(|_| self.depth < DEEPEST) else {
            return Piece::Word(self.scalar(value));
        };
        let path_length = self.path.len();
        self.depth += 1;
        let piece = match compound.kind {
            CompoundKind::Object => self.visit(&compound).unwrap_or_else(|| {
                let name = if compound.name == linked_from { "" } else { compound.name };
                self.object(name, &compound)
            }),
            _ => self.container(&compound),
        };
        self.depth -= 1;
        self.path.truncate(path_length);
        piece
    }

    fn scalar(&self, value: &Value) -> String {
        match value {
            Value::Integer(text) | Value::Text { text, .. } => text.to_string(),
            Value::Symbol(symbol) => self.tree.symbols.name(*symbol).into(),
            Value::Dangling { was_freed: true } => tr!("value-freed"),
            Value::Dangling { was_freed: false } => tr!("value-wild"),
            Value::Unset if self.depth > 0 => UNSET_MARK.into(),
            Value::Unset => tr!("value-unset"),
            Value::Compound { .. } | Value::Reference(_) => GAP.into(),
        }
    }

    fn container(&mut self, container: &Compound) -> Piece {
        let mut parts = container.values().map(|value| self.piece(value)).collect_vec();
        let (opening, closing) = match (container.kind, container.name, parts.len()) {
            (CompoundKind::Sequence, "", _) => ("[".into(), "]"),
            (CompoundKind::Sequence, name, _) => (format!("{name}(["), "])"),
            (CompoundKind::Tuple, "tuple", 1) if container.rest == Rest::Nothing => {
                ("(".into(), ",)")
            }
            (CompoundKind::Tuple, ..) => ("(".into(), ")"),
            (_, name, 0) if !name.is_empty() && container.rest == Rest::Nothing => {
                (format!("{name}("), ")")
            }
            _ => ("{".into(), "}"),
        };
        if container.kind == CompoundKind::Map {
            let entry = |(key, value)| {
                let parts = vec![key, value];
                Piece::Group(Group { parts, separator: ": ", is_record: true, ..Group::default() })
            };
            parts = parts.into_iter().tuples().map(entry).collect();
        }
        let (rest, is_record) = (container.rest, false);
        Piece::Group(Group { opening, parts, separator: ", ", closing, rest, is_record })
    }

    fn object(&mut self, name: &str, object: &Compound<'a>) -> Piece {
        let node = self.node(object, name.is_empty());
        match (&node.data[..], &node.links[..]) {
            ([], []) if node.rest == Rest::Nothing => Piece::Word(match object.number {
                Some(number) => format!("{}#{number}", object.name),
                None => format!("<{}>", object.name),
            }),
            ([], _) => record(name, self.fields(&object.items), object.rest),
            (data, []) => record(name, self.fields(data), object.rest),
            (_, [_]) if !name.is_empty() => self.chain(object.name, node),
            _ => {
                let mut parts = self.data(&node.data);
                for link in node.links.iter().filter(|link| !link.value.is_null()) {
                    parts
                        .push(Piece::named(link.field, self.piece_after(&link.value, object.name)));
                }
                bare_if_single(name, parts, node.rest)
            }
        }
    }

    /// A list is followed in a loop: it can be far longer than anything else is deep.
    fn chain(&mut self, class: &str, mut node: Node<'a>) -> Piece {
        let (mut parts, mut rest) = (Vec::new(), Rest::Nothing);
        loop {
            parts.push(bare_if_single("", self.data(&node.data), Rest::Nothing));
            let Some(link) = node.links.pop().filter(|link| !link.value.is_null()) else {
                rest = if node.rest == Rest::Nothing { rest } else { Rest::Unknown };
                break;
            };
            let Some(next) = self.inside(&link.value).filter(|next| next.name == class) else {
                match self.piece(&link.value) {
                    Piece::Word(word) if word == GAP => rest = Rest::Unknown,
                    end => parts.push(end),
                }
                break;
            };
            if let Some(met_again) = self.visit(&next) {
                parts.push(met_again);
                break;
            }
            node = self.node(&next, true);
            node.links.retain(|other| other.field == link.field);
        }
        let opening = format!("{class}(");
        Piece::Group(Group {
            opening,
            parts,
            separator: " → ",
            closing: ")",
            rest,
            is_record: false,
        })
    }

    fn node(&mut self, object: &Compound<'a>, is_linked_to: bool) -> Node<'a> {
        let mut leads_on = |item: &Item| {
            let is_absent = item.value.is_null() || !item.value.is_whole();
            item.is_link
                || match self.inside(&item.value) {
                    Some(next) => next.name == object.name,
                    None => is_absent && (item.may_be_a_link() || item.leads_back()),
                }
        };
        let are_links = object.items.iter().map(&mut leads_on).collect_vec();
        // Whatever they are called, the nulls that follow a node's data are links too.
        let is_node = is_linked_to || are_links.contains(&true);
        let (mut data, mut links) = (Vec::new(), Vec::new());
        for (item, is_link) in object.items.iter().cloned().zip(are_links) {
            let is_link = is_link || is_node && item.value.is_null() && !data.is_empty();
            (if is_link { &mut links } else { &mut data }).push(item);
        }
        let may_hold_children = |item: &Item| {
            self.tree.compound(&item.value).is_some_and(|inner| inner.kind != CompoundKind::Object)
        };
        if data.iter().any(may_hold_children) || links.iter().any(|link| !link.leads_back()) {
            links.retain(|link| !link.leads_back());
        }
        Node { data, links, rest: object.rest }
    }

    /// One field needs no name.
    fn data(&mut self, fields: &[Item]) -> Vec<Piece> {
        match fields {
            [only] => vec![self.piece(&only.value)],
            _ => self.fields(fields),
        }
    }

    fn fields(&mut self, fields: &[Item]) -> Vec<Piece> {
        fields.iter().map(|item| Piece::named(item.field, self.piece(&item.value))).collect()
    }

    /// For an object that is written already: what stands in its place.
    fn visit(&mut self, object: &Compound) -> Option<Piece> {
        let label = object.label?;
        if self.written.insert(label) {
            self.path.push(label);
            return None;
        }
        let node = object.first_datum().map_or(object.name.into(), |data| self.scalar(data));
        let id = if self.path.contains(&label) { "value-cycle" } else { "value-shared" };
        Some(Piece::Word(tr!(id, node = node)))
    }

    fn inside(&mut self, value: &Value) -> Option<Compound<'a>> {
        let Value::Reference(label) = value else { return self.tree.compound(value) };
        let mut pending = Vec::from_iter(self.labelled.is_empty().then(|| self.outermost.clone()));
        while let Some(value) = pending.pop() {
            let Some(compound) = self.tree.compound(&value) else { continue };
            self.labelled.extend(compound.label.map(|label| (label, value)));
            pending.extend(compound.items.into_iter().map(|item| item.value));
        }
        self.tree.compound(self.labelled.get(label)?)
    }
}

fn record(name: &str, parts: Vec<Piece>, rest: Rest) -> Piece {
    let opening = format!("{name}(");
    Piece::Group(Group { opening, parts, separator: ", ", closing: ")", rest, is_record: true })
}

/// A leaf below another node needs no brackets.
fn bare_if_single(name: &str, mut parts: Vec<Piece>, rest: Rest) -> Piece {
    let is_bare = name.is_empty() && parts.len() == 1 && rest == Rest::Nothing;
    parts.pop_if(|_| is_bare).unwrap_or_else(|| record(name, parts, rest))
}
