use serde_json::json;

use crate::driver::*;

#[test]
fn each_of_the_three_steps_has_its_call_and_its_pegs() {
    assert_contains(
        &output("explain 3"),
        &[
            "The call hanoi(n=2, from=A, to=B, via=C) does this (moves 1–3).",
            "\
Before                      After
  (1)      │       │           │       │       │
 (=2=)     │       │           │      (1)      │
(==3==)    │       │     →  (==3==)  (=2=)     │
───┴───────┴───────┴───     ───┴───────┴───────┴───
   A       B       C           A       B       C
 start   goal    spare       start   goal    spare
",
            "part 3, n=2        B             C          A",
            "3 + 1 + 3 = 7 moves",
        ],
    );
}

#[test]
fn one_move_is_explained_by_the_chain_of_goals_above_it() {
    assert_contains(
        &output("explain 3 --move 5"),
        &["\
    1  hanoi(n=3, from=A, to=C, via=B)  Goal: 3 discs from A to C
    2  hanoi(n=2, from=B, to=C, via=A)  3. Put back on top: 2 discs, B → C
    3  hanoi(n=1, from=B, to=A, via=C)  1. Clear the way: disc 1, B → A
       └ move disc 1: B → A             Base case: disc 1 just moves to A
"],
    );
    let chain = rows("explain 3 --move 5")[0]["chain"].clone();
    let steps: Vec<_> = chain.as_array().unwrap().iter().map(|link| &link["step"]).collect();
    assert_eq!(steps, ["1", "12", "13", "14"]);
}

#[test]
fn the_report_counts_calls_and_distinct_calls() {
    let calls = "1267650600228229401496703205375";
    assert_eq!(
        rows("explain 100"),
        [json!({"calls": calls, "distinct_calls": "297", "max_depth": 100, "findings": []})]
    );
}

#[test]
fn the_pictures_fit_the_page_at_any_size() {
    for discs in [1, 5, 6, 10, 11, 120] {
        let text = output(&format!("explain {discs}"));
        assert!(widest_line(&text) <= 80 && text.lines().count() < 130, "{text}");
    }
}
