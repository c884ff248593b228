//! What happens only on a real terminal.

mod pty;

use pty::Terminal;

use crate::driver::has_program;

#[test]
fn short_output_is_coloured_unless_no_color_is_set_and_never_paged() {
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let mut terminal = Terminal::open("3", &[("NO_COLOR", no_color), ("PAGER", "false")]);
        terminal.wait_for("Solved");
        assert_eq!(terminal.exit_code(), 0);
        assert_eq!(terminal.has_colour(), is_coloured);
    }
}

#[test]
fn long_output_goes_through_less() {
    if has_program("less") {
        let mut terminal = Terminal::open("trace 20", &[]);
        terminal.wait_for("Space for more, b to go back");
        terminal.press("q");
        assert_eq!(terminal.exit_code(), 0);
    }
}

#[test]
fn without_less_a_built_in_pager_takes_over() {
    let mut terminal = Terminal::open("trace 20", &[("PATH", "/nowhere")]);
    terminal.wait_for("Space for more");
    assert!(terminal.screen().contains("     22  ") && !terminal.screen().contains("     23  "));
    terminal.press(" ");
    terminal.wait_for("     45  ");
    terminal.wait_for("Space for more");
    terminal.press("q");
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn moves_asks_for_its_number() {
    let mut terminal = Terminal::open("moves", &[]);
    terminal.wait_for("Number of discs:");
    terminal.press("1\r");
    terminal.wait_for("1\n1 3");
    assert_eq!(terminal.exit_code(), 0);
}
