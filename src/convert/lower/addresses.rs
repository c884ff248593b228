//! No pointer may lead into a variable of one call, since the loop has that variable only once.

use super::forms::is_a_place;
use super::{Lowering, Meaning};
use crate::convert::graph::Code;
use crate::convert::outline::Storage;
use crate::convert::refusal::{Attempt, refuse};
use crate::convert::types::is_text;
use crate::syntax::{Kind, Syntax};
use crate::text::{is_among, tr};

const POINTING_METHODS: &str =
    "data c_str begin end cbegin cend rbegin rend find lower_bound upper_bound";
/// They give a pointer into what they are given.
const POINTING_FUNCTIONS: &str = "strchr strrchr strstr strcpy strcat memcpy find max_element min_element lower_bound upper_bound next prev";

impl<'p> Lowering<'_, 'p> {
    /// `row.data()` and `board.cells` are addresses too. They may be used at once, but not kept.
    pub(super) fn refuse_an_inner_pointer(&self, node: Syntax<'p>) -> Attempt {
        let type_name = || self.outline.type_of(node).unwrap_or_default();
        let is_a_pointer = match node.kind() {
            _ if !self.is_c_or_cpp() => false,
            Kind::Call => {
                node.called().is_some_and(|name| is_among(POINTING_METHODS, name))
                    && !is_text(
                        &node
                            .object()
                            .and_then(|object| self.outline.type_of(object))
                            .filter(|_| node.called() == Some("find"))
                            .unwrap_or_default(),
                    )
            }
            Kind::Field | Kind::Subscript => type_name().ends_with(']'),
            _ => {
                node.is("compound_literal_expression")
                    && node.field("type").is_some_and(|own| own.has_token("["))
            }
        };
        let holder = match node.kind() {
            _ if !is_a_pointer => None,
            Kind::Call => node.object().and_then(|object| {
                if is_a_place(object) { self.holder_of(object) } else { Some(object) }
            }),
            Kind::Other => Some(node),
            _ => self.holder_of(node),
        };
        let Some(holder) = holder else { return Ok(()) };
        let passes_it_on = |outer: &Syntax<'p>| {
            let call = Some(*outer)
                .filter(|list| list.is("argument_list"))
                .and_then(Syntax::parent)
                .unwrap_or(*outer);
            matches!(outer.kind(), Kind::Parentheses | Kind::Cast | Kind::Conditional)
                || outer.kind() == Kind::Binary && is_among("+ -", outer.operator())
                || outer.is("initializer_list")
                || !self.recursive.contains_key(&call)
                    && call.called().is_some_and(|name| is_among(POINTING_FUNCTIONS, name))
        };
        let user = node.ancestors().find(|outer| !passes_it_on(outer));
        let is_kept = |user: Syntax<'p>| {
            matches!(user.kind(), Kind::Assignment | Kind::Return)
                || user.is("init_declarator")
                || user.parent().is_some_and(|call| self.recursive.contains_key(&call))
        };
        if user.is_some_and(is_kept) {
            refuse(node, tr!("unconvertible-address", name = holder.text()))
        } else {
            Ok(())
        }
    }

    /// The variable of a call that this place is, or is a part of.
    pub(super) fn holder_of(&self, place: Syntax<'p>) -> Option<Syntax<'p>> {
        let object = place.object();
        let is_through_a_pointer = place.has_child("->")
            || object
                .and_then(|object| self.outline.type_of(object))
                .is_some_and(|name| name.ends_with('*'));
        match place.kind() {
            Kind::Field | Kind::Subscript if !is_through_a_pointer => {
                let holder = self.holder_of(object?)?;
                // An array that is a parameter is a pointer.
                let declaration = self.outline.declaration_of(holder)?;
                let is_passed = declaration.storage == Storage::Value
                    && declaration.type_name.as_ref().is_some_and(|name| name.ends_with(']'));
                (!is_passed).then_some(holder)
            }
            Kind::Name => {
                let declaration = self.outline.declaration_of(place)?;
                let is_a_copy = matches!(self.meaning_of(place), Some(&Meaning::Variable(variable))
                    if self.made.graph.variables[variable].start.is_some()
                        || !declaration.is_a_parameter());
                (self.is_local(declaration)
                    && !declaration.is_static
                    && (declaration.storage != Storage::Reference || is_a_copy))
                    .then_some(place)
            }
            _ => None,
        }
    }

    /// Of something that outlives the call.
    pub(super) fn address_of(&self, place: Syntax<'p>) -> Attempt<Code> {
        let place = place.bare();
        match (self.holder_of(place), self.meaning_of(place)) {
            (_, Some(&Meaning::Pointer(variable))) => Ok(self.reading(variable)),
            (None, _) if is_a_place(place) => Ok(Code::fill("&$", &[&self.code(place)])),
            (holder, _) => {
                refuse(place, tr!("unconvertible-address", name = holder.unwrap_or(place).text()))
            }
        }
    }
}
