//! `handout`, and the arguments that it shares with `quiz`.

use clap::Args;

use super::Screen;
use super::lesson::is_lesson;
use super::output::{self, OutputArgs};
use super::piped::PipedInput;
use super::program::{SubjectRun, lesson_runner, refuse_other_code};
use crate::lesson::{
    Edition, Handout, HandoutOptions, Lesson, MAX_SHEETS, Selection, Source, parse_copies,
    parse_seed,
};
use crate::recording::Code;
use crate::render::{Format, Paper};
use crate::request::{ProgramArgs, Recorded, SubjectArgs, is_subject};
use crate::text::{Problem, parse_number, problem, tr};

/// From this many sheets, a job is long enough to report on.
const SHEETS_WORTH_PROGRESS: usize = 5;

#[derive(Args)]
pub struct HandoutArgs {
    #[arg(long)]
    key: bool,
    #[arg(long)]
    exam: bool,
    #[arg(long, value_name = "N", value_parser = parse_copies)]
    copies: Option<usize>,
    #[arg(long, value_name = "a4|letter", ignore_case = true)]
    paper: Option<Paper>,
    #[command(flatten)]
    sheets: SheetArgs,
    #[command(flatten)]
    output: OutputArgs,
}

/// Which lessons, and which version of them.
#[derive(Args)]
pub struct SheetArgs {
    #[arg(long, value_name = "S", value_parser = parse_seed)]
    seed: Option<u64>,
    #[arg(long)]
    vary_numbers: bool,
    #[arg(long, value_name = "1,3")]
    exercises: Option<String>,
    #[arg(long, value_name = "L", ignore_case = true)]
    code: Option<Code>,
    #[arg(long)]
    allow_run: bool,
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    program: ProgramArgs,
}

pub fn run(mut args: HandoutArgs, screen: Screen) -> Result<u8, Problem> {
    let subject_run =
        args.sheets.run_program("handout", PipedInput::Programs, Some(&args.output))?;
    subject_run.show(|recorded| write(&args, recorded, screen).map(|()| 0))
}

fn write(args: &HandoutArgs, recorded: Recorded, screen: Screen) -> Result<(), Problem> {
    let lessons = args.sheets.lessons("handout", recorded, screen)?;
    lessons.iter().try_for_each(|lesson| args.output.protect(&lesson.files))?;
    let copies = args.copies.unwrap_or(1);
    let sheets = copies * lessons.len();
    if sheets > MAX_SHEETS {
        return Err(problem!("handout-too-many", sheets = sheets, most = MAX_SHEETS));
    }
    let selection = Selection { is_exam: args.exam, ..args.sheets.selection()? };
    let options = HandoutOptions {
        selection,
        is_key: args.key,
        copies: args.copies,
        paper: Some(args.paper.unwrap_or_default()),
    };
    let is_long = sheets >= SHEETS_WORTH_PROGRESS;
    let handout = Handout::new(&lessons, options, |made| {
        if is_long && (made % 10 == 0 || made == copies) {
            output::tell(&tr!("handout-progress", made = made, copies = copies));
        }
    })?;
    let format = args.output.format_or(Format::Markdown, || Format::available_for(&handout))?;
    if is_long && format.is_binary() {
        output::tell(&tr!("handout-laying-out", sheets = sheets, format = format.name()));
    }
    args.output.show_as(format, &handout, screen)
}

impl SheetArgs {
    /// If the subject is one; a lesson runs its own.
    pub fn run_program(
        &mut self,
        command: &str,
        piped: PipedInput,
        output: Option<&OutputArgs>,
    ) -> Result<SubjectRun, Problem> {
        if self.subject.subject.first().is_some_and(|first| is_lesson(first)) {
            return self.program.refuse(command).map(|()| SubjectRun::default());
        }
        refuse_other_code(self.code, &self.subject.subject)?;
        SubjectRun::new((&self.program, &mut self.subject), command, piped, output)
    }

    /// Lessons by name or path, `all` of the built-in ones, or the worksheet of a subject.
    pub fn lessons(
        &self,
        command: &str,
        recorded: Recorded,
        screen: Screen,
    ) -> Result<Vec<Lesson>, Problem> {
        let words = &self.subject.subject;
        let first = words.first().ok_or_else(|| problem!("lesson-missing", command = command))?;
        let edition =
            Edition { code: self.code.unwrap_or_default(), varies_numbers: self.vary_numbers };
        if !is_lesson(first) && is_subject(first) {
            return Ok(vec![Lesson::about(&self.subject.record(command, recorded)?, edition)?]);
        }
        if let Some(option) = self.subject.peg_option() {
            return Err(problem!("lesson-has-its-pegs", option = option));
        }
        let names = words.iter().flat_map(|word| match &**word {
            "all" => Source::all_built_in().collect(),
            name => vec![name],
        });
        names
            .map(|name| screen.load(&Source::open(name, lesson_runner(self.allow_run))?, edition))
            .collect()
    }

    pub fn selection(&self) -> Result<Selection, Problem> {
        let exercises = self.exercises.as_deref().map(parse_exercises).transpose()?;
        Ok(Selection { seed: self.seed, exercises, is_exam: false })
    }
}

/// `1,3` or `2-4`. PowerShell can turn the commas into spaces.
fn parse_exercises(text: &str) -> Result<Vec<usize>, Problem> {
    let number = |text: &str| {
        parse_number(text)
            .ok()
            .filter(|number| (1..=1000).contains(number))
            .map(|number| number as usize)
    };
    let range = |part: &'_ str| {
        let (first, last) = part.split_once(['-', '~']).unwrap_or((part, part));
        Some(number(first)?..=number(last)?).filter(|range| !range.is_empty())
    };
    let ranges: Option<Vec<_>> =
        text.split([',', ' ']).filter(|part| !part.is_empty()).map(range).collect();
    let ranges = ranges
        .filter(|ranges| !ranges.is_empty())
        .ok_or_else(|| problem!("exercises-invalid", text = text))?;
    Ok(ranges.into_iter().flatten().collect())
}
