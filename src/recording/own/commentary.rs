//! The narrator of a program that we have never seen. It says only what the run and the source show.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use itertools::Itertools;

use crate::recording::narrator::summary;
use crate::recording::{
    Detail, Evidence, Facts, Function, Idea, Narrator, Notation, Part, Reason, Run, Stop, Stopping,
    storing_call,
};
use crate::text::{grouped, shortened, tr};
use crate::tree::{Action, Call, Ending, Event, Frame, Site, Slot, Step, Tree};

/// Of each kind, the idea names at most this many lines.
const MOST_POINTS: usize = 4;
const MOST_SLOTS_SEARCHED: usize = 100;
/// In characters, for a call or a line of code inside a sentence.
const LONGEST_QUOTE: usize = 60;

pub struct Commentary {
    run: Rc<Run>,
    notation: Rc<Notation>,
    line_count: usize,
    prints_pieces: bool,
    recursive_names: Vec<String>,
    /// Each with whether it is only a dead end.
    stops: BTreeMap<Stop, bool>,
    /// The lines on which a recursive function called one.
    recursive_lines: BTreeSet<usize>,
}

impl Commentary {
    pub fn new(run: Rc<Run>, notation: Rc<Notation>, tree: &Tree, shown: &[&Function]) -> Self {
        let recursive = || shown.iter().filter(|function| function.is_recursive);
        Self {
            recursive_names: recursive().map(|function| function.name.clone()).unique().collect(),
            stops: recursive()
                .flat_map(|function| {
                    function.stops.iter().map(|stop| (*stop, function.is_dead_end(stop)))
                })
                .collect(),
            recursive_lines: recursive_lines(tree, &run.facts),
            prints_pieces: tree
                .calls()
                .flat_map(Call::slots)
                .any(|slot| matches!(slot.action(), Action::Print(print) if !print.newline)),
            line_count: run.source.text.lines().count(),
            run,
            notation,
        }
    }

    fn is_recursive(&self, call: Call) -> bool {
        self.run.facts.recursive_function_of(call).is_some()
    }

    fn brief(&self, call: Call) -> String {
        self.brief_frame(&call.frame(), call.tree())
    }

    fn brief_frame(&self, frame: &Frame, tree: &Tree) -> String {
        self.notation.frame(frame, tree, Detail::Within(LONGEST_QUOTE))
    }

    fn quote(&self, line: usize) -> String {
        let code = self.run.source.line(line).unwrap_or_default().replace(['\t', '\u{a0}'], " ");
        shortened(code.trim_end_matches([':', '{', ' ']), LONGEST_QUOTE).into_owned()
    }

    /// How a call that made no recursive call was seen to stop, and on which line if that is sure.
    fn stop(&self, call: Call) -> Option<(Part, Option<usize>)> {
        let function = self.run.facts.function_of(call)?;
        let stops = function.stops_of(call).collect_vec();
        let is_dead_end =
            stops.iter().map(|stop| function.is_dead_end(stop)).all_equal_value().ok()?;
        let line = stops.iter().map(|stop| stop.line).all_equal_value().ok();
        Some((if is_dead_end { Part::DeadEnd } else { Part::BaseCase }, line))
    }

    fn part(&self, call: Call) -> Part {
        let has_returned = matches!(call.ending(), Ending::Returned(_) | Ending::Yielded(_));
        match (call.ending(), self.stop(call)) {
            (Ending::Cached(_), _) => Part::Cached,
            _ if !self.is_recursive(call) => Part::Whole,
            (_, Some((part, _))) if has_returned => part,
            _ if call.callees().any(|callee| self.is_recursive(callee)) => Part::Recursive,
            _ if has_returned => Part::Whole,
            _ => Part::Failure,
        }
    }

    fn opening(&self, call: Call, made_at: Slot) -> String {
        let stop_line = || self.place(self.stop(call).and_then(|(_, line)| line).unwrap_or(0));
        match (self.part(call), call.ending()) {
            (Part::Cached, _) => {
                let storer =
                    storing_call(call).map(|storer| self.brief_frame(&storer, call.tree()));
                let text = storer.map_or(tr!("own-enter-cached"), |storer| {
                    tr!("own-enter-stored-by", call = storer)
                });
                tr!("case-cached", text = text)
            }
            (Part::BaseCase, _) => {
                tr!("case-base", text = tr!("own-enter-base", line = stop_line()))
            }
            (Part::DeadEnd, _) => {
                tr!("own-dead-end", text = tr!("own-enter-dead-end", line = stop_line()))
            }
            (Part::Recursive, _) => {
                let text = match call.callees().filter(|c| self.is_recursive(*c)).exactly_one() {
                    Ok(only) => tr!("own-enter-one", call = self.brief(only)),
                    Err(all) => tr!("own-enter-several", calls = grouped(all.count() as u128)),
                };
                tr!("case-recursive", text = text)
            }
            (Part::Failure, Ending::CutShort) => tr!("own-enter-cut-short"),
            (Part::Failure, _) => tr!("own-enter-last"),
            _ => tr!("own-enter-plain", line = self.place_of(made_at.site())),
        }
    }

