//! Versions whose numbers differ, and exams.

use std::collections::HashSet;

use itertools::Itertools;

use super::{can_print, printed};
use crate::driver::*;
use crate::own::cases::Desk;

/// Each version's answers, by the number of the exercise.
fn keys(options: &str) -> Vec<Vec<String>> {
    let key = output(&format!("handout {options} --key"));
    let tables = key.split("| Version ").skip(1).map(|table| {
        let rows = table.lines().skip(2).take_while(|line| line.starts_with('|'));
        rows.map(|row| row.split_whitespace().join(" ")).collect()
    });
    tables.collect()
}

#[test]
fn thirty_copies_of_each_lesson_have_thirty_keys_and_no_answer_in_common() {
    for row in rows("lesson") {
        let name = row["name"].as_str().unwrap();
        let keys = keys(&format!("{name} --copies 30 --vary-numbers"));
        assert_eq!(HashSet::<&Vec<_>>::from_iter(&keys).len(), 30, "{name}");
        for exercise in 0..keys[0].len() {
            assert!(!keys.iter().map(|key| &key[exercise]).all_equal(), "{name} {exercise}");
        }
    }
}

/// Keys are in print for these seeds.
#[test]
fn a_seed_keeps_its_numbers() {
    let key = |row: &serde_json::Value| {
        let name = row["name"].as_str().unwrap();
        let keys = keys(&format!("{name} --copies 2 --seed 7 --vary-numbers"));
        format!("{name}\n{}", keys.concat().join("\n"))
    };
    insta::assert_snapshot!(rows("lesson").iter().map(key).join("\n\n"));
}

#[test]
fn sheets_that_differ_and_have_one_key_count_as_one() {
    // Each makes four calls.
    let exercise = "type: predict\nof: list-sum 1 2 3\nor: list-sum {2..9} 2 3\nwhat: calls";
    let desk = Desk::with("a.md", format!("# A\n```exercise\n{exercise}\n```\n"));
    let said = desk.recursee("handout a.md --copies 4 --vary-numbers").run().stderr;
    assert_contains(&said, &["3 of the 4", "Widen"]);
    assert_contains(&recursee("handout trees --copies 30").run().stderr, &["--vary-numbers"]);
}

#[test]
fn an_exam_is_one_paper_of_exercises_whose_points_add_up() {
    let exam =
        output("handout trees backtracking --exam --format text").replace("\npoint", " point");
    assert_eq!(exam.matches("====\n").count(), 1);
    assert!(exam.contains("Exercise 10.") && !exam.contains("Goal:") && !exam.contains("Summary"));
    let points = |text: &str| -> Vec<usize> {
        let before = text.split(" point").map(|part| part.rsplit(['(', ' ', '\n']).next().unwrap());
        before.filter_map(|word| word.parse().ok()).collect()
    };
    let (head, exercises) = exam.split_once("Exercise 1.").unwrap();
    assert_eq!((points(exercises).len(), points(head)), (10, vec![points(exercises).iter().sum()]));
}

#[test]
fn an_exam_that_shows_one_of_its_answers_says_so() {
    let said = |lessons| recursee(&format!("handout {lessons} --exam")).run().stderr;
    assert_contains(&said("divide-and-conquer finding-bugs"), &["exercise 2", "exercise 8"]);
    assert_eq!(said("returning trees finding-bugs"), "");
}

#[test]
fn each_copy_counts_its_own_pages_and_starts_on_a_new_leaf() {
    if can_print() {
        for line in ["three-steps --copies 3", "trees --copies 3 --vary-numbers --exam"] {
            let pages = printed(line);
            let starts = pages.iter().positions(|page| page.contains("Name")).collect_vec();
            assert_eq!(starts.len(), 3, "{line}");
            for start in starts {
                assert!(start % 2 == 0 && pages[start].trim_end().ends_with(" 1"), "{line}");
            }
        }
    }
}

#[test]
fn java_and_c_leave_no_python_on_a_sheet_or_in_its_key() {
    for (code, language) in ["java", "c"].into_iter().cartesian_product(["en", "ko"]) {
        let key = output(&format!("handout all --key --code {code} --lang {language}"));
        for python in
            ["def ", "None", "True", "False", "len(", "Python", "파이썬", "RecursionError"]
        {
            assert!(
                !key.replace("typedef", "").contains(python),
                "{python} with {code} in {language}"
            );
        }
    }
}
