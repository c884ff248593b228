//! Plays a list's moves, beside the shortest solution.

use super::read::Written;
use crate::hanoi::{Board, IllegalMove, Peg, Tower};

/// How many of the moves that lost time are named.
const MOST_DETOURS: usize = 8;

pub struct Play {
    /// By number, from 1.
    pub first_difference: Option<u64>,
    pub first_illegal: Option<Illegal>,
    /// After the last legal move.
    pub board: Board,
}

#[derive(Clone, Copy)]
pub struct Illegal {
    pub number: u64,
    pub written: Written,
    /// `None` if it names a peg that does not exist.
    pub rule: Option<IllegalMove>,
}

/// The move of the shortest solution that has this number, from the binary digits of the number.
#[inline]
pub fn shortest(tower: Tower, number: u64) -> Written {
    let Tower { n, from, to, via } = tower;
    let pegs = if n % 2 == 1 { [from, via, to] } else { [from, to, via] };
    let peg = |code: u64| pegs[(code % 3) as usize] as u8;
    let disc = number.trailing_zeros() as u8 + 1;
    Written { from: peg(number & (number - 1)), to: peg((number | (number - 1)) + 1), disc }
}

#[inline]
pub fn is_same(written: Written, right: Written) -> bool {
    (written.from, written.to) == (right.from, right.to) && [0, right.disc].contains(&written.disc)
}

pub fn play(tower: Tower, moves: impl Iterator<Item = Written>) -> Play {
    let mut moves = moves.zip(1..).peekable();
    let is_right = |&(written, number): &(Written, u64)| {
        u128::from(number) <= tower.moves() && is_same(written, shortest(tower, number))
    };
    let mut right = 0;
    while moves.next_if(is_right).is_some() {
        right += 1;
    }
    let first_difference = moves.peek().map(|&(_, number)| number);
    let mut board = Board::after(tower, right);
    let first_illegal = moves.find_map(|(written, number)| {
        Some(Illegal { number, written, rule: apply(&mut board, written).err()? })
    });
    Play { first_difference, first_illegal, board }
}

fn apply(board: &mut Board, written: Written) -> Result<(), Option<IllegalMove>> {
    let Some((from, to)) = written.pegs() else { return Err(None) };
    match board.discs(from).last() {
        Some(top) if ![0, *top].contains(&written.disc) => Err(Some(IllegalMove::NotOnTop)),
        _ => board.take_turn(from, to).map_err(Some),
    }
}

impl Play {
    /// The peg that has every disc, if the moves were legal and one has.
    pub fn end(&self, tower: Tower) -> Option<Peg> {
        let has_all = |peg: &Peg| self.board.discs(*peg).len() == usize::from(tower.n);
        Peg::ALL.into_iter().find(has_all).filter(|_| self.first_illegal.is_none())
    }
}

/// For legal moves: the first few that do not bring the goal nearer, and how many there are.
pub fn detours(tower: Tower, moves: impl Iterator<Item = Written>) -> (Vec<u64>, u64) {
    let (mut board, mut left) = (Board::after(tower, 0), tower.moves());
    let (mut first, mut count) = (Vec::new(), 0);
    for (written, number) in moves.zip(1..) {
        let _ = apply(&mut board, written);
        let before = std::mem::replace(&mut left, moves_left(&board, tower));
        if left >= before {
            first.extend((first.len() < MOST_DETOURS).then_some(number));
            count += 1;
        }
    }
    (first, count)
}

/// Each disc that is not where it must be costs a move, and the moves to clear the way for it.
pub fn moves_left(board: &Board, tower: Tower) -> u128 {
    let mut passed = [0; 3];
    let (mut goal, mut left) = (tower.to, 0);
    for disc in (1..=tower.n).rev() {
        let has_it = |peg: &Peg| board.discs(*peg).get(passed[*peg as usize]) == Some(&disc);
        let peg = Peg::ALL.into_iter().find(has_it).unwrap_or(goal);
        passed[peg as usize] += 1;
        if peg != goal {
            (goal, left) = (Tower::new(0, peg, goal).via, left + (1 << (disc - 1)));
        }
    }
    left
}
