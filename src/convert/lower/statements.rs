//! Opening the statements that recurse or jump.

use itertools::Itertools;

use super::Lowering;
use super::expressions::Purpose;
use super::usage::never_ends;
use crate::convert::front::python;
use crate::convert::graph::{BlockId, Code, Exit, Step, Work};
use crate::convert::refusal::{Attempt, refuse};
use crate::syntax::{Kind, Syntax};
use crate::text::tr;

/// One `case`, or several that share their statements.
struct Arm<'p> {
    /// `None` is `default`.
    labels: Vec<Option<Syntax<'p>>>,
    statements: Vec<Syntax<'p>>,
    falls_through: bool,
    block: BlockId,
}

/// The jumps of a function, and all that each of them leaves.
pub(super) fn jumping(body: Syntax) -> impl Iterator<Item = Syntax> {
    // A `global` must move to the top, as if it jumped there.
    let jumps = body.direct_nodes().filter(|node| {
        matches!(node.kind(), Kind::Return | Kind::Skip) || python::is_sharing(*node)
    });
    jumps.flat_map(move |jump| {
        let target = target_of(jump).unwrap_or(body);
        jump.ancestors().take_while(move |outer| *outer != target).chain([jump])
    })
}

/// The statement that a `break` or a `continue` is about.
fn target_of(jump: Syntax) -> Option<Syntax> {
    let (is_break, label) = (jump.is("break_statement"), jump.operand().map(Syntax::text));
    let mut outer = jump.ancestors().filter(|_| jump.kind() == Kind::Skip);
    if label.is_some() {
        let labeled = outer.find(|outer| {
            outer.kind() == Kind::Labeled && outer.operand().map(Syntax::text) == label
        })?;
        return if is_break { Some(labeled) } else { labeled.parts().last() };
    }
    outer.find(|outer| {
        let takes_it = matches!(outer.kind(), Kind::Loop | Kind::ForEach)
            || is_break && outer.kind() == Kind::Switch;
        takes_it && outer.field("body").is_some_and(|body| body.contains(jump))
    })
}

