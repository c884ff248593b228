//! A lesson whose exercises mark themselves, and its handouts.

use itertools::Itertools;
use serde_json::{Value, json};

use super::documents::of_problem;
use super::typed::{PROGRAM, save};
use super::{Request, Site, out_of_turn};
use crate::check::Verdict;
use crate::exercise::Mark;
use crate::exercise::question::{Blank, Check, Solving};
use crate::hanoi::Peg;
use crate::lesson::{
    Edition, Handout, HandoutOptions, Lesson, LessonList, Runner, Selection, Sheet, Source,
    parse_copies, parse_seed,
};
use crate::probe::{self, InstalledToolchain};
use crate::recording::Code;
use crate::render::{Content, Paper, html_of, html_to_print};
use crate::text::{Problem, tr};
use crate::view::verdicts::Judged;
use crate::web::scene;

impl Site {
    /// By its name, or that of a file which has been handed over.
    pub(super) fn open_lesson(&mut self, request: Request) -> Result<Value, Problem> {
        self.lesson = Some(load(request)?);
        let sheet = self.sheet(request)?;
        let mut sections = Vec::new();
        for section in sheet.sections() {
            let blanks = section.blanks().iter().map(|blank| {
                let (kind, start) = match &blank.check {
                    Check::Line(_) => ("line", ""),
                    Check::Lines => ("lines", ""),
                    Check::Moves(_) => ("moves", ""),
                    Check::Program(assignment) => ("program", &*assignment.start),
                    Check::Open => ("open", ""),
                };
                json!({"label": blank.label, "form": blank.form, "kind": kind, "start": start})
            });
            let html = html_of(&|page| sheet.write_section(&section, page, false))?;
            sections.push(json!({"html": html, "exercise": section.exercise_number(), "blanks": blanks.collect_vec()}));
        }
        let warnings = sheet.lesson.warnings.iter().map(of_problem).join("");
        Ok(json!({"title": sheet.lesson.title, "warnings": warnings, "sections": sections}))
    }

    /// With no answer, it gives the right one.
    pub(super) fn mark(&self, request: Request) -> Result<Value, Problem> {
        let sheet = self.sheet(request)?;
        let blank = blank(&sheet, request)?;
        let (verdict, text) = match (&blank.check, request.filled("answer")) {
            (Check::Open | Check::Moves(_), _) | (_, None) => {
                ("shown", [blank.told(), blank.why.clone()].join("\n"))
            }
            (Check::Program(assignment), Some(_)) => {
                save(PROGRAM, request.text("answer"))?;
                let mut report = assignment.check::<InstalledToolchain>(PROGRAM.as_ref())?;
                let (verdict, text) = in_words(match report.verdict() {
                    Verdict::Correct => Mark::Right,
                    Verdict::Wrong => Mark::Wrong(String::new()),
                    _ => Mark::Unclear(String::new()),
                });
                // Its commands are for a file on a computer.
                report.explanation.next_steps.clear();
                let report = html_of(&|page| report.write(page))?;
                return Ok(json!({"verdict": verdict, "text": text.trim(), "report": report}));
            }
            (_, Some(answer)) => in_words(
                blank.judge(answer).unwrap_or_else(|| Mark::Unclear(tr!("site-more-lines"))),
            ),
        };
        Ok(json!({"verdict": verdict, "text": text.trim()}))
    }

    /// The pegs after these moves, of which the last may be refused.
    pub(super) fn play(&self, request: Request) -> Result<Value, Problem> {
        let sheet = self.sheet(request)?;
        let Check::Moves(puzzle) = &blank(&sheet, request)?.check else {
            return Err(out_of_turn());
        };
        let peg = |place: &Value| Peg::ALL.get(place.as_u64()? as usize).copied();
        let (mut solving, mut refusal) = (Solving::new(puzzle), None);
        for (from, to) in
            request.list("moves").iter().filter_map(|pegs| peg(&pegs[0]).zip(peg(&pegs[1])))
        {
            refusal = solving.make(None, from, to).err();
        }
        let (verdict, text) = solving.mark().map(in_words).unzip();
        let text = text.or_else(|| solving.about_the_spare());
        Ok(
            json!({"pegs": scene(Box::new([solving.pegs()])), "refusal": refusal, "verdict": verdict, "text": text}),
        )
    }

    fn sheet(&self, request: Request) -> Result<Sheet<'_>, Problem> {
        Ok(Sheet::new(self.lesson.as_ref().ok_or_else(out_of_turn)?, &selection(request)?)?
            .without_room_to_write())
    }
}

pub(super) fn handout(request: Request) -> Result<Value, Problem> {
    let paper = if request.text("paper") == "letter" { Paper::Letter } else { Paper::A4 };
    let options = HandoutOptions {
        selection: selection(request)?,
        is_key: request.is("isKey"),
        copies: request.filled("copies").map(parse_copies).transpose()?,
        paper: Some(paper),
    };
    let lessons = [load(request)?];
    let handout = Handout::new(&lessons, options, |_| {})?;
    Ok(json!({"html": html_to_print(&handout, paper)?, "notes": handout.notes()}))
}

pub(super) fn list() -> Value {
    let lesson = |(name, title, minutes)| json!({"name": name, "title": title, "minutes": minutes});
    LessonList::rows().map(lesson).collect()
}

fn load(request: Request) -> Result<Lesson, Problem> {
    let runner = request.is("mayRun").then_some(probe::trace_for_a_lesson as Runner);
    let code =
        Code::ALL.into_iter().find(|code| code.name() == request.text("code")).unwrap_or_default();
    Source::open(request.text("name"), runner)?
        .load(Edition { code, varies_numbers: request.is("variesNumbers") })
}

fn selection(request: Request) -> Result<Selection, Problem> {
    Ok(Selection {
        seed: request.filled("seed").map(parse_seed).transpose()?,
        exercises: None,
        is_exam: request.is("isExam"),
    })
}

fn blank<'s>(sheet: &'s Sheet, request: Request) -> Result<&'s Blank, Problem> {
    let section = sheet
        .sections()
        .find(|section| section.exercise_number() == Some(request.number("exercise")));
    section
        .and_then(|section| section.blanks().get(request.number("blank")))
        .ok_or_else(out_of_turn)
}

fn in_words(mark: Mark) -> (&'static str, String) {
    match mark {
        Mark::Right => ("right", tr!("predict-right")),
        Mark::Wrong(how) => ("wrong", tr!("quiz-wrong", how = how)),
        Mark::Unclear(advice) => ("unclear", advice),
    }
}
