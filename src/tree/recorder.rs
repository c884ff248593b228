use indexmap::{IndexMap, IndexSet};
use num_bigint::BigInt;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::node::{Measures, Node};
use super::{Action, Ending, Frame, Move, NodeId, Print, Site, Size, Tree, Value};

/// A node with more actions than this keeps prefix sums, so that a seek need not scan them.
const WIDE_NODE: usize = 16;

/// Builds a [`Tree`] from what an instrumented function reports, storing equal subtrees once.
pub struct Recorder {
    frames: IndexSet<Frame, FxBuildHasher>,
    nodes: IndexMap<Node, Measures, FxBuildHasher>,
    /// The node of each pure frame that has finished.
    pure_results: FxHashMap<usize, NodeId>,
    top_level: Vec<(Site, Action)>,
    open: Vec<OpenCall>,
    overflowed: bool,
}

struct OpenCall {
    site: Site,
    frame: usize,
    pure: bool,
    inside: Vec<(Site, Action)>,
}

impl Recorder {
    pub fn new() -> Self {
        Self {
            frames: IndexSet::default(),
            nodes: IndexMap::default(),
            pure_results: FxHashMap::default(),
            top_level: Vec::new(),
            open: Vec::new(),
            overflowed: false,
        }
    }

    /// A call begins; `site` is where its caller made it.
    pub fn enter(&mut self, site: Site, frame: Frame) {
        let (frame, _) = self.frames.insert_full(frame);
        self.open_call(site, frame, false);
    }

    /// Like [`enter`](Self::enter), for a function whose arguments decide all that it does.
    ///
    /// If this frame ran before, the whole call is recorded at once and its ending comes back:
    /// the function should then return without running.
    pub fn enter_pure(&mut self, site: Site, frame: Frame) -> Option<&Ending> {
        let (frame, _) = self.frames.insert_full(frame);
        let Some(&known) = self.pure_results.get(&frame) else {
            self.open_call(site, frame, true);
            return None;
        };
        self.push(site, Action::Call(known));
        self.nodes.get_index(known.0).map(|(node, _)| &node.ending)
    }

    pub fn moved(&mut self, site: Site, made: Move) {
        self.push(site, Action::Move(made));
    }

    pub fn print_line(&mut self, site: Site, text: &str) {
        let text = text.into();
        self.push(site, Action::Print(Print { text, newline: true }));
    }

    /// The running call returns no value.
    pub fn leave(&mut self, site: Site) {
        self.end(site, Ending::Returned(None));
    }

    /// The running call returns this number, which is handed back for the function to return.
    pub fn returns<N: Clone + Into<BigInt>>(&mut self, site: Site, number: N) -> N {
        self.end(site, Ending::Returned(Some(Value::integer(number.clone()))));
        number
    }

    /// The running call ends.
    pub fn end(&mut self, ending_site: Site, ending: Ending) {
        let Some(OpenCall { site, frame, pure, inside }) = self.open.pop() else {
            return;
        };
        let own_steps = match ending {
            Ending::CutShort => Size::OPENING,
            _ => Size::OPENING + Size::CLOSING,
        };
        let measures = self.measure(&inside, own_steps);
        let node = Node { frame, inside, ending, ending_site };
        let id = NodeId(self.nodes.insert_full(node, measures).0);
        if pure {
            self.pure_results.insert(frame, id);
        }
        self.push(site, Action::Call(id));
    }

    /// Calls still open are cut short. Returns `None` if the steps outnumber a `u128`.
    pub fn finish(mut self) -> Option<Tree> {
        while !self.open.is_empty() {
            self.end("", Ending::CutShort);
        }
        let inside = std::mem::take(&mut self.top_level);
        let measures = self.measure(&inside, Size::default());
        let (frame, _) = self.frames.insert_full(Frame::default());
        let root = Node { frame, inside, ending: Ending::Returned(None), ending_site: "" };
        (!self.overflowed).then(|| Tree {
            frames: self.frames.into_iter().collect(),
            nodes: self.nodes.into_iter().chain([(root, measures)]).collect(),
        })
    }

    fn open_call(&mut self, site: Site, frame: usize, pure: bool) {
        self.open.push(OpenCall { site, frame, pure, inside: Vec::new() });
    }

    fn push(&mut self, site: Site, action: Action) {
        let running = self.open.last_mut().map(|call| &mut call.inside);
        running.unwrap_or(&mut self.top_level).push((site, action));
    }

    fn measure(&mut self, inside: &[(Site, Action)], own_steps: Size) -> Measures {
        let mut size = own_steps;
        let mut tallest_callee = 0;
        let mut prefix_sums = Vec::new();
        for (_, action) in inside {
            if inside.len() > WIDE_NODE {
                prefix_sums.push(size - own_steps);
            }
            let added = match action {
                Action::Call(id) => {
                    let callee = &self.nodes[id.0];
                    tallest_callee = tallest_callee.max(callee.height);
                    callee.size
                }
                Action::Move(_) => Size::MOVE,
                Action::Print(_) => Size::PRINT,
            };
            match size.checked_add(added) {
                Some(sum) => size = sum,
                None => self.overflowed = true,
            }
        }
        let height = tallest_callee + usize::from(own_steps.calls > 0);
        Measures { size, height, prefix_sums }
    }
}
