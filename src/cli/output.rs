//! Where a result goes: standard output, the pager, or a file.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::{Screen, recap};
use crate::os::{self, Pager, WholeFile};
use crate::render::{Content, Extension, Format, Gist, Look, Rendering};
use crate::text::{Problem, problem, tr, wrap};

const BUFFER_BYTES: usize = 32 * 1024;

/// Without it Excel reads a CSV file in the system's old encoding, and garbles Korean.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Args)]
pub struct OutputArgs {
    #[arg(long, value_name = "F")]
    format: Option<String>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub enum Destination<'a> {
    Stdout,
    File(&'a Path),
}

impl OutputArgs {
    pub fn show(&self, content: &dyn Content, screen: Screen) -> Result<(), Problem> {
        self.show_stressing(content, &|| content.gist(), screen)
    }

    /// With a gist that the content itself does not know of.
    pub fn show_stressing(
        &self,
        content: &dyn Content,
        gist: &dyn Fn() -> Option<Gist>,
        screen: Screen,
    ) -> Result<(), Problem> {
        let format = self.format_or(Format::Text, || Format::available_for(content))?;
        self.destination().show(content, format, gist, screen)
    }

    pub fn show_as(
        &self,
        format: Format,
        content: &dyn Content,
        screen: Screen,
    ) -> Result<(), Problem> {
        self.destination().show(content, format, &|| content.gist(), screen)
    }

    /// Catches a file that no command can write, before a long run.
    pub fn check_format(&self) -> Result<(), Problem> {
        match (&self.format, self.destination()) {
            (None, Destination::File(path)) => {
                Extension::of(path).format(|| vec![Format::Text]).map(drop)
            }
            _ => Ok(()),
        }
    }

    /// Says that the result is a program, and so may go into a file of source code.
    pub fn allow_source_code(&mut self) {
        if self.output.as_deref().is_some_and(|path| Extension::of(path).is_source_code()) {
            self.format.get_or_insert_with(|| Format::Text.name().into());
        }
    }

    /// Refuses a format that this kind of content lacks, before the work of making it.
    pub fn format_for(&self, content: &dyn Content) -> Result<Format, Problem> {
        let format = self.format_or(Format::Text, || Format::available_for(content))?;
        Rendering::new(content, format, Look::default()).map(|_| format)
    }

    /// The format that was asked for, if a valid one was.
    pub fn format(&self) -> Option<Format> {
        self.format_or(Format::Text, Vec::new).ok()
    }

    /// Refuses to write over one of these inputs.
    pub fn protect(&self, inputs: &[PathBuf]) -> Result<(), Problem> {
        match self.destination() {
            Destination::File(path) if inputs.iter().any(|input| os::is_same_file(input, path)) => {
                Err(problem!("output-is-input", file = path.display()))
            }
            _ => Ok(()),
        }
    }

    /// Refuses to write over the file that standard input comes from.
    pub fn protect_standard_input(&self) -> Result<(), Problem> {
        match self.destination() {
            Destination::File(path) if os::is_standard_input(path) => {
                Err(problem!("output-is-input", file = path.display()))
            }
            _ => Ok(()),
        }
    }

    pub fn destination(&self) -> Destination<'_> {
        Destination::new(self.output.as_deref())
    }

    /// `--format`, else the one that the file's extension names, else the usual one.
    pub fn format_or(
        &self,
        usual: Format,
        available: impl FnOnce() -> Vec<Format>,
    ) -> Result<Format, Problem> {
        match (&self.format, self.destination()) {
            (Some(name), _) => {
                Format::named(name).ok_or_else(|| Format::refusal(name, &available()))
            }
            (None, Destination::File(path)) => {
                Ok(Extension::of(path).format(available)?.unwrap_or(usual))
            }
            (None, Destination::Stdout) => Ok(usual),
        }
    }
}

impl<'a> Destination<'a> {
    /// From the value of `-o`.
    pub fn new(output: Option<&'a Path>) -> Self {
        let is_a_file = |path: &&Path| *path != "-" && *path != "/dev/stdout";
        output.filter(is_a_file).map_or(Self::Stdout, Self::File)
    }

