//! Playing the maze on the full screen, by keyboard and by mouse.

use ratatui::style::Modifier;

use super::*;

/// Matches the row of the save `seed-1` in the list of saves. The padding and the start of the date
/// keep it from matching the message about that save in the log.
const SAVE_ROW: &str = "seed-1              20";

/// Starts a game on a map that is given as text.
fn playing_on(map: &str) -> Rig {
    let mut rig = Rig::with(plain(), Setup::with_map(Rules::default(), map.parse().unwrap()));
    rig.press(Key::Enter);
    rig
}

#[test]
fn a_bad_difficulty_or_seed_is_explained_and_starts_no_game() {
    for difficulty in ["11", "abc", "-1", "2.5"] {
        Rig::new().keys(difficulty).press(Key::Enter).sees("must be 0 to 10").sees("Run");
    }
    Rig::new().press(Key::Backspace).press(Key::Enter).sees("must be 0 to 10");
    Rig::new().keys("\tx\n").sees("A seed is a whole number");
}

#[test]
fn typing_replaces_the_suggested_difficulty_and_seed() {
    let mut rig = Rig::new();
    rig.keys("10\t18446744073709551615\n");
    rig.sees("Difficulty 10").sees("Seed 18446744073709551615");
}

#[test]
fn the_start_screen_works_by_mouse_alone() {
    let mut rig = Rig::new();
    rig.click("+]").click("+]").click("classic").click("Run");
    rig.sees("Difficulty 7").sees("ruins");

    Rig::new().click("Daily").sees("daily 2024-04-20").sees("Seed 20240420");
}

#[test]
fn arrows_wasd_and_hjkl_move_with_or_without_caps_lock() {
    let mut by_arrows = Rig::playing();
    for key in [Key::Up, Key::Right, Key::Right, Key::Up, Key::Left, Key::Down] {
        by_arrows.press(key);
    }
    let expected = by_arrows.sees("Steps 6").screen();

    for keys in ["wddwas", "WDDWAS", "kllkhj", "KLLKHJ"] {
        assert_eq!(Rig::playing().keys(keys).screen(), expected);
    }
}

