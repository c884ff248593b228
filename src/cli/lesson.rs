//! `lesson`: list, read, start or lint.

use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{self, Destination, OutputArgs};
use super::program::lesson_runner;
use super::{CANNOT, Screen};
use crate::lesson::{self, Edition, Handout, HandoutOptions, LessonList, Source};
use crate::probe::{Foreign, language_of};
use crate::recording::Code;
use crate::render::{Extension, Format};
use crate::text::{Problem, problem, quoted, tr};

#[derive(Args)]
pub struct LessonArgs {
    subject: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["subject", "lint", "output", "format"])]
    new: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["subject", "output", "format"])]
    lint: Option<String>,
    #[arg(long, value_name = "L", ignore_case = true)]
    code: Option<Code>,
    #[arg(long)]
    allow_run: bool,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &LessonArgs, screen: Screen) -> Result<u8, Problem> {
    match (&args.new, &args.lint, &args.subject) {
        (Some(path), ..) if path.symlink_metadata().is_ok() => {
            Err(problem!("lesson-exists", file = path.display()))
        }
        (Some(path), ..) => {
            Extension::of(path).allow_only(&["md", "markdown"])?;
            Destination::File(path)
                .write(Format::Markdown, |out| out.write_all(lesson::template().as_bytes()))?;
            let folder =
                if path.components().count() == 1 && !is_plain_name(path) { "./" } else { "" };
            let file = quoted(&format!("{folder}{}", path.display()));
            output::tell(&tr!("lesson-started", file = file));
            Ok(())
        }
        (_, Some(name), _) => return lint(name, args.allow_run),
        (_, _, Some(name)) => {
            let edition = Edition { code: args.code.unwrap_or_default(), varies_numbers: false };
            let lessons =
                [screen.load(&Source::open(name, lesson_runner(args.allow_run))?, edition)?];
            args.output.protect(&lessons[0].files)?;
            let handout = Handout::new(&lessons, HandoutOptions::default(), |_| {})?;
            args.output.show(&handout, screen)
        }
        _ => args.output.show(&LessonList, screen),
    }
    .map(|()| 0)
}

/// Whether a command takes it for a lesson's file, and not for an option, a subject or a built-in lesson.
fn is_plain_name(path: &Path) -> bool {
    let name = path.to_string_lossy();
    path.extension().is_some() && is_lesson(&name) && !name.starts_with('-')
}

/// Warnings alone are advice, and end with 0.
fn lint(name: &str, allow_run: bool) -> Result<u8, Problem> {
    let remarks = Source::open(name, lesson_runner(allow_run))?.lint();
    let errors = remarks.iter().filter(|remark| remark.is_error).count();
    let lines =
        String::from_iter(remarks.iter().map(|remark| format!("{}\n", remark.in_lesson(name))));
    output::print(&format!(
        "{lines}{}\n",
        tr!("lint-summary", file = name, errors = errors, warnings = remarks.len() - errors)
    ))?;
    Ok(if errors > 0 { CANNOT } else { 0 })
}

/// Whether the word names a lesson, and not a number, an example or a program.
pub fn is_lesson(word: &str) -> bool {
    let extension = word.rsplit_once('.').map(|(_, extension)| extension);
    match extension {
        _ if language_of(word.as_ref()).is_ok() || Foreign::of(word.as_ref()).is_some() => false,
        Some(extension) if extension.starts_with(char::is_alphabetic) => true,
        _ => {
            word.contains(['/', '\\'])
                || Source::all_built_in().any(|name| name.eq_ignore_ascii_case(word))
        }
    }
}
