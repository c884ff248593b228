//! Why a recursion never came back.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::distance::{self, Approach};
use super::last_stack::is_runaway;
use super::{Finding, Kind};
use crate::recording::{
    Detail, Evidence, FailureKind, Function, Limit, MAX_DEPTH, Outcome, Recording, Run,
};
use crate::text::{grouped, names_in, tr};
use crate::tree::{Call, LiveCall};

/// The function at fault is looked for among this many innermost calls.
const LAST_STRETCH: usize = 40;

pub(super) fn cause(recording: &Recording, run: &Run, stack: &[LiveCall]) -> Option<Finding> {
    let function_of = |live: &LiveCall| run.facts.function_of(live.call);
    let innermost = stack.iter().rev().take(LAST_STRETCH).filter_map(function_of);
    let counts = innermost.clone().counts_by(|function| function.line);
    // Of two that call each other, the first in the file.
    let function = innermost.min_by_key(|function| (counts[&function.line] < 2, function.line))?;
    let is_own =
        |live: &&LiveCall| function_of(live).is_some_and(|other| other.line == function.line);
    let calls: Vec<&LiveCall> = stack.iter().filter(is_own).collect();
    if calls.len() < 2 {
        return None;
    }
    let case = Case { recording, run, stack, function, calls };
    match &run.outcome {
        outcome if outcome.is_overflow() => Some(case.overflow()),
        Outcome::Killed(_) if is_runaway(stack) => Some(case.overflow()),
        Outcome::Stopped(_) => {
            case.not_shrinking().or_else(|| case.endless().filter(|_| is_runaway(stack)))
        }
        Outcome::Failed(failure) => match failure.kind {
            FailureKind::OutOfRange | FailureKind::BadAddress => {
                case.endless().or_else(|| case.falls_through_at_the_end())
            }
            FailureKind::Other | FailureKind::NoneUsed | FailureKind::Division => case.endless(),
            _ => None,
        },
        Outcome::Exited(_) | Outcome::Killed(_) => None,
    }
    .filter(|_| !function.is_generator || run.outcome.is_overflow())
}

struct Case<'a> {
    recording: &'a Recording,
    run: &'a Run,
    stack: &'a [LiveCall<'a>],
    function: &'a Function,
    /// That function's calls on the stack; at least two.
    calls: Vec<&'a LiveCall<'a>>,
}

