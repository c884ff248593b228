//! The debugger in line mode.

use serde_json::Value;

use crate::driver::*;

fn with_commands(subject: &str, commands: &[&str]) -> String {
    let options =
        commands.iter().map(|command| format!(" -x {}", shlex::try_quote(command).unwrap()));
    format!("debug {subject}{}", String::from_iter(options))
}

/// The step at which each moving command stops.
fn stops(subject: &str, commands: &[&str]) -> Vec<u128> {
    let rows = rows(&with_commands(subject, commands));
    rows.iter().map(|row| row["step"].as_str().unwrap().parse().unwrap()).collect()
}

#[test]
fn each_moving_command_prints_the_trace_row_where_it_stops_and_nothing_else_is_printed() {
    let trace = rows("trace 3");
    let commands =
        ["step", "bt", "next", "print", "why", "previous", "pegs", "goto move 4", "list", "help"];
    assert_eq!(
        rows(&with_commands("3", &commands)),
        [2, 10, 2, 11].map(|step| trace[step - 1].clone())
    );
}

#[test]
fn moving_commands_stop_where_the_manual_says() {
    assert_eq!(
        stops("3", &["s", "step 5", "back", "back 2", "back 99", "s 1e30"]),
        [2, 7, 6, 4, 1, 21]
    );
    assert_eq!(
        stops("3", &["goto 4", "n", "n", "previous", "previous", "previous"]),
        [4, 5, 6, 5, 3, 2]
    );
    assert_eq!(stops("3", &["goto 3", "finish", "finish", "fin", "finish"]), [3, 5, 10, 21, 21]);
    assert_eq!(stops("3", &["goto 4", "up", "finish"]), [4, 10]);
    assert_eq!(
        stops("3", &["goto last", "goto move last", "goto 2^3", "c", "rc"]),
        [21, 18, 8, 21, 1]
    );
    assert_eq!(stops("3", &["s", "quit", "s"]), [2]);
}

#[test]
fn a_breakpoint_stops_at_the_rows_that_match_it_in_both_directions() {
    let number = |value: &Value| value.as_str().unwrap().parse::<i64>().unwrap();
    type Matches<'a> = &'a dyn Fn(&Value) -> bool;
    let is_call = |row: &Value| row["event"] == "call";
    let cases: [(&str, &str, Matches); 10] = [
        ("4", "n == 1 and from == B", &|r| {
            is_call(r) && r["args"]["n"] == "1" && r["args"]["from"] == "B"
        }),
        ("4", "disc>=3 or n=2&&to!=c", &|r| {
            r["disc"].as_u64() >= Some(3)
                || is_call(r) && r["args"]["n"] == "2" && r["args"]["to"] != "C"
        }),
        ("4", "disc == 1 and to == 2", &|r| r["disc"] == 1 && r["to"] == "B"),
        ("3", "line 6", &|r| r["disc"].as_u64() > Some(1)),
        ("3", "hanoi if arg.n < 3", &|r| is_call(r) && r["args"]["n"] != "3"),
        // One frame occurs at many depths, so a call that was empty at one may hold a hit at another.
        ("fib 9", "depth == 6 and n == 1", &|r| {
            is_call(r) && r["depth"] == 6 && r["args"]["n"] == "1"
        }),
        ("fib 8", "value > 4", &|r| r["event"] == "return" && number(&r["value"]) > 4),
        ("fib 3", "fib", &is_call),
        ("gcd 18 48", "a > b", &|r| {
            is_call(r) && number(&r["args"]["a"]) > number(&r["args"]["b"])
        }),
        ("merge-sort 3 1 2", "value == [1,2]", &|r| r["value"] == "[1, 2]"),
    ];
    for (subject, condition, matches) in cases {
        let trace = rows(&format!("trace {subject}"));
        let last = trace.len() as u128;
        let hits: Vec<u128> =
            (2..last).filter(|&step| matches(&trace[step as usize - 1])).collect();
        assert!(!hits.is_empty());
        let set = format!("break {condition}");
        let [on, back] =
            ["continue", "reverse-continue"].map(|command| vec![command; hits.len() + 1]);
        let expected = hits.iter().chain([&last]).chain(hits.iter().rev()).chain([&1]).copied();
        assert_eq!(
            stops(subject, &[vec![&*set], on, back].concat()),
            Vec::from_iter(expected),
            "{condition}"
        );
    }
}

