//! A function to write, to given tests.

use std::rc::Rc;

use itertools::Itertools;

use super::gaps::MOST_LINES;
use super::quantity::{Quantity, refuse_a_long_output};
use super::{Blank, Cell, Check, Figure, Grid, Question, fit_on_a_page, label, outermost};
use crate::examples::Example;
use crate::exercise::{Assignment, Reference};
use crate::marking::literal;
use crate::recording::{Code, Listing, Recording};
use crate::render::Column;
use crate::text::{Problem, problem, tr};
use crate::view::parts;

/// The student first works out the result of `last_test`. `start` is the code to mend, if any.
pub fn write_function(
    last_test: &Recording,
    tests: &[Rc<Recording>],
    code: Code,
    start: Option<String>,
) -> Result<Question, Problem> {
    let reference = match (Example::of(last_test), last_test.run()) {
        (Some(example), _) => Reference::Example(example),
        (_, Some(run)) => {
            Reference::Own(run.source.clone().into(), run.invocation.file.display().to_string())
        }
        _ => return Err(problem!("exercise-not-for-hanoi")),
    };
    let first = outermost(last_test)?;
    let quantity =
        if first.ending().value().is_some() { Quantity::Result } else { Quantity::Output };
    let mut rows = Vec::new();
    let mut calls = Vec::new();
    for test in tests
        .iter()
        .map(|test| &**test)
        .filter(|test| test.spelling != last_test.spelling)
        .chain([last_test])
    {
        let call = outermost(test)?;
        let (frame, shown) = (call.frame(), test.show_frame_briefly(call.frame()));
        if frame.function != first.frame().function || !test.is_decided_by_arguments()(call) {
            return Err(problem!(
                "exercise-unfit-test",
                call = shown,
                function = first.frame().function
            ));
        }
        if quantity == Quantity::Output && call.size().prints > 0 {
            refuse_a_long_output(call)?;
        }
        let arguments: Option<Vec<_>> = frame
            .args
            .iter()
            .map(|(_, value)| Some(spelled(literal(value, &test.tree)?, code)))
            .collect();
        let arguments = arguments.ok_or_else(|| problem!("exercise-no-test", call = shown))?;
        calls.push(format!("{}({})", frame.function, arguments.join(", ")));
        rows.push(vec![
            Cell::Given(shown),
            Cell::Given(quantity.of(call, test).unwrap_or_else(|| tr!("answer-nothing"))),
        ]);
    }
    let by_hand =
        Blank::literal(label(0), quantity.of(first, last_test).unwrap_or_default(), String::new())
            .typed_as(tr!("form-value"));
    rows.last_mut().into_iter().for_each(|row| row[1] = by_hand.cell());
    let columns = vec![
        Column::text(tr!("column-test")),
        Column::text(tr!(&format!("column-{}", quantity.name()))),
    ];

    let listing = last_test.listing(code);
    let (helpers, given): (Vec<_>, Vec<_>) =
        listing.definitions().into_iter().partition(|used| used.is_function);
    let solution =
        listing.also_showing(helpers.into_iter().map(|helper| helper.lines)).text_of_function();
    fit_on_a_page(solution.lines().count(), MOST_LINES / 2)?;
    let frame = first.frame();
    let function =
        format!("{}({})", frame.function, frame.args.iter().map(|(name, _)| name).join(", "));
    let head = listing.head_of(frame.function).unwrap_or_else(|| function.clone());
    let mut figures = vec![
        Figure::Table(Grid { columns, rows }),
        Figure::Solution(solution.lines().count() + 1, solution.clone()),
    ];
    if start.is_none() {
        let given = Listing::of_text(&listing.title, &listing.text(), Vec::new())
            .also_showing(given.into_iter().map(|used| used.lines));
        let opening = format!("{}\n{head}", given.text_of_function());
        let opening = opening.trim_start_matches('\n');
        let whole = Vec::from_iter([1..=opening.lines().count()]);
        let excerpt =
            parts::excerpt(&Listing::of_text(&listing.title, opening, whole), tr!("column-code"));
        figures.insert(0, Figure::Listing([excerpt.clone(), excerpt]));
    }
    let instruction =
        tr!(if start.is_some() { "ask-mend" } else { "ask-write" }, function = function);
    let start = start.unwrap_or_else(|| format!("{head}\n    "));
    let program =
        Blank::checked_by(Check::Program(Assignment { calls, reference, start }), solution);
    Ok(Question {
        instruction,
        figures,
        blanks: vec![by_hand, Blank { label: label(1), ..program.typed_as(tr!("form-file")) }],
        reveals: vec![tr!("reveals-write")],
        is_given_away: false,
    })
}

/// `--call` takes both words for a missing node, so a key has the one that its class knows.
fn spelled(argument: String, code: Code) -> String {
    let has_nodes = ["None", "tree(", "linked("].iter().any(|start| argument.starts_with(start));
    if has_nodes && code != Code::Python { argument.replace("None", "null") } else { argument }
}
