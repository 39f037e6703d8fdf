//! An arcade stored in MongoDB. Each test starts its own `mongod`, so that it is free to stop it.

use rustix::process::Signal;

use crate::support::mongod::{database_url, free_port, start_mongod};
use crate::support::pty::{CTRL_C, REST_OF_EDGE_WALK, Terminal, eventually};
use crate::support::server::Server;
use crate::support::{EDGE_WALK, Sandbox};

/// Signs up as Zoë with `key` linked, and takes three steps up in a maze without mutants.
fn sign_up_and_start_playing(server: &Server, key: &str) -> Terminal {
    let mut terminal = server.open(key);
    terminal.sign_up("Zoë", Some("Link my ssh key"));
    terminal.click("Helo ─").wait_for("Run").send("0\rwww").wait_for("Steps 3");
    terminal
}

#[test]
#[ignore = "needs mongod and OpenSSH's client"]
fn two_servers_share_one_database_and_data_can_be_copied_into_it_and_out_again() {
    let sandbox = Sandbox::new();
    let port = free_port();
    let url = database_url(port);
    let _mongod = start_mongod(&sandbox, port);
    let key = sandbox.new_ssh_key("key");

    sandbox.run("--seed 1", EDGE_WALK);
    sandbox.run(&format!("store copy data {url}"), "").assert_success().assert_prints("1 score.");

    // Start a game on one server, and finish it on the other.
    let first = sandbox.serve(&format!("--data-dir one --store {url}"));
    let second = sandbox.serve(&format!("--data-dir other --store {url}"));
    sign_up_and_start_playing(&first, &key).send("q").wait_for_exit();
    let mut terminal = second.open(&key);
    terminal.click("Helo ─").click("Continue").wait_for("Steps 3");
    terminal.send(REST_OF_EDGE_WALK).wait_for("Congratulations");
    drop(terminal);

    // Win five more games on each server, all at the same time.
    let background_game =
        |server: &Server| format!("echo {EDGE_WALK} | {} &", server.ssh_command(&key, "-q -d 0"));
    let one_on_each = background_game(&first) + &background_game(&second);
    sandbox.shell(&format!("{} wait", one_on_each.repeat(5)), "");
    let profiles = sandbox.run(&format!("profile list --store {url}"), "");
    profiles.assert_prints("Zoë  (11 games");

    sandbox.run(&format!("store copy {url} back"), "").assert_success();
    assert_eq!(sandbox.run("profile list --data-dir back", "").stdout, profiles.stdout);
    let copied_scores = sandbox.run("scores --data-dir back", "");
    let database_scores = sandbox.run(&format!("scores --store {url}"), "");
    assert_eq!(copied_scores.stdout, database_scores.stdout);
    sandbox.run("--data-dir back", "replay 1; play").assert_prints("You won");
}

#[test]
#[ignore = "needs mongod and OpenSSH's client"]
fn play_goes_on_during_a_database_outage_and_every_result_is_written_once() {
    // The database either hangs or crashes.
    for signal in [Signal::STOP, Signal::KILL] {
        let sandbox = Sandbox::new();
        let port = free_port();
        let url = database_url(port);
        let mut mongod = start_mongod(&sandbox, port);
        let key = sandbox.new_ssh_key("key");
        let server = sandbox.serve(&format!("--store {url}"));
        let mut terminal = sign_up_and_start_playing(&server, &key);
        terminal.send("v").wait_for("Save game").send("\r").wait_for("Saved as");

        // During the outage, win the game, take one step in another, try Premium, and leave.
        mongod.signal(signal);
        terminal
            .send(REST_OF_EDGE_WALK)
            .wait_for("results will be sent")
            .wait_for("will be added later");
        terminal.send("\rdm").click("Premium").wait_for("cannot be reached");
        terminal.send("\r").send(CTRL_C).wait_for("Your game is kept").wait_for_exit();

        // Bring the database back, and wait until the server has delivered its outbox.
        if signal == Signal::STOP {
            mongod.signal(Signal::CONT);
        } else {
            mongod.0.wait().unwrap();
            mongod = start_mongod(&sandbox, port);
        }
        eventually(|| sandbox.shell("find data/outbox -name '*.toml'", "").stdout.is_empty());

        // Another data folder shows what is in the database itself: one score, paid for once.
        let flags = format!("--data-dir elsewhere --store {url}");
        let scores = sandbox.top_5(&flags, "score");
        assert_eq!(scores.len(), 1);
        let coins = scores[0].as_u64().unwrap() / 10;
        let profiles = sandbox.run(&format!("profile list {flags}"), "");
        profiles.assert_prints(&format!("(1 game, {coins} coins)"));

        // The replay has arrived too, and the unfinished game is the only kept one.
        let result = server.run(&key, "", "replay 1; stop; continue");
        result.assert_prints("Replay of 18 moves").assert_prints("steps=1 ");
        sandbox.run(&format!("store copy {url} back"), "").assert_success();
        assert_eq!(sandbox.shell("ls back/profiles/*/kept", "").stdout.lines().count(), 1);
        drop(mongod);
    }
}

