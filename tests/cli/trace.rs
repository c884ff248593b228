use serde_json::json;

use crate::driver::*;

#[test]
fn two_discs_with_the_three_steps_beside_them() {
    assert_eq!(
        output("trace 2 --explain"),
        "\
To move n discs from the start peg (from) to the goal peg (to):
  1. move the top n-1 discs out of the way, to the spare peg (via)
  2. move disc n, the largest, to the goal peg
  3. move the n-1 discs from the spare peg onto it
  - Base case: a single disc just moves

step  call                               why
   1  hanoi(n=2, from=A, to=C, via=B)    Goal: 2 discs from A to C
   2  ├ hanoi(n=1, from=A, to=B, via=C)  1. Clear the way: disc 1, A → B
   3  │ ├ move disc 1: A → B             Base case: disc 1 just moves to B
   4  │ └ return                         1. Done: disc 2 is free to move
   5  ├ move disc 2: A → C               2. Move the largest: disc 2, A → C
   6  ├ hanoi(n=1, from=B, to=C, via=A)  3. Put back on top: disc 1, B → C
   7  │ ├ move disc 1: B → C             Base case: disc 1 just moves to C
   8  │ └ return                         3. Done: 2 discs are on C
   9  └ return                           Solved: 2 discs on C in 3 moves
"
    );
}

#[test]
fn a_bare_subject_means_an_explained_trace() {
    let long_form = output("trace 3 --explain");
    for line in ["3", "hanoi 3", "--lang en 3 --explain", "trace hanoi 3 --explain"] {
        assert_eq!(output(line), long_form, "{line}");
    }
}

#[test]
fn a_folded_call_says_what_it_achieves_and_steps_keep_their_numbers() {
    assert_eq!(
        output("trace 5 --depth 2"),
        "\
step  call                               achieves
   1  hanoi(n=5, from=A, to=C, via=B)
   2  ├ hanoi(n=4, from=A, to=B, via=C)  Takes 4 discs A → B (moves 1–15)
  47  ├ move disc 5: A → C
  48  ├ hanoi(n=4, from=B, to=C, via=A)  Takes 4 discs B → C (moves 17–31)
  93  └ return
"
    );
    let inside_a_fold = rows("trace 5 --depth 2 --step 50");
    assert_eq!([&inside_a_fold[0]["step"], &inside_a_fold[0]["last_step"]], ["48", "92"]);
    assert_eq!(inside_a_fold[1].get("last_step"), None);
    assert_eq!(rows("trace 120 --depth 3").len(), 3 * 3 + 4);
}

#[test]
fn rows_have_the_documented_fields_in_order() {
    assert_eq!(
        output("trace 2 --step 3 --limit 1 --format jsonl"),
        r#"{"step":"3","event":"move","depth":2,"function":"hanoi","args":{"n":"1","from":"A","to":"B","via":"C"},"move":"1","disc":1,"from":"A","to":"B"}"#.to_owned() + "\n"
    );
    assert_eq!(rows("trace 2 --step last")[0].get("value"), Some(&json!(null)));
}

#[test]
fn a_window_is_that_slice_of_the_whole_in_every_view() {
    for view in ["trace 4 --explain", "stack 4 --explain --from B"] {
        let whole = rows(view);
        for first in 1..=whole.len() {
            let expected = &whole[first - 1..whole.len().min(first + 4)];
            assert_eq!(rows(&format!("{view} --step {first} --limit 5")), expected);
        }
    }
    assert_eq!(rows("moves 4 --move 6 --limit 7"), rows("moves 4")[5..12]);
}

#[test]
fn a_far_move_of_a_hundred_discs_is_exact() {
    // 10^27 ends in 27 zero bits, so it moves disc 28.
    let row = &rows("trace 100 --move 1e27 --limit 1")[0];
    assert_eq!(row["move"], format!("1{}", "0".repeat(27)));
    assert_eq!((&row["disc"], &row["depth"]), (&json!(28), &json!(73)));
    assert_eq!(rows("trace 64 --move 2^63 --limit 1")[0]["disc"], 64);
}

#[test]
fn a_deep_trace_gives_its_depth_as_a_number_and_stays_narrow() {
    let text = output("trace 120 --limit 400");
    assert_contains(&text, &["[120] ", "hanoi(n=1,"]);
    assert!(widest_line(&text) <= 80);
}

#[test]
fn a_streamed_table_stays_aligned_to_its_last_row() {
    let text = output("trace 12 --explain");
    let column = |line: &str, word| widest_line(line.split(word).next().unwrap());
    let header = text.lines().find(|line| line.contains("why")).unwrap();
    let last = text.lines().last().unwrap();
    assert!(last.starts_with("12285  └ return"));
    assert_eq!(column(last, "Solved"), column(header, "why"));
}

#[test]
fn pegs_can_be_named_and_chosen() {
    let first_call = |options: &str| rows(&format!("trace 1 {options}"))[0]["args"].clone();
    let call = |from, to, via| json!({"n": "1", "from": from, "to": to, "via": via});
    assert_eq!(
        first_call("--pegs 왼쪽,가운데,오른쪽 --to 가운데"),
        call("왼쪽", "가운데", "오른쪽")
    );
    assert_eq!(first_call("--from b --to 1"), call("B", "A", "C"));
    assert_eq!(first_call("--from C"), call("C", "A", "B"));
    assert_eq!(first_call("--pegs 0,1,2 --from 1"), call("1", "2", "0"));
}

#[test]
fn zero_discs_are_no_error() {
    for view in ["trace", "stack", "compare", "explain", "moves --explain"] {
        assert_contains(&output(&format!("{view} 0")), &["0 moves"]);
    }
    assert_eq!(output("trace 0 --format json"), "[\n]\n");
    assert_eq!(output("moves 0"), "0\n");
    assert_eq!(output("moves 0 --judge 12946"), "[]\n");
}
