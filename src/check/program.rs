//! Checking a program: it is run at growing sizes, up to the first that fails.

use std::ffi::OsString;
use std::path::Path;

use super::failure::is_mistake;
use super::list::{self, Context, MOST_LISTED_DISCS};
use super::read::Reading;
use super::spool::Spool;
use super::{Report, Task, Trial, Verdict, mishap, scratch_trouble};
use crate::diagnose::{Finding, Severity, pasted_spaces};
use crate::hanoi::{Judge, Peg, Puzzle, Tower};
use crate::os::Scratch;
use crate::probe::{Built, End, Executable, Execution, Limits, SourceFile, Wanted};
use crate::text::{Problem, problem, tr};

/// The small ones show a wrong recursion; the others are where limits and number types break.
const SIZES: [u8; 15] = [1, 2, 3, 4, 5, 10, 15, 16, 20, 21, 31, 32, 54, 64, 100];
/// With this many discs, no two mistakes print the same moves, and the wording is plain to see.
const TELLING_SIZE: u8 = 4;

const MEGABYTE: u64 = 1 << 20;
const LEAST_OUTPUT_LIMIT: u64 = MEGABYTE / 4;
const MOST_OUTPUT: u64 = 1000 * MEGABYTE;
const UNPROMPTED_OUTPUT: u64 = 16 * MEGABYTE;
const BYTES_A_MOVE: u64 = 200;
const MAX_MEMORY: u64 = 2048 * MEGABYTE;

pub fn check_file(
    path: &Path,
    task: &Task,
    progress: &mut dyn FnMut(u8),
) -> Result<Report, Problem> {
    let mut source = SourceFile::read(path)?;
    let scratch = Scratch::new().map_err(scratch_trouble)?;
    let has_entry =
        ["main(", "main (", "input(", "stdin"].iter().any(|word| source.text.contains(word));
    let wanted = Wanted {
        calls_solution: source.text.contains("solution(")
            && (!has_entry && !source.text.contains("\nprint(")
                || task.judge == Some(Judge::Programmers12946) && !source.text.contains(" main(")),
        memory_megabytes: task.judge.and_then(Judge::limits).map(|(_, megabytes)| megabytes),
    };
    let mut built = source.language.build(&source, wanted, &scratch)?;
    let mut pasted = None;
    if let (Built::Rejected(_), Some((mended, lines))) = (&built, source.without_pasted_spaces()) {
        built = source.language.build(&mended, wanted, &scratch)?;
        (pasted, source) = (Some(pasted_spaces(&lines, source.language)), mended);
    }
    let mut report = match built {
        Built::Ready(executable) => {
            Program { executable, source: Some((path, &source)), task }.check(progress)?
        }
        Built::Rejected(said) => {
            Report { findings: vec![mishap::does_not_compile(&said)], ..Report::default() }
        }
    };
    // The judge would refuse it as it is, whatever it does once it is mended.
    report.findings.splice(
        0..0,
        pasted.flatten().map(|finding| Finding { severity: Severity::Fault, ..finding }),
    );
    report.notes.extend(source.language.encoding_warning(&source));
    Ok(report)
}

pub fn check_command(
    words: &[OsString],
    task: &Task,
    progress: &mut dyn FnMut(u8),
) -> Result<Report, Problem> {
    // As on Windows, `my.exe` may mean the one in this folder.
    let found = which::which(&words[0]).or_else(|_| which::which(Path::new(".").join(&words[0])));
    let program = found.map_err(|_| problem!("check-no-command", command = words[0].display()))?;
    let executable =
        Executable::new([program.into()].into_iter().chain(words[1..].iter().cloned()), None);
    Program { executable, source: None, task }.check(progress)
}

struct Program<'p> {
    executable: Executable,
    source: Option<(&'p Path, &'p SourceFile)>,
    task: &'p Task,
}

/// One run, and what it printed if that is text.
struct Attempt {
    discs: u8,
    execution: Execution,
    spool: Option<Spool>,
}

