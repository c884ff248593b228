//! The words for what is wrong with a list's moves.

use itertools::Itertools;

use super::context::SketchedSource;
use super::mistake::{Mistake, RIGHT_CALLS, Roles};
use super::read::NO_SUCH_DISC;
use super::referee::{Illegal, Play, detours, moves_left};
use super::runs::MoveRun;
use super::source_calls::{Correction, ObservedCalls, first_call, smaller_calls};
use crate::check::{Sketch, SketchedFunction};
use crate::diagnose::{Finding, Kind};
use crate::hanoi::{IllegalMove, Peg, Tower};
use crate::text::{grouped, tr, width};
use crate::tree::Symbols;

/// The broken rule, or else why legal moves are not the answer.
pub fn of_play(run: &MoveRun, tower: Tower, play: &Play, names: &Symbols) -> Option<Finding> {
    if let Some(illegal) = play.first_illegal {
        return Some(of_illegal(illegal, play, names));
    }
    let name = |peg: Peg| names.name(peg.into());
    let (moves, needed) = (grouped(run.len().into()), grouped(tower.moves()));
    Some(match play.end(tower) {
        Some(peg) if peg == tower.to && u128::from(run.len()) == tower.moves() => return None,
        Some(peg) if peg == tower.to => {
            let (first, count) = detours(tower, run.moves(tower.from));
            let first = first
                .iter()
                .map(u64::to_string)
                .chain((count > first.len() as u64).then(|| "…".into()))
                .join(", ");
            let statement = tr!(
                "check-not-shortest",
                moves = moves,
                needed = needed,
                first = first,
                count = count
            );
            Finding::fault(Kind::NOT_SHORTEST, statement)
        }
        Some(peg) if peg != tower.from => Finding::fault(
            Kind::WRONG_GOAL,
            tr!("check-wrong-goal", end = name(peg), goal = name(tower.to)),
        )
        .hinting(tr!("check-wrong-goal-hint")),
        _ => {
            let left = grouped(moves_left(&play.board, tower));
            Finding::fault(
                Kind::UNFINISHED,
                tr!(
                    if play.first_difference.is_some() {
                        "check-astray"
                    } else {
                        "check-unfinished"
                    },
                    moves = moves,
                    left = left,
                    goal = name(tower.to)
                ),
            )
        }
    })
}

fn of_illegal(Illegal { number, written, rule }: Illegal, play: &Play, names: &Symbols) -> Finding {
    let (kind, why) = match rule.zip(written.pegs()) {
        None => (Kind::UNKNOWN_PEG, tr!("check-unknown-peg", pegs = names.0.join(", "))),
        Some((rule, (from, to))) => {
            let kind = match rule {
                IllegalMove::EmptyPeg => Kind::EMPTY_PEG,
                IllegalMove::LargerOnSmaller => Kind::LARGER_ON_SMALLER,
                IllegalMove::NotOnTop => Kind::WRONG_DISC,
                IllegalMove::SamePeg => Kind::SAME_PEG,
            };
            let named = (rule == IllegalMove::NotOnTop && written.disc != NO_SUCH_DISC)
                .then(|| tr!("check-names-disc", disc = written.disc));
            (kind, named.into_iter().chain([rule.explain(&play.board, from, to, names)]).join(" "))
        }
    };
    Finding::fault(kind, tr!("check-illegal", number = grouped(number.into()), why = why))
}

pub fn of_mistake(
    mistake: Mistake,
    tower: Tower,
    names: &Symbols,
    source: Option<SketchedSource>,
) -> Vec<Finding> {
    let one = |kind, statement| vec![Finding::fault(kind, statement)];
    match mistake {
        _ if source.is_some_and(|source| rules_out(source.sketch, mistake)) => Vec::new(),
        Mistake::Reversed => one(Kind::FROM_TO_REVERSED, tr!("check-reversed")),
        Mistake::ArgumentOrder(calls) => of_calls(seen(calls, tower, names), source),
        Mistake::Missing([false, true, false]) => {
            one(Kind::MISSING_MOVE, tr!("check-missing-move"))
        }
        Mistake::Missing([true, _, true]) => one(Kind::MISSING_CALL, tr!("check-missing-calls")),
        Mistake::Missing([true, ..]) => one(Kind::MISSING_CALL, tr!("check-missing-first")),
        Mistake::Missing(_) => one(Kind::MISSING_CALL, tr!("check-missing-third")),
        Mistake::WrongMove { largest, base } => {
            let is_base = largest == [0, 1];
            let [from, to] = if is_base { base } else { largest }.map(role);
            one(
                Kind::WRONG_MOVE,
                tr!(
                    if is_base { "check-wrong-base" } else { "check-wrong-move" },
                    from = from,
                    to = to
                ),
            )
        }
        Mistake::StepOrder(order) => one(
            Kind::STEP_ORDER,
            tr!("check-step-order", order = order.map(|step| step + 1).iter().join(", ")),
        ),
    }
}

