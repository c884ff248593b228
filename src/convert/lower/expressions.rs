//! Taking the recursive calls out of an expression, in the order in which they are made.

use itertools::Itertools;

use super::{Lowering, Meaning};
use crate::convert::graph::{BlockId, Code, Exit, VariableId};
use crate::convert::outline::is_comprehension;
use crate::convert::refusal::{Attempt, refuse};
use crate::syntax::{Grammar, Kind, Syntax};
use crate::text::{is_among, tr};

/// Their parts are the operands of what holds them.
const WRAPPERS: &str = "argument_list subscript_argument_list keyword_argument pair slice dimensions_expr \
    initializer_list initializer_pair array_initializer concatenated_string";
/// The fields that are not worked out.
const LABELS: &str = "type type_arguments attribute field name designator";
/// A call in one of these is made later, or never.
const DEFERRING: &str = "sizeof_expression decltype await dictionary_splat format_specifier";

/// What becomes of an expression's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Discard,
    Return,
    Assign(VariableId),
}

impl<'p> Lowering<'_, 'p> {
    pub(super) fn deliver(&mut self, node: Syntax<'p>, purpose: Purpose) -> Attempt {
        let (node, line) = (self.bare(node), node.line());
        let assigned = node.sides().filter(|_| {
            node.kind() == Kind::Assignment && node.operator() == "=" && purpose == Purpose::Discard
        });
        if let Some((target, value)) =
            assigned.filter(|(_, value)| self.is_a_choice_of_calls(*value))
            && let Some(Meaning::Variable(variable)) = self.meaning_of(target)
            && self.usage(target).sets.contains(variable)
        {
            return self.deliver(value, Purpose::Assign(*variable));
        }
        if node.is("comma_expression") && self.recurses(node) {
            let sides = [Purpose::Discard, purpose].into_iter().zip(node.parts());
            return { sides }.try_for_each(|(purpose, side)| self.deliver(side, purpose));
        }
        if !self.is_a_choice_of_calls(node) {
            self.lower(node)?;
            self.put(line, &self.code(node), purpose);
            return Ok(());
        }
        let after = self.new_block();
        match node.condition() {
            Some(test) => self.deliver_either(test, node.branches(), purpose, after)?,
            None => self.deliver_logic(node, purpose, after)?,
        }
        self.go_on_in(line, after);
        Ok(())
    }

    /// Whether it has a call that is made only sometimes.
    pub(super) fn is_a_choice_of_calls(&self, node: Syntax<'p>) -> bool {
        let node = node.bare();
        let sometimes =
            if node.is_logical() { [node.field("right"), None] } else { node.branches() };
        (node.is_logical() || node.kind() == Kind::Conditional)
            && sometimes.into_iter().flatten().any(|part| self.recurses(part))
    }

    fn deliver_either(
        &mut self,
        test: Syntax<'p>,
        values: [Option<Syntax<'p>>; 2],
        purpose: Purpose,
        after: BlockId,
    ) -> Attempt {
        let blocks: [_; 2] = self.new_blocks();
        self.branch(test, blocks[0], blocks[1])?;
        for (block, value) in blocks.into_iter().zip(values) {
            let Some(value) = value else {
                return refuse(test, tr!("unconvertible-word", word = "?:"));
            };
            self.enter(block);
            self.deliver(value, purpose)?;
            self.go_to(value.line(), after);
        }
        Ok(())
    }

    /// `a or b or c` is the first of them that decides it.
    fn deliver_logic(&mut self, node: Syntax<'p>, purpose: Purpose, after: BlockId) -> Attempt {
        let (decisive, operands) = (node.operator() == "||", node.chain(node.operator()));
        for (place, &operand) in operands.iter().enumerate() {
            let gives_a_truth = self.gives_a_truth(operand);
            if place + 1 == operands.len()
                && (self.is_python() || gives_a_truth || purpose == Purpose::Discard)
            {
                return self.deliver(operand, purpose);
            }
            let [decided, undecided] = self.new_blocks();
            let [yes, no] = if decisive { [decided, undecided] } else { [undecided, decided] };
            // Python gives the operand itself.
            let value = if self.is_python() && !gives_a_truth && purpose != Purpose::Discard {
                self.lower(operand)?;
                if !self.recursive.contains_key(&operand) {
                    self.keep(operand)?;
                }
                self.leave(operand.line(), Exit::Branch { test: self.code(operand), yes, no });
                self.code(operand)
            } else {
                self.branch(operand, yes, no)?;
                self.truth(decisive)
            };
            self.enter(decided);
            self.put(operand.line(), &value, purpose);
            self.go_to(operand.line(), after);
            self.enter(undecided);
        }
        self.put(node.last_line(), &self.truth(!decisive), purpose);
        Ok(())
    }

    fn gives_a_truth(&self, node: Syntax<'p>) -> bool {
        let is_a_test = matches!(node.kind(), Kind::Unary | Kind::Binary)
            && is_among("! == != < <= > >=", node.operator());
        let sides_do = || {
            node.sides()
                .is_some_and(|(left, right)| self.gives_a_truth(left) && self.gives_a_truth(right))
        };
        match self.is_python() {
            true => is_a_test || node.is("comparison_operator") || node.is_logical() && sides_do(),
            false => {
                is_a_test
                    || node.is_logical()
                    || self.is_java()
                    || self.outline.type_of(node).is_some_and(|name| name == "bool")
            }
        }
    }

    pub(super) fn truth(&self, value: bool) -> Code {
        let spellings = match self.outline.grammar {
            Grammar::Python => ["False", "True"],
            Grammar::C => ["0", "1"],
            Grammar::Cpp | Grammar::Java => ["false", "true"],
        };
        Code::plain(spellings[usize::from(value)])
    }

    fn put(&mut self, line: usize, value: &Code, purpose: Purpose) {
        let result = self.made.graph.functions[self.member].result;
        match (purpose, result) {
            (Purpose::Assign(variable), _) => self.set(line, variable, value),
            (Purpose::Return, Some(result)) => {
                let is_there = value.text == self.made.graph.name(result);
                self.leave(line, Exit::Return(self.member, (!is_there).then(|| value.clone())));
            }
            (Purpose::Discard | Purpose::Return, _) => {
                if !value.text.chars().all(|c| c.is_alphanumeric() || c == '_') {
                    self.run(line, value);
                }
                if purpose == Purpose::Return {
                    self.give_nothing(line);
                }
            }
        }
    }

    pub(super) fn branch(&mut self, test: Syntax<'p>, yes: BlockId, no: BlockId) -> Attempt {
        let test = self.bare(test);
        let negated = test.operand().filter(|inner| {
            test.kind() == Kind::Unary && test.operator() == "!" && inner.is_logical()
        });
        match (test.sides().filter(|_| test.is_logical()), negated) {
            (Some((left, right)), _) if self.recurses(right) || right.has_token(":=") => {
                let undecided = self.new_block();
                if test.operator() == "&&" {
                    self.branch(left, undecided, no)?
                } else {
                    self.branch(left, yes, undecided)?
                }
                self.enter(undecided);
                self.branch(right, yes, no)
            }
            (_, Some(inner)) if self.recurses(inner) => self.branch(inner, no, yes),
            _ => {
                self.lower(test)?;
                self.leave(test.line(), Exit::Branch { test: self.code(test), yes, no });
                Ok(())
            }
        }
    }

    /// Makes its calls, after which its [`code`](Self::code) has none.
    pub(super) fn lower(&mut self, node: Syntax<'p>) -> Attempt {
        let node = self.bare(node);

        match node.kind() {
            _ if !self.recurses(node) => Ok(()),
            _ if self.recursive.contains_key(&node) => self.call(node),
            _ if self.is_a_choice_of_calls(node) => {
                let type_name = (!self.is_python()).then(|| self.needed_type(node)).transpose()?;
                let variable = self.temporary(node.line(), "value", type_name);
                self.deliver(node, Purpose::Assign(variable))?;
                self.settle(node, self.reading(variable));
                Ok(())
            }
            Kind::Conditional => node.condition().into_iter().try_for_each(|test| self.lower(test)),
            Kind::Assignment => self.lower_assignment(node),
            _ if node.is("generator_expression") => {
                refuse(node, tr!("unconvertible-generator-expression"))
            }
            _ if is_comprehension(node) => self.collect(node),
            Kind::Call if let Some(generator) = self.generator_taken_by(node) => {
                match node.called() {
                    Some(name @ ("any" | "all")) => self.search(node, generator, name == "any"),
                    _ => {
                        let others =
                            self.operands(node).into_iter().filter(|operand| *operand != generator);
                        others.collect_vec().into_iter().try_for_each(|operand| {
                            self.lower(operand).and_then(|()| self.keep(operand))
                        })?;
                        self.collect(generator)
                    }
                }
            }
            Kind::Lambda => refuse(node, tr!("unconvertible-lambda")),
            kind if node.is_statement()
                || kind == Kind::Class
                || kind == Kind::Parentheses
                || node.is_any(DEFERRING) =>
            {
                self.refuse_its_kind(node)
            }
            _ => self.in_its_order(node, self.operands(node)),
        }
    }

    pub(super) fn in_its_order(
        &mut self,
        node: Syntax<'p>,
        mut operands: Vec<Syntax<'p>>,
    ) -> Attempt {
        self.refuse_calls_that_may_not_be_made(node)?;
        self.refuse_shared_operands(&operands)?;
        if self.has_an_open_order(node)? {
            self.made.has_an_open_order = true;
            if self.goes_from_the_right {
                operands.reverse();
            }
        }
        self.in_order(&operands)
    }

    /// What is worked out before a call is kept until it is needed.
    pub(super) fn in_order(&mut self, operands: &[Syntax<'p>]) -> Attempt {
        let Some(last) = operands.iter().rposition(|operand| self.recurses(*operand)) else {
            return Ok(());
        };
        operands[..last]
            .iter()
            .try_for_each(|&operand| self.lower(operand).and_then(|()| self.keep(operand)))?;
        self.lower(operands[last])
    }

    pub(super) fn operands(&self, node: Syntax<'p>) -> Vec<Syntax<'p>> {
        let is_worked_out = |part: &Syntax| {
            !LABELS.split(' ').any(|name| part.is_field(name))
                && !part.is("dimensions")
                && !part.is("type_conversion")
        };
        let parts =
            node.parts().filter(is_worked_out).flat_map(|part| match part.is_field("function") {
                // A method is found once its arguments are there.
                true if part.kind() == Kind::Field => Vec::from_iter(part.object()),
                true if !self.is_python() && !self.recurses(part) => Vec::new(),
                _ if part.is("string") && node.is("concatenated_string") => self.operands(part),
                _ => self.as_operands(part),
            });
        parts.collect()
    }

    pub(super) fn as_operands(&self, node: Syntax<'p>) -> Vec<Syntax<'p>> {
        if node.is_any(WRAPPERS) { self.operands(node) } else { vec![node] }
    }

    fn lower_assignment(&mut self, node: Syntax<'p>) -> Attempt {
        let Some(value) = node.field("right").or(node.field("value")) else {
            return self.refuse_its_kind(node);
        };
        let Some(target) = node.field("left").map(Syntax::bare) else { return self.lower(value) };
        let parts = if target.kind() == Kind::Name { Vec::new() } else { self.operands(target) };
        let is_plain = is_among("= :", node.operator());
        let has_one_place = matches!(target.kind(), Kind::Subscript | Kind::Field)
            && value.kind() != Kind::Assignment;
        if self.is_python() && self.recurses(target) && !has_one_place {
            return refuse(node, tr!("unconvertible-kept", code = target.text()));
        }
        // C may find the place before or after the value.
        if self.outline.grammar == Grammar::C {
            self.refuse_shared_operands(&[vec![value], parts.clone()].concat())?;
        }
        // Python and C++ work out the value first, and Java the place.
        if self.is_c_or_cpp() || self.is_python() && is_plain {
            return self.in_order(&[vec![value], parts].concat());
        }
        self.in_order(&parts)?;
        if !self.recurses(value) {
            return Ok(());
        }
        parts.into_iter().try_for_each(|part| self.keep(part))?;
        if is_plain || self.is_stable(target) {
            return self.lower(value);
        }
        // `total += f()` adds to what `total` was before the call.
        let type_name = self.is_java().then(|| self.needed_type(target)).transpose()?;
        let place = self.code(target);
        let old = self.hold(
            node.line(),
            "value",
            type_name,
            &Code { sets: Default::default(), ..place.clone() },
        );
        self.lower(value)?;
        let update = Code::fill("$ $ $", &[&old, &Code::plain(node.operator()), &self.code(value)]);
        self.run(node.line(), &Code { changes: &update.changes | &old.reads, ..update });
        self.replaced.insert(node, Code { is_loose: true, ..Code::fill("$ = $", &[&place, &old]) });
        Ok(())
    }
}
