//! Running a program as it is, for what it prints.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use super::python::PROMPT_AFTERWARDS;
use crate::check::{End, Executable, Execution, Limits};
use crate::os::{Process, Stream, describe_start_failure, scratch_trouble};
use crate::text::{Problem, decode_lossily, problem};

const POLL_INTERVAL: Duration = Duration::from_millis(1);
const MEMORY_INTERVAL: Duration = Duration::from_millis(20);
/// Of standard error, this much is kept from each end.
const ERROR_BYTES: usize = 16 * 1024;

impl Executable {
    pub fn run(&self, input: &str, limits: Limits) -> Result<Execution, Problem> {
        self.watched(input, limits)
            .map_err(|error| error.downcast().unwrap_or_else(scratch_trouble))
    }

    /// An error is a temporary file's, unless it holds a [`Problem`].
    fn watched(&self, input: &str, limits: Limits) -> io::Result<Execution> {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .env("PYTHONIOENCODING", "utf-8")
            .env_remove(PROMPT_AFTERWARDS)
            .envs(self.environment.clone());
        self.folder.iter().for_each(|folder| _ = command.current_dir(folder));
        // The program shares our place in this file, which shows whether it has read from it.
        let mut given = tempfile::tempfile()?;
        given.write_all(input.as_bytes())?;
        given.rewind()?;
        let mut caught =
            Caught { output: tempfile::tempfile()?, output_bytes: 0, errors: Vec::new() };
        let started = Instant::now();
        let process = Process::start(command, given.try_clone()?.into())
            .map_err(|error| io::Error::other(cannot_start(&self.words[0].display(), &error)))?;
        let mut memory_looked_at = started;
        let end = loop {
            if let Some(exit) = process.exit()? {
                break End::Exited(exit);
            }
            if limits.is_too_much(caught.output_bytes, given.stream_position()? > 0) {
                break End::TooMuchOutput;
            } else if started.elapsed() > limits.time {
                break End::TooSlow;
            }
            if memory_looked_at.elapsed() > MEMORY_INTERVAL {
                memory_looked_at = Instant::now();
                if process.peak_memory() > Some(limits.memory_bytes) {
                    break End::TooMuchMemory;
                }
            }
            process.output(POLL_INTERVAL).map_or(Ok(()), |written| caught.take(written))?;
        };
        let time = started.elapsed();
        process.stop().try_for_each(|written| caught.take(written))?;
        let Caught { output, output_bytes, errors } = caught;
        Ok(Execution {
            end,
            output,
            output_bytes,
            errors: decode_lossily(&errors),
            has_read_input: given.stream_position()? > 0,
            time,
            peak_bytes: process.peak_memory().unwrap_or(0),
        })
    }
}

pub(super) fn cannot_start(program: &dyn Display, error: &io::Error) -> Problem {
    problem!("program-cannot-start", program = program, reason = describe_start_failure(error))
}

struct Caught {
    output: File,
    output_bytes: u64,
    errors: Vec<u8>,
}

impl Caught {
    fn take(&mut self, (stream, bytes): (Stream, Vec<u8>)) -> io::Result<()> {
        if stream == Stream::Output {
            self.output_bytes += bytes.len() as u64;
            return self.output.write_all(&bytes);
        }
        self.errors.extend(bytes);
        if self.errors.len() > 2 * ERROR_BYTES {
            self.errors.drain(ERROR_BYTES..self.errors.len() - ERROR_BYTES);
        }
        Ok(())
    }
}
