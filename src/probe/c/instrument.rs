//! Adds the probe's calls to a C or C++ file, in place, so that every line keeps its number.

use itertools::Itertools;

use super::macros::Macros;
use super::{Dialect, returns};
use crate::probe::compiled::Plan;
use crate::probe::edits::Edits;
use crate::probe::study::{ENDS, Gauge, Kind, Mark, Studied, Study, Syntax, Variable, Watch};

/// A program that has one of these finds out for itself when its input ends.
const TESTS_OF_THE_END: [&str; 5] = ["feof", "eof", "fail", "good", "EOF"];

pub fn edits(study: &Study, plan: &Plan, dialect: &Dialect, macros: &Macros) -> Edits {
    let mut edits = Edits::default();
    let tests_the_end = study.root.tokens().any(|token| {
        TESTS_OF_THE_END.contains(&token.text()) || token.text() == "cin" && is_tested(token)
    });
    let notices_copies = returns::may_notice_copies(study.root);
    for function in study.functions().filter(|own| plan.is_traced(own.number)) {
        if function.is_constant && !function.is_on_a_cycle() {
            continue;
        }
        for word in function.node.children().filter(|own| own.text() == "constexpr") {
            edits.replace(word.bytes(), "inline");
        }
        let watching = |moment| {
            let visible = plan.watches.iter().filter(|watch| watch.is_visible_in(function));
            visible.map(|watch| note(watch, moment, function, dialect)).join("")
        };
        let opening = entering(function) + &watching("opening");
        let ending = format!("{};", at(function.node.last_line(), ENDS));
        for mark in function.marks(|number| plan.is_traced(number)) {
            add_mark(mark, macros, &mut edits);
        }
        let frame = returns::Frame { function, opening, ending, closing: watching("closing") };
        if dialect.is_cpp() {
            frame.add_to_cpp(notices_copies, &mut edits)
        } else {
            frame.add_to_c(&mut edits)
        }
        check_input(function, tests_the_end, &mut edits);
    }
    edits
}

/// What a pointer or an unknown value of this type is called in C. C++ asks the compiler.
pub fn label(type_name: &str, is_array: bool) -> String {
    let last =
        type_name.split(|c: char| !c.is_alphanumeric() && c != '_').rfind(|word| !word.is_empty());
    let is_plain = |word: &&str| {
        matches!(
            *word,
            "int" | "char" | "long" | "short" | "unsigned" | "float" | "double" | "void" | "bool"
        )
    };
    let name = last.filter(|word| !is_plain(word)).unwrap_or("ptr");
    format!("\"{}\"", if is_array { "array" } else { name })
}

fn at(line: usize, flags: u32) -> String {
    format!("recursee_at(&recursee_frame, {line}, {flags})")
}

fn entering(function: Studied) -> String {
    let show = |own: &Variable| {
        let name = own.name.text();
        match own.name.parent().is_some_and(|parent| parent.is("variadic_declarator")) {
            true => format!("::recursee::show_pack({name}...);"),
            false => {
                format!("RECURSEE_SHOW({}, {name});", label(own.type_name, own.dimensions > 0))
            }
        }
    };
    let gauge = |Gauge { heading, sides }: Gauge| {
        let gap = sides.map_or("__builtin_nan(\"\")".into(), |sides| {
            sides.map(|side| format!("RECURSEE_NUMBER({side})")).join(" - ")
        });
        format!("recursee_gauge(\"{heading}\", {gap});")
    };
    format!(
        "if (recursee_enter(&recursee_frame, {}, {}, {})) {{ {} if (recursee_begin(&recursee_frame)) {{ {} }} }}",
        function.number,
        function.name.line(),
        if function.has_receiver { "this" } else { "0" },
        function.parameters.iter().map(show).join(" "),
        function.gauges().into_iter().map(gauge).join(" "),
    )
}

