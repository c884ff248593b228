//! Where the outputs of a recursion and of a loop first differ.

use std::iter::zip;

use itertools::{EitherOrBoth, Itertools};

use crate::recording::Recording;
use crate::sorting::InOrder;
use crate::tree::{Call, PrintedLine};

pub struct Difference {
    /// Of the loop's output, from 1.
    pub line: u128,
    /// `None` for the side whose output has ended.
    pub expected: Option<PrintedLine>,
    pub found: Option<PrintedLine>,
}

/// Spaces at the end of a line, empty lines at the end, and prompts do not count.
pub fn first_difference(recursion: &Recording, own: &Recording) -> Result<u128, Difference> {
    let compared = |with_prompts: bool| {
        let mut count = 0;
        for (pair, line) in
            output(recursion, with_prompts).zip_longest(output(own, with_prompts)).zip(1..)
        {
            let is_same = match &pair {
                EitherOrBoth::Both(expected, found) => {
                    expected.text.trim_end() == found.text.trim_end()
                }
                EitherOrBoth::Left(only) | EitherOrBoth::Right(only) => only.text.trim().is_empty(),
            };
            if !is_same {
                let (expected, found) = pair.left_and_right();
                let at_their_parting = |own: &Option<PrintedLine>, other, recording| {
                    Some(printed_from(own.clone()?, Option::as_ref(other), (recording, line)))
                };
                return Err(Difference {
                    line,
                    expected: at_their_parting(&expected, &found, recursion),
                    found: at_their_parting(&found, &expected, own),
                });
            }
            count = line;
        }
        Ok(count)
    };
    compared(true).or_else(|whole| match compared(false) {
        Err(bare) if bare.line < whole.line => Err(whole),
        bare => bare,
    })
}

/// A line may be printed in pieces. Its step becomes that of the first piece that `other` lacks.
fn printed_from(
    line: PrintedLine,
    other: Option<&PrintedLine>,
    (recording, number): (&Recording, u128),
) -> PrintedLine {
    let (tree, index) = (&recording.tree, number as usize - 1);
    let other = other.map_or("", |other| &other.text);
    let shared =
        zip(line.text.chars(), other.chars()).take_while(|(own, other)| own == other).count();
    // A result was never printed, and a line may have lost its prompt.
    let whole = tree.printed_lines().nth(index).filter(|whole| whole.text.ends_with(&line.text));
    let prompt = whole.map(|whole| whole.text.chars().count() - line.text.chars().count());
    let step = prompt.and_then(|prompt| tree.step_that_printed(index, prompt + shared));
    PrintedLine { step: step.unwrap_or(line.step), ..line }
}

/// Whether they print the same words, but for their order.
pub fn is_only_the_order(recursion: &Recording, own: &Recording) -> bool {
    const MOST_PRINTS: u128 = 10_000;
    let words = |recording: &Recording| {
        let text =
            (recording.tree.size().prints <= MOST_PRINTS).then(|| recording.tree.printed_text())?;
        Some(text.split_whitespace().map(String::from).collect_vec())
    };
    words(recursion).zip(words(own)).is_some_and(|(right, own)| {
        right != own && right.iter().in_order().eq(own.iter().in_order())
    })
}

/// A built-in subject's program prints its result, and that of a `--call` counts as printed.
fn output(recording: &Recording, with_prompts: bool) -> impl Iterator<Item = PrintedLine> {
    let (tree, run) = (&recording.tree, recording.run());
    let last_call = || tree.root().callees().next_back().map(Call::ending);
    let ending = tree.hidden_last_call().map(|(_, ending)| ending).or_else(last_call);
    let result = ending
        .and_then(|ending| ending.value())
        .filter(|_| run.is_none_or(|run| run.invocation.call.is_some()));
    let result =
        result.map(|value| PrintedLine { text: tree.spell(value).into(), step: tree.size().steps });
    let prompts = run.filter(|_| !with_prompts).map_or("", |run| &run.facts.prompts);
    tree.printed_lines()
        .enumerate()
        .map(move |(place, line)| match line.text.strip_prefix(prompts).filter(|_| place == 0) {
            Some(rest) => PrintedLine { text: rest.into(), ..line },
            None => line,
        })
        .chain(result)
}
