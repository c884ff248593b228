//! Checking a program.

use super::*;
use crate::own::cases::Desk;

const PYTHON: &str = "\
def hanoi(n, src, tmp, dst):
    if n == 1:
        print(src, dst)
        return
    hanoi(n - 1, src, dst, tmp)
    print(src, dst)
    hanoi(n - 1, tmp, src, dst)
n = int(input())
print(2 ** n - 1)
hanoi(n, 1, 2, 3)
";

/// One call is inside the other, and the inner one swaps no peg.
const NESTED: &str = "\
def go(n, a, b, c, moves):
    return go(n - 1, b, a, c, go(n - 1, a, b, c, moves) + [(a, c)]) if n else moves
for move in go(int(input()), 1, 2, 3, []): print(*move)
";

const C: &str = "\
#include <math.h>
#include <stdio.h>
void hanoi(int, char, char, char);
void main() {
    int n;
    scanf_s(\"%d\", &n);
    printf(\"%d\\n\", (int)pow(2, n) - 1);
    if (n <= 20) hanoi(n, '1', '3', '2');
}
void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    printf(\"%c %c\\n\", a, b);
    hanoi(n - 1, c, b, a);
}
";

fn check(name: &str, source: impl AsRef<[u8]>, options: &str) -> String {
    only_report(Desk::with(name, source).recursee(&format!("check {name} --format json {options}")))
}

fn report(name: &str, source: &str, options: &str) -> String {
    let outcome = Desk::with(name, source).recursee(&format!("check {name} {options}")).run();
    (outcome.stdout + &outcome.stderr).replace('\n', " ")
}

#[test]
fn our_own_listings_pass_the_judge_in_every_language() {
    for (name, code, tool) in [
        ("my.py", "python", "python3"),
        ("my.c", "c", "cc"),
        ("my.cpp", "c", "c++"),
        ("Other.java", "java", "javac"),
    ] {
        if has_program(tool) {
            let listing = output(&format!("examples hanoi --code {code}"));
            let text = report(name, &listing, "--judge cses");
            assert_contains(
                &text,
                &["correct", "n = 1, 2, 3, 4, 5, 10, 16.", "On this computer", "1 s and 512 MB"],
            );
        }
    }
}

#[test]
fn a_swapped_argument_is_told_in_the_learners_own_names() {
    if has_python("python3") {
        let swapped = PYTHON.replace("tmp, src, dst", "tmp, dst, src");
        assert_eq!(check("my.py", &swapped, ""), "wrong 2 3 3 - unfinished argument-order");
        let parts = [
            "part 3",
            "line 7:    hanoi(n - 1, tmp, dst, src)   should be: hanoi(n - 1, tmp, src, dst)",
            "smallest size that failed is n = 2",
        ];
        assert_contains(&report("my.py", &swapped, ""), &parts);
    }
    if has_program("cc") {
        let parts =
            ["part 1", "line 12:   hanoi(n - 1, a, b, c)   should be: hanoi(n - 1, a, c, b)"];
        assert_contains(&report("my.c", &C.replace("a, c, b", "a, b, c"), ""), &parts);
    }
}

#[test]
fn each_way_for_a_python_program_to_fail_gets_its_code_at_the_smallest_size() {
    if !has_python("python3") {
        return;
    }
    let guarded = PYTHON.replace("hanoi(n, 1", "if n < 21: hanoi(n, 1");
    let cases = [
        (PYTHON.replace("1, 2, 3", "1, 3, 2"), "", "wrong 1 1 1 - wrong-goal first-call"),
        (
            PYTHON.replace("(src, dst)", "(dst, src)"),
            "",
            "wrong 1 1 1 1 empty-peg from-to-reversed",
        ),
        (
            PYTHON.replace("    hanoi(n - 1, tmp, src, dst)\n", ""),
            "",
            "wrong 2 2 - - unfinished missing-call",
        ),
        (NESTED.into(), "--discs 3", "wrong 3 7 2 2 larger-on-smaller argument-order"),
        (PYTHON.replace("2 ** n", "2 * n"), "", "wrong 3 7 - - count-wrong"),
        (PYTHON.replace("input()", "input('N: ')"), "--judge cses", "wrong 1 1 - - output-format"),
        (PYTHON.replace("        return\n", ""), "", "wrong 1 - - - base-case-falls-through"),
        (PYTHON.replace("n - 1, src", "n, src"), "", "wrong 2 - - - not-shrinking"),
        (PYTHON.replace("int(input())", "input()"), "", "wrong 1 - - - crashed"),
        (PYTHON.replace("== 1:", "== 1"), "", "wrong - - - - does-not-compile"),
        (PYTHON.replace("    ", "\u{a0} \u{a0} "), "--discs 3", "wrong 3 7 - - pasted-spaces"),
        (format!("{PYTHON}while True: print(1, 3)"), "", "wrong 1 - - - too-much-output"),
        (format!("{PYTHON}while True: pass"), "--timeout 3", "wrong 1 - - - too-slow"),
        (
            format!("{PYTHON}heap = b'x' * (140 << 20)"),
            "--judge 1914",
            "wrong 1 - - - too-much-memory",
        ),
        (PYTHON.into(), "--judge 1914 --discs 21", "wrong 21 - - - output-format"),
        (
            guarded.replace("2 ** n - 1", "int(2.0 ** n - 1)"),
            "--judge 1914 --discs 54",
            "wrong 54 0 - - count-precision",
        ),
        (guarded, "--judge 1914 --discs 100", "correct 100 0 - -"),
        (format!("{PYTHON}input('Press Enter')"), "--discs 3", "correct 3 7 - -"),
        (format!("{PYTHON}input()"), "--judge cses", "wrong 1 - - - crashed"),
        (PYTHON.replace("int(input())", "5"), "", "correct 5 31 - -"),
        (PYTHON.replace("int(input())", "int(input()) * 0 + 3"), "", "correct 3 7 - -"),
        (PYTHON.replace("int(input())", "3"), "--judge cses", "wrong 1 7 2 2 empty-peg wrong-size"),
        ("input()\nprint('hello')".into(), "", "unreadable - - - - no-moves"),
    ];
    assert_all(cases.map(|(source, options, expected)| {
        (expected.into(), check("my.py", source, options), expected.into())
    }));
}

#[test]
fn sizes_go_on_past_20_only_for_a_program_that_stops_listing_moves() {
    if has_program("cc") {
        assert_eq!(
            check("my.c", C.replace("(int)pow(2, n)", "(int)(1LL << n)"), ""),
            "wrong 32 0 - - count-overflow"
        );
        let listing = output("examples hanoi --code c");
        assert_eq!(check("my.c", listing, ""), "correct 20 1048575 - -");
    }
}

#[test]
fn a_compilers_complaint_is_shown_with_the_learners_file_name() {
    if has_program("cc") {
        assert_contains(&report("숙제.c", "int main() { return x; }", ""), &["숙제.c:1:", "error"]);
        assert_eq!(
            check(
                "my.c",
                C.replace("if (n == 0) return;", "volatile char room[99] = {n};")
                    .replace("a, b);\n    hanoi", "a, room[0]);\n    hanoi"),
                ""
            ),
            "wrong 1 - - - no-base-case"
        );
    }
    if has_program("javac") {
        assert_contains(
            &report("kim.java", "public class Main { int x = ; }", ""),
            &["kim.java:1: error"],
        );
    }
    let desk = Desk::with("my.c", C);
    desk.recursee("check my.c")
        .env("PATH", "")
        .env("CC", "")
        .refused_with(&["no C compiler", "cl is not supported"]);
}

#[test]
fn a_solution_function_is_called_as_programmers_would() {
    let python = "\
def solution(n, a=1, b=3):
    print('thinking')
    return solution(n - 1, a, 6 - a - b) + [[a, b]] + solution(n - 1, 6 - a - b, b) if n else []";
    let cpp = "\
#include <vector>
using namespace std;
void go(int n, int a, int b, vector<vector<int>>& all) {
    if (n) { go(n - 1, a, 6 - a - b, all); all.push_back({a, b}); go(n - 1, 6 - a - b, b, all); }
}
vector<vector<int>> solution(int n) { vector<vector<int>> all; go(n, 1, 3, all); return all; }";
    let java = "\
package school;
import java.util.*;
class Solution {
    List<int[]> all = new ArrayList<>();
    void go(int n, int a, int b) {
        if (n > 0) { go(n - 1, a, 6 - a - b); all.add(new int[] {a, b}); go(n - 1, 6 - a - b, b); }
    }
    public int[][] solution(int n) { go(n, 1, 3); return all.toArray(new int[0][]); }
}";
    for (name, source, tool) in
        [("my.py", python, "python3"), ("my.cpp", cpp, "c++"), ("my.java", java, "javac")]
    {
        if has_program(tool) {
            assert_eq!(check(name, source, "--judge 12946"), "correct 15 32767 - -");
        }
    }
}

#[test]
fn any_command_can_be_checked() {
    let command = |words: &str| recursee(&format!("check --format json --judge cses -- {words}"));
    assert_eq!(
        only_report(command(&format!("'{BINARY}' moves --judge cses"))),
        "correct 16 65535 - -"
    );
    recursee("check -- no-such-program").refused_with(&["no-such-program"]);
    recursee("check a.txt -- cat").refused_with(&["not both"]);
}

#[test]
fn a_function_whose_name_only_ends_in_solution_is_no_judges_entry() {
    if has_python("python3") {
        let source = PYTHON.replace("hanoi", "print_solution").replace("int(input())", "3");
        let source = source.replace("print(2 ** n - 1)\n", "");
        assert_eq!(check("my.py", source, ""), "correct 3 7 - -");
    }
}

#[test]
fn the_formula_in_a_comment_is_not_taken_for_xor() {
    if has_python("python3") {
        let says_xor =
            |count| report("my.py", &PYTHON.replace("2 ** n - 1)", count), "").contains("XOR");
        assert!(says_xor("2 ^ n - 1)") && !says_xor("2 ** n)  # 2^n - 1"));
    }
}

#[test]
fn xor_is_told_by_the_code_and_not_by_a_string() {
    if has_python("python3") {
        let says_xor =
            |count| report("my.py", &PYTHON.replace("2 ** n - 1)", count), "").contains("XOR");
        assert!(says_xor("len('#') * 2 ^ n - 1)"));
        assert!(!says_xor("2 ** n); note = '2^n - 1'") && !says_xor("12 ^ n)"));
    }
    if has_program("cc") {
        let says_xor = |count| report("my.c", &C.replace("(int)pow(2, n) - 1", count), "");
        assert!(says_xor("(int)(2L ^\n n) - 1").contains("XOR"));
        assert!(!says_xor("1 << n /*\n 2^n */").contains("XOR"));
    }
}

#[test]
fn only_code_shows_that_a_solution_function_runs_itself() {
    let source = "\
# No input() and no main() here.
def solution(n, a=1, b=3):
    return solution(n - 1, a, 6 - a - b) + [[a, b]] + solution(n - 1, 6 - a - b, b) if n else []";
    if has_python("python3") {
        assert_eq!(check("my.py", source, "--discs 3"), "correct 3 7 - -");
        let script = format!("{source}\nprint(solution(2))");
        assert_eq!(check("my.py", script, ""), "correct 2 3 - -");
    }
}

#[test]
fn an_empty_java_deque_is_a_crash_and_no_wish_for_input() {
    if has_program("javac") {
        let source = "class Main { public static void main(String[] a) {
            System.out.println(1); new java.util.ArrayDeque<Integer>().pop(); } }";
        assert_eq!(check("Main.java", source, "--discs 1"), "wrong 1 - - - crashed");
    }
}

