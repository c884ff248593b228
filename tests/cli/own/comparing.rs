//! `compare` for subjects other than the built-in Hanoi, and with the learner's own loop.

use serde_json::{Value, json};

use super::cases::*;
use crate::driver::*;

const TEXTBOOK: &str = "\
no, x, y, sw, ptr = int(input()), 1, 3, 0, 0
xstk, ystk, sstk = [0] * 30, [0] * 30, [0] * 30
while ptr >= 0:
    if sw == 0 and no > 1:
        xstk[ptr], ystk[ptr], sstk[ptr] = x, y, 0
        ptr += 1
        no, y = no - 1, 6 - x - y
    elif sw < 2:
        print(f'원반 {no}: {x}번 기둥에서 {y}번 기둥으로')
        if no > 1:
            xstk[ptr], ystk[ptr], sstk[ptr] = x, y, 1
            ptr, no, x, sw = ptr + 1, no - 1, 6 - x - y, 0
        else:
            sw = 2
    else:
        ptr, no = ptr - 1, no + 1
        x, y = xstk[ptr], ystk[ptr]
        sw = sstk[ptr] + 1
";

fn report(desk: &Desk, subject: &str) -> Value {
    let Outcome { code, stdout, stderr } =
        desk.recursee(&format!("compare {subject} --with my.py --format json")).run();
    let report: Value = serde_json::from_str(&stdout).expect(&stderr);
    assert_eq!(code, Some(i32::from(report["agree"] == false)));
    report
}

#[test]
fn an_example_needs_no_python_and_claims_no_check() {
    let steps =
        json_lines(&recursee("compare factorial 2 --format jsonl").env("PATH", "").succeeds());
    let frame = |n: &str| json!({"sw": 1, "saved": {"n": n}});
    let expected = [
        ("start", json!([])),
        ("push", json!([frame("2")])),
        ("push", json!([frame("2"), frame("1")])),
        ("pop", json!([frame("2")])),
        ("pop", json!([])),
        ("halt", json!([])),
    ];
    assert_eq!(
        Vec::from_iter(steps.iter().map(|row| (row["op"].as_str().unwrap(), row["stack"].clone()))),
        expected
    );
    assert!(steps.iter().all(|row| row.get("agree").is_none()));
    let text = output("compare factorial 2");
    assert!(text.contains("did not run") && !text.contains("agree"), "{text}");
    // The first hundred steps of fib 100 go straight down.
    assert_eq!(
        rows("compare fib 100 --step 100 --limit 1")[0]["stack"].as_array().unwrap().len(),
        99
    );
    assert_eq!(
        rows("compare fib 100 --step last")[0]["variables"]["result"],
        "354224848179261915075"
    );
}

#[test]
fn an_examples_stack_is_that_of_a_real_run_of_its_converted_listing() {
    let subjects = [
        "countdown 3",
        "down-up 3",
        "factorial 4",
        "fib 5",
        "fib-memo 6",
        "gcd 48 18",
        "permutations 3",
        "merge-sort 5 2 4 1 3",
        "count-letter a banana",
        "palindrome noon",
        "list-sum 3 1 4",
        "binary-search 4 1 3 5 7",
        "power 3 5",
        "inorder 4 2 6 3",
        "postorder 4 2 6 3",
        "tree-height 4 2 6 3",
        "subsets 2",
        "queens 4",
        "flood-fill .x ..",
        "recur 3",
    ];
    for subject in subjects.into_iter().filter(|_| has_python("python3")) {
        let (name, numbers) = subject.split_once(' ').unwrap();
        let desk = Desk::python(output(&format!("examples {name}")));
        assert_eq!(
            desk.recursee("convert my.py").succeeds(),
            output(&format!("examples {name} --variant stack"))
        );
        let line = format!("compare my.py --input '{numbers}' --code python --format jsonl");
        let mut real = json_lines(&desk.recursee(&line).succeeds());
        assert!(
            real.iter_mut()
                .all(|row| row.as_object_mut().unwrap().remove("agree") == Some(true.into()))
        );
        let worked_out = rows(&format!("compare {subject} --code python"));
        // The listing goes on to print the result.
        assert!(real.len() - worked_out.len() <= 1);
        assert_eq!(worked_out, real[..worked_out.len()], "{subject}");
    }
}

