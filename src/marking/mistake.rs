//! What kind of mistake a culprit seems to make.

use itertools::Itertools;

use super::answer::Difference;
use super::comparable::{Comparable, Likeness, Tolerance};
use super::counterparts::{arguments_key, is_recursive};
use super::culprit::Culprit;
use super::judge::Judge;
use crate::recording::{Function, Stop, Stopping};
use crate::sorting::InOrder;
use crate::text::has_call;
use crate::tree::{Call, Ending};
use crate::view::call_lines::{code_run_by, tests_run_by};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    BaseCase,
    /// It goes on where it should have stopped.
    MissedBaseCase,
    /// Its table of results holds something else.
    Table,
    NoResult,
    /// It makes a smaller call, and does nothing with the result.
    UnusedResult,
    /// The number 0 for the text '0', or the other way round.
    OtherType,
    /// It is right but for the last digits.
    Rounding,
    /// It makes a generator of its own function, and never runs it.
    IdleGenerator,
    /// It passes on a fraction where the cases have whole numbers.
    Fraction,
    /// It has no results to combine.
    OwnWork,
    /// It makes the calls that the reference makes.
    Combination,
    /// Likewise, but a test has chosen what it does with them.
    CombinationOrTest,
    /// Nothing shows whether its calls are the ones that it needs.
    LikelyCombination,
    SmallerCall,
    /// Its calls are others than the reference's, which may be by design.
    LikelySmallerCall,
    /// Its function does not recurse.
    OwnLines,
}

impl Mistake {
    /// Part of its messages' ids.
    pub fn code(self) -> &'static str {
        match self {
            Self::BaseCase => "base-case",
            Self::MissedBaseCase => "missed-base-case",
            Self::Table => "table",
            Self::NoResult => "no-result",
            Self::UnusedResult => "unused-result",
            Self::OtherType => "other-type",
            Self::Rounding => "rounding",
            Self::IdleGenerator => "idle-generator",
            Self::Fraction => "fraction",
            Self::OwnWork => "own-work",
            Self::Combination => "combination",
            Self::CombinationOrTest => "combination-or-test",
            Self::LikelyCombination => "likely-combination",
            Self::SmallerCall => "smaller-call",
            Self::LikelySmallerCall => "likely-smaller-call",
            Self::OwnLines => "own-lines",
        }
    }
}

