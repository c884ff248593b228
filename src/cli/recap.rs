//! A long report pushes its own cause off a small screen, so that is said once more at the end.

use std::io::{self, Write};

use crate::os;
use crate::render::{Gist, Look, Page, TextPage};
use crate::text::tr;

/// Writes what of the gist has not stayed in view after `printed`.
pub fn write(gist: &Gist, printed: &[u8], look: Look) -> io::Result<()> {
    if is_in_view(&gist.cause, printed) {
        return Ok(());
    }
    let mut recap = paragraphs(&format!("{} {}", tr!("recap-prefix"), gist.cause), look)?;
    if !is_in_view(&gist.next_step, &[printed, &recap].concat()) {
        recap.extend(paragraphs(&gist.next_step, look)?);
    }
    io::stdout().write_all(&recap)
}

fn is_in_view(text: &str, printed: &[u8]) -> bool {
    // Wrapping, tables and `--ascii` change all else.
    let letters = |text: &str| String::from_iter(text.chars().filter(|c| c.is_alphanumeric()));
    let in_view = letters(&os::left_on_screen(printed));
    text.lines().all(|line| in_view.contains(&letters(line)))
}

/// After a blank line.
fn paragraphs(text: &str, look: Look) -> io::Result<Vec<u8>> {
    let mut bytes = b"\n".to_vec();
    (&mut TextPage::new(&mut bytes, look) as &mut dyn Page).advice(text)?;
    Ok(bytes)
}
