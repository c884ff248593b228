//! Runs the binary as a user would, in a clean environment.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

pub const BINARY: &str = env!("CARGO_BIN_EXE_recursee");

pub struct Recursee {
    pub command: Command,
    input: Vec<u8>,
}

pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// `line` is split as a shell would split it.
pub fn recursee(line: &str) -> Recursee {
    recursee_at(BINARY, line)
}

pub fn recursee_at(binary: &str, line: &str) -> Recursee {
    let mut command = Command::new(binary);
    command.args(shlex::split(line).unwrap()).env("RECURSEE_LANG", "en");
    for name in ["COLUMNS", "NO_COLOR", "CLICOLOR_FORCE", "LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
        command.env_remove(name);
    }
    Recursee { command, input: Vec::new() }
}

/// The output of a command that must succeed.
pub fn output(line: &str) -> String {
    recursee(line).succeeds()
}

/// The rows of a command, through JSON Lines.
pub fn rows(line: &str) -> Vec<Value> {
    let lines = output(&format!("{line} --format jsonl"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The arguments of each command that stands alone on an indented line, or ends a line after a colon.
pub fn suggested_in(message: &str) -> Vec<&str> {
    let command = |line| {
        let (before, arguments) = str::split_once(line, "recursee ")?;
        let is_set_apart = before.trim_end().ends_with(':') || before.trim().is_empty();
        (is_set_apart && before.ends_with(' ') && !before.ends_with("error: ")).then_some(arguments)
    };
    message.lines().filter_map(command).collect()
}

pub fn widest_line(text: &str) -> usize {
    text.lines().map(UnicodeWidthStr::width).max().unwrap_or(0)
}

#[track_caller]
pub fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

impl Recursee {
    pub fn input(mut self, bytes: impl AsRef<[u8]>) -> Self {
        self.input = bytes.as_ref().to_vec();
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn in_folder(mut self, folder: impl AsRef<Path>) -> Self {
        self.command.current_dir(folder);
        self
    }

    /// Without the lines that tell of a program's progress, as those depend on the machine's speed.
    pub fn run(self) -> Outcome {
        let outcome = self.run_with_progress();
        let is_progress = |line: &str| line.contains(" (Ctrl-C") && line.ends_with(")\n");
        let stderr = outcome.stderr.split_inclusive('\n').filter(|line| !is_progress(line));
        Outcome { stderr: stderr.collect(), ..outcome }
    }

    pub fn run_with_progress(mut self) -> Outcome {
        run_with_input(&mut self.command, &self.input)
    }

    #[track_caller]
    pub fn succeeds(self) -> String {
        let line = format!("{:?}", self.command);
        let outcome = self.run();
        assert_eq!(outcome.code, Some(0), "{line}\n{}", outcome.stderr);
        outcome.stdout
    }

    /// Exit 2, no result, and a message with each of these parts.
    #[track_caller]
    pub fn refused_with(self, parts: &[&str]) -> String {
        let line = format!("{:?}", self.command);
        let outcome = self.run();
        assert_eq!((outcome.code, &*outcome.stdout), (Some(2), ""), "{line}\n{}", outcome.stderr);
        assert_contains(&outcome.stderr, parts);
        outcome.stderr
    }
}

/// For inputs that fit in a pipe's buffer.
pub fn run_with_input(command: &mut Command, input: &[u8]) -> Outcome {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // A program may end without reading its input.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    // There, other programs end their lines so.
    let plain = |text: String| if cfg!(windows) { text.replace("\r\n", "\n") } else { text };
    Outcome {
        code: output.status.code(),
        stdout: plain(String::from_utf8(output.stdout).unwrap()),
        stderr: plain(String::from_utf8_lossy(&output.stderr).into_owned()),
    }
}

/// Whether an outside program is installed. If not, the test says that it skips; in CI it fails.
pub fn has_program(name: &str) -> bool {
    report_absence(name, which::which(name).is_ok())
}

/// A version manager may have a stub of that name, so it must also start.
pub fn has_python(name: &str) -> bool {
    let started = Command::new(name).args(["-c", ""]).output();
    report_absence(name, started.is_ok_and(|output| output.status.success()))
}

pub fn report_absence(name: &str, found: bool) -> bool {
    if !found {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "CI needs {name}");
        // Written past the test harness, which hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "SKIPPED: a test needs {name}, which is not installed");
    }
    found
}

/// The output of an outside program, which must succeed.
pub fn tool(line: &str, folder: &Path) -> String {
    let words = shlex::split(line).unwrap();
    let outcome =
        run_with_input(Command::new(&words[0]).args(&words[1..]).current_dir(folder), b"");
    assert_eq!(outcome.code, Some(0), "{line}\n{}", outcome.stderr);
    outcome.stdout
}