    pub fn is_terminal(self) -> bool {
        matches!(self, Self::Stdout) && io::stdout().is_terminal()
    }

    pub fn show(
        self,
        content: &dyn Content,
        format: Format,
        gist: &dyn Fn() -> Option<Gist>,
        screen: Screen,
    ) -> Result<(), Problem> {
        let look = screen.look(self);
        let rendering = Rendering::new(content, format, look)?;
        let warning = rendering.warning();
        match (self.is_terminal() && format == Format::Text).then(gist).flatten() {
            Some(gist) => {
                let printed = paged(|out| rendering.write(look, out))?;
                quiet_on_closed_pipe(recap::write(&gist, &printed, look))?;
            }
            None => self.write(format, |out| rendering.write(look, out))?,
        }
        content.notes().iter().chain(&warning).for_each(|remark| note(remark));
        Ok(())
    }

    /// For text that is for another program to read, in a file with one of these extensions.
    pub fn write_unpaged(self, text: &str, extensions: &[&str]) -> Result<(), Problem> {
        match self {
            Self::Stdout => print(text),
            Self::File(path) => {
                Extension::of(path).allow_only(extensions)?;
                self.write(Format::Text, |out| out.write_all(text.as_bytes()))
            }
        }
    }

    pub fn write(
        self,
        format: Format,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Problem> {
        match self {
            Self::File(path) => {
                write_file(path, format, write).map_err(|error| cannot_write(path, &error))?;
                if io::stderr().is_terminal() {
                    tell(&tr!("wrote-file", file = path.display()));
                }
                Ok(())
            }
            Self::Stdout if !io::stdout().is_terminal() => {
                quiet_on_closed_pipe(buffered(&mut io::stdout().lock(), write))
            }
            Self::Stdout if format.is_binary() => {
                Err(problem!("binary-to-terminal", format = format.name()))
            }
            Self::Stdout => paged(write).map(drop),
        }
    }
}

/// Returns the text if it was short enough to be simply printed.
fn paged(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Vec<u8>, Problem> {
    let (mut pager, mut printed) = (Pager::new(), Vec::new());
    let written = buffered(&mut pager, write);
    quiet_on_closed_pipe(written.and(pager.finish().map(|text| printed = text))).map(|()| printed)
}

pub fn print(text: &str) -> Result<(), Problem> {
    quiet_on_closed_pipe(buffered(&mut io::stdout(), |out| out.write_all(text.as_bytes())))
}

pub fn note(remark: &str) {
    tell(&format!("{} {remark}", tr!("note-prefix")));
}

pub fn complain(problem: &Problem) {
    tell(&format!("{} {problem}", tr!("error-prefix")));
}

/// Says something on standard error. If that is closed, there is nobody left to tell.
pub fn tell(message: &str) {
    let columns = os::stderr_columns();
    let fitted = |line: &str| match columns {
        // An indented line is a command to copy, and must stay one line.
        Some(columns) if !line.starts_with(' ') => wrap(line, columns, "").join("\n"),
        _ => line.to_owned(),
    };
    let _ =
        writeln!(io::stderr(), "{}", message.lines().map(fitted).collect::<Vec<_>>().join("\n"));
}

pub fn quiet_on_closed_pipe(written: io::Result<()>) -> Result<(), Problem> {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(problem!("cannot-write-output").and(os::describe_failure(&error)))
        }
        _ => Ok(()),
    }
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    problem!("cannot-write-file", file = path.display()).and(os::describe_failure(error))
}

pub fn write_file(
    path: &Path,
    format: Format,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = WholeFile::create(path)?;
    if format == Format::Csv {
        file.write_all(BYTE_ORDER_MARK.as_bytes())?;
    }
    buffered(&mut file, write)?;
    file.commit()
}

fn buffered(
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffer = BufWriter::with_capacity(BUFFER_BYTES, out);
    let written = write(&mut buffer).and_then(|()| buffer.flush());
    // Dropping it would try the failed write once more.
    let _unwritten = buffer.into_parts();
    written
}
