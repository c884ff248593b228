//! What only a key has: notes on wrong answers, and the answers of many versions in a few pages.

use std::io;

use itertools::Itertools;

use super::sheet::Numbered;
use crate::exercise::question::Check;
use crate::render::{Block, Column, Marker, Nesting, Page, Prose, Span};
use crate::text::{names_in, tr};

/// For the end of a key, so that every page before it matches the students'.
pub fn write_reveals(questions: &[&Numbered], page: &mut dyn Page) -> io::Result<()> {
    let note = |Numbered { exercise, question, .. }: &Numbered| {
        question.reveals.iter().chain(&exercise.reveals).join(" ")
    };
    let reveals = |this: &Numbered| {
        let said = note(this);
        match questions.iter().find(|first| note(first) == said) {
            Some(first) if first.number < this.number && !said.is_empty() => {
                tr!("reveals-as-before", number = first.number)
            }
            _ => said,
        }
    };
    write_notes(&tr!("handout-reveals"), questions, reveals, page)?;
    write_programs(questions, false, page)
}

/// A row for each exercise of each version, then what is the same in all of them.
pub fn write_compact(versions: &[Vec<&Numbered>], page: &mut dyn Page) -> io::Result<()> {
    let has_answers = versions[0].iter().any(|numbered| !numbered.exercise.is_open());
    for (questions, version) in versions.iter().zip(1..).filter(|_| has_answers) {
        page.add(Block::Together)?;
        let columns = vec![
            Column::number("#"),
            Column::prose(tr!("handout-column-version", number = version)),
        ];
        let varying = questions.iter().filter(|numbered| !numbered.exercise.is_open());
        page.table(columns, varying, |row, numbered| {
            row.cell().number(numbered.number).cell().text(&numbered.question.answers());
        })?;
        page.add(Block::Apart)?;
    }
    if versions.iter().flatten().any(|numbered| numbered.question.has_a_tree_in_braces()) {
        page.paragraph(&tr!("key-braces"))?;
    }
    let model_answer = |numbered: &Numbered| {
        if numbered.exercise.is_open() { numbered.question.answers() } else { String::new() }
    };
    write_notes(&tr!("handout-every-version"), &versions[0], model_answer, page)?;
    write_model_trees_and_code(&versions[0], page)?;
    write_programs(&versions.concat(), true, page)
}

/// Those of open questions, which a note's one line cannot hold.
fn write_model_trees_and_code(questions: &[&Numbered], page: &mut dyn Page) -> io::Result<()> {
    let open = questions.iter().filter(|numbered| numbered.exercise.is_open());
    let answers = open
        .flat_map(|one| one.question.blanks.iter().map(|blank| (one.number, blank.why.trim_end())));
    for (number, lines) in answers.filter(|(_, lines)| !lines.is_empty()) {
        let spans = vec![Span::bold(tr!("exercise-number", number = number))];
        page.add(Block::Together)?;
        page.add(Block::Prose(&Prose::paragraph(spans)))?;
        page.verbatim(&format!("{lines}\n"))?;
        page.add(Block::Apart)?;
    }
    Ok(())
}

/// How to mark each function that is asked for.
fn write_programs(
    questions: &[&Numbered],
    with_solutions: bool,
    page: &mut dyn Page,
) -> io::Result<()> {
    let blanks = questions
        .iter()
        .flat_map(|numbered| numbered.question.blanks.iter().map(|blank| (numbered.number, blank)));
    let programs = blanks.filter_map(|(number, blank)| match &blank.check {
        Check::Program(assignment) => Some(((number, &blank.answer), assignment)),
        _ => None,
    });
    for (exercise @ (number, solution), assignment) in
        programs.clone().unique_by(|(exercise, _)| *exercise)
    {
        // A function must pass the tests of whichever version its student had.
        let versions = programs.clone().filter(|(other, _)| *other == exercise);
        let calls = versions.flat_map(|(_, version)| &version.calls).unique().join("\n");
        let file = format!("{}.txt", names_in(&calls).next().unwrap_or_default());
        page.add(Block::Together)?;
        let spans = vec![
            Span::bold(tr!("exercise-number", number = number)),
            Span::plain(format!(" {}", tr!("write-marking", file = file))),
        ];
        page.add(Block::Prose(&Prose::paragraph(spans)))?;
        page.verbatim(&(calls + "\n"))?;
        page.paragraph(&tr!("write-command"))?;
        page.verbatim(&(assignment.command(&file) + "\n"))?;
        if with_solutions {
            page.paragraph(&format!("{} {}", tr!("write-all-tests"), tr!("write-solution")))?;
            page.verbatim(&format!("{solution}\n"))?;
        }
        page.add(Block::Apart)?;
    }
    Ok(())
}

fn write_notes(
    heading: &str,
    questions: &[&Numbered],
    note_of: impl Fn(&Numbered) -> String,
    page: &mut dyn Page,
) -> io::Result<()> {
    let notes = questions.iter().map(|numbered| (numbered.number, note_of(numbered)));
    let notes = notes.filter(|(_, note)| !note.is_empty()).collect_vec();
    page.add(Block::Together)?;
    if !notes.is_empty() {
        page.add(Block::Prose(&Prose::Heading { level: 2, spans: vec![Span::plain(heading)] }))?;
    }
    notes.into_iter().try_for_each(|(number, note)| {
        let place = Nesting { depth: 1, marker: Some(Marker::Bullet), is_quoted: false };
        let spans = vec![
            Span::bold(tr!("exercise-number", number = number)),
            Span::plain(format!(" {note}")),
        ];
        page.add(Block::Prose(&Prose::Paragraph { spans, place }))
    })?;
    page.add(Block::Apart)
}
