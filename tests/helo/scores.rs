//! The Top 5: which games enter it, and that no score is lost when storage misbehaves.

use std::fs::{self, File};
use std::thread;

use crate::support::{EDGE_WALK, RunResult, Sandbox, WIN_142};

const TABLE: &str = "data/scores.toml";

/// Plays seed 3 without mutants: up and down `detours` times, and then along the edge to the exit.
///
/// There is no treasure on the way, so the score is `82 - 2 * detours`. With 50 detours the time
/// runs out.
fn play(sandbox: &Sandbox, arguments: &str, detours: usize) -> RunResult {
    sandbox.run(&format!("-d 0 --seed 3 {arguments}"), "ud".repeat(detours) + EDGE_WALK)
}

#[test]
fn the_best_five_are_listed_and_the_earlier_of_two_equal_scores_comes_first() {
    let sandbox = Sandbox::new();
    for (name, detours) in [("e", 3), ("b", 1), ("c", 1), ("f", 4), ("a", 0), ("d", 2)] {
        play(&sandbox, &format!("--name {name}"), detours).assert_prints("Congratulations");
    }

    // A tie with the fifth row is not enough to enter.
    let late = play(&sandbox, "--name late", 3);
    late.assert_prints("result=won");
    assert!(!late.stdout.contains("Congratulations"));
    assert_eq!(sandbox.top_5("", "name"), ["a", "b", "c", "d", "e"]);

    let table = sandbox.json("scores", "").remove(0);
    let best = &table[0];
    assert_eq!(best["rank"], 1);
    assert_eq!(best["score"], 82);
    assert_eq!(best["difficulty"], 0);
    assert_eq!(best["seed"], "3");

    // JSON has yyyy-mm-dd, and text has dd/mm/yyyy.
    let day_month_year: Vec<_> = best["date"].as_str().unwrap().rsplit('-').collect();
    sandbox
        .run("scores", "")
        .assert_prints(&format!("\n#1 82 {} a d0 *\n", day_month_year.join("/")));
}

#[test]
fn the_same_name_game_and_moves_count_once() {
    let sandbox = Sandbox::new();
    play(&sandbox, "", 0);

    let repeat = play(&sandbox, "--json", 0).objects().pop().unwrap();
    play(&sandbox, "--name bob", 0);

    assert!(repeat["rank"].is_null());
    assert_eq!(sandbox.top_5("", "name"), ["ann", "bob"]);
}

#[test]
fn losses_map_files_and_custom_rules_never_enter() {
    let sandbox = Sandbox::new();
    sandbox.write("map", ".>\n<.");
    sandbox.write("rules.toml", "reward = 99");

    play(&sandbox, "", 50).assert_prints("result=lost");
    sandbox.run("--map map", "ur").assert_prints("result=won");
    play(&sandbox, "--rules rules.toml", 0).assert_prints("result=won");

    assert!(sandbox.top_5("", "score").is_empty());
}

