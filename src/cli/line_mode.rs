//! The debugger's commands, read a line at a time.

use std::io::{self, IsTerminal, Write};

use super::output;
use super::piped::is_idle;
use crate::debugger::{Reply, Session};
use crate::render::{Format, Look, Rendering};
use crate::text::{Problem, tr};

pub struct LineMode<'r> {
    pub session: Session<'r>,
    pub format: Format,
    pub look: Look,
    pub any_invalid: bool,
}

impl LineMode<'_> {
    pub fn read_commands(
        &mut self,
        mut input: impl Iterator<Item = Result<String, Problem>>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.format == Format::Text {
            self.show(&Reply::Moved(None), out)?;
        }
        let is_typed = io::stdin().is_terminal();
        if is_typed {
            output::tell(&tr!("debug-plain-welcome"));
        }
        let mut previous = "step".to_owned();
        let commands = std::iter::from_fn(|| {
            if is_typed {
                let _ = write!(io::stderr(), "(recursee) ");
            }
            Some(input.next()?.map(|line| {
                // As in gdb, Enter alone repeats. In a script, a blank line is only a blank line.
                if !is_typed || !line.trim().is_empty() {
                    previous = line;
                }
                previous.clone()
            }))
        });
        self.run_all(commands.filter(|line| !line.as_deref().is_ok_and(is_idle)), out)
    }

    pub fn run_all(
        &mut self,
        commands: impl Iterator<Item = Result<String, Problem>>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        for line in commands {
            match line.and_then(|line| self.session.execute(&line)) {
                Ok(Reply::Quit) => break,
                Ok(reply) => self.show(&reply, out)?,
                Err(problem) => {
                    self.any_invalid = true;
                    output::complain(&problem);
                }
            }
        }
        Ok(())
    }

    /// In JSON Lines, a reply that is no row goes to standard error as text.
    fn show(&self, reply: &Reply, out: &mut dyn Write) -> io::Result<()> {
        let shown = self.session.showing(reply);
        match Rendering::new(&shown, self.format, self.look) {
            Ok(rendering) => rendering.write(self.look, out)?,
            Err(_) => {
                _ = Rendering::Text(&shown)
                    .write(Look { color: false, ..self.look }, &mut io::stderr())
            }
        }
        out.flush()
    }
}
