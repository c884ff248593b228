//! Reading a tree without a position: a call, a slot inside it, and the step that happens there.

use string_interner::Symbol as _;

use super::node::{Entry, Node, SUM_STRIDE, StoredAction, StoredEnding};
use super::{Action, Ending, Frame, Move, NodeId, Note, Print, Site, Size, Tree, Variable};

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
    Print(Print<'t>),
    /// The call returns or raises.
    End(Call<'t>),
}

impl<'t> Call<'t> {
    pub fn tree(self) -> &'t Tree {
        self.tree
    }

    pub fn frame(self) -> Frame<'t> {
        self.tree.texts.frame(self.node().head.frame)
    }

    /// Equal for calls with equal frames, even if they went differently.
    pub fn frame_id(self) -> usize {
        self.node().head.frame.to_usize()
    }

    pub fn ending(self) -> Ending<'t> {
        self.node().head.ending.read(&self.tree.texts)
    }

    pub fn ending_site(self) -> Site {
        self.tree.texts.anchors.read(self.node().head.ending_site)
    }

    #[inline]
    pub fn is_cut_short(self) -> bool {
        self.node().head.ending == StoredEnding::CutShort
    }

    /// Whether it ends in the error that its last callee ended in.
    pub fn passes_on_an_error(self) -> bool {
        let ending = self.node().head.ending;
        matches!(ending, StoredEnding::Raised(_))
            && self.callees().next_back().is_some_and(|last| last.node().head.ending == ending)
    }

    pub fn notes(self, about: Note) -> impl Iterator<Item = Variable<'t>> {
        let notes = self.node().head.notes.into_iter();
        notes.flat_map(move |notes| self.tree.texts.variables(notes, about.tag()))
    }

    /// Whether it, or a call inside it, read input or changed something that outlives it.
    pub fn has_effects(self) -> bool {
        self.node().head.has_effects
    }

    #[inline]
    pub fn size(self) -> Size {
        self.tree.size_of(StoredAction::Call(self.id))
    }

    /// The longest chain of calls that starts with this one.
    pub fn height(self) -> usize {
        self.node().height as usize
    }

    pub fn is_root(self) -> bool {
        self.id == self.tree.root().id
    }

    #[inline]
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
        let sums = self.prefix_sums();
        let stride = sums.partition_point(|&sum| measure(sum) < target).saturating_sub(1);
        let mut reached = sums.get(stride).map_or(0, |&sum| measure(sum));
        (stride * SUM_STRIDE..self.slot_count()).map(|index| self.slot(index)).find(|slot| {
            reached += measure(slot.size());
            reached >= target
        })
    }

    #[inline]
    fn node(self) -> &'t Node {
        &self.tree.nodes[self.id.index()]
    }

    /// Only a wide node has any.
    fn prefix_sums(self) -> &'t [Size] {
        if self.slot_count() > SUM_STRIDE { &self.tree.prefix_sums[&self.id] } else { &[] }
    }
}

impl<'t> Slot<'t> {
    pub fn site(self) -> Site {
        self.owner.tree.texts.anchors.read(self.entry().0)
    }

    #[inline]
    pub fn action(self) -> Action<'t> {
        match self.entry().1 {
            StoredAction::Call(id) => Action::Call(id),
            StoredAction::Move(made) => Action::Move(made),
            StoredAction::Print { text, newline } => {
                Action::Print(Print { text: self.owner.tree.texts.get(text), newline })
            }
        }
    }

    #[inline]
    pub fn callee(self) -> Option<Call<'t>> {
        match self.entry().1 {
            StoredAction::Call(id) => Some(self.owner.tree.call(id)),
            _ => None,
        }
    }

    /// The call that really made this slot's call, if that one is left out of the tree.
    pub fn hidden_caller(self) -> Option<(Frame<'t>, Ending<'t>)> {
        let tree = self.owner.tree;
        tree.hidden_callers.get(&(self.owner.id, self.index)).map(|&head| tree.outline_of(head))
    }

    pub fn opening(self) -> Step<'t> {
        Step { slot: self, closing: false }
    }

    #[inline]
    pub fn size(self) -> Size {
        self.owner.tree.size_of(self.entry().1)
    }

    /// The size of the earlier slots of the same call.
    pub fn size_before(self) -> Size {
        let stride = self.index / SUM_STRIDE;
        let stored = self.owner.prefix_sums().get(stride).copied().unwrap_or_default();
        let rest = stride * SUM_STRIDE..self.index;
        rest.fold(stored, |sum, index| sum + self.owner.slot(index).size())
    }

    #[inline]
    fn entry(self) -> Entry {
        self.owner.tree.entries[self.owner.node().inside.start as usize + self.index]
    }
}

impl<'t> Step<'t> {
    #[inline]
    pub fn event(self) -> Event<'t> {
        let tree = self.slot.owner.tree;
        match self.slot.action() {
            Action::Call(id) if self.closing => Event::End(tree.call(id)),
            Action::Call(id) => Event::Call(tree.call(id)),
            Action::Move(made) => Event::Move(made),
            Action::Print(print) => Event::Print(print),
        }
    }

    /// The watched variables, which a call has where it opens and where it closes.
    pub fn watched(self) -> impl Iterator<Item = Variable<'t>> {
        let about = if self.closing { Note::Closing } else { Note::Opening };
        self.slot.callee().into_iter().flat_map(move |call| call.notes(about))
    }

    /// The call that is running at this step: the root, for a print outside every call.
    pub fn running(self) -> Call<'t> {
        self.slot.callee().unwrap_or(self.slot.owner)
    }

    pub fn key(self) -> StepKey {
        (self.slot.owner.id, self.slot.index, self.closing)
    }

    /// The size of this step alone.
    #[inline(always)]
    pub fn size(self) -> Size {
        match self.slot.callee() {
            None => self.slot.size(),
            Some(_) if !self.closing => Size::OPENING,
            Some(call) if call.is_cut_short() => Size::default(),
            Some(_) => Size::CLOSING,
        }
    }
}
