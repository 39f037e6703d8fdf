//! Expedition's screens.

use proptest::prelude::*;

use super::robustness::{any_input, appearance_variant, window_sizes};
use super::*;
use crate::testing::seeded;

const FIGHT: &str =
    include_str!("../../../tests/formats/v1-expedition/saves/expedition/fight.toml");
const OFFER: &str =
    include_str!("../../../tests/formats/v1-expedition/saves/expedition/offer.toml");

fn open_expedition(app: &mut App) {
    app.open_first_screens(|cx| crate::tui::arcade::open_game(cx, games::expedition::game().card));
}

/// Starts a first run, which begins with the lesson.
fn in_lesson(preferences: PreferenceSources) -> TestRig {
    let mut rig = TestRig::local(new_data_folder(), preferences, open_expedition);
    rig.type_keys("\n");
    rig
}

fn in_save(preferences: PreferenceSources, save: &str) -> TestRig {
    let mut rig = TestRig::local(new_data_folder(), preferences, open_expedition);
    std::fs::create_dir_all(rig.folder.path().join("saves/expedition")).unwrap();
    rig.write_file("saves/expedition/run.toml", save);
    rig.press(Key::F(3)).type_keys("\n");
    rig
}

/// Waits until the run is lost. The last wait has to be confirmed.
fn wait_for_death(rig: &mut TestRig) -> &mut TestRig {
    for _ in 0..100 {
        if !rig.screen().contains("Press again") {
            rig.type_keys(".");
        }
    }
    rig.assert_shows("Press again").assert_hides("Life 0").type_keys(".").run_until_idle()
}

#[test]
fn the_start_screen_has_a_button_for_it_and_back_returns_there() {
    let mut rig = TestRig::new();
    rig.click("Expedition").assert_shows("Set out").click("Back").assert_shows("New game");
}

