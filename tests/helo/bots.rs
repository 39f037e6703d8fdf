//! `helo solve`, `helo simulate`, and the maze's rules files.

use serde_json::json;

use crate::support::{Sandbox, run_command};

#[test]
fn the_solvers_moves_score_par_under_every_rule_set() {
    let sandbox = Sandbox::new();
    for rules in ["classic", "ruins", "fog", "purist"] {
        let flags = format!("--seed 8 --rules {rules}");
        let solution = sandbox.json(&format!("solve {flags}"), "").remove(0);
        assert_eq!(solution["exact"], true);

        let end = sandbox.last_json(&format!("{flags} -d 0"), solution["moves"].as_str().unwrap());
        assert_eq!(end["score"], solution["par"]);
        assert_eq!(end["stars"], 3);
    }
}

#[test]
fn an_unwinnable_map_has_a_null_par() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "<^^^^^>\n#######");

    let output = sandbox.json("solve --map map", "");

    assert_eq!(output, [json!({"par": null, "exact": true, "moves": ""})]);
}

#[test]
fn a_simulation_does_not_depend_on_the_number_of_threads() {
    let sandbox = Sandbox::new();
    for bot in ["random", "route", "auto"] {
        let arguments = format!("simulate --games 40 --seed 7 --bot {bot} --json");
        let simulate = |threads| {
            let mut command = sandbox.command(&arguments);
            command.env("RAYON_NUM_THREADS", threads);
            run_command(command, "").objects().remove(0)
        };

        let results = simulate("1");
        assert_eq!(results, simulate("5"));

        let bars = results["histogram"].as_array().unwrap();
        let games: u64 = bars.iter().filter_map(|bar| bar["games"].as_u64()).sum();
        assert_eq!(games, 40);
    }
}

#[test]
fn without_mutants_the_route_bot_always_makes_par() {
    let results = Sandbox::new().json("simulate --games 30 -d 0 --bot route", "").remove(0);
    assert_eq!(results["win_rate"], json!(1.0));
    assert_eq!(results["mean_score"], results["mean_par"]);
}

#[test]
fn a_simulation_prints_the_win_rate_and_a_histogram() {
    Sandbox::new()
        .run("simulate --games 3 -d 0", "")
        .assert_prints("Win rate    100.0%")
        .assert_prints("#");
}

#[test]
fn a_rules_file_changes_only_the_rules_that_it_names() {
    let sandbox = Sandbox::new();
    sandbox.write("big.toml", "width = 64\nheight = 40\ntime_limit = 500\nwalls = true");

    let start = sandbox.json("--rules big.toml", "").remove(0);

    assert_eq!(start["player"], json!([0, 39]));
    assert_eq!(start["time_left"], 500);
    assert_eq!(start["life"], 10);
}

#[test]
fn rules_that_cannot_work_are_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    let bad_files = [
        ("version = 1\ntresures = 3", "line 2: unknown field `tresures`"),
        ("treasures = 200", "do not fit"),
        ("width = 65", "width is 65"),
        ("life = -1", "line 1"),
        ("width = 64\nheight = 64", "at least 126 steps"),
        ("version = 9", "newer"),
    ];
    for (text, reason) in bad_files {
        sandbox.write("rules.toml", text);
        sandbox.run("--rules rules.toml", "").assert_exit(1, &[reason]);
    }
    sandbox.run("--rules runes", "").assert_exit(1, &["runes", "classic, ruins, fog, purist"]);
}
