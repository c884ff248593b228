//! The functions and variables of a C or C++ file.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::macros::Macros;
use crate::probe::study::{Definition, Kind, Study, Syntax, Variable};
use crate::text::Problem;

const DECLARATIONS: [&str; 6] = [
    "declaration",
    "field_declaration",
    "parameter_declaration",
    "optional_parameter_declaration",
    "variadic_parameter_declaration",
    "for_range_loop",
];

/// What a definition may need to know of the rest of its file.
struct Surroundings<'p> {
    is_cpp: bool,
    classes: FxHashMap<&'p str, Syntax<'p>>,
    /// The functions that a prototype gives default arguments, which the definition does not repeat.
    defaulted: FxHashSet<&'p str>,
}

pub fn study<'p>(root: Syntax<'p>, macros: &Macros, is_cpp: bool) -> Result<Study<'p>, Problem> {
    let variables = root.descendants().flat_map(declared_by).collect_vec();
    let defaults = root.descendants().filter(|node| node.is("optional_parameter_declaration"));
    let defaulted = defaults
        .filter(|default| signature(default.owner()) != default.parent().and_then(Syntax::parent));
    let surroundings = Surroundings {
        is_cpp,
        classes: root.descendants().filter_map(|body| Some((body.class_name()?, body))).collect(),
        defaulted: defaulted
            .filter_map(|default| default.parent()?.parent()?.field("declarator"))
            .map(Syntax::text)
            .collect(),
    };
    // `FOR(i, n) {…}` reads like a constructor.
    let is_a_macros_use = |definition: &Definition| {
        definition.node.kind() == Kind::Function
            && macros.has(definition.name.text())
            && !definition.names_a_result_type()
    };
    let definitions = root.descendants().filter_map(|node| definition(node, &surroundings));
    let mut definitions =
        definitions.filter(|definition| !is_a_macros_use(definition)).collect_vec();
    let names: FxHashSet<&str> =
        definitions.iter().map(|definition| definition.name.text()).collect();
    for definition in &mut definitions {
        let mut expanded = definition.body.tokens().flat_map(|token| macros.body(token.text()));
        definition.is_opaque = expanded.any(|token| {
            matches!(&**token, "return" | "exit" | "goto" | "throw") || names.contains(&**token)
        });
    }
    Study::new(root, definitions, variables)
}

/// `const char *&f(int)` is a chain: a pointer, a reference, a function, a name.
pub fn declarators(outermost: Syntax) -> impl Iterator<Item = Syntax> + Clone {
    std::iter::successors(Some(outermost), |node| match node.field("declarator") {
        _ if node.is("operator_cast") => None,
        Some(inner) => Some(inner),
        None if node.is("qualified_identifier") || node.is("template_function") => {
            node.field("name")
        }
        None if node.is("destructor_name") || node.is("structured_binding_declarator") => None,
        None => node.parts().last().filter(|_| !node.is("abstract_function_declarator")),
    })
}

/// The part of a function or a lambda that has its parameters.
pub fn signature(node: Syntax) -> Option<Syntax> {
    let chain = declarators(node.field("declarator")?);
    let chain = chain.map(|declarator| {
        if declarator.is("operator_cast") {
            declarator.field("declarator").unwrap_or(declarator)
        } else {
            declarator
        }
    });
    chain.filter(|declarator| declarator.field("parameters").is_some()).last()
}

fn has_word(declaration: Syntax, word: &str) -> bool {
    declaration.children().any(|child| child.text() == word)
}

fn definition<'p>(node: Syntax<'p>, surroundings: &Surroundings<'p>) -> Option<Definition<'p>> {
    let (name, body) = match node.kind() {
        Kind::Function => (declarators(node.field("declarator")?).last()?, node.field("body")?),
        _ => (node.lambda_name()?, node.field("body")?),
    };
    let is_lambda = node.kind() == Kind::Lambda;
    let list = signature(node).and_then(|signature| signature.field("parameters"));
    // Without one it is the parser's guess at a macro, as in `EXPORT class Tree {…}`.
    if list.is_none() && !is_lambda || only_passes_itself_on(name, body) {
        return None;
    }
    let declared = list.into_iter().flat_map(Syntax::parts).filter(|node| node.text() != "void");
    let declared = declared.collect_vec();
    let mut parameters = declared
        .iter()
        .flat_map(|&declaration| parameter(declaration, node, surroundings.is_cpp))
        .collect_vec();
    let is_called = |name: &str| body.descendants().any(|inner| inner.called() == Some(name));
    let alias = parameters.first().filter(|first| is_lambda && first.type_name.contains("auto"));
    let alias = alias.map(|first| first.name.text()).filter(|name| is_called(name));
    parameters.drain(..usize::from(alias.is_some()));
    let is_open = list.is_some_and(|list| list.text().contains("..."));
    let is_defaulted = surroundings.defaulted.contains(name.text());
    let required = declared.iter().filter(|node| node.is("parameter_declaration")).count();
    let least = if alias.is_some() || is_open || is_defaulted { 0 } else { required };
    let class = class_of(node, surroundings);
    let is_coroutine = body
        .direct_nodes()
        .any(|node| node.kind() == Kind::Token && node.text().starts_with("co_"));
    let is_for_the_compiler = has_word(node, "consteval");
    let is_void =
        node.field("type").is_none_or(|type_name| type_name.text() == "void") && !is_lambda;
    let is_pointer = declarators(node.field("declarator").unwrap_or(node))
        .next()
        .is_some_and(|declarator| declarator.is("pointer_declarator"));
    let gives_something =
        || body.direct_nodes().any(|node| node.kind() == Kind::Return && node.operand().is_some());
    let trailing = trailing_type(node).map(Syntax::text);
    Some(Definition {
        name,
        node,
        body,
        parameters,
        arity: least..=if is_open { usize::MAX } else { declared.len() },
        alias,
        class,
        has_receiver: !is_lambda && class.is_some_and(|class| !is_static(node, name, class)),
        gives_value: match trailing {
            Some(result) => result != "void",
            None if is_lambda => gives_something(),
            None => !is_void || is_pointer || name.is("operator_cast"),
        },
        is_traceable: body.kind() == Kind::Block
            && body.text().ends_with('}')
            && !is_coroutine
            && !is_for_the_compiler,
        must_return: surroundings.is_cpp && name.text() != "main",
        is_constant: has_word(node, "constexpr"),
        is_opaque: false,
    })
}