#[test]
fn each_listing_marks_its_own_push_and_pop() {
    for code in ["python", "c", "java", "pseudo"] {
        let listing = output(&format!("examples merge-sort --variant stack --code {code}"));
        for row in rows(&format!("compare merge-sort 2 1 --code {code}")) {
            let line = listing
                .lines()
                .nth(row["machine_line"].as_u64().unwrap() as usize - 1)
                .unwrap()
                .to_lowercase();
            let is_right = match row["op"].as_str().unwrap() {
                "push" => {
                    line.contains("sort(") && line.contains(&format!("{},", row["stack"][0]["sw"]))
                }
                "pop" => line.contains("return from"),
                "halt" => line.trim_start().starts_with("return"),
                _ => true,
            };
            assert!(is_right, "{code}: {row} {line}");
        }
    }
}

#[test]
fn both_versions_of_a_file_really_run_on_one_input() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python("def f(n):\n    return n and n + f(n - 1)\nprint(f(int(input())))\n");
    assert_contains(
        &desk.recursee("compare my.py").input("3\n").succeeds(),
        &["(1, n=3) (1, n=2)", "agreed at every step (9"],
    );
    // Its second run finds the file that the first has left.
    desk.add("twice.py", "import os\ndef f(n):\n    return n and f(n - 1 - os.path.exists('mark'))\nf(2)\nopen('mark', 'w')\n");
    let Outcome { code, stdout, .. } = desk.recursee("compare twice.py --format jsonl").run();
    let verdicts = Vec::from_iter(json_lines(&stdout).iter().map(|row| row["agree"] == true));
    assert_eq!((code, verdicts), (Some(1), vec![true, false, false, false, false, false]));
    desk.add("endless.py", "def f(n):\n    f(n + 1)\nf(0)\n");
    desk.recursee("compare endless.py").refused_with(&["base case", "recursee convert endless.py"]);
}

#[test]
fn a_lesson_shows_a_comparison_and_a_conversion() {
    let desk = Desk::python("def f(n):\n    return n and n + f(n - 1)\nprint(f(2))\n");
    let lesson = |blocks: [&str; 2]| {
        let blocks = blocks.map(|line| format!("```recursee\n{line}\n```\n")).join("\n");
        desk.add("own.md", format!("---\nrecursee: 1\n---\n\n# Loops\n\n{blocks}"));
    };
    lesson(["compare fib 3 --limit 2", "convert gcd --tail-calls"]);
    assert_contains(&desk.recursee("lesson own.md").succeeds(), &["(1, n=3)", "a, b = b, a % b"]);
    if has_python("python3") {
        lesson(["trace my.py", "compare my.py"]);
        assert_contains(
            &desk.recursee("lesson own.md --allow-run").succeeds(),
            &["(1, n=2)", "Both versions ran"],
        );
    }
}

#[test]
fn the_first_variable_that_departs_from_the_textbook_is_named_with_its_line() {
    if !has_python("python3") {
        return;
    }
    assert_eq!(report(&Desk::python(TEXTBOOK), "4")["agree"], true);
    // Each worked out by hand, for three discs.
    for (right, wrong, said, line) in [
        (
            "x, sw = ptr + 1, no - 1, 6 - x - y, 0",
            "x = ptr + 1, no - 1, 6 - x - y",
            "push 3, sw is 1, where the textbook's stack version has 0",
            18,
        ),
        (
            "x, y = xstk[ptr], ystk[ptr]",
            "x = xstk[ptr]",
            "pop 1, y is 3, where the textbook's stack version has 2",
            7,
        ),
        (
            "sstk[ptr] = x, y, 0",
            "sstk[ptr] = y, y, 0",
            "push 1, xstk[0] is 3, where the textbook's stack version has 1",
            5,
        ),
        // These never end.
        (
            "sw = sstk[ptr] + 1",
            "sw = sstk[ptr]",
            "pop 1, sw is 0, where the textbook's stack version has 1",
            18,
        ),
        (
            "ptr, no = ptr - 1, no + 1",
            "no = no + 1",
            "pop 1, ptr is 2, where the textbook's stack version has 1",
            6,
        ),
    ] {
        let desk = Desk::python(TEXTBOOK.replace(right, wrong));
        let finding = &report(&desk, "3 --timeout 2")["findings"][0];
        assert_eq!(
            (&finding["code"], &finding["line"]),
            (&"stack-state".into(), &line.into()),
            "{wrong}"
        );
        assert_contains(finding["message"].as_str().unwrap(), &[said]);
        let checked =
            desk.recursee("check my.py --discs 3 --timeout 2 --format jsonl").run().stdout;
        assert_contains(&checked, &["stack-state", said]);
    }
}

