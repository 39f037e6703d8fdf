//! Playing the maze on the full screen, by keyboard and by mouse.

use ratatui::style::Modifier;

use super::*;

/// Matches the row of the save `seed-1` in the list of saves. The padding and the start of the date
/// keep it from matching the message about that save in the log.
const SAVE_ROW: &str = "seed-1              20";

/// Starts a game on a map that is given as text.
fn playing_on(map: &str) -> TestRig {
    let mut rig =
        TestRig::with(monochrome(), Setup::with_map(Rules::default(), map.parse().unwrap()));
    rig.press(Key::Enter);
    rig
}

#[test]
fn a_bad_difficulty_or_seed_is_explained_and_starts_no_game() {
    for difficulty in ["11", "abc", "-1", "2.5"] {
        TestRig::new()
            .type_keys(difficulty)
            .press(Key::Enter)
            .assert_shows("must be 0 to 10")
            .assert_shows("Run");
    }
    TestRig::new().press(Key::Backspace).press(Key::Enter).assert_shows("must be 0 to 10");
    TestRig::new().type_keys("\tx\n").assert_shows("A seed must be a whole number");
}

#[test]
fn typing_replaces_the_suggested_difficulty_and_seed() {
    let mut rig = TestRig::new();
    rig.type_keys("10\t18446744073709551615\n");
    rig.assert_shows("Difficulty 10").assert_shows("Seed 18446744073709551615");
}

#[test]
fn the_start_screen_works_by_mouse_alone() {
    let mut rig = TestRig::new();
    rig.click("+]").click("+]").click("classic").click("Run");
    rig.assert_shows("Difficulty 7").assert_shows("ruins");

    TestRig::new().click("Daily").assert_shows("daily 2024-04-20").assert_shows("Seed 20240420");
}

#[test]
fn arrows_wasd_and_hjkl_move_with_or_without_caps_lock() {
    let mut by_arrows = TestRig::in_maze();
    for key in [Key::Up, Key::Right, Key::Right, Key::Up, Key::Left, Key::Down] {
        by_arrows.press(key);
    }
    let expected = by_arrows.assert_shows("Steps 6").screen();

    for keys in ["wddwas", "WDDWAS", "kllkhj", "KLLKHJ"] {
        assert_eq!(TestRig::in_maze().type_keys(keys).screen(), expected);
    }
}

#[test]
fn tab_reaches_every_button_and_enter_presses_it() {
    let labels = "Up Down Left Right Hint Undo Auto Danger Menu Help Save Load New Quit".split(' ');
    let mut rig = TestRig::in_maze();

    // The button with the focus is drawn in reverse video.
    let mut focused_text = String::new();
    for _ in labels.clone() {
        rig.press(Key::Tab);
        for cell in &rig.app.frame().text.content {
            if cell.modifier.contains(Modifier::REVERSED) {
                focused_text.push_str(cell.symbol());
            }
        }
    }
    for label in labels {
        assert!(focused_text.contains(label), "{label}");
    }

    // The last button is Quit.
    rig.press(Key::Enter);
    assert!(rig.has_quit);
}

#[test]
fn esc_closes_every_popup() {
    let without_popup = TestRig::in_maze().screen();
    for key in ["?", "v", "o", "t", "i", "n"] {
        let mut rig = TestRig::in_maze();
        assert_ne!(rig.type_keys(key).screen(), without_popup);
        assert_eq!(rig.press(Key::Esc).screen(), without_popup, "{key}");
    }
}

#[test]
fn feedback_fades_by_itself_and_does_not_delay_the_next_move() {
    let mut rig = playing_on("@ ^ ^ . >\n# # # # #");
    let damage_count = |rig: &mut TestRig| rig.screen().matches("-2").count();

    rig.type_keys("d");
    assert_eq!(damage_count(&mut rig), 2, "beside the player and in the log");

    rig.type_keys("d").assert_shows("Steps 2").run_until_idle();
    assert_eq!(damage_count(&mut rig), 2, "twice in the log");
}

#[test]
fn stacked_mutants_show_their_count_and_a_mutant_does_not_hide_the_exit() {
    // The player is walled in, and paces up and down while the mutants wander.
    let mut rig = playing_on("@ # M > M\n. # # # #");
    let mut screens = String::new();
    for key in ["s", "w"].repeat(20) {
        screens += &rig.type_keys(key).screen();
    }

    assert!(screens.contains("M2"));
    assert!(screens.contains("M>"));
}

#[test]
fn a_game_can_be_saved_loaded_and_deleted_by_mouse_and_overwriting_asks_first() {
    let mut rig = TestRig::in_maze();
    rig.click("Up").click("Save").assert_shows("seed-1");
    rig.click("Save]").assert_shows("Saved as seed-1");

    // Take a second step, and decline to overwrite the save.
    rig.click("Up").click("[Save]").click("Save]").assert_shows("already exists");
    rig.click("Cancel").press(Key::Esc);
    rig.click("Load").click(SAVE_ROW).assert_shows("Steps 1");

    rig.click("Load").click("Delete").assert_shows("Permanently delete");
    rig.click("[Delete] [Cancel]").assert_hides("seed-1");
}

