//! The recursion and the stack machine, side by side. Row k of the machine is step k of the run.

use super::solver::{GATHER, LARGEST_MOVE};
use super::{Machine, Op, Tower};
use crate::tree::{Call, Cursor, Event, Slot};

/// Runs both versions one step at a time, and checks after each that they are in the same state.
pub struct Lockstep<'t> {
    pub cursor: Cursor<'t>,
    pub machine: Machine,
    /// Whether they agree at this step.
    pub agree: bool,
    pub tally: Tally,
    advance_machine: fn(&mut Machine),
}

/// What each side did in the steps that ran.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub steps: u128,
    pub recursive_moves: u128,
    pub calls: u128,
    pub returns: u128,
    pub deepest_call_stack: usize,
    pub machine_moves: u128,
    pub pushes: u128,
    pub pops: u128,
    pub highest_ptr: usize,
    pub first_disagreement: Option<u128>,
}

impl<'t> Lockstep<'t> {
    /// Starts at the cursor's step. `advance_machine` is the machine under test.
    pub fn new(cursor: Cursor<'t>, advance_machine: fn(&mut Machine)) -> Self {
        let mut before = cursor.clone();
        let machine = if before.back() {
            // Only the state before the first step is borrowed; that step is the machine's own.
            let mut machine = machine_at(&before);
            advance_machine(&mut machine);
            machine
        } else {
            machine_at(&cursor)
        };
        let tally = Tally::default();
        let mut lockstep = Self { cursor, machine, agree: true, tally, advance_machine };
        lockstep.check();
        lockstep
    }

    /// Returns false when the recursion has ended.
    pub fn advance(&mut self) -> bool {
        let goes_on = self.cursor.forward();
        if goes_on {
            (self.advance_machine)(&mut self.machine);
            self.check();
        }
        goes_on
    }

    /// The recursion's frames after this step. As in the machine, a call that has returned is gone.
    pub fn call_stack(&self) -> impl Iterator<Item = Call<'t>> {
        self.cursor.path().filter_map(Slot::callee).take(self.cursor.depth_after())
    }

    fn check(&mut self) {
        let depth = self.cursor.depth_after();
        let (tally, event, op) = (&mut self.tally, self.cursor.event(), self.machine.op);
        tally.steps += 1;
        tally.recursive_moves += u128::from(matches!(event, Event::Move(_)));
        tally.calls += u128::from(matches!(event, Event::Call(_)));
        tally.returns += u128::from(matches!(event, Event::End(_)));
        tally.deepest_call_stack = tally.deepest_call_stack.max(depth);
        tally.machine_moves += u128::from(op == Op::Move);
        tally.pushes += u128::from(matches!(op, Op::Spread | Op::Gather));
        tally.pops += u128::from(op == Op::Pop);
        tally.highest_ptr = tally.highest_ptr.max(self.machine.ptr());
        self.agree = self.machine == machine_at(&self.cursor);
        if !self.agree {
            tally.first_disagreement.get_or_insert(self.cursor.number());
        }
    }
}

/// The recursion's state at the cursor, in the machine's terms.
pub fn machine_at(cursor: &Cursor) -> Machine {
    let calls_finished_before =
        |slot: Slot| u8::from([LARGEST_MOVE, GATHER].contains(&slot.site()));
    let slot = cursor.step().slot;
    let outermost = slot.owner.is_root();
    // The op, the call that is in charge after it, and how many of that one's calls are done.
    let (op, current, sw) = match cursor.event() {
        Event::Call(call) if outermost => (Op::Start, call, 0),
        Event::Call(call) if slot.site() == GATHER => (Op::Gather, call, 0),
        Event::Call(call) => (Op::Spread, call, 0),
        Event::End(call) if outermost => (Op::Halt, call, call.callees().count() as u8),
        Event::End(_) => (Op::Pop, slot.owner, calls_finished_before(slot) + 1),
        Event::Move(_) | Event::Print(_) => (Op::Move, slot.owner, calls_finished_before(slot)),
    };
    let Tower { n, from, to, .. } = Tower::of(current.frame());
    let mut machine = Machine { op, sw, ..Machine::start(n, from.number(), to.number()) };
    for waiting in cursor.path().skip(1).take_while(|slot| slot.owner.id != current.id) {
        let Tower { from, to, .. } = Tower::of(waiting.owner.frame());
        machine.xstk.push(from.number());
        machine.ystk.push(to.number());
        machine.sstk.push(calls_finished_before(waiting));
    }
    machine
}
