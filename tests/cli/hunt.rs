//! `hunt`, answered by a learner who knows what each call should give.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use itertools::Itertools;
use serde_json::Value;

use crate::driver::*;
use crate::own::cases::{Desk, desks, json_lines};

/// Wrong from `total(3)` up.
const TOTAL: &str = "\
def total(n):
    if n == 0:
        return 0
    return total(n - 1) + (n if n != 3 else 30)
print(total(int(input())))
";

fn number(row: &Value, name: &str) -> u64 {
    row["args"][name].as_str().unwrap().parse().unwrap()
}

/// The questions, and the last row. `right` gives the right result of a row's call.
fn hunted(desk: &Desk, subject: &str, right: impl Fn(&Value) -> u64) -> (Vec<Value>, Value) {
    let mut command = desk.recursee(&format!("hunt {subject} --format jsonl")).command;
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut answers, mut rows) = (child.stdin.take().unwrap(), Vec::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let row: Value = serde_json::from_str(&line.unwrap()).unwrap();
        if row["event"] == "return" {
            let is_right = row["value"].as_str().unwrap().parse() == Ok(right(&row));
            writeln!(answers, "{}", if is_right { "y" } else { "n" }).unwrap();
        }
        rows.push(row);
    }
    let last = rows.pop().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(i32::from(!last["culprit"].is_null())));
    assert!(rows.iter().map(|row| row["args"].to_string()).all_unique());
    (rows, last)
}

#[test]
fn a_chain_of_a_thousand_calls_takes_ten_questions_wherever_the_fault_is() {
    for at in [1, 333, 998].into_iter().filter(|_| has_python("python3")) {
        let source = TOTAL.replace("!= 3 else 30", &format!("!= {at} else 0"));
        let desk = Desk::python(format!("import sys\nsys.setrecursionlimit(2000)\n{source}"));
        let right = |row: &Value| number(row, "n") * (number(row, "n") + 1) / 2;
        let (questions, last) = hunted(&desk, "my.py --input 999", right);
        assert_eq!(last["culprit"]["call"], format!("total(n={at})"));
        assert!(questions.len() <= 11, "{}", questions.len());
    }
}

#[test]
fn a_tree_of_a_thousand_calls_takes_about_ten_in_any_language() {
    let body = "int count(int low, int high) {
        if (high - low == 1) return low == 123 ? 2 : 1;
        return count(low, (low + high) / 2) + count((low + high) / 2, high); }";
    let java = format!("class Main {{ static {body} }}");
    for (file, desk) in desks(&[("my.c", body), ("Main.java", &java)]) {
        let right = |row: &Value| number(row, "high") - number(row, "low");
        let (questions, last) = hunted(&desk, &format!("{file} --call 'count(0, 500)'"), right);
        assert_eq!(last["culprit"]["call"], "count(low=123, high=124)");
        assert!(questions.len() <= 14, "{}", questions.len());
    }
}

#[test]
fn a_call_that_recurs_is_asked_about_once_and_a_right_run_has_no_culprit() {
    let right = |row: &Value| (0..number(row, "n")).fold((0, 1), |(a, b), _| (b, a + b)).0;
    let (questions, last) = hunted(&Desk::empty(), "fib 60", right);
    assert!((1..=7).contains(&questions.len()) && number(&questions[0], "n") <= 30);
    assert!(last["culprit"].is_null());
}

#[test]
fn undo_asks_again_and_dont_know_is_never_taken_for_an_answer() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python(TOTAL);
    let rows = |answers: &str| {
        json_lines(
            &desk.recursee("hunt my.py --input 6 --format jsonl").input(answers).run().stdout,
        )
    };
    let undone = rows("n\nu\nq\n");
    assert!(undone[0] == undone[2] && undone[0] != undone[1]);
    let unsure = rows(&"?\n".repeat(20));
    assert_eq!((unsure.len(), &unsure[7]["culprit"]), (8, &Value::Null));
    let first_is_wrong = rows(&format!("n\n{}", "?\n".repeat(20))).pop().unwrap();
    assert!(first_is_wrong["culprit"].is_null());
    assert_contains(first_is_wrong["message"].as_str().unwrap(), &["not sure of"]);
}

