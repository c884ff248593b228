use super::ask_for;
use crate::exercise::Mark;
use crate::exercise::answer::{Answer, says};
use crate::hanoi::{Board, Peg, Pegs, Puzzle, Tower};
use crate::text::tr;
use crate::tree::{Move, Symbols};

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
    pub fn play(&mut self, line: &str) -> Option<Mark> {
        let read = |text: &str| Answer::new(text, &self.names).as_moves();
        let Some(moves) = self.without_its_number(line).and_then(read).or_else(|| read(line))
        else {
            return Some(ask_for(&tr!("form-moves")));
        };
        let played = moves.into_iter().try_for_each(|(disc, from, to)| self.make(disc, from, to));
        played.err().map(Mark::Wrong).or_else(|| self.mark())
    }

    /// The error says why the move is refused.
    pub fn make(&mut self, disc: Option<u8>, from: Peg, to: Peg) -> Result<(), String> {
        let turn = match disc {
            Some(piece) => self.board.play(Move { piece, from: from.into(), to: to.into() }),
            None => self.board.take_turn(from, to),
        };
        if let Err(illegal) = turn {
            let why = illegal.explain(&self.board, from, to, &self.names);
            return Err(tr!("solve-illegal", number = self.moves + 1, why = why));
        }
        self.moves += 1;
        Ok(())
    }

    /// `None` while it is unsolved.
    pub fn mark(&self) -> Option<Mark> {
        self.is_solved().then(|| match self.moves == self.tower.moves() {
            true => Mark::Right,
            false => {
                Mark::Wrong(tr!("solve-longer", moves = self.moves, fewest = self.tower.moves()))
            }
        })
    }

    /// In `3. C A` or `move 3: C A`, the 3 counts the moves and is no disc.
    fn without_its_number<'l>(&self, line: &'l str) -> Option<&'l str> {
        let (label, rest) = line.split_once(['.', ')', ':'])?;
        says(label, &(self.moves + 1).to_string()).then_some(rest)
    }

    /// A sentence, if the whole tower stands on the spare peg.
    pub fn about_the_spare(&self) -> Option<String> {
        let Tower { n, to, via, .. } = self.tower;
        let [spare, goal] = [via, to].map(|peg| self.names.name(peg.into()));
        (self.board.discs(via).len() == usize::from(n))
            .then(|| tr!("solve-on-the-spare", spare = spare, goal = goal))
    }

    pub fn is_solved(&self) -> bool {
        self.board.discs(self.tower.to).len() == usize::from(self.tower.n)
    }

    pub fn pegs(&self) -> Pegs {
        Pegs::new(&self.board, &self.names, Some(self.tower))
    }
}
