//! Whether one call of the learner's is right, by its arguments alone.

use std::cell::{Cell, OnceCell};
use std::collections::VecDeque;
use std::iter::zip;

use rustc_hash::{FxHashMap, FxHashSet};

use super::answer::{Answer, Comparison, Difference};
use super::cases::Case;
use super::comparable::{Comparable, Likeness, Tolerance};
use super::counterparts::{Counterparts, TwoRuns, arguments_key};
use super::literal::literal;
use super::oracle::{Oracle, ReferenceReply};
use crate::recording::bare_name;
use crate::sorting::InOrder;
use crate::tree::{Call, CompoundKind, Ending};

/// How many calls the reference is asked about at once, the first time and at most. Each time may
/// take a build, so the number grows.
const FIRST_QUESTIONS: usize = 4;
const MOST_QUESTIONS: usize = 1024;

pub enum Judgement {
    Right,
    Wrong(Box<Difference>),
    /// The reference fails on these arguments.
    Unanswerable,
    Unknown,
}

pub struct Judge<'j> {
    pub runs: TwoRuns<'j>,
    oracle: &'j Oracle<'j>,
    /// As the reference got it.
    case: &'j Case,
    right_answer: &'j Answer,
    pub tolerance: Tolerance,
    /// The reference's own calls, by the line of their function and their arguments.
    recorded: OnceCell<FxHashMap<(usize, Vec<String>), Call<'j>>>,
    questions: Cell<usize>,
}

impl<'j> Judge<'j> {
    /// The runs are of the case with this number.
    pub fn new(
        runs: TwoRuns<'j>,
        oracle: &'j Oracle<'j>,
        number: usize,
        tolerance: Tolerance,
    ) -> Self {
        Self {
            runs,
            oracle,
            case: &oracle.reference.cases[number],
            right_answer: &oracle.answers[number],
            tolerance,
            recorded: OnceCell::new(),
            questions: Cell::new(FIRST_QUESTIONS),
        }
    }

    /// If the reference must be asked, it is asked about the calls inside `around` too.
    pub fn judge(&self, call: Call, around: Call) -> Judgement {
        let Some(pair) = self.runs.of_own(call) else { return Judgement::Unknown };
        let own = Answer::of_call(call, pair.purpose.prints);
        let beside = |right: &Answer| match own.beside(right, pair.purpose, self.tolerance) {
            Comparison::Same => Judgement::Right,
            Comparison::Differs(difference) => Judgement::Wrong(Box::new(difference)),
            Comparison::Unknown => Judgement::Unknown,
        };
        if pair.is_asked_for && call.id == pair.own.first.call.id && self.case.is_one_call() {
            return beside(self.right_answer);
        }
        if let Some(right) = self.recorded(call) {
            return beside(&Answer::of_call(right, pair.purpose.prints));
        }
        let Some(question) = self.question(call) else { return Judgement::Unknown };
        if self.oracle.reply_to(&question).is_none() && self.questions.get() <= MOST_QUESTIONS {
            let more = inside(around)
                .filter(|call| self.recorded(*call).is_none())
                .filter_map(|call| self.question(call));
            let more = more.filter(|other| self.oracle.reply_to(other).is_none());
            self.oracle.ask(
                [question.clone()]
                    .into_iter()
                    .chain(more.take(self.questions.replace(4 * self.questions.get()))),
            );
        }
        match self.oracle.reply_to(&question) {
            Some(ReferenceReply::Answer(right))
                if zip(&own.arguments, &right.arguments).all(|(own, right)| {
                    own.given.beside(&right.given, Tolerance(0.0)) == Likeness::Same
                }) =>
            {
                beside(&right)
            }
            Some(ReferenceReply::Error) => Judgement::Unanswerable,
            _ => Judgement::Unknown,
        }
    }

