use ratatui::style::Modifier;

use super::*;

/// The row of the save in the list, and not the line about it in the log.
const SAVE_ROW: &str = "seed-1              20";

fn on_map(map: &str) -> Rig {
    let mut rig = Rig::with(plain(), Setup::with_map(Rules::default(), map.parse().unwrap()));
    rig.press(Key::Enter);
    rig
}

#[test]
fn typing_replaces_the_difficulty_and_a_bad_one_starts_nothing() {
    for bad in ["11", "abc", "-1", "2.5"] {
        Rig::new().keys(bad).press(Key::Enter).sees("must be 0 to 10").sees("Run");
    }
    Rig::new().press(Key::Backspace).press(Key::Enter).sees("must be 0 to 10");
    Rig::new().keys("\tx\n").sees("A seed is a whole number");
    Rig::new()
        .keys("10\t18446744073709551615\n")
        .sees("Difficulty 10")
        .sees("Seed 18446744073709551615");
}

#[test]
fn the_start_screen_needs_no_keyboard() {
    Rig::new()
        .click("+]")
        .click("+]")
        .click("classic")
        .click("Run")
        .sees("Difficulty 7")
        .sees("ruins");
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
    let mut rig = Rig::playing();
    let mut reached = String::new();
    for _ in 0..14 {
        let cells = rig.press(Key::Tab).app.frame().content.iter();
        reached.extend(
            cells.filter(|cell| cell.modifier.contains(Modifier::REVERSED)).map(|it| it.symbol()),
        );
    }
    for label in "Up Down Left Right Hint Undo Auto Danger Menu Help Save Load New Quit".split(' ')
    {
        assert!(reached.contains(label), "{label}");
    }
    assert!(rig.press(Key::Enter).has_quit);
}

#[test]
fn esc_closes_every_popup() {
    let game = Rig::playing().screen();
    for opener in ["?", "v", "o", "t", "i", "n"] {
        let mut rig = Rig::playing();
        assert_ne!(rig.keys(opener).screen(), game);
        assert_eq!(rig.press(Key::Esc).screen(), game, "{opener}");
    }
}

#[test]
fn feedback_fades_by_itself_and_the_next_key_does_not_wait_for_it() {
    let mut rig = on_map("@ ^ ^ . >\n# # # # #");
    assert_eq!(rig.keys("d").screen().matches("-2").count(), 2, "beside the player and in the log");
    assert_eq!(
        rig.keys("d").sees("Steps 2").wait().screen().matches("-2").count(),
        2,
        "twice in the log"
    );
}

#[test]
fn stacked_mutants_show_their_count_and_one_on_the_exit_hides_neither() {
    let mut rig = on_map("@ # M > M\n. # # # #");
    let screens: Vec<_> = (0..40).map(|step| rig.keys(["s", "w"][step % 2]).screen()).collect();
    assert!(["M2", "M>"].iter().all(|sign| screens.iter().any(|screen| screen.contains(sign))));
}

#[test]
fn saves_are_offered_a_name_replaced_only_on_a_yes_loaded_and_deleted_by_mouse() {
    let mut rig = Rig::playing();
    rig.click("Up").click("Save").sees("seed-1").click("Save]").sees("Saved as seed-1");
    rig.click("Up")
        .click("[Save]")
        .click("Save]")
        .sees("already exists")
        .click("Cancel")
        .press(Key::Esc);
    rig.click("Load").click(SAVE_ROW).sees("Steps 1");
    rig.click("Load")
        .click("Delete")
        .sees("for good?")
        .click("[Delete] [Cancel]")
        .sees_no("seed-1");
}

#[test]
fn a_file_elsewhere_is_opened_and_a_bad_one_leaves_the_game_as_it_was() {
    let mut rig = Rig::playing();
    rig.write("bad.toml", "version = 7");
    rig.keys("wv~/mine.toml\nwoo~/bad.toml\n").sees("bad.toml").sees("version 7");
    rig.press(Key::Esc)
        .sees("Steps 2")
        .keys("oo~\n")
        .click("mine.toml")
        .press(Key::Enter)
        .sees("Steps 1");
}

#[test]
fn the_first_assist_asks_and_no_means_no() {
    for assist in ["i", "u", "p"] {
        Rig::playing()
            .keys("d")
            .keys(assist)
            .sees("assisted")
            .press(Key::Esc)
            .keys(&WIN_142[1..])
            .sees("#1 142");
    }
    Rig::playing()
        .keys("ddu\nu")
        .sees("Steps 0")
        .keys(WIN_142)
        .sees("Not ranked: the game was assisted");
}

#[test]
fn loading_an_earlier_save_does_not_undo_an_assist() {
    Rig::playing()
        .keys("v\ni\no")
        .click(SAVE_ROW)
        .keys(WIN_142)
        .sees("Not ranked: the game was assisted");
}

#[test]
fn reloading_does_not_pile_up_kept_games() {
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
fn retry_races_the_ghost_and_play_again_draws_a_seed() {
    Rig::playing()
        .keys(WIN_142)
        .click("Retry this map")
        .keys("ww")
        .sees("The ghost leads by 20")
        .sees("Seed 1 ");
    Rig::playing()
        .keys(WIN_142)
        .click("Play again")
        .sees("Steps 0")
        .sees_no("Seed 1 ")
        .sees_no("ghost");
}

#[test]
fn a_row_of_the_top_5_opens_its_replay() {
    let mut rig = Rig::playing();
    rig.keys(WIN_142).keys("\n").click("#1 142").sees("move 0 of 18").wait().sees("move 18 of 18");
    rig.click("Take over").sees("step back first").click("Close").click("Close").sees("Steps 0");
}

#[test]
fn a_large_map_scrolls_with_the_player_and_can_be_seen_whole() {
    let mut rig = on_map(&format!("@{}>\n{}", ".".repeat(17), "#".repeat(19)));
    let has_exit = |rig: &mut Rig| {
        rig.screen().lines().any(|row| row.split('│').nth(1).is_some_and(|it| it.contains('>')))
    };
    assert!(!has_exit(&mut rig) && has_exit(rig.keys("z")));
    assert!(has_exit(rig.keys("z").keys(&"d".repeat(16)).sees("◄")));
}

#[test]
fn nothing_that_the_fog_hides_shows_on_any_screen() {
    let screens = |map: &str| {
        let setup = Setup::with_map(Rules::named("fog").unwrap(), map.parse().unwrap());
        let mut rig = Rig::with(plain(), setup);
        ["\n", "xi\n", "dd", "p"].map(|keys| rig.keys(keys).wait().app.frame().clone())
    };
    assert_eq!(screens("@ . > # $ M ^\n. . . # . . +"), screens("@ . > # ^ + .\n. . . # M $ ."));
}