#[test]
fn a_search_crosses_runs_that_nobody_could_step_through() {
    // The first call, then the 3·(2⁹⁹ − 1) steps of the tower above the largest disc.
    assert_eq!(stops("100", &["break disc == 100", "c"]), [3 * ((1 << 99) - 1) + 2]);
    assert_eq!(stops("100", &["break n == 101", "c", "rc"]), [3 * ((1 << 100) - 1), 1]);
    let row = &rows(&with_commands("fib 150", &["break depth == 76 and n == 0", "c"]))[0];
    assert_eq!((&row["depth"], &row["args"]["n"]), (&76.into(), &"0".into()));
    assert_contains(&output(&with_commands("100", &["b n == 101"])), &["never holds"]);
}

#[test]
fn breakpoints_are_listed_and_deleted() {
    assert_eq!(
        stops("3", &["b disc == 2", "b disc == 3", "delete 1", "c", "delete", "c"]),
        [11, 21]
    );
    assert_contains(
        &output(&with_commands("3", &["b n == 1", "b disc == 3", "d 1", "info b"])),
        &["2  disc == 3"],
    );
}

#[test]
fn looking_around_follows_the_selected_frame() {
    assert_contains(
        &output(&with_commands(
            "3",
            &["goto 4", "up", "bt", "p to", "list c", "pegs", "stack", "down", "p disc"],
        )),
        &[
            "step 4/21, depth 3: move disc 1: A → C\n  Base case",
            "▶  2 hanoi(n=2, from=A, to=B, via=C)     5  in part 1; next, disc 2 moves A → B",
            "to = B",
            "▶   8      hanoi(n - 1, from, via, to);",
            "A (start): from the bottom, 3 2\nB (goal): empty",
            "   4  move   1  1  3   0    2  [1 1]  [3 2]  [0 0]",
            "disc = 1",
        ],
    );
}

#[test]
fn a_slip_is_pointed_at_and_the_session_goes_on() {
    for (command, under, advice) in [
        ("stpe", "stpe", "Did you mean step?"),
        ("step two", "two", "whole number"),
        ("next 2", "2", "nothing after"),
        ("goto move 8", "8", "1 to 7"),
        ("break m == 1", "m ==", "n, from, to, via"),
        ("break n === 1", "===", "=="),
        ("break n == 1 nd from == B", "nd", "\"and\""),
        ("break from == D", "D", "A, B, C"),
        ("break from < B", "<", "not a number"),
        ("break n == B", "B", "is a number"),
        ("break (n == 1)", "(", "parentheses"),
        ("break line 9", "9", "from: 1, 2, 3, 4"),
        ("print frm", "frm", "Did you mean from?"),
        ("delete 4", "4", "breakpoints"),
    ] {
        let outcome = recursee(&with_commands("3", &[command, "step"])).run();
        let pointer = format!("  {command}\n  {}^\n", " ".repeat(command.find(under).unwrap()));
        assert_contains(&outcome.stderr, &[&pointer, advice]);
        assert!(outcome.code == Some(2) && outcome.stdout.starts_with("step 2/21"));
    }
}

#[test]
fn commands_come_from_a_pipe_however_it_was_saved() {
    let script = "step 2\r\n\r\n# a remark\r\nnonsense\r\nnext\r\n";
    let utf16: Vec<u8> = crate::own::cases::utf16(script);
    for bytes in [script.as_bytes(), &utf16] {
        let text = recursee("debug 3").input(bytes).succeeds();
        let stops: Vec<_> =
            text.lines().filter_map(|line| line.strip_prefix("step ")?.split_once('/')).collect();
        assert_eq!(Vec::from_iter(stops.iter().map(|stop| stop.0)), ["1", "3", "5"]);
    }
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    recursee("debug 3 --format csv").refused_with(&["text, jsonl, html"]);
    recursee("debug 3 --depth 2").refused_with(&["web page"]);
    recursee("debug 3 --format html -x step").refused_with(&["--step"]);
    recursee("debug 11 --format html").refused_with(&["6,141", "5,000", "--depth"]);
    assert_eq!(output("debug 0"), "");
}

#[test]
fn the_stack_versions_variables_can_be_printed_and_its_names_tested() {
    let session =
        output("debug 3 -x 'break no == 1 and x == 3' -x continue -x 'print sstk' -x 'print ptr'");
    assert_contains(&session, &["step 7/21", "sstk = [0 1]", "ptr = 2"]);
}
