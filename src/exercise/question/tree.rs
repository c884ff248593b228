//! Blanks in a call tree.

use std::rc::Rc;

use itertools::Itertools;

use super::trace::event_blank;
use super::{
    Blank, Cell, Dice, Exposure, Figure, Grid, Hidden, Hide, Question, ask_for, first_call, label,
    mark, nothing_to_ask,
};
use crate::exercise::Mark;
use crate::exercise::answer::{NOTHING, numbers_in, says, with_ranges_spelled_out};
use crate::hanoi::Puzzle;
use crate::recording::Recording;
use crate::render::Column;
use crate::render::picture::{Answered, Edge, Graph, Node};
use crate::sorting::InOrder;
use crate::text::{Problem, problem, tr};
use crate::tree::{Action, Call, Cursor, Value};
use crate::view::call_tree::outline::{Entry, Link, Outline};
use crate::view::names;

/// A larger tree prints too small to write in.
pub(super) const MOST_CALLS: usize = 31;

/// A call's box, as the student's copy has it and as the key does.
type BothCopies = [Node; 2];

pub fn tree_blanks(
    recording: &Rc<Recording>,
    depth: Option<usize>,
    (hide, hidden): (Hide, Hidden),
    exposure: &Exposure,
    dice: &mut Dice,
) -> Result<Question, Problem> {
    let tree = TreeToFill { recording, outline: outline(recording, depth, MOST_CALLS)?, hidden };
    let mut question = match hidden {
        Hidden::Repeats => tree.ask_for_repeats()?,
        _ => tree.ask_for_blanks(hide, exposure, dice)?,
    };
    let topic = match hidden {
        Hidden::Moves => "moves",
        Hidden::Results => "results",
        Hidden::Repeats => "repeats",
        _ if Puzzle::of(recording).is_some() => "hanoi",
        _ => "calls",
    };
    question.instruction = tr!(&format!("ask-tree-{topic}"), call = first_call(recording));
    if hidden == Hidden::Moves && depth.is_some_and(|depth| depth < recording.tree.max_depth()) {
        question.instruction += &format!(" {}", tr!("ask-tree-moves-cut"));
    }
    question.reveals.push(tr!(&format!("reveals-tree-{topic}")));
    Ok(question)
}

/// One of more than `most` calls is refused.
pub(super) fn outline(
    recording: &Recording,
    depth: Option<usize>,
    most: usize,
) -> Result<Outline<'_>, Problem> {
    Outline::whole(recording, None, depth.unwrap_or(usize::MAX), most)
        .map_err(|size| problem!("exercise-too-long", rows = size.nodes, most = most))
}

struct TreeToFill<'r> {
    recording: &'r Rc<Recording>,
    outline: Outline<'r>,
    hidden: Hidden,
}

