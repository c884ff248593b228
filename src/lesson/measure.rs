use std::io::{self, Write};

use crate::render::{Block, Page, Row};
use crate::request::ViewRequest;
use crate::text::{Problem, problem};

/// What one block may put on the page, in rows and drawings. It keeps a handout printable.
pub const MAX_BLOCK_ROWS: usize = 1000;

/// Runs a block without keeping its output.
pub fn try_out(request: &ViewRequest) -> Result<(), Problem> {
    request.run(&mut |content| {
        let written = content.write_document(&mut Measure { rows_left: MAX_BLOCK_ROWS });
        written.map_err(|_| problem!("block-too-long", most = MAX_BLOCK_ROWS))
    })
}

/// A page that only counts, and fails once a block is too long.
struct Measure {
    rows_left: usize,
}

impl Measure {
    fn spend(&mut self, rows: usize) -> io::Result<()> {
        self.rows_left = self.rows_left.checked_sub(rows).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(())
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
            Block::Pegs(_) => self.spend(10),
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
