//! A learner's program in each view, the debugger, handouts and lessons.

use super::cases::*;
use crate::driver::*;

const RUNAWAY: &str = "\
def down(n):
    if n == 0:
        print('go')
    down(n - 1)
down(3)
";

const TOTAL: &str = "\
import sys
sys.setrecursionlimit(10**6)
def total(n):
    if n == 0:
        return 0
    return n + total(n - 1)
print(total(int(input())))
";

#[test]
fn every_view_ends_with_the_fault_its_line_its_frames_and_a_hint() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python(RUNAWAY);
    let parts = ["does not stop", "line 2: if n == 0:", "step 4: down(n=0)", "Hint: "];
    for view in ["trace", "stack", "tree", "explain", "explain --step 2", "trace --format markdown"]
    {
        let outcome = desk.recursee(&format!("{view} my.py")).run();
        assert_contains(&outcome.stdout, &parts);
        assert!(outcome.stdout.lines().count() < 160 && outcome.code == Some(1), "{view}");
    }
    for view in ["trace --format csv", "tree --format svg", "debug -x step", "handout", "quiz"] {
        let outcome = desk.recursee(&format!("{view} my.py")).run();
        assert_contains(&outcome.stderr, &parts);
        assert!(!outcome.stdout.contains("does not stop") && outcome.code == Some(1), "{view}");
    }
    assert_contains(&desk.recursee("debug my.py -x 'goto last'").run().stdout, &["does not stop"]);
    assert_contains(&desk.recursee("handout my.py --key").run().stdout, &["does not stop"]);
    let korean = desk.recursee("explain my.py --lang ko").run().stdout;
    assert_contains(&korean, &["종료 조건에서 멈추지 않음", "2번 줄: if n == 0:", "힌트"]);
}

#[test]
fn a_runaway_shows_its_two_ends_unless_all_rows_are_asked_for() {
    if has_python("python3") {
        let desk = Desk::python(RUNAWAY);
        let short = desk.recursee("trace my.py").run().stdout;
        assert_contains(&short, &["down(n=-3)", "more steps", "down(n=-995)"]);
        assert!(!short.contains("n=-500"));
        assert_contains(&desk.recursee("trace my.py --limit all").run().stdout, &["n=-500"]);
    }
}

#[test]
fn the_learners_source_is_the_listing() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python(TOTAL);
    let stack = json_lines(&desk.recursee("stack my.py --input 1 --format jsonl").succeeds());
    let lines = |step: usize| {
        Vec::from_iter(
            stack[step]["frames"].as_array().unwrap().iter().map(|f| f["line"].as_u64().unwrap()),
        )
    };
    assert_eq!([0, 1, 2, 3, 4].map(lines), [vec![3], vec![6, 3], vec![6, 5], vec![6], vec![]]);
    let commands = "break 5\ncontinue\nlist\nup\nprint n\n";
    let session = desk.recursee("debug my.py --input 2").input(commands).succeeds();
    assert_contains(&session, &["step 4", "▶  5          return 0", "n = 1"]);
    assert_contains(
        &desk.recursee("handout my.py").input("3").succeeds(),
        &["6      return n + total"],
    );
}

#[test]
fn the_quiz_keeps_the_pipe_and_knows_the_answers() {
    if has_python("python3") {
        // total(1), total(2) and total(3) return 1, 3 and 6; the last two are the blanks.
        let quiz = |answers: &str| {
            let desk = Desk::python(TOTAL);
            desk.recursee("quiz my.py --input 3 --exercises 1").input(answers).run().code
        };
        assert_eq!((quiz("3\n6\n"), quiz("3\n7\n7\n")), (Some(0), Some(1)));
    }
}

#[test]
fn a_chain_100_000_deep_works_in_every_view() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python(TOTAL);
    let show = |view: &str| desk.recursee(&format!("{view} my.py --input 100000"));
    for (view, part) in [
        ("explain", "100,001"),
        ("trace --step last", "5000050000"),
        ("stack --step 100001 --limit 500", "total(n=0)"),
        ("tree --depth 2", "+99,999 calls"),
        ("debug -x 'break n == 7' -x continue -x finish", "return 28"),
        ("debug --step 99990 --limit 200 --format html", "total(n=0)"),
        ("handout", "total(n=99999)"),
    ] {
        assert_contains(&show(view).succeeds(), &[part]);
    }
    show("tree").refused_with(&["2,000", "--input 100000 --depth"]);
}

