//! A pipe on standard input: whether it is for the learner's program or for us.

use crate::debugger::commands::is_a_command;
use crate::text::{Problem, grouped, problem};

const MOST_INPUT_LINES: usize = 100_000;

/// Our standard input.
pub type InputLines = Box<dyn Iterator<Item = Result<String, Problem>>>;

/// Whose standard input is, when it is not a terminal.
pub enum PipedInput {
    Programs,
    Ours,
    /// The program's, which we had to read to know that.
    Read(Vec<String>),
}

/// A pipe holds commands, but in `debug flood.py < grid.txt` it plainly does not.
pub fn share_out(mut lines: InputLines) -> Result<(PipedInput, Option<InputLines>), Problem> {
    let mut read = Vec::new();
    while let Some(line) = lines.next().transpose()? {
        refuse_more_after(&read)?;
        if is_a_command(&line) && read.iter().all(|earlier: &String| is_idle(earlier)) {
            return Ok((PipedInput::Ours, Some(Box::new([Ok(line)].into_iter().chain(lines)))));
        }
        read.push(line);
    }
    Ok(if read.is_empty() {
        (PipedInput::Ours, Some(lines))
    } else {
        (PipedInput::Read(read), None)
    })
}

/// For input that more than one program is to get.
pub fn read_all(
    lines: impl Iterator<Item = Result<String, Problem>>,
) -> Result<Vec<String>, Problem> {
    let mut read = Vec::new();
    for line in lines {
        refuse_more_after(&read)?;
        read.push(line?);
    }
    Ok(read)
}

fn refuse_more_after(read: &[String]) -> Result<(), Problem> {
    match read.len() {
        MOST_INPUT_LINES => {
            Err(problem!("program-input-too-long", most = grouped(read.len() as u128)))
        }
        _ => Ok(()),
    }
}

/// Blank, or a comment.
pub fn is_idle(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}
