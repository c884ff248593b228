//! What `check` does around any exercise: it guards the inputs, and delivers the reports.

use std::path::PathBuf;

use itertools::Itertools;

use super::arguments::CheckArgs;
use super::feedback::{feedback_files, write_feedback};
use crate::check::{Source, Submission, Verdict};
use crate::cli::output::{self, Destination};
use crate::cli::{CANNOT, Screen, WRONG};
use crate::probe::InstalledToolchain;
use crate::render::Format;
use crate::text::{Problem, tr};
use crate::view::verdicts::{Judged, Verdicts};

/// One submission or many, with a place for each report.
pub struct Class<'a> {
    args: &'a CheckArgs,
    pub submissions: Vec<Submission>,
    /// False for one file that was named outright.
    pub is_class: bool,
    pub programs: usize,
    format: Format,
    feedback: Vec<PathBuf>,
}

impl<'a> Class<'a> {
    /// Refuses what would fail only after the long work.
    pub fn gather<R: Judged>(args: &'a CheckArgs) -> Result<Self, Problem> {
        let (submissions, is_class) = args.submissions()?;
        let inputs = submissions.iter().flat_map(|submission| match &submission.source {
            Source::File(path) => vec![path.clone()],
            Source::Command(words) => words.iter().map(PathBuf::from).collect(),
            Source::StandardInput => Vec::new(),
        });
        let inputs = inputs.chain(args.cases.files()).collect_vec();
        args.output.protect(&inputs)?;
        args.output.protect_standard_input()?;
        let format = args.output.format_for(&Verdicts::<R> { reports: &[], is_class })?;
        let feedback =
            args.feedback.as_deref().map(|folder| feedback_files(folder, &submissions, &inputs));
        let feedback = feedback.transpose()?.unwrap_or_default();
        let programs =
            submissions.iter().filter(|one| one.is_program(&InstalledToolchain::default())).count();
        Ok(Self { args, submissions, is_class, programs, format, feedback })
    }

    /// Before the first is run.
    pub fn warn(&self) {
        if self.is_class && self.programs > 0 {
            output::note(&tr!("check-rights", programs = self.programs));
        }
    }

    /// Returns the exit code. With `has_code`, a class that got no verdict at all is our failure.
    pub fn deliver<R: Judged>(
        &self,
        reports: &[R],
        has_code: bool,
        screen: Screen,
    ) -> Result<u8, Problem> {
        let Self { args, is_class, format, .. } = *self;
        for (report, path) in reports.iter().zip(&self.feedback) {
            write_feedback(report, path, screen)?;
        }
        if let Some(folder) = &args.feedback {
            output::tell(&tr!(
                "check-wrote-feedback",
                count = reports.len(),
                folder = folder.display()
            ));
        }
        let is_unreadable = !is_class && reports[0].verdict() == Verdict::Unreadable;
        let is_a_document = matches!(format, Format::Text | Format::Markdown);
        if !is_unreadable || !is_a_document {
            let verdicts = Verdicts { reports, is_class };
            args.output.show_as(format, &verdicts, screen)?;
            let is_in_a_file = matches!(args.output.destination(), Destination::File(_));
            if is_class && is_in_a_file {
                output::tell(
                    &[verdicts.totals()].into_iter().chain(verdicts.files_to_look_at()).join("\n"),
                );
            }
            if is_class && (is_in_a_file || !is_a_document) {
                R::next_steps(reports).iter().for_each(|advice| output::note(advice));
            }
        }
        if is_unreadable {
            let why = reports[0].findings().iter().map(|finding| finding.in_full()).join("\n");
            output::complain(&Problem(format!(
                "{} {why}",
                tr!("program-place", file = reports[0].name())
            )));
            reports[0].notes().iter().for_each(|note| output::note(note));
            return Ok(CANNOT);
        }
        let all_are = |verdict| reports.iter().all(|report| report.verdict() == verdict);
        Ok(match all_are(Verdict::Correct) {
            true => 0,
            false if all_are(Verdict::Unreadable) && has_code => CANNOT,
            false => WRONG,
        })
    }
}
