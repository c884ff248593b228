//! What each key does. Those that run a command are in the table of commands.

use std::io;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::app::{App, Exit, Mode};
use crate::debugger::Session;
use crate::debugger::commands::COMMANDS;
use crate::render::{Block, Column, Page};
use crate::text::{as_latin_keys, tr};

struct ScreenKey {
    keys: &'static [&'static str],
    /// Its help is the message `key-help-NAME`.
    name: &'static str,
    act: fn(&mut App),
}

/// No letter here may be short for a command that does something else.
#[rustfmt::skip]
const SCREEN_KEYS: [ScreenKey; 11] = [
    ScreenKey { keys: &["Space"], name: "play", act: |app| app.toggle_play() },
    ScreenKey { keys: &["+", "="], name: "faster", act: |app| app.change_speed(1) },
    ScreenKey { keys: &["-"], name: "slower", act: |app| app.change_speed(-1) },
    ScreenKey { keys: &["Home"], name: "first", act: |app| app.run("goto 1") },
    ScreenKey { keys: &["End"], name: "last", act: |app| app.run("goto last") },
    ScreenKey { keys: &["a"], name: "predict", act: |app| app.start_predicting() },
    ScreenKey { keys: &["o"], name: "language", act: |app| app.switch_code() },
    ScreenKey { keys: &["t"], name: "tree", act: |app| app.shows_tree ^= true },
    ScreenKey { keys: &["v"], name: "machine", act: |app| app.toggle_machine() },
    ScreenKey { keys: &[":"], name: "command", act: |app| app.open_prompt("") },
    ScreenKey { keys: &["?", "h", "F1"], name: "help", act: |app| app.open_report(help) },
];

impl App<'_> {
    pub fn press(&mut self, key: KeyEvent) -> Option<Exit> {
        // AltGr, which types some characters, arrives as Ctrl and Alt together.
        if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL {
            return match names(key.code).concat().as_str() {
                "c" => Some(Exit::Interrupted),
                "d" => Some(Exit::Quit),
                // What some terminals send for Enter and Backspace.
                "j" => self.press(KeyCode::Enter.into()),
                "h" => self.press(KeyCode::Backspace.into()),
                _ => None,
            };
        }
        self.message = None;
        match std::mem::replace(&mut self.mode, Mode::Stepping) {
            Mode::Stepping => names(key.code).iter().for_each(|name| self.act_on(name)),
            Mode::Prompt { text, recalled } => self.type_command(key.code, text, recalled),
            Mode::Report { reply, scroll } => {
                let scroll = match key.code {
                    KeyCode::Down => scroll + 1,
                    KeyCode::Up => scroll.saturating_sub(1),
                    KeyCode::PageDown | KeyCode::Char(' ') => scroll + 15,
                    KeyCode::PageUp => scroll.saturating_sub(15),
                    _ => return None,
                };
                self.mode = Mode::Report { reply, scroll };
            }
            Mode::Predicting(mut prediction) => {
                let goes_on;
                (goes_on, self.message) = prediction.press(key.code, &mut self.session);
                if goes_on {
                    self.mode = Mode::Predicting(prediction);
                }
            }
        }
        self.exit
    }

    fn act_on(&mut self, key: &str) {
        if let Some(entry) = SCREEN_KEYS.iter().find(|entry| entry.keys.contains(&key)) {
            (entry.act)(self);
        } else if let Some(command) = COMMANDS.iter().find(|command| command.keys.contains(&key)) {
            match command.waits_for_an_argument() {
                _ if key == "↑" => self.run("line -1"),
                true => self.open_prompt(&format!("{} ", command.name)),
                false => self.run(command.name),
            }
        }
    }
}

/// The keys that were pressed, as the tables name them. With the Korean input method on, one
/// character may stand for several.
fn names(code: KeyCode) -> Vec<String> {
    let name = match code {
        KeyCode::Right => "→",
        KeyCode::Left => "←",
        KeyCode::Down => "↓",
        KeyCode::Up => "↑",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::F(1) => "F1",
        KeyCode::Char(' ') => "Space",
        KeyCode::Char(character) => {
            return as_latin_keys(&character.to_string())
                .to_lowercase()
                .chars()
                .map(String::from)
                .collect();
        }
        _ => return Vec::new(),
    };
    vec![name.into()]
}

fn help(_: &Session, page: &mut dyn Page) -> io::Result<()> {
    let columns = vec![
        Column::text(tr!("debug-column-key")),
        Column::text(tr!("debug-column-after-colon")),
        Column::prose(tr!("debug-column-does")),
    ];
    let commands = COMMANDS.iter().map(|command| (command.keys, command.usage(), command.help()));
    let (with_keys, without): (Vec<_>, Vec<_>) = commands.partition(|(keys, ..)| !keys.is_empty());
    let of_the_screen = SCREEN_KEYS
        .iter()
        .map(|key| (&key.keys[..1], String::new(), tr!(&format!("key-help-{}", key.name))));
    page.table(
        columns,
        with_keys.into_iter().chain(of_the_screen).chain(without),
        |row, (keys, usage, help)| {
            row.cell().text(&keys.join(" ")).cell().text(&usage).cell().text(&help);
        },
    )?;
    page.add(Block::Lines(&tr!("debug-conditions")))
}
