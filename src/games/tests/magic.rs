//! Tests of the screens that all real-time games share, using Magic Simulation as the game.

use insta::assert_snapshot;

use super::*;
use crate::games::magic::engine::Magic;
use crate::games::magic::sounds::{ARENA_MUSIC, MENU_MUSIC};
use crate::model::realtime::{Live, Stick, TICKS};
use crate::play::{Session, sound};

impl Rig {
    fn at_magic_menu(preference_sources: PreferenceSources) -> Self {
        let folder = Rc::new(tempfile::tempdir().unwrap());
        Self::local(folder, preference_sources, open_real_time::<Magic>)
    }

    /// Starts a game of Magic Simulation on seed 1.
    fn in_arena() -> Self {
        let mut rig = Self::at_magic_menu(plain());
        rig.press(Key::Enter);
        rig
    }

    /// Makes the app autosave, and reads the kept game back.
    fn kept_magic(&mut self) -> Session<Magic> {
        self.app.leave();
        self.give(Input::Wake);
        self.store.latest_kept().unwrap().open(&mut SeedSource::new(0)).unwrap()
    }

    /// Lets a few ticks pass, and returns the player's direction as an order, such as `ur`.
    fn steering(&mut self) -> String {
        self.pass(100).kept_magic().game().stick().into()
    }
}

#[test]
fn menu_arena_pause_help_and_game_over() {
    let mut rig = Rig::at_magic_menu(plain());
    let menu = rig.at_both_sizes();
    let arena = rig.resize(80, 24).keys("\n").pass(31_000).screen();
    let paused = rig.keys("p").at_both_sizes();
    let help = rig.keys("?").at_both_sizes();
    let game_over = rig.keys("qp").at_both_sizes();
    assert_snapshot!([menu, arena, paused, help, game_over].join("\n"));
}

#[test]
fn without_key_releases_a_key_steers_until_another_is_pressed() {
    let mut rig = Rig::in_arena();
    assert_eq!(rig.keys("d").steering(), "r");
    assert_eq!(rig.keys("dddd").steering(), "r");
    assert_eq!(rig.keys("w").steering(), "u");
    assert_eq!(rig.keys(" ").steering(), "stop");

    let order_count = rig.kept_magic().record().actions().len();
    assert_eq!(order_count, 6, "a repeated key is not recorded, and consecutive waits are joined");
}

#[test]
fn with_key_releases_keys_steer_while_they_are_held() {
    let mut rig = Rig::in_arena();
    assert_eq!(rig.keys("d").give(Input::Release(Key::Char('d'))).steering(), "stop");
    assert_eq!(rig.keys("d").press(Key::Up).steering(), "ur");
    assert_eq!(rig.keys("a").steering(), "ul");

    assert_eq!(rig.give(Input::Release(Key::Char('a'))).steering(), "ur");
    assert_eq!(rig.give(Input::Release(Key::Up)).steering(), "r");
    // A release still counts if Shift was pressed in the meantime.
    assert_eq!(rig.give(Input::Release(Key::Char('D'))).steering(), "stop");
}

#[test]
fn holding_the_mouse_moves_the_player_to_the_pointer() {
    let mut rig = Rig::in_arena();
    assert_eq!(rig.give(Input::Click(Position::new(70, 11))).steering(), "r");

    let screen = rig.give(Input::Drag(Some(Position::new(10, 5)))).pass(4_000).screen();
    let pointer_row = screen.lines().nth(5).unwrap();
    let around_pointer: String = pointer_row.chars().skip(9).take(3).collect();
    assert!(around_pointer.contains('@'));

    rig.give(Input::Drag(Some(Position::new(70, 20)))).give(Input::Drag(None));
    assert_eq!(rig.steering(), "stop");
}

#[test]
fn late_frames_lose_no_ticks_and_a_long_stall_pauses_the_game() {
    let mut rig = Rig::in_arena();
    for gap_millis in [700, 1, 2_000, 300, 60_000] {
        rig.elapsed += Duration::from_millis(gap_millis);
        rig.give(Input::Wake);
    }
    assert_eq!(rig.sees("Paused").kept_magic().game().ticks(), 90);
}

#[test]
fn the_game_pauses_and_goes_idle_whenever_the_player_cannot_play() {
    fn suspend(rig: &mut Rig) {
        rig.press(Key::Ctrl('z'));
    }
    fn shrink_the_window(rig: &mut Rig) {
        rig.resize(30, 10).resize(80, 24);
    }
    fn open_the_menu(rig: &mut Rig) {
        rig.keys("m").press(Key::Esc);
    }
    fn save_and_load(rig: &mut Rig) {
        rig.keys("v\no").click("at-1s   ");
    }
    fn switch_tabs(rig: &mut Rig) {
        let next_tab = Key::Ctrl('n');
        rig.keys("m").click("Game centre");
        rig.press(next_tab).keys("d").press(next_tab).press(next_tab);
    }

    for interrupt in [suspend, shrink_the_window, open_the_menu, save_and_load, switch_tabs] {
        let mut rig = Rig::in_arena();
        rig.keys("d").pass(1_000);
        interrupt(&mut rig);

        rig.sees("Paused");
        assert_eq!(rig.app.next_wake(), None);
        assert!(!rig.app.modes().is_live);
        let (music, _) = rig.app.sound();
        assert_eq!(music, None);

        // Only the second before the pause and the second after it are played.
        let session = rig.pass(9_000).click("Go on").pass(1_000).kept_magic();
        assert_eq!(session.game().ticks(), 60);
        assert_eq!(session.game().stick(), Stick::default());
    }
}

