//! Where two runs first part, for calls that their arguments alone do not decide.
//!
//! Up to there both have made the same calls, with the same results and the same changes.

use itertools::Itertools;

use super::answer::{Answer, Comparison, Difference};
use super::comparable::{Comparable, Likeness, Tolerance};
use super::counterparts::{Counterparts, TwoRuns, arguments_key};
use super::culprit::Culprit;
use crate::recording::bare_name;
use crate::tree::{Call, LiveCall, LiveVariable, Role, Scope};

/// Past this, the runs are not followed.
const MOST_CALLS: usize = 200_000;

pub enum Parting<'r> {
    /// A call ends otherwise than the reference's.
    Culprit(Box<Culprit<'r>>),
    /// At most one of the two makes no further call. The caller is none outside every call.
    Calls {
        caller: Option<LiveCall<'r>>,
        own: Option<LiveCall<'r>>,
        right: Option<Call<'r>>,
        /// How the caller then ends otherwise, if that can be seen.
        outcome: Option<Box<Difference>>,
    },
    /// A call ends otherwise, but that proves nothing against it: it began in another state, or it
    /// only leaves other marks, as a search rightly may.
    Ending { live: LiveCall<'r>, difference: Box<Difference> },
}

impl Parting<'_> {
    fn into_difference(self) -> Option<Box<Difference>> {
        match self {
            Self::Culprit(culprit) => Some(Box::new(culprit.difference)),
            Self::Ending { difference, .. } => Some(difference),
            Self::Calls { .. } => None,
        }
    }
}

/// Two calls that began alike, and those of their calls that are yet to be followed.
struct Level<'r> {
    calls: Option<(LiveCall<'r>, Call<'r>)>,
    own: std::vec::IntoIter<LiveCall<'r>>,
    right: std::vec::IntoIter<LiveCall<'r>>,
}

pub struct Lockstep<'l, 'r> {
    runs: &'l TwoRuns<'r>,
    tolerance: Tolerance,
    /// The names of the variable in which each program gathers its answer.
    gathering: Option<[String; 2]>,
}

impl<'l, 'r> Lockstep<'l, 'r> {
    /// `answers` are those of the two programs to the case.
    pub fn new(runs: &'l TwoRuns<'r>, answers: [&Answer; 2], tolerance: Tolerance) -> Self {
        let own = runs.own_outermost();
        let right = runs.right_outermost();
        let (own, right) =
            (gathering_variables(&own, answers[0]), gathering_variables(&right, answers[1]));
        let changed = right.into_iter().find(|(_, first, last)| first.key() != last.key());
        let gathering = changed.and_then(|(name, first, _)| {
            let alike = own.into_iter().filter(|(_, own_first, _)| own_first.key() == first.key());
            let (own_name, ..) = alike
                .max_set_by_key(|(own_name, ..)| *own_name == name)
                .into_iter()
                .exactly_one()
                .ok()?;
            Some([own_name, name])
        });
        Self { runs, tolerance, gathering }
    }

