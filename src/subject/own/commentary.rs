//! The narrator of a program that we have never seen. It says only what the run and the source show.

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;

use crate::probe::{Evidence, Function, Run, Stop};
use crate::subject::narrator::summary;
use crate::subject::recording::{show_frame_briefly, show_value};
use crate::subject::{Idea, Narrator, Part, Reason};
use crate::text::{grouped, shortened, tr};
use crate::tree::{Action, Call, Ending, Event, Slot, Step, Symbols, Tree};

/// Of each kind, the idea names at most this many lines.
const MOST_POINTS: usize = 4;
/// In characters, for a call or a line of code inside a sentence.
const LONGEST_QUOTE: usize = 60;

pub struct Commentary {
    run: Rc<Run>,
    line_count: usize,
    prints_pieces: bool,
    recursive_names: Vec<String>,
    stops: BTreeSet<(usize, Stop)>,
    /// The lines on which a recursive function called one.
    recursive_lines: BTreeSet<usize>,
}

impl Commentary {
    pub fn new(run: Rc<Run>, tree: &Tree, shown: &[&Function]) -> Self {
        let recursive = || shown.iter().filter(|function| function.is_recursive);
        let mut commentary = Self {
            recursive_names: recursive().map(|function| function.name.clone()).unique().collect(),
            stops: recursive().flat_map(|function| function.stops.iter().copied()).collect(),
            recursive_lines: BTreeSet::new(),
            prints_pieces: tree
                .calls()
                .flat_map(Call::slots)
                .any(|slot| matches!(slot.action(), Action::Print(print) if !print.newline)),
            line_count: run.source.text.lines().count(),
            run,
        };
        let mut lines = BTreeSet::new();
        for slot in tree.calls().flat_map(Call::slots) {
            let line = slot.site().parse().ok().filter(|line| !lines.contains(line));
            let is_recursive = |call| commentary.is_recursive(call);
            lines.extend(
                line.filter(|_| {
                    slot.callee().is_some_and(is_recursive) && is_recursive(slot.owner)
                }),
            );
        }
        commentary.recursive_lines = lines;
        commentary
    }

    fn is_recursive(&self, call: Call) -> bool {
        self.run.facts.function_of(call).is_some_and(|function| function.is_recursive)
    }

    fn quote(&self, line: usize) -> String {
        let code = self.run.source.line(line).unwrap_or_default().replace(['\t', '\u{a0}'], " ");
        shortened(code.trim_end_matches([':', '{', ' ']), LONGEST_QUOTE).into_owned()
    }

    fn part(&self, call: Call) -> Part {
        match call.ending() {
            Ending::Cached(_) => Part::Cached,
            _ if !self.is_recursive(call) => Part::Whole,
            _ if call.callees().any(|callee| self.is_recursive(callee)) => Part::Recursive,
            Ending::Returned(_) | Ending::Yielded(_) => Part::BaseCase,
            Ending::Raised(_) | Ending::CutShort => Part::Failure,
        }
    }

    fn opening(&self, call: Call, made_at: Slot) -> String {
        match (self.part(call), call.ending()) {
            (Part::Cached, _) => tr!("case-cached", text = tr!("own-enter-cached")),
            (Part::BaseCase, _) => tr!("case-base", text = tr!("own-enter-base")),
            (Part::Recursive, _) => {
                let text = match call.callees().filter(|c| self.is_recursive(*c)).exactly_one() {
                    Ok(only) => tr!("own-enter-one", call = brief(only)),
                    Err(all) => tr!("own-enter-several", calls = grouped(all.count() as u128)),
                };
                tr!("case-recursive", text = text)
            }
            (Part::Failure, Ending::CutShort) => tr!("own-enter-cut-short"),
            (Part::Failure, _) => tr!("own-enter-last"),
            _ => tr!("own-enter-plain", line = self.line_or_zero(made_at.site())),
        }
    }

    fn closing(&self, call: Call, caller: Call) -> String {
        let line = self.line_or_zero(call.ending_site());
        let whom = if caller.is_root() { tr!("own-the-program") } else { brief(caller) };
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
                let value = show_value(value, &Symbols::default());
                let value = shortened(&value, LONGEST_QUOTE / 2);
                tr!("own-leave-value", line = line, value = value, caller = whom)
            }
            _ if Evidence::FellOff.lines(call).next().is_some() => {
                tr!("own-leave-end", caller = whom)
            }
            _ => tr!("own-leave-return", line = line, caller = whom),
        }
    }

    /// Messages leave out line 0.
    fn line_or_zero(&self, site: &str) -> usize {
        site.parse().ok().filter(|&line| line <= self.line_count).unwrap_or(0)
    }
}

impl Narrator for Commentary {
    fn idea(&self) -> Idea {
        let (names, count) = (self.recursive_names.join(", "), self.recursive_names.len());
        let lead = tr!("own-idea", names = names, count = count, file = self.run.source.name);
        let base = |&(line, stop): &(usize, Stop)| {
            let id = match stop {
                Stop::TestHolds => "own-idea-holds",
                Stop::TestFails => "own-idea-fails",
                Stop::IdleLoop => "own-idea-loop",
            };
            tr!(id, line = line, code = self.quote(line))
        };
        let mut bases: Vec<String> = self.stops.iter().take(MOST_POINTS).map(base).collect();
        let mut functions = self.run.facts.functions.iter().filter(|own| own.is_recursive);
        if bases.is_empty() && count > 0 && functions.all(|function| function.is_endless) {
            bases.push(tr!("own-idea-no-base"));
        }
        let bases = bases.iter().map(|text| Part::BaseCase.because(tr!("case-base", text = text)));
        let calls = self.recursive_lines.iter().take(MOST_POINTS).map(|&line| {
            let text = tr!("own-idea-holds", line = line, code = self.quote(line));
            Part::Recursive.because(tr!("case-recursive", text = text))
        });
        Idea { lead, points: bases.chain(calls).collect() }
    }

    fn why(&self, step: Step) -> Reason {
        match step.event() {
            Event::Call(call) => self.part(call).because(self.opening(call, step.slot)),
            Event::End(call) => {
                let has_raised = matches!(call.ending(), Ending::Raised(_));
                let part = if has_raised { Part::Failure } else { self.part(call) };
                part.because(self.closing(call, step.slot.owner))
            }
            Event::Print(_) | Event::Move(_) => {
                let (owner, line) = (step.slot.owner, self.line_or_zero(step.slot.site()));
                let part = if owner.is_root() { Part::Whole } else { self.part(owner) };
                part.because(tr!("own-print", line = line))
            }
        }
    }

    fn is_base_case(&self, call: Call) -> bool {
        self.part(call) == Part::BaseCase
    }

    fn summary(&self, call: Call) -> String {
        summary(call, self.prints_pieces)
    }

    fn waiting(&self, slot: Slot) -> String {
        tr!("own-wait", call = slot.callee().map(brief).unwrap_or_default())
    }
}

fn brief(call: Call) -> String {
    shortened(&show_frame_briefly(call.frame(), &Symbols::default()), LONGEST_QUOTE).into_owned()
}
