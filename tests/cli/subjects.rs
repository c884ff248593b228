use serde_json::{Value, json};

use crate::driver::*;

pub fn samples() -> Vec<String> {
    rows("examples").iter().map(|row| row["sample"].as_str().unwrap().to_owned()).collect()
}

pub fn printed(subject: &str) -> Vec<String> {
    let rows = rows(&format!("trace {subject}"));
    rows.iter().filter_map(|row| Some(row.get("text")?.as_str()?.to_owned())).collect()
}

pub fn result(subject: &str) -> Value {
    rows(&format!("trace {subject} --step last"))[0]["value"].clone()
}

#[test]
fn every_view_takes_every_subject_in_both_languages() {
    assert_eq!(samples().len(), 22);
    let views =
        ["trace --explain", "trace --depth 2", "stack --explain", "explain", "explain --step 2"];
    for subject in samples() {
        for view in views.into_iter().chain(["tree", "tree --shared --step 2", "tree --depth 1"]) {
            for language in ["en", "ko"] {
                let line = format!("{view} {subject} --lang {language}");
                let text = recursee(&line).env("COLUMNS", "80").succeeds();
                assert!(text.lines().count() > 2 && widest_line(&text) <= 80, "{text}");
            }
        }
    }
}

#[test]
fn results_are_exact() {
    assert_eq!(result("factorial 0"), "1");
    assert_eq!(result("factorial 30"), "265252859812191058636308480000000");
    assert_eq!(result("fib 100"), "354224848179261915075");
    assert_eq!(result("fib 180"), "18547707689471986212190138521399707760");
    assert_eq!(result("fib-memo 100"), "354224848179261915075");
    assert_eq!(result("gcd 1071 462"), "21");
    assert_eq!(result("merge-sort 5 -2 4 -2"), "[-2, -2, 4, 5]");
    assert_eq!(result("merge-sort '[3, 1, 2]'"), "[1, 2, 3]");
}

#[test]
fn the_examples_of_the_unit_give_what_is_known_of_their_problems() {
    assert_eq!(result("count-letter s mississippi"), "4");
    assert_eq!([result("palindrome noon"), result("palindrome none")], ["True", "False"]);
    assert_eq!(result("list-sum 3 -1 4"), "6");
    assert_eq!([result("binary-search 7 1 3 5 7"), result("binary-search 4 1 3 5")], ["3", "-1"]);
    assert_eq!(result("power 2 100"), (1u128 << 100).to_string());
    assert_eq!(printed("inorder 4 2 6 1 3"), ["1", "2", "3", "4", "6"]);
    assert_eq!(printed("postorder 4 2 6 1 3"), ["1", "3", "2", "6", "4"]);
    assert_eq!([result("tree-height 4 2 6"), result("tree-height 1 2 3 4")], ["2", "4"]);
    assert_eq!(std::collections::HashSet::<String>::from_iter(printed("subsets 5")).len(), 32);
    // OEIS A000170.
    let solutions = (1..=8).map(|size| result(&format!("queens {size}")));
    assert_eq!(Vec::from_iter(solutions), ["1", "0", "0", "2", "10", "4", "40", "92"]);
    assert_eq!(printed("recur 4").concat(), "1231412");
}

#[test]
fn a_long_value_is_shortened_in_a_row_and_whole_in_the_explanation() {
    let whole = result("factorial 100").as_str().unwrap().to_owned();
    assert!(whole.len() == 158 && whole.starts_with("93326215443944"));
    assert_contains(&output("trace factorial 100 --step last"), &["return 93326215443944", "…"]);
    assert_contains(&output("explain factorial 100"), &[&whole]);
}

#[test]
fn prints_come_in_the_order_of_the_run() {
    assert_eq!(printed("countdown 2"), ["2: Hello, World!", "1: Hello, World!"]);
    assert_eq!(printed("down-up 2"), ["down 2", "down 1", "up 1", "up 2"]);
    assert_eq!(printed("permutations 3"), ["1 2 3", "1 3 2", "2 1 3", "2 3 1", "3 1 2", "3 2 1"]);
}

