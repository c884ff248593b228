//! A notebook is a Python subject, whose places are named by cell and line.

use serde_json::{Value, json};

use super::cases::*;
use crate::driver::*;

const FACTORIAL: &str =
    "def fact(n):\n    if n == 0:\n        return 1\n    return n * fact(n - 1)";
const HANOI: &str = "def hanoi(n, a, b, c):\n    if n:\n        hanoi(n - 1, a, c, b)\n        \
    print(a, '->', b)\n        hanoi(n - 1, c, b, a)";

/// Before each code cell stand a text cell and an empty one, which are not counted.
fn notebook(code: &[&str]) -> Value {
    let cells = code.iter().flat_map(|code| {
        let lines = Vec::from_iter(code.split_inclusive('\n'));
        [
            json!({"cell_type": "markdown", "source": ["# 과제\n", "print('no')"]}),
            json!({"cell_type": "code", "source": [], "outputs": []}),
            json!({"cell_type": "code", "source": lines, "outputs": [{"text": ["A -> C\n"]}]}),
        ]
    });
    json!({"cells": Vec::from_iter(cells), "metadata": {}, "nbformat": 4})
}

fn desk(code: &[&str]) -> Desk {
    Desk::with("my.ipynb", format!("{:#}", notebook(code)))
}

/// The exit code, and all that was said.
fn said(desk: &Desk, line: &str) -> (i32, String) {
    let ran = desk.recursee(line).env("COLUMNS", "500").run();
    (ran.code.unwrap(), ran.stdout + &ran.stderr)
}

#[test]
fn the_cells_print_what_they_print_in_jupyter() {
    if !has_python("python3") {
        return;
    }
    let desk = desk(&[
        "%load_ext autoreload\n!echo it's \\\n  long\nfiles = !ls\nif True:\n    %pwd",
        FACTORIAL,
        "%%time\nx = (7\n% 4)\ntext = '''\n!kept\n'''\nprint(text.strip(), fact(x))",
        "%%bash\nprint('no')",
        "from __future__ import annotations\ny: Unknown = 1\n%time y = fact(4)\nfact?\ndisplay(y)",
        "    print('indented')\n    %timeit print('no')",
    ]);
    let ran = desk.recursee("trace my.ipynb --format jsonl").env("COLUMNS", "500").run();
    assert_eq!(printed(&json_lines(&ran.stdout)), "!kept 6\n24\nindented\n", "{}", ran.stderr);
    assert_contains(&ran.stderr, &["left out 8 commands", "line 1 of cell 1: %load_ext"]);
}

