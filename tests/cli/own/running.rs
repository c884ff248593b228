//! How a program is run, and how its run may end.

use std::process::Command;

use serde_json::json;

use super::cases::*;
use crate::driver::*;

const COUNTDOWN: &str = "\
def 세기(n):
    print('남은 수', n)
    if n > 0:
        세기(n - 1)
세기(int(input()))
";
const COUNTED: &str = r#"세기(1){"남은 수 1" 세기(0){"남은 수 0"}}"#;

fn traced(desk: &Desk, options: &str) -> (String, Outcome) {
    let outcome = desk.recursee(&format!("trace my.py --format jsonl {options}")).run();
    (outline(&json_lines(&outcome.stdout)), outcome)
}

#[test]
fn our_own_listings_give_the_calls_of_the_built_in_subjects() {
    if !has_python("python3") {
        return;
    }
    for (name, input) in [("factorial", "4"), ("fib", "5"), ("fib-memo", "6"), ("gcd", "48 18")] {
        let desk = Desk::python(output(&format!("examples {name}")));
        let (traced_output, _) = traced(&desk, &format!("--input '{input}'"));
        assert_eq!(
            traced_output.rsplit_once(" \"").unwrap().0,
            outline(&rows(&format!("trace {name} {input}")))
        );
    }
}

