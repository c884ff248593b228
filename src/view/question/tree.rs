//! Blanks in a call tree.

use std::rc::Rc;

use super::blanks::{event_blank, first_call};
use super::{Blank, Cell, Dice, Exposure, Figure, Grid, Hidden, Hide, Question, letter, verdict};
use crate::render::Column;
use crate::render::picture::{Edge, Graph, Node};
use crate::subject::Recording;
use crate::text::{Problem, problem, tr};
use crate::tree::{Action, Cursor};
use crate::view::answer::Answer;
use crate::view::call_tree::outline::{Entry, Link, Outline};

/// A larger tree prints too small to write in.
const MOST_CALLS: usize = 31;

pub fn tree_blanks(
    recording: &Rc<Recording>,
    depth: Option<usize>,
    (hide, hidden): (Hide, Hidden),
    exposure: &Exposure,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let outline = Outline::whole(&recording.tree, None, depth.unwrap_or(usize::MAX), MOST_CALLS)
        .map_err(|too_many| {
            problem!("exercise-too-long", rows = too_many.nodes, most = MOST_CALLS)
        })?;
    let asked_step = |entry: &Entry| {
        let own_move = entry.call.slots().find(|slot| matches!(slot.action(), Action::Move(_)));
        let step = match hidden {
            Hidden::Results => entry.call.ending().value().map(|_| entry.call.size().steps)?,
            Hidden::Moves => own_move?.size_before().steps + 2,
            Hidden::Steps | Hidden::Calls
                if entry.depth > 1 && !entry.call.frame().args.is_empty() =>
            {
                1
            }
            _ => return None,
        };
        Cursor::at_step(&recording.tree, entry.before.steps + step)
    };
    let steps: Vec<Option<Cursor>> = outline.entries.iter().map(asked_step).collect();
    // A move's number depends on the whole run, which no smaller example shows.
    let is_shown = |cursor: &Cursor| hidden != Hidden::Moves && exposure.shows(cursor);
    let candidates = steps
        .iter()
        .enumerate()
        .filter_map(|(index, step)| Some((index, is_shown(step.as_ref()?))));
    let (picked, is_given_away) = match hidden {
        Hidden::Repeats => (Vec::new(), false),
        _ => hide.pick(candidates.collect(), dice)?,
    };
    let mut question = Question { is_given_away, ..Question::default() };
    let edge = |link: &Link| {
        let number = recording.narrator.why(link.slot.opening()).part.number();
        Edge { from: link.from, to: link.to, number, on_stack: false }
    };
    let graph = Graph {
        title: first_call(recording),
        edges: outline.links.iter().map(edge).collect(),
        is_to_fill: hidden != Hidden::Repeats,
        ..Graph::default()
    };
    let mut graphs = [graph.clone(), graph];
    let mut as_text = Grid {
        columns: vec![Column::number("#"), Column::text(tr!("column-call"))],
        rows: Vec::new(),
    };

    for (index, entry) in outline.entries.iter().enumerate() {
        let (call, frame) = (recording.show_frame_briefly(entry.call.frame()), entry.call.frame());
        let label = format!("({})", letter(question.blanks.len()));
        // The same call elsewhere in the tree would show a blank's result.
        let is_twin =
            |&other: &usize| outline.entries[other].call.frame_id() == entry.call.frame_id();
        let is_blank =
            picked.contains(&index) || hidden == Hidden::Results && picked.iter().any(is_twin);
        let value = |cursor: &Cursor| match hidden {
            Hidden::Moves => cursor.so_far().moves.to_string(),
            _ => entry
                .call
                .ending()
                .value()
                .map_or(String::new(), |value| recording.show_value(value)),
        };
        let detail = |value: &str| match hidden {
            Hidden::Moves => tr!("blank-move-number", number = value),
            _ => format!("= {value}"),
        };
        // The title and the detail of its box: for the student, and in the key.
        let texts = match (&steps[index], hidden) {
            (Some(cursor), Hidden::Moves | Hidden::Results) => {
                let value = value(cursor);
                let shown = if is_blank { "_".repeat(value.len().max(4)) } else { value.clone() };
                let texts = [(call.clone(), detail(&shown)), (call, detail(&value))];
                let why = recording.narrator.why(cursor.step()).text;
                question.blanks.extend(is_blank.then(|| Blank::literal(label.clone(), value, why)));
                texts
            }
            (Some(cursor), _) if is_blank => {
                question.blanks.push(Blank {
                    answer: call.clone(),
                    ..event_blank(recording, cursor, label.clone(), true)
                });
                let gaps = frame.args.iter().map(|(_, value)| {
                    "_".repeat(if recording.show_value(value).starts_with('[') { 9 } else { 2 })
                });
                [
                    (
                        format!("{}({})", frame.function, Vec::from_iter(gaps).join(",")),
                        String::new(),
                    ),
                    (call, String::new()),
                ]
            }
            _ => [(call.clone(), String::new()), (call, String::new())],
        };
        let heading = match hidden {
            Hidden::Repeats => format!("#{}", entry.number()),
            _ if is_blank => label.clone(),
            _ => String::new(),
        };
        for (is_key, (graph, (title, detail))) in
            [false, true].into_iter().zip(graphs.iter_mut().zip(texts.clone()))
        {
            let repeated = is_key && hidden == Hidden::Repeats && entry.same_as.is_some();
            graph.nodes.push(Node {
                heading: heading.clone(),
                title,
                detail,
                repeated,
                ..Node::default()
            });
        }
        let part = recording
            .narrator
            .why(entry.made_at.opening())
            .part
            .number()
            .map_or(String::new(), |n| format!("{n}. "));
        let start =
            outline.branches(index, MOST_CALLS) + &part + if is_blank { &label } else { "" };
        let [student, key] = texts.map(|(title, detail)| {
            format!("{start}{}{title} {detail}", if is_blank { " " } else { "" })
                .trim_end()
                .to_owned()
        });
        let cell =
            if is_blank { Cell::Blank { prompt: student, answer: key } } else { Cell::Given(key) };
        as_text.rows.push(vec![Cell::Given(entry.number().to_string()), cell]);
    }
    question.figures.push(Figure::Tree { graphs, as_text });
    let topic = match hidden {
        Hidden::Moves => "moves",
        Hidden::Results => "results",
        Hidden::Repeats => "repeats",
        _ if recording.puzzle.is_some() => "hanoi",
        _ => "calls",
    };
    if hidden == Hidden::Repeats {
        question.blanks.push(repeats_blank(&outline)?);
        question.figures.push(Figure::Space(1));
    }
    question.instruction = tr!(&format!("ask-tree-{topic}"), call = first_call(recording));
    question.reveals.push(tr!(&format!("reveals-tree-{topic}")));
    Ok(question)
}

fn repeats_blank(outline: &Outline) -> Result<Blank, Problem> {
    let repeats =
        || outline.entries.iter().filter_map(|entry| Some((entry.number(), entry.same_as?)));
    let numbers: Vec<u128> = repeats().map(|(number, _)| number).collect();
    if numbers.is_empty() {
        return Err(problem!("exercise-nothing-to-hide"));
    }
    let answer = Vec::from_iter(numbers.iter().map(|number| format!("#{number}"))).join(", ");
    let why =
        Vec::from_iter(repeats().map(|(number, first)| format!("#{number} = #{first}"))).join(", ");
    let check = move |text: &str| {
        let mut given = Answer::new(text, &Default::default()).numbers();
        given.sort_unstable();
        verdict(given == numbers)
    };
    Ok(Blank::new(String::new(), answer, why, check).typed_as(tr!("form-numbers")))
}
