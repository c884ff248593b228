//! The frame around a function's body, and its `return`s, where C and C++ differ most.

use itertools::Itertools;

use super::definitions::{declarators, trailing_type};
use super::instrument::label;
use crate::probe::edits::Edits;
use crate::probe::study::{Kind, Studied, Syntax};

pub struct Frame<'s, 'p> {
    pub function: Studied<'s, 'p>,
    /// The statements for the start of a call, for its last line, and for any way out.
    pub opening: String,
    pub ending: String,
    pub closing: String,
}

/// How a C++ function's result can be seen without changing what is copied, moved or converted.
enum Outcome {
    Nothing,
    Typed(String),
    Deduced,
    /// Only by this label: a copy or a move would run the program's own code.
    Untouchable(String),
}

impl Frame<'_, '_> {
    /// The result goes through a variable of the function's type.
    pub fn add_to_c(self, edits: &mut Edits) {
        let Self { function, opening, ending, closing } = self;
        let (name, names) = (
            function.name.text(),
            function.parameters.iter().map(|own| own.name.text()).collect_vec(),
        );
        let can_name_itself = !names.contains(&name) && function.arity.contains(&names.len());
        let (typedef, kept_as) = match function.gives_value && can_name_itself {
            true => (
                format!("typedef __typeof__({name}({})) recursee_type;", names.join(", ")),
                "recursee_type",
            ),
            false => (String::new(), "__auto_type"),
        };
        let label = label(function.node.field("type").map_or("", Syntax::text), false);
        let gives = format!(
            "if (recursee_open_result()) {{ RECURSEE_SHOW({label}, recursee_result); recursee_close_result(); }}"
        );
        for (giving, value) in returns(function) {
            if value.is_none() || !function.gives_value {
                edits.around(giving.bytes(), format!("{{ {closing} "), " }");
                continue;
            }
            let (start, end) = (giving.bytes().start, giving.bytes().end);
            edits.replace(
                start..start + "return".len(),
                format!("{{ {kept_as} recursee_result = ("),
            );
            edits.replace(end - 1..end, format!("); {gives}{closing} return recursee_result; }}"));
        }
        edits.around(
            function.body.bytes(),
            format!("{{ RECURSEE_FRAME; {typedef} {opening} "),
            format!(" {ending}{closing} }}"),
        );
    }

    pub fn add_to_cpp(self, edits: &mut Edits) {
        let Self { function, mut opening, mut ending, closing } = self;
        let outcome = outcome(function);
        for (giving, value) in returns(function) {
            let Some(value) = value else { continue };
            let is_variable = value.bare().kind() == Kind::Name
                && function.variable(value.bare().text()).is_some();
            let show_first =
                |statement: String| (giving.bytes(), format!("{{ {statement}; "), " }");
            let (range, before, after) = match &outcome {
                Outcome::Nothing => continue,
                Outcome::Untouchable(label) => {
                    show_first(format!("::recursee::give_label(\"{label}\")"))
                }
                Outcome::Typed(_) if is_variable => {
                    show_first(format!("recursee_result::peek({})", value.bare().text()))
                }
                Outcome::Deduced if is_variable => {
                    show_first(format!("::recursee::give({})", value.bare().text()))
                }
                Outcome::Typed(_) if value.is("comma_expression") => {
                    (value.bytes(), " recursee_result::pass((".into(), "))")
                }
                Outcome::Typed(_) => (value.bytes(), " recursee_result::pass(".into(), ")"),
                Outcome::Deduced => (value.bytes(), " ::recursee::Tap(), (".into(), ")"),
            };
            edits.around(range, before, after);
        }
        if !closing.is_empty() {
            opening += &format!(
                " auto recursee_watch = [&] {{{closing} }}; ::recursee::Closing<decltype(recursee_watch)> recursee_closing{{recursee_watch}};"
            );
        }
        if let Outcome::Typed(result) = &outcome {
            opening = format!("typedef ::recursee::Result<{result}> recursee_result; {opening}");
            ending += " return recursee_result::nothing();";
        }
        // In a `try`, or any inner block, gcc no longer builds a variable in the result's place.
        if let Outcome::Untouchable(_) = outcome {
            let inside = function.body.bytes().start + 1..function.body.bytes().end - 1;
            return edits.around(
                inside,
                format!(" ::recursee::BareFrame recursee_frame; {opening} "),
                format!(" {ending} "),
            );
        }
        edits.around(
            function.body.bytes(),
            format!("{{ RECURSEE_FRAME; {opening} RECURSEE_TRY "),
            format!(" RECURSEE_CATCH {ending} }}"),
        );
    }
}

/// Each with its value.
fn returns<'p>(
    function: Studied<'_, 'p>,
) -> impl Iterator<Item = (Syntax<'p>, Option<Syntax<'p>>)> {
    let all = function.body.direct_nodes().filter(|node| node.kind() == Kind::Return);
    all.filter(|own| own.text().ends_with(';'))
        .map(|own| (own, own.parts().next().filter(|_| !own.has_error())))
}

fn outcome(function: Studied) -> Outcome {
    let node = function.node;
    let spelled = trailing_type(node).map(Syntax::compact_text).or_else(|| {
        let qualifiers = node.children().filter(|own| matches!(own.text(), "const" | "volatile"));
        let outer =
            declarators(node.field("declarator")?).take_while(|own| !own.is("function_declarator"));
        let signs = outer.flat_map(|own| {
            own.children().filter(|part| part.kind() == Kind::Token || part.is("type_qualifier"))
        });
        Some(
            qualifiers
                .chain([node.field("type")?])
                .chain(signs)
                .map(Syntax::compact_text)
                .join(" "),
        )
    });
    let Some(spelled) = spelled.filter(|_| function.gives_value) else {
        return if function.gives_value && node.kind() == Kind::Lambda {
            Outcome::Deduced
        } else {
            Outcome::Nothing
        };
    };
    let words = spelled.split(' ').collect_vec();
    let is_by_value = !spelled.ends_with(['*', '&']);
    let gives_a_pointer_to_a_function = node.field("declarator").is_some_and(|own| {
        declarators(own).filter(|part| part.is("function_declarator")).count() > 1
    });
    match words.iter().find(|word| is_by_value && notices_copies(function, word)) {
        Some(class) => Outcome::Untouchable((*class).into()),
        None if gives_a_pointer_to_a_function => Outcome::Untouchable("function".into()),
        None if words.contains(&"auto") && words.contains(&"decltype") => {
            Outcome::Untouchable("auto".into())
        }
        None if words.contains(&"auto") => Outcome::Deduced,
        None => Outcome::Typed(spelled),
    }
}

/// Whether the file has a class of this name with a destructor, or a copy or move of its own.
fn notices_copies(function: Studied, class: &str) -> bool {
    let mut named =
        function.study.root.descendants().filter(|body| body.class_name() == Some(class));
    named.any(|body| {
        let tokens = body.tokens().map(Syntax::text).filter(|word| *word != "const");
        tokens
            .tuple_windows()
            .any(|(a, b, c)| a == "~" && b == class || a == class && b == "(" && c == class)
    })
}
