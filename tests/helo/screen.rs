//! The maze on the full screen, played on a pseudo-terminal.

use std::fs::File;

use crate::support::pty::{ESC, REST_OF_EDGE_WALK, UP};
use crate::support::{Sandbox, WIN_142};

#[test]
fn a_whole_game_can_be_played_by_mouse_alone() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("--seed 1 --expect won");
    terminal.click("Run").wait_for("Steps 0");

    // The first move is a click on the map, to the right of the entrance. The rest use the buttons.
    terminal.click_at(6, 20).wait_for("Steps 1 ");
    for (step, direction) in (2..).zip(WIN_142[1..].chars()) {
        terminal.click(if direction == 'u' { "Up" } else { "Right" });
        if step < WIN_142.len() {
            terminal.wait_for(&format!("Steps {step} "));
        }
    }
    terminal.wait_for("Congratulations");
    terminal
        .wait_for("Score 142 = 20 x 3 treasures")
        .wait_for("(100 - 18 steps)")
        .wait_for("Par 234");

    assert_eq!(terminal.click("Quit").wait_for_exit(), 0);
    terminal.assert_restored();
    assert_eq!(sandbox.top_5("", "score"), [142]);
}

#[test]
fn a_save_from_the_full_screen_loads_in_text_mode_and_the_other_way_round() {
    let sandbox = Sandbox::new();
    sandbox.open_after_three_steps().send("vfrom screen\r").wait_for("Saved as from screen");
    sandbox
        .run("--strict", "load from screen\nr save from text")
        .assert_success()
        .assert_prints("steps=4 ");
    sandbox.open("").click("Load").wait_for("from text").send("\r").wait_for("Steps 4");
}

#[test]
fn a_game_on_a_random_seed_is_a_first_attempt_even_when_continued() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.open("-d 0").take_three_steps().send("q").wait_for_exit(), 0);

    let mut terminal = sandbox.open("");
    terminal.click("Continue").wait_for("Steps 3");
    terminal.send(REST_OF_EDGE_WALK).wait_for("Congratulations");
    drop(terminal);

    assert_eq!(sandbox.top_5("--first-attempts", "rank").len(), 1);
    assert!(sandbox.toml_files("data/kept").is_empty());
}

#[test]
fn a_replay_plays_by_itself_and_can_be_taken_over() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", WIN_142);
    let replay = sandbox.toml_files("data/replays").remove(0);

    // Each `+` speeds the replay up.
    let mut terminal = sandbox.open(&format!("replay {replay}"));
    terminal.wait_for("Pause").send("+++").wait_for("move 18 of 18");
    terminal.click("Back").wait_for("move 17 of 18");
    terminal.click("Take over").wait_for("assisted");
    terminal.send("\rd").wait_for("Not ranked");
}

#[test]
fn a_stuck_lock_on_the_score_table_does_not_freeze_the_screen_or_lose_the_score() {
    let sandbox = Sandbox::new();
    sandbox.write("data/scores.toml.lock", "");
    let lock = File::open(sandbox.path("data/scores.toml.lock")).unwrap();
    lock.lock().unwrap();

    let mut terminal = sandbox.open("--seed 1");
    terminal.wait_for("Run").send("\rddddddwwwwwwwwwddd").wait_for("You won");
    terminal.send("r").wait_until_gone("You won");
    terminal.send("w").wait_for("Steps 1 ");
    assert_eq!(terminal.send("q").wait_for_exit(), 0);

    lock.unlock().unwrap();
    sandbox.open("").wait_for("#1 142");
}

#[test]
fn without_a_data_folder_the_game_plays_and_warns_once() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_shell("unset HELO_DATA_DIR; exec $HELO --seed 1");

    terminal.take_three_steps().wait_for("Warning: no data folder");
    terminal.send(REST_OF_EDGE_WALK).wait_for("Score 82").wait_for("could not be recorded");

    assert_eq!(terminal.text().matches("Warning").count(), 1);
}

#[test]
fn pasted_text_makes_no_moves_and_a_lone_esc_closes_a_popup() {
    const BEGIN_PASTE: &str = "\x1b[200~";
    const END_PASTE: &str = "\x1b[201~";
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_after_three_steps();
    assert!(terminal.screen().bracketed_paste());

    // The `?` after the paste is typed, and opens the help.
    terminal.send(&format!("{BEGIN_PASTE}wwdd\nq{END_PASTE}?")).wait_for("Medical unit");
    terminal.send(ESC).wait_until_gone("Medical unit");

    terminal.send(UP).wait_for("Steps 4 ");
}

#[test]
fn a_burst_of_keys_is_applied_in_full_and_painted_once() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("--seed 1 -d 0 --color never");
    let bytes_before = terminal.take_three_steps().output.len();

    terminal.send(&"sw".repeat(20)).send("s").wait_for("Steps 44");

    let bytes_written = terminal.output.len() - bytes_before;
    assert!(bytes_written < 200, "a paint for each key would take thousands");
}
