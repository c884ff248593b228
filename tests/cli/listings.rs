//! Every listing is compiled and run, and must print what its recording shows.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use itertools::Itertools;

use crate::driver::*;
use crate::subjects::{printed, result};

const INPUTS: [(&str, &[&str]); 20] = [
    ("countdown", &["0", "3"]),
    ("down-up", &["0", "3"]),
    ("factorial", &["0", "20"]),
    ("fib", &["0", "1", "15"]),
    ("fib-memo", &["0", "90"]),
    ("gcd", &["48 18", "0 7", "1000000000000000000 6"]),
    ("permutations", &["0", "4"]),
    ("merge-sort", &["7", "5 -2 4 1 4"]),
    ("count-letter", &["z a", "a banana"]),
    ("palindrome", &["a", "noon", "abca", "racecar"]),
    ("list-sum", &["7", "3 -1 4"]),
    ("binary-search", &["1 1", "4 1 3 5", "9 1 3 5 7 9"]),
    ("power", &["5 0", "2 62", "3 13"]),
    ("inorder", &["1", "4 2 6 1 3 3"]),
    ("postorder", &["1", "4 2 6 1 3 3"]),
    ("tree-height", &["1", "4 2 6 1 3 3"]),
    ("subsets", &["0", "4"]),
    ("queens", &["1", "3", "5"]),
    ("flood-fill", &[".x x.", "..x .x. ..."]),
    ("recur", &["0", "5"]),
];

/// Saves and builds the listing, and returns how to run it.
type Build = fn(&str, &Path) -> Vec<String>;

fn save(listing: &str, file: &str, folder: &Path) {
    // The file's extension picks the language.
    recursee(&format!("examples {listing} -o {file}")).in_folder(folder).succeeds();
}

fn python(listing: &str, folder: &Path) -> Vec<String> {
    save(listing, "main.py", folder);
    vec!["python3".into(), "main.py".into()]
}

fn c(listing: &str, folder: &Path) -> Vec<String> {
    save(listing, "main.c", folder);
    let warnings = if listing == "hello" { "" } else { "-Wall -Wextra -pedantic -Werror" };
    tool(&format!("cc -std=c99 -O0 {warnings} main.c -o main"), folder);
    vec![folder.join("main").display().to_string()]
}

fn java(listing: &str, folder: &Path) -> Vec<String> {
    save(listing, "Main.java", folder);
    tool("javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror Main.java", folder);
    ["java", "-cp", ".", "Main"].map(String::from).into()
}

fn listings_print_what_was_recorded(build: Build) {
    let folder = tempfile::tempdir().unwrap();
    let command = |words: &[String]| {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&folder);
        command
    };
    let run = |words: &[String], input: &str| {
        let outcome = run_with_input(&mut command(words), format!("{input}\n").as_bytes());
        assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
        outcome.stdout.lines().map(String::from).collect::<Vec<_>>()
    };
    for ((name, inputs), variant) in INPUTS.into_iter().cartesian_product(["", " --variant stack"])
    {
        let program = build(&format!("{name}{variant}"), folder.path());
        for input in inputs {
            let subject = format!("{name} {input}");
            let mut expected = printed(&subject);
            expected.extend(result(&subject).as_str().map(String::from));
            // Python alone writes `True`.
            let lower = |lines: Vec<String>| lines.join("\n").to_lowercase();
            assert_eq!(lower(run(&program, input)), lower(expected), "{subject}{variant}");
        }
    }
    for variant in ["four-parameter", "two-peg", "stack", "collecting"] {
        let program = build(&format!("hanoi --variant {variant}"), folder.path());
        for discs in ["0", "1", "6"] {
            let expected = output(&format!("moves {discs}"));
            assert_eq!(run(&program, discs), Vec::from_iter(expected.lines()), "{variant} {discs}");
        }
    }

    let mut hello = command(&build("hello", folder.path()));
    let mut child = hello.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let lines: Vec<String> = lines.take(10_000_000).collect();
    assert_eq!(lines[..990], printed("hello")[..990]);
    assert!(!child.wait().unwrap().success());
}

#[test]
fn python_listings() {
    if has_program("python3") {
        listings_print_what_was_recorded(python);
    }
}

#[test]
fn c_listings() {
    if has_program("cc") {
        listings_print_what_was_recorded(c);
    }
}

#[test]
fn java_listings() {
    if has_program("javac") {
        listings_print_what_was_recorded(java);
    }
}

#[test]
fn no_example_is_left_out_of_these_tests() {
    let tested = ["hanoi", "hello"].into_iter().chain(INPUTS.map(|(name, _)| name));
    assert!(rows("examples").iter().map(|row| row["name"].as_str().unwrap()).eq(tested));
}

/// Python's own tracer is the witness for the calls and their lines.
#[test]
fn python_makes_the_recorded_calls_from_the_recorded_lines() {
    if !has_program("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("witness.py"), include_str!("witness.py")).unwrap();
    for (name, inputs) in INPUTS {
        let input = inputs[inputs.len() - 1];
        python(name, folder.path());
        let mut witness = Command::new("python3");
        let steps = rows(&format!("stack {name} {input}"));
        let function = steps[0]["frames"][0]["function"].as_str().unwrap();
        witness.args(["witness.py", function]).current_dir(&folder);
        let seen = run_with_input(&mut witness, input.as_bytes()).stderr;
        let recorded = steps.iter().filter(|step| step["event"] != "print").map(|step| {
            let frames = step["frames"].as_array().unwrap();
            let lines: Vec<_> = frames.iter().map(|frame| frame["line"].to_string()).collect();
            format!("{} {}", step["event"].as_str().unwrap(), lines.join(" "))
        });
        assert_eq!(Vec::from_iter(seen.lines()), Vec::from_iter(recorded), "{name}");
    }
}

#[test]
fn pseudocode_comes_in_both_languages_and_real_code_in_neither() {
    assert_contains(&output("examples fib --code pseudo"), &["if n < 2:"]);
    assert_contains(&output("examples fib --code pseudo --lang ko"), &["n < 2이면:"]);
    assert_eq!(output("examples fib --code c --lang ko"), output("examples fib --code c"));
    assert!(output("examples fib --code java --format markdown").starts_with("```java\nimport"));
}

#[test]
fn each_row_of_a_comparison_names_its_line_in_both_listings() {
    for code in ["python", "c", "java"] {
        let listing =
            |variant| output(&format!("examples hanoi --code {code} --variant {variant}"));
        let (recursive, stack) = (listing("two-peg"), listing("stack"));
        for row in &rows(&format!("compare 3 --code {code}"))[1..] {
            let line = |text: &str, field: &str| {
                text.lines().nth(row[field].as_u64().unwrap() as usize - 1).unwrap().to_owned()
            };
            let (in_recursive, in_stack) = match row["op"].as_str().unwrap() {
                "push" => ("move(no - 1", "xstk[ptr] = x"),
                "move" => ("print", "print"),
                "pop" => (if code == "python" { "return" } else { "}" }, "ptr"),
                _ => (if code == "python" { "return" } else { "}" }, "return"),
            };
            assert_contains(&line(&recursive, "recursion_line"), &[in_recursive]);
            assert_contains(&line(&stack, "machine_line"), &[in_stack]);
        }
    }
    assert_contains(&output("compare 3 --code java"), &[" 9: call ", "14: push "]);
}
