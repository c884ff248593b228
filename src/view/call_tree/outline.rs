//! Which calls a tree shows, and how they are linked.

use std::cmp::Reverse;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnose;
use crate::recording::Recording;
use crate::render::picture::State;
use crate::tree::{Call, Census, Cursor, Ending, NodeId, Size, Slot, Tree};
use crate::view::guide;

pub struct Outline<'t> {
    /// In the order of calling.
    pub entries: Vec<Entry<'t>>,
    pub links: Vec<Link<'t>>,
}

pub struct Entry<'t> {
    pub call: Call<'t>,
    pub made_at: Slot<'t>,
    /// All that happened before it began.
    pub before: Size,
    pub depth: usize,
    pub state: State,
    /// Whether its smaller calls are left out.
    pub is_folded: bool,
    /// The calls of a runaway recursion that are left out just above it.
    pub hidden_above: u128,
    /// The number of the first call with the same frame.
    pub same_as: Option<u128>,
    /// In a shared outline: how many calls it stands for, and whether one is inside another.
    pub times: u128,
    pub calls_itself: bool,
    caller: Option<usize>,
}

pub struct Link<'t> {
    pub from: usize,
    pub to: usize,
    pub slot: Slot<'t>,
    pub on_stack: bool,
}

pub struct TooMany {
    pub nodes: u128,
    pub depth_that_fits: usize,
}

impl<'t> Outline<'t> {
    /// Every call down to `depth`.
    pub fn whole(
        recording: &'t Recording,
        moment: Option<&Cursor>,
        depth: usize,
        most: usize,
    ) -> Result<Self, TooMany> {
        let tree = &recording.tree;
        let mut gaps = diagnose::gaps(recording);
        gaps.retain(|gap| gap.depths.is_some() && depth >= tree.max_depth());
        let calls_before =
            |step: u128| Cursor::at_step(tree, step - 1).map_or(0, |at| at.so_far().calls);
        let hidden =
            gaps.iter().map(|gap| calls_before(gap.steps.end) - calls_before(gap.steps.start));
        if tree.size().calls - hidden.sum::<u128>() > most as u128 {
            check_size(tree.calls_by_depth().take(depth), most)?;
        }
        let (mut entries, mut links) = (Vec::<Entry>::new(), Vec::new());
        let (mut first_calls, is_decided) =
            (FirstCalls::default(), recording.is_decided_by_arguments());
        walk(tree, moment, |mut entry| {
            let (caller, goes_on) = (entry.caller, entry.depth < depth);
            if let Some(gap) = gaps.iter().find(|gap| gap.steps.contains(&(entry.before.steps + 1)))
                && entry.state != State::Running
            {
                let holds_more =
                    entry.last_step() >= gap.steps.end || entry.state == State::Waiting;
                return if holds_more { Visit::Enter(caller) } else { Visit::Skip };
            }
            entry.is_folded = !goes_on && entry.call.height() > 1;
            entry.same_as = first_calls.repeated_by(&entry, is_decided(entry.call));
            if let Some(from) = caller {
                if entry.depth > entries[from].depth + 1 {
                    entry.hidden_above = entry.number() - entries[entries.len() - 1].number() - 1;
                }
                let on_stack = matches!(entry.state, State::Waiting | State::Running);
                links.push(Link { from, to: entries.len(), slot: entry.made_at, on_stack });
            }
            entries.push(entry);
            if goes_on { Visit::Enter(Some(entries.len() - 1)) } else { Visit::Skip }
        });
        Ok(Self { entries, links })
    }

    /// Each distinct call once, if it is made anywhere down to `depth`.
    pub fn shared(
        tree: &'t Tree,
        moment: Option<&Cursor<'t>>,
        depth: usize,
        most: usize,
    ) -> Result<Self, TooMany> {
        let least_depths = least_depths(tree);
        let mut by_depth = vec![0; tree.max_depth()];
        least_depths.values().for_each(|depth| by_depth[depth - 1] += 1);
        check_size(by_depth.into_iter().take(depth), most)?;

        let mut firsts = IndexMap::<usize, Entry>::new();
        let mut visited = FxHashSet::default();
        walk(tree, moment, |entry| {
            let (frame, is_new) = (entry.call.frame_id(), visited.insert(entry.call.id));
            if least_depths[&frame] <= depth {
                let is_folded = least_depths[&frame] == depth && entry.call.height() > 1;
                firsts.entry(frame).or_insert(Entry { is_folded, ..entry });
            }
            if is_new { Visit::Enter(None) } else { Visit::Skip }
        });
        for (call, times) in Census::of(tree).frames() {
            firsts.entry(call.frame_id()).and_modify(|entry| entry.times = times);
        }
        let stack = moment.map(Cursor::stack).unwrap_or_default();
        for live in &stack {
            let state = if live.waiting_at.is_some() { State::Waiting } else { State::Running };
            firsts.entry(live.call.frame_id()).and_modify(|entry| entry.state = state);
        }
        let waiting: FxHashSet<_> = (stack.iter().filter_map(|live| live.waiting_at))
            .map(|slot| (slot.owner.frame_id(), slot.index))
            .collect();
        let mut links = Vec::new();
        for from in 0..firsts.len() {
            let (caller, is_folded) = (firsts[from].call, firsts[from].is_folded);
            for slot in caller.slots().filter(|_| !is_folded) {
                let callee = slot.callee().and_then(|call| firsts.get_index_of(&call.frame_id()));
                match callee {
                    // A callee ends before its caller, so this also leaves out every cycle.
                    Some(to) if firsts[to].order_of_ending() < firsts[from].order_of_ending() => {
                        let on_stack = waiting.contains(&(caller.frame_id(), slot.index));
                        links.push(Link { from, to, slot, on_stack });
                    }
                    Some(to) if to == from => firsts[from].calls_itself = true,
                    _ => {}
                }
            }
        }
        Ok(Self { entries: firsts.into_values().collect(), links })
    }

