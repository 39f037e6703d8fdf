//! `helo serve`, with OpenSSH's client.

use std::io::Read;
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;

use crate::support::pty::{ESC, UP};
use crate::support::{EDGE_WALK, Sandbox, WIN_142};

#[test]
fn the_host_key_is_made_once_and_is_private() {
    let sandbox = Sandbox::new();
    let fingerprint =
        || sandbox.serve("").logged("SHA256:").split("SHA256:").nth(1).unwrap()[..43].to_owned();
    assert_eq!(fingerprint(), fingerprint());
    assert_eq!(
        sandbox.path("data/host_key").metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
    sandbox.write("data/host_key", "damaged");
    sandbox
        .run("serve --listen 127.0.0.1:0", "")
        .ended(1, &["host_key", "not an OpenSSH private key"]);
}

#[test]
fn a_client_that_says_nothing_is_dropped_and_one_too_many_is_turned_away() {
    let sandbox = Sandbox::new();
    let all_said = |mut socket: TcpStream| {
        let mut said = String::new();
        socket.read_to_string(&mut said).map(|_| said).unwrap()
    };
    let server = sandbox.serve("--handshake-time 1");
    assert_eq!(
        all_said(TcpStream::connect(("127.0.0.1", server.port)).unwrap()),
        "SSH-2.0-Helo\r\n"
    );
    let server = sandbox.serve("--max-per-address 1");
    let [_first, second] = [0; 2].map(|_| TcpStream::connect(("127.0.0.1", server.port)).unwrap());
    assert!(all_said(second).contains("too many connections"));
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_keyless_guest_plays_by_keys_and_mouse_at_any_size() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("");
    let mut terminal = server.open("");
    terminal
        .click("Play as a guest")
        .see("Best 0")
        .click("Helo ─")
        .see("Run")
        .send("0\r")
        .see("Steps 0");
    terminal
        .send(&UP.repeat(3))
        .see("Steps 3")
        .send("?")
        .see("Collect treasure")
        .send(ESC)
        .see_no("Collect treasure");
    terminal
        .click("Right")
        .see("Steps 4")
        .resize(30, 10)
        .see("Too small")
        .resize(120, 40)
        .see("Steps 4");
    assert!(terminal.wrote("\x1b[38;5;") && terminal.wrote("▀"));
    terminal.send("\x1awwwwwwdddddddd").see("Congratulations").see("~ann");
    assert_eq!(terminal.send("q").end(), 0);
    terminal.assert_restored();

    let mut old = sandbox.open_shell(&format!("TERM=vt100 LANG=C exec {}", server.ssh("", "")));
    assert!(old.see("[Log in]").output.is_ascii() && !old.wrote("38;5;"));
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_script_gives_what_it_gives_locally() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--data-dir hosted --input-rate 100000000");
    // The long one outgrows every window and queue, in both directions.
    let long = format!("{}{WIN_142}", "# a comment that takes up room\nhelp\n".repeat(40_000));
    let scripts = [
        ("--text --seed 1 --no-record", WIN_142),
        ("--json --seed 1 --no-record --expect lost", "uu nonsense hint undo auto"),
        ("--seed 1 --strict", "u nonsense u"),
        ("--seed 1 -q --no-record", EDGE_WALK),
        ("--seed 1 --no-record", &long),
    ];
    for (flags, script) in scripts {
        let (here, there) = (sandbox.run(flags, script), server.run("", flags, script));
        assert!(
            here.out == there.out && (here.status, &here.err) == (there.status, &there.err),
            "{flags}: {}",
            there.err
        );
    }
    server.run("-T", "", "u").ended(0, &[]).said("result=unfinished");

    let mut typed = sandbox.open_shell(&server.ssh("-t", "--text --seed 1 -d 0"));
    typed
        .see("> ")
        .send("ux\x7fu\r")
        .see("Steps 2")
        .send("\x04")
        .see("result=unfinished score=none steps=2");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_linked_key_skips_the_login_and_the_game_outlasts_a_drop_a_crash_and_a_stop() {
    let sandbox = Sandbox::new();
    let (key, other_key, server) = (sandbox.key("key"), sandbox.key("other"), sandbox.serve(""));
    let mut bystander = server.open(&other_key);
    let mut terminal = server.open(&key);
    terminal
        .sign_up("Zoë", Some("Link my ssh key"))
        .click("Helo ─")
        .see("Run")
        .send("0\rw")
        .see("Steps 1")
        .signal(Signal::KILL);
    server.logged("left");

    let go_on = |server: &crate::support::server::Server, steps: u32| {
        crate::support::pty::eventually(|| {
            server.run(&key, "-q", "continue").out.contains(&format!("steps={steps} "))
        });
        let mut terminal = server.open(&key);
        terminal
            .see("in progress")
            .click("Helo ─")
            .click("Continue")
            .see(&format!("Steps {steps} "))
            .send("w")
            .see(&format!("Steps {} ", steps + 1));
        terminal
    };
    let mut crashed = go_on(&server, 1);
    assert_eq!(crashed.send("\x1b[34~").end(), 101);
    crashed.assert_restored();
    bystander.click("Play as a guest").see("Playing now");

    let mut stopped = go_on(&server, 2);
    let log = server.logged("F17");
    assert!(
        !log.contains("pw")
            && log.lines().skip(2).all(|line| line.contains("Z ") && !line.contains('\x1b')),
        "{log}"
    );
    server.stop();
    stopped.see("the arcade is closing").see("Your game is kept").end();
    stopped.assert_restored();
    go_on(&sandbox.serve(""), 3);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_public_key_without_its_private_half_opens_nothing() {
    let sandbox = Sandbox::new();
    let (key, server) = (sandbox.key("key"), sandbox.serve(""));
    server.open(&key).sign_up("Zoë", Some("Link my ssh key"));
    sandbox.write("copy.pub", sandbox.read("key.pub"));
    server.run("-i copy.pub", "-d 0", EDGE_WALK).said("result=won");
    assert_eq!(sandbox.top("", "name"), ["~ann"]);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_private_arcade_follows_its_list() {
    let sandbox = Sandbox::new();
    let (friend, stranger) = (sandbox.key("friend"), sandbox.key("stranger"));
    sandbox.write(
        "list",
        format!(
            "# friends\n{}from=\"192.0.2.1\" {}",
            sandbox.read("friend.pub"),
            sandbox.read("stranger.pub")
        ),
    );
    let server = sandbox.serve("--authorized-keys list");
    server.logged("list: line 3");
    assert_eq!([&friend, &stranger, ""].map(|key| server.run(key, "-q", "").status), [0, 255, 255]);
    sandbox.write("list", "");
    server.run(&friend, "-q", "").ended(255, &["Permission denied"]);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn there_is_no_shell_no_sftp_no_forwarding_and_no_other_guests_save() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--max-saves 1");
    server.run("", "touch made", "").ended(2, &["Usage"]);
    server.run("-s", "sftp", "").ended(255, &["subsystem request failed"]);
    server.run(&format!("-W 127.0.0.1:{}", server.port), "", "").ended(255, &["forwarding failed"]);
    server
        .run("-o ExitOnForwardFailure=yes -R 127.0.0.1:0:127.0.0.1:1", "", "")
        .ended(255, &["forwarding failed"]);
    server.run("", "--map /etc/passwd", "").ended(1, &["by path"]);
    server.run("", "--strict", "save mine; load mine; save more").ended(1, &["limit is 1 saves"]);
    server.run("", "--load mine", "").ended(1, &["mine: there is no such"]);
    assert!(!sandbox.path("made").exists() && !sandbox.path("data/saves").exists());
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn channels_and_idle_time_are_limited() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--max-channels 1");
    let mut first = server.open("-M -S control");
    first.see("Log in");
    server.run("-S control", "-q", "");
    server.logged("one channel too many");

    let server = sandbox.serve("--idle-time 1");
    server.open("").see("idle for too long").end();
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_spectator_watches_at_their_own_size_and_a_frozen_one_holds_nobody_up() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--output-queue 1");
    let (mut player, mut spectator) = (server.open(""), server.open(""));
    spectator.see("Log in").resize(50, 18).send("g").see("Playing now: 0");
    player.see("Log in").send("g\r0\r").see("Steps 0");
    spectator
        .see("Playing now: 1")
        .send("w\r")
        .see("watching")
        .send("wwww")
        .resize(500, 200)
        .signal(Signal::STOP);
    for steps in 1..=60 {
        player.send(["s", "w"][steps % 2]).see(&format!("Steps {steps} "));
    }
    spectator.signal(Signal::CONT).see("Steps 60");
}
