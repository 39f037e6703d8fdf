//! The screens that real-time games share, with Magic Simulation on them.

use insta::assert_snapshot;

use super::*;
use crate::games::magic::engine::Magic;
use crate::model::realtime::{Live, Stick};
use crate::play::{Session, sound};

impl Rig {
    fn magic_menu(preference_sources: PreferenceSources) -> Self {
        Self::local(
            Rc::new(tempfile::tempdir().unwrap()),
            preference_sources,
            open_real_time::<Magic>,
        )
    }

    fn in_arena() -> Self {
        let mut rig = Self::magic_menu(plain());
        rig.press(Key::Enter);
        rig
    }

    /// The game as it would be kept now.
    fn kept(&mut self) -> Session<Magic> {
        self.app.leave();
        self.give(Input::Wake).store.latest_kept().unwrap().open(&mut SeedSource::new(0)).unwrap()
    }

    fn steering(&mut self) -> String {
        self.pass(100).kept().game().stick().into()
    }
}

#[test]
fn menu_arena_pause_help_and_game_over() {
    let mut rig = Rig::magic_menu(plain());
    let menu = rig.at_both_sizes();
    let arena = rig.resize(80, 24).keys("\n").pass(31_000).screen();
    let (paused, help) = (rig.keys("p").at_both_sizes(), rig.keys("?").at_both_sizes());
    assert_snapshot!([menu, arena, paused, help, rig.keys("qp").at_both_sizes()].join("\n"));
}

#[test]
fn without_releases_a_key_steers_until_another_does() {
    let mut rig = Rig::in_arena();
    assert_eq!(
        ["d", "dddd", "w", " "].map(|keys| rig.keys(keys).steering()),
        ["r", "r", "u", "stop"]
    );
    assert_eq!(
        rig.kept().record().actions().len(),
        6,
        "repeats are no orders, and waits are joined"
    );
}

#[test]
fn with_releases_keys_steer_while_they_are_held() {
    let mut rig = Rig::in_arena();
    let release = |rig: &mut Rig, key| rig.give(Input::Release(key)).steering();
    assert_eq!(release(rig.keys("d"), Key::Char('d')), "stop");
    assert_eq!(rig.keys("d").press(Key::Up).steering(), "ur");
    assert_eq!(rig.keys("a").steering(), "ul");
    assert_eq!(
        [Key::Char('a'), Key::Up, Key::Char('D')].map(|key| release(&mut rig, key)),
        ["ur", "r", "stop"]
    );
}

#[test]
fn holding_the_mouse_leads_the_player_there() {
    let mut rig = Rig::in_arena();
    assert_eq!(rig.give(Input::Click(Position::new(70, 11))).steering(), "r");
    rig.give(Input::Drag(Some(Position::new(10, 5)))).pass(4_000);
    assert!(rig.screen().lines().nth(5).unwrap().chars().skip(9).take(3).any(|it| it == '@'));
    assert_eq!(
        rig.give(Input::Drag(Some(Position::new(70, 20)))).give(Input::Drag(None)).steering(),
        "stop"
    );
}

#[test]
fn late_frames_cost_no_tick_and_a_long_absence_pauses() {
    let mut rig = Rig::in_arena();
    for gap in [700, 1, 2_000, 300, 60_000] {
        rig.elapsed += Duration::from_millis(gap);
        rig.give(Input::Wake);
    }
    assert_eq!(rig.sees("Paused").kept().game().ticks(), 90);
}

#[test]
fn it_pauses_by_itself_whenever_the_player_cannot_play_and_is_then_idle() {
    let interruptions: [fn(&mut Rig); 5] = [
        |rig| _ = rig.press(Key::Ctrl('z')),
        |rig| _ = rig.resize(30, 10).resize(80, 24),
        |rig| _ = rig.keys("m").press(Key::Esc),
        |rig| _ = rig.keys("v\no").click("at-1s   "),
        |rig| {
            _ = rig
                .keys("m")
                .click("Game centre")
                .press(Key::Ctrl('n'))
                .keys("d")
                .press(Key::Ctrl('n'))
                .press(Key::Ctrl('n'))
        },
    ];
    for interrupt in interruptions {
        let mut rig = Rig::in_arena();
        interrupt(rig.keys("d").pass(1_000));
        assert_eq!(
            (rig.sees("Paused").app.next_wake(), rig.app.modes().is_live, rig.app.sound().0),
            (None, false, None)
        );
        let game = rig.pass(9_000).click("Go on").pass(1_000).kept().game().clone();
        assert_eq!((game.ticks(), game.stick()), (60, Stick::default()));
    }
}

