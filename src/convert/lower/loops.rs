//! An opened loop is a test that the run comes back to.

use super::Lowering;
use super::expressions::Purpose;
use super::usage::{is_always_true, is_written};
use crate::convert::graph::{BlockId, Code, Exit};
use crate::convert::refusal::Attempt;
use crate::convert::types::is_indexed;
use crate::syntax::{Kind, Syntax};

/// A loop over items, whose body is being lowered.
pub(super) struct Round {
    pub line: usize,
    /// Where it asks whether there is another item.
    pub head: BlockId,
    /// Where a round ends.
    next: BlockId,
    /// Where the items have run out.
    done: BlockId,
    /// What moves on to the next item, at the end of a round.
    pub step: Option<Code>,
}

impl<'p> Lowering<'_, 'p> {
    pub(super) fn plain_loop(&mut self, node: Syntax<'p>) -> Attempt {
        let ([head, round, next, done, after], line) = (self.new_blocks(), node.line());
        for start in node.fields("initializer").chain(node.fields("init")) {
            if start.kind() == Kind::Declaration {
                self.declaration(start)?
            } else {
                self.deliver(start, Purpose::Discard)?
            }
        }
        self.jumps.insert(node, [after, next]);
        let test = |lowering: &mut Self| {
            lowering.go_on_in(line, head);
            match node.condition().filter(|test| !is_always_true(*test)) {
                Some(test) => lowering.branch(test, round, done),
                None => Ok(()),
            }
        };
        if !node.is("do_statement") {
            test(self)?;
        }
        self.go_on_in(line, round);
        node.fields("body").try_for_each(|body| self.body(body))?;
        self.go_on_in(line, next);
        node.fields("update").try_for_each(|step| self.deliver(step, Purpose::Discard))?;
        if node.is("do_statement") {
            test(self)?;
            self.go_to(line, round);
        }
        self.go_to(line, head);
        self.enter(done);
        self.end_loop(node, after)
    }

    pub(super) fn for_each(&mut self, node: Syntax<'p>) -> Attempt {
        let (round, after) = (self.begin_rounds(node)?, self.new_block());
        self.jumps.insert(node, [after, round.next]);
        node.fields("body").try_for_each(|body| self.body(body))?;
        self.end_rounds(round);
        self.end_loop(node, after)
    }

    /// With Python's `else`.
    fn end_loop(&mut self, node: Syntax<'p>, after: BlockId) -> Attempt {
        node.fields("alternative")
            .filter_map(|clause| clause.field("body"))
            .try_for_each(|body| self.body(body))?;
        self.go_on_in(node.last_line(), after);
        Ok(())
    }

    /// For a statement, or a comprehension's `for`.
    pub(super) fn begin_rounds(&mut self, node: Syntax<'p>) -> Attempt<Round> {
        let target = ["left", "declarator", "name"].into_iter().find_map(|name| node.field(name));
        let source = node.field("right").or(node.field("value"));
        let is_plain = node.field("initializer").is_none() && !node.has_token("async");
        let Some((target, source)) =
            target.zip(source).filter(|(target, _)| is_plain && !self.recurses(*target))
        else {
            return self.refuse_its_kind(node);
        };
        let [head, next, done] = self.new_blocks();
        let mut round = Round { line: node.line(), head, next, done, step: None };
        if self.is_python() {
            self.begin_python_rounds(&mut round, node, target, source)?;
        } else {
            let item = self.go_through(&mut round, node, source.bare())?;
            self.take_item(node, target, &item);
        }
        Ok(round)
    }

    pub(super) fn end_rounds(&mut self, round: Round) {
        self.go_on_in(round.line, round.next);
        round.step.iter().for_each(|step| self.run(round.line, step));
        self.go_to(round.line, round.head);
        self.enter(round.done);
    }

    pub(super) fn go_on_while(&mut self, round: &Round, test: Code) {
        let yes = self.new_block();
        self.leave(round.line, Exit::Branch { test, yes, no: round.done });
        self.enter(yes);
    }

    /// Whether it may be worked out anew in each round.
    pub(super) fn is_the_same_throughout(&self, node: Syntax<'p>, whole: Syntax<'p>) -> bool {
        let is_set = |name: &str| {
            self.effects.stores(name)
                || whole.tokens().any(|token| token.text() == name && self.is_assigned(token))
        };
        let is_steady = |inner: Syntax<'p>| match inner.kind() {
            Kind::Number
            | Kind::Token
            | Kind::Binary
            | Kind::Unary
            | Kind::Parentheses
            | Kind::Field => true,
            // A row of a table stays where it is, but a number in one may change.
            Kind::Subscript => {
                self.is_c_or_cpp()
                    && !inner
                        .ancestors()
                        .take_while(|outer| node.contains(*outer))
                        .any(|outer| outer.is("subscript_argument_list"))
            }
            Kind::Name => !is_set(inner.text()) && !self.outline.has_function(inner.text()),
            _ => {
                inner.is("subscript_argument_list")
                    || inner.is("this")
                    || inner.is("field_identifier") && !is_set(inner.text())
            }
        };
        node.descendants().all(is_steady)
    }

    fn is_assigned(&self, token: Syntax<'p>) -> bool {
        let is_a_number = self.outline.type_of(token).is_none_or(|name| !is_indexed(&name));
        is_written(token) || is_a_number && self.may_change(token)
    }
}
