//! Builds a tree from the calls, moves and prints of a run, as they happen.

mod lines;

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::interner::Interner;
use super::lines::OpenTrack;
use super::node::{Entry, Head, StoredAction, StoredEnding};
use super::texts::{TextId, push_variable};
use super::{Compound, Ending, Frame, Move, NodeId, Note, Print, Site, Tree, Value, Variable};

/// The open call that holds the top-level calls and prints.
const ROOT: usize = 0;

/// So many open calls leave their memory to later ones.
const OPEN_CALLS_KEPT: usize = 4096;

/// Builds a [`Tree`] from what an instrumented function reports.
pub struct Recorder {
    nodes: Interner,
    /// The node of each pure frame that has finished.
    pure_results: FxHashMap<TextId, NodeId>,
    /// The calls that are not nodes yet. Their indices are used again, with their buffers.
    open: Vec<OpenCall>,
    vacant: Vec<usize>,
    open_entries: usize,
    /// The call stack, as indices into `open`.
    stack: Vec<usize>,
    /// Whether every call has lines, and its arguments as its first variables.
    tracks_every_call: bool,
    line_count: usize,
}

/// A call that has left the stack without ending, as a generator's does.
#[derive(Clone, Copy)]
pub struct Paused(usize);

/// The call stack of a thread that is not the running one.
#[derive(Default)]
pub struct Stack(Vec<usize>);

struct OpenCall {
    head: Head,
    inside: Vec<Entry>,
    notes: String,
    track: Option<Box<OpenTrack>>,
    /// Its caller, and the entry there that is kept for it.
    made_at: (u32, u32),
    /// It becomes a node once it has ended and so have all its callees: this counts them all.
    unfinished: u32,
    has_ended: bool,
    is_pure: bool,
}

impl Recorder {
    pub fn new() -> Self {
        let mut recorder = Self {
            nodes: Interner::default(),
            pure_results: FxHashMap::default(),
            open: Vec::new(),
            vacant: Vec::new(),
            open_entries: 0,
            stack: Vec::new(),
            tracks_every_call: false,
            line_count: 0,
        };
        let frame = recorder.nodes.tree.texts.add_frame(&Frame::default());
        recorder.open_call(frame, (0, 0), false);
        recorder
    }

    /// For a built-in subject.
    pub fn with_lines(tracks_every_call: bool) -> Self {
        Self { tracks_every_call, ..Self::new() }
    }

    /// A call begins; `site` is where its caller made it.
    pub fn enter(&mut self, site: Site, frame: Frame) {
        let id = self.nodes.tree.texts.add_frame(&frame);
        self.begin(site, id, false);
        self.track_arguments(frame);
    }