    /// Whether the callee has an odd argument, though neither its caller nor any case has.
    pub fn brings_in(&self, caller: Call, callee: Call, is_odd: fn(&Comparable) -> bool) -> bool {
        let has_one = |call: Call| {
            let mut arguments = call.frame().args.into_iter();
            arguments.any(|(_, value)| is_odd(&Comparable::of(Some(value), call.tree())))
        };
        let mut given = self.oracle.answers.iter().flat_map(|answer| &answer.arguments);
        has_one(callee) && !has_one(caller) && !given.any(|argument| is_odd(&argument.given))
    }

    pub fn expects_reals(&self) -> bool {
        self.oracle.answers.iter().any(Answer::has_reals)
    }

    /// The reference's own call with the same arguments.
    pub fn recorded(&self, call: Call) -> Option<Call<'j>> {
        let pair = self
            .runs
            .of_own(call)
            .filter(|pair| is_known_alone(*pair) && is_judged_alone(*pair))?;
        let recorded = self.recorded.get_or_init(|| {
            let entry = |call: Call<'j>| {
                Some(((self.runs.of_right(call)?.right.function.line, arguments_key(call)?), call))
            };
            // The last one of a key stays, and should be the one that did the work.
            let calls = self
                .runs
                .right
                .tree
                .calls()
                .in_order_of(|call| !matches!(call.ending(), Ending::Cached(_)));
            calls.filter_map(entry).collect()
        });
        recorded.get(&(pair.right.function.line, arguments_key(call)?)).copied()
    }

    /// The same call, for the reference.
    fn question(&self, call: Call) -> Option<String> {
        let pair = self.runs.of_own(call).filter(|pair| is_judged_alone(*pair))?;
        let (arguments, first) = (call.frame().args, pair.own.first.call.frame().args);
        let (start, count) = if pair.is_asked_for {
            let written = self.case.call().filter(|_| is_known_alone(pair))?;
            // A parameter that no case gives may be the learner's own idea, such as a memo.
            let is_idle = |place: usize| {
                let is_a_map = call
                    .tree()
                    .compound(&arguments[place].1)
                    .is_some_and(|value| value.kind == CompoundKind::Map);
                arguments[place].1 == first[place].1
                    || is_a_map && !pair.own.function.key_parameters.is_empty()
            };
            let count = if (written.arguments.len()..arguments.len()).all(is_idle) {
                written.arguments.len()
            } else {
                Some(arguments.len())
                    .filter(|count| *count == pair.right.function.parameters.len())?
            };
            (format!("{}{}", written.before, written.callee), count)
        } else {
            let mut entries = self
                .oracle
                .reference
                .facts
                .entries
                .iter()
                .filter(|_| !pair.right.function.reads_outside);
            (
                entries
                    .find(|entry| bare_name(&entry.callee) == pair.right.function.name)?
                    .callee
                    .clone(),
                arguments.len(),
            )
        };
        let literals: Option<Vec<_>> =
            arguments.get(..count)?.iter().map(|(_, value)| literal(value, call.tree())).collect();
        Some(format!("{start}({})", literals?.join(", ")))
    }
}

/// The function that a case calls is meant to give the same wherever it is called.
fn is_judged_alone(pair: Counterparts) -> bool {
    pair.own.is_self_contained || pair.is_asked_for && is_known_alone(pair)
}

/// Whether the reference's answer depends on the arguments alone. What a sort in place has outside
/// itself is scratch space.
fn is_known_alone(pair: Counterparts) -> bool {
    pair.right.is_self_contained || pair.is_asked_for && pair.purpose.works_in_place()
}

/// Each distinct call once, level by level.
fn inside(around: Call<'_>) -> impl Iterator<Item = Call<'_>> {
    let (mut pending, mut seen) = (VecDeque::from_iter(around.callees()), FxHashSet::default());
    std::iter::from_fn(move || {
        let call = std::iter::from_fn(|| pending.pop_front()).find(|call| seen.insert(call.id))?;
        pending.extend(call.callees());
        Some(call)
    })
    .take(16 * MOST_QUESTIONS)
}
