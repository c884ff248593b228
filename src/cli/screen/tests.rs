//! Keys go through the real event loop, and the screen that results is compared with a snapshot.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use insta::assert_snapshot;
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

use super::*;
use crate::examples::{EXAMPLES, Example, Manner};
use crate::hanoi::Puzzle;
use crate::recording::{Code, Recording};
use crate::text::Language;
use crate::tree::Cursor;

fn record(subject: &str) -> Recording {
    let (name, numbers) = subject.split_once(' ').unwrap_or((subject, ""));
    match Example::named(name) {
        Some(example) => example
            .record_as(&[numbers.into()], "debug", Manner { with_lines: true, ..Manner::default() })
            .unwrap(),
        None => Recording::of_puzzle_as(
            Puzzle::new(name.parse().unwrap(), None, None, None).unwrap(),
            true,
        ),
    }
}

/// In `keys`, ⏱ is the moment that the play timer runs out, if it is running.
fn play(subject: &str, (columns, rows): (u16, u16), keys: &str) -> (String, Option<Exit>) {
    let recording = record(subject);
    let session =
        Session::new(&recording, Cursor::at_step(&recording.tree, 1).unwrap().into(), Code::Python);
    let mut drawn = Vec::new();
    let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, columns, rows)) };
    let mut terminal = Terminal::with_options(CrosstermBackend::new(&mut drawn), options).unwrap();
    let mut keys = keys.chars();
    let exit = event_loop(&mut terminal, &mut App::new(session, Look::default()), |deadline| {
        let code = match keys.next().ok_or(io::ErrorKind::UnexpectedEof)? {
            '⏱' if deadline.is_some() => return Ok(None),
            '⏱' => return Ok(Some(Event::FocusGained)),
            '^' => {
                return Ok(Some(Event::Key(KeyEvent::new(
                    KeyCode::Char('c'),
                    KeyModifiers::CONTROL,
                ))));
            }
            '→' => KeyCode::Right,
            '←' => KeyCode::Left,
            '↑' => KeyCode::Up,
            '↓' => KeyCode::Down,
            '⏎' => KeyCode::Enter,
            '⎋' => KeyCode::Esc,
            '⇲' => KeyCode::End,
            character => KeyCode::Char(character),
        };
        Ok(Some(Event::Key(code.into())))
    });
    drop(terminal);
    // ratatui's own test backend keeps the second half of a wide character that was overwritten.
    let mut emulator = vt100::Parser::new(rows.max(2), columns.max(2), 0);
    emulator.process(&drawn);
    let lines = emulator.screen().rows(0, columns).map(|line| line.trim_end().to_owned());
    (Vec::from_iter(lines).join("\n"), exit.ok())
}

fn screen(subject: &str, keys: &str) -> String {
    play(subject, (80, 24), keys).0
}

#[track_caller]
fn assert_at_step(keys: &str, step: u32) {
    let screen = screen("3", keys);
    assert!(screen.contains(&format!("step {step}/21")), "{keys}\n{screen}");
}

#[test]
fn screens_in_both_languages() {
    for language in [Language::English, Language::Korean] {
        language.activate();
        for (name, subject, keys) in [
            ("hanoi", "3", "→→→→→→"),
            ("beside_the_stack_version", "3", "→→→→→→voo"),
            ("beside_a_converted_loop", "fib 4", "→→→→→v"),
            ("fib_with_its_tree", "fib 4", ":goto 12⏎tu"),
            ("a_wrong_prediction", "3", "acall 2 A C B⏎"),
            ("a_slip", "3", ":break n == 1 and form == B⏎"),
            ("a_hundred_discs", "100", "gmove 1e27⏎"),
            ("a_line_of_merge_sort", "merge-sort 5 2 4 1", ":goto 7⏎↓"),
            ("help", "3", "?"),
        ] {
            assert_snapshot!(format!("{name}_{}", language.tag()), screen(subject, keys));
        }
    }
}

