//! The call tree, as a picture and as text.

pub mod outline;

use std::io;

use itertools::Itertools;

use self::outline::{Entry, Outline};
use super::findings::write_faults;
use super::parts;
use crate::recording::{Detail, Recording};
use crate::render::picture::{Edge, Graph, Node, Picture, State};
use crate::render::{Block, Column, Content, Page, Row, Tone};
use crate::text::{Problem, grouped, problem, shortened, tr};
use crate::tree::{Action, Call, Cursor, Ending, Slot};

const MAX_NODES: usize = 2000;

/// In characters. A box shows the two ends of a longer text.
const LONGEST_LABEL: usize = 44;

const MOST_SIGNATURES: usize = 4;
const MOST_NAMED_CALLEES: usize = 20;

/// In text, deeper calls give their depth as a number.
const MOST_INDENTED_LEVELS: usize = 12;

pub struct CallTree<'r> {
    recording: &'r Recording,
    outline: Outline<'r>,
    moment: Option<Cursor<'r>>,
    shared: bool,
}

impl<'r> CallTree<'r> {
    pub fn new(
        recording: &'r Recording,
        moment: Option<Cursor<'r>>,
        depth: Option<usize>,
        shared: bool,
    ) -> Result<Self, Problem> {
        let (tree, depth) = (&recording.tree, depth.unwrap_or(usize::MAX));
        let outline = match shared {
            true => Outline::shared(tree, moment.as_ref(), depth, MAX_NODES),
            false => Outline::whole(recording, moment.as_ref(), depth, MAX_NODES),
        };
        let outline = outline.map_err(|too_many| {
            let (subject, arguments) = (&recording.spelling, recording.arguments());
            let advice =
                |id, depth: usize| tr!(id, subject = subject, arguments = arguments, depth = depth);
            let (nodes, most) = (grouped(too_many.nodes), grouped(MAX_NODES as u128));
            let mut refusal = problem!("too-many-nodes", nodes = nodes, most = most);
            refusal = refusal.and(match too_many.depth_that_fits.min(4) {
                0 => advice("too-many-nodes-at-top", 0),
                depth => advice("too-many-nodes-fold", depth),
            });
            match !shared && Outline::shared(tree, None, usize::MAX, MAX_NODES).is_ok() {
                true => refusal.and(advice("too-many-nodes-share", 0)),
                false => refusal,
            }
        })?;
        Ok(Self { recording, outline, moment, shared })
    }

    fn title(&self, call: Call) -> String {
        self.recording.show_call(call, Detail::Within(LONGEST_LABEL))
    }

    /// What the call itself does or gives back. A result is not shown before it exists.
    fn outcome(&self, entry: &Entry) -> String {
        let call = entry.call;
        let has_ended = entry.has_ended()
            || self
                .moment
                .as_ref()
                .is_some_and(|now| now.step().closing && entry.state == State::Running);
        let has_happened = |slot: Slot| {
            let step = entry.before.steps + 2 + slot.size_before().steps;
            self.moment.as_ref().is_none_or(|now| step <= now.number())
        };
        let own_action = call.slots().map(Slot::action).find(|a| !matches!(a, Action::Call(_)));
        let text = match (call.ending(), call.ending().value(), own_action) {
            _ if entry.is_folded && call.size().moves > 0 => self.recording.narrator.summary(call),
            (_, _, Some(Action::Move(made))) => {
                let (names, disc) = (&self.recording.tree.symbols, made.piece);
                let (from, to) = (names.name(made.from), names.name(made.to));
                return tr!("tree-move", disc = disc, from = from, to = to);
            }
            _ if entry.is_folded && call.ending().value().is_none() => String::new(),
            (_, Some(_), _) if !has_ended => "= □".into(),
            (_, Some(value), _) => format!("= {}", call.tree().show(&value, LONGEST_LABEL - 2)),
            (Ending::Yielded(all), ..) if has_ended => {
                tr!("tree-yielded", values = call.tree().show(&all, 2 * LONGEST_LABEL / 3))
            }
            (Ending::Raised(error), ..) if has_ended && call.height() == 1 => error.to_string(),
            _ => {
                let printed = call.slots().filter_map(|slot| match slot.action() {
                    Action::Print(print) if has_happened(slot) => {
                        Some(format!("\"{}\"", print.text))
                    }
                    _ => None,
                });
                printed.take(LONGEST_LABEL).join(", ")
            }
        };
        shortened(&text, LONGEST_LABEL).into_owned()
    }