#[test]
fn escape_codes_and_markup_stay_text_in_every_format() {
    if !has_python("python3") {
        return;
    }
    let source = "\
import sys
class Evil:
    def __repr__(self): return '\\x1b[2J</script><b>|'
def f(n, thing):  # </script><b> \x1b[2J
    print('=1+1 \\x1b[2J<b>|')
    print('\\x1b[2J', file=sys.stderr)
    if n: f(n - 1, thing)
    else: raise ValueError('\\x1b[2J<b>')
f(1, Evil())";
    let desk = Desk::python(source);
    let show = |view: &str| {
        let outcome = desk.recursee(&format!("{view} my.py --watch thing")).run();
        assert_eq!(outcome.code, Some(1), "{view}\n{}", outcome.stderr);
        assert!(!(outcome.stdout.clone() + &outcome.stderr).contains('\u{1b}'), "{view}");
        outcome.stdout
    };
    for view in [
        "trace --explain",
        "stack",
        "tree",
        "explain",
        "debug -x list -x continue",
        "tree --format dot",
        "trace --format json",
    ] {
        assert_contains(&show(view), &["[2J"]);
    }
    for view in [
        "tree --format svg",
        "tree --format mermaid",
        "debug --format html",
        "handout --key --format html",
    ] {
        let page = show(view);
        assert!(
            page.contains("2J") && !page.contains("<b>|") && !page.contains("</script><b>"),
            "{view}"
        );
    }
    let markdown = show("trace --format markdown");
    let is_html = |event| {
        matches!(event, pulldown_cmark::Event::InlineHtml(_) | pulldown_cmark::Event::Html(_))
    };
    assert!(!pulldown_cmark::Parser::new(&markdown).any(is_html));
    assert_contains(&show("trace --format csv"), &["'=1+1"]);
}

#[test]
fn a_lesson_runs_its_program_only_when_allowed_and_only_once() {
    if !has_python("python3") {
        return;
    }
    let source = "def f(n): return n and f(n - 1)\nf(2)\nopen('runs', 'a').write('x')";
    let desk = Desk::with("class/my.py", source);
    let blocks = "```recursee\ntrace my.py\n```\n```exercise\ntype: blanks\nof: tree my.py\n```";
    desk.add("class/lesson.md", format!("# Mine\n{blocks}"));
    desk.recursee("handout class/lesson.md").refused_with(&["lesson.md:3", "--allow-run"]);
    assert_contains(&desk.recursee("lesson --lint class/lesson.md").run().stdout, &["--allow-run"]);
    assert!(!desk.path().join("runs").exists());
    let handout = desk.recursee("handout class/lesson.md --allow-run --copies 3").succeeds();
    assert_contains(&handout, &["f(n=1)"]);
    assert_eq!(desk.read("runs"), "x");
}

#[test]
fn calls_that_differ_only_in_outside_state_are_not_taken_for_the_same_call() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python(
        "\
path = []
def pick():
    for _ in path:
        if len(path) > 9:
            break
    if len(path) == 2:
        return print(*path, end=' ')
    for i in {0, 1, 2} - set(path):
        path.append(i)
        pick()
        path.pop()
pick()",
    );
    // There are 3 × 2 ways to pick two of three.
    let overview = desk.recursee("explain my.py").succeeds();
    assert_contains(&overview, &["base case, ×6", "Base case: line 6", "Prints 6 times"]);
    assert!(
        !overview.contains("line 4") && !desk.recursee("tree my.py").succeeds().contains("repeats")
    );
}

#[test]
fn a_call_that_contains_itself_is_marked_as_a_repeat() {
    assert_contains(&output("tree hello"), &["repeats #1"]);
    if has_python("python3") {
        let tree = Desk::python("def f(n): f(n)\nf(1)").recursee("tree my.py").run().stdout;
        assert_contains(&tree, &["repeats #1"]);
    }
}

const GRID_PATHS: &str = "\
from functools import lru_cache
@lru_cache(None)
def p(a, b):
    return 1 if a == 0 or b == 0 else p(a - 1, b) + p(a, b - 1)
print(p(2, 2))";

