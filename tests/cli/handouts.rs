#[cfg(unix)]
mod browsers;
mod docx;
mod versions;

use std::collections::HashSet;

use tempfile::tempdir;

use crate::driver::*;

/// The text of each page of a real PDF.
fn printed(line: &str) -> Vec<String> {
    let folder = tempdir().unwrap();
    recursee(&format!("handout {line} -o '한 글.pdf'")).in_folder(&folder).succeeds();
    tool("pdftotext -layout '한 글.pdf' -", folder.path())
        .split_terminator('\u{c}')
        .map(String::from)
        .collect()
}

fn can_print() -> bool {
    has_program("chromium") && has_program("pdftotext")
}

#[test]
fn a_subjects_worksheet_is_two_numbered_pages_in_both_languages() {
    if can_print() {
        for (line, words) in [
            ("3", ["Name", "Exercise 5.", "2/2"]),
            ("fib 5 --lang ko --paper letter", ["이름", "문제 4.", "2/2"]),
        ] {
            let pages = printed(line);
            assert_eq!(pages.len(), 2);
            assert_contains(&pages.concat(), &words);
        }
    }
}

#[test]
fn in_every_lesson_the_key_has_each_question_on_the_same_page_as_the_students_copy() {
    if can_print() {
        for (language, word, notes, marking) in [
            ("en", "Exercise", "What wrong answers", "Any recursive function that"),
            ("ko", "문제", "오답으로 알", "재귀 함수는 모두 정답"),
        ] {
            let questions = |options: &str| -> Vec<Vec<usize>> {
                let on_page = |page: &String| {
                    let page = page.split(notes).next().unwrap();
                    (1..=6)
                        .filter(|number| {
                            let mut asking = page.lines().filter(|line| !line.contains(marking));
                            asking.any(|line| line.starts_with(&format!("{word} {number}.")))
                        })
                        .collect()
                };
                let pages = printed(&format!("all --lang {language} {options}"));
                pages
                    .iter()
                    .map(on_page)
                    .filter(|numbers: &Vec<usize>| !numbers.is_empty())
                    .collect()
            };
            let students = questions("");
            assert_eq!(students.concat().len(), 70);
            assert_eq!(questions("--key"), students);
        }
    }
}

