//! Terminals that stall, lose the focus or answer late.

use crate::support::Sandbox;
use crate::support::pty::{Terminal, eventually};

/// Ctrl-C going down and coming up, in the kitty keyboard protocol.
const CTRL_C_DOWN: &str = "\x1b[99;5u";
const CTRL_C_UP: &str = "\x1b[99;5:3u";
const FOCUS_LOST: &str = "\x1b[O";

/// From the menu of Magic Simulation, plays for a second on a terminal that answers requests.
fn start_playing(terminal: &mut Terminal) {
    terminal.is_answering = true;
    terminal.wait_for("Longest time").send("\rd").wait_for("Time 0:01");
}

#[test]
fn a_real_time_game_pauses_when_its_terminal_stops_answering() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("magic --rules classic");
    start_playing(&mut terminal);

    terminal.is_answering = false;
    terminal.wait_for("Paused");

    terminal.is_answering = true;
    terminal.answer_status_requests().send("d").wait_until_gone("Paused");
}

#[test]
fn a_real_time_game_pauses_when_its_terminal_stops_reading() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("magic --rules classic");
    start_playing(&mut terminal);

    // Pausing keeps the game.
    eventually(|| !sandbox.toml_files("data/kept/magic").is_empty());

    terminal.wait_for("Paused");
}

#[test]
fn a_real_time_game_pauses_when_its_window_loses_the_focus() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("magic --rules classic");
    terminal.wait_for("Longest time").send("\rd").wait_for("Time 0:01");

    assert!(terminal.has_written("\x1b[?1004h"), "focus reports are asked for");
    terminal.send(FOCUS_LOST).wait_for("Paused");
}

#[test]
fn reports_that_are_still_on_their_way_do_not_reach_the_shell() {
    let sandbox = Sandbox::new();
    let script = "$HELO magic --rules classic; echo prompt; read -r line; echo \"read [${#line}]\"";
    let mut terminal = sandbox.open_shell(script);
    start_playing(&mut terminal);

    // On a slow link, the key comes up before the request to stop reporting has arrived.
    terminal.is_answering = false;
    terminal.send(CTRL_C_DOWN).wait_until(|terminal| terminal.has_written("\x1b[?2004l\x1b[5n"));
    terminal.send(CTRL_C_UP).answer_status_requests();

    terminal.wait_for("prompt").send("\n").wait_for("read [0]");
}

#[test]
#[cfg(feature = "serve")]
#[ignore = "needs OpenSSH's client"]
fn a_hosted_game_pauses_when_the_client_stops_even_if_its_terminal_never_answers() {
    use rustix::process::Signal;

    for is_answering in [true, false] {
        let sandbox = Sandbox::new();
        let key = sandbox.new_ssh_key("key");
        let server = sandbox.serve("");
        server.open(&key).sign_up("Zoë", Some("Link my ssh key"));
        let command = server.ssh_command(&format!("-t {key}"), "magic --rules classic");
        let mut terminal = sandbox.open_shell(&format!("exec {command}"));
        terminal.is_answering = is_answering;
        terminal.wait_for("Longest time").send("\rd").wait_for("Time 0:01");

        terminal.signal(Signal::STOP);
        let kept_games = sandbox.profile_file().with_file_name("kept/magic");
        eventually(|| !sandbox.toml_files(kept_games.to_str().unwrap()).is_empty());

        terminal.signal(Signal::CONT).wait_for("Paused");
    }
}