#[test]
fn a_shared_tree_has_an_arrow_for_every_call_of_a_cached_function() {
    if has_python("python3") {
        // Four calls are no base case, and each makes two.
        let dot = Desk::python(GRID_PATHS).recursee("tree my.py --shared --format dot").succeeds();
        assert_eq!(dot.matches(" -> ").count(), 8, "{dot}");
    }
}

#[test]
fn a_tree_that_cannot_be_drawn_is_refused_with_advice_that_works() {
    if has_python("python3") {
        let desk = Desk::python("def f(n): pass\nfor n in range(2001): f(n)");
        let advice = desk.recursee("tree my.py").refused_with(&["2,001"]);
        assert!(!advice.contains("--depth"), "{advice}");
        let rod = "import functools\n@functools.lru_cache(None)\ndef f(n): return sum(f(k) for k in range(n))\nf(100)";
        Desk::python(rod).recursee("tree my.py --shared -o a.svg").refused_with(&["50,000"]);
    }
}

#[test]
fn the_debugger_knows_a_name_that_ends_in_an_underscore_and_a_value_that_starts_infinite() {
    if has_python("python3") {
        let desk = Desk::python(
            "def f(list_):\n    if not list_: return float('inf')\n    return min(f(list_[1:]), list_[0])\nf([4])",
        );
        let session =
            desk.recursee("debug my.py -x 'print list_' -x 'break value > 3' -x continue");
        assert_contains(&session.succeeds(), &["list_ = [4]", "return 4"]);
    }
}

#[test]
fn a_negative_fraction_stays_a_number_in_csv() {
    if has_python("python3") {
        let desk = Desk::python("def f(n): return n\nf(-0.5)\ndef g(): print('-1+cmd')\ng()");
        assert_contains(
            &desk.recursee("trace my.py --format csv").succeeds(),
            &[",-0.5,", ",'-1+cmd,"],
        );
    }
}

#[test]
fn answers_that_are_symbols_or_look_like_parameters_are_judged_by_what_they_say() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python(
        "def f(n, a):\n    print('*' * n)\n    return f(n - 1, a) if n > 1 else (n, 2)\nprint(f(2, 'A'))",
    );
    for (exercise, right, wrong) in [
        ("type: predict\nof: my.py\nwhat: output", "**\n*", "*\n**"),
        ("type: predict\nof: my.py\nwhat: result", "(1, 2)", "(2, 2)"),
        ("type: predict\nof: my.py\nwhat: next\nstep: 2", "call 1 A", "call 1 B"),
        ("type: predict\nof: my.py\nwhat: next\nstep: 1", "print **", "print ***"),
        ("type: choose\nask: Which?\nright: n - 1\nwrong: n + 1\nreveals: grows", "n - 1", "n + 1"),
    ] {
        desk.add("a.md", format!("# A\n\n```exercise\n{exercise}\n```\n"));
        let codes = [right, wrong]
            .map(|answer| desk.recursee("quiz a.md --allow-run").input(answer).run().code);
        assert_eq!(codes, [Some(0), Some(1)], "{exercise}");
    }
}

#[test]
fn a_quiz_on_a_program_sends_the_learner_to_its_trace() {
    if has_python("python3") {
        let desk = Desk::python(output("examples factorial"));
        let said = desk.recursee("quiz my.py --input 4").input("999\n".repeat(30)).run().stdout;
        assert_contains(&said, &["recursee trace my.py --input 4 --explain"]);
    }
}

#[test]
fn a_page_runs_no_program_twice_that_may_touch_a_file() {
    if has_python("python3") {
        let desk =
            Desk::python("def f(n): return n and f(n - 1)\nf(2)\nopen('runs', 'a').write('x')");
        let page = desk.recursee("debug my.py --format html").succeeds();
        assert_eq!(desk.read("runs"), "x");
        assert_contains(&page, &["recursee compare my.py"]);
    }
}

#[test]
fn a_page_goes_without_lines_that_would_use_up_the_time() {
    if has_python("python3") {
        // Each line sends all 900 numbers, which takes a thousand times as long as running it.
        let source = "def f(a, n):\n    for i in range(300000):\n        a[0] = i\n    return n and f(a, n - 1)\nprint(f(list(range(900)), 2))";
        let page =
            Desk::python(source).recursee("debug my.py --timeout 2 --format html").succeeds();
        assert_contains(&page, &["step 7/7"]);
    }
}
