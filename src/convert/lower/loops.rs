//! An opened loop is a test that the run comes back to.

use itertools::Itertools;

use super::expressions::Purpose;
use super::forms::is_a_place;
use super::usage::{is_always_true, is_written};
use super::{Lowered, Lowering, Meaning};
use crate::convert::graph::{BlockId, Code, Exit, Step, VariableId, Work};
use crate::convert::outline::is_comprehension;
use crate::convert::refusal::{Attempt, refuse};
use crate::convert::types::{element_type, is_indexed};
use crate::syntax::{Kind, Syntax};
use crate::text::tr;

/// A loop over items, whose body is being lowered.
pub(super) struct Round {
    line: usize,
    head: BlockId,
    /// Where a round ends.
    pub next: BlockId,
    /// Where the items have run out.
    pub done: BlockId,
    step: Option<Code>,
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
        let whole = if node.is("for_in_clause") { node.parent().unwrap_or(node) } else { node };
        match self.is_python() {
            true if let Some((variable, step)) = self.counter(whole, target, source.bare()) => {
                self.count(&mut round, whole, variable, source.bare(), step)?
            }
            true => self.iterate(&round, whole, target, source)?,
            false => {
                let item = self.go_through(&mut round, node, source.bare())?;
                self.take_item(node, target, &item);
            }
        }
        Ok(round)
    }

    pub(super) fn end_rounds(&mut self, round: Round) {
        self.go_on_in(round.line, round.next);
        round.step.iter().for_each(|step| self.run(round.line, step));
        self.go_to(round.line, round.head);
        self.enter(round.done);
    }

    fn go_on_while(&mut self, round: &Round, test: Code) {
        let yes = self.new_block();
        self.leave(round.line, Exit::Branch { test, yes, no: round.done });
        self.enter(yes);
    }

    /// The variable and the step of a loop over a `range`, if that variable can do the counting.
    fn counter(
        &self,
        whole: Syntax<'p>,
        target: Syntax<'p>,
        source: Syntax<'p>,
    ) -> Option<(VariableId, i64)> {
        let arguments = source.arguments();
        let is_a_range = source
            .field("function")
            .is_some_and(|name| name.text() == "range" && self.outline.meaning(name).is_none());
        // `range` refuses a fraction and makes a number of a truth, and a counter would not.
        let is_odd = |node: Syntax| {
            node.is_any("/ float comparison_operator true false not list_splat keyword_argument")
        };
        let step = arguments
            .get(2)
            .map_or(Some(1), |step| step.text().replace(' ', "").parse().ok())
            .filter(|&step| step != 0)?;
        let fits =
            is_a_range && (1..=3).contains(&arguments.len()) && !source.descendants().any(is_odd);
        Some((self.own_variable(target, whole).filter(|_| fits)?, step))
    }

    /// The loop's variable, if only the loop sets it and nothing reads what the loop leaves in it.
    fn own_variable(&self, target: Syntax<'p>, whole: Syntax<'p>) -> Option<VariableId> {
        let declaration =
            self.outline.declaration_of(target).filter(|known| !known.is_a_parameter())?;
        let sets_it = |outer: Syntax<'p>, token: Syntax<'p>| {
            let binds = outer
                .field("left")
                .filter(|left| outer.kind() == Kind::ForEach && left.has_token(target.text()));
            binds
                .into_iter()
                .chain(outer.field("body").filter(|_| binds.is_some()))
                .any(|part| part.contains(token))
        };
        let is_in_such_a_loop = |token: Syntax<'p>| {
            token.ancestors().filter(|outer| sets_it(*outer, token)).count() == 1
        };
        let is_its_own = is_comprehension(declaration.scope)
            || self.mentions(declaration).chain([declaration.name]).all(is_in_such_a_loop);
        let is_set_inside = |token: Syntax<'p>| {
            token != target && token.text() == target.text() && self.may_change(token)
        };
        self.variable_at(target).filter(|_| is_its_own && !whole.tokens().any(is_set_inside))
    }

    fn count(
        &mut self,
        round: &mut Round,
        whole: Syntax<'p>,
        variable: VariableId,
        range: Syntax<'p>,
        step: i64,
    ) -> Attempt {
        let arguments = range.arguments();
        let (start, stop) = if arguments.len() == 1 {
            (None, arguments[0])
        } else {
            (Some(arguments[0]), arguments[1])
        };
        self.in_order(&arguments)?;
        let mut end = self.tight_code(stop, true);
        if !self.is_the_same_throughout(stop, whole) {
            start
                .filter(|start| self.has_effects(*start) || self.has_effects(stop))
                .into_iter()
                .try_for_each(|start| self.keep(start))?;
            end = self.hold(round.line, "end", None, &self.code(stop));
        }
        self.set(round.line, variable, &start.map_or(Code::plain("0"), |start| self.code(start)));
        self.go_on_in(round.line, round.head);
        let counter = self.reading(variable);
        self.go_on_while(
            round,
            Code::fill(if step > 0 { "$ < $" } else { "$ > $" }, &[&counter, &end]),
        );
        let template = format!("$ {}= {}", if step > 0 { '+' } else { '-' }, step.unsigned_abs());
        round.step = Some(Code::fill(&template, &[&counter]).setting(variable));
        Ok(())
    }

    fn iterate(
        &mut self,
        round: &Round,
        whole: Syntax<'p>,
        target: Syntax<'p>,
        source: Syntax<'p>,
    ) -> Attempt {
        self.lower(source)?;
        let library = if self.are_builtins_hidden() { "builtins." } else { "" };
        let rest = self.hold(
            round.line,
            "rest",
            None,
            &Code::fill(&format!("{library}iter($)"), &[&self.code(source)]),
        );
        let Lowered { graph, names, .. } = &mut self.made;
        let mark = Code::plain(&*self.end_mark.get_or_insert_with(|| {
            let mark = names.fresh(&["END"]);
            let import = if library.is_empty() { "" } else { "import builtins\n" };
            graph.opening.push(Step {
                line: 0,
                work: Work::Run(Code::plain(format!("{import}{mark} = {library}object()"))),
            });
            mark
        }));
        self.go_on_in(round.line, round.head);
        let own = self.own_variable(target, whole);
        let item = own.unwrap_or_else(|| self.temporary(round.line, "item", None));
        self.set(round.line, item, &Code::fill(&format!("{library}next($, $)"), &[&rest, &mark]));
        self.go_on_while(round, Code::fill("$ is not $", &[&self.reading(item), &mark]));
        if own.is_none() {
            let unpacked = Code::fill("$ = $", &[&self.code(target), &self.reading(item)]);
            self.run(round.line, &unpacked);
        }
        Ok(())
    }

    /// Gives the item of this round.
    fn go_through(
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

    fn take_item(&mut self, node: Syntax<'p>, target: Syntax<'p>, item: &Code) {
        let meaning = self.declared_in(target).next().and_then(|known| self.meaning_of(known.name));
        if let Some(&Meaning::Pointer(variable)) = meaning {
            return self.declare(node.line(), variable, &Code::fill("&$", &[item]));
        }
        let head = node.children().skip(2).take_while(|child| child.text() != ":").collect_vec();
        let in_place = Code::fill("$ = $;", &[&Code::plain(self.quoted(&head)), item]);
        self.declare_as_written(target, in_place, Some(item.clone()));
    }

    /// Whether it may be worked out anew in each round.
    fn is_the_same_throughout(&self, node: Syntax<'p>, whole: Syntax<'p>) -> bool {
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
