use crate::hanoi::{Board, Peg, Tower};
use crate::text::tr;
use crate::tree::Symbols;

/// Taller towers are drawn with their middle discs grouped.
pub(super) const MOST_DRAWN_ROWS: usize = 10;

/// The three pegs at one moment.
#[derive(Clone, Debug)]
pub struct Pegs {
    pub caption: String,
    pub pegs: [DrawnPeg; 3],
    /// How many discs the puzzle has, even if the pegs are left empty to draw on.
    pub discs: usize,
    /// The disc that has just moved.
    pub moved: Option<u8>,
    /// Whether a key has drawn the discs.
    pub is_answer: bool,
}

#[derive(Clone, Debug)]
pub struct DrawnPeg {
    pub name: String,
    /// Start, spare or goal; empty where no call gives it a role.
    pub role: String,
    /// Bottom first. Disc 1 is the smallest.
    pub discs: Vec<u8>,
}

/// What one row of a peg shows: a disc, or several where there is no room for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    pub largest: u8,
    pub smallest: u8,
    pub count: usize,
}

impl Pegs {
    /// The board, with the pegs' roles in the call that moves `roles`.
    pub fn new(board: &Board, names: &Symbols, roles: Option<Tower>) -> Self {
        let role = |peg| match roles {
            Some(tower) if peg == tower.from => tr!("role-start"),
            Some(tower) if peg == tower.to => tr!("role-goal"),
            Some(_) => tr!("role-spare"),
            None => String::new(),
        };
        let pegs = Peg::ALL.map(|peg| DrawnPeg {
            name: names.name(peg.into()).to_owned(),
            role: role(peg),
            discs: board.discs(peg).to_vec(),
        });
        let discs = pegs.iter().map(|peg| peg.discs.len()).sum();
        Self { caption: String::new(), pegs, discs, moved: None, is_answer: false }
    }

    /// How many layers a drawing has room for on a peg.
    pub fn drawn_rows(&self) -> usize {
        self.discs.clamp(1, MOST_DRAWN_ROWS)
    }

    /// Each peg's layers, each with its share of the widest one's width.
    pub fn drawn_layers(&self, rows: usize) -> [Vec<(Layer, f64)>; 3] {
        let layers = self.layers(rows);
        let in_view = layers.iter().flatten().count();
        let share =
            |layer: Layer| layer.reach(&layers, self.discs, in_view) as f64 / in_view as f64;
        layers.each_ref().map(|peg| peg.iter().map(|&layer| (layer, share(layer))).collect())
    }

    pub(super) fn layers(&self, rows: usize) -> [Vec<Layer>; 3] {
        self.pegs.each_ref().map(|peg| peg.layers(rows))
    }
}

impl DrawnPeg {
    /// At most `rows` layers, bottom first. The top discs, which are the ones that move, and the
    /// bottom one stay apart; those between them share a layer.
    fn layers(&self, rows: usize) -> Vec<Layer> {
        let layer = |discs: &[u8]| Layer {
            largest: discs[0],
            smallest: discs[discs.len() - 1],
            count: discs.len(),
        };
        let mut layers: Vec<Layer> = self.discs.chunks(1).map(layer).collect();
        if layers.len() > rows {
            let first = usize::from(rows > 2);
            let merged = first..first + layers.len() - rows + 1;
            layers.splice(merged.clone(), [layer(&self.discs[merged])]);
        }
        layers
    }
}

impl Layer {
    /// Half the layer's width, from 1 to `most`. Where the discs outnumber the widths, it goes by
    /// rank among the layers in view, so that these still look different.
    pub fn reach(self, in_view: &[Vec<Self>; 3], discs: usize, most: usize) -> usize {
        if discs <= most {
            return self.largest.into();
        }
        let layers = || in_view.iter().flatten();
        let rank = layers().filter(|other| other.largest <= self.largest).count();
        (most * rank).div_ceil(layers().count())
    }

    /// `3` for one disc, `5…9` for all of those, and `+23` for so many that are not in a row.
    pub fn label(self) -> String {
        match self.count {
            1 => self.largest.to_string(),
            count if count == usize::from(self.largest - self.smallest) + 1 => {
                format!("{}…{}", self.smallest, self.largest)
            }
            count => format!("+{count}"),
        }
    }
}
