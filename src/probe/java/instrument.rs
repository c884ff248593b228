//! Adds the probe's calls to a Java file, in place, so that every line keeps its number.

use itertools::Itertools;

use super::lines;
use crate::probe::compiled::{Edits, Plan};
use crate::probe::study::{Gauge, Kind, Mark, Studied, Study, Syntax, Watch};

const WRITERS: [&str; 5] =
    ["PrintWriter", "BufferedWriter", "OutputStreamWriter", "BufferedOutputStream", "PrintStream"];

pub fn edits(study: &Study, plan: &Plan) -> Edits {
    let mut edits = Edits::default();
    if plan.traced.is_none() {
        return edits;
    }
    start_first(study.root, &mut edits);
    flush_as_it_goes(study.root, &mut edits);
    let threads = study
        .root
        .descendants()
        .filter(|node| node.kind() == Kind::New && node.called() == Some("Thread"));
    for size in threads.filter_map(|thread| thread.arguments().get(3).copied()) {
        edits.around(size.bytes(), "recursee_probe.Probe.stackSize(", ")");
    }
    for function in study.functions().filter(|function| plan.is_traced(function.number)) {
        let planned_lines = plan.lines_of(function.number);
        add_frame(function, plan, &mut edits);
        if planned_lines.is_some() {
            lines::add_statements(function, &mut edits);
        }
        for mark in function.marks(|number| plan.is_traced(number)) {
            add_mark(mark, function, &mut edits);
        }
        add_results(function, &mut edits);
        add_stores(function, &mut edits);
        if let Some(planned) = planned_lines {
            lines::add_expressions(function, planned, &mut edits);
        }
    }
    edits
}

fn start_first(root: Syntax, edits: &mut Edits) {
    let bodies = root.parts().filter_map(|class| class.field("body"));
    for body in bodies.filter(|body| body.is("class_body") || body.is("interface_body")) {
        let start = body.bytes().start;
        edits.replace(
            start..start + 1,
            "{ static final boolean recursee$ = recursee_probe.Probe.start();",
        );
    }
}

/// Only where that cannot change the output: all of it goes through one writer, which the program
/// flushes too.
fn flush_as_it_goes(root: Syntax, edits: &mut Edits) {
    let is_mention = |node: &Syntax| match node.kind() {
        Kind::Field => node.text().ends_with("System.out"),
        _ => node.is("import_declaration") && node.text().contains("lang.System"),
    };
    let mentions = root.descendants().filter(is_mention);
    let Ok(output) = mentions.exactly_one() else { return };
    let wrappers = output.ancestors().take_while(|ancestor| {
        ancestor.is("argument_list")
            || ancestor.kind() == Kind::New
                && ancestor.called().is_some_and(|name| WRITERS.contains(&name))
    });
    let Some(writer) = wrappers.filter(|wrapper| wrapper.kind() == Kind::New).last() else {
        return;
    };
    let Some(holder) = writer.parent() else { return };
    let name =
        holder.field("name").or(holder.field("left")).and_then(|target| target.tokens().last());
    let is_flushed = root.descendants().any(|call| {
        let receiver = call.object().and_then(|object| object.tokens().last());
        matches!(call.called(), Some("flush" | "close"))
            && receiver.map(Syntax::text) == name.map(Syntax::text)
    });
    if is_flushed || holder.is("resource") {
        edits.around(writer.bytes(), "recursee_probe.Probe.flushing(", ")");
    }
}

fn add_frame(function: Studied, plan: &Plan, edits: &mut Edits) {
    let watching = |moment| {
        let visible = plan.watches.iter().filter(|watch| watch.is_visible_in(function));
        String::from_iter(visible.map(|watch| {
            format!(
                " if (recursee$call.opensNote()) try {{ recursee$call.note({0}, {1}); }} catch (RuntimeException recursee$error) {{ recursee$call.noteNothing({0}, recursee$error); }}",
                watch.heading(moment), watched(watch)
            )
        }))
    };
    let gauge = |gauge: Gauge| {
        let (heading, sides) = (gauge.heading(), gauge.sides);
        let [left, right] = sides.unwrap_or(["null".into(), "null".into()]);
        format!(
            "try {{ recursee$call.gauge(\"{heading}\", {left}, {right}); }} catch (RuntimeException recursee$error) {{}}"
        )
    };
    let objects = function.parameters.iter().enumerate();
    let objects =
        objects.map(|(index, one)| format!("recursee$call.object({index}, {});", one.name.text()));
    let [calling, beginning, variables, ending] =
        plan.lines_of(function.number).map(|_| lines::frame(function)).unwrap_or_default();
    let before = format!(
        "{calling} final recursee_probe.Call recursee$call = recursee_probe.Call.enter({}, {}, {}, new Object[] {{{}}});{beginning} try {{{variables} if (recursee$call.isNearTheEnd()) {{ {} }}{} ",
        function.number,
        function.name.line(),
        if function.has_receiver && function.names_a_result_type() { "this" } else { "null" },
        function.parameters.iter().map(|parameter| parameter.name.text()).join(", "),
        function.gauges().into_iter().map(gauge).chain(objects).join(" "),
        // A constructor's final fields cannot be read yet.
        if function.names_a_result_type() { watching("opening") } else { String::new() },
    );
    let after = format!(
        " }} catch (Throwable recursee$error) {{ recursee$call.raises(recursee$error); throw recursee$error; }} finally {{{ending}{} recursee$call.leave({}); }} ",
        if function.names_a_result_type() { watching("closing") } else { String::new() },
        function.node.last_line(),
    );
    // `this(…)` and `super(…)` must stay first.
    let first = function.body.parts().find(|part| part.is("explicit_constructor_invocation"));
    let (start, end) = (
        first.map_or(function.body.bytes().start + 1, |node| node.bytes().end),
        function.body.bytes().end - 1,
    );
    edits.around(start..end, before, after);
}

