use crate::hanoi::{Board, IllegalMove, Peg, Puzzle, Tower};
use crate::render::picture::Pegs;
use crate::text::tr;
use crate::tree::{Move, Symbols};
use crate::view::answer::Answer;
use crate::view::{Verdict, parts};

/// A learner solving the puzzle move by move, before a referee.
pub struct Solving {
    tower: Tower,
    names: Symbols,
    board: Board,
    moves: u128,
}

impl Solving {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            tower: puzzle.tower,
            names: puzzle.names(),
            board: Board::after(puzzle.tower, 0),
            moves: 0,
        }
    }

    /// Plays the moves on one line, up to the first that is refused. `None` while it is unsolved.
    pub fn play(&mut self, line: &str) -> Option<Verdict> {
        let Some(moves) = Answer::new(line, &self.names).as_moves() else {
            return Some(Verdict::Unclear(tr!("form-moves")));
        };
        for (disc, from, to) in moves {
            let turn = match disc {
                Some(piece) => self.board.play(Move { piece, from: from.into(), to: to.into() }),
                None => self.board.take_turn(from, to),
            };
            if let Err(illegal) = turn {
                let why = describe(illegal, &self.board, (from, to), &self.names);
                return Some(Verdict::Wrong(tr!(
                    "solve-illegal",
                    number = self.moves + 1,
                    why = why
                )));
            }
            self.moves += 1;
        }
        self.is_solved().then(|| match self.moves == self.tower.moves() {
            true => Verdict::Right,
            false => {
                Verdict::Wrong(tr!("solve-longer", moves = self.moves, fewest = self.tower.moves()))
            }
        })
    }

    pub fn is_solved(&self) -> bool {
        self.board.discs(self.tower.to).len() == usize::from(self.tower.n)
    }

    pub fn pegs(&self) -> Pegs {
        parts::pegs(&self.board, &self.names, Some(self.tower))
    }
}

/// Why the referee refuses a move.
pub(super) fn describe(
    illegal: IllegalMove,
    board: &Board,
    (from, to): (Peg, Peg),
    names: &Symbols,
) -> String {
    let top = |peg| board.discs(peg).last().copied().unwrap_or(0);
    let (disc, below, from, to) =
        (top(from), top(to), names.name(from.into()), names.name(to.into()));
    match illegal {
        IllegalMove::EmptyPeg => tr!("illegal-empty", from = from),
        IllegalMove::NotOnTop => tr!("illegal-not-on-top", from = from, disc = disc),
        IllegalMove::SamePeg => tr!("illegal-same-peg"),
        IllegalMove::LargerOnSmaller => tr!("illegal-larger", disc = disc, below = below, to = to),
    }
}
