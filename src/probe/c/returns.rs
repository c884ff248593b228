//! The frame around a function's body, and its `return`s, where C and C++ differ most.

use crate::text::is_among;
use std::ops::Range;

use itertools::Itertools;

use super::definitions::{declarators, trailing_type};
use super::structs::{Structs, label};
use crate::probe::compiled::Edits;
use crate::probe::study::{Kind, Studied, Syntax};

const PLAIN_TYPES: &str = "
    const std signed unsigned bool char short int long float double size_t int64_t uint64_t string
    vector pair tuple map set list";

pub struct Wrapping<'s, 'p> {
    pub function: Studied<'s, 'p>,
    /// The statements for the start of a call, for its last line, and for any way out.
    pub opening: String,
    pub ending: String,
    pub closing: String,
}

/// How a C++ function's result can be seen without changing what is copied, moved or converted.
enum ResultAccess {
    Nothing,
    /// It can go through a function of ours with this type.
    Typed(String),
    /// It is seen only if its type turns out to be one whose moves nobody can notice. Otherwise it
    /// has this label, if it is sure to be a value.
    Tapped(Option<String>),
    /// Only by this label.
    Untouchable(&'static str),
}

impl Wrapping<'_, '_> {
    /// The result goes through a variable of the function's type.
    pub fn add_to_c(self, structs: &Structs, edits: &mut Edits) {
        let Self { function, opening, ending, closing } = self;
        let (name, names) = (
            function.name.text(),
            function.parameters.iter().map(|parameter| parameter.name.text()).collect_vec(),
        );
        let can_name_itself = !names.contains(&name) && function.arity.contains(&names.len());
        let (typedef, kept_as) = match function.gives_value && can_name_itself {
            true => (
                format!("typedef __typeof__({name}({})) recursee_type;", names.join(", ")),
                "recursee_type",
            ),
            false => (String::new(), "__auto_type"),
        };
        let type_name = function.node.field("type").map_or("", Syntax::text);
        let chain = function.node.field("declarator").into_iter().flat_map(declarators);
        let pointers = chain.filter(|declarator| declarator.is("pointer_declarator")).count();
        let shape = structs.shape(
            "recursee_result",
            label(type_name, pointers, false),
            function.body.bytes().start,
        );
        let shows = format!("RECURSEE_SHOW({shape}, recursee_result);");
        let gives = format!("if (recursee_open_result()) {{ {shows} recursee_close_result(); }}");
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

    pub fn add_to_cpp(self, notices_copies: bool, edits: &mut Edits) {
        let Self { function, mut opening, mut ending, closing } = self;
        let access = access_to_result(function, notices_copies);
        for (giving, value) in
            returns(function).filter_map(|(statement, value)| Some((statement, value?)))
        {
            let (kind, text) = (value.bare().kind(), value.bare().text());
            let is_variable = kind == Kind::Name && function.variable(text).is_some();
            let is_literal = matches!(kind, Kind::Number | Kind::Literal) && !text.contains('\n');
            let mut show_first =
                |statement: String| edits.around(giving.bytes(), format!("{{ {statement}; "), " }");
            let labelled = |label: &str| format!("::recursee::give_label(\"{label}\")");
            match &access {
                ResultAccess::Nothing => {}
                ResultAccess::Untouchable(label) => show_first(labelled(label)),
                ResultAccess::Typed(_) if is_variable => {
                    show_first(format!("recursee_result::peek({text})"))
                }
                ResultAccess::Typed(_) if value.is("comma_expression") => {
                    edits.around(value.bytes(), " recursee_result::pass((", "))")
                }
                ResultAccess::Typed(_) => {
                    edits.around(value.bytes(), " recursee_result::pass(", ")")
                }
                ResultAccess::Tapped(_) if is_variable || is_literal => {
                    show_first(format!("::recursee::give({text})"))
                }
                ResultAccess::Tapped(label) => {
                    label.iter().for_each(|label| show_first(labelled(label)));
                    if !value.is("initializer_list") {
                        edits.around(value.bytes(), " ::recursee::Tap(), (", ")");
                    }
                }
            }
        }
        if !closing.is_empty() {
            opening += &format!(
                " auto recursee_watch = [&] {{{closing} }}; ::recursee::Closing<decltype(recursee_watch)> recursee_closing{{recursee_watch}};"
            );
        }
        if let ResultAccess::Typed(result) = &access {
            opening = format!("typedef ::recursee::Result<{result}> recursee_result; {opening}");
            ending += " return recursee_result::nothing();";
        }
        // In a `try`, or any inner block, gcc no longer builds a variable in the result's place.
        if notices_copies && matches!(access, ResultAccess::Tapped(_)) {
            let Range { start, end } = function.body.bytes();
            edits.replace(
                start..start + 1,
                format!("{{ ::recursee::BareFrame recursee_frame; {opening} "),
            );
            return edits.replace(end - 1..end, format!(" {ending} }}"));
        }
        let then = if function.name.text() == "main" { "recursee_terminate()" } else { "" };
        edits.around(
            function.body.bytes(),
            format!("{{ RECURSEE_FRAME; {opening} RECURSEE_TRY "),
            format!(" RECURSEE_CATCH({then}) {ending} }}"),
        );
    }
}

/// Each with its value.
fn returns<'p>(
    function: Studied<'_, 'p>,
) -> impl Iterator<Item = (Syntax<'p>, Option<Syntax<'p>>)> {
    function
        .returns()
        .filter(|statement| statement.text().ends_with(';'))
        .map(|statement| (statement, statement.parts().next().filter(|_| !statement.has_error())))
}

fn access_to_result(function: Studied, notices_copies: bool) -> ResultAccess {
    let node = function.node;
    let spelled = trailing_type(node).map(Syntax::compact_text).or_else(|| {
        let qualifiers =
            node.children().filter(|child| matches!(child.text(), "const" | "volatile"));
        let outer = declarators(node.field("declarator")?)
            .take_while(|declarator| !declarator.is("function_declarator"));
        let signs = outer.flat_map(|declarator| {
            declarator
                .children()
                .filter(|part| part.kind() == Kind::Token || part.is("type_qualifier"))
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
            ResultAccess::Tapped(None)
        } else {
            ResultAccess::Nothing
        };
    };
    let words = spelled.split(' ').collect_vec();
    let is_by_value = !spelled.ends_with(['*', '&']);
    let gives_a_pointer_to_a_function = node.field("declarator").is_some_and(|declarator| {
        declarators(declarator).filter(|part| part.is("function_declarator")).count() > 1
    });
    let names = || words.iter().filter(|word| word.starts_with(char::is_alphabetic));
    let is_plain = names().all(|name| is_among(PLAIN_TYPES, name));
    if gives_a_pointer_to_a_function {
        ResultAccess::Untouchable("function")
    } else if words.contains(&"auto") {
        if words.contains(&"decltype") {
            ResultAccess::Untouchable("auto")
        } else {
            ResultAccess::Tapped(None)
        }
    } else if notices_copies && is_by_value && !is_plain {
        ResultAccess::Tapped(
            names()
                .find(|name| !matches!(**name, "const" | "std" | "typename"))
                .map(|name| (*name).into()),
        )
    } else {
        ResultAccess::Typed(spelled)
    }
}

/// Whether a class of the program's, here or in a header, may have a destructor, or a copy or a
/// move of its own. One more copy of a result could then print, or free something twice.
pub fn may_notice_copies(root: Syntax) -> bool {
    let has_own_header = |node: Syntax| node.is("preproc_include") && node.text().contains('"');
    let tokens = root.tokens().map(Syntax::text).filter(|word| *word != "const");
    root.descendants().any(|node| node.is("destructor_name") || has_own_header(node))
        || tokens.tuple_windows().any(|(a, b, c, d)| a == c && b == "(" && d.starts_with('&'))
}
