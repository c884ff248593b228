//! What happens to `check` itself: it is killed, or its disk is full.

use std::process::{Command, Stdio};

use super::*;
use crate::own::cases::Desk;

#[cfg(target_os = "linux")]
#[test]
fn a_program_ends_when_we_are_killed_outright() {
    let python = "import os\nopen('id', 'w').write(f'{os.getpid()}\\n')\nwhile True: pass";
    let c = r#"#include <stdio.h>
        #include <unistd.h>
        int main() { FILE *f = fopen("id", "w"); fprintf(f, "%d\n", getpid()); fclose(f); for (;;) sleep(1); }"#;
    let java = r#"import java.nio.file.*;
        class Main { public static void main(String[] a) throws Exception {
            Files.writeString(Path.of("id"), ProcessHandle.current().pid() + "\n"); Thread.sleep(99999); } }"#;
    let cases = [
        ("my.py", python, "python3", "my.py"),
        ("my.c", c, "cc", "my.c"),
        ("Main.java", java, "javac", "Main.java"),
        ("my.sh", "sleep 99 & echo $! > id; wait", "sh", "-- sh my.sh"),
    ];
    for (name, source, _, subject) in cases.into_iter().filter(|case| has_program(case.2)) {
        let desk = Desk::with(name, source);
        desk.add("id", "");
        let mut check = desk.recursee(&format!("check {subject}")).command;
        let mut running = check.env("TMPDIR", desk.path()).stdout(Stdio::null()).spawn().unwrap();
        while !desk.read("id").ends_with('\n') {
            assert!(running.try_wait().unwrap().is_none(), "{name} did not run");
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        // The guard is told of a program just after it has started, and a busy machine may be slow to.
        std::thread::sleep(std::time::Duration::from_secs(1));
        running.kill().and_then(|()| running.wait()).unwrap();
        crate::own::cases::assert_has_ended(desk.read("id").trim());
    }
}

#[test]
fn a_full_temporary_disk_is_said_to_be_full() {
    let desk = Desk::with("moves.txt", arrows(&solution(12, 0, 2)));
    for (name, code) in [("my.py", "python"), ("my.c", "c"), ("Main.java", "java")] {
        desk.add(name, output(&format!("examples hanoi --code {code}")));
    }
    let lines = [
        ("sh", "moves.txt"),
        ("sh", "--discs 12 -- cat moves.txt"),
        ("python3", "my.py"),
        ("cc", "my.c"),
        ("javac", "Main.java"),
    ];
    let limited = |script: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, BINARY]).env("RECURSEE_LANG", "en").current_dir(desk.path());
        let Outcome { code, stderr, .. } = run_with_input(&mut shell, b"");
        assert_eq!(code, Some(2), "{script}\n{stderr}");
        assert_contains(&stderr, &["temporary folder", "disk is full"]);
    };
    for (_, line) in lines.into_iter().filter(|(tool, _)| has_program(tool)) {
        limited(&format!("ulimit -f 7; exec \"$0\" check {line}"));
    }
    limited("ulimit -f 7; cat moves.txt | \"$0\" check");
}

#[test]
fn a_compiler_that_fails_for_its_own_reasons_gives_no_verdict() {
    let desk = Desk::with("my.c", output("examples hanoi --code c"));
    for (said, part) in [
        ("ld: final link failed: No space left on device", "disk is full"),
        ("cc: fatal error: Killed signal terminated program cc1", "broke down"),
    ] {
        desk.add("cc.sh", format!("echo '{said}' >&2; exit 1"));
        let compiler = format!("sh {}", desk.path().join("cc.sh").display());
        desk.recursee("check my.c").env("CC", &compiler).refused_with(&[part]);
    }
}

#[test]
fn python_is_asked_for_one_sketch() {
    if !has_python("python3") {
        return;
    }
    let right = "def h(n, a, b):\n  if n: h(n - 1, a, 6-a-b); print(a, b); h(n - 1, 6-a-b, b)\n\
        n = int(input()); print(2 ** n - 1); h(n, 1, 3)";
    let wrong = right.replace("6-a-b, b", "a, b").replace("2 ** n", "n * n + 1") + " # solution";
    for source in [right, &wrong] {
        let desk = Desk::python(source);
        let python = desk.add_script("python", "echo \"$@\" >> \"$0.log\"\nexec python3 \"$@\"");
        desk.recursee("check my.py --discs 3").env("RECURSEE_PYTHON", &python).run();
        assert_eq!(desk.read("python.log").matches(" sketch\n").count(), 1, "{source}");
    }
}