impl<'r> TreeToFill<'r> {
    fn ask_for_blanks(
        &self,
        hide: Hide,
        exposure: &Exposure,
        dice: &mut Dice,
    ) -> Result<Question, Problem> {
        let entries = &self.outline.entries;
        // A move's number depends on the whole run, which no smaller example shows.
        let is_shown = |step: Cursor| self.hidden != Hidden::Moves && exposure.shows(&step);
        let candidate = |index| Some((index, is_shown(self.asked_step(&entries[index])?)));
        let (picked, is_given_away) =
            hide.pick_unseen((0..entries.len()).filter_map(candidate).collect(), dice)?;

        let mut question = Question { is_given_away, ..Question::default() };
        let mut boxes = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            // The same call elsewhere in the tree would show a blank's result.
            let is_twin = |&other: &usize| entries[other].call.frame_id() == entry.call.frame_id();
            let is_blank = picked.contains(&index)
                || self.hidden == Hidden::Results && picked.iter().any(is_twin);
            let filled = self.filled_box(entry);
            boxes.push(match self.asked_step(entry).filter(|_| is_blank) {
                Some(step) => {
                    let heading = label(question.blanks.len());
                    question.blanks.push(self.blank(&step, heading.clone()));
                    let key = Node { heading, ..filled };
                    let part = if self.hidden == Hidden::Calls {
                        Answered::Title
                    } else {
                        Answered::Detail
                    };
                    [self.emptied(key.clone(), entry), Node { answered: Some(part), ..key }]
                }
                None => [filled.clone(), filled],
            });
        }
        question.figures.push(figure(self.recording, &self.outline, boxes, true));
        Ok(question)
    }

    fn ask_for_repeats(&self) -> Result<Question, Problem> {
        let entries = &self.outline.entries;
        let repeats = || entries.iter().filter_map(|entry| Some((entry.number(), entry.same_as?)));
        let numbers: Vec<u128> = repeats().map(|(number, _)| number).collect();
        if numbers.is_empty() {
            return Err(nothing_to_ask());
        }
        let answer = numbers.iter().map(|number| format!("#{number}")).join(", ");
        let why = repeats().map(|(repeat, first)| format!("#{repeat} = #{first}")).join(", ");
        let check = move |text: &str| {
            let lists_them = |text: &str| numbers_in(text).iter().in_order().dedup().eq(&numbers);
            // `fib(2)` or `#7 = #3` has other numbers in it than those of the repeats.
            let is_no_list = text.contains(['(', '=']) || numbers_in(text).is_empty();
            match lists_them(text) || lists_them(&with_ranges_spelled_out(text)) {
                false if is_no_list && !NOTHING.iter().any(|word| says(text, word)) => {
                    ask_for(&tr!("form-numbers"))
                }
                true => mark(true),
                false => Mark::Wrong(
                    match numbers_in(&with_ranges_spelled_out(text))
                        .iter()
                        .find(|given| !numbers.contains(given))
                    {
                        Some(number) => tr!("wrong-not-a-repeat", number = number),
                        None => tr!("wrong-some-missing"),
                    },
                ),
            }
        };
        let numbered = |entry: &Entry| {
            let plain = Node { heading: format!("#{}", entry.number()), ..self.filled_box(entry) };
            [plain.clone(), Node { answered: entry.same_as.map(|_| Answered::Whole), ..plain }]
        };
        Ok(Question {
            figures: vec![
                figure(
                    self.recording,
                    &self.outline,
                    entries.iter().map(numbered).collect(),
                    false,
                ),
                Figure::Space(1),
            ],
            blanks: vec![
                Blank::new(String::new(), answer, why, check).typed_as(tr!("form-numbers")),
            ],
            ..Question::default()
        })
    }

    /// The step of this call that a blank would ask about, if it has one.
    fn asked_step(&self, entry: &Entry<'r>) -> Option<Cursor<'r>> {
        let call = entry.call;
        let own_move = call.slots().find(|slot| matches!(slot.action(), Action::Move(_)));
        let has_arguments_to_ask = entry.depth > 1 && !call.frame().args.is_empty();
        let nth_of_its_steps = match self.hidden {
            Hidden::Results => call.ending().value().map(|_| call.size().steps)?,
            Hidden::Moves => own_move?.size_before().steps + 2,
            Hidden::Calls if has_arguments_to_ask => 1,
            _ => return None,
        };
        Cursor::at_step(&self.recording.tree, entry.before.steps + nth_of_its_steps)
    }

    fn answer(&self, step: &Cursor) -> String {
        let call = step.step().running();
        match (self.hidden, call.ending().value()) {
            (Hidden::Moves, _) => step.so_far().moves.to_string(),
            (Hidden::Results, Some(value)) => self.recording.show_value(value),
            _ => self.title(call),
        }
    }

    fn blank(&self, step: &Cursor, label: String) -> Blank {
        match self.hidden {
            Hidden::Calls if !names::has_drawn_nodes(self.recording) => Blank {
                answer: self.answer(step),
                ..event_blank(self.recording, step, label, true)
            },
            _ => Blank::literal(
                label,
                self.answer(step),
                self.recording.narrator.why(step.step()).text,
            ),
        }
    }

    fn title(&self, call: Call) -> String {
        match self.hidden != Hidden::Calls || names::has_drawn_nodes(self.recording) {
            true => names::call(self.recording, call),
            false => self.recording.show_frame_briefly(call.frame()),
        }
    }

    /// The second line of a box, around a move's number or a result.
    fn detail(&self, value: &str) -> String {
        match self.hidden {
            Hidden::Moves => tr!("blank-move-number", number = value),
            Hidden::Results => format!("= {value}"),
            _ => String::new(),
        }
    }

    fn filled_box(&self, entry: &Entry<'r>) -> Node {
        let detail = self.asked_step(entry).map(|step| self.detail(&self.answer(&step)));
        Node {
            title: self.title(entry.call),
            detail: detail.unwrap_or_default(),
            ..Node::default()
        }
    }

    fn emptied(&self, filled: Node, entry: &Entry) -> Node {
        let gap = |value: &Value| {
            if let Value::Integer(_) | Value::Symbol(_) = value { "__" } else { "_________" }
        };
        let frame = entry.call.frame();
        match self.hidden {
            Hidden::Calls => {
                let gaps = frame.args.iter().map(|(_, value)| gap(value)).join(",");
                Node { title: format!("{}({gaps})", frame.function), ..filled }
            }
            _ => Node {
                detail: self.detail(&format!(
                    "__{}",
                    entry.call.ending().value().as_ref().map_or("__", gap)
                )),
                ..filled
            },
        }
    }
}

pub(super) fn figure(
    recording: &Recording,
    outline: &Outline,
    boxes: Vec<BothCopies>,
    is_to_fill: bool,
) -> Figure {
    let narrator = &recording.narrator;
    let edge = |link: &Link| Edge {
        from: link.from,
        to: link.to,
        number: narrator.part_at(link.slot).number(),
        on_stack: false,
    };
    let graphs = [0, 1].map(|copy| Graph {
        title: first_call(recording),
        nodes: boxes.iter().map(|both| both[copy].clone()).collect(),
        edges: outline.links.iter().map(edge).collect(),
        is_to_fill,
        lies_flat: outline.links.iter().map(|link| link.from).all_unique(),
        ..Graph::default()
    });
    let row = |(index, (entry, both)): (usize, (&Entry, &BothCopies))| {
        let part = narrator.part_at(entry.made_at).prefix();
        let start = outline.branches(index, MOST_CALLS) + &part;
        let label = if is_to_fill { &*both[0].heading } else { "" };
        let [prompt, answer] = both.each_ref().map(|node| {
            format!("{start}{}", format!("{label} {} {}", node.title, node.detail).trim())
        });
        let cell =
            if label.is_empty() { Cell::Given(answer) } else { Cell::Blank { prompt, answer } };
        vec![Cell::Given(entry.number().to_string()), cell]
    };
    let rows = outline.entries.iter().zip(&boxes).enumerate().map(row).collect();
    let columns = vec![Column::number("#"), Column::text(tr!("column-call"))];
    Figure::Tree { graphs, as_text: Grid { columns, rows } }
}
