//! `helo race`, alone and with OpenSSH's client as each player.

use crate::support::Sandbox;
use crate::support::pty::{CTRL_C, ESC};

#[test]
fn a_player_with_no_server_races_bots_and_can_watch_the_match_again() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("race");
    terminal.wait_for("Your rivals will be bots").send("\r").wait_for("Bot 3").wait_for("Danger");
    terminal.send("w").wait_for("Steps 1").send(ESC).wait_for("Forfeit").send("\r");
    terminal.wait_for("Races and duels").send(CTRL_C).wait_for_exit();

    let mut terminal = sandbox.open("race --lobby");
    terminal.wait_for("Races and duels").send("w").wait_for("Recent matches").wait_for("Bot 1");
    terminal.send("\r").wait_for("watching").wait_for("The match is over");
}

#[test]
fn a_race_needs_a_terminal_a_known_game_and_a_proper_code() {
    let sandbox = Sandbox::new();
    sandbox.run("race", "").assert_exit(1, &["needs the full screen"]);
    sandbox.run("race a!", "").assert_exit(2, &["4 to 12 letters or digits"]);
    sandbox.run("race --game chess", "").assert_exit(2, &["chess"]);
    sandbox.run("race --ratings", "").assert_success().assert_prints("Nobody has a rating");
}

#[cfg(feature = "serve")]
mod over_ssh {
    use rustix::process::Signal;

    use super::*;
    use crate::support::pty::{Terminal, eventually};
    use crate::support::server::Server;

    /// Shown under the buttons for moving, and so only while the player can move.
    const PLAYING: &str = "Danger";
    /// Up the left edge and along the top. Whether that wins or not, it ends the player's round.
    const EDGE_KEYS: &str = "wwwwwwwwwddddddddd";

    /// Creates profiles for Ann and Bob, and returns the flags for their keys.
    fn sign_up_both(sandbox: &Sandbox, server: &Server) -> [String; 2] {
        ["Ann", "Bob"].map(|name| {
            let key = sandbox.new_ssh_key(name);
            server.open(&key).sign_up(name, Some("Link my ssh key"));
            key
        })
    }

    fn connect(sandbox: &Sandbox, server: &Server, key: &str, command: &str) -> Terminal {
        sandbox.open_shell(&format!("exec {}", server.ssh_command(&format!("-t {key}"), command)))
    }

    /// Starts a maze race between Ann and Bob, and waits for the end of its countdown.
    fn start_race(sandbox: &Sandbox, server: &Server, keys: &[String; 2]) -> [Terminal; 2] {
        let mut terminals = keys.each_ref().map(|key| connect(sandbox, server, key, "race ROOM"));
        for terminal in &mut terminals {
            terminal.wait_for("Ann").wait_for("Bob").send("\r");
        }
        for terminal in &mut terminals {
            terminal.wait_for(PLAYING);
        }
        terminals
    }

    /// Returns the number of rated matches of each player in the table.
    fn matches_played(server: &Server) -> Vec<String> {
        let table = server.run("", "race --ratings", "").stdout;
        table.lines().skip(1).map(|row| row.split_whitespace().nth(3).unwrap().to_owned()).collect()
    }

    /// Both players send all their moves at the same time, in each round.
    fn race_to_the_podium(sandbox: &Sandbox, server: &Server) {
        let keys = sign_up_both(sandbox, server);
        let [mut ann, mut bob] = start_race(sandbox, server, &keys);
        while !ann.text().contains("Rematch") {
            bob.wait_for(PLAYING);
            ann.send(EDGE_KEYS);
            bob.send(EDGE_KEYS).wait_until_gone(PLAYING);
            ann.wait_until_gone(PLAYING);
            ann.wait_until(|ann| ann.text().contains(PLAYING) || ann.text().contains("Rematch"));
        }
        bob.wait_for("Rematch").wait_until_gone("Ratings will follow");
        assert_eq!(matches_played(server), ["1", "1"]);

        ann.send("\r");
        bob.wait_for("rematch?").send("\r").wait_for("Round 1 of 3");
    }

    #[test]
    #[ignore = "needs OpenSSH's client"]
    fn a_match_that_both_players_finish_at_once_counts_once() {
        let sandbox = Sandbox::new();
        race_to_the_podium(&sandbox, &sandbox.serve(""));
        assert_eq!(sandbox.toml_files("data/matches").len(), 1);
    }

    #[test]
    #[cfg(feature = "mongodb")]
    #[ignore = "needs mongod and OpenSSH's client"]
    fn a_match_that_ends_while_the_database_is_down_counts_once_when_it_is_back() {
        use crate::support::mongod::{database_url, free_port, start_mongod};

        let sandbox = Sandbox::new();
        let port = free_port();
        let mongod = start_mongod(&sandbox, port);
        let server = sandbox.serve(&format!("--store {}", database_url(port)));
        let keys = sign_up_both(&sandbox, &server);
        let [mut ann, mut bob] = start_race(&sandbox, &server, &keys);

        mongod.signal(Signal::STOP);
        bob.send(ESC).wait_for("Forfeit").send("\r");
        ann.wait_for("Ratings will follow");
        mongod.signal(Signal::CONT);
        eventually(|| sandbox.shell("find data/outbox -name '*.toml'", "").stdout.is_empty());
        assert_eq!(matches_played(&server), ["1", "1"]);
    }

    #[test]
    #[ignore = "needs OpenSSH's client"]
    fn a_stalled_player_delays_nobody_and_one_who_drops_gets_their_seat_back() {
        let sandbox = Sandbox::new();
        let server = sandbox.serve("");
        let keys = sign_up_both(&sandbox, &server);
        let [mut ann, mut bob] = start_race(&sandbox, &server, &keys);
        bob.send("w");
        ann.wait_for("step 1");

        bob.signal(Signal::STOP);
        ann.send("d").wait_for("Steps 1").send("a").wait_for("Steps 2");
        bob.signal(Signal::CONT).wait_for("step 2");

        bob.signal(Signal::KILL);
        ann.wait_for("away");
        let mut bob = connect(&sandbox, &server, &keys[1], "race");
        bob.wait_for("Steps 1").wait_for(PLAYING).send("s").wait_for("Steps 2");
        ann.wait_until_gone("away");
    }

    #[test]
    #[ignore = "needs OpenSSH's client"]
    fn a_server_that_is_stopped_or_killed_during_a_match_changes_no_rating() {
        let sandbox = Sandbox::new();
        let server = sandbox.serve("");
        let keys = sign_up_both(&sandbox, &server);
        let _terminals = start_race(&sandbox, &server, &keys);
        server.stop();

        let server = sandbox.serve("");
        let _terminals = start_race(&sandbox, &server, &keys);
        drop(server);

        sandbox.run("race --ratings", "").assert_prints("Nobody has a rating");
        assert!(sandbox.toml_files("data/matches").is_empty());
    }

    #[test]
    #[ignore = "needs OpenSSH's client"]
    fn a_room_beyond_the_limit_is_refused_and_an_open_one_is_listed() {
        let sandbox = Sandbox::new();
        let server = sandbox.serve("--max-rooms 1");
        let mut first = connect(&sandbox, &server, "", "race");
        first.wait_for("Waiting for other players");

        let mut second = connect(&sandbox, &server, "", "race OTHER");
        second.wait_for("Cannot join").wait_for("no space for another room").send("\r");
        second.wait_for("somebody is waiting").wait_for("Here now: 2").send("\r");
        first.wait_for("Starting in");
    }
}
