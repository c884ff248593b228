//! A list's text as a UTF-8 file that can be read more than once, however long it is.

use std::io::{self, Read, Seek, SeekFrom, Write};

use encoding_rs::{CoderResult, Encoding, UTF_8};

use crate::os::fs::File;
use crate::os::{self, scratch_trouble};
use crate::text::{encoding_of, problem};

const SAMPLE_BYTES: u64 = 64 * 1024;
/// Of a pipe, which may never end.
const MAX_STREAM_BYTES: u64 = 2_000_000_000;

pub struct Spool {
    file: File,
    start: u64,
    /// Its first 64 KB, in whole lines if it has any.
    pub sample: String,
    pub is_sample_whole: bool,
}

impl Spool {
    /// `None` if it is not text.
    pub fn of_file(mut file: File) -> io::Result<Option<Self>> {
        if !file.metadata()?.is_file() {
            return Self::of_stream(file);
        }
        let (encoding, start) = sniff(&mut file)?;
        let (file, start) =
            if encoding == UTF_8 { (file, start) } else { (transcode(file, encoding, start)?, 0) };
        let mut spool = Self { file, start, sample: String::new(), is_sample_whole: true };
        let mut bytes = Vec::new();
        spool.reader()?.take(SAMPLE_BYTES + 1).read_to_end(&mut bytes)?;
        spool.is_sample_whole = bytes.len() as u64 <= SAMPLE_BYTES;
        let last_line = bytes
            .iter()
            .rposition(|byte| b"\r\n".contains(byte))
            .filter(|&at| at > bytes.len() / 2);
        bytes.truncate(last_line.filter(|_| !spool.is_sample_whole).unwrap_or(bytes.len()));
        spool.sample = String::from_utf8_lossy(&bytes).into();
        Ok((!spool.sample.contains('\0')).then_some(spool))
    }

    pub fn of_stream(input: impl Read) -> io::Result<Option<Self>> {
        let mut file = temporary_file()?;
        if io::copy(&mut input.take(MAX_STREAM_BYTES), &mut file)? == MAX_STREAM_BYTES {
            return Err(io::Error::other(problem!("check-endless-input")));
        }
        Self::of_file(file)
    }

    /// From the start. Only one may be in use at a time.
    pub fn reader(&self) -> io::Result<&File> {
        (&self.file).seek(SeekFrom::Start(self.start)).map(|_| &self.file)
    }
}

/// Its failure must not pass for one to read the list.
fn temporary_file() -> io::Result<File> {
    os::temporary_file().map_err(|error| io::Error::other(scratch_trouble(error)))
}

/// By the two ends: all that is not ASCII may be in a last line.
fn sniff(file: &mut File) -> io::Result<(&'static Encoding, u64)> {
    let mut bytes = Vec::new();
    file.rewind()?;
    Read::take(&*file, SAMPLE_BYTES).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == SAMPLE_BYTES {
        // A byte below 64 is never part of a wider character, so the text can be cut there.
        let is_boundary = |byte: &u8| *byte < 64;
        bytes.truncate(bytes.iter().rposition(is_boundary).unwrap_or(bytes.len() / 6 * 6));
        let length = file.seek(SeekFrom::End(0))?;
        let mut end = Vec::new();
        file.seek(SeekFrom::Start(length.saturating_sub(SAMPLE_BYTES).max(SAMPLE_BYTES)))?;
        file.read_to_end(&mut end)?;
        // A program that we stopped may have been cut off inside a character.
        end.truncate(end.iter().rposition(is_boundary).unwrap_or(0));
        bytes.extend(end.into_iter().skip_while(|byte| !is_boundary(byte)));
    }
    let (encoding, bom_length) = encoding_of(&bytes);
    Ok((encoding, bom_length as u64))
}

fn transcode(mut from: File, encoding: &'static Encoding, start: u64) -> io::Result<File> {
    from.seek(SeekFrom::Start(start))?;
    let (mut to, mut decoder) = (temporary_file()?, encoding.new_decoder_without_bom_handling());
    let (mut bytes, mut text) =
        (vec![0; SAMPLE_BYTES as usize], vec![0; 4 * SAMPLE_BYTES as usize]);
    loop {
        let length = from.read(&mut bytes)?;
        let (result, _, written, _) =
            decoder.decode_to_utf8(&bytes[..length], &mut text, length == 0);
        debug_assert_eq!(result, CoderResult::InputEmpty);
        to.write_all(&text[..written])?;
        if length == 0 {
            return Ok(to);
        }
    }
}