#[test]
#[cfg(unix)]
fn a_compiler_that_fails_in_silence_is_not_the_learners_fault() {
    if !has_program("false") {
        return;
    }
    let desk = Desk::with("my.c", C);
    for command in ["check my.c", "trace my.c --input 1"] {
        desk.recursee(command).env("CC", "false").refused_with(&["failed without a message"]);
    }
}

#[test]
fn a_swap_is_corrected_in_each_style_of_call() {
    if !has_python("python3") {
        return;
    }
    let program = |head: &str, first: &str, middle: &str, second: &str, main: &str| {
        format!(
            "def h({head}):\n    if n == 1: return print(a, b)\n    {first}\n    {middle}\n    {second}\nn = int(input())\nprint(2 ** n - 1)\n{main}\n"
        )
    };
    let (print, three, two) = ("print(a, b)", "n, a, c, b", "n, a, b");
    let keywords =
        [three, "h(n - 1, a, b=c, c=b)", print, "h(n - 1, a=c, b=b, c=a)", "h(n, 1, b=3, c=2)"];
    let as_a_call =
        [three, "h(n - 1, a, b, c)", "h(1, a, c, b)", "h(n - 1, c, a, b)", "h(n, 1, 2, 3)"];
    let two_pegs = [two, "h(n - 1, a, 6-a-b)", print, "h(n - 1, 6-a-b, b)", "h(n, 1, 3)"];
    for (right, place, wrong) in [
        (keywords, 3, "h(n - 1, a=c, b=a, c=b)"),
        (keywords, 4, "h(n, 1, b=2, c=3)"),
        (as_a_call, 1, "h(n - 1, a, c, b)"),
        (as_a_call, 3, "h(n - 1, a, c, b)"),
        (as_a_call, 4, "h(n, 1, 3, 2)"),
        (as_a_call, 4, "h(n, 2, 3, 1)"),
        (as_a_call, 4, "h(n, 3, 2, 1)"),
        (two_pegs, 3, "h(n - 1, b, 6-a-b)"),
        (two_pegs, 1, "h(n - 1, 6-a-b, a)"),
    ] {
        let mut parts = right;
        parts[place] = wrong;
        let [head, first, middle, second, main] = parts;
        let said = report("my.py", &program(head, first, middle, second, main), "--judge 11729");
        let shown =
            format!("line {}:    {wrong}   should be: {}", [0, 3, 4, 5, 8][place], right[place]);
        assert_contains(&said, &[&shown, "recursee trace my.py --input 2", "of the output"]);
    }
}

