//! Helo on a shared machine: under OpenSSH's server, and played by several Unix users.
//!
//! `.ci/run` sets up what these tests need, and runs them.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;

use rustix::process::Signal;

use crate::support::pty::{CTRL_Z, REST_OF_EDGE_WALK, eventually};
use crate::support::{EDGE_WALK, HELO, Sandbox, run_command};

/// Returns the path of the ssh client config that defines the hosts `helo-test` and `helo-kiosk`.
fn ssh_config() -> String {
    std::env::var("HELO_TEST_SSH").unwrap()
}

/// Returns true if the process is gone, or is only waiting for its parent to collect its status.
fn has_exited(pid: &str) -> bool {
    match fs::read_to_string(format!("/proc/{pid}/status")) {
        Ok(status) => status.contains("zombie"),
        Err(_) => true,
    }
}

#[test]
#[ignore = "needs an OpenSSH server on loopback, and HELO_TEST_SSH set to a client config for it"]
fn under_openssh_a_game_can_be_continued_after_the_connection_is_cut() {
    let config = ssh_config();
    let sandbox = Sandbox::new();
    // The remote shell writes its process id to the file `pid`, and is then replaced by Helo.
    let remote_script = format!(
        "echo \\$\\$ > $PWD/pid; LANG=C.UTF-8 exec {HELO} --data-dir $HELO_DATA_DIR --seed 1"
    );
    let ssh = |flags| format!("exec ssh -F {config} {flags} helo-test \"{remote_script}\"");

    sandbox.open_shell(&ssh("-t")).take_three_steps().signal(Signal::KILL).wait_for_exit();
    let pid = sandbox.read("pid");
    eventually(|| has_exited(pid.trim()));

    let mut terminal = sandbox.open_shell(&ssh("-t"));
    terminal.click("Continue").wait_for("Steps 3");
    terminal.send(REST_OF_EDGE_WALK).wait_for("Congratulations");
    assert_eq!(terminal.send("q").wait_for_exit(), 0);

    // Without a terminal, Helo suggests `ssh -t` and plays in text mode.
    sandbox
        .shell(&ssh("-T"), EDGE_WALK)
        .assert_exit(0, &["ssh -t"])
        .assert_prints("result=won score=82");
}

#[test]
#[ignore = "needs an OpenSSH server on loopback, and HELO_TEST_SSH set to a client config for it"]
fn under_openssh_a_kiosk_runs_the_games_and_no_other_command() {
    let config = ssh_config();
    let sandbox = Sandbox::new();
    // Whoever connects with the kiosk's key is made to run the script `forced`, beside the config.
    let forced_script = Path::new(&config).with_file_name("forced");
    let data = sandbox.path("data");
    fs::write(forced_script, format!("exec {HELO} --kiosk --data-dir {}", data.display())).unwrap();
    let ssh = |command| format!("exec ssh -F {config} helo-kiosk {command}");

    sandbox.shell(&ssh("id"), "").assert_exit(2, &["Usage"]);
    sandbox.shell(&ssh("-- -q --seed 1"), EDGE_WALK).assert_prints("result=won score=82");

    // Ctrl-Z does not suspend a kiosk, so the `q` after it still quits.
    let mut terminal = sandbox.open_shell(&ssh(""));
    terminal.sign_up("Zoe", None).send(CTRL_Z).send("q");
    assert_eq!(terminal.wait_for_exit(), 0);
}

#[test]
#[ignore = "needs root, to play as other users"]
fn unix_users_share_a_score_table_whatever_their_umask() {
    const GAMES_GROUP: u32 = 60_000;

    // The shared folder is tried with and without the set-group-id bit.
    for folder_mode in [0o2770, 0o770] {
        let sandbox = Sandbox::new();
        let chmod = |path: &str, mode| {
            fs::set_permissions(sandbox.path(path), Permissions::from_mode(mode)).unwrap();
        };
        // Other users may be unable to reach the checkout, so they run a copy of the program.
        // Another process makes the copy. If this one did, a child that another test is starting
        // could inherit the open file, and a file that is open for writing cannot be run.
        chmod("", 0o777);
        sandbox.shell(r#"install -m 755 "$HELO" helo"#, "").assert_success();
        fs::create_dir(sandbox.path("shared")).unwrap();
        chown(sandbox.path("shared"), None, Some(GAMES_GROUP)).unwrap();
        chmod("shared", folder_mode);

        let play_as = |user: u32, input: &str| {
            let flags = format!("--name u{user} --data-dir {user} --scores shared/scores.toml");
            let script = format!("umask 077; ./helo -d 0 --seed 3 {flags}");
            let mut command = sandbox.shell_command(&script);
            command.uid(user).gid(GAMES_GROUP);
            run_command(command, input)
        };

        for user in [60_001, 60_002, 60_003] {
            let winner = play_as(user, EDGE_WALK);
            winner.assert_prints("Congratulations");
            assert_eq!(winner.stderr, "");
        }

        let watcher = play_as(60_004, "scores replay 2; play");
        watcher.assert_prints("#3 82").assert_prints("You won");
        assert_eq!(watcher.stderr, "");

        // A user who cannot write to the folder still plays, and gets one warning.
        chmod("shared", 0o750);
        let read_only = play_as(60_005, EDGE_WALK);
        read_only.assert_exit(0, &["Permission denied"]).assert_prints("score=82");
        assert_eq!(read_only.stderr.lines().count(), 1);
    }
}
