use crate::text::{Problem, is_unprintable, normalise_digits, problem, shortened, width};
use crate::tree::{Frame, Symbol, Symbols, Value};

/// The most discs whose 3·(2ⁿ−1) steps fit comfortably in a `u128`.
pub const MAX_DISCS: u8 = 120;

/// In columns. It keeps a row's width bounded.
const MAX_PEG_NAME_WIDTH: usize = 40;

/// A puzzle as the user set it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub tower: Tower,
    /// The pegs' names from left to right, if the user chose any.
    pub chosen_names: Option<Symbols>,
}

/// The job of one call: move the top `n` discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tower {
    pub n: u8,
    pub from: Peg,
    pub to: Peg,
    pub via: Peg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peg {
    Left,
    Middle,
    Right,
}

impl Puzzle {
    /// Reads `--pegs`, `--from` and `--to`. A start or goal left out is the far end.
    pub fn new(
        discs: u8,
        names: Option<&str>,
        from: Option<&str>,
        to: Option<&str>,
    ) -> Result<Self, Problem> {
        let chosen_names = names.map(parse_names).transpose()?;
        let names = chosen_names.clone().unwrap_or_else(letters);
        let find = |text: Option<&str>| text.map(|text| find_peg(text, &names)).transpose();
        let (from, to) = match (find(from)?, find(to)?) {
            (Some(Peg::Right), None) | (None, Some(Peg::Left)) => (Peg::Right, Peg::Left),
            (from, to) => (from.unwrap_or(Peg::Left), to.unwrap_or(Peg::Right)),
        };
        if from == to {
            let (peg, pegs) = (names.name(from.into()), names.0.join(", "));
            return Err(problem!("pegs-equal", peg = peg, pegs = pegs));
        }
        Ok(Self { tower: Tower::new(discs, from, to), chosen_names })
    }

    /// A, B, C by default, which nobody takes for disc numbers.
    pub fn names(&self) -> Symbols {
        self.chosen_names.clone().unwrap_or_else(letters)
    }

    /// 1, 2, 3 by default, as judges want them.
    pub fn judge_names(&self) -> Symbols {
        let numbers = || Symbols(Peg::ALL.map(|peg| peg.number().to_string()).into());
        self.chosen_names.clone().unwrap_or_else(numbers)
    }
}

impl Tower {
    pub fn new(n: u8, from: Peg, to: Peg) -> Self {
        let via = Peg::ALL[3 - from as usize - to as usize];
        Self { n, from, to, via }
    }

    pub fn frame(self) -> Frame<'static> {
        let [from, to, via] = [self.from, self.to, self.via].map(|peg| Value::Symbol(peg.into()));
        let n = Value::integer(self.n);
        Frame::new("hanoi", [("n", n), ("from", from), ("to", to), ("via", via)])
    }

    /// The inverse of [`frame`](Self::frame), for the frames that the solver recorded.
    pub fn of(frame: Frame) -> Self {
        use Value::{Integer, Symbol};
        match frame.args.as_slice() {
            [(_, Integer(n)), (_, Symbol(from)), (_, Symbol(to)), _] => {
                let n = n.parse().expect("a number of discs");
                Self::new(n, (*from).into(), (*to).into())
            }
            _ => unreachable!("not a frame of the solver: {frame:?}"),
        }
    }

    /// 2ⁿ − 1.
    pub fn moves(self) -> u128 {
        (1 << self.n) - 1
    }
}

impl Peg {
    pub const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];

    /// 1, 2 or 3.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl From<Peg> for Symbol {
    fn from(peg: Peg) -> Self {
        Self(peg as u8)
    }
}

impl From<Symbol> for Peg {
    fn from(symbol: Symbol) -> Self {
        Self::ALL[usize::from(symbol.0)]
    }
}

fn letters() -> Symbols {
    Symbols(["A", "B", "C"].map(String::from).into())
}

fn parse_names(text: &str) -> Result<Symbols, Problem> {
    let mut names: Vec<&str> = text.split([',', '，']).map(str::trim).collect();
    if names.len() == 1 {
        // PowerShell can hand an unquoted A,B,C over as "A B C".
        names = text.split_whitespace().collect();
    }
    if names.len() != 3 || names.contains(&"") {
        return Err(problem!("pegs-not-three", text = text));
    }
    for (index, name) in names.iter().enumerate() {
        // Combining marks take no columns, but they do take bytes.
        if name.len() > 8 * MAX_PEG_NAME_WIDTH
            || name.contains(is_unprintable)
            || !(1..=MAX_PEG_NAME_WIDTH).contains(&width(name))
        {
            return Err(problem!(
                "pegs-bad-name",
                name = shortened(name, 60),
                most = MAX_PEG_NAME_WIDTH
            ));
        }
        if names[..index].contains(name) {
            return Err(problem!("pegs-repeated", name = name));
        }
    }
    Ok(Symbols(names.into_iter().map(String::from).collect()))
}

/// By its name, else by its name in another case, else by its position.
pub fn find_peg(text: &str, names: &Symbols) -> Result<Peg, Problem> {
    let name = |peg: Peg| names.name(peg.into());
    let first = |matches: &dyn Fn(Peg) -> bool| Peg::ALL.into_iter().find(|&peg| matches(peg));
    let plain = normalise_digits(text).to_lowercase();
    // Among pegs called 0, 1, 2, a "3" is more likely a slip than a position.
    let numbered = names.0.iter().any(|name| name.parse::<i32>().is_ok());
    first(&|peg| name(peg) == text.trim())
        .or_else(|| first(&|peg| name(peg).to_lowercase() == plain))
        .or_else(|| first(&|peg| !numbered && peg.number().to_string() == plain))
        .ok_or_else(|| problem!("pegs-unknown", peg = text, pegs = names.0.join(", ")))
}