#[test]
fn only_the_faulty_call_is_ever_pointed_at() {
    if !has_python("python3") {
        return;
    }
    let swapped = PYTHON.replace("n - 1, tmp, src, dst", "n - 1, tmp, dst, src");
    let helper = "def count(n, a, b, c):\n    return n and count(n - 1, a, c, b) + 1 + count(n - 1, b, a, c)\n";
    let old = "'''\nhanoi(n - 1, src, dst, tmp)\nhanoi(n - 1, tmp, dst, src)\n'''\n";
    let main = |calls: &str| PYTHON.replace("hanoi(n, 1, 2, 3)", calls);
    for (source, line) in [
        (format!("{helper}{swapped}"), Some(9)),
        (format!("{old}{swapped}"), Some(11)),
        (swapped.replace("print(src, dst)", "print(src, '->', dst)"), Some(7)),
        (swapped.replace("dst, tmp)", "dst, tmp)  # hanoi(n - 1, src, dst, tmp)"), Some(7)),
        (main("a, b, c = 1, 2, 3; hanoi(n, a, c, b)  # hanoi(3, 1, 2, 3)"), Some(10)),
        (main("hanoi(1, 1, 2, 3) if n == 1 else hanoi(n, 1, 3, 2)"), None),
    ] {
        let said =
            Desk::python(&source).recursee("check my.py --discs 3 --format json").run().stdout;
        let reports: Value = serde_json::from_str(&said).unwrap();
        let cause = reports[0]["findings"].as_array().unwrap().last().unwrap();
        assert_eq!(cause["line"].as_u64(), line, "{source}\n{said}");
    }
}

