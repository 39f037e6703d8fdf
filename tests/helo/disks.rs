//! Data folders that are full, belong to somebody else, or hold what a killed program left.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, symlink};

use walkdir::WalkDir;

use crate::support::pty::REST_OF_EDGE_WALK;
use crate::support::{EDGE_WALK, Sandbox};

#[test]
fn a_win_that_could_not_be_written_is_written_before_the_program_ends() {
    let sandbox = Sandbox::new();
    // While a file is in the way of the data folder, every write fails, as on a full disk.
    sandbox.write("data", "");
    let mut terminal = sandbox.open_after_three_steps();
    terminal.send(REST_OF_EDGE_WALK).wait_for("could not be recorded");

    fs::remove_file(sandbox.path("data")).unwrap();
    assert_eq!(terminal.send("q").wait_for_exit(), 0);

    assert_eq!(sandbox.top_5("", "score"), [82]);
    assert!(sandbox.toml_files("data/kept").is_empty());
    sandbox.run(&format!("verify {}", sandbox.best_replay("classic")), "").assert_success();
}

#[test]
fn temporary_files_are_cleared_away_unless_they_are_being_written() {
    let sandbox = Sandbox::new();
    let files = ["data/.tmp-helo-killed", "data/.tmp-helo-active", "data/.tmp-of-another-program"];
    for file in files {
        sandbox.write(file, "version");
    }
    let writer = File::open(sandbox.path(files[1])).unwrap();
    writer.lock().unwrap();

    sandbox.run("--seed 1", EDGE_WALK).assert_success();

    assert_eq!(files.map(|file| sandbox.path(file).exists()), [false, true, true]);
}

#[test]
fn a_file_that_is_a_link_stays_one() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", "u save");
    let save = sandbox.path("data/saves/quicksave.toml");
    fs::rename(&save, sandbox.path("synced.toml")).unwrap();
    symlink(sandbox.path("synced.toml"), &save).unwrap();

    sandbox.run("--seed 1", "uu save");

    assert!(save.is_symlink());
    assert!(sandbox.read("synced.toml").contains("steps = 2"));
}

#[test]
fn a_tilde_that_the_shell_has_left_alone_means_the_home_folder() {
    let sandbox = Sandbox::new();
    let flags = "--seed 1 --data-dir=~/games --scores=~/table.toml";

    sandbox.shell(&format!("HOME=$PWD/home $HELO {flags}"), &format!("save; {EDGE_WALK}"));

    assert!(sandbox.path("home/games/saves/quicksave.toml").exists());
    assert!(sandbox.path("home/table.toml").exists());
    assert!(!sandbox.path("~").exists());
}

#[test]
fn a_data_folder_inside_a_folder_named_tilde_is_still_found() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1 --data-dir ./~/games", "u save");

    let result = sandbox.shell("HOME=$PWD/home $HELO --data-dir=~/games --load quicksave", "");

    result.assert_prints("steps=1 ");
}

#[test]
#[ignore = "needs root, to write to another user's folder"]
fn whatever_root_writes_in_another_users_folder_belongs_to_that_user() {
    const SERVICE: u32 = 60_001;
    let sandbox = Sandbox::with_zoe();
    sandbox.shell(&format!("chown -R {SERVICE}:{SERVICE} data"), "").assert_success();
    let profile = sandbox.profile_file();
    sandbox.shell(&format!("chmod 640 {}", profile.display()), "").assert_success();

    sandbox.run("profile reset-password Zoë", "new\nnew\n").assert_success();
    sandbox.run("--seed 1", format!("save; {EDGE_WALK}")).assert_prints("Congratulations");

    assert_eq!(profile.metadata().unwrap().mode() & 0o777, 0o640);
    for entry in WalkDir::new(sandbox.path("data")) {
        let entry = entry.unwrap();
        let metadata = entry.metadata().unwrap();
        assert_eq!((metadata.uid(), metadata.gid()), (SERVICE, SERVICE), "{entry:?}");
    }
}
