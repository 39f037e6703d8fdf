//! Saving and loading by name and by path, and what is done about bad saves.

use crate::support::{Sandbox, WIN_142};

const SAVE: &str = "data/saves/quicksave.toml";

fn with_save() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", format!("{} save", &WIN_142[..8])).ended(0, &[]);
    sandbox
}

#[test]
fn a_loaded_game_ends_as_an_unbroken_one_and_is_marked() {
    let sandbox = with_save();
    let unbroken = sandbox.run("-q --seed 1 --no-record", WIN_142).out;
    assert_eq!(sandbox.run("-q --load quicksave", &WIN_142[8..]).out, unbroken);
    assert!(sandbox.top("", "marks")[0].to_string().contains("reloaded"));
}

#[test]
fn a_name_keeps_its_case_and_one_with_a_slash_or_toml_is_a_path() {
    let sandbox = Sandbox::new();
    sandbox
        .run("--strict -d 0", "u SAVE Zoë's Run\nsave here.toml; save in/there # note")
        .ended(0, &[]);
    assert_eq!(sandbox.list("data/saves"), ["data/saves/Zoë's Run.toml"]);
    for place in ["Zoë's Run", "here.toml", "in/there"] {
        sandbox.run("--strict", format!("load {place}")).ended(0, &[]).said("steps=1 ");
    }
}

#[test]
fn saving_replaces_a_save_and_nothing_else() {
    let sandbox = with_save();
    sandbox.run("--seed 1", format!("save\n{WIN_142}")).ended(0, &[]);
    assert!(sandbox.read(SAVE).contains("steps = 0"));

    sandbox.write("notes.toml", "precious = true");
    sandbox.write("data/saves/torn.toml", &sandbox.read(SAVE)[..99]);
    for file in
        ["notes.toml", "data/scores.toml", "data/saves/torn.toml", &sandbox.list("data/replays")[0]]
    {
        let before = sandbox.read(file);
        sandbox.run("--strict", format!("save {file}")).ended(1, &[file, "left alone"]);
        assert_eq!(sandbox.read(file), before);
    }
}

#[test]
fn a_bad_save_is_named_with_the_cause_and_the_game_carries_on() {
    let faults = [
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
    for (from, to, cause) in faults {
        let sandbox = with_save();
        sandbox.edit(SAVE, from, to);
        sandbox.run("--load quicksave", "").ended(1, &["quicksave.toml", cause]);
        sandbox.run("-d 0", "u load; u").ended(0, &["quicksave.toml", cause]).said("steps=2 ");
        assert!(sandbox.read(SAVE).contains(to));
    }
    Sandbox::new().run("--load gone", "").ended(1, &["gone.toml", "no such file"]);
}

#[test]
fn a_save_that_was_edited_within_range_plays_but_is_not_ranked() {
    let sandbox = with_save();
    sandbox.run("verify quicksave", "").ended(0, &[]);
    sandbox.edit(SAVE, "treasures = 2", "treasures = 7");
    sandbox.run("verify quicksave", "").ended(1, &["do not give its state"]);
    sandbox
        .run("--load quicksave", &WIN_142[8..])
        .said("score=242")
        .said("Not ranked: the save was edited");
    assert!(sandbox.top("", "score").is_empty());
}

#[test]
fn a_finished_game_that_is_loaded_is_not_recorded_again() {
    let sandbox = Sandbox::new();
    sandbox.json("--seed 1", &format!("{WIN_142} save"));
    sandbox.run("--load quicksave --name bob", "u").said("result=won score=142");
    assert_eq!((sandbox.top("", "name").len(), sandbox.list("data/replays").len()), (1, 1));
}
