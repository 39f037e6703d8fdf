//! Destiny Roll by script, and its sealed files.

use std::fs;
use std::path::PathBuf;

use serde_json::json;

use crate::arcade::with_zoe;
use crate::support::{ROOT, Sandbox};

const BEGIN: &str = "begin bram wick moss;";

fn profile_file(sandbox: &Sandbox) -> PathBuf {
    let homes = fs::read_dir(sandbox.path("data/profiles")).unwrap().flatten();
    homes.map(|it| it.path().join("profile.toml")).find(|it| it.exists()).unwrap()
}

#[test]
fn a_script_plays_the_story_to_its_end() {
    let quests = ["first", "veteran", "stars", "sky", "hundred", "bosses", "finale", "drill"];
    let (team, skills) =
        (["hilde", "tock", "wick"], ["fury", "finisher", "hide", "spring", "thorns"]);
    let mut errands = quests.map(|it| format!("claim {it};")).concat();
    errands.extend(team.iter().flat_map(|hero| skills.map(|it| format!("learn {hero} {it};"))));
    errands += &team.map(|it| format!("train {it};")).concat().repeat(4);
    let story = String::from_iter((1..=20).map(|level| format!("{errands} fight {level}; auto\n")));
    let script = format!("begin {}; {story}", team.join(" "));
    let ran = Sandbox::new().run("destiny --seed 1 --no-record", script);
    ran.said("Astra: \"Granted. Roll.\"").said("level=20");
}

#[test]
fn json_tells_choices_events_and_gains() {
    let lines = Sandbox::new().json(
        "destiny --seed 1",
        &format!("{BEGIN} fight 1; turn a u; turn a1 s c; auto; roll; dance"),
    );
    assert_eq!(
        (&lines[0]["status"], &lines[1]["coins"], &lines[2]["energy"]),
        (&json!("idle"), &json!(30), &json!(57))
    );
    assert_eq!(
        lines[2]["battle"]["team"][1]["choices"][1],
        json!({ "word": "s1", "expected": [52] })
    );
    assert_eq!(
        (&lines[3]["error"], &lines[3]["battle"]["turns"]),
        (&json!("that needs 6 mana"), &json!(0))
    );
    assert_eq!(
        lines[4]["events"][0],
        json!({ "type": "action", "side": "team", "place": 1, "action": "a" })
    );
    assert_eq!(
        (&lines[5]["status"], &lines[5]["gains"][0]["type"]),
        (&json!("won"), &json!("coins"))
    );
    assert!(lines[6]["gains"][0]["id"].is_string() && lines[7]["error"].is_string());
}

#[test]
fn endless_is_ranked_replayed_and_verified_unless_its_team_was_edited() {
    let (sandbox, turns) = (Sandbox::new(), "turn a a a; turn c c c;".repeat(3));
    sandbox
        .run("destiny --seed 1", format!("{BEGIN} fight endless; save; auto; {turns} retreat"))
        .said("You are #1")
        .ended(0, &["no auto in Endless"]);
    let (score, replay) = (
        sandbox.top("--rules destiny", "score").remove(0),
        sandbox.top("--rules destiny", "replay").remove(0),
    );
    sandbox
        .run(&format!("verify {}", replay.as_str().unwrap()), "")
        .ended(0, &[])
        .said(&format!("{score} points"));
    assert_eq!(
        sandbox.json(&format!("replay {}", replay.as_str().unwrap()), "").pop().unwrap()["score"],
        score
    );
    sandbox.edit("data/saves/destiny/quicksave.toml", "power = 26", "power = 999");
    sandbox.run("destiny --load quicksave", format!("{turns} retreat")).said("the save was edited");
}

#[test]
fn progress_is_sealed_and_moves_with_its_folder_and_a_change_is_noticed_and_kept() {
    let sandbox = with_zoe();
    sandbox.run("destiny", format!("{BEGIN} train wick"));
    let (file, purse) = (profile_file(&sandbox), sandbox.json("destiny", "")[0]["coins"].clone());
    let text = fs::read_to_string(&file).unwrap();
    assert!(!text.contains("coins") && !text.contains("wick"));
    sandbox.shell("cp -r data moved", "");
    sandbox.run("destiny --data-dir moved", "heroes wick").said("Level 2,");

    for changed in [
        text.replacen("sealed = \"", "sealed = \"00", 1),
        format!("{text}\n[holdings.destiny]\nshards = 99\n"),
        text[..60].into(),
    ] {
        fs::write(&file, &changed).unwrap();
        sandbox.run("destiny", "").said("type restore");
        let lines = sandbox.json("destiny", "gift; restore; team wick");
        assert!(lines[1]["error"].as_str().unwrap().contains("changed outside Helo"));
        assert_eq!(
            (&lines[3]["coins"], &lines[3]["team"], &lines[3]["shards"]),
            (&purse, &json!(["wick"]), &json!(0))
        );
        let mut kept = fs::read_dir(file.parent().unwrap())
            .unwrap()
            .flatten()
            .filter_map(|it| fs::read_to_string(it.path()).ok());
        assert!(kept.any(|it| it == changed));
    }
}

#[test]
fn another_game_earns_energy_and_premium_opens_the_side_chapter() {
    let sandbox = with_zoe();
    let story = String::from_iter((1..=5).map(|level| {
        format!("train bram; train wick; train moss; fight {level}; auto;").repeat(2)
    }));
    let end = sandbox.json("destiny --seed 1", &format!("{BEGIN}{story} fight s1")).pop().unwrap();
    assert_eq!(end["error"], "that chapter needs premium");
    sandbox.earn_coins(220);
    let lines = sandbox.json("destiny", "premium; fight s1");
    assert!(lines[0]["energy"].as_u64() >= end["energy"].as_u64().map(|it| it + 33));
    assert_eq!(lines[2]["battle"]["level"], "s1");
}

#[test]
fn a_host_adds_a_level_and_a_bad_one_is_refused_by_field() {
    let (sandbox, pack) = (
        Sandbox::new(),
        fs::read_to_string(format!("{ROOT}/tests/formats/v1-destiny/content/extra.toml")).unwrap(),
    );
    let faults = [
        ("[\"usher\"]]", "[\"nobody\"]]", "levels.21.waves"),
        ("needs = \"1\"", "needs = \"21\"", "levels.21.needs"),
        ("sprite = \"clerk\"", "sprite = \"x\"", "characters.usher.sprite"),
        ("cost = 3", "cost = 9", "characters.usher.special.cost"),
        ("might =", "mite =", "line 22: unknown field `mite`"),
        ("version = 1", "version = 2", "newer Helo"),
    ];
    for (from, to, field) in faults {
        sandbox.write("extra.toml", pack.replace(from, to));
        sandbox.run("store import extra.toml", "").ended(1, &["extra.toml", field]);
    }
    sandbox.write("extra.toml", pack.replace('\n', "\r\n"));
    sandbox.run("store import extra.toml", "").ended(0, &[]);
    sandbox.write("data/content/broken.toml", "version = 1\nlevels = 3");
    sandbox
        .run("destiny --seed 1", format!("{BEGIN} fight 1; auto; fight 21; auto"))
        .said("Tickets, please.")
        .said("result=won")
        .ended(0, &["broken.toml"]);
}
