//! What happens only on a real terminal.

mod programs;
mod pty;
mod verdicts;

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
    let mut terminal = Terminal::open("trace 18", &[("PATH", "/nowhere")]);
    terminal.wait_for("Space for more");
    assert!(terminal.screen().contains("    22  ") && !terminal.screen().contains("    23  "));
    terminal.press(" ");
    terminal.wait_for("    45  ");
    terminal.wait_for("Space for more");
    terminal.press("q");
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn the_users_own_pager_is_a_shell_command() {
    if has_program("tail") && has_program("sed") {
        let mut terminal =
            Terminal::open("moves 10", &[("PAGER", "tail -n 1 | sed 's/^/last: /'")]);
        terminal.wait_for("last: 2 3");
        assert_eq!(terminal.exit_code(), 0);
    }
}

#[test]
fn the_korean_pager_says_readably_how_to_quit() {
    let mut terminal = Terminal::open("trace 20 --lang ko", &[]);
    terminal.wait_for("끝내려면 q");
    terminal.press("q");
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn ctrl_c_in_either_pager_exits_with_130() {
    for pager in ["less", "no-such-pager"] {
        let mut terminal = Terminal::open("trace 18", &[("PAGER", pager)]);
        terminal.wait_for("Space for more");
        terminal.press("\x03");
        // less can miss a Ctrl-C that comes just as it has drawn its prompt.
        if pager == "less" && !terminal.ends_within(std::time::Duration::from_secs(10)) {
            terminal.press("\x03");
        }
        assert_eq!(terminal.exit_code(), 130);
    }
}

#[test]
fn moves_asks_for_its_number() {
    let mut terminal = Terminal::open("moves", &[]);
    terminal.wait_for("Number of discs:");
    terminal.press("1\r");
    terminal.wait_for("1\n1 3");
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn the_debugger_steps_resizes_and_gives_the_terminal_back() {
    let mut terminal = Terminal::open("debug 3 --lang ko", &[]);
    terminal.wait_for("스텝 1/21");
    assert!(terminal.is_taken_over());
    terminal.press("\x1b[C\x1b[C\x1b[C");
    terminal.wait_for("스텝 4/21");
    terminal.resize(40, 140);
    terminal.wait_for("호출 트리");
    terminal.press("ㅂ");
    assert_eq!(terminal.exit_code(), 0);
    assert!(!terminal.is_taken_over());
}

#[test]
fn the_debugger_gives_the_terminal_back_on_ctrl_c_and_on_a_signal() {
    for (signal, code) in [(None, 130), (Some("TERM"), 143), (Some("HUP"), 129)] {
        let mut terminal = Terminal::open("debug 3", &[]);
        terminal.wait_for("q quit");
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.press("\x03"),
        }
        assert_eq!(terminal.exit_code(), code);
        assert!(!terminal.is_taken_over());
    }
}

#[test]
fn in_line_mode_enter_repeats_the_last_command() {
    let mut terminal = Terminal::open("debug 3 --plain", &[]);
    terminal.press("step 3\r\rquit\r");
    terminal.wait_for("step 7/21");
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn a_live_quiz_allows_a_second_try_before_it_tells_the_answer() {
    // Five discs go from B to A, so four go to C first.
    let mut terminal = Terminal::open("quiz three-steps --exercises 2", &[]);
    terminal.press("4 b a c\r");
    terminal.wait_for("once more");
    assert!(!terminal.screen().contains("Answer:"));
    terminal.press("4 b c a\rb a\r4 a b c\r4 a c b\r");
    terminal.wait_for("Score: 1/3");
    assert!(terminal.screen().contains("Answer: hanoi(n=4, from=C, to=A, via=B)"));
}

#[test]
fn a_live_quiz_asks_again_and_lets_a_learner_finish_after_an_illegal_move() {
    let mut terminal = Terminal::open("quiz puzzle --exercises 1", &[]);
    terminal.press("what\rb c\rb c\r");
    terminal.wait_for("Move 2 is not allowed");
    terminal.press("b a\rc a\r");
    terminal.wait_for("Score: 0/1");
    assert_eq!(terminal.exit_code(), 1);
}