    /// Like [`enter`](Self::enter), for a function whose arguments decide all that it does.
    ///
    /// If this frame ran before, the whole call is recorded at once and its ending comes back:
    /// the function should then return without running.
    pub fn enter_pure(&mut self, site: Site, frame: Frame) -> Option<Ending<'_>> {
        let id = self.nodes.tree.texts.add_frame(&frame);
        let Some(&known) = self.pure_results.get(&id) else {
            self.begin(site, id, true);
            self.track_arguments(frame);
            return None;
        };
        self.push(site, StoredAction::Call(known));
        Some(self.nodes.tree.call(known).ending())
    }

    pub fn moved(&mut self, site: Site, made: Move) {
        self.push(site, StoredAction::Move(made));
    }

    pub fn print(&mut self, site: Site, Print { text, newline }: Print) {
        let text = self.nodes.tree.texts.add(text);
        self.push(site, StoredAction::Print { text, newline });
    }

    pub fn print_line(&mut self, site: Site, text: &str) {
        self.print(site, Print { text, newline: true });
    }

    /// Stores a container or an object, for use in a frame, an ending or another compound.
    pub fn compound(&mut self, compound: &Compound) -> Value<'static> {
        self.nodes.tree.texts.add_compound(compound)
    }

    /// Keeps a named value with the running call.
    pub fn note(&mut self, about: Note, variable: &Variable) {
        let running = self.running();
        push_variable(&mut self.open[running].notes, about.tag(), variable);
    }

    /// The running call reads input, or changes something that outlives it.
    pub fn effect(&mut self) {
        let running = self.running();
        self.open[running].head.has_effects = true;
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
    pub fn end(&mut self, site: Site, ending: Ending) {
        let Some(mut index) = self.stack.pop() else { return };
        self.end_track(index);
        let (texts, call) = (&mut self.nodes.tree.texts, &mut self.open[index]);
        call.head.ending = StoredEnding::new(&ending, texts);
        call.head.ending_site = texts.anchors.store(site);
        call.head.notes = (!call.notes.is_empty()).then(|| texts.add(&call.notes));
        call.has_ended = true;
        // Its callers may have ended already, and be waiting only for this.
        loop {
            self.open[index].unfinished -= 1;
            if self.open[index].unfinished > 0 {
                return;
            }
            index = self.store(index);
        }
    }

    /// Takes the running call off the stack. It keeps the place in its caller where it began.
    pub fn pause(&mut self) -> Option<Paused> {
        self.stack.pop().map(Paused)
    }

    pub fn resume(&mut self, Paused(index): Paused) {
        self.stack.push(index);
    }

    /// Goes on in another thread, whose first calls hang from the root.
    pub fn swap_stack(&mut self, Stack(other): &mut Stack) {
        std::mem::swap(&mut self.stack, other);
    }

    /// How many things have happened directly inside the calls that are still open.
    pub fn open_entries(&self) -> usize {
        self.open_entries
    }

    /// About how much memory the recording will take.
    pub fn bytes(&self) -> usize {
        // An open call's entries are copied when it ends.
        self.nodes.bytes() + 2 * self.open_entries * size_of::<Entry>()
    }

    /// Calls still open are cut short. Returns `None` if the steps outnumber a `u128`.
    pub fn finish(mut self) -> Option<Tree> {
        for index in (ROOT + 1..self.open.len()).rev() {
            if self.open.get(index).is_some_and(|call| !call.has_ended) {
                self.resume(Paused(index));
                self.end(Site::Nowhere, Ending::CutShort);
            }
        }
        self.end_track(ROOT);
        let root = self.open.swap_remove(ROOT);
        self.nodes.finish(Head { ending: StoredEnding::Returned(None), ..root.head }, &root.inside)
    }

    fn running(&self) -> usize {
        self.stack.last().copied().unwrap_or(ROOT)
    }

    fn push(&mut self, site: Site, action: StoredAction) {
        self.lines().into_iter().for_each(|mut lines| lines.pause());
        let (running, site) = (self.running(), self.nodes.tree.texts.anchors.store(site));
        let inside = &mut self.open[running].inside;
        // In a long chain each call has just one entry, and a vector would start with four.
        inside.reserve_exact(usize::from(inside.is_empty()));
        inside.push((site, action));
        self.open_entries += 1;
    }

    fn begin(&mut self, site: Site, frame: TextId, is_pure: bool) {
        let caller = self.running();
        let made_at = (caller as u32, self.open[caller].inside.len() as u32);
        self.push(site, StoredAction::Call(NodeId(u32::MAX)));
        self.open[caller].unfinished += 1;
        let index = self.open_call(frame, made_at, is_pure);
        self.stack.push(index);
    }

    fn open_call(&mut self, frame: TextId, made_at: (u32, u32), is_pure: bool) -> usize {
        let ending = StoredEnding::CutShort;
        let head = Head {
            frame,
            ending,
            ending_site: Default::default(),
            notes: None,
            track: None,
            has_effects: false,
        };
        let (inside, notes, track) = Default::default();
        let call = OpenCall {
            head,
            inside,
            notes,
            track,
            made_at,
            unfinished: 1,
            has_ended: false,
            is_pure,
        };
        let Some(index) = self.vacant.pop() else {
            self.open.push(call);
            return self.open.len() - 1;
        };
        let inside = std::mem::take(&mut self.open[index].inside);
        self.open[index] = OpenCall { inside, ..call };
        index
    }

    /// Makes a node of an open call, and returns its caller.
    fn store(&mut self, index: usize) -> usize {
        let call = &mut self.open[index];
        let id = self.nodes.intern(call.head, &call.inside);
        let (caller, entry) = (call.made_at.0 as usize, call.made_at.1 as usize);
        if call.is_pure {
            self.pure_results.insert(call.head.frame, id);
        }
        self.open_entries -= call.inside.len();
        call.inside.clear();
        if index > OPEN_CALLS_KEPT && index + 1 == self.open.len() {
            // A deep stack gives its memory back as it unwinds, while the tree needs more.
            self.open.pop();
            self.open.shrink_to(index.next_multiple_of(OPEN_CALLS_KEPT));
        } else {
            self.vacant.push(index);
        }
        self.open[caller].inside[entry].1 = StoredAction::Call(id);
        caller
    }
}
