//! Replays, ghosts and the daily map.

use serde_json::json;

use crate::support::{EDGE_WALK, Sandbox, WIN_142};

/// A sandbox in which seed 1 has been won with 142, and the replay of that.
fn after_a_win() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", WIN_142);
    let replay = sandbox.list("data/replays").remove(0);
    (sandbox, replay)
}

#[test]
fn ranked_replays_are_kept_for_good_and_the_latest_hundred_others() {
    let (sandbox, ranked) = after_a_win();
    sandbox.write("data/replays/00-my-favourite.toml", sandbox.read(&ranked));
    let losses: String =
        (0..103).map(|seed| format!("new 0 {seed}\n{}\n", "ud".repeat(50))).collect();
    sandbox.json("", &losses);
    let replays = sandbox.list("data/replays");
    assert_eq!((replays.len(), &replays[1]), (102, &ranked));
    assert!(sandbox.read(&replays[2]).contains("seed = \"3\""));
}

#[test]
fn verify_passes_only_a_file_whose_moves_give_its_result() {
    let forgeries = [
        ("score = 142", "score = 242"),
        ("won = true", "won = false"),
        ("rrrrrr", "rrrrrl"),
        ("seed = \"1\"", "seed = \"2\""),
    ];
    for (from, to) in forgeries {
        let (sandbox, replay) = after_a_win();
        sandbox.run(&format!("verify {replay}"), "").ended(0, &[]).said("won with 142");
        sandbox.edit(&replay, from, to);
        sandbox.run(&format!("verify {replay}"), "").ended(1, &["not genuine"]);
    }
}

#[test]
fn a_piped_replay_shows_every_step() {
    let (sandbox, replay) = after_a_win();
    assert_eq!(sandbox.json(&format!("replay {replay}"), "").len(), 1 + 18);
    assert!(
        sandbox
            .run(&format!("replay {replay}"), "")
            .last_line()
            .starts_with("result=won score=142")
    );
}

#[test]
fn a_watcher_steps_both_ways_and_takes_over_assisted() {
    let (sandbox, _) = after_a_win();
    let lines =
        sandbox.json("", &format!("replay 1; next next next back u take {}", &WIN_142[2..]));
    assert_eq!(lines[5]["mutants"], lines[3]["mutants"]);
    assert!(lines[6]["error"].is_string());
    let end = lines.last().unwrap();
    assert_eq!((&end["score"], &end["assisted"]), (&json!(142), &json!(true)));
}

#[test]
fn the_ghost_is_the_best_unassisted_win_on_the_map() {
    let (sandbox, _) = after_a_win();
    sandbox.run("--seed 1", EDGE_WALK).said("The ghost leads by 60");
    sandbox.run("--seed 1", "auto").said("result=won");
    let lines = sandbox.json("--seed 1", "uu");
    assert_eq!(lines[2]["ghost"], json!({"position": [2, 9], "lead": -20}));
    assert!(sandbox.json("--seed 2", "")[0].get("ghost").is_none());
}

#[test]
fn a_friend_s_replay_is_raced_on_its_map() {
    let (sandbox, replay) = after_a_win();
    let lines = sandbox.json(&format!("--ghost {replay} --data-dir elsewhere"), WIN_142);
    assert_eq!((&lines[0]["seed"], &lines[18]["ghost"]["lead"]), (&json!("1"), &json!(0)));
}

#[test]
fn the_daily_map_is_the_same_in_every_time_zone_and_has_a_table_and_a_streak() {
    let sandbox = Sandbox::new();
    let scouted = sandbox.json("--daily --no-record", "auto").pop().unwrap();
    let (moves, date) =
        (scouted["moves"].as_str().unwrap(), scouted["daily"]["date"].as_str().unwrap());
    assert_eq!(scouted["seed"], date.replace('-', ""));

    let yesterday = date.parse::<chrono::NaiveDate>().unwrap().pred_opt().unwrap();
    sandbox
        .write("data/daily.toml", format!("version = 1\nwon = [\"2001-01-01\", \"{yesterday}\"]"));
    for (zone, name) in [("AAA-14", "east"), ("BBB+12", "west")] {
        let mut command = sandbox.command(&format!("--daily --json --name {name}"));
        command.env("TZ", zone);
        let end = crate::support::Ran::of(command, moves).objects().pop().unwrap();
        assert_eq!((&end["seed"], &end["status"]), (&scouted["seed"], &scouted["status"]));
        assert!(
            end["daily"]["share"].as_str().unwrap().starts_with(&format!("Helo daily {date}: "))
        );
        assert_eq!(end["daily"]["streak"], if end["status"] == "won" { 2 } else { 1 });
    }
    // On a rare day even the autopilot loses.
    let winners: &[_] = if scouted["status"] == "won" { &["east", "west"] } else { &[] };
    assert_eq!(sandbox.top(&format!("--daily {date}"), "name"), winners);
}

#[test]
fn a_daily_win_counts_despite_a_damaged_streak_file_and_an_earlier_win_on_its_seed() {
    let sandbox = Sandbox::new();
    let daily =
        include_str!("../formats/v1/replays/20261225-072425-046479-99c0be2f24a8a87a-ranked.toml");
    sandbox.write("data/outbox/1.toml", daily.replace("daily = ", "# "));
    sandbox.write("data/outbox/2.toml", daily);
    sandbox.write("data/daily.toml", "version = 1\nwon = [\"2026-12-24\", oops");
    sandbox.run("scores --daily 2026-12-25", "").ended(0, &["daily.toml.damaged-1"]).said("#1 232");
    assert_eq!(sandbox.top("", "score"), [232]);
    assert!(sandbox.read("data/daily.toml").contains(r#"["2026-12-24", "2026-12-25"]"#));
}
