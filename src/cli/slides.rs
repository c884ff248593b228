//! `slides`

use clap::Args;

use super::Screen;
use super::output::{self, OutputArgs};
use super::piped::PipedInput;
use super::program::{SubjectRun, refuse_other_code};
use crate::recording::Code;
use crate::render::Format;
use crate::request::{ProgramArgs, Recorded, SubjectArgs, WindowArgs, parse_depth};
use crate::slides;
use crate::text::{Problem, problem};

#[derive(Args)]
pub struct SlidesArgs {
    #[arg(long, value_name = "D", value_parser = parse_depth)]
    depth: Option<usize>,
    #[command(flatten)]
    window: WindowArgs,
    #[arg(long, value_name = "L", ignore_case = true)]
    code: Option<Code>,
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    program: ProgramArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(mut args: SlidesArgs, screen: Screen) -> Result<u8, Problem> {
    let format = match args.output.format_or(Format::Text, || Format::OF_SLIDES.into())? {
        Format::Text => return Err(problem!("slides-need-a-file")),
        format if Format::OF_SLIDES.contains(&format) => format,
        other => return Err(Format::refusal(other.name(), &Format::OF_SLIDES)),
    };
    refuse_other_code(args.code, &args.subject.subject)?;
    // The data in a scene is known only from lines.
    (args.subject.records_lines, args.subject.spelled_in) = (true, args.code.unwrap_or_default());
    let named = (&args.program, &mut args.subject);
    SubjectRun::new(named, "slides", PipedInput::Programs, Some(&args.output))?
        .show(|recorded| write(&args, recorded, format, screen).map(|()| 0))
}

fn write(
    args: &SlidesArgs,
    recorded: Recorded,
    format: Format,
    screen: Screen,
) -> Result<(), Problem> {
    let (recording, destination) =
        (args.subject.record("slides", recorded)?, args.output.destination());
    let deck = slides::deck(&recording, args.window.window(), args.depth, args.subject.spelled_in)?;
    let (bytes, warnings) = deck.encode(format, screen.look(destination))?;
    destination.write(format, |out| out.write_all(&bytes))?;
    warnings.iter().for_each(|warning| output::note(warning));
    Ok(())
}
