//! A lesson as data: its prose, views and exercises, in order.

use std::cell::OnceCell;

use super::exercise::Exercise;
use super::listings::{Identity, Needed};
use crate::examples::Example;
use crate::exercise::question::Exposure;
use crate::recording::{Code, Listing, Recording};
use crate::render::{Prose, Span};
use crate::request::{ViewCommand, ViewRequest};
use crate::text::{Language, Problem, has_call, quoted, tr};

#[derive(Default)]
pub struct Lesson {
    /// As it is typed on the command line, and named in errors.
    pub name: String,
    /// If it was made for a subject, the command that explains that run.
    pub(super) explained_by: Option<String>,
    /// True for a file that was opened with `--allow-run`.
    pub(super) is_trusted: bool,
    pub title: String,
    pub(super) minutes: Option<u32>,
    pub(super) language: Option<Language>,
    /// The language of its listings, and of what its text says about code.
    pub(super) code: Code,
    /// Whether its exercises draw from their `or` lines.
    pub(super) varies_numbers: bool,
    pub warnings: Vec<Problem>,
    /// Each with the line that it starts on.
    pub(super) items: Vec<(usize, Item)>,
    /// The files that it was made from, which output must never replace.
    pub files: Vec<std::path::PathBuf>,
    /// What its views show. It is the same for every version, so it is worked out once.
    pub(super) exposure: OnceCell<Exposure>,
}

pub(super) enum Item {
    Prose(Prose),
    /// The learner's own functions, on a worksheet about them.
    Listing(Listing),
    View(Box<ViewRequest>),
    Exercise(Box<Exercise>),
}

impl Lesson {
    /// A lesson that has no file. Its items count as its lines.
    pub(super) fn worksheet(recording: &Recording, minutes: u32, items: Vec<Item>) -> Self {
        let Recording { spelling, title, .. } = recording;
        Self {
            name: spelling.clone(),
            title: tr!("worksheet-title", subject = title),
            minutes: Some(minutes),
            explained_by: Some(format!(
                "recursee trace {spelling} --explain{}",
                recording.arguments()
            )),
            items: (1..).zip(items).collect(),
            ..Self::default()
        }
    }

    /// Has its runs use the words of that listing too, and record what their pictures need.
    pub(super) fn set_code(&mut self, code: Code) {
        self.code = code;
        for (_, request) in self.requests() {
            if let ViewCommand::Convert(convert) = &mut request.command {
                convert.code.get_or_insert(code);
            }
            if let Some(subject) = request.subject() {
                let example = subject.subject.first().and_then(|name| Example::named(name));
                subject.records_lines |= example.is_some_and(|example| example.needs_a_picture);
                subject.spelled_in = code;
            }
        }
    }

    /// Each with the line to name if it fails.
    pub(super) fn requests(&mut self) -> impl Iterator<Item = (usize, &mut ViewRequest)> {
        self.items.iter_mut().flat_map(|(line, item)| match item {
            Item::View(request) => vec![(*line + 1, &mut **request)],
            Item::Exercise(exercise) => exercise
                .requests()
                .map(|(or_line, request)| (or_line.unwrap_or(*line), request))
                .collect(),
            Item::Prose(_) | Item::Listing(_) => Vec::new(),
        })
    }

    /// Whether its text, outside the exercises, has this code.
    pub(super) fn lists(&self, needed: &Needed) -> bool {
        self.items.iter().any(|(_, item)| match item {
            Item::View(request) => {
                Identity::of_request(request, self.code).as_ref() == Some(&needed.identity)
            }
            Item::Listing(listing) => Identity::of(listing) == needed.identity,
            // Once to define it, and once to call it.
            Item::Prose(Prose::Code { text, .. }) => {
                text.lines()
                    .filter(|line| has_call(line, &needed.function) && !line.contains("recursee"))
                    .count()
                    > 1
            }
            _ => false,
        })
    }

    /// How a command that we suggest must name it.
    pub fn in_a_command(&self) -> String {
        quoted(&self.name) + if self.is_trusted { " --allow-run" } else { "" }
    }

    pub(super) fn exercises(&self) -> impl Iterator<Item = (usize, &Exercise)> {
        self.items.iter().filter_map(|(line, item)| match item {
            Item::Exercise(exercise) => Some((*line, &**exercise)),
            _ => None,
        })
    }

    /// Its worked examples, and what its exercises show.
    pub(super) fn views(&self) -> impl Iterator<Item = (usize, &ViewRequest)> {
        self.items.iter().filter_map(|(line, item)| match item {
            Item::View(request) => Some((line + 1, &**request)),
            Item::Exercise(exercise) => Some((*line, exercise.show.as_ref()?)),
            Item::Prose(_) | Item::Listing(_) => None,
        })
    }
}

impl Item {
    pub fn heading(text: String) -> Self {
        Self::Prose(Prose::Heading { level: 2, spans: vec![Span::plain(text)] })
    }
}

impl From<Exercise> for Item {
    fn from(exercise: Exercise) -> Self {
        Self::Exercise(exercise.into())
    }
}
