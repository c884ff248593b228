//! Thirty copies whose numbers vary, beside thirty plain ones.

use std::io;
use std::path::Path;

use crate::measure::{Program, race};
use crate::{write_heading, write_row};

const PROGRAM: &str = "def f(n):\n    return n and f(n // 2) + n % 2\nprint(f(int(input())))\n";
const LESSON: &str = "# Bits\n```exercise\ntype: blanks\nof: trace bits.py --input 20\n\
                      or: trace bits.py --input {5..40}\n```\n";

pub fn run(folder: &Path) -> io::Result<()> {
    std::fs::write(folder.join("bits.py"), PROGRAM)?;
    std::fs::write(folder.join("bits.md"), LESSON)?;
    write_heading()?;
    for lesson in ["three-steps", "trees", "backtracking", "bits.md --allow-run"] {
        let plain = format!("handout {lesson} --copies 30 -o a.pdf");
        let varied = format!("{plain} --vary-numbers");
        let [mut ours, mut theirs] =
            [&varied, &plain].map(|line| Program::recursee(line).ending_with(0));
        write_row(&varied, "plain copies", race([&mut ours, &mut theirs], 5)?, 2.0)?;
    }
    Ok(())
}
