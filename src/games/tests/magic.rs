//! Tests of the screens that all real-time games share, using Magic Simulation as the game.

use insta::assert_snapshot;

use super::*;
use crate::games::magic::engine::Magic;
use crate::games::magic::sounds::{ARENA_MUSIC, MENU_MUSIC};
use crate::model::realtime::{Live, Stick, TICKS};
use crate::play::{Session, sound};

impl TestRig {
    fn at_magic_menu(preference_sources: PreferenceSources) -> Self {
        let folder = Rc::new(tempfile::tempdir().unwrap());
        Self::local(folder, preference_sources, open_real_time::<Magic>)
    }

    /// Starts a game of Magic Simulation on seed 1.
    fn in_arena() -> Self {
        let mut rig = Self::at_magic_menu(monochrome());
        rig.press(Key::Enter);
        rig
    }

    /// Makes the app autosave, and reads the kept game back.
    fn autosaved_magic(&mut self) -> Session<Magic> {
        self.app.shut_down();
        self.send(Input::Wake);
        // Continuing it would take it over from the app.
        let kept = self.store.latest_autosave().unwrap().saved.unwrap();
        Session::load(kept, &mut SeedSource::new(0))
    }

    /// Lets a few ticks pass, and returns the player's direction as an order, such as `ur`.
    fn steering(&mut self) -> String {
        self.run_for_millis(100).autosaved_magic().game().stick().into()
    }
}

#[test]
fn menu_arena_pause_help_and_game_over() {
    let mut rig = TestRig::at_magic_menu(monochrome());
    let menu = rig.screens_at_both_sizes();
    let arena = rig.resize(80, 24).type_keys("\n").run_for_millis(31_000).screen();
    let paused = rig.type_keys("p").screens_at_both_sizes();
    let help = rig.type_keys("?").screens_at_both_sizes();
    let game_over = rig.type_keys("qp").screens_at_both_sizes();
    assert_snapshot!([menu, arena, paused, help, game_over].join("\n"));
}

#[test]
fn without_key_releases_a_key_steers_until_another_is_pressed() {
    let mut rig = TestRig::in_arena();
    assert_eq!(rig.type_keys("d").steering(), "r");
    assert_eq!(rig.type_keys("dddd").steering(), "r");
    assert_eq!(rig.type_keys("w").steering(), "u");
    assert_eq!(rig.type_keys(" ").steering(), "stop");

    let order_count = rig.autosaved_magic().record().actions().len();
    assert_eq!(order_count, 6, "a repeated key is not recorded, and consecutive waits are joined");
}

#[test]
fn without_key_releases_two_keys_together_or_a_corner_key_give_a_diagonal() {
    let mut rig = TestRig::in_arena();
    assert_eq!(rig.type_keys("d").run_for_millis(40).type_keys("w").steering(), "ur");

    // The terminal repeats the second key while both are held.
    rig.run_for_millis(500);
    for _ in 0..5 {
        rig.type_keys("w").run_for_millis(35);
    }
    assert_eq!(rig.steering(), "ur");
    assert_eq!(rig.run_for_millis(200).type_keys("w").steering(), "u");

    // Turning away from a key that is being held is no chord.
    assert_eq!(rig.type_keys("a").run_for_millis(500).type_keys("aaas").steering(), "d");

    for (key, direction) in [("7", "ul"), ("9", "ur"), ("1", "dl"), ("3", "dr")] {
        assert_eq!(rig.type_keys(key).steering(), direction);
    }
    assert_eq!(rig.type_keys("9d").steering(), "r");
}

#[test]
fn a_click_continues_a_paused_game() {
    let mut rig = TestRig::in_arena();
    rig.type_keys("p").assert_shows("Paused").send(Input::Click(Position::new(5, 15)));
    rig.assert_hides("Paused").run_for_millis(2_010).assert_shows("Time 0:02");
}

#[test]
fn with_key_releases_keys_steer_while_they_are_held() {
    let mut rig = TestRig::in_arena();
    assert_eq!(rig.type_keys("d").send(Input::KeyRelease(Key::Char('d'))).steering(), "stop");
    assert_eq!(rig.type_keys("d").press(Key::Up).steering(), "ur");
    assert_eq!(rig.type_keys("a").steering(), "ul");

    assert_eq!(rig.send(Input::KeyRelease(Key::Char('a'))).steering(), "ur");
    assert_eq!(rig.send(Input::KeyRelease(Key::Up)).steering(), "r");
    // A release still counts if Shift was pressed in the meantime.
    assert_eq!(rig.send(Input::KeyRelease(Key::Char('D'))).steering(), "stop");
}

