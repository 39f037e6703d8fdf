//! Every later release must open the files of every earlier one, and lose nothing from them.
//!
//! `tests/formats` holds real files of each released format version. Never edit them.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::support::{ROOT, Sandbox, WIN_142, run_command};

/// Copies a file, or a folder with everything in it.
fn copy_recursively(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        copy_recursively(&entry.path(), &to.join(entry.file_name()));
    }
}

/// Creates a sandbox that has a copy of the repository's folder `source` at `destination`.
fn sandbox_with(source: &str, destination: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    copy_recursively(&Path::new(ROOT).join(source), &sandbox.path(destination));
    sandbox
}

#[test]
fn every_stored_game_verifies() {
    let sandbox = sandbox_with("tests/formats", "formats");
    let example = Path::new(ROOT).join("saves/example.toml");
    fs::copy(example, sandbox.path("formats/example.toml")).unwrap();

    let mut game_count = 0;
    for entry in WalkDir::new(sandbox.path("formats")) {
        let path = entry.unwrap().into_path();
        let is_game =
            fs::read_to_string(&path).is_ok_and(|text| text.contains("\nrules_version = "));
        if is_game {
            // The path may contain spaces, so it is added as an argument of its own.
            let mut command = sandbox.command("verify");
            command.arg(&path);
            run_command(command, "").assert_success();
            game_count += 1;
        }
    }
    assert!(game_count >= 35, "only {game_count} games were found");
}

/// The file comes from an unreleased build, in which enemies chose their moves differently.
#[test]
fn a_battle_played_by_other_rules_than_it_states_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("battle.toml", include_str!("../inputs/destiny-unreleased-tactics.toml"));
    sandbox.run("verify battle.toml", "").assert_exit(1, &["not genuine"]);
}

#[test]
fn version_1_maze_games_continue_where_they_stopped() {
    let sandbox = sandbox_with("tests/formats/v1", "data");
    sandbox.run("--load example", "uuuuuuurrr").assert_prints("result=won score=142");
    sandbox.run("--load fog", "").assert_prints("?").assert_prints("seed=42 difficulty=3");
    assert_eq!(sandbox.json("--load own-map", "")[0]["assisted"], true);
    sandbox.run("", "continue").assert_prints("steps=3 ").assert_prints("seed=5");
}

#[test]
fn a_version_1_claim_keeps_its_game_from_being_continued() {
    let sandbox = sandbox_with("tests/formats/v1", "data");
    copy_recursively(
        &Path::new(ROOT).join("tests/formats/v1-claims"),
        &sandbox.path("data/claims"),
    );
    sandbox.run("--strict", "continue").assert_exit(1, &["no game to continue"]);
}

#[test]
fn version_1_scores_keep_their_rows_replays_ghosts_and_outbox() {
    let sandbox = sandbox_with("tests/formats/v1", "data");

    let scores = sandbox.run("scores", "");
    scores
        .assert_prints("#1 232 25/12/2026 ann")
        .assert_prints("#2 142 25/12/2026 Zoë")
        .assert_prints("#3 102");
    assert_eq!(sandbox.top_5("--daily 2026-12-25", "score"), [232]);

    let replies = sandbox.json("--seed 1", "uu replay 2; play");
    assert_eq!(replies[2]["ghost"]["lead"], -20);
    assert_eq!(replies[4]["score"], 142);
}

#[test]
fn a_version_1_rules_file_and_daily_streak_are_read() {
    let sandbox = sandbox_with("tests/formats/v1", "data");
    sandbox.run("solve --seed 1 --rules data/rules.toml", "").assert_prints("par=51 ");

    // The streak is reported when a daily game ends, so play the last move of one again.
    let daily_replay = sandbox.toml_files("data/replays").remove(1);
    sandbox.write("almost.toml", sandbox.read(&daily_replay));
    let end = sandbox.last_json("--load almost.toml", "undo auto");
    assert_eq!(end["daily"]["streak"], 1);
}

#[test]
fn a_version_1_profile_keeps_everything() {
    let sandbox = sandbox_with("tests/formats/v1-arcade", "data");
    sandbox.run("profile list", "").assert_success().assert_prints("Zoë  (2 games, 13 coins)");
    sandbox.run("scores", "").assert_prints("#1 122 25/12/2026 Zoë");
    sandbox.run("verify live", "").assert_success();

    // The profile remembers that the game in the save "on the way" has already paid its coins.
    let end = sandbox.last_json("", "load on the way; uuuuuuurrrrrrrrr");
    assert_eq!(end["score"], 82);
    assert_eq!(end["coins"], 0);

    // The password, the picture, the age and a file of preferences are checked on the full screen.
    #[cfg(unix)]
    {
        sandbox.write("data/config.toml", sandbox.read("data/preferences.toml"));
        let mut terminal = sandbox.open("arcade");
        terminal.click("Log out").wait_for("Play as a guest").send("lzoë\rpw\r");
        terminal.click("Edit profile").wait_for("your own").wait_for("33");
        assert!(!terminal.has_written("Warning"));
    }
}

#[test]
fn a_version_1_magic_simulation_game_verifies_and_continues() {
    let sandbox = sandbox_with("tests/formats/v1-magic", "");
    sandbox.run("verify save.toml", "").assert_success().assert_prints("time 1:12, health 100");
    sandbox.run("magic --load save.toml", "wait 30").assert_prints("tick=2190 ");
    sandbox.run("verify replay.toml", "").assert_success().assert_prints("ended at");
}

