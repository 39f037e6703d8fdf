//! `helo serve`, with OpenSSH's client as the player.

use std::io::Read;
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;

use crate::support::pty::{CTRL_Z, ESC, PANIC_KEY, PANIC_STATUS, Terminal, UP, eventually};
use crate::support::server::Server;
use crate::support::{EDGE_WALK, Sandbox, WIN_142};

/// The status with which `ssh` exits when it fails itself, and not the remote command.
const SSH_FAILED: i32 = 255;

/// Returns the fingerprint of the host key, which the server prints when it starts.
fn fingerprint(server: &Server) -> String {
    const BASE64_LENGTH: usize = 43;
    let log = server.wait_for_log("SHA256:");
    let (_, rest) = log.split_once("SHA256:").unwrap();
    rest[..BASE64_LENGTH].to_owned()
}

/// Opens a plain TCP connection to the server.
fn connect(server: &Server) -> TcpStream {
    TcpStream::connect(("127.0.0.1", server.port)).unwrap()
}

/// Returns everything that the server sends before it closes the connection.
fn read_until_closed(mut socket: TcpStream) -> String {
    let mut received = String::new();
    socket.read_to_string(&mut received).unwrap();
    received
}

/// Connects with a linked key, continues the kept game at `steps` steps, and takes one more.
fn continue_game(server: &Server, key: &str, steps: u32) -> Terminal {
    // The server may still be saving the game of the previous connection.
    eventually(|| server.run(key, "-q", "continue").stdout.contains(&format!("steps={steps} ")));

    let mut terminal = server.open(key);
    terminal.wait_for("in progress").click("Helo ─");
    terminal.click("Continue").wait_for(&format!("Steps {steps} "));
    terminal.send("w").wait_for(&format!("Steps {} ", steps + 1));
    terminal
}

#[test]
fn the_host_key_is_created_once_is_private_and_is_not_replaced_if_damaged() {
    let sandbox = Sandbox::new();
    let first_run = fingerprint(&sandbox.serve(""));
    let second_run = fingerprint(&sandbox.serve(""));
    assert_eq!(first_run, second_run);

    let permissions = sandbox.path("data/host_key").metadata().unwrap().permissions();
    assert_eq!(permissions.mode() & 0o777, 0o600);

    sandbox.write("data/host_key", "damaged");
    let result = sandbox.run("serve --listen 127.0.0.1:0", "");
    result.assert_exit(1, &["host_key", "not an OpenSSH private key"]);
}

#[test]
fn a_client_that_sends_nothing_is_disconnected() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--handshake-time 1");
    assert_eq!(read_until_closed(connect(&server)), "SSH-2.0-Helo\r\n");
}