    /// The lines to the left of an entry in a text tree.
    pub fn branches(&self, index: usize, most_levels: usize) -> String {
        let is_last = |index: usize| {
            let mut later = self.links.iter().skip_while(|link| link.to != index).skip(1);
            !later.any(|link| Some(link.from) == self.entries[index].caller)
        };
        let upwards = std::iter::successors(Some(index), |&index| self.entries[index].caller);
        let mut upwards = upwards.filter(|&index| self.entries[index].caller.is_some());
        let mut pieces: Vec<&str> = (upwards.by_ref().take(most_levels))
            .map(|above| guide::branch(above == index, is_last(above)))
            .collect();
        pieces.reverse();
        match upwards.next() {
            Some(_) => format!("[{:4}] {}", self.entries[index].depth, pieces[3..].concat()),
            None => pieces.concat(),
        }
    }
}

impl Entry<'_> {
    /// Its place in the order of calling, from 1.
    pub fn number(&self) -> u128 {
        self.before.calls + 1
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.state, State::Timeless | State::Finished)
    }

    fn last_step(&self) -> u128 {
        self.before.steps + self.call.size().steps
    }

    /// Calls that were cut short share their last step; the deepest is the first to end.
    fn order_of_ending(&self) -> (u128, Reverse<usize>) {
        (self.last_step(), Reverse(self.depth))
    }
}

/// The first call that was made with each frame: its number and its node.
#[derive(Default)]
struct FirstCalls(FxHashMap<usize, (u128, NodeId)>);

impl FirstCalls {
    /// The number of an earlier call that this one repeats.
    fn repeated_by(&mut self, entry: &Entry, is_decided_by_arguments: bool) -> Option<u128> {
        let (call, number) = (entry.call, entry.number());
        let (first, node) = *self.0.entry(call.frame_id()).or_insert((number, call.id));
        // With outside state, equal arguments do not make the same call.
        let is_same = match call.ending() {
            Ending::Cached(_) => true,
            Ending::Raised(_) | Ending::CutShort => is_decided_by_arguments,
            _ => call.id == node && is_decided_by_arguments,
        };
        (first != number && is_same && call.frame().is_whole()).then_some(first)
    }
}

enum Visit {
    Skip,
    /// Goes inside the call. The calls in there hang from this entry.
    Enter(Option<usize>),
}

/// Visits calls in order.
fn walk<'t>(tree: &'t Tree, moment: Option<&Cursor>, mut visit: impl FnMut(Entry<'t>) -> Visit) {
    let inside = |call: Call<'t>, opened: Size, depth, caller| {
        let slots = call.slots().rev();
        slots.filter_map(move |slot| {
            Some((slot.callee()?, slot, opened + slot.size_before(), depth, caller))
        })
    };
    let mut pending: Vec<_> = inside(tree.root(), Size::default(), 1, None).collect();
    while let Some((call, made_at, before, depth, caller)) = pending.pop() {
        let state = match moment {
            None => State::Timeless,
            Some(now) if now.number() <= before.steps => State::ToCome,
            Some(now) if now.number() > before.steps + call.size().steps => State::Finished,
            Some(now) if now.depth() == depth => State::Running,
            Some(_) => State::Waiting,
        };
        let entry = Entry {
            call,
            made_at,
            before,
            depth,
            state,
            is_folded: false,
            hidden_above: 0,
            same_as: None,
            times: 1,
            calls_itself: false,
            caller,
        };
        if let Visit::Enter(caller) = visit(entry) {
            pending.extend(inside(call, before + Size::OPENING, depth + 1, caller));
        }
    }
}

/// By frame id, the least depth at which it is called.
fn least_depths(tree: &Tree) -> FxHashMap<usize, usize> {
    let mut of_nodes: FxHashMap<_, _> = tree.root().callees().map(|call| (call.id, 1)).collect();
    let mut of_frames = FxHashMap::default();
    for call in tree.calls().rev() {
        let depth = of_nodes[&call.id];
        let lower = |least: &mut usize, depth: usize| *least = depth.min(*least);
        lower(of_frames.entry(call.frame_id()).or_insert(depth), depth);
        for callee in call.callees() {
            lower(of_nodes.entry(callee.id).or_insert(depth + 1), depth + 1);
        }
    }
    of_frames
}

fn check_size(by_depth: impl Iterator<Item = u128>, most: usize) -> Result<(), TooMany> {
    let (mut nodes, mut depth_that_fits) = (0, 0);
    for count in by_depth {
        nodes += count;
        depth_that_fits += usize::from(nodes <= most as u128);
    }
    if nodes <= most as u128 { Ok(()) } else { Err(TooMany { nodes, depth_that_fits }) }
}
