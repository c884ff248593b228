//! Reading a tree without a position: a call, a slot inside it, and the step that happens there.

use super::node::{Measures, Node};
use super::{Action, Ending, Frame, Move, NodeId, Print, Site, Size, Tree};

/// One node of a tree.
#[derive(Clone, Copy, Debug)]
pub struct Call<'t> {
    pub(super) tree: &'t Tree,
    pub id: NodeId,
}

/// One of the things that happen inside a call.
#[derive(Clone, Copy, Debug)]
pub struct Slot<'t> {
    pub owner: Call<'t>,
    pub index: usize,
}

/// One step. A slot that holds a call has two: the call opens, and later it closes.
#[derive(Clone, Copy, Debug)]
pub struct Step<'t> {
    pub slot: Slot<'t>,
    pub closing: bool,
}

/// Equal for steps that read the same wherever they occur, so it can key a cache of their text.
pub type StepKey = (NodeId, usize, bool);

#[derive(Clone, Copy, Debug)]
pub enum Event<'t> {
    Call(Call<'t>),
    Move(Move),
    Print(&'t Print),
    /// The call returns or raises.
    End(Call<'t>),
}

impl<'t> Call<'t> {
    pub fn tree(self) -> &'t Tree {
        self.tree
    }

    pub fn frame(self) -> &'t Frame {
        &self.tree.frames[self.node().frame]
    }

    /// Equal for calls with equal frames, even if they went differently.
    pub fn frame_id(self) -> usize {
        self.node().frame
    }

    pub fn ending(self) -> &'t Ending {
        &self.node().ending
    }

    pub fn ending_site(self) -> Site {
        self.node().ending_site
    }

    pub fn size(self) -> Size {
        self.measures().size
    }

    /// The longest chain of calls that starts with this one.
    pub fn height(self) -> usize {
        self.measures().height
    }

    pub fn is_root(self) -> bool {
        self.id == self.tree.root().id
    }

    pub fn slot_count(self) -> usize {
        self.node().inside.len()
    }

    pub fn slot(self, index: usize) -> Slot<'t> {
        Slot { owner: self, index }
    }

    pub fn slots(self) -> impl DoubleEndedIterator<Item = Slot<'t>> {
        (0..self.slot_count()).map(move |index| self.slot(index))
    }

    pub fn callees(self) -> impl DoubleEndedIterator<Item = Call<'t>> {
        self.slots().filter_map(Slot::callee)
    }

    /// The first slot by whose end `measure` of the slots so far reaches `target`.
    pub(super) fn slot_reaching(self, target: u128, measure: fn(Size) -> u128) -> Option<Slot<'t>> {
        let sums = &self.measures().prefix_sums;
        let first = sums.partition_point(|&sum| measure(sum) < target).saturating_sub(1);
        let mut reached = sums.get(first).map_or(0, |&sum| measure(sum));
        (first..self.slot_count()).map(|index| self.slot(index)).find(|slot| {
            reached += measure(slot.size());
            reached >= target
        })
    }

    fn node(self) -> &'t Node {
        &self.tree.nodes[self.id.0].0
    }

    fn measures(self) -> &'t Measures {
        &self.tree.nodes[self.id.0].1
    }
}

impl<'t> Slot<'t> {
    pub fn site(self) -> Site {
        self.owner.node().inside[self.index].0
    }

    pub fn action(self) -> &'t Action {
        &self.owner.node().inside[self.index].1
    }

    pub fn callee(self) -> Option<Call<'t>> {
        match self.action() {
            Action::Call(id) => Some(self.owner.tree.call(*id)),
            _ => None,
        }
    }

    pub fn opening(self) -> Step<'t> {
        Step { slot: self, closing: false }
    }

    pub fn size(self) -> Size {
        match self.action() {
            Action::Call(id) => self.owner.tree.call(*id).size(),
            Action::Move(_) => Size::MOVE,
            Action::Print(_) => Size::PRINT,
        }
    }

    /// The size of the earlier slots of the same call.
    pub fn size_before(self) -> Size {
        let stored = self.owner.measures().prefix_sums.get(self.index);
        stored.copied().unwrap_or_else(|| {
            let earlier = self.owner.slots().take(self.index);
            earlier.fold(Size::default(), |sum, slot| sum + slot.size())
        })
    }
}

impl<'t> Step<'t> {
    pub fn event(self) -> Event<'t> {
        let tree = self.slot.owner.tree;
        match self.slot.action() {
            Action::Call(id) if self.closing => Event::End(tree.call(*id)),
            Action::Call(id) => Event::Call(tree.call(*id)),
            Action::Move(made) => Event::Move(*made),
            Action::Print(print) => Event::Print(print),
        }
    }

    /// The call that is running at this step: the root, for a print outside every call.
    pub fn running(self) -> Call<'t> {
        self.slot.callee().unwrap_or(self.slot.owner)
    }

    pub fn key(self) -> StepKey {
        (self.slot.owner.id, self.slot.index, self.closing)
    }

    /// The size of this step alone.
    #[inline]
    pub fn size(self) -> Size {
        match self.event() {
            Event::Call(_) => Size::OPENING,
            Event::Move(_) => Size::MOVE,
            Event::Print(_) => Size::PRINT,
            Event::End(call) if matches!(call.ending(), Ending::CutShort) => Size::default(),
            Event::End(_) => Size::CLOSING,
        }
    }
}