impl<'p> Lowering<'_, 'p> {
    /// Whether the loop has its parts, and not a copy of it.
    pub(super) fn is_opened(&self, node: Syntax<'p>) -> bool {
        let Some(parent) = node.parent() else { return false };
        let is_a_body = node.kind() == Kind::Block
            && (parent.is("else_clause")
                || matches!(parent.kind(), Kind::If | Kind::Loop | Kind::ForEach | Kind::Switch));
        self.members.iter().any(|function| function.body == node)
            || node.is_statement()
                && (is_a_body || node.kind() == Kind::Clause || self.interrupted.contains(&node))
                && self.is_opened(parent)
    }

    /// What an opened statement holds.
    pub(super) fn body(&mut self, body: Syntax<'p>) -> Attempt {
        match body.kind() {
            Kind::Block => body.parts().try_for_each(|statement| self.statement(statement)),
            _ => self.statement(body),
        }
    }

    pub(super) fn statement(&mut self, node: Syntax<'p>) -> Attempt {
        let busy = self.busy.len();
        self.open(node)?;
        self.busy.truncate(busy);
        Ok(())
    }

    fn open(&mut self, node: Syntax<'p>) -> Attempt {
        let line = node.line();
        let is_the_docstring =
            self.is_python() && python::docstring(self.members[self.member]) == Some(node);
        match node.kind() {
            _ if is_the_docstring && self.member > 0 => {}
            _ if is_the_docstring || python::is_sharing(node) => {
                let work = Work::Run(self.copy(node));
                self.made.graph.opening.push(Step { line, work });
            }
            _ if node.is("pass_statement") || node.text() == ";" => {}
            Kind::Declaration => self.declaration(node)?,
            Kind::If if self.interrupted.contains(&node) || node.is("elif_clause") => {
                self.choice(node)?
            }
            // Such as a type, which the loop's other parts would not see.
            _ if !node.is_statement() && !self.is_python() => return self.refuse_its_kind(node),
            _ if !self.interrupted.contains(&node) => {
                let work = Work::Run(self.copy(node));
                self.add(line, work);
                if never_ends(node) {
                    self.leave(line, Exit::Stop);
                }
            }
            Kind::Block => self.body(node)?,
            Kind::Loop => self.plain_loop(node)?,
            Kind::ForEach => self.for_each(node)?,
            Kind::Switch => self.switch(node)?,
            Kind::Labeled => {
                let after = self.new_block();
                self.jumps.insert(node, [after; 2]);
                node.parts().skip(1).try_for_each(|statement| self.statement(statement))?;
                self.go_on_in(node.last_line(), after);
            }
            Kind::Skip => match target_of(node).and_then(|target| self.jumps.get(&target)) {
                Some(&[after, next]) => {
                    self.go_to(line, if node.is("break_statement") { after } else { next })
                }
                None => return refuse(node, tr!("unconvertible-unreadable")),
            },
            Kind::Return => match node.parts().next() {
                Some(value) => self.deliver(value, Purpose::Return)?,
                None => self.give_nothing(line),
            },
            Kind::ExpressionStatement => {
                node.parts().try_for_each(|part| self.deliver(part, Purpose::Discard))?
            }
            Kind::Throw => {
                self.in_order(&node.parts().collect_vec())?;
                self.add(line, Work::Run(Code { text: self.quoted(&[node]), ..self.usage(node) }));
                self.leave(line, Exit::Stop);
            }
            _ => return self.refuse_its_kind(node),
        }
        Ok(())
    }

    pub(super) fn refuse_its_kind<T>(&self, node: Syntax<'p>) -> Attempt<T> {
        let word = node.tokens().next().map_or("", Syntax::text);
        refuse(
            node,
            match (self.recurses(node), self.interrupted.contains(&node)) {
                _ if word == "match" || word == "switch" => tr!("unconvertible-match", word = word),
                (true, _) => tr!("unconvertible-call-inside", word = word),
                (_, true) => tr!("unconvertible-jump-inside", word = word),
                _ => tr!("unconvertible-word", word = word),
            },
        )
    }

    /// A bare `return`, or the function's end.
    pub(super) fn give_nothing(&mut self, line: usize) {
        let gives_none =
            self.is_python() && self.made.graph.functions[self.member].result.is_some();
        self.leave(line, Exit::Return(self.member, gives_none.then(|| Code::plain("None"))));
    }

    fn choice(&mut self, node: Syntax<'p>) -> Attempt {
        let ([yes, no, after], branches) = (self.new_blocks(), node.branches());
        node.condition().into_iter().try_for_each(|test| self.branch(test, yes, no))?;
        for (block, branch) in [yes, no].into_iter().zip(branches) {
            self.enter(block);
            branch.into_iter().try_for_each(|branch| self.body(branch))?;
            self.go_to(branch.unwrap_or(node).last_line(), after);
        }
        self.enter(after);
        Ok(())
    }

    fn switch(&mut self, node: Syntax<'p>) -> Attempt {
        let Some((selector, body)) = node.condition().zip(node.field("body")) else {
            return self.refuse_its_kind(node);
        };
        self.lower(selector)?;
        if self.has_effects(selector) {
            let held = self.hold(
                node.line(),
                "value",
                Some(self.needed_type(selector)?),
                &self.code(selector),
            );
            self.settle(selector, held);
        }
        let (after, arms) = (self.new_block(), self.arms(body)?);
        self.jumps.insert(node, [after; 2]);
        for arm in arms.iter().filter(|arm| !arm.labels.contains(&None)) {
            let tests: Vec<Code> = arm
                .labels
                .iter()
                .flatten()
                .map(|label| self.case_test(selector, *label))
                .try_collect()?;
            let test =
                Code::fill(&tests.iter().map(|_| "$").join(" || "), &tests.iter().collect_vec());
            let (no, line) = (self.new_block(), arm.labels[0].unwrap_or(node).line());
            self.leave(
                line,
                Exit::Branch {
                    test: Code { is_loose: tests.len() > 1, ..test },
                    yes: arm.block,
                    no,
                },
            );
            self.enter(no);
        }
        self.go_to(
            node.line(),
            arms.iter().find(|arm| arm.labels.contains(&None)).map_or(after, |arm| arm.block),
        );
        for arm in arms {
            self.go_on_in(node.line(), arm.block);
            arm.statements.into_iter().try_for_each(|statement| self.statement(statement))?;
            if !arm.falls_through {
                self.go_to(node.line(), after);
            }
        }
        self.go_on_in(node.last_line(), after);
        Ok(())
    }

    fn arms(&mut self, body: Syntax<'p>) -> Attempt<Vec<Arm<'p>>> {
        let mut arms = Vec::<Arm>::new();
        for case in body.parts() {
            if case.kind() != Kind::Clause {
                return self.refuse_its_kind(case);
            }
            let (heads, statements): (Vec<_>, Vec<_>) =
                case.parts().partition(|part| part.is_field("value") || part.is("switch_label"));
            let values = heads.into_iter().flat_map(|head| {
                if head.is("switch_label") { head.parts().collect() } else { vec![head] }
            });
            let mut labels = values.map(Some).collect_vec();
            labels.extend(labels.is_empty().then_some(None));
            let earlier = arms.pop_if(|arm| arm.statements.is_empty() && arm.falls_through);
            labels.splice(0..0, earlier.into_iter().flat_map(|arm| arm.labels));
            arms.push(Arm {
                labels,
                statements,
                falls_through: !case.is("switch_rule"),
                block: self.new_block(),
            });
        }
        Ok(arms)
    }

    fn case_test(&self, selector: Syntax<'p>, label: Syntax<'p>) -> Attempt<Code> {
        let parts = [&self.tight_code(selector, false), &self.tight_code(label, true)];
        let template = match label.kind() {
            _ if !self.is_java() => "$ == $".into(),
            Kind::Name if self.outline.meaning(label).is_none() => {
                format!("$ == {}.$", self.needed_type(selector)?)
            }
            _ if self.outline.type_of(label).is_some_and(|name| name == "String") => {
                "$.equals($)".into()
            }
            Kind::Other => {
                return refuse(
                    label,
                    tr!("unconvertible-word", word = format!("case {}", label.text())),
                );
            }
            _ => "$ == $".into(),
        };
        Ok(Code::fill(&template, &parts))
    }
}