#[test]
fn it_is_kept_every_five_seconds() {
    let mut rig = Rig::in_arena();
    assert_eq!(
        rig.pass(12_000).store.latest_kept::<Magic>().unwrap().saved.unwrap().game.ticks() / 30,
        10
    );
}

#[test]
fn game_over_ranks_pays_and_leads_to_the_menu_and_to_a_race() {
    let mut rig = Rig::in_arena();
    rig.wait().sees("Game Over").sees("Kills").sees("Coins +").sees("You are #1");
    let time = crate::kits::realtime::def::clock(rig.app.outcome().unwrap().score() as u32 * 30);
    rig.press(Key::Left)
        .keys("wasd \n")
        .sees(&format!("Longest time {time}, yours {time}"))
        .sees_no("Continue");
    rig.click("Race #1").keys("d").pass(1_000).sees("(&)").sees("(@)");
}

#[test]
fn a_replay_goes_both_ways_and_can_be_taken_over() {
    let mut rig = Rig::in_arena();
    let live = rig.keys("d").pass(500).keys("w").pass(24_500).screen();
    rig.wait().keys("p ");
    let keys = [Key::Right; 7].into_iter().chain([Key::Left; 2]);
    let replayed = keys.fold(&mut rig, Rig::press).screen();
    assert!(live.lines().skip(3).eq(replayed.lines().skip(3)), "{live}\n{replayed}");
    rig.keys("t\np").wait().sees("Not ranked: the game was assisted");
}

#[test]
fn live_rules_silence_a_power_and_change_the_pace() {
    let mut rig = Rig::in_arena();
    rig.keys("m").click("Edit the rules");
    (0..5).for_each(|_| _ = rig.keys("\n").press(Key::Down));
    rig.keys("\n\n\n\n")
        .sees("200%")
        .click("Done")
        .keys("p")
        .pass(2_010)
        .sees("Time 0:04")
        .sees(" off");
    rig.wait().sees("Kills 0 ").sees("a rule was changed");
}

#[test]
fn the_octagon_needs_premium() {
    Rig::magic_menu(plain()).keys("rr").sees("needs premium").keys("\n").sees("Upgrade to Premium");
}

#[test]
fn sounds_follow_the_game_and_the_preferences() {
    let mut rig = Rig::magic_menu(plain());
    assert_eq!(rig.app.sound(), (Some(crate::games::magic::sounds::MENU_MUSIC), 60));
    assert_eq!(rig.click("Start").app.sound().0, Some(crate::games::magic::sounds::ARENA_MUSIC));
    rig.wait();
    assert!(
        [sound::CLICK, sound::HIT, sound::KILL, sound::HURT, sound::DEATH, sound::GAME_OVER]
            .iter()
            .all(|it| rig.heard.contains(it))
    );
    rig.heard.clear();
    assert_eq!((rig.press(Key::F(9)).click("Again").wait().heard.len(), rig.app.sound().1), (0, 0));

    let mut maze = Rig::playing();
    assert_eq!(maze.keys(WIN_142).app.sound().0, None);
    assert!(
        maze.heard.starts_with(&[sound::TREASURE, sound::TREASURE])
            && maze.heard.ends_with(&[sound::WON])
    );
}

#[test]
fn a_spectator_follows_it_tick_by_tick() {
    let hall = visits::Hall::new();
    let (mut player, mut spectator) =
        (hall.admit(plain(), open_real_time::<Magic>), hall.admit(plain(), open_arcade));
    player.keys("\nd").pass(500);
    spectator.keys("gw\n").sees("Watching ~guest");
    let (played, watched) = (player.pass(2_000).screen(), spectator.give(Input::Wake).screen());
    assert!(played.lines().skip(1).eq(watched.lines().skip(1)));
}

#[test]
fn every_screen_draws_at_every_kind_of_size() {
    let routes = [
        ("", "Longest time"),
        ("\n", "Time 0:20"),
        ("\np", "Paused"),
        ("\n?", "Esc close"),
        ("\nm\t\t\t\t\t\t\n", "Rules of this game"),
        ("t", "All time"),
    ];
    for (number, (route, words)) in routes.into_iter().enumerate() {
        let mut rig = Rig::magic_menu(robustness::look_number(number));
        rig.keys(route).pass(20_000).sees(words);
        for (width, height) in [40, 41, 79, 80, 81, 158, 500]
            .into_iter()
            .flat_map(|width| [16, 22, 23, 24, 43, 200].map(|height| (width, height)))
        {
            let screen = rig.resize(width, height).screen();
            assert!(
                route != "\n"
                    || ["Health", "Kills", "Time 0:20"].iter().all(|it| screen.contains(it)),
                "{screen}"
            );
        }
    }
}
