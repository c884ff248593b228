//! What only Python can say about a source. `questions.py` answers, and runs none of it.

use std::io::{BufReader, Seek};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{Python, interpreters, write_probe};
use crate::check::{Executable, Limits};
use crate::os::{Scratch, scratch_trouble};
use crate::probe::Language;
use crate::text::{Problem, SavedAs, TextFile};

/// The file as Python reads it, if it names its encoding and is saved in that.
pub fn by_its_coding_line(bytes: &[u8]) -> Result<Option<TextFile>, Problem> {
    let head = bytes.split(|&byte| byte == b'\n').take(2);
    let may_name_one = head.flat_map(|line| line.windows(6)).any(|word| word == b"coding");
    if bytes.is_ascii() || !may_name_one {
        return Ok(None);
    }
    let text = ask("text", bytes)?;
    Ok(text.as_str().map(|text| TextFile { text: text.into(), saved_as: SavedAs::Declared }))
}

pub fn ask(question: &str, about: &[u8]) -> Result<Value, Problem> {
    let scratch = Scratch::new().map_err(scratch_trouble)?;
    write_probe(scratch.path())?;
    let write = |name, bytes: &[u8]| scratch.write(name, bytes).map_err(scratch_trouble);
    let files = [write("questions.py", include_bytes!("questions.py"))?, write("source", about)?];
    let answer = |python: PathBuf| {
        // -I keeps the user's settings out, and -S saves the time to find their packages.
        let [options, question] = ["-ISB", question].map(Path::new);
        let asking = Executable::new([&python, options, &files[0], &files[1], question], None);
        let mut output = asking.run("", Limits::OF_A_TOOL).ok()?.output;
        output.rewind().ok()?;
        serde_json::from_reader(BufReader::new(output)).ok()
    };
    interpreters().into_iter().find_map(answer).ok_or_else(|| Python.missing())
}
