//! `helo solve`, `helo simulate`, and the rules that they take.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox};

#[test]
fn the_solver_s_moves_score_par_under_every_set_of_rules() {
    let sandbox = Sandbox::new();
    for rules in ["classic", "ruins", "fog", "purist"] {
        let game = format!("--seed 8 --rules {rules}");
        let solution = sandbox.json(&format!("solve {game}"), "").remove(0);
        let end = sandbox
            .json(&format!("{game} -d 0"), solution["moves"].as_str().unwrap())
            .pop()
            .unwrap();
        assert_eq!(
            (&end["score"], &end["stars"], &solution["exact"]),
            (&solution["par"], &json!(3), &json!(true))
        );
    }
}

#[test]
fn an_unwinnable_map_has_a_null_par() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "<^^^^^>\n#######");
    assert_eq!(
        sandbox.json("solve --map map", ""),
        [json!({"par": null, "exact": true, "moves": ""})]
    );
}

#[test]
fn a_simulation_does_not_depend_on_the_number_of_threads() {
    let sandbox = Sandbox::new();
    for bot in ["random", "route", "auto"] {
        let on = |threads| {
            let mut command =
                sandbox.command(&format!("simulate --games 40 --seed 7 --bot {bot} --json"));
            command.env("RAYON_NUM_THREADS", threads);
            Ran::of(command, "").objects().remove(0)
        };
        let results = on("1");
        assert_eq!(results, on("5"));
        let bars = results["histogram"].as_array().unwrap();
        assert_eq!(bars.iter().filter_map(|bar| bar["games"].as_u64()).sum::<u64>(), 40);
    }
}

#[test]
fn without_mutants_the_route_bot_always_makes_par() {
    let results: Value = Sandbox::new().json("simulate --games 30 -d 0 --bot route", "").remove(0);
    assert_eq!((&results["win_rate"], &results["mean_score"]), (&json!(1.0), &results["mean_par"]));
    Sandbox::new().run("simulate --games 3 -d 0", "").said("Win rate    100.0%").said("#");
}

#[test]
fn a_rules_file_changes_only_what_it_names() {
    let sandbox = Sandbox::new();
    sandbox.write("big.toml", "width = 64\nheight = 40\ntime_limit = 500\nwalls = true");
    let start = sandbox.json("--rules big.toml", "").remove(0);
    assert_eq!(
        (&start["player"], &start["time_left"], &start["life"]),
        (&json!([0, 39]), &json!(500), &json!(10))
    );
}

#[test]
fn rules_that_cannot_work_are_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    let faults = [
        ("version = 1\ntresures = 3", "line 2: unknown field `tresures`"),
        ("treasures = 200", "do not fit"),
        ("width = 65", "width is 65"),
        ("life = -1", "line 1"),
        ("width = 64\nheight = 64", "at least 126 steps"),
        ("version = 9", "newer"),
    ];
    for (text, reason) in faults {
        sandbox.write("rules.toml", text);
        sandbox.run("--rules rules.toml", "").ended(1, &[reason]);
    }
    sandbox.run("--rules runes", "").ended(1, &["runes", "classic, ruins, fog, purist"]);
}