#[test]
fn it_ends_on_the_culprits_lines_in_either_language() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python(TOTAL);
    for (language, answers, verdict) in
        [("en", "y\nn\n", "The culprit is"), ("ko", "ㅛ\n아니요\n", "원인은")]
    {
        let hunt = desk.recursee(&format!("hunt my.py --input 3 --lang {language}"));
        let Outcome { code, stdout, .. } = hunt.input(format!("y\n{answers}")).run();
        assert_eq!(code, Some(1), "{stdout}");
        assert_contains(&stdout, &[verdict, "total(n=3)", "return total(n - 1) +", "33"]);
        assert_eq!(suggested_in(&stdout), ["debug my.py --input 3 --step 1"]);
    }
}

#[test]
fn a_slip_in_a_script_and_a_run_that_overflows_end_the_hunt() {
    let slip = recursee("hunt fib 5").input("maybe\n").run();
    assert_eq!(slip.code, Some(2));
    assert_contains(&slip.stderr, &["\"maybe\" is no answer"]);
    let endless = recursee("hunt hello").run();
    assert_eq!(endless.code, Some(1));
    assert_contains(&endless.stdout, &["base case"]);
}

#[test]
fn a_question_shows_the_state_that_the_call_began_in() {
    let source = "\
path = []
def pick():
    if len(path) == 2:
        return print(*path)
    for i in 1, 2:
        path.append(i)
        pick()
        path.pop()
pick()
";
    if has_python("python3") {
        let asked = Desk::python(source).recursee("hunt my.py").input("q\n").succeeds();
        assert_contains(
            &asked,
            &["  pick()\n  begins with path = [1]\n  prints:\n    1 1\n    1 2\n"],
        );
    }
}

#[test]
fn a_memo_is_no_part_of_a_question() {
    if has_python("python3") {
        let source = "memo = {}\ndef fib(n):\n    if n in memo:\n        return memo[n]\n    \
            memo[n] = n if n < 2 else fib(n - 1) - fib(n - 2)\n    return memo[n]\nprint(fib(6))";
        let asked = Desk::python(source).recursee("hunt my.py").input("n\nq\n").run().stdout;
        assert!(asked.contains(") gives ") && !asked.contains("memo["), "{asked}");
    }
}

/// `safe` misses one diagonal.
const QUEENS: &str = "\
row, used = [0] * 3, [False] * 20
def safe(x):
    return all(row[x] != row[i] and row[x] - row[i] != x - i for i in range(x))
def place(x):
    if x == 3:
        return 1
    found = 0
    for row[x] in range(3):
        used[row[x] + 9] = True
        if safe(x):
            found += place(x + 1)
    return found
print(place(0), input(), input())
";

#[test]
fn a_base_case_that_is_called_wrong_may_be_its_callers_fault() {
    if has_python("python3") {
        let desk = Desk::python(QUEENS);
        let hunted = desk.recursee("hunt my.py --input 'a\nb'").input("n\nn\nq\n");
        let said = hunted.run().stdout.replace('\n', " ");
        assert_contains(&said, &["the next questions are about those", "  safe(x=0) gives "]);
        assert_contains(
            &said,
            &["or it should never have been called", "the test in place(2)", "use safe"],
        );
        assert_contains(
            &said,
            &["recursee hunt my.py --input a --input b --all-functions", "used true at [9"],
        );
    }
}

#[test]
fn a_helper_is_asked_about_with_the_board_that_it_looks_at() {
    if has_python("python3") {
        let desk = Desk::python(QUEENS);
        let hunted = desk.recursee("hunt my.py --input a --input b --all-functions");
        let said = hunted.input("?\n".repeat(99)).run().stdout;
        let questions =
            Vec::from_iter(said.split("Question ").filter(|text| text.contains("  safe(")));
        // Its argument and its result alone would make at most six.
        assert!(
            questions.len() > 6 && questions.iter().all(|text| text.contains("row = [")),
            "{said}"
        );
    }
}

