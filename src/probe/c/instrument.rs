//! Adds the probe's calls to a C or C++ file, in place, so that every line keeps its number.

use itertools::Itertools;

use super::lines::LineEdits;
use super::macros::Macros;
use super::structs::{MOST_DIMENSIONS, Structs, label};
use super::watching::note;
use super::{Dialect, input, memory, returns};
use crate::probe::compiled::{Edits, Plan};
use crate::probe::study::{ENDS, Gauge, Kind, Mark, Studied, Study, Syntax, Variable};
use crate::text::has_call;

/// `structs` is `None` for a copy that shows no fields, and knows nothing of arrays and freed memory.
pub fn add(
    edits: &mut Edits,
    study: &Study,
    plan: &Plan,
    dialect: &Dialect,
    macros: &Macros,
    structs: Option<&Structs>,
) {
    let none = Structs::new(dialect.is_cpp);
    let (looks_inside, structs) = (structs.is_some(), structs.unwrap_or(&none));
    let tests_the_end = input::tests_the_end(study.root);
    let notices_copies = returns::may_notice_copies(study.root);
    for function in study.functions().filter(|function| plan.is_traced(function.number)) {
        if function.is_constant && !function.is_on_a_cycle() {
            continue;
        }
        for word in function.node.children().filter(|child| child.text() == "constexpr") {
            edits.replace(word.bytes(), "inline");
        }
        let watching = |moment| {
            let visible = plan.watches.iter().filter(|watch| watch.is_visible_in(function));
            visible.map(|watch| note(watch, moment, function, dialect, structs)).join("")
        };
        let mut opening = entering(function, structs, looks_inside) + &watching("opening");
        let mut closing = watching("closing");
        if plan.shows_arguments_left
            && plan.calls.into_iter().flatten().any(|call| has_call(call, function.name.text()))
        {
            let [kept, shown] = arguments_left(function, structs, looks_inside);
            (opening, closing) = (kept + &opening, closing + &shown);
        }
        let (lines, line_edits) = (
            plan.lines_of(function.number),
            LineEdits {
                function,
                structs,
                macros,
                notices_copies: notices_copies && dialect.is_cpp,
            },
        );
        if lines.is_some() {
            opening = format!("recursee_calling(); {opening}{}", line_edits.opening());
            line_edits.add_statements(edits);
        }
        let ending = format!("{};", at(function.node.last_line(), ENDS));
        for mark in function.marks(|number| plan.is_traced(number)) {
            add_mark(mark, macros, edits);
        }
        let frame = returns::Wrapping { function, opening, ending, closing };
        if dialect.is_cpp {
            frame.add_to_cpp(notices_copies, edits)
        } else {
            frame.add_to_c(structs, edits)
        }
        // After the edits of the `return`s, so that these are the inner ones.
        if let Some(lines) = lines {
            line_edits.add_formulas(lines, edits);
            line_edits.add_settings(edits);
        }
        input::add_checks(function, tests_the_end, edits);
        if looks_inside {
            memory::watch_in(function, edits);
        }
    }
}

fn at(line: usize, flags: u32) -> String {
    format!("recursee_at(&recursee_frame, {line}, {flags})")
}

fn showing(
    parameter: &Variable,
    function: Studied,
    structs: &Structs,
    looks_inside: bool,
) -> String {
    let Variable { type_name, pointers, dimensions, .. } = *parameter;
    let (name, start) = (parameter.name.text(), function.body.bytes().start);
    let label = if structs.is_cpp { "" } else { label(type_name, pointers, dimensions > 0) };
    if parameter.is_a_pack() {
        format!("::recursee::show_pack({name}...);")
    } else if let Some(rank) = rank_of(parameter).filter(|_| looks_inside) {
        let array = structs.array(name, name, "0", rank, start);
        format!("recursee_array(recursee_pointed_to, \"{label}\", {array});")
    } else {
        format!("RECURSEE_SHOW({}, {name});", structs.shape(name, label, start))
    }
}