    fn closing(&self, call: Call, made_at: Slot) -> String {
        let line = self.place_of(call.ending_site());
        let whom = match made_at.hidden_caller() {
            Some((frame, _)) => self.brief_frame(&frame, call.tree()),
            None if made_at.owner.is_root() => tr!("own-the-program"),
            None => self.brief(made_at.owner),
        };
        match (call.ending(), call.ending().value()) {
            (Ending::Raised(error), _) => {
                let id = match call.passes_on_an_error() {
                    _ if error.starts_with("SystemExit") => "own-leave-exit",
                    true => "own-leave-passes",
                    false => "own-leave-raises",
                };
                tr!(id, line = line)
            }
            (Ending::Yielded(_), _) => tr!("own-leave-yielded"),
            (_, Some(value)) => {
                let value = call.tree().show(&value, LONGEST_QUOTE / 2);
                tr!("own-leave-value", line = line, value = value, caller = whom)
            }
            _ if Evidence::FellOff.lines(call).next().is_some() => {
                tr!("own-leave-end", caller = whom)
            }
            _ => tr!("own-leave-return", line = line, caller = whom),
        }
    }

    fn place_of(&self, site: Site) -> String {
        self.place(site.line().unwrap_or(0))
    }

    /// Messages leave out line 0.
    fn place(&self, line: usize) -> String {
        self.run.source.place(if line <= self.line_count { line } else { 0 })
    }

    fn point_about(&self, stop: &Stop, is_dead_end: bool) -> Reason {
        let id = match stop.how {
            Stopping::TestHolds => "own-idea-holds",
            Stopping::TestFails => "own-idea-fails",
            Stopping::IdleLoop => "own-idea-loop",
        };
        let (line, partial) = (self.place(stop.line), u8::from(stop.is_partial));
        let text = tr!(id, line = line, code = self.quote(stop.line), partial = partial);
        let point = match is_dead_end {
            true => Part::DeadEnd.because(tr!("own-dead-end", text = text)),
            false => Part::BaseCase.because(tr!("case-base", text = text)),
        };
        Reason { line: Some(stop.line), ..point }
    }
}

impl Narrator for Commentary {
    fn idea(&self) -> Idea {
        let (names, count) = (self.recursive_names.join(", "), self.recursive_names.len());
        let lead = tr!("own-idea", names = names, count = count, file = self.run.source.name);
        let stops =
            self.stops.iter().map(|(stop, &is_dead_end)| self.point_about(stop, is_dead_end));
        let mut points =
            stops.unique_by(|point| point.text.clone()).take(MOST_POINTS).collect_vec();
        let mut functions =
            self.run.facts.functions.iter().filter(|function| function.is_recursive);
        if points.is_empty() && count > 0 && functions.all(|function| function.is_endless) {
            points.push(Part::BaseCase.because(tr!("case-base", text = tr!("own-idea-no-base"))));
        }
        points.extend(self.recursive_lines.iter().take(MOST_POINTS).map(|&line| {
            let text = tr!(
                "own-idea-holds",
                line = self.place(line),
                code = self.quote(line),
                partial = 0
            );
            Reason {
                line: Some(line),
                ..Part::Recursive.because(tr!("case-recursive", text = text))
            }
        }));
        Idea { lead, points }
    }

    fn runs_line(&self, call: Call, line: usize) -> bool {
        let mut calls =
            call.slots().filter(|slot| slot.callee().is_some()).take(MOST_SLOTS_SEARCHED);
        match self.stop(call) {
            Some((_, stop)) => stop == Some(line),
            None => calls.any(|slot| slot.site() == Site::Line(line)),
        }
    }

    fn why(&self, step: Step) -> Reason {
        match step.event() {
            Event::Call(call) => self.part(call).because(self.opening(call, step.slot)),
            Event::End(call) => {
                let has_raised = matches!(call.ending(), Ending::Raised(_));
                let part = if has_raised { Part::Failure } else { self.part(call) };
                part.because(self.closing(call, step.slot))
            }
            Event::Print(_) | Event::Move(_) => {
                let (owner, line) = (step.slot.owner, self.place_of(step.slot.site()));
                let part = if owner.is_root() { Part::Whole } else { self.part(owner) };
                part.because(tr!("own-print", line = line))
            }
        }
    }

    fn is_base_case(&self, call: Call) -> bool {
        self.part(call) == Part::BaseCase
    }

    fn is_dead_end(&self, call: Call) -> bool {
        self.part(call) == Part::DeadEnd
    }

    fn summary(&self, call: Call) -> String {
        summary(call, self.prints_pieces)
    }

    fn waiting(&self, slot: Slot) -> String {
        if let Some(expression) = slot.waiting_expression() {
            return expression.with_values(LONGEST_QUOTE / 3);
        }
        tr!("own-wait", call = slot.callee().map(|call| self.brief(call)).unwrap_or_default())
    }
}

fn recursive_lines(tree: &Tree, facts: &Facts) -> BTreeSet<usize> {
    let is_recursive = |call: Call| facts.recursive_function_of(call).is_some();
    let mut lines = BTreeSet::new();
    for slot in tree.calls().flat_map(Call::slots) {
        if let Some(line) = slot.site().line()
            && !lines.contains(&line)
            && slot.callee().is_some_and(is_recursive)
            && is_recursive(slot.owner)
        {
            lines.insert(line);
        }
    }
    lines
}
