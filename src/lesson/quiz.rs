//! A sheet's questions, asked one by one.

use std::io;
use std::path::Path;

use indexmap::IndexSet;
use itertools::Itertools;

use super::contents::Lesson;
use super::sheet::{Numbered, Sheet};
use crate::check::Verdict;
use crate::exercise::question::{Blank, Check, Solving};
use crate::exercise::{Assignment, Mark};
use crate::marking::Report;
use crate::render::{Block, Page};
use crate::text::{Problem, as_latin_keys, tr};
use crate::view::verdicts::Judged;

/// Where a quiz talks to its learner.
pub trait Terminal {
    fn page(&mut self) -> &mut dyn Page;

    /// `None` when the input has ended.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>>;

    /// From a pipe, each answer is one line and is not asked for again, so the lines stay in step.
    fn is_live(&self) -> bool;

    fn check(&self, assignment: &Assignment, file: &Path) -> Result<Report, Problem>;
}

#[derive(Default)]
pub struct Quiz {
    pub right: usize,
    pub answered: usize,
    pub is_finished: bool,
    right_at_second_try: usize,
    to_reread: IndexSet<String>,
}

enum Turn {
    Right,
    /// It earns no point, or a choice of three could be guessed.
    RightAtSecondTry,
    Wrong(String),
    /// From a pipe, which cannot be asked again. With how to write it.
    Unread(String),
    /// An open question, which is not scored.
    Unjudged,
    Quit,
}

impl Quiz {
    pub fn run(sheet: Sheet, terminal: &mut dyn Terminal) -> io::Result<Self> {
        let (lesson, code) = (sheet.lesson, sheet.lesson.code);
        let next_seed = sheet.seed.map_or(2, |seed| seed.wrapping_add(1));
        let is_scored = |blank: &&Blank| !matches!(blank.check, Check::Open);
        let total = sheet
            .questions
            .iter()
            .flat_map(|numbered| &numbered.question.blanks)
            .filter(is_scored)
            .count();
        terminal.page().add(Block::Head {
            title: &lesson.title,
            details: &tr!("quiz-welcome"),
            fields: &[],
            is_a_copy: false,
        })?;
        let mut quiz = Self { is_finished: true, ..Self::default() };
        'questions: for numbered in sheet.without_room_to_write().questions {
            numbered.write(terminal.page(), code, false)?;
            let mut last_form = "";
            for blank in &numbered.question.blanks {
                if std::mem::replace(&mut last_form, &blank.form) != blank.form {
                    terminal.page().paragraph(&tr!("quiz-form", form = blank.form))?;
                }
                match ask(blank, terminal)? {
                    Turn::Quit => {
                        quiz.is_finished = false;
                        break 'questions;
                    }
                    turn => quiz.mark(turn, blank, &numbered, lesson, terminal.page())?,
                }
            }
        }
        let page = terminal.page();
        if total == 0 {
            return Ok(quiz);
        }
        page.heading(&tr!("quiz-score", right = quiz.right, total = total))?;
        if quiz.right_at_second_try > 0 {
            page.paragraph(&tr!("quiz-second-tries", count = quiz.right_at_second_try))?;
        }
        if quiz.answered < total {
            page.paragraph(&tr!("quiz-unanswered", count = total - quiz.answered))?;
        }
        let advice = quiz.to_reread.iter().map(|line| format!("  {line}")).join("\n");
        match quiz.right == total {
            true => page.paragraph(&tr!("quiz-perfect", seed = next_seed))?,
            false if advice.is_empty() => {}
            false => page.advice(&format!("{}\n{advice}", tr!("quiz-reread")))?,
        }
        Ok(quiz)
    }

    fn mark(
        &mut self,
        turn: Turn,
        blank: &Blank,
        numbered: &Numbered,
        lesson: &Lesson,
        page: &mut dyn Page,
    ) -> io::Result<()> {
        let mut lines = match &turn {
            Turn::Right => vec![tr!("predict-right")],
            Turn::RightAtSecondTry => vec![tr!("quiz-right-at-last")],
            Turn::Wrong(how) => {
                vec![tr!("quiz-wrong", how = how).trim_end().to_owned(), blank.told()]
            }
            Turn::Unread(advice) => vec![tr!("quiz-unread", advice = advice), blank.told()],
            Turn::Unjudged | Turn::Quit => vec![blank.told()],
        };
        self.right += usize::from(matches!(turn, Turn::Right));
        self.right_at_second_try += usize::from(matches!(turn, Turn::RightAtSecondTry));
        self.answered += usize::from(!matches!(turn, Turn::Unjudged | Turn::Quit));
        if let Turn::Wrong(_) | Turn::Unjudged = turn {
            lines.extend(blank.why.lines().map(|line| format!("  {line}")));
        }
        if let Turn::Wrong(_) = turn {
            self.to_reread.insert(match (&numbered.exercise.reread, lesson.in_a_command()) {
                _ if let Some(command) = &lesson.explained_by => command.clone(),
                (Some(heading), name) => tr!("quiz-reread-section", heading = heading, name = name),
                (None, name) => format!("recursee lesson {name}"),
            });
        }
        page.add(Block::Lines(&lines.join("\n")))
    }
}

