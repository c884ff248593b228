//! Keeps the textbook's machine in step with the variables of a learner's loop.
//!
//! Loops set their variables in many orders. So after each push or pop, a variable is right if it has
//! the machine's value at some time before the next push, pop or move.

use rustc_hash::FxHashMap;

use crate::diagnose::{Finding, Kind};
use crate::hanoi::{MAX_DISCS, Machine, Op};
use crate::text::tr;

pub const POINTERS: [&str; 3] = ["ptr", "top", "sp"];
pub const ARRAYS: [&str; 3] = ["xstk", "ystk", "sstk"];

/// The learner's variables at one moment, each with the line that last set it.
pub type State = FxHashMap<String, (i64, usize)>;

/// A variable that is yet to take the machine's value.
struct Awaited {
    /// Any of these, the usual one first: an array may be filled from 0 or from 1.
    names: Vec<String>,
    values: Vec<i64>,
}

pub struct Follower {
    machine: Machine,
    /// What the learner calls `no` and `ptr`.
    discs: &'static str,
    pointer: &'static str,
    /// The pointer of an empty stack, and what is added to a peg to count from 1.
    bottom: i64,
    shift: i64,
    awaited: Vec<Awaited>,
    /// As it was at the last test, when no push was half done.
    settled: State,
    pushes: usize,
    pops: usize,
}

impl Follower {
    pub fn starting_at(state: &State) -> Option<Self> {
        let value = |name: &str| Some(state.get(name)?.0);
        let discs = ["no", "n"].into_iter().find(|name| state.contains_key(*name))?;
        // A list that grows needs no pointer.
        let pointer =
            POINTERS
                .into_iter()
                .find(|name| state.contains_key(*name))
                .or((value("xstk") == Some(0)).then_some("xstk"))?;
        let shift = i64::from(value("x")? == 0 || value("y")? == 0);
        let [x, y] = ["x", "y"].map(|name| {
            u8::try_from(value(name)? + shift).ok().filter(|peg| (1..=3).contains(peg))
        });
        let no = u8::try_from(value(discs)?).ok().filter(|no| (1..=MAX_DISCS).contains(no))?;
        let machine =
            Some(Machine::start(no, x?, y?)).filter(|_| x != y && value("sw") == Some(0))?;
        Some(Self {
            machine,
            discs,
            pointer,
            bottom: value(pointer)?,
            shift,
            awaited: Vec::new(),
            settled: state.clone(),
            pushes: 0,
            pops: 0,
        })
    }

    pub fn after_a_line(&mut self, state: &State, is_at_rest: bool) -> Option<Finding> {
        let height = state.get(self.pointer)?.0 - self.bottom;
        if height != self.machine.ptr() as i64 && self.machine.op != Op::Halt {
            if let Some(found) = self.still_awaited() {
                return Some(found);
            }
            self.go_to_the_next_push_or_pop();
            if self.machine.op != Op::Halt && height != self.machine.ptr() as i64 {
                return self.of_the_pointer(state);
            }
            self.await_the_machine(state);
            self.settled.clone_from(state);
        }
        self.awaited.retain(|awaited| !awaited.is_met_in(state));
        if is_at_rest && !self.awaited.is_empty() {
            self.settled.clone_from(state);
        }
        None
    }

    pub fn at_a_move(&mut self, state: &State) -> Option<Finding> {
        self.settled.clone_from(state);
        self.at_the_end(state).or_else(|| {
            let mut next = self.machine.clone();
            next.advance();
            // Where the machine makes no move, it is a test that is wrong, and no variable.
            (next.op == Op::Move).then(|| self.machine = next)?;
            self.await_the_machine(state);
            self.awaited.retain(|awaited| {
                [self.discs, "x", "y"].contains(&&*awaited.names[0]) && !awaited.is_met_in(state)
            });
            self.still_awaited()
        })
    }

    pub fn at_the_end(&mut self, state: &State) -> Option<Finding> {
        self.still_awaited().or_else(|| {
            // A push or a pop that has left its pointer alone.
            let mut next = self.machine.clone();
            next.advance();
            let (discs, before) = (state.get(self.discs)?.0, i64::from(self.machine.no));
            let is_half_done = next.no != self.machine.no
                && (discs - before).signum() == i64::from(next.no) - before;
            is_half_done.then(|| self.go_to_the_next_push_or_pop())?;
            self.of_the_pointer(state)
        })
    }

    fn go_to_the_next_push_or_pop(&mut self) {
        self.machine.advance();
        if self.machine.op == Op::Move {
            self.machine.advance();
        }
        self.pushes += usize::from(matches!(self.machine.op, Op::Spread | Op::Gather));
        self.pops += usize::from(self.machine.op == Op::Pop);
    }

    fn await_the_machine(&mut self, state: &State) {
        let Self { machine, shift, .. } = &*self;
        let mut awaited = Vec::new();
        for (name, array) in machine.arrays().into_iter().filter(|(name, _)| {
            matches!(machine.op, Op::Spread | Op::Gather) && state.contains_key(*name)
        }) {
            let (top, value) = (array.len() - 1, i64::from(array[array.len() - 1]));
            // Some save `sw` as it will be after the pop.
            let values = if name == "sstk" { vec![value, value + 1] } else { vec![value - shift] };
            awaited.push(Awaited {
                names: vec![format!("{name}[{top}]"), format!("{name}[{}]", top + 1)],
                values,
            });
        }
        let plain = [
            (self.discs, machine.no, 0),
            ("x", machine.x, *shift),
            ("y", machine.y, *shift),
            ("sw", machine.sw, 0),
        ];
        awaited.extend(plain.map(|(name, value, shift)| Awaited {
            names: vec![name.into()],
            values: vec![i64::from(value) - shift],
        }));
        self.awaited = if machine.op == Op::Halt { Vec::new() } else { awaited };
    }

    fn still_awaited(&self) -> Option<Finding> {
        self.awaited.iter().find_map(|awaited| {
            Some(self.finding(
                &awaited.names[0],
                *self.settled.get(&awaited.names[0])?,
                awaited.values[0],
            ))
        })
    }

    fn of_the_pointer(&self, state: &State) -> Option<Finding> {
        let name = if self.pointer == "xstk" { "len(xstk)" } else { self.pointer };
        Some(self.finding(name, *state.get(self.pointer)?, self.machine.ptr() as i64 + self.bottom))
    }

    fn finding(&self, name: &str, (found, line): (i64, usize), expected: i64) -> Finding {
        let (when, count) = match self.machine.op {
            Op::Pop => ("stack-state-after-pop", self.pops),
            Op::Move => ("stack-state-at-move", 0),
            _ => ("stack-state-after-push", self.pushes),
        };
        let statement = tr!(
            "finding-stack-state",
            when = tr!(when, count = count),
            name = name,
            found = found,
            expected = expected
        );
        Finding::fault(Kind::STACK_STATE, statement)
            .at_line(line)
            .hinting(tr!("finding-stack-state-hint", name = name))
    }
}

impl Awaited {
    fn is_met_in(&self, state: &State) -> bool {
        self.names
            .iter()
            .filter_map(|name| state.get(name))
            .any(|(value, _)| self.values.contains(value))
    }
}
