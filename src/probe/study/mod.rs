//! What the source of a C, C++ or Java file says about its functions. A language finds the
//! definitions and variables; the rest is the same for all three.

mod call;
mod definition;
mod effects;
mod flow;
mod formulas;
mod gauges;
mod hidden;
mod lines;
mod marks;
mod memo;
mod records;
mod results;
mod sketch;
mod variables;
mod watches;

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

pub use definition::{Definition, Studied, Variable};
pub use formulas::Formula;
pub use gauges::Gauge;
pub use hidden::{closers, heads, recursive_heads};
pub use lines::{LineStart, Lines, StartsAt};
pub use marks::{ENDS, Mark};
pub use variables::Local;
pub use watches::Watch;

pub use crate::syntax::{Kind, Parsed, Syntax};

use self::memo::Memo;
use crate::recording::cycles;
use crate::text::{Problem, grouped, problem};

/// Statements nested deeper than this are not looked into, since that is done by recursion.
const DEEPEST_NESTING: usize = 400;
/// Any call may be to any function of its name, so the work can grow as the square of this.
const MOST_FUNCTIONS: usize = 2000;

pub struct Study<'p> {
    pub root: Syntax<'p>,
    /// In the order of the source. A function's place here is its number.
    pub definitions: Vec<Definition<'p>>,
    pub variables: Vec<Variable<'p>>,
    /// The recursive functions that are of a kind that cannot be traced, each with its line.
    pub untraceable: Vec<(String, usize)>,
    /// For each definition, the cycle through which a call may come back to it.
    cycles: Vec<Option<usize>>,
    by_name: FxHashMap<&'p str, Vec<usize>>,
    variables_by_name: FxHashMap<&'p str, Vec<usize>>,
    class_names: FxHashSet<&'p str>,
    /// Whether a sum or a cast may run the program's own code.
    has_operators: bool,
}

impl<'p> Study<'p> {
    pub fn new(
        root: Syntax<'p>,
        mut definitions: Vec<Definition<'p>>,
        variables: Vec<Variable<'p>>,
    ) -> Result<Self, Problem> {
        if definitions.len() > MOST_FUNCTIONS {
            return Err(problem!(
                "program-too-many-functions",
                most = grouped(MOST_FUNCTIONS as u128)
            ));
        }
        for definition in &mut definitions {
            let deepest = definition.node.depth() + DEEPEST_NESTING;
            definition.is_traceable &=
                definition.body.own_nodes().all(|node| node.depth() < deepest);
            definition.is_opaque |= definition.body.has_error();
        }
        let by_name = places_by_name(definitions.iter().map(|definition| definition.name));
        let variables_by_name = places_by_name(variables.iter().map(|variable| variable.name));
        let class_names = root.descendants().filter_map(Syntax::class_name).collect();
        let has_operators = definitions.iter().any(|function| {
            let sign = function.name.text().strip_prefix("operator").map(str::trim);
            function.name.is("operator_cast") || matches!(sign, Some("+" | "-" | "*" | "/"))
        });
        let mut study = Self {
            root,
            definitions,
            variables,
            untraceable: Vec::new(),
            cycles: Vec::new(),
            by_name,
            variables_by_name,
            class_names,
            has_operators,
        };
        let calls = study.functions().flat_map(|definition| {
            definition.callees().unique().map(move |callee| (definition.number, callee))
        });
        study.cycles = cycles(study.definitions.len(), calls);
        let lost = study
            .functions()
            .filter(|definition| definition.is_on_a_cycle() && !definition.is_traceable);
        study.untraceable = lost
            .map(|definition| (definition.name.text().into(), definition.name.line()))
            .collect();
        Ok(study)
    }

    pub fn functions(&self) -> impl Iterator<Item = Studied<'_, 'p>> + Clone {
        (0..self.definitions.len()).map(|number| Studied { study: self, number })
    }

    /// By their numbers.
    pub fn traceable(&self) -> BTreeSet<usize> {
        self.definitions.iter().positions(|definition| definition.is_traceable).collect()
    }

    pub fn functions_named(
        &self,
        name: &str,
    ) -> impl Iterator<Item = Studied<'_, 'p>> + use<'_, 'p> {
        let numbers = self.by_name.get(name).into_iter().flatten();
        numbers.map(|&number| Studied { study: self, number })
    }

    pub fn variables_named(&self, name: &str) -> impl Iterator<Item = &Variable<'p>> + use<'_, 'p> {
        self.variables_by_name.get(name).into_iter().flatten().map(|&at| &self.variables[at])
    }

    pub fn has_class(&self, name: &str) -> bool {
        self.class_names.contains(name)
    }

    /// The recursive functions that their tokens show, where the parser found none.
    pub fn unparsed_functions(&self) -> Vec<(String, usize)> {
        let heads = recursive_heads(&self.root.tokens().collect_vec()).into_iter();
        let is_lost = |name: &Syntax| {
            self.root.has_error() && self.functions_named(name.text()).next().is_none()
        };
        heads.filter(is_lost).map(|name| (name.text().into(), name.line())).collect()
    }
}

fn places_by_name<'p>(names: impl Iterator<Item = Syntax<'p>>) -> FxHashMap<&'p str, Vec<usize>> {
    let mut places = FxHashMap::<_, Vec<_>>::default();
    names.enumerate().for_each(|(place, name)| places.entry(name.text()).or_default().push(place));
    places
}