    /// `None` if they do not part, or cannot be followed that far. Other calls that lead to the same
    /// end, as another order of a search does, count only if nothing else differs.
    pub fn first_parting(&self) -> Option<Parting<'r>> {
        let mut harmless = None;
        self.follow(&mut harmless).flatten().or(harmless)
    }

    pub fn is_kept_to_the_end(&self) -> bool {
        let mut harmless = None;
        matches!(self.follow(&mut harmless), Some(None)) && harmless.is_none()
    }

    /// The outer `None` is for runs that cannot be followed.
    fn follow(&self, harmless: &mut Option<Parting<'r>>) -> Option<Option<Parting<'r>>> {
        let runs = self.runs;
        let mut levels = vec![Level {
            calls: None,
            own: runs.own_outermost().into_iter(),
            right: runs.right_outermost().into_iter(),
        }];
        for _ in 0..2 * MOST_CALLS {
            let Some(level) = levels.last_mut() else { return Some(None) };
            let (calls, caller) = (level.calls, level.calls.map(|(own, _)| own));
            match (level.own.next(), level.right.next()) {
                (Some(own), Some(right)) if self.begin_alike(own.call, right.call)? => {
                    levels.push(Level {
                        calls: Some((own, right.call)),
                        own: runs.own_among(own.callees()).into_iter(),
                        right: runs.right_among(right.callees()).into_iter(),
                    })
                }
                (None, right)
                    if let Some((live, counterpart)) = calls
                        && let Some(parting) =
                            self.ending(live, counterpart, right.is_none())? =>
                {
                    return Some(Some(parting));
                }
                (None, None) => _ = levels.pop(),
                // Nothing shows what the reference does in its place.
                (Some(own), _) if runs.of_own(own.call).is_none() => return None,
                (own, right) => {
                    let ending = calls.and_then(|(live, right)| self.ending(live, right, true));
                    let is_harmless = matches!(ending, Some(None));
                    let outcome = ending.flatten().and_then(Parting::into_difference);
                    let parting =
                        Parting::Calls { caller, own, right: right.map(|live| live.call), outcome };
                    if !is_harmless {
                        return Some(Some(parting));
                    }
                    harmless.get_or_insert(parting);
                    levels.pop();
                }
            }
        }
        None
    }

    /// `None` if the learner's function has no counterpart, or an argument is not whole.
    fn begin_alike(&self, own: Call, right: Call) -> Option<bool> {
        let (pair, keys) = (self.runs.of_own(own)?, [arguments_key(own)?, arguments_key(right)?]);
        (keys[0].len() == keys[1].len() || !pair.right.has(right))
            .then(|| pair.right.has(right) && keys[0] == keys[1])
    }

    /// For a call that has made its last. The outer `None` is for one that cannot be compared.
    fn ending(
        &self,
        live: LiveCall<'r>,
        right: Call<'r>,
        has_made_all: bool,
    ) -> Option<Option<Parting<'r>>> {
        let Counterparts { purpose, own: side, right: right_side, .. } =
            self.runs.of_own(live.call)?;
        let answers = [live.call, right].map(|call| Answer::of_call(call, purpose.prints));
        let variable = |own_name: &str, right_name: &str| {
            let [got, expected] = [(live.call, own_name), (right, right_name)]
                .map(|(call, name)| outside_value(call.closing_scope()?, call, name));
            Some(Comparison::of_values(Some(own_name), &got?, &expected?, self.tolerance))
        };
        let began_alike = || {
            has_its_state_in(live.call, side.first.call, right)
                && has_its_state_in(right, right_side.first.call, live.call)
        };
        let gathered = self.gathering.as_ref().and_then(|[own, right]| variable(own, right));
        match Comparison::of_all(
            [answers[0].beside(&answers[1], purpose, self.tolerance)].into_iter().chain(gathered),
        ) {
            Comparison::Differs(difference) if !side.is_self_contained && !began_alike() => {
                return Some(Some(Parting::Ending { live, difference: Box::new(difference) }));
            }
            Comparison::Differs(difference) => {
                let culprit =
                    Culprit { live, difference, stray_call: None, counterpart: Some(right) };
                return Some(Some(Parting::Culprit(Box::new(culprit))));
            }
            Comparison::Unknown => return None,
            Comparison::Same if !has_made_all || side.is_self_contained => return Some(None),
            Comparison::Same => {}
        }
        let was_alike = |name: &&str| {
            let [own, right] = [live.call, right]
                .map(|call| outside_value(call.opening_scope()?, call, name)?.key());
            own.is_some() && own == right
        };
        let names = live
            .call
            .closing_scope()
            .into_iter()
            .flat_map(Scope::variables)
            .map(|variable| variable.name);
        Some(
            match Comparison::of_all(
                names.filter(was_alike).filter_map(|name| variable(name, name)),
            ) {
                Comparison::Differs(difference) => {
                    Some(Parting::Ending { live, difference: Box::new(difference) })
                }
                _ => None,
            },
        )
    }
}

/// Whether the other call too begins with each value that has been changed outside this one since
/// the `first`, whatever its variable is named.
fn has_its_state_in(own: Call, first: Call, other: Call) -> bool {
    let [own, first, other] = [own, first, other].map(|call| {
        outside_variables(call.opening_scope()?)
            .map(|variable| {
                Some((variable.name, Comparable::of(Some(variable.value), call.tree()).key()?))
            })
            .collect::<Option<Vec<_>>>()
    });
    let (Some(own), Some(first), Some(other)) = (own, first, other) else { return false };
    own.iter().all(|variable| {
        first.contains(variable) || other.iter().any(|(_, value)| *value == variable.1)
    })
}

fn outside_variables(scope: Scope<'_>) -> impl Iterator<Item = LiveVariable<'_>> {
    scope.variables().into_iter().filter(|variable| variable.role == Role::Outside)
}

/// One program's `self.count` is another's `count`.
fn outside_value(scope: Scope, call: Call, name: &str) -> Option<Comparable> {
    let found =
        outside_variables(scope).find(|variable| bare_name(variable.name) == bare_name(name))?;
    Some(Comparable::of(Some(found.value), call.tree()))
}

/// The outside variables that end up holding the program's answer, with their first and last values.
fn gathering_variables(
    outermost: &[LiveCall],
    answer: &Answer,
) -> Vec<(String, Comparable, Comparable)> {
    let (Some(first), Some(last)) = (outermost.first(), outermost.last()) else {
        return Vec::new();
    };
    let is_the_answer = |value: &Comparable| {
        !value.is_null() && value.beside(&answer.result, Tolerance(0.0)) == Likeness::Same
            || value
                .spelled
                .as_deref()
                .is_some_and(|text| answer.printed.trim_end().lines().last() == Some(text))
    };
    let with_values = |name: &str| {
        let end =
            outside_value(last.call.closing_scope()?, last.call, name).filter(is_the_answer)?;
        Some((name.to_owned(), outside_value(first.call.opening_scope()?, first.call, name)?, end))
    };
    last.call
        .closing_scope()
        .into_iter()
        .flat_map(Scope::variables)
        .filter_map(|variable| with_values(variable.name))
        .collect()
}
