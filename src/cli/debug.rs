//! `debug`: picks the front end.

use std::io::{self, BufReader, IsTerminal, Write};

use clap::Args;

use super::line_mode::LineMode;
use super::output::{self, Destination, OutputArgs};
use super::piped::{InputLines, PipedInput, share_out};
use super::program::{SubjectRun, refuse_other_code, unasked_stack_version_of};
use super::screen::{self, Exit};
use super::{CANNOT, Screen};
use crate::debugger::Session;
use crate::os::{self, INTERRUPTED, Lines, StatusLine};
use crate::recording::Code;
use crate::render::Format;
use crate::request::{ProgramArgs, Recorded, Subject, SubjectArgs, WindowArgs, parse_depth};
use crate::text::{Problem, problem, tr};
use crate::web;

const FORMATS: [Format; 3] = [Format::Text, Format::JsonLines, Format::Html];

#[derive(Args)]
pub struct DebugArgs {
    #[arg(long)]
    plain: bool,
    #[arg(short = 'x', long, value_name = "CMD", allow_hyphen_values = true)]
    execute: Vec<String>,
    #[arg(long, value_name = "L", ignore_case = true)]
    code: Option<Code>,
    #[arg(long, value_name = "D", value_parser = parse_depth)]
    depth: Option<usize>,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    program: ProgramArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl DebugArgs {
    fn wants_the_screen(&self) -> bool {
        let is_text = self.output.format().is_none_or(|format| format == Format::Text);
        let wants_lines = self.plain || !self.execute.is_empty() || !is_text;
        !wants_lines
            && matches!(self.output.destination(), Destination::Stdout)
            && os::can_be_full_screen()
    }
}

pub fn run(mut args: DebugArgs, screen: Screen) -> Result<u8, Problem> {
    refuse_other_code(args.code, &args.subject.subject)?;
    let reads_commands = args.execute.is_empty() && args.output.format() != Some(Format::Html);
    args.subject.records_lines = true;
    let mut piped = if reads_commands { PipedInput::Ours } else { PipedInput::Programs };
    let mut commands: Option<InputLines> = Some(Box::new(Lines::new(BufReader::new(io::stdin()))));
    let may_be_input = Subject::is_file(&args.subject.subject) && !args.program.has_input();
    if let Some(lines) =
        commands.take_if(|_| may_be_input && args.wants_the_screen() && !io::stdin().is_terminal())
    {
        (piped, commands) = share_out(lines)?;
    }
    SubjectRun::new((&args.program, &mut args.subject), "debug", piped, Some(&args.output))?
        .show(|recorded| debug(&args, recorded, commands, screen))
}

/// `commands` is `None` if standard input has gone to the program.
fn debug(
    args: &DebugArgs,
    recorded: Recorded,
    commands: Option<InputLines>,
    screen: Screen,
) -> Result<u8, Problem> {
    let recording = &args.subject.record("debug", recorded)?;
    let format = args.output.format_or(Format::Text, || FORMATS.into())?;
    let (window, destination) = (args.window.window(), args.output.destination());
    let (code, look) = (args.code.unwrap_or_default(), screen.look(destination));
    match format {
        Format::Html if args.plain || !args.execute.is_empty() => {
            return Err(problem!("debug-page-takes-no-commands"));
        }
        Format::Html => {
            let mut status = StatusLine::new();
            let progress = &mut |percent| status.update(|| tr!("page-progress", percent = percent));
            let page =
                web::page(recording, window, args.depth, code, unasked_stack_version_of, progress)?;
            drop(status);
            return destination.write(format, |out| out.write_all(page.as_bytes())).map(|()| 0);
        }
        _ if !FORMATS.contains(&format) => return Err(Format::refusal(format.name(), &FORMATS)),
        _ if args.depth.is_some() || window.limit.is_some() => {
            return Err(problem!("debug-only-for-pages"));
        }
        Format::Text
            if args.execute.is_empty()
                && !args.plain
                && matches!(destination, Destination::File(_)) =>
        {
            return Err(problem!("debug-file-needs-commands"));
        }
        _ => {}
    }
    let Some(moment) = window.first_moment(recording)? else {
        output::tell(&tr!("no-discs"));
        return Ok(0);
    };
    let session = Session::new(recording, moment, code);
    session.limit_note.iter().for_each(|note| output::note(note));
    if args.wants_the_screen() && (commands.is_none() || io::stdin().is_terminal()) {
        return match screen::run(session, look) {
            Ok(Exit::Quit) => Ok(0),
            Ok(Exit::Interrupted) => Ok(INTERRUPTED),
            Err(error) => Err(problem!("debug-no-screen", reason = error)),
        };
    }

    args.output.protect_standard_input()?;
    let mut lines = LineMode { session, format, look, any_invalid: false };
    let converse = |out: &mut dyn Write| match args.execute.is_empty() {
        true => lines.read_commands(commands.into_iter().flatten(), out),
        false => lines.run_all(args.execute.iter().map(|line| Ok(line.clone())), out),
    };
    // A file is written only once every command has turned out to be valid.
    let mut transcript = Vec::new();
    match destination {
        // Not through the pager, which would hold the replies back.
        Destination::Stdout => output::quiet_on_closed_pipe(converse(&mut io::stdout()))?,
        Destination::File(_) => output::quiet_on_closed_pipe(converse(&mut transcript))?,
    }
    if lines.any_invalid && !args.execute.is_empty() {
        return Ok(CANNOT);
    }
    if let Destination::File(_) = destination {
        destination.write(format, |out| out.write_all(&transcript))?;
    }
    Ok(0)
}