#[test]
fn keys_run_their_commands() {
    assert_at_step("→→←s", 3);
    assert_at_step("↓↓↓", 2);
    assert_at_step("→↓↓←", 2);
    assert_at_step("→↓↓→", 3);
    assert_at_step("→↑↑↑", 1);
    assert_at_step("→n", 10);
    assert_at_step("→nz", 2);
    assert_at_step("→→→f", 5);
    assert_at_step("→→→uf", 10);
    assert_at_step("→→→[[]f", 10);
    assert_at_step("⇲", 21);
    assert_at_step("bdisc == 2⏎ccr", 6);
    assert_at_step(":step 3⏎:↑⏎", 7);
    assert_at_step(":step 3⎋", 1);
    assert_eq!(
        [play("3", (80, 24), "q").1, play("3", (80, 24), ":^").1],
        [Some(Exit::Quit), Some(Exit::Interrupted)]
    );
}

#[test]
fn a_letter_does_the_same_as_a_key_and_as_a_command() {
    let start = "bdisc == 2⏎→→→→→→→";
    let is_a_command = |letter: &char| crate::debugger::commands::is_a_command(&letter.to_string());
    // The key's help lists the keys too, and quitting leaves no screen.
    let letters =
        Vec::from_iter(('a'..='z').filter(is_a_command).filter(|letter| !"hq".contains(*letter)));
    assert!("dlpz".chars().all(|letter| letters.contains(&letter)));
    for letter in letters {
        let [by_key, by_command] = ["", ":"].map(|colon| {
            let argument = match letter {
                'b' => " n == 1⏎",
                'd' | 'g' => " 1⏎",
                'p' => " to⏎",
                _ if colon.is_empty() => "",
                _ => "⏎",
            };
            play("3", (80, 24), &format!("{start}{colon}{letter}{argument}"))
        });
        assert_eq!(by_key, by_command, "{letter}");
    }
}

#[test]
fn keys_and_commands_work_with_the_korean_input_method_on() {
    assert_eq!(play("3", (80, 24), "ㅂ").1, Some(Exit::Quit));
    assert_at_step("ㄴ", 2);
    // Two keys, s and n, that the input method joined into one syllable.
    assert_at_step("누", 10);
    assert_at_step(":ㄴㅅ데 4⏎", 5);
}

#[test]
fn space_plays_until_a_pause_a_breakpoint_or_the_end() {
    assert_at_step("⏱⏱", 1);
    assert_at_step(" ⏱⏱", 4);
    assert_at_step(" ⏱ ⏱⏱", 3);
    assert_at_step(&format!("bdisc == 3⏎ {}", "⏱".repeat(30)), 11);
    assert_at_step(&format!(" {}", "⏱".repeat(30)), 21);
    assert!(screen("3", " ++⏱").contains("Playing, 4 a second"));
}

#[test]
fn predicting_hides_the_next_step_everywhere() {
    for (keys, next) in [("a", "2, A, B, C"), ("ta", "2, A, B, C"), ("→→→→a", "A → B")] {
        assert!(screen("3", keys.trim_end_matches('a')).contains(next));
        assert!(!screen("3", keys).contains(next), "{}", screen("3", keys));
    }
    let solved = screen("1", "aa c⏎return⏎");
    assert!(solved.contains("Score: 2/2") && solved.contains("last step"), "{solved}");
    assert_at_step("acall⏎", 1);
}

#[test]
fn beside_a_loop_a_push_is_predicted_by_what_it_saves() {
    // fib(2) pushes its n, pops, pushes the first result, pops and halts.
    let solved = screen("fib 2", "vapush (1, n=2)⏎pop⏎push 2 None 1⏎pop 0⏎halt⏎");
    assert!(solved.contains("Score: 5/5"), "{solved}");
    for (guess, said) in
        [("push 1 3", "it pushes (1, n=2)"), ("pop", "is a push"), ("push", "Add what it saves")]
    {
        assert!(screen("fib 2", &format!("va{guess}⏎")).contains(said), "{guess}");
    }
}

#[test]
fn every_subject_survives_every_size() {
    for subject in EXAMPLES.iter().map(Example::sample).chain(["1".into(), "120".into()]) {
        for size in [(0, 0), (1, 1), (3, 30), (20, 5), (63, 24), (64, 3), (200, 60)] {
            play(&subject, size, "→→→↓↓vto?↓⎋w⎋a1⏎⎋:x⏎⇲");
        }
    }
    let (large, _) = play("3", (140, 40), "");
    assert!(["trace", "call tree", "hanoi(n, 1, 3, 2)"].iter().all(|part| large.contains(part)));
}
