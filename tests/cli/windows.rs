//! What a user of Windows meets. `.ci/windows` runs these under Wine.

use std::fs;
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::driver::*;
use crate::own::cases::*;

/// Starts a child that keeps adding to `beats`, and then never ends.
const HANGING: &str = r#"
import subprocess, sys
beat = "import time\nwhile True: print(file=open('beats', 'a'), flush=True); time.sleep(0.05)"
def hang():
    subprocess.Popen([sys.executable, '-c', beat])
    while True: pass
hang()
"#;

fn beats(desk: &Desk) -> u64 {
    fs::metadata(desk.path().join("beats")).map_or(0, |file| file.len())
}

#[track_caller]
fn assert_the_child_has_stopped(desk: &Desk) {
    let stands_still = |_| {
        let before = beats(desk);
        std::thread::sleep(Duration::from_secs(1));
        beats(desk) == before
    };
    assert!(beats(desk) > 0 && (0..10).any(stands_still));
}

/// As it would be typed, with `recursee` on the path.
fn in_cmd(line: &str, desk: &Desk) -> Outcome {
    let folder = std::path::Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder};{}", std::env::var("PATH").unwrap());
    let mut cmd = Command::new("cmd");
    cmd.arg("/c").raw_arg(line).env("PATH", path).env("RECURSEE_LANG", "en");
    run_with_input(cmd.current_dir(desk.path()), b"")
}

#[test]
fn the_main_views_speak_korean() {
    for (line, words) in [
        ("trace 2 --explain", "2번 원판 이동: A → C"),
        ("stack 2 --explain", "스텝"),
        ("moves 2 --sentences", "1번 원판을 B 기둥에서 C 기둥으로"),
        ("explain 2", "보조"),
        ("compare 2", "스택 버전"),
        ("tree 2", "호출"),
        ("debug 2 -x \"break disc == 2\" -x continue", "중단점"),
    ] {
        assert_contains(&output(&format!("{line} --lang ko")), &[words]);
    }
}

#[test]
fn a_handout_goes_to_a_hangul_path_with_spaces() {
    let desk = Desk::with("바탕 화면/1학년 3반/활동지 1.html", "old");
    desk.recursee(r"handout three-steps --lang ko -o '바탕 화면\1학년 3반\활동지 1.html'")
        .succeeds();
    assert_contains(&desk.read("바탕 화면/1학년 3반/활동지 1.html"), &["lang=\"ko\"", "원판"]);
    assert_eq!(desk.path().join("바탕 화면/1학년 3반").read_dir().unwrap().count(), 1);
}

#[test]
fn a_list_that_powershell_saved_as_utf16_is_checked() {
    let desk = Desk::with("답 1.txt", utf16("A에서 B로\r\nA에서 C로\r\nB에서 C로\r\n"));
    desk.add("답 2.TXT", utf16("3\r\n1 2\r\n1 3\r\n1 3\r\n"));
    let table = desk.recursee("check *.txt --format csv").run().stdout;
    assert_contains(&table, &["답 1.txt,correct,correct,2,3,,", "답 2.TXT,wrong,", "empty peg"]);
}

#[test]
fn a_file_that_is_open_elsewhere_is_kept_and_named() {
    use std::os::windows::fs::OpenOptionsExt;
    let desk = Desk::with("table.csv", "old");
    let as_excel_does =
        fs::File::options().read(true).share_mode(1).open(desk.path().join("table.csv"));
    desk.recursee("moves 2 -o table.csv").refused_with(&["table.csv", "Close it"]);
    drop(as_excel_does.unwrap());
    assert_eq!(desk.read("table.csv"), "old");
}

