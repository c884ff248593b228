use super::{Call, Event, Size, Slot, Step, Tree};

/// A moment of a run: the path from the root down to one step.
///
/// Steps and moves are numbered from 1. A cursor is always on a step, so an empty run has none.
#[derive(Clone, Debug)]
pub struct Cursor<'t> {
    /// The slots of the calls that lead to `here`, outermost first.
    above: Vec<Slot<'t>>,
    here: Step<'t>,
    /// All that has happened, this step included.
    so_far: Size,
    /// The number of the run's last step, which every move forward needs.
    last: u128,
}

/// A call on the stack.
#[derive(Clone, Copy, Debug)]
pub struct LiveCall<'t> {
    pub call: Call<'t>,
    /// Where its caller made it.
    pub made_at: Slot<'t>,
    /// The smaller call that it waits for; `None` for the call that is running.
    pub waiting_at: Option<Slot<'t>>,
    /// All that happened before it began.
    pub before: Size,
}

impl<'t> Cursor<'t> {
    pub fn at_step(tree: &'t Tree, number: u128) -> Option<Self> {
        Self::seek(tree, number, |size| size.steps)
    }

    pub fn at_move(tree: &'t Tree, number: u128) -> Option<Self> {
        Self::seek(tree, number, |size| size.moves)
    }

    /// The step at which `measure` of the run so far reaches `target`, found in O(depth).
    pub fn seek(tree: &'t Tree, target: u128, measure: fn(Size) -> u128) -> Option<Self> {
        if target == 0 {
            return None;
        }
        let (mut above, last) = (Vec::new(), tree.size().steps);
        let mut slot = tree.root().slot_reaching(target, measure)?;
        let mut before = slot.size_before();
        loop {
            let opened = before + slot.opening().size();
            if measure(opened) == target {
                return Some(Self { above, here: slot.opening(), so_far: opened, last });
            }
            let Some(inner) = slot.callee()?.slot_reaching(target - measure(opened), measure)
            else {
                let here = Step { slot, closing: true };
                return Some(Self { above, here, so_far: before + slot.size(), last });
            };
            above.push(slot);
            before = opened + inner.size_before();
            slot = inner;
        }
    }

    /// Goes one step on. At the last step it stays and returns false.
    pub fn forward(&mut self) -> bool {
        if self.number() == self.last {
            return false;
        }
        let from = self.number();
        // The closing of a call that was cut short is not a step, so this may take several turns.
        while self.number() == from {
            let slot = self.here.slot;
            self.here = match self.event() {
                Event::Call(call) if call.slot_count() == 0 => Step { slot, closing: true },
                Event::Call(call) => self.descend(call.slot(0)).opening(),
                _ if slot.index + 1 < slot.owner.slot_count() => {
                    slot.owner.slot(slot.index + 1).opening()
                }
                _ => Step { slot: self.ascend(), closing: true },
            };
            self.so_far = self.so_far + self.here.size();
        }
        true
    }

    /// Goes one step back. At the first step it stays and returns false.
    pub fn back(&mut self) -> bool {
        if self.number() == 1 {
            return false;
        }
        let last_step_of = |slot: Slot<'t>| Step { slot, closing: slot.callee().is_some() };
        self.so_far = self.so_far - self.here.size();
        loop {
            let slot = self.here.slot;
            self.here = match self.event() {
                Event::End(call) if call.slot_count() == 0 => slot.opening(),
                Event::End(call) => last_step_of(self.descend(call.slot(call.slot_count() - 1))),
                _ if slot.index > 0 => last_step_of(slot.owner.slot(slot.index - 1)),
                _ => self.ascend().opening(),
            };
            if self.here.size().steps > 0 {
                return true;
            }
        }
    }

