//! `moves` without a number reads one from standard input, as a judge's solution does.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::{Screen, ViewArgs};
use crate::os;
use crate::request::MovesRequest;
use crate::text::{Problem, decode, problem, shortened, tr};

/// Far more than one number needs; it stops an endless pipe.
const MOST_INPUT_BYTES: u64 = 64 * 1024;

pub fn run(mut shown: ViewArgs<MovesRequest>, screen: Screen) -> Result<(), Problem> {
    let words = &mut shown.request.subject.subject;
    if words.is_empty() || *words == ["hanoi"] {
        shown.output.protect_standard_input()?;
        *words = vec!["hanoi".into(), read_discs()?];
    }
    os::widen_output_pipe();
    shown.run(screen)
}

fn read_discs() -> Result<String, Problem> {
    let stdin = io::stdin();
    let mut input = stdin.lock().take(MOST_INPUT_BYTES);
    let mut bytes = Vec::new();
    let read = if stdin.is_terminal() {
        let _ = write!(io::stderr(), "{} ", tr!("stdin-prompt"));
        input.read_until(b'\n', &mut bytes)
    } else {
        input.read_to_end(&mut bytes)
    };
    let text = (read.ok().filter(|_| input.limit() > 0).and_then(|_| decode(&bytes)))
        .ok_or_else(|| problem!("stdin-not-text"))?;
    // Old Windows tools end a file with Ctrl-Z.
    let words: Vec<&str> = text.trim_end_matches('\u{1a}').split_whitespace().collect();
    match words[..] {
        [] => Err(problem!("stdin-empty")),
        [number] => Ok(number.to_owned()),
        _ => Err(problem!("stdin-several", text = shortened(&words.join(" "), 40))),
    }
}
