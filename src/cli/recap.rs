//! A long report pushes its own cause off a small screen, so that is said once more at the end.

use std::io;

use crate::os;
use crate::render::{Gist, Look, Page, TextPage};
use crate::text::tr;

/// Writes what of the gist has not stayed in view after `printed`.
pub fn write(gist: &Gist, printed: &[u8], look: Look) -> io::Result<()> {
    // Wrapping, tables and `--ascii` change all else.
    let letters = |text: &str| String::from_iter(text.chars().filter(|c| c.is_alphanumeric()));
    let in_view = letters(&os::left_on_screen(printed));
    let is_lost = |text: &str| text.lines().any(|line| !in_view.contains(&letters(line)));
    if !is_lost(&gist.cause) {
        return Ok(());
    }
    let mut stdout = io::stdout();
    io::Write::write_all(&mut stdout, b"\n")?;
    let page: &mut dyn Page = &mut TextPage::new(&mut stdout, look);
    page.advice(&format!("{} {}", tr!("recap-prefix"), gist.cause))?;
    page.advice(if is_lost(&gist.next_step) { &gist.next_step } else { "" })
}
