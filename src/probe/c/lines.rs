//! Tells the probe of the lines and variables of a C or C++ function: see `runtime/lines.c`.

use itertools::Itertools;

use super::instrument::{add_before, rank_of};
use super::macros::Macros;
use super::structs::{Structs, label};
use super::unset;
use crate::probe::compiled::Edits;
use crate::probe::study::{Kind, LineStart, Local, StartsAt, Studied, Syntax, Variable};

// As in the runtime.
const LENT: u32 = 1;
const OUTSIDE: u32 = 2;
const UNSET: u32 = 4;
/// It may change through another name.
const SHARED: u32 = 8;
const MOST_SEEN_DIMENSIONS: usize = 3;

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

    pub fn add_settings(&self, edits: &mut Edits) {
        for local in self.function.locals().iter().filter(|local| self.starts_unset(local)) {
            unset::add_settings(local, self.function, self.macros, edits);
        }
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
        if dimensions > MOST_SEEN_DIMENSIONS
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
    pub fn is_shared(&self, variable: &Variable<'p>) -> bool {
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
