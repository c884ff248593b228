//! Timing whole processes whose output goes down a pipe.

use std::ffi::OsStr;
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

pub struct Program {
    command: Command,
    input: Option<PathBuf>,
    exit_code: i32,
}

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
        Self { command, input: None, exit_code: 0 }
    }

    pub fn recursee(line: &str) -> Self {
        Self::with_line(env!("CARGO_BIN_EXE_recursee"), line)
    }

    pub fn with_line(program: impl AsRef<OsStr>, line: &str) -> Self {
        let words = shlex::split(line).expect("a command line");
        Self::new(program, &Vec::from_iter(words.iter().map(String::as_str)))
    }

    /// The peers' own, so that neither side pays for a version manager's stub.
    pub fn with_python(mut self, python: &Path) -> Self {
        self.command.env("RECURSEE_PYTHON", python);
        self
    }

    /// Each run reads this file as its standard input.
    pub fn reading(self, input: &Path) -> Self {
        Self { input: Some(input.into()), ..self }
    }

    /// A wrong answer ends `check` with 1. What it notes beside its table is dropped.
    pub fn ending_with(mut self, exit_code: i32) -> Self {
        self.command.stderr(Stdio::null());
        Self { exit_code, ..self }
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

    /// Its own peak up to its first output, without that of a program that it ran. Linux only.
    pub fn bytes_before_output(&mut self) -> io::Result<f64> {
        let mut child = self.command.spawn()?;
        let mut output = child.stdout.take().expect("it is piped");
        output.read_exact(&mut [0])?;
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        io::copy(&mut output, &mut io::sink())?;
        assert!(child.wait()?.success(), "{:?} failed", self.command);
        let peak = status
            .split("VmHWM:")
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next()?.parse::<f64>().ok());
        Ok(1024.0 * peak.expect("it writes more than a pipe holds, so it was still running"))
    }

    fn run(&mut self, mut read: impl FnMut(&[u8])) -> io::Result<Measurement> {
        let mut buffer = vec![0; 128 * 1024];
        if let Some(input) = &self.input {
            self.command.stdin(File::open(input)?);
        }
        let started = Instant::now();
        let mut child = self.command.spawn()?;
        let mut output = child.stdout.take().expect("it is piped");
        while let length @ 1.. = output.read(&mut buffer)? {
            read(&buffer[..length]);
        }
        let ended = child.wait4()?;
        assert_eq!(ended.status.code(), Some(self.exit_code), "{:?}", self.command);
        let peak_megabytes = ended.rusage.maxrss as f64 / 1e6;
        Ok(Measurement { time: started.elapsed(), peak_megabytes })
    }
}

pub struct Race {
    /// The median time and highest peak of each.
    pub sides: [Measurement; 2],
    /// Of the first one's time to the second's in each pair of runs: the median, between its quartiles.
    pub ratios: [f64; 3],
}

/// They run in pairs, so that both meet the same noise, and take turns at going first.
pub fn race(programs: [&mut Program; 2], pairs: usize) -> io::Result<Race> {
    let mut runs = [Vec::new(), Vec::new()];
    for pair in 0..pairs {
        for side in [pair % 2, 1 - pair % 2] {
            runs[side].push(programs[side].measure()?);
        }
    }
    let ratio =
        |(ours, theirs): (&Measurement, &Measurement)| ours.time.div_duration_f64(theirs.time);
    let mut ratios = Vec::from_iter(runs[0].iter().zip(&runs[1]).map(ratio));
    ratios.sort_by(f64::total_cmp);
    let sides = runs.map(|mut runs| {
        runs.sort_by_key(|run| run.time);
        let peak_megabytes = runs.iter().map(|run| run.peak_megabytes).fold(0.0, f64::max);
        Measurement { time: runs[pairs / 2].time, peak_megabytes }
    });
    Ok(Race { sides, ratios: [1, 2, 3].map(|quarter| ratios[quarter * pairs / 4]) })
}
