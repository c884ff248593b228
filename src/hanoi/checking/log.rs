//! What one pass over a list keeps: its moves, in a temporary file, and a little of the rest.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::{ControlFlow, Range};

use super::read::{Item, MoveLikeness, Reading, Written};
use super::spool::Spool;
use crate::os::fs::File;
use crate::os::temporary_file;
use crate::text::shortened;

/// A list with more lines than this between its moves is chatty, and has no separate runs.
const MOST_ASIDES: usize = 500;
const LAST_ASIDES: usize = 6;
const LONGEST_ASIDE: usize = 200;
const MOVES_A_READ: u64 = 16 * 1024;

pub struct Log {
    file: File,
    pub moves: u64,
    /// The first lines that are no moves, and the last few.
    pub asides: Vec<Aside>,
    pub aside_count: u64,
    /// The first few of them that may be damaged moves.
    pub doubtful: Vec<Aside>,
    /// Where the moves' own numbering starts again.
    pub restarts: Vec<u64>,
}

#[derive(Clone)]
pub struct Aside {
    /// How many moves come before it.
    pub after: u64,
    pub line: usize,
    pub text: String,
    pub likeness: MoveLikeness,
}

impl Log {
    pub fn of(spool: &Spool, reading: &Reading) -> io::Result<Self> {
        let file = temporary_file()?;
        let mut writer = BufWriter::with_capacity(64 * 1024, file.try_clone()?);
        let (asides, doubtful, restarts) = Default::default();
        let mut log = Self { file, moves: 0, asides, aside_count: 0, doubtful, restarts };
        let (mut first_step, mut last_asides, mut written) = (None, VecDeque::new(), Ok(()));
        reading.scan(spool.reader()?, &mut |Item { line, text, content }| {
            match content {
                Ok((Written { from, to, disc }, step)) => {
                    if log.moves == 0 {
                        first_step = step;
                    } else if step.is_some()
                        && step == first_step
                        && log.restarts.len() < MOST_ASIDES
                    {
                        log.restarts.push(log.moves);
                    }
                    log.moves += 1;
                    written = writer.write_all(&[from << 4 | to, disc]);
                }
                Err(likeness) => {
                    let text = shortened(text.trim(), LONGEST_ASIDE).into();
                    log.set_aside(
                        Aside { after: log.moves, line, text, likeness },
                        &mut last_asides,
                    );
                }
            }
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        log.asides.extend(last_asides);
        written.and_then(|()| writer.flush()).map(|()| log)
    }

    fn set_aside(&mut self, aside: Aside, last: &mut VecDeque<Aside>) {
        self.aside_count += 1;
        if aside.likeness != MoveLikeness::None && self.doubtful.len() < MOST_ASIDES {
            self.doubtful.push(aside.clone());
        }
        if self.asides.len() < MOST_ASIDES {
            return self.asides.push(aside);
        }
        last.push_back(aside);
        last.drain(..last.len().saturating_sub(LAST_ASIDES));
    }

    pub fn is_chatty(&self) -> bool {
        self.aside_count > MOST_ASIDES as u64
    }

    /// The moves with these indices, from 0.
    pub fn read(&self, mut range: Range<u64>) -> impl Iterator<Item = Written> {
        let next_block = move || {
            let count =
                MOVES_A_READ.min(range.end.checked_sub(range.start).filter(|&left| left > 0)?);
            let mut block = vec![[0; 2]; count as usize];
            (&self.file).seek(SeekFrom::Start(2 * range.start)).ok()?;
            (&self.file)
                .read_exact(block.as_flattened_mut())
                .expect("the log has what was written to it");
            range.start += count;
            Some(block)
        };
        let unpack = |[pegs, disc]: [u8; 2]| Written { from: pegs >> 4, to: pegs & 15, disc };
        std::iter::from_fn(next_block).flatten().map(unpack)
    }
}

/// The line and the text of the move with this index, found by reading the list again.
pub fn locate(spool: &Spool, reading: &Reading, mut index: u64) -> Option<(usize, String)> {
    let mut found = None;
    let scanned = reading.scan(spool.reader().ok()?, &mut |item| {
        if item.content.is_ok() && index == 0 {
            found = Some((item.line, shortened(item.text.trim(), 60).into()));
            return ControlFlow::Break(());
        }
        index -= u64::from(item.content.is_ok());
        ControlFlow::Continue(())
    });
    scanned.ok().and(found)
}
