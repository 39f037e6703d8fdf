//! The full-screen game, played on a pseudo-terminal.

use crate::support::pty::{ESC, UP};
use crate::support::{Sandbox, WIN_142};

#[test]
fn a_whole_game_is_played_by_mouse_alone() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("--seed 1 --expect won");
    terminal.click("Run").see("Steps 0");
    // The cell to the right of the entrance, and then the pad.
    terminal.click_at(6, 20).see("Steps 1 ");
    for (steps, letter) in (2..).zip(WIN_142[1..].chars()) {
        terminal.click(if letter == 'u' { "Up" } else { "Right" });
        terminal.see(&if steps < 18 {
            format!("Steps {steps} ")
        } else {
            "Congratulations".into()
        });
    }
    terminal.see("Score 142 = 20 x 3 treasures + (100 - 18 steps)").see("Par 234").click("Quit");
    assert_eq!(terminal.end(), 0);
    terminal.assert_restored();
    assert_eq!(sandbox.top("", "score"), [142]);
}

#[test]
fn a_save_from_either_front_end_loads_in_the_other() {
    let sandbox = Sandbox::new();
    sandbox.three_steps_in().send("vfrom screen\r").see("Saved as from screen");
    sandbox.run("--strict", "load from screen\nr save from text").ended(0, &[]).said("steps=4 ");
    sandbox.open("").click("Load").see("from text").send("\r").see("Steps 4");
}

#[test]
fn a_game_on_a_random_seed_is_a_first_attempt_even_when_continued() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.open("-d 0").take_three_steps().send("q").end(), 0);
    sandbox
        .open("")
        .click("Continue")
        .see("Steps 3")
        .send("wwwwwwddddddddd")
        .see("Congratulations");
    assert_eq!(
        (sandbox.top("--first-attempts", "rank").len(), sandbox.list("data/kept").len()),
        (1, 0)
    );
}

#[test]
fn a_replay_plays_by_itself_and_can_be_taken_over() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", WIN_142);
    let mut terminal = sandbox.open(&format!("replay {}", sandbox.list("data/replays")[0]));
    terminal.see("Pause").send("+++").see("move 18 of 18").click("Back").see("move 17 of 18");
    terminal.click("Take over").see("assisted").send("\rd").see("Not ranked");
}

#[test]
fn a_stuck_lock_never_freezes_the_screen() {
    let sandbox = Sandbox::new();
    sandbox.write("data/scores.toml.lock", "");
    let lock = std::fs::File::open(sandbox.path("data/scores.toml.lock")).unwrap();
    lock.lock().unwrap();
    let mut terminal = sandbox.open("--seed 1");
    terminal.see("Run").send("\rddddddwwwwwwwwwddd").see("You won").send("r").see_no("You won");
    assert_eq!(terminal.send("w").see("Steps 1 ").send("q").end(), 0);
    lock.unlock().unwrap();
    sandbox.open("").see("#1 142");
}

#[test]
fn with_nowhere_to_write_the_game_plays_and_warns_once() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_shell("unset HELO_DATA_DIR; exec $HELO --seed 1");
    terminal
        .take_three_steps()
        .see("Warning: no data folder")
        .send("wwwwwwddddddddd")
        .see("Score 82");
    assert_eq!(terminal.see("could not be recorded").text().matches("Warning").count(), 1);
}

#[test]
fn a_paste_is_no_moves_and_a_lone_esc_closes_a_popup() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.three_steps_in();
    assert!(terminal.screen().bracketed_paste());
    terminal
        .send("\x1b[200~wwdd\nq\x1b[201~?")
        .see("Medical unit")
        .send(ESC)
        .see_no("Medical unit");
    terminal.send(UP).see("Steps 4 ");
}

#[test]
fn a_burst_of_keys_is_applied_in_full_and_painted_once() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("--seed 1 -d 0 --color never");
    let before = terminal.take_three_steps().output.len();
    terminal.send(&"sw".repeat(20)).send("s").see("Steps 44");
    assert!(terminal.output.len() - before < 200, "a paint for each key would take thousands");
}
