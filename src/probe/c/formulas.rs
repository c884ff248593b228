//! Wraps the operands of a formula, where that cannot change what the program does.

use super::lines::LineEdits;
use crate::probe::compiled::Edits;
use crate::probe::study::{Formula, Kind, Lines, Studied, Syntax};

impl LineEdits<'_, '_, '_> {
    pub fn add_formulas(&self, lines: &Lines, edits: &mut Edits) {
        let formulas = lines.formulas_of(self.function.number);
        for (number, formula) in formulas.filter(|(_, formula)| self.can_be_wrapped(formula.node)) {
            self.add_formula(number, formula, edits);
        }
    }

    fn add_formula(&self, number: usize, formula: &Formula, edits: &mut Edits) {
        let node = formula.node;
        if !formula.is_test && self.notices_copies && self.may_make_an_object(node) {
            return;
        }
        if formula.waits() {
            edits.around(
                node.bytes(),
                format!("(recursee_begins(&recursee_frame, {number}), "),
                ")",
            );
        }
        match formula.is_test {
            true => edits.around(
                node.bytes(),
                format!(" recursee_tested(&recursee_frame, {number}, ("),
                ") ? 1 : 0)",
            ),
            false => self.add_operand(node, number, -1, edits),
        }
        for (index, &(operand, _)) in (0..).zip(&formula.operands) {
            if self.keeps_its_value(operand, node) {
                self.add_operand(operand, number, index, edits);
            }
        }
    }

    fn add_operand(&self, node: Syntax, formula: usize, index: isize, edits: &mut Edits) {
        if self.notices_copies && self.may_make_an_object(node) {
            return;
        }
        let before = match self.structs.is_cpp {
            true => format!(" ::recursee::operand(&recursee_frame, {formula}, {index}, "),
            false => {
                let shape = self.structs.shape("recursee_copy", "", node.bytes().start);
                format!(" RECURSEE_OPERAND({formula}, {index}, {shape}, ")
            }
        };
        edits.around(node.bytes(), before, ")");
    }

    /// Through a function of ours, it could no longer be built in its place.
    fn may_make_an_object(&self, node: Syntax) -> bool {
        let gives_a_scalar = |callee: Studied| {
            let is_a_pointer =
                callee.node.field("declarator").is_some_and(|outer| outer.is("pointer_declarator"));
            is_a_pointer
                || callee.node.field("type").is_some_and(|given| {
                    given.is("primitive_type") || given.is("sized_type_specifier")
                })
        };
        let study = self.function.study;
        node.descendants().any(|part| match part.kind() {
            Kind::Call => {
                part.called().is_some_and(|name| study.has_class(name))
                    || !self.function.targets(part).all(gives_a_scalar)
            }
            Kind::Binary | Kind::Unary => {
                study.functions().any(|function| function.name.is("operator_name"))
            }
            _ => part.is("compound_literal_expression"),
        })
    }

    /// In `count + f(n)` the compiler chooses when to read `count`, and we must not choose for it.
    fn keeps_its_value(&self, operand: Syntax, whole: Syntax) -> bool {
        let is_unordered = |outer: &Syntax| whole.contains(*outer) && !outer.is_logical();
        let group = operand
            .ancestors()
            .take_while(is_unordered)
            .filter(|outer| matches!(outer.kind(), Kind::Binary | Kind::Call))
            .last();
        let is_steady = |part: Syntax| match part.kind() {
            Kind::Name => self
                .function
                .variable(part.text())
                .is_some_and(|one| one.is_a_number() && !one.is_static && !self.is_shared(one)),
            kind => matches!(
                kind,
                Kind::Binary | Kind::Unary | Kind::Parentheses | Kind::Number | Kind::Token
            ),
        };
        let assigns = |group: Syntax| {
            group.descendants().any(|part| matches!(part.kind(), Kind::Assignment | Kind::Update))
        };
        group.is_none_or(|group| {
            operand.kind() == Kind::Call
                || operand.descendants().all(is_steady) && !assigns(group)
                || !self.function.may_disturb(group)
        })
    }

    /// A macro need not be a whole expression, and may work out its arguments twice.
    fn can_be_wrapped(&self, node: Syntax) -> bool {
        let is_loose = |token: Syntax| {
            let body = self.macros.body(token.text());
            body.len() > 1
                && (body[0] != "(" || token.parent().is_some_and(|call| call.kind() == Kind::Call))
        };
        !self.macros.is_in_an_argument(node)
            && !node.tokens().any(is_loose)
            && !node.text().contains('#')
    }
}
