//! The exercises on code, counts and states, on an example and on a teacher's own program.

use itertools::Itertools;

use crate::driver::*;
use crate::own::cases::Desk;

const DIGITS: &str = "\
def digit_sum(n):
    if n < 10:
        return n
    rest = digit_sum(n // 10)
    return rest + n % 10

print(digit_sum(int(input())))
";

fn desk(exercise: &str) -> Desk {
    let desk =
        Desk::with("a.md", format!("# A\n\n```exercise\n{}\n```\n", exercise.replace("; ", "\n")));
    desk.add("sum.py", DIGITS);
    desk.add("bad.py", DIGITS.replace("n % 10", "n % 5"));
    desk
}

fn quiz(desk: &Desk, options: &str, answers: &str) -> (Option<i32>, String) {
    let quiz = desk.recursee(&format!("quiz {options}"));
    let outcome = quiz.input(answers.replace("; ", "\n") + "\n").run();
    (outcome.code, outcome.stdout.split_whitespace().join(" ") + &outcome.stderr)
}

/// Each has answers that were worked out on paper, wrong ones, and what is said of those.
fn assert_marked(cases: &[(&str, &str, &str, &str)]) {
    for (exercise, right, wrong, said) in cases {
        let desk = desk(exercise);
        let (code, text) = quiz(&desk, "a.md --allow-run", right);
        assert_eq!(code, Some(0), "{exercise}: {text}");
        let (code, text) = quiz(&desk, "a.md --allow-run", wrong);
        assert!(code == Some(1) && text.contains(said), "{exercise}: {text}");
    }
}

#[test]
fn examples_are_marked_and_a_usual_mistake_is_named() {
    assert_marked(&[
        ("type: predict; of: fib 5; what: calls", "15", "5", "That is the depth"),
        ("type: table; of: fib 7; hide: last 2", "8; 13", "8; 12", "Score: 1/2"),
        ("type: table; of: recur 3; what: output; hide: last 1", "1 2 3 1", "1 2 3 2", "Answer: 1"),
        ("type: fill; of: factorial; blank: n - 1", "(n-1)", "n + 1", "Answer: n - 1"),
        ("type: fill; of: fib; blank: n < 2", "n <= 1", "n <= 2", "Answer: n < 2"),
        ("type: predict; of: factorial 2; what: variables; step: 2", "1", "2", "Answer: 1"),
        ("type: culprit; of: power 3 4; ask: Find it.", "2", "1", "where 9 is right"),
    ]);
}

#[test]
fn a_teachers_program_is_marked_as_an_example_is() {
    if has_python("python3") {
        assert_marked(&[
            ("type: predict; of: sum.py --input 4096; what: calls", "4", "3", "Answer: 4"),
            (
                "type: predict; of: sum.py --input 583; what: variables; step: 5",
                "58; 5",
                "58; 13",
                "1/2",
            ),
            (
                "type: predict; of: sum.py --input 58; what: saved",
                "n = 58",
                "n = 5",
                "Answer: n = 58",
            ),
            (
                "type: culprit; of: bad.py --input 1723; against: sum.py; ask: Add.",
                "3",
                "1",
                "where 8 is right",
            ),
            (
                "type: fill; of: sum.py; blank: n < 10; blank: n // 10",
                "n <= 9; n//10",
                "n < 9; n % 10",
                "0/2",
            ),
        ]);
    }
}

#[test]
fn functions_that_call_each_other_are_told_apart() {
    if !has_python("python3") {
        return;
    }
    let right = "def f(n):\n    return g(n - 1) + 1 if n else 1\n\
                 def g(n):\n    return (f(n - 1) + g(0)) * 2 if n else 5\nf(2)\n";
    for (exercise, answer, wrong) in [
        ("type: culprit; of: bad.py; against: sum.py; ask: A.", "2", "3"),
        ("type: draw; of: sum.py; what: tree", "f(2) g(1) f(0) g(0)", "g(2) g(1) g(0) g(0)"),
    ] {
        let desk = desk(exercise);
        desk.add("sum.py", right);
        desk.add("bad.py", right.replace("* 2", "* 3"));
        let codes = [answer, wrong].map(|answer| quiz(&desk, "a.md --allow-run", answer).0);
        assert_eq!(codes, [Some(0), Some(1)], "{exercise}");
    }
}

#[test]
fn an_option_is_named_by_its_letter_or_its_text_and_among_numbers_never_by_its_place() {
    let desk = desk("type: choose; of: fib 5; what: calls");
    assert_contains(&desk.recursee("handout a.md").succeeds(), &["(b) `15`"]);
    let codes = ["15", "b번", "②", "2"].map(|answer| quiz(&desk, "a.md", answer).0.unwrap());
    assert_eq!(codes, [0, 0, 0, 1]);
}

#[test]
fn a_test_that_could_not_be_marked_is_refused() {
    for (subjects, cause) in [
        ("of: 120; test: 2", "Hanoi"),
        ("of: queens 4; test: queens 5", "arguments alone"),
        ("of: fib 5; test: factorial 3", "a call of fib"),
    ] {
        desk(&format!("type: write; {subjects}; ask: A."))
            .recursee("handout a.md")
            .refused_with(&[cause]);
    }
}

#[test]
fn only_the_head_of_a_function_to_write_is_shown() {
    if has_python("python3") {
        let desk = desk("type: write; of: one.py; test: one.py --call f(2); ask: A.");
        for body in
            [" return 7 if n < 2 else n * f(n - 1)", "\n    return f'{n}{f(n - 1)}' if n else ''"]
        {
            desk.add("one.py", format!("def f(n):{body}\nf(3)\n"));
            assert_contains(
                &desk.recursee("handout a.md --allow-run").succeeds(),
                &["1  def f(n):\n"],
            );
        }
    }
}

#[test]
fn the_wrong_options_are_those_of_the_usual_misconceptions() {
    let key = desk("type: choose; of: factorial 4").recursee("handout a.md --key").succeeds();
    // The base case's own result, and that of the next call.
    assert_contains(&key, &[") 24**", ") `1`", ") `6`", "first base case"]);
}

#[test]
fn a_teachers_code_is_shown_where_it_is_needed_and_never_where_it_is_asked_for() {
    if !has_python("python3") {
        return;
    }
    let sheet = |exercise| desk(exercise).recursee("handout a.md --allow-run").succeeds();
    let line = "rest = digit_sum(n // 10)";
    assert_contains(&sheet("type: predict; of: sum.py --input 58; what: result"), &[line]);
    assert_contains(&sheet("type: order; of: sum.py"), &[line]);
    assert!(
        !sheet("type: write; of: sum.py --input 58; test: sum.py --input 7; ask: Add.")
            .contains(line)
    );
    let reading = desk("type: predict; of: more.py --input 57 --input 68; what: result");
    reading.add("more.py", "def f(n):\n    return n and int(input()) + f(n - 1)\nf(2)\n");
    assert_contains(&reading.recursee("handout a.md --allow-run").succeeds(), &["57", "68"]);
    let shown = "type: fill; of: sum.py; ```; ```recursee; examples sum.py";
    let lint = desk(shown).recursee("lesson --lint a.md --allow-run").run();
    assert_contains(&(lint.stdout + &lint.stderr), &["a.md:3: warning", "shows the code"]);
    desk("type: order; of: sum.py").recursee("handout a.md").refused_with(&["--allow-run"]);
}

#[test]
fn lint_warns_of_a_question_that_the_page_does_not_let_a_student_answer() {
    if has_python("python3") {
        let desk = desk("type: predict; of: more.py; what: result");
        desk.add(
            "more.py",
            "def f(n):\n    return random.randint(1, 6) + f(n - 1) if n else 0\nimport random\nf(2)\n",
        );
        let lint = desk.recursee("lesson --lint a.md --allow-run").run();
        assert_contains(&(lint.stdout + &lint.stderr), &["a.md:3: warning", "from the page"]);
    }
}

#[test]
fn a_written_function_is_run_on_the_tests_in_each_language() {
    // The tree of the last test is 5, with 2 and then 3 on one side.
    for (code, file, program) in
        [("python", "mine.py", "python3"), ("c", "mine.c", "cc"), ("java", "Main.java", "javac")]
    {
        if !has_program(program) {
            continue;
        }
        let right = output(&format!("examples tree-height --code {code}"));
        let desk = Desk::with(file, &right);
        let options = format!("trees --exercises 4 --code {code}");
        let (exit, said) = quiz(&desk, &options, &format!("3; {file}"));
        assert_eq!(exit, Some(0), "{said}");

        // The key's command for a class gives the same verdict.
        desk.add(file, right.replace("return 1 + ", "return 2 + "));
        assert_contains(
            &quiz(&desk, &options, &format!("3; {file}")).1,
            &["Score: 1/2", "height("],
        );
        let key = output(&format!("handout {options} --key --format text"));
        let command = key.lines().find_map(|line| line.strip_prefix("recursee ")).unwrap();
        let tests = key.split(".txt:\n\n").nth(1).unwrap().split("\n\n").next().unwrap();
        desk.add(command.rsplit(' ').next().unwrap(), tests);
        assert_eq!(desk.recursee(&command.replace("FOLDER", file)).run().code, Some(1));
    }
}

#[test]
fn an_exam_of_one_lesson_says_so_if_it_shows_the_function_to_mend() {
    let lesson = "# A\n\n```exercise\ntype: write\nof: factorial 4\ntest: factorial 2\n\
        show: examples factorial\nchange: n == 0 => n == 2\nask: Mend it.\n```\n\n\
        ```exercise\ntype: predict\nwhat: result\nof: factorial 3\n```\n";
    let said = Desk::with("a.md", lesson).recursee("handout a.md --exam").run().stderr;
    assert_contains(
        &said,
        &["exercise 2 (a.md) shows the code that exercise 1 (a.md) asks for", "--exercises"],
    );
}

#[test]
fn versions_with_more_blanks_than_others_are_pointed_out() {
    let said = |others: &str| {
        let lesson = format!(
            "# A\n\n```exercise\ntype: blanks\nof: trace factorial 2\n{others}part: results\nhide: last 4\n```\n"
        );
        Desk::with("a.md", lesson)
            .recursee("handout a.md --copies 2 --vary-numbers --format text")
            .run()
            .stderr
    };
    // factorial(2) returns three times.
    assert_contains(&said("or: trace factorial 5\n"), &["exercise 1 has 4 blanks", "only 3"]);
    assert!(!said("").contains("blanks in some"));
}

#[test]
fn a_key_to_many_versions_has_the_tests_of_every_one() {
    let lesson = "# A\n\n```exercise\ntype: write\nof: factorial 3\nor: factorial {4..5}\ntest: factorial 0\nask: Write it.\n```\n";
    let key = Desk::with("a.md", lesson)
        .recursee("handout a.md --copies 3 --vary-numbers --key --format text")
        .succeeds();
    let tests = key.lines().filter(|line| line.starts_with("factorial("));
    assert_eq!(tests.sorted().join(" "), "factorial(0) factorial(3) factorial(4) factorial(5)");
}

#[test]
fn an_exercise_whose_numbers_vary_but_whose_answer_does_not_is_pointed_out() {
    let lesson = "# A\n\n```exercise\ntype: blanks\npart: calls\nhide: last 1\nof: trace gcd 48 18\nor: trace gcd {30|42} 18\n```\n";
    let made = Desk::with("a.md", lesson)
        .recursee("handout a.md --copies 3 --vary-numbers --format text")
        .run();
    assert_contains(&made.stderr, &["exercise 1 has the same answer in every version"]);
}

#[test]
fn the_code_of_a_model_answer_keeps_its_lines_in_every_key() {
    let lesson = "# A\n\n```exercise\ntype: open\nask: Mend it.\nanswer: Stop at 0.\nsolution:\n  if n == 0:\n      return 1\n```\n";
    let desk = Desk::with("a.md", lesson);
    for options in ["--key", "--key --copies 2"] {
        let key = desk.recursee(&format!("handout a.md {options}")).succeeds();
        assert!(!key.contains("| Version"), "{key}");
        let margin = key.lines().find_map(|line| line.strip_suffix("if n == 0:")).unwrap();
        assert_contains(&key, &["Stop at 0.", &format!("if n == 0:\n{margin}    return 1\n")]);
    }
    assert!(!desk.recursee("handout a.md").succeeds().contains("return 1"));
}

#[test]
fn code_may_begin_on_the_line_of_its_key() {
    for key in ["code", "solution"] {
        let shown = |start: &str| {
            let lesson = format!(
                "# A\n\n```exercise\ntype: open\nask: Why?\nanswer: So.\n{key}: {start}\n  return n\n```\n"
            );
            Desk::with("a.md", lesson).recursee("handout a.md --key").succeeds()
        };
        let whole = shown("def f(n):");
        let margin = whole.lines().find_map(|line| line.strip_suffix("def f(n):")).expect(key);
        assert_contains(&whole, &[&format!("def f(n):\n{margin}  return n\n")]);
        assert_eq!(shown("def f(n): <!-- it is n -->"), whole);
        for label in
            ["|", "|2 # note", "python3", "C++", "파이썬", "<!-- it is n -->", "c <!-- n -->"]
        {
            assert_eq!(shown(label), shown(""), "{key}: {label}");
        }
    }
}

#[test]
fn every_key_has_the_other_right_answers_of_a_gap() {
    let desk = desk("type: fill; of: fib; blank: n < 2; also: n in (0, 1)");
    for options in ["--key", "--key --copies 2"] {
        let key =
            desk.recursee(&format!("handout a.md {options}")).env("COLUMNS", "400").succeeds();
        assert_contains(&key, &["2 (or n in (0, 1))"]);
    }
}

#[test]
fn a_key_says_what_the_braces_of_a_tree_mean() {
    let key = |exercise| desk(exercise).recursee("handout a.md --key --copies 2").succeeds();
    assert_contains(&key("type: draw; of: fib 3; what: tree"), &["the braces after a call"]);
    assert!(!key("type: fill; of: fib").contains("braces"));
}
