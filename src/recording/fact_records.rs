//! The facts that a probe's records state, and those that follow from the calls of the whole run.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::protocol::Record;
use super::{Facts, cycles};

/// Which function has called which, by their numbers.
pub(super) type Edges = FxHashSet<(usize, usize)>;

impl Facts {
    /// Any record that states no fact is passed over.
    pub(super) fn learn(&mut self, record: Record) {
        match record {
            Record::Function(function) => self.add(*function),
            Record::Fact { function, name, number } => {
                let Some(function) = self.functions.get_mut(function) else { return };
                match name {
                    "generator" => function.is_generator = true,
                    "top-level" => function.is_top_level = true,
                    "must-return" => function.must_return = true,
                    "answers-in-loop" => function.answers_inside_its_loop = true,
                    "endless" => function.is_endless = true,
                    "result-used" => function.is_result_used = true,
                    "reads-outside" => function.reads_outside = true,
                    "cycle" => function.cycle = Some(number),
                    "keeps" => function.kept_parameters.push(number),
                    "key" => function.key_parameters.push(number),
                    "table" => function.table_parameters.push(number),
                    "stores" => function.storing_lines.push(number),
                    "drops" => function.dropping_lines.push(number),
                    "needed" => function.needing_lines.push(number),
                    _ => {}
                }
            }
            Record::Stop(function, stop) => {
                self.functions.get_mut(function).into_iter().for_each(|one| one.stops.push(stop));
            }
            Record::Watchable(function, names) => {
                if let Some(function) = self.functions.get_mut(function) {
                    function.watchable = names;
                }
            }
            Record::Untraced(function) => self.untraced.push(function),
            Record::Pasted(lines) => self.pasted_lines = lines,
            Record::MixedOutput => self.has_mixed_output = true,
            Record::Unflushed(is_so) => self.has_unflushed_output = is_so,
            Record::Withheld(text) => _ = self.withheld_watches.insert(text.into()),
            Record::Entry(entry) => self.entries.push(entry),
            Record::Sparing => self.has_spared_values = true,
            Record::LinesRefused => self.were_lines_refused = true,
            Record::Contained => self.keeps_to_itself = true,
            _ => {}
        }
    }

    pub(super) fn mark_cycles(&mut self, edges: &Edges) {
        let functions = &mut self.functions;
        let cycles = cycles(functions.len(), edges.iter().copied());
        for (function, cycle) in functions.iter_mut().zip(cycles) {
            function.is_recursive = cycle.is_some();
        }
    }

    /// What a helper reads, its callers depend on.
    pub(super) fn mark_readers(&mut self, edges: &Edges) {
        let functions = &mut self.functions;
        let callers = edges.iter().map(|&(caller, callee)| (callee, caller)).into_group_map();
        let mut pending =
            functions.iter().positions(|function| function.reads_outside).collect_vec();
        while let Some(reader) = pending.pop() {
            for &caller in callers.get(&reader).into_iter().flatten() {
                if !std::mem::replace(&mut functions[caller].reads_outside, true) {
                    pending.push(caller);
                }
            }
        }
    }
}
