//! How far a call is from its base case. Read in the last calls before an overflow, the gaps tell a
//! recursion that is only too deep from one that would never arrive.

use super::flow::{Flow, StopsWhen};
use super::{Kind, Memo, Studied, Syntax};

pub struct Gauge {
    /// That of the base case, or 0 for a fork.
    line: usize,
    /// Whether the test holds when the sides are `equal` or `cross`, or the way is `unknown`.
    relation: &'static str,
    /// Expressions that can be evaluated without harm as a call begins.
    pub sides: Option<[String; 2]>,
}

impl Gauge {
    pub fn heading(&self) -> String {
        format!("{}\\t{}", self.line, self.relation)
    }
}

impl<'p> Studied<'_, 'p> {
    pub fn gauges(self) -> Vec<Gauge> {
        if self.is_opaque {
            return vec![unknown(self.name)];
        }
        let (flow, memo) = (Flow::of(self), Memo::of(self));
        let gauges = flow.guards(&memo).flat_map(|guard| match guard.stops_when {
            StopsWhen::Holds => self.gauges_of(guard.test, true),
            StopsWhen::Fails => self.gauges_of(guard.test, false),
            _ => vec![unknown(guard.test)],
        });
        // It turns where its test changes, whichever way.
        let forks = flow.forks.iter().flat_map(|&fork| {
            let [one, other] = [true, false].map(|stops_if| self.gauges_of(fork, stops_if));
            if one.iter().all(|gauge| gauge.sides.is_some()) { one } else { other }
        });
        gauges.chain(forks.map(|gauge| Gauge { line: 0, ..gauge })).collect()
    }

    /// One for each comparison that alone stops the recursion.
    fn gauges_of(self, test: Syntax<'p>, stops_if: bool) -> Vec<Gauge> {
        let gauge = |relation, sides: [Option<String>; 2]| match sides {
            [Some(left), Some(right)] => {
                Gauge { line: test.line(), relation, sides: Some([left, right]) }
            }
            _ => unknown(test),
        };
        let zero = || Some("0".to_owned());
        vec![match (test.kind(), test.operator(), test.sides()) {
            (Kind::Unary, "!", _) => {
                return test.operand().map_or(Vec::new(), |inner| self.gauges_of(inner, !stops_if));
            }
            (Kind::Binary, operator, Some((left, right))) => match (operator, stops_if) {
                ("||", true) | ("&&", false) => {
                    return [left, right]
                        .into_iter()
                        .flat_map(|test| self.gauges_of(test, stops_if))
                        .collect();
                }
                ("<", true) | (">=", false) if right.text() == "0" && self.is_unsigned(left) => {
                    gauge("cross", [Some("1".into()), zero()])
                }
                ("<" | "<=" | ">" | ">=", _) => gauge("cross", [left, right].map(|s| self.side(s))),
                ("==", true) | ("!=", false) => gauge("equal", [left, right].map(|s| self.side(s))),
                _ => unknown(test),
            },
            (Kind::Call, ..) if stops_if && matches!(test.called(), Some("empty" | "isEmpty")) => {
                let size = test.object().and_then(|object| self.size_of(object));
                gauge("equal", [size, zero()])
            }
            _ if !stops_if => gauge("equal", [self.side(test), zero()]),
            _ => unknown(test),
        }]
    }

    /// Such a number never gets below 0, however near it comes.
    fn is_unsigned(self, side: Syntax<'p>) -> bool {
        let says_so =
            |name: &str| ["unsigned", "size_t", "uint"].iter().any(|w| name.starts_with(w));
        self.variable(side.text()).is_some_and(|variable| says_so(variable.type_name))
    }

    fn size_of(self, container: Syntax<'p>) -> Option<String> {
        let variable = self.study.variables_named(container.text()).next()?;
        let method = if variable.type_name.starts_with("String") { "length" } else { "size" };
        let is_the_librarys = self
            .study
            .functions_named("empty")
            .chain(self.study.functions_named("isEmpty"))
            .count()
            == 0;
        Some(format!("{}.{method}()", self.side(container).filter(|_| is_the_librarys)?))
    }

    fn side(self, side: Syntax<'p>) -> Option<String> {
        side.descendants().all(|node| self.is_harmless(node)).then(|| side.compact_text())
    }

    fn is_harmless(self, node: Syntax<'p>) -> bool {
        match node.kind() {
            Kind::Name => self.variable(node.text()).is_none_or(|variable| variable.is_parameter),
            Kind::Number | Kind::Parentheses => true,
            Kind::Literal => node.line() == node.last_line(),
            Kind::Token => !matches!(node.text(), "->" | "=" | "++" | "--"),
            Kind::Binary | Kind::Unary | Kind::Cast if self.study.has_operators => false,
            Kind::Binary => {
                let divisor = node.field("right").filter(|right| right.kind() == Kind::Number);
                let is_safe_divisor =
                    divisor.is_some_and(|divisor| !divisor.text().starts_with(['0', '-']));
                matches!(node.operator(), "+" | "-" | "*")
                    || node.operator() == "/" && is_safe_divisor
            }
            Kind::Cast => true,
            Kind::Unary => node.operator() == "-",
            Kind::Field => {
                node.field("field").is_some_and(|field| matches!(field.text(), "length" | "size"))
            }
            Kind::Call => {
                let is_a_size = matches!(node.called(), Some("size" | "length"));
                is_a_size && node.object().is_some() && !self.has_targets(node)
            }
            _ => ["argument_list", "field_identifier", "type_descriptor", "primitive_type"]
                .into_iter()
                .any(|name| node.is(name)),
        }
    }
}

fn unknown(test: Syntax) -> Gauge {
    Gauge { line: test.line(), relation: "unknown", sides: None }
}
