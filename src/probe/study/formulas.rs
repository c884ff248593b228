//! The tests, and the expressions around recursive calls, whose operands are worth showing.

use itertools::Itertools;

use super::effects::{is_pure, reads};
use super::{Kind, Studied, Syntax};
use crate::recording::protocol::record;

const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
const ARITHMETIC: [&str; 8] = ["+", "-", "*", "/", "%", "&", "|", "^"];
const MOST_OPERANDS: usize = 30;

#[derive(Clone)]
pub struct Formula<'p> {
    pub function: usize,
    pub node: Syntax<'p>,
    pub is_test: bool,
    /// In the order of the source, each with whether it makes a recursive call.
    pub operands: Vec<(Syntax<'p>, bool)>,
}

impl Formula<'_> {
    pub fn waits(&self) -> bool {
        self.operands.iter().any(|(_, recurses)| *recurses)
    }

    pub fn record(&self) -> String {
        let (start, text) = (self.node.bytes().start, self.node.text());
        let ends = self
            .operands
            .iter()
            .flat_map(|(operand, _)| [operand.bytes().start - start, operand.bytes().end - start]);
        let pieces = [0].into_iter().chain(ends).chain([text.len()]).tuple_windows().enumerate();
        let piece = |(place, (from, to)): (usize, (usize, usize))| {
            let mark = match self.operands.get(place / 2).filter(|_| place % 2 == 1) {
                Some((_, true)) => "!",
                Some((_, false)) => " ",
                None => "",
            };
            let rows = text[from..to].split('\n').enumerate();
            mark.to_owned()
                + &rows
                    .map(|(row, text)| if row > 0 { text.trim_start() } else { text })
                    .join(" ")
                    .replace("  ", " ")
        };
        record("formula", pieces.map(piece))
    }
}

impl<'p> Studied<'_, 'p> {
    /// Outer ones come first.
    pub fn formulas(self) -> Vec<Formula<'p>> {
        let mut found: Vec<Formula> = Vec::new();
        for node in self.body.direct_nodes().filter(|node| node.kind() != Kind::Parentheses) {
            let holder = node.ancestors().find(|outer| outer.kind() != Kind::Parentheses);
            let is_test = holder.is_some_and(|holder| {
                matches!(holder.kind(), Kind::If | Kind::Loop | Kind::Conditional)
                    && holder.condition() == Some(node)
            });
            let is_part_of = |outer: &Formula| {
                outer.node.contains(node)
                    && !outer.operands.iter().any(|(operand, _)| operand.contains(node))
            };
            if !(is_test || self.combines_results(node)) || found.iter().any(is_part_of) {
                continue;
            }
            // A wrapped test would hide the variable that it declares.
            let is_special = |part: Syntax| {
                part.is_statement()
                    || part.is_a_mask()
                    || part.is("instanceof_expression")
                    || reads(part)
            };
            let operands = self.operands(node);
            if (1..=MOST_OPERANDS).contains(&operands.len())
                && !node.has_error()
                && !node.descendants().any(is_special)
            {
                found.push(Formula { function: self.number, node, is_test, operands });
            }
        }
        found
    }

    fn operands(self, node: Syntax<'p>) -> Vec<(Syntax<'p>, bool)> {
        let is_logic = node.is_logical()
            || node.kind() == Kind::Binary && COMPARISONS.contains(&node.operator())
            || node.kind() == Kind::Unary && node.operator() == "!";
        let parts = match node.kind() {
            Kind::Parentheses => vec![node.bare()],
            Kind::Call if self.combines_results(node) => node.arguments(),
            _ if is_logic || self.combines_results(node) => node.parts().collect(),
            _ => {
                let has_a_name =
                    node.descendants().any(|part| part.kind() == Kind::Name || part.is("this"));
                let is_a_value = node.kind() != Kind::Lambda
                    && !["initializer_list", "comma_expression"].iter().any(|name| node.is(name));
                return Vec::from_iter(
                    (has_a_name && is_a_value).then(|| (node, self.recurses(node))),
                );
            }
        };
        parts
            .into_iter()
            .filter(|part| *part != node)
            .flat_map(|part| self.operands(part))
            .collect()
    }

    fn combines_results(self, node: Syntax<'p>) -> bool {
        let combines = match node.kind() {
            Kind::Binary => {
                node.is_logical()
                    || COMPARISONS.iter().chain(&ARITHMETIC).any(|sign| *sign == node.operator())
            }
            Kind::Unary => true,
            Kind::Call => {
                node.called().is_some_and(|name| is_pure(name) && name != "assert")
                    && !self.has_targets(node)
                    && node.object().is_none_or(|object| !self.recurses(object))
            }
            _ => false,
        };
        combines && self.recurses(node)
    }

    fn recurses(self, node: Syntax<'p>) -> bool {
        node.direct_nodes().any(|part| self.is_recursive_call(part))
    }
}
