//! From a name or a path to a lesson, with every problem found on the way and its line.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::built_in::{self, LESSONS};
use super::contents::{Item, Lesson};
use super::exercise::Exercise;
use super::images::Images;
use super::markdown::{self, Piece};
use super::programs::Runner;
use super::remark::Remark;
use super::{by_code, comments, encodings, front_matter, lint};
use crate::os::read_small_file;
use crate::recording::Code;
use crate::render::{Prose, Span};
use crate::request::ViewRequest;
use crate::sorting::{InOrder, Order};
use crate::text::{
    Language, MAX_TEXT_BYTES, Problem, TextFile, closest, is_unprintable, problem,
    with_plain_line_ends, without_editor_marks,
};

const MAX_BLOCKS: usize = 100;
const MAX_TABLE_COLUMNS: usize = 30;

/// The options that change what a lesson says, and not only which version of it is made.
#[derive(Clone, Copy, Default)]
pub struct Edition {
    pub code: Code,
    pub varies_numbers: bool,
}

/// A lesson's text, not yet understood.
pub struct Source {
    name: String,
    text: String,
    path: Option<PathBuf>,
    /// Set if it is trusted: it may run programs, and read outside its folder.
    runner: Option<Runner>,
    guess_note: Option<String>,
}

impl Source {
    /// A built-in lesson by its name, or a file by its path.
    pub fn open(word: &str, runner: Option<Runner>) -> Result<Self, Problem> {
        if let Some(text) = built_in::text(word) {
            return Ok(Self::of_text(word, text));
        }
        if !word.contains(['.', '/', '\\']) {
            let list = Vec::from_iter(Self::all_built_in()).join(", ");
            return Err(problem!("lesson-unknown", name = word, names = list)
                .suggesting(word, Self::all_built_in()));
        }
        let bytes = read_small_file(Path::new(word), MAX_TEXT_BYTES)?;
        let bytes = bytes.ok_or_else(|| problem!("lesson-too-large", file = word))?;
        let TextFile { text, saved_as } =
            encodings::read(&bytes).ok_or_else(|| problem!("lesson-not-text", file = word))?;
        let (path, guess_note) = (Some(word.into()), saved_as.guess_note());
        Ok(Self { path, runner, guess_note, ..Self::of_text(word, &text) })
    }