fn note(watch: &Watch, moment: &str, function: Studied, dialect: &Dialect) -> String {
    let text = &watch.text;
    let variable = watch.variable(function);
    let is_one_path = |own: &&Variable| text.split('[').next() == Some(own.name.text());
    let array = variable.filter(is_one_path).filter(|own| !own.is_parameter && !dialect.is_cpp());
    let rank = array.map_or(0, |own| own.dimensions.saturating_sub(text.matches('[').count()));
    let show = if rank > 0 {
        let parts = (0..=rank).map(|level| format!("{text}{}", "[0]".repeat(level))).collect_vec();
        let sizes = parts.iter().map(|part| format!("sizeof {part}")).join(", ");
        format!(
            "recursee_array(RECURSEE_KIND({}), {text}, (recursee_size[]){{{sizes}}}, {rank})",
            parts[rank]
        )
    } else {
        format!(
            "RECURSEE_WATCH({}, {text})",
            label(variable.map_or("", |own| own.type_name), false)
        )
    };
    // `node->value` has no value where `node` is null.
    let is_path = text.chars().all(|c| c.is_alphanumeric() || "_->.".contains(c));
    let pointers = text
        .match_indices("->")
        .filter(|_| is_path)
        .map(|(end, _)| format!("{} && ", &text[..end]));
    format!(
        " if ({}recursee_open_note({})) {{ {show}; recursee_close_note(); }}",
        String::from_iter(pointers),
        watch.heading(moment)
    )
}

fn add_mark(mark: Mark, macros: &Macros, edits: &mut Edits) {
    match mark {
        Mark::Before { statement, line, flags } if is_a_lone_declaration(statement) => {
            edits.around(statement.bytes(), format!("{{ {};", at(line, flags)), " }");
        }
        Mark::Before { statement, line, flags } => {
            // After `if (…)`, `else` or a macro, a statement of ours would take the place of theirs.
            let follows_one =
                statement.token_before().is_some_and(|own| matches!(own.text(), ";" | "{" | "}"));
            let before = match follows_one || statement.kind() == Kind::Declaration {
                true => format!("{};", at(line, flags)),
                false => format!(" if ({}) {{}} else ", at(line, flags)),
            };
            edits.around(statement.bytes(), before, "");
        }
        Mark::InTest { test, flags } => {
            edits.around(test.bytes(), format!("((void){}, ", at(test.line(), flags)), ")");
        }
        Mark::Site { call } if macros.is_in_an_argument(call) => {}
        Mark::Site { call } => {
            let before = format!("(recursee_from({}) ? ", call.line());
            edits.around(call.bytes(), before, format!(" : {})", call.text()));
        }
    }
}

/// C++ allows `if (n > 0) int unused = f(n - 1);`.
fn is_a_lone_declaration(statement: Syntax) -> bool {
    let is_a_branch = statement.is_field("consequence")
        || statement.is_field("body")
        || statement.parent().is_some_and(|own| own.is("else_clause"));
    statement.kind() == Kind::Declaration && is_a_branch
}

/// Lets the probe see that `scanf` or `cin` found no input.
fn check_input(function: Studied, tests_the_end: bool, edits: &mut Edits) {
    for node in function.body.direct_nodes() {
        let is_unchecked = !tests_the_end
            && node.parent().is_some_and(|own| own.kind() == Kind::ExpressionStatement);
        if matches!(node.called(), Some("scanf" | "scanf_s")) {
            edits.around(
                node.bytes(),
                "recursee_scanned(",
                format!(", {})", u8::from(!is_unchecked)),
            );
        } else if is_unchecked
            && node.chain(">>").first().is_some_and(|own| own.text().ends_with("cin"))
        {
            edits.around(node.bytes(), "(void)(", "), recursee_check_input()");
        }
    }
}

/// As in `if (!cin)`.
fn is_tested(stream: Syntax) -> bool {
    let outer = stream.ancestors().find(|own| !own.is("qualified_identifier"));
    outer.is_some_and(|own| {
        matches!(own.kind(), Kind::Unary | Kind::Parentheses) || own.is_logical()
    })
}
