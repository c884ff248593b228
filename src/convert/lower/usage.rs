//! Which variables a piece of code reads and changes. In doubt it does both, which only saves more.

use super::{Lowering, Meaning};
use crate::convert::front::python;
use crate::convert::graph::{Code, Variables};
use crate::convert::outline::{Function, Storage, is_comprehension};
use crate::convert::types::is_scalar;
use crate::syntax::library::{PRINTERS, PURE};
use crate::syntax::{Grammar, Kind, Syntax};
use crate::text::is_among;

impl<'p> Lowering<'_, 'p> {
    /// With no text.
    pub(super) fn usage(&self, node: Syntax<'p>) -> Code {
        let (mut usage, mut sets) = (Code::default(), Variables::new());
        self.follow(node, &mut usage, &mut sets);
        Code { sets, ..usage }
    }

    /// `set` holds those that have certainly been given a value so far.
    fn follow(&self, node: Syntax<'p>, usage: &mut Code, set: &mut Variables) {
        if let Some(value) = self.replaced.get(&node) {
            usage.reads.extend(value.reads.difference(set));
            usage.changes.extend(&value.changes);
            return set.extend(&value.sets);
        }
        let (first, rest): (Vec<_>, Vec<_>) =
            node.children().partition(|child| runs_first(node, *child));
        first.into_iter().for_each(|child| self.follow(child, usage, set));
        match node.kind() {
            _ if node.children().next().is_none() => self.follow_token(node, usage, set),
            Kind::If | Kind::Conditional => {
                let after = node.branches().map(|branch| {
                    let mut set = set.clone();
                    branch.into_iter().for_each(|branch| self.follow(branch, usage, &mut set));
                    (!branch.is_some_and(never_ends)).then_some(set)
                });
                set.extend(
                    after
                        .into_iter()
                        .flatten()
                        .reduce(|one, other| &one & &other)
                        .unwrap_or_default(),
                );
            }
            // Its body runs where it is called.
            Kind::Function => {
                usage.changes.extend(rest.into_iter().flat_map(|child| self.usage(child).changes));
            }
            Kind::Loop if node.condition().is_some_and(is_always_true) => {
                let statements = node.field("body").into_iter().flat_map(Syntax::parts);
                let always = statements.take_while(|statement| {
                    statement.descendants().all(|inner| inner.kind() != Kind::Skip)
                });
                rest.into_iter().for_each(|child| self.follow(child, usage, &mut set.clone()));
                if self.is_python() {
                    always.for_each(|statement| self.follow(statement, usage, set));
                }
            }
            Kind::ForEach => {
                let (otherwise, round): (Vec<_>, Vec<_>) =
                    rest.into_iter().partition(|child| child.kind() == Kind::Clause);
                for part in [round, otherwise] {
                    let mut set = set.clone();
                    part.into_iter().for_each(|child| self.follow(child, usage, &mut set));
                }
            }
            // It ends in its body and its `else`, or in one of its handlers.
            Kind::Try if self.is_python() && node.is("try_statement") => {
                let (handlers, others): (Vec<_>, Vec<_>) =
                    rest.into_iter().partition(|child| child.is("except_clause"));
                let (last, usual): (Vec<_>, Vec<_>) =
                    others.into_iter().partition(|child| child.is("finally_clause"));
                let ways = [usual]
                    .into_iter()
                    .chain(handlers.into_iter().map(|handler| vec![handler]))
                    .filter_map(|way| {
                        let mut set = set.clone();
                        way.iter().for_each(|part| self.follow(*part, usage, &mut set));
                        (!way.iter().flat_map(|part| part.parts().last()).any(never_ends))
                            .then_some(set)
                    });
                let after = ways.reduce(|one, other| &one & &other);
                last.into_iter().for_each(|part| self.follow(part, usage, set));
                set.extend(after.unwrap_or_default());
            }
            _ if node.is("with_statement") => {
                rest.into_iter().for_each(|child| self.follow(child, usage, set))
            }
            kind if matches!(
                kind,
                Kind::Loop | Kind::Try | Kind::Switch | Kind::Labeled | Kind::Lambda
            ) || node.is_logical()
                || is_comprehension(node) =>
            {
                rest.into_iter().for_each(|child| self.follow(child, usage, &mut set.clone()));
            }
            _ => {
                for child in rest {
                    match child.kind() {
                        Kind::Clause => self.follow(child, usage, &mut set.clone()),
                        _ => self.follow(child, usage, set),
                    }
                }
            }
        }
    }

    fn follow_token(&self, token: Syntax<'p>, usage: &mut Code, set: &mut Variables) {
        let Some(variable) = self.variable_at(token) else { return };
        let declaration = self.outline.declaration_of(token);
        let is_itself = matches!(self.meaning_of(token), Some(Meaning::Variable(_)))
            && declaration.is_some_and(|known| known.storage != Storage::Reference);
        let is_declared = !self.is_python() && declaration.is_some_and(|known| known.name == token);
        if is_declared || is_itself && self.is_overwritten(token) {
            set.insert(variable);
            usage.changes.insert(variable);
            return;
        }
        let type_name = self.made.graph.variables[variable].type_name.as_deref();
        let holds_parts = self.is_c_or_cpp()
            && !type_name.is_some_and(|name| is_scalar(name) || name.ends_with(']'))
            && declaration.is_some_and(|known| known.lock.is_none());
        usage
            .changes
            .extend((is_itself && (holds_parts || self.may_change(token))).then_some(variable));
        let helper = declaration
            .and_then(|known| known.name.parent())
            .filter(|parent| parent.kind() == Kind::Function);
        let is_a_helper = |node: &Syntax| node.kind() == Kind::Function;
        let helpers = helper
            .into_iter()
            .flat_map(|helper| helper.owner().direct_nodes().skip(1).filter(is_a_helper));
        let seen_by_helpers =
            helpers.flat_map(Syntax::tokens).filter_map(|inner| self.variable_at(inner));
        usage
            .reads
            .extend(seen_by_helpers.chain([variable]).filter(|variable| !set.contains(variable)));
    }

    /// Whether it gets a value that owes nothing to the one before.
    fn is_overwritten(&self, token: Syntax<'p>) -> bool {
        let assignment = token.parent().filter(|parent| parent.kind() == Kind::Assignment);
        let is_plain = |assignment: Syntax| ["=", ":", ":="].contains(&assignment.operator());
        match self.is_python() {
            true => python::is_bound(token) && assignment.is_none_or(is_plain),
            false => token.is_field("left") && assignment.is_some_and(is_plain),
        }
    }

    /// Whether the place that this names is written, or handed to something that could write it.
    pub(super) fn may_change(&self, place: Syntax<'p>) -> bool {
        let place = place
            .ancestors()
            .take_while(|outer| outer.kind() == Kind::Parentheses)
            .last()
            .unwrap_or(place);
        let Some(parent) = place.parent() else { return false };
        if self.is_python() {
            return python::is_target(place) || python::is_bound(place);
        }
        let call = parent.parent().filter(|_| parent.is("argument_list"));
        let may_take_a_reference = |call: Syntax<'p>| {
            let name = call.called().unwrap_or_default();
            let takes_one = |function: &Function| {
                function.node.field("declarator").is_some_and(|head| head.has_token("&"))
            };
            let mut own =
                self.outline.functions.iter().filter(|function| function.name == name).peekable();
            match own.peek() {
                Some(_) => !self.recursive.contains_key(&call) && own.any(takes_one),
                None => {
                    !is_among(PURE, name)
                        && !is_among(PRINTERS, name)
                        && !is_among("push_back push insert erase", name)
                }
            }
        };
        let is_bound = parent.is("init_declarator")
            && parent.field("declarator").is_some_and(|own| own.is("reference_declarator"));
        match parent.kind() {
            Kind::Assignment => place.is_field("left"),
            Kind::Update => true,
            _ if self.outline.grammar == Grammar::Java => false,
            Kind::Binary => parent.operator() == ">>" && place.is_field("right"),
            _ => {
                parent.is("pointer_expression") && parent.operator() == "&"
                    || is_bound
                    || call.is_some_and(may_take_a_reference)
            }
        }
    }
}

