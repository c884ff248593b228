//! What would behave differently once all the calls share one set of variables.

use super::Lowering;
use super::comprehensions::COLLECTORS;
use crate::convert::front;
use crate::convert::outline::Storage;
use crate::convert::refusal::{Attempt, refuse};
use crate::syntax::{Kind, Syntax};
use crate::text::{is_among, tr};

impl<'p> Lowering<'_, 'p> {
    pub(super) fn refuse_hazards(&self) -> Attempt {
        let host = self.members[0];
        for function in &self.members {
            front::look_over(function, self.outline)?;
            let is_beside = function.class == host.class
                && (function.node.owner() == host.node.owner()
                    || self.is_c_or_cpp() && host.class.is_some());
            if !is_beside || self.is_java() && function.has_receiver != host.has_receiver {
                return refuse(
                    function.node,
                    tr!("unconvertible-apart", name = function.name, other = host.name),
                );
            }
            for node in function.body.descendants() {
                let is_taken = node.is("pointer_expression") && node.operator() == "&";
                let is_read_into = || {
                    node.ancestors()
                        .nth(1)
                        .and_then(Syntax::called)
                        .is_some_and(|name| name.contains("scanf"))
                };
                if let Some(name) = node
                    .operand()
                    .filter(|_| is_taken && !is_read_into())
                    .and_then(|place| self.holder_of(place))
                {
                    return refuse(node, tr!("unconvertible-address", name = name.text()));
                }
            }
            function.body.descendants().try_for_each(|node| self.refuse_an_inner_pointer(node))?;
            self.refuse_what_comes_later(function.node)?;
        }
        Ok(())
    }

    /// C knows a name only below its declaration, and another function's code moves up to the loop.
    fn refuse_what_comes_later(&self, function: Syntax<'p>) -> Attempt {
        let (host, end) = (self.members[0], self.members[0].node.bytes().end);
        if !self.is_c_or_cpp()
            || function.bytes().start < end
            || host.node.owner().kind() == Kind::Class
        {
            return Ok(());
        }
        let is_a_name =
            |token: &Syntax| matches!(token.kind(), Kind::Name) || token.is("type_identifier");
        let at_the_top = self
            .outline
            .root
            .descendants_outside(|node| node.kind() == Kind::Block || node.is("parameter_list"))
            .filter(is_a_name);
        let (above, below): (Vec<_>, Vec<_>) =
            at_the_top.partition(|token| token.bytes().start < end);
        let has = |tokens: &[Syntax], name: &str| tokens.iter().any(|token| token.text() == name);
        let is_own = |token: &Syntax<'p>| {
            self.members.iter().any(|member| member.name == token.text())
                || self
                    .outline
                    .declaration_of(*token)
                    .is_some_and(|known| function.contains(known.scope))
        };
        let mut used = function.tokens().filter(is_a_name).filter(|token| !is_own(token));
        match used.find(|token| has(&below, token.text()) && !has(&above, token.text())) {
            Some(token) => refuse(
                token,
                tr!("unconvertible-declared-later", name = token.text(), other = host.name),
            ),
            None => Ok(()),
        }
    }

    /// As in `a < b < f()`, and in a macro, which may also make one twice.
    pub(super) fn refuse_calls_that_may_not_be_made(&self, node: Syntax<'p>) -> Attempt {
        let name = node.called().unwrap_or_default();
        let defines_it = |other: Syntax| {
            other.is("preproc_function_def")
                && other.field("name").is_some_and(|own| own.text() == name)
        };
        let is_a_late_comparison =
            node.is("comparison_operator") && node.parts().skip(2).any(|part| self.recurses(part));
        let shows_its_text = node.is("interpolation") && node.has_child("=");
        if is_a_late_comparison || shows_its_text {
            return refuse(
                node,
                tr!("unconvertible-call-inside", word = self.quoted_as_written(node)),
            );
        }
        let is_a_macro = self.is_c_or_cpp()
            && (name == "assert" || self.outline.macros.iter().copied().any(defines_it));
        if is_a_macro {
            refuse(node, tr!("unconvertible-macro-argument", name = name))
        } else {
            Ok(())
        }
    }

    /// gcc works out arguments from the right, and clang from the left. It is refused where that shows.
    pub(super) fn has_an_open_order(&self, node: Syntax<'p>) -> Attempt<bool> {
        let gives_objects =
            self.members.iter().any(|function| function.result.as_deref().is_some_and(is_a_class));
        let is_overloaded = node.kind() == Kind::Binary && node.operator() != "<<" && gives_objects;
        let arguments = if is_overloaded { node.parts().collect() } else { node.arguments() };
        let recursing = arguments.iter().filter(|argument| self.recurses(**argument)).count();
        let acting = arguments
            .iter()
            .filter(|argument| self.recurses(**argument) || self.has_effects(**argument))
            .count();
        if self.is_c_or_cpp() && self.effects.is_order_felt && recursing > 0 && acting > 1 {
            return refuse(node, tr!("unconvertible-order"));
        }
        Ok(self.is_c_or_cpp() && recursing > 1)
    }

    /// In `count + f()`, C may read `count` before or after `f` changes it.
    pub(super) fn refuse_shared_operands(&self, operands: &[Syntax<'p>]) -> Attempt {
        let is_shared = |token: &Syntax<'p>| {
            let declaration =
                self.outline.declaration_of(*token).filter(|_| self.effects.stores(token.text()));
            declaration.is_some_and(|known| {
                !known.scope.is_statement()
                    || known.is_static
                    || known.storage == Storage::Reference && known.value.is_none()
            })
        };
        let is_in_order = |operand: &Syntax| {
            operand.parent().is_some_and(|parent| {
                parent.operator() == "<<" && parent.kind() == Kind::Binary
                    || parent.is("comma_expression")
            })
        };
        let calls = operands.iter().filter(|operand| self.recurses(**operand)).count();
        let is_beside_a_call = |operand: &&Syntax<'p>| {
            calls > usize::from(self.recurses(**operand)) && !is_in_order(operand)
        };
        let mut read =
            operands.iter().filter(is_beside_a_call).flat_map(|operand| operand.descendants());
        match read.find(is_shared).filter(|_| self.is_c_or_cpp()) {
            Some(name) => refuse(name, tr!("unconvertible-shared", name = name.text())),
            None => Ok(()),
        }
    }

    /// A function that is made in one call would go on to see the variables of all the others.
    pub(super) fn refuse_closures(&self) -> Attempt {
        let changing = self.made.graph.changing();
        for node in self.members.iter().flat_map(|function| function.body.descendants()) {
            let is_a_closure = matches!(node.kind(), Kind::Lambda | Kind::Function)
                || node.is("generator_expression") && !self.recurses(node);
            if !is_a_closure || self.is_python() && self.is_used_at_once(node) {
                continue;
            }
            let is_captured = |token: &Syntax<'p>| {
                !token.is_field("name")
                    && self.variable_at(*token).is_some_and(|variable| changing.contains(&variable))
            };
            // A default value is worked out at once.
            let later = node
                .field("body")
                .filter(|_| !node.is("generator_expression") && self.is_python())
                .unwrap_or(node);
            if let Some(name) = later.tokens().find(is_captured) {
                return refuse(name, tr!("unconvertible-closure", name = name.text()));
            }
        }
        Ok(())
    }

    fn is_used_at_once(&self, closure: Syntax<'p>) -> bool {
        let Some(parent) = closure.parent() else { return false };
        if closure.kind() == Kind::Function {
            let declaration =
                closure.field("name").and_then(|name| self.outline.declaration_of(name));
            let is_lazy = closure.has_token("yield") || parent.is("decorated_definition");
            return !is_lazy
                && declaration.is_some_and(|known| {
                    self.mentions(known).all(|token| token.is_field("function"))
                });
        }
        let call = closure
            .ancestors()
            .find(|outer| !outer.is("argument_list") && !outer.is("keyword_argument"));
        let name = call.and_then(Syntax::called).filter(|name| !self.outline.has_function(name));
        match name {
            Some("map" | "filter" | "zip" | "enumerate") => {
                call.is_some_and(|call| self.is_used_at_once(call))
            }
            Some(name) => {
                is_among(COLLECTORS, name)
                    || is_among("any all next sort extend update reduce", name)
            }
            None => {
                parent.is("list_splat")
                    || closure.is_field("right")
                        && parent.field("left").is_some_and(|left| left.is("pattern_list"))
                        && !self.interrupted.contains(&parent)
            }
        }
    }
}

fn is_a_class(type_name: &str) -> bool {
    type_name.contains('<')
        || type_name.ends_with("string")
        || type_name.starts_with(char::is_uppercase) && !type_name.ends_with('*')
}
