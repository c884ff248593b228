//! A learner's loop beside a recursion that solves the puzzle. Their moves may be in any wording.

use std::rc::Rc;

use itertools::Itertools;

use super::printed_moves::{PrintedMoves, plain_task};
use super::read::HanoiLikeness;
use super::{Task, Verdict, stack_state};
use crate::diagnose::{self, Finding};
use crate::hanoi::Puzzle;
use crate::recording::Recording;
use crate::text::{Problem, grouped, problem, tr};
use crate::tree::{Cursor, PrintedLine};
use crate::view::compare::{Difference, OwnLoop};

const MOST_DISCS: u8 = 16;

pub fn refuse_its_size(puzzle: &Puzzle) -> Result<(), Problem> {
    let fits = (1..=MOST_DISCS).contains(&puzzle.tower.n);
    if fits { Ok(()) } else { Err(problem!("own-loop-size", most = MOST_DISCS)) }
}

/// `None` unless the recursion is the built-in one, or prints what is plainly a right solution.
pub fn beside_hanoi<'r>(
    recursion: &Rc<Recording>,
    own: &'r Recording,
) -> Result<Option<OwnLoop<'r>>, Problem> {
    let (puzzle, printed) = match Puzzle::of(recursion) {
        Some(puzzle) => (Some(puzzle.clone()), None),
        None => {
            let printed = PrintedMoves::of(recursion, MOST_DISCS)?.filter(|printed| {
                printed.moves.len() > 2 && printed.likeness > HanoiLikeness::None
            });
            let report =
                printed.as_ref().map(|printed| printed.check(&plain_task(None))).transpose()?;
            (
                report
                    .filter(|report| report.verdict() == Verdict::Correct)
                    .and_then(|report| report.puzzle),
                printed,
            )
        }
    };
    let Some(Puzzle { tower, .. }) = puzzle else {
        return Ok(None);
    };
    let moves = PrintedMoves::of(own, tower.n)?.ok_or_else(|| problem!("check-prints-no-text"))?;
    let mut report = moves.check(&plain_task(Some(tower.n)))?;
    // Any goal is right for `check`, but here it is the recursion's.
    if let Some(names) = report
        .puzzle
        .as_ref()
        .filter(|found| found.tower != tower && moves.moves.len() > 1)
        .map(Puzzle::names)
    {
        let [from, to] = [tower.from, tower.to].map(|peg| Some(names.name(peg.into()).to_owned()));
        report = moves.check(&Task { from, to, ..plain_task(Some(tower.n)) }).unwrap_or(report);
    }
    if report.is_unreadable && !moves.moves.is_empty() {
        return Err(Problem(report.findings.iter().map(Finding::message).join("\n")));
    }
    // The built-in recursion takes on the loop's names for the pegs.
    let renamed = report.puzzle.take().filter(|found| printed.is_none() && found.tower == tower);
    let recursion = renamed
        .map_or_else(|| Rc::clone(recursion), |puzzle| Rc::new(Recording::of_puzzle(puzzle)));
    let expected = |number: u64| match &printed {
        Some(printed) => printed.line_of(number).map(|(_, line)| line),
        None => Cursor::at_move(&recursion.tree, number.into()).map(|cursor| PrintedLine {
            text: recursion.show_event(cursor.event()),
            step: cursor.number(),
        }),
    };
    let wrong = [&report.first_difference, &report.first_illegal, &report.first_missing]
        .into_iter()
        .flatten()
        .map(|moment| moment.number)
        .min();
    let difference = wrong.or(moves.moves.is_empty().then_some(1)).map(|number| {
        let (place, found) = moves.line_of(number).or_else(|| moves.last_words()).unzip();
        Difference {
            line: place.unwrap_or(moves.lines.len()) as u128 + 1,
            expected: expected(number),
            found,
        }
    });
    // Where the moves differ, that says it all.
    let of_the_list = report
        .findings
        .into_iter()
        .filter(|finding| difference.is_none() && finding.is_fault() && !finding.kind.is_mistake());
    let mut findings = of_the_list.collect_vec();
    let has_a_wrong_count = findings.iter().any(|finding| finding.kind.is_about_the_count());
    let count = moves.count_line().filter(|_| has_a_wrong_count).map(|place| Difference {
        line: place as u128 + 1,
        expected: Some(PrintedLine { text: tower.moves().to_string(), step: 0 }),
        found: moves.lines.get(place).cloned(),
    });
    let difference = difference.or(count);
    findings.iter_mut().for_each(|finding| finding.line = None);
    findings.extend(diagnose::faults(own));
    if difference.is_some() || !findings.is_empty() {
        findings.splice(0..0, stack_state::departure(own, &moves));
    }
    let agreement = tr!("own-loop-same-moves", file = own.title, count = grouped(tower.moves()));
    Ok(Some(OwnLoop { recursion, own, difference, findings, agreement }))
}
