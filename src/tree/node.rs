//! How a run is stored. A node knows neither its parent nor its position, so one node can stand
//! for every call that went the same way.

use rustc_hash::FxHashMap;

use super::{Call, Frame, Symbol, Value};

/// A recorded run.
#[derive(Debug, PartialEq)]
pub struct Tree {
    pub(super) frames: Vec<Frame>,
    /// Callees come before their callers. The last is the root, which has no step of its own and
    /// holds the top-level calls and prints.
    pub(super) nodes: Vec<(Node, Measures)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(super) usize);

/// One call: its frame, what happened inside it, and how it ended.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub frame: usize,
    pub inside: Vec<(Site, Action)>,
    pub ending: Ending,
    pub ending_site: Site,
}

/// The place in the source where something happened, as the name of a listing's anchor.
pub type Site = &'static str;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Call(NodeId),
    Move(Move),
    Print(Print),
}

/// A numbered piece goes from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub piece: u8,
    pub from: Symbol,
    pub to: Symbol,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Print {
    pub text: Box<str>,
    /// Whether a line end followed the text.
    pub newline: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Returned(Option<Value>),
    /// A cache answered the call.
    Cached(Value),
    Raised(Box<str>),
    /// The recording stopped first. Such a call has no closing step.
    CutShort,
}

/// How much happens in a stretch of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub steps: u128,
    pub calls: u128,
    pub moves: u128,
    pub prints: u128,
}

/// What is worked out once about a node, so that no walk needs to look inside it.
#[derive(Debug, PartialEq)]
pub(super) struct Measures {
    /// Includes the node's own opening and closing steps.
    pub size: Size,
    /// The longest chain of calls in it, itself included.
    pub height: usize,
    /// For a wide node, the size of all that comes before each action; else empty.
    pub prefix_sums: Vec<Size>,
}

impl Tree {
    pub fn root(&self) -> Call<'_> {
        self.call(NodeId(self.nodes.len() - 1))
    }

    pub fn call(&self, id: NodeId) -> Call<'_> {
        Call { tree: self, id }
    }

    /// Every stored call once, callees before their callers.
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = Call<'_>> {
        (0..self.nodes.len() - 1).map(|index| self.call(NodeId(index)))
    }

    pub fn size(&self) -> Size {
        self.root().size()
    }

    pub fn max_depth(&self) -> usize {
        self.root().height()
    }

    /// How many calls there are at depth 1, 2, 3 and so on.
    pub fn calls_by_depth(&self) -> impl Iterator<Item = u128> {
        let mut level = FxHashMap::from_iter([(self.root().id, 1)]);
        (0..self.max_depth()).map(move |_| {
            for (caller, times) in std::mem::take(&mut level) {
                for callee in self.call(caller).callees() {
                    *level.entry(callee.id).or_default() += times;
                }
            }
            level.values().sum()
        })
    }
}

impl Ending {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Self::Returned(value) => value.as_ref(),
            Self::Cached(value) => Some(value),
            Self::Raised(_) | Self::CutShort => None,
        }
    }
}

impl Size {
    const NONE: Self = Self { steps: 0, calls: 0, moves: 0, prints: 0 };
    pub(super) const CLOSING: Self = Self { steps: 1, ..Self::NONE };
    pub const OPENING: Self = Self { calls: 1, ..Self::CLOSING };
    pub(super) const MOVE: Self = Self { moves: 1, ..Self::CLOSING };
    pub(super) const PRINT: Self = Self { prints: 1, ..Self::CLOSING };

    /// No count can exceed the steps, so checking them checks all.
    pub(super) fn checked_add(self, other: Self) -> Option<Self> {
        self.steps.checked_add(other.steps).map(|_| self + other)
    }

    fn combine(self, other: Self, operation: impl Fn(u128, u128) -> u128) -> Self {
        Self {
            steps: operation(self.steps, other.steps),
            calls: operation(self.calls, other.calls),
            moves: operation(self.moves, other.moves),
            prints: operation(self.prints, other.prints),
        }
    }
}

impl std::ops::Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, |left, right| left + right)
    }
}

impl std::ops::Sub for Size {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |left, right| left - right)
    }
}
