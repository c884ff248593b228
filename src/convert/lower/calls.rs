//! A recursive call gives each parameter a new value, and starts its function again.

use itertools::Itertools;

use super::{Lowering, Meaning};
use crate::convert::callees::is_tested;
use crate::convert::front::python;
use crate::convert::graph::{BlockId, Call, Code, Exit, VariableId};
use crate::convert::outline::Function;
use crate::convert::refusal::{Attempt, refuse};
use crate::convert::types::is_scalar;
use crate::syntax::{Kind, Syntax};
use crate::text::tr;

/// An argument, and the place of its parameter. The receiver of C++ and Java has none.
type Passed<'p> = (Option<usize>, Syntax<'p>);

impl<'p> Lowering<'_, 'p> {
    pub(super) fn call(&mut self, node: Syntax<'p>) -> Attempt {
        let member = self.recursive[&node];
        let function = self.members[member];
        let passed = self.passed(node, function)?;

        let busy = self.busy.len();
        self.in_its_order(node, passed.iter().map(|(_, argument)| *argument).collect())?;
        let next = self.new_block();
        if let Some(object) = node.object().filter(|_| self.in_doubt.contains(&node)) {
            self.guard(node, object, next)?;
        }
        let early = self.early_arguments(&passed);
        let mut bindings = Vec::new();
        for (order, &(place, argument)) in passed.iter().enumerate() {
            let name = place.and_then(|place| function.parameters[place].name);
            let Some(variable) = name
                .map_or(self.receiver.filter(|_| place.is_none()), |name| self.variable_at(name))
            else {
                continue;
            };
            let type_name = self.made.graph.variables[variable].type_name.clone();
            self.refuse_a_view_of_a_local(argument, type_name.as_deref())?;
            let mut value = match name.map(|name| self.meaning_of(name)) {
                Some(Some(Meaning::Pointer(_))) => self.address_of(argument)?,
                None if self.is_c_or_cpp() => self.pointer_to_receiver(node, argument)?,
                // The call would have failed at once.
                None if !argument.is("this")
                    && !is_tested(argument)
                    && self.variable_at(argument).is_none_or(|own| Some(own) == self.receiver) =>
                {
                    Code::fill("java.util.Objects.requireNonNull($)", &[&self.code(argument)])
                }
                _ => self.code(argument),
            };
            if order < early && !self.is_stable(argument) {
                value = self.hold(node.line(), "value", type_name, &value);
            }
            bindings.push((variable, value));
        }
        let left_out = (0..function.parameters.len())
            .filter(|place| passed.iter().all(|(given, _)| *given != Some(*place)));
        for place in left_out {
            bindings.extend(self.default_binding(node, function, place)?);
        }
        // Unless it is given another, the callee needs this call's own.
        let same_receiver =
            self.receiver.filter(|receiver| bindings.iter().all(|(bound, _)| bound != receiver));
        bindings.extend(same_receiver.map(|receiver| (receiver, self.reading(receiver))));
        self.leave(
            node.line(),
            Exit::Call(Call {
                function: member,
                bindings,
                text: self.quoted_as_written(node),
                next,
            }),
        );
        self.enter(next);
        self.busy.truncate(busy);
        let result = self.made.graph.functions[member].result;
        self.replaced
            .insert(node, result.map_or(Code::plain("None"), |result| self.reading(result)));
        Ok(())
    }

    /// A `string_view` or a `span` is an address too. `wanted` is the parameter's type.
    fn refuse_a_view_of_a_local(&self, argument: Syntax<'p>, wanted: Option<&str>) -> Attempt {
        let is_a_view = |name: &str| name.contains("string_view") || name.contains("span<");
        if !wanted.is_some_and(is_a_view) {
            return Ok(());
        }
        let owns_its_items = |token: &Syntax<'p>| {
            self.outline.type_of(*token).is_some_and(|name| !is_scalar(&name) && !is_a_view(&name))
        };
        match argument.tokens().filter(owns_its_items).find_map(|token| self.holder_of(token)) {
            Some(holder) => refuse(holder, tr!("unconvertible-address", name = holder.text())),
            None => Ok(()),
        }
    }

    /// On an object of any other class, it stays an ordinary call.
    fn guard(&mut self, call: Syntax<'p>, object: Syntax<'p>, next: BlockId) -> Attempt {
        if self.has_effects(object) {
            self.keep(object)?;
        }
        let ([yes, no], line) = (self.new_blocks(), call.line());
        let class = Code::plain(self.members[self.member].class.unwrap_or_default());
        let test = Code::fill("$.__class__ is $", &[&self.tight_code(object, false), &class]);
        self.leave(line, Exit::Branch { test, yes, no });
        self.enter(no);
        match self.made.graph.functions[self.member].result {
            Some(result) => self.set(line, result, &self.code(call)),
            None => self.run(line, &self.code(call)),
        }
        self.go_to(line, next);
        self.enter(yes);
        Ok(())
    }

    /// In the order in which they are worked out.
    fn passed(&self, call: Syntax<'p>, function: &Function<'p>) -> Attempt<Vec<Passed<'p>>> {
        let object = call
            .object()
            .filter(|object| function.has_receiver && self.outline.class(object.text()).is_none());
        let is_of_the_class = python::has_decorator(function.node, "classmethod");
        let caller = self.members[self.member];
        let is_the_callers_class = |object: Syntax| {
            python::has_decorator(caller.node, "classmethod")
                && caller.first_parameter().is_some_and(|name| name.text() == object.text())
        };
        if is_of_the_class && !object.is_some_and(is_the_callers_class) {
            return refuse(call, tr!("unconvertible-decorator", name = "@classmethod"));
        }
        let (mut passed, mut places) = (Vec::new(), 0..);
        passed.extend(
            object.map(|object| (self.is_python().then(|| places.next()).flatten(), object)),
        );
        for argument in call.arguments() {
            let keyword = argument
                .field("name")
                .filter(|_| argument.is("keyword_argument"))
                .map(Syntax::text);
            let place = match keyword {
                Some(_) => function
                    .parameters
                    .iter()
                    .position(|parameter| parameter.name.map(Syntax::text) == keyword),
                None => places.next().filter(|&place| {
                    function.parameters.get(place).is_some_and(|one| !one.is_only_by_keyword)
                }),
            };
            if argument.is("list_splat") || argument.is("dictionary_splat") {
                return refuse(argument, tr!("unconvertible-any-number"));
            } else if place.is_none() || passed.iter().any(|(other, _)| *other == place) {
                return refuse(call, tr!("unconvertible-arguments"));
            }
            passed.push((
                place,
                argument.field("value").filter(|_| keyword.is_some()).unwrap_or(argument),
            ));
        }
        Ok(passed)
    }

    /// How many of them must be worked out before the push: it would save the wrong values, or the
    /// order in which the parameters are set would show.
    fn early_arguments(&self, passed: &[Passed<'p>]) -> usize {
        let unstable = passed.iter().filter(|(_, argument)| !self.is_stable(*argument)).count();
        let is_early = |&(_, argument): &Passed<'p>| {
            let changes_a_variable = !self.code(argument).changes.is_empty();
            self.has_effects(argument)
                && (changes_a_variable
                    || !self.is_python() && unstable > 1
                    || self.calls_a_helper(argument))
        };
        passed.iter().rposition(is_early).map_or(0, |last| last + 1)
    }

    /// A function that is defined inside this one may change its variables.
    fn calls_a_helper(&self, node: Syntax<'p>) -> bool {
        let is_a_helper = |token: Syntax<'p>| {
            self.outline
                .declaration_of(token)
                .and_then(|known| known.name.parent())
                .is_some_and(|parent| parent.kind() == Kind::Function)
        };
        node.tokens().any(|token| self.variable_at(token).is_some() && is_a_helper(token))
    }

    fn pointer_to_receiver(&self, call: Syntax<'p>, object: Syntax<'p>) -> Attempt<Code> {
        let is_by_pointer = call.field("function").is_some_and(|callee| callee.has_child("->"));
        match is_by_pointer {
            true if object.is("this")
                || self.outline.type_of(object).is_some_and(|name| name.ends_with('*')) =>
            {
                Ok(self.code(object))
            }
            true => Ok(Code::fill("&*$", &[&self.tight_code(object, false)])),
            false => self.address_of(object),
        }
    }

    fn default_binding(
        &self,
        call: Syntax<'p>,
        function: &Function<'p>,
        place: usize,
    ) -> Attempt<Option<(VariableId, Code)>> {
        let parameter = function.parameters[place];
        let Some(default) = parameter
            .default
            .filter(|_| !parameter.name.is_some_and(|name| self.is_a_reference(name)))
        else {
            return refuse(call, tr!("unconvertible-arguments"));
        };
        let Some((name, variable)) =
            parameter.name.and_then(|name| Some((name, self.variable_at(name)?)))
        else {
            return Ok(None);
        };
        let is_a_constant = default.tokens().all(|token| {
            matches!(token.kind(), Kind::Number | Kind::Literal)
                || ["-", "(", ")", ","].contains(&token.text())
        });
        if is_a_constant || !self.is_python() {
            return Ok(Some((variable, self.code(default))));
        }
        // Python makes a default once, and every call shares it.
        let owner = function.class.into_iter().chain([function.name]).join(".");
        let earlier =
            function.parameters[..place].iter().filter(|one| one.default.is_some()).count();
        Ok(Some((
            variable,
            Code::plain(match parameter.is_only_by_keyword {
                true => format!("{owner}.__kwdefaults__[\"{}\"]", name.text()),
                false => format!("{owner}.__defaults__[{earlier}]"),
            }),
        )))
    }
}
