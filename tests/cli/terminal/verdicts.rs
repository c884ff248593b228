//! What is left on 24 rows after a wrong verdict.

use super::pty::Terminal;
use crate::driver::*;
use crate::own::cases::Desk;

const QUEENS: &str = "\
n = int(input())
col, down, up, found = [False] * n, [False] * 2 * n, [False] * 2 * n, 0
def place(i):
    global found
    if i == n:
        found += 1
        return
    for j in range(n):
        if not col[j] and not down[i + j] and not up[i - j + n - 1]:
            col[j] = down[i + j] = up[i - j + n - 1] = True
            place(i + 1)
            col[j] = down[i + j] = up[i - j + n - 1] = False
place(0)
print(found)
";

/// The last screen as one line, after these keys.
fn left_by(desk: &Desk, line: &str, keys: &str) -> String {
    let line = line.replace('@', &format!("{}/", desk.path().display()));
    let mut terminal = Terminal::open(&line, &[("PAGER", "head -n 30")]);
    terminal.press(keys);
    assert_eq!(terminal.exit_code(), 1, "{}", terminal.screen());
    Vec::from_iter(terminal.screen().split_whitespace()).join(" ")
}

#[test]
fn a_long_report_ends_with_its_cause_and_next_step() {
    if has_python("python3") {
        let desk = Desk::with("right.py", QUEENS);
        desk.add("my.py", QUEENS.replace(" = up[i - j + n - 1] = False", " = False"));
        let line = "check @my.py --against @right.py --input {1..5}";
        assert_contains(
            &left_by(&desk, line, ""),
            &["should be \"2\"", "leaves up as", "recursee debug"],
        );
        let korean = left_by(&desk, &format!("{line} --lang ko"), "");
        assert_contains(&korean, &["요약: ", "recursee debug"]);
        let piped = desk.recursee(&line.replace('@', "")).run().stdout;
        assert!(piped.lines().count() > 24 && !piped.contains("In short"), "{piped}");
    }
}

#[test]
fn a_cause_that_is_still_in_view_is_not_repeated() {
    if has_python("python3") {
        let source = output("examples hanoi --variant two-peg");
        let desk = Desk::python(source.replace("2 ** n - 1", "2 ** n").replace("2**n - 1", "2**n"));
        let screen = left_by(&desk, "check @my.py --judge cses", "");
        assert!(screen.contains("count") && !screen.contains("In short"), "{screen}");
    }
}

#[test]
fn a_fault_is_told_after_a_pager_that_was_left_early() {
    if has_python("python3") {
        let desk =
            Desk::python("def f(n):\n    if n == 0:\n        return 1\n    f(n - 1)\nprint(f(60))");
        let screen = left_by(&desk, "trace @my.py", "");
        assert_contains(&screen, &["In short: A result is dropped", "line 4: f(n - 1)", "Hint: "]);
    }
}

#[test]
fn a_loop_with_many_variables_still_shows_where_it_differs() {
    if has_python("python3") {
        let names = String::from_iter((0..30).map(|number| format!("v{number} = {number}\n")));
        let desk = Desk::python(format!("{names}input()\nprint(23)"));
        let screen = left_by(&desk, "compare factorial 4 --with @my.py", "");
        assert_contains(&screen, &["first differ on line 1", "recursion: 24", "recursee stack"]);
    }
}