impl Case<'_> {
    fn overflow(&self) -> Finding {
        // With no arguments there is nothing that could shrink; what it lacks is a base case.
        let has_arguments = !self.function.parameters.is_empty();
        // Nor is the step at fault in `f(n // 10)`, which shrinks until it is stuck at 0.
        let has_only_run_out =
            self.function.is_endless && self.calls[0].call.frame() != self.calls[1].call.frame();
        let proven = (self.not_shrinking().filter(|_| has_arguments && !has_only_run_out))
            .or_else(|| self.endless())
            .or_else(|| self.not_shrinking());
        proven.unwrap_or_else(|| match distance::approach(self.stack, self.is_stuck()) {
            (Approach::Misses, line) => self.falls_through(1).unwrap_or_else(|| self.missed(line)),
            (Approach::Arrives(calls), line) => self.too_deep(calls, line),
            (Approach::Unknown, _) => self.revisits().unwrap_or_else(|| self.too_deep(None, 0)),
        })
    }

    fn not_shrinking(&self) -> Option<Finding> {
        let (outer, inner) = self.repeat(|outer| !outer.call.has_effects())?;
        let call = self.recording.show_call(outer.call, Detail::BRIEF);
        let line = inner.made_at.site().line().unwrap_or(0);
        let finding =
            Finding::fault(Kind::NOT_SHRINKING, tr!("finding-not-shrinking", call = call));
        let hint = tr!("finding-not-shrinking-hint", line = self.run.source.place(line));
        let finding = finding.hinting(hint).at_line(line);
        Some(finding.proved_by(self.recording, [outer, inner]))
    }

    /// No path through the function stops.
    fn endless(&self) -> Option<Finding> {
        let name = &self.function.name;
        let lacking = || {
            Finding::fault(Kind::NO_BASE_CASE, tr!("finding-endless", name = name))
                .hinting(tr!("finding-endless-hint"))
                .at_line(self.function.line)
                .proved_by(self.recording, self.two_ends())
        };
        self.function.is_endless.then(|| self.falls_through(0).unwrap_or_else(lacking))
    }

    /// A branch ran in one call, or from one call on, as a base case would; the recursion went on.
    fn falls_through(&self, earliest: usize) -> Option<Finding> {
        let passed = |live: &LiveCall| Evidence::Passed.lines(live.call).collect_vec();
        let passed: Vec<Vec<usize>> = self.calls.iter().map(|live| passed(live)).collect();
        let (first, line) = passed.iter().flatten().unique().find_map(|line| {
            let first = passed.iter().position(|lines| lines.contains(line))?;
            let times = passed.iter().filter(|lines| lines.contains(line)).count();
            // The innermost call may have failed before it got there.
            let is_from_then_on = first > 0 && first + times + 1 >= passed.len();
            (first >= earliest && (times == 1 || is_from_then_on)).then_some((first, *line))
        })?;
        let call = self.recording.show_call(self.calls[first].call, Detail::BRIEF);
        let statement =
            tr!("finding-falls-through", call = call, line = self.run.source.place(line));
        let finding = Finding::fault(Kind::BASE_CASE_FALLS_THROUGH, statement)
            .hinting(tr!("finding-falls-through-hint"))
            .at_line(line)
            .proved_by(self.recording, self.calls.iter().skip(first).take(2).copied());
        Some(Finding { step: Some(self.calls[first].first_step()), ..finding })
    }

    /// The call that ran past the end of a list had just been told that it was at the end.
    fn falls_through_at_the_end(&self) -> Option<Finding> {
        self.falls_through(self.calls.len() - 1)
    }

    fn missed(&self, line: usize) -> Finding {
        let statement =
            tr!("finding-missed", line = self.run.source.place(line), name = self.owner_of(line));
        Finding::fault(Kind::BASE_CASE_MISSED, statement)
            .hinting(tr!("finding-missed-hint"))
            .at_line(line)
            .proved_by(self.recording, self.two_ends())
    }

    /// `line` is 0 if no base case could be seen to come nearer.
    fn too_deep(&self, calls_to_go: Option<u128>, line: usize) -> Finding {
        let depth = self.stack.len() as u128;
        let needed = grouped(calls_to_go.map_or(0, |calls| calls.saturating_add(depth)));
        let name = self.owner_of(line);
        let is_our_limit = self.run.outcome == Outcome::Stopped(Limit::Depth);
        let (id, depth) = match (is_our_limit, line) {
            (true, 0) => ("finding-depth-limit", MAX_DEPTH as u128),
            (true, _) => ("finding-too-deep-for-us", MAX_DEPTH as u128),
            (false, 0) => ("finding-maybe-too-deep", depth),
            (false, _) => ("finding-too-deep", depth),
        };
        let place = self.run.source.place(line);
        let statement = tr!(id, name = name, depth = grouped(depth), line = place, needed = needed);
        let language = self.run.source.language;
        let hint = if is_our_limit { language.depth_limit_hint } else { language.depth_hint };
        Finding::fault(Kind::TOO_DEEP, statement)
            .hinting(tr!(hint, language = language.name))
            .at_line(if line > 0 { line } else { self.function.line })
            .proved_by(self.recording, self.two_ends())
    }

    /// The same call is inside itself, but things changed on the way, so that proves nothing.
    fn revisits(&self) -> Option<Finding> {
        let same = self.repeat(|_| true).map(|calls| ("finding-revisits", calls));
        let alike = || Some(("finding-revisits-counting", self.repeat_but_for_a_counter()?));
        let (id, (outer, inner)) = same.or_else(alike)?;
        let [call, again] =
            [outer, inner].map(|live| self.recording.show_call(live.call, Detail::BRIEF));
        let depth = grouped(self.stack.len() as u128);
        let finding =
            Finding::fault(Kind::CRASHED, tr!(id, call = call, again = again, depth = depth))
                .hinting(tr!("finding-revisits-hint"))
                .at_line(inner.made_at.site().line().unwrap_or(0));
        Some(finding.proved_by(self.recording, [outer, inner]))
    }

    /// The first call that is inside an equal one that `counts`, and that one.
    fn repeat(&self, counts: impl Fn(&LiveCall) -> bool) -> Option<(&LiveCall<'_>, &LiveCall<'_>)> {
        let mut latest = FxHashMap::default();
        self.stack.iter().find_map(|inner| {
            let outer =
                latest.insert((inner.call.frame_id(), large_arguments(inner.call)?), inner)?;
            counts(outer).then_some((outer, inner))
        })
    }

    /// Whether each argument that stands still at the end has done so for half of the stack.
    fn is_stuck(&self) -> bool {
        let args = |back: usize| self.calls[self.calls.len() - 1 - back].call.frame().args;
        let half = self.calls.len() / 2;
        let (last, recent, old) = (args(0), args(half.min(LAST_STRETCH / 2)), args(half));
        let has_effects = self.calls[self.calls.len() - 2].call.has_effects();
        let mut columns = last.iter().zip(recent).zip(old);
        (!has_effects || !last.is_empty())
            && columns.all(|((last, recent), old)| *last != recent || *last == old)
    }

    /// Of two functions that call each other, either may hold the base case.
    fn owner_of(&self, line: usize) -> &str {
        let has_it = |function: &&Function| function.stops.iter().any(|stop| stop.line == line);
        &self.run.facts.functions.iter().find(has_it).unwrap_or(self.function).name
    }

    /// Two calls that differ only in a counter, such as a depth, that no base case looks at.
    fn repeat_but_for_a_counter(&self) -> Option<(&LiveCall<'_>, &LiveCall<'_>)> {
        let tests = self.function.stops.iter().filter_map(|stop| self.run.source.line(stop.line));
        let tested = tests.flat_map(names_tested_on).collect_vec();
        let frames = self.calls.iter().map(|live| live.call.frame().args).collect_vec();
        let is_counter = |column: usize| {
            let numbers = frames.iter().map(|args| args.get(column)?.1.as_integer());
            let rises = numbers.tuple_windows().all(|(a, b)| a.is_some() && a < b);
            rises && !tested.contains(&frames[0][column].0)
        };
        let columns = (0..frames[0].len()).filter(|&column| !is_counter(column)).collect_vec();
        let key =
            |index: usize| Vec::from_iter(columns.iter().map(|&column| frames[index].get(column)));
        let mut firsts = FxHashMap::default();
        let (outer, inner) =
            (0..frames.len()).find_map(|index| Some((firsts.insert(key(index), index)?, index)))?;
        let is_a_round = inner > outer + 1 && self.calls[outer].call.frame().is_whole();
        is_a_round.then_some((self.calls[outer], self.calls[inner]))
    }

    fn two_ends(&self) -> impl Iterator<Item = &LiveCall<'_>> {
        let first = self.calls.len().min(4);
        self.calls[..first].iter().chain(self.calls[first..].last()).copied()
    }
}

/// Which objects the arguments are that their text cannot tell apart. That is known only near a limit.
fn large_arguments(call: Call) -> Option<Vec<usize>> {
    let shortened = call.frame().args.into_iter().positions(|(_, value)| !value.is_whole());
    shortened.map(|place| Evidence::object_at(call, place)).collect()
}

/// Those before its `return`, unless the test is inside that statement.
fn names_tested_on(line: &str) -> impl Iterator<Item = &str> {
    names_in(line).skip_while(|name| *name == "return").take_while(|name| *name != "return")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_ends_at_the_word_return_and_not_inside_a_name() {
        let tested = |line| names_tested_on(line).join(" ");
        assert_eq!(tested("if done(returns): return depth"), "if done returns");
        assert_eq!(tested("return n_returned > 9 ? 0 : f(n)"), "n_returned 9 0 f n");
    }
}
