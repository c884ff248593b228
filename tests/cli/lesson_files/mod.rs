//! Lessons that teachers write.

mod exercises;
mod ranges;

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::driver::*;
use crate::own::cases::{Desk, cp949};

const FORMAT_1: &str = include_str!("format-1.md");

fn saved(lesson: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mine.md"), lesson).unwrap();
    folder
}

fn handout(lesson: impl AsRef<[u8]>, options: &str) -> String {
    let folder = saved(lesson);
    recursee(&format!("handout mine.md {options}")).in_folder(&folder).succeeds()
}

#[test]
fn a_version_1_file_opens_whole_and_its_seeds_keep_their_meaning() {
    insta::assert_snapshot!(handout(FORMAT_1, "--seed 7 --key"));
}

#[test]
fn however_it_was_saved_a_lesson_gives_the_same_handout() {
    let windows = FORMAT_1.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{windows}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let copies: [Vec<u8>; 8] = [
        format!("\u{feff}{windows}").into(),
        format!("\n\n{FORMAT_1}\n\n").into(),
        FORMAT_1.replace("of: ", "of:\u{a0}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        utf16(u16::to_le_bytes)[2..].into(),
        utf16(u16::to_be_bytes)[2..].into(),
        cp949(&windows),
    ];
    let expected = handout(FORMAT_1, "--key");
    for bytes in copies {
        assert_eq!(handout(bytes, "--key"), expected);
    }
}

#[test]
fn a_lesson_in_windows_1252_opens_whole_and_says_that_this_was_a_guess() {
    for sentence in [
        "It’s the base case that stops it.",
        "Don’t forget: it isn’t a loop, and it’s “self-similar” – try it.",
        "Die Größe des Problems wird kleiner.",
        "Une fonction récursive s’appelle elle-même.",
        "Größe",
    ] {
        let text = format!("# Recursion\n\n{sentence}\n");
        let desk = Desk::with("mine.md", encoding_rs::WINDOWS_1252.encode(&text).0);
        let outcome = desk.recursee("handout mine.md").run();
        assert_contains(&outcome.stdout, &[sentence]);
        assert_contains(&outcome.stderr, &["guessed that the file is in windows-1252"]);
    }
}

#[test]
fn a_lesson_in_cp949_opens_whole_however_little_korean_it_has() {
    for sentence in ["재귀", "A → B", "Move it (원판)."] {
        assert_contains(&handout(cp949(&format!("# A\n\n{sentence}\n")), ""), &[sentence]);
    }
}

#[test]
fn a_broken_block_is_an_error_with_file_and_line_and_the_old_output_survives() {
    for (block, line, advice) in [
        ("```recursee\ntrace 121\n```", 4, "0 to 120"),
        ("```recursee\ntarce 3\n```", 4, "Did you mean trace?"),
        ("```recursee\ntrace 3 -o evil.txt\n```", 4, "cannot write files"),
        ("```recursee\nhandout 3\n```", 4, "not a command"),
        ("```recursee\nmoves\n```", 4, "missing"),
        ("```recursee\ntrace 2\ntrace 3\n```", 5, "exactly one command"),
        ("```recursee\ntrace 20\n```", 4, "1000 rows"),
        ("```recursee\nmoves 64 --limit all\n```", 4, "1000 rows"),
        ("```recursee\ntrace 3", 3, "never closed"),
        ("```exercise\ntype: blank\n```", 4, "Did you mean blanks?"),
        ("```exercise\ntype: solve\n```", 3, "\"of: …\""),
        ("```exercise\ntype: solve\nof: 2\nhint: no\n```", 6, "'hint'"),
        ("```exercise\ntype: solve\nof: fib 3\n```", 3, "Tower of Hanoi"),
        ("```exercise\ntype: blanks\nof: trace 9\n```", 3, "36"),
        ("```exercise\ntype: choose\nask: a\nright: b\nwrong: c\n```", 7, "reveals"),
        ("```excercise\ntype: solve\n```", 3, "with its answers"),
        ("```\ntype: open\nask: a\nanswer: b\n```", 3, "with its answers"),
        ("````\ncode\n\n```exercise\ntype: solve\n```", 3, "never closed"),
        ("text <!-- the answer", 3, "never closed"),
        ("```recursee\ntrace 8\n```\n```recursee\ntrace 8\n```", 7, "1000 rows"),
        ("![a](missing.png)", 3, "no such file"),
        ("![a](https://example.com/a.png)", 3, "no network"),
        ("![a](mine.md)", 3, "PNG"),
    ] {
        let folder = saved(format!("# T\n\n{block}\n"));
        fs::write(folder.path().join("old.html"), "precious").unwrap();
        let place = format!("mine.md:{line}: ");
        recursee("handout mine.md -o old.html").in_folder(&folder).refused_with(&[&place, advice]);
        assert_eq!(fs::read_to_string(folder.path().join("old.html")).unwrap(), "precious");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        let lint = recursee("lesson --lint mine.md --lang ko").in_folder(&folder).run();
        assert!(lint.code == Some(2) && lint.stdout.starts_with(&place), "{}", lint.stdout);
    }
}

#[test]
fn a_file_that_is_no_lesson_says_why() {
    let refused = |bytes: &[u8], why| {
        recursee("lesson mine.md").in_folder(saved(bytes).path()).refused_with(&["mine.md", why])
    };
    refused(b"", "empty");
    refused(b"PK\x03\x04\x00\x00\xff", "not a text file");
    refused(b"---\nrecursee: 2\n---\n# T", "Update recursee");
    refused(&vec![b'a'; 1_000_001], "1 MB");
    recursee("lesson nowhere.md").refused_with(&["no such file"]);
    recursee("lesson puzzel").refused_with(&["Did you mean puzzle?"]);
}

#[test]
fn lint_warns_of_what_would_print_badly() {
    let lesson = "# T\n\n**재귀(recursion)**는\n\n```recurse\ntrace 2\n```\n\n```recursee\ntrace 2\n```\n\n\
                  ```exercise\ntype: blanks\nof: trace 2\n```\n";
    let report = recursee("lesson --lint mine.md").in_folder(saved(lesson).path()).succeeds();
    assert_contains(
        &report,
        &[":3: warning: these **", ":5: warning", ":13: warning: a worked example", "warnings 3"],
    );
}

#[test]
fn a_lessons_text_stays_text() {
    let lesson = "# <i>T</i>\n\n<script>alert(1)</script>\n\n[a](javascript:alert(2)) <img src=x> \u{1b}[2J\n\n<!-- secret -->";
    let html = handout(lesson, "--format html");
    assert_contains(&html, &["&lt;script&gt;", "alert(1)", "&lt;img src=x&gt;"]);
    assert!(
        ["<script", "<img", "javascript:", "secret", "<i>T"]
            .iter()
            .all(|live| !html.contains(live))
    );
    assert!(!handout(lesson, "--format text").contains('\u{1b}'));
}

#[test]
fn pictures_are_embedded_but_only_from_the_lessons_folder() {
    let folder = saved("# T\n\n![the tree](my%20tree.png)");
    recursee("tree 2 -o 'my tree.png'").in_folder(&folder).succeeds();
    for format in ["html", "markdown"] {
        let page =
            recursee(&format!("handout mine.md --format {format}")).in_folder(&folder).succeeds();
        assert_contains(&page, &["the tree", "data:image/png;base64,iVBOR"]);
    }
    fs::create_dir(folder.path().join("inner")).unwrap();
    fs::write(folder.path().join("inner/a.md"), "# T\n\n![x](<../my tree.png>)").unwrap();
    recursee("handout inner/a.md").in_folder(&folder).refused_with(&["outside", "--allow-run"]);
    recursee("handout inner/a.md --allow-run").in_folder(&folder).succeeds();
}

#[test]
fn nothing_is_written_over_a_lesson() {
    let folder = saved(FORMAT_1);
    for line in
        ["handout mine.md -o ./mine.md", "lesson mine.md -o mine.md", "lesson --new mine.md"]
    {
        recursee(line).in_folder(&folder).refused_with(&["left as it is"]);
    }
    assert_eq!(fs::read_to_string(folder.path().join("mine.md")).unwrap(), FORMAT_1);
}

#[test]
fn a_lesson_that_names_its_language_gets_it_unless_lang_is_given() {
    let lesson = "---\nlang: ko\n---\n# 제목\n\n```recursee\ntrace 1\n```";
    assert_contains(&handout(lesson, ""), &["스텝"]);
    assert_contains(&handout(lesson, "--lang en"), &["step"]);
}

#[test]
fn no_comment_reaches_the_sheet_but_one_in_code_is_code() {
    let lesson = "# T\n\n<!-- a --> <!-- secret -->\n\n<div><!-- secret --></div>\n\nb <!-- secret\n\nsecret --> `<!-- c -->`";
    let sheet = handout(lesson, "");
    assert!(!sheet.contains("secret") && sheet.contains("`<!-- c -->`"), "{sheet}");
}

#[test]
fn what_was_escaped_or_encoded_stays_text_in_markdown() {
    let lesson = "# T\n\nWow\\![x](https://example.org/a.png)\n\n1\\. no list\n\n\\-\\-\\-\n\n\
                  ```exercise\ntype: open\nask: a&#27;\nanswer: b&#27;[2J\n```";
    let sheet = handout(lesson, "--key");
    assert_contains(&sheet, &["Wow\\![x]", "1\\. no list", "\\---"]);
    assert!(!sheet.contains('\u{1b}'));
}

#[test]
fn text_between_two_rules_is_not_taken_for_settings() {
    assert_contains(
        &handout("---\n# Title\n\nNote: read this.\n\n---\n", ""),
        &["# Title", "Note: read this."],
    );
}

#[test]
fn a_question_keeps_the_pegs_of_the_run_that_it_shows() {
    let lesson = "# T\n```exercise\ntype: draw\nof: 3\nshow: trace 3 --depth 1\n```";
    assert_contains(&handout(lesson, "--seed 1"), &["from A to C"]);
}

#[test]
fn a_hidden_network_path_and_an_unclosed_comment_in_a_question_are_errors() {
    for (text, why) in [
        ("![](%5C%5Chost%5Cshare%5Ca.png)", "network"),
        ("```exercise\ntype: open\nask: Why? <!-- because\nanswer: So\n```", "-->"),
    ] {
        let desk = crate::own::cases::Desk::with("a.md", format!("# A\n\n{text}\n"));
        desk.recursee("handout a.md").refused_with(&[why]);
    }
}

#[test]
fn a_block_whose_program_never_began_is_pointed_out() {
    if has_python("python3") {
        let desk = Desk::with("my f.py", "def f(n):\n    return n and f(n - 1)\nf(int(input()))");
        for (block, said) in [
            ("recursee\ntrace \"my f.py\"", "--input"),
            ("recursee\ntrace \"my f.py\" --definitions-only --call f(two)", "NameError"),
            ("exercise\ntype: blanks\nof: trace \"my f.py\"", "--input"),
            ("recursee\ntrace my f.py --call f(2)", "needs double quotes"),
        ] {
            desk.add("a.md", format!("# A\n\n```{block}\n```\n"));
            assert_contains(&desk.recursee("lesson --lint a.md --allow-run").run().stdout, &[said]);
            assert_contains(&desk.recursee("handout a.md --allow-run").run().stderr, &[said]);
        }
    }
}

#[test]
fn a_call_in_a_lesson_skips_the_lines_that_read_input() {
    if has_python("python3") {
        let desk = Desk::with("f.py", "def f(n):\n    return n and f(n - 1)\nf(int(input()))");
        desk.add("a.md", "# A\n\n```recursee\ntrace f.py --call f(2)\n```\n");
        let sheet = desk.recursee("handout a.md --allow-run --format text").succeeds();
        assert_contains(&sheet, &["f(n=2)", "f(n=0)"]);
    }
}
