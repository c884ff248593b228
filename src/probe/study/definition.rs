//! A function or a variable, as a language describes it, and a function's place in its file.

use std::ops::RangeInclusive;

use super::{Kind, Study, Syntax};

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
    /// Whether, if it gives a value, reaching its end is undefined even when nobody wants that.
    pub must_return: bool,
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
    /// The number of `*`.
    pub pointers: usize,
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

impl<'p> Definition<'p> {
    /// Even `void`. A constructor, a destructor and a lambda name none.
    pub fn names_a_result_type(&self) -> bool {
        self.node.field("type").is_some()
    }

    /// Those that run in its own frame, outer ones first.
    pub fn statements(&self) -> impl Iterator<Item = Syntax<'p>> + use<'p> {
        let holders = self.body.direct_nodes().filter(|node| node.is_statement());
        holders.flat_map(Syntax::inner_statements)
    }

    pub fn returns(&self) -> impl Iterator<Item = Syntax<'p>> + use<'p> {
        self.body.direct_nodes().filter(|node| node.kind() == Kind::Return)
    }

    /// Wherever its body has this name, whichever variable that is.
    pub fn mentions(&self, name: &'p str) -> impl Iterator<Item = Syntax<'p>> + Clone + use<'p> {
        self.body.descendants().filter(move |node| node.kind() == Kind::Name && node.text() == name)
    }
}

impl<'s, 'p> Studied<'s, 'p> {
    pub fn is_on_a_cycle(self) -> bool {
        self.study.cycles[self.number].is_some()
    }

    pub fn has_line(self, line: usize) -> bool {
        (self.node.line()..=self.node.last_line()).contains(&line)
    }

    /// The functions that a node inside this one may be a call of.
    pub fn targets(self, call: Syntax<'p>) -> impl Iterator<Item = Studied<'s, 'p>> {
        let name = call.called().unwrap_or_default();
        let is_itself = self.alias == Some(name);
        let count = call.arguments().len();
        let named = || {
            self.study.functions_named(name).filter(move |function| function.arity.contains(&count))
        };
        let is_fellow = move |function: &Studied| function.class == self.class;
        let is_on_itself = call.kind() == Kind::Call
            && call.object().is_none_or(|object| object.is("this"))
            && call.field("function").is_none_or(|callee| callee.field("scope").is_none());
        let stays_in_class = is_on_itself && named().any(|function| is_fellow(&function));
        named()
            .filter(move |function| !is_itself && (!stays_in_class || is_fellow(function)))
            .chain(is_itself.then_some(self))
    }

    /// Whether a node inside this one may be a call of one of the file's functions.
    pub fn has_targets(self, call: Syntax<'p>) -> bool {
        self.targets(call).next().is_some()
    }

    /// The parameter or local variable that a name means here.
    pub fn variable(self, name: &str) -> Option<&'s Variable<'p>> {
        let (all, bytes) = (&self.study.variables, self.node.bytes());
        let places = self.study.variables_by_name.get(name)?;
        let first = places.partition_point(|&at| all[at].name.bytes().start < bytes.start);
        Some(&all[*places.get(first)?]).filter(|variable| self.node.contains(variable.owner))
    }

    pub(super) fn shares_a_cycle_with(self, other: usize) -> bool {
        self.is_on_a_cycle() && self.study.cycles[self.number] == self.study.cycles[other]
    }

    pub(super) fn is_recursive_call(self, node: Syntax<'p>) -> bool {
        self.targets(node).any(|target| self.shares_a_cycle_with(target.number))
    }

    /// A recursive call, a mention through which one may be made, or a call out of a table.
    pub(super) fn may_lead_back(self, node: Syntax<'p>) -> bool {
        let is_from_a_table = node.kind() == Kind::Call
            && node.field("function").is_some_and(|callee| callee.kind() == Kind::Subscript);
        is_from_a_table && self.is_on_a_cycle()
            || self.reached_by(node).any(|target| self.shares_a_cycle_with(target))
    }

    pub(super) fn callees(self) -> impl Iterator<Item = usize> {
        self.body.own_nodes().flat_map(move |node| self.reached_by(node))
    }

    /// A function that is only named may be called too, as `Main::visit` is by a `forEach`.
    fn reached_by(self, node: Syntax<'p>) -> impl Iterator<Item = usize> {
        let name = node.is("method_reference").then(|| node.tokens().last()).flatten();
        let named = name.into_iter().flat_map(move |name| self.study.functions_named(name.text()));
        self.targets(node).chain(named).map(|target| target.number)
    }
}

impl<'p> std::ops::Deref for Studied<'_, 'p> {
    type Target = Definition<'p>;

    fn deref(&self) -> &Definition<'p> {
        &self.study.definitions[self.number]
    }
}
