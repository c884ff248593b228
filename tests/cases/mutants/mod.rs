//! Correct programs with one slip each are checked as a class, against the program itself.
//!
//! `MUTANTS=N` makes N of each program, and prints what came of them; `MUTANTS=` only prints.

mod by_hand;
mod culprits;
mod mutating;
mod traced;

use std::io::Write;

use itertools::Itertools;
use serde_json::Value;

use self::by_hand::{ByHand, Ran};
use self::culprits::{Wrong, by_calling, by_tracing};
use self::mutating::mutants;
use crate::case_file::{Case, cases};
use crate::desk::Desk;
use crate::suite::*;

/// In the first a result depends on the room on the stack. In the second a trace names an argument
/// by its `__repr__`, which no call can be made from.
const UNVERIFIABLE: [&str; 2] = [
    "an overflow that is caught on purpose",
    "objects that were shown by their repr die when they would alone",
];

pub fn add_to(suite: &mut Suite) {
    let exercises = include_str!("../../cli/own/programs/exercises.txt");
    suite.add_file("mutants::exercises", exercises, |case| program_for(case.name), of_an_exercise);
    let mut add = |file: &'static str, name: &str, text| {
        for case in cases(text).into_iter().filter(|case| is_a_whole_program(file, case)) {
            let (group, name) =
                (format!("mutants::{name}"), format!("{} {}", case.name, case.options));
            suite.add(&group, &name, program_for(file), move || of_a_program(file, &case));
        }
    };
    add("my.py", "python", include_str!("../../cli/own/programs/python_convertible.txt"));
    add("my.py", "python_correct", include_str!("../../cli/own/programs/python_correct.txt"));
    add("my.c", "c", include_str!("../../cli/own/programs/c_convertible.txt"));
    add("my.cpp", "cpp", include_str!("../../cli/own/programs/cpp_convertible.txt"));
    add("Main.java", "java", include_str!("../../cli/own/programs/java_convertible.txt"));
}

fn is_a_whole_program(file: &str, case: &Case) -> bool {
    !case.options.contains("--call")
        && (file.ends_with(".py") || case.source.contains("main("))
        && !UNVERIFIABLE.contains(&case.name)
}

fn of_an_exercise(case: &Case) -> Checked {
    let (file, calls) = (case.name, expanded(case.options));
    let build = |source: &str| ByHand::with_caller(file, source, &calls[0]);
    let (reference, options) = (build(&case.source), format!("--call '{}'", case.options));
    let count = if file.ends_with(".py") { 6 } else { 3 };
    let verify = |wrong: Wrong| by_calling(&reference, wrong);
    check_class((file, case), &options, count, build, |program| program.calls(&calls), verify)
}

fn of_a_program(file: &'static str, case: &Case) -> Checked {
    let (input, count) = (case.input(), if file.ends_with(".py") { 2 } else { 1 });
    let options = format!("--input={}", shlex::try_quote(input.trim_end()).unwrap());
    let build = |source: &str| ByHand::new(file, source);
    let verify = |wrong: Wrong| by_tracing(file, &options, wrong);
    check_class((file, case), &options, count, build, |program| program.run(&input), verify)
}

/// Holds each verdict to a run by hand, and has `verify` look at each report of a wrong one.
fn check_class(
    (file, case): (&str, &Case),
    options: &str,
    count: usize,
    build: impl Fn(&str) -> ByHand,
    run: impl Fn(&ByHand) -> Ran,
    verify: impl Fn(Wrong) -> Checked,
) -> Checked {
    let asked = std::env::var("MUTANTS").ok();
    let count = asked.as_ref().and_then(|count| count.parse().ok()).unwrap_or(count);
    let sources = [vec![case.source.clone()], mutants(file, &case.source, count)].concat();
    let programs = sources.iter().map(|source| build(source)).collect_vec();
    let right = run(&programs[0]);
    let desk = Desk::with(file, &case.source);
    let path = |number: usize| format!("class/{number}/{file}");
    sources.iter().enumerate().for_each(|(number, source)| desk.add(&path(number), source));
    let line = format!("check class --against {file} {options} --timeout 3 --format json");
    let checked = desk.recursee(&line).run();
    if right == Ran::Printed(String::new()) {
        return require(checked.stderr.contains("prints nothing"), "a silent reference was used");
    }
    require(matches!(right, Ran::Printed(_)), &format!("the reference: {right:?}"))?;
    let reports: Vec<Value> = serde_json::from_str(&checked.stdout).map_err(|_| checked.stderr)?;
    same(&reports.len().to_string(), &sources.len().to_string())?;
    let mut failures = Vec::new();
    for (number, (by_hand, report)) in programs.iter().zip(&reports).enumerate() {
        let verdict = report["verdict"].as_str().unwrap();
        let (outcome, checked) = match run(by_hand) {
            Ran::Undefined => ("undefined", Ok(())),
            own if own == right => ("same", same(verdict, "correct")),
            _ => {
                let outcome = if report["culprit"].is_null() { "no-culprit" } else { "culprit" };
                let wrong = Wrong { desk: &desk, path: path(number), by_hand, report };
                (outcome, same(verdict, "wrong").and_then(|()| verify(wrong)))
            }
        };
        if asked.is_some() && number > 0 {
            let code = report["findings"][0]["code"].as_str().unwrap_or("-");
            let _ = writeln!(
                std::io::stderr(),
                "MUTANT {} {outcome} {code}",
                options.split([' ', '=']).next().unwrap()
            );
        }
        failures.extend(checked.err().map(|why| format!("{why}\n{report}\n{}", sources[number])));
    }
    require(failures.is_empty(), &failures.join("\n\n"))
}

fn require(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn expanded(call: &str) -> Vec<String> {
    let Some((before, rest)) = call.split_once('{') else { return vec![call.into()] };
    let (range, after) = rest.split_once('}').unwrap();
    let (first, last) =
        range.split("..").map(|end| end.parse::<i32>().unwrap()).collect_tuple().unwrap();
    (first..=last).flat_map(|number| expanded(&format!("{before}{number}{after}"))).collect()
}
