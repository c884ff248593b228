//! What is known about one thread of a program between its records.

use super::memos::MemoCall;
use crate::tree::{Compound, Print, Recorder, Rest, Site, Stack, Value};

/// As many as any list keeps.
const MOST_YIELDS: usize = 2000;

#[derive(Default)]
pub struct ThreadState {
    pub live: Vec<RunningCall>,
    /// Its stack in the recorder, while another thread runs.
    pub stack: Stack,
    /// What it has printed of a line so far, and where it began to.
    piece: String,
    piece_site: Site,
}

/// A call that has not ended.
#[derive(Default)]
pub struct RunningCall {
    pub function: usize,
    /// The line that made it.
    pub line: usize,
    pub has_callees: bool,
    pub has_recursed: bool,
    pub memo_call: Option<Box<MemoCall>>,
    yields: Option<Box<Compound<'static>>>,
}

impl ThreadState {
    pub fn print(&mut self, site: Site, text: &str, newline: bool, recorder: &mut Recorder) {
        if self.piece.is_empty() {
            self.piece_site = site;
        }
        self.piece += text;
        if newline {
            let text = self.piece.strip_suffix('\r').unwrap_or(&self.piece);
            recorder.print_line(self.piece_site, text);
            self.piece.clear();
        }
    }

    /// A print is the text up to a line end or the next event.
    pub fn end_piece(&mut self, recorder: &mut Recorder) {
        if !self.piece.is_empty() {
            recorder.print(self.piece_site, Print { text: &self.piece, newline: false });
            self.piece.clear();
        }
    }

    pub fn unfinished_text(&self) -> &str {
        &self.piece
    }
}

impl RunningCall {
    pub fn of(function: usize, line: usize) -> Self {
        Self { function, line, ..Self::default() }
    }

    pub fn gives(&mut self, value: Value) {
        let yields = self.yields.get_or_insert_default();
        match yields.rest {
            Rest::Counted(count) => yields.rest = Rest::Counted(count + 1),
            _ if yields.items.len() == MOST_YIELDS => yields.rest = Rest::Counted(1),
            _ => yields.items.push(value.into_owned().into()),
        }
    }

    pub fn yielded(self) -> Compound<'static> {
        *self.yields.unwrap_or_default()
    }
}
