//! The options of `check`, and the submissions that they name.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use itertools::Itertools;

use crate::check::{self, Source, Submission};
use crate::cli::output::{Destination, OutputArgs};
use crate::hanoi::{Judge, MAX_DISCS, Template};
use crate::marking::Tolerance;
use crate::os;
use crate::request::{PegArgs, parse_discs, parse_timeout};
use crate::text::{Problem, normalise_digits, problem, tr};
use crate::view::verdicts::could_begin_a_report;

#[derive(Args)]
pub struct CheckArgs {
    pub subject: Vec<String>,
    #[command(flatten)]
    pub cases: CaseArgs,
    #[arg(long)]
    pub require_recursion: bool,
    #[arg(long, value_name = "J", value_parser = Judge::parse, conflicts_with_all = ["pegs", "from", "to"])]
    pub judge: Option<Judge>,
    #[arg(long, value_name = "N", value_parser = |text: &str| parse_discs(text, MAX_DISCS))]
    pub discs: Option<u8>,
    #[command(flatten)]
    pub pegs: PegArgs,
    #[arg(long, value_name = "T", value_parser = Template::parse, allow_hyphen_values = true)]
    pub template: Option<Template>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    pub timeout: Option<Duration>,
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    #[command(flatten)]
    pub output: OutputArgs,
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// With any of these, the exercise is not Hanoi.
#[derive(Args)]
pub struct CaseArgs {
    #[arg(long, value_name = "REF")]
    pub against: Option<String>,
    #[arg(long, value_name = "EXPR")]
    pub call: Vec<String>,
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    pub input: Vec<String>,
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    pub expect: Vec<String>,
    #[arg(long, value_name = "PATH")]
    pub cases: Vec<PathBuf>,
    #[arg(long, value_name = "X", value_parser = parse_tolerance)]
    pub tolerance: Option<Tolerance>,
}

impl CaseArgs {
    pub fn are_given(&self) -> bool {
        let lists = [&self.call, &self.input, &self.expect];
        self.against.is_some()
            || self.tolerance.is_some()
            || !self.cases.is_empty()
            || lists.iter().any(|list| !list.is_empty())
    }

    /// The reference and the cases, which may lie among the submissions.
    pub fn files(&self) -> Vec<PathBuf> {
        let inside =
            self.cases.iter().flat_map(|folder| folder.read_dir().into_iter().flatten().flatten());
        let is_a_case = |path: &PathBuf| {
            path.extension().is_some_and(|ending| {
                ["in", "out", "ans"].iter().any(|known| ending.eq_ignore_ascii_case(known))
            })
        };
        let inside = inside.map(|entry| entry.path()).filter(is_a_case);
        self.against
            .iter()
            .map(PathBuf::from)
            .chain(self.cases.iter().filter(|path| !path.is_dir()).cloned())
            .chain(inside)
            .collect()
    }
}

impl CheckArgs {
    /// And whether they are a class, which even one file from a folder or a pattern is.
    pub fn submissions(&self) -> Result<(Vec<Submission>, bool), Problem> {
        let only = |name: String, source| Ok((vec![Submission { name, source }], false));
        match (&self.subject[..], &self.command[..]) {
            ([], _) if self.cases.are_given() => Err(problem!("marking-needs-a-file")),
            ([], []) if io::stdin().is_terminal() => Err(problem!("check-what")),
            ([], []) => only(tr!("check-standard-input"), Source::StandardInput),
            ([dash], []) if dash == "-" => only(tr!("check-standard-input"), Source::StandardInput),
            ([], words) => only(
                words.iter().map(|word| word.display()).join(" "),
                Source::Command(words.into()),
            ),
            (words, []) => {
                let ours: Vec<_> =
                    self.cases.files().iter().filter_map(|path| path.canonicalize().ok()).collect();
                let is_ours =
                    |path: &Path| path.canonicalize().is_ok_and(|path| ours.contains(&path));
                let submissions =
                    check::gather(words, |path| is_ours(path) || self.is_earlier_output(path))?;
                let is_as_typed = matches!(&submissions[..], [Submission { source: Source::File(path), .. }] if *path == words[0]);
                Ok((submissions, !is_as_typed))
            }
            _ => Err(problem!("check-file-and-command")),
        }
    }

    /// A report of ours in a place that we are about to write to. Anything else there is a submission.
    fn is_earlier_output(&self, path: &Path) -> bool {
        let is_table = matches!(self.output.destination(), Destination::File(submission) if os::is_same_file(submission, path));
        let is_inside = |folder: &PathBuf| {
            path.canonicalize()
                .ok()
                .zip(folder.canonicalize().ok())
                .is_some_and(|(path, folder)| path.starts_with(folder))
        };
        let mut start = Vec::new();
        (is_table || self.feedback.as_ref().is_some_and(is_inside))
            && path.is_file()
            && File::open(path).and_then(|file| file.take(1000).read_to_end(&mut start)).is_ok()
            && (start.starts_with(b"[\n{\"file\":")
                || could_begin_a_report(&String::from_utf8_lossy(&start)))
    }
}

fn parse_tolerance(text: &str) -> Result<Tolerance, Problem> {
    let share =
        normalise_digits(text).trim().parse().ok().filter(|share| (0.0..1.0).contains(share));
    share.map(Tolerance).ok_or_else(|| problem!("tolerance-invalid", text = text))
}