#[test]
fn a_waiting_expression_has_a_hole_until_its_value_comes_back() {
    assert_contains(
        &output("trace factorial 3 --explain"),
        &[
            "factorial(n=3)        Recursive case: 3 × □",
            "Base case",
            "return 6            3 × 2 = 6",
        ],
    );
    assert_contains(
        &output("stack fib 3 --step 7 --limit 1"),
        &[
            "   7      1  fib(n=3)     4  waiting: □ + fib(1)\n          2  fib(n=2)     4  ▶ return 1",
        ],
    );
    assert_contains(&output("stack fib 3 --step 8 --limit 1"), &["waiting: 1 + □"]);
}

#[test]
fn the_stack_of_an_example_lists_its_frames_for_programs() {
    let frame = |depth, n, line| json!({"depth": depth, "function": "factorial", "args": {"n": n}, "line": line});
    assert_eq!(rows("stack factorial 1")[2]["frames"], json!([frame(1, "1", 4), frame(2, "0", 3)]));
}

#[test]
fn hello_overflows_says_why_and_exits_0() {
    let text = output("trace hello");
    assert!(text.lines().count() < 35);
    assert_contains(&text, &["1,988 more steps", "raise RecursionError", "no base case"]);
    assert!(output("trace hello --limit all").lines().count() > 3000);
    let steps = rows("trace hello");
    assert_eq!((steps.len(), &steps[2000]["event"]), (3000, &json!("raise")));
    let report = &rows("explain hello")[0];
    assert_eq!(report["max_depth"], 1000);
    let finding = &report["findings"][0];
    assert_eq!([&finding["code"], &finding["step"]], ["no-base-case", "2001"]);
}

#[test]
fn only_fib_is_told_of_repeated_work() {
    // fib(n) makes 2·fib(n+1) − 1 calls, and 2n − 1 with a cache.
    let report = &rows("explain fib 10")[0];
    assert_eq!([&report["calls"], &report["distinct_calls"]], ["177", "11"]);
    assert_eq!(report["findings"][0]["code"], "repeated-work");
    assert_contains(&output("explain fib 10"), &["save 158 of the 177", "base case, ×55  fib(1)"]);
    assert_eq!(rows("explain fib-memo 10")[0]["calls"], "19");
    for subject in samples().iter().filter(|subject| !["hello", "fib 5"].contains(&&***subject)) {
        assert_eq!(rows(&format!("explain {subject}"))[0]["findings"], json!([]), "{subject}");
    }
}

#[test]
fn cache_hits_are_marked_leaves() {
    let steps = rows("trace fib-memo 5");
    let hits = steps.windows(2).filter(|pair| pair[0]["cached"] == true);
    let hits: Vec<_> = hits.map(|pair| [&pair[0]["args"]["n"], &pair[1]["value"]]).collect();
    assert_eq!(hits, [["2", "1"], ["3", "2"]]);
}

#[test]
fn each_limit_is_allowed_and_one_more_refused_with() {
    let chains = ["countdown", "down-up", "factorial", "fib-memo"].map(|name| (name, 900));
    for (name, most) in chains.into_iter().chain([("fib", 180), ("permutations", 8)]) {
        output(&format!("trace {name} {most} --step last"));
        for wrong in [most + 1, -1] {
            recursee(&format!("trace {name} {wrong}")).refused_with(&[&format!("0 to {most}")]);
        }
    }
    recursee(&format!("trace merge-sort {}", "1 ".repeat(65))).refused_with(&["1 to 64"]);
}

#[test]
fn a_view_that_makes_no_sense_names_one_that_does() {
    for line in ["moves fib 5", "count fib 5", "trace fib 5 --pegs A,B,C"] {
        recursee(line).refused_with(&["recursee trace fib 5"]);
    }
    recursee("trace fib 5 --move 1").refused_with(&["no moves"]);
    recursee("trace merge-sort 1,000 2").refused_with(&["'1,000'", "one number or several"]);
    recursee("explain fib 5 -o a.png").refused_with(&["recursee tree"]);
    recursee("trace fibonacci 5").refused_with(&["Did you mean fib?"]);
    recursee("trace gcd 4").refused_with(&["recursee trace gcd 48 18"]);
    recursee("examples fib --variant two-peg").refused_with(&["--variant"]);
}
