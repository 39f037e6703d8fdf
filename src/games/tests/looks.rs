//! Snapshots of the maze's and the arcade's screens. Each test is named after the screens in it.
//!
//! Most show the screen twice: in the smallest window for the full layout, and in the smallest
//! window for the compact one.

use insta::assert_snapshot;

use super::*;

/// Starts at the screen that follows a win of seed 1 with a score of 142.
fn after_a_win() -> Rig {
    let mut rig = Rig::playing();
    rig.keys(WIN_142);
    rig
}

#[test]
fn start() {
    // A win and an unfinished retry give the start screen a score to list and a game to continue.
    assert_snapshot!(after_a_win().keys("rwn").at_both_sizes());
}

#[test]
fn game() {
    assert_snapshot!(Rig::playing().keys("dddddd").at_both_sizes());
}

#[test]
fn game_in_pixels() {
    let terminal = TerminalCaps { colours: Colours::Indexed, has_unicode: true };
    let mut rig = Rig::with(preferences_on(terminal, "pixel"), Setup::default());
    assert_snapshot!(rig.resize(80, 24).keys("\ndddddd").wait().screen());
}

#[test]
fn game_in_fog_with_danger_and_a_hint() {
    assert_snapshot!(Rig::with(plain(), maze_setup("fog")).keys("\nxi\n").at_both_sizes());
}

#[test]
fn help() {
    assert_snapshot!(Rig::playing().keys("?").at_both_sizes());
}

#[test]
fn save() {
    assert_snapshot!(Rig::playing().keys("v").at_both_sizes());
}

#[test]
fn overwrite() {
    assert_snapshot!(Rig::playing().keys("v\nv\n").at_both_sizes());
}

#[test]
fn load() {
    assert_snapshot!(Rig::playing().keys("ddvfirst\no").at_both_sizes());
}

#[test]
fn chooser() {
    let mut rig = Rig::playing();
    rig.keys("v\noo~/saves\n");

    // The line that names the temporary folder differs on every run, so leave it out.
    let screen = rig.at_both_sizes();
    let lines: Vec<_> = screen.lines().filter(|line| !line.contains(" In ")).collect();
    assert_snapshot!(lines.join("\n"));
}

#[test]
fn won() {
    assert_snapshot!(after_a_win().at_both_sizes());
}

#[test]
fn lost() {
    // At difficulty 0 there are no mutants, so pacing up and down runs out the time.
    assert_snapshot!(Rig::new().keys("0\n").keys(&"ws".repeat(50)).at_both_sizes());
}

#[test]
fn scores() {
    assert_snapshot!(after_a_win().press(Key::Esc).keys("t").at_both_sizes());
}

#[test]
fn replay() {
    // Open the replay, and step forward four times.
    assert_snapshot!(after_a_win().keys("pllll").at_both_sizes());
}

#[test]
fn home_login_and_profile() {
    let mut rig = Rig::at_home();
    let home = rig.at_both_sizes();
    let login = rig.keys("lann\tpw").at_both_sizes();
    let profile = rig.press(Key::Esc).keys("c").at_both_sizes();
    assert_snapshot!([home, login, profile].join("\n"));
}

#[test]
fn centre_and_preferences() {
    let mut rig = Rig::as_zoe();
    // Win one game and begin another, so that the centre has something to show.
    rig.play_seed_1().keys(WIN_142).keys("\nw").click("Arcade");

    let centre = rig.at_both_sizes();
    let preferences = rig.keys("p").at_both_sizes();
    assert_snapshot!([centre, preferences].join("\n"));
}

#[test]
fn menu_rules_levels_and_premium() {
    // "Paused" is the menu's title, so clicking it leaves the menu itself on the screen.
    let labels = ["Paused", "Edit the rules", "Levels", "Premium"];
    let screens = labels.map(|label| Rig::playing().keys("m").click(label).at_both_sizes());
    assert_snapshot!(screens.join("\n"));
}