#[test]
fn a_source_reads_the_same_however_it_was_saved_and_is_never_changed() {
    if !has_python("python3") {
        return;
    }
    let windows = COUNTDOWN.replace('\n', "\r\n");
    let declared = format!("# coding: cp949\n{COUNTDOWN}");
    for (bytes, is_warned) in [
        (format!("\u{feff}{windows}\u{1a}").into_bytes(), false),
        (COUNTDOWN.replace('\n', "\r").into_bytes(), false),
        (cp949(&declared), false),
        (cp949(&windows), true),
        (utf16(&windows), true),
    ] {
        let desk = Desk::python(&bytes);
        let (tree, outcome) = traced(&desk, "--input 1");
        assert_eq!((&*tree, outcome.code), (COUNTED, Some(0)));
        assert_eq!(outcome.stderr.contains("save it again as UTF-8"), is_warned);
        assert_eq!(std::fs::read(desk.path().join("my.py")).unwrap(), bytes);
        assert_eq!(desk.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_coding_line_is_read_as_python_reads_it_and_a_guess_is_never_silent() {
    if !has_python("python3") {
        return;
    }
    let source = |word| format!("def f(text): pass\nf('{word}')\n");
    for (name, encoding, word) in [
        ("gbk", encoding_rs::GBK, "汉诺塔"),
        ("latin-1", encoding_rs::WINDOWS_1252, "Größe"),
        ("shift_jis", encoding_rs::SHIFT_JIS, "再帰"),
        ("cp1250", encoding_rs::WINDOWS_1250, "věž"),
        ("cp1251", encoding_rs::WINDOWS_1251, "башня"),
    ] {
        let text = format!("#!/usr/bin/python\n# -*- coding: {name} -*-\n{}", source(word));
        let (tree, outcome) = traced(&Desk::python(encoding.encode(&text).0), "");
        assert_eq!(tree, format!("f('{word}')"));
        assert!(!outcome.stderr.contains("UTF-8"), "{}", outcome.stderr);
    }
    let (tree, outcome) = traced(&Desk::python(cp949(&source("재귀 호출"))), "");
    assert_eq!(tree, "f('재귀 호출')");
    assert_contains(&outcome.stderr, &["is in CP949", "as UTF-8"]);
}

#[test]
fn piped_input_reads_the_same_however_it_was_encoded() {
    if has_python("python3") {
        let desk = Desk::python("def f(text): pass\nf(input())");
        for bytes in [utf16("값\r\n"), cp949("값\n"), "\u{feff}값\r\n".into(), "값".into()] {
            let trace = desk.recursee("trace my.py").input(bytes).succeeds();
            assert_contains(&trace, &["f(text='값')"]);
        }
    }
}

#[test]
fn pasted_spaces_are_read_as_spaces_with_a_warning_but_stay_inside_strings() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python("def f(n):\n\u{a0} \u{a0} print('a\u{a0}b')\nf(1)");
    let (tree, outcome) = traced(&desk, "");
    assert_eq!((&*tree, outcome.code), ("f(1){\"a\u{a0}b\"}", Some(0)));
    assert_contains(&outcome.stderr, &["line 2 has", "Python itself will refuse"]);
    assert_eq!(
        findings(&desk.recursee("explain my.py --format json").succeeds()),
        "pasted-spaces:2"
    );
    let (_, outcome) = traced(&Desk::python("def f(): print('\u{a0}')  # \u{a0}\nf()"), "");
    assert!(!outcome.stderr.contains("warning"));
}

#[test]
fn a_sibling_is_imported_even_if_it_is_named_like_one_of_the_probes_imports() {
    if has_python("python3") {
        let desk = Desk::with("work/my.py", "import ast\ndef f(n): return ast.half(n)\nf(4)");
        desk.add("work/ast.py", "def half(n):\n    print('half')\n    return n // 2");
        let trace = desk.recursee("trace work/my.py --format jsonl").succeeds();
        assert_eq!(outline(&json_lines(&trace)), r#"f(4){"half"}=2"#);
    }
}

#[test]
fn a_traceback_is_the_one_that_python_prints() {
    if !has_python("python3") {
        return;
    }
    let chained = "\
from functools import lru_cache
half = lambda n: 1 / n
def items(n):
    yield from items(n - 1) if n else [half(n)]
@lru_cache
def f(n):
    try:
        print(*items(n))
    except ZeroDivisionError as error:
        raise ValueError(n) from error
f(1)";
    for source in [chained, "def f(n):\n    return f(n + 1)\nf(0)"] {
        let desk = Desk::python(source);
        // On macOS the temporary folder is behind a link; on Windows this would add a prefix.
        let folder =
            if cfg!(windows) { desk.path().into() } else { desk.path().canonicalize().unwrap() };
        let path = folder.join("my.py");
        let alone = run_with_input(Command::new("python3").arg(path), b"");
        assert_contains(&alone.stderr, &["Traceback"]);
        assert_eq!(desk.recursee("trace my.py").run().stderr, alone.stderr);
    }
}

#[test]
fn watched_variables_are_global_enclosing_or_local() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python(
        "\
path = []
def outer(limit):
    def go(n):
        twice = 2 * n
        path.append(n)
        if n < 2: go(n + 1)
    go(1)
outer(7)",
    );
    let rows = json_lines(&traced(&desk, "--watch path --watch limit,twice").1.stdout);
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row["watched"].clone())),
        [
            json!({"path": "[]", "limit": "7"}),
            json!({"path": "[1]", "limit": "7"}),
            json!({"path": "[1, 2]", "limit": "7", "twice": "4"}),
            json!({"path": "[1, 2]", "limit": "7", "twice": "2"}),
        ]
    );
    let stop =
        desk.recursee("debug my.py --watch twice -x 'break twice == 2 and line 6' -x continue");
    assert_contains(&stop.succeeds(), &["step 4", "(now twice=2)"]);
    desk.recursee("trace my.py --watch pth").refused_with(&["pth", "no such variable"]);
}

#[test]
fn a_large_value_is_shortened_without_being_walked() {
    if has_python("python3") {
        let source = "\
import itertools
class Endless(list):
    def __iter__(self): return itertools.count()
def f(a, b, c, d): pass
f(Endless(range(9999)), 'x' * 10**7, 10**5000, {n: [n] * 99 for n in range(999)})";
        let rows = json_lines(&traced(&Desk::python(source), "").1.stdout);
        for value in rows[0]["args"].as_object().unwrap().values().map(|v| v.as_str().unwrap()) {
            assert!(value.contains('…') && value.matches(',').count() <= 2000, "{value}");
        }
        assert_contains(rows[0]["args"]["c"].as_str().unwrap(), &["1.0", "e+5000"]);
    }
}

