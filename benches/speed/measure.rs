//! Timing whole processes whose output goes down a pipe.

use std::ffi::OsStr;
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

pub struct Program(Command, Option<PathBuf>);

#[derive(Clone, Copy)]
pub struct Measurement {
    pub time: Duration,
    pub peak_megabytes: f64,
}

impl Program {
    pub fn new(program: impl AsRef<OsStr>, arguments: &[&str]) -> Self {
        let mut command = Command::new(program);
        command.args(arguments).env("RECURSEE_LANG", "en").env_remove("COLUMNS");
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        Self(command, None)
    }

    pub fn recursee(line: &str) -> Self {
        let words = shlex::split(line).expect("a command line");
        Self::new(env!("CARGO_BIN_EXE_recursee"), &Vec::from_iter(words.iter().map(String::as_str)))
    }

    /// Each run reads this file as its standard input.
    pub fn reading(self, input: &Path) -> Self {
        Self(self.0, Some(input.into()))
    }

    pub fn measure(&mut self) -> io::Result<Measurement> {
        self.run(|_| {})
    }

    /// A digest of the output, and its number of lines.
    pub fn output(&mut self) -> io::Result<(u64, usize)> {
        let (mut hasher, mut lines) = (DefaultHasher::new(), 0);
        self.run(|bytes| {
            hasher.write(bytes);
            lines += bytes.iter().filter(|&&byte| byte == b'\n').count();
        })?;
        Ok((hasher.finish(), lines))
    }

    fn run(&mut self, mut read: impl FnMut(&[u8])) -> io::Result<Measurement> {
        let mut buffer = vec![0; 128 * 1024];
        if let Some(input) = &self.1 {
            self.0.stdin(File::open(input)?);
        }
        let started = Instant::now();
        let mut child = self.0.spawn()?;
        let mut output = child.stdout.take().expect("it is piped");
        while let length @ 1.. = output.read(&mut buffer)? {
            read(&buffer[..length]);
        }
        let ended = child.wait4()?;
        assert!(ended.status.success(), "{:?} failed", self.0);
        let peak_megabytes = ended.rusage.maxrss as f64 / 1e6;
        Ok(Measurement { time: started.elapsed(), peak_megabytes })
    }
}

/// The median time and highest peak of each. They take turns, so that both meet the same noise.
pub fn race(programs: [&mut Program; 2], rounds: usize) -> io::Result<[Measurement; 2]> {
    let mut programs = programs.map(|program| (program, Vec::new()));
    for _ in 0..rounds {
        for (program, runs) in &mut programs {
            runs.push(program.measure()?);
        }
    }
    Ok(programs.map(|(_, mut runs)| {
        runs.sort_by_key(|run| run.time);
        let peak_megabytes = runs.iter().map(|run| run.peak_megabytes).fold(0.0, f64::max);
        Measurement { time: runs[rounds / 2].time, peak_megabytes }
    }))
}