/// Whether this part of the node always runs, and before the others.
fn runs_first(node: Syntax, child: Syntax) -> bool {
    let is_any = |names: &[&str]| names.iter().any(|name| child.is_field(name));
    match node.kind() {
        Kind::Assignment | Kind::ForEach => is_any(&["right", "value"]),
        Kind::If | Kind::Conditional => node.condition().is_some_and(|test| child.contains(test)),
        Kind::Loop => !node.is("do_statement") && is_any(&["initializer", "init", "condition"]),
        Kind::Switch => is_any(&["condition"]),
        Kind::Function => is_any(&["name", "parameters"]),
        _ => node.is_logical() && is_any(&["left"]),
    }
}

/// Whether an assignment, a `++` or a `--` gives it a value.
pub(super) fn is_written(place: Syntax) -> bool {
    place.parent().is_some_and(|parent| {
        parent.kind() == Kind::Update || parent.kind() == Kind::Assignment && place.is_field("left")
    })
}

pub(super) fn is_always_true(test: Syntax) -> bool {
    is_among("True true 1", test.bare().text())
}

/// Whether it ends in an error whichever way it goes.
pub(super) fn never_ends(statement: Syntax) -> bool {
    match statement.kind() {
        Kind::Throw => true,
        Kind::Block => statement.parts().last().is_some_and(never_ends),
        Kind::If => statement.branches().into_iter().all(|branch| branch.is_some_and(never_ends)),
        _ => false,
    }
}
