//! Magic Simulation, in text mode and on a terminal.

use serde_json::json;

use crate::support::Sandbox;

/// Moves about for a few seconds, and then stands still until the game is lost.
const WHOLE_GAME: &str = "r wait 40 dl wait 50 stop wait 100000";
const TICKS_PER_SECOND: u64 = 30;

#[test]
fn json_has_one_object_for_each_command_and_only_wait_passes_time() {
    let script = "r, WAIT 30; wait\nnonsense wait x speed=1 help stop wait 100000 u new 2";
    let replies = Sandbox::new().json("magic --seed 1", script);
    assert_eq!(replies.len(), 12);

    let ticks: Vec<_> = replies.iter().map(|reply| reply["tick"].as_u64().unwrap()).collect();
    assert_eq!(ticks[..9], [0, 0, 30, 60, 60, 60, 60, 60, 60]);

    let after_one_second = &replies[2];
    assert_eq!(after_one_second["player"], json!([58.0, 20.0]));
    assert_eq!(after_one_second["health"], 100);
    assert!(after_one_second["kills"].is_u64());

    // These are `nonsense`, `wait x`, `speed=1`, and the `u` that comes after the game is over.
    for index in [4, 5, 6, 10] {
        assert!(replies[index]["error"].is_string(), "{index}");
    }
    assert!(replies[7]["help"].is_string());

    let game_over = &replies[9];
    assert_eq!(game_over["status"], "lost");
    assert_eq!(game_over["score"], ticks[9] / TICKS_PER_SECOND);
    assert_eq!(game_over["rank"], 1);

    let new_game = &replies[11];
    assert_eq!(new_game["status"], "playing");
    assert_eq!(new_game["seed"], "2");
}

#[test]
fn the_flags_that_the_maze_has_work_here_too() {
    let sandbox = Sandbox::new();

    let lost = sandbox.run("magic --seed 1 --expect lost --no-record", WHOLE_GAME);
    lost.assert_success().assert_prints("Game Over").assert_prints("result=lost score=");

    let unfinished = sandbox.run("magic -q --expect lost", "wait");
    unfinished.assert_exit(3, &[]).assert_prints("result=unfinished score=none tick=30 health=100");

    sandbox.run("magic --strict", "wait\nuur").assert_exit(1, &["line 2: unknown command 'uur'"]);
    sandbox.run("magic --rules octagon", "").assert_exit(1, &["premium"]);
    sandbox.run("magic --rules none", "").assert_exit(1, &["classic, sparse, octagon"]);
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_rules_file_changes_the_rules_that_it_names() {
    let sandbox = Sandbox::new();
    sandbox.write("frail.toml", "version = 1\n[player]\nhealth = 1\n");

    let result = sandbox.run("magic --rules frail.toml", "fire=false wait 9999");

    result.assert_prints("Health 1 ").assert_prints("Not ranked");
}

#[test]
fn a_bad_rules_file_is_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    let bad_files = [
        (
            "player.health = 0",
            "line 1: player.health: found integer `0`, expected a number from 1 to",
        ),
        ("[arena]\nwidth = 5", "200 to 20000"),
        ("luck = 1", "luck"),
        ("[", "line 1"),
        ("version\u{a0}= 1", "no-break"),
        ("[arena]\nshape = “octagon”", "curly quotes"),
    ];
    for (text, reason) in bad_files {
        sandbox.write("bad.toml", text);
        sandbox.run("magic --rules bad.toml", "").assert_exit(1, &["bad.toml", reason]);
    }
}

#[test]
fn a_finished_game_is_ranked_and_can_be_verified_replayed_and_raced() {
    let sandbox = Sandbox::new();
    let end = sandbox.last_json("magic --seed 1", WHOLE_GAME);

    // The score is shown as a time, and is not in the maze's table.
    let minutes = end["tick"].as_u64().unwrap() / TICKS_PER_SECOND / 60;
    let seconds = end["score"].as_u64().unwrap() % 60;
    sandbox.run("scores --rules magic", "").assert_prints(&format!("#1 {minutes}:{seconds:02} "));
    assert!(sandbox.top_5("", "score").is_empty());

    let replay = sandbox.best_replay("magic");
    sandbox.run(&format!("verify {replay}"), "").assert_success().assert_prints("ended at");
    let replayed_end = sandbox.last_json(&format!("replay {replay}"), "");
    assert_eq!(replayed_end["enemies"], end["enemies"]);

    // Commands that have no effect, and a longer last wait, do not make it a different game.
    let padded_script = format!("u wait 0 {WHOLE_GAME}9");
    sandbox.run("magic --seed 1", padded_script).assert_prints("finished before");
    assert_eq!(sandbox.top_5("--rules magic", "score").len(), 1);

    let race = sandbox.json(&format!("magic --data-dir other --ghost {replay}"), "wait 30");
    assert_eq!(race[1]["ghost"], json!({ "position": [58.0, 20.0], "ticks": end["tick"] }));
}

#[test]
fn a_save_continues_exactly_is_separate_from_the_mazes_and_is_not_ranked_if_edited() {
    const SAVE: &str = "data/saves/magic/quicksave.toml";
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", "u save");

    let after_save = "dl wait 50 stop wait 100000";
    let unbroken = sandbox.run("magic -q --seed 1", format!("r wait 40 save; {after_save}"));
    let continued = sandbox.run("magic -q --load quicksave", after_save);
    assert_eq!(continued.stdout, unbroken.stdout);

    // The maze's save of the same name is untouched.
    sandbox.run("--load quicksave", "").assert_prints("steps=1 ");
    sandbox.run(&format!("--load {SAVE}"), "").assert_exit(1, &["not a maze game"]);

    sandbox.edit(SAVE, "stacks = 0", "stacks = 9");
    sandbox.run(&format!("verify {SAVE}"), "").assert_exit(1, &["not genuine"]);
    sandbox
        .run("magic --load quicksave", "wait 100000")
        .assert_prints("Not ranked: the save was edited");

    sandbox.edit(SAVE, "stacks = 9", "stacks = 99");
    sandbox.run("magic --load quicksave", "").assert_exit(1, &["stacks is out of range"]);
}

#[test]
#[cfg(unix)]
fn on_a_terminal_releases_and_drags_are_on_only_in_a_game_and_a_hang_up_keeps_the_game() {
    use vt100::MouseProtocolMode;

    use crate::support::pty::CTRL_C;

    // The kitty keyboard protocol's sequences that turn reports of key releases on and off.
    const RELEASES_ON: &str = "\x1b[>15u";
    const RELEASES_OFF: &str = "\x1b[<u";

    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("magic --rules classic");
    terminal.wait_for("Longest time 0:00");
    assert!(!terminal.has_written(RELEASES_ON));

    terminal.send("\rd").wait_for("Time 0:01");
    assert!(terminal.has_written(RELEASES_ON));
    assert_eq!(terminal.screen().mouse_protocol_mode(), MouseProtocolMode::ButtonMotion);

    terminal.send("p").wait_for("Paused");
    // A key that was held at the pause may be released during it.
    assert!(!terminal.has_written(RELEASES_OFF));
    assert_eq!(terminal.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);

    terminal.send("p").wait_until_gone("Paused").hang_up().wait_for_exit();

    let mut next_run = sandbox.open("magic");
    next_run.click("Continue").wait_for("Paused").wait_until_gone("Time 0:00");
    next_run.send("d").wait_until_gone("Paused");
    next_run.send(CTRL_C).wait_for("Run helo magic").wait_for_exit();
    next_run.assert_restored();
    assert!(next_run.has_written(RELEASES_OFF));
}
