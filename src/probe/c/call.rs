//! `--call`: a `main` that makes the call, with what LeetCode predefines.

use itertools::Itertools;

use super::Dialect;
use crate::probe::samples;
use crate::probe::study::{Study, Variable};

pub const RENAMED_MAIN: &str = "recursee_own_main";

/// The whole file. The learner's lines keep their numbers.
pub fn making(call: &str, text: &str, study: &Study, dialect: &Dialect) -> String {
    let has_token = |word: &str| study.root.tokens().any(|token| token.text() == word);
    let lacks = |class: &str| has_token(class) && !study.has_class(class);
    let builds = |name: &str| {
        call.contains(&format!("{name}(")) && study.functions_named(name).next().is_none()
    };
    let defined = |wanted: &[(&str, bool)]| {
        let names = wanted.iter().filter(|(_, is_wanted)| *is_wanted);
        let names = String::from_iter(names.map(|(name, _)| format!("#define RECURSEE_{name}\n")));
        names + "#include \"../runtime/leetcode.h\"\n"
    };
    let before = defined(&[
        ("LIBRARY", !has_token("#include")),
        ("TREE_NODE", lacks("TreeNode")),
        ("LIST_NODE", lacks("ListNode")),
    ]);
    let after = defined(&[("TREE", builds("tree")), ("LINKED", builds("linked"))]);
    let call = study.with_receiver(call, |class| format!("{class}()."));
    let main = if dialect.is_cpp() { "signed main()" } else { "signed main(void)" };
    format!(
        "{before}#define main {RENAMED_MAIN}\n#line 1\n{text}\n#undef main\n{after}#line 1 \"--call\"\n{main} {{ {call}; }}\n"
    )
}

/// A call to try, made from the signatures.
pub fn suggestion(study: &Study, dialect: &Dialect) -> String {
    let Some(function) = study.outermost() else { return String::new() };
    let mut variables = String::new();
    let mut argument = |own: &Variable| {
        let is_text = own.type_name.ends_with("string")
            || own.type_name == "char" && (own.is_pointer || own.dimensions > 0);
        let (name, type_name) = (own.name.text(), own.type_name);
        let is_array = own.is_pointer || own.dimensions > 0;
        let item = type_name.rsplit('<').next().unwrap_or_default().trim_end_matches(['>', ' ']);
        let value = match samples::of_type(item, is_array || type_name.contains('<')) {
            _ if is_text => "\"abc\"".into(),
            value if item.ends_with("Node") => return value,
            value if is_array && dialect.is_cpp() => {
                return format!("new {type_name}[3]{{{value}}}");
            }
            value if is_array => return format!("({type_name}[]){{{value}}}"),
            value => {
                "{".repeat(type_name.matches('<').count())
                    + &value
                    + &"}".repeat(type_name.matches('<').count())
            }
        };
        if !own.is_reference {
            return value;
        }
        // A reference needs a variable to refer to.
        variables += &format!("{type_name} {name} = {value}; ");
        name.into()
    };
    let arguments = function.parameters.iter().map(&mut argument).join(", ");
    let class = function.class.and_then(|own| own.class_name());
    let receiver = class.map_or(String::new(), |class| format!("{class}()."));
    format!("{variables}{receiver}{}({arguments})", function.name.text())
}
