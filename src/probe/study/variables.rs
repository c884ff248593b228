//! Which variables a function has, and which it can see from outside.

use std::ops::Range;

use itertools::Itertools;

use super::{Kind, Studied, Syntax, Variable};
use crate::sorting::InOrder;

const NUMBER_WORDS: [&str; 12] = [
    "short", "int", "long", "signed", "unsigned", "float", "double", "bool", "boolean", "char",
    "ll", "size_t",
];

#[derive(Clone)]
pub struct Local<'p> {
    pub variable: Variable<'p>,
    pub declaration: Syntax<'p>,
    /// The positions at which it exists.
    pub scope: Range<usize>,
}

impl Variable<'_> {
    /// By the words of its type, whatever its pointers and dimensions.
    pub fn is_of_numbers(&self) -> bool {
        self.type_name.split_whitespace().all(|word| NUMBER_WORDS.contains(&word))
    }

    /// C++'s `Types... values`.
    pub fn is_a_pack(&self) -> bool {
        self.name.parent().is_some_and(|outer| outer.is("variadic_declarator"))
    }

    pub fn is_a_number(&self) -> bool {
        self.is_of_numbers() && self.pointers + self.dimensions == 0 && !self.is_reference
    }
}

impl<'s, 'p> Studied<'s, 'p> {
    pub fn locals(self) -> Vec<Local<'p>> {
        let own = self
            .study
            .variables
            .iter()
            .filter(|variable| variable.owner == self.node && !variable.is_parameter);
        let local = |variable: &Variable<'p>| {
            let declaration = variable.name.ancestors().find(|outer| outer.is_statement())?;
            let holds_it = |outer: &Syntax| {
                outer.is_statement() && (outer.kind() != Kind::Clause || outer.is("switch_block"))
            };
            let (around, start) = match declaration.kind() {
                Kind::ForEach => (declaration, declaration.field("body")?.bytes().start),
                Kind::Declaration => {
                    (declaration.ancestors().find(holds_it)?, declaration.bytes().end)
                }
                _ => return None,
            };
            Some(Local { variable: *variable, declaration, scope: start..around.bytes().end })
        };
        own.filter(|variable| self.body.contains(variable.name))
            .filter_map(local)
            .filter(|local| holds_data(&local.variable))
            .collect()
    }

    pub fn parameters_with_data(self) -> Vec<Variable<'p>> {
        self.parameters.iter().copied().filter(holds_data).collect()
    }

    /// The globals, fields and captured variables that it names.
    pub fn outside_variables(self) -> Vec<&'s Variable<'p>> {
        let is_a_use = |node: &Syntax| {
            let of_another = node
                .parent()
                .and_then(Syntax::object)
                .is_some_and(|object| object != *node && !object.is("this"));
            (node.kind() == Kind::Name || node.is("field_identifier"))
                && !(node.is_field("field") && of_another)
        };
        // A loop's stack is often a global that only its push and pop name.
        let calls =
            self.body.own_nodes().filter(|node| node.kind() == Kind::Call && !self.is_on_a_cycle());
        let helpers =
            calls.flat_map(|call| self.targets(call)).filter(|helper| !helper.is_on_a_cycle());
        let of_helpers = helpers.unique_by(|helper| helper.number).flat_map(|helper| {
            helper.body.own_nodes().filter(move |name| helper.variable(name.text()).is_none())
        });
        let names =
            self.body.own_nodes().chain(of_helpers).filter(is_a_use).map(Syntax::text).unique();
        let is_hidden =
            |name: &&str| self.study.variables_named(name).any(|one| one.owner == self.node);
        let variables = names.filter(|name| !is_hidden(name)).filter_map(|name| self.sees(name));
        let is_of_its_object =
            |variable: &Variable| variable.owner.kind() == Kind::Class && !variable.is_static;
        // A constructor's object has no fields yet, and a node is shown whole.
        let shows_fields = !self.walks_from_its_object()
            && (self.names_a_result_type() || self.node.kind() == Kind::Lambda);
        variables
            .filter(|variable| {
                holds_data(variable) && (shows_fields || !is_of_its_object(variable))
            })
            .collect()
    }

    /// Whether it is a method that calls itself on another object, as `left.insert(key)` does.
    pub fn walks_from_its_object(self) -> bool {
        let is_on_another = |call: Syntax<'p>| {
            self.is_recursive_call(call) && call.object().is_some_and(|object| !object.is("this"))
        };
        self.has_receiver && self.names_a_result_type() && self.body.own_nodes().any(is_on_another)
    }

    /// The variable that a name means where the function's body begins.
    pub(super) fn sees(self, name: &str) -> Option<&'s Variable<'p>> {
        let start = self.body.bytes().start;
        let in_scope = |variable: &&Variable<'p>| match variable.owner.kind() {
            Kind::Class => {
                let is_member =
                    self.class == Some(variable.owner) || variable.owner.contains(self.node);
                is_member && (variable.is_static || self.has_receiver_of(variable))
            }
            _ if variable.owner == self.node => variable.is_parameter,
            Kind::Function | Kind::Lambda => {
                let scope =
                    variable.name.ancestors().find(|ancestor| ancestor.kind() == Kind::Block);
                let is_around = if variable.is_parameter { Some(variable.owner) } else { scope };
                is_around.is_some_and(|scope| scope.contains(self.node))
                    && variable.name.bytes().end < start
                    && self.captures(name)
            }
            _ => variable.name.bytes().end < start,
        };
        self.study
            .variables_named(name)
            .filter(in_scope)
            .in_order_of(|v| v.owner.depth())
            .next_back()
    }

    fn has_receiver_of(self, field: &Variable<'p>) -> bool {
        match self.node.kind() {
            Kind::Lambda => self.captures("this"),
            _ => self.has_receiver && self.class == Some(field.owner),
        }
    }

    fn captures(self, name: &str) -> bool {
        let mut captured =
            self.node.field("captures").into_iter().flat_map(|captures| captures.parts());
        captured.any(|capture| capture.is("lambda_default_capture") || capture.text() == name)
    }
}

/// Not a function, and not a stream.
fn holds_data(variable: &Variable) -> bool {
    let others = ["function", "stream", "Scanner", "Reader", "Writer", "Tokenizer", "Random"];
    !others.iter().any(|word| variable.type_name.contains(word))
        && variable
            .initial_value
            .is_none_or(|value| !value.descendants().any(|part| part.lambda_name().is_some()))
        && !variable.is_a_pack()
}
