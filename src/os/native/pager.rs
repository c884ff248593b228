use std::io::{self, ErrorKind, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use super::interrupt::{OnInterrupt, exit_interrupted};
use super::terminal::{rows_of, size, without_escape_codes};
use crate::text::{tr, width};

/// Up to this many screens are simply printed: a beginner finds scrolling easier than a pager.
const SCREENS_WITHOUT_PAGER: usize = 3;

/// A terminal's standard output, which goes through a pager once it turns out to be long.
pub struct Pager {
    columns: usize,
    rows: usize,
    state: State,
}

enum State {
    Undecided(Vec<u8>),
    Program {
        input: ChildStdin,
        child: Arc<Mutex<Child>>,
        _waiting: OnInterrupt,
    },
    /// Where there is no `less`, as on Windows, whose `more` garbles Korean.
    BuiltIn {
        rows_left: usize,
    },
    Unpaged,
}

impl Pager {
    pub fn new() -> Self {
        let (columns, rows) = size();
        Self { columns, rows, state: State::Undecided(Vec::new()) }
    }

    /// Prints what was held back and returns it, or waits until the reader closes the pager.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        let mut printed = Vec::new();
        match self.state {
            State::Undecided(held) => printed = held,
            State::Program { input, child, _waiting } => {
                drop(input);
                wait_for(&child);
            }
            State::BuiltIn { .. } | State::Unpaged => {}
        }
        io::stdout().write_all(&printed)?;
        io::stdout().flush().map(|()| printed)
    }

    fn start(&self) -> State {
        let built_in = State::BuiltIn { rows_left: self.rows.saturating_sub(1) };
        // Before version 600, less garbles a prompt that is not ASCII.
        let prompt = Some(tr!("pager-less-prompt")).filter(|prompt| prompt.is_ascii());
        let chosen = match std::env::var("PAGER") {
            Ok(chosen) if chosen.trim().is_empty() => return State::Unpaged,
            Ok(chosen) => chosen,
            Err(_) if prompt.is_some() => "less".into(),
            Err(_) => return built_in,
        };
        let Some(mut pager) = command_for(&chosen) else { return built_in };
        // In less: show colour, leave the text on the screen, and quit on Ctrl-C.
        let theirs = std::env::var("LESS").unwrap_or_default();
        let prompt = prompt.map_or(String::new(), |prompt| format!("-Ps{prompt}$ "));
        let options = format!("-RXK {prompt}{theirs}");
        let spawned =
            pager.env("LESS", options).env("LESSCHARSET", "utf-8").stdin(Stdio::piped()).spawn();
        match spawned.map(|mut child| (child.stdin.take(), child)) {
            Ok((Some(input), child)) => {
                let child = Arc::new(Mutex::new(child));
                let owner_of_terminal = Arc::clone(&child);
                let _waiting = OnInterrupt::new(move || wait_for(&owner_of_terminal));
                State::Program { input, child, _waiting }
            }
            _ => built_in,
        }
    }
}

impl Write for Pager {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.state {
            State::Undecided(held) => {
                held.extend_from_slice(bytes);
                let text = without_escape_codes(held);
                let rows: usize = text.split('\n').map(|line| rows_of(line, self.columns)).sum();
                if rows > SCREENS_WITHOUT_PAGER * self.rows {
                    let held = std::mem::take(held);
                    self.state = self.start();
                    self.write_all(&held)?;
                }
            }
            State::Program { input, .. } => input.write_all(bytes)?,
            State::BuiltIn { rows_left } => {
                for line in bytes.split_inclusive(|&byte| byte == b'\n') {
                    if *rows_left == 0 {
                        *rows_left = ask_for_more(self.rows.saturating_sub(1))?;
                    }
                    io::stdout().write_all(line)?;
                    let rows = rows_of(&without_escape_codes(line), self.columns);
                    *rows_left = rows_left.saturating_sub(rows);
                }
            }
            State::Unpaged => io::stdout().write_all(bytes)?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `None` if its program is not installed. On Unix, `PAGER` is by custom a shell command.
fn command_for(pager: &str) -> Option<Command> {
    let mut words = if cfg!(unix) {
        shlex::split(pager)?
    } else {
        pager.split_whitespace().map(String::from).collect()
    };
    let mut program = which::which(words.first()?).ok()?;
    if cfg!(unix) {
        (program, words) = ("/bin/sh".into(), ["sh", "-c", pager].map(String::from).into());
    }
    let mut command = Command::new(program);
    command.args(&words[1..]);
    Some(command)
}

fn wait_for(child: &Mutex<Child>) {
    if let Ok(mut child) = child.lock() {
        let _ = child.wait();
    }
}

/// How many more rows the reader wants. Quitting looks like a closed pipe, as with any pager.
fn ask_for_more(page: usize) -> io::Result<usize> {
    let prompt = tr!("pager-prompt");
    let mut stdout = io::stdout();
    let _restore = OnInterrupt::new(|| drop(terminal::disable_raw_mode()));
    terminal::enable_raw_mode()?;
    let _ = write!(stdout, "{prompt}").and_then(|()| stdout.flush());
    let key = loop {
        match event::read() {
            Ok(Event::Key(key)) if key.kind == KeyEventKind::Press => break Ok(key),
            Ok(_) => {}
            Err(error) => break Err(error),
        }
    };
    terminal::disable_raw_mode()?;
    write!(stdout, "\r{}\r", " ".repeat(width(&prompt)))?;
    let key = key?;
    match key.code {
        KeyCode::Char('q' | 'Q' | 'ㅂ') | KeyCode::Esc => Err(ErrorKind::BrokenPipe.into()),
        // In raw mode Ctrl-C is a key, not a signal.
        KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => exit_interrupted(),
        KeyCode::Enter | KeyCode::Down => Ok(1),
        _ => Ok(page),
    }
}