#[test]
fn each_filter_and_each_rule_set_has_its_own_top_5() {
    let sandbox = Sandbox::new();
    for detours in 0..5 {
        play(&sandbox, "--name old", detours);
    }

    // Move those five scores to 2020, and make the best of them a first attempt.
    let dates = sandbox.top_5("", "date");
    let this_year = &dates[0].as_str().unwrap()[..4];
    let table = sandbox
        .read(TABLE)
        .replace(&format!("when = \"{this_year}"), "when = \"2020")
        .replacen(r#"["chosen-seed", "scripted"]"#, "[]", 1);
    sandbox.write(TABLE, table);

    // Add a low score, one at another difficulty, and one under other rules.
    play(&sandbox, "--name new", 9).assert_prints("#1 for this week");
    sandbox.run("--seed 1 --name hard", WIN_142);
    let ruins_moves = sandbox.best_moves("--seed 1 --rules ruins");
    sandbox.run("-d 0 --seed 1 --rules ruins --name far", ruins_moves);

    assert_eq!(sandbox.top_5("", "name"), ["hard", "old", "old", "old", "old"]);
    assert_eq!(sandbox.top_5("--week", "name"), ["hard", "new"]);
    assert_eq!(sandbox.top_5("--difficulty 0", "score"), [82, 80, 78, 76, 74]);
    assert_eq!(sandbox.top_5("--first-attempts", "score"), [82]);
    assert_eq!(sandbox.top_5("--rules ruins", "name"), ["far"]);
}

#[test]
fn fifty_processes_finishing_at_once_leave_the_best_five() {
    let sandbox = &Sandbox::new();

    // The worst players start first, so that the table has to keep changing.
    thread::scope(|scope| {
        for player in (0..50).rev() {
            scope.spawn(move || {
                let result = play(sandbox, &format!("-q --name p{player}"), player.min(40));
                assert_eq!(result.stderr, "");
            });
        }
    });

    assert!(sandbox.toml_files("data/outbox").is_empty());
    assert_eq!(sandbox.top_5("", "name"), ["p0", "p1", "p2", "p3", "p4"]);
}

#[test]
fn while_the_table_is_locked_scores_wait_in_the_outbox_for_the_next_run() {
    let sandbox = Sandbox::new();
    sandbox.write("shared/top.toml.lock", "");
    let lock = File::open(sandbox.path("shared/top.toml.lock")).unwrap();
    lock.lock().unwrap();

    let two_wins = format!("new 5 1; {WIN_142} new 0 3; {EDGE_WALK}");
    let result = sandbox.run("--json --scores shared/top.toml", two_wins);
    result.assert_exit(0, &["locked"]);
    assert_eq!(result.stderr.lines().count(), 1);
    assert!(result.objects().pop().unwrap()["rank"].is_null());

    lock.unlock().unwrap();
    assert!(sandbox.top_5("", "score").is_empty(), "the scores are for the shared table only");
    sandbox.run("--scores shared/top.toml", "");
    assert_eq!(sandbox.read("shared/top.toml").matches("[[scores]]").count(), 2);
}

#[test]
fn a_result_that_is_delivered_again_after_a_crash_counts_once() {
    let sandbox = Sandbox::new();
    play(&sandbox, "", 0);

    // Put the result back in the outbox, as if Helo had crashed just before removing it.
    let replay = sandbox.toml_files("data/replays").remove(0);
    let queued = replay.replace("replays", "outbox").replace("-ranked", "");
    sandbox.write(&queued, sandbox.read(&replay));

    assert_eq!(sandbox.top_5("", "score"), [82]);
    assert!(sandbox.toml_files("data/outbox").is_empty());
    assert_eq!(sandbox.toml_files("data/replays"), [replay]);
}

#[test]
fn a_shared_table_shares_the_replay_behind_each_row() {
    let sandbox = Sandbox::new();
    play(&sandbox, "--scores shared/top.toml --data-dir ann", 0);
    fs::remove_dir_all(sandbox.path("ann")).unwrap();

    let end = sandbox.last_json("--scores shared/top.toml", "replay 1; play");

    assert_eq!(end["score"], 82);
}

#[test]
fn a_damaged_table_is_set_aside_and_its_readable_rows_are_kept() {
    let sandbox = Sandbox::new();
    for detours in 0..3 {
        play(&sandbox, "", detours);
    }
    sandbox.edit(TABLE, "score = 80", "score = \"8");
    let damaged = sandbox.read(TABLE);

    let result = play(&sandbox, "", 5);

    result.assert_exit(0, &["damaged", "line 15", "scores.toml.damaged-1"]).assert_prints("#3");
    assert_eq!(sandbox.read("data/scores.toml.damaged-1"), damaged);
    assert_eq!(sandbox.top_5("", "score"), [82, 78, 72]);
}

#[test]
fn a_file_that_is_not_a_score_table_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "buy milk");

    play(&sandbox, "--scores notes.txt", 0).assert_exit(0, &["not a score table"]);

    assert_eq!(sandbox.read("notes.txt"), "buy milk");
}

#[test]
fn a_table_of_a_newer_version_is_left_alone_and_the_score_waits() {
    let sandbox = Sandbox::new();
    let newer_table = "version = 2\n[[who knows what\n";
    sandbox.write(TABLE, newer_table);

    play(&sandbox, "", 0).assert_exit(0, &["newer"]).assert_prints("score=82");
    sandbox.run("scores", "").assert_exit(1, &["scores.toml", "newer"]);

    assert_eq!(sandbox.read(TABLE), newer_table);
    assert_eq!(sandbox.toml_files("data/outbox").len(), 1);
}

#[cfg(unix)]
#[test]
fn with_a_full_disk_no_folder_or_no_home_the_game_plays_and_warns_once() {
    let sandbox = Sandbox::new();
    play(&sandbox, "", 1);
    let table = sandbox.read(TABLE);
    sandbox.write("file", "");

    let full_disk = "ulimit -f 0;";
    let impossible_folder = "HELO_DATA_DIR=file/below";
    let no_home = "unset HELO_DATA_DIR;";
    for problem in [full_disk, impossible_folder, no_home] {
        let result = sandbox.shell(&format!("{problem} $HELO --seed 1"), WIN_142);
        result.assert_exit(0, &["warning"]).assert_prints("score=142");
        assert_eq!(result.stderr.lines().count(), 1, "{}", result.stderr);
    }

    assert_eq!(sandbox.read(TABLE), table);
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_data_folder_is_the_platforms_and_a_symlinked_table_is_written_through() {
    let sandbox = Sandbox::new();
    let link = "mkdir -p .local/share/helo; ln -s \"$PWD/real.toml\" .local/share/helo/scores.toml";

    let script = format!("{link}; HELO_DATA_DIR= HOME=$PWD $HELO --seed 1");
    sandbox.shell(&script, WIN_142).assert_success();

    assert!(sandbox.read("real.toml").contains("score = 142"));
}
