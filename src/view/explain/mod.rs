//! A run explained as a whole, or one step of it.

mod chain;
mod three_steps;

use std::io;

use super::records;
use crate::render::{Content, Data, Field, Page};
use crate::subject::Recording;
use crate::tree::{Census, Cursor};

pub struct Explain<'r> {
    pub recording: &'r Recording,
    /// The step to answer "why?" about.
    pub moment: Option<Cursor<'r>>,
}

impl Content for Explain<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        match (&self.moment, &self.recording.puzzle) {
            (Some(cursor), _) => chain::write(self.recording, cursor, page),
            (None, Some(puzzle)) => three_steps::write(self.recording, puzzle, page),
            (None, None) => Ok(()),
        }
    }

    fn data(&self) -> Option<Data<'_>> {
        let (recording, tree) = (self.recording, &self.recording.tree);
        let mut record = vec![
            ("calls", Field::Count(tree.size().calls)),
            ("distinct_calls", Field::Count(Census::of(tree).distinct_calls())),
            ("max_depth", Field::Number(tree.max_depth())),
            ("findings", Field::List(Vec::new())),
        ];
        if let Some(cursor) = &self.moment {
            let links = chain::links(cursor).into_iter().map(|row| {
                let mut link = records::step(recording, &row);
                link.push(("why", Field::text(recording.narrator.why(row.step).text)));
                Field::Record(link)
            });
            record.push(("chain", Field::List(links.collect())));
        }
        Some(Data::Object(record))
    }
}
