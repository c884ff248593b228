//! A call tree that the student draws from nothing.

use itertools::Itertools;

use super::blank::is_empty;
use super::tree::outline;
use super::{Blank, Exposure, Figure, Question, first_call, first_opening};
use crate::exercise::Mark;
use crate::exercise::answer::split_words;
use crate::recording::Recording;
use crate::render::picture::{Answered, Edge, Graph, Node};
use crate::text::{Problem, tr};
use crate::tree::Event;
use crate::view::names;

/// What fits in the frame, by hand.
pub const MOST_CALLS: usize = 15;

pub fn draw_tree(
    recording: &Recording,
    depth: Option<usize>,
    exposure: &Exposure,
) -> Result<Question, Problem> {
    let outline = outline(recording, depth, MOST_CALLS)?;
    let calls = outline
        .entries
        .iter()
        .map(|entry| (entry.depth, names::call(recording, entry.call)))
        .collect_vec();
    let functions = match names::has_one_function(recording) {
        true => split_words(outline.entries[0].call.frame().function),
        false => Vec::new(),
    };
    let in_order = calls.iter().map(|(_, call)| call.clone()).collect_vec();
    let answer = nested(&calls);
    let check = move |text: &str| judge(text, &in_order, &functions);
    let second = first_opening(recording)?
        .onwards()
        .skip(1)
        .take(MOST_CALLS)
        .find(|at| matches!(at.event(), Event::Call(_)));
    let mut instruction = tr!("ask-draw-tree", call = first_call(recording));
    instruction.extend(depth.map(|depth| format!(" {}", tr!("ask-draw-levels", depth = depth))));
    let (figure, why) = frame(&calls);
    Ok(Question {
        instruction,
        figures: vec![figure],
        blanks: vec![Blank::new(String::new(), answer, why, check).typed_as(tr!("form-calls"))],
        reveals: vec![tr!("reveals-draw-tree")],
        is_given_away: second.is_some_and(|second| exposure.shows(&second)),
    })
}

/// On one line, with each call's own calls in braces.
fn nested(calls: &[(usize, String)]) -> String {
    let trees = calls.iter().positions(|(depth, _)| *depth == calls[0].0).chain([calls.len()]);
    let tree = |(start, end): (usize, usize)| match &calls[start + 1..end] {
        [] => calls[start].1.clone(),
        below => format!("{} {{{}}}", calls[start].1, nested(below)),
    };
    trees.tuple_windows().map(tree).join(", ")
}

/// Room to draw the tree of these calls, each of which comes after its caller and lies deeper.
/// Also returns the tree as indented lines.
pub(super) fn frame(calls: &[(usize, String)]) -> (Figure, String) {
    let node = |(_, title): &(usize, String)| Node {
        title: title.clone(),
        answered: Some(Answered::Title),
        ..Node::default()
    };
    let edge = |(to, (depth, _)): (usize, &(usize, String))| {
        let from = calls[..to].iter().rposition(|(above, _)| above < depth)?;
        Some(Edge { from, to, number: None, on_stack: false })
    };
    let edges = calls.iter().enumerate().filter_map(edge).collect_vec();
    let level = |index: usize| {
        std::iter::successors(Some(index), |&to| {
            edges.iter().find(|edge| edge.to == to).map(|edge| edge.from)
        })
        .count()
            - 1
    };
    let as_text = calls
        .iter()
        .enumerate()
        .map(|(index, (_, call))| format!("{}{call}\n", "  ".repeat(level(index))))
        .join("");
    let tree = Graph { nodes: calls.iter().map(node).collect(), edges, ..Graph::default() };
    (Figure::Frame { tree, as_text: as_text.clone() }, as_text)
}

/// A lone function's name may be left out, and an empty tree may be called anything that means nothing.
fn judge(text: &str, calls: &[String], functions: &[String]) -> Mark {
    let values = |text: &str| {
        let words = split_words(text).into_iter().filter(|word| !functions.contains(word));
        words.map(|word| if is_empty(&word) { String::new() } else { word }).collect_vec()
    };
    let mut given = values(text).into_iter();
    let differs =
        |call: &String| !values(call).into_iter().all(|value| given.next() == Some(value));
    match calls.iter().position(differs) {
        Some(index) => Mark::Wrong(tr!("wrong-call", number = index + 1)),
        None if given.next().is_some() => Mark::Wrong(tr!("wrong-too-many-calls")),
        None => Mark::Right,
    }
}