fn watched(watch: &Watch) -> String {
    match &watch.slice {
        Some([low, high]) => {
            format!("java.util.Arrays.copyOfRange({}, {low}, {high})", watch.expression)
        }
        None => watch.expression.clone(),
    }
}

fn add_mark(mark: Mark, function: Studied, edits: &mut Edits) {
    match mark {
        Mark::Before { statement, line, flags } => {
            add_before(statement, &format!("recursee$call.at({line}, {flags})"), edits)
        }
        Mark::InTest { test, flags } if test.text() != "true" => {
            edits.around(
                test.bytes(),
                format!("recursee$call.at({}, {flags}) && (", test.line()),
                ")",
            );
        }
        Mark::Site { call } if is_an_operand(call, function) => {
            let before = format!("(recursee$call.from({}) ? ", call.line());
            edits.around(call.bytes(), before, format!(" : {})", call.text()));
        }
        _ => {}
    }
}

pub fn add_before(statement: Syntax, hook: &str, edits: &mut Edits) {
    // A loop must stay right after its label.
    let labels = statement.ancestors().take_while(|ancestor| ancestor.kind() == Kind::Labeled);
    let statement = labels.last().unwrap_or(statement);
    match statement.parent() {
        _ if gives_a_switch_its_value(statement) => {}
        Some(list) if list.kind() == Kind::Block || list.is("switch_block_statement_group") => {
            edits.around(statement.bytes(), format!("{hook}; "), "");
        }
        _ => edits.around(statement.bytes(), format!("{{ {hook}; "), " }"),
    }
}

fn gives_a_switch_its_value(statement: Syntax) -> bool {
    statement.kind() == Kind::ExpressionStatement && statement.valued_expression().is_some()
}

/// A `?:` cannot be a statement, or have no value.
fn is_an_operand<'p>(call: Syntax<'p>, function: Studied<'_, 'p>) -> bool {
    let is_statement = call.parent().is_some_and(|parent| {
        parent.kind() == Kind::Loop && !call.is_field("condition")
            || parent.kind() == Kind::ExpressionStatement && !gives_a_switch_its_value(parent)
    });
    !is_statement && function.targets(call).all(|target| target.gives_value)
}

/// The result goes through a variable of the method's type.
fn add_results(function: Studied, edits: &mut Edits) {
    let parts = [function.node.field("type"), function.node.field("dimensions")];
    let result = parts.into_iter().flatten().map(Syntax::compact_text).join("");
    for giving in function
        .returns()
        .filter(|statement| statement.operand().is_some() && statement.text().ends_with(';'))
    {
        let start = giving.bytes().start;
        edits.replace(start..start + "return".len(), format!("{result} recursee$result ="));
        edits.around(
            giving.bytes(),
            "{ ",
            " recursee$call.gives(recursee$result); return recursee$result; }",
        );
    }
}

/// Lets the probe see `results.add(path)`, unless the program only ever counts the results.
fn add_stores(function: Studied, edits: &mut Edits) {
    let statements =
        function.body.direct_nodes().filter(|node| node.kind() == Kind::ExpressionStatement);
    for statement in statements
        .filter(|statement| function.is_on_a_cycle() && !gives_a_switch_its_value(*statement))
    {
        let Some(call) = statement.operand().filter(|operand| operand.called() == Some("add"))
        else {
            continue;
        };
        let is_variable = |node: &Syntax| {
            let is_known =
                |name: Syntax| function.study.variables_named(name.text()).next().is_some();
            let is_a_path = node.descendants().all(|node| {
                matches!(node.kind(), Kind::Name | Kind::Field) || node.is(".") || node.is("this")
            });
            is_a_path && node.tokens().last().is_some_and(is_known)
        };
        if let (Some(container), [value]) =
            (call.object().filter(is_variable), &call.arguments()[..])
            && is_variable(value)
            && !is_only_counted(container, function)
        {
            let stores = format!(
                "{{ recursee$call.stores({}, {}); ",
                container.compact_text(),
                value.compact_text()
            );
            edits.around(statement.bytes(), stores, " }");
        }
    }
}

fn is_only_counted<'p>(container: Syntax<'p>, function: Studied<'_, 'p>) -> bool {
    let mentions = function
        .study
        .root
        .tokens()
        .filter(|token| token.text() == container.text() && !token.is_field("name"));
    let uses = mentions.filter_map(|mention| {
        let call = mention.parent().map(|holder| {
            if holder.is("argument_list") { holder.parent().unwrap_or(holder) } else { holder }
        })?;
        let is_passed_on = mention.parent() != Some(call)
            && function.targets(call).any(|target| target.number == function.number);
        let is_filled = call.object() == Some(mention) && call.called() == Some("add");
        (!is_passed_on && !is_filled && !mention.is_field("left"))
            .then(|| call.called() == Some("size"))
    });
    uses.dedup().eq([true])
}