    /// What else there is to say about a call.
    fn remarks(&self, entry: &Entry) -> Vec<String> {
        let (call, size) = (entry.call, entry.call.size());
        let own_move = call.slots().find(|slot| matches!(slot.action(), Action::Move(_)));
        let moves = own_move.filter(|_| !self.shared).map(|slot| match entry.is_folded {
            true => parts::move_range(entry.before.moves, size.moves),
            false => parts::move_range(entry.before.moves + slot.size_before().moves, 1),
        });
        let remarks = [
            moves,
            Some(self.recording.show_watched(entry.made_at.opening(), 2 * LONGEST_LABEL / 3))
                .filter(|watched| !watched.is_empty() && !self.shared)
                .map(|watched| shortened(&watched, LONGEST_LABEL).into_owned()),
            has_raised(entry).then(|| tr!("tree-raised")),
            call.is_cut_short().then(|| tr!("tree-cut-short")),
            match (call.ending(), entry.same_as) {
                (Ending::Cached(_), _)
                    if let Some(storer) = self.recording.show_other_storer(call) =>
                {
                    Some(tr!("tree-cached-by", storer = storer))
                }
                (Ending::Cached(_), Some(number)) => Some(tr!("tree-cached", number = number)),
                (Ending::Cached(_), None) => Some(tr!("tree-from-cache")),
                (_, earlier) => earlier.map(|number| tr!("tree-repeat", number = number)),
            },
            entry.is_folded.then(|| tr!("tree-folded", calls = grouped(size.calls - 1))),
            (entry.hidden_above > 0)
                .then(|| tr!("tree-hidden", calls = grouped(entry.hidden_above))),
            entry.calls_itself.then(|| tr!("tree-calls-itself")),
        ];
        remarks.into_iter().flatten().collect()
    }

    fn moment_in_words(&self) -> Option<String> {
        let now = self.moment.as_ref()?;
        let event = self.recording.show_event(now.event());
        Some(tr!("tree-moment", step = now.number(), event = event))
    }

    fn legend(&self) -> Vec<String> {
        let entries = &self.outline.entries;
        let signature = |entry: &Entry| {
            let frame = entry.call.frame();
            format!("{}({})", frame.function, frame.args.iter().map(|(name, _)| name).join(", "))
        };
        let signature = entries.iter().map(signature).unique().take(MOST_SIGNATURES).join(", ");
        let order = if self.shared { "tree-legend-shared" } else { "tree-legend" };
        let mut legend = vec![tr!(order, signature = signature)];
        let is_decided = self.recording.is_decided_by_arguments();
        let may_differ = |entry: &Entry| {
            entry.times > 1 && !(is_decided(entry.call) && entry.call.frame().is_whole())
        };
        legend.extend(entries.iter().any(may_differ).then(|| tr!("tree-legend-may-differ")));
        let has_steps = !self.recording.narrator.step_names().is_empty();
        legend.extend(has_steps.then(|| tr!("tree-legend-steps")));
        legend
    }

    fn node(&self, entry: &Entry) -> Node {
        let (title, outcome, remarks) =
            (self.title(entry.call), self.outcome(entry), self.remarks(entry));
        let is_decided = || self.recording.is_decided_by_arguments()(entry.call);
        let is_made_again = entry.times > 1 && is_decided() && entry.call.frame().is_whole();
        let (state, repeated) = (entry.state, entry.same_as.is_some() || is_made_again);
        if !self.shared {
            let number = format!("#{}", entry.number());
            // On one line, "#1, 2번째 이동" would read as moves 1 and 2.
            let joint = if entry.call.size().moves > 0 { "\n" } else { ", " };
            let heading =
                [number, remarks.join(", ")].iter().filter(|part| !part.is_empty()).join(joint);
            return Node { heading, title, detail: outcome, state, repeated, answered: None };
        }
        // A long chain of distinct calls fits a page only at one line each.
        let (title, detail) = match outcome.starts_with('=') {
            true => (format!("{title} {outcome}"), String::new()),
            false => (title, outcome),
        };
        let title = tr!("tree-times", call = title, times = grouped(entry.times));
        Node { heading: remarks.join(", "), title, detail, state, repeated, answered: None }
    }

