//! Lessons: Markdown whose traces, tables and answers are computed, and the handouts and quizzes
//! that are made from them. `docs/lessons.md` defines the format.

mod built_in;
mod by_code;
mod comments;
mod contents;
mod copies;
mod encodings;
mod exercise;
mod front_matter;
mod handout;
mod images;
mod key;
mod lint;
mod list;
mod listings;
mod markdown;
mod measure;
mod own_worksheet;
mod programs;
mod quiz;
mod read;
mod remark;
mod sheet;
mod version;
mod worksheet;

pub use built_in::template;
pub use contents::Lesson;
pub use copies::{MAX_SHEETS, parse_copies};
pub use handout::{Handout, HandoutOptions, parse_seed};
pub use list::LessonList;
pub use programs::Runner;
pub use quiz::{Quiz, Terminal};
pub use read::{Edition, Source};
pub use sheet::{Selection, Sheet};

#[cfg(test)]
mod tests;
