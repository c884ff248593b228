//! What an expression has worked out before a call, and still needs after it.

use super::forms::is_a_place;
use super::{Lowering, Meaning};
use crate::convert::graph::{Code, Variable, VariableId};
use crate::convert::outline::Storage;
use crate::convert::refusal::{Attempt, refuse};
use crate::convert::types::{is_scalar, is_text};
use crate::syntax::library::PURE;
use crate::syntax::{Kind, Syntax};
use crate::text::{is_among, tr};

impl<'p> Lowering<'_, 'p> {
    /// Makes its [`code`](Self::code) one that a call does not change.
    pub(super) fn keep(&mut self, node: Syntax<'p>) -> Attempt {
        let node = self.bare(node);
        let line = node.line();
        if self.is_stable(node) {
            return Ok(());
        }
        if self.is_python() {
            return self.keep_in_python(node);
        }
        if let Some(stream) = node.chain("<<").first().filter(|first| self.is_a_stream(**first)) {
            self.run(line, &self.code(node));
            self.settle(node, self.code(*stream));
            return Ok(());
        }
        let is_worked_out = self.replaced.contains_key(&node);

        let type_name = self.outline.type_of(node);
        let is_copied_safely =
            type_name.as_deref().is_some_and(|name| is_scalar(name) || is_text(name))
                && !self.may_change(node)
                && !is_a_receiver(node);
        let is_an_operation =
            matches!(node.kind(), Kind::Binary | Kind::Unary | Kind::Cast) && !node.is_logical();
        let stays_in_place = self.is_c_or_cpp() && is_a_place(node) && !is_copied_safely;
        if !is_worked_out && (stays_in_place || is_an_operation && type_name.is_none()) {
            return self.operands(node).into_iter().try_for_each(|operand| self.keep(operand));
        }
        let held =
            self.hold(line, self.stem_for(node), Some(self.needed_type(node)?), &self.code(node));
        self.settle(node, held);
        Ok(())
    }

    fn keep_in_python(&mut self, node: Syntax<'p>) -> Attempt {
        let inner = node.operand().filter(|_| node.is("interpolation") || node.is("list_splat"));
        // These look into their value at once, and a call might change that.
        let template = match inner {
            None if node.is("dictionary_splat") => {
                return refuse(node, tr!("unconvertible-kept", code = node.text()));
            }
            None => "$",
            Some(_) if node.is("list_splat") => "[*$]",
            Some(inner) if self.recursive.contains_key(&inner) => "$",
            Some(_) if node.children().count() == 3 => "\"{}\".format($)",
            Some(_) => return refuse(node, tr!("unconvertible-kept", code = node.text())),
        };
        let value = inner.unwrap_or(node);
        let held = self.hold(
            node.line(),
            self.stem_for(value),
            None,
            &Code::fill(template, &[&self.code(value)]),
        );
        self.settle(value, held);
        self.kept.insert(node);
        Ok(())
    }

    fn stem_for(&self, node: Syntax<'p>) -> &'static str {
        if self.recursive.contains_key(&node) { "result" } else { "value" }
    }

    pub(super) fn settle(&mut self, node: Syntax<'p>, value: Code) {
        // A variable needs no parentheses.
        let around = node.ancestors().take_while(|outer| {
            outer.is("parenthesized_expression") && !outer.is_field("condition")
        });
        for whole in around.chain([node]) {
            self.replaced.insert(whole, value.clone());
            self.kept.insert(whole);
        }
    }

    /// Whether it gives the same before and after a call, and does nothing.
    pub(super) fn is_stable(&self, node: Syntax<'p>) -> bool {
        let node = self.bare(node);
        if self.replaced.contains_key(&node) || self.kept.contains(&node) {
            return self.kept.contains(&node);
        }
        let is_a_plain_value = |operand: Syntax<'p>| {
            self.is_stable(operand)
                && self
                    .outline
                    .type_of(operand)
                    .is_some_and(|name| is_scalar(&name) || is_text(&name))
        };
        match node.kind() {
            Kind::Number | Kind::Literal | Kind::Lambda => true,
            Kind::Name => {
                let is_own = matches!(self.meaning_of(node), Some(Meaning::Variable(_)))
                    && !self.is_python()
                    && !self.is_a_reference(node);
                !matches!(self.meaning_of(node), Some(Meaning::Pointer(_)))
                    && (is_own || !self.effects.stores(node.text()))
                    && !is_changed_nearby(node)
            }
            Kind::Field => {
                let name = node.parts().last().map_or("", Syntax::text);
                let may_be_a_property = self.is_python() && self.outline.has_function(name);
                !self.effects.stores(name)
                    && !may_be_a_property
                    && node.object().is_some_and(|object| self.is_stable(object))
            }
            Kind::Unary if node.operand().is_some_and(|operand| operand.kind() == Kind::Number) => {
                true
            }
            Kind::Binary | Kind::Unary | Kind::Cast if !self.is_python() => {
                self.operands(node).into_iter().all(is_a_plain_value)
            }
            _ => {
                node.is("this")
                    || node.is("qualified_identifier")
                    || node.is("string") && node.parts().all(|part| part.kind() == Kind::Literal)
            }
        }
    }

    pub(super) fn is_a_reference(&self, token: Syntax<'p>) -> bool {
        self.outline.declaration_of(token).is_some_and(|known| known.storage == Storage::Reference)
    }

    fn is_a_stream(&self, node: Syntax<'p>) -> bool {
        is_among("cout cerr std::cout std::cerr", node.text())
            || self.outline.type_of(node).is_some_and(|name| name.ends_with("stream"))
    }

    /// Whether what is left of it may do more than give a value.
    pub(super) fn has_effects(&self, node: Syntax<'p>) -> bool {
        let is_done = |inner: Syntax<'p>| self.replaced.contains_key(&inner);
        let acts = |inner: Syntax<'p>| match inner.kind() {
            Kind::Call => !inner.called().is_some_and(|name| {
                (is_among(PURE, name) || name == "len") && !self.outline.has_function(name)
            }),
            kind => matches!(kind, Kind::Assignment | Kind::Update),
        };
        !is_done(node)
            && node.descendants_outside(is_done).any(|inner| !is_done(inner) && acts(inner))
    }

    pub(super) fn needed_type(&self, node: Syntax<'p>) -> Attempt<String> {
        let member = self.recursive.get(&node.bare()).map(|&member| self.members[member]);
        let found = member
            .and_then(|function| function.result.clone())
            .or_else(|| self.outline.type_of(node));
        let found = found.filter(|name| name != "void" && (self.is_java() || !name.ends_with(']')));
        found.map_or_else(
            || refuse(node, tr!("unconvertible-kept", code = self.quoted_as_written(node))),
            Ok,
        )
    }

    /// Puts the value in a variable of the loop's own, and reads that.
    pub(super) fn hold(
        &mut self,
        line: usize,
        stem: &'static str,
        type_name: Option<String>,
        value: &Code,
    ) -> Code {
        let variable = self.temporary(line, stem, type_name);
        self.declare(line, variable, value);
        self.reading(variable)
    }

    /// It is taken until the statement ends.
    pub(super) fn temporary(
        &mut self,
        line: usize,
        stem: &'static str,
        type_name: Option<String>,
    ) -> VariableId {
        let is_free = |&&(its_stem, variable): &&(&str, VariableId)| {
            its_stem == stem
                && self.made.graph.variables[variable].type_name == type_name
                && !self.busy.contains(&variable)
        };
        let free = self.temporaries.iter().find(is_free).map(|(_, variable)| *variable);
        let variable = free.unwrap_or_else(|| {
            let name = if is_among("result value", stem) {
                self.made.names.numbered(stem)
            } else {
                self.made.names.fresh(&[stem])
            };
            let variable =
                self.add_variable(Variable { name, type_name, line, ..Variable::default() });
            self.temporaries.push((stem, variable));
            variable
        });
        self.busy.push(variable);
        variable
    }
}

fn is_a_receiver(node: Syntax) -> bool {
    node.parent().is_some_and(|parent| parent.kind() == Kind::Field && !parent.has_child("->"))
}

/// As `n` is in `n + f(--n)`.
fn is_changed_nearby(name: Syntax) -> bool {
    let expression =
        name.ancestors().take_while(|outer| !outer.is_statement()).last().unwrap_or(name);
    expression.descendants().any(|node| {
        matches!(node.kind(), Kind::Assignment | Kind::Update)
            && !node.contains(name)
            && node.operand().is_some_and(|target| target.text() == name.text())
    })
}