/// The call operator of a `y_combinator`, which would stand between every two calls of its lambda.
fn only_passes_itself_on(name: Syntax, body: Syntax) -> bool {
    let call = body.inner_statements().exactly_one().ok().and_then(Syntax::operand);
    let first = call.and_then(|call| call.arguments().first().copied());
    name.text() == "operator()" && first.is_some_and(|node| node.text().contains("*this"))
}

pub fn trailing_type(node: Syntax) -> Option<Syntax> {
    signature(node)?.parts().find(|part| part.is("trailing_return_type"))?.parts().next()
}

/// In the old style, the list has only names, and their declarations follow it.
fn parameter<'p>(declared: Syntax<'p>, function: Syntax<'p>, is_cpp: bool) -> Vec<Variable<'p>> {
    // In C every parameter has a name, so a lone word is one, of type `int`.
    let word =
        declared.tokens().exactly_one().ok().filter(|token| token.is("type_identifier") && !is_cpp);
    let declared = word.unwrap_or(declared);
    if declared.kind() != Kind::Name && word.is_none() {
        return declared_by(declared);
    }
    let later = function
        .children()
        .flat_map(declared_by)
        .find(|variable| variable.name.text() == declared.text());
    vec![Variable { is_parameter: true, ..later.unwrap_or(variable(declared, declared)) }]
}

fn class_of<'p>(function: Syntax<'p>, surroundings: &Surroundings<'p>) -> Option<Syntax<'p>> {
    if function.parent()?.is("friend_declaration") {
        return None;
    }
    let scope = declarators(function.field("declarator")?)
        .filter_map(|declarator| declarator.field("scope"))
        .last();
    let Some(scope) = scope else {
        return Some(function.owner()).filter(|owner| owner.kind() == Kind::Class);
    };
    let name = scope.field("name").unwrap_or(scope).text();
    surroundings.classes.get(name).copied()
}

/// A definition outside its class does not say so itself.
fn is_static(function: Syntax, name: Syntax, class: Syntax) -> bool {
    let declares_it = |member: &Syntax| member.has_token(name.text());
    let mut prototypes =
        class.parts().filter(|part| part.kind() != Kind::Function).filter(declares_it);
    has_word(function, "static")
        || ["new", "delete"]
            .iter()
            .any(|word| name.is("operator_name") && name.text().contains(word))
        || !class.contains(function) && prototypes.any(|prototype| prototype.has_token("static"))
}

pub fn declared_by(declaration: Syntax) -> Vec<Variable> {
    if !DECLARATIONS.iter().any(|name| declaration.is(name)) {
        return Vec::new();
    }
    let is_parameter = declaration.parent().is_some_and(|parent| parent.is("parameter_list"));
    let owner = declaration.owner();
    // Those of a prototype, or of a parameter that is itself a function, are no variables.
    if is_parameter && signature(owner) != declaration.parent().and_then(Syntax::parent) {
        return Vec::new();
    }
    let mut variables = Vec::new();
    for outermost in declaration.fields("declarator") {
        let chain = declarators(outermost).collect_vec();
        let count = |name: &str| chain.iter().filter(|declarator| declarator.is(name)).count();
        // Inside a function, `vector<int> items(n);` reads like a prototype.
        let is_prototype =
            count("function_declarator") > 0 && count("parenthesized_declarator") == 0;
        if is_prototype && !is_parameter && !matches!(owner.kind(), Kind::Function | Kind::Lambda) {
            continue;
        }
        let names = chain[chain.len() - 1]
            .tokens()
            .filter(|node| node.kind() == Kind::Name || node.is("field_identifier"));
        variables.extend(names.map(|name| {
            let plain = variable(name, declaration);
            let (is_pointer, is_reference) =
                (count("pointer_declarator") > 0, count("reference_declarator") > 0);
            let dimensions = count("array_declarator");
            let may_point = ["auto", "iterator", "_ptr", "span"]
                .iter()
                .any(|word| plain.type_name.contains(word));
            let is_borrowed =
                is_pointer || is_reference || may_point || is_parameter && dimensions > 0;
            Variable {
                is_parameter,
                pointers: count("pointer_declarator"),
                is_reference,
                is_self_contained: !is_borrowed && !plain.is_static,
                dimensions,
                initial_value: outermost.field("value").map(Syntax::bare),
                ..plain
            }
        }));
    }
    variables
}

fn variable<'p>(name: Syntax<'p>, declaration: Syntax<'p>) -> Variable<'p> {
    Variable {
        name,
        owner: declaration.owner(),
        type_name: declaration.field("type").map_or("int", Syntax::text),
        is_parameter: false,
        is_static: has_word(declaration, "static") || has_word(declaration, "extern"),
        is_reference: false,
        pointers: 0,
        is_self_contained: false,
        dimensions: 0,
        initial_value: None,
    }
}
