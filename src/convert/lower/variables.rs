//! The variables of all the calls become those of one loop.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::forms::Form;
use super::{Lowering, Meaning};
use crate::convert::graph::{FunctionId, Member, Variable, VariableId};
use crate::convert::outline::{Declaration, Function, Storage, is_comprehension, is_mention};
use crate::convert::refusal::{Attempt, refuse};
use crate::sorting::InOrder;
use crate::syntax::{Grammar, Kind, Syntax};
use crate::text::tr;

/// What a Python loop over items needs.
const BUILTINS: [&str; 3] = ["iter", "next", "object"];

impl<'o, 'p> Lowering<'o, 'p> {
    pub(super) fn name_the_variables(&mut self) -> Attempt {
        let mut open = Vec::new();
        let mut enclosed = Vec::new();
        for function in &self.members {
            let own = self
                .outline
                .declarations
                .iter()
                .enumerate()
                .filter(|(_, known)| function.body.contains(known.scope));
            for (index, declaration) in own.in_order_of(|(_, known)| known.name.bytes().start) {
                if self.is_in_the_open(declaration)? {
                    open.push(index)
                } else {
                    enclosed.push(index)
                }
            }
        }
        let outer = self.outer_names()?;
        for (place, &index) in open.iter().enumerate() {
            let meaning = self.carried_over(index, &open[..place], &outer)?;
            self.meanings.insert(index, meaning);
        }
        // Java lets no variable hide another of its method.
        for index in enclosed.into_iter().filter(|_| self.outline.grammar == Grammar::Java) {
            let name = self.outline.declarations[index].name.text();
            if open.iter().any(|&other| self.outline.declarations[other].name.text() == name) {
                self.meanings.insert(index, Meaning::Renamed(self.made.names.fresh(&[name])));
            }
        }
        self.name_the_receiver()?;
        for function in self.members.clone() {
            let named = function.parameters.iter().filter_map(|parameter| parameter.name);
            let parameters = named
                .filter_map(|name| Some((name.text().to_owned(), self.variable_at(name)?)))
                .collect();
            let (entry, result) = (self.new_block(), self.result_for(function.result.clone()));
            let earlier = self
                .outline
                .functions
                .iter()
                .take_while(|other| other.node.line() < function.node.line());
            let id = FunctionId {
                name: function.name.into(),
                namesakes: earlier.filter(|other| other.name == function.name).count(),
            };
            self.made.graph.functions.push(Member { id, entry, parameters, result });
        }
        Ok(())
    }

    pub(super) fn add_variable(&mut self, variable: Variable) -> VariableId {
        self.made.graph.variables.push(variable);
        self.made.graph.variables.len() - 1
    }

    pub(super) fn meaning_of(&self, token: Syntax<'p>) -> Option<&Meaning> {
        self.meanings.get(&self.outline.meaning(token)?)
    }

    /// The one that this token stands for, or needs.
    pub(super) fn variable_at(&self, token: Syntax<'p>) -> Option<VariableId> {
        match self.meaning_of(token) {
            Some(Meaning::Variable(variable) | Meaning::Pointer(variable)) => Some(*variable),
            _ => self.receiver.filter(|_| token.is("this") || self.is_a_bare_member(token)),
        }
    }

    /// Whether it is a field or a method of `this` with nothing before it.
    pub(super) fn is_a_bare_member(&self, token: Syntax<'p>) -> bool {
        let class = self.members[0].class;
        let call =
            token.parent().filter(|call| call.kind() == Kind::Call && call.object().is_none());
        let is_called = call.is_some() && (token.is_field("name") || token.is_field("function"));
        let mut methods = self
            .outline
            .functions
            .iter()
            .filter(|function| function.class == class && function.has_receiver);
        match self.outline.declaration_of(token) {
            Some(known) => known.class == class && !known.is_static,
            None => is_called && methods.any(|method| method.name == token.text()),
        }
    }

    /// False for one that lives within a statement that is copied.
    fn is_in_the_open(&self, declaration: &Declaration<'p>) -> Attempt<bool> {
        let Declaration { name, scope, .. } = *declaration;
        if is_comprehension(scope) {
            return Ok(self.recurses(scope));
        }
        let head = scope.field("condition").filter(|head| head.contains(name));
        let is_a_pattern = name.parent().is_some_and(|parent| parent.is("instanceof_expression"));
        if head.is_some() && self.is_opened(scope) || is_a_pattern && self.recurses(scope) {
            return refuse(name, tr!("unconvertible-declared-in-test", name = name.text()));
        }
        Ok(!is_a_pattern && self.is_opened(scope))
    }

