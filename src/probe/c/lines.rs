//! What a C or C++ function needs for its lines: see `runtime/lines.c`.

use itertools::Itertools;

use super::instrument::{add_before, rank_of};
use super::macros::Macros;
use super::structs::{Structs, label};
use super::unset;
use crate::probe::compiled::Edits;
use crate::probe::study::{
    Formula, Kind, LineStart, Lines, Local, StartsAt, Studied, Syntax, Variable,
};

// As in the runtime.
const LENT: u32 = 1;
const OUTSIDE: u32 = 2;
const UNSET: u32 = 4;
/// It may change through another name.
const SHARED: u32 = 8;
const MOST_DIMENSIONS: usize = 3;

pub struct LineEdits<'e, 's, 'p> {
    pub function: Studied<'s, 'p>,
    pub structs: &'e Structs,
    pub macros: &'e Macros<'e>,
    /// Whether one more copy of an object could show.
    pub notices_copies: bool,
}

impl<'p> LineEdits<'_, '_, 'p> {
    /// What follows the report of the call.
    pub fn opening(&self) -> String {
        let function = self.function;
        let parameters = function.parameters_with_data().into_iter().map(|parameter| {
            let is_lent = !parameter.is_self_contained && !parameter.is_a_number();
            [
                self.seeing(&parameter, if is_lent { LENT } else { 0 }, None),
                self.seeing_through(&parameter),
            ]
        });
        let is_linkable =
            |variable: &&Variable| !(variable.is_static && variable.owner.kind() == Kind::Class);
        let outside = function.outside_variables().into_iter().filter(is_linkable);
        let this = function.walks_from_its_object().then(|| {
            format!("auto *recursee_this = this; ::recursee::see(&recursee_frame, \"this\", {LENT}, 0, 0, recursee_this)")
        });
        let all = this
            .into_iter()
            .chain(parameters.flatten().flatten())
            .chain(outside.filter_map(|one| self.seeing(one, OUTSIDE, None)));
        format!(" recursee_lines(&recursee_frame); {}; ", all.format("; "))
    }

    /// Before any other edit of a statement, so that these are the outer ones.
    pub fn add_statements(&self, edits: &mut Edits) {
        let locals = self.function.locals();
        for LineStart { node, place, arguments, declares } in self.function.line_starts() {
            let hook = format!("recursee_line(&recursee_frame, {arguments})");
            let hooks = [hook.clone()]
                .into_iter()
                .chain(declares.iter().filter_map(|local| self.declared(local)))
                .join(", ");
            match place {
                StartsAt::Statement => add_before(node, &hook, self.macros, edits),
                StartsAt::Test | StartsAt::Update => {
                    edits.around(node.bytes(), format!("((void)({hooks}), "), ")")
                }
                StartsAt::Body => edits.around(node.bytes(), format!("{{ {hooks}; "), " }"),
            }
        }
        let is_in_a_list = |local: &&Local| {
            let parent = local.declaration.parent().map(Syntax::kind);
            local.declaration.kind() == Kind::Declaration
                && matches!(parent, Some(Kind::Block | Kind::Clause))
        };
        for (declaration, group) in
            &locals.iter().filter(is_in_a_list).chunk_by(|local| local.declaration)
        {
            let seen = group
                .filter_map(|local| self.declared(local))
                .map(|call| format!(" {call};"))
                .join("");
            edits.around(
                declaration.bytes(),
                "",
                if declaration.text().ends_with(';') { seen } else { String::new() },
            );
        }
        // What its last statement did to a variable can be seen only while that exists.
        let blocks = locals.iter().filter_map(|local| local.declaration.parent()).unique();
        for block in blocks.filter(|block| {
            block.kind() == Kind::Block
                && block.parent().is_some_and(|outer| outer.kind() != Kind::Parentheses)
        }) {
            let end = block.bytes().end - 1;
            edits.replace(end..end, " recursee_look(&recursee_frame); ");
        }
    }

