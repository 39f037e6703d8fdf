//! The full screen on terminals of different sizes, colour depths and locales.

use vt100::{Color, MouseProtocolMode};

use crate::support::Sandbox;
use crate::support::pty::{CTRL_L, REST_OF_EDGE_WALK, Terminal};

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