#[test]
#[ignore = "needs mongod"]
fn a_win_survives_ctrl_c_while_the_database_hangs() {
    let sandbox = Sandbox::new();
    let port = free_port();
    let mongod = start_mongod(&sandbox, port);
    let store = format!("--store {}", database_url(port));
    let mut terminal = sandbox.open(&format!("--seed 1 {store}"));
    terminal.take_three_steps();

    mongod.signal(Signal::STOP);
    terminal.send("w").wait_for("Steps 4").send(&REST_OF_EDGE_WALK[1..]).wait_for("You won");
    assert_eq!(terminal.send(CTRL_C).wait_for_exit(), 0);

    mongod.signal(Signal::CONT);
    assert_eq!(sandbox.top_5(&store, "score"), [82]);
}

#[test]
#[ignore = "needs mongod and OpenSSH's client"]
fn a_player_whose_linked_key_cannot_be_looked_up_is_told_that_they_are_a_guest() {
    let sandbox = Sandbox::new();
    let port = free_port();
    let mongod = start_mongod(&sandbox, port);
    let key = sandbox.new_ssh_key("key");
    let server = sandbox.serve(&format!("--store {}", database_url(port)));
    server.open(&key).sign_up("Zoë", Some("Link my ssh key"));

    drop(mongod);

    server.run(&key, "-q", "").assert_exit(0, &["cannot be reached", "you are a guest"]);
    server.open(&key).wait_for("you are a guest");
}

#[test]
#[ignore = "needs mongod and OpenSSH's client"]
fn a_player_who_reconnects_to_another_server_takes_their_game_with_them() {
    let sandbox = Sandbox::new();
    let port = free_port();
    let url = database_url(port);
    let _mongod = start_mongod(&sandbox, port);
    let key = sandbox.new_ssh_key("key");
    let first = sandbox.serve(&format!("--data-dir one --store {url}"));
    let second = sandbox.serve(&format!("--data-dir other --store {url}"));

    // The first connection stays open, and its game reaches the database within seconds.
    let mut abandoned = sign_up_and_start_playing(&first, &key);
    eventually(|| second.run(&key, "-q --no-record", "continue").stdout.contains("steps=3 "));
    let mut terminal = second.open(&key);
    terminal.click("Helo ─").click("Continue").wait_for("Steps 3");

    abandoned.send(REST_OF_EDGE_WALK).wait_for("continued in another");
    terminal.send("sw").send(REST_OF_EDGE_WALK).wait_for("Congratulations");

    let scores = sandbox.top_5(&format!("--store {url}"), "score");
    assert_eq!(scores.len(), 1);
    sandbox.run(&format!("--store {url}"), "replay 1").assert_prints("Replay of 20 moves");
}

#[test]
#[ignore = "needs mongod"]
fn an_expeditions_saves_and_progress_are_stored_in_the_database() {
    let sandbox = Sandbox::new();
    let port = free_port();
    let _mongod = start_mongod(&sandbox, port);
    let store = format!("--store {}", database_url(port));
    let script = format!("wait\nsave one\n{}", "wait\n".repeat(100));
    sandbox.run(&format!("expedition --seed 1 {store}"), script).assert_prints("result=lost");

    let elsewhere = format!("expedition --data-dir other {store}");
    assert_eq!(sandbox.last_json(&format!("{elsewhere} --load one"), "")["steps"], 1);
    sandbox.run(&elsewhere, "stats").assert_prints("Runs 1  Wins 0");
}
