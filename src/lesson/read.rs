//! From a name or a path to a lesson, with every problem found on the way and its line.

use std::path::{Path, PathBuf};

use super::built_in::{self, LESSONS};
use super::exercise::Exercise;
use super::images::Images;
use super::markdown::{self, Piece};
use super::{Item, Lesson, Selection, Sheet, comments};
use crate::os::read_text_file;
use crate::render::{Prose, Span};
use crate::request::ViewRequest;
use crate::text::{Language, Problem, closest, is_unprintable, problem, tr, without_editor_marks};

const MAX_BLOCKS: usize = 100;
const MAX_TABLE_COLUMNS: usize = 30;
const FORMAT_VERSION: u32 = 1;

/// A lesson's text, not yet understood.
pub struct Source {
    name: String,
    text: String,
    path: Option<PathBuf>,
    /// Whether it may run programs, and read outside its folder.
    is_trusted: bool,
}

/// Something wrong at a line. Only an error stops a handout.
#[derive(Clone, Debug)]
pub struct Remark {
    pub line: usize,
    pub problem: Problem,
    pub is_error: bool,
}

impl Remark {
    pub(super) fn error(line: usize, problem: Problem) -> Self {
        Self { line, problem, is_error: true }
    }

    pub(super) fn warning(line: usize, problem: Problem) -> Self {
        Self { line, problem, is_error: false }
    }

    /// `file:line: problem`, which editors can follow.
    pub fn in_lesson(&self, name: &str) -> Problem {
        let place = problem!("remark-place", file = name, line = self.line);
        let kind = if self.is_error { String::new() } else { tr!("warning-prefix") + " " };
        Problem(format!("{place} {kind}{}", self.problem))
    }
}

impl Source {
    /// A built-in lesson by its name, or a file by its path.
    pub fn open(word: &str, is_trusted: bool) -> Result<Self, Problem> {
        if let Some(text) = built_in::text(word) {
            return Ok(Self::of_text(word, text));
        }
        if !word.contains(['.', '/', '\\']) {
            let names = LESSONS.iter().map(|(name, _)| *name);
            let list = Vec::from_iter(names.clone()).join(", ");
            return Err(
                problem!("lesson-unknown", name = word, names = list).suggesting(word, names)
            );
        }
        let file = read_text_file(Path::new(word), || problem!("lesson-too-large", file = word))?;
        let text = file.ok_or_else(|| problem!("lesson-not-text", file = word))?.text;
        Ok(Self { path: Some(word.into()), is_trusted, ..Self::of_text(word, &text) })
    }