#[test]
fn tab_reaches_every_button_and_enter_presses_it() {
    let labels = "Up Down Left Right Hint Undo Auto Danger Menu Help Save Load New Quit".split(' ');
    let mut rig = Rig::playing();

    // The button with the focus is drawn in reverse video.
    let mut focused_text = String::new();
    for _ in labels.clone() {
        rig.press(Key::Tab);
        for cell in &rig.app.frame().content {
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
    let without_popup = Rig::playing().screen();
    for key in ["?", "v", "o", "t", "i", "n"] {
        let mut rig = Rig::playing();
        assert_ne!(rig.keys(key).screen(), without_popup);
        assert_eq!(rig.press(Key::Esc).screen(), without_popup, "{key}");
    }
}

#[test]
fn feedback_fades_by_itself_and_does_not_delay_the_next_move() {
    let mut rig = playing_on("@ ^ ^ . >\n# # # # #");
    let damage_count = |rig: &mut Rig| rig.screen().matches("-2").count();

    rig.keys("d");
    assert_eq!(damage_count(&mut rig), 2, "beside the player and in the log");

    rig.keys("d").sees("Steps 2").wait();
    assert_eq!(damage_count(&mut rig), 2, "twice in the log");
}

#[test]
fn stacked_mutants_show_their_count_and_a_mutant_does_not_hide_the_exit() {
    // The player is walled in, and paces up and down while the mutants wander.
    let mut rig = playing_on("@ # M > M\n. # # # #");
    let mut screens = String::new();
    for key in ["s", "w"].repeat(20) {
        screens += &rig.keys(key).screen();
    }

    assert!(screens.contains("M2"));
    assert!(screens.contains("M>"));
}

#[test]
fn a_game_can_be_saved_loaded_and_deleted_by_mouse_and_overwriting_asks_first() {
    let mut rig = Rig::playing();
    rig.click("Up").click("Save").sees("seed-1");
    rig.click("Save]").sees("Saved as seed-1");

    // Take a second step, and decline to overwrite the save.
    rig.click("Up").click("[Save]").click("Save]").sees("already exists");
    rig.click("Cancel").press(Key::Esc);
    rig.click("Load").click(SAVE_ROW).sees("Steps 1");

    rig.click("Load").click("Delete").sees("for good?");
    rig.click("[Delete] [Cancel]").sees_no("seed-1");
}

#[test]
fn a_save_can_be_opened_by_path_and_a_bad_file_leaves_the_game_unchanged() {
    let mut rig = Rig::playing();
    rig.write_file("bad.toml", "version = 7");
    rig.keys("w").keys("v~/mine.toml\n").keys("w");

    // A second `o` goes from the list of saves to the file chooser.
    rig.keys("oo~/bad.toml\n").sees("bad.toml").sees("version 7");
    rig.press(Key::Esc).sees("Steps 2");

    rig.keys("oo~\n").click("mine.toml").press(Key::Enter).sees("Steps 1");
}

#[test]
fn the_first_assist_asks_and_declining_keeps_the_game_ranked() {
    for assist in ["i", "u", "p"] {
        let mut rig = Rig::playing();
        rig.keys("d").keys(assist).sees("assisted").press(Key::Esc);
        rig.keys(&WIN_142[1..]).sees("#1 142");
    }
}

#[test]
fn after_one_assist_is_accepted_no_other_asks_and_the_game_is_not_ranked() {
    let mut rig = Rig::playing();
    rig.keys("dd").keys("u\n").keys("u").sees("Steps 0");
    rig.keys(WIN_142).sees("Not ranked: the game was assisted");
}

#[test]
fn loading_an_earlier_save_does_not_undo_an_assist() {
    let mut rig = Rig::playing();
    // Save, take a hint, and load the save.
    rig.keys("v\n").keys("i\n").keys("o").click(SAVE_ROW);
    rig.keys(WIN_142).sees("Not ranked: the game was assisted");
}

#[test]
fn loading_one_save_again_and_again_leaves_one_kept_game() {
    let mut rig = Rig::playing();
    rig.keys("wv\n");

    for _ in 0..3 {
        rig.keys("o").click(SAVE_ROW).keys("w");
    }

    assert_eq!(rig.keys("o").screen().matches("(classic 1)").count(), 1);
}

#[test]
fn the_autopilot_plays_to_the_end_unless_it_is_stopped() {
    Rig::playing().keys("p\n").wait().sees("You won").sees("★ ★ ★");
    Rig::playing().keys("p\n").click("Stop").wait().sees("Steps 1 ");
}

#[test]
fn retry_races_the_ghost_on_the_same_seed() {
    let mut rig = Rig::playing();
    rig.keys(WIN_142).click("Retry this map");
    rig.keys("ww").sees("The ghost leads by 20").sees("Seed 1 ");
}

#[test]
fn play_again_draws_a_new_seed() {
    let mut rig = Rig::playing();
    rig.keys(WIN_142).click("Play again");
    rig.sees("Steps 0").sees_no("Seed 1 ").sees_no("ghost");
}

#[test]
fn a_row_of_the_top_5_opens_its_replay() {
    let mut rig = Rig::playing();
    rig.keys(WIN_142).keys("\n");

    rig.click("#1 142").sees("move 0 of 18");
    rig.wait().sees("move 18 of 18");
    rig.click("Take over").sees("step back first");
    rig.click("Close").click("Close").sees("Steps 0");
}

#[test]
fn a_large_map_scrolls_with_the_player_and_zooms_out_to_fit() {
    /// Returns true if the exit is between the borders of the board, and not just in the legend.
    fn shows_exit(rig: &mut Rig) -> bool {
        let screen = rig.screen();
        let mut board_rows = screen.lines().filter_map(|row| row.split('│').nth(1));
        board_rows.any(|row| row.contains('>'))
    }
    let corridor = format!("@{}>\n{}", ".".repeat(17), "#".repeat(19));
    let mut rig = playing_on(&corridor);
    assert!(!shows_exit(&mut rig));

    rig.keys("z");
    assert!(shows_exit(&mut rig));

    // Zoom back in and walk. An arrow shows that the map goes on to the left.
    rig.keys("z").keys(&"d".repeat(16)).sees("◄");
    assert!(shows_exit(&mut rig));
}

#[test]
fn nothing_that_the_fog_hides_shows_on_any_screen() {
    // The frames at the start, with the danger overlay and a hint, after the win, and in the
    // replay.
    let frames_on = |map: &str| {
        let setup = Setup::with_map(Rules::named("fog").unwrap(), map.parse().unwrap());
        let mut rig = Rig::with(plain(), setup);
        ["\n", "xi\n", "dd", "p"].map(|keys| rig.keys(keys).wait().app.frame().clone())
    };

    // The two maps differ only behind the wall.
    let first = frames_on("@ . > # $ M ^\n. . . # . . +");
    let second = frames_on("@ . > # ^ + .\n. . . # M $ .");
    assert_eq!(first, second);
}