impl Culprit<'_> {
    fn is_nearly_right(&self) -> bool {
        matches!(&self.difference, Difference::Value { got, expected, .. }
            if expected.has_reals() && got.beside(expected, Tolerance::OF_A_FLOAT) == Likeness::Same)
    }

    fn is_right_as_text(&self) -> bool {
        let [Some(got), Some(expected)] = self.difference.spelled() else { return false };
        matches!(self.difference, Difference::Value { .. })
            && got != expected
            && got.trim_matches(['\'', '"']) == expected.trim_matches(['\'', '"'])
            && got.starts_with(['\'', '"']) != expected.starts_with(['\'', '"'])
    }

    /// `'1.00'` for `'10'`
    fn has_a_stray_point(&self) -> bool {
        matches!(self.difference.spelled(), [Some(got), Some(expected)] if got.contains(".0") && !expected.contains('.'))
    }

    pub fn mistake(&self, judge: &Judge) -> Mistake {
        let (runs, call) = (&judge.runs, self.live.call);
        let function = runs.own.function_of(call);
        let made = call.callees().filter(|callee| is_recursive(runs.own, *callee)).collect_vec();
        let right = self.counterpart.filter(|right| {
            runs.of_right(*right).is_some_and(|pair| pair.right.function.cycle.is_some())
                && !matches!(right.ending(), Ending::Cached(_))
        });
        let right_made = right.map(|right| {
            right.callees().filter(|callee| is_recursive(runs.right, *callee)).collect_vec()
        });
        let keys = |calls: &[Call]| {
            calls.iter().map(|call| arguments_key(*call)).in_order().dedup().collect_vec()
        };
        let brings_in = |is_odd| made.iter().any(|callee| judge.brings_in(call, *callee, is_odd));
        let goes_below_zero = brings_in(Comparable::is_negative);
        let gives_a_result = runs.of_own(call).is_none_or(|pair| pair.purpose.gives_a_result);
        let has_no_result = matches!(&self.difference, Difference::Value { name: None, got, .. } if got.is_null())
            && !runs.right.tree.calls().any(|right| {
                runs.of_right(right).is_some()
                    && right.ending().value().is_none_or(|value| value.is_null())
            });
        let makes_a_generator = |function: &Function| {
            function.is_generator && has_call(&code_run_by(runs.own, call), &function.name)
        };
        match right_made {
            _ if matches!(call.ending(), Ending::Cached(_)) => Mistake::Table,
            _ if self.is_nearly_right() => Mistake::Rounding,
            _ if made.is_empty() && function.is_some_and(makes_a_generator) => {
                Mistake::IdleGenerator
            }
            _ if has_no_result => Mistake::NoResult,
            _ if self.is_right_as_text() => Mistake::OtherType,
            _ if gives_a_result
                && function.is_some_and(|function| drops_a_result(function, call)) =>
            {
                Mistake::UnusedResult
            }
            _ if brings_in(Comparable::is_a_fraction)
                || self.has_a_stray_point() && brings_in(Comparable::has_reals) =>
            {
                Mistake::Fraction
            }
            _ if function.is_none_or(|function| function.cycle.is_none()) => Mistake::OwnLines,
            Some(right)
                if made.is_empty()
                    && !right.is_empty()
                    && !function.is_some_and(|function| has_stopped(function, call)) =>
            {
                Mistake::LikelySmallerCall
            }
            _ if made.is_empty() => Mistake::BaseCase,
            Some(right) if keys(&right) == keys(&made) && gives_a_result => {
                match function.is_some_and(|function| has_chosen(function, call)) {
                    true => Mistake::CombinationOrTest,
                    false => Mistake::Combination,
                }
            }
            Some(right) if keys(&right) == keys(&made) => Mistake::OwnWork,
            Some(right) if right.is_empty() && (self.stray_call.is_some() || goes_below_zero) => {
                Mistake::MissedBaseCase
            }
            _ if self.stray_call.is_some() => Mistake::SmallerCall,
            Some(right) if !right.is_empty() => Mistake::LikelySmallerCall,
            None if goes_below_zero => Mistake::MissedBaseCase,
            _ if gives_a_result => Mistake::LikelyCombination,
            _ => Mistake::OwnWork,
        }
    }
}

/// Whether it has run a test besides those that end the recursion or look into its memo.
fn has_chosen(function: &Function, call: Call) -> bool {
    let is_a_stop = |line: usize| function.stops.iter().any(|stop| stop.line == line);
    let others = tests_run_by(call).filter(|(line, _)| !is_a_stop(*line)).count();
    others > usize::from(!function.key_parameters.is_empty())
}

/// A call that prints or changes something may be made for that alone.
fn drops_a_result(function: &Function, call: Call) -> bool {
    call.slots().any(|slot| {
        slot.site().line().is_some_and(|line| function.dropping_lines.contains(&line))
            && slot.callee().is_some_and(|callee| {
                callee.ending().value().is_some()
                    && !callee.has_effects()
                    && callee.size().prints == 0
            })
    })
}

/// Whether it met a test that ends the recursion, and did not merely find nothing to call, or pass by
/// a call that stands under a later test.
fn has_stopped(function: &Function, call: Call) -> bool {
    let passes_by = |stop: &Stop| {
        let is_the_base = |other: &Stop| other.how == Stopping::TestHolds && other.line < stop.line;
        stop.how == Stopping::TestFails && function.stops.iter().any(is_the_base)
    };
    function.stops_of(call).any(|stop| !function.is_dead_end(stop) && !passes_by(stop))
}
