//! What the source of a C, C++ or Java file says about its functions. A language finds the
//! definitions and variables; the rest is the same for all three.

mod effects;
mod flow;
mod gauges;
mod hidden;
mod marks;
mod memo;
mod parts;
mod results;
mod syntax;
mod watches;

use std::ops::RangeInclusive;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

pub use gauges::Gauge;
pub use hidden::{closers, heads, recursive_heads};
pub use marks::{ENDS, Mark};
pub use syntax::{Kind, Parsed, Syntax};
pub use watches::Watch;

use self::flow::Flow;
use self::memo::Memo;
use super::cycles::cycles;
use super::protocol::record;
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
}

pub struct Definition<'p> {
    pub name: Syntax<'p>,
    pub node: Syntax<'p>,
    pub body: Syntax<'p>,
    /// Those that are shown.
    pub parameters: Vec<Variable<'p>>,
    pub arity: RangeInclusive<usize>,
    /// The parameter through which a lambda is given itself.
    pub alias: Option<&'p str>,
    /// The body of its class, if the file has it.
    pub class: Option<Syntax<'p>>,
    pub has_receiver: bool,
    pub gives_value: bool,
    pub is_traceable: bool,
    /// Whether the compiler may need to run it, which it cannot do with a probe inside.
    pub is_constant: bool,
    /// Whether a macro in it may hide a `return` or a call.
    pub is_opaque: bool,
}

#[derive(Clone, Copy)]
pub struct Variable<'p> {
    pub name: Syntax<'p>,
    /// The function, lambda or class body that declares it, or else the file.
    pub owner: Syntax<'p>,
    pub type_name: &'p str,
    pub is_parameter: bool,
    pub is_static: bool,
    pub is_reference: bool,
    pub is_pointer: bool,
    /// Whether its items and fields are its own, so that nobody else sees them change.
    pub is_self_contained: bool,
    pub dimensions: usize,
    pub initial_value: Option<Syntax<'p>>,
}

/// One definition, as a part of its file.
#[derive(Clone, Copy)]
pub struct Studied<'s, 'p> {
    pub study: &'s Study<'p>,
    pub number: usize,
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
        for own in &mut definitions {
            let deepest = own.node.depth() + DEEPEST_NESTING;
            own.is_traceable &= own.body.own_nodes().all(|node| node.depth() < deepest);
            own.is_opaque |= own.body.has_error();
        }
        let by_name = places_by_name(definitions.iter().map(|own| own.name));
        let variables_by_name = places_by_name(variables.iter().map(|own| own.name));
        let class_names = root.descendants().filter_map(Syntax::class_name).collect();
        let mut study = Self {
            root,
            definitions,
            variables,
            untraceable: Vec::new(),
            cycles: Vec::new(),
            by_name,
            variables_by_name,
            class_names,
        };
        let calls = study
            .functions()
            .flat_map(|own| own.callees().unique().map(move |callee| (own.number, callee)));
        study.cycles = cycles(study.definitions.len(), calls);
        let lost = study.functions().filter(|own| own.is_on_a_cycle() && !own.is_traceable);
        study.untraceable = lost.map(|own| (own.name.text().into(), own.name.line())).collect();
        Ok(study)
    }

    pub fn functions(&self) -> impl Iterator<Item = Studied<'_, 'p>> + Clone {
        (0..self.definitions.len()).map(|number| Studied { study: self, number })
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

    /// Gives a call of `--call` an object, if it starts with a method that needs one.
    pub fn with_receiver(&self, call: &str, new_object: impl Fn(&str) -> String) -> String {
        let name = call.split('(').next().unwrap_or_default().trim();
        let method = self
            .functions_named(name)
            .find(|own| own.has_receiver && own.node.field("type").is_some());
        method.and_then(|own| own.class?.class_name()).map_or(String::new(), new_object) + call
    }

    /// The function that a call from outside would most likely be to.
    pub fn outermost(&self) -> Option<Studied<'_, 'p>> {
        let candidates = self.functions().filter(|own| {
            let is_special = own.node.field("type").is_none() || own.name.text() == "main";
            own.node.kind() == Kind::Function && !is_special
        });
        let called: FxHashSet<usize> = (candidates.clone())
            .flat_map(|own| own.callees().filter(move |&callee| !own.shares_a_cycle_with(callee)))
            .collect();
        let leads_to_recursion = |own: &Studied| {
            own.is_on_a_cycle() || own.callees().any(|callee| self.cycles[callee].is_some())
        };
        candidates.min_by_key(|own| (called.contains(&own.number), !leads_to_recursion(own)))
    }

    /// The `function` and `fact` records. `call` is that of `--call`.
    pub fn records(&self, call: Option<&str>) -> String {
        let flows =
            self.functions().map(|own| own.is_traceable.then(|| Flow::of(own))).collect_vec();
        let can_stop = |own: &Studied| {
            own.is_opaque || flows[own.number].as_ref().is_none_or(|flow| flow.can_stop)
        };
        let stopping: FxHashSet<_> =
            self.functions().filter(can_stop).map(|own| self.cycles[own.number]).collect();
        let uses = results::Uses::of(self, call);
        let mut records = String::new();
        for own in self.functions() {
            let line = own.name.line();
            let head = [own.name.compact_text().replace(' ', "")].into_iter();
            let lines = [line, own.node.line(), own.node.last_line()].map(|line| line.to_string());
            let parameters = own.parameters.iter().map(|parameter| parameter.name.text().into());
            records += &record("function", head.chain(lines).chain(parameters));
            let Some(flow) = &flows[own.number] else { continue };
            let is_endless = own.is_on_a_cycle() && !stopping.contains(&self.cycles[own.number]);
            let facts = (is_endless.then_some(("endless", line)).into_iter())
                .chain(flow.stops(&Memo::of(own)))
                .chain(uses.facts(own));
            for (name, line) in facts {
                records += &record("fact", [own.number.to_string(), name.into(), line.to_string()]);
            }
        }
        records
    }
}

