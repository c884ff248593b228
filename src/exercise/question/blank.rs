//! One thing to answer, and judging what is typed for it.

use itertools::Itertools;

use super::Cell;
use crate::exercise::answer::{
    Match, NOTHING, against_number, begins, is_unfinished, says, worked_out,
};
use crate::exercise::{Assignment, Mark};
use crate::hanoi::Puzzle;
use crate::text::tr;

/// Between the lines of an answer that is written on one.
pub const LINE_JOINT: &str = " / ";

pub struct Blank {
    /// How the quiz and a compact key name it; empty where there is only one.
    pub label: String,
    /// How to type it in the quiz.
    pub form: String,
    pub answer: String,
    /// What the teacher takes for right too.
    pub(super) others: Vec<String>,
    /// Follows the answer: its reason, or an open question's model tree and code.
    pub why: String,
    pub check: Check,
    pub(super) mistakes: Vec<Mistake>,
}

pub enum Check {
    Line(Box<dyn Fn(&str) -> Mark>),
    /// The answer itself, which may take several lines to type.
    Lines,
    /// Moves, one after another, until the puzzle is solved.
    Moves(Puzzle),
    /// A program, which is run.
    Program(Assignment),
    /// Only a person can judge it.
    Open,
}

/// The answer that a usual misconception leads to.
#[derive(Clone)]
pub struct Mistake {
    pub answer: String,
    pub why: String,
}

impl Blank {
    pub(super) fn checked_by(check: Check, answer: String) -> Self {
        let (label, form, others, why, mistakes) = Default::default();
        Self { label, form, answer, others, why, check, mistakes }
    }

    pub(super) fn new(
        label: String,
        answer: String,
        why: String,
        check: impl Fn(&str) -> Mark + 'static,
    ) -> Self {
        Self { label, why, ..Self::checked_by(Check::Line(Box::new(check)), answer) }
    }

    /// Right if it has the answer's value, or its words and numbers.
    pub(super) fn literal(label: String, answer: String, why: String) -> Self {
        let expected = answer.clone();
        Self::new(label, answer, why, move |text| match against_number(text, &expected) {
            Some(Match::Unworked) => Mark::Unclear(tr!("answer-work-it-out")),
            Some(found) => mark(found == Match::Same),
            None if says(text, &expected) || says(&worked_out(text), &expected) => Mark::Right,
            None if is_empty(&expected) => mark(is_empty(text)),
            None if is_unfinished(text, &expected) => Mark::Unclear(tr!("answer-work-it-out")),
            None => mark(false),
        })
    }

    pub(super) fn typed_as(self, form: String) -> Self {
        Self { form, ..self }
    }

    pub(super) fn mistaken_as(self, mistakes: Vec<Mistake>) -> Self {
        Self { mistakes, ..self }
    }

    /// The answer, as it is told to a learner who has not given it.
    pub fn told(&self) -> String {
        match self.check {
            Check::Open => tr!("quiz-model-answer", answer = self.answer),
            Check::Program(_) => {
                format!("{}\n  {}", tr!("write-solution"), self.answer.replace('\n', "\n  "))
            }
            _ => tr!("quiz-answer", answer = self.answer),
        }
    }

    /// With its label, and every answer that is known to be right.
    pub(super) fn for_a_key(&self) -> String {
        let others = self.others.iter().map(|other| tr!("key-or", answer = other));
        [self.label.clone(), self.answer.clone()]
            .into_iter()
            .chain(others)
            .join(" ")
            .trim_start()
            .into()
    }

    /// Its place in a table.
    pub(super) fn cell(&self) -> Cell {
        Cell::Blank {
            prompt: self.label.clone(),
            answer: format!("{} {}", self.label, self.answer),
        }
    }

    /// `None` while the lines so far are right but too few, and for what is not judged by its text.
    pub fn judge(&self, text: &str) -> Option<Mark> {
        let verdict = match &self.check {
            Check::Line(judge) => judge(text),
            Check::Lines => self.judge_lines(text)?,
            Check::Moves(_) | Check::Program(_) | Check::Open => return None,
        };
        let is_made = |mistake: &&Mistake| says(text, &mistake.answer);
        Some(match (verdict, self.mistakes.iter().find(is_made)) {
            (Mark::Wrong(_), Some(mistake)) if matches!(self.check, Check::Line(_)) => {
                Mark::Wrong(mistake.why.clone())
            }
            (Mark::Wrong(how), Some(mistake)) => Mark::Wrong(format!("{how} {}", mistake.why)),
            (verdict, _) => verdict,
        })
    }

    fn judge_lines(&self, lines: &str) -> Option<Mark> {
        let bare = lines.lines().map(without_print).join("\n");
        if [lines, &bare].iter().any(|text| says(text, &self.answer)) {
            return Some(Mark::Right);
        }
        if [lines, &bare].iter().any(|text| begins(text, &self.answer)) {
            return None;
        }
        let expected = self.answer.split(LINE_JOINT).collect_vec();
        let is_begun_by = |count: &usize| {
            let start = expected[..*count].join(LINE_JOINT);
            [lines, &bare].iter().any(|text| begins(&start, text) || says(text, &start))
        };
        let right = (1..=expected.len()).take_while(is_begun_by).count();
        Some(Mark::Wrong(match right == expected.len() {
            true => tr!("wrong-too-many-lines"),
            false => tr!("wrong-line", number = right + 1),
        }))
    }
}

pub fn mark(is_right: bool) -> Mark {
    if is_right { Mark::Right } else { Mark::Wrong(String::new()) }
}

/// For an answer that cannot be judged as it is written.
pub fn ask_for(form: &str) -> Mark {
    Mark::Unclear(tr!("quiz-form", form = form))
}

/// Whether it says that there is nothing.
pub fn is_empty(text: &str) -> bool {
    let word = text.trim().trim_matches(['(', ')', '.']).to_lowercase();
    NOTHING.contains(&&*word)
        || ["-", "[]", "{}", "없다", "빈리스트", "emptylist", "anemptylist"]
            .contains(&&*word.replace(' ', ""))
}

/// A printed line may be typed as a trace shows it: `print "down 3"`.
fn without_print(line: &str) -> &str {
    ["print", "출력"].iter().find_map(|verb| line.strip_prefix(verb)).unwrap_or(line)
}
