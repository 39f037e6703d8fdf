//! The Top 5: who enters it, and that no score is lost on the way.

use std::fs::File;
use std::thread;

use serde_json::{Value, json};

use crate::support::{EDGE_WALK, Ran, Sandbox, WIN_142};

const TABLE: &str = "data/scores.toml";

/// Wins seed 3, where the edge has no treasure, with 82 less twice `dawdle`.
fn win(sandbox: &Sandbox, arguments: &str, dawdle: usize) -> Ran {
    sandbox.run(&format!("-d 0 --seed 3 {arguments}"), "ud".repeat(dawdle) + EDGE_WALK)
}

#[test]
fn the_best_five_are_listed_and_of_equals_the_earlier_is_first() {
    let sandbox = Sandbox::new();
    for (name, dawdle) in [("e", 3), ("b", 1), ("c", 1), ("f", 4), ("a", 0), ("d", 2)] {
        win(&sandbox, &format!("--name {name}"), dawdle).said("Congratulations");
    }
    assert!(!win(&sandbox, "--name late", 3).said("result=won").out.contains("Congratulations"));
    assert_eq!(sandbox.top("", "name"), ["a", "b", "c", "d", "e"]);

    let row = sandbox.json("scores", "").remove(0)[0].take();
    assert_eq!(
        [&row["rank"], &row["score"], &row["difficulty"], &row["seed"]],
        [&json!(1), &json!(82), &json!(0), &json!("3")]
    );
    let date: Vec<_> = row["date"].as_str().unwrap().rsplit('-').collect();
    sandbox.run("scores", "").said(&format!("\n#1 82 {} a d0 *\n", date.join("/")));
}

#[test]
fn the_same_name_game_and_moves_count_once() {
    let sandbox = Sandbox::new();
    win(&sandbox, "", 0);
    assert_eq!(win(&sandbox, "--json", 0).objects().pop().unwrap()["rank"], Value::Null);
    win(&sandbox, "--name bob", 0);
    assert_eq!(sandbox.top("", "name"), ["ann", "bob"]);
}

#[test]
fn losses_map_files_and_custom_rules_never_enter() {
    let sandbox = Sandbox::new();
    sandbox.write("map", ".>\n<.");
    sandbox.write("rules.toml", "reward = 99");
    win(&sandbox, "", 50).said("result=lost");
    sandbox.run("--map map", "ur").said("result=won");
    win(&sandbox, "--rules rules.toml", 0).said("result=won");
    assert!(sandbox.top("", "score").is_empty());
}

