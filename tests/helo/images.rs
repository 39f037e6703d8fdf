//! When the program sends images, and that it leaves none behind. The pictures themselves are
//! checked beside the renderers, and in `real_terminals`.

use std::collections::BTreeSet;

use rustix::process::Signal;

use crate::support::Sandbox;
use crate::support::pty::{CTRL_C, CTRL_L, CTRL_Z, Terminal, UP};

/// What a terminal is asked: its name, the size of a cell, and its attributes.
const QUESTIONS: &str = "\x1b[>q\x1b[16t\x1b[c";
const KITTY_ANSWERS: &str = "\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;20;10t\x1b[?62;c";

/// How an image begins in each protocol.
const KITTY: &str = "\x1b_G";
const SIXEL: &str = "\x1bP0;1q";
const ITERM: &str = "\x1b]1337;";

fn protocols_used(terminal: &Terminal) -> Vec<&'static str> {
    [KITTY, SIXEL, ITERM].into_iter().filter(|start| terminal.has_written(start)).collect()
}

/// Returns the ids of the kitty images that have been uploaded, and not deleted since.
fn images_held(terminal: &Terminal) -> BTreeSet<String> {
    let output = String::from_utf8_lossy(&terminal.output);
    let id_in = |command: &str| command.split(',').next().unwrap().to_owned();
    let mut held = BTreeSet::new();
    for command in output.split(KITTY) {
        if let Some(rest) = command.strip_prefix("a=t,f=100,i=") {
            assert!(held.insert(id_in(rest)), "an id was used again before it was deleted");
        } else if let Some(rest) = command.strip_prefix("a=d,d=I,i=") {
            held.remove(&id_in(rest));
        }
    }
    held
}

#[test]
fn blocks_come_first_and_the_terminals_answer_chooses_the_protocol() {
    for (answers, expected) in [
        (KITTY_ANSWERS, KITTY),
        ("\x1bP>|WezTerm 2024\x1b\\\x1b[6;20;10t\x1b[?65;4;6c", ITERM),
        ("\x1b[6;20;10t\x1b[?62;4;22c", SIXEL),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = sandbox.open("--seed 1");
        terminal.wait_for("Run").wait_for("▀");
        assert!(terminal.has_written(QUESTIONS) && protocols_used(&terminal).is_empty());

        terminal.send(answers).wait_for_output(expected).wait_until_gone("▀");
        // None of the answer was typed into the form.
        terminal.take_three_steps().wait_for("Difficulty 5");
        assert_eq!(protocols_used(&terminal), [expected]);
    }
}

#[test]
fn an_unknown_terminal_tmux_and_screen_get_no_image() {
    for (variables, flags, answers, is_asked) in [
        ("", "", "", true),
        ("", "", "\x1bP>|VTE(7600)\x1b\\\x1b[6;20;10t\x1b[?65;1;9c", true),
        ("", "", "\x1bP>|tmux 3.4\x1b\\\x1b[6;20;10t\x1b[?1;2;4c", true),
        // Sixel is of no use without the size of a cell.
        ("", "", "\x1b[?62;4c", true),
        ("TMUX=/tmp/socket", "", KITTY_ANSWERS, false),
        ("TERM=tmux-256color", "", KITTY_ANSWERS, false),
        ("TERM=screen.xterm-256color", "", KITTY_ANSWERS, false),
        ("NO_COLOR=1", "", KITTY_ANSWERS, false),
        ("", "--graphics blocks", KITTY_ANSWERS, false),
        ("", "--tiles ascii", KITTY_ANSWERS, false),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = sandbox.open_shell(&format!("{variables} exec $HELO --seed 1 {flags}"));
        terminal.wait_for("Run").send(answers).take_three_steps().send("q").wait_for_exit();
        assert_eq!(protocols_used(&terminal), [""; 0], "{variables} {flags} {answers:?}");
        assert_eq!(terminal.has_written(QUESTIONS), is_asked, "{variables} {flags}");
    }
}

#[test]
fn a_protocol_that_the_flag_or_the_preference_names_is_used_without_asking() {
    let sandbox = Sandbox::new();
    sandbox.write("data/config.toml", "version = 1\ngraphics = \"iterm\"\n");
    for (flags, expected) in [("--graphics KITTY", KITTY), ("--graphics sixel", SIXEL), ("", ITERM)]
    {
        let mut terminal = sandbox.open(flags);
        terminal.wait_for("Run").wait_for_output(expected);
        assert!(!terminal.has_written("\x1b[>q") && !terminal.has_written("▀"));
    }
}

#[test]
fn images_follow_the_size_of_the_font() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("--graphics sixel");
    // The sky is the first image. It fills the 14 rows above the form.
    terminal.wait_for_output("\"1;1;800;280#");
    terminal.set_cell_size(8, 16).wait_for_output("\"1;1;640;224#");
}

#[test]
fn every_way_out_deletes_every_image() {
    type WayOut = fn(&mut Terminal) -> &mut Terminal;
    let ways_out: [WayOut; 3] = [
        |terminal| terminal.send("q"),
        |terminal| terminal.send(CTRL_C),
        |terminal| terminal.signal(Signal::TERM),
    ];
    for leave in ways_out {
        let sandbox = Sandbox::new();
        let mut terminal = sandbox.open("--seed 1 --graphics kitty");
        terminal.take_three_steps().send(CTRL_L).send(UP).wait_for("Steps 4");
        terminal.resize(100, 30).send(UP).wait_for("Steps 5");
        assert!(!images_held(&terminal).is_empty());

        leave(&mut terminal).wait_for_exit();
        assert_eq!(images_held(&terminal), BTreeSet::new());
    }
}

#[test]
fn images_are_deleted_for_ctrl_z_and_sent_again_afterwards() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_shell("PS1='ready> ' exec sh -i");
    terminal.wait_for("ready>").send("$HELO --seed 1 --graphics kitty\r").take_three_steps();
    terminal.send(CTRL_Z).wait_for("Stopped");
    assert_eq!(images_held(&terminal), BTreeSet::new());

    terminal.send("fg\r").wait_for("Steps 3");
    assert!(!images_held(&terminal).is_empty());
    terminal.send("q").wait_until(|terminal| !terminal.screen().alternate_screen());
}

#[test]
#[cfg(feature = "serve")]
#[ignore = "needs OpenSSH's client"]
fn a_remote_player_gets_images_at_the_size_that_ssh_reports() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("");

    let mut terminal = server.open("");
    terminal.wait_for("Play as a guest").wait_for_output(QUESTIONS);
    terminal.send(KITTY_ANSWERS).wait_for_output(KITTY).send("q").wait_for_exit();
    assert_eq!(images_held(&terminal), BTreeSet::new());

    // Like a stock xterm, this terminal does not answer the question about its cells.
    let mut terminal = server.open("");
    terminal.wait_for("Play as a guest").set_cell_size(8, 16).send("\x1b[?62;4c");
    terminal.wait_for_output("\"1;1;640;");
}