#[test]
fn a_key_whose_release_was_missed_does_not_stick() {
    let mut rig = TestRig::in_arena();
    rig.type_keys("w").send(Input::KeyRelease(Key::Char('w')));

    // The release of `d` goes to another window.
    rig.type_keys("d").send(Input::Focus(false)).send(Input::Focus(true));

    assert_eq!(rig.type_keys("w").steering(), "u");
    assert_eq!(rig.send(Input::KeyRelease(Key::Char('w'))).steering(), "stop");
}

#[test]
fn holding_the_mouse_moves_the_player_to_the_pointer() {
    let mut rig = TestRig::in_arena();
    assert_eq!(rig.send(Input::Click(Position::new(70, 11))).steering(), "r");

    let screen = rig.send(Input::Drag(Some(Position::new(10, 5)))).run_for_millis(4_000).screen();
    let pointer_row = screen.lines().nth(5).unwrap();
    let around_pointer: String = pointer_row.chars().skip(9).take(3).collect();
    assert!(around_pointer.contains('@'));

    rig.send(Input::Drag(Some(Position::new(70, 20)))).send(Input::Drag(None));
    assert_eq!(rig.steering(), "stop");
}

#[test]
fn late_frames_lose_no_ticks_and_a_long_stall_pauses_the_game() {
    let mut rig = TestRig::in_arena();
    for gap_millis in [700, 1, 800, 500, 1_000, 60_000] {
        rig.elapsed += Duration::from_millis(gap_millis);
        rig.send(Input::Wake);
    }
    assert_eq!(rig.assert_shows("Paused").autosaved_magic().game().ticks(), 60);
}

#[test]
fn the_game_pauses_and_goes_idle_whenever_the_player_cannot_play() {
    fn suspend(rig: &mut TestRig) {
        rig.press(Key::Ctrl('z'));
    }
    fn lose_the_focus(rig: &mut TestRig) {
        rig.send(Input::Focus(false)).send(Input::Focus(true));
    }
    fn sleep(rig: &mut TestRig) {
        // Only the wall clock goes on while a machine sleeps.
        let wall_clock = clock() + chrono::TimeDelta::hours(1);
        rig.app.handle(Input::Wake, Now { elapsed: rig.elapsed, wall_clock });
    }
    fn shrink_the_window(rig: &mut TestRig) {
        rig.resize(30, 10).resize(80, 24);
    }
    fn open_the_menu(rig: &mut TestRig) {
        rig.type_keys("m").press(Key::Esc);
    }
    fn save_and_load(rig: &mut TestRig) {
        rig.type_keys("v\no").click("at-1s   ");
    }
    fn switch_tabs(rig: &mut TestRig) {
        let next_tab = Key::Ctrl('n');
        rig.type_keys("m").click("Game centre");
        rig.press(next_tab).type_keys("d").press(next_tab).press(next_tab);
    }

    let interruptions = [
        suspend,
        lose_the_focus,
        sleep,
        shrink_the_window,
        open_the_menu,
        save_and_load,
        switch_tabs,
    ];
    for interrupt in interruptions {
        let mut rig = TestRig::in_arena();
        rig.type_keys("d").run_for_millis(1_000);
        interrupt(&mut rig);

        rig.assert_shows("Paused");
        assert_eq!(rig.app.next_wake(), None);
        assert!(!rig.app.input_modes().is_real_time);
        let (music, _) = rig.app.music_and_volume();
        assert_eq!(music, None);

        // Only the second before the pause and the second after it are played.
        let session =
            rig.run_for_millis(9_000).click("Resume").run_for_millis(1_000).autosaved_magic();
        assert_eq!(session.game().ticks(), 60);
        assert_eq!(session.game().stick(), Stick::default());
    }
}

#[test]
fn the_game_is_autosaved_every_five_seconds() {
    let mut rig = TestRig::in_arena();
    rig.run_for_millis(12_000);

    let saved = rig.store.latest_autosave::<Magic>().unwrap().saved.unwrap();
    assert_eq!(saved.game.ticks() / TICKS, 10);
}

#[test]
fn a_finished_game_is_ranked_earns_coins_and_can_be_raced_from_the_menu() {
    let mut rig = TestRig::in_arena();
    rig.run_until_idle()
        .assert_shows("Game Over")
        .assert_shows("Kills")
        .assert_shows("Coins +")
        .assert_shows("You are #1");
    let seconds = rig.app.outcome().unwrap().score() as u32;
    let time = crate::kits::realtime::def::format_clock(seconds * TICKS);

    // Leftover steering keys do no harm, and Esc goes to the menu.
    rig.press(Key::Left).type_keys("wasd7913 ").press(Key::Esc);
    rig.assert_shows(&format!("Longest time {time}, yours {time}")).assert_hides("Continue");
    rig.click("Race #1")
        .type_keys("d")
        .run_for_millis(1_000)
        .assert_shows("(&)")
        .assert_shows("(@)");
}