#[test]
fn a_loop_of_another_design_is_judged_by_its_moves() {
    if !has_python("python3") {
        return;
    }
    let source = "\
todo = [(int(input('discs? ')), 'A', 'C', 'B')]
while todo:
    n, a, b, c = todo.pop()
    if n == 1: print(a, '->', b)
    else: todo += [(n - 1, c, b, a), (1, a, b, c), (n - 1, a, c, b)]
";
    let desk = Desk::python(source);
    desk.add("hanoi.py", output("examples hanoi"));
    for subject in ["1", "4", "hanoi.py --input 3"] {
        assert_eq!(
            report(&desk, subject),
            json!({"agree": true, "first_difference": null, "expected": null, "got": null, "findings": []})
        );
    }
    desk.add("my.py", source.replace("(n - 1, c, b, a)", "(n - 1, c, a, b)"));
    let wrong = report(&desk, "3");
    assert_eq!((&wrong["first_difference"], &wrong["findings"]), (&"3".into(), &json!([])));
    desk.add("my.py", source.replace("'C', 'B')]", "'B', 'C')]"));
    assert_eq!(report(&desk, "3")["first_difference"], "1");
}

#[test]
fn the_first_line_that_differs_comes_with_the_frames_and_the_variables() {
    if !has_python("python3") {
        return;
    }
    let source = "\
n, stack = int(input('n: ')), []
while n > 0:
    print('down', n)
    stack.append(n)
    n -= 1
while stack:
    top = stack.pop(0)
    print('up', top)
";
    let desk = Desk::python(source);
    assert_eq!(report(&desk, "down-up 3")["first_difference"], "4");
    let text = desk.recursee("compare down-up 3 --with my.py").run().stdout;
    assert_contains(
        &text,
        &["up 1", "up 3", "down_up(n=3)", "down_up(n=1)", "line 8: print('up', top)", "[2, 1]"],
    );
    desk.add("my.py", source.replace("pop(0)", "pop()"));
    assert_eq!(report(&desk, "down-up 3")["agree"], true);
    assert_eq!(report(&desk, "down-up 3 --input 2")["first_difference"], "1");
    desk.add("my.py", source.replace("pop(0)", "pop()") + "stack.pop()\n");
    let crashed = report(&desk, "down-up 3");
    assert_eq!(
        [&crashed["agree"], &crashed["first_difference"], &crashed["findings"][0]["code"]],
        [&false.into(), &Value::Null, &Value::from("crashed")]
    );
}

fn beside(recursion: &str, own_loop: &str) -> (String, Desk) {
    let desk = Desk::python(recursion);
    desk.add("loop.py", own_loop);
    let said = desk.recursee("compare my.py --with loop.py").env("COLUMNS", "400").run().stdout;
    (Vec::from_iter(said.split_whitespace()).join(" "), desk)
}

