//! The debugger's commands for lines and variables.

use itertools::Itertools;
use serde_json::Value;

use super::cases::*;
use crate::driver::*;

const QUEENS: &str = "\
col, down, up = [False] * 4, [False] * 8, [False] * 8
found = 0
def place(i):
    global found
    if i == 4:
        found += 1
        return
    for j in range(4):
        if not col[j] and not down[i + j] and not up[i - j + 3]:
            col[j] = down[i + j] = up[i - j + 3] = True
            place(i + 1)
            col[j] = down[i + j] = False
place(0)";

fn stops(desk: &Desk, subject: &str, commands: &str) -> Vec<Value> {
    json_lines(
        &desk.recursee(&format!("debug {subject} --format jsonl")).input(commands).succeeds(),
    )
}

fn said(desk: &Desk, subject: &str, commands: &[&str]) -> String {
    let commands = commands.iter().map(|command| format!("-x '{command}'")).join(" ");
    let outcome = desk.recursee(&format!("debug {subject} {commands}")).env("COLUMNS", "200").run();
    outcome.stdout + &outcome.stderr
}

#[test]
fn many_marks_are_named_one_by_one() {
    let source = "seen = [False] * 9\ndef f(n):\n    seen[n] = True\n    if n: f(n - 1)\nf(4)";
    for (file, desk) in desks(&[("my.py", source)]) {
        assert_contains(
            &said(&desk, file, &["next"]),
            &["seen[0]: False → True", "seen[4]: False → True"],
        );
    }
}

#[test]
fn line_visits_the_rows_of_the_trace_and_backwards_undoes_forwards() {
    for (file, desk) in desks(&[("my.py", QUEENS)]) {
        for subject in [file, "3", "merge-sort 3 1 2"] {
            let rows = json_lines(
                &desk.recursee(&format!("trace {subject} --lines --format jsonl")).succeeds(),
            );
            let count = rows.len() - 1;
            let there_and_back =
                stops(&desk, subject, &("line\n".repeat(count) + &"line -1\n".repeat(count)));
            assert_eq!(
                there_and_back,
                [&rows[1..], &rows[..count].iter().rev().cloned().collect_vec()].concat()
            );
            let commands = "line\nlocals\n".repeat(count) + &"line -1\nlocals\n".repeat(count - 1);
            let text = desk.recursee(&format!("debug {subject}")).input(commands).succeeds();
            let replies = text.split("\nstep ").skip(1).map(str::trim_end).collect_vec();
            assert!(replies.len() > count && replies.iter().eq(replies.iter().rev()));
        }
    }
}

#[test]
fn break_and_watch_stop_at_the_rows_that_a_filter_finds_in_both_directions() {
    type Filter = fn(&Value) -> bool;
    let triggers: [(&str, Filter); 6] = [
        ("break 10", |row| row["line"] == 10),
        ("break at 8", |row| row["line"] == 8),
        ("break j == 3", |row| row["changed"]["j"] == "3"),
        ("break col[2] == True", |row| row["changed"]["col[2]"] == "True"),
        ("break 12 and i == 1", |row| row["line"] == 12 && row["args"]["i"] == "1"),
        ("watch up", |row| {
            row["changed"]
                .as_object()
                .is_some_and(|all| all.keys().any(|path| path.starts_with("up")))
        }),
    ];
    for (file, desk) in desks(&[("my.py", QUEENS)]) {
        let rows = json_lines(&desk.recursee("trace my.py --lines --format jsonl").succeeds());
        for (command, filter) in triggers {
            let hits = rows.iter().filter(|row| filter(row)).cloned().collect_vec();
            let commands =
                format!("{command}\n{}{}", "c\n".repeat(hits.len() + 1), "rc\n".repeat(hits.len()));
            let back = hits.iter().rev().cloned().collect_vec();
            assert!(!hits.is_empty(), "{command}");
            assert_eq!(
                stops(&desk, file, &commands),
                [&hits, &rows[rows.len() - 1..], &back].concat(),
                "{command}"
            );
        }
    }
}

#[test]
fn the_stack_versions_variables_can_be_watched_at_any_size() {
    let (desk, table) = (Desk::empty(), rows("stack 3"));
    let steps = |rows: Vec<Value>| rows.iter().map(|row| row["step"].clone()).collect_vec();
    let changes = |name: &str| {
        table
            .iter()
            .tuple_windows()
            .filter(|(a, b)| a[name] != b[name])
            .map(|(_, row)| row.clone())
            .collect_vec()
    };
    let becomes_two = changes("sw").into_iter().filter(|row| row["sw"] == 2).collect_vec();
    for (command, hits) in [("watch ptr", changes("ptr")), ("break sw == 2", becomes_two)] {
        assert!(hits.len() > 1);
        assert_eq!(
            steps(stops(&desk, "3", &format!("{command}\n{}", "c\n".repeat(hits.len())))),
            steps(hits),
            "{command}"
        );
    }
    assert_contains(
        &said(&desk, "100", &["break ptr == 100", "break 2 and n == 101"]),
        &["ptr == 100. It never", "101 (Python). It never"],
    );
}