#[test]
fn without_a_browser_it_says_how_to_print_the_html() {
    let folder = tempdir().unwrap();
    for browser in ["no-such-browser", BINARY] {
        let command = recursee("handout 3 -o a.pdf").env("RECURSEE_BROWSER", browser);
        command.in_folder(&folder).refused_with(&["-o sheet.html", "Ctrl+P"]);
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn korean_without_a_font_gets_a_warning() {
    let folder = tempdir().unwrap();
    let fonts = folder.path().join("fonts.conf");
    std::fs::write(
        &fonts,
        format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display()),
    )
    .unwrap();
    let command =
        recursee("handout 3 --lang ko -o a.docx").env("FONTCONFIG_FILE", fonts.to_str().unwrap());
    let outcome = command.in_folder(&folder).run();
    assert_eq!(outcome.code, Some(0));
    assert_contains(&outcome.stderr, &["한글 글꼴"]);
}

#[test]
fn libreoffice_opens_the_docx_with_its_tables_and_pictures() {
    if has_program("soffice") {
        let folder = tempdir().unwrap();
        recursee("handout 3 --key --lang ko -o sheet.docx").in_folder(&folder).succeeds();
        let profile = format!("'-env:UserInstallation=file://{}/profile'", folder.path().display());
        tool(&format!("soffice {profile} --headless --convert-to fodt sheet.docx"), folder.path());
        let xml = std::fs::read_to_string(folder.path().join("sheet.fodt")).unwrap();
        let document = roxmltree::Document::parse(&xml).unwrap();
        let count =
            |tag| document.descendants().filter(|node| node.tag_name().name() == tag).count();
        assert!(count("table-row") > 20 && count("image") == 2 && count("page-number") == 1);
        assert_contains(&xml, &["정답 및 해설", "hanoi(n=2, from=A, to=C, via=B)"]);
    }
}

#[test]
fn the_key_has_the_answers_and_the_students_copy_has_none_even_in_its_source() {
    // Four discs from A to C: step 3 takes three from B to C. Then five from B to A: step 2.
    let answers = [
        "hanoi(n=3, from=B, to=C, via=A)",
        "move disc 5: B → A",
        "as good as empty",
        "just filled the spare",
    ];
    for format in ["markdown", "html", "text"] {
        let words = |options| {
            Vec::from_iter(
                output(&format!("handout three-steps --format {format} {options}"))
                    .split_whitespace(),
            )
            .join(" ")
        };
        assert_contains(&words("--key"), &answers);
        let students = words("");
        assert!(answers.iter().all(|answer| !students.contains(answer)), "{format}");
    }
}

#[test]
fn html_is_self_contained_with_real_tables_and_drawings() {
    let html = output("handout all --format html");
    assert_contains(&html, &["<table", "<svg", "size: A4"]);
    assert!(["│", "├", " src=", "<link", "<script"].iter().all(|part| !html.contains(part)));
    assert_eq!(html.matches("<h1>").count(), 14);
}

#[test]
fn a_seed_varies_the_sheet_and_repeats_it() {
    let sheets: HashSet<String> = (1..=5)
        .map(|seed| {
            output(&format!("handout 3 --seed {seed}")).replace(&format!("seed {seed}"), "")
        })
        .collect();
    assert_eq!(sheets.len(), 5);
    assert_eq!(output("handout 3 --seed 4"), output("handout 3 --seed 4"));
}

#[test]
fn copies_all_differ_and_the_compact_key_fits_each() {
    let outcome = recursee("handout three-steps --copies 30 --seed 5").run();
    assert_contains(&outcome.stderr, &["30 of 30"]);
    let sheets: Vec<&str> = outcome
        .stdout
        .split("# The three steps, version ")
        .skip(1)
        .map(|sheet| sheet.split_once('\n').unwrap().1.trim())
        .collect();
    assert_eq!(HashSet::<&&str>::from_iter(&sheets).len(), 30);
    let key = output("handout three-steps --copies 30 --seed 5 --key");
    for (sheet, answers) in sheets.iter().zip(key.split("Version ").skip(1)) {
        // Step 3 of hanoi(4, from, to, via) is hanoi(3, via, to, from).
        let call = sheet.split_once("trace of hanoi(n=4, ").unwrap().1;
        let [from, to, via] =
            ["from=", "to=", "via="].map(|name| &call.split_once(name).unwrap().1[..1]);
        assert_contains(
            answers.lines().nth(2).unwrap(),
            &[&format!("hanoi(n=3, from={via}, to={to}, via={from})")],
        );
    }
    let few = recursee("handout counting --exercises 1 --copies 5").run();
    assert_contains(&few.stderr, &["4 of the 5 versions repeat"]);
}

#[test]
fn chosen_exercises_keep_their_numbers_and_their_content() {
    let (some, all) = (
        output("handout call-tree --seed 3 --exercises 1,3"),
        output("handout call-tree --seed 3"),
    );
    assert!(!some.contains("Exercise 2") && !some.contains("Exercise 4"));
    assert!(all.contains(some.split_once("**Exercise 3.").unwrap().1.split("## ").next().unwrap()));
}

#[test]
fn what_cannot_be_handed_out_is_refused() {
    for (line, advice) in [
        ("handout", "three-steps"),
        ("handout 20", "by hand"),
        ("handout 1", "no recursive call"),
        ("handout puzzle --exercises 9", "has 5"),
        ("handout puzzle --exercises x", "1,3"),
        ("handout puzzle --copies 0", "1 to 300"),
        ("handout all --copies 50", "700"),
        ("handout puzzle --seed -1", "whole number"),
        ("handout puzzle --pegs X,Y,Z", "--seed"),
        ("handout puzzle --format csv", "html, pdf, docx"),
    ] {
        recursee(line).refused_with(&[advice]);
    }
}

#[test]
fn lessons_are_listed_and_read_in_the_terminal_without_their_answers() {
    assert_eq!(rows("lesson").len(), 14);
    for row in rows("lesson") {
        for language in ["en", "ko"] {
            let line = format!("{} --lang {language}", row["name"].as_str().unwrap());
            let text = recursee(&line).env("COLUMNS", "80").succeeds();
            assert!(widest_line(&text) <= 80 && text.contains("recursee quiz"), "{text}");
        }
    }
    assert!(!output("lesson three-steps").contains("as good as empty"));
}

#[test]
fn the_sample_in_the_docs_is_current() {
    assert_eq!(include_str!("../../docs/sample-handout.md"), output("handout 3"));
}

#[test]
fn the_exercises_of_a_class_vary_apart_from_each_other() {
    let key = output("handout three-steps --copies 30 --seed 1 --key --format text");
    let answers =
        |number: &str| Vec::from_iter(key.lines().filter(|line| line.starts_with(number)));
    let pairs =
        std::collections::BTreeSet::from_iter(answers("1  ").into_iter().zip(answers("2  ")));
    // With the same pegs for a whole sheet there could be six.
    assert!(pairs.len() > 12, "{}", pairs.len());
}

#[test]
fn too_many_exercises_are_refused_before_any_is_made() {
    let lesson = "# A\n".to_owned() + &"```exercise\ntype: solve\nof: 2\n```\n".repeat(11);
    let said = crate::own::cases::Desk::with("a.md", lesson)
        .recursee("handout a.md --copies 300")
        .refused_with(&["3,300"]);
    assert_eq!(said.lines().count(), 1);
}