#[test]
fn every_view_names_places_by_cell_and_line() {
    if !has_python("python3") {
        return;
    }
    let desk = desk(&["import sys\nimport os", FACTORIAL, "fact(1)"]);
    for (line, parts) in [
        ("trace my.ipynb --explain", ["line 2 of cell 2", "Line 3 of cell 2 gives 1"]),
        ("trace my.ipynb --explain --lang ko", ["2번 셀 2번 줄", "2번 셀 3번 줄"]),
        ("stack my.ipynb", ["2:1  def fact(n):", "fact(n=1)   2:4"]),
        ("stack my.ipynb --format jsonl", [r#""line":4,"cell":2"#, r#""line":1,"cell":2"#]),
        ("handout my.ipynb --key --format html", ["<small>2:1</small>", "ine 2 of cell 2"]),
        ("debug my.ipynb -x 'b 2:3' -x c -x l", ["1: line 3 of cell 2", "# code cell 3"]),
        ("debug my.ipynb -x 'b 3'", ["'3'", "2:1, 2:2, 2:3, 2:4, 3:1"]),
        ("debug my.ipynb -x 'b 1:6'", ["'1:6'", "2:1, 2:2, 2:3, 2:4, 3:1"]),
        ("debug my.ipynb --format html", [r#""2:1""#, r#""3:1""#]),
    ] {
        assert_contains(&said(&desk, line).1, &parts);
    }
}

#[test]
fn a_fault_is_placed_in_its_cell() {
    if !has_python("python3") {
        return;
    }
    let broken = |old, new| desk(&["x = 1", &FACTORIAL.replace(old, new), "fact(1)"]);
    for (desk, parts) in [
        (broken("return 1", "return 1 / n"), ["line 3 of cell 2, in fact\n    return 1 / n"; 2]),
        (broken("return n * ", ""), ["A result is dropped", "to line 4 of cell 2"]),
        (broken("n - 1", "n"), ["what line 4 of cell 2 passes", "line 4 of cell 2: return n"]),
        (broken("n - 1", "n - 2"), ["one on line 2 of cell 2", "line 2 of cell 2: if n == 0"]),
        (broken("n == 0:", "n == 0"), ["cannot read line 2 of cell 2", "SyntaxError"]),
    ] {
        let (code, said) = said(&desk, "trace my.ipynb");
        assert_contains(&said, &parts);
        assert!(code == 1 && !said.contains("cell_type"), "{said}");
    }
    let report = said(&broken("return n * ", ""), "explain my.ipynb --format json").1;
    assert_contains(&report, &[r#""line":4,"cell":2"#]);
}

#[test]
fn check_judges_the_code_and_not_the_saved_output() {
    if !has_python("python3") {
        return;
    }
    let check = |old, new| {
        let desk = desk(&["!ls", &HANOI.replace(old, new), "hanoi(int(input()), 'A', 'C', 'B')"]);
        said(&desk, "check my.ipynb --discs 3")
    };
    for ((code, said), expected, part) in [
        (check("", ""), 0, "left out line 1 of cell 1"),
        (check("c, b, a", "b, c, a"), 1, "line 5 of cell 2: hanoi(n - 1, b, c, a)"),
        (check("c, b, a", "c, b, d"), 1, "line 5 of cell 2, in hanoi\n      hanoi(n - 1, c, b, d)"),
        (check("if n:", "if n"), 1, "line 2 of cell 2\n      if n"),
    ] {
        assert_contains(&said, &[part]);
        assert_eq!(code, expected, "{said}");
    }
    assert_eq!(said(&desk(&[FACTORIAL, "fact(4)"]), "check my.ipynb").0, 2);
}

#[test]
fn what_only_jupyter_could_give_is_not_the_learners_fault() {
    if !has_python("python3") {
        return;
    }
    for (cell, expected) in [
        ("from google_colab_only import drive", 2),
        ("names = !ls\nprint(names)", 2),
        ("%run helpers.py\nhelper()", 2),
        ("get_ipython().system('ls')", 2),
        ("!wget data.txt\nopen('data.txt')", 2),
        ("import asyncio\nawait asyncio.sleep(0)", 2),
        ("%pwd\nprint(misspelt)", 1),
    ] {
        let desk = desk(&[HANOI, cell, "hanoi(int(input()), 'A', 'C', 'B')"]);
        for line in ["trace my.ipynb --input 2", "check my.ipynb", "check my.ipynb --discs 2"] {
            let (code, said) = said(&desk, line);
            let is_excused = said.contains("outside Jupyter");
            assert_eq!((code, is_excused), (expected, expected == 2), "{cell}: {said}");
        }
    }
}

#[test]
fn a_file_that_is_no_python_notebook_says_why() {
    let mut in_r = notebook(&["f <- 1"]);
    in_r["metadata"] = json!({"kernelspec": {"language": "R"}});
    let whole = notebook(&[FACTORIAL]).to_string();
    for (text, part) in [
        (in_r.to_string(), "notebook in R"),
        (notebook(&[" "]).to_string(), "has no code"),
        (whole[..whole.len() - 9].into(), "download it again"),
        (FACTORIAL.into(), "end in .py"),
        (notebook(&[&"#".repeat(1_000_001)]).to_string(), "1 MB"),
    ] {
        let desk = Desk::with("my.ipynb", text);
        desk.recursee("trace my.ipynb").env("COLUMNS", "500").refused_with(&[part]);
    }
}

#[test]
fn saved_pictures_do_not_count_towards_the_limit_on_code() {
    if has_python("python3") {
        let mut drawn = notebook(&[FACTORIAL]);
        drawn["cells"][2]["outputs"] = json!([{"data": {"image/png": "A".repeat(2_000_000)}}]);
        let desk = Desk::with("MY.IPYNB", utf16(&drawn.to_string()));
        assert_contains(&said(&desk, "trace MY.IPYNB").1, &["--call \"fact("]);
        assert_contains(&said(&desk, "trace MY.IPYNB --call 'fact(3)'").1, &["return 6"]);
    }
}

#[test]
fn another_exercise_in_the_notebook_does_not_make_hanoi_wrong() {
    if !has_python("python3") {
        return;
    }
    let solved = "hanoi(3, 'A', 'B', 'C')";
    for other in [
        "def forever(n):\n    return forever(n + 1)\nforever(0)",
        &format!("{FACTORIAL}\nfact(int(input()))\nprint(fact(int(input())))"),
    ] {
        let (code, said) = said(&desk(&[HANOI, solved, other]), "check my.ipynb");
        assert!(code != 1, "{said}");
    }
    let (code, said) = said(&desk(&[HANOI, &format!("%timeit {solved}")]), "check my.ipynb");
    assert_eq!(code, 2);
    assert_contains(&said, &["left out", "%timeit"]);
}