#[test]
fn the_cause_of_each_wrong_answer_is_on_the_screen_within_three_commands() {
    let flood = "\
n, m, g = 2, 3, [[1, 1, 1], [0, 0, 0]]
def fill(x, y):
    g[x][y] = 2
    ny = y + 1
    if 0 <= ny < n and g[x][ny] == 1:
        fill(x, ny)
fill(0, 0)";
    let sort = "void ms(int a[], int l, int r) {\n if (l >= r) return;\n int mid = (l + r) / 2;\n ms(a, l, mid - 1);\n ms(a, mid + 1, r);\n}\n\
        int main(void) { int a[] = {5, 2, 4, 1, 6, 3}; ms(a, 0, 5); }";
    let reverse = "struct Node { int data; Node *next; };\nNode *rev(Node *h) {\n if (!h->next) return h;\n Node *nh = rev(h->next);\n\
        nh->next = h;\n h->next = 0;\n return nh;\n}\nint main() { rev(new Node{1, new Node{2, new Node{3, 0}}}); }";
    let cases: [(&str, &str, &[&str], &[&str]); 4] = [
        ("my.py", flood, &["break 5 and ny == 2", "c"], &["0 <= 2 < 2 and …: false"]),
        ("my.py", QUEENS, &["step", "next"], &["leaves changed: up["]),
        ("my.c", sort, &["step", "scene"], &["a  5  2  4  1  6  3\n   l──r\n"]),
        ("my.cpp", reverse, &["goto 5.2", "scene"], &["nh.next: node 2 → node 1", "[1]→ 2 → NULL"]),
    ];
    for (file, source, commands, expected) in cases {
        for (_, desk) in desks(&[(file, source)]) {
            assert_contains(&said(&desk, file, commands), expected);
        }
    }
}

#[test]
fn a_waiting_call_shows_its_expression_and_its_loop_variables() {
    let sources = [
        (
            "my.py",
            "def f(n):\n    if n < 2: return 1\n    for k in range(7, 9):\n        return n * f(n - 1)\nf(3)",
        ),
        (
            "my.c",
            "int f(int n) {\n if (n < 2) return 1;\n for (int k = 7; k < 9; k++)\n  return n * f(n - 1);\n}\nint main(void) { f(3); }",
        ),
        (
            "my.cpp",
            "int f(int n) {\n if (n < 2) return 1;\n for (int k = 7; k < 9; k++)\n  return n * f(n - 1);\n}\nint main() { f(3); }",
        ),
        (
            "My.java",
            "class M { static int f(int n) {\n if (n < 2) return 1;\n for (int k = 7; ; k++)\n  return n * f(n - 1);\n}\npublic static void main(String[] a) { f(3); } }",
        ),
    ];
    for (file, desk) in desks(&sources) {
        assert_contains(
            &said(&desk, file, &["goto 3", "bt", "goto last"]),
            &["k=7  waiting: 3 * □", "waiting: 2 * □", "3 * 2 = 6"],
        );
    }
}

#[test]
fn print_takes_any_item_or_field_and_says_which_part_is_missing() {
    let source = "\
class Node:
    def __init__(self, key, next=None): self.key, self.next = key, next
class Solver:
    def f(self, a, i):
        self.memo = {(0, 1): 'x'}
        return i or self.f(a, i + 1)
Solver().f([Node(1), Node(2, Node(3))], 0)";
    for (file, desk) in desks(&[("my.py", source)]) {
        let commands = [
            "goto 2",
            "p a[i].next.key",
            "p a[-1]->next",
            "p self.memo[i - 1, i]",
            "p a[0].next.key",
            "p a[5]",
        ];
        let parts = [
            "key = 3\n",
            "next = Node(3)\n",
            "i] = 'x'\n",
            "a[0].next is None",
            "there is no a[5]",
        ];
        assert_contains(&said(&desk, file, &commands), &parts);
    }
}

#[test]
fn next_passes_over_a_lines_calls_and_old_abbreviations_keep_their_commands() {
    let desk = Desk::empty();
    let places = stops(&desk, "3", "goto 1.2\nnext\nprevious\nback\nli\nlin 2\nst 1\n");
    let places =
        places.iter().map(|row| format!("{} {}", row["step"], row["substep"])).collect_vec();
    assert_eq!(places, [r#""1" 2"#, r#""10" 1"#, r#""1" 2"#, r#""1" null"#, r#""1" 2"#]);
    assert_contains(
        &said(&desk, "3", &["li", "lo", "wa n", "sc"]),
        &["def hanoi", "via = B", "a change of n", "┴"],
    );
}
