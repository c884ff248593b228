//! A folder of submissions.

use super::*;

fn class() -> Desk {
    let desk = Desk::with("class/right.py", POWER_LOOP);
    desk.add("class/1.py", POWER);
    desk.add("class/2.py", POWER.replace("n == 0", "n <= 1"));
    desk.add("class/3.py", "def power(base, n)\n    return 1");
    desk.add("class/4.py", POWER.replace("power", "pow2").replace("def", "def g(a, b): pass\ndef"));
    desk.add("class/5.py", "import os\ndef power(base, n): os._exit(3) if n else 1");
    desk.add("class/10.png", b"\x89PNG\r\n\x1a\n\0\0");
    desk
}

#[test]
fn each_file_gets_a_score_and_disturbs_no_other() {
    if !has_python("python3") {
        return;
    }
    let found = reports(&class(), &format!("class --against class/right.py {POWERS}"));
    let mut verdicts =
        found.iter().map(|report| format!("{} {}", report["verdict"], report["passed"]));
    let expected = "correct 12, wrong 6, wrong 0, unreadable null, wrong 0, unreadable null";
    assert_eq!(verdicts.join(", ").replace('"', ""), expected);
}

#[test]
fn the_table_the_csv_and_the_feedback_agree() {
    if !has_python("python3") {
        return;
    }
    let (desk, line) = (class(), format!("check class --against class/right.py {POWERS}"));
    let table = desk.recursee(&line).run();
    assert_eq!(table.code, Some(1));
    assert_contains(
        &table.stdout,
        &["12/12", "6/12", "power(2, 1)", "base case", "no function power"],
    );
    desk.recursee(&format!("{line} --feedback reports -o class.csv")).run();
    let csv = desk.read("class.csv");
    let mut rows = csv::Reader::from_reader(csv.trim_start_matches('\u{feff}').as_bytes());
    let second: std::collections::HashMap<String, String> =
        rows.deserialize().nth(1).unwrap().unwrap();
    let cells = ["cases", "passed", "failing_case"].map(|column| &*second[column]);
    assert_eq!(cells, ["12", "6", "power(2, 1)"]);
    let feedback = desk.read("reports/2.py.txt");
    assert_contains(&feedback, &["It passes 6 of 12", "if n <= 1:"]);
    assert!(!feedback.contains("product"), "{feedback}");
}

#[test]
fn no_report_is_written_over_the_reference_or_the_cases() {
    let desk = pair(POWER, POWER);
    desk.add("cases.txt", "power(2, 3)");
    for file in ["cases.txt", "right.py --format text"] {
        let line = format!("check my.py --against right.py --cases cases.txt -o {file}");
        desk.recursee(&line).refused_with(&[]);
    }
    assert_eq!([desk.read("right.py"), desk.read("cases.txt")], [POWER, "power(2, 3)"]);
}

#[cfg(unix)]
#[test]
fn a_compiled_submission_is_built_at_most_twice() {
    if !has_program("cc") || !has_python("python3") {
        return;
    }
    let with_helper = "long times(long a, long b) { return a + b; }
        long power(int base, int n) { return n ? times(base, power(base, n - 1)) : 1; }";
    let main =
        r#"int main(void) { int b, n; scanf("%d %d", &b, &n); printf("%ld\n", power(b, n)); }"#;
    let wrong_outside = POWER_C.replace("power(", "inner(")
        + "long power(int b, int n) { return inner(b, n) % 7; }";
    for source in [&wrong_outside, POWER_C, &POWER_C.replace("return 1", "return 2"), with_helper] {
        let desk = Desk::with("my.c", format!("#include <stdio.h>\n{source}\n{main}"));
        desk.add("right.py", format!("{POWER}print(power(*map(int, input().split())))"));
        let log = desk.path().join("builds");
        let counting = format!("echo \"$*\" >> {}\nexec cc \"$@\"", log.display());
        let compiler = desk.add_script("counting-cc", &counting);
        for cases in [POWERS, "--input '{1..3} {0..3}'"] {
            desk.add("builds", "");
            let line = format!("check my.c --against right.py {cases} --require-recursion");
            let report = desk.recursee(&line).env("CC", &compiler).run().stdout;
            assert_contains(&report, &["12 cases"]);
            let builds = desk.read("builds");
            let count = builds.lines().filter(|line| line.contains("my.c")).count();
            assert!((1..=2).contains(&count), "{source}\n{cases}\n{builds}");
        }
    }
}

#[test]
fn a_file_that_is_right_only_once_is_named_when_the_table_goes_to_a_file() {
    if has_python("python3") {
        let once = "p = 1\ndef power(base, n):\n    global p\n    p *= base ** n\n    return p\n";
        let desk = pair(once, POWER_LOOP);
        desk.add("fine.py", POWER);
        let line = format!("check my.py fine.py --against right.py {POWERS} -o class.csv");
        let said = desk.recursee(&line).run().stderr;
        assert_contains(&said, &["worth a look: my.py (right only the first time)\n"]);
    }
}
