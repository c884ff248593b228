//! With a judge's sample in the place of a reference.

use super::*;
use crate::own::cases::{cp949, utf16};

const COUNTDOWN: &str = "\
def down(n):
    if n > 0:
        print(n if n != 2 else 22)
        down(n - 1)
down(int(input()))
";

#[test]
fn the_first_line_that_differs_comes_with_its_call_and_a_way_on() {
    if !has_python("python3") {
        return;
    }
    let (desk, line) =
        (Desk::python(COUNTDOWN), "my.py --input 3 --expect 3 --expect 2 --expect 1");
    assert_eq!(reports(&desk, line)[0]["first_difference"], "2");
    let report = said(&desk, line);
    assert_contains(
        &report,
        &["line 2 of its output is \"22\", and should be \"2\"", "by down(n=2)"],
    );
    let commands = suggested_in(&report);
    assert_eq!(commands, ["hunt my.py --input 3", "debug my.py --input 3 --step 4"]);
    commands.iter().for_each(|command| _ = desk.recursee(command).input("q\n").succeeds());
}

#[test]
fn a_prompt_and_spacing_are_told_from_a_fault_of_the_recursion() {
    for (source, hint) in [
        ("print(input('n? '))\nprint(2)", "the prompt \"n?\""),
        ("print(input(), 2)", "only in their spaces or line ends"),
    ] {
        if has_python("python3") {
            let report = said(&Desk::python(source), "my.py --input 1 --expect 1 --expect 2");
            assert_contains(&report, &["my.py: wrong", hint]);
        }
    }
}

#[test]
fn a_folder_of_samples_is_read_as_people_save_it() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python("print(input() + '입니다')");
    desk.add("cases/1.in", "\u{feff}하나\r\n");
    desk.add("cases/1.out", utf16("하나입니다 \r\n\r\n"));
    desk.add("cases/2.IN", cp949("재귀 함수\r\n"));
    desk.add("cases/2.ANS", cp949("재귀 함수입니다"));
    assert_eq!(checked(&desk, "my.py --cases cases"), "correct 2/2");
    desk.add("cases/10.in", "x");
    desk.recursee("check my.py --cases cases").refused_with(&["10.in", "10.out"]);
    desk.add("cases/10.out", "y");
    assert_eq!(checked(&desk, "my.py --cases cases"), "wrong 2/3 10.in wrong-output");
}

#[test]
fn a_line_in_pieces_is_put_down_to_the_call_that_printed_the_wrong_one() {
    if has_python("python3") {
        let desk = Desk::python(COUNTDOWN.replace("22)", "22, end='')") + "print()");
        let report = said(&desk, "my.py --input 3 --expect 321");
        assert_contains(&report, &["first wrong character was printed at step 4, by down(n=2)"]);
    }
}

#[test]
fn a_saved_sample_is_given_through_a_pipe_or_as_the_one_case() {
    if has_python("python3") {
        let desk = Desk::python("print(sum(map(int, input().split())) * int(input()))");
        desk.add("sample.txt", "1 2\r\n4\r\n");
        let piped = desk.recursee("check my.py --expect 12").input("1 2\n4\n").succeeds();
        assert_contains(&piped, &["my.py: correct", "One sample cannot show"]);
        desk.recursee("check my.py --cases sample.txt --expect 12").succeeds();
        assert_eq!(desk.recursee("check my.py --cases sample.txt --expect 7").run().code, Some(1));
        desk.recursee("check my.py --input sample.txt --expect 12").refused_with(&["--cases"]);
        desk.recursee("check my.py --input 1 2 --expect 12")
            .refused_with(&["2 is no file", "quotes"]);
    }
}

#[test]
fn a_wrong_answer_is_told_of_a_grid_of_one_row_and_of_a_short_memo_key() {
    if has_python("python3") {
        // There are 6 ways across a 3 by 3 grid.
        let paths = |memo: &str, cell: &str| {
            let source = format!(
                "dp = {memo}\ndef f(x, y):\n    if x == 0 or y == 0:\n        return 1\n    if {cell} != -1:\n        \
                 return {cell}\n    {cell} = f(x - 1, y) + f(x, y - 1)\n    return {cell}\nprint(f(2, 2))"
            );
            Desk::python(source)
                .recursee("check my.py --expect 6")
                .env("COLUMNS", "400")
                .run()
                .stdout
        };
        assert_contains(&paths("[[-1] * 3] * 3", "dp[x][y]"), &["The rows of dp are one list"]);
        assert_contains(&paths("[-1] * 3", "dp[y]"), &["f(2, 1) took from the memo what f(1, 1)"]);
        assert_contains(&paths("[[-1] * 3 for _ in 'abc']", "dp[x][y]"), &["my.py: correct"]);
    }
}

#[test]
fn a_memo_that_is_passed_along_is_not_missing_from_its_own_key() {
    let python = "def f(n, memo):\n    if n < 2:\n        return 2\n    if n in memo:\n        return memo[n]\n    \
        memo[n] = f(n - 1, memo) + f(n - 2, memo)\n    return memo[n]\nprint(f(int(input()), {}))\n";
    let cpp = "#include <iostream>\n#include <map>\nint f(int n, std::map<int, int> &memo) {\n    if (n < 2) return 2;\n    \
        if (memo.count(n)) return memo[n];\n    memo[n] = f(n - 1, memo) + f(n - 2, memo);\n    return memo[n];\n}\n\
        int main() { int n; std::cin >> n; std::map<int, int> memo; std::cout << f(n, memo); }\n";
    for (file, desk) in crate::own::cases::desks(&[("my.py", python), ("my.cpp", cpp)]) {
        let said = desk.recursee(&format!("check {file} --input 5 --expect 8")).run().stdout;
        assert!(said.contains("16") && !said.contains("took from"), "{said}");
        let trace = desk.recursee(&format!("trace {file} --input 5")).succeeds();
        assert!(trace.contains("cached") && !trace.contains("stored by"), "{trace}");
    }
}
