//! The facts about each function, as the protocol's records.

use std::fmt::Display;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::flow::{Flow, Stop, StopsWhen};
use super::results::Uses;
use super::{Memo, Studied, Study};
use crate::recording::protocol::record;

impl Study<'_> {
    /// The `function` and `fact` records. `call` is that of `--call`.
    pub fn records(&self, call: Option<&str>) -> String {
        let flows = self
            .functions()
            .map(|function| function.is_traceable.then(|| Flow::of(function)))
            .collect_vec();
        let can_stop = |function: &Studied| {
            function.is_opaque || flows[function.number].as_ref().is_none_or(|flow| flow.can_stop)
        };
        let stopping: FxHashSet<_> = self
            .functions()
            .filter(can_stop)
            .map(|function| self.cycles[function.number])
            .collect();
        let uses = Uses::of(self, call);
        let mut records = String::new();
        for function in self.functions() {
            let line = function.name.line();
            let head = [function.name.compact_text().replace(' ', "")].into_iter();
            let lines = [line, function.node.line(), function.node.last_line()]
                .map(|line| line.to_string());
            let parameters =
                function.parameters.iter().map(|parameter| parameter.name.text().into());
            records += &record("function", head.chain(lines).chain(parameters));
            let Some(flow) = &flows[function.number] else { continue };
            let is_endless =
                function.is_on_a_cycle() && !stopping.contains(&self.cycles[function.number]);
            let qualities = [
                ("endless", is_endless),
                ("must-return", function.must_return && function.gives_value),
                ("reads-outside", function.reads_outside()),
            ];
            let memo = Memo::of(function);
            let key = memo.key_parameters(function).unwrap_or_default();
            let tables =
                function.parameters.iter().positions(|one| memo.is_kept_in(one.name.text()));
            let facts =
                (qualities.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| (name, line)))
                    .chain(self.cycles[function.number].map(|cycle| ("cycle", cycle)))
                    .chain(
                        function
                            .parameters
                            .iter()
                            .positions(|one| function.keeps(one))
                            .map(|at| ("keeps", at)),
                    )
                    .chain(key.into_iter().map(|at| ("key", at)))
                    .chain(tables.map(|at| ("table", at)))
                    .chain(uses.facts(function));
            let number = function.number.to_string();
            for (name, line) in facts {
                records += &record("fact", [&number, name, &line.to_string()]);
            }
            for (Stop { guard, is_partial, .. }, decider) in flow.stops(&memo) {
                let how = match guard.stops_when {
                    StopsWhen::Fails => "fails",
                    StopsWhen::LoopIsIdle => "loop",
                    _ => "holds",
                };
                let fields: [&dyn Display; 5] =
                    [&number, &how, &guard.test.line(), &decider, &u8::from(is_partial)];
                records += &record("stop", fields);
            }
            records += &record("watchable", [&*number].into_iter().chain(function.watchable()));
        }
        records
    }
}
