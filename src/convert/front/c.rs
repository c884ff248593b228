//! C and C++.

use itertools::Itertools;

use crate::convert::outline::{Declaration, Function, Outline, Parameter, Storage};
use crate::convert::refusal::{Attempt, refuse};
use crate::syntax::{Kind, Syntax};
use crate::text::{is_among, names_in, tr};

/// In a macro, these hide from us where the function goes.
const JUMPS: &str = "return break continue goto for while do if";
const BEYOND_US: &str =
    "goto setjmp longjmp alloca constexpr consteval co_await co_yield co_return";

/// What the signs around a name add to its type.
#[derive(Default)]
struct Declarator<'p> {
    names: Vec<Syntax<'p>>,
    stars: usize,
    dimensions: usize,
    is_reference: bool,
    /// The `const` of `*const p`.
    lock: Option<Syntax<'p>>,
    parameters: Option<Syntax<'p>>,
    /// As a pointer to a function is.
    is_involved: bool,
}

impl<'p> Declarator<'p> {
    fn read(mut node: Syntax<'p>) -> Self {
        let mut read = Self::default();
        loop {
            read.dimensions += usize::from(node.is("array_declarator"));
            read.is_reference |= node.is("reference_declarator");
            read.is_involved |=
                node.is("parenthesized_declarator") || node.is("variadic_declarator");
            read.parameters = read.parameters.or(node.field("parameters"));
            if node.is("pointer_declarator") {
                read.stars += 1;
                read.lock = node.children().find(|child| child.text() == "const");
            }
            let has_no_field =
                node.is_any("reference_declarator parenthesized_declarator variadic_declarator");
            match node.field("declarator").or(node.parts().last().filter(|_| has_no_field)) {
                Some(inner) => node = inner,
                None => break,
            }
        }
        read.names = match node.is("structured_binding_declarator") {
            true => node.parts().collect(),
            false => {
                Vec::from_iter(Some(node).filter(|name| !name.text().starts_with(['*', '&', '['])))
            }
        };
        read
    }

