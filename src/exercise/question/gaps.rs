//! Code with gaps to fill in.

use std::ops::Range;

use itertools::Itertools;

use super::{Blank, Dice, Figure, Hide, Question, fit_on_a_page, label};
use crate::exercise::Mark;
use crate::exercise::answer::{Likeness, Plus, compare_code};
use crate::recording::Listing;
use crate::render::{Excerpt, Gap, Tone};
use crate::sorting::Order;
use crate::syntax::{Grammar, Kind, Parsed, Syntax};
use crate::text::{Problem, is_in_name, problem, tr};
use crate::view::parts;

const GAP_LENGTH: usize = 16;
pub(super) const MOST_LINES: usize = 40;

/// The text that a teacher wants left out, and any others that would be right there too.
#[derive(Clone)]
pub struct Wording {
    pub text: String,
    pub others: Vec<String>,
}

/// Without `wanted`, the gaps are among the tests, the results and the arguments of recursive calls.
pub fn fill_gaps(
    listing: &Listing,
    wanted: &[Wording],
    hide: Hide,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let grammar = listing.grammar().unwrap_or(Grammar::Python);
    let whole = listing.also_showing(listing.definitions().into_iter().map(|used| used.lines));
    let (numbers, excerpt) = (
        whole.function().into_iter().map(|(number, _)| number).collect_vec(),
        parts::excerpt(&whole, tr!("column-code")),
    );
    fit_on_a_page(numbers.len(), MOST_LINES)?;
    let text = excerpt.lines.iter().map(|(_, line)| line).join("\n");
    let parsed = Parsed::new(text.clone(), grammar);
    let (source, plus) = (parsed.root(), Plus::in_code(parsed.root()));
    let row_of = |at: usize| text[..at].matches('\n').count();
    let is_in_the_function =
        |bytes: &Range<usize>| listing.is_in_a_function(numbers[row_of(bytes.start)]);
    let mut places: Vec<(Range<usize>, &[String])> = Vec::new();
    for Wording { text: left_out, others } in wanted {
        let is_free = |bytes: &Range<usize>| {
            let is_cut_in_a_name = text[..bytes.start].ends_with(is_in_name)
                && left_out.starts_with(is_in_name)
                || text[bytes.end..].starts_with(is_in_name) && left_out.ends_with(is_in_name);
            let mut taken = parsed.comments.iter().chain(places.iter().map(|(bytes, _)| bytes));
            is_in_the_function(bytes)
                && !is_cut_in_a_name
                && taken.all(|other| other.end <= bytes.start || bytes.end <= other.start)
        };
        let found =
            text.match_indices(left_out).map(|(at, _)| at..at + left_out.len()).find(is_free);
        places.push((
            found.ok_or_else(|| problem!("exercise-change-not-found", text = left_out))?,
            others,
        ));
    }
    if wanted.is_empty() {
        places.extend(
            telling_parts(source)
                .map(Syntax::bytes)
                .filter(is_in_the_function)
                .map(|bytes| (bytes, &[][..])),
        );
    }
    places.order_of(|(bytes, _)| bytes.start);
    let picked = hide.pick((0..places.len()).collect(), dice)?;

    let mut question = Question {
        instruction: tr!("ask-fill"),
        reveals: vec![tr!("reveals-fill")],
        ..Question::default()
    };
    let mut copies = [excerpt.clone(), excerpt];
    for (nth, (bytes, others)) in picked.into_iter().map(|index| places[index].clone()).enumerate()
    {
        let (answer, row) = (text[bytes.clone()].to_owned(), row_of(bytes.start));
        // What follows it on its line is the same whatever the earlier gaps have become.
        let after = text[bytes.end..].find('\n').unwrap_or(text.len() - bytes.end);
        for (copy, (filling, tone)) in copies
            .iter_mut()
            .zip([("_".repeat(GAP_LENGTH), Tone::Blank), (format!(" {answer}"), Tone::Answer)])
        {
            put_gap(copy, row, (answer.len(), after), label(nth) + &filling, tone);
        }
        let right = [answer.clone()].into_iter().chain(others.iter().cloned()).collect_vec();
        let check = move |typed: &str| judge(typed, &right, grammar, plus);
        let blank = Blank::new(label(nth), answer, String::new(), check).typed_as(tr!("form-code"));
        let blank = Blank { others: others.to_vec(), ..blank };
        question
            .reveals
            .extend((!others.is_empty()).then(|| tr!("reveals-also", answers = blank.for_a_key())));
        question.blanks.push(blank);
    }
    question.figures.push(Figure::Listing(copies));
    Ok(question)
}

fn put_gap(
    excerpt: &mut Excerpt,
    row: usize,
    (length, after): (usize, usize),
    filling: String,
    tone: Tone,
) {
    let line = &mut excerpt.lines[row].1;
    let start = line.len() - after - length;
    line.replace_range(start..start + length, &filling);
    excerpt.gaps.push(Gap { row, bytes: start..start + filling.len(), tone });
}

/// None of them is inside another.
fn telling_parts(source: Syntax<'_>) -> impl Iterator<Item = Syntax<'_>> {
    let is_recursive = |node: Syntax| {
        let head = node.owner().text().split('(').next().unwrap_or_default();
        node.called().is_some_and(|name| head.trim_end().ends_with(name))
    };
    let recurses = move |node: &Syntax| node.descendants().any(is_recursive);
    let of_node = move |node: Syntax<'_>| -> Vec<_> {
        match node.kind() {
            Kind::If | Kind::Conditional => Vec::from_iter(node.condition()),
            Kind::Return => Vec::from_iter(node.operand()),
            _ if is_recursive(node) => node
                .arguments()
                .into_iter()
                .filter(|argument| argument.kind() != Kind::Name)
                .collect(),
            _ => Vec::new(),
        }
        .into_iter()
        .filter(|part| !recurses(part) && part.line() == part.last_line())
        .map(|part| part.bytes())
        .collect()
    };
    let wanted = source.descendants().flat_map(of_node).collect_vec();
    let outermost = source.descendants().filter(move |node| wanted.contains(&node.bytes()));
    outermost
        .coalesce(|outer, next| if outer.contains(next) { Ok(outer) } else { Err((outer, next)) })
}

fn judge(typed: &str, right: &[String], grammar: Grammar, plus: Plus) -> Mark {
    let likenesses =
        right.iter().map(|right| compare_code(typed, right, grammar, plus)).collect_vec();
    match &likenesses[0] {
        _ if likenesses.iter().any(|likeness| matches!(likeness, Likeness::Same)) => Mark::Right,
        Likeness::Differs(Some(values)) => Mark::Wrong(tr!("wrong-code-for", values = values)),
        Likeness::NotCode => Mark::Unclear(tr!("answer-not-code")),
        _ => Mark::Wrong(tr!("wrong-code")),
    }
}
