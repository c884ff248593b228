//! `quiz`: the terminal, or a pipe, that a quiz talks to.

use std::io::{self, IsTerminal, StdinLock, Write};
use std::path::Path;

use super::handout::SheetArgs;
use super::output::{self, Destination};
use super::piped::PipedInput;
use super::{Screen, WRONG};
use crate::exercise::Assignment;
use crate::lesson::{Quiz, Sheet, Terminal};
use crate::marking::Report;
use crate::os::Lines;
use crate::probe::InstalledToolchain;
use crate::render::{Page, TextPage};
use crate::request::Recorded;
use crate::text::{Problem, printable, problem};

pub fn run(mut args: SheetArgs, screen: Screen) -> Result<u8, Problem> {
    let subject_run = args.run_program("quiz", PipedInput::Ours, None)?;
    subject_run.show(|recorded| ask(&args, recorded, screen))
}

fn ask(args: &SheetArgs, recorded: Recorded, screen: Screen) -> Result<u8, Problem> {
    let (lessons, selection) = (args.lessons("quiz", recorded, screen)?, args.selection()?);
    let sheets = lessons
        .iter()
        .map(|lesson| Sheet::of_questions(lesson, &selection))
        .collect::<Result<Vec<_>, _>>()?;
    if let Some(empty) = sheets.iter().find(|sheet| sheet.is_empty()) {
        return Err(problem!(
            "quiz-no-exercises",
            name = empty.lesson.name,
            lesson = empty.lesson.in_a_command()
        ));
    }
    let mut stdout = io::stdout();
    let page = TextPage::new(&mut stdout, screen.look(Destination::Stdout));
    let mut console = Console { page, input: Lines::new(io::stdin().lock()) };
    let mut code = 0;
    for sheet in sheets {
        let quiz = Quiz::run(sheet, &mut console);
        code = code.max(if quiz.as_ref().is_ok_and(|quiz| quiz.right < quiz.answered) {
            WRONG
        } else {
            0
        });
        let goes_on = quiz.as_ref().is_ok_and(|quiz| quiz.is_finished);
        output::quiet_on_closed_pipe(quiz.map(drop))?;
        if !goes_on {
            break;
        }
    }
    Ok(code)
}

struct Console<'w> {
    page: TextPage<'w>,
    input: Lines<StdinLock<'static>>,
}

impl Terminal for Console<'_> {
    fn page(&mut self) -> &mut dyn Page {
        &mut self.page
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let mut stdout = io::stdout();
        write!(stdout, "{} ", printable(prompt))?;
        stdout.flush()?;
        let line = self.input.next().and_then(|line| line.inspect_err(output::complain).ok());
        // A terminal has shown what was typed; a transcript should too.
        if !self.is_live() || line.is_none() {
            writeln!(stdout, "{}", printable(line.as_deref().unwrap_or("")))?;
        }
        Ok(line)
    }

    fn is_live(&self) -> bool {
        io::stdin().is_terminal()
    }

    fn check(&self, assignment: &Assignment, file: &Path) -> Result<Report, Problem> {
        assignment.check::<InstalledToolchain>(file)
    }
}
