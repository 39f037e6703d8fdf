//! Saving and loading the maze by name and by path, and what happens to bad saves.

use crate::support::{Sandbox, WIN_142};

/// Where `save` writes when it is given no name.
const SAVE: &str = "data/saves/quicksave.toml";
/// How many of the moves in [`WIN_142`] are played before [`with_save`] saves.
const SAVED_STEPS: usize = 8;

/// Creates a sandbox with a quicksave from partway through [`WIN_142`].
fn with_save() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", format!("{} save", &WIN_142[..SAVED_STEPS])).assert_success();
    sandbox
}

#[test]
fn a_loaded_game_ends_like_an_unbroken_one_and_is_marked_as_reloaded() {
    let sandbox = with_save();

    let unbroken = sandbox.run("-q --seed 1 --no-record", WIN_142);
    let continued = sandbox.run("-q --load quicksave", &WIN_142[SAVED_STEPS..]);

    assert_eq!(continued.stdout, unbroken.stdout);
    assert!(sandbox.top_5("", "marks")[0].to_string().contains("reloaded"));
}

#[test]
fn a_name_keeps_its_case_and_one_with_a_slash_or_toml_is_a_path() {
    let sandbox = Sandbox::new();
    let script = "u SAVE Zoë's Run\nsave here.toml; save in/there # note";

    sandbox.run("--strict -d 0", script).assert_success();

    assert_eq!(sandbox.toml_files("data/saves"), ["data/saves/Zoë's Run.toml"]);
    for name in ["Zoë's Run", "here.toml", "in/there"] {
        sandbox.run("--strict", format!("load {name}")).assert_success().assert_prints("steps=1 ");
    }
}

#[test]
fn saving_overwrites_a_valid_save_but_no_other_file() {
    let sandbox = with_save();
    sandbox.run("--seed 1", format!("save\n{WIN_142}")).assert_success();
    assert!(sandbox.read(SAVE).contains("steps = 0"));

    sandbox.write("notes.toml", "precious = true");
    sandbox.write("data/saves/torn.toml", &sandbox.read(SAVE)[..99]);
    let replay = sandbox.toml_files("data/replays").remove(0);
    for file in ["notes.toml", "data/scores.toml", "data/saves/torn.toml", &replay] {
        let before = sandbox.read(file);
        sandbox.run("--strict", format!("save {file}")).assert_exit(1, &[file, "left alone"]);
        assert_eq!(sandbox.read(file), before);
    }
}

#[test]
fn a_bad_save_is_refused_with_the_cause_and_the_game_carries_on() {
    let bad_edits = [
        ("version = 1", "version = 2", "newer"),
        ("rules_version = 1", "rules_version = 2", "newer"),
        ("life = 10", "life = 11", "life is 11, but must be from 0 to 10"),
        ("life = 10", "life = ten", "line 14"),
        ("life = 10", "lief = 10", "lief"),
        ("steps = 8", "steps = 101", "steps is 101"),
        ("treasures = 2", "treasures = 9", "treasures is 9"),
        ("player = [6, 7]", "player = [10, 7]", "off the map"),
        ("[0, 9, 3]", "[0, 9, 1]", "mutant 0 cannot be at [9, 1]"),
        ("[1, 1, 0]", "[0, 1, 0]", "repeated"),
        ("<.........", "<........", "10 x 10"),
        ("<.........", "<........>", "one exit"),
        ("rrrrrruu", "rrxrrruu", "'x'"),
        ("difficulty = 5", "difficulty = 11", "0 to 10"),
        ("width = 10", "width = 6500", "width is 6500"),
    ];
    for (from, to, cause) in bad_edits {
        let sandbox = with_save();
        sandbox.edit(SAVE, from, to);

        sandbox.run("--load quicksave", "").assert_exit(1, &["quicksave.toml", cause]);
        // Without `--strict`, a failed `load` leaves the current game going.
        sandbox
            .run("-d 0", "u load; u")
            .assert_exit(0, &["quicksave.toml", cause])
            .assert_prints("steps=2 ");
        assert!(sandbox.read(SAVE).contains(to));
    }
}

#[test]
fn a_missing_save_is_reported() {
    Sandbox::new().run("--load gone", "").assert_exit(1, &["gone.toml", "no such file"]);
}

#[test]
fn a_save_that_was_edited_within_range_plays_but_is_not_ranked() {
    let sandbox = with_save();
    sandbox.run("verify quicksave", "").assert_success();

    sandbox.edit(SAVE, "treasures = 2", "treasures = 7");

    sandbox.run("verify quicksave", "").assert_exit(1, &["do not give its state"]);
    let result = sandbox.run("--load quicksave", &WIN_142[SAVED_STEPS..]);
    result.assert_prints("score=242").assert_prints("Not ranked: the save was edited");
    assert!(sandbox.top_5("", "score").is_empty());
}

#[test]
fn a_finished_game_that_is_loaded_is_not_recorded_again() {
    let sandbox = Sandbox::new();
    sandbox.json("--seed 1", &format!("{WIN_142} save"));

    sandbox.run("--load quicksave --name bob", "u").assert_prints("result=won score=142");

    assert_eq!(sandbox.top_5("", "name").len(), 1);
    assert_eq!(sandbox.toml_files("data/replays").len(), 1);
}

#[test]
fn a_name_matches_however_its_accents_are_encoded() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", "u save Zoe\u{308}");
    sandbox.run("--load Zo\u{eb}", "").assert_prints("steps=1 ");

    sandbox.run("--seed 1", "uu save Zo\u{eb}");

    assert_eq!(sandbox.toml_files("data/saves").len(), 1);
    sandbox.run("--load Zoe\u{308}", "").assert_prints("steps=2 ");
}

#[test]
fn a_game_that_is_finished_in_many_ways_has_one_row_with_its_best_score() {
    let sandbox = Sandbox::new();
    sandbox.run("-d 0 --seed 1", "u save");

    for detours in [2, 0, 3, 1, 4, 5] {
        sandbox
            .run("--load quicksave", "du".repeat(detours) + "uuuuuuuurrrrrrrrr")
            .assert_prints("result=won");
    }

    assert_eq!(sandbox.top_5("", "score"), [82]);
}
