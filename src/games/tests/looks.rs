//! Snapshots of the maze's and the arcade's screens. Each test is named after the screens in it.
//!
//! Most show the screen twice: in the smallest window for the full layout, and in the smallest
//! window for the compact one.

use insta::assert_snapshot;

use super::*;

/// Starts at the screen that follows a win of seed 1 with a score of 142.
fn after_a_win() -> TestRig {
    let mut rig = TestRig::in_maze();
    rig.type_keys(WIN_142);
    rig
}

#[test]
fn start() {
    // A win and an unfinished retry give the start screen a score to list and a game to continue.
    assert_snapshot!(after_a_win().type_keys("rwn").screens_at_both_sizes());
}

#[test]
fn game() {
    assert_snapshot!(TestRig::in_maze().type_keys("dddddd").screens_at_both_sizes());
}

#[test]
fn game_in_pixels() {
    let terminal = terminal_with(ColourDepth::Indexed, true);
    let mut rig = TestRig::with(preferences_on(terminal, "pixel"), Setup::default());
    assert_snapshot!(rig.resize(80, 24).type_keys("\ndddddd").run_until_idle().screen());
}

#[test]
fn game_in_fog_with_danger_and_a_hint() {
    assert_snapshot!(
        TestRig::with(monochrome(), maze_setup("fog")).type_keys("\nxi\n").screens_at_both_sizes()
    );
}

#[test]
fn help() {
    assert_snapshot!(TestRig::in_maze().type_keys("?").screens_at_both_sizes());
}

#[test]
fn save() {
    assert_snapshot!(TestRig::in_maze().type_keys("v").screens_at_both_sizes());
}

#[test]
fn overwrite() {
    assert_snapshot!(TestRig::in_maze().type_keys("v\nv\n").screens_at_both_sizes());
}

#[test]
fn load() {
    assert_snapshot!(TestRig::in_maze().type_keys("ddvfirst\no").screens_at_both_sizes());
}

#[test]
fn chooser() {
    let mut rig = TestRig::in_maze();
    rig.type_keys("v\noo~/saves\n");

    // The line that names the temporary folder differs on every run, so leave it out.
    let screen = rig.screens_at_both_sizes();
    let lines: Vec<_> = screen.lines().filter(|line| !line.contains(" In ")).collect();
    assert_snapshot!(lines.join("\n"));
}

#[test]
fn won() {
    assert_snapshot!(after_a_win().screens_at_both_sizes());
}

#[test]
fn lost() {
    // At difficulty 0 there are no mutants, so pacing up and down runs out the time.
    assert_snapshot!(
        TestRig::new().type_keys("0\n").type_keys(&"ws".repeat(50)).screens_at_both_sizes()
    );
}

#[test]
fn scores() {
    assert_snapshot!(after_a_win().press(Key::Esc).type_keys("t").screens_at_both_sizes());
}

#[test]
fn replay() {
    // Open the replay, and step forward four times.
    assert_snapshot!(after_a_win().type_keys("pllll").screens_at_both_sizes());
}

#[test]
fn home_login_and_profile() {
    let mut rig = TestRig::at_arcade_home();
    let home = rig.screens_at_both_sizes();
    let login = rig.type_keys("lann\tpw").screens_at_both_sizes();
    let profile = rig.press(Key::Esc).type_keys("c").screens_at_both_sizes();
    assert_snapshot!([home, login, profile].join("\n"));
}

#[test]
fn centre_and_preferences() {
    let mut rig = TestRig::as_zoe();
    // Win one game and begin another, so that the centre has something to show.
    rig.play_seed_1().type_keys(WIN_142).type_keys("\nw").click("Arcade");

    let centre = rig.screens_at_both_sizes();
    let preferences = rig.type_keys("p").screens_at_both_sizes();
    assert_snapshot!([centre, preferences].join("\n"));
}

#[test]
fn menu_rules_levels_and_premium() {
    // "Paused" is the menu's title, so clicking it leaves the menu itself on the screen.
    let labels = ["Paused", "Edit the rules", "Levels", "Premium"];
    let screens =
        labels.map(|label| TestRig::in_maze().type_keys("m").click(label).screens_at_both_sizes());
    assert_snapshot!(screens.join("\n"));
}