#[test]
fn the_game_is_autosaved_every_five_seconds() {
    let mut rig = Rig::in_arena();
    rig.pass(12_000);

    let saved = rig.store.latest_kept::<Magic>().unwrap().saved.unwrap();
    assert_eq!(saved.game.ticks() / TICKS, 10);
}

#[test]
fn a_finished_game_is_ranked_earns_coins_and_can_be_raced_from_the_menu() {
    let mut rig = Rig::in_arena();
    rig.wait().sees("Game Over").sees("Kills").sees("Coins +").sees("You are #1");
    let seconds = rig.app.outcome().unwrap().score() as u32;
    let time = crate::kits::realtime::def::clock(seconds * TICKS);

    // Leftover steering keys do no harm, and Enter goes to the menu.
    rig.press(Key::Left).keys("wasd \n");
    rig.sees(&format!("Longest time {time}, yours {time}")).sees_no("Continue");
    rig.click("Race #1").keys("d").pass(1_000).sees("(&)").sees("(@)");
}

#[test]
fn a_replay_seeks_in_both_directions_and_can_be_taken_over() {
    let mut rig = Rig::in_arena();
    let played = rig.keys("d").pass(500).keys("w").pass(24_500).screen();

    // Open the replay, pause it, and seek to the same moment in steps of five seconds.
    rig.wait().keys("p ");
    for _ in 0..7 {
        rig.press(Key::Right);
    }
    let replayed = rig.press(Key::Left).press(Key::Left).screen();
    assert!(played.lines().skip(3).eq(replayed.lines().skip(3)), "{played}\n{replayed}");

    rig.keys("t\np").wait().sees("Not ranked: the game was assisted");
}

#[test]
fn editing_the_rules_switches_powers_off_and_changes_the_speed() {
    let mut rig = Rig::in_arena();
    rig.keys("m").click("Edit the rules");
    // Switch each of the five powers off, and then raise the speed four times.
    for _ in 0..5 {
        rig.keys("\n").press(Key::Down);
    }
    rig.keys("\n\n\n\n").sees("200%").click("Done");

    rig.keys("p").pass(2_010).sees("Time 0:04").sees(" off");
    rig.wait().sees("Kills 0 ").sees("a rule was changed");
}

#[test]
fn the_octagon_needs_premium() {
    let mut rig = Rig::at_magic_menu(plain());
    rig.keys("rr").sees("needs premium");
    rig.keys("\n").sees("Upgrade to Premium");
}

#[test]
fn sounds_follow_the_game_and_can_be_muted() {
    let mut rig = Rig::at_magic_menu(plain());
    assert_eq!(rig.app.sound(), (Some(MENU_MUSIC), 60));

    let (music, _) = rig.click("Start").app.sound();
    assert_eq!(music, Some(ARENA_MUSIC));

    rig.wait();
    for effect in
        [sound::CLICK, sound::HIT, sound::KILL, sound::HURT, sound::DEATH, sound::GAME_OVER]
    {
        assert!(rig.heard.contains(&effect));
    }

    // F9 mutes.
    rig.heard.clear();
    rig.press(Key::F(9)).click("Again").wait();
    let (_, volume) = rig.app.sound();
    assert!(rig.heard.is_empty());
    assert_eq!(volume, 0);
}

#[test]
fn the_maze_has_sound_effects_but_no_music() {
    let mut rig = Rig::playing();
    let (music, _) = rig.keys(WIN_142).app.sound();

    assert_eq!(music, None);
    assert!(rig.heard.starts_with(&[sound::TREASURE, sound::TREASURE]));
    assert!(rig.heard.ends_with(&[sound::WON]));
}

#[test]
fn a_spectator_follows_the_game_tick_by_tick() {
    let server = visits::Hall::new();
    let mut player = server.admit(plain(), open_real_time::<Magic>);
    let mut spectator = server.admit(plain(), open_arcade);
    player.keys("\nd").pass(500);
    spectator.keys("gw\n").sees("Watching ~guest");

    // Only the title bars differ.
    let played = player.pass(2_000).screen();
    let watched = spectator.give(Input::Wake).screen();
    assert!(played.lines().skip(1).eq(watched.lines().skip(1)));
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
        let mut rig = Rig::at_magic_menu(robustness::look_number(index));
        rig.keys(keys).pass(20_000).sees(expected);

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