    /// The names that must go on meaning something outside the functions.
    fn outer_names(&self) -> Attempt<FxHashSet<&'p str>> {
        let tokens = self
            .members
            .iter()
            .flat_map(|function| function.node.tokens())
            .filter(|token| is_mention(*token));
        // C++ works out a default argument at each call.
        let in_a_head = |token: &Syntax<'p>| {
            let is_a_default =
                token.ancestors().chain([*token]).any(|outer| outer.is_field("default_value"));
            self.members.iter().all(|function| !function.body.contains(*token)) && !is_a_default
        };
        let outer = tokens.filter(|token| {
            !in_a_head(token)
                && !self.outline.declaration_of(*token).is_some_and(|known| self.is_local(known))
        });
        let mut names: FxHashSet<&str> = outer.map(Syntax::text).collect();
        let iterates = self
            .interrupted
            .iter()
            .any(|node| node.kind() == Kind::ForEach || is_comprehension(*node));
        let needed = match self.outline.grammar {
            Grammar::Python if iterates && !self.are_builtins_hidden() => &BUILTINS[..],
            Grammar::C => &["realloc", "free", "abort"],
            _ => &[],
        };
        for name in needed {
            let hides_it = |known: &&Declaration<'p>| {
                !self.is_local(known) && known.scope.contains(self.members[0].node)
            };
            if let Some(known) = self.outline.named(name).map(|(_, known)| known).find(hides_it) {
                return refuse(known.name, tr!("unconvertible-name", name = name));
            }
        }
        names.extend(needed);
        Ok(names)
    }

    /// By a name that the loop cannot change: a global's, or a parameter's.
    pub(super) fn are_builtins_hidden(&self) -> bool {
        let host = self.members[0];
        let mut namesakes = BUILTINS.iter().flat_map(|name| self.outline.named(name));
        namesakes.any(|(_, known)| {
            known.scope.contains(host.node) || known.scope == host.body && known.is_a_parameter()
        })
    }

    fn carried_over(
        &mut self,
        index: usize,
        earlier: &[usize],
        outer: &FxHashSet<&str>,
    ) -> Attempt<Meaning> {
        let declaration = &self.outline.declarations[index];
        let (own_name, form) = (declaration.name.text(), self.form_of(declaration)?);
        let (is_a_parameter, is_given) = (
            declaration.is_a_parameter(),
            !self.members[0].body.contains(declaration.name)
                && self.members[0].node.contains(declaration.name),
        );
        let type_name = match form {
            Form::Pointer if declaration.lock.is_some() => {
                self.outline.declared_type(declaration).map(|name| format!("{name} const *"))
            }
            Form::Pointer => declaration.type_name.as_ref().map(|name| format!("{name} *")),
            Form::AsItIs if declaration.storage == Storage::Reference && !is_a_parameter => None,
            _ => self.outline.declared_type(declaration).filter(|_| !self.is_python()),
        };
        let namesakes =
            earlier.iter().map(|other| (&self.outline.declarations[*other], &self.meanings[other]));
        let namesakes = namesakes.filter(|(other, _)| other.name.text() == own_name).collect_vec();
        let can_share = |meaning: &Meaning| {
            let (Meaning::Variable(variable) | Meaning::Pointer(variable)) = *meaning else {
                return false;
            };
            let is_alike = |other: &Declaration<'p>| {
                other.storage == declaration.storage
                    && self.form_of(other).is_ok_and(|its| its == form)
            };
            let is_apart = |other: &Declaration| {
                !other.scope.contains(declaration.scope) && !declaration.scope.contains(other.scope)
            };
            self.made.graph.variables[variable].type_name == type_name
                && (type_name.is_some() || self.is_python())
                && namesakes
                    .iter()
                    .all(|(other, its)| *its != meaning || is_alike(other) && is_apart(other))
        };
        if let Some((_, shared)) = namesakes.iter().find(|(_, meaning)| can_share(meaning)) {
            return Ok((*shared).clone());
        }
        let is_free = namesakes.is_empty() && !outer.contains(own_name);
        let (name, start) = match form {
            Form::Pointer if is_given => {
                (self.made.names.fresh(&[&format!("{own_name}_at")]), Some(format!("&{own_name}")))
            }
            Form::Copy if is_given => {
                (self.made.names.fresh(&[&format!("{own_name}_now")]), Some(own_name.to_owned()))
            }
            _ if is_free => (own_name.to_owned(), None),
            _ if is_given => {
                return refuse(declaration.name, tr!("unconvertible-name", name = own_name));
            }
            _ => (self.made.names.fresh(&[own_name]), None),
        };
        if form == Form::Fixed {
            return Ok(Meaning::Fixed(name));
        }
        let (line, is_array) = (declaration.name.line(), declaration.storage == Storage::Array);
        let variable = self.add_variable(Variable {
            name,
            type_name,
            line,
            is_given,
            start,
            is_shared: is_a_parameter,
            is_array,
        });
        Ok(if form == Form::Pointer {
            Meaning::Pointer(variable)
        } else {
            Meaning::Variable(variable)
        })
    }

    fn name_the_receiver(&mut self) -> Attempt {
        let host = self.members[0];
        let on_another = self.recursive.iter().filter(|(call, member)| {
            self.members[**member].has_receiver
                && call.object().is_some_and(|object| !object.is("this"))
        });
        let Some((call, class)) = on_another
            .map(|(call, _)| *call)
            .min_by_key(|call| call.bytes().start)
            .zip(host.class)
            .filter(|_| !self.is_python())
        else {
            return Ok(());
        };
        if self.outline.has_a_base(class) || !host.has_receiver {
            return refuse(call, tr!("unconvertible-inherited", name = class));
        }
        let is_constant = |function: &&Function| {
            let head = function.node.descendants().find(|node| node.is("function_declarator"));
            head.is_some_and(|head| head.has_child("const"))
        };
        let generics = self.outline.class(class).and_then(|class| class.field("type_parameters"));
        let type_name = match generics {
            _ if self.members.iter().all(is_constant) => format!("const {class} *"),
            _ if self.is_c_or_cpp() => format!("{class} *"),
            Some(list) => format!(
                "{class}<{}>",
                list.parts().filter_map(Syntax::operand).map(Syntax::text).join(", ")
            ),
            None => class.into(),
        };
        let (name, start) = (self.made.names.fresh(&["self"]), Some("this".into()));
        self.receiver = Some(self.add_variable(Variable {
            name,
            type_name: Some(type_name),
            is_given: true,
            start,
            ..Variable::default()
        }));
        Ok(())
    }

    /// Functions that give the same type share one.
    fn result_for(&mut self, type_name: Option<String>) -> Option<VariableId> {
        let mut nodes = self.members.iter().flat_map(|function| function.body.direct_nodes());
        let is_used = |call: &Syntax| {
            call.parent().is_some_and(|parent| parent.kind() != Kind::ExpressionStatement)
        };
        let gives = match self.is_python() {
            true => {
                nodes.any(|node| node.kind() == Kind::Return && node.operand().is_some())
                    || self.recursive.keys().any(is_used)
            }
            false => type_name.as_deref() != Some("void"),
        };
        if !gives {
            return None;
        }
        let graph = &self.made.graph;
        let known = graph
            .functions
            .iter()
            .filter_map(|member| member.result)
            .find(|&result| graph.variables[result].type_name == type_name);
        Some(known.unwrap_or_else(|| {
            let (name, line) =
                (self.made.names.fresh(&["result", "returned"]), self.members[0].node.line());
            self.add_variable(Variable {
                name,
                type_name,
                line,
                is_shared: true,
                ..Variable::default()
            })
        }))
    }

    pub(super) fn unlock_parameters(&mut self) {
        let changing = self.made.graph.changing();
        for name in self.members[0].parameters.iter().filter_map(|parameter| parameter.name) {
            let changes =
                self.variable_at(name).is_some_and(|variable| changing.contains(&variable));
            let declaration = self
                .outline
                .declaration_of(name)
                .filter(|known| changes && known.storage == Storage::Value);
            self.made.locks.extend(declaration.and_then(|known| known.lock).map(Syntax::bytes));
        }
    }
}