#[test]
fn version_1_destiny_roll_keeps_its_progress_its_battle_and_an_added_level() {
    let sandbox = sandbox_with("tests/formats/v1-destiny", "data");
    sandbox.run("verify data/battle.toml", "").assert_success().assert_prints("2 turns");

    let progress = sandbox.run("destiny", "heroes wick; items; levels");
    progress
        .assert_success()
        .assert_prints("Level 2,")
        .assert_prints("rank 1  pip")
        .assert_prints("The Back Room");

    sandbox
        .run("destiny --load data/battle.toml", "auto")
        .assert_prints("result=won")
        .assert_prints(" coins\n");
}

#[test]
fn a_version_1_battle_that_is_past_turn_40_has_no_overtime() {
    let sandbox = sandbox_with("tests/formats/v1-destiny-long", "");
    let reply = sandbox.last_json("destiny --load battle.toml", "turn b b b");
    assert_eq!(reply["battle"]["turns"], 56);
    assert!(reply["battle"]["overtime_in"].is_null());
}

#[test]
fn version_2_destiny_roll_keeps_a_signature_skill_and_its_battles() {
    let sandbox = sandbox_with("tests/formats/v2-destiny", "data");
    sandbox
        .run("destiny", "heroes wick")
        .assert_prints("Level 34,")
        .assert_prints("Lamplight                        learnt");

    let second_act = sandbox.last_json("destiny --load second-act", "");
    assert_eq!(second_act["battle"]["enemy"][0]["fears"], "storm");
    assert_eq!(sandbox.last_json("destiny --load daily", "turn c c c")["battle"]["turns"], 3);
}

#[test]
fn a_version_1_save_of_each_scroller_verifies_and_continues() {
    let sandbox = sandbox_with("tests/formats/v1-scrollers", "");
    for (game, saved_tick) in [("runner", 81), ("jet", 68), ("hop", 73)] {
        sandbox.run(&format!("verify {game}.toml"), "").assert_success();

        let continued = sandbox.run(&format!("{game} --load {game}.toml"), "wait 1");
        continued.assert_prints(&format!("tick={} ", saved_tick + 1));
    }
}

/// A save is only recognised as one of these rule sets while all their numbers and maps are as they
/// were, so this also pins those.
#[test]
fn version_1_saves_of_the_scrollers_main_rules_continue_and_their_progress_is_read() {
    let sandbox = sandbox_with("tests/formats/v1-scroller-careers", "data");
    let saves = [
        ("runner", "runner", "worlds"),
        ("runner", "marathon", "marathon"),
        ("jet", "jet", "voyage"),
        ("hop", "hop", "ascent"),
    ];
    for (game, file, rules) in saves {
        let continued = sandbox.run(&format!("{game} --load data/{file}.toml"), "wait 1");
        continued.assert_success().assert_prints(&format!(": {rules} 1."));
    }
    assert_eq!(sandbox.last_json("jet --load data/jet.toml", "")["vehicle"], "flapper");
    sandbox.run("runner", "stats").assert_prints("Games 1 ").assert_prints("Levels 1 ");
}

#[test]
fn version_1_progress_keeps_its_statistics_stars_and_achievements() {
    let sandbox = sandbox_with("tests/formats/v1-progress", "data");
    sandbox.run("--seed 1", WIN_142);
    let stats = sandbox.run("stats", "");
    stats
        .assert_prints("Games 5  Wins 4  Campaign stars 3/90")
        .assert_prints("(best 1)")
        .assert_prints("[x] Perfect Day");
}

#[test]
fn version_1_expeditions_continue_and_their_progress_is_read() {
    let sandbox = sandbox_with("tests/formats/v1-expedition", "data");
    assert_eq!(sandbox.last_json("expedition --load fight", "")["floor"], 6);
    assert_eq!(sandbox.last_json("expedition --load offer", "pick 1")["floor"], 2);
    sandbox
        .run("expedition", "stats")
        .assert_prints("Runs 1  Wins 1")
        .assert_prints("[x] Home Again");
}

#[test]
fn version_1_gauntlets_continue_and_their_progress_is_read() {
    let sandbox = sandbox_with("tests/formats/v1-gauntlet", "data");
    assert_eq!(sandbox.last_json("magic --load boss", "wait 1")["pressure"], "boss");
    assert_eq!(sandbox.last_json("magic --load offer", "pick 1")["level"], 2);
    let stats = sandbox.run("magic --rules gauntlet", "stats");
    stats.assert_prints("Wins: Adept 1").assert_prints("Fusions found, 2 of 10");
}

#[test]
fn a_version_1_match_that_is_waiting_in_the_outbox_is_in_the_printed_ratings() {
    let sandbox = sandbox_with("tests/formats/v1-matches", "data");
    let ann_beats_bob = sandbox.read("data/matches/76bb0eecbebe2331.toml");
    let rematch = ann_beats_bob.replace("76bb0eecbebe2331", "0000000000000001");
    sandbox.write("data/outbox/match-0000000000000001.toml", rematch);

    sandbox.run("race --ratings", "").assert_prints("2      2  Ann");
    assert!(sandbox.toml_files("data/outbox").is_empty());
}

#[test]
fn version_1_ratings_are_read_and_an_edited_match_does_not_verify() {
    let sandbox = sandbox_with("tests/formats/v1-matches", "data");
    sandbox.run("race --ratings", "").assert_prints("1551    1      1  Ann");

    let text = sandbox.read(&sandbox.toml_files("data/matches")[0]);
    sandbox.write("edited.toml", text.replacen("place = 1", "place = 3", 1));
    sandbox.run("verify edited.toml", "").assert_exit(1, &["do not give its result"]);
    sandbox.run("replay edited.toml", "").assert_exit(1, &["is a match"]);
}