    fn fill_row(&self, row: &mut Row, index: usize, entry: &Entry) {
        let tone = match entry.state {
            State::Waiting | State::Running => Tone::Strong,
            State::ToCome => Tone::Faint,
            State::Timeless | State::Finished => Tone::Plain,
        };
        let part = |slot: Slot| self.recording.narrator.part_at(slot).prefix();
        if self.shared {
            row.cell().text(&grouped(entry.times));
            row.cell().text(&self.title(entry.call)).tone(tone);
        } else {
            row.cell().count(entry.number()).tone(Tone::Faint);
            row.cell().text(&self.outline.branches(index, MOST_INDENTED_LEVELS));
            row.text(&part(entry.made_at)).text(&self.title(entry.call)).tone(tone);
        }
        row.cell().text(&self.outcome(entry));
        let mut remarks = self.remarks(entry);
        if self.shared {
            let callees = self.outline.links.iter().filter(|link| link.from == index);
            let callee = |slot: Slot| Some(part(slot) + &self.title(slot.callee()?));
            let mut callees = callees.filter_map(|link| callee(link.slot));
            let mut named = Vec::from_iter(callees.by_ref().take(MOST_NAMED_CALLEES));
            named.extend(callees.next().map(|_| "…".into()));
            remarks.splice(0..0, named);
        }
        let remarks = (!remarks.is_empty()).then(|| remarks.join(", "));
        row.cell().text(&state_name(entry).into_iter().chain(remarks).join("; "));
    }
}

fn has_raised(entry: &Entry) -> bool {
    entry.has_ended() && matches!(entry.call.ending(), Ending::Raised(_))
}

fn state_name(entry: &Entry) -> Option<String> {
    match entry.state {
        State::Timeless => None,
        // Its remark says how it ended.
        State::Finished if has_raised(entry) => None,
        State::Finished => Some(tr!("state-finished")),
        State::Waiting => Some(tr!("state-waiting")),
        State::Running => Some(tr!("state-running")),
        State::ToCome => Some(tr!("state-to-come")),
    }
}

impl Content for CallTree<'_> {
    fn write_document(&self, page: &mut dyn Page) -> io::Result<()> {
        if self.outline.entries.is_empty() {
            page.paragraph(&self.recording.narrator.why_empty())?;
            return write_faults(self.recording, page);
        }
        if page.draws_pictures()
            && let Some(picture) = self.picture()
        {
            page.add(Block::Picture(&picture))?;
            return write_faults(self.recording, page);
        }
        if let Some(moment) = self.moment_in_words() {
            page.paragraph(&moment)?;
        }
        let columns = vec![
            Column::number(if self.shared { tr!("tree-column-times") } else { "#".into() }),
            Column::text(tr!("column-call")),
            Column::text(tr!("tree-column-outcome")),
            Column::prose(tr!(if self.shared { "tree-column-calls" } else { "tree-column-notes" })),
        ];
        let entries = self.outline.entries.iter().enumerate();
        parts::write_constants(self.recording, page)?;
        page.table(columns, entries, |row, (index, entry)| self.fill_row(row, index, entry))?;
        page.paragraph(&self.legend().join(" "))?;
        write_faults(self.recording, page)
    }

    fn picture(&self) -> Option<Picture> {
        let title = tr!("tree-title", subject = self.recording.title);
        let mut graph = Graph { title, ..Graph::default() };
        if self.outline.entries.is_empty() {
            graph
                .nodes
                .push(Node { title: self.recording.narrator.why_empty(), ..Node::default() });
            return Some(Picture::Graph(graph));
        }
        graph.nodes = self.outline.entries.iter().map(|entry| self.node(entry)).collect();
        let edge = |link: &outline::Link| Edge {
            from: link.from,
            to: link.to,
            number: self.recording.narrator.part_at(link.slot).number(),
            on_stack: link.on_stack,
        };
        graph.edges = self.outline.links.iter().map(edge).collect();
        graph.legend = self.legend();
        graph.legend.extend(self.recording.notation.constants(&self.recording.tree));
        if graph.nodes.iter().any(|node| node.repeated) {
            graph.legend.push(tr!("tree-legend-repeats"));
        }
        if let Some(moment) = self.moment_in_words() {
            graph.legend.extend([moment, tr!("tree-legend-states")]);
        }
        Some(Picture::Graph(graph))
    }
}
