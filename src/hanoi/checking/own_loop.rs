//! A learner's loop beside a recursion that solves the puzzle. Their moves may be in any wording.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;

use super::candidate::FinishedRun;
use super::context::Context;
use super::read::{HanoiLikeness, Item};
use super::spool::Spool;
use super::{Report, Task, Verdict, list, stack_state};
use crate::diagnose::{self, Finding};
use crate::hanoi::Puzzle;
use crate::os::scratch_trouble;
use crate::recording::{DEFAULT_TIMEOUT, Invocation, Recording};
use crate::text::{Problem, grouped, problem, tr};
use crate::tree::{Cursor, PrintedLine};
use crate::view::compare::{Difference, OwnLoop};

const MOST_DISCS: u8 = 16;
/// A loop that is wrong goes wrong early, and may never end.
const MOST_FOLLOWED_DISCS: u8 = 10;
const TIME_TO_GO_WRONG: Duration = Duration::from_secs(3);

/// What a traced run has printed, read as `check` reads it.
struct PrintedMoves {
    lines: Vec<PrintedLine>,
    spool: Spool,
    /// The place among the lines of each move.
    moves: Vec<usize>,
    likeness: HanoiLikeness,
}

impl PrintedMoves {
    fn of(recording: &Recording, discs: u8) -> Result<Option<Self>, Problem> {
        // Room for a picture of the pegs after each move.
        let lines =
            recording.tree.printed_lines().take((usize::from(discs) + 4) << discs).collect_vec();
        let text = String::from_iter(lines.iter().map(|line| line.text.replace('\r', "") + "\n"));
        let Some(spool) = Spool::of_stream(text.as_bytes()).map_err(scratch_trouble)? else {
            return Ok(None);
        };
        let (reading, mut moves) = (list::reading_of(&spool, &task(None)).ok(), Vec::new());
        if let Some(reading) = &reading {
            let note = &mut |item: Item| {
                moves.extend(item.content.iter().map(|_| item.line - 1));
                ControlFlow::Continue(())
            };
            reading.scan(text.as_bytes(), note).map_err(scratch_trouble)?;
        }
        Ok(Some(Self {
            lines,
            spool,
            moves,
            likeness: reading.map_or(HanoiLikeness::None, |reading| reading.evidence),
        }))
    }

    fn check(&self, task: &Task) -> Result<Report, Problem> {
        list::check(&self.spool, task, Context { is_of_a_program: true, ..Context::default() })
    }

    /// The line with this move, from 1.
    fn line_of(&self, number: u64) -> Option<(usize, PrintedLine)> {
        let place = *self.moves.get(number as usize - 1)?;
        Some((place, self.lines.get(place)?.clone()))
    }

    /// The place of the one line with a number that is no move, if there is just one.
    fn count_line(&self) -> Option<usize> {
        let with_numbers =
            self.lines.iter().positions(|line| line.text.contains(|c: char| c.is_ascii_digit()));
        with_numbers.filter(|place| self.moves.binary_search(place).is_err()).exactly_one().ok()
    }

    fn departure(&self, own: &Recording) -> Option<Finding> {
        let steps = self.moves.iter().filter_map(|&place| Some(self.lines.get(place)?.step));
        stack_state::departure(own, &steps.collect_vec())
    }
}

fn task(discs: Option<u8>) -> Task {
    Task {
        discs,
        most_discs: u8::MAX,
        pegs: None,
        from: None,
        to: None,
        template: None,
        judge: None,
        timeout: DEFAULT_TIMEOUT,
        requires_recursion: false,
    }
}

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
            let report = printed.as_ref().map(|printed| printed.check(&task(None))).transpose()?;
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
    let mut report = moves.check(&task(Some(tower.n)))?;
    // Any goal is right for `check`, but here it is the recursion's.
    if let Some(names) = report
        .puzzle
        .as_ref()
        .filter(|found| found.tower != tower && moves.moves.len() > 1)
        .map(Puzzle::names)
    {
        let [from, to] = [tower.from, tower.to].map(|peg| Some(names.name(peg.into()).to_owned()));
        report = moves.check(&Task { from, to, ..task(Some(tower.n)) }).unwrap_or(report);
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
        let (place, found) = moves.line_of(number).unzip();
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
    let has_a_wrong_count = findings.iter().any(|finding| finding.kind.code.starts_with("count-"));
    let count = moves.count_line().filter(|_| has_a_wrong_count).map(|place| Difference {
        line: place as u128 + 1,
        expected: Some(PrintedLine { text: tower.moves().to_string(), step: 0 }),
        found: moves.lines.get(place).cloned(),
    });
    let difference = difference.or(count);
    findings.iter_mut().for_each(|finding| finding.line = None);
    findings.extend(diagnose::faults(own));
    if difference.is_some() || !findings.is_empty() {
        findings.splice(0..0, moves.departure(own));
    }
    let agreement = tr!("own-loop-same-moves", file = own.title, count = grouped(tower.moves()));
    Ok(Some(OwnLoop { recursion, own, difference, findings, agreement }))
}

impl FinishedRun<'_> {
    /// For a run that is wrong: the variable that goes wrong first, if it is the textbook's loop.
    pub fn stack_state(&self) -> Option<Finding> {
        let ((_, source), discs) = (self.program.source?, self.attempt.discs);
        let invocation = self.invocation(self.program.task.timeout.min(TIME_TO_GO_WRONG))?;
        let is_worth_it =
            discs <= MOST_FOLLOWED_DISCS && stack_state::has_the_textbooks_variables(&source.text);
        let own = is_worth_it.then(|| {
            self.program.toolchain.trace(Invocation { records_lines: true, ..invocation })
        })??;
        PrintedMoves::of(&own, discs.max(MOST_FOLLOWED_DISCS)).ok()??.departure(&own)
    }
}