#[test]
fn a_replay_seeks_in_both_directions_and_can_be_taken_over() {
    let mut rig = TestRig::in_arena();
    let played =
        rig.type_keys("d").run_for_millis(500).type_keys("w").run_for_millis(24_500).screen();

    // Open the replay, pause it, and seek to the same moment in steps of five seconds.
    rig.run_until_idle().type_keys("p ");
    for _ in 0..7 {
        rig.press(Key::Right);
    }
    let replayed = rig.press(Key::Left).press(Key::Left).screen();
    assert!(played.lines().skip(3).eq(replayed.lines().skip(3)), "{played}\n{replayed}");

    rig.type_keys("t\np").run_until_idle().assert_shows("Not ranked: the game was assisted");
}

#[test]
fn editing_the_rules_switches_powers_off_and_changes_the_speed() {
    let mut rig = TestRig::in_arena();
    rig.type_keys("m").click("Edit the rules");
    // Switch each of the five powers off, and then raise the speed four times.
    for _ in 0..5 {
        rig.type_keys("\n").press(Key::Down);
    }
    rig.type_keys("\n\n\n\n").assert_shows("200%").click("Done");

    rig.type_keys("p").run_for_millis(2_010).assert_shows("Time 0:04").assert_shows(" off");
    rig.run_until_idle().assert_shows("Kills 0 ").assert_shows("a rule was changed");
}

#[test]
fn the_octagon_needs_premium() {
    let mut rig = TestRig::at_magic_menu(monochrome());
    rig.type_keys("rr").assert_shows("needs premium");
    rig.type_keys("\n").assert_shows("Upgrade to Premium");
}

#[test]
fn sounds_follow_the_game_and_can_be_muted() {
    let mut rig = TestRig::at_magic_menu(monochrome());
    assert_eq!(rig.app.music_and_volume(), (Some(MENU_MUSIC), 60));

    let (music, _) = rig.click("Start").app.music_and_volume();
    assert_eq!(music, Some(ARENA_MUSIC));

    rig.run_until_idle();
    for effect in
        [sound::CLICK, sound::HIT, sound::KILL, sound::HURT, sound::DEATH, sound::GAME_OVER]
    {
        assert!(rig.sounds_played.contains(&effect));
    }

    // F9 mutes.
    rig.sounds_played.clear();
    rig.press(Key::F(9)).click("Again").run_until_idle();
    let (_, volume) = rig.app.music_and_volume();
    assert!(rig.sounds_played.is_empty());
    assert_eq!(volume, 0);
}

#[test]
fn the_maze_has_sound_effects_but_no_music() {
    let mut rig = TestRig::in_maze();
    let (music, _) = rig.type_keys(WIN_142).app.music_and_volume();

    assert_eq!(music, None);
    assert!(rig.sounds_played.starts_with(&[sound::TREASURE, sound::TREASURE]));
    assert!(rig.sounds_played.ends_with(&[sound::WON]));
}

#[test]
fn a_spectator_follows_the_game_tick_by_tick() {
    visits::assert_spectator_sees_the_same::<Magic>();
}

#[test]
fn every_screen_draws_at_every_kind_of_size() {
    const START_GAME: &str = "\n";
    // The keys that lead from the menu to each screen, and some text that is on it.
    let screens = [
        ("", "Longest time"),
        (START_GAME, "Time 0:20"),
        ("\np", "Paused"),
        ("\n?", "Esc close"),
        ("\nm\t\t\t\t\t\t\n", "Rules of this game"),
        ("t", "All time"),
    ];

    for (index, (keys, expected)) in screens.into_iter().enumerate() {
        // Each screen is tried with a different appearance.
        let mut rig = TestRig::at_magic_menu(robustness::appearance_variant(index));
        rig.type_keys(keys).run_for_millis(20_000).assert_shows(expected);

        for width in [40, 41, 79, 80, 81, 158, 500] {
            for height in [16, 22, 23, 24, 43, 200] {
                let screen = rig.resize(width, height).screen();
                if keys == START_GAME {
                    for text in ["Health", "Kills", "Time 0:20"] {
                        assert!(screen.contains(text), "{screen}");
                    }
                }
            }
        }
    }
}
