//! The non-recursive version: the two-peg recursion with its call stack made by hand.
//!
//! It shares nothing with the recursive solver, so that comparing the two means something.

/// The textbook's variables, as they are after the operation `op`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    pub op: Op,
    /// The largest disc of the tower being moved. It is never saved: a push lowers it by one and
    /// a pop raises it again.
    pub no: u8,
    /// The start peg, 1 to 3.
    pub x: u8,
    /// The goal peg. The spare is 6 − x − y.
    pub y: u8,
    /// How many of this frame's two calls have finished.
    pub sw: u8,
    pub xstk: Vec<u8>,
    pub ystk: Vec<u8>,
    pub sstk: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Start,
    /// The push for step 1.
    Spread,
    Move,
    /// The push for step 3.
    Gather,
    Pop,
    Halt,
}

impl Machine {
    pub fn start(no: u8, x: u8, y: u8) -> Self {
        let (xstk, ystk, sstk) = (Vec::new(), Vec::new(), Vec::new());
        Self { op: Op::Start, no, x, y, sw: 0, xstk, ystk, sstk }
    }

    /// Does one operation. The tests come in the order of the textbook's loop.
    pub fn advance(&mut self) {
        let just_moved = self.op == Op::Move;
        self.op = if self.sw == 0 && self.no > 1 {
            self.push();
            self.y = 6 - self.x - self.y;
            Op::Spread
        } else if self.sw < 2 && !just_moved && self.op != Op::Halt {
            Op::Move
        } else if self.sw == 1 && self.no > 1 {
            self.push();
            self.x = 6 - self.x - self.y;
            self.sw = 0;
            Op::Gather
        } else {
            self.pop().map_or(Op::Halt, |()| Op::Pop)
        };
    }

    /// The number of saved frames.
    pub fn ptr(&self) -> usize {
        self.sstk.len()
    }

    /// The variables that hold one number, each with its name.
    #[inline]
    pub fn numbers(&self) -> [(&'static str, usize); 5] {
        let Self { no, x, y, sw, .. } = *self;
        [
            ("no", no.into()),
            ("x", x.into()),
            ("y", y.into()),
            ("sw", sw.into()),
            ("ptr", self.ptr()),
        ]
    }

    pub fn arrays(&self) -> [(&'static str, &[u8]); 3] {
        [("xstk", &self.xstk), ("ystk", &self.ystk), ("sstk", &self.sstk)]
    }

    fn push(&mut self) {
        self.xstk.push(self.x);
        self.ystk.push(self.y);
        self.sstk.push(self.sw);
        self.no -= 1;
    }

    fn pop(&mut self) -> Option<()> {
        self.x = self.xstk.pop()?;
        self.y = self.ystk.pop()?;
        self.sw = self.sstk.pop()? + 1;
        self.no += 1;
        Some(())
    }
}

impl Op {
    /// The same in every language, like the textbook's variable names.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Spread | Self::Gather => "push",
            Self::Move => "move",
            Self::Pop => "pop",
            Self::Halt => "halt",
        }
    }
}
