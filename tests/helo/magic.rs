//! Magic Simulation in the real program.

use serde_json::json;

use crate::support::Sandbox;

const RUN: &str = "r wait 40 dl wait 50 stop wait 100000";

#[test]
fn json_has_one_object_for_each_command_and_only_wait_passes_time() {
    let lines = Sandbox::new().json(
        "magic --seed 1",
        "r, WAIT 30; wait\nnonsense wait x speed=1 help stop wait 100000 u new 2",
    );
    let ticks: Vec<_> = lines.iter().map(|it| it["tick"].as_u64().unwrap()).collect();
    assert_eq!(ticks[..9], [0, 0, 30, 60, 60, 60, 60, 60, 60]);
    assert_eq!(
        (&lines[2]["player"], &lines[2]["health"], &lines[2]["kills"]),
        (&json!([58.0, 20.0]), &json!(100), &lines[2]["kills"].as_u64().unwrap().into())
    );
    assert!(
        [4, 5, 6, 10].iter().all(|&it| lines[it]["error"].is_string())
            && lines[7]["help"].is_string()
    );
    assert_eq!(
        (&lines[9]["status"], &lines[9]["score"], &lines[9]["rank"]),
        (&json!("lost"), &json!(ticks[9] / 30), &json!(1))
    );
    assert_eq!(
        (&lines[11]["status"], &lines[11]["seed"], lines.len()),
        (&json!("playing"), &json!("2"), 12)
    );
}

#[test]
fn the_mazes_flags_apply() {
    let sandbox = Sandbox::new();
    sandbox
        .run("magic --seed 1 --expect lost --no-record", RUN)
        .ended(0, &[])
        .said("Game Over")
        .said("result=lost score=");
    sandbox
        .run("magic -q --expect lost", "wait")
        .ended(3, &[])
        .said("result=unfinished score=none tick=30 health=100");
    sandbox.run("magic --strict", "wait\nuur").ended(1, &["line 2: unknown command 'uur'"]);
    sandbox.run("magic --rules octagon", "").ended(1, &["premium"]);
    sandbox.run("magic --rules none", "").ended(1, &["classic, sparse, octagon"]);
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_rules_file_changes_what_it_names() {
    let sandbox = Sandbox::new();
    sandbox.write("frail.toml", "version = 1\n[player]\nhealth = 1\n");
    sandbox
        .run("magic --rules frail.toml", "fire=false wait 9999")
        .said("Health 1 ")
        .said("Not ranked");
    for (text, why) in [
        ("player.health = 0", "player.health"),
        ("[arena]\nwidth = 5", "200 to 20000"),
        ("luck = 1", "luck"),
        ("[", "line 1"),
    ] {
        sandbox.write("bad.toml", text);
        sandbox.run("magic --rules bad.toml", "").ended(1, &["bad.toml", why]);
    }
}

#[test]
fn a_run_is_ranked_replayed_verified_and_raced() {
    let sandbox = Sandbox::new();
    let end = sandbox.json("magic --seed 1", RUN).pop().unwrap();
    sandbox.run("scores --rules magic", "").said(&format!(
        "#1 {}:{:02} ",
        end["tick"].as_u64().unwrap() / 1_800,
        end["score"].as_u64().unwrap() % 60
    ));
    assert!(sandbox.top("", "score").is_empty());

    let replay = sandbox.top("--rules magic", "replay")[0].as_str().unwrap().to_owned();
    sandbox.run(&format!("verify {replay}"), "").ended(0, &[]).said("ended at");
    assert_eq!(
        sandbox.json(&format!("replay {replay}"), "").pop().unwrap()["enemies"],
        end["enemies"]
    );
    sandbox.run("magic --seed 1", format!("u wait 0 {RUN}9")).said("played to its end before");
    assert_eq!(sandbox.top("--rules magic", "score").len(), 1);
    let raced =
        sandbox.json(&format!("magic --data-dir other --ghost {replay}"), "wait 30").remove(1);
    assert_eq!(raced["ghost"], json!({ "position": [58.0, 20.0], "ticks": end["tick"] }));
}

#[test]
fn saves_go_on_exactly_are_apart_from_the_mazes_and_are_not_ranked_if_edited() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", "u save");
    let whole = sandbox.run("magic -q --seed 1", "r wait 40 save; dl wait 50 stop wait 100000").out;
    assert_eq!(sandbox.run("magic -q --load quicksave", "dl wait 50 stop wait 100000").out, whole);
    sandbox.run("--load quicksave", "").said("steps=1 ");
    sandbox.run("--load data/saves/magic/quicksave.toml", "").ended(1, &["not a maze game"]);

    sandbox.edit("data/saves/magic/quicksave.toml", "stacks = 0", "stacks = 9");
    sandbox.run("verify data/saves/magic/quicksave.toml", "").ended(1, &["not genuine"]);
    sandbox.run("magic --load quicksave", "wait 100000").said("Not ranked: the save was edited");
    sandbox.edit("data/saves/magic/quicksave.toml", "stacks = 9", "stacks = 99");
    sandbox.run("magic --load quicksave", "").ended(1, &["stacks is out of range"]);
}

#[test]
#[cfg(unix)]
fn on_a_terminal_it_runs_by_itself_asks_for_releases_only_meanwhile_and_survives_a_hang_up() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("magic");
    assert!(!terminal.see("Longest time 0:00").wrote("\x1b[>3u"));
    terminal.send("\rd").see("Time 0:01");
    assert!(
        terminal.wrote("\x1b[>3u")
            && terminal.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::ButtonMotion
    );
    terminal.send("p").see("Paused");
    assert!(
        terminal.wrote("\x1b[<u")
            && terminal.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::PressRelease
    );
    terminal.send("p").see_no("Paused").hang_up().end();

    let mut terminal = sandbox.open("magic");
    terminal
        .click("Continue")
        .see("Paused")
        .see_no("Time 0:00")
        .send("d")
        .see_no("Paused")
        .send("\x03")
        .see("Run helo magic")
        .end();
    terminal.assert_restored();
}
