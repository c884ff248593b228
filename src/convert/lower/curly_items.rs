//! A loop over items in C++ or Java goes through them by their places, or else by an iterator.

use itertools::Itertools;

use super::forms::is_a_place;
use super::loops::Round;
use super::{Lowering, Meaning};
use crate::convert::graph::Code;
use crate::convert::refusal::{Attempt, refuse};
use crate::convert::types::{element_type, is_indexed};
use crate::syntax::Syntax;
use crate::text::tr;

impl<'p> Lowering<'_, 'p> {
    /// Gives the item of this round.
    pub(super) fn go_through(
        &mut self,
        round: &mut Round,
        node: Syntax<'p>,
        source: Syntax<'p>,
    ) -> Attempt<Code> {
        self.lower(source)?;
        let item = self
            .declared_in(node.field("declarator").unwrap_or(node))
            .next()
            .and_then(|known| known.type_name.as_ref());
        let of_a_list = item
            .filter(|_| source.is("initializer_list"))
            .map(|item| format!("std::vector<{item}>"));
        let (line, type_name) = (round.line, of_a_list.or_else(|| self.outline.type_of(source)));
        let is_steady = is_a_place(source) && self.is_the_same_throughout(source, node);
        if !type_name.as_deref().is_some_and(is_indexed)
            || self.is_c_or_cpp() && is_a_place(source) && !is_steady
        {
            return if self.is_java() {
                self.java_iterator(round, source)
            } else {
                self.cpp_iterator(round, source)
            };
        }
        let is_an_array = type_name.as_ref().is_some_and(|name| name.ends_with("[]"));
        let items = if is_steady {
            self.tight_code(source, false)
        } else {
            self.hold(line, "items", type_name, &self.code(source))
        };
        let place = self.hold(
            line,
            "at",
            Some(if self.is_java() { "int" } else { "unsigned" }.into()),
            &Code::plain("0"),
        );
        self.go_on_in(line, round.head);
        self.go_on_while(
            round,
            match (self.is_java(), is_an_array) {
                (true, _) => Code::fill("$ < $.length", &[&place, &items]),
                (_, true) => Code::fill("$ < sizeof $ / sizeof $[0]", &[&place, &items, &items]),
                _ => Code::fill("$ < $.size()", &[&place, &items]),
            },
        );
        round.step = Some(Code { changes: place.reads.clone(), ..Code::fill("$++", &[&place]) });
        Ok(Code::fill("$[$]", &[&items, &place]))
    }

    fn java_iterator(&mut self, round: &Round, source: Syntax<'p>) -> Attempt<Code> {
        let Some(item) = element_type(&self.needed_type(source)?) else {
            return refuse(source, tr!("unconvertible-kept", code = source.text()));
        };
        let start = Code::fill("$.iterator()", &[&self.tight_code(source, false)]);
        let rest =
            self.hold(round.line, "rest", Some(format!("java.util.Iterator<{item}>")), &start);
        self.go_on_in(round.line, round.head);
        self.go_on_while(round, Code::fill("$.hasNext()", &[&rest]));
        Ok(Code::fill("$.next()", &[&rest]))
    }

    fn cpp_iterator(&mut self, round: &mut Round, source: Syntax<'p>) -> Attempt<Code> {
        if !is_a_place(source) || self.has_effects(source) {
            return refuse(source, tr!("unconvertible-kept", code = source.text()));
        }
        // An iterator is an address too.
        self.address_of(source)?;
        let items = self.code(source);
        items
            .reads
            .iter()
            .for_each(|&variable| self.made.graph.variables[variable].is_shared = true);
        let type_name = format!("decltype(std::begin({}))", items.text);
        let [place, end] =
            [("at", "std::begin($)"), ("end", "std::end($)")].map(|(name, value)| {
                self.hold(round.line, name, Some(type_name.clone()), &Code::fill(value, &[&items]))
            });
        self.go_on_in(round.line, round.head);
        self.go_on_while(round, Code::fill("$ != $", &[&place, &end]));
        round.step = Some(Code { changes: place.reads.clone(), ..Code::fill("++$", &[&place]) });
        Ok(Code::fill("*$", &[&place]))
    }

    /// Declares the loop's variable, with this round's item.
    pub(super) fn take_item(&mut self, node: Syntax<'p>, target: Syntax<'p>, item: &Code) {
        let meaning = self.declared_in(target).next().and_then(|known| self.meaning_of(known.name));
        if let Some(&Meaning::Pointer(variable)) = meaning {
            return self.declare(node.line(), variable, &Code::fill("&$", &[item]));
        }
        let head = node.children().skip(2).take_while(|child| child.text() != ":").collect_vec();
        let in_place = Code::fill("$ = $;", &[&Code::plain(self.quoted(&head)), item]);
        self.declare_as_written(target, in_place, Some(item.clone()));
    }
}
