//! What the command line would print, as HTML for the site's own pages.

use crate::render::{Content, html_of};
use crate::request::is_subject;
use crate::text::Problem;

pub fn of_content(content: &dyn Content) -> Result<String, Problem> {
    html_of(&|page| content.write_document(page))
}

pub fn of_notes(notes: Vec<String>) -> String {
    notes.into_iter().map(|note| of_problem(&Problem(note))).collect()
}

/// Each of its lines is a paragraph, or a command.
pub fn of_problem(problem: &Problem) -> String {
    let mut rest = problem.0.chars();
    let capitalised =
        String::from_iter(rest.next().into_iter().flat_map(char::to_uppercase)) + rest.as_str();
    // A file's name or a function's keeps its case.
    let starts_with_a_word = problem.0.split(' ').next().is_some_and(|word| {
        word.chars().all(char::is_alphabetic) && word != "recursee" && !is_subject(word)
    });
    let text = if starts_with_a_word { &capitalised } else { &problem.0 };
    html_of(&|page| text.lines().try_for_each(|line| page.advice(line))).unwrap_or_default()
}
