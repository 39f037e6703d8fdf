//! The maze's replays, ghosts and daily map.

use chrono::NaiveDate;
use serde_json::json;

use crate::support::{EDGE_WALK, Sandbox, WIN_142, run_command};

/// Returns a sandbox in which seed 1 has been won with 142, and the path of that game's replay.
fn after_a_win() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", WIN_142);
    let replay = sandbox.toml_files("data/replays").remove(0);
    (sandbox, replay)
}

#[test]
fn ranked_and_renamed_replays_are_never_deleted_and_the_latest_hundred_others_are_kept() {
    let (sandbox, ranked) = after_a_win();
    sandbox.write("data/replays/00-my-favourite.toml", sandbox.read(&ranked));

    let run_out_of_time = "ud".repeat(50);
    let losses: String =
        (0..103).map(|seed| format!("new 0 {seed}\n{run_out_of_time}\n")).collect();
    sandbox.json("", &losses);

    // In order of name: the favourite, the ranked win, and the losses from seed 3 on.
    let replays = sandbox.toml_files("data/replays");
    assert_eq!(replays.len(), 102);
    assert_eq!(replays[1], ranked);
    assert!(sandbox.read(&replays[2]).contains("seed = \"3\""));
}

#[test]
fn verify_accepts_a_replay_only_if_its_moves_give_its_result() {
    let forgeries = [
        ("score = 142", "score = 242"),
        ("won = true", "won = false"),
        ("rrrrrr", "rrrrrl"),
        ("seed = \"1\"", "seed = \"2\""),
    ];
    for (from, to) in forgeries {
        let (sandbox, replay) = after_a_win();
        sandbox.run(&format!("verify {replay}"), "").assert_success().assert_prints("won with 142");

        sandbox.edit(&replay, from, to);
        sandbox.run(&format!("verify {replay}"), "").assert_exit(1, &["not genuine"]);
    }
}

#[test]
fn a_piped_replay_shows_every_step() {
    let (sandbox, replay) = after_a_win();
    let arguments = format!("replay {replay}");

    assert_eq!(sandbox.json(&arguments, "").len(), 1 + WIN_142.len());
    assert!(sandbox.run(&arguments, "").last_line().starts_with("result=won score=142"));
}

#[test]
fn a_replay_can_be_stepped_both_ways_and_taking_over_counts_as_an_assist() {
    let (sandbox, _) = after_a_win();

    let script = format!("replay 1; next next next back u take {}", &WIN_142[2..]);
    let replies = sandbox.json("", &script);

    let at_move_2 = &replies[3];
    let back_at_move_2 = &replies[5];
    assert_eq!(back_at_move_2["mutants"], at_move_2["mutants"]);

    let move_before_taking_over = &replies[6];
    assert!(move_before_taking_over["error"].is_string());

    let end = replies.last().unwrap();
    assert_eq!(end["score"], 142);
    assert_eq!(end["assisted"], true);
}

#[test]
fn the_ghost_is_the_best_unassisted_win_on_the_map() {
    let (sandbox, _) = after_a_win();

    // Neither a worse win nor the autopilot's win replaces the ghost.
    sandbox.run("--seed 1", EDGE_WALK).assert_prints("The ghost leads by 60");
    sandbox.run("--seed 1", "auto").assert_prints("result=won");

    let replies = sandbox.json("--seed 1", "uu");
    assert_eq!(replies[2]["ghost"], json!({"position": [2, 9], "lead": -20}));
    assert!(sandbox.json("--seed 2", "")[0].get("ghost").is_none());
}

#[test]
fn a_friends_replay_is_raced_on_its_own_map() {
    let (sandbox, replay) = after_a_win();

    let replies = sandbox.json(&format!("--ghost {replay} --data-dir elsewhere"), WIN_142);

    assert_eq!(replies[0]["seed"], "1");
    assert_eq!(replies[WIN_142.len()]["ghost"]["lead"], 0);
}

#[test]
fn the_daily_map_is_the_same_in_every_time_zone_and_has_a_table_and_a_streak() {
    // Let the autopilot find moves for today's map. On a rare day even the autopilot loses.
    let sandbox = Sandbox::new();
    let trial = sandbox.last_json("--daily --no-record", "auto");
    let moves = trial["moves"].as_str().unwrap();
    let today = trial["daily"]["date"].as_str().unwrap();
    let is_won = trial["status"] == "won";
    assert_eq!(trial["seed"], today.replace('-', ""));

    let yesterday = today.parse::<NaiveDate>().unwrap().pred_opt().unwrap();
    let days_won = format!("version = 1\nwon = [\"2001-01-01\", \"{yesterday}\"]");
    sandbox.write("data/daily.toml", days_won);

    // These two zones are 26 hours apart, so their local dates always differ.
    for (time_zone, name) in [("AAA-14", "east"), ("BBB+12", "west")] {
        let mut command = sandbox.command(&format!("--daily --json --name {name}"));
        command.env("TZ", time_zone);
        let end = run_command(command, moves).objects().pop().unwrap();

        assert_eq!(end["seed"], trial["seed"]);
        assert_eq!(end["status"], trial["status"]);
        let share_text = end["daily"]["share"].as_str().unwrap();
        assert!(share_text.starts_with(&format!("Helo daily {today}: ")));
        assert_eq!(end["daily"]["streak"], if is_won { 2 } else { 1 });
    }

    let winners: &[_] = if is_won { &["east", "west"] } else { &[] };
    assert_eq!(sandbox.top_5(&format!("--daily {today}"), "name"), winners);
}

#[test]
fn a_daily_win_counts_despite_a_damaged_streak_file_and_an_earlier_win_on_its_seed() {
    let sandbox = Sandbox::new();
    let daily_win =
        include_str!("../formats/v1/replays/20261225-072425-046479-99c0be2f24a8a87a-ranked.toml");
    let ordinary_win = daily_win.replace("daily = ", "# ");
    sandbox.write("data/outbox/1.toml", ordinary_win);
    sandbox.write("data/outbox/2.toml", daily_win);
    sandbox.write("data/daily.toml", "version = 1\nwon = [\"2026-12-24\", oops");

    // Listing the scores first records the results that are waiting in the outbox.
    let result = sandbox.run("scores --daily 2026-12-25", "");

    result.assert_exit(0, &["daily.toml.damaged-1"]).assert_prints("#1 232");
    assert_eq!(sandbox.top_5("", "score"), [232]);
    assert!(sandbox.read("data/daily.toml").contains(r#"["2026-12-24", "2026-12-25"]"#));
}
