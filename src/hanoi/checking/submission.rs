//! What was handed in: a list, a program, or something that cannot be checked.

use std::io;
use std::path::Path;

use super::context::Context;
use super::spool::Spool;
use super::{Report, Task, list, program, purpose};
use crate::check::{Source, Submission, Toolchain, Verdict, is_source_code, unless_we_crash};
use crate::diagnose::Kind;
use crate::os::fs::File;
use crate::os::{describe_read_failure, is_disk_full, scratch_trouble};
use crate::text::{Problem, problem, quoted};

/// What the class as a whole shows of each of its reports.
pub fn reconsider(reports: &mut [Report], submissions: &[Submission]) {
    let files = submissions.iter().map(|submission| match &submission.source {
        Source::File(path) => Some(&**path),
        _ => None,
    });
    purpose::reconsider(reports.iter_mut().zip(files));
}

impl Submission {
    pub fn is_program(&self, toolchain: &dyn Toolchain) -> bool {
        match &self.source {
            Source::File(path) => toolchain.can_build(path),
            Source::StandardInput => false,
            Source::Command(_) => true,
        }
    }

    /// `progress` is told each size that a program is about to be run with.
    pub fn check(
        &self,
        task: &Task,
        toolchain: &dyn Toolchain,
        progress: &mut dyn FnMut(u8),
    ) -> Report {
        let report = unless_we_crash(|| Ok(self.report(task, toolchain, progress)));
        let mut report = report.unwrap_or_else(|why| Report::unreadable(Kind::CANNOT_CHECK, why));
        let has_a_source = matches!(&self.source, Source::File(path) if toolchain.can_build(path));
        if task.requires_recursion && !has_a_source && report.verdict() == Verdict::Correct {
            report =
                Report::unreadable(Kind::CANNOT_CHECK, problem!("check-recursion-needs-source"));
        }
        Report { name: self.name.clone(), judge: task.judge, ..report }
    }

    fn report(
        &self,
        task: &Task,
        toolchain: &dyn Toolchain,
        progress: &mut dyn FnMut(u8),
    ) -> Report {
        let cannot_read = |error: io::Error| {
            error.downcast::<Problem>().unwrap_or_else(|error| match is_disk_full(&error) {
                true => scratch_trouble(error),
                false => problem!("cannot-read-file", file = self.name)
                    .and(describe_read_failure(&error)),
            })
        };
        let of_list = |spool: Option<Spool>| match spool {
            Some(spool) if is_source_code(&spool.sample) => {
                Ok(Report::of_source_code(Kind::NO_MOVES, problem!("check-is-source")))
            }
            Some(spool) => list::check(&spool, task, Context::default()),
            None => Ok(Report::unreadable(Kind::NOT_TEXT, self.why_not_text(toolchain))),
        };
        let report = match &self.source {
            Source::File(path) if self.is_program(toolchain) => {
                program::check_file(path, task, toolchain, progress)
            }
            Source::Command(words) => program::check_command(words, task, toolchain, progress),
            Source::File(path)
                if let Some(refusal) =
                    toolchain.foreign_refusal(path).filter(|_| path.is_file()) =>
            {
                Ok(Report::of_source_code(Kind::CANNOT_CHECK, refusal))
            }
            Source::File(path) => {
                File::open(path).and_then(Spool::of_file).map_err(cannot_read).and_then(of_list)
            }
            Source::StandardInput => {
                Spool::of_stream(io::stdin().lock()).map_err(cannot_read).and_then(of_list)
            }
        };
        let mut report =
            report.unwrap_or_else(|problem| Report::unreadable(Kind::CANNOT_CHECK, problem));
        // Notepad adds .txt to a name unless it is told not to.
        let meant = Path::new(&self.name).with_extension("");
        if report.is_unreadable && !self.is_program(toolchain) && toolchain.can_build(&meant) {
            report = Report::unreadable(
                Kind::NO_MOVES,
                problem!("check-misnamed", name = meant.display()),
            );
        }
        report
    }

    /// By what students really hand in.
    fn why_not_text(&self, toolchain: &dyn Toolchain) -> Problem {
        let Source::File(path) = &self.source else { return problem!("check-not-text") };
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "zip" | "7z" | "rar" | "egg" | "alz" | "gz" => problem!("check-is-an-archive"),
            "hwp" | "hwpx" | "doc" | "docx" | "pdf" | "pptx" | "xlsx" => {
                problem!("check-is-a-document")
            }
            "jpg" | "jpeg" | "png" | "heic" | "gif" | "bmp" | "webp" => {
                problem!("check-is-a-picture")
            }
            _ if toolchain.command(&[Path::new(".").join(path).into()]).is_some() => {
                // A bare name would first be looked for on the path.
                let path = Path::new(".").join(path.strip_prefix(".").unwrap_or(path));
                problem!("check-is-built", command = quoted(&path.to_string_lossy()))
            }
            _ => problem!("check-not-text"),
        }
    }
}
