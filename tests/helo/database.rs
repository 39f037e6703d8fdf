//! An arcade in MongoDB. Each test starts its own `mongod`, so that it can take it away.

use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

use rustix::process::Signal;

use crate::support::pty::{Process, eventually};
use crate::support::{EDGE_WALK, Sandbox};

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

fn mongod(sandbox: &Sandbox, port: u16) -> Process {
    std::fs::create_dir_all(sandbox.path("db")).unwrap();
    let flags = format!("--dbpath db --bind_ip 127.0.0.1 --port {port} --nounixsocket");
    let process = Command::new("mongod")
        .args(flags.split(' '))
        .current_dir(sandbox.path(""))
        .stdout(Stdio::null())
        .spawn();
    let process = Process(process.unwrap());
    eventually(|| {
        TcpStream::connect(("127.0.0.1", port)).is_ok()
            && sandbox.run(&format!("scores --data-dir none {}", store(port)), "").status == 0
    });
    process
}

fn store(port: u16) -> String {
    format!("--store mongodb://127.0.0.1:{port}")
}

#[test]
fn a_database_that_does_not_answer_is_a_clear_error_without_the_password() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("mongodb://ann:secret@{}/arcade", silent.local_addr().unwrap());
    let ran = Sandbox::new().shell(&format!("HELO_STORE={url} $HELO"), "");
    assert!(
        !ran.ended(1, &["127.0.0.1", "/arcade: the database cannot be reached"])
            .err
            .contains("secret")
    );
}

#[test]
#[ignore = "needs mongod and OpenSSH's client"]
fn two_servers_are_one_arcade_and_it_can_be_moved_both_ways() {
    let (sandbox, port) = (Sandbox::new(), free_port());
    let (_mongod, key, store) = (mongod(&sandbox, port), sandbox.key("key"), store(port));
    sandbox.run("--seed 1", EDGE_WALK);
    sandbox
        .run(&format!("store copy data mongodb://127.0.0.1:{port}"), "")
        .ended(0, &[])
        .said("1 scores");

    let [one, other] =
        ["one", "other"].map(|folder| sandbox.serve(&format!("--data-dir {folder} {store}")));
    one.open(&key)
        .sign_up("Zoë", Some("Link my ssh key"))
        .click("Helo ─")
        .see("Run")
        .send("0\rwww")
        .see("Steps 3")
        .send("q")
        .end();
    other
        .open(&key)
        .click("Helo ─")
        .click("Continue")
        .see("Steps 3")
        .send("wwwwwwddddddddd")
        .see("Congratulations");
    let game = |server: &crate::support::server::Server| {
        format!("echo {EDGE_WALK} | {} &", server.ssh(&key, "-q -d 0"))
    };
    sandbox.shell(&format!("{} wait", (game(&one) + &game(&other)).repeat(5)), "");
    let list = sandbox.run(&format!("profile list {store}"), "").said("Zoë  (11 games").out.clone();

    sandbox.run(&format!("store copy mongodb://127.0.0.1:{port} back"), "").ended(0, &[]);
    assert_eq!(sandbox.run("profile list --data-dir back", "").out, list);
    assert_eq!(
        sandbox.run("scores --data-dir back", "").out,
        sandbox.run(&format!("scores {store}"), "").out
    );
    sandbox.run("--data-dir back", "replay 1; play").said("You won");
}

#[test]
#[ignore = "needs mongod and OpenSSH's client"]
fn play_goes_on_through_an_outage_and_every_result_is_written_once() {
    for outage in [Signal::STOP, Signal::KILL] {
        let (sandbox, port) = (Sandbox::new(), free_port());
        let (mut database, key, store) = (mongod(&sandbox, port), sandbox.key("key"), store(port));
        let server = sandbox.serve(&store);
        let mut terminal = server.open(&key);
        terminal
            .sign_up("Zoë", Some("Link my ssh key"))
            .click("Helo ─")
            .see("Run")
            .send("0\rwwwv")
            .see("Save game");
        terminal.send("\r").see("Saved as");

        database.signal(outage);
        terminal.send("wwwwwwddddddddd").see("database is out of reach").see("your score waits");
        terminal
            .send("\rdm")
            .click("Premium")
            .see("cannot be reached")
            .send("\r\x03")
            .see("Your game is kept")
            .end();
        match outage {
            Signal::STOP => database.signal(Signal::CONT),
            _ => {
                database.0.wait().unwrap();
                database = mongod(&sandbox, port);
            }
        }
        eventually(|| sandbox.shell("find data/outbox -name '*.toml'", "").out.is_empty());

        let elsewhere = format!("--data-dir elsewhere {store}");
        let score = sandbox.top(&elsewhere, "score");
        assert_eq!(score.len(), 1);
        sandbox
            .run(&format!("profile list {elsewhere}"), "")
            .said(&format!("(1 games, {} coins)", score[0].as_u64().unwrap() / 10));
        server
            .run(&key, "", "replay 1; stop; continue")
            .said("Replay of 18 moves")
            .said("steps=1 ");
        sandbox.run(&format!("store copy mongodb://127.0.0.1:{port} back"), "").ended(0, &[]);
        assert_eq!(sandbox.shell("ls back/profiles/*/kept", "").out.lines().count(), 1);
        drop(database);
    }
}