#[test]
fn a_save_can_be_opened_by_path_and_a_bad_file_leaves_the_game_unchanged() {
    let mut rig = TestRig::in_maze();
    rig.write_file("bad.toml", "version = 7");
    rig.type_keys("w").type_keys("v~/mine.toml\n").type_keys("w");

    // A second `o` goes from the list of saves to the file chooser.
    rig.type_keys("oo~/bad.toml\n").assert_shows("bad.toml").assert_shows("version 7");
    rig.press(Key::Esc).assert_shows("Steps 2");

    rig.type_keys("oo~\n").click("mine.toml").press(Key::Enter).assert_shows("Steps 1");
}

#[test]
fn the_first_assist_asks_and_declining_keeps_the_game_ranked() {
    for assist in ["i", "u", "p"] {
        let mut rig = TestRig::in_maze();
        rig.type_keys("d").type_keys(assist).assert_shows("assisted").press(Key::Esc);
        rig.type_keys(&WIN_142[1..]).assert_shows("#1 142");
    }
}

#[test]
fn after_one_assist_is_accepted_no_other_asks_and_the_game_is_not_ranked() {
    let mut rig = TestRig::in_maze();
    rig.type_keys("dd").type_keys("u\n").type_keys("u").assert_shows("Steps 0");
    rig.type_keys(WIN_142).assert_shows("Not ranked: the game was assisted");
}

#[test]
fn loading_an_earlier_save_does_not_undo_an_assist() {
    let mut rig = TestRig::in_maze();
    // Save, take a hint, and load the save.
    rig.type_keys("v\n").type_keys("i\n").type_keys("o").click(SAVE_ROW);
    rig.type_keys(WIN_142).assert_shows("Not ranked: the game was assisted");
}

#[test]
fn loading_one_save_again_and_again_leaves_one_kept_game() {
    let mut rig = TestRig::in_maze();
    rig.type_keys("wv\n");

    for _ in 0..3 {
        rig.type_keys("o").click(SAVE_ROW).type_keys("w");
    }

    assert_eq!(rig.type_keys("o").screen().matches("(classic 1)").count(), 1);
}

#[test]
fn the_autopilot_plays_to_the_end_unless_it_is_stopped() {
    TestRig::in_maze()
        .type_keys("p\n")
        .run_until_idle()
        .assert_shows("You won")
        .assert_shows("★ ★ ★");
    TestRig::in_maze().type_keys("p\n").click("Stop").run_until_idle().assert_shows("Steps 1 ");
}

#[test]
fn retry_races_the_ghost_on_the_same_seed() {
    let mut rig = TestRig::in_maze();
    rig.type_keys(WIN_142).click("Retry");
    rig.type_keys("ww").assert_shows("The ghost leads by 20").assert_shows("Seed 1 ");
}

#[test]
fn play_again_draws_a_new_seed() {
    let mut rig = TestRig::in_maze();
    rig.type_keys(WIN_142).click("Play again");
    rig.assert_shows("Steps 0").assert_hides("Seed 1 ").assert_hides("ghost");
}

#[test]
fn a_row_of_the_top_5_opens_its_replay() {
    let mut rig = TestRig::in_maze();
    rig.type_keys(WIN_142).type_keys("\n");

    rig.click("#1 142").assert_shows("move 0 of 18");
    rig.run_until_idle().assert_shows("move 18 of 18");
    rig.click("Take over").assert_shows("step back first");
    rig.click("Close").click("Close").assert_shows("Steps 0");
}

#[test]
fn a_large_map_scrolls_with_the_player_and_zooms_out_to_fit() {
    /// Returns true if the exit is between the borders of the board, and not just in the legend.
    fn shows_exit(rig: &mut TestRig) -> bool {
        let screen = rig.screen();
        let mut board_rows = screen.lines().filter_map(|row| row.split('│').nth(1));
        board_rows.any(|row| row.contains('>'))
    }
    let corridor = format!("@{}>\n{}", ".".repeat(17), "#".repeat(19));
    let mut rig = playing_on(&corridor);
    assert!(!shows_exit(&mut rig));

    rig.type_keys("z");
    assert!(shows_exit(&mut rig));

    // Zoom back in and walk. An arrow shows that the map goes on to the left.
    rig.type_keys("z").type_keys(&"d".repeat(16)).assert_shows("◄");
    assert!(shows_exit(&mut rig));
}

#[test]
fn nothing_that_the_fog_hides_shows_on_any_screen() {
    // The frames at the start, with the danger overlay and a hint, after the win, and in the
    // replay.
    let frames_on = |map: &str| {
        let setup = Setup::with_map(Rules::named("fog").unwrap(), map.parse().unwrap());
        let mut rig = TestRig::with(monochrome(), setup);
        ["\n", "xi\n", "dd", "p"]
            .map(|keys| rig.type_keys(keys).run_until_idle().app.frame().text.clone())
    };

    // The two maps differ only behind the wall.
    let first = frames_on("@ . > # $ M ^\n. . . # . . +");
    let second = frames_on("@ . > # ^ + .\n. . . # M $ .");
    assert_eq!(first, second);
}
