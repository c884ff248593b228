//! The built-in subjects, and the listing of one.

use std::io;

use crate::examples::EXAMPLES;
use crate::hanoi::MAX_DISCS;
use crate::recording::{Code, Listing};
use crate::render::{Block, Column, Content, Data, Field, Page};
use crate::text::{has_message, tr};
use crate::view::parts;

pub struct ExampleList;

/// A whole program to save and run, or its recursive function with line numbers.
pub struct ProgramText {
    pub note: Option<String>,
    pub code: Code,
    pub listing: Listing,
    pub only_function: bool,
}

/// Each subject's name, a sample of it, what it takes, and what it teaches.
pub fn subjects() -> impl Iterator<Item = [String; 4]> {
    let hanoi = ("hanoi", "hanoi 3".into(), tr!("takes-one", least = 0, most = MAX_DISCS));
    let others =
        EXAMPLES.iter().map(|example| (example.name, example.sample(), example.takes.in_words()));
    ([hanoi].into_iter().chain(others))
        .map(|(name, sample, takes)| [name.into(), sample, takes, tr!(&format!("{name}-about"))])
}

impl Content for ExampleList {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        let columns = vec![
            Column::text(tr!("examples-column-try")),
            Column::text(tr!("examples-column-teaches")),
            Column::text(tr!("examples-column-limit")),
        ];
        let limits =
            [MAX_DISCS.to_string()].into_iter().chain(EXAMPLES.iter().map(|e| e.takes.limit()));
        page.table(columns, subjects().zip(limits), |row, ([_, sample, _, teaches], limit)| {
            row.cell().text(&sample).cell().text(&teaches).cell().text(&limit);
        })?;
        page.add(Block::Lines(&tr!("examples-next")))
    }

    fn data(&self) -> Option<Data<'_>> {
        let columns = ["name", "sample", "takes", "teaches"];
        let rows =
            subjects().map(move |row| columns.into_iter().zip(row.map(Field::text)).collect());
        Some(Data::rows(columns.into(), rows))
    }
}

impl Content for ProgramText {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        if self.only_function {
            return page.add(Block::Listings(&[parts::excerpt(
                &self.listing,
                self.listing.title.clone(),
            )]));
        }
        let language = match self.code {
            Code::Pseudo => "text",
            code => code.name(),
        };
        page.add(Block::Code { language, text: &self.listing.text() })
    }

    fn notes(&self) -> Vec<String> {
        Vec::from_iter(self.note.clone())
    }
}

/// The listings have no comments, so that they compile in any encoding; this says it instead.
pub fn listing_note(name: &str, code: Code, is_a_loop: bool) -> Option<String> {
    if name == "hello" && is_a_loop {
        return Some(tr!("convert-endless"));
    }
    let id = format!("{name}-note-{}", code.name());
    has_message(&id).then(|| tr!(&id))
}
