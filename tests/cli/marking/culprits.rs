//! What is said of the smallest case that fails.

use super::*;
use crate::own::cases::{desks, json_lines};

const FIB: &str =
    "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n";
const ISLANDS: &str = "\
rows, columns = map(int, input().split())
seen = set()
def visit(r, c):
    seen.add((r, c))
    for x, y in (r + 1, c), (r, c + 1):
        if x < rows and y < columns and (x, y) not in seen:
            visit(x, y)
visit(0, 0)
print(len(seen))
";

#[test]
fn a_wrong_base_case_is_named_in_every_language_against_a_loop_of_another_name() {
    let sources =
        [("my.py", POWER), ("my.c", POWER_C), ("my.cpp", POWER_C), ("Main.java", POWER_JAVA)];
    for (file, desk) in desks(&sources).into_iter().filter(|_| has_python("python3")) {
        desk.add("right.py", POWER_LOOP);
        let line = format!("{file} --against right.py --call 'power({{2..3}}, {{1..3}})'");
        assert_eq!(checked(&desk, &line), "correct 6/6", "{file}");
        desk.add(file, desk.read(file).replace("return 1", "return 0"));
        let expected = "wrong 0/6 power(2, 1) wrong-result | power(base=2, n=0) 0 1";
        assert_eq!(checked(&desk, &line), expected, "{file}");
    }
}

#[test]
fn the_report_has_the_lines_a_hint_and_a_command_but_none_of_the_references_code() {
    if !has_python("python3") {
        return;
    }
    let desk = pair(&POWER.replace("base *", "base +"), POWER);
    let line = "my.py --against right.py --call 'power(3, {2..4})'";
    let report = said(&desk, line);
    assert_contains(
        &report,
        &[
            "For power(3, 2) it gives 7, and should give 9.",
            "For power(base=3, n=1) it gives 4, and should give 3.",
            "if n == 0:",
            "return base + power(base, n - 1)",
            "should be 3",
            "combined in a wrong way",
        ],
    );
    assert!(!report.contains("base *"), "{report}");
    let command = suggested_in(&report)[0].replace("debug", "trace");
    let opened = json_lines(&desk.recursee(&format!("{command} --format jsonl")).succeeds());
    assert_eq!((&opened[0]["event"], &opened[0]["args"]["n"]), (&"call".into(), &"1".into()));
    let korean = said(&desk, &format!("{line} --lang ko"));
    assert_contains(&korean, &["원인은", "power(base=3, n=1)"]);
    assert!(!korean.contains(" the "), "{korean}");
}

#[test]
fn each_kind_of_mistake_gets_its_own_hint() {
    for (right, wrong, hint) in [
        ("return n", "return 1", "a wrong base case"),
        (") + fib", ") * fib", "Hint: the results are combined"),
        ("n - 2", "n - 1", "a smaller call is wrong"),
    ] {
        if has_python("python3") {
            let desk = pair(&FIB.replace(right, wrong), FIB);
            assert_contains(&said(&desk, "my.py --against right.py --call 'fib({0..6})'"), &[hint]);
        }
    }
}

#[test]
fn a_sort_in_place_is_judged_by_what_it_leaves() {
    let python = "\
def sort(a, n):
    if n > 1:
        sort(a, n - 1)
        a[:n] = sorted(a[:n])
";
    let c = "void sort(int a[], int n) {
        if (n < 2) return;
        sort(a, n - 1);
        for (int i = n - 1; i > 1 && a[i] < a[i - 1]; i--) { int t = a[i]; a[i] = a[i - 1]; a[i - 1] = t; }
    }";
    let wrong = python.replace("a[:n] = sorted(a[:n])", "a[1:n] = sorted(a[1:n])");
    for (file, desk) in desks(&[("my.py", &wrong), ("my.c", c)]) {
        desk.add("right.py", python);
        assert_eq!(
            checked(&desk, &format!("{file} --against right.py --call 'sort([3, 2, 1], 3)'")),
            "wrong 0/1 sort([3, 2, 1], 3) wrong-result | sort(a=[3, 2, 1], n=2) [3, 2, 1] [2, 3, 1]"
        );
    }
}

