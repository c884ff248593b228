use crate::driver::*;

const THREE_DISCS: &str = "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n";

#[test]
fn the_default_is_the_judges_output() {
    for line in
        ["moves 3", "moves 3 --judge boj-11729", "moves 3 --judge 1914", "moves 3 --judge cses"]
    {
        assert_eq!(output(line), THREE_DISCS);
    }
}

#[test]
fn a_long_list_is_the_binary_solution() {
    let mut expected = String::from("131071\n");
    for k in 1..1u32 << 17 {
        expected += &format!("{} {}\n", (k & (k - 1)) % 3 + 1, ((k | (k - 1)) + 1) % 3 + 1);
    }
    assert!(output("moves 17") == expected);
}

#[test]
fn baekjoon_1914_wants_only_the_count_above_twenty_discs() {
    assert_eq!(output("moves 20 --judge boj-1914").lines().count(), 1 << 20);
    assert_eq!(output("moves 21 --judge boj-1914"), "2097151\n");
    assert_eq!(output("moves 100 --judge boj-1914"), "1267650600228229401496703205375\n");
}

#[test]
fn programmers_wants_one_nested_list() {
    assert_eq!(output("moves 2 --judge programmers-12946"), "[[1,2],[1,3],[2,3]]\n");
    assert_eq!(output("moves 2 --judge 12946 --move last"), "[[2,3]]\n");
}

#[test]
fn a_size_outside_the_judges_range_gets_a_note() {
    let outcome = recursee("moves 17 --judge cses --limit 1").run();
    assert_eq!((outcome.code, &*outcome.stdout), (Some(0), "1 3\n"));
    assert_contains(&outcome.stderr, &["1 to 16"]);
}

#[test]
fn a_window_leaves_the_count_out_and_a_step_means_the_next_move() {
    assert_eq!(output("moves 3 --limit 2"), "1 3\n1 2\n");
    assert_eq!(output("moves 3 --step 12"), "2 1\n2 3\n1 3\n");
    assert_eq!(output("moves 3 --step 11 --limit 1"), "1 3\n");
    let past_the_last_move = recursee("moves 3 --step last").run();
    assert_eq!((past_the_last_move.code, &*past_the_last_move.stdout), (Some(0), ""));
    assert_contains(&past_the_last_move.stderr, &["before that step"]);
}

#[test]
fn sentences_and_templates_word_each_move() {
    assert_eq!(output("moves 1 --sentences"), "Move disc 1 from A to C.\n");
    assert_eq!(
        output("moves 1 --sentences --lang ko"),
        "1번 원판을 A 기둥에서 C 기둥으로 옮깁니다.\n"
    );
    assert_eq!(
        output("moves 2 --template '{move}) {{{disc}}} {from}->{to}' --pegs {to},y,z"),
        "1) {1} {to}->y\n2) {2} {to}->z\n3) {1} y->z\n"
    );
}

#[test]
fn the_pegs_are_drawn_after_each_move() {
    assert_eq!(
        output("moves 2 --draw --move 2 --limit 1"),
        "\
Before move 2
  │     │     │
(=2=)  (1)    │
──┴─────┴─────┴──
  A     B     C

Move 2: disc 2, A → C
  │     │     │
  │    (1)  <#2#>
──┴─────┴─────┴──
  A     B     C
"
    );
}

#[test]
fn each_move_is_explained_as_a_step_of_the_call_that_it_serves() {
    assert_contains(
        &output("moves 3 --explain"),
        &[
            "   3     1  C → B  hanoi(2, A, B, C)  3. Put back on top: disc 1, C → B",
            "   4     3  A → C  hanoi(3, A, C, B)  2. Move the largest: disc 3, A → C",
        ],
    );
}

#[test]
fn standard_input_is_read_however_it_was_saved() {
    let saved: [&[u8]; 7] = [
        b"3",
        b"\xEF\xBB\xBF3\r\n",
        b"\r\n\r\n  3 \t\r\n\r\n",
        b"\xFF\xFE3\x00\r\x00\n\x00",
        "\u{a0}３\u{3000}\n".as_bytes(),
        b"\xA3\xB3\r\n",
        b"3\r\n\x1a",
    ];
    for bytes in saved {
        assert_eq!(recursee("moves").input(bytes).succeeds(), THREE_DISCS, "{bytes:?}");
    }
    recursee("moves").refused_with(&["no number", "0 to 120"]);
    recursee("moves").input("3\n4\n").refused_with(&["'3 4'", "0 to 120"]);
    recursee("moves").input("three").refused_with(&["'three'", "0 to 120"]);
}
