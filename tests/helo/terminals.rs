//! The full screen on terminals of different sizes, colour depths and locales.

use vt100::{Color, MouseProtocolMode};

use crate::support::Sandbox;
use crate::support::pty::{CTRL_C, CTRL_L, REST_OF_EDGE_WALK, Terminal};

/// Opens the help, wins a game and quits. Returns the terminal, so that its output can be checked.
/// `variables` are shell assignments to put before the command.
fn play_a_game(variables: &str, flags: &str) -> Terminal {
    let sandbox = Sandbox::new();
    let script = format!("{variables} exec $HELO --seed 1 --name Zoë {flags}");
    let mut terminal = sandbox.open_shell(&script);
    terminal.take_three_steps();
    terminal.send("?").wait_for("Medical unit").send("q");
    terminal.send(REST_OF_EDGE_WALK).wait_for("Congratulations");
    assert_eq!(terminal.send("q").wait_for_exit(), 0);
    terminal
}

/// Returns the richest kind of background colour that the program has written.
fn colour_depth_used(terminal: &Terminal) -> &'static str {
    if terminal.has_written("48;2;") {
        "true"
    } else if terminal.has_written("48;5;") {
        "256"
    } else if terminal.has_written("40m") {
        "16"
    } else {
        "none"
    }
}

#[test]
fn the_colour_depth_follows_the_terminal_unless_a_flag_chooses_one() {
    let cases = [
        ("COLORTERM=truecolor", "", "true"),
        ("", "", "256"),
        ("TERM=xterm", "", "16"),
        // GNU screen passes `COLORTERM` on without being able to show true colour, but tmux can.
        ("TERM=screen.xterm-256color COLORTERM=truecolor STY=1.pts", "", "256"),
        ("TERM=screen-256color COLORTERM=truecolor TMUX=/tmp/socket", "", "true"),
        ("TERM=vt100 COLORTERM=truecolor", "", "none"),
        ("NO_COLOR=1", "", "none"),
        ("NO_COLOR=", "", "256"),
        ("NO_COLOR=1", "--color always", "256"),
        ("TERM=vt100", "--color truecolor", "true"),
        ("COLORTERM=truecolor", "--color 16", "16"),
        ("", "--color never", "none"),
    ];
    for (variables, flags, expected) in cases {
        let terminal = play_a_game(variables, flags);
        assert_eq!(colour_depth_used(&terminal), expected, "{variables} {flags}");
    }
}

#[test]
fn without_a_utf_8_locale_all_output_is_ascii() {
    for variables in ["LANG=C", "LC_ALL=en_GB.ISO-8859-1", "LANG= NO_COLOR=1"] {
        let terminal = play_a_game(variables, "--tiles emoji");
        assert!(terminal.output.is_ascii(), "{variables}");
    }
}

#[test]
fn with_colour_no_cell_uses_the_terminals_default_colours_and_without_it_every_cell_does() {
    for (flags, has_colour) in [("", true), ("--color 16", true), ("--color never", false)] {
        let sandbox = Sandbox::new();
        let mut terminal = sandbox.open(&format!("--seed 1 {flags}"));
        terminal.take_three_steps();

        assert_eq!(terminal.text().contains('@'), !has_colour, "ASCII tiles go with no colour");
        for row in 0..24 {
            for column in 0..80 {
                let cell = terminal.screen().cell(row, column).unwrap();
                assert_eq!(cell.bgcolor() != Color::Default, has_colour);
                if !cell.contents().trim().is_empty() {
                    assert_eq!(cell.fgcolor() != Color::Default, has_colour);
                }
            }
        }
    }
}

#[test]
fn the_no_mouse_flag_leaves_mouse_reporting_off() {
    let sandbox = Sandbox::new();
    let mouse_mode = |flags| sandbox.open(flags).wait_for("Run").screen().mouse_protocol_mode();
    assert_eq!(mouse_mode(""), MouseProtocolMode::PressRelease);
    assert_eq!(mouse_mode("--no-mouse"), MouseProtocolMode::None);
}

#[test]
fn without_the_mouse_the_wheel_is_told_not_to_send_arrows() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("--no-mouse");
    assert!(terminal.wait_for("Run").has_written("\x1b[?1007l"));

    terminal.send(CTRL_C).wait_for_exit();
    assert!(terminal.has_written("\x1b[?1007h"));
}

#[test]
fn a_terminal_that_does_not_know_its_size_is_taken_to_be_80_by_24() {
    let sandbox = Sandbox::new();
    sandbox.open_shell("stty rows 0 cols 0; exec $HELO").take_three_steps().wait_for("Top 5");
}

#[test]
fn the_cursor_is_on_the_player_or_on_the_caret_of_a_text_field() {
    /// Returns the text of the cursor's row, from `offset` cells before the cursor.
    fn text_at_cursor(terminal: &Terminal, offset: u16) -> String {
        let (row, column) = terminal.screen().cursor_position();
        let mut rows = terminal.screen().rows(column.saturating_sub(offset), 10);
        rows.nth(row.into()).unwrap()
    }
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("--seed 1 --tiles ascii");

    terminal.take_three_steps().wait_until(|terminal| text_at_cursor(terminal, 0).starts_with('@'));

    terminal.send("v").wait_for("Save game").send("mine");
    terminal.wait_until(|terminal| text_at_cursor(terminal, 4).starts_with("mine"));
    assert!(!terminal.screen().hide_cursor());
}

#[test]
fn alt_backspace_erases_a_word_and_does_not_close_the_form() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("arcade");
    terminal.wait_for("Play as a guest").send("cAnn Other\x1b\x7fLee").wait_for("Ann Lee");
}

#[test]
fn the_number_pad_and_a_russian_layout_move_the_player() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("-d 0 --seed 1");
    terminal.wait_for("Run").send("\r").wait_for("Steps 0");

    terminal.send("888888888ввввв6666").wait_for("Congratulations");
}

#[test]
fn a_small_window_is_playable_and_a_smaller_one_ignores_moves_until_it_grows() {
    const CLEAR_SCREEN: &str = "\x1b[2J";
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_after_three_steps();
    terminal.resize(40, 16).wait_until_gone("Legend");
    terminal.click("Up").wait_for("Steps 4");

    // The repaint for Ctrl-L shows that the two moves before it have been read.
    terminal.resize(39, 16).wait_for("40 x 16");
    terminal.output.clear();
    terminal.send("ww").send(CTRL_L).wait_until(|terminal| terminal.has_written(CLEAR_SCREEN));
    terminal.resize(0, 0).resize(500, 200).wait_for("Legend").wait_for("Steps 4");

    // Clicks in the last cell, beyond the window, and at the impossible cell 0 are harmless.
    terminal.click_at(499, 199).click_at(9_999, 9_999).send("\x1b[<0;0;0M");
    terminal.resize(80, 23).send("w").wait_for("Steps 5");
}

#[test]
fn over_ssh_without_a_terminal_helo_suggests_ssh_t_unless_text_mode_was_chosen() {
    let sandbox = Sandbox::new();
    sandbox.shell("SSH_CONNECTION='::1 1 ::1 22' $HELO", "").assert_exit(0, &["ssh -t"]);
    assert_eq!(sandbox.shell("SSH_CONNECTION='::1 1 ::1 22' $HELO --text", "").stderr, "");
}