#[test]
fn a_nested_helper_is_held_to_the_references_own_calls() {
    let right = "\
def total(items):
    def after(i):
        if i == len(items):
            return 0
        return items[i] + after(i + 1)
    return after(0)
";
    if has_python("python3") {
        let own = right.replace("after", "go").replace("return 0", "return 1");
        assert_eq!(
            against(&own, right, "--call 'total([4, 5])'"),
            "wrong 0/1 total([4, 5]) wrong-result | go(i=2) 1 0"
        );
    }
}

#[test]
fn a_helper_that_counts_in_another_way_is_not_blamed() {
    let right = "\
def total(items):
    def go(i):
        return 0 if i == len(items) else items[i] + go(i + 1)
    return go(0)
";
    let own = "\
def total(items):
    def go(i):
        return 0 if i == 0 else items[i - 1] + go(i - 1)
    return min(go(len(items)), 9)
";
    if has_python("python3") {
        let found = against(own, right, "--call 'total([4, {4..6}])'");
        assert!(found.starts_with("wrong 2/3 total([4, 6]) wrong-result"), "{found}");
        assert!(!found.contains("go("), "{found}");
    }
}

#[test]
fn with_outside_state_the_place_where_the_runs_part_is_shown() {
    if has_python("python3") {
        let desk = pair(&ISLANDS.replace("y < columns", "y < rows"), ISLANDS);
        let line = "my.py --against right.py --input '{1..2} {1..2}'";
        assert_eq!(checked(&desk, line), "wrong 2/4 1 2 wrong-output");
        let parts = ["No culprit can be proved", "where the reference calls visit(0, 1)"];
        assert_contains(&said(&desk, line), &parts);
    }
}

#[test]
fn right_calls_are_not_blamed_for_the_code_around_them() {
    if has_python("python3") {
        let right = format!("{FIB}print(fib(int(input())))");
        let desk = pair(&right.replace("input()))", "input())) + 1"), &right);
        let line = "my.py --against right.py --input '{4..5}'";
        assert_eq!(checked(&desk, line), "wrong 0/2 4 wrong-output");
        assert_contains(&said(&desk, line), &["No call is to blame"]);
    }
}

#[test]
fn a_runaway_gets_the_tracers_finding() {
    let without_base = |source: &str| source.replace("n == 0", "n == 0 && 0");
    let python = "def power(base, n):\n    return base * power(base, n - 1)\n";
    for (file, desk) in desks(&[("my.py", python), ("my.c", &without_base(POWER_C))]) {
        desk.add("right.py", POWER);
        let report = &reports(&desk, &format!("{file} --against right.py {POWERS}"))[0];
        let traced = desk.recursee(&format!("explain {file} --call 'power(1, 0)' --format json"));
        let traced: Value = serde_json::from_str(&traced.run().stdout).unwrap();
        let code = traced["findings"][0]["code"].as_str().unwrap();
        assert_eq!(brief(report), format!("wrong 0/12 power(1, 0) {code}"));
    }
}

#[test]
fn a_built_in_example_is_a_reference_for_programs_in_another_language() {
    let c = r#"#include <stdio.h>
        long f(int n) { return n == 0 ? 0 : n * f(n - 1); }
        int main(void) { int n; scanf("%d", &n); printf("%ld\n", f(n)); }"#;
    for (file, desk) in desks(&[("my.c", c)]).into_iter().filter(|_| has_python("python3")) {
        desk.recursee("examples factorial -o right.py").succeeds();
        for reference in ["factorial", "right.py"] {
            let found = checked(&desk, &format!("{file} --against {reference} --input '{{3..5}}'"));
            assert_eq!(found, "wrong 0/3 3 wrong-output | f(n=0) 0 1", "{reference}");
        }
    }
}

#[test]
fn helpers_that_only_look_alike_prove_nothing() {
    let at_the_leaves = "\
items, wanted, count = [1, -1, 2], int(input()), 0
def go(i, total):
    global count
    if i == 3:
        count += total == wanted
        return
    go(i + 1, total + items[i])
    go(i + 1, total)
go(0, 0)
print(count)
";
    let on_picking = "\
a, s, count = [1, -1, 2], int(input()), 0
def go(i, total):
    global count
    if i < 3:
        count += total + a[i] == s
        go(i + 1, total + a[i])
        go(i + 1, total)
go(0, 0)
print(count)
";
    if has_python("python3") {
        assert_eq!(against(at_the_leaves, on_picking, "--input 0"), "wrong 0/1 0 wrong-output");
        assert_eq!(
            against(at_the_leaves, on_picking, "--input '{0..2}'"),
            "wrong 2/3 0 wrong-output"
        );
    }
}

