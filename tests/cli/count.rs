use serde_json::json;

use crate::driver::*;

#[test]
fn the_count_is_bare_exact_digits() {
    assert_eq!(output("count 0"), "0\n");
    assert_eq!(output("count 54"), "18014398509481983\n");
    assert_eq!(output("count 100"), "1267650600228229401496703205375\n");
}

#[test]
fn a_million_discs_have_301_030_digits() {
    let count = output("count 1,000,000");
    let last_digits = (0..1_000_000).fold(1u64, |power, _| power * 2 % 1_000_000_000) - 1;
    assert_eq!(count.trim_end().len(), 301_030);
    assert!(count.trim_end().ends_with(&last_digits.to_string()));
    recursee("count 1000001").refused_with(&["1,000,000"]);
}

#[test]
fn the_table_shows_time_memory_and_where_number_types_break() {
    let table = output("count 64 --table");
    let row =
        |discs: &str| table.lines().find(|line| line.trim_start().starts_with(discs)).unwrap();
    assert_contains(row("20 "), &["1,048,575", "12 days", "92 MB"]);
    assert_contains(row("32 "), &["136 years", "int32"]);
    assert_contains(row("54 "), &["double"]);
    assert_contains(row("64 "), &["5.8e11 years", "int64"]);
    let rows = rows("count 120 --table");
    assert_eq!(rows[30]["wrong_in"], json!([]));
    assert_eq!(rows[62]["wrong_in"], json!(["int32", "double"]));
    recursee("count 121 --table").refused_with(&["0 to 120"]);
}
