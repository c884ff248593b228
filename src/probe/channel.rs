//! The way from a probe to us: a file that the probe maps into its memory.
//!
//! An event costs the probe no system call, and is safe the moment that it is written, even if the
//! program is killed. The file starts as zero bytes, which no record has. The probe writes from the
//! start; when it has filled the file, with line ends if need be, it waits for the first byte to be
//! zero again. We read up to the first zero, and clear a full file, first byte last.
//!
//! This needs reads and writes to agree with the mapping. Windows does not promise that, but a local
//! file has one cache for both.

use std::borrow::Cow;
use std::ffi::CStr;
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};

use super::language::CHANNEL_FILE;
use crate::os::{HAS_CODE_PAGES, Scratch};
use crate::text::decode_lossily;

/// Where the output of a C or C++ program waits for its probe, beside the channel.
pub const OUTPUT_FILE: &str = "output";
pub const BYTES: usize = 1 << 20;
const BYTES_A_READ: usize = 1 << 16;

pub struct Channel {
    file: File,
    position: usize,
    chunk: Vec<u8>,
    /// The start of a record whose end has not come yet.
    unfinished: Vec<u8>,
}

impl Channel {
    pub fn create(scratch: &Scratch) -> io::Result<Self> {
        // Written out, not sparse: on a full disk, a mapped write would kill the program.
        let path = scratch.write(CHANNEL_FILE, vec![0; BYTES])?;
        let file = OpenOptions::new().read(true).write(true).open(&path)?;
        Ok(Self { file, position: 0, chunk: vec![0; BYTES_A_READ], unfinished: Vec::new() })
    }

    /// Passes on some of the new records. Returns whether more may be waiting.
    pub fn read(&mut self, mut hear: impl FnMut(&str)) -> io::Result<bool> {
        let chunk = &mut self.chunk[..BYTES_A_READ.min(BYTES - self.position)];
        self.file.seek(SeekFrom::Start(self.position as u64))?;
        self.file.read_exact(chunk)?;
        let length = CStr::from_bytes_until_nul(chunk).map_or(chunk.len(), CStr::count_bytes);
        let has_more = length == chunk.len();
        self.unfinished.extend(&chunk[..length]);
        self.position += length;
        if self.position == BYTES {
            self.clear()?;
        }
        let whole = self.unfinished.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let records = match str::from_utf8(&self.unfinished[..whole]) {
            Ok(records) => records.into(),
            Err(_) => Cow::from_iter(
                self.unfinished[..whole].split_inclusive(|&byte| byte == b'\n').map(mended),
            ),
        };
        // Most are a few bytes long, for which a plain scan is faster than `split`.
        let mut rest = &*records;
        while let Some(length) = rest.bytes().position(|byte| byte == b'\n') {
            if length > 0 {
                hear(&rest[..length]);
            }
            rest = &rest[length + 1..];
        }
        self.unfinished.drain(..whole);
        Ok(has_more)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.position = 0;
        self.file.seek(SeekFrom::Start(1))?;
        self.chunk.fill(0);
        for start in (1..BYTES).step_by(BYTES_A_READ) {
            self.file.write_all(&self.chunk[..BYTES_A_READ.min(BYTES - start)])?;
        }
        self.file.rewind()?;
        self.file.write_all(&[0])
    }
}

/// A C program may pass on what a console gave it in the system's code page.
fn mended(record: &[u8]) -> String {
    if HAS_CODE_PAGES { decode_lossily(record) } else { String::from_utf8_lossy(record).into() }
}
