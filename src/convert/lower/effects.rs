//! What the recursion, or a function that it calls, does outside its own variables.

use crate::text::is_among;
use rustc_hash::FxHashSet;

use super::usage::is_written;
use crate::convert::front::python;
use crate::convert::outline::{Outline, Storage};
use crate::syntax::library::{MUTATORS, PRINTERS, READERS};
use crate::syntax::{Kind, Syntax};

pub(super) struct Effects<'p> {
    /// The names of the variables and fields that it gives values.
    stored: FxHashSet<&'p str>,
    /// Whether it does more than fill a table, so that the order of two calls may show.
    pub is_order_felt: bool,
}

impl<'p> Effects<'p> {
    pub(super) fn of(outline: &Outline<'p>, reached: &[usize]) -> Self {
        let mut effects = Self { stored: FxHashSet::default(), is_order_felt: false };
        for function in reached.iter().map(|&number| &outline.functions[number]) {
            let own = |name: Syntax<'p>| {
                outline
                    .declaration_of(name)
                    .filter(|known| function.body.contains(known.scope) && !known.is_static)
            };
            for node in function.body.descendants() {
                let is_read_into = |parent: Syntax| {
                    parent.operator() == ">>" && node.is_field("right") && parent.has_token("cin")
                };
                let is_stored = python::is_target(node)
                    || is_written(node)
                    || node.parent().is_some_and(is_read_into);
                let name = match node.kind() {
                    Kind::Field => node.parts().last(),
                    Kind::Name => Some(node).filter(|&name| {
                        own(name).is_none_or(|known| known.storage == Storage::Reference)
                    }),
                    _ => None,
                };
                let name = name.filter(|_| is_stored);
                effects.stored.extend(name.map(Syntax::text));
                let is_a_cell = |name: Syntax<'p>| {
                    own(name).is_some_and(|known| {
                        known.value.is_some_and(|value| value.kind() == Kind::Subscript)
                    })
                };
                let is_on_its_own = node
                    .object()
                    .and_then(own)
                    .is_some_and(|known| known.storage == Storage::Value);
                let acts = |name: &str| {
                    is_among(PRINTERS, name)
                        || is_among(READERS, name)
                        || is_among(MUTATORS, name) && !is_on_its_own && !name.ends_with("alloc")
                };
                effects.is_order_felt |= name.is_some_and(|name| !is_a_cell(name))
                    || node.called().is_some_and(acts)
                    || is_among("cin cout", node.text());
            }
        }
        effects
    }

    pub(super) fn stores(&self, name: &str) -> bool {
        self.stored.contains(name)
    }
}