impl<'s, 'p> Studied<'s, 'p> {
    pub fn is_on_a_cycle(self) -> bool {
        self.study.cycles[self.number].is_some()
    }

    /// The functions that a node inside this one may be a call of.
    pub fn targets(self, call: Syntax<'p>) -> impl Iterator<Item = Studied<'s, 'p>> {
        let name = call.called().unwrap_or_default();
        let is_itself = self.alias == Some(name);
        let count = call.arguments().len();
        let named =
            || self.study.functions_named(name).filter(move |own| own.arity.contains(&count));
        let is_fellow = move |own: &Studied| own.class == self.class;
        let is_on_itself = call.kind() == Kind::Call
            && call.object().is_none_or(|own| own.is("this"))
            && call.field("function").is_none_or(|own| own.field("scope").is_none());
        let stays_in_class = is_on_itself && named().any(|own| is_fellow(&own));
        named()
            .filter(move |own| !is_itself && (!stays_in_class || is_fellow(own)))
            .chain(is_itself.then_some(self))
    }

    /// The parameter or local variable that a name means here.
    pub fn variable(self, name: &str) -> Option<&'s Variable<'p>> {
        let (all, bytes) = (&self.study.variables, self.node.bytes());
        let places = self.study.variables_by_name.get(name)?;
        let first = places.partition_point(|&at| all[at].name.bytes().start < bytes.start);
        Some(&all[*places.get(first)?]).filter(|variable| self.node.contains(variable.owner))
    }

    fn shares_a_cycle_with(self, other: usize) -> bool {
        self.is_on_a_cycle() && self.study.cycles[self.number] == self.study.cycles[other]
    }

    fn is_recursive_call(self, node: Syntax<'p>) -> bool {
        self.targets(node).any(|target| self.shares_a_cycle_with(target.number))
    }

    /// A function that is only named may be called too, as `Main::visit` is by a `forEach`.
    fn callees(self) -> impl Iterator<Item = usize> {
        let references = self.body.own_nodes().filter(|node| node.is("method_reference"));
        let named = references.filter_map(|node| node.tokens().last());
        let named = named.flat_map(move |name| self.study.functions_named(name.text()));
        let called = self.body.own_nodes().flat_map(move |node| self.targets(node));
        called.chain(named).map(|target| target.number)
    }
}

impl<'p> std::ops::Deref for Studied<'_, 'p> {
    type Target = Definition<'p>;

    fn deref(&self) -> &Definition<'p> {
        &self.study.definitions[self.number]
    }
}

fn places_by_name<'p>(names: impl Iterator<Item = Syntax<'p>>) -> FxHashMap<&'p str, Vec<usize>> {
    let mut places = FxHashMap::<_, Vec<_>>::default();
    names.enumerate().for_each(|(place, name)| places.entry(name.text()).or_default().push(place));
    places
}