#[test]
fn a_line_printed_in_pieces_is_shown_at_its_first_wrong_piece() {
    if has_python("python3") {
        let (said, desk) = beside(
            "def walk(n):\n    if n < 8:\n        print(n, end=' ')\n        walk(2 * n)\n        walk(2 * n + 1)\nwalk(1)\nprint()",
            "def walk(n):\n    stack = [('a long word', n)]\n    while stack:\n        _, n = stack.pop()\n        print(n, end=' ')\n        \
             stack += [('a long word', child) for child in (2 * n, 2 * n + 1) if child < 8]\nwalk(1)\nprint()",
        );
        assert_contains(
            &said,
            &["2 walk(n=2) print", "n 3", "stack [('a long word', 2)]", "in another order"],
        );
        assert_contains(
            &desk.recursee("stack loop.py --lines").succeeds(),
            &["[…, ('a long word', 7)]"],
        );
    }
}

#[test]
fn of_several_calls_the_one_with_another_result_is_shown() {
    if has_python("python3") {
        let ending = "\nsums = [total(2), total(3), total(1)]\nprint(sums)";
        let (said, _) = beside(
            &format!("def total(n):\n    return n and n + total(n - 1){ending}"),
            &format!(
                "def total(n):\n    found = 0\n    while n:\n        found += min(n, 2)\n        n -= 1\n    return found{ending}"
            ),
        );
        assert_contains(
            &said,
            &["when total(3) ended", "total(3) gives 5 in the loop, and 6 in the recursion"],
        );
    }
}

#[test]
fn a_variable_that_was_not_restored_is_named() {
    if has_python("python3") {
        let (said, desk) = beside(
            "def up(n):\n    if n:\n        up(n - 1)\n        print(n)\nup(2)",
            "n, stack = 2, []\nwhile n:\n    stack.append(n)\n    n -= 1\nwhile stack:\n    stack.pop()\n    print(n)",
        );
        assert_contains(&said, &["n is 0 in the loop, and 1 in the recursion"]);
        desk.recursee("compare my.py loop.py").refused_with(&["compare my.py --with loop.py"]);
    }
}

#[test]
fn a_loop_is_found_beside_a_recursion_that_builds_its_data() {
    if has_python("python3") {
        let program = |walk: &str| {
            format!(
                "def word(n):\n    return word(n - 1) + 'abcd'[n] if n else 'a'\ndef walk(text):\n    {walk}\nwalk(word(3))"
            )
        };
        let (said, desk) = beside(
            &program("if text:\n        walk(text[1:])\n        print(text[0], end='')"),
            &program(
                "stack = list(text)\n    while stack:\n        top = stack.pop(-(len(stack) > 3))\n        print(top, end='')",
            ),
        );
        assert_contains(
            &said,
            &["stack ['b', 'c'] top 'a'", "recursee stack loop.py --lines --only walk"],
        );
        assert!(
            !desk.recursee("compare my.py --with loop.py").run().stderr.contains("still calls")
        );
        desk.add("plain.py", "print('dcba')");
        desk.recursee("compare plain.py --with my.py").refused_with(&["Name the recursion first"]);
    }
}

const COUNT_UP: &str = "def f(n):\n    if n:\n        f(n - 1)\n        print(n)\nf(3)\n";

fn beside_count_up(file: &str, source: &str) -> Outcome {
    let desk = Desk::with("right.py", COUNT_UP);
    desk.add(file, source);
    desk.recursee(&format!("compare right.py --with {file} --timeout 1"))
        .env("COLUMNS", "400")
        .run()
}

#[test]
fn the_lines_of_an_endless_loop_are_named() {
    if has_python("python3") {
        let source = "def f(n):\n    stack = []\n    while n:\n        stack.append(n)\n        n -= 1\n    \
            while stack:\n        top = stack[-1]\n        print(top)\nf(3)\n";
        let said = beside_count_up("my.py", source).stdout;
        assert_contains(&said, &["from line 6 to line 8", "line 6: while stack:"]);
        for ended in ["for i in range(3000):\n    x = i\n", "x = 0\nwhile x < 3000:\n    x += 1\n"]
        {
            let source = format!("import time\n{ended}y = 0\ntime.sleep(99)\n");
            let said = beside_count_up("my.py", &source).stdout;
            assert!(said.contains("still running") && !said.contains("go round"), "{said}");
        }
    }
}

