use super::canvas::{ACCENT, INK};

/// Boxes joined by arrows: a call tree, or a graph where equal calls share a box.
///
/// It has no cycles.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub title: String,
    pub nodes: Vec<Node>,
    /// A node's edges are in the order of its calls.
    pub edges: Vec<Edge>,
    /// Sentences that say how to read it.
    pub legend: Vec<String>,
    /// Whether a student writes in its boxes.
    pub is_to_fill: bool,
    /// Whether it is better on its side, if it fits so.
    pub lies_flat: bool,
}

/// Its texts go from top to bottom; any but the title may be empty. The heading may have two lines.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub heading: String,
    pub title: String,
    pub detail: String,
    pub state: State,
    pub repeated: bool,
    pub answered: Option<Answered>,
}

/// The part of a box that a key has filled in or picked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answered {
    Title,
    Detail,
    Whole,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// Which of the three steps it is.
    pub number: Option<u8>,
    /// Whether it is part of the call stack at the moment shown.
    pub on_stack: bool,
}

/// Where a call stands at the moment shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// The picture is of the whole run.
    #[default]
    Timeless,
    Finished,
    Waiting,
    Running,
    ToCome,
}

/// How a state is drawn in every format. Each differs from the others in black and white too.
pub(super) struct Pen {
    pub fill: &'static str,
    pub ink: &'static str,
    pub border: f64,
    pub dashed: bool,
}

impl Node {
    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        self.heading.lines().chain([&*self.title, &*self.detail]).filter(|text| !text.is_empty())
    }

    pub(super) fn pen(&self) -> Pen {
        let (fill, ink, border) = match self.state {
            State::Timeless if self.repeated => ("#fdf0d5", INK, 1.0),
            State::Timeless => ("#ffffff", INK, 1.0),
            State::Finished => ("#dddddd", INK, 1.0),
            State::Waiting => ("#e3eefc", INK, 3.0),
            State::Running => (ACCENT, "#ffffff", 3.0),
            State::ToCome => ("#ffffff", "#555555", 1.0),
        };
        Pen { fill, ink, border, dashed: self.state == State::ToCome }
    }
}
