//! Each sentence about a run is true of that run.

use itertools::Itertools;

use super::cases::*;
use crate::driver::*;

/// It never takes a queen off the second diagonal, so no call gets to `i == n`.
const QUEENS_WITHOUT_UNDO: &str = "\
n = 4
col, d1, d2 = [False] * n, [False] * 8, [False] * 8
def go(i):
    if i == n:
        return
    for j in range(n):
        if not col[j] and not d1[i + j] and not d2[i - j + n - 1]:
            col[j] = d1[i + j] = d2[i - j + n - 1] = True
            go(i + 1)
            col[j] = d1[i + j] = False
go(0)";

fn shown(source: &str, line: &str) -> Option<String> {
    let run = || Desk::python(source).recursee(line).env("COLUMNS", "300").run();
    has_python("python3").then(run).map(|outcome| outcome.stdout + &outcome.stderr)
}

#[test]
fn a_search_that_never_gets_to_its_base_case_is_told_so() {
    let Some(overview) = shown(QUEENS_WITHOUT_UNDO, "explain my.py") else { return };
    assert_contains(&overview, &["dead end, ×", "No call in this run reached a base case"]);
    assert!(!overview.contains("base case, ×"), "{overview}");
    let solved = QUEENS_WITHOUT_UNDO.replace("] = False\ngo", "] = d2[i - j + n - 1] = False\ngo");
    // Four queens have two solutions.
    let overview = shown(&solved, "explain my.py").unwrap();
    assert!(overview.contains("base case, ×2") && !overview.contains("No call in"), "{overview}");
    assert!(!shown(&solved, "tree my.py").unwrap().contains("repeats"));
    assert_contains(&shown(&solved, "tree my.py --shared").unwrap(), &["may go differently"]);
}

#[test]
fn a_call_that_falls_off_its_end_ends_on_the_last_line_that_it_ran() {
    // Python's own tracer gives the expected lines.
    let source = "\
def f(n):
    if n == 0:
        n += 0
    elif n == 1:
        for k in range(2):
            if k > 5:
                f(0)
    elif n == 2:
        while True:
            if n: break
            f(0)
    elif n == 3:
        try:
            1 / 0
            f(0)
        except ZeroDivisionError:
            n += 0
    elif n == 9:
        f(0)
for n in range(5): f(n)";
    let Some(rows) = shown(source, "stack my.py --format jsonl") else { return };
    let rows = json_lines(&rows.lines().filter(|line| line.starts_with('{')).join("\n"));
    let returns = rows.iter().filter(|row| row["event"] == "return");
    let tracer = "\
import sys
def trace(frame, event, _):
    global last
    if event == 'line': last = frame.f_lineno
    if event == 'return' and frame.f_code.co_name == 'f': print(last, end=' ')
    return trace
code = compile(open('my.py').read(), 'my.py', 'exec')
sys.settrace(trace); exec(code, {})";
    let desk = Desk::python(source);
    desk.add("tracer.py", tracer);
    let expected = tool("python3 tracer.py", desk.path());
    assert_eq!(returns.map(|row| &row["frames"][0]["line"]).join(" "), expected.trim());
}

#[test]
fn a_result_goes_to_the_caller_that_got_it_even_if_that_is_not_shown() {
    let source = "\
def edges(n):
    def nodes(k): return 1 if k == 0 else 1 + nodes(k - 1)
    return nodes(n) - 1";
    let Some(trace) = shown(source, "trace my.py --call 'edges(1)' --explain") else { return };
    assert_contains(&trace, &["gives 2 to edges(1)", "edges(1) returns 1."]);
    assert!(!trace.contains("to the program"), "{trace}");
}

#[test]
fn the_debugger_never_gives_an_old_value_as_the_present_one() {
    let source = "\
def f(n, size):
    while n > 0:
        k = n * 10
        print(n)
        n -= 1
f(3, 3)";
    let Some(first) = shown(source, "debug my.py -x 'print n'") else { return };
    assert_contains(&first, &["n = 3\n"]);
    let printed = |step: u8, options: &str, name: &str| {
        shown(source, &format!("debug my.py {options} --step {step} -x 'print {name}'")).unwrap()
    };
    assert_contains(&printed(4, "--watch n", "n"), &["n = 1\n"]);
    assert_contains(&printed(5, "", "n"), &["n = 0\n"]);
    assert_contains(&printed(4, "", "k"), &["k = 10\n"]);
    assert_contains(&printed(1, "", "k"), &["k has no value", "watch k"]);
    assert_contains(&printed(4, "--watch n+1", "n+1"), &["4 when this call began"]);
    assert_contains(&printed(5, "--watch n+1", "n+1"), &["n+1 = 1\n"]);
    assert!(!printed(4, "", "nonsense").contains("--watch"));
}

