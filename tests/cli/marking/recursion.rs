//! `--require-recursion`.

use super::*;
use crate::own::cases::desks;

#[test]
fn a_right_answer_needs_a_recursion_that_does_the_work() {
    let (right, wrong) = ("correct 12/12", "wrong 12/12 not-recursive");
    for (source, expected) in [
        (POWER, right),
        (
            "def power(b, n):\n    def go(k): return b * go(k - 1) if k else 1\n    return go(n)",
            right,
        ),
        (
            "def power(b, n): return times(b, n) if n else 1\ndef times(b, n): return b * power(b, n - 1)",
            right,
        ),
        (
            "def go(b, n, p): return go(b, n - 1, p * b) if n else p\ndef power(b, n): return go(b, n, 1)",
            right,
        ),
        (&POWER_LOOP.replace("raised", "power"), wrong),
        ("def power(b, n): return pow(b, n)", wrong),
        ("def power(b, n): return [[1] * 4, [1, 2, 4, 8], [1, 3, 9, 27]][b - 1][n]", wrong),
        ("def power(b, n): return b ** n if n >= 0 else 1 / power(b, -n)", wrong),
        ("def power(b, n):\n    if n: power(b, n - 1)\n    return b ** n", wrong),
    ] {
        if has_python("python3") {
            assert_eq!(
                against(source, POWER, &format!("{POWERS} --require-recursion")),
                expected,
                "{source}"
            );
        }
    }
}

#[test]
fn a_compiled_loop_is_caught_too() {
    let body = "long power(int b, int n) { long p = 1; while (n-- > 0) p *= b; return p; }";
    let java = format!("class Main {{ static {body} }}");
    for (file, desk) in desks(&[("my.c", body), ("Main.java", &java)]) {
        desk.add("right.py", POWER);
        let line = format!("{file} --against right.py {POWERS}");
        assert_eq!(checked(&desk, &line), "correct 12/12");
        assert_eq!(
            checked(&desk, &format!("{line} --require-recursion")),
            "wrong 12/12 not-recursive"
        );
    }
}

#[test]
fn a_hanoi_answer_without_one_gets_a_caveat_or_with_the_option_a_fault() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::with("loop.py", output("examples hanoi --variant stack --code python"));
    desk.add("my.py", output("examples hanoi --code python"));
    let summaries = |options: &str| {
        let found = reports(&desk, &format!("loop.py my.py --discs 3 {options}"));
        found.iter().map(|report| report["summary"].as_str().unwrap()).join("; ")
    };
    assert_eq!(summaries(""), "correct: uses no recursion; correct");
    assert_eq!(summaries("--require-recursion"), "wrong: not recursive; correct");
    let list = recursee("check --require-recursion").input(output("moves 3"));
    list.refused_with(&["only a source file can show"]);
}
