//! What keeps `check` from a verdict ends with 2 and its cause.

use super::*;
use crate::own::cases::{cp949, utf16};

#[test]
fn options_that_give_no_task_are_refused() {
    let desk = pair(POWER, POWER);
    desk.add("empty/notes.txt", "");
    desk.add("1.in", "2 3");
    desk.add("title.txt", "Cases\n\n");
    desk.add("slip.txt", "power(2, 3)\n2 3\n");
    for (options, cause) in [
        ("--against right.py", "no cases"),
        ("--against right.py --cases empty", "no .in file"),
        ("--against right.py --cases title.txt", "has no call"),
        ("--against right.py --cases slip.txt", "slip.txt, line 2"),
        ("--against right.py --cases absent.txt", "absent.txt"),
        ("--against right.py --call 'power({0..40}, {0..40})'", "more than 1,000 cases"),
        ("--against right.py --call 'power(2, {5..1})'", "{1..5}"),
        ("--against right.py --call 'power(2, 1)' --input 3", "not both"),
        ("--against right.py --call 'power(2, 1)' --discs 3", "--discs"),
        ("--against right.py --call 'power(2, 1)' --tolerance 5", "no tolerance"),
        ("--against absent.py --call 'power(2, 1)'", "absent.py"),
        ("--against factorail --input 3", "factorial"),
        ("--against hanoi --input 3", "needs no reference"),
        ("--call 'power(2, 1)'", "--against"),
        ("--input 3", "--expect"),
        ("--input 1.in --expect 8", "with --cases"),
        ("--input '{1..3}' --expect 1", "cannot have a range"),
    ] {
        desk.recursee(&format!("check my.py {options}"))
            .env("COLUMNS", "500")
            .refused_with(&[cause]);
    }
}

#[test]
fn a_reference_that_will_not_do_is_no_verdict_on_the_student() {
    for (reference, cause) in [
        ("def power(base, n): return 1 // (n - 2)", "power(1, 2)"),
        ("def power(base, n): return power(base, n)", "power(1, 0)"),
        ("def power(base, n)", "line 1"),
        ("def f(a, b): return 1\ndef g(a, b): return 2", "f, g"),
        ("def power(base, n): pass", "any program would pass"),
    ] {
        if has_python("python3") {
            let desk = pair("def power(base, n): return 0", reference);
            let checking = desk.recursee(&format!("check my.py --against right.py {POWERS}"));
            let said =
                checking.env("COLUMNS", "500").refused_with(&["the reference, right.py", cause]);
            assert!(!said.contains("my.py"), "{said}");
        }
    }
}

#[test]
fn a_function_that_cannot_be_called_is_named() {
    for (source, cause) in [
        (POWER_LOOP, "no function power, only: raised"),
        ("print(8)", "defines no function"),
        ("def power(n): return n", "cannot be made"),
        ("m = int(input())\ndef power(b, n): return b ** n % m", "--input"),
    ] {
        if has_python("python3") {
            let desk = pair(source, POWER);
            let checking = desk.recursee(&format!("check my.py --against right.py {POWERS}"));
            checking.env("COLUMNS", "500").refused_with(&[cause]);
        }
    }
}

#[test]
fn a_file_of_calls_is_read_as_people_save_it() {
    if !has_python("python3") {
        return;
    }
    let source = "def size(text, n): return len(text) + n";
    let desk = pair(&source.replace("len(text)", "len(text) % 5"), source);
    let clean = "size(\"재귀 함수\", 0)\nsize(\"가\", {1..2})\n";
    for saved in [
        clean.as_bytes().to_vec(),
        format!("\u{feff}{}\r\n\r\n", clean.replace('\n', " \r\n")).into(),
        utf16(clean),
        cp949(&format!("테스트 케이스\n\n{clean}")),
        format!("Cases for size (week 3)\n# easy ones\n{clean}").into(),
        "\"size(\"\"재귀 함수\"\", 0)\",,\n\"size(\"\"가\"\", {1..2})\",,\n".into(),
        "```\nsize（“재귀 함수”, 0）\nsize（“가”，{1..2}）\n```".into(),
        ">>> size(“재귀 함수”,\u{a0}0)\n>>> size(“가”, {1..2})".into(),
    ] {
        desk.add("cases.txt", &saved);
        let found = checked(&desk, "my.py --against right.py --cases cases.txt");
        assert!(found.starts_with("wrong 2/3 size(\"재귀 함수\", 0)"), "{found}");
    }
}

#[test]
fn a_line_that_python_refuses_is_not_passed_over_as_a_trial_call() {
    if has_python("python3") {
        for last_lines in [
            " print(power(2, 3))",
            "print power(2, 3)",
            "return power(2, 3)",
            "for n in range(3):\nprint(power(2, n))",
            "if True:\n    print(power(2, 3))\n      print(power(2, 4))",
        ] {
            let desk = pair(&format!("{POWER}\n{last_lines}\n"), POWER_LOOP);
            let mut python = std::process::Command::new("python3");
            assert_eq!(run_with_input(python.arg(desk.path().join("my.py")), b"").code, Some(1));
            let report = &reports(&desk, &format!("my.py --against right.py {POWERS}"))[0];
            assert_eq!(report["findings"][0]["code"], "does-not-compile", "{last_lines}");
        }
    }
}

#[test]
fn a_large_and_repetitive_file_of_calls_is_read() {
    if has_python("python3") {
        let desk = pair(POWER, POWER);
        let title = "a b ".repeat(100_000);
        desk.add("calls.txt", format!("{title}\n{}", "power(2, {1..30})\n".repeat(30_000)));
        assert_eq!(reports(&desk, "my.py --against right.py --cases calls.txt")[0]["cases"], 30);
        desk.add("deep.txt", format!("{}power(2, 3){}", "str(".repeat(50_000), ")".repeat(50_000)));
        desk.recursee("check my.py --against right.py --cases deep.txt")
            .refused_with(&["reference"]);
    }
}