#[test]
fn a_reference_with_no_like_function_is_not_said_to_make_no_call() {
    if has_python("python3") {
        let desk = pair(&format!("{FIB}print(fib(int(input())))"), "print(int(input()) + 9)");
        let report = said(&desk, "my.py --against right.py --input 4");
        assert_contains(
            &report,
            &["no function of the reference", "recursee hunt my.py --input 4"],
        );
    }
}

#[test]
fn another_order_of_a_search_is_not_where_the_runs_part() {
    let right = "\
grid = [list(row) for row in input().split()]
def sink(r, c):
    grid[r][c] = '.'
    for x, y in (r + 1, c), (r, c + 1), (r, c - 1):
        if x < 2 and 0 <= y < 6 and grid[x][y] == '#':
            sink(x, y)
starts = [c for c in range(6) if grid[0][c] == '#' and not sink(0, c)]
print(starts, grid)
";
    if has_python("python3") {
        let own = right
            .replace("(r + 1, c), (r, c + 1)", "(r, c + 1), (r + 1, c)")
            .replace("y < 6", "y < 5");
        let report = said(&pair(&own, right), "my.py --against right.py --input '##..## #.....'");
        assert_contains(
            &report,
            &["sink(r=0, c=4) makes no more calls, where the reference calls sink(0, 5)"],
        );
    }
}

#[test]
fn a_print_for_a_return_and_a_true_division_are_told_apart() {
    let right = "def digits(n):\n    return n if n < 10 else n % 10 + digits(n // 10)\n";
    for (own, hint) in [
        (right.replace("//", "/"), "a number with a decimal point"),
        (right.replace("return n if", "print(n) if"), "Printing a value does not return it"),
    ] {
        if has_python("python3") {
            assert_contains(
                &said(&pair(&own, right), "my.py --against right.py --call 'digits({9..12})'"),
                &[hint],
            );
        }
    }
}

#[test]
fn a_method_that_changes_a_tree_gets_its_culprit() {
    let right = "\
class Solution:
    def invert(self, root: Optional[TreeNode]):
        if root:
            root.left, root.right = self.invert(root.right), self.invert(root.left)
        return root
";
    let own = right.replace(
        "root.left, root.right = self.invert(root.right),",
        "root.left = self.invert(root.right); root.right =",
    );
    if has_python("python3") {
        let found = against(&own, right, "--call 'invert([1, null, 2, null, 5])'");
        assert!(found.contains("| invert(root=TreeNode(2, right=5))"), "{found}");
    }
}

#[test]
fn spaces_that_differ_are_shown_one_above_the_other() {
    if has_python("python3") {
        let desk =
            pair("def f(n): print('*' + ' ' * n + '*')", "def f(n): print('*' + ' ' * 3 + '*')");
        let report = desk.recursee("check my.py --against right.py --call 'f(1)'").run().stdout;
        assert_contains(&report, &["\n  yours: * *\n  right: *   *\n"]);
    }
}

#[test]
fn a_line_too_long_for_its_row_is_quoted_whole() {
    let last = "return sum([base for _ in range(power(base, n - 1))]) + 1000";
    if has_python("python3") {
        let desk = pair(&POWER.replace("return base * power(base, n - 1)", last), POWER);
        assert_contains(&said(&desk, "my.py --against right.py --call 'power(2, 1)'"), &[last]);
    }
}

#[test]
fn a_runaway_is_shown_where_the_reference_stops() {
    let in_c = POWER_C.replace("n == 0", "n == 1");
    for (file, desk) in desks(&[("my.py", &POWER.replace("n == 0", "n == 1")), ("my.c", &in_c)]) {
        desk.add("right.py", POWER);
        let report = said(&desk, &format!("{file} --against right.py --call 'power(2, 0)'"));
        assert_contains(
            &report,
            &[
                "In power(base=2, n=0) the reference makes no further call",
                "0 == 1: false",
                "--step 1",
            ],
        );
    }
}

