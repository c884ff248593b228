//! A Python `for` counts through a `range`, and asks an iterator for any other items.

use super::loops::Round;
use super::{Lowered, Lowering};
use crate::convert::graph::{Code, Step, VariableId, Work};
use crate::convert::outline::is_comprehension;
use crate::convert::refusal::Attempt;
use crate::syntax::{Kind, Syntax};

impl<'p> Lowering<'_, 'p> {
    /// `node` is `for target in source`, as a statement or in a comprehension.
    pub(super) fn begin_python_rounds(
        &mut self,
        round: &mut Round,
        node: Syntax<'p>,
        target: Syntax<'p>,
        source: Syntax<'p>,
    ) -> Attempt {
        let whole = if node.is("for_in_clause") { node.parent().unwrap_or(node) } else { node };
        match self.counter(whole, target, source.bare()) {
            Some((variable, step)) => self.count(round, whole, variable, source.bare(), step),
            None => self.iterate(round, whole, target, source),
        }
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
}