#[test]
fn each_view_and_each_set_of_rules_has_its_own_table() {
    let sandbox = Sandbox::new();
    for dawdle in 0..5 {
        win(&sandbox, "--name old", dawdle);
    }
    let this_year = format!("when = \"{}", &sandbox.top("", "date")[0].as_str().unwrap()[..4]);
    let aged = sandbox.read(TABLE).replace(&this_year, "when = \"2020");
    sandbox.write(TABLE, aged.replacen(r#"["chosen-seed", "scripted"]"#, "[]", 1));
    win(&sandbox, "--name new", 9).said("#1 for this week");
    sandbox.run("--seed 1 --name hard", WIN_142);
    sandbox.run(
        "-d 0 --seed 1 --rules ruins --name far",
        sandbox.best_moves("--seed 1 --rules ruins"),
    );

    assert_eq!(sandbox.top("", "name"), ["hard", "old", "old", "old", "old"]);
    assert_eq!(sandbox.top("--week", "name"), ["hard", "new"]);
    assert_eq!(sandbox.top("--difficulty 0", "score"), [82, 80, 78, 76, 74]);
    assert_eq!(sandbox.top("--first-attempts", "score"), [82]);
    assert_eq!(sandbox.top("--rules ruins", "name"), ["far"]);
}

#[test]
fn fifty_processes_finishing_at_once_leave_the_best_five() {
    let sandbox = &Sandbox::new();
    thread::scope(|scope| {
        for index in (0..50).rev() {
            scope.spawn(move || {
                assert_eq!(win(sandbox, &format!("-q --name p{index}"), index.min(40)).err, "")
            });
        }
    });
    assert!(sandbox.list("data/outbox").is_empty());
    assert_eq!(sandbox.top("", "name"), ["p0", "p1", "p2", "p3", "p4"]);
}

#[test]
fn behind_a_stuck_lock_scores_wait_in_the_outbox_for_the_next_run() {
    let sandbox = Sandbox::new();
    sandbox.write("shared/top.toml.lock", "");
    let lock = File::open(sandbox.path("shared/top.toml.lock")).unwrap();
    lock.lock().unwrap();
    let ran = sandbox
        .run("--json --scores shared/top.toml", format!("new 5 1; {WIN_142} new 0 3; {EDGE_WALK}"));
    assert_eq!(ran.ended(0, &["locked"]).err.lines().count(), 1);
    assert_eq!(ran.objects().pop().unwrap()["rank"], Value::Null);

    lock.unlock().unwrap();
    assert!(sandbox.top("", "score").is_empty(), "they are for the shared table only");
    sandbox.run("--scores shared/top.toml", "");
    assert_eq!(sandbox.read("shared/top.toml").matches("[[scores]]").count(), 2);
}

#[test]
fn a_delivery_that_is_repeated_after_a_crash_counts_once() {
    let sandbox = Sandbox::new();
    win(&sandbox, "", 0);
    let replay = sandbox.list("data/replays").remove(0);
    sandbox
        .write(&replay.replace("replays", "outbox").replace("-ranked", ""), sandbox.read(&replay));
    assert_eq!(sandbox.top("", "score"), [82]);
    assert_eq!((sandbox.list("data/outbox"), sandbox.list("data/replays")), (vec![], vec![replay]));
}

#[test]
fn a_shared_table_shares_the_replay_behind_each_row() {
    let sandbox = Sandbox::new();
    win(&sandbox, "--scores shared/top.toml --data-dir ann", 0);
    std::fs::remove_dir_all(sandbox.path("ann")).unwrap();
    let watched = sandbox.json("--scores shared/top.toml", "replay 1; play").pop().unwrap();
    assert_eq!(watched["score"], 82);
}

#[test]
fn a_damaged_table_is_set_aside_and_its_readable_rows_are_kept() {
    let sandbox = Sandbox::new();
    (0..3).for_each(|dawdle| _ = win(&sandbox, "", dawdle));
    sandbox.edit(TABLE, "score = 80", "score = \"8");
    let damaged = sandbox.read(TABLE);
    win(&sandbox, "", 5).ended(0, &["damaged", "line 15", "scores.toml.damaged-1"]).said("#3");
    assert_eq!(sandbox.read("data/scores.toml.damaged-1"), damaged);
    assert_eq!(sandbox.top("", "score"), [82, 78, 72]);
}

#[test]
fn a_file_that_is_no_score_table_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "buy milk");
    win(&sandbox, "--scores notes.txt", 0).ended(0, &["not a score table"]);
    assert_eq!(sandbox.read("notes.txt"), "buy milk");
}

#[test]
fn a_table_of_a_newer_version_is_left_alone() {
    let sandbox = Sandbox::new();
    let future = "version = 2\n[[who knows what\n";
    sandbox.write(TABLE, future);
    win(&sandbox, "", 0).ended(0, &["newer"]).said("score=82");
    sandbox.run("scores", "").ended(1, &["scores.toml", "newer"]);
    assert_eq!((sandbox.read(TABLE).as_str(), sandbox.list("data/outbox").len()), (future, 1));
}

#[cfg(unix)]
#[test]
fn with_a_full_disk_no_folder_or_no_home_the_game_plays_and_warns_once() {
    let sandbox = Sandbox::new();
    win(&sandbox, "", 1);
    let table = sandbox.read(TABLE);
    sandbox.write("file", "");
    for setting in ["ulimit -f 0;", "HELO_DATA_DIR=file/below", "unset HELO_DATA_DIR;"] {
        let ran = sandbox.shell(&format!("{setting} $HELO --seed 1"), WIN_142);
        assert_eq!(
            ran.ended(0, &["warning"]).said("score=142").err.lines().count(),
            1,
            "{}",
            ran.err
        );
    }
    assert_eq!(sandbox.read(TABLE), table);
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_data_folder_is_the_platform_s_and_a_linked_table_stays_linked() {
    let sandbox = Sandbox::new();
    let line = "mkdir -p .local/share/helo; ln -s \"$PWD/real.toml\" .local/share/helo/scores.toml";
    sandbox
        .shell(&format!("{line}; HELO_DATA_DIR= HOME=$PWD $HELO --seed 1"), WIN_142)
        .ended(0, &[]);
    assert!(sandbox.read("real.toml").contains("score = 142"));
}
