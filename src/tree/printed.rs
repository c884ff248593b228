//! What a run has printed, as lines.

use super::{Action, Call, Cursor, Direction, Event, Print, Tree};

#[derive(Clone)]
pub struct PrintedLine {
    pub text: String,
    /// The one that printed its end.
    pub step: u128,
}

impl Call<'_> {
    /// With what its callees have printed, until there are at least `most_bytes`.
    pub fn printed_text(self, most_bytes: usize) -> String {
        let (mut text, mut pending) = (String::new(), vec![self.slots()]);
        while let Some(slots) = pending.last_mut().filter(|_| text.len() < most_bytes) {
            match slots.find(|slot| slot.size().prints > 0).map(|slot| slot.action()) {
                Some(Action::Call(id)) => pending.push(self.tree().call(id).slots()),
                Some(Action::Print(print)) => {
                    text.extend([print.text, if print.newline { "\n" } else { "" }])
                }
                Some(Action::Move(_)) | None => _ = pending.pop(),
            }
        }
        text
    }
}

impl Tree {
    pub fn printed_text(&self) -> String {
        self.root().printed_text(usize::MAX)
    }

    /// The last may lack its line end.
    pub fn printed_lines(&self) -> impl Iterator<Item = PrintedLine> {
        let mut prints = self.prints();
        std::iter::from_fn(move || {
            let mut line = None;
            for (step, print) in prints.by_ref() {
                let text = line.map_or(String::new(), |line: PrintedLine| line.text) + print.text;
                line = Some(PrintedLine { text, step });
                if print.newline {
                    break;
                }
            }
            line
        })
    }

    /// The step that printed this character of this line, or else the line's end. Both count from 0.
    pub fn step_that_printed(&self, line: usize, character: usize) -> Option<u128> {
        let (mut lines, mut characters) = (0, 0);
        let is_it = |(_, print): &(u128, Print)| {
            let is_its_line = lines == line;
            characters += if is_its_line { print.text.chars().count() } else { 0 };
            lines += usize::from(print.newline);
            is_its_line && (characters > character || print.newline)
        };
        self.prints().find(is_it).map(|(step, _)| step)
    }

    /// Each with its step. A run may have far more steps than prints, so it is searched.
    fn prints(&self) -> impl Iterator<Item = (u128, Print<'_>)> {
        let (mut cursor, mut left) =
            (Cursor::seek(self, 1, |size| size.prints), self.size().prints);
        std::iter::from_fn(move || {
            let now = cursor.as_mut().filter(|_| left > 0)?;
            let found = if let Event::Print(print) = now.event() {
                Some((now.number(), print))
            } else {
                None
            };
            left -= 1;
            if left > 0 {
                now.search(Direction::Forward, false, |next| {
                    matches!(next.event(), Event::Print(_))
                });
            }
            found
        })
    }
}