#[test]
fn a_stack_that_only_push_and_pop_name_is_shown_and_so_are_the_errors_of_the_loop() {
    if has_python("python3") && has_program("cc") {
        let source = r#"#include <stdio.h>
int stack[4], top;
void push(int x) { stack[top++] = x; }
int pop(void) { return stack[--top]; }
int left(void) { return top; }
void f(int n) {
    for (int i = 1; i <= n; i++) push(i);
    fprintf(stderr, "all pushed\n");
    while (left()) {
        int x = pop();
        printf("%d\n", x);
    }
}
int main(void) { f(3); }"#;
        let Outcome { stdout, stderr, .. } = beside_count_up("my.c", source);
        let rows = stdout.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        assert_contains(&rows.collect::<Vec<_>>().join("\n"), &["stack [1, 2, 3, 0]", "top 2"]);
        assert_contains(&stderr, &["all pushed"]);
    }
}

#[test]
fn each_piece_of_a_printed_line_has_a_row_with_the_variables_of_its_time() {
    if has_python("python3") {
        let source = "n = 3\nwhile n:\n    print(n, end=' ')\n    n -= 1\n";
        let rows = json_lines(
            &Desk::python(source).recursee("stack my.py --lines --format jsonl").succeeds(),
        );
        let pieces = rows.iter().filter(|row| row["event"] == "line" && row["line"] == 3);
        assert_eq!(Vec::from_iter(pieces.map(|row| &row["variables"]["n"])), ["3", "2", "1"]);
    }
}

#[test]
fn a_stack_that_overflows_its_array_is_a_fault_even_with_the_right_output() {
    if has_python("python3") && has_program("cc") {
        let source = r#"#include <stdio.h>
struct Stack { int items[2], spare[9], top; } s;
void push(struct Stack *p, int x) {
    p->items[p->top++] = x;
}
int main(void) {
    for (int n = 3; n; n--) push(&s, n);
    while (s.top) printf("%d\n", s.items[--s.top]);
}"#;
        let Outcome { code, stdout, .. } = beside_count_up("my.c", source);
        assert_eq!(code, Some(1));
        assert_contains(
            &stdout,
            &["No line that my.c printed was found to differ", "outside its array on line 4"],
        );
        let clearing =
            "int g[2][2];\n    for (int *p = &g[0][0]; p != &g[2][0]; p++) *p = 0;\n    for (int n";
        let sound = source.replace("[2]", "[3]").replace("for (int n", clearing);
        assert_eq!(beside_count_up("my.c", &sound).code, Some(0));
    }
}

#[test]
fn a_variable_that_the_loop_does_not_print_is_not_blamed() {
    if has_python("python3") {
        let source = "n, stack = 3, []\nwhile n:\n    stack.append(n + 1)\n    n -= 1\nwhile stack:\n    print(stack.pop())\n";
        let said = beside_count_up("my.py", source).stdout;
        assert!(said.contains("first differ") && !said.contains("Follow it back"), "{said}");
    }
}

#[test]
fn a_hanoi_loop_that_gives_up_is_shown_with_its_last_words() {
    if has_python("python3") {
        let desk = Desk::python(
            "print('A -> C')\nprint('A -> B')\nprint('C -> B')\nprint('stack full')\n",
        );
        let found = report(&desk, "3");
        assert_eq!(
            (&found["first_difference"], &found["got"]),
            (&json!("4"), &json!("stack full"))
        );
    }
}

#[test]
fn a_long_stack_in_an_array_is_shown_around_its_top() {
    if has_python("python3") {
        let source = "stack, top = [0] * 40, -1\nfor x in range(101, 131):\n    top += 1\n    stack[top] = x\n";
        let table = Desk::python(source).recursee("stack my.py --lines").succeeds();
        assert_contains(&table, &["[101, 102, …]*", "129, 130, …]*"]);
        let ahead = Desk::python(source.replace("[top]", "[top + 2]"))
            .recursee("stack my.py --lines")
            .succeeds();
        assert_contains(&ahead, &["129, 130, …]*"]);
    }
}

