use itertools::Itertools;

use crate::convert::outline::{
    Declaration, Function, Outline, Parameter, is_comprehension, is_mention,
};
use crate::convert::refusal::{Attempt, refuse};
use crate::syntax::{Kind, Syntax};
use crate::text::{is_among, tr};

/// These see or change a frame's variables by name.
const FRAME_READERS: &str = "locals eval exec vars dir _getframe currentframe";
/// What may stand between a name and the statement that binds it.
const PATTERNS: &str = "pattern_list tuple_pattern list_pattern list_splat_pattern parenthesized_expression tuple list";

pub fn function(node: Syntax) -> Option<Function> {
    let owner = node.owner();
    let class = Some(owner)
        .filter(|owner| owner.kind() == Kind::Class)
        .and_then(|class| class.field("name"))
        .map(Syntax::text);
    Some(Function {
        node,
        name: node.field("name")?.text(),
        body: node.field("body")?,
        class,
        has_receiver: class.is_some() && !has_decorator(node, "staticmethod"),
        result: None,
        parameters: parameters(node),
    })
}

fn parameters(function: Syntax) -> Vec<Parameter> {
    let (mut all, mut is_only_by_keyword) = (Vec::new(), false);
    for part in function.field("parameters").into_iter().flat_map(Syntax::parts) {
        let name = part.descendants().find(|node| node.kind() == Kind::Name);
        let takes_any_number = part.text().starts_with('*');
        let parameter =
            Parameter { name, default: part.field("value"), is_only_by_keyword, takes_any_number };
        all.extend(name.map(|_| parameter));
        is_only_by_keyword |= takes_any_number;
    }
    all
}

fn decorators(function: Syntax) -> impl Iterator<Item = Syntax> {
    let decorated = function.parent().filter(|parent| parent.is("decorated_definition"));
    decorated.into_iter().flat_map(Syntax::parts).filter(|part| part.is("decorator"))
}

pub fn has_decorator(function: Syntax, name: &str) -> bool {
    decorators(function).any(|decorator| decorator.has_token(name))
}

/// A name is one variable all through its scope, so only its first binding counts.
pub fn declarations(root: Syntax) -> Vec<Declaration> {
    let callables =
        root.descendants().filter(|node| matches!(node.kind(), Kind::Function | Kind::Lambda));
    let of_parameters = callables.flat_map(|callable| {
        parameters(callable)
            .into_iter()
            .filter_map(move |parameter| parameter.name.zip(callable.field("body")))
    });
    let shared = root
        .descendants()
        .filter(|node| is_sharing(*node))
        .flat_map(|statement| statement.parts().map(move |name| (name.text(), statement.owner())));
    let shared = shared.collect_vec();
    let bound = root.descendants().filter(|token| is_bound(*token)).filter_map(|name| {
        let clause = name.ancestors().find(|outer| !is_pattern(*outer))?;
        if clause.is("for_in_clause") {
            return Some((name, clause.parent().filter(|outer| is_comprehension(*outer))?));
        }
        let owner = if name.is_field("name") && clause.field("body").is_some() {
            clause.owner()
        } else {
            name.owner()
        };
        // A class's names are not seen from its methods.
        let is_own = owner.kind() != Kind::Class && !shared.contains(&(name.text(), owner));
        let scope = if owner == root { Some(root) } else { owner.field("body") };
        scope.filter(|_| is_own).map(|scope| (name, scope))
    });
    let all = of_parameters.chain(bound).unique_by(|(name, scope)| (name.text(), *scope));
    all.map(|(name, scope)| Declaration::new(name, scope)).collect()
}

/// `global` or `nonlocal`.
pub fn is_sharing(statement: Syntax) -> bool {
    statement.is("global_statement") || statement.is("nonlocal_statement")
}

fn is_pattern(node: Syntax) -> bool {
    node.is_any(PATTERNS)
}

/// Whether the token is a name that gets a value here.
pub fn is_bound(token: Syntax) -> bool {
    token.kind() == Kind::Name
        && is_mention(token)
        && (is_target(token) || is_imported(token) || is_captured(token))
}

/// Whether a value is put there.
pub fn is_target(node: Syntax) -> bool {
    let whole = node.ancestors().take_while(|outer| is_pattern(*outer)).last().unwrap_or(node);
    let Some(holder) = whole.parent() else { return false };
    match holder.kind() {
        Kind::Assignment | Kind::ForEach => whole.is_field("left") || whole.is_field("name"),
        Kind::Function | Kind::Class => whole.is_field("name"),
        _ => holder.is("as_pattern_target") || holder.is("for_in_clause") && whole.is_field("left"),
    }
}

fn is_imported(token: Syntax) -> bool {
    let is_first_of_a_name = |dotted: Syntax| {
        let is_in_an_import =
            dotted.parent().is_some_and(|outer| outer.kind() == Kind::OtherStatement);
        dotted.is("dotted_name")
            && dotted.is_field("name")
            && is_in_an_import
            && dotted.operand() == Some(token)
    };
    token.is_field("alias") || token.parent().is_some_and(is_first_of_a_name)
}

/// By a `case`.
fn is_captured(token: Syntax) -> bool {
    let Some((parent, outer)) = token.ancestors().next_tuple() else { return false };
    let is_alone = parent.is("dotted_name") && parent.parts().count() == 1;
    parent.is("splat_pattern")
        || parent.is("as_pattern") && outer.is("case_pattern")
        || is_alone && (outer.is("case_pattern") || outer.is("keyword_pattern"))
}

pub fn docstring<'p>(function: &Function<'p>) -> Option<Syntax<'p>> {
    let is_a_string =
        |value: Syntax| value.is("string") && !value.parts().any(|part| part.is("interpolation"));
    let first = function.body.parts().next()?;
    (first.kind() == Kind::ExpressionStatement && first.parts().all(is_a_string)).then_some(first)
}

pub fn look_over<'p>(function: &Function<'p>, outline: &Outline<'p>) -> Attempt {
    let is_plain =
        |decorator: &Syntax| matches!(decorator.text().trim(), "@staticmethod" | "@classmethod");
    if let Some(decorator) = decorators(function.node).find(|decorator| !is_plain(decorator)) {
        return refuse(decorator, tr!("unconvertible-decorator", name = decorator.text().trim()));
    }
    if let Some(finaliser) = outline.functions.iter().find(|other| other.name == "__del__") {
        return refuse(finaliser.node, tr!("unconvertible-finaliser"));
    }
    for node in function.node.direct_nodes() {
        let called = node.called().filter(|name| is_among(FRAME_READERS, name));
        let reads_the_frame = called.is_some_and(|name| {
            (node.arguments().is_empty() || !is_among("vars dir", name))
                && !outline.has_function(name)
                && (node.object().is_none() || !is_among("eval exec", name))
        });
        let deletes_a_name = node.is("delete_statement")
            && node
                .parts()
                .flat_map(|part| {
                    if part.is("expression_list") { part.parts().collect_vec() } else { vec![part] }
                })
                .any(|part| part.kind() == Kind::Name);
        if node.is("yield") {
            return refuse(node, tr!("unconvertible-generator"));
        } else if reads_the_frame
            || deletes_a_name
            || node.is("async")
            || node.kind() == Kind::Class
        {
            let word = called.or(node.tokens().next().map(Syntax::text)).unwrap_or_default();
            return refuse(node, tr!("unconvertible-word", word = word));
        }
    }
    Ok(())
}