    pub fn all_built_in() -> impl Iterator<Item = &'static str> {
        LESSONS.iter().map(|(name, _)| *name)
    }

    pub(super) fn of_text(name: &str, text: &str) -> Self {
        let text = without_editor_marks(&text.replace("\r\n", "\n").replace('\r', "\n"));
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
            is_trusted: false,
        }
    }

    /// The language that the lesson says it is written in.
    pub fn language(&self) -> Option<Language> {
        let mut lesson = Lesson::default();
        let _ = front_matter(&self.text, &mut lesson, &mut Vec::new());
        lesson.language
    }

    /// The lesson, unless something in it is broken: then the first few errors.
    pub fn load(&self) -> Result<Lesson, Problem> {
        let (mut lesson, remarks) = self.lint();
        let mut errors = remarks
            .iter()
            .filter(|remark| remark.is_error)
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

    /// Also runs every block, so that nothing can fail once writing has begun.
    pub fn lint(&self) -> (Lesson, Vec<Remark>) {
        let (mut lesson, mut remarks) = self.parse();
        let mut blocks = lesson.items.iter().filter(|(_, item)| !matches!(item, Item::Prose(_)));
        match blocks.nth(MAX_BLOCKS) {
            Some(&(line, _)) => remarks
                .push(Remark::error(line, problem!("lesson-too-many-blocks", most = MAX_BLOCKS))),
            None => {
                let folder =
                    self.path.as_deref().and_then(Path::parent).filter(|_| self.is_trusted);
                let failed = lesson.run_programs(folder);
                let mut checked = Sheet::check(&lesson, &Selection::default());
                checked.retain(|remark| failed.iter().all(|own| own.line != remark.line));
                remarks.extend(failed.into_iter().chain(checked));
            }
        }
        remarks.sort_by_key(|remark| remark.line);
        (lesson, remarks)
    }

    pub(super) fn parse(&self) -> (Lesson, Vec<Remark>) {
        let mut remarks = Vec::new();
        let mut lesson = Lesson { name: self.name.clone(), ..Lesson::default() };
        let body = front_matter(&self.text, &mut lesson, &mut remarks)
            .and_then(|body| comments::strip(&body));
        let body = match body {
            Ok(body) => body,
            Err(unreadable) => return (lesson, vec![unreadable]),
        };
        let mut images = Images::beside(self.path.as_deref(), self.is_trusted);
        for (line, piece) in markdown::parse(&body, &mut remarks) {
            let at_line = |problem| Remark::error(line, problem);
            let item = match piece {
                Piece::Prose(Prose::Heading { level: 1, spans }) if lesson.title.is_empty() => {
                    lesson.title = Span::text_of(&spans);
                    continue;
                }
                Piece::Prose(Prose::Code { language, text }) => {
                    fenced(language, text, line, &mut remarks)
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
        remarks.extend(missing_headings(&lesson));
        lesson.files = self.path.iter().cloned().chain(images.files).collect();
        (lesson, remarks)
    }
}

/// Reads the lines between two `---` at the top, and returns the text with them blanked.
fn front_matter(
    text: &str,
    lesson: &mut Lesson,
    remarks: &mut Vec<Remark>,
) -> Result<String, Remark> {
    let mut lines: Vec<&str> = text.lines().collect();
    let first = lines
        .iter()
        .position(|line| !line.trim().is_empty())
        .filter(|&first| lines[first].trim() == "---");
    let last = first
        .and_then(|first| (first + 1..lines.len()).find(|&index| lines[index].trim() == "---"));
    let matter = first.zip(last).map_or(0..0, |(first, last)| first..last + 1);
    // Two rules with a paragraph between them are not front matter.
    let is_key = |key: &str| key.bytes().all(|b| b.is_ascii_lowercase() || b"-_".contains(&b));
    let is_setting = |line: &&str| {
        line.is_empty()
            || line.starts_with([' ', '-'])
            || line.split_once(':').is_some_and(|(key, _)| is_key(key.trim_end()))
    };
    if !lines[matter.clone()].iter().all(is_setting) {
        return Ok(text.into());
    }
    for index in matter {
        let Some((key, value)) = std::mem::take(&mut lines[index]).split_once(':') else {
            continue;
        };
        let (value, line) = (value.trim().trim_matches(['"', '\'']), index + 1);
        match (key.trim(), value.parse()) {
            ("recursee", Ok(FORMAT_VERSION)) => {}
            ("recursee", _) => {
                let problem = problem!("lesson-version", text = value, version = FORMAT_VERSION);
                return Err(Remark::error(line, problem));
            }
            ("lang", _) => lesson.language = Language::from_tag(value),
            ("minutes", Ok(minutes)) => lesson.minutes = Some(minutes),
            ("minutes", _) => remarks.push(Remark::error(
                line,
                problem!("field-not-a-number", key = "minutes", text = value),
            )),
            // Other tools keep their own keys here.
            _ => {}
        }
    }
    Ok(lines.join("\n"))
}

fn fenced(
    language: String,
    text: String,
    line: usize,
    remarks: &mut Vec<Remark>,
) -> Result<Item, Remark> {
    let mark = language.split_whitespace().next().unwrap_or("").to_lowercase();
    if mark == "exercise" {
        return Exercise::parse(&text, line).map(|exercise| Item::Exercise(exercise.into()));
    }
    let is_misspelt = closest(&mark, ["exercise"]).is_some();
    if is_misspelt || mark.is_empty() && Exercise::parse(&text, line).is_ok() {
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
    let missing = |(line, item): &(usize, Item)| match item {
        Item::Exercise(exercise) => {
            let heading = exercise.reread.as_ref().filter(|heading| !is_heading(heading))?;
            Some(Remark::warning(*line, problem!("lint-no-heading", text = heading)))
        }
        _ => None,
    };
    lesson.items.iter().filter_map(missing).collect()
}
