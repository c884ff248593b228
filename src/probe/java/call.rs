//! `--call`: a class whose `main` makes the call, with what LeetCode predefines.

use itertools::Itertools;

use super::outline::{binary_name, is_classless};
use crate::probe::compiled::Edits;
use crate::probe::guess::{Item, Sample};
use crate::probe::series::RUN_NUMBER;
use crate::probe::study::{Kind, Study};
use crate::recording::{Entry, Parameter};
use crate::text::has_call;

/// Each with the word that shows that it is wanted.
const NODES: [(&str, &str); 2] = [
    ("TreeNode", include_str!("leetcode/TreeNode.java")),
    ("ListNode", include_str!("leetcode/ListNode.java")),
];
const BUILDERS: [(&str, &str); 2] = [
    ("tree", include_str!("leetcode/TreeBuilder.java")),
    ("linked", include_str!("leetcode/ListBuilder.java")),
];

/// Puts the class inside the one whose method is called, so that it sees all that is there.
/// Returns its name.
pub fn add(calls: &[String], study: &Study, edits: &mut Edits) -> String {
    let (root, call) = (study.root, &calls.join("; "));
    let builders = BUILDERS.iter().filter(|(name, _)| study.lacks_builder(name, call));
    let builders = builders.map(|(_, text)| members(text)).join(" ");
    // A method has a limit to its size, so each call has its own.
    let method = |(number, call): (usize, &String)| {
        format!(
            "static void recursee${number}() throws Throwable {{ {}; }}",
            study.with_receiver(call, owner)
        )
    };
    let builders = builders + &calls.iter().enumerate().map(method).join(" ");
    let choices = (0..calls.len())
        .map(|number| format!("case \"{number}\": recursee${number}(); break;"))
        .join(" ");
    let main = format!(
        "void main(String[] recursee$words) throws Throwable {{ switch (System.getenv(\"{RUN_NUMBER}\")) {{ {choices} }} }}"
    );
    let nodes =
        NODES.iter().filter(|(name, _)| study.lacks_class(name)).map(|(_, text)| text).join("\n");
    let file_end = root.bytes().end..root.bytes().end;

    let called = study.functions().find(|function| has_call(call, function.name.text()));
    let inside = called
        .map(|function| function.node)
        .or(root.descendants().find(|node| node.is("class_body")));
    // A static class can only be in an outermost one, before Java 16.
    let around = inside.into_iter().flat_map(|node| [node].into_iter().chain(node.ancestors()));
    let class = around.filter(|node| node.kind() == Kind::Class).last();
    let Some(class) = class.filter(|_| !is_classless(root)) else {
        for main in study.functions_named("main") {
            edits.replace(main.name.bytes(), "recursee$main");
        }
        edits.replace(file_end, format!("\n{main} {}\n{nodes}", builders.replace("static ", "")));
        return binary_name(root);
    };
    let end = class.bytes().end;
    edits.replace(
        end - 1..end,
        format!("; static class RecurseeCall {{ public static {main} {builders} }} }}"),
    );
    if !root.parts().any(|part| part.is("import_declaration")) {
        let first = root.parts().find(|part| !part.is("package_declaration")).unwrap_or(root);
        edits.around(
            first.bytes(),
            "import java.util.*; import java.util.function.*; import java.util.stream.*; ",
            "",
        );
    }
    edits.replace(file_end, format!("\n{nodes}"));
    format!("{}$RecurseeCall", binary_name(class))
}

pub fn owner(class: &str, needs_an_object: bool) -> String {
    if needs_an_object { format!("new {class}().") } else { String::new() }
}

/// A guessed call.
pub fn spell(entry: &Entry, arguments: &[Sample]) -> String {
    let argument = |(Parameter { declared, .. }, sample): (&Parameter, &Sample)| {
        let is_an_array = declared.ends_with(']');
        let list = |_, items: Vec<String>| match (is_an_array, items.join(", ")) {
            (true, items) => format!("{{{items}}}"),
            (false, items) if items.is_empty() => "new java.util.ArrayList<>()".into(),
            (false, items) => format!("new java.util.ArrayList<>(java.util.List.of({items}))"),
        };
        let value = sample.spelled(&list, &|value| sample.c_like(value, "null"));
        match sample.shape.item {
            _ if is_an_array && sample.shape.levels > 0 => format!("new {declared}{value}"),
            Item::Map => "new java.util.HashMap<>()".into(),
            Item::Set => "new java.util.HashSet<>()".into(),
            Item::Real if declared == "float" => value + "f",
            Item::Integer if sample.value.as_i64().is_some_and(|n| i32::try_from(n).is_err()) => {
                value + "L"
            }
            Item::Code => value,
            _ if declared == "StringBuilder" => "new StringBuilder()".into(),
            _ => value,
        }
    };
    let arguments = entry.parameters.iter().zip(arguments).map(argument).join(", ");
    format!("{}({arguments})", entry.callee)
}

/// What is inside a file's one class, on one line.
fn members(class: &str) -> String {
    let inside = class.split_once('{').and_then(|(_, rest)| rest.rsplit_once('}'));
    inside.unwrap_or_default().0.split_whitespace().join(" ")
}