    /// After the edits of the `return`s, so that these are the inner ones.
    pub fn add_expressions(&self, lines: &Lines, edits: &mut Edits) {
        for (number, formula) in lines
            .formulas_of(self.function.number)
            .filter(|(_, formula)| self.can_be_wrapped(formula.node))
        {
            self.add_formula(number, formula, edits);
        }
        for local in self.function.locals().iter().filter(|local| self.starts_unset(local)) {
            unset::add_settings(local, self.function, self.macros, edits);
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

    fn declared(&self, local: &Local<'p>) -> Option<String> {
        let flags = match local.variable.is_static {
            true => OUTSIDE,
            false if self.starts_unset(local) => UNSET,
            false => 0,
        };
        self.seeing(&local.variable, flags, Some(local))
    }

    fn starts_unset(&self, local: &Local<'p>) -> bool {
        unset::can_be_followed(local, self.function, self.structs.is_cpp, self.macros)
    }

    /// The call that tells the runtime of a variable.
    fn seeing(&self, variable: &Variable<'p>, flags: u32, local: Option<&Local>) -> Option<String> {
        let Variable { type_name, pointers, dimensions, .. } = *variable;
        let (name, scope) = (variable.name.text(), local.map_or(0..0, |local| local.scope.clone()));
        let at = scope.start.max(self.function.body.bytes().start);
        let flags =
            flags | if variable.is_reference || self.is_shared(variable) { SHARED } else { 0 };
        let start = format!("&recursee_frame, \"{name}\", {flags}, {}, {}", scope.start, scope.end);
        let declarator = variable.name.ancestors().take_while(|outer| {
            outer.field("declarator").is_some() || outer.is("parenthesized_declarator")
        });
        let is_a_function = declarator.take(2).any(|outer| outer.is("function_declarator"))
            && (variable.is_parameter || !self.structs.is_cpp);
        let has_no_size = variable
            .name
            .parent()
            .is_some_and(|outer| outer.is("array_declarator") && outer.field("size").is_none());
        if dimensions > MOST_DIMENSIONS
            || is_a_function
            || has_no_size && !variable.is_parameter && variable.initial_value.is_none()
        {
            return None;
        }
        let is_an_array = dimensions > 0
            && !variable.is_parameter
            && variable.name.parent()?.is("array_declarator");
        Some(match rank_of(variable).filter(|_| !is_an_array && flags & (OUTSIDE | SHARED) == 0) {
            Some(rank) => format!(
                "recursee_see_array({start}, {})",
                self.structs.array(name, &format!("&{name}"), "0", rank, at)
            ),
            None if is_an_array && (!self.structs.is_cpp || variable.is_of_numbers()) => {
                format!(
                    "recursee_see_array({start}, {})",
                    self.structs.array(name, name, &format!("sizeof {name}"), dimensions, at)
                )
            }
            None if self.structs.is_cpp => format!("::recursee::see({start}, {name})"),
            None => {
                let shape =
                    self.structs.shape(name, label(type_name, pointers, dimensions > 0), at);
                format!(
                    "recursee_see({start}, RECURSEE_KIND({name}), &{name}, sizeof {name}, {shape}, 0)"
                )
            }
        })
    }

    /// `*count`, for a pointer to one number that the function itself reads in that way.
    fn seeing_through(&self, pointer: &Variable<'p>) -> Option<String> {
        let (name, body) = (pointer.name.text(), self.function.body);
        let mut mentions = self.function.mentions(name);
        let is_followed = |mention: Syntax| {
            mention
                .parent()
                .is_some_and(|outer| outer.is("pointer_expression") && outer.operator() == "*")
        };
        let is_only_read = |mention: Syntax| {
            is_followed(mention) || mention.parent().is_some_and(|outer| outer.is("argument_list"))
        };
        let is_one = pointer.is_of_numbers()
            && !pointer.type_name.contains("char")
            && (pointer.pointers, pointer.dimensions) == (1, 0);
        (is_one && mentions.clone().any(is_followed) && mentions.all(is_only_read)).then(|| {
            let (flags, shape) = (LENT | SHARED, self.structs.shape(&format!("*{name}"), "", body.bytes().start));
            format!("recursee_see(&recursee_frame, \"*{name}\", {flags}, 0, 0, RECURSEE_KIND(*{name}), {name}, sizeof *{name}, {shape}, 0)")
        })
    }

    /// Whether its address is taken, or a reference or a lambda may be given it.
    fn is_shared(&self, variable: &Variable<'p>) -> bool {
        let function = self.function;
        let gives_it_away = |mention: Syntax| {
            mention.owner() != function.node
                || mention.parent().is_some_and(|outer| {
                    match outer.parent().filter(|_| outer.is("argument_list")) {
                        Some(call) => {
                            let place =
                                call.arguments().iter().position(|argument| *argument == mention);
                            function.targets(call).any(|callee| {
                                place
                                    .and_then(|place| callee.parameters.get(place))
                                    .is_some_and(|one| one.is_reference)
                            })
                        }
                        None => outer.is("pointer_expression") && outer.operator() == "&",
                    }
                })
        };
        function.mentions(variable.name.text()).any(gives_it_away)
    }
}
