//! Destiny Roll in text mode, its sealed progress, and levels that a host adds.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::{ROOT, Sandbox};

/// The command that chooses the three starting characters.
const BEGIN: &str = "begin bram wick moss;";

/// Returns commands that claim every quest, teach every skill and train each of `team` four times.
/// Those that are not possible yet fail harmlessly.
fn upgrade_commands(team: [&str; 3]) -> String {
    let mut commands = String::new();
    for quest in ["first", "veteran", "stars", "sky", "hundred", "bosses", "finale", "drill"] {
        commands += &format!("claim {quest};");
    }
    for hero in team {
        for skill in ["fury", "finisher", "hide", "spring", "thorns"] {
            commands += &format!("learn {hero} {skill};");
        }
    }
    for hero in team.repeat(4) {
        commands += &format!("train {hero};");
    }
    commands
}

/// Returns true if any file in `folder` has exactly this content.
fn has_file_with(folder: &Path, content: &str) -> bool {
    let mut entries = fs::read_dir(folder).unwrap().flatten();
    entries.any(|entry| fs::read_to_string(entry.path()).is_ok_and(|text| text == content))
}

#[test]
fn a_script_plays_the_story_to_its_end() {
    let team = ["hilde", "tock", "wick"];
    let upgrades = upgrade_commands(team);
    let mut script = format!("begin {}; ", team.join(" "));
    for level in 1..=20 {
        script += &format!("{upgrades} fight {level}; auto\n");
    }

    let result = Sandbox::new().run("destiny --seed 1 --no-record", script);

    result.assert_prints("Astra: \"Granted. Roll.\"").assert_prints("level=20");
}

#[test]
fn json_describes_choices_events_and_gains() {
    let script = format!("{BEGIN} fight 1; turn a u; turn a1 s c; auto; roll; dance");
    let replies = Sandbox::new().json("destiny --seed 1", &script);
    let [start, begin, fight, refused_turn, turn, auto, roll, dance] = &replies[..] else {
        panic!("{replies:?}")
    };

    assert_eq!(start["status"], "idle");
    assert_eq!(begin["coins"], 30);

    assert_eq!(fight["energy"], 57);
    assert_eq!(fight["battle"]["team"][1]["choices"][1], json!({ "word": "s1", "expected": [52] }));

    assert_eq!(refused_turn["error"], "that needs 6 mana");
    assert_eq!(refused_turn["battle"]["turns"], 0);

    let first_event = json!({ "type": "action", "side": "team", "place": 1, "action": "a" });
    assert_eq!(turn["events"][0], first_event);

    assert_eq!(auto["status"], "won");
    assert_eq!(auto["gains"][0]["type"], "coins");
    assert!(roll["gains"][0]["id"].is_string());
    assert!(dance["error"].is_string());
}

#[test]
fn endless_is_ranked_verified_and_replayed_unless_its_team_was_edited() {
    let sandbox = Sandbox::new();
    let turns = "turn a a a; turn c c c;".repeat(3);

    let script = format!("{BEGIN} fight endless; save; auto; {turns} retreat");
    sandbox
        .run("destiny --seed 1", script)
        .assert_prints("You are #1")
        .assert_exit(0, &["auto is not available in Endless"]);

    let score = sandbox.top_5("--rules destiny", "score").remove(0);
    let replay = sandbox.best_replay("destiny");
    sandbox
        .run(&format!("verify {replay}"), "")
        .assert_success()
        .assert_prints(&format!("{score} points"));
    assert_eq!(sandbox.last_json(&format!("replay {replay}"), "")["score"], score);

    sandbox.edit("data/saves/destiny/quicksave.toml", "power = 26", "power = 999");
    sandbox
        .run("destiny --load quicksave", format!("{turns} retreat"))
        .assert_prints("the save was edited");
}

#[test]
fn progress_is_sealed_can_be_moved_with_its_folder_and_can_be_restored_after_an_edit() {
    let sandbox = Sandbox::with_zoe();
    sandbox.run("destiny", format!("{BEGIN} train wick"));
    let coins = sandbox.json("destiny", "")[0]["coins"].clone();

    let file = sandbox.profile_file();
    let original = fs::read_to_string(&file).unwrap();
    assert!(!original.contains("coins"));
    assert!(!original.contains("wick"));

    sandbox.shell("cp -r data moved", "");
    sandbox.run("destiny --data-dir moved", "heroes wick").assert_prints("Level 2,");

    let broken_seal = original.replacen("sealed = \"", "sealed = \"00", 1);
    let unsealed_addition = format!("{original}\n[holdings.destiny]\nshards = 99\n");
    let truncated = original[..60].to_owned();
    for edited in [broken_seal, unsealed_addition, truncated] {
        fs::write(&file, &edited).unwrap();
        sandbox.run("destiny", "").assert_prints("type restore");

        let replies = sandbox.json("destiny", "gift; restore; team wick");
        let before_restore = &replies[1];
        assert!(before_restore["error"].as_str().unwrap().contains("changed outside Helo"));
        let after_restore = &replies[3];
        assert_eq!(after_restore["coins"], coins);
        assert_eq!(after_restore["team"], json!(["wick"]));
        assert_eq!(after_restore["shards"], 0);

        assert!(has_file_with(file.parent().unwrap(), &edited), "the edited file is set aside");
    }
}

