//! Which of the reference's functions stands for which of the learner's.

use itertools::Itertools;

use super::answer::Purpose;
use super::comparable::Comparable;
use crate::diagnose::calls_where;
use crate::recording::{Function, Recording};
use crate::tree::{Call, Ending, LiveCall, Role, Site};

/// A learner's run beside the reference's, on one case.
pub struct TwoRuns<'r> {
    pub own: &'r Recording,
    pub right: &'r Recording,
    pairs: Vec<Counterparts<'r>>,
}

#[derive(Clone, Copy)]
pub struct Counterparts<'r> {
    pub own: Side<'r>,
    pub right: Side<'r>,
    pub purpose: Purpose,
    /// Whether the case calls them, so that they are known to be for the same job. Any other two
    /// only look alike.
    pub is_asked_for: bool,
}

/// A function in one run.
#[derive(Clone, Copy)]
pub struct Side<'r> {
    pub function: &'r Function,
    /// Its first call.
    pub first: LiveCall<'r>,
    /// Whether its arguments alone decide what a call gives, all through this run.
    pub is_self_contained: bool,
    purpose: Purpose,
}

impl<'r> TwoRuns<'r> {
    /// `asked` is the function of the case: its two names, and what it is for.
    pub fn new(
        own: &'r Recording,
        right: &'r Recording,
        asked: Option<([&str; 2], Purpose)>,
    ) -> Self {
        let (own_sides, right_sides) = (sides(own), sides(right));
        let pair = |own: &Side<'r>| {
            if let Some(([_, name], purpose)) = asked.filter(|([name, _], _)| {
                own.function.is_named(name) && own.first.made_at.owner.is_root()
            }) {
                let right = *right_sides.iter().find(|right| right.function.is_named(name))?;
                return Some(Counterparts { own: *own, right, purpose, is_asked_for: true });
            }
            let is_free = |right: &&Side| {
                right.function.name == own.function.name
                    || own_sides.iter().all(|other| other.function.name != right.function.name)
            };
            let alike = right_sides.iter().filter(is_free).filter(|right| {
                right.function.name != "main"
                    && right.function.parameters.len() == own.function.parameters.len()
            });
            let starts_alike = |right: &&Side| {
                (own.function.is_recursive || own.function.cycle.is_some())
                    && arguments_key(right.first.call)
                        .is_some_and(|key| arguments_key(own.first.call) == Some(key))
            };
            let right = *alike
                .clone()
                .find(|right| right.function.name == own.function.name)
                .or_else(|| {
                    let candidates = alike
                        .filter(starts_alike)
                        .max_set_by_key(|right| right.function.is_recursive);
                    candidates.into_iter().exactly_one().ok()
                })?;
            // One may print what the other collects.
            let purpose = match own.purpose == right.purpose {
                true => right.purpose,
                false if own.purpose.gives_a_result && right.purpose.gives_a_result => {
                    Purpose { gives_a_result: true, prints: false }
                }
                false => return None,
            };
            Some(Counterparts { own: *own, right, purpose, is_asked_for: false })
        };
        Self { own, right, pairs: own_sides.iter().filter_map(pair).collect() }
    }

    pub fn of_own(&self, call: Call) -> Option<Counterparts<'r>> {
        self.pairs.iter().copied().find(|pair| pair.own.has(call))
    }

    pub fn of_right(&self, call: Call) -> Option<Counterparts<'r>> {
        self.pairs.iter().copied().find(|pair| pair.right.has(call))
    }

    /// Of these calls of the learner's, and of those inside them, the outermost that can be judged
    /// or that recurse. Any other helper is only some more lines of its caller.
    pub fn own_among(&self, calls: impl Iterator<Item = LiveCall<'r>>) -> Vec<LiveCall<'r>> {
        outermost(calls, |call| self.of_own(call).is_some() || is_recursive(self.own, call))
    }

    pub fn right_among(&self, calls: impl Iterator<Item = LiveCall<'r>>) -> Vec<LiveCall<'r>> {
        outermost(calls, |call| self.of_right(call).is_some())
    }

    /// The same, of a whole run.
    pub fn own_outermost(&self) -> Vec<LiveCall<'r>> {
        self.own_among(LiveCall::outermost(&self.own.tree))
    }

    pub fn right_outermost(&self) -> Vec<LiveCall<'r>> {
        self.right_among(LiveCall::outermost(&self.right.tree))
    }
}

impl Side<'_> {
    pub fn has(&self, call: Call) -> bool {
        is_of(self.function, call)
    }
}

/// Of two functions that call each other, a small case may reach only the second.
pub fn is_recursive(recording: &Recording, call: Call) -> bool {
    recording
        .function_of(call)
        .is_some_and(|function| function.is_recursive || function.cycle.is_some())
}

/// Equal for calls with equal arguments, in any two programs. `None` unless they are whole.
pub fn arguments_key(call: Call) -> Option<Vec<String>> {
    call.frame()
        .args
        .into_iter()
        .map(|(_, value)| Comparable::of(Some(value), call.tree()).key())
        .collect()
}

fn outermost<'r>(
    calls: impl Iterator<Item = LiveCall<'r>>,
    counts: impl Fn(Call) -> bool,
) -> Vec<LiveCall<'r>> {
    let (mut found, mut pending) = (Vec::new(), calls.collect_vec());
    pending.reverse();
    while let Some(live) = pending.pop() {
        match counts(live.call) {
            true => found.push(live),
            false => pending.extend(live.callees().collect_vec().into_iter().rev()),
        }
    }
    found
}

fn sides(recording: &Recording) -> Vec<Side<'_>> {
    let functions = recording.functions().iter();
    functions
        .filter(|function| function.was_called)
        .filter_map(|function| side(recording, function))
        .collect()
}

fn side<'r>(recording: &'r Recording, function: &'r Function) -> Option<Side<'r>> {
    let is_its_own = |call: &Call| is_of(function, *call);
    let calls = recording.tree.calls().filter(is_its_own).collect_vec();
    let first =
        calls.first().and_then(|_| calls_where(recording, |call| is_its_own(&call)).next())?;
    let purpose = Purpose {
        gives_a_result: function.is_generator
            || calls.iter().any(|call| call.ending().value().is_some()),
        prints: calls.iter().any(|call| call.size().prints > 0),
    };
    let has_a_table = !function.key_parameters.is_empty()
        || calls.iter().any(|call| matches!(call.ending(), Ending::Cached(_)));
    // What it reads outside itself is the same for all its calls if they are all inside the first.
    let callers =
        recording.tree.calls().chain([recording.tree.root()]).filter(|call| !is_its_own(call));
    let starts_once = callers.flat_map(Call::callees).filter(is_its_own).count() == 1;
    let reads_the_same = starts_once && (has_a_table || !first.call.has_effects());
    // To the analysis, `node.left` is outside too. The lines show what is.
    let only_follows_links = || {
        let functions = recording.functions().iter();
        functions.filter(|other| other.was_called && other.reads_outside).count() == 1
            && calls.iter().all(|call| {
                call.closing_scope().is_some_and(|scope| {
                    scope.variables().iter().all(|variable| variable.role != Role::Outside)
                })
            })
    };
    let has_one_object = recording.notation.receiver(first.call).is_none();
    Some(Side {
        function,
        first,
        is_self_contained: has_one_object
            && (!function.reads_outside || reads_the_same || only_follows_links()),
        purpose,
    })
}

fn is_of(function: &Function, call: Call) -> bool {
    let frame = call.frame();
    frame.defined_at == Site::Line(function.line) && frame.function == function.name
}
