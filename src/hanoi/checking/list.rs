//! From a list's text to its report.

use itertools::Itertools;

use super::context::Context;
use super::count::Claims;
use super::log::{Log, locate};
use super::read::{PegNames, Reading, Sample, Unread};
use super::ruling::List;
use super::runs::{self, MoveRun};
use super::spool::Spool;
use super::{Report, Task, Verdict, setting};
use crate::diagnose::{Finding, Kind};
use crate::hanoi::Template;
use crate::os::scratch_trouble;
use crate::text::{Problem, problem, quoted, shortened, tr};

pub fn reading_of(spool: &Spool, task: &Task) -> Result<Reading, Unread> {
    let (template, pegs) = (task.template.as_ref(), task.pegs.as_ref());
    let sample = Sample { text: &spool.sample, is_whole: spool.is_sample_whole, template, pegs };
    let reading = sample.reading();
    // After a small count, a judge takes any two numbers for a move: `1 4` too.
    let has_count = matches!(spool.sample.lines().next().map(str::trim), Some("1" | "3"));
    if !matches!(reading, Err(Unread::NoMoves)) || task.judge.is_none() || !has_count {
        return reading;
    }
    let pairs = Template::parse("{from} {to}").ok();
    let names = PegNames::of_a_judge().shown;
    Sample { template: template.or(pairs.as_ref()), pegs: Some(&names), ..sample }.reading()
}

/// How many moves a list that was cut off has, if they are the first ones of a shortest solution.
pub fn right_start(spool: &Spool, task: &Task) -> Option<u64> {
    let log = Log::of(spool, &reading_of(spool, task).ok()?).ok()?;
    // The last one may be cut in two.
    let whole_moves = log.moves.checked_sub(1)?;
    setting::is_flawless(&runs::run(&log, 0..whole_moves)).then_some(whole_moves)
}

pub fn check(spool: &Spool, task: &Task, context: Context) -> Result<Report, Problem> {
    let logged =
        |reading: Reading| Ok((Log::of(spool, &reading).map_err(scratch_trouble)?, reading));
    let hinted = context.reading.cloned().map(logged).transpose()?.filter(|(log, _)| log.moves > 0);
    let (log, reading) = match hinted {
        Some(hinted) => hinted,
        None => match reading_of(spool, task) {
            Ok(reading) => logged(reading)?,
            Err(Unread::NoMoves) => logged(Reading::of_nothing(task.pegs.as_ref()))?,
            Err(Unread::Ambiguous(reading)) => return Ok(ambiguous(spool, &reading)),
        },
    };
    let mut report = rule(spool, task, context, &reading, &log)?;
    if task.judge.is_none() || reading.pegs.are(["1", "2", "3"]) {
        return Ok(report);
    }
    // Letters are only the wrong format, but a number means to a judge the peg that has it.
    if reading.pegs.has_a_number() {
        let is_one_too_low = reading.pegs.are(["0", "1", "2"])
            && report.findings.iter().map(|finding| finding.kind).eq([Kind::OUTPUT_FORMAT]);
        let mut renamed = reading;
        renamed.pegs = PegNames::of_a_judge();
        let (log, renamed) = logged(renamed)?;
        report = rule(spool, task, context, &renamed, &log)?;
        let from_zero = || Finding::fault(Kind::OUTPUT_FORMAT, tr!("check-format-from-zero"));
        report.findings.extend(is_one_too_low.then(from_zero));
    }
    report.notes.extend(report.first_difference.is_some().then(|| tr!("check-judges-pegs")));
    Ok(report)
}

fn rule(
    spool: &Spool,
    task: &Task,
    context: Context,
    reading: &Reading,
    log: &Log,
) -> Result<Report, Problem> {
    let mut runs = runs::split(log, setting::is_flawless);
    if runs.len() == 1 && context.is_of_a_program {
        runs = unmarked_runs(log, task, context.repeats_itself).unwrap_or(runs);
    }
    if let Some(aside) = runs::damaged(log, &runs) {
        let template = reading.descriptions().swap_remove(0);
        let why = problem!(
            "check-damaged",
            line = aside.line,
            text = shortened(&aside.text, 60),
            template = template
        );
        let mut report = Report::unreadable(Kind::UNREADABLE_LINE, why);
        report.findings[0].line = Some(aside.line);
        return Ok(report);
    }
    let has_count = |asides| Claims::of(asides, runs[0].len(), None, true).count.is_some();
    let counts_last = !has_count(&runs[0].before) && has_count(&runs[0].after);
    let list = List { spool, task, context, reading, log, run_count: runs.len(), counts_last };
    let reports: Vec<Report> = runs.iter().map(|run| list.judge(run)).try_collect()?;
    let sizes =
        reports.iter().filter_map(|report| Some(report.puzzle.as_ref()?.tower.n)).join(", ");
    // The first that is wrong, else the last.
    let (index, mut report) = (reports.into_iter().enumerate())
        .find_or_last(|(_, report)| report.verdict() != Verdict::Correct)
        .unwrap_or_default();
    if runs.len() > 1 {
        report.add_caveat(
            tr!(
                "check-several-runs",
                runs = runs.len(),
                sizes = shortened(&sizes, 60),
                shown = index + 1
            ),
            tr!("caveat-several-runs"),
        );
    }
    Ok(report)
}

/// Whether a program has printed several solutions, with or without titles.
pub fn holds_several(spool: &Spool, reading: &Reading, task: &Task) -> bool {
    Log::of(spool, reading).is_ok_and(|log| unmarked_runs(&log, task, false).is_some())
}

/// As from a program that calls its function twice. One of them must be the puzzle that was set.
fn unmarked_runs<'l>(log: &'l Log, task: &Task, repeats_itself: bool) -> Option<Vec<MoveRun<'l>>> {
    if task.judge.is_some() {
        return None;
    }
    let parts = runs::back_to_back(log, setting::solved_by)?;
    let (runs, sizes): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
    // A solution for one disc is any stray move, so it needs a reason to be there.
    let has_a_reason = match sizes[..] {
        [1, 2, 3, ..] => true,
        [1, 2] if task.discs.is_none() => true,
        _ => repeats_itself && task.discs.is_some_and(|discs| discs <= 2),
    };
    let is_as_set = task.discs.is_none_or(|discs| sizes.contains(&discs));
    (is_as_set && (has_a_reason || !sizes.contains(&1))).then_some(runs)
}

fn ambiguous(spool: &Spool, reading: &Reading) -> Report {
    let text = locate(spool, reading, 0).map(|(_, text)| text).unwrap_or_default();
    let [forwards, backwards] = reading.both_templates().map(|template| quoted(&template));
    Report::unreadable(
        Kind::AMBIGUOUS,
        problem!("check-ambiguous", text = text, forwards = forwards, backwards = backwards),
    )
}
