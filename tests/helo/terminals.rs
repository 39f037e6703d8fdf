//! Terminals of every size, depth of colour and locale.

use vt100::{Color, MouseProtocolMode};

use crate::support::Sandbox;
use crate::support::pty::Terminal;

/// Plays a little and looks at the help, with `setting` before the command and `flags` after it.
fn tour(setting: &str, flags: &str) -> Terminal {
    let sandbox = Sandbox::new();
    let mut terminal =
        sandbox.open_shell(&format!("{setting} exec $HELO --seed 1 --name Zoë {flags}"));
    terminal.take_three_steps().send("?").see("Medical unit").send("qwwwwwwddddddddd");
    assert_eq!(terminal.see("Congratulations").send("q").end(), 0);
    terminal
}

#[test]
fn it_uses_no_more_colours_than_the_terminal_has() {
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
    for (setting, flags, expected) in cases {
        let terminal = tour(setting, flags);
        let signs = [("true", "48;2;"), ("256", "48;5;"), ("16", "40m")];
        let found = signs.into_iter().find(|(_, sign)| terminal.wrote(sign));
        assert_eq!(found.map_or("none", |(depth, _)| depth), expected, "{setting} {flags}");
    }
}

#[test]
fn without_utf_8_it_writes_nothing_but_ascii() {
    for setting in ["LANG=C", "LC_ALL=en_GB.ISO-8859-1", "LANG= NO_COLOR=1"] {
        assert!(tour(setting, "--tiles emoji").output.is_ascii(), "{setting}");
    }
}

#[test]
fn with_colour_every_cell_has_its_own_background_and_without_none_has() {
    for (flags, is_own) in [("", true), ("--color 16", true), ("--color never", false)] {
        let sandbox = Sandbox::new();
        let mut terminal = sandbox.open(&format!("--seed 1 {flags}"));
        terminal.take_three_steps();
        assert_eq!(terminal.text().contains('@'), !is_own, "ASCII tiles go with no colour");
        for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
            let cell = terminal.screen().cell(row, column).unwrap();
            assert_eq!(cell.bgcolor() != Color::Default, is_own);
            assert!(
                cell.contents().trim().is_empty() || (cell.fgcolor() != Color::Default) == is_own
            );
        }
    }
}

#[test]
fn no_mouse_leaves_selection_alone() {
    let sandbox = Sandbox::new();
    let mode = |flags| sandbox.open(flags).see("Run").screen().mouse_protocol_mode();
    assert_eq!(
        [mode(""), mode("--no-mouse")],
        [MouseProtocolMode::PressRelease, MouseProtocolMode::None]
    );
}

#[test]
fn a_small_window_plays_and_a_tiny_one_asks_for_room_takes_no_moves_and_recovers() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.three_steps_in();
    terminal.resize(40, 16).see_no("Legend").click("Up").see("Steps 4");
    terminal.resize(39, 16).see("40 x 16");
    // The repaint for Ctrl-L shows that the keys before it have been taken.
    terminal.output.clear();
    terminal.send("ww\x0c").wait_until(|terminal| terminal.wrote("\x1b[2J"));
    terminal.resize(0, 0).resize(500, 200).see("Legend").see("Steps 4");
    terminal
        .click_at(499, 199)
        .click_at(9_999, 9_999)
        .send("\x1b[<0;0;0M")
        .resize(80, 23)
        .send("w")
        .see("Steps 5");
}

#[test]
fn ssh_without_a_terminal_is_told_about_dash_t() {
    let sandbox = Sandbox::new();
    sandbox.shell("SSH_CONNECTION='::1 1 ::1 22' $HELO", "").ended(0, &["ssh -t"]);
    assert_eq!(sandbox.shell("SSH_CONNECTION='::1 1 ::1 22' $HELO --text", "").err, "");
}