#[test]
fn a_call_does_not_mark_a_global_as_just_changed() {
    if has_python("python3") {
        let source = "top = 70\ndef f(n):\n    return n and top + f(n - 1)\nf(2)\n";
        let table = Desk::python(source).recursee("stack my.py --lines").succeeds();
        assert!(table.contains("2*") && table.contains(" 70") && !table.contains("70*"), "{table}");
    }
}

#[test]
fn a_range_that_only_check_takes_is_not_held_against_the_recursion() {
    if has_python("python3") {
        let desk =
            Desk::python("def f(n):\n    return n and n + f(n - 1)\nprint(f(int(input())))\n");
        for line in
            ["compare my.py --input {1..6} --with my.py", "trace my.py --input 1 --call f({1..6})"]
        {
            let Outcome { code, stderr, .. } = desk.recursee(line).run();
            assert_eq!(code, Some(2));
            assert!(stderr.contains("Only check") && !stderr.contains("Mend the"), "{stderr}");
        }
        desk.add("my.py", "def f(n)\n    return n\n");
        let Outcome { code, stdout, stderr } = desk.recursee("trace my.py --input {1..6}").run();
        assert_eq!(code, Some(1));
        assert_contains(&(stdout + &stderr), &["def f(n)"]);
    }
}

#[test]
fn a_smaller_input_is_suggested_only_for_a_long_run() {
    if has_python("python3") {
        let desk =
            Desk::python("def f(n):\n    return n and n + f(n - 1)\nprint(f(int(input())))\n");
        desk.add("loop.py", "print(sum(range(int(input()))))\n");
        let said =
            |n| desk.recursee(&format!("compare my.py --input {n} --with loop.py")).run().stdout;
        assert_eq!([3, 30].map(|n| said(n).contains("smallest input")), [false, true]);
    }
}

#[test]
fn a_vector_and_an_empty_stack_are_checked_too() {
    let program = |body: &str| {
        format!(
            "#include <iostream>\n#include <stack>\n#include <vector>\nint main() {{\n{body}\n}}\n"
        )
    };
    let pushing = "std::stack<int> s; for (int n = 3; n; n--) s.push(n);\nwhile (!s.empty()) {\n";
    let storing = "v.reserve(9);\nfor (int n = 0; n < 3; n++)\nv[n] = n + 1;\nfor (int n = 1; n < 4; n++) std::cout << n << '\\n';";
    for (body, said) in [
        (
            format!("{pushing}s.pop();\nstd::cout << s.top() << '\\n'; }}"),
            "Line 8 reads or removes an item of an empty",
        ),
        (
            format!("{pushing}std::cout << s.top() << '\\n';\ns.pop(); }}"),
            "agrees with the recursion",
        ),
        (format!("std::vector<int> v(2); {storing}"), "outside its array on line 7"),
        (
            "std::stack<std::pair<int, int>> s;\nauto [n, stage] = s.top();".into(),
            "Line 6 reads or removes",
        ),
        (
            "std::vector<int> v(2);\nfor (int n = 0; n < 3; n++) v[n] = n;\nstd::abort();".into(),
            "outside its array on line 6",
        ),
        (format!("std::vector<int> v(3); {storing}"), "agrees with the recursion"),
    ] {
        if has_python("python3") && has_program("g++") {
            assert_contains(&beside_count_up("my.cpp", &program(&body)).stdout, &[said]);
        }
    }
}

#[test]
fn the_table_of_a_long_array_of_structs_shows_what_was_pushed() {
    if has_program("cc") {
        let source = "typedef struct { int n, r; } Item;\nItem stack[100];\nint top = -1;\nint main(void) {\n\
            for (int n = 1; n < 5; n++) {\ntop++;\nstack[top].n = n;\n}\n}\n";
        for length in ["100", "100000"] {
            let table = Desk::with("my.c", source.replace("100", length))
                .recursee("stack my.c --lines")
                .succeeds();
            assert_contains(&table, &["[(1, 0), (2, 0), (0, 0),", "(4, 0), …]*"]);
        }
    }
}