#[test]
fn a_wrong_value_in_a_memo_is_traced_to_the_call_that_stored_it() {
    if has_python("python3") {
        let source = "memo = {}\ndef f(n):\n    if n in memo:\n        return memo[n]\n    if n == 0:\n        \
            return 1\n    half = f(n - 1)\n    memo[n] = half\n    return 2 * half\nprint(f(1), f(1))";
        let desk = Desk::python(source);
        let hunted = desk.recursee("hunt my.py");
        // Only the question about f(1) with the result 1 is answered with no.
        let said = hunted.input("y\nn\n").run().stdout.replace('\n', " ");
        assert_contains(&said, &["only took its result from the memo", "gave 2 at step 4"]);
    }
}

#[test]
fn a_search_that_finds_nothing_says_so_and_a_dead_end_is_no_base_case() {
    if has_python("python3") {
        let desk = Desk::python(
            "count = 0\ndef pick(n):\n    global count\n    if n == 0:\n        count += 1\n        return\n    \
            for size in (2, 3):\n        if size < n:\n            pick(n - size)\npick(4)\nprint(count)",
        );
        let said = desk.recursee("hunt my.py").input("n\n".repeat(3)).run().stdout;
        assert_contains(&said, &["finds nothing: it adds nothing to count", "a dead end"]);
        assert!(!said.contains("base case"), "{said}");
    }
}

#[test]
fn a_board_is_shown_though_it_is_still_as_it_began() {
    if has_python("python3") {
        let desk = Desk::python(
            "row = [0, 0, 0]\ndef fill(x):\n    if x < 3:\n        row[x] = x\n        fill(x + 1)\nfill(0)",
        );
        let said = desk.recursee("hunt my.py").input("y\n".repeat(4)).run().stdout;
        assert_contains(&said, &["fill(x=1)\n  begins with row = [0, 0, 0]"]);
    }
}

#[test]
fn the_questions_go_on_into_a_helper_and_clear_it_if_it_is_right() {
    if has_python("python3") {
        let source = "def square(x):\n    return x * x\ndef total(n):\n    if n == 0:\n        return 0\n    \
            return total(n - 1) + square(n)\nprint(total(5))\n";
        let right = |row: &Value| match row["function"] == "square" {
            true => number(row, "x").pow(2),
            false => (1..=number(row, "n")).map(|x| x * x).sum(),
        };
        let (_, last) =
            hunted(&Desk::python(source.replace("x * x", "x * min(x, 2)")), "my.py", right);
        assert_eq!(last["culprit"]["call"], "square(x=3)");
        let (_, last) =
            hunted(&Desk::python(source.replace("square(n)", "square(min(n, 2))")), "my.py", right);
        assert_eq!(last["culprit"]["call"], "total(n=3)");
        assert!(!last.to_string().contains("--all-functions"), "{last}");
    }
}

#[test]
fn an_answer_can_be_taken_back_from_among_the_helpers() {
    if has_python("python3") {
        let source = "def square(x):\n    return x\ndef total(n):\n    if n == 0:\n        return 0\n    \
            return total(n - 1) + square(n)\nprint(total(1))\n";
        let said = Desk::python(source).recursee("hunt my.py").input("y\nn\nu\ny\n").run();
        let asked = said.stdout.lines().filter(|line| line.contains(") gives "));
        assert_eq!(
            asked.map(str::trim).collect_vec(),
            [
                "total(n=0) gives 0",
                "total(n=1) gives 1",
                "square(x=1) gives 1",
                "total(n=1) gives 1"
            ]
        );
        assert_eq!(said.code, Some(0));
    }
}

#[test]
fn a_likely_cause_is_told_before_the_first_question() {
    if has_python("python3") {
        let digits = "def f(n):\n    return 0 if n == 0 else n % 10 + f(n / 10)\nprint(f(472))\n";
        let test = "def ok(x):\n    for i in range(x):\n        if i == 9:\n            return False\n        \
            return True\ndef f(x):\n    if x < 2 and ok(x):\n        f(x + 1)\nf(0)\n";
        let opening = |source: &str| {
            let said = Desk::python(source).recursee("hunt my.py").input("q\n").run().stdout;
            said.split("my.py made").next().unwrap().replace('\n', " ")
        };
        assert_contains(&opening(digits), &["on line 2, f(472) calls f(47.2)"]);
        assert_contains(&opening(test), &["ok gives True or False"]);
        assert_eq!(opening(&digits.replace('/', "//")), "");
        assert_contains(&opening(&digits.replace("472", "-472")), &["calls f(-47.2)"]);
        assert_eq!(opening(&digits.replace("% 10", "% 360")), "");
        assert_eq!(
            opening(
                "def sign(x):\n    if x > 0:\n        return True\n    if x < 0:\n        return False\nsign(0)\n"
            ),
            ""
        );
        assert_eq!(opening(&test.replace("        return True", "    return True")), "");
    }
}

