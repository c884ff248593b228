//! A lesson as data: its prose, views and exercises, in order.

use std::cell::OnceCell;

use super::exercise::Exercise;
use crate::exercise::question::Exposure;
use crate::recording::Recording;
use crate::render::{Excerpt, Prose, Span};
use crate::request::ViewRequest;
use crate::text::{Language, Problem, quoted, tr};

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
    Listing(Excerpt),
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
