//! What becomes of a C, C++ or Java variable that cannot simply be saved and given a new value.

use super::Lowering;
use crate::convert::outline::{Declaration, Storage};
use crate::convert::refusal::{Attempt, refuse};
use crate::convert::types::{is_number, is_text};
use crate::syntax::{Kind, Syntax};
use crate::text::tr;

/// How a declared variable is carried over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    AsItIs,
    /// A reference for which a copy will do.
    Copy,
    Pointer,
    Fixed,
}

impl<'p> Lowering<'_, 'p> {
    pub(super) fn form_of(&self, declaration: &Declaration<'p>) -> Attempt<Form> {
        let (name, scope) = (declaration.name, declaration.scope);

        Ok(match declaration.storage {
            _ if declaration.is_static && self.is_c_or_cpp() => {
                match self.members.len() == 1 && self.needs_no_variable(declaration) {
                    true => Form::Fixed,
                    false => return refuse(name, tr!("unconvertible-word", word = "static")),
                }
            }
            _ if self.is_constant(declaration) || self.is_scratch_space(declaration) => Form::Fixed,
            Storage::Array
                if self.recursive.keys().any(|call| {
                    scope.contains(*call) && call.bytes().start > name.bytes().start
                }) =>
            {
                return refuse(name, tr!("unconvertible-array", name = name.text()));
            }
            Storage::Value | Storage::Array => Form::AsItIs,
            Storage::Reference if declaration.is_a_parameter() => {
                let passed = self.passed_as(name.text());
                let is_itself = |argument: &Syntax<'p>| {
                    argument.text() == name.text()
                        && self.outline.declaration_of(*argument).is_some_and(|known| {
                            known.storage == Storage::Reference && known.is_a_parameter()
                        })
                };
                let is_the_loops_own = self.members[0].place_of(name.text()).is_some();
                match () {
                    () if is_the_loops_own && passed.iter().all(is_itself) => Form::AsItIs,
                    () if passed.iter().all(|argument| {
                        is_a_place(*argument) && self.holder_of(*argument).is_none()
                    }) =>
                    {
                        Form::Pointer
                    }
                    () if declaration.lock.is_some()
                        && !self.may_refer_to_what_changes(name.text()) =>
                    {
                        Form::Copy
                    }
                    () if passed.iter().all(|argument| is_a_place(*argument)) => Form::Pointer,
                    () => return refuse(name, tr!("unconvertible-address", name = name.text())),
                }
            }
            Storage::Reference
                if name
                    .parent()
                    .is_some_and(|parent| parent.is("structured_binding_declarator")) =>
            {
                if self.is_an_unchanged_number(declaration) { Form::Copy } else { Form::AsItIs }
            }
            Storage::Reference if scope.kind() == Kind::ForEach && declaration.value.is_none() => {
                if self.is_an_unchanged_number(declaration) {
                    Form::Copy
                } else {
                    Form::Pointer
                }
            }
            Storage::Reference if declaration.value.is_some_and(is_a_place) => Form::Pointer,
            Storage::Reference => Form::Copy,
        })
    }

    fn is_an_unchanged_number(&self, declaration: &Declaration<'p>) -> bool {
        self.outline.declared_type(declaration).is_some_and(|name| is_number(&name))
            && !self.mentions(declaration).any(|token| self.may_change(token))
    }

    /// As `int dx[] = {0, 1, 0, -1};` is, where it is only read.
    fn is_constant(&self, declaration: &Declaration<'p>) -> bool {
        let is_only_read = |token: Syntax<'p>| {
            let item = token
                .ancestors()
                .take_while(|outer| {
                    outer.kind() == Kind::Subscript
                        && outer.object().is_some_and(|object| object.contains(token))
                })
                .last();
            let is_a_number = |item: Syntax<'p>| {
                self.outline.type_of(item).is_some_and(|name| !name.ends_with(']'))
            };
            token.is_field("right")
                && token.parent().is_some_and(|parent| {
                    parent.kind() == Kind::ForEach
                        && !parent.field("declarator").is_some_and(|own| own.has_token("&"))
                })
                || item.is_some_and(|item| is_a_number(item) && !self.may_change(item))
        };
        // A `final` object may still change.
        let is_whole = self.is_c_or_cpp()
            || declaration.type_name.as_ref().is_some_and(|name| is_number(name) || is_text(name));
        let is_locked =
            declaration.lock.is_some() && declaration.storage == Storage::Value && is_whole;
        let is_fixed = |node: Syntax<'p>| match node.kind() {
            Kind::Name => self.outline.declaration_of(node).is_some_and(|known| {
                known.name.bytes().start < declaration.name.bytes().start && self.is_constant(known)
            }),
            kind => !matches!(kind, Kind::Call | Kind::New | Kind::Field) && !node.is("this"),
        };
        declaration.value.is_some_and(|value| value.descendants().all(is_fixed))
            && !declaration.is_a_parameter()
            && (is_locked
                || declaration.storage == Storage::Array
                    && self.needs_no_variable(declaration)
                    && self.mentions(declaration).all(is_only_read))
    }

    /// An array that is used only once the last call is over, so that one will do for all.
    fn is_scratch_space(&self, declaration: &Declaration<'p>) -> bool {
        let comes_after = |token: Syntax<'p>, call: &Syntax<'p>| {
            let repeats_both = |outer: Syntax| {
                matches!(outer.kind(), Kind::Loop | Kind::ForEach) && outer.contains(*call)
            };
            call.bytes().end <= token.bytes().start && !token.ancestors().any(repeats_both)
        };
        let is_before_a_call =
            self.recursive.keys().any(|call| call.bytes().start > declaration.name.bytes().start);
        declaration.storage == Storage::Array
            && declaration.value.is_none()
            && is_before_a_call
            && self.needs_no_variable(declaration)
            && self
                .mentions(declaration)
                .all(|token| self.recursive.keys().all(|call| comes_after(token, call)))
    }

    /// Whether any call gives this parameter something that the recursion also reaches by its name.
    fn may_refer_to_what_changes(&self, parameter: &str) -> bool {
        let is_named_inside = |token: Syntax<'p>| {
            let is_outer = self
                .outline
                .declaration_of(token)
                .is_some_and(|known| !known.scope.is_statement() && known.lock.is_none());
            is_outer && self.members.iter().any(|function| function.body.has_token(token.text()))
        };
        self.members.iter().any(|function| {
            let place = function.place_of(parameter);
            let calls =
                self.outline.root.descendants().filter(|node| {
                    node.kind() == Kind::Call && node.called() == Some(function.name)
                });
            let arguments = calls.filter_map(|call| call.arguments().get(place?).copied());
            arguments
                .filter(|argument| is_a_place(*argument))
                .flat_map(Syntax::tokens)
                .any(is_named_inside)
        })
    }

    fn needs_no_variable(&self, declaration: &Declaration<'p>) -> bool {
        let written = declaration
            .name
            .ancestors()
            .take_while(|outer| outer.kind() != Kind::Declaration)
            .last();
        let is_own = |token: Syntax<'p>| {
            self.outline
                .declaration_of(token)
                .is_some_and(|known| known.scope.depth() > 0 && known.class.is_none())
        };
        let is_worked_out = |node: Syntax<'p>| {
            node.kind() == Kind::Call || node != declaration.name && is_own(node)
        };
        !written.is_some_and(|written| written.descendants().any(is_worked_out))
    }

    pub(super) fn mentions(
        &self,
        declaration: &Declaration<'p>,
    ) -> impl Iterator<Item = Syntax<'p>> {
        let name = declaration.name;
        let means_it = move |token: &Syntax<'p>| {
            self.outline.declaration_of(*token).is_some_and(|known| known.name == name)
        };
        declaration
            .scope
            .tokens()
            .filter(move |token| token.text() == name.text() && *token != name)
            .filter(means_it)
    }

    /// Every argument that a recursive call gives a parameter of this name.
    fn passed_as(&self, name: &str) -> Vec<Syntax<'p>> {
        let argument = |(call, &member): (&Syntax<'p>, &usize)| {
            let place = self.members[member].place_of(name)?;
            Some(call.arguments().get(place)?.bare())
        };
        self.recursive.iter().filter_map(argument).collect()
    }
}

/// Whether it names something that is there already, and so has an address.
pub(super) fn is_a_place(node: Syntax) -> bool {
    let node = node.bare();
    let is_reached = matches!(node.kind(), Kind::Subscript | Kind::Field)
        && node.object().is_some_and(|object| is_a_place(object) || object.is("this"));
    node.kind() == Kind::Name
        || is_reached
        || node.is("pointer_expression") && node.operator() == "*"
}
