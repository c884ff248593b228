//! A Python comprehension that recurses is a loop that fills a list.

use crate::text::is_among;
use itertools::Itertools;

use super::Lowering;
use crate::convert::graph::Code;
use crate::convert::refusal::Attempt;
use crate::syntax::Syntax;

/// They take all of a generator before they do anything, so a list will do for it.
pub(super) const COLLECTORS: &str =
    "sum max min sorted list tuple set frozenset dict join prod Counter deque";

impl<'p> Lowering<'_, 'p> {
    pub(super) fn generator_taken_by(&self, call: Syntax<'p>) -> Option<Syntax<'p>> {
        let (name, arguments) = (call.called()?, call.arguments());
        let generator = *arguments
            .first()
            .filter(|first| first.is("generator_expression") && self.recurses(**first))?;
        let is_the_librarys = !self.outline.has_function(name);
        let takes_it = is_among(COLLECTORS, name)
            || is_among("any all", name) && arguments.len() == 1 && call.object().is_none();
        (is_the_librarys && takes_it).then_some(generator)
    }

    pub(super) fn collect(&mut self, comprehension: Syntax<'p>) -> Attempt {
        let line = comprehension.line();
        let (empty, adding) = match () {
            () if comprehension.is("dictionary_comprehension") => ("{}", "$[$] = $"),
            () if comprehension.is("set_comprehension") => ("{*()}", "$.add($)"),
            () => ("[]", "$.append($)"),
        };
        let empty = if empty == "{*()}" && self.outline.named("set").next().is_none() {
            "set()"
        } else {
            empty
        };
        let items = self.hold(line, "items", None, &Code::plain(empty));
        self.for_each_item(&comprehension.parts().skip(1).collect_vec(), &mut |lowering| {
            let parts = comprehension
                .fields("body")
                .flat_map(|body| lowering.as_operands(body))
                .collect_vec();
            lowering.in_order(&parts)?;
            // A key is worked out before its value, unlike in an assignment.
            if parts.len() == 2 && parts.iter().all(|part| lowering.has_effects(*part)) {
                lowering.keep(parts[0])?;
            }
            let codes = parts.iter().map(|part| lowering.code(*part)).collect_vec();
            lowering
                .run(line, &Code::fill(adding, &[&items].into_iter().chain(&codes).collect_vec()));
            Ok(())
        })?;
        // A generator that is a call's only argument has that call's parentheses.
        self.settle(
            comprehension,
            if comprehension.is_field("arguments") { items.enclosed() } else { items },
        );
        Ok(())
    }

    /// `any` stops at the first item that is true, and `all` at the first that is not.
    pub(super) fn search(
        &mut self,
        call: Syntax<'p>,
        generator: Syntax<'p>,
        decisive: bool,
    ) -> Attempt {
        let (line, after) = (call.line(), self.new_block());
        let found = self.temporary(line, "value", None);
        self.for_each_item(&generator.parts().skip(1).collect_vec(), &mut |lowering| {
            let [decided, undecided] = lowering.new_blocks();
            let [yes, no] = if decisive { [decided, undecided] } else { [undecided, decided] };
            generator.fields("body").try_for_each(|test| lowering.branch(test, yes, no))?;
            lowering.enter(decided);
            lowering.set(line, found, &lowering.truth(decisive));
            lowering.go_to(line, after);
            lowering.enter(undecided);
            Ok(())
        })?;
        self.set(line, found, &self.truth(!decisive));
        self.go_on_in(line, after);
        self.settle(call, self.reading(found));
        Ok(())
    }

    /// `clauses` are a comprehension's `for` and `if`.
    fn for_each_item(
        &mut self,
        clauses: &[Syntax<'p>],
        body: &mut dyn FnMut(&mut Self) -> Attempt,
    ) -> Attempt {
        let Some((&clause, rest)) = clauses.split_first() else { return body(self) };
        if clause.is("for_in_clause") {
            let round = self.begin_rounds(clause)?;
            self.for_each_item(rest, body)?;
            self.end_rounds(round);
            return Ok(());
        }
        let [yes, after] = self.new_blocks();
        clause.parts().try_for_each(|test| self.branch(test, yes, after))?;
        self.enter(yes);
        self.for_each_item(rest, body)?;
        self.go_on_in(clause.line(), after);
        Ok(())
    }
}
