//! Finds the mistake behind a wrong list: a wrong solver that prints exactly those moves.

use itertools::Itertools;

use super::read::Written;
use crate::hanoi::{Peg, Tower};
use crate::sorting::InOrder;

/// The roles of a call's pegs, as places in (start, goal, spare).
pub type Roles = [usize; 3];
const START: usize = 0;
const GOAL: usize = 1;
pub const SPARE: usize = 2;

/// What steps 1 and 3 pass as the smaller call's start, goal and spare.
pub const RIGHT_CALLS: [Roles; 2] = [[START, SPARE, GOAL], [SPARE, GOAL, START]];
const RIGHT_MOVE: [usize; 2] = [START, GOAL];

/// This many moves rule out nearly every solver, before one is held to the whole list.
const FIRST_MOVES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Reversed,
    /// What the two calls pass.
    ArgumentOrder([Roles; 2]),
    /// Which of the three steps are left out.
    Missing([bool; 3]),
    /// What step 2 prints, and the base case.
    WrongMove {
        largest: [usize; 2],
        base: [usize; 2],
    },
    /// The three steps, from 0, in the order in which they are done.
    StepOrder([usize; 3]),
}

/// The recursion, with room for each mistake.
#[derive(Clone, Copy)]
struct Solver {
    calls: [Roles; 2],
    largest: [usize; 2],
    base: [usize; 2],
    /// 3 is no step.
    order: [usize; 3],
}

impl Mistake {
    /// The simplest first, since two may give the same few moves.
    fn all() -> impl Iterator<Item = Self> {
        let roles = || (0..3).permutations(3).map(|order| [order[0], order[1], order[2]]);
        let orders = roles().cartesian_product(roles().collect_vec()).map(<[Roles; 2]>::from);
        let wrong_calls =
            |calls: &[Roles; 2]| (0..2).filter(|&i| calls[i] != RIGHT_CALLS[i]).count();
        let orders = orders.in_order_of(wrong_calls).skip(1).map(Self::ArgumentOrder);
        let pairs = || roles().map(|[from, to, _]| [from, to]).filter(|pair| *pair != RIGHT_MOVE);
        let moves = pairs().flat_map(|pair| [(pair, RIGHT_MOVE), (pair, pair), (RIGHT_MOVE, pair)]);
        let missing =
            [[true, false, false], [false, false, true], [false, true, false], [true, false, true]];
        ([Self::Reversed].into_iter().chain(orders))
            .chain(moves.map(|(largest, base)| Self::WrongMove { largest, base }))
            .chain(missing.map(Self::Missing))
            .chain(roles().skip(1).map(Self::StepOrder))
    }

    /// `moves` gives the list anew each time; it has `count` of them.
    pub fn behind<I: Iterator<Item = Written>>(
        tower: Tower,
        count: u64,
        moves: impl Fn() -> I,
    ) -> Option<Self> {
        let pegs = |written: Written| [written.from, written.to];
        let first = moves().take(FIRST_MOVES).map(pegs).collect_vec();
        let is_right = Solver::RIGHT.moves(tower).take(FIRST_MOVES + 1).eq(first.iter().copied());
        let explains = |mistake: &Self| {
            let solver = mistake.solver();
            solver.moves(tower).take(FIRST_MOVES).eq(first.iter().copied())
                && (count < FIRST_MOVES as u64 || solver.moves(tower).eq(moves().map(pegs)))
        };
        // With one disc no call is made, so only the base case can be at fault.
        Self::all()
            .filter(|mistake| !is_right && (tower.n > 1 || *mistake == Self::Reversed))
            .find(explains)
    }

    fn solver(self) -> Solver {
        let right = Solver::RIGHT;
        match self {
            Self::Reversed => Solver { largest: [GOAL, START], base: [GOAL, START], ..right },
            Self::ArgumentOrder(calls) => Solver { calls, ..right },
            Self::Missing(is_missing) => Solver {
                order: [0, 1, 2].map(|step| if is_missing[step] { 3 } else { step }),
                ..right
            },
            Self::WrongMove { largest, base } => Solver { largest, base, ..right },
            Self::StepOrder(order) => Solver { order, ..right },
        }
    }
}

impl Solver {
    const RIGHT: Self =
        Self { calls: RIGHT_CALLS, largest: RIGHT_MOVE, base: RIGHT_MOVE, order: [0, 1, 2] };

    fn moves(self, Tower { n, from, to, via }: Tower) -> impl Iterator<Item = [u8; 2]> {
        // Each call with its discs, its pegs and how many of its steps are done.
        let mut stack: Vec<(u8, [Peg; 3], usize)> =
            Vec::from_iter((n > 0).then_some((n, [from, to, via], 0)));
        std::iter::from_fn(move || {
            loop {
                let (n, pegs, done) = stack.pop()?;
                if n == 1 {
                    return Some(self.base.map(|role| pegs[role] as u8));
                }
                stack.extend((done < 2).then_some((n, pegs, done + 1)));
                match self.order[done] {
                    1 => return Some(self.largest.map(|role| pegs[role] as u8)),
                    step @ (0 | 2) => {
                        stack.push((n - 1, self.calls[step / 2].map(|role| pegs[role]), 0))
                    }
                    _ => {}
                }
            }
        })
    }
}
