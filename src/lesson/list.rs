//! The table of the built-in lessons.

use std::io;

use super::built_in::LESSONS;
use super::read::{Edition, Source};
use crate::render::{Block, Column, Content, Data, Field, Page};
use crate::text::tr;

pub struct LessonList;

impl LessonList {
    /// Each lesson's name, title and minutes.
    pub fn rows() -> impl Iterator<Item = (&'static str, String, u32)> {
        LESSONS.iter().filter_map(|&(name, _)| {
            let (lesson, _) = Source::open(name, None).ok()?.parse(Edition::default());
            Some((name, lesson.title, lesson.minutes?))
        })
    }
}

impl Content for LessonList {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        let columns = vec![
            Column::text(tr!("lessons-column-name")),
            Column::number(tr!("lessons-column-minutes")),
            Column::prose(tr!("lessons-column-title")),
        ];
        page.table(columns, Self::rows(), |row, (name, title, minutes)| {
            row.cell().text(name).cell().number(minutes).cell().text(&title);
        })?;
        page.add(Block::Lines(&tr!("lessons-next")))
    }

    fn data(&self) -> Option<Data<'_>> {
        let record = |(name, title, minutes): (&'static str, String, u32)| {
            vec![
                ("name", Field::text(name)),
                ("title", Field::text(title)),
                ("minutes", Field::Number(minutes as usize)),
            ]
        };
        Some(Data::rows(vec!["name", "title", "minutes"], Self::rows().map(record)))
    }
}
