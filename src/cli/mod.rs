//! The command line: arguments in, a result or a message out, and an exit code.

mod check;
mod compare;
mod completions;
mod convert;
mod debug;
mod examples;
mod handout;
mod help;
mod hunt;
mod lesson;
mod line_mode;
mod man;
mod moves;
mod output;
mod piped;
mod program;
mod quiz;
mod recap;
mod screen;
mod slides;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ArgAction, Args, FromArgMatches, Parser, Subcommand};

use self::lesson::is_lesson;
use self::output::{Destination, OutputArgs};
use self::piped::PipedInput;
use self::program::SubjectRun;
use crate::lesson::{Edition, Lesson, Source};
use crate::os::{self, ColorChoice};
use crate::recording::Recording;
use crate::render::{Format, Look};
use crate::request::*;
use crate::text::{Language, Problem, problem};

/// The learner's answer is wrong, or their program has a fault.
const WRONG: u8 = 1;
/// recursee could not do the job.
const CANNOT: u8 = 2;

#[derive(Parser)]
#[command(name = "recursee", bin_name = "recursee", version)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "en|ko", value_parser = parse_language)]
    lang: Option<Language>,
    #[arg(long, global = true)]
    ascii: bool,
    #[arg(long, global = true, value_name = "WHEN")]
    color: Option<ColorChoice>,
    #[arg(short, long, global = true, action = ArgAction::Help)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: Option<bool>,
}

#[derive(Subcommand)]
enum Command {
    Trace(ViewArgs<TraceRequest>),
    Stack(ViewArgs<StackRequest>),
    Moves(ViewArgs<MovesRequest>),
    Count(ViewArgs<CountRequest>),
    Explain(ViewArgs<ExplainRequest>),
    Compare(compare::CompareArgs),
    Convert(ViewArgs<ConvertRequest>),
    Tree(ViewArgs<TreeRequest>),
    Examples(ViewArgs<ExamplesRequest>),
    Debug(debug::DebugArgs),
    Check(check::CheckArgs),
    Hunt(hunt::HuntArgs),
    Lesson(lesson::LessonArgs),
    Handout(handout::HandoutArgs),
    Slides(slides::SlidesArgs),
    Quiz(handout::SheetArgs),
    Completions(completions::CompletionsArgs),
    Man(man::ManArgs),
}

/// A request, and where its result goes.
#[derive(Args)]
struct ViewArgs<R: Request> {
    #[command(flatten)]
    request: R,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn main() -> ExitCode {
    os::watch_for_interrupts();
    os::SHELL.activate();
    let arguments: Vec<OsString> = std::env::args_os().collect();
    choose_language(&arguments).activate();
    ExitCode::from(match run(arguments) {
        _ if os::was_interrupted() => os::INTERRUPTED,
        Ok(code) => code,
        Err(problem) => {
            output::complain(&problem);
            CANNOT
        }
    })
}

/// Returns the exit code.
fn run(mut arguments: Vec<OsString>) -> Result<u8, Problem> {
    // `recursee puzzle` means `recursee lesson puzzle`.
    let names_a_lesson =
        |&index: &usize| arguments[index] != "/?" && is_lesson(&arguments[index].to_string_lossy());
    if let Some(index) = shorthand::command_index(&arguments).filter(names_a_lesson) {
        arguments.insert(index, "lesson".into());
    }
    let arguments = shorthand::expand(arguments);
    let cli = match parse(&mut help::grammar(), &arguments) {
        Ok(cli) => cli,
        Err(error) if error.kind() == ErrorKind::DisplayVersion => {
            return output::print(&error.render().to_string()).map(|()| 0);
        }
        Err(_) => return help_or_refuse(&arguments).map(|()| 0),
    };
    let screen = Screen {
        ascii: cli.ascii,
        color: cli.color.unwrap_or_default(),
        is_language_given: cli.lang.is_some(),
    };
    let done = |result: Result<(), Problem>| result.map(|()| 0);
    match cli.command {
        None => done(output::print(&help::lines("guide"))),
        Some(Command::Trace(shown)) => shown.run_any("trace", screen),
        Some(Command::Stack(shown)) => shown.run_any("stack", screen),
        Some(Command::Moves(shown)) => done(moves::run(shown, screen)),
        Some(Command::Count(shown)) => done(shown.run(screen)),
        Some(Command::Explain(shown)) => shown.run_any("explain", screen),
        Some(Command::Compare(args)) => compare::run(args, screen),
        Some(Command::Convert(shown)) => done(convert::run(shown, screen)),
        Some(Command::Tree(shown)) => shown.run_any("tree", screen),
        Some(Command::Examples(shown)) => done(examples::run(shown, screen)),
        Some(Command::Check(args)) => check::run(&args, screen),
        Some(Command::Hunt(args)) => hunt::run(args, screen),
        Some(Command::Lesson(args)) => lesson::run(&args, screen),
        Some(Command::Handout(args)) => handout::run(args, screen),
        Some(Command::Slides(args)) => slides::run(args, screen),
        Some(Command::Quiz(args)) => quiz::run(args, screen),
        Some(Command::Debug(args)) => debug::run(args, screen),
        Some(Command::Completions(args)) => done(completions::run(&args, help::definition())),
        Some(Command::Man(args)) => done(man::run(&args, &help::definition())),
    }
}

fn parse(command: &mut clap::Command, arguments: &[OsString]) -> Result<Cli, clap::Error> {
    Cli::from_arg_matches(&command.try_get_matches_from_mut(arguments)?)
}

/// For a command line that did not parse. It is read again, now with the words for saying so.
fn help_or_refuse(arguments: &[OsString]) -> Result<(), Problem> {
    let mut definition = help::definition();
    let error = parse(&mut definition, arguments).err().expect("words change no grammar");
    match error.kind() {
        ErrorKind::DisplayHelp => output::print(&error.render().to_string()),
        _ => Err(usage::explain(&error, &definition, arguments)),
    }
}

/// The options that say how text may be drawn.
#[derive(Clone, Copy)]
struct Screen {
    ascii: bool,
    color: ColorChoice,
    is_language_given: bool,
}

impl Screen {
    /// Loads a lesson. Without `--lang`, what is generated for it is in its own language.
    fn load(self, source: &Source, edition: Edition) -> Result<Lesson, Problem> {
        if let Some(language) = source.language().filter(|_| !self.is_language_given) {
            language.activate();
        }
        source.load(edition)
    }

