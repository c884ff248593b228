//! A breakpoint's condition: tests joined by `and`, in groups joined by `or`.

mod parse;
mod tokens;

use std::cmp::Ordering;

use crate::subject::site_at;
use crate::text::Problem;
use crate::tree::{Event, Site, Step, Value};

pub struct Condition {
    /// It holds where every test of any one group passes.
    groups: Vec<Vec<Test>>,
}

/// A mistake, and how many bytes into the text it is.
pub struct Slip {
    pub problem: Problem,
    pub at: usize,
}

enum Test {
    Function(String),
    /// The sites on one line of the listing.
    Line(Vec<Site>),
    Compare(Operand, Relation, Operand),
}

#[derive(Clone, PartialEq)]
enum Operand {
    Argument(String),
    Depth,
    Disc,
    /// What a call returns.
    Result,
    Literal(Value),
}

/// The orderings that pass. Pegs and texts have no order: they are equal, or else `Less`.
type Relation = &'static [Ordering];

impl Condition {
    pub fn holds(&self, step: Step, depth: usize) -> bool {
        self.groups.iter().any(|group| {
            // `disc`, `value` and `line` each say where to stop. Without them, it is at calls.
            let is_placed = group.iter().any(Test::picks_its_steps);
            (is_placed || matches!(step.event(), Event::Call(_)))
                && group.iter().all(|test| test.passes(step, depth))
        })
    }

    pub fn uses_depth(&self) -> bool {
        self.tests().any(|test| test.mentions(&Operand::Depth))
    }

    /// The sites of its `line` tests, to mark in a listing.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        self.tests().flat_map(|test| match test {
            Test::Line(sites) => sites.clone(),
            _ => Vec::new(),
        })
    }

    fn tests(&self) -> impl Iterator<Item = &Test> {
        self.groups.iter().flatten()
    }
}

impl Test {
    fn picks_its_steps(&self) -> bool {
        matches!(self, Self::Line(_))
            || self.mentions(&Operand::Disc)
            || self.mentions(&Operand::Result)
    }

    fn mentions(&self, operand: &Operand) -> bool {
        matches!(self, Self::Compare(left, _, right) if left == operand || right == operand)
    }

    fn passes(&self, step: Step, depth: usize) -> bool {
        match self {
            Self::Function(name) => step.running().frame().function == **name,
            // A call is on two lines: where it is made, and where its function begins.
            Self::Line(sites) => {
                sites.contains(&site_at(step)) || !step.closing && sites.contains(&step.slot.site())
            }
            Self::Compare(left, relation, right) => {
                match (left.at(step, depth), right.at(step, depth)) {
                    (Some(left), Some(right)) => relation.contains(&compare(&left, &right)),
                    _ => false,
                }
            }
        }
    }
}

impl Operand {
    fn at(&self, step: Step, depth: usize) -> Option<Value> {
        match (self, step.event()) {
            (Self::Argument(name), _) => step.running().frame().argument(name).cloned(),
            (Self::Depth, _) => Some(Value::integer(depth)),
            (Self::Disc, Event::Move(made)) => Some(Value::integer(made.piece)),
            (Self::Result, Event::End(call)) => call.ending().value().cloned(),
            (Self::Disc | Self::Result, _) => None,
            (Self::Literal(value), _) => Some(value.clone()),
        }
    }
}

fn compare(left: &Value, right: &Value) -> Ordering {
    let squeezed = |text: &str| text.replace(' ', "");
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => left.cmp(right),
        (Value::Text { text: left, .. }, Value::Text { text: right, .. })
            if squeezed(left) == squeezed(right) =>
        {
            Ordering::Equal
        }
        _ if left == right => Ordering::Equal,
        _ => Ordering::Less,
    }
}

impl From<Problem> for Slip {
    fn from(problem: Problem) -> Self {
        Self { problem, at: 0 }
    }
}
