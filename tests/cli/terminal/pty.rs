//! The binary on an 80×24 pseudo-terminal, and the screen that it draws.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::driver::BINARY;

/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    pub fn open(line: &str, variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(BINARY);
        command.args(shlex::split(line).unwrap());
        Self::start(command, variables)
    }

    /// With this text as its standard input.
    #[cfg(unix)]
    pub fn open_with_pipe(text: &str, line: &str) -> Self {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", &format!("printf %s \"$1\" | \"$0\" {line}"), BINARY, text]);
        Self::start(command, &[])
    }

    fn start(mut command: CommandBuilder, variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        for name in ["PAGER", "LESS", "NO_COLOR", "CLICOLOR"] {
            command.env_remove(name);
        }
        for (name, value) in [("TERM", "xterm"), ("RECURSEE_LANG", "en")].iter().chain(variables) {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { child, keyboard, output, parser: vt100::Parser::new(24, 80, 0), master: pair.master }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        while !self.screen().contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("no {text:?} on the screen:\n{}", self.screen()),
            }
        }
    }

    /// Waits until the program has ended and all of its output is on the screen.
    pub fn exit_code(&mut self) -> u32 {
        assert!(self.ends_within(PATIENCE), "it has hung:\n{}", self.screen());
        self.child.wait().unwrap().exit_code()
    }

    /// The time counts from its last output.
    pub fn ends_within(&mut self, silence: Duration) -> bool {
        loop {
            match self.output.recv_timeout(silence) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(error) => return error == RecvTimeoutError::Disconnected,
            }
        }
    }

    /// A slow machine shows a line of progress, and wipes it with spaces that nobody sees.
    pub fn screen(&self) -> String {
        Vec::from_iter(self.parser.screen().contents().split('\n').map(str::trim_end)).join("\n")
    }

    pub fn resize(&mut self, rows: u16, cols: u16) {
        self.parser.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
    }

    /// On the alternate screen, without a cursor, or not reading whole lines.
    pub fn is_taken_over(&self) -> bool {
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        let screen = self.parser.screen();
        screen.alternate_screen() || screen.hide_cursor() || !modes.contains("ICANON")
    }

    pub fn has_colour(&self) -> bool {
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        cells.any(|(row, column)| {
            self.parser.screen().cell(row, column).unwrap().fgcolor() != vt100::Color::Default
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