    /// From a call to its last step, without visiting the steps between. Elsewhere it stays.
    pub fn step_over(&mut self) {
        let Event::Call(call) = self.event() else {
            return;
        };
        self.so_far = self.so_far - Size::OPENING + call.size();
        self.here.closing = true;
        if self.here.size().steps == 0 {
            // Cut short: its last step is somewhere inside.
            *self = Self::at_step(self.tree(), self.number()).expect("the step is in the run");
        }
    }

    /// From a return back to its call. Elsewhere it stays.
    pub fn step_back_over(&mut self) {
        if let Event::End(call) = self.event() {
            self.so_far = self.so_far - call.size() + Size::OPENING;
            self.here.closing = false;
        }
    }

    /// This moment and every later one.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |cursor| {
            let mut next = cursor.clone();
            next.forward().then_some(next)
        })
    }

    pub fn tree(&self) -> &'t Tree {
        self.here.slot.owner.tree
    }

    pub fn step(&self) -> Step<'t> {
        self.here
    }

    #[inline]
    pub fn event(&self) -> Event<'t> {
        self.here.event()
    }

    pub fn number(&self) -> u128 {
        self.so_far.steps
    }

    pub fn so_far(&self) -> Size {
        self.so_far
    }

    /// How many calls are on the stack. A call counts from its opening step to its closing step.
    #[inline]
    pub fn depth(&self) -> usize {
        self.above.len() + usize::from(self.here.slot.callee().is_some())
    }

    /// The same once this step is over: a call that has closed is gone.
    pub fn depth_after(&self) -> usize {
        self.depth() - usize::from(self.here.closing)
    }

    /// The slots from the root down to this step's own.
    pub fn path(&self) -> impl Iterator<Item = Slot<'t>> {
        self.above.iter().copied().chain([self.here.slot])
    }

    /// The live call at this depth, and the slot that it waits at unless it is running.
    pub fn frame_at(&self, depth: usize) -> Option<(Call<'t>, Option<Slot<'t>>)> {
        let mut below = self.path().skip(depth.checked_sub(1)?);
        Some((below.next()?.callee()?, below.next().filter(|slot| slot.callee().is_some())))
    }

    /// The call stack, outermost first.
    pub fn stack(&self) -> Vec<LiveCall<'t>> {
        LiveCall::along(self.path())
    }

    fn descend(&mut self, inner: Slot<'t>) -> Slot<'t> {
        self.above.push(self.here.slot);
        inner
    }

    fn ascend(&mut self) -> Slot<'t> {
        self.above.pop().expect("only the run's two ends have no step beyond them")
    }
}

impl<'t> LiveCall<'t> {
    /// The calls in a path of slots from the root, outermost first.
    pub fn along(path: impl Iterator<Item = Slot<'t>>) -> Vec<Self> {
        let mut stack: Vec<Self> = Vec::new();
        let mut opened = Size::default();
        for made_at in path {
            let Some(call) = made_at.callee() else { break };
            if let Some(caller) = stack.last_mut() {
                caller.waiting_at = Some(made_at);
            }
            let before = opened + made_at.size_before();
            stack.push(Self { call, made_at, waiting_at: None, before });
            opened = before + Size::OPENING;
        }
        stack
    }

    /// The calls that are made outside every other.
    pub fn outermost(tree: &'t Tree) -> impl Iterator<Item = Self> {
        Self::made_by(tree.root(), Size::default())
    }

    pub fn callees(self) -> impl Iterator<Item = Self> {
        Self::made_by(self.call, self.before + Size::OPENING)
    }

    fn made_by(caller: Call<'t>, mut so_far: Size) -> impl Iterator<Item = Self> {
        caller.slots().filter_map(move |made_at| {
            let before = so_far;
            so_far = so_far + made_at.size();
            Some(Self { call: made_at.callee()?, made_at, waiting_at: None, before })
        })
    }

    pub fn first_step(&self) -> u128 {
        self.before.steps + 1
    }

    pub fn last_step(&self) -> u128 {
        self.before.steps + self.call.size().steps
    }
}
