//! Lessons: Markdown whose traces, tables and answers are computed, and the handouts and quizzes
//! that are made from them. `docs/lessons.md` defines the format.

mod built_in;
mod comments;
mod contents;
mod encodings;
mod exercise;
mod front_matter;
mod handout;
mod images;
mod list;
mod markdown;
mod measure;
mod own_worksheet;
mod programs;
mod quiz;
mod read;
mod remark;
mod sheet;
mod worksheet;

pub use built_in::template;
pub use contents::Lesson;
pub use handout::{Handout, HandoutOptions, MAX_SHEETS, parse_copies, parse_seed};
pub use list::LessonList;
pub use programs::Runner;
pub use quiz::{Quiz, Terminal};
pub use read::Source;
pub use sheet::{Selection, Sheet};

#[cfg(test)]
mod tests;
