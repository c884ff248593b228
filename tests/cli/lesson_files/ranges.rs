//! The `or` lines of an exercise.

use crate::driver::*;
use crate::own::cases::Desk;

fn with(lines: &str) -> Desk {
    Desk::with(
        "a.md",
        format!("# A\n\n```exercise\ntype: blanks\nof: trace factorial 3\n{lines}\n```\n"),
    )
}

#[test]
fn a_range_that_cannot_be_used_is_an_error_of_its_line() {
    for (line, cause) in [
        ("or: trace factorial {5..2}", "5..2"),
        ("or: trace factorial {1..100000000000}", "200"),
        ("or: trace factorial {3..60}", "rows"),
        ("or: trace factorial {3|1000}", "0 to 900"),
        ("or: tree factorial 4", "same"),
    ] {
        let outcome = with(line).recursee("lesson --lint a.md").run();
        assert_eq!(outcome.code, Some(2), "{line}");
        assert_contains(&(outcome.stdout + &outcome.stderr), &["a.md:6: ", cause]);
    }
}

#[test]
fn they_count_only_where_numbers_are_to_vary() {
    let (with, without) = (with("or: trace factorial {4..6}"), with(""));
    let sheet =
        |desk: &Desk, options: &str| desk.recursee(&format!("handout a.md {options}")).succeeds();
    assert_eq!(sheet(&with, "--seed 3"), sheet(&without, "--seed 3"));
    let sheets =
        Vec::from_iter((1..=20).map(|seed| sheet(&with, &format!("--seed {seed} --vary-numbers"))));
    for n in 3..=6 {
        let opening = format!("trace of factorial(n={n})");
        assert!(sheets.iter().any(|sheet| sheet.contains(&opening)), "{n}");
    }
}
