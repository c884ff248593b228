//! `examples`: the built-in subjects, and the listing of one.

use std::io;

use clap::Args;

use super::{Recorded, Request, Show, unknown_example};
use crate::examples::{EXAMPLES, Example};
use crate::hanoi::{MAX_DISCS, Variant};
use crate::recording::{Code, Listing};
use crate::render::{Block, Column, Content, Data, Field, Page};
use crate::text::{Problem, has_message, problem, tr};
use crate::view::parts;

#[derive(Args)]
pub struct ExamplesRequest {
    // Numbers after the name are allowed, as the list shows them there, and ignored.
    pub subject: Vec<String>,
    #[arg(long, value_name = "L", ignore_case = true)]
    pub code: Option<Code>,
    #[arg(long, value_name = "V", ignore_case = true)]
    pub variant: Option<Variant>,
    #[arg(long)]
    pub function: bool,
}

impl Request for ExamplesRequest {
    fn run(&self, _: Recorded, show: Show) -> Result<(), Problem> {
        if self.subject.is_empty()
            && self.code.is_none()
            && self.variant.is_none()
            && !self.function
        {
            return show(&ExampleList);
        }
        let code = self.code.unwrap_or_default();
        let (name, listing) = self.listing(code)?;
        let note = listing_note(name, code, self.variant == Some(Variant::Stack));
        show(&ProgramText { note, code, listing, only_function: self.function })
    }
}

impl ExamplesRequest {
    /// With its subject's name. `code` is the language to use unless the request names one.
    pub fn listing(&self, code: Code) -> Result<(&'static str, Listing), Problem> {
        let code = self.code.unwrap_or(code);
        let name = self.subject.first().ok_or_else(|| problem!("examples-needs-name"))?;
        let (name, program) = match (Example::named(name), self.variant) {
            (Some(example), None) => (example.name, &example.program),
            (Some(example), Some(Variant::Stack)) => {
                return Ok((example.name, example.stack_version()?.version(code).listing.clone()));
            }
            (Some(example), Some(_)) => {
                return Err(problem!("examples-no-variants", name = example.name));
            }
            _ if name.eq_ignore_ascii_case("hanoi") => {
                ("hanoi", self.variant.unwrap_or_default().program())
            }
            _ => return Err(problem!("examples-unknown", name = name).and(unknown_example(name))),
        };
        Ok((name, program.listing(code)))
    }
}

struct ExampleList;

/// A whole program to save and run, or its recursive function with line numbers.
struct ProgramText {
    note: Option<String>,
    code: Code,
    listing: Listing,
    only_function: bool,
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
        page.add(Block::Code { language: fence_language(self.code), text: &self.listing.text() })
    }

    fn notes(&self) -> Vec<String> {
        Vec::from_iter(self.note.clone())
    }
}

/// What a block of this code is marked as.
pub fn fence_language(code: Code) -> &'static str {
    if code == Code::Pseudo { "text" } else { code.name() }
}

/// The listings have no comments, so that they compile in any encoding; this says it instead.
pub fn listing_note(name: &str, code: Code, is_a_loop: bool) -> Option<String> {
    if name == "hello" && is_a_loop {
        return Some(tr!("convert-endless"));
    }
    let id = format!("{name}-note-{}", code.name());
    has_message(&id).then(|| tr!(&id))
}
