//! From files, patterns and folders to a list of submissions.

use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_path;
use itertools::Itertools;
use walkdir::WalkDir;

use super::{Source, Submission};
use crate::os::NAMES_IGNORE_CASE;
use crate::sorting::InOrder;
use crate::text::{Problem, grouped, problem};

const MAX_SUBMISSIONS: usize = 5000;

/// What a compiler, an editor or the system leaves in a folder.
const LITTER: [&str; 12] =
    ["class", "o", "obj", "pyc", "exe", "h", "hpp", "iml", "sln", "vcxproj", "ini", "db"];
const LITTER_FOLDERS: [&str; 2] = ["__pycache__", "__MACOSX"];

/// In order of their names, with 2 before 10. A file that `is_output` is passed over, unless it is named outright.
pub fn gather(
    words: &[String],
    is_output: impl Fn(&Path) -> bool,
) -> Result<Vec<Submission>, Problem> {
    let mut found: Vec<(String, PathBuf)> = Vec::new();
    for word in words {
        let before = found.len();
        for path in expand(word) {
            if !path.is_dir() {
                found.extend((*path == *word || !is_output(&path)).then(|| (name(&path), path)));
                continue;
            }
            let is_wanted = |entry: &walkdir::DirEntry| {
                entry.depth() == 0 || !is_litter(entry.path()) && !is_output(entry.path())
            };
            let entries = WalkDir::new(&path)
                .sort_by(|a, b| compare_path(a.file_name(), b.file_name()))
                .into_iter()
                .filter_entry(is_wanted);
            // A folder that cannot be opened gets a row too.
            let files = entries.filter_map(|entry| match entry {
                Ok(entry) => entry.path().is_file().then(|| entry.into_path()),
                Err(error) => error.path().map(Into::into),
            });
            let root = if words.len() == 1 && *path == *word { &path } else { Path::new("") };
            let named = |file: PathBuf| (name(file.strip_prefix(root).unwrap_or(&file)), file);
            found.extend(files.take(MAX_SUBMISSIONS + 1).map(named));
        }
        if found.len() == before {
            return Err(problem!("check-nothing-found", word = word));
        }
        if found.len() > MAX_SUBMISSIONS {
            return Err(problem!("check-too-many", most = grouped(MAX_SUBMISSIONS as u128)));
        }
    }
    let submission = |(name, path)| Submission { name, source: Source::File(path) };
    Ok(found.into_iter().unique_by(|(name, _)| name.clone()).map(submission).collect())
}

/// A Windows shell leaves a pattern to the program.
fn expand(word: &str) -> Vec<PathBuf> {
    if Path::new(word).exists() || !word.contains(['*', '?']) {
        return vec![word.into()];
    }
    // Brackets are common in the names of downloaded folders, and rare in patterns.
    let pattern = word.replace('[', "[[]");
    let options = glob::MatchOptions {
        case_sensitive: !NAMES_IGNORE_CASE,
        require_literal_leading_dot: true,
        ..Default::default()
    };
    glob::glob_with(&pattern, options)
        .into_iter()
        .flatten()
        .flatten()
        .in_order_by(|a, b| compare_path(a, b))
        .collect()
}

fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with('.')
        || LITTER_FOLDERS.contains(&&*name)
        || LITTER.contains(&&*extension) && path.is_file()
}

/// With the same slashes on every system.
fn name(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