#[test]
fn discs_may_be_numbered_from_the_largest_at_every_size() {
    if has_python("python3") {
        let source = PYTHON
            .replace("print(src, dst)", "print('disc', size - n + 1, 'from', src, 'to', dst)");
        let source = source.replace("n = int(", "size = n = int(");
        for (discs, expected) in
            [(1, "correct 1 1 - -"), (2, "correct 2 3 - -"), (3, "correct 3 7 - -")]
        {
            assert_eq!(check("my.py", &source, &format!("--discs {discs}")), expected);
        }
    }
}

#[test]
fn a_program_that_prints_no_line_breaks_has_right_moves_in_a_wrong_format() {
    if has_python("python3") {
        let glued = PYTHON.replace("print(src, dst)", "print(src, dst, end='')");
        assert_eq!(check("my.py", &glued, "--judge 11729"), "wrong 2 3 - - output-format");
        assert_contains(&report("my.py", &glued, "--judge 11729"), &["line break"]);
        assert_eq!(check("my.py", &glued, "--discs 3"), "correct 3 7 - -");
        let all_glued = glued.replace("n - 1)\nhanoi", "n - 1, end='')\nhanoi");
        assert_eq!(check("my.py", all_glued, "--judge 11729"), "wrong 1 1 - - output-format");
    }
}

#[test]
fn no_call_is_proposed_that_keeps_a_peg_which_the_judge_lacks() {
    for pegs in ["1, 2, 0", "1, 2, 4"].into_iter().filter(|_| has_python("python3")) {
        let source = PYTHON.replace("1, 2, 3", pegs);
        assert_eq!(check("my.py", &source, "--judge 11729"), "wrong 1 1 1 1 unknown-peg");
        assert!(!report("my.py", &source, "--judge 11729").contains("should be:"));
    }
}
