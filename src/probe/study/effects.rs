//! Which expressions print, read input, or change something that outlives the call.
//!
//! Whatever is not known to be harmless counts as an effect: that only ever withholds a finding.

use crate::text::is_among;
use indexmap::IndexSet;

use super::{Kind, Studied, Syntax, Variable};
use crate::syntax::library::{MUTATORS, PRINTERS, PURE, READERS};

impl<'p> Studied<'_, 'p> {
    /// Whether the node itself, apart from what is in it, may have an effect.
    pub(super) fn may_change(self, node: Syntax<'p>) -> bool {
        match node.kind() {
            Kind::Assignment | Kind::Update => {
                node.operand().is_none_or(|operand| !self.is_own(operand))
            }
            Kind::Call => self.may_change_by_calling(node),
            _ => node.is("delete_expression") || reads(node),
        }
    }

    /// A function that is traced reports its own output.
    pub(super) fn may_print(self, node: Syntax<'p>, is_traced: impl Fn(usize) -> bool) -> bool {
        match node.kind() {
            Kind::Call => {
                let name = node.called().unwrap_or_default();
                let mut targets = self.targets(node).peekable();
                let is_quiet = match targets.peek() {
                    Some(_) => targets.all(|target| is_traced(target.number)),
                    None => is_pure(name) || is_mutator(name),
                };
                !is_quiet || is_among(PRINTERS, name) || name == "put"
            }
            Kind::Binary => {
                node.operator() == "<<"
                    && node.operand().is_some_and(|operand| operand.kind() != Kind::Number)
            }
            // A macro.
            Kind::Name => {
                node.parent().is_some_and(|parent| parent.kind() == Kind::ExpressionStatement)
            }
            _ => false,
        }
    }

    pub(super) fn has_effects(self) -> bool {
        self.body.own_nodes().any(|node| self.may_change(node))
    }

    /// Whether working it out may change a variable, itself or through any of the file's functions.
    pub fn may_disturb(self, expression: Syntax<'p>) -> bool {
        expression.own_nodes().any(|node| match node.kind() {
            Kind::Assignment | Kind::Update => true,
            Kind::Call if self.has_targets(node) => {
                self.targets(node).any(Studied::leads_to_effects)
            }
            Kind::Call => !node.called().is_some_and(is_pure),
            _ => false,
        })
    }

    fn leads_to_effects(self) -> bool {
        let (mut reached, mut done) = (IndexSet::from([self.number]), 0);
        while let Some(&number) = reached.get_index(done) {
            let function = Studied { study: self.study, number };
            if function.has_effects() {
                return true;
            }
            reached.extend(function.callees());
            done += 1;
        }
        false
    }

    /// Whether it reads what its arguments do not show: another scope's variable, or what a
    /// pointer or a reference leads to.
    pub(super) fn reads_outside(self) -> bool {
        let is_outside = |node: Syntax<'p>| match node.kind() {
            Kind::Name => match self.variable(node.text()) {
                Some(variable) => variable.is_static,
                None => self.study.variables_named(node.text()).any(|one| !one.is_parameter),
            },
            Kind::Call => false,
            // `System.out`, and a method's name, are no state.
            _ if node.is_field("function") || node.text().starts_with("System.") => false,
            _ => node.object().is_some() && !self.holds_for_itself(node),
        };
        self.is_opaque || self.body.own_nodes().any(is_outside)
    }

    /// Whether a parameter has one value all through a call, but for what it points to.
    pub(super) fn keeps(self, parameter: &Variable<'p>) -> bool {
        let only_reads = |mention: Syntax<'p>| {
            let Some(outer) = mention.ancestors().find(|one| one.kind() != Kind::Parentheses)
            else {
                return false;
            };
            match outer.kind() {
                Kind::Assignment => outer.operand() != Some(mention),
                Kind::Update => false,
                Kind::Binary => !reads(outer),
                _ if outer.is("pointer_expression") => outer.operator() == "*",
                _ if outer.object() == Some(mention) => !parameter.is_self_contained,
                _ if outer.is("argument_list") => outer.parent().is_some_and(|call| {
                    let name = call.called().unwrap_or_default();
                    let mut parameters = self
                        .targets(call)
                        .map(|one| &self.study.definitions[one.number].parameters)
                        .peekable();
                    match parameters.peek() {
                        Some(_) => parameters.flatten().all(|one| !one.is_reference),
                        None => is_pure(name) || is_among(PRINTERS, name),
                    }
                }),
                // A reference may be bound to it.
                _ => !outer.children().any(|part| part.is("reference_declarator")),
            }
        };
        !self.is_opaque
            && !parameter.is_reference
            && self.mentions(parameter.name.text()).all(only_reads)
    }

    fn may_change_by_calling(self, call: Syntax<'p>) -> bool {
        let name = call.called().unwrap_or_default();
        let object = call.object().filter(|object| !object.is("this"));
        match object {
            Some(object) if self.holds_for_itself(object) => false,
            // Of all that have an `add`, only Java's big numbers give a result worth using.
            Some(_) if is_mutator(name) => name != "add" || is_discarded(call),
            _ => !(is_pure(name) || is_among(PRINTERS, name) || self.has_targets(call)),
        }
    }

    /// Whether an assignment to it is lost with the call.
    fn is_own(self, target: Syntax<'p>) -> bool {
        match target.kind() {
            Kind::Name => {
                self.variable(target.text()).is_some_and(|v| !v.is_static && !v.is_reference)
            }
            _ => self.holds_for_itself(target),
        }
    }

    fn holds_for_itself(self, path: Syntax<'p>) -> bool {
        let mut steps = std::iter::successors(Some(path), |node| node.object());
        steps.all(|step| match step.kind() {
            Kind::Name => {
                self.variable(step.text()).is_some_and(|variable| variable.is_self_contained)
            }
            Kind::Field => step.operator() == ".",
            kind => kind == Kind::Subscript,
        })
    }
}

/// Whether it may wait for standard input, in C or C++.
pub(super) fn reads(node: Syntax) -> bool {
    let is_input = |stream: Syntax| {
        stream.tokens().last().is_some_and(|t| matches!(t.text(), "cin" | "stdin"))
    };
    match (node.kind(), node.called()) {
        (Kind::Binary, _) => node.operator() == ">>" && node.operand().is_some_and(is_input),
        (Kind::Call, Some("tie" | "freopen" | "setbuf" | "sync_with_stdio" | "fflush")) => false,
        (Kind::Call, Some(name)) => match node.object() {
            Some(object) => is_input(object),
            None => is_among(READERS, name) || node.arguments().into_iter().any(is_input),
        },
        _ => false,
    }
}

pub(super) fn is_pure(function: &str) -> bool {
    is_among(PURE, function)
}

pub(super) fn is_mutator(method: &str) -> bool {
    is_among(MUTATORS, method)
}

pub(super) fn is_printer(call: Syntax) -> bool {
    call.called().is_some_and(|name| is_among(PRINTERS, name))
}

fn is_discarded(call: Syntax) -> bool {
    call.parent().is_some_and(|parent| {
        matches!(parent.kind(), Kind::ExpressionStatement | Kind::Parentheses)
    })
}
