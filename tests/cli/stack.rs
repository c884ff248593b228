use crate::driver::*;

#[test]
fn two_discs_give_the_textbook_table_with_changes_marked() {
    assert_eq!(
        output("stack 2"),
        "\
step  op     no  x  y  sw  ptr  xstk  ystk  sstk
   1  start   2  1  3   0    0  []    []    []
   2  push    1* 1  2*  0    1* [1]*  [3]*  [0]*
   3  move    1  1  2   0    1  [1]   [3]   [0]
   4  pop     2* 1  3*  1*   0* []*   []*   []*
   5  move    2  1  3   1    0  []    []    []
   6  push    1* 2* 3   0*   1* [1]*  [3]*  [1]*
   7  move    1  2  3   0    1  [1]   [3]   [1]
   8  pop     2* 1* 3   2*   0* []*   []*   []*
   9  halt    2  1  3   2    0  []    []    []

Each row shows the state after its operation. Marked values have just changed.
"
    );
}

#[test]
fn the_first_row_of_a_window_is_marked_too() {
    assert_contains(&output("stack 2 --step 6 --limit 1"), &["push   1* 2* 3   0*   1* [1]*"]);
}

#[test]
fn rows_have_the_documented_fields_in_order() {
    assert_eq!(
        output("stack 2 --step 2 --limit 1 --format jsonl").trim_end(),
        r#"{"step":"2","op":"push","no":1,"x":1,"y":2,"sw":0,"ptr":1,"xstk":[1],"ystk":[3],"sstk":[0]}"#
    );
}

#[test]
fn a_deep_stack_shows_its_ends_to_people_and_all_of_itself_to_programs() {
    let line = "stack 100 --step 100 --limit 1";
    assert_contains(&output(line), &["99* [1 1 1 … 1 1 1 1]*"]);
    assert_eq!(rows(line)[0]["xstk"].as_array().unwrap().len(), 99);
}

#[test]
fn named_pegs_get_a_key() {
    let text = output("stack 1 --pegs L,M,R --from M");
    assert_contains(&text, &["1 = L, 2 = M, 3 = R", "start   1  2  3"]);
}
