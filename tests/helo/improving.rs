//! Perfect play, statistics, the daily map and the campaign, from scripts.

use serde_json::{Value, json};

use crate::support::{EDGE_WALK, Sandbox, WIN_142};

fn object(sandbox: &Sandbox, arguments: &str) -> Value {
    sandbox.run(arguments, "").assert_success().objects().remove(0)
}

#[test]
fn the_perfect_route_wins_with_the_perfect_score() {
    let sandbox = Sandbox::new();
    let mut below_par_count = 0;
    for seed in 40..50 {
        let solved = object(&sandbox, &format!("solve --seed {seed} -d 10 --json"));
        assert_eq!(solved["perfect_exact"], true);
        let end = sandbox.last_json(
            &format!("--seed {seed} -d 10 --no-record"),
            solved["perfect_moves"].as_str().unwrap(),
        );
        assert_eq!(
            [&end["score"], &end["perfect"], &end["par"]],
            [&solved["perfect"], &solved["perfect"], &solved["par"]]
        );
        below_par_count += u32::from(solved["perfect"] != solved["par"]);
    }
    assert!(below_par_count > 0);
}

#[test]
fn statistics_count_every_fair_game_with_no_profile() {
    let sandbox = Sandbox::new();
    let over_perfect = sandbox.last_json("--seed 1", WIN_142)["perfect"].as_i64().unwrap() - 142;
    sandbox.run("--seed 2", "auto");
    sandbox.run("--seed 2 -d 0 --no-record", EDGE_WALK);
    sandbox.run("--seed 47", "rrrrrrruulll").assert_prints("result=lost");

    let stats = object(&sandbox, "stats --json");
    let mean = over_perfect as f64;
    let row = json!({ "difficulty": 5, "games": 2, "wins": 1, "steps_over_perfect": mean });
    assert_eq!(stats["by_difficulty"], json!([row]));
    assert_eq!([&stats["streaks"]["wins"], &stats["streaks"]["best_wins"]], [0, 1]);
    assert_eq!(stats["histogram"][6], json!({ "from": 41, "to": null, "wins": 1 }));
    sandbox.run("stats", "").assert_prints("Games 2  Wins 1").assert_prints("[x] Way Out");
}

#[test]
fn damaged_progress_is_reported_and_kept_aside() {
    let sandbox = Sandbox::new();
    sandbox.write("data/progress/maze.toml", "version = 1\nprogress = oops");
    sandbox.run("stats", "").assert_exit(1, &["maze.toml"]);
    sandbox.run("--seed 1", WIN_142).assert_exit(0, &["a copy was kept"]);
    assert_eq!(sandbox.toml_files("data/progress").len(), 2);
    assert_eq!(object(&sandbox, "stats --json")["wins"], 1);
}

#[test]
fn a_past_day_is_practice_and_a_future_one_is_refused() {
    let sandbox = Sandbox::new();
    let moves = object(&sandbox, "solve --seed 20240420 --json")["perfect_moves"].clone();
    let end = sandbox.last_json("--day 2024-04-20", moves.as_str().unwrap());
    assert_eq!(
        [&end["status"], &end["daily"]["practice"], &end["daily"]["streak"]],
        [&json!("won"), &json!(true), &json!(0)]
    );
    assert!(sandbox.top_5("", "score").is_empty());
    sandbox.run("--day 2999-01-01", "").assert_exit(1, &["the day must be from 2020-01-01"]);
    sandbox.run("--day soon", "").assert_exit(2, &["a date must look like"]);

    let calendar = sandbox.last_json("", "calendar")["calendar"].clone();
    let date = |index: usize| {
        calendar[index]["date"].as_str().unwrap().parse::<chrono::NaiveDate>().unwrap()
    };
    assert_eq!((date(0) - date(13)).num_days(), 13);
}

#[test]
fn a_script_can_plan_walk_and_review() {
    let sandbox = Sandbox::new();
    sandbox.write("hall.map", "@ $ ^ . >\n$ # # # #");
    let replies = sandbox.json("--map hall.map", "review; path 4 0; go 9 9; go 4 0; review");
    assert_eq!(replies[1]["error"], "a game can be reviewed once it is over");
    assert_eq!(
        replies[2]["path"],
        json!({ "moves": "rrrr", "treasures": 1, "traps": 1, "leave_now": 96 })
    );
    assert!(replies[3]["error"].as_str().unwrap().contains("no way"));
    assert_eq!([&replies[4]["walk"]["moves"], &replies[4]["status"]], ["rrrr", "won"]);

    let marks = replies[5]["review"].as_array().unwrap();
    assert_eq!(
        [&marks[0]["step"], &marks[0]["cost"], &marks[0]["better"]],
        [&json!(1), &json!(2), &json!("d")]
    );
    assert_eq!([&marks[1]["step"], &marks[1]["hit"]], [&json!(2), &json!(true)]);
}

#[test]
fn levels_are_free_up_to_20_and_remember_their_stars() {
    let sandbox = Sandbox::new();
    sandbox.run("--level 20", "").assert_prints("Level 20,");
    sandbox.run("--level 21", "").assert_exit(1, &["premium"]);

    let assisted = sandbox.last_json("--level 1 --seed 1", "auto");
    sandbox.run("--level 1 --seed 1", assisted["perfect_moves"].as_str().unwrap());
    sandbox
        .run("", "levels; level")
        .assert_prints(" 1 *** First Footing")
        .assert_prints("Level 2,");
}