fn ask(blank: &Blank, terminal: &mut dyn Terminal) -> io::Result<Turn> {
    let mut solving = match &blank.check {
        Check::Moves(puzzle) => Some(Solving::new(puzzle)),
        _ => None,
    };
    // The first illegal move makes the answer wrong, but the learner may still finish the puzzle.
    let mut earlier_mistake = None;
    let (mut lines, mut has_tried) = (String::new(), false);
    loop {
        let Some(line) = terminal.ask(format!("{} >", blank.label).trim_start())? else {
            return Ok(Turn::Quit);
        };
        let line = line.trim();
        if ["quit", "exit", "q"].contains(&&*as_latin_keys(line).to_lowercase()) || line == "종료"
        {
            return Ok(Turn::Quit);
        }
        let mark = match (&blank.check, &mut solving) {
            (Check::Open, _) => return Ok(Turn::Unjudged),
            _ if line.is_empty() || line == "?" => {
                return Ok(Turn::Wrong(earlier_mistake.unwrap_or_else(|| tr!("quiz-skipped"))));
            }
            (Check::Line(_), _) => blank.judge(line),
            (Check::Program(assignment), _) => Some(check(assignment, line, terminal)?),
            (Check::Lines, _) => {
                lines += &format!("{line}\n");
                blank.judge(&lines)
            }
            (_, solving) => solving.as_mut().and_then(|solving| solving.play(line)),
        };
        match mark {
            Some(Mark::Right) if has_tried => return Ok(Turn::RightAtSecondTry),
            Some(Mark::Right) => return Ok(earlier_mistake.map_or(Turn::Right, Turn::Wrong)),
            Some(Mark::Wrong(how))
                if terminal.is_live() && solving.as_ref().is_some_and(|s| !s.is_solved()) =>
            {
                terminal.page().paragraph(&how)?;
                earlier_mistake.get_or_insert(how);
            }
            Some(Mark::Wrong(how)) if terminal.is_live() && solving.is_none() && !has_tried => {
                let wrong = tr!("quiz-wrong", how = how);
                terminal.page().paragraph(&format!(
                    "{} {}",
                    wrong.trim_end(),
                    tr!("quiz-try-again")
                ))?;
                (lines, has_tried, earlier_mistake) = (String::new(), true, Some(String::new()));
            }
            Some(Mark::Unclear(advice)) if terminal.is_live() => {
                terminal.page().paragraph(&advice)?
            }
            Some(Mark::Wrong(how)) => return Ok(Turn::Wrong(how)),
            Some(Mark::Unclear(advice)) => return Ok(Turn::Unread(advice)),
            None => {}
        }
        if let Some(solving) = solving.as_ref().filter(|_| terminal.is_live()) {
            terminal.page().add(Block::Illustration(&[solving.pegs()]))?;
        }
    }
}

/// Writes the report on a file that fails. A file that is dragged into a terminal comes in quotes.
fn check(assignment: &Assignment, file: &str, terminal: &mut dyn Terminal) -> io::Result<Mark> {
    let report = match terminal.check(assignment, Path::new(file.trim_matches(['"', '\'']))) {
        Ok(report) => report,
        Err(problem) => return Ok(Mark::Unclear(problem.0)),
    };
    Ok(match report.verdict() {
        Verdict::Correct => Mark::Right,
        Verdict::Wrong => report.write(terminal.page()).map(|()| Mark::Wrong(String::new()))?,
        _ => Mark::Unclear(report.findings.iter().map(|finding| &finding.statement).join(" ")),
    })
}
