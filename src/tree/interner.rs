//! Adds finished calls to a tree, storing equal subtrees once.

use std::hash::BuildHasher;

use indexmap::IndexMap;
use indexmap::map::RawEntryApiV1;
use indexmap::map::raw_entry_v1::RawEntryMut;
use rustc_hash::FxBuildHasher;

use super::node::{Entry, Head, Node, SUM_STRIDE, StoredAction, StoredEnding, StoredSize};
use super::{NodeId, Size, Tree};

#[derive(Default)]
pub(super) struct Interner {
    pub tree: Tree,
    /// Hashed by what each node holds, which is in the tree and not in the key.
    known: IndexMap<NodeId, (), FxBuildHasher>,
    overflowed: bool,
}

impl Interner {
    pub fn intern(&mut self, mut head: Head, inside: &[Entry]) -> NodeId {
        let tree = &self.tree;
        head.has_effects |= callees(tree, inside).any(|callee| callee.head.has_effects);
        let hash = FxBuildHasher.hash_one((head, inside));
        let is_equal = |id: &NodeId| {
            let node = &tree.nodes[id.index()];
            node.head == head && tree.inside(node) == inside
        };
        let id = NodeId(tree.nodes.len() as u32);
        match self.known.raw_entry_mut_v1().from_hash(hash, is_equal) {
            RawEntryMut::Occupied(known) => return *known.key(),
            RawEntryMut::Vacant(room) => _ = room.insert_hashed_nocheck(hash, id, ()),
        }
        self.append(head, inside)
    }

    /// Adds a node without looking for an equal one.
    pub fn append(&mut self, head: Head, inside: &[Entry]) -> NodeId {
        let own_steps = match head.ending {
            StoredEnding::CutShort => Size::OPENING,
            _ => Size::OPENING + Size::CLOSING,
        };
        self.measure_and_add(head, inside, own_steps)
    }

    /// Adds the root. Returns `None` if the steps outnumber a `u128`.
    pub fn finish(mut self, head: Head, inside: &[Entry]) -> Option<Tree> {
        self.measure_and_add(head, inside, Size::default());
        (!self.overflowed).then_some(self.tree)
    }

    pub fn bytes(&self) -> usize {
        let Tree { texts, nodes, entries, .. } = &self.tree;
        texts.bytes() + size_of_val(&nodes[..]) + size_of_val(&entries[..]) + 32 * self.known.len()
    }

    fn measure_and_add(&mut self, head: Head, inside: &[Entry], own_steps: Size) -> NodeId {
        let tree = &mut self.tree;
        let id = NodeId(tree.nodes.len() as u32);
        let mut size = own_steps;
        for (index, &(_, action)) in inside.iter().enumerate() {
            if inside.len() > SUM_STRIDE && index.is_multiple_of(SUM_STRIDE) {
                tree.prefix_sums.entry(id).or_default().push(size - own_steps);
            }
            match size.checked_add(tree.size_of(action)) {
                Some(sum) => size = sum,
                None => self.overflowed = true,
            }
        }
        // No count can exceed the steps.
        let size = if u32::try_from(size.steps).is_ok() {
            StoredSize::Small([size.steps, size.calls, size.moves, size.prints].map(|n| n as u32))
        } else {
            tree.large_sizes.push(size);
            StoredSize::Large(tree.large_sizes.len() as u32 - 1)
        };
        let tallest_callee = callees(tree, inside).map(|callee| callee.height).max().unwrap_or(0);
        let height = tallest_callee + u32::from(own_steps.calls > 0);
        let start = tree.entries.len() as u32;
        tree.entries.extend(inside);
        tree.nodes.push(Node { head, inside: start..tree.entries.len() as u32, size, height });
        id
    }
}

fn callees<'t>(tree: &'t Tree, inside: &'t [Entry]) -> impl Iterator<Item = &'t Node> {
    inside.iter().filter_map(|(_, action)| match action {
        StoredAction::Call(id) => Some(&tree.nodes[id.index()]),
        _ => None,
    })
}
