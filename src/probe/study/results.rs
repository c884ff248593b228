//! What becomes of the values that calls give back.

use rustc_hash::FxHashSet;

use super::effects::is_printer;
use super::{Kind, Studied, Study, Syntax};
use crate::text::has_call;

/// Every call of one of the file's functions, and which functions' results are wanted.
pub struct Uses<'s, 'p> {
    calls: Vec<ResultUse<'s, 'p>>,
    wanted: FxHashSet<usize>,
}

struct ResultUse<'s, 'p> {
    call: Syntax<'p>,
    caller: Studied<'s, 'p>,
    callee: usize,
    fate: ResultHandling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ResultHandling {
    Ignored,
    Printed,
    /// Put in a variable that is read.
    Stored,
    /// Its caller returns it, or something made from it.
    HandedOn,
    /// Anything else, such as being tested.
    Used,
}

impl<'s, 'p> Uses<'s, 'p> {
    pub fn of(study: &'s Study<'p>, asked: Option<&str>) -> Self {
        let mut calls = Vec::new();
        for caller in study.functions() {
            for call in caller.body.own_nodes().filter(|node| node.kind() == Kind::Call) {
                let targets = caller.targets(call).filter(|callee| callee.gives_value);
                calls.extend(targets.map(|callee| ResultUse {
                    call,
                    caller,
                    callee: callee.number,
                    fate: fate_of(call, caller),
                }));
            }
        }
        // A problem that is solved in place has a result that nobody wants.
        let is_asked = |function: &Studied| {
            asked.is_some_and(|call| has_call(call, function.name.text()))
                && function.gives_value
                && !function.has_effects()
        };
        let mut wanted: FxHashSet<usize> =
            study.functions().filter(is_asked).map(|function| function.number).collect();
        // A result that is handed on is wanted as soon as its caller's is.
        loop {
            let known = wanted.len();
            for one in &calls {
                if one.is_wanted(&wanted) {
                    wanted.insert(one.callee);
                }
            }
            if wanted.len() == known {
                return Self { calls, wanted };
            }
        }
    }

    pub fn facts(&self, function: Studied<'s, 'p>) -> Vec<(&'static str, usize)> {
        if !self.wanted.contains(&function.number) || function.is_opaque {
            return Vec::new();
        }
        let mut facts = vec![("result-used", function.name.line())];
        let inside = self.calls.iter().filter(|one| {
            one.caller.number == function.number && function.shares_a_cycle_with(one.callee)
        });
        let first_call = inside.clone().map(|one| one.call.line()).min().unwrap_or(0);
        // With no `return` of a value from there on, what is stored is not handed back either.
        let gives_late = function
            .returns()
            .any(|statement| statement.operand().is_some() && statement.last_line() >= first_call);
        for one in inside {
            match one.fate {
                ResultHandling::Ignored | ResultHandling::Printed => {
                    facts.push(("drops", one.call.line()))
                }
                ResultHandling::Stored if !gives_late => facts.push(("stores", one.call.line())),
                _ => {}
            }
        }
        let needing = self.calls.iter().filter(|one| one.callee == function.number);
        let needing = needing.filter(|one| one.is_wanted(&self.wanted));
        facts.extend(needing.map(|one| ("needed", one.call.line())));
        facts
    }
}

impl ResultUse<'_, '_> {
    fn is_wanted(&self, wanted: &FxHashSet<usize>) -> bool {
        match self.fate {
            ResultHandling::Ignored => false,
            ResultHandling::HandedOn => wanted.contains(&self.caller.number),
            _ => true,
        }
    }
}

fn fate_of<'p>(call: Syntax<'p>, caller: Studied<'_, 'p>) -> ResultHandling {
    let mut value = call;
    while let Some(outer) = value.parent() {
        if let Some(expression) = outer.valued_expression() {
            value = expression;
            continue;
        }
        let is_shift = outer.kind() == Kind::Binary && outer.operator() == "<<";
        let is_a_term = match outer.kind() {
            Kind::Binary if is_shift && outer.chain("<<")[0].text().ends_with("cout") => {
                return ResultHandling::Printed;
            }
            Kind::Binary => !(outer.is_logical() && value.is_field("left")),
            Kind::Conditional => !value.is_field("condition"),
            Kind::Parentheses => !outer.is_field("condition"),
            Kind::Cast | Kind::Unary => true,
            Kind::Call if is_printer(outer) => return ResultHandling::Printed,
            Kind::Call => matches!(outer.called(), Some("max" | "min")),
            Kind::ExpressionStatement => return ResultHandling::Ignored,
            Kind::Return => return ResultHandling::HandedOn,
            Kind::Assignment => return kept_in(outer.operand(), outer.operator() == "=", caller),
            _ if outer.is("init_declarator") => return kept_in(outer.operand(), true, caller),
            _ if outer.is("comma_expression") && value.is_field("left") => {
                return ResultHandling::Ignored;
            }
            _ => outer.is("argument_list") || outer.is("comma_expression"),
        };
        if !is_a_term {
            break;
        }
        value = outer;
    }
    ResultHandling::Used
}

fn kept_in<'p>(
    target: Option<Syntax<'p>>,
    is_replaced: bool,
    caller: Studied<'_, 'p>,
) -> ResultHandling {
    let is_target = |node: Syntax| {
        let is_assigned = node.parent().is_some_and(|parent| parent.kind() == Kind::Assignment);
        node.is_field("declarator") || is_assigned && node.is_field("left")
    };
    let is_unread = |name: &str| {
        let mut mentions = caller.body.tokens().filter(|token| token.text() == name);
        caller.variable(name).is_some_and(|variable| !variable.is_reference)
            && mentions.all(is_target)
    };
    match target {
        Some(target) if is_unread(target.text()) => ResultHandling::Ignored,
        _ if is_replaced => ResultHandling::Stored,
        _ => ResultHandling::Used,
    }
}