#[test]
fn a_call_that_nothing_can_judge_is_not_taken_for_right() {
    let own = "\
def is_even(n): return True if n == 0 else is_odd(n - 1)
def is_odd(n): return True if n == 0 else is_even(n - 1)
";
    if has_python("python3") {
        let desk = pair(own, "def is_even(n): return n % 2 == 0");
        let line = "my.py --against right.py --call 'is_even(5)'";
        assert_eq!(checked(&desk, line), "wrong 0/1 is_even(5) wrong-result");
        assert_contains(&said(&desk, line), &["For is_even(n=1) it gives True", "or in is_odd"]);
        let right =
            own.replace("is_odd", "odd").replace("odd(n): return True", "odd(n): return False");
        assert!(
            against(own, &right, "--call 'is_even({0..3})'").ends_with("| is_odd(n=0) True False")
        );
    }
}

#[test]
fn a_helper_of_the_culprit_is_shown_with_it() {
    let own = "def times(a, b): return a + b\n".to_owned()
        + &POWER.replace("base * power(base, n - 1)", "times(base, power(base, n - 1))");
    if has_python("python3") {
        let report = said(&pair(&own, POWER), "my.py --against right.py --call 'power(3, 2)'");
        assert_contains(&report, &["or in times", "times(a=3, b=1)", "--all-functions --step 2"]);
    }
}

#[test]
fn a_hint_names_no_cause_that_was_not_seen() {
    let memo = "memo = {0: 0, 1: 2}\ndef f(n):\n    if n not in memo:\n        memo[n] = f(n - 1) + 1\n    return memo[n]";
    let idle = "def f(n):\n    if n > 0:\n        f(n - 1)\n    yield n";
    for (own, right, hint) in [
        (memo, "def f(n): return n", "what the memo holds at the start"),
        (idle, "def f(n): return list(range(n + 1))", "calling a generator runs none"),
        ("def f(n): return round(n / 3, 7)", "def f(n): return n / 3", "only the last digits"),
    ] {
        if has_python("python3") {
            assert_contains(
                &said(&pair(own, right), "my.py --against right.py --call 'f(2)'"),
                &[hint],
            );
        }
    }
}

#[test]
fn a_result_that_is_not_used_or_is_of_another_type_is_named() {
    if has_python("python3") {
        let right = "def f(s):\n    if s == '':\n        return '0'\n    if s[0] == 'a':\n        \
            return f(s[1:])\n    return s[0] + f(s[1:])\n";
        for (old, new, named) in
            [("return f(", "f(", "result not used"), ("return '0'", "return 0", "string or number")]
        {
            let desk = pair(&right.replace(old, new), right);
            let report = &reports(&desk, "my.py --against right.py --call \"f('a')\"")[0];
            assert_contains(report["summary"].as_str().unwrap(), &[named]);
        }
    }
}

#[test]
fn a_line_indented_too_far_or_a_true_division_is_not_called_a_base_case() {
    if has_python("python3") {
        let base = "def f(n):\n    if n < 2:\n        return str(n)\n";
        let right = format!("{base}    return f(n // 2) + str(n % 2)\n");
        for (rest, said) in [
            ("        return f(n // 2) + str(n % 2)", "Line 4 can never run"),
            (
                "    s = str(n % 2)\n    if n % 2:\n        s = f(n // 2) + s\n    return s",
                "wrong or missing",
            ),
            ("    return f(n / 2) + str(n % 2)", "Python's // does"),
        ] {
            let desk = pair(&format!("{base}{rest}\n"), &right);
            let report = &reports(&desk, "my.py --against right.py --call f(2)")[0];
            assert_contains(report["findings"][0]["message"].as_str().unwrap(), &[said]);
        }
    }
}

/// Whether its verdict, which must be "correct", says that it is right only the first time.
fn is_right_only_once(own: &str, right: &str, calls: &str) -> bool {
    let report = &reports(&pair(own, right), &format!("my.py --against right.py {calls}"))[0];
    assert_eq!(report["verdict"], "correct");
    report["summary"].as_str().unwrap().contains("only the first time")
}

