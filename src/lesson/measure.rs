use std::io::{self, Write};

use crate::render::{Block, Page, Row};
use crate::request::ViewRequest;
use crate::text::{Problem, problem};

/// What a lesson's views may put on the page together. It keeps a handout printable.
pub const MAX_VIEW_ROWS: usize = 1000;

/// A page that only counts, and fails once there is too much on it.
#[derive(Clone, Copy, Default)]
pub struct Measure {
    rows: usize,
}

impl Measure {
    /// Runs a block without keeping its output. One that fails is not counted.
    pub fn try_out(&mut self, request: &ViewRequest) -> Result<(), Problem> {
        let mut page = *self;
        request.run(&mut |content| {
            content
                .write_document(&mut page)
                .map_err(|_| problem!("block-too-long", most = MAX_VIEW_ROWS))
        })?;
        *self = page;
        Ok(())
    }

    fn spend(&mut self, rows: usize) -> io::Result<()> {
        self.rows += rows;
        if self.rows > MAX_VIEW_ROWS { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(()) }
    }
}

impl Page for Measure {
    fn add(&mut self, block: Block<'_>) -> io::Result<()> {
        match block {
            Block::Table(table) => {
                while (table.next_row)(&mut Row::default()) {
                    self.spend(1)?;
                }
                Ok(())
            }
            Block::Verbatim(write) => write(self),
            Block::Illustration(_) | Block::Aside(_) => self.spend(10),
            _ => Ok(()),
        }
    }
}

impl Write for Measure {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let lines = bytes.iter().filter(|&&byte| byte == b'\n').count();
        self.spend(lines.max(bytes.len() / 80)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
