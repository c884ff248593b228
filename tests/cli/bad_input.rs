use crate::driver::*;

#[test]
fn a_bad_number_of_discs_is_named_with_the_valid_range() {
    for command in ["trace", "stack", "moves", "explain", "compare"] {
        for discs in ["-1", "2.5", "three", "121", "1e99"] {
            recursee(&format!("{command} {discs}")).refused_with(&[discs, "0 to 120"]);
        }
    }
    recursee("-1").refused_with(&["0 to 120"]);
}

#[test]
fn every_other_slip_names_its_cause_and_the_way_out_in_both_languages() {
    for (line, parts) in [
        ("trace 3 --step 22", &["22", "21"][..]),
        ("trace 3 --step 0", &["21"]),
        ("trace 3 --step -4", &["-4", "21"]),
        ("stack 3 --move 8", &["8", "7"]),
        ("explain 3 --step soon", &["soon", "21", "1e27"]),
        ("trace 0 --step 1", &["'1'"]),
        ("trace 3 --limit many", &["many", "all"]),
        ("trace 3 --depth 0", &["--depth", "1"]),
        ("trace 3 --from A --to a", &["A, B, C"]),
        ("trace 3 --from D", &["'D'", "A, B, C"]),
        ("trace 3 --pegs A,B,A", &["'A'", "--pegs A,B,C"]),
        ("trace 3 --pegs A,B", &["'A,B'"]),
        ("trace 3 --pegs A,,C", &["'A,,C'"]),
        ("trace 3 4", &["'4'"]),
        ("trace", &["recursee trace 3"]),
        ("moves 3 --template {disk}", &["{disk}", "{disc}"]),
        ("moves 3 --template {disc", &["{{"]),
        ("moves 3 --template hello", &["{from}"]),
        ("moves 3 --judge leetcode", &["boj-11729"]),
        ("moves 30 --judge 1914 --limit 2", &["20", "--judge"]),
        ("moves 3 --judge cses --draw", &["--judge", "--draw"]),
        ("moves 3 --draw --format json", &["json", "text, markdown"]),
        ("trace 3 --format svg", &["svg", "jsonl"]),
        ("trace 3 --format yaml", &["yaml", "jsonl"]),
        ("trace 3 -o a.xlsx", &[".xlsx", ".csv"]),
        ("trace 3 --step 1 --move 1", &["--step", "--move"]),
        ("trace 3 --step", &["--step"]),
        ("trace 3 --explain=yes", &["--explain"]),
        ("trace 3 --color red", &["red", "never"]),
        ("trace 3 --explian", &["--explian", "--explain"]),
        ("stack 3 --depth 2", &["--depth", "trace"]),
        ("tarce 3", &["tarce", "trace"]),
        ("trace 3 --lang fr", &["fr", "--lang ko"]),
    ] {
        recursee(line).refused_with(parts);
        let korean = recursee(line).env("RECURSEE_LANG", "ko").refused_with(parts);
        assert!(korean.starts_with("오류: ") && !korean.contains(" the "), "{korean}");
    }
}

#[test]
fn too_many_rows_are_refused_with_commands_that_work() {
    let message = recursee("trace 64").refused_with(&["55,340,232,221,128,654,845", "100,000,000"]);
    let advice: Vec<_> =
        message.lines().filter_map(|line| line.strip_prefix("  recursee ")).collect();
    assert_eq!(advice.len(), 3);
    for line in advice {
        assert!(output(line).lines().count() > 10);
    }
    recursee("moves 27").refused_with(&["134,217,727"]);
    recursee("trace 64 --depth 40").refused_with(&["rows"]);
    assert_eq!(rows("moves 64 --move 18446744073709551614").len(), 2);
}

#[test]
fn escape_codes_never_reach_the_terminal() {
    for line in
        ["trace 1 --pegs \u{1b}[2J,B,C", "trace \u{1b}[2J", "moves 1 --template \u{1b}[2J{to}"]
    {
        assert!(!recursee(line).refused_with(&["\\u{1b}[2J"]).contains('\u{1b}'));
    }
}