    /// With the `const` that is on the variable itself, which the type leaves out. `base` names
    /// the type, and is the holder unless that names a `typedef`.
    fn type_in(
        &self,
        [holder, base]: [Syntax<'p>; 2],
        is_parameter: bool,
    ) -> (Option<String>, Option<Syntax<'p>>) {
        let constant = holder.children().find(|child| is_among("const constexpr", child.text()));
        let decays = is_parameter && self.dimensions == 1;
        let stars = "*".repeat(self.stars + usize::from(decays));
        let is_indirect = !stars.is_empty() || self.dimensions > 0;
        let base = base.field("type").filter(|base| {
            !base.has_token("auto") && base.field("body").is_none() && !self.is_involved
        });
        let spelled = base.map(|base| {
            let before = if is_indirect && constant.is_some() { "const " } else { "" };
            let after = if decays { String::new() } else { "[]".repeat(self.dimensions) };
            format!("{before}{} {stars}", base.text().split_whitespace().join(" "))
                .trim_end()
                .to_owned()
                + &after
        });
        (spelled, if is_indirect { self.lock } else { constant })
    }
}

pub fn function(node: Syntax) -> Option<Function> {
    let declarator = Declarator::read(node.field("declarator")?);
    let written = *declarator.names.first()?;
    let name = std::iter::successors(Some(written), |name| name.field("name")).last()?;
    let qualifier = name.parent().and_then(|qualified| qualified.field("scope"));
    let class = node
        .owner()
        .class_name()
        .filter(|_| !node.parent().is_some_and(|parent| parent.is("friend_declaration")));
    let class = class.or(qualifier.and_then(|scope| names_in(scope.text()).next()));
    let parameters = declarator
        .parameters?
        .children()
        .filter(|part| !is_among("( , ) void", part.text()))
        .map(|part| Parameter {
            name: part.field("declarator").and_then(|inner| Declarator::read(inner).names.pop()),
            default: part.field("default_value"),
            takes_any_number: part.has_token("..."),
            ..Parameter::default()
        });
    // Only the declaration in its class says that a method is static.
    let root = node.ancestors().last().filter(|_| qualifier.is_some());
    let is_its_declaration =
        |other: &Syntax| other.is("field_declaration") && other.has_token(name.text());
    let mut heads =
        root.into_iter().flat_map(Syntax::descendants).filter(is_its_declaration).chain([node]);
    Some(Function {
        node,
        name: name.text(),
        body: node.field("body")?,
        class,
        has_receiver: class.is_some() && !heads.any(is_static),
        result: declarator.type_in([node; 2], false).0.filter(|_| !declarator.is_reference),
        parameters: parameters.collect(),
    })
}

fn is_static(holder: Syntax) -> bool {
    holder.has_child("static")
}

pub fn declarations(root: Syntax) -> Vec<Declaration> {
    let type_definitions = root.descendants().filter(|node| node.is("type_definition"));
    let named = type_definitions.flat_map(|holder| {
        holder.fields("declarator").map(move |written| (holder, Declarator::read(written)))
    });
    let arrays = named.filter(|(_, declarator)| declarator.dimensions > 0).collect_vec();
    let mut all = Vec::new();
    for holder in root.descendants() {
        let Some(scope) = scope_of(holder) else { continue };
        let is_parameter = holder.parent().is_some_and(|list| list.is("parameter_list"));
        for written in holder.fields("declarator") {
            let mut declarator = Declarator::read(written);
            // In a function, `vector<int> row(n);` only looks like a prototype.
            let is_an_object = scope.is_statement()
                && !holder.field("type").is_some_and(|base| base.is("primitive_type"));
            if declarator.parameters.is_some() && !declarator.is_involved && !is_an_object {
                continue;
            }
            // After `typedef int Row[3];` a `Row` is an array like any other.
            let mut base = holder;
            let is_named_by = |base: Syntax, array: &Declarator| {
                array
                    .names
                    .iter()
                    .any(|name| base.field("type").is_some_and(|own| own.text() == name.text()))
            };
            for (definition, array) in arrays.iter().rev() {
                if is_named_by(base, array) && declarator.stars == 0 {
                    (base, declarator.stars) = (*definition, array.stars);
                    declarator.dimensions += array.dimensions;
                }
            }
            let (type_name, lock) = declarator.type_in([holder, base], is_parameter);
            let storage = match (declarator.is_reference, declarator.dimensions) {
                (true, _) => Storage::Reference,
                (_, 1..) if !is_parameter => Storage::Array,
                _ => Storage::Value,
            };
            all.extend(declarator.names.iter().map(|&name| Declaration {
                known_from: match holder.field("right") {
                    _ if scope.kind() == Kind::Class => 0,
                    source => source.unwrap_or(name).bytes().end,
                },
                type_name: type_name.clone(),
                storage,
                lock,
                value: written.field("value").filter(|_| declarator.names.len() == 1),
                class: scope.class_name(),
                is_static: is_static(holder),
                ..Declaration::new(name, scope)
            }));
        }
    }
    all
}

/// `None` for a node that declares no variable.
fn scope_of(holder: Syntax) -> Option<Syntax> {
    if holder.kind() == Kind::ForEach {
        return Some(holder);
    }
    if holder.parent()?.is("parameter_list") {
        let mut outer = holder.ancestors().skip(1);
        return outer
            .find(|outer| {
                outer.field("body").is_some()
                    || outer.is_statement()
                    || outer.is("field_declaration")
                    || outer.is("parameter_declaration")
            })?
            .field("body");
    }
    let is_a_scope = |outer: &Syntax| {
        outer.depth() == 0
            || matches!(
                outer.kind(),
                Kind::Block | Kind::If | Kind::Loop | Kind::Switch | Kind::Class
            )
    };
    let declares = holder.kind() == Kind::Declaration || holder.is("field_declaration");
    holder.ancestors().find(is_a_scope).filter(|_| declares)
}

pub fn look_over<'p>(function: &Function<'p>, outline: &Outline<'p>) -> Attempt {
    let node = function.node;
    let is_old_style = node.children().any(|child| child.kind() == Kind::Declaration);
    if function.result.is_none() || is_old_style {
        return refuse(node, tr!("unconvertible-head"));
    }
    let is_own = |word: &str| {
        word == function.name || outline.named(word).any(|(_, known)| node.contains(known.name))
    };
    for definition in &outline.macros {
        let Some((name, value)) = definition.field("name").zip(definition.field("value")) else {
            continue;
        };
        let is_its_parameter =
            |word: &str| definition.field("parameters").is_some_and(|list| list.has_token(word));
        let hides = names_in(value.text())
            .any(|word| is_among(JUMPS, word) || is_own(word) && !is_its_parameter(word));
        if let Some(used) = node.tokens().find(|token| hides && token.text() == name.text()) {
            return refuse(used, tr!("unconvertible-macro", name = name.text()));
        }
    }
    let is_beyond_us = |token: &Syntax| {
        let is_of_a_variable =
            token.ancestors().nth(1).is_some_and(|outer| outer.kind() == Kind::Declaration);
        is_among(BEYOND_US, token.text()) && !(token.text() == "constexpr" && is_of_a_variable)
            || token.text().starts_with('#')
    };
    if let Some(token) = node.tokens().find(is_beyond_us) {
        return refuse(token, tr!("unconvertible-word", word = token.text()));
    }
    let own = outline
        .declarations
        .iter()
        .filter(|known| node.contains(known.name) && known.storage != Storage::Reference);
    let held = own.filter_map(|known| Some((known.name, known.type_name.as_deref()?)));
    for (at, type_name) in held.chain(function.result.as_deref().map(|result| (node, result))) {
        for class in names_in(type_name).filter(|_| !type_name.contains('*')) {
            objection_to(class, outline).map_or(Ok(()), |id| refuse(at, tr!(id, name = class)))?;
        }
    }
    Ok(())
}

/// The message for a class whose objects would notice being copied, or cannot be made empty.
fn objection_to(name: &str, outline: &Outline) -> Option<&'static str> {
    let Some(body) = outline.class(name).and_then(|class| class.field("body")) else {
        return is_among(
            "unique_ptr lock_guard ifstream ofstream stringstream istringstream ostringstream thread",
            name,
        ).then_some("unconvertible-object");
    };
    let heads = body.descendants().filter(|node| node.is("function_declarator"));
    let is_of = |head: &Syntax, spelled: &str| {
        head.field("declarator").is_some_and(|own| own.text() == spelled)
    };
    let constructors = heads
        .clone()
        .filter(|head| is_of(head, name))
        .filter_map(|head| head.field("parameters"))
        .collect_vec();
    let takes_nothing =
        |list: &Syntax| list.parts().all(|part| part.field("default_value").is_some());
    let minds_copies =
        heads.clone().any(|head| is_of(&head, &format!("~{name}")) || is_of(&head, "operator="))
            || body.has_token("unique_ptr")
            || constructors.iter().any(|list| list.has_token(name) && list.has_token("&"));
    let needs_arguments = !constructors.is_empty() && !constructors.iter().any(takes_nothing);
    minds_copies
        .then_some("unconvertible-object")
        .or(needs_arguments.then_some("unconvertible-no-empty-object"))
}