#[test]
fn a_set_or_a_memo_that_other_cases_spoil_is_right_only_once_too() {
    if has_python("python3") {
        let digits = "def f(n):\n    return {n % 10} | (f(n // 10) if n > 9 else set())\n";
        let in_a_set =
            "def f(n, s=set()):\n    s.add(n % 10)\n    return f(n // 10) if n > 9 else s\n";
        let remembering = |key: &str| {
            format!(
                "def power(b, n, memo={{}}):\n    if {key} not in memo:\n        \
             memo[{key}] = b * power(b, n - 1) if n else 1\n    return memo[{key}]\n"
            )
        };
        let filling = "row = [1, 1]\ndef f(n):\n    if n == 2 or not row[n]:\n        return 0\n    row[n] = 0\n    return 1 + f(n + 1)\n";
        for (own, right, calls, has_caveat) in [
            (
                "data = [1, 2]\ndef f(a):\n    a[0], a[1] = a[1], a[0]\n    return a[0]\n"
                    .to_owned(),
                "data = [1, 2]\ndef f(a):\n    a.sort(reverse=True)\n    return a[0]\n",
                "--call f(data)",
                false,
            ),
            (filling.to_owned(), filling, "--call f(0)", false),
            (in_a_set.to_owned(), digits, "--call f(7) --call f(10)", true),
            (remembering("n"), POWER_LOOP, "--call 'power({2..3}, 2)'", true),
            (remembering("(b, n)"), POWER_LOOP, "--call 'power({2..3}, 2)'", false),
        ] {
            assert_eq!(is_right_only_once(&own, right, calls), has_caveat, "{own}");
        }
    }
}

#[test]
fn a_function_that_is_right_only_once_passes_with_a_caveat() {
    if has_python("python3") {
        let right = "def f(n):\n    return f(n - 1) + [n] if n else []\n";
        let gathering =
            "    if n:\n        f(n - 1, seen)\n        seen.append(n)\n    return seen\n";
        for (start, has_caveat) in [
            ("def f(n, seen=[]):\n", true),
            ("def f(n, seen=None):\n    seen = [] if seen is None else seen\n", false),
        ] {
            let own = format!("{start}{gathering}");
            assert_eq!(is_right_only_once(&own, right, "--call f(2)"), has_caveat, "{own}");
        }
    }
}

#[test]
fn parameters_in_another_order_are_named_in_the_place_of_a_culprit() {
    let turned = |code: &str| code.replace("(base, n - 1)", "(n - 1, base)");
    let python = turned(POWER).replace("(base, n)", "(n, base)");
    let c = turned(POWER_C).replace("(int base, int n)", "(int n, int base)");
    for (file, source, program) in [("my.py", &python, "python3"), ("my.c", &c, "cc")] {
        if has_python("python3") && has_program(program) {
            let desk = Desk::with(file, source);
            desk.add("right.py", POWER_LOOP);
            let line = format!("{file} --against right.py --call 'power({{0..3}}, {{0..3}})'");
            let report = &reports(&desk, &line)[0];
            assert_eq!(report["summary"], "wrong: wrong result, order of parameters");
            assert!(report["culprit"].is_null());
            assert_contains(&said(&desk, &line), &["argument 1 and argument 2 change places"]);
            // With a second mistake, the claim would be false.
            desk.add(file, source.replace("base * power", "(base + (n == 3)) * power"));
            assert!(!said(&desk, &line).contains("change places"));
        }
    }
}

#[test]
fn a_function_of_another_name_gets_its_score_but_no_verdict() {
    if has_python("python3") {
        // It is right for the three cases whose exponent is 0.
        let own = POWER.replace("power", "pow2").replace("base * ", "1 + base * ");
        let report =
            &reports(&pair(&own, POWER_LOOP), &format!("my.py --against right.py {POWERS}"))[0];
        assert_eq!(report["verdict"], "unreadable");
        assert_contains(
            report["summary"].as_str().unwrap(),
            &["pow2 passes 3 of the cases, out of 12"],
        );
    }
}

#[test]
fn a_call_with_a_decimal_point_is_not_called_right_beside_the_hint_on_division() {
    if has_python("python3") {
        let right = "def f(n):\n    if n < 2:\n        return str(int(n))\n    return f(n // 2) + str(n % 2)\n";
        let own = right.replace("//", "/");
        let text = said(&pair(&own, right), "my.py --against right.py --call 'f(4)'");
        assert_contains(&text, &["Should a division drop"]);
        assert!(!text.contains("; right"), "{text}");
    }
}

