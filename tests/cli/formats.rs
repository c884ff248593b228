use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::Value;

use crate::driver::*;

const VIEWS: [&str; 6] = [
    "trace 3",
    "stack 3",
    "moves 3",
    "compare 3",
    "count 3 --table",
    "trace 3 --depth 2 --explain",
];

fn csv_rows(text: &str) -> Vec<csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(Result::unwrap).collect()
}

#[test]
fn json_json_lines_and_csv_hold_the_same_fields() {
    for view in VIEWS {
        let expected = rows(view);
        let array: Vec<Value> =
            serde_json::from_str(&output(&format!("{view} --format json"))).unwrap();
        assert_eq!(array, expected);
        let table = csv_rows(&output(&format!("{view} --format csv")));
        assert_eq!(table.len(), expected.len() + 1);
        for (record, row) in table[1..].iter().zip(&expected) {
            for (name, value) in row.as_object().unwrap() {
                let cell = &record[table[0].iter().position(|column| column == name).unwrap()];
                match value {
                    Value::Null => assert_eq!(cell, ""),
                    Value::String(text) => assert_eq!(cell, text),
                    nested => assert_eq!(&serde_json::from_str::<Value>(cell).unwrap(), nested),
                }
            }
        }
    }
}

#[test]
fn data_is_the_same_in_every_language() {
    for view in &VIEWS[..5] {
        assert_eq!(rows(&format!("{view} --lang ko")), rows(view));
    }
}

#[test]
fn peg_names_are_no_formulas_in_csv() {
    let table = csv_rows(&output("moves 2 --pegs =1+1,@SUM(A1),-x --format csv"));
    assert_eq!(table[1], vec!["1", "1", "'=1+1", "'@SUM(A1)"]);
    assert_eq!(&table[2][3], "'-x");
}

#[test]
fn peg_names_are_no_markup_in_markdown() {
    for names in [["a|b", "<b>", "**x**"], ["[a](b)", "```", "_&lt;_"]] {
        for view in
            ["trace 2 --explain", "moves 2", "moves 2 --sentences", "moves 2 --draw", "explain 2"]
        {
            let markdown =
                output(&format!("{view} --pegs '{}' --format markdown", names.join(",")));
            let mut text = String::new();
            for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
                match event {
                    Event::Text(piece) => text += &piece,
                    Event::Html(_) | Event::InlineHtml(_) | Event::Code(_) => panic!("{markdown}"),
                    Event::Start(Tag::Link { .. } | Tag::Strong | Tag::Emphasis) => {
                        panic!("{markdown}")
                    }
                    _ => {}
                }
            }
            assert_contains(&text, &names);
        }
    }
}

#[test]
fn a_markdown_table_has_a_row_a_step_and_changes_in_bold() {
    let markdown = output("stack 3 --format markdown");
    let events: Vec<_> = Parser::new_ext(&markdown, Options::ENABLE_TABLES).collect();
    assert_eq!(events.iter().filter(|event| **event == Event::Start(Tag::TableRow)).count(), 21);
    assert!(events.contains(&Event::Start(Tag::Strong)));
}

#[test]
fn ascii_output_has_no_drawing_characters() {
    for view in
        ["3", "trace 30 --depth 2", "stack 20 --explain --limit 30", "explain 20", "compare 6"]
    {
        assert!(output(&format!("{view} --ascii")).is_ascii(), "{view}");
        let korean = output(&format!("{view} --ascii --lang ko"));
        assert!(korean.chars().all(|c| c.is_ascii() || ('가'..='힣').contains(&c)), "{korean}");
    }
}

#[test]
fn colour_adds_no_meaning_of_its_own() {
    for view in ["trace 3 --explain", "stack 3 --explain", "explain 3"] {
        let coloured = output(&format!("{view} --color always"));
        assert!(coloured.contains('\u{1b}'));
        assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), output(view));
    }
    assert!(!output("trace 3 --format markdown --color always").contains('\u{1b}'));
}

#[test]
fn three_discs_fit_80_columns_in_both_languages() {
    let views =
        ["trace --explain", "trace --explain --depth 2", "stack --explain", "moves --explain"];
    for view in views.into_iter().chain(["explain", "explain --move 5", "compare", "count --table"])
    {
        for language in ["en", "ko"] {
            let text = output(&format!("{view} 3 --lang {language}"));
            assert!(widest_line(&text) <= 80, "{text}");
        }
    }
}

#[test]
fn a_narrow_terminal_wraps_and_keeps_every_reason() {
    for view in ["trace 3 --explain", "stack 3 --explain", "moves 3 --explain", "3 --lang ko"] {
        for columns in [30, 44, 60, 70] {
            let text = recursee(view).env("COLUMNS", &columns.to_string()).succeeds();
            assert!(widest_line(&text) <= columns, "{text}");
            let mut words = text.split_whitespace();
            for row in rows(view) {
                for word in row["why"].as_str().unwrap().split(' ') {
                    assert!(words.any(|shown| shown == word), "{word} is lost in\n{text}");
                }
            }
        }
    }
}
