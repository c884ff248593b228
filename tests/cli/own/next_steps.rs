//! The commands that are suggested for a learner's program work, and show the same run.

use itertools::Itertools;

use super::cases::Desk;
use crate::driver::*;
use crate::suggestions::follow_suggestions;

const FIB: &str = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n";
const FILE: &str = "my work.py";

/// Ways to give a program its number: how the program ends, and how the command does.
const WAYS: [(&str, &str); 3] = [
    ("fib(abs(int(input())))", "--input -N"),
    ("import sys\nfib(int(sys.argv[2]))", "-- 'a b' N"),
    ("", "--call 'fib(len(\"a\" * N))'"),
];

#[test]
fn a_run_that_is_too_large_is_offered_in_parts_that_are_not() {
    if !has_python("python3") {
        return;
    }
    for ((ending, given), language) in WAYS.into_iter().cartesian_product(["en", "ko"]) {
        let desk = Desk::with(FILE, format!("{FIB}{ending}"));
        for command in ["tree", "debug -o big.html"] {
            let line = format!("{command} '{FILE}' --lang {language} {}", given.replace('N', "17"));
            follow_suggestions(&desk, desk.recursee(&line));
        }
    }
}

#[test]
fn the_debugger_that_a_crash_suggests_opens_at_that_crash() {
    if !has_python("python3") {
        return;
    }
    for ((ending, given), language) in WAYS.into_iter().cartesian_product(["en", "ko"]) {
        let desk =
            Desk::with(FILE, format!("def fib(n):\n    return 1 / n + fib(n - 1)\n{ending}"));
        let line = format!("explain '{FILE}' --lang {language} {}", given.replace('N', "3"));
        let said = desk.recursee(&line).env("COLUMNS", "500").run().stdout;
        let suggested = suggested_in(&said).into_iter().find(|next| next.starts_with("debug"));
        let opened = desk.recursee(suggested.expect(&said)).input("print n\n").run();
        assert_contains(&opened.stdout, &["depth 4", "n = 0"]);
    }
}

#[test]
fn a_program_that_lacks_something_is_told_how_to_get_it() {
    if !has_python("python3") {
        return;
    }
    let reads_either_way =
        format!("import sys\n{FIB}fib(int(sys.argv[1] if sys.argv[1:] else input()))");
    let asks = [(FIB, ""), (&reads_either_way, ""), (&reads_either_way, "4")];
    let commands = ["trace", "stack", "tree", "explain", "debug", "handout"];
    for ((source, extra), command) in asks.into_iter().cartesian_product(commands) {
        let desk = Desk::with(FILE, source);
        follow_suggestions(&desk, desk.recursee(&format!("{command} '{FILE}' {extra}")));
    }
}

#[test]
fn what_is_only_for_hanoi_is_sent_to_a_trace_of_the_file() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::with(FILE, format!("{FIB}fib(3)"));
    for line in ["moves F", "count F", "trace F --from B"] {
        follow_suggestions(&desk, desk.recursee(&line.replace('F', &format!("'{FILE}'"))));
    }
}

#[test]
fn slips_of_an_editor_or_a_phone_are_named() {
    if has_python("python3") {
        let said = |source: &str, options: &str| {
            let outcome = Desk::python(source).recursee(&format!("trace my.py {options}")).run();
            outcome.stdout + &outcome.stderr
        };
        let indented = "def f(n):\n    if n < 1:\n        return 1\n        return f(n - 1)\n        print(f(3))";
        for options in ["", "--call f(3)"] {
            assert_contains(
                &said(indented, options),
                &["Line 4 can never run", "return on line 3"],
            );
        }
        assert_contains(&said("def f(n): n and f(n - 1)\nprint(“a”)", ""), &["curly"]);
        assert_contains(
            &said("def f(n): n and f(n - 1)\nPrint(f(1))", ""),
            &["Write print, not Print"],
        );
    }
}

#[test]
fn a_problem_that_shrinks_until_it_is_stuck_lacks_a_base_case() {
    if has_python("python3") {
        let desk = Desk::python("def total(n):\n    return n % 10 + total(n // 10)\n");
        let outcome = desk.recursee("explain my.py --call total(472)").run();
        assert_contains(&(outcome.stdout + &outcome.stderr), &["No base case"]);
        desk.recursee("trace my.py --call digits(472)").refused_with(&["names none of"]);
    }
}