#[test]
fn a_killed_program_loses_no_event() {
    if has_python("python3") {
        // Enough events to fill the channel's buffer several times.
        let source = "\
import os
def f(n):
    print(n)
    if n == 99_999: os.abort()
for n in range(10**6): f(n)";
        let desk = Desk::python(source);
        let (last, outcome) = traced(&desk, "--step 299998");
        assert_eq!((&*last, outcome.code), (r#"f(99999){"99999""#, Some(1)));
        assert_contains(
            &outcome.stderr,
            &[if cfg!(windows) { "exit status" } else { "crashed" }, "step 299998: f(n=99999)"],
        );
    }
}

#[test]
fn endless_output_is_stopped_and_shown_by_its_two_ends() {
    if has_python("python3") {
        let desk = Desk::python("def f():\n    while True: print('again')\nf()");
        let outcome = desk.recursee("trace my.py --timeout 3").run();
        assert_contains(&outcome.stdout, &["more steps (--limit all)", "kept printing"]);
        assert!(outcome.stdout.lines().count() < 60 && outcome.code == Some(1));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_loop_is_stopped_with_all_that_it_started() {
    if has_python("python3") {
        let source = "\
import os, subprocess
def f():
    print(os.getpid(), subprocess.Popen(['sleep', '600']).pid)
    while True: pass
f()";
        let outcome = Desk::python(source)
            .recursee("trace my.py --timeout 3 --format jsonl")
            .run_with_progress();
        assert_contains(&outcome.stderr, &["Running my.py", "still running after 3 s"]);
        let ids = printed(&json_lines(&outcome.stdout));
        assert_eq!((ids.split(' ').count(), outcome.code), (2, Some(1)));
        ids.split_whitespace().for_each(assert_has_ended);
    }
}

#[test]
fn what_cannot_be_run_gets_a_plain_message() {
    if !has_python("python3") {
        return;
    }
    let desk = Desk::python(COUNTDOWN);
    desk.add("idle.py", "class Solution:\n  def size(self, nums: List[int], k: int): pass");
    desk.add("plain.py", "def walk(root, depth=0): pass");
    desk.add("tree.py", "def walk(root): walk(root.left)");
    desk.add("empty.py", "");
    desk.add("binary.py", b"\x7fELF\0\0\xff\xff\xff");
    desk.add("large.py", "#".repeat(1_000_001));
    desk.add("notes.rb", "puts 1");
    for (line, parts) in [
        ("trace my.py", &["line 5", "--input 3"][..]),
        ("trace my.py 3", &["--input 3", "-- 3"]),
        ("trace my.py --only 세", &["no such function", "세기"]),
        ("trace my.py --timeout 0", &["seconds"]),
        ("trace my.py --input 1 -o my.py", &["my.py"]),
        ("trace my.py --from A", &["only for the Tower"]),
        ("debug my.py --code java", &["no other language"]),
        ("moves my.py", &["recursee trace my.py"]),
        ("trace fib 3 --watch n", &["--watch", "my.py"]),
        ("tree idle.py", &["recursee tree idle.py --call \"Solution().size([3,1,2], 2)\""]),
        ("trace plain.py", &["never calls", "walk(tree([3,9,20,None,None,15,7]))"]),
        ("trace plain.py --call wak(1)", &["'wak' is not defined", "walk("]),
        ("trace plain.py --call walk(", &["cannot work out walk("]),
        ("trace tree.py --call walk([1])", &["no attribute 'left'", "walk(tree("]),
        ("trace empty.py", &["defines no function"]),
        ("trace binary.py", &["not a text file"]),
        ("trace large.py", &["1 MB"]),
        ("trace notes.rb", &[".py"]),
        ("trace absent.py", &["cannot read 'absent.py'"]),
    ] {
        let message = desk.recursee(line).refused_with(parts);
        assert!(!message.contains("Traceback"), "{message}");
    }
    assert_eq!(desk.read("my.py"), COUNTDOWN);
}

#[test]
fn a_missing_python_gets_a_message_on_how_to_install_it() {
    let desk = Desk::python(COUNTDOWN);
    let trace = || desk.recursee("trace my.py --input 1");
    trace()
        .env("PATH", "")
        .env("RECURSEE_PYTHON", "")
        .refused_with(&["3.8 or later", "python.org"]);
    trace().env("RECURSEE_PYTHON", "no-such-python").refused_with(&["no-such-python"]);
}

#[cfg(unix)]
#[test]
fn a_command_that_only_poses_as_python_is_passed_over() {
    use std::os::unix::fs::symlink;
    if has_python("python3") {
        let desk = Desk::python(COUNTDOWN);
        desk.add_script("bin/python3", "echo 'Install it from the Store' >&2; exit 49");
        let folder = desk.path().join("bin");
        let real = tool("python3 -c 'import sys; print(sys.executable)'", desk.path());
        symlink(real.trim(), folder.join("py")).unwrap();
        let trace = desk.recursee("trace my.py --input 1 --format jsonl");
        let outcome = trace.env("PATH", folder.to_str().unwrap()).env("RECURSEE_PYTHON", "").run();
        assert_eq!((&*outline(&json_lines(&outcome.stdout)), &*outcome.stderr), (COUNTED, ""));
    }
}

#[test]
fn the_settings_of_the_users_python_do_not_make_a_fault() {
    if has_python("python3") {
        let desk = Desk::python(COUNTDOWN);
        desk.add("hanoi.py", output("examples hanoi"));
        for (name, value) in [("PYTHONINSPECT", "1"), ("PYTHONWARNINGS", "error")] {
            let run = |line| desk.recursee(line).env(name, value).succeeds();
            assert_eq!(outline(&json_lines(&run("trace my.py --input 1 --format jsonl"))), COUNTED);
            run("check hanoi.py --discs 2");
        }
    }
}

#[test]
fn the_syntax_of_the_newest_python_is_traced() {
    if has_python("python3.14") {
        let desk = Desk::python(
            "\
type Tree[T] = list[Tree[T]]
def size[T: int, *Rest, **Named](tree: Tree[T] | Undefined) -> int:
    try:
        match tree:
            case [first, *rest]: return size(first) + size(rest)
            case {**others}: return len(t'{others}'.values)
    except* ValueError, TypeError:
        pass
    return 0
size([{}])",
        );
        let trace =
            desk.recursee("trace my.py --format jsonl").env("RECURSEE_PYTHON", "python3.14");
        assert_eq!(outline(&json_lines(&trace.succeeds())), "size([{}]){size({})=1 size([])=0}=1");
    }
}

#[test]
fn a_call_imports_leetcodes_modules_only_for_a_name_that_is_missing() {
    if has_python("python3") {
        let program = "import sys\ndef f(n):\n    return f(n - 1) if n else 'heapq' in sys.modules";
        let result = |program: &str| {
            let desk = Desk::python(program);
            outline(&json_lines(
                &desk.recursee("trace my.py --call f(0) --format jsonl").succeeds(),
            ))
        };
        assert_eq!(result(program), "f(0)=False");
        assert_eq!(result(&format!("{program}\nsmallest = heappop")), "f(0)=True");
    }
}

#[test]
fn a_failure_of_the_probe_is_called_ours() {
    if has_python("python3") {
        let breaking = "import sys\nsys.modules['_recursee.hooks'].functions.clear()\n";
        let desk = Desk::python(format!("{breaking}{COUNTDOWN}"));
        let said = desk.recursee("trace my.py --input 1").refused_with(&["recursee's, not yours"]);
        assert!(!said.contains("Traceback"), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn the_time_before_a_program_starts_is_not_held_against_it() {
    if has_python("python3") {
        let desk = Desk::python("def f(n):\n    return n and f(n - 1)\nprint(f(1))");
        let python = desk.add_script("slow-python", "sleep 3\nexec python3 \"$@\"");
        let traced = desk.recursee("trace my.py --timeout 2").env("RECURSEE_PYTHON", &python);
        assert_contains(&traced.succeeds(), &["print \"0\""]);
    }
}