impl Program<'_> {
    fn check(&self, progress: &mut dyn FnMut(u8)) -> Result<Report, Problem> {
        let mut sizes = self.sizes().into_iter();
        let mut run = |discs, last: Option<&Attempt>| {
            progress(discs);
            self.run(discs, last)
        };
        let mut attempt = run(sizes.next().unwrap_or(1), None)?;
        let has_ended = matches!(attempt.execution.end, End::Exited(_));
        let is_small = attempt.discs < TELLING_SIZE && attempt.discs > 0;
        let telling = (has_ended && is_small && attempt.execution.has_read_input)
            .then(|| run(TELLING_SIZE, None))
            .transpose()?;
        if let Some(report) = self.if_it_ignores_input(&attempt, telling.as_ref())? {
            return Ok(report);
        }
        let reading =
            telling.as_ref().and_then(|own| list::reading_of(own.spool.as_ref()?, self.task).ok());
        let (mut trials, mut way, mut last_right) = (Vec::new(), None, None);
        let mut report = loop {
            // Without a judge, a program may go on listing moves; only one that counts goes further.
            let is_only_longer = self.task.judge.is_none()
                && self.task.discs.is_none()
                && attempt.discs == MOST_LISTED_DISCS + 1
                && attempt.execution.output_bytes > LEAST_OUTPUT_LIMIT / 2;
            if let Some(report) = last_right.take().filter(|_| is_only_longer) {
                break report;
            }
            let report = self.judge(&attempt, Some(attempt.discs), reading.as_ref(), way)?;
            trials.push(attempt.trial(&report));
            let next = sizes.next().filter(|_| report.verdict() == Verdict::Correct);
            let Some(next) = next else { break report };
            way = way.or(report.puzzle.as_ref().map(|puzzle| (puzzle.tower.from, puzzle.tower.to)));
            (attempt, last_right) = (run(next, Some(&attempt))?, Some(report));
        };
        if let Some(telling) = telling.filter(|_| {
            attempt.discs < TELLING_SIZE
                && report.first_difference.as_ref().or(report.first_missing.as_ref()).is_some()
        }) {
            let clearer = self.judge(&telling, Some(TELLING_SIZE), reading.as_ref(), way)?;
            report.findings.retain(|finding| !is_mistake(finding));
            report.findings.extend(clearer.findings.into_iter().filter(is_mistake));
        }
        if !attempt.execution.has_read_input && report.verdict() == Verdict::Wrong {
            report.notes.push(tr!("check-reads-nothing"));
        }
        Ok(Report { trials, ..report })
    }

    fn sizes(&self) -> Vec<u8> {
        let range = self.task.judge.map_or(1..=100, Judge::discs);
        // 15 and 16 matter only as a judge's largest.
        let is_wanted =
            |size: &u8| range.contains(size) && (![15, 16].contains(size) || size == range.end());
        self.task
            .discs
            .map_or_else(|| SIZES.into_iter().filter(is_wanted).collect(), |discs| vec![discs])
    }

    /// Its output may be four times what the last, smaller run leads us to expect.
    fn run(&self, discs: u8, last: Option<&Attempt>) -> Result<Attempt, Problem> {
        let expected = match last {
            _ if discs > MOST_LISTED_DISCS && (self.task.judge.is_some() || last.is_some())
                || discs > 24 =>
            {
                0
            }
            Some(last) => (4 * last.execution.output_bytes) << (discs - last.discs),
            None => BYTES_A_MOVE << discs,
        };
        let judges_memory =
            self.task.judge.and_then(Judge::limits).filter(|_| !self.executable.limits_its_memory);
        let limits = Limits {
            time: self.task.timeout,
            output_bytes: (expected + LEAST_OUTPUT_LIMIT).min(MOST_OUTPUT),
            unprompted_output_bytes: UNPROMPTED_OUTPUT,
            memory_bytes: judges_memory
                .map_or(MAX_MEMORY, |(_, megabytes)| 2 * megabytes * MEGABYTE),
        };
        let execution = self.executable.run(&format!("{discs}\n"), limits);
        let execution =
            execution.map_err(|error| problem!("check-cannot-start", reason = error))?;
        let spool =
            execution.output.try_clone().and_then(Spool::of_file).map_err(scratch_trouble)?;
        Ok(Attempt { discs, execution, spool })
    }

    /// Such a program is checked once, at the size that it solves.
    fn if_it_ignores_input(
        &self,
        first: &Attempt,
        larger: Option<&Attempt>,
    ) -> Result<Option<Report>, Problem> {
        let text = |attempt: &Attempt| attempt.spool.as_ref().map(|spool| spool.sample.clone());
        let is_unmoved = larger.is_some_and(|larger| text(larger) == text(first));
        if self.task.judge.is_some()
            || self.task.discs.is_some()
            || first.execution.has_read_input && !is_unmoved
        {
            return Ok(None);
        }
        let mut report = self.judge(first, None, None, None)?;
        let discs = report.puzzle.as_ref().map(|puzzle| puzzle.tower.n);
        // One move for every size is a program that lacks its calls.
        if is_unmoved && discs.is_none_or(|discs| discs == 1) {
            return Ok(None);
        }
        report.trials.extend(discs.map(|discs| Trial { discs, ..first.trial(&report) }));
        report.notes.extend(discs.map(|_| tr!("check-ignores-input")));
        Ok(Some(report))
    }

    fn judge(
        &self,
        attempt: &Attempt,
        discs: Option<u8>,
        reading: Option<&Reading>,
        way: Option<(Peg, Peg)>,
    ) -> Result<Report, Problem> {
        let limit =
            self.task.judge.and_then(Judge::limits).filter(|_| !self.executable.limits_its_memory);
        let run = mishap::Run {
            execution: &attempt.execution,
            discs: attempt.discs,
            task: self.task,
            source: self.source,
            memory_megabytes: limit.map(|(_, most)| most),
        };
        let findings = run.findings();
        if !findings.is_empty() {
            let puzzle = |discs| Puzzle {
                tower: Tower::new(discs, Peg::Left, Peg::Right),
                chosen_names: None,
            };
            return Ok(Report { findings, puzzle: discs.map(puzzle), ..Report::default() });
        }
        let Some(spool) = &attempt.spool else {
            return Ok(Report::unreadable("not-text", problem!("check-not-text")));
        };
        let context =
            Context { reading, way, source: self.source.map(|(_, source)| &*source.text) };
        let mut report = list::check(spool, &Task { discs, ..self.task.clone() }, context)?;
        if let Some((_, source)) = self.source {
            let quote = |finding: Finding| {
                if is_mistake(&finding) {
                    finding.quoting(source)
                } else {
                    Finding { line: None, ..finding }
                }
            };
            report.findings = report.findings.into_iter().map(quote).collect();
        }
        if report.findings.first().is_some_and(|finding| finding.code == "no-moves") {
            report.findings[0].statement = tr!("check-prints-no-moves", discs = attempt.discs);
        }
        Ok(report)
    }
}

impl Attempt {
    fn trial(&self, report: &Report) -> Trial {
        let Execution { time, peak_bytes, .. } = self.execution;
        Trial {
            discs: self.discs,
            is_right: report.verdict() == Verdict::Correct,
            time,
            peak_bytes,
        }
    }
}