/// For the start of a call and for its end. The function may move a pointer, so a copy is kept.
fn arguments_left(function: Studied, structs: &Structs, looks_inside: bool) -> [String; 2] {
    let (mut kept, mut shown) = (String::new(), String::new());
    let deduced = if structs.is_cpp { "auto" } else { "__auto_type" };
    for (place, parameter) in function.parameters.iter().enumerate() {
        let name = parameter.name.text();
        let copy = match parameter.pointers + parameter.dimensions {
            _ if parameter.is_reference => String::new(),
            0 => continue,
            _ => {
                kept += &format!("{deduced} recursee_given_{place} = {name}; ");
                format!("{deduced} {name} = recursee_given_{place};")
            }
        };
        let show = showing(parameter, function, structs, looks_inside);
        shown += &format!(
            " if (recursee_open_note(\"closing\\t{place}\")) {{ {copy} {show} recursee_close_note(); }}"
        );
    }
    [kept, shown]
}

fn entering(function: Studied, structs: &Structs, looks_inside: bool) -> String {
    let show = |parameter| showing(parameter, function, structs, looks_inside);
    // A constructor's object has no fields yet.
    let receiver = match function.has_receiver
        && (function.names_a_result_type() || function.name.is("destructor_name"))
    {
        true => "RECURSEE_RECEIVER",
        false => "",
    };
    let gauge = |gauge: Gauge| {
        let (heading, sides) = (gauge.heading(), gauge.sides);
        let gap = sides.map_or("__builtin_nan(\"\")".into(), |sides| {
            sides.map(|side| format!("RECURSEE_NUMBER({side})")).join(" - ")
        });
        format!("recursee_gauge(\"{heading}\", {gap});")
    };
    let references = function
        .parameters
        .iter()
        .enumerate()
        .filter(|(_, one)| one.is_reference && !one.is_a_pack());
    let objects =
        references.map(|(index, one)| format!("::recursee::object({index}, {});", one.name.text()));
    format!(
        "if (recursee_enter(&recursee_frame, {}, {}, {}, {})) {{ {} if (recursee_begin(&recursee_frame)) {{ {} }} {receiver} }}",
        function.number,
        function.name.line(),
        u8::from(function.gives_value),
        if function.has_receiver { "this" } else { "0" },
        function.parameters.iter().map(show).join(" "),
        function.gauges().into_iter().map(gauge).chain(objects).join(" "),
    )
}

/// For a parameter that may lead into an array: how many dimensions that has. A `char *` is a text.
pub fn rank_of(parameter: &Variable) -> Option<usize> {
    let is_of_numbers = parameter.is_of_numbers() && !parameter.type_name.contains("char");
    match (parameter.pointers, parameter.dimensions) {
        _ if parameter.is_reference
            || parameter.name.parent()?.parent()?.is("parenthesized_declarator") =>
        {
            None
        }
        (1, 0) if is_of_numbers => Some(1),
        (0, 1) if parameter.type_name == "char" => None,
        (0, rank @ 1..=MOST_DIMENSIONS) => Some(rank),
        _ => None,
    }
}

fn add_mark(mark: Mark, macros: &Macros, edits: &mut Edits) {
    match mark {
        Mark::Before { statement, line, flags } => {
            add_before(statement, &at(line, flags), macros, edits)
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

/// `hook` is a call that gives false.
pub fn add_before(statement: Syntax, hook: &str, macros: &Macros, edits: &mut Edits) {
    // After `if (…)`, `else` or a macro, a statement of ours would take the place of theirs.
    let follows_one =
        statement.token_before().is_some_and(|token| matches!(token.text(), ";" | "{" | "}"));
    let before = match follows_one || statement.kind() == Kind::Declaration {
        true => format!("{hook};"),
        false => format!(" if ({hook}) {{}} else "),
    };
    if !is_torn(statement, macros) {
        edits.around(statement.bytes(), before, "");
    }
}

/// Whether the parser has cut one statement in two, as it does `if (n > 0) int unused = f(n - 1);`.
fn is_torn(statement: Syntax, macros: &Macros) -> bool {
    statement.token_before().is_some_and(|token| {
        let is_a_word =
            token.text().starts_with(char::is_alphabetic) && !matches!(token.text(), "else" | "do");
        is_a_word && token.line() == statement.line() && !macros.has(token.text())
    })
}
