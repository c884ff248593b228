//! The report on one answer.

use std::io;

use itertools::Itertools;

use super::peak_megabytes;
use crate::diagnose::Kind;
use crate::hanoi::checking::{Moment, Report};
use crate::hanoi::{Pegs, Puzzle, Tower};
use crate::recording::{Part, Recording};
use crate::render::{Block, Page};
use crate::text::{grouped, quoted, shortened, tr};
use crate::tree::{Cursor, Event};
use crate::view::findings::write_findings;

pub fn write_report(report: &Report, page: &mut dyn Page) -> io::Result<()> {
    let task = report.puzzle.as_ref().filter(|_| report.moves.is_some()).map(|puzzle| {
        let (Tower { n, from, to, .. }, names) = (puzzle.tower, puzzle.names());
        let (from, to, moves) =
            (names.name(from.into()), names.name(to.into()), grouped(puzzle.tower.moves()));
        tr!("verdict-puzzle", discs = n, from = from, to = to, moves = moves)
    });
    let sentences = report.reading.iter().chain(&task).join(" ");
    if !sentences.is_empty() {
        page.paragraph(&sentences)?;
    }
    let mut findings = &report.findings[..];
    let moment = first_wrong_moment(report);
    if let Some(puzzle) = &report.puzzle {
        moment.map_or(Ok(()), |moment| write_difference(report, puzzle, moment, page))?;
        if let Some(illegal) = &report.first_illegal {
            let told = findings
                .iter()
                .position(|finding| finding.kind != Kind::PASTED_SPACES)
                .map_or(0, |at| at + 1);
            write_findings(&findings[..told], page)?;
            findings = &findings[told..];
            if moment.is_none_or(|moment| moment.number != illegal.number) {
                write_pegs(puzzle, illegal, page)?;
            }
        }
    }
    write_findings(findings, page)?;
    report.notes.iter().try_for_each(|note| page.paragraph(note))?;
    write_trials(report, page)?;
    page.advice(&next_step(report).unwrap_or_default())
}

/// The commands that show the first wrong move.
pub fn next_step(report: &Report) -> Option<String> {
    let puzzle = report.puzzle.as_ref().filter(|puzzle| puzzle.tower.n > 0)?;
    let debug = debug_command(puzzle, first_wrong_moment(report)?.number);
    Some(match &report.trace_command {
        Some(trace) => format!("{}\n  {trace}\n  {debug}", tr!("verdict-trace-and-debug")),
        None => format!("{}\n  {debug}", tr!("verdict-debug")),
    })
}

fn first_wrong_moment(report: &Report) -> Option<&Moment> {
    report.first_difference.as_ref().or(report.first_missing.as_ref())
}

/// The move, the one that belongs there, the call that makes that one, and the pegs.
fn write_difference(
    report: &Report,
    puzzle: &Puzzle,
    moment: &Moment,
    page: &mut dyn Page,
) -> io::Result<()> {
    let (recording, number) = (Recording::of_puzzle(puzzle.clone()), grouped(moment.number.into()));
    let cursor = Cursor::at_move(&recording.tree, moment.number.into());
    let opening = match &moment.written {
        Some((line, text)) => tr!(
            if report.trials.is_empty() { "verdict-differs" } else { "verdict-output-differs" },
            number = number,
            line = line,
            text = text
        ),
        None => tr!("verdict-stops", number = number),
    };
    let Some((cursor, Event::Move(right))) = cursor.map(|cursor| (cursor.clone(), cursor.event()))
    else {
        return page.paragraph(&format!("{opening} {}", tr!("verdict-was-solved")));
    };
    let (from, to) =
        (recording.tree.symbols.name(right.from), recording.tree.symbols.name(right.to));
    let should = tr!("verdict-should", disc = right.piece, from = from, to = to);
    page.paragraph(&format!("{opening} {should}"))?;
    let running = cursor.step().running();
    let call = recording.show_frame(running.frame());
    let made_at =
        cursor.stack().pop().map(|live| live.made_at).filter(|slot| !slot.owner.is_root());
    page.paragraph(&match (recording.narrator.why(cursor.step()).part, made_at) {
        (Part::BaseCase, Some(slot)) => {
            let step = recording.narrator.part_at(slot).number().unwrap_or_default();
            let (name, caller) =
                (tr!(&format!("verdict-step-{step}")), recording.show_frame(slot.owner.frame()));
            tr!("verdict-in-base-case", call = call, step = step, name = name, caller = caller)
        }
        (Part::BaseCase, None) => tr!("verdict-in-only-call", call = call),
        _ => tr!("verdict-in-step-two", call = call),
    })?;
    write_pegs(puzzle, moment, page)
}

fn write_pegs(puzzle: &Puzzle, moment: &Moment, page: &mut dyn Page) -> io::Result<()> {
    let number = grouped(moment.number.into());
    let caption = match &moment.written {
        Some((_, text)) => tr!("verdict-before", number = number, text = shortened(text, 40)),
        None => tr!("moves-before", number = number),
    };
    page.add(Block::Illustration(&[Pegs {
        caption,
        ..Pegs::new(&moment.before, &puzzle.names(), None)
    }]))
}

fn debug_command(puzzle: &Puzzle, number: u64) -> String {
    let (Tower { n, from, to, .. }, names) = (puzzle.tower, puzzle.names());
    let usual = Puzzle { chosen_names: None, ..puzzle.clone() }.names();
    let mut words =
        vec![format!("recursee debug {n} --move {}", u128::from(number).min(puzzle.tower.moves()))];
    words.extend((names != usual).then(|| format!("--pegs {}", quoted(&names.0.join(",")))));
    if (from as u8, to as u8) != (0, 2) {
        words.push(format!(
            "--from {} --to {}",
            quoted(names.name(from.into())),
            quoted(names.name(to.into()))
        ));
    }
    words.join(" ")
}

fn write_trials(report: &Report, page: &mut dyn Page) -> io::Result<()> {
    let right =
        report.trials.iter().filter(|trial| trial.is_right).map(|trial| trial.discs).join(", ");
    let wrong = report.trials.iter().find(|trial| !trial.is_right);
    let sizes = [
        (!right.is_empty()).then(|| tr!("verdict-right-sizes", sizes = right)),
        wrong.map(|trial| tr!("verdict-wrong-size", discs = trial.discs)),
    ];
    let Some(slowest) = report.trials.iter().max_by_key(|trial| trial.time) else { return Ok(()) };
    page.paragraph(&sizes.into_iter().flatten().join(" "))?;
    let Some(judge) = report.judge.filter(|_| wrong.is_none()) else { return Ok(()) };
    let (seconds, megabytes) = (
        format!("{:.2}", slowest.time.as_secs_f64()),
        report.trials.iter().map(peak_megabytes).max().unwrap_or(0),
    );
    let measured =
        tr!("verdict-measured", seconds = seconds, discs = slowest.discs, megabytes = megabytes);
    let limits = match judge.limits() {
        Some((seconds, megabytes)) => {
            tr!("verdict-limits", judge = judge.name(), seconds = seconds, megabytes = megabytes)
        }
        None => tr!("verdict-no-limits", judge = judge.name()),
    };
    page.paragraph(&format!("{measured} {limits}"))?;
    match judge.limits().is_some_and(|(most, _)| slowest.time.as_secs_f64() > most as f64) {
        true => page.paragraph(&tr!("verdict-may-be-too-slow")),
        false => Ok(()),
    }
}
