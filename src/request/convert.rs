//! `convert`: a program with its recursion written as a loop.

use std::io;

use clap::Args;
use itertools::Itertools;

use super::examples::{fence_language, listing_note};
use super::{Recorded, Request, Show, Subject};
use crate::convert::{Conversion, Wishes, convert_file};
use crate::hanoi::Variant;
use crate::recording::{Code, Place, SourceFile, bare_name};
use crate::render::{Block, Content, Page};
use crate::text::{Problem, printable, problem, shortened, tr};

/// In characters.
const LONGEST_CALL: usize = 40;

#[derive(Args)]
pub struct ConvertRequest {
    // Numbers after a built-in subject are allowed, and ignored.
    pub subject: Vec<String>,
    #[arg(long, value_name = "L", ignore_case = true)]
    pub code: Option<Code>,
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
    #[arg(long)]
    tail_calls: bool,
}

struct ConvertedProgram {
    language: &'static str,
    text: String,
    notes: Vec<String>,
}

impl Request for ConvertRequest {
    fn run(&self, _: Recorded, show: Show) -> Result<(), Problem> {
        let is_hanoi = self.subject.first().is_some_and(|name| name.eq_ignore_ascii_case("hanoi"));
        let (program, name) =
            match (!is_hanoi).then(|| Subject::parse(&self.subject, "convert")).transpose()? {
                None | Some(Subject::Hanoi(_)) => (Variant::default().program(), "hanoi"),
                Some(Subject::Example(example, _)) => (&example.program, example.name),
                Some(Subject::File(file)) => {
                    return Err(problem!("convert-not-in-a-lesson", file = file));
                }
            };
        if !self.only.is_empty() {
            return Err(problem!("only-for-programs", option = "--only", command = "convert"));
        }
        let code = self.code.unwrap_or_default();
        let conversion = program.converted(code, self.tail_calls)?;
        // Its listing is not on the screen, so a line's number would say nothing.
        let mut notes = self.tail_call_notes(&conversion, |_| None);
        notes.extend(listing_note(name, code, true));
        notes.extend((name == "hanoi").then(|| tr!("convert-textbook-hanoi")));
        show(&ConvertedProgram { language: fence_language(code), text: conversion.text, notes })
    }
}

impl ConvertRequest {
    /// `path` is as it was typed.
    pub fn run_on(&self, source: &SourceFile, path: &str, show: Show) -> Result<(), Problem> {
        let names = self
            .only
            .iter()
            .flat_map(|names| names.split(','))
            .map(|name| bare_name(name.trim()).to_owned())
            .collect_vec();
        let wishes = Wishes {
            only: (!names.is_empty()).then_some(&names),
            jumps_at_tails: self.tail_calls,
            ..Wishes::default()
        };
        let conversion =
            convert_file(source, wishes).map_err(|failure| failure.told_of(source, path))?;
        let mut notes = Vec::from_iter(source.reading_note());
        notes.extend(self.tail_call_notes(&conversion, |line| Some(source.cells().place(line))));
        notes.extend(
            conversion
                .left
                .iter()
                .map(|left| format!("{}\n{}", tr!("convert-left"), left.in_words(source))),
        );
        show(&ConvertedProgram {
            language: source.language.listing_name,
            text: conversion.text,
            notes,
        })
    }

    fn tail_call_notes(
        &self,
        conversion: &Conversion,
        place: impl Fn(usize) -> Option<Place>,
    ) -> Vec<String> {
        let calls =
            conversion.loops.iter().flat_map(|one| &one.calls).filter(|call| call.is_a_tail_call);
        let named = calls.map(|call| {
            let text = shortened(&call.text, LONGEST_CALL);
            place(call.source_line).map_or(text.to_string(), |line| {
                tr!("convert-call-on-line", call = text, line = line.in_words())
            })
        });
        let named = named.unique().collect_vec();
        let id = if self.tail_calls { "convert-tail-calls-jump" } else { "convert-tail-calls" };
        match named.len() {
            0 => Vec::from_iter(self.tail_calls.then(|| tr!("convert-no-tail-calls"))),
            count => vec![tr!(id, calls = named.join(", "), count = count)],
        }
    }
}

impl Content for ConvertedProgram {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        // A file gets the program as it is, and a terminal nothing that could steer it.
        let inert = || {
            self.text
                .lines()
                .map(|line| line.split('\t').map(printable).join("\t") + "\n")
                .collect()
        };
        let text: String = if page.columns().is_some() { inert() } else { self.text.clone() };
        page.add(Block::Code { language: self.language, text: &text })
    }

    fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }
}
