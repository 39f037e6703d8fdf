//! Magic Simulation's gauntlet, in text mode and in the arena.

use serde_json::json;

use crate::support::Sandbox;

const GAUNTLET: &str = "magic --rules gauntlet --seed 1";

/// Stands still, and takes the first choice of every offer, until the run is lost.
fn whole_run() -> String {
    "pick 1 wait 100000\n".repeat(20)
}

#[test]
fn while_a_choice_waits_there_is_an_offer_and_wait_passes_no_time() {
    let script = "wait 50 pick 6 pick x PICK 5 pick 1 wait 100000 wait; pick2";
    let replies = Sandbox::new().json(GAUNTLET, script);
    let [start, waited, too_high, no_number, picked, no_offer, levelled, waited_again, resumed] =
        &replies[..]
    else {
        panic!("{replies:?}");
    };

    assert_eq!(start["offer"][4]["id"], "lightning");
    assert_eq!(start["legal"], json!(["pick 1", "pick 2", "pick 3", "pick 4", "pick 5"]));
    assert_eq!((&waited["tick"], &waited["offer"]), (&json!(0), &start["offer"]));
    for (reply, error) in
        [(too_high, "no such choice"), (no_number, "pick 1"), (no_offer, "nothing to pick")]
    {
        assert!(reply["error"].as_str().unwrap().contains(error), "{reply}");
    }

    assert_eq!((&picked["offer"], &picked["powers"]), (&json!(null), &json!({ "lightning": 1 })));
    assert_eq!((&levelled["level"], &levelled["offer"][2]["pick"]), (&json!(2), &json!(3)));
    assert_eq!(waited_again["tick"], levelled["tick"]);
    assert_eq!(
        resumed["events"][0],
        json!({ "type": "upgrade", "id": levelled["offer"][1]["id"] })
    );
}

#[test]
fn a_script_gets_the_classic_rules_unless_it_asks_for_the_gauntlet() {
    let sandbox = Sandbox::new();
    sandbox.run("magic", "").assert_prints("Magic Simulation: classic");
    sandbox.run("magic --strict", "pick 1").assert_exit(1, &["nothing to pick"]);
    sandbox
        .run("magic --rules GAUNTLET", "")
        .assert_prints("1 Fire (new, fills power slot 1 of 3): Throws");

    let reply = sandbox.last_json("magic --character Bastion -d 2", "");
    assert_eq!((&reply["health"], &reply["danger"]), (&json!(150), &json!(2)));

    sandbox.run("magic --rules sparse -d 1", "").assert_exit(1, &["only the gauntlet"]);
    sandbox.run("magic -d 3", "").assert_exit(2, &["0, 1 or 2"]);
    sandbox.run("magic --character bob", "").assert_exit(2, &["adept, comet"]);
    sandbox.run("magic --rules none", "").assert_exit(1, &["octagon, gauntlet"]);
}

#[test]
fn a_run_is_ranked_counted_replayed_and_raced() {
    let sandbox = Sandbox::new();
    let played = sandbox.run(&format!("{GAUNTLET} -d 1"), whole_run());
    played.assert_prints("Game Over").assert_prints("You are #1");

    assert_eq!(sandbox.top_5("--rules magic-gauntlet -d 1", "difficulty"), [1]);
    assert!(sandbox.top_5("--rules magic", "score").is_empty());
    sandbox.run(GAUNTLET, "stats").assert_prints("Runs 1 ").assert_prints("Fusions found, 0 of 10");

    let replay = sandbox.best_replay("magic-gauntlet");
    sandbox.run(&format!("verify {replay}"), "").assert_success();
    assert_eq!(sandbox.run(&format!("replay -q {replay}"), "").last_line(), played.last_line());
    assert_eq!(sandbox.last_json(&format!("magic --ghost {replay}"), "")["danger"], 1);
}

#[test]
fn saves_of_both_modes_load_and_are_copied_with_the_store() {
    let sandbox = Sandbox::new();
    let saved = sandbox.last_json(GAUNTLET, "pick 2 ur wait 200 save run; save both");
    sandbox.run("magic", "wait 7 save both").assert_success();
    sandbox.run("store copy data copy", "").assert_prints("3 games");

    let loaded = sandbox.last_json("--data-dir copy magic --load run", "");
    assert_eq!((&loaded["enemies"], &loaded["tick"]), (&saved["enemies"], &json!(200)));
    assert_eq!(sandbox.last_json("magic --load both", "")["tick"], 7);
    assert_eq!(sandbox.last_json(GAUNTLET, "load both")["tick"], 200);
}

#[test]
fn bots_play_it_in_the_arena_and_their_runs_verify() {
    let sandbox = Sandbox::new();
    let arguments =
        "arena --game magic --rules gauntlet --character comet -d 2 --bot random --games 2";
    sandbox.run(&format!("{arguments} --replays runs"), "").assert_success();
    let replays = sandbox.toml_files("runs");
    assert_eq!(replays.len(), 2);
    sandbox.run(&format!("verify {}", replays[0]), "").assert_prints("health 0");
}