#[test]
fn a_call_without_lines_gives_only_what_it_began_with_and_a_watch_that_can_be_taken() {
    let source = "seen = []\nf = lambda n, path: (path.append(n), seen.append(n), n and f(n - 1, path))\nf(1, [])";
    let Some(said) = shown(source, "debug my.py -x 'goto 3' -x up -x print -x 'print seen'") else {
        return;
    };
    assert_contains(&said, &["n = 1\n", "path = [] when this call began", "--watch seen"]);
}

#[test]
fn a_run_without_recursion_gets_advice_on_hanoi_only_if_it_is_about_hanoi() {
    let memo = "known = {0: 0}\ndef f(n):\n    if n in known: return known[n]\n    known[n] = f(n - 1)\n    return known[n]\nf(0)";
    for source in [memo, "def discount(n): return n\ndiscount(1)"] {
        let Some(said) = shown(source, "trace my.py") else { return };
        assert!(said.contains("no function called itself") && !said.contains("Hanoi"), "{said}");
    }
}

#[test]
fn a_recursion_in_an_imported_file_is_named() {
    if has_python("python3") {
        let desk = Desk::python("from helper import tri\nprint(tri(3))");
        desk.add("helper.py", "def tri(n): return n and n + tri(n - 1)");
        let said = desk.recursee("trace my.py").run().stderr;
        assert!(said.contains("tri, from helper.py") && !said.contains("defines no"), "{said}");
    }
}

#[test]
fn a_loop_that_prints_for_ever_is_stopped_long_before_the_time_limit() {
    for printing in ["print(n)", "print(n, end=' ')", "print(f(1))"] {
        let source =
            format!("def f(n): return n and f(n - 1)\nn = 0\nwhile True:\n    n += 1; {printing}");
        let Some(said) = shown(&source, "explain my.py --timeout 20 --format json") else { return };
        assert_contains(&said, &["too-much-output", "kept printing", "--timeout"]);
    }
}

#[test]
fn a_call_that_recurses_through_a_decorator_is_no_base_case() {
    let source = "\
def logged(f):
    def wrapper(n): return f(n)
    return wrapper
@logged
def fact(n): return 1 if n == 0 else n * fact(n - 1)
fact(2)";
    let Some(trace) = shown(source, "trace my.py --explain") else { return };
    let base_cases = trace.lines().filter(|row| row.contains("Base case: stops")).collect_vec();
    assert!(matches!(base_cases[..], [only] if only.contains("fact(n=0)")), "{trace}");
}

#[test]
fn calls_that_head_for_a_base_case_do_not_make_the_recursion_sound() {
    let source = "def f(n):\n    return n if n <= 1 else f(n - 1) + f(n)\nf(1500)";
    let Some(overview) = shown(source, "explain my.py") else { return };
    assert_contains(&overview, &["at a depth of about 1,500", "Try a small input"]);
}

#[test]
fn a_round_with_a_counter_is_not_called_the_same_call() {
    let source =
        "def f(at, depth):\n    if at > 1: return depth\n    f(1 - at, depth + 1)\nf(0, 0)";
    let Some(overview) = shown(source, "explain my.py") else { return };
    assert_contains(&overview, &["f(0, 0) is still running", "f(0, 2), which differs only"]);
}

#[test]
fn a_generator_that_is_made_and_dropped_is_not_put_down_to_the_input() {
    let source = "def walk(n):\n    yield n\n    if n: walk(n - 1)\nprint(list(walk(3)))";
    let Some(trace) = shown(source, "trace my.py") else { return };
    assert_contains(&trace, &["line 3 only makes a generator", "yield from"]);
}

#[test]
fn text_that_java_alone_would_never_flush_is_said_to_be_lost() {
    let source = "import java.io.*; class Main {
        static BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        static void f(int n) throws IOException { out.write(n + \"\\n\"); if (n > 0) f(n - 1); }
        public static void main(String[] a) throws IOException { ENDING } }";
    for (ending, is_lost) in [
        ("f(1); out.flush();", false),
        ("f(1); out.close();", false),
        ("out.flush(); f(1);", true),
        ("f(1); System.exit(0); out.flush();", true),
    ] {
        if has_program("javac") {
            let desk = Desk::with("Main.java", source.replace("ENDING", ending));
            let said = desk.recursee("trace Main.java").run().stderr;
            assert_eq!(said.contains("flush()"), is_lost, "{ending}: {said}");
        }
    }
}