#[test]
fn screens() {
    let mut start = TestRig::local(new_data_folder(), monochrome(), open_expedition);
    let mut fight = in_save(monochrome(), FIGHT);
    let screens = [
        start.screens_at_both_sizes(),
        in_lesson(monochrome()).screens_at_both_sizes(),
        fight.screens_at_both_sizes(),
        in_save(monochrome(), OFFER).screens_at_both_sizes(),
        wait_for_death(fight.resize(80, 24)).screens_at_both_sizes(),
    ];
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn the_lesson_is_only_for_a_first_run_and_enter_starts_again() {
    let mut rig = in_lesson(monochrome());
    rig.assert_shows("Walk into it");
    wait_for_death(&mut rig)
        .assert_shows("Killed by a mutant on floor 1")
        .assert_shows("Build: Wanderer");
    rig.type_keys("\n").assert_shows("Life 7/7").assert_hides("Walk into it");
    rig.type_keys("n\n").assert_shows("Life 7/7").assert_hides("Walk into it");
}

#[test]
fn a_run_can_be_replayed_from_its_result() {
    let mut rig = in_lesson(monochrome());
    wait_for_death(&mut rig).type_keys("p").assert_shows("Move 0 of");
}

#[test]
fn the_help_scrolls_by_the_page_and_to_either_end() {
    let mut rig = in_lesson(monochrome());
    let top = rig.type_keys("?").assert_shows("Look    e").screen();
    rig.press(Key::PageDown).assert_hides("Look    e");
    assert_eq!(rig.press(Key::PageUp).screen(), top);

    let bottom = rig.press(Key::End).screen();
    assert_ne!(bottom, top);
    assert_eq!(rig.press(Key::Down).screen(), bottom);
    assert_eq!(rig.press(Key::Home).screen(), top);
}

#[test]
fn looking_says_what_an_enemy_will_do_and_takes_no_turn() {
    let mut rig = in_lesson(monochrome());
    rig.type_keys("e").assert_shows("Mutant, 2 life").assert_shows("If you go right: Mutant");
    rig.assert_shows("bites left").press(Key::Right).assert_shows("An enemy that falls in");
    rig.press(Key::Esc).assert_shows("Life 7/7").assert_shows("Exits:");
}

#[test]
fn the_mouse_alone_can_shove_aim_and_pick() {
    let mut rig = in_lesson(monochrome());
    rig.click("◄◄◄").assert_shows("falls into a pit").run_until_idle();
    rig.click("1 Dash").assert_shows("which way?").click("►").assert_shows("Dash x1");

    let mut rig = in_save(monochrome(), OFFER);
    rig.assert_shows("Choose a").click("► 1 ").assert_hides("Choose a");
}

#[test]
fn a_run_is_kept_and_continued() {
    let mut rig = in_lesson(monochrome());
    rig.type_keys("d");
    let mut next = TestRig::local(rig.folder.clone(), monochrome(), open_expedition);
    next.assert_shows("Kept: floor 1").click("Continue").assert_shows("Points 10");
}

#[test]
fn a_character_that_is_not_earned_cannot_set_out() {
    let mut rig = TestRig::local(new_data_folder(), monochrome(), open_expedition);
    rig.type_keys("c").assert_shows("Locked").type_keys("\n").assert_shows("New run");
    rig.type_keys("d").assert_shows("Danger 0");
}

#[test]
fn a_run_can_be_watched_live_and_from_the_top_5() {
    let server = visits::TestServer::new();
    let mut player = server.connect(monochrome(), open_expedition);
    player.type_keys("\n");
    let mut spectator = server.connect(monochrome(), open_arcade);
    spectator.type_keys("gw\n").assert_shows("Live");
    player.type_keys("d");
    spectator.send(Input::Wake).assert_shows("falls into a pit");

    wait_for_death(&mut player).assert_shows("Congratulations").type_keys("t\n");
    player.assert_shows("Move 0 of").press(Key::End).assert_shows("Life 0/7");
}

#[test]
fn a_key_that_a_player_chose_earlier_is_not_taken_by_a_new_action() {
    let sources = preferences::with_config("[keys]\nup = 'e'\nright = '.'");
    let mut rig =
        in_lesson(sources.for_player(terminal_with(ColourDepth::None, true), Default::default()));
    rig.type_keys(".").assert_shows("falls into a pit").type_keys("e").assert_hides("Looking");
}

#[test]
fn a_daily_run_is_apart_from_the_mazes_first_try_and_streak() {
    let mut arcade = fixtures::Arcade::new();
    let store = arcade.local_player();
    let day = clock().to_utc().date_naive();

    let mut rig = TestRig::local(new_data_folder(), monochrome(), open_expedition);
    wait_for_death(rig.press(Key::F(5))).assert_shows("for daily");
    rig.store.flush_outbox();
    assert_eq!(rig.store.streak(day), 0);

    let mut maze = arcade.daily_game();
    maze.act(games::maze::engine::Direction::Up).unwrap();
    assert!(!rig.store.is_practice(&maze) && !store.is_practice(&maze));
}

#[test]
fn every_screen_draws_at_every_size_with_every_kind_of_terminal() {
    for (number, keys) in ["", "e", "1", "b", "?", "n", "", "", "", ""].into_iter().enumerate() {
        let mut rig = in_save(appearance_variant(number), if number < 8 { FIGHT } else { OFFER });
        rig.type_keys(keys);
        for (width, height) in window_sizes().into_iter().filter(|size| size.0 >= 39 && size.1 > 0)
        {
            let screen = rig.resize(width, height).screen();
            assert_eq!(screen.contains("Too small"), width < 40 || height < 16, "{screen}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn random_input_never_crashes_it(variant in 0..5usize, inputs in prop::collection::vec(any_input(), 150)) {
        let mut rig = visits::TestServer::new().connect(appearance_variant(variant), open_expedition);
        rig.type_keys("\n");
        for input in inputs {
            rig.elapsed += Duration::from_millis(50);
            let screen = rig.send(input).screen();
            prop_assert!(screen.chars().all(|symbol| symbol == '\n' || !symbol.is_control()));
        }
    }
}
