//! Exercises whose material is written: lines to order, options to choose from, an open question.

use itertools::Itertools;

use super::drawn_tree::frame;
use super::{Blank, Check, Dice, Figure, Question, ask_for, letter};
use crate::exercise::Mark;
use crate::exercise::answer::{begins, numbers_in, same_symbols, says};
use crate::render::{Excerpt, Nesting, Prose, Span};
use crate::syntax::Grammar;
use crate::text::{Problem, as_latin_keys, problem, tr, width};

/// To put in order: what a page holds.
const MOST_LINES: usize = 80;

/// About as many columns as the key fits on one writing line.
const COLUMNS_A_LINE: usize = 100;

#[derive(Clone)]
pub struct Choice {
    pub text: Vec<Span>,
    /// What choosing it reveals; `None` for the right one.
    pub reveals: Option<String>,
}

/// The first line stays first; the rest keep their indentation.
pub fn order(
    lines: &[String],
    grammar: Option<Grammar>,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    if !(3..=MOST_LINES).contains(&lines.len()) {
        return Err(problem!("exercise-order-size", count = lines.len(), most = MOST_LINES));
    }
    let mut scrambled = lines.to_vec();
    while scrambled == lines && lines[1..].iter().any(|line| *line != lines[1]) {
        dice.shuffle(&mut scrambled[1..]);
    }
    let mut unused: Vec<usize> = (0..lines.len()).collect();
    let mut number_of = |line: &String| {
        unused.iter().position(|&index| scrambled[index] == *line).map(|at| unused.remove(at) + 1)
    };
    let answer =
        lines.iter().filter_map(&mut number_of).map(|number| number.to_string()).join(", ");
    let numbered = (1..).map(|number: usize| number.to_string()).zip(scrambled.clone());
    let excerpt =
        Excerpt { title: tr!("column-code"), lines: numbered.collect(), grammar, gaps: Vec::new() };
    let (ordered, why) = (lines.to_vec(), lines.join("\n"));
    // Two lines with the same text may change places.
    let check = move |text: &str| {
        let mut numbers = numbers_in(text);
        if let [glued @ 10..=u128::MAX] = numbers[..] {
            numbers = glued.to_string().bytes().map(|digit| u128::from(digit - b'0')).collect();
        }
        if numbers.first() != Some(&1) {
            numbers.insert(0, 1);
        }
        let line = |number: &u128| scrambled.get(usize::try_from(*number).ok()?.checked_sub(1)?);
        match numbers.iter().map(line).eq(ordered.iter().map(Some)) {
            // The lines themselves may have been typed.
            false if text.contains(|c: char| c.is_ascii_alphabetic()) => {
                ask_for(&tr!("form-numbers"))
            }
            true => Mark::Right,
            false => {
                let right = numbers
                    .iter()
                    .map(line)
                    .zip(&ordered)
                    .take_while(|(given, right)| *given == Some(right));
                Mark::Wrong(tr!("wrong-order", count = right.count()))
            }
        }
    };
    Ok(Question {
        instruction: tr!("ask-order"),
        figures: vec![Figure::Listing([excerpt.clone(), excerpt]), Figure::Space(1)],
        blanks: vec![Blank::new(String::new(), answer, why, check).typed_as(tr!("form-numbers"))],
        reveals: vec![tr!("reveals-order")],
        is_given_away: false,
    })
}

pub fn choose(choices: &[Choice], why: &str, dice: &mut Dice) -> Question {
    let mut choices = choices.to_vec();
    dice.shuffle(&mut choices);
    let mut question = Question::default();
    let mut answer = String::new();
    for (index, choice) in choices.iter().enumerate() {
        let label = format!("({}) ", letter(index));
        let spans = [Span::plain(&label)].into_iter().chain(choice.text.clone()).collect();
        question.figures.push(Figure::Prose(Prose::Paragraph {
            spans,
            place: Nesting { depth: 1, ..Nesting::default() },
        }));
        match &choice.reveals {
            Some(reveals) => question.reveals.push(label + reveals),
            None => answer = label + &Span::text_of(&choice.text),
        }
    }
    let check = move |text: &str| {
        let text = &*as_a_letter(text);
        let names = |(index, choice): &(usize, &Choice)| {
            let (label, words) = (letter(*index), Span::text_of(&choice.text));
            says(&as_latin_keys(text), &label)
                || says(text, &words)
                || says(text, &format!("{label} {words}"))
        };
        let options = || choices.iter().enumerate();
        // Among numbers, a number is an answer and not a place.
        let has_numbers =
            choices.iter().any(|choice| Span::text_of(&choice.text).parse::<i128>().is_ok());
        let by_number =
            || options().find(|(index, _)| !has_numbers && says(text, &(index + 1).to_string()));
        let by_beginning = || {
            options()
                .filter(|(_, choice)| text.len() > 2 && begins(text, &Span::text_of(&choice.text)))
                .exactly_one()
                .ok()
        };
        let exactly =
            options().find(|(_, choice)| same_symbols(text, &Span::text_of(&choice.text)));
        let by_name = || options().filter(names).exactly_one().ok();
        match exactly.or_else(by_name).or_else(by_number).or_else(by_beginning) {
            Some((_, choice)) => choice.reveals.clone().map_or(Mark::Right, Mark::Wrong),
            None => ask_for(&tr!("form-choice")),
        }
    };
    question
        .blanks
        .push(Blank::new(String::new(), answer, why.into(), check).typed_as(tr!("form-choice")));
    question.figures.push(Figure::Space(1));
    question
}

/// `②` and `b번` are `b`.
fn as_a_letter(text: &str) -> String {
    let bare = text.trim().trim_end_matches('번');
    match bare.chars().exactly_one() {
        Ok(circled @ '①'..='⑩') => letter(circled as usize - '①' as usize),
        Ok(_) => bare.into(),
        Err(_) => text.into(),
    }
}

/// It has at least the lines that the model answer needs, so that the key keeps the layout.
/// `tree` has the calls of one that is to be drawn, each with its indentation.
pub fn open(answer: &str, solution: &str, lines: usize, tree: &[(usize, String)]) -> Question {
    let needed: usize = answer.lines().map(|line| width(line).div_ceil(COLUMNS_A_LINE)).sum();
    let (frame, why) = (!tree.is_empty()).then(|| frame(tree)).unzip();
    let code = (!solution.is_empty())
        .then(|| Figure::Solution(solution.lines().count() + 1, solution.into()));
    Question {
        figures: frame.into_iter().chain([Figure::Space(lines.max(needed))]).chain(code).collect(),
        blanks: vec![Blank {
            why: why
                .iter()
                .map(String::as_str)
                .chain((!solution.is_empty()).then_some(solution))
                .join("\n"),
            ..Blank::checked_by(Check::Open, answer.into()).typed_as(tr!("form-open"))
        }],
        ..Question::default()
    }
}
