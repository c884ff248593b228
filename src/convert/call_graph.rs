//! The calls between the functions of a file, and the cycles that they make.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::callees::Resolver;
use super::outline::Outline;
use crate::recording::cycles;
use crate::syntax::{Kind, Syntax};

pub struct CallGraph<'p> {
    pub calls: Vec<Call<'p>>,
    /// For each function, the number of the cycle that it is on.
    pub cycles: Vec<Option<usize>>,
}

pub struct Call<'p> {
    pub node: Syntax<'p>,
    /// `None` at the top level.
    pub caller: Option<usize>,
    /// The functions that it may be to.
    pub callees: Vec<usize>,
    pub is_certain: bool,
    /// Whether it is certain only once its object has been found to be of the caller's class.
    pub needs_a_guard: bool,
}

impl<'p> CallGraph<'p> {
    pub fn of(outline: &Outline<'p>) -> Self {
        let resolver = Resolver::new(outline);
        let numbered = outline.functions.iter().enumerate();
        let mut by_name = FxHashMap::<&str, Vec<usize>>::default();
        numbered
            .for_each(|(number, function)| by_name.entry(function.name).or_default().push(number));
        let calls = outline.root.descendants().filter(|node| node.kind() == Kind::Call).filter_map(
            |node| {
                let (callees, is_certain) = resolver.callees(node, by_name.get(node.called()?)?);
                let (caller, is_certain) =
                    (outline.number_around(node), is_certain && callees.len() == 1);
                let guarded = caller.filter(|caller| {
                    callees.contains(caller) && resolver.is_worth_a_guard(node, *caller, is_certain)
                });
                let (needs_a_guard, callees) =
                    (guarded.is_some(), guarded.map_or(callees, |caller| vec![caller]));
                Some(Call {
                    node,
                    caller,
                    callees,
                    is_certain: is_certain || needs_a_guard,
                    needs_a_guard,
                })
            },
        );
        let mut graph = Self { calls: calls.collect(), cycles: Vec::new() };
        graph.cycles = graph.cycles_without(outline.functions.len(), &[]);
        graph
    }

    /// As they are once these functions make no more calls.
    pub fn cycles_without(&self, functions: usize, silent: &[usize]) -> Vec<Option<usize>> {
        let certain = self.calls.iter().filter(|call| call.is_certain);
        let edges = certain.filter_map(|call| Some((call.caller?, call.callees[0])));
        cycles(functions, edges.filter(|(caller, _)| !silent.contains(caller)))
    }

    /// These, and all that they may call.
    pub fn reached_from(&self, functions: &[usize]) -> Vec<usize> {
        let (mut reached, mut next) = (functions.to_vec(), 0);
        while let Some(&caller) = reached.get(next) {
            let callees = self
                .calls
                .iter()
                .filter(|call| call.caller == Some(caller))
                .flat_map(|call| &call.callees);
            let new = callees.filter(|callee| !reached.contains(callee)).unique().collect_vec();
            reached.extend(new);
            next += 1;
        }
        reached
    }
}
