//! `--feedback`: a file with the full report on each submission.

use std::path::{Component, Path, PathBuf};
use std::{fs, slice};

use itertools::Itertools;

use crate::check::{Source, Submission};
use crate::cli::Screen;
use crate::cli::output::{self, Destination};
use crate::os;
use crate::render::{Format, Rendering};
use crate::text::{Problem, problem};
use crate::view::verdicts::{Judged, Verdicts};

/// `DIR/kim/hanoi.py.txt` for `kim/hanoi.py`: always inside the folder, and never a submission.
pub fn feedback_files(
    folder: &Path,
    submissions: &[Submission],
    inputs: &[PathBuf],
) -> Result<Vec<PathBuf>, Problem> {
    let file = |submission: &Submission| {
        let name =
            if matches!(submission.source, Source::File(_)) { &submission.name } else { "answer" };
        let parts = Path::new(name).components().filter_map(|part| match part {
            Component::Normal(part) => Some(part),
            Component::ParentDir => Some("up".as_ref()),
            _ => None,
        });
        folder.join(PathBuf::from_iter(parts)).with_added_extension("txt")
    };
    let files = submissions.iter().map(file).collect_vec();
    let is_input = |file: &&PathBuf| {
        os::is_standard_input(file)
            || file.exists() && inputs.iter().any(|input| os::is_same_file(input, file))
    };
    match files.iter().find(is_input) {
        Some(file) => Err(problem!("output-is-input", file = file.display())),
        None => fs::create_dir_all(folder)
            .map(|()| files)
            .map_err(|error| output::cannot_write(folder, &error)),
    }
}

pub fn write_feedback(report: &impl Judged, path: &Path, screen: Screen) -> Result<(), Problem> {
    let (content, look) = (
        Verdicts { reports: slice::from_ref(report), is_class: false },
        screen.look(Destination::File(path)),
    );
    let written = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = written.and_then(|()| {
        output::write_file(path, Format::Text, |out| Rendering::Text(&content).write(look, out))
    });
    written.map_err(|error| output::cannot_write(path, &error))
}