#[test]
fn a_caller_is_not_blamed_alone_for_a_helper_that_cannot_be_proved_wrong() {
    if has_python("python3") {
        let right = "def safe(cols, col):\n    return all(c != col and abs(c - col) != len(cols) - r \
            for r, c in enumerate(cols))\ndef solve(cols):\n    if len(cols) == 4:\n        return 1\n    \
            count = 0\n    for col in range(4):\n        if safe(cols, col):\n            \
            count += solve(cols + [col])\n    return count\ninput()\nprint(solve([]))\n";
        let own = right.replace("abs(c - col)", "c - col").replace("count", "found");
        let text = said(&pair(&own, right), "my.py --against right.py --input 4");
        assert_contains(
            &text,
            &["the fault is in safe, or in its own lines", "One helper does differ: safe("],
        );
    }
}

#[test]
fn the_call_that_brings_in_a_fraction_is_the_culprit_and_not_the_one_that_gets_it() {
    if has_python("python3") {
        let right =
            "def f(n):\n    if n < 2:\n        return str(n)\n    return f(n // 2) + str(n % 2)\n";
        let desk = pair(&right.replace("//", "/"), right);
        let report = &reports(&desk, "my.py --against right.py --call 'f(5)'")[0];
        assert_eq!(report["culprit"]["call"], "f(n=5)");
        assert_contains(report["summary"].as_str().unwrap(), &["division"]);
        // Where the answers are fractions, so may an argument be.
        let own = POWER.replace(
            "    return base *",
            "    if n < 0:\n        return power(1 / base, -n)\n    return int(base) *",
        );
        let desk = pair(&own, "def power(base, n):\n    return base ** n\n");
        let report = &reports(&desk, "my.py --against right.py --call 'power(2, -1)'")[0];
        assert_eq!(report["culprit"]["call"], "power(base=0.5, n=1)");
    }
}

#[test]
fn the_score_under_another_name_tells_of_a_loop_and_of_another_order() {
    if has_python("python3") {
        let desk = pair(&POWER_LOOP.replace("(x, times)", "(times, x)"), POWER);
        let report =
            &reports(&desk, &format!("my.py --against right.py --require-recursion {POWERS}"))[0];
        assert_contains(
            report["summary"].as_str().unwrap(),
            &["raised passes every case once", "no function in it calls"],
        );
    }
}

#[test]
fn a_function_with_the_references_parameters_keeps_its_culprit() {
    if has_python("python3") {
        let right = "def minus(a, b):\n    if a == 0 or b == 0:\n        return a - b\n    return minus(a - 1, b - 1)\n";
        let desk = pair(&right.replace("a - b", "b - a"), right);
        let report = &reports(&desk, "my.py --against right.py --call 'minus({0..2}, {0..2})'")[0];
        assert_contains(report["summary"].as_str().unwrap(), &["base case"]);
    }
}

#[test]
fn a_namesake_of_the_references_helper_is_not_blamed_for_giving_the_answer_by_chance() {
    if has_python("python3") {
        let start = "def f(n):\n    if n == 0:\n        return 0\n    return ";
        let own = format!("{start}n % 10 * f(last(n))\ndef last(n):\n    return n // 10\n");
        let right = format!("{start}last(n) + f(n // 10)\ndef last(n):\n    return n % 10\n");
        let report =
            &reports(&pair(&own, &right), "my.py --against right.py --call 'f({0..30})'")[0];
        assert_eq!(report["culprit"]["call"], "f(n=1)");
    }
}

#[test]
fn a_wrong_test_is_not_taken_for_a_wrong_combination() {
    if has_python("python3") {
        let right = "def f(s):\n    if len(s) < 2:\n        return s\n    if s[0] == s[1]:\n        \
            return f(s[1:])\n    return s[0] + f(s[1:])\n";
        let desk = pair(&right.replace("== s[1]", "in s[1:]"), right);
        let report = &reports(&desk, r#"my.py --against right.py --call 'f("aba")'"#)[0];
        assert_contains(report["summary"].as_str().unwrap(), &["a test, or combining"]);
        let memoised = "memo = {}\ndef f(n):\n    if n < 2:\n        return n\n    if n in memo:\n        return memo[n]\n    \
            memo[n] = f(n - 1) + f(n - 2)  # if it is new?\n    return memo[n]\n";
        let desk = pair(&memoised.replace(") + f", ") * f"), memoised);
        let report = &reports(&desk, "my.py --against right.py --call f(2)")[0];
        assert_eq!(report["summary"], "wrong: wrong result, combining");
    }
}
