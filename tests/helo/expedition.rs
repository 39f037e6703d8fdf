//! Expedition in text mode.

use serde_json::json;

use crate::support::Sandbox;

/// Waits until the storm has ended the run.
fn waiting() -> String {
    "wait\n".repeat(100)
}

#[test]
fn json_has_the_fields_that_scripts_rely_on() {
    let start = Sandbox::new().last_json("expedition --seed 1 --danger 2", "");
    for (field, value) in [
        ("status", json!("playing")),
        ("seed", json!("1")),
        ("score", json!(null)),
        ("treasures", json!(0)),
        ("floor", json!(1)),
        ("danger", json!(2)),
        ("offer", json!([])),
        ("events", json!([])),
    ] {
        assert_eq!(start[field], value, "{field}");
    }
    let map: String =
        start["map"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    assert_eq!((map.len(), map.matches('>').count()), (100, 2));
    assert!(start["legal"].as_array().unwrap().contains(&json!("wait")));
    let enemy = &start["enemies"][0];
    assert!(
        enemy["kind"].is_string() && enemy["life"].is_u64() && enemy["intent"]["type"].is_string()
    );
    assert!(
        enemy["position"].is_array() && start["player"].is_array() && start["threats"].is_array()
    );
}

#[test]
fn a_bad_command_gets_an_error_and_changes_nothing() {
    let commands = [
        "fly",
        "use",
        "use 9 u",
        "use 1",
        "use 1 x",
        "use 1 u u",
        "pick",
        "pick 1",
        "pick -1",
        "new 6",
        "look 10 0",
        "undo",
        "load none",
        "character cat",
    ];
    let replies = Sandbox::new().json("expedition --seed 1", &commands.join("\n"));
    assert_eq!(replies.len(), commands.len() + 1);
    for (command, mut reply) in commands.iter().zip(replies[1..].to_vec()) {
        assert!(reply.as_object_mut().unwrap().remove("error").is_some(), "{command}");
        assert_eq!(reply, replies[0], "{command}");
    }
}

#[test]
fn wrong_flags_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.run("expedition --danger 6", "").assert_exit(2, &["from 0 to 5"]);
    sandbox.run("expedition --character cat", "").assert_exit(2, &["wanderer, scout, robot"]);
    sandbox.run("expedition --daily --seed 1", "").assert_exit(2, &["cannot be used with"]);
}

#[test]
fn the_autopilots_moves_win_as_a_script_and_unlock_things_without_a_profile() {
    let sandbox = Sandbox::new();
    let assisted = sandbox.last_json("expedition --seed 2", "auto");
    assert_eq!((&assisted["status"], &assisted["rank"]), (&json!("won"), &json!(null)));

    let replies = sandbox.json("expedition --seed 2 --strict", assisted["moves"].as_str().unwrap());
    let end = replies.last().unwrap();
    assert_eq!((&end["score"], &end["rank"]), (&assisted["score"], &json!(1)));
    let offer = replies.iter().find(|reply| reply["offer"] != json!([])).unwrap();
    assert_eq!(offer["legal"], json!(["pick 1", "pick 2", "pick 3"]));
    assert!(offer["offer"][2]["id"].is_string() && offer["offer"][2]["text"].is_string());

    let stats = &sandbox.last_json("expedition", "stats")["stats"];
    assert_eq!((&stats["runs"], &stats["max_danger"]), (&json!(1), &json!(1)));
    assert_eq!(stats["characters"][2]["unlocked"], true);

    let replay = sandbox.best_replay("expedition");
    sandbox.run(&format!("verify {replay}"), "").assert_success().assert_prints("won with");
    sandbox.run(&format!("replay {replay}"), "").assert_prints("result=won");
}

#[test]
fn a_save_continues_where_it_stopped_and_an_edited_one_is_not_ranked() {
    let sandbox = Sandbox::new();
    let before = sandbox.json("expedition --seed 3", "wait wait save run").remove(2);
    let after = sandbox.last_json("expedition --load run", "");
    for field in ["map", "enemies", "threats", "life", "steps"] {
        assert_eq!(before[field], after[field], "{field}");
    }

    sandbox.edit("data/saves/expedition/run.toml", "treasures = 0", "treasures = 90");
    sandbox
        .run("expedition --load run", waiting())
        .assert_prints("Not ranked: the save was edited");
    sandbox.edit("data/saves/expedition/run.toml", "number = 1", "number = 13");
    sandbox
        .run("expedition --load run", "")
        .assert_exit(1, &["no run could have its floor number"]);
}

#[test]
fn only_a_first_try_counts_for_the_daily_table() {
    let sandbox = Sandbox::new();
    sandbox.run("expedition --daily", waiting()).assert_prints("for daily");
    let second = sandbox.run("expedition --daily", format!("udlr {}", waiting()));
    assert!(!second.stdout.contains("for daily"), "{}", second.stdout);
}