/// Another fault can print the same moves, and the source may show that it is not this one.
fn rules_out(sketch: &Sketch, mistake: Mistake) -> bool {
    let mut with_two_calls = sketch.functions.iter().filter(|one| one.own_calls.len() > 1);
    let swaps_pegs = |function: &SketchedFunction| {
        let mut arguments = function.own_calls.iter().flat_map(|call| &call.arguments);
        arguments.any(|argument| function.is_displaced(argument))
    };
    match mistake {
        Mistake::ArgumentOrder([[0, 1, 2], [0, 1, 2]]) => with_two_calls.all(swaps_pegs),
        Mistake::ArgumentOrder(_) => with_two_calls.next().is_none(),
        Mistake::Missing([true, _, true]) => with_two_calls.next().is_some(),
        _ => false,
    }
}

fn seen(calls: [Roles; 2], tower: Tower, names: &Symbols) -> ObservedCalls<'_> {
    ObservedCalls {
        calls,
        pegs: [tower.from, tower.to, tower.via].map(|peg| names.name(peg.into())),
    }
}

fn of_calls(seen: ObservedCalls, source: Option<SketchedSource>) -> Vec<Finding> {
    let calls = seen.calls;
    let corrections = source.and_then(|source| smaller_calls(source.sketch, seen));
    let finding = |index: usize| {
        let ([from, to, _], [right_from, right_to, _]) =
            (calls[index].map(role), RIGHT_CALLS[index].map(role));
        let statement = tr!(
            "check-argument-order",
            step = 2 * index + 1,
            from = from,
            to = to,
            right_from = right_from,
            right_to = right_to
        );
        corrected(
            Finding::fault(Kind::ARGUMENT_ORDER, statement),
            corrections.as_ref().map(|both| &both[index]).zip(source),
        )
    };
    (0..2).filter(|&index| calls[index] != RIGHT_CALLS[index]).map(finding).collect()
}

/// The function is right, but has been asked to solve another puzzle.
pub fn of_first_call(
    solved: Tower,
    wanted: Tower,
    names: &Symbols,
    source: Option<SketchedSource>,
) -> Finding {
    let name = |peg: Peg| names.name(peg.into());
    let statement = tr!(
        "check-first-call",
        from = name(solved.from),
        to = name(solved.to),
        right_from = name(wanted.from),
        right_to = name(wanted.to)
    );
    let passed = [solved.from, solved.to, solved.via];
    let roles = [wanted.from, wanted.to, wanted.via]
        .map(|peg| passed.iter().position(|given| *given == peg).unwrap_or_default());
    let seen = seen(RIGHT_CALLS, solved, names);
    let correction = source.and_then(|source| first_call(source.sketch, seen, roles));
    corrected(Finding::fault(Kind::FIRST_CALL, statement), correction.as_ref().zip(source))
}

/// The two calls stand one above the other, so that the difference shows.
fn corrected(finding: Finding, correction: Option<(&Correction, SketchedSource)>) -> Finding {
    let Some((Correction { line, written, right }, source)) = correction else { return finding };
    let labels = [tr!("check-written", line = source.file.place(*line)), tr!("check-should-be")];
    let widest = labels.iter().map(|label| width(label)).max().unwrap_or(0);
    let calls = labels.iter().zip([written, right]);
    let shown = |(label, call): (&String, _)| {
        format!("{label}{} {call}", " ".repeat(widest - width(label)))
    };
    Finding {
        transcript: calls.map(shown).collect(),
        ..finding.at_line(*line).placed_in(source.file)
    }
}

fn role(index: usize) -> String {
    tr!(["role-start", "role-goal", "role-spare"][index])
}