#[test]
fn python_is_traced_with_hangul_in_every_path_and_more_events_than_the_channel_holds() {
    if has_python("python") {
        let source = "def 세기(n):\n    print('남은 수', n)\nfor n in range(40000): 세기(n)";
        let desk = Desk::with("내 숙제/재귀 1.py", cp949(source));
        desk.add("홍 길동/keep", "");
        let temporary = desk.path().join("홍 길동");
        let trace = desk.recursee(r"trace '내 숙제\재귀 1.py' --step 119998 --format jsonl");
        let rows = json_lines(&trace.env("TMP", temporary.to_str().unwrap()).succeeds());
        assert_eq!(outline(&rows), r#"세기(39999){"남은 수 39999"}"#);
        assert_eq!(temporary.read_dir().unwrap().count(), 1);
    }
}

#[test]
fn c_is_traced_with_hangul_in_every_path() {
    if has_program("gcc") {
        let desk = Desk::with("내 숙제/계승 1.c", output("examples factorial --code c"));
        desk.add("홍 길동/keep", "");
        let trace = desk.recursee(r"trace '내 숙제\계승 1.c' --input 2 --format jsonl");
        let trace = trace.env("TMP", desk.path().join("홍 길동").to_str().unwrap()).succeeds();
        assert_contains(&outline(&json_lines(&trace)), &["factorial(2){factorial(1)", "}=2 \"2\""]);
    }
}

#[test]
fn a_class_is_checked_on_calls_and_on_inputs() {
    let python = "def f(n):\n    return n * f(n - 1) if n else 1\nprint('답', f(int(input())))\n";
    let c = "#include <stdio.h>\nint f(int n) { return n ? n * f(n - 1) : 1; }\n\
             int main(void) { int n; scanf(\"%d\", &n); printf(\"답 %d\\n\", f(n)); return 0; }";
    let desk = Desk::with("정답.py", python);
    for (ending, source) in [("py", python), ("c", c)] {
        desk.add(&format!("우리 반/가.{ending}"), source);
        desk.add(&format!("우리 반/나.{ending}"), source.replace("n * f", "n + f"));
    }
    for cases in ["--call 'f({0..4})'", "--input '{0..4}'"] {
        let line = format!("check '우리 반' --against 정답.py {cases} --format jsonl");
        let reports = json_lines(&desk.recursee(&line).run().stdout);
        let brief = |report: &serde_json::Value| {
            format!("{} {}", report["passed"], report["culprit"]["call"])
        };
        let found = Vec::from_iter(reports.iter().map(brief));
        assert_eq!(found, ["5 null", "5 null", "1 \"f(n=1)\"", "1 \"f(n=1)\""], "{reports:?}");
    }
}

#[test]
fn a_python_that_only_points_to_the_store_is_passed_over() {
    if has_python("python") {
        let desk = Desk::python("def f(n): n and f(n - 1)\nf(1)");
        desk.add("WindowsApps/python.cmd", "@echo Python was not found 1>&2\r\n@exit /b 9009\r\n");
        let stub = desk.path().join("WindowsApps");
        let path = format!("{};{}", stub.display(), std::env::var("PATH").unwrap());
        let outcome = desk.recursee("trace my.py").env("PATH", &path).run();
        assert_eq!((outcome.code, &*outcome.stderr), (Some(0), ""));
        assert_contains(&outcome.stdout, &["f(n=1)"]);
    }
}

#[test]
fn a_hanging_program_is_stopped_with_its_child() {
    if has_python("python") {
        for command in ["trace", "check"] {
            let desk = Desk::python(HANGING);
            let outcome = desk.recursee(&format!("{command} my.py --timeout 8")).run();
            assert_eq!(outcome.code, Some(1), "{}", outcome.stderr);
            assert_contains(&outcome.stdout, &["8 s"]);
            assert_the_child_has_stopped(&desk);
        }
    }
}

#[test]
fn a_program_does_not_outlive_recursee() {
    if has_python("python") {
        let desk = Desk::python(HANGING);
        let mut command = desk.recursee("check my.py --timeout 600").command;
        let mut running = command.stdin(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while beats(&desk) == 0 {
            assert!(running.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(50));
        }
        running.kill().and_then(|()| running.wait()).unwrap();
        assert_the_child_has_stopped(&desk);
    }
}

#[test]
fn cmd_passes_each_example_on_as_a_unix_shell_would() {
    if !has_python("python") {
        return;
    }
    let desk = Desk::with("echo.py", "import json, sys; print(json.dumps(sys.argv[1:]))");
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " .-".contains(c);
    let lines =
        Vec::from_iter(crate::docs::every_example().filter(|line| !line.chars().all(is_plain)));
    assert!(lines.len() > 5);
    for line in lines {
        let echoed = in_cmd(&format!("python echo.py {line}"), &desk).stdout;
        assert_eq!(serde_json::from_str(&echoed).ok(), shlex::split(&line), "{line}");
    }
}

#[test]
fn a_suggested_command_can_be_pasted_into_cmd() {
    if has_python("python") {
        let desk = Desk::with("my work.py", "def spell(text: str):\n    if text: spell(text[1:])");
        let advice = desk.recursee("trace 'my work.py'").refused_with(&["--call"]);
        let outcome = in_cmd(advice.lines().last().unwrap().trim(), &desk);
        assert_contains(&outcome.stdout, &["spell(text='')"]);
    }
}

#[test]
fn lines_are_recorded_and_a_loop_is_written_and_compared() {
    if !has_python("python") || !has_program("gcc") {
        return;
    }
    for (file, code) in [("내 합.py", "python"), ("내 합.c", "c")] {
        let source = output(&format!("examples fib --code {code}")).replace('\n', "\r\n");
        let desk = Desk::with(file, source);
        let run = |command: &str| desk.recursee(&format!("{command} '{file}' --input 3"));
        assert_contains(&run("trace --lines").succeeds(), &["1.1", "3 < 2: false"]);
        assert_contains(&run("debug -x 'line 2' -x locals").succeeds(), &["step 1.2/", "n = 3"]);
        assert_contains(&run("compare").succeeds(), &["push", "agreed at every step"]);
        desk.recursee(&format!("convert '{file}' -o '반복 {file}'")).succeeds();
        let beside = run(&format!("compare --with '반복 {file}'")).succeeds();
        assert_contains(&beside, &["agrees with the recursion"]);
    }
}

#[test]
fn a_wrong_call_is_hunted_in_a_notebook_with_answers_typed_on_windows() {
    if has_python("python") {
        let cell = "def 합(n):\r\n    return n + 합(n - 1) if n else 1\r\n%time print(합(1))";
        let notebook = serde_json::json!({"cells": [{"cell_type": "code", "source": cell}]});
        let desk = Desk::with("과제 1.ipynb", notebook.to_string());
        let hunted = desk.recursee("hunt '과제 1.ipynb'").input("n\r\nn\r\n").run();
        assert_eq!(hunted.code, Some(1), "{}", hunted.stderr);
        assert_contains(&hunted.stdout, &["The culprit is 합(n=0)"]);
    }
}

#[test]
fn slides_exams_and_pages_go_to_a_hangul_folder() {
    let desk = Desk::with("3반 자료/keep", "");
    for (line, file, start) in [
        ("slides fib 2", "가.gif", "GIF89a"),
        ("slides fib 2", "나.html", "<!"),
        ("debug queens 4", "다.html", "<!"),
        ("handout trees --exam --copies 2 --vary-numbers", "라.docx", "PK"),
    ] {
        desk.recursee(&format!(r"{line} -o '3반 자료\{file}'")).succeeds();
        let written = fs::read(desk.path().join("3반 자료").join(file)).unwrap();
        assert!(written.starts_with(start.as_bytes()), "{file}");
    }
}

#[test]
fn a_stack_that_overflows_in_c_is_traced_to_its_cause() {
    if has_program("gcc") {
        let desk = Desk::with(
            "my.c",
            "int f(int n) { return f(n - 1) + 1; }\nint main(void) { return f(3); }",
        );
        let report = desk.recursee("explain my.c --format json").run().stdout;
        assert_eq!(findings(&report), "no-base-case:1");
    }
}
