//! Real files of every released format version. They must open, whole, for ever: never edit them.

use std::fs;
use std::path::Path;

use serde_json::json;
use walkdir::WalkDir;

use crate::support::{ROOT, Ran, Sandbox};

/// Copies a file, or a folder with all that it holds.
fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

fn data_of_version_1() -> Sandbox {
    let sandbox = Sandbox::new();
    copy(&Path::new(ROOT).join("tests/formats/v1"), &sandbox.path("data"));
    sandbox
}

#[test]
fn every_stored_game_verifies() {
    let sandbox = Sandbox::new();
    copy(&Path::new(ROOT).join("tests/formats"), &sandbox.path("formats"));
    copy(&Path::new(ROOT).join("saves/example.toml"), &sandbox.path("formats/example.toml"));
    let mut games = 0;
    for entry in WalkDir::new(sandbox.path("formats")) {
        let path = entry.unwrap().into_path();
        if fs::read_to_string(&path).is_ok_and(|text| text.contains("\nrules_version = ")) {
            let mut command = sandbox.command("verify");
            command.arg(&path);
            Ran::of(command, "").ended(0, &[]);
            games += 1;
        }
    }
    assert!(games >= 28, "only {games} games were found");
}

/// The file was written before the first release, when enemies chose their moves differently.
#[test]
fn a_battle_played_by_other_rules_than_it_states_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("battle.toml", include_str!("../inputs/destiny-unreleased-tactics.toml"));
    sandbox.run("verify battle.toml", "").ended(1, &["not genuine"]);
}

#[test]
fn games_of_version_1_go_on_where_they_stopped() {
    let sandbox = data_of_version_1();
    sandbox.run("--load example", "uuuuuuurrr").said("result=won score=142");
    sandbox.run("--load fog", "").said("?").said("seed=42 difficulty=3");
    assert_eq!(sandbox.json("--load own-map", "")[0]["assisted"], true);
    sandbox.run("", "continue").said("steps=3 ").said("seed=5");
}

#[test]
fn scores_of_version_1_keep_their_rows_replays_ghosts_and_outbox() {
    let sandbox = data_of_version_1();
    sandbox
        .run("scores", "")
        .said("#1 232 25/12/2026 ann")
        .said("#2 142 25/12/2026 Zoë")
        .said("#3 102");
    assert_eq!(sandbox.top("--daily 2026-12-25", "score"), [232]);
    let lines = sandbox.json("--seed 1", "uu replay 2; play");
    assert_eq!((&lines[2]["ghost"]["lead"], &lines[4]["score"]), (&json!(-20), &json!(142)));
}

#[test]
fn rules_and_days_of_version_1_are_read() {
    let sandbox = data_of_version_1();
    sandbox.run("solve --seed 1 --rules data/rules.toml", "").said("par=51 ");
    let ranked = sandbox.list("data/replays").remove(1);
    sandbox.write("almost.toml", sandbox.read(&ranked));
    let end = sandbox.json("--load almost.toml", "undo auto").pop().unwrap();
    assert_eq!(end["daily"]["streak"], 1);
}

#[test]
fn a_profile_of_version_1_opens_with_all_that_it_had() {
    let sandbox = Sandbox::new();
    copy(&Path::new(ROOT).join("tests/formats/v1-arcade"), &sandbox.path("data"));
    sandbox.run("profile list", "").ended(0, &[]).said("Zoë  (2 games, 13 coins)");
    sandbox.run("scores", "").said("#1 122 25/12/2026 Zoë");
    sandbox.run("verify live", "").ended(0, &[]);
    let paid_before = sandbox.json("", "load on the way; uuuuuuurrrrrrrrr").pop().unwrap();
    assert_eq!((&paid_before["score"], &paid_before["coins"]), (&json!(82), &json!(0)));
    #[cfg(unix)]
    {
        sandbox.write("data/config.toml", sandbox.read("data/preferences.toml"));
        let mut terminal = sandbox.open("arcade");
        terminal
            .click("Log out")
            .see("Play as a guest")
            .send("lzoë\rpw\r")
            .click("Edit profile")
            .see("your own")
            .see("33");
        assert!(!terminal.wrote("Warning"));
    }
}

#[test]
fn a_real_time_game_of_version_1_verifies_and_goes_on() {
    let sandbox = Sandbox::new();
    copy(&Path::new(ROOT).join("tests/formats/v1-magic"), &sandbox.path(""));
    sandbox.run("verify save.toml", "").ended(0, &[]).said("time 1:12, health 100");
    sandbox.run("magic --load save.toml", "wait 30").said("tick=2190 ");
    sandbox.run("verify replay.toml", "").ended(0, &[]).said("ended at");
}

#[test]
fn destiny_of_version_1_keeps_its_progress_its_battle_and_a_hosts_level() {
    let sandbox = Sandbox::new();
    copy(&Path::new(ROOT).join("tests/formats/v1-destiny"), &sandbox.path("data"));
    sandbox.run("verify data/battle.toml", "").ended(0, &[]).said("2 turns");
    sandbox
        .run("destiny", "heroes wick; items; levels")
        .ended(0, &[])
        .said("Level 2,")
        .said("rank 1  pip")
        .said("The Back Room");
    sandbox.run("destiny --load data/battle.toml", "auto").said("result=won").said(" coins\n");
}

#[test]
fn a_save_of_version_1_of_each_scroller_verifies_and_goes_on() {
    let sandbox = Sandbox::new();
    copy(&Path::new(ROOT).join("tests/formats/v1-scrollers"), &sandbox.path(""));
    for (game, tick) in [("runner", 81), ("jet", 68), ("hop", 73)] {
        sandbox.run(&format!("verify {game}.toml"), "").ended(0, &[]);
        sandbox
            .run(&format!("{game} --load {game}.toml"), "wait 1")
            .said(&format!("tick={} ", tick + 1));
    }
}