#[test]
fn a_connection_over_the_limit_for_its_address_is_refused() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--max-per-address 1");
    let _first = connect(&server);
    let second = connect(&server);
    assert!(read_until_closed(second).contains("too many connections"));
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_guest_without_a_key_plays_by_keyboard_and_mouse_on_any_terminal() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("");
    let mut terminal = server.open("");
    terminal.click("Play as a guest").wait_for("Loot a maze");
    terminal.click("Helo ─").wait_for("Run").send("0\r").wait_for("Steps 0");

    terminal.send(&UP.repeat(3)).wait_for("Steps 3");
    terminal.send("?").wait_for("Collect treasure");
    terminal.send(ESC).wait_until_gone("Collect treasure");
    terminal.click("Right").wait_for("Steps 4");
    terminal.resize(30, 10).wait_for("Too small");
    terminal.resize(120, 40).wait_for("Steps 4");
    assert!(terminal.has_written("\x1b[38;5;"), "256 colours are used");
    assert!(terminal.has_written("▀"), "pixel tiles are used");

    // Ctrl-Z must not suspend the server.
    terminal.send(CTRL_Z).send("wwwwwwdddddddd").wait_for("Congratulations").wait_for("~ann");
    assert_eq!(terminal.send("q").wait_for_exit(), 0);
    terminal.assert_restored();

    let script = format!("TERM=vt100 LANG=C exec {}", server.ssh_command("", ""));
    let mut old_terminal = sandbox.open_shell(&script);
    old_terminal.wait_for("[Log in]");
    assert!(old_terminal.output.is_ascii());
    assert!(!old_terminal.has_written("38;5;"));
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn text_mode_works_over_ssh_as_it_does_locally() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--data-dir hosted --input-rate 100000000");
    // This script, and its output, are larger than every ssh window and queue.
    let long_script = "# a comment that takes up room\nhelp\n".repeat(40_000) + WIN_142;
    let cases = [
        ("--text --seed 1 --no-record", WIN_142),
        ("--json --seed 1 --no-record --expect lost", "uu nonsense hint undo auto"),
        ("--seed 1 --strict", "u nonsense u"),
        ("--seed 1 -q --no-record", EDGE_WALK),
        ("--seed 1 --no-record", &long_script),
    ];
    for (flags, script) in cases {
        let local = sandbox.run(flags, script);
        let remote = server.run("", flags, script);
        // The output can be megabytes long, so `assert_eq!` would print too much.
        assert!(local.stdout == remote.stdout, "{flags}: {}", remote.stderr);
        assert_eq!(local.stderr, remote.stderr, "{flags}");
        assert_eq!(local.status, remote.status, "{flags}");
    }

    // With no terminal and no command, the server uses text mode.
    server.run("-T", "", "u").assert_success().assert_prints("result=unfinished");

    // On a terminal, the server handles Backspace (0x7f) and Ctrl-D (0x04) itself.
    let mut terminal = sandbox.open_shell(&server.ssh_command("-t", "--text --seed 1 -d 0"));
    terminal.wait_for("> ").send("ux\x7fu\r").wait_for("Steps 2");
    terminal.send("\x04").wait_for("result=unfinished score=none steps=2");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_linked_key_skips_the_login_and_the_game_survives_a_disconnect_a_panic_and_a_restart() {
    let sandbox = Sandbox::new();
    let key = sandbox.new_ssh_key("key");
    let other_key = sandbox.new_ssh_key("other");
    let server = sandbox.serve("");
    let mut bystander = server.open(&other_key);

    // The client is killed after one step.
    let mut killed = server.open(&key);
    killed.sign_up("Zoë", Some("Link my ssh key"));
    killed.click("Helo ─").wait_for("Run").send("0\rw").wait_for("Steps 1");
    killed.signal(Signal::KILL);
    server.wait_for_log("left");

    // The player's app panics, which does not affect anyone else.
    let mut panicked = continue_game(&server, &key, 1);
    assert_eq!(panicked.send(PANIC_KEY).wait_for_exit(), PANIC_STATUS);
    panicked.assert_restored();
    bystander.click("Play as a guest").wait_for("Playing now");

    // The log has the panic, but no password. After the two lines of the greeting, each line has a
    // time in UTC and no escape sequence.
    let mut interrupted = continue_game(&server, &key, 2);
    let log = server.wait_for_log("F17");
    assert!(!log.contains("pw"), "{log}");
    for line in log.lines().skip(2) {
        assert!(line.contains("Z ") && !line.contains('\x1b'), "{log}");
    }

    // The server is stopped and started again.
    server.stop();
    interrupted.wait_for("the arcade is closing").wait_for("Your game is kept").wait_for_exit();
    interrupted.assert_restored();
    continue_game(&sandbox.serve(""), &key, 3);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_public_key_without_its_private_key_does_not_log_in() {
    let sandbox = Sandbox::new();
    let key = sandbox.new_ssh_key("key");
    let server = sandbox.serve("");
    server.open(&key).sign_up("Zoë", Some("Link my ssh key"));
    sandbox.write("copy.pub", sandbox.read("key.pub"));

    server.run("-i copy.pub", "-d 0", EDGE_WALK).assert_prints("result=won");

    // The score belongs to a guest, and not to Zoë.
    assert_eq!(sandbox.top_5("--scripts", "name"), ["~ann"]);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_private_arcade_admits_only_the_keys_that_are_in_its_list_at_the_time() {
    let sandbox = Sandbox::new();
    let friend = sandbox.new_ssh_key("friend");
    let stranger = sandbox.new_ssh_key("stranger");
    // Helo does not enforce options such as `from`, so it reports that line and ignores it.
    let friend_line = sandbox.read("friend.pub");
    let stranger_line = format!("from=\"192.0.2.1\" {}", sandbox.read("stranger.pub"));
    sandbox.write("list", format!("# friends\n{friend_line}{stranger_line}"));

    let server = sandbox.serve("--authorized-keys list");
    server.wait_for_log("list: line 3");
    assert_eq!(server.run(&friend, "-q", "").status, 0);
    assert_eq!(server.run(&stranger, "-q", "").status, SSH_FAILED);
    assert_eq!(server.run("", "-q", "").status, SSH_FAILED);

    sandbox.write("list", "");
    server.run(&friend, "-q", "").assert_exit(SSH_FAILED, &["Permission denied"]);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_guest_gets_no_shell_no_sftp_no_forwarding_and_no_other_guests_saves() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--max-saves 1");

    server.run("", "touch made", "").assert_exit(2, &["Usage"]);
    assert!(!sandbox.path("made").exists());
    server.run("-s", "sftp", "").assert_exit(SSH_FAILED, &["subsystem request failed"]);

    let forward_stdio = format!("-W 127.0.0.1:{}", server.port);
    server.run(&forward_stdio, "", "").assert_exit(SSH_FAILED, &["forwarding failed"]);
    let forward_port = "-o ExitOnForwardFailure=yes -R 127.0.0.1:0:127.0.0.1:1";
    server.run(forward_port, "", "").assert_exit(SSH_FAILED, &["forwarding failed"]);

    server.run("", "--map /etc/passwd", "").assert_exit(1, &["by path"]);

    // Each connection is a new guest, with saves of their own.
    server
        .run("", "--strict", "save mine; load mine; save more")
        .assert_exit(1, &["limit is 1 saves"]);
    server.run("", "--load mine", "").assert_exit(1, &["mine: there is no such"]);
    assert!(!sandbox.path("data/saves").exists());
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_connection_cannot_open_more_channels_than_the_limit() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--max-channels 1");

    // Through the control socket, the second client shares the first one's connection.
    let mut first = server.open("-M -S control");
    first.wait_for("Log in");
    server.run("-S control", "-q", "");

    server.wait_for_log("one channel too many");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn an_idle_player_is_disconnected() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--idle-time 1");
    server.open("").wait_for("idle for too long").wait_for_exit();
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_spectator_watches_at_their_own_size_and_a_frozen_one_does_not_block_the_player() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve("--output-queue 1");
    let mut player = server.open("");
    let mut spectator = server.open("");
    spectator.wait_for("Log in").resize(50, 18).send("g").wait_for("Playing now: 0");
    player.wait_for("Log in").send("g\r0\r").wait_for("Steps 0");
    spectator.wait_for("Playing now: 1").send("w\r").wait_for("watching").send("wwww");

    // A huge window makes large frames, which pile up while the spectator's client is stopped.
    spectator.resize(500, 200).signal(Signal::STOP);
    for steps in 1..=60 {
        let key = if steps % 2 == 1 { "w" } else { "s" };
        player.send(key).wait_for(&format!("Steps {steps} "));
    }

    spectator.signal(Signal::CONT).wait_for("Steps 60");
}
