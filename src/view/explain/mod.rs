//! A run explained as a whole, or one step of it.

mod chain;
mod overview;

use std::io;

use super::findings::write_faults;
use super::{lines, records, scene};
use crate::diagnose;
use crate::recording::{Code, Detail, Recording};
use crate::render::picture::Picture;
use crate::render::picture::data::DataPicture;
use crate::render::{Content, Data, Field, Page};
use crate::text::tr;
use crate::tree::{Census, Moment};

/// In characters.
const CAPTION_ROOM: usize = 60;

pub struct Explain<'r> {
    pub recording: &'r Recording,
    /// The step to answer "why?" about.
    pub moment: Option<Moment<'r>>,
}

impl Content for Explain<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        let Some(cursor) = self.moment.as_ref().map(Moment::cursor) else {
            return overview::write(self.recording, page);
        };
        chain::write(self.recording, cursor, page)?;
        write_faults(self.recording, page)
    }

    fn data(&self) -> Option<Data<'_>> {
        let (recording, tree) = (self.recording, &self.recording.tree);
        let census = Census::of(tree);
        let findings = diagnose::findings(recording).iter().map(records::finding).collect();
        let mut record = vec![
            ("calls", Field::Count(tree.size().calls)),
            ("distinct_calls", Field::Count(census.distinct_calls())),
            ("max_depth", Field::Number(tree.max_depth())),
            ("findings", Field::List(findings)),
        ];
        if let Some(cursor) = self.moment.as_ref().map(Moment::cursor) {
            let links = chain::links(cursor).into_iter().map(|row| {
                let mut link = records::step(recording, &row);
                link.push(("why", Field::text(recording.narrator.why(row.step).text)));
                Field::Record(link)
            });
            record.push(("chain", Field::List(links.collect())));
        }
        Some(Data::Object(record))
    }

    fn picture(&self) -> Option<Picture> {
        let (recording, moment) = (self.recording, self.moment.as_ref()?);
        let cursor = moment.cursor();
        // It stands alone, so its caption must say which step it is.
        if let Some(scene) = &recording.scene {
            let event = recording.show_event(cursor.event());
            let caption = tr!("pegs-at-step", step = cursor.number(), event = event);
            return Some(Picture::Illustration(scene.around(cursor, Some(caption))));
        }
        let data = scene::of_data(recording, moment, moment.depth())?;
        let event = match moment.line() {
            Some(line) => lines::line_in_words(line, &recording.listing(Code::default())),
            None => recording.show_event_in(cursor.event(), Detail::Within(CAPTION_ROOM)),
        };
        let caption = tr!("pegs-at-step", step = lines::number_of(moment), event = event);
        Some(Picture::Illustration(Box::new(DataPicture { caption, ..data })))
    }
}
