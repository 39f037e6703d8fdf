//! What only a real server shows. `.ci/run` sets up what these tests need, and runs them.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;

use rustix::process::Signal;

use crate::support::pty::eventually;
use crate::support::{EDGE_WALK, HELO, Ran, Sandbox};

#[test]
#[ignore = "needs an OpenSSH server on loopback, and HELO_TEST_SSH set to a client config for it"]
fn over_openssh_a_cut_connection_is_continued() {
    let config = std::env::var("HELO_TEST_SSH").unwrap();
    let sandbox = Sandbox::new();
    let remote = format!(
        "echo \\$\\$ > $PWD/pid; LANG=C.UTF-8 exec {HELO} --data-dir $HELO_DATA_DIR --seed 1"
    );
    let ssh = |flags| format!("exec ssh -F {config} {flags} helo-test \"{remote}\"");

    sandbox.open_shell(&ssh("-t")).take_three_steps().signal(Signal::KILL).end();
    let status = format!("/proc/{}/status", sandbox.read("pid").trim());
    eventually(|| fs::read_to_string(&status).ok().is_none_or(|it| it.contains("zombie")));

    let mut terminal = sandbox.open_shell(&ssh("-t"));
    terminal.click("Continue").see("Steps 3").send("wwwwwwddddddddd").see("Congratulations");
    assert_eq!(terminal.send("q").end(), 0);
    sandbox.shell(&ssh("-T"), EDGE_WALK).ended(0, &["ssh -t"]).said("result=won score=82");
}

#[test]
#[ignore = "needs an OpenSSH server on loopback, and HELO_TEST_SSH set to a client config for it"]
fn a_kiosk_confines_under_openssh() {
    let (config, sandbox) = (std::env::var("HELO_TEST_SSH").unwrap(), Sandbox::new());
    // The test server forces a script beside its config on whoever comes with the kiosk's key.
    let forced = std::path::Path::new(&config).with_file_name("forced");
    fs::write(forced, format!("exec {HELO} --kiosk --data-dir {}", sandbox.path("data").display()))
        .unwrap();
    let ssh = |command| format!("exec ssh -F {config} helo-kiosk {command}");
    sandbox.shell(&ssh("id"), "").ended(2, &["Usage"]);
    sandbox.shell(&ssh("-- -q --seed 1"), EDGE_WALK).said("result=won score=82");
    assert_eq!(sandbox.open_shell(&ssh("")).sign_up("Zoe", None).send("\x1aq").end(), 0);
}

#[test]
#[ignore = "needs root, to play as other users"]
fn unix_users_share_a_table_whatever_their_umask() {
    const GAMES: u32 = 60_000;
    for folder_mode in [0o2770, 0o770] {
        let sandbox = Sandbox::new();
        fs::set_permissions(sandbox.path(""), Permissions::from_mode(0o777)).unwrap();
        fs::copy(HELO, sandbox.path("helo")).unwrap();
        fs::create_dir(sandbox.path("shared")).unwrap();
        chown(sandbox.path("shared"), None, Some(GAMES)).unwrap();
        fs::set_permissions(sandbox.path("shared"), Permissions::from_mode(folder_mode)).unwrap();

        let play = |user: u32, script: &str| {
            let helo = format!(
                "./helo -d 0 --seed 3 --name u{user} --data-dir {user} --scores shared/scores.toml"
            );
            let mut command = sandbox.program("sh");
            command.args(["-c", &format!("umask 077; {helo}")]).uid(user).gid(GAMES);
            Ran::of(command, script)
        };
        for user in [60_001, 60_002, 60_003] {
            assert_eq!(play(user, EDGE_WALK).said("Congratulations").err, "");
        }
        assert_eq!(play(60_004, "scores replay 2; play").said("#3 82").said("You won").err, "");

        fs::set_permissions(sandbox.path("shared"), Permissions::from_mode(0o750)).unwrap();
        let read_only = play(60_005, EDGE_WALK);
        assert_eq!(
            read_only.ended(0, &["Permission denied"]).said("score=82").err.lines().count(),
            1
        );
    }
}
