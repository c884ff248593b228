//! Running a compiler, and telling its refusal of a program from a failure of its own.

use std::io::{self, Write};
use std::time::Duration;

use crate::check::{End, Executable, Execution, Limits};
use crate::os::{Exit, scratch_trouble, temporary_file};
use crate::text::{Problem, problem, shortened};

const TIME_TO_COMPILE: Duration = Duration::from_secs(120);
/// A compiler that cannot write this much has not failed for anything in the source.
const ROOM_TO_COMPILE: usize = 256 * 1024;
/// How a compiler tells of a full disk. It may have made room again by removing its files.
const FULL_DISK: [&str; 5] = [
    "No space left on device",
    "Disk quota exceeded",
    "File size limit exceeded",
    "File too large",
    "not enough space on the disk",
];
/// How gcc, clang and javac tell of a failure of their own.
const BREAKDOWNS: [&str; 8] = [
    "internal compiler error",
    "signal terminated program",
    "fatal error: cannot execute",
    "virtual memory exhausted",
    "command failed due to signal",
    "An exception has occurred in the compiler",
    "Error occurred during initialization of VM",
    "Could not create the Java Virtual Machine",
];

impl Limits {
    pub(super) const OF_A_TOOL: Self = Self {
        time: TIME_TO_COMPILE,
        output_bytes: u64::MAX,
        unprompted_output_bytes: u64::MAX,
        memory_bytes: u64::MAX,
    };
}

impl Executable {
    /// Runs it as a compiler. Returns what it said, if it failed.
    pub(super) fn complaints(&self) -> Result<Option<String>, Problem> {
        let program = self.words[0].display();
        let Execution { end, errors, .. } = self.run("", Limits::OF_A_TOOL)?;
        if end == End::Exited(Exit::Status(0)) {
            return Ok(None);
        }
        // None of what follows, but for a plain refusal, is a verdict on the learner's program.
        let line_with = |signs: &[&str]| {
            errors.lines().find(|line| signs.iter().any(|sign| line.contains(sign)))
        };
        if line_with(&FULL_DISK).is_some() {
            return Err(scratch_trouble(io::ErrorKind::StorageFull.into()));
        }
        let room = temporary_file().and_then(|mut file| file.write_all(&[1; ROOM_TO_COMPILE]));
        room.map_err(scratch_trouble)?;
        let last_words =
            errors.lines().next().filter(|_| matches!(end, End::Exited(Exit::Fault(_))));
        if let Some(line) = line_with(&BREAKDOWNS).or(last_words) {
            let text = shortened(line, 200);
            return Err(problem!("compiler-broke-down", program = program, text = text));
        }
        match end {
            End::Exited(Exit::Status(_)) if !errors.trim().is_empty() => Ok(Some(errors)),
            _ => Err(problem!(
                "compiler-silent",
                program = program,
                slow = u8::from(end == End::TooSlow),
                seconds = TIME_TO_COMPILE.as_secs()
            )),
        }
    }
}
