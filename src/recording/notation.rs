//! How a call is written in a view that has many: with its object if the run has several, and
//! without the long arguments that never change.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Evidence;
use crate::sorting::InOrder;
use crate::text::tr;
use crate::tree::{Call, Frame, Note, ROW_ROOM, Site, Tree, Value};

/// In characters. A shorter argument is easier to read where it is than to look up.
const LONG_ARGUMENT: usize = 20;
/// A value with less room than this would be all gaps.
const LEAST_ROOM: usize = 12;
const ROOM_TO_STATE: usize = 400;

#[derive(Default)]
pub struct Notation {
    /// By their lines, each with its name.
    functions: FxHashMap<Site, Vec<(String, Regularities)>>,
    /// Whether any method was called on more than one object.
    has_receivers: bool,
}

/// What all calls of one function have in common.
#[derive(Default)]
struct Regularities {
    calls: usize,
    /// For each parameter, its one value.
    constants: Vec<Option<Value<'static>>>,
    /// By context, as each was first seen.
    receivers: FxHashMap<u32, Value<'static>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// `search(a=[1, 4, 9, 16, 25, 36, 49], lo=0)`
    Whole,
    /// `search(a, lo=0)`
    Named,
    /// `search(a, 0)`, in about so many characters.
    Within(usize),
}

impl Detail {
    pub const BRIEF: Self = Self::Within(usize::MAX);
}

impl Notation {
    pub fn of(tree: &Tree) -> Self {
        let mut notation = Self::default();
        for call in tree.calls() {
            let frame = call.frame();
            let on_its_line = notation.functions.entry(frame.defined_at).or_default();
            let place = on_its_line
                .iter()
                .position(|(name, _)| name == frame.function)
                .unwrap_or_else(|| {
                    let constants = frame
                        .args
                        .iter()
                        .map(|(_, value)| Some(value.clone().into_owned()))
                        .collect();
                    on_its_line.push((
                        frame.function.into(),
                        Regularities { constants, ..Regularities::default() },
                    ));
                    on_its_line.len() - 1
                });
            let (_, seen) = &mut on_its_line[place];
            seen.calls += 1;
            for (constant, (_, value)) in seen.constants.iter_mut().zip(&frame.args) {
                constant.take_if(|constant| value != &*constant);
            }
            if let Some(receiver) = noted_receiver(call) {
                seen.receivers.entry(frame.context).or_insert_with(|| receiver.into_owned());
            }
        }
        for (_, seen) in notation.functions.values_mut().flatten() {
            notation.has_receivers |= seen.receivers.len() > 1;
            // A recursion whose calls are all alike has gone wrong, and its rows should show that.
            let is_varied =
                seen.calls > 1 && (seen.constants.contains(&None) || seen.receivers.len() > 1);
            for constant in &mut seen.constants {
                constant.take_if(|value| {
                    !is_varied || tree.show(value, ROW_ROOM).chars().count() < LONG_ARGUMENT
                });
            }
        }
        notation
    }

    /// A sentence for each argument that [`call`](Self::call) gives only by its name.
    pub fn constants(&self, tree: &Tree) -> Vec<String> {
        let is_any = self
            .functions
            .values()
            .flatten()
            .any(|(_, seen)| seen.constants.iter().any(Option::is_some));
        let frames = tree
            .calls()
            .take_while(|_| is_any)
            .map(Call::frame)
            .unique_by(|frame| (frame.defined_at, frame.function));
        let mut sentences = Vec::new();
        for frame in frames.in_order_of(|frame| frame.defined_at.line()) {
            for (place, (name, value)) in frame.args.iter().enumerate() {
                let id =
                    if value.is_whole() { "constant-argument" } else { "constant-argument-start" };
                let sentence = || {
                    tr!(
                        id,
                        function = frame.function,
                        name = name,
                        value = tree.show(value, ROOM_TO_STATE)
                    )
                };
                sentences.extend(self.is_constant(&frame, place).then(sentence));
            }
        }
        sentences
    }

    /// `Node#2(name='b')`, for a method that was called on more than one object.
    pub fn receiver(&self, call: Call) -> Option<String> {
        self.has_receivers
            .then(|| self.receiver_of(&call.frame(), noted_receiver(call), call.tree()))?
    }

    pub fn call(&self, call: Call, detail: Detail) -> String {
        let now = noted_receiver(call)
            .filter(|_| !matches!(detail, Detail::Within(room) if room < ROW_ROOM / 2));
        self.written(&call.frame(), now, call.tree(), detail)
    }

    pub fn frame(&self, frame: &Frame, tree: &Tree, detail: Detail) -> String {
        self.written(frame, None, tree, detail)
    }

    fn written(
        &self,
        frame: &Frame,
        receiver: Option<Value>,
        tree: &Tree,
        detail: Detail,
    ) -> String {
        let owner =
            self.receiver_of(frame, receiver, tree).map_or(String::new(), |text| text + ".");
        let opening = format!("{owner}{}(", frame.function);
        let argument = |place: usize, room: usize| {
            let (name, value) = &frame.args[place];
            match detail {
                _ if detail != Detail::Whole && self.is_constant(frame, place) => {
                    (*name).to_owned()
                }
                Detail::Within(_) => tree.show(value, room),
                _ => format!("{name}={}", tree.show(value, room)),
            }
        };
        let mut texts = (0..frame.args.len()).map(|place| argument(place, ROW_ROOM)).collect_vec();
        if let Detail::Within(room) = detail {
            // The short ones stay whole, and the long ones share what is left.
            let length = |text: &str| text.chars().count();
            let mut room = room.saturating_sub(
                length(&opening) + 2 * texts.len() - usize::from(!texts.is_empty()),
            );
            let shortest_first = (0..texts.len()).in_order_of(|&place| length(&texts[place]));
            for (done, place) in shortest_first.enumerate() {
                let share = (room / (texts.len() - done)).max(LEAST_ROOM);
                if length(&texts[place]) > share {
                    texts[place] = argument(place, share);
                }
                room = room.saturating_sub(length(&texts[place]));
            }
        }
        format!("{opening}{})", texts.join(", "))
    }

    /// Its fields are known only if they were recorded `now`.
    fn receiver_of(&self, frame: &Frame, now: Option<Value>, tree: &Tree) -> Option<String> {
        let receivers = &self.of_function(frame).filter(|seen| seen.receivers.len() > 1)?.receivers;
        Some(tree.show_receiver(now.as_ref().or(receivers.get(&frame.context))?, now.is_some()))
    }

    fn is_constant(&self, frame: &Frame, place: usize) -> bool {
        self.of_function(frame)
            .is_some_and(|seen| matches!(seen.constants.get(place), Some(Some(_))))
    }

    fn of_function(&self, frame: &Frame) -> Option<&Regularities> {
        let found =
            self.functions.get(&frame.defined_at)?.iter().find(|(name, _)| name == frame.function);
        found.map(|(_, seen)| seen)
    }
}

fn noted_receiver(call: Call<'_>) -> Option<Value<'_>> {
    call.notes(Note::Receiver).next().map(|(_, value)| value)
}

/// For a hit in a learner's table: the call that put the result there.
pub fn storing_call(hit: Call<'_>) -> Option<Frame<'_>> {
    let values = Evidence::StoredBy.tuples(hit).next()?;
    let frame = hit.frame();
    Some(Frame { args: frame.args.iter().map(|(name, _)| *name).zip(values).collect(), ..frame })
}
