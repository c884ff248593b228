use proptest::prelude::*;

use super::*;
use crate::examples::EXAMPLES;
use crate::exercise::Mark;
use crate::exercise::question::{Check, Solving};
use crate::hanoi::Puzzle;
use crate::recording::{Code, Recording};
use crate::render::{Content, Format, Look, Paper, Rendering};
use crate::text::Language;
use crate::tree::tests::seeded;

fn built_in(edition: Edition) -> impl Iterator<Item = Lesson> {
    Source::all_built_in().map(move |name| Source::open(name, None).unwrap().load(edition).unwrap())
}

fn every_lesson(edition: Edition) -> Vec<Lesson> {
    let examples = EXAMPLES.iter().map(|example| {
        let words: Vec<String> = example.sample().split(' ').skip(1).map(String::from).collect();
        example.record(&words, "handout").unwrap()
    });
    let towers =
        (2..=7).map(|discs| Recording::of_puzzle(Puzzle::new(discs, None, None, None).unwrap()));
    let worksheet = |recording: Recording| Lesson::about(&recording.into(), edition).unwrap();
    built_in(edition).chain(examples.chain(towers).map(worksheet)).collect()
}

fn sheet_of(lesson: &Lesson, seed: Option<u64>) -> Sheet<'_> {
    Sheet::new(lesson, &Selection { seed, ..Selection::default() }).unwrap()
}

#[test]
fn built_in_lessons_and_the_template_are_clean_and_have_four_to_six_exercises() {
    for language in [Language::English, Language::Korean] {
        language.activate();
        let built_in = Source::all_built_in().map(|name| Source::open(name, None).unwrap());
        for source in built_in.chain([Source::of_text("template", template())]) {
            let (lesson, remarks) = (source.load(Edition::default()).unwrap(), source.lint());
            assert!(remarks.is_empty(), "{}: {remarks:?}", lesson.name);
            let exercises = sheet_of(&lesson, None).questions.len();
            assert!(lesson.minutes.is_some() && (4..=6).contains(&exercises), "{}", lesson.name);
        }
    }
}

#[test]
fn both_languages_have_the_same_blocks() {
    let wording = ["ask", "answer", "right", "wrong", "reveals", "why", "reread"];
    let skeleton = |text: &str| -> Vec<String> {
        let blocks = text
            .split("```")
            .skip(1)
            .step_by(2)
            .flat_map(str::lines)
            .filter(|line| !line.starts_with(' '));
        let without_wording = |line: &str| match line.split_once(':') {
            Some((key, _)) if wording.contains(&key) => key.to_owned(),
            _ => line.to_owned(),
        };
        let headings = text.lines().filter(|line| line.starts_with('#')).map(|_| "#".to_owned());
        blocks.map(without_wording).chain(headings).collect()
    };
    for (name, [english, korean]) in built_in::LESSONS {
        assert_eq!(skeleton(english), skeleton(korean), "{name}");
    }
}

#[test]
fn in_every_version_the_keys_answers_are_accepted_and_no_worked_example_shows_one() {
    for (language, code, varies_numbers) in [
        (Language::English, Code::Python, false),
        (Language::English, Code::C, true),
        (Language::Korean, Code::Java, true),
    ] {
        language.activate();
        for lesson in every_lesson(Edition { code, varies_numbers }) {
            for seed in [None, Some(1), Some(2), Some(3), Some(4)] {
                for numbered in &sheet_of(&lesson, seed).questions {
                    let place = format!("{} {} {code:?} {seed:?}", lesson.name, numbered.number);
                    assert!(!numbered.question.is_given_away, "{place}");
                    for blank in &numbered.question.blanks {
                        let judge = |text: &str| match &blank.check {
                            Check::Line(_) | Check::Lines => blank.judge(text),
                            Check::Moves(puzzle) => Solving::new(puzzle).play(text),
                            Check::Open | Check::Program(_) => {
                                (text == blank.answer).then_some(Mark::Right)
                            }
                        };
                        assert_eq!(
                            judge(&blank.answer),
                            Some(Mark::Right),
                            "{place}: {}",
                            blank.answer
                        );
                        assert_ne!(judge("987 654"), Some(Mark::Right), "{place}");
                    }
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_jumble_of_markdown_is_read_without_a_panic_and_puts_no_markup_in_the_page(
        pieces in prop::collection::vec(prop::sample::select(&[
            "\n", "\n\n", "# ", "- ", "1. ", "> ", "    ", "**", "*", "`", "```", "```exercise\n", "```recursee\n",
            "---", "|a|b|\n|-|-|\n", "|", "[", "]", "![", "](", ")", "javascript:x", "<script>", "<!--", "-->", "<br>",
            "type: open\n", "type: blanks\n", "of: trace 2\n", "ask: ", "answer: ", "trace 1", "재귀", "&lt;", "\\",
        ][..]), 0..25),
    ) {
        if let Ok(lesson) = Source::of_text("jumble", &pieces.concat()).load(Edition::default()) {
            let lessons = [lesson];
            let options = HandoutOptions { paper: Some(Paper::A4), ..HandoutOptions::default() };
            let handout = Handout::new(&lessons, options, |_| {}).unwrap();
            let written = |format| {
                let mut out = Vec::new();
                Rendering::new(&handout as &dyn Content, format, Look::default()).unwrap().write(Look::default(), &mut out).unwrap();
                String::from_utf8(out).unwrap()
            };
            written(Format::Text);
            let html = written(Format::Html);
            prop_assert!(!html.contains("<script") && !html.contains("href=\"java"));
            let markdown = written(Format::Markdown);
            for event in pulldown_cmark::Parser::new_ext(&markdown, pulldown_cmark::Options::ENABLE_TABLES) {
                use pulldown_cmark::{Event, Tag};
                let is_live = match &event {
                    Event::Html(html) | Event::InlineHtml(html) => !["<br>", "<!-- -->"].contains(&html.trim()),
                    other => matches!(other, Event::Start(Tag::Link { .. } | Tag::Image { .. })),
                };
                prop_assert!(!is_live, "{:?} in {}", event, markdown);
            }
        }
    }
}