#[test]
fn other_games_earn_energy_and_premium_opens_the_side_chapter() {
    let sandbox = Sandbox::with_zoe();
    // Play the story as far as the side chapter, training and fighting twice at each level.
    let mut script = BEGIN.to_owned();
    for level in 1..=5 {
        script += &format!("train bram; train wick; train moss; fight {level}; auto;").repeat(2);
    }
    let refused = sandbox.last_json("destiny --seed 1", &format!("{script} fight s1"));
    assert_eq!(refused["error"], "that chapter needs premium");
    let energy_before = refused["energy"].as_u64().unwrap();

    // This wins 11 mazes, and each earns at least 3 energy.
    sandbox.earn_coins(220);

    let replies = sandbox.json("destiny", "premium; fight s1");
    assert!(replies[0]["energy"].as_u64().unwrap() >= energy_before + 11 * 3);
    assert_eq!(replies[2]["battle"]["level"], "s1");
}

#[test]
fn a_host_can_add_a_level_and_a_bad_one_is_refused_with_the_field_at_fault() {
    let sandbox = Sandbox::new();
    let pack_file = Path::new(ROOT).join("tests/formats/v1-destiny/content/extra.toml");
    let pack = fs::read_to_string(pack_file).unwrap();

    let bad_edits = [
        ("[\"usher\"]]", "[\"nobody\"]]", "levels.21.waves"),
        ("needs = \"1\"", "needs = \"21\"", "levels.21.needs"),
        ("sprite = \"clerk\"", "sprite = \"x\"", "characters.usher.sprite"),
        ("cost = 3", "cost = 9", "characters.usher.special.cost"),
        ("might =", "mite =", "line 22: unknown field `mite`"),
        ("version = 1", "version = 2", "newer Helo"),
    ];
    for (from, to, message) in bad_edits {
        sandbox.write("extra.toml", pack.replace(from, to));
        sandbox.run("store import extra.toml", "").assert_exit(1, &["extra.toml", message]);
    }

    // The real pack is accepted, even with Windows line endings and with capitals in its words.
    let typed =
        pack.replace('\n', "\r\n").replace("\"clerk\"", "\"Clerk\"").replace("might", "Might");
    sandbox.write("extra.toml", typed);
    sandbox.run("store import extra.toml", "").assert_success();

    // A broken pack that was put in the folder directly gives a warning, and the good one works.
    sandbox.write("data/content/broken.toml", "version = 1\nlevels = 3");
    let result = sandbox.run("destiny --seed 1", format!("{BEGIN} fight 1; auto; fight 21; auto"));
    result
        .assert_prints("Tickets, please.")
        .assert_prints("result=won")
        .assert_exit(0, &["broken.toml"]);
}

#[test]
fn the_daily_challenge_is_free_ranked_and_verified_and_refuses_auto() {
    let sandbox = Sandbox::with_zoe();
    let replies = sandbox.json("destiny --daily", "auto; turn c c c; retreat; scores");
    assert_eq!(replies[1]["error"], "auto is not available in the daily challenge");
    assert_eq!(replies[3]["rank"], 1);
    assert_eq!(replies[3]["energy"], 60);
    assert_eq!(replies[4]["scores"].as_array().unwrap().len(), 1);
    assert!(sandbox.top_5("--rules destiny", "score").is_empty());

    let replay = sandbox.best_replay("destiny-daily");
    sandbox.run(&format!("verify {replay}"), "").assert_success();
}

#[test]
fn dying_without_playing_earns_no_energy() {
    let sandbox = Sandbox::with_zoe();
    for game in ["jet", "magic"] {
        let end = sandbox.last_json(&format!("{game} --seed 1"), "wait 20000");
        assert_eq!(end["status"], "lost", "{game}");
    }
    assert_eq!(sandbox.json("destiny", "")[0]["energy"], 60);
}
