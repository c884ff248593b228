use super::{Peg, Tower};
use crate::text::tr;
use crate::tree::{Move, Symbols};

/// Where the discs are. As referee it refuses any move that breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Each peg's discs, bottom first. Disc 1 is the smallest.
    pegs: [Vec<u8>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    EmptyPeg,
    NotOnTop,
    SamePeg,
    LargerOnSmaller,
}

impl Board {
    /// The discs after the first `moves` moves of the solution, found without playing them.
    pub fn after(mut tower: Tower, mut moves: u128) -> Self {
        let mut pegs: [Vec<u8>; 3] = Default::default();
        while tower.n > 0 {
            let Tower { n, from, to, via } = tower;
            let spread = Tower::new(n - 1, from, via);
            if moves <= spread.moves() {
                pegs[from as usize].push(n);
                tower = spread;
            } else {
                pegs[to as usize].push(n);
                moves -= spread.moves() + 1;
                tower = Tower::new(n - 1, via, to);
            }
        }
        Self { pegs }
    }

    pub fn discs(&self, peg: Peg) -> &[u8] {
        &self.pegs[peg as usize]
    }

    pub fn play(&mut self, made: Move) -> Result<(), IllegalMove> {
        match self.discs(made.from.into()).last() {
            Some(&top) if top != made.piece => Err(IllegalMove::NotOnTop),
            _ => self.take_turn(made.from.into(), made.to.into()),
        }
    }

    /// Moves whichever disc is on top.
    pub fn take_turn(&mut self, from: Peg, to: Peg) -> Result<(), IllegalMove> {
        let &disc = self.discs(from).last().ok_or(IllegalMove::EmptyPeg)?;
        if from == to {
            return Err(IllegalMove::SamePeg);
        }
        if self.discs(to).last().is_some_and(|&below| below < disc) {
            return Err(IllegalMove::LargerOnSmaller);
        }
        self.pegs[from as usize].pop();
        self.pegs[to as usize].push(disc);
        Ok(())
    }
}

impl IllegalMove {
    /// Why the referee refuses that move on this board.
    pub fn explain(self, board: &Board, from: Peg, to: Peg, names: &Symbols) -> String {
        let top = |peg| board.discs(peg).last().copied().unwrap_or(0);
        let (disc, below, from, to) =
            (top(from), top(to), names.name(from.into()), names.name(to.into()));
        match self {
            Self::EmptyPeg => tr!("illegal-empty", from = from),
            Self::NotOnTop => tr!("illegal-not-on-top", from = from, disc = disc),
            Self::SamePeg => tr!("illegal-same-peg"),
            Self::LargerOnSmaller => tr!("illegal-larger", disc = disc, below = below, to = to),
        }
    }
}