#[test]
fn a_memos_culprit_is_shown_without_its_table_and_with_the_call_that_it_skipped() {
    if has_python("python3") {
        let source = "dp = [0] * 99\ndef go(n):\n    if n == 1:\n        return 0\n    if dp[n]:\n        return dp[n]\n    \
            best = go(n - 1) + 1\n    if n % 2 == 0:\n        best = min(best, go(n // 2) + 1)\n    elif n % 3 == 0:\n        \
            best = min(best, go(n // 3) + 1)\n    dp[n] = best\n    return best\nprint(go(30))\n";
        let said = Desk::python(source)
            .recursee("hunt my.py")
            .env("COLUMNS", "400")
            .input("y\ny\ny\ny\nn\n")
            .run()
            .stdout;
        assert_contains(
            &said.replace('\n', " "),
            &["The culprit is go(n=30)", "never ran line 11"],
        );
        assert!(!said.contains("leaves changed"), "{said}");
    }
}

#[test]
fn a_board_too_large_for_a_line_is_shown_row_by_row() {
    if has_python("python3") {
        let source = "def f(board, r):\n    if r == 6:\n        return 1\n    board[r][r] = 1\n    found = f(board, r + 1)\n    \
            board[r][r] = 0\n    return found\nf([[0] * 6 for _ in range(6)], 0)\n";
        let said = Desk::python(source).recursee("hunt my.py").input("n\nq\n").run().stdout;
        assert_contains(&said, &["  board:\n    1 0 0 0 0 0\n    0 1 0 0 0 0\n    0 0 1 0 0 0\n"]);
    }
}

#[test]
fn a_wrong_base_case_is_not_lost_to_a_helper_that_let_nothing_through() {
    if has_python("python3") {
        let source = "def square(x):\n    return x\ndef total(n):\n    if n == 0:\n        return 1\n    \
            return square(n) + total(n - 1)\nprint(total(3))\n";
        let said = Desk::python(source).recursee("hunt my.py").input("n\n".repeat(9)).run().stdout;
        assert!(
            said.contains("The culprit is total(n=0)") && !said.contains("never ran"),
            "{said}"
        );
    }
}

#[test]
fn an_entry_stored_under_the_wrong_key_is_no_wrong_base_case() {
    if has_python("python3") {
        let source = "memo = {}\ndef ways(n):\n    if n < 1:\n        return int(n == 0)\n    if n in memo:\n        \
            return memo[n]\n    total = 0\n    for step in (1, 2, 3):\n        total += ways(n - step)\n    \
            memo[step] = total\n    return total\nprint(ways(5))\n";
        let desk = Desk::python(source);
        let said =
            desk.recursee("hunt my.py").env("COLUMNS", "400").input("y\ny\nn\n").run().stdout;
        assert_contains(&said, &["ways(n=3) gives 7", "found in memo", "line 10 stores in memo"]);
        assert!(!said.contains("base case"), "{said}");
    }
}

#[test]
fn a_base_case_that_reads_a_table_is_not_excused_by_what_nobody_stored() {
    for base in ["if n <= 1:\n        return dp[n]", "if n <= 1 or dp[n]:\n        return dp[n]"] {
        if has_python("python3") {
            let source = format!(
                "dp = [0] * 9\ndef f(n):\n    {base}\n    dp[n] = f(n - 1) + 1\n    return dp[n]\nf(2)\n"
            );
            let said = Desk::python(source)
                .recursee("hunt my.py")
                .env("COLUMNS", "400")
                .input("n\nn\n")
                .run()
                .stdout;
            assert!(
                said.contains("should a call with these") && !said.contains("hands back"),
                "{said}"
            );
        }
    }
}