    fn look(self, destination: Destination) -> Look {
        let ascii = self.ascii;
        match destination {
            Destination::Stdout => {
                Look { ascii, columns: os::columns(), color: self.color.on_stdout() }
            }
            Destination::File(_) => {
                Look { ascii, columns: None, color: self.color == ColorChoice::Always }
            }
        }
    }
}

impl<R: Request> ViewArgs<R> {
    fn run(&self, screen: Screen) -> Result<(), Problem> {
        self.request.run(None, &mut |content| self.output.show(content, screen))
    }

    /// For a view of any subject, which may be a program to run first.
    fn run_any(self, command: &str, screen: Screen) -> Result<u8, Problem> {
        self.run_any_with(command, PipedInput::Programs, screen, |_| 0)
    }

    /// `code` gives the exit code for a program that has no fault.
    fn run_any_with(
        mut self,
        command: &str,
        piped: PipedInput,
        screen: Screen,
        code: fn(&Recording) -> u8,
    ) -> Result<u8, Problem> {
        let subject_run = match self.request.program() {
            Some(named) => {
                // The data in a scene is known only from lines.
                named.1.records_lines |= command == "explain"
                    && self
                        .output
                        .format()
                        .is_some_and(|format| Format::OF_PICTURES.contains(&format));
                SubjectRun::new(named, command, piped, Some(&self.output))?
            }
            None => SubjectRun::default(),
        };
        let format = self.output.format();
        let is_data = matches!(format, Some(Format::Json | Format::JsonLines | Format::Csv));
        if subject_run.is_empty() && !is_data {
            return subject_run.conclude(Ok(0), false);
        }
        let is_document = matches!(format, Some(Format::Text | Format::Markdown));
        let is_in_view = matches!(self.output.destination(), Destination::Stdout)
            && (is_document || is_data && command == "explain");
        let code = subject_run.recorded().map_or(0, |recording| code(recording));
        let shown = self.request.run(subject_run.recorded(), &mut |content| {
            self.output.show_stressing(content, &|| subject_run.gist(), screen)
        });
        subject_run.conclude(shown.map(|()| code), is_in_view)
    }
}

/// Needed before parsing, whose own messages are in that language.
fn choose_language(arguments: &[OsString]) -> Language {
    let words: Vec<_> = arguments
        .iter()
        .map(|word| word.to_string_lossy())
        .take_while(|word| word != "--")
        .collect();
    let given = words.windows(2).rev().find_map(|pair| match pair[0] == "--lang" {
        true => Some(&*pair[1]),
        false => pair[1].strip_prefix("--lang="),
    });
    (given.and_then(Language::from_tag))
        .or_else(|| Language::from_tag(&std::env::var("RECURSEE_LANG").ok()?))
        .or_else(os::system_language)
        .unwrap_or(Language::English)
}

fn parse_language(text: &str) -> Result<Language, Problem> {
    Language::from_tag(text).ok_or_else(|| problem!("language-unknown", text = text))
}