    pub fn all_built_in() -> impl Iterator<Item = &'static str> {
        LESSONS.iter().map(|(name, _)| *name)
    }

    pub(super) fn of_text(name: &str, text: &str) -> Self {
        let text = without_editor_marks(&with_plain_line_ends(text));
        let visible = |c: char| {
            if is_unprintable(c) && !"\n\t".contains(c) {
                c.escape_default().collect()
            } else {
                c.to_string()
            }
        };
        Self {
            name: name.into(),
            text: text.chars().map(visible).collect(),
            path: None,
            runner: None,
            guess_note: None,
        }
    }

    /// The language that the lesson says it is written in.
    pub fn language(&self) -> Option<Language> {
        front_matter::read(&self.text).ok()?.0.language
    }

    /// The lesson, unless something in it is broken: then the first few errors.
    pub fn load(&self, edition: Edition) -> Result<Lesson, Problem> {
        let (mut lesson, remarks) = self.checked(edition);
        // A warning about the same block may be the error's cause.
        let has_failed = |line| remarks.iter().any(|remark| remark.is_error && remark.line == line);
        let mut errors = remarks
            .iter()
            .filter(|remark| has_failed(remark.line))
            .map(|remark| remark.in_lesson(&self.name));
        match errors.next() {
            Some(first) => Err(errors.take(4).fold(first, Problem::and)),
            None => {
                lesson.warnings =
                    remarks.iter().map(|remark| remark.in_lesson(&self.name)).collect();
                Ok(lesson)
            }
        }
    }

    /// With every `or` line, and for each language that its text tells apart.
    pub fn lint(&self) -> Vec<Remark> {
        let codes = Code::ALL.into_iter().unique_by(|code| by_code::chosen(&self.text, *code));
        let remarks = codes.flat_map(|code| self.checked(Edition { code, varies_numbers: true }).1);
        remarks
            .unique_by(|remark| (remark.line, remark.problem.0.clone()))
            .in_order_of(|remark| remark.line)
            .collect()
    }

    /// Also runs every block, so that nothing can fail once writing has begun.
    fn checked(&self, edition: Edition) -> (Lesson, Vec<Remark>) {
        let (mut lesson, mut remarks) = self.parse(edition);
        let mut blocks = lesson.items.iter().filter(|(_, item)| !matches!(item, Item::Prose(_)));
        match blocks.nth(MAX_BLOCKS) {
            Some(&(line, _)) => remarks
                .push(Remark::error(line, problem!("lesson-too-many-blocks", most = MAX_BLOCKS))),
            None => {
                let folder = self.path.as_deref().and_then(Path::parent);
                let failed = lesson.run_programs(self.runner.zip(folder));
                let mut checked = lint::check(&lesson);
                let is_explained =
                    |line| failed.iter().any(|failure| failure.is_error && failure.line == line);
                checked.retain(|remark| !is_explained(remark.line));
                remarks.extend(failed.into_iter().chain(checked));
            }
        }
        remarks.extend(self.guess_note.clone().map(|note| Remark::warning(1, Problem(note))));
        remarks.order_of(|remark| remark.line);
        (lesson, remarks)
    }

    pub(super) fn parse(&self, Edition { code, varies_numbers }: Edition) -> (Lesson, Vec<Remark>) {
        let mut lesson = Lesson { name: self.name.clone(), varies_numbers, ..Lesson::default() };
        let read = front_matter::read(&self.text);
        let (matter, body) = match read.and_then(|(matter, body)| {
            Ok((matter, comments::strip(&by_code::chosen(&body, code))?))
        }) {
            Ok(read) => read,
            Err(unreadable) => return (lesson, vec![unreadable]),
        };
        let mut remarks = matter.remarks;
        (lesson.language, lesson.minutes) = (matter.language, matter.minutes);
        let mut images = Images::beside(self.path.as_deref(), self.runner.is_some());
        for (line, piece) in markdown::parse(&body, &mut remarks) {
            let at_line = |problem| Remark::error(line, problem);
            let item = match piece {
                Piece::Prose(Prose::Heading { level: 1, spans }) if lesson.title.is_empty() => {
                    lesson.title = Span::text_of(&spans);
                    continue;
                }
                Piece::Prose(Prose::Code { language, text }) => {
                    fenced((language, text), line, varies_numbers, &mut remarks)
                }
                Piece::Prose(Prose::Table(rows)) if rows[0].len() > MAX_TABLE_COLUMNS => {
                    Err(at_line(problem!("table-too-wide", most = MAX_TABLE_COLUMNS)))
                }
                Piece::Prose(prose) => Ok(Item::Prose(prose)),
                Piece::Image { address, description } => images
                    .load(&address, description)
                    .map(|image| Item::Prose(Prose::Image(image)))
                    .map_err(at_line),
            };
            match item {
                Ok(item) => lesson.items.push((line, item)),
                Err(remark) => remarks.push(remark),
            }
        }
        if lesson.title.is_empty() {
            let is_empty = lesson.items.is_empty() && remarks.is_empty();
            remarks.push(if is_empty {
                Remark::error(1, problem!("lesson-empty"))
            } else {
                Remark::warning(1, problem!("lint-no-title"))
            });
            lesson.title =
                Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into();
        }
        lesson.set_code(code);
        remarks.extend(missing_headings(&lesson));
        lesson.files = self.path.iter().cloned().chain(images.files).collect();
        (lesson, remarks)
    }
}

fn fenced(
    (language, text): (String, String),
    line: usize,
    varies_numbers: bool,
    remarks: &mut Vec<Remark>,
) -> Result<Item, Remark> {
    let mark = language.split_whitespace().next().unwrap_or("").to_lowercase();
    if mark == "exercise" {
        return Exercise::parse(&text, line, varies_numbers).map(Item::from);
    }
    let is_misspelt = closest(&mark, ["exercise"]).is_some();
    if is_misspelt || mark.is_empty() && Exercise::parse(&text, line, false).is_ok() {
        return Err(Remark::error(line, problem!("block-unmarked-exercise")));
    }
    if mark != "recursee" {
        let meant = closest(&mark, ["recursee"]);
        remarks.extend(meant.map(|meant| {
            Remark::warning(line, problem!("lint-fence", text = mark, meant = meant))
        }));
        return Ok(Item::Prose(Prose::Code { language: mark, text: text.replace('\t', "    ") }));
    }
    let mut commands =
        text.lines().zip(line + 1..).filter(|(command, _)| !command.trim().is_empty());
    match (commands.next(), commands.next()) {
        (Some((command, line)), None) => ViewRequest::parse(command)
            .map(|request| Item::View(request.into()))
            .map_err(|problem| Remark::error(line, problem)),
        (_, second) => {
            Err(Remark::error(second.map_or(line, |(_, line)| line), problem!("block-one-line")))
        }
    }
}

fn missing_headings(lesson: &Lesson) -> Vec<Remark> {
    let is_heading = |text: &str| {
        lesson.items.iter().any(|(_, item)| matches!(item, Item::Prose(Prose::Heading { spans, .. }) if Span::text_of(spans) == text))
    };
    let missing = |(line, exercise): (usize, &Exercise)| {
        let heading = exercise.reread.as_ref().filter(|heading| !is_heading(heading))?;
        Some(Remark::warning(line, problem!("lint-no-heading", text = heading)))
    };
    lesson.exercises().filter_map(missing).collect()
}
