//! Tests of the gauntlet's screens.

use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;
use crate::games::magic::gauntlet::engine::{
    Activity, Bullet, Effect as Visual, Enemy, Gauntlet, Kind, Power, Pressure, RUN_TICKS, State,
    Zone,
};
use crate::games::magic::gauntlet::sounds::music_for;
use crate::kits::realtime::start::StartRequest;
use crate::model::Game;
use crate::model::realtime::{Order, Point, TICKS};
use crate::play::Session;
use crate::store::{FileKind, Saved};
use crate::testing::mutations::check_mutations;

const SAVE: &str = include_str!("../../../tests/formats/v1-gauntlet/saves/gauntlet/boss.toml");

fn in_colour(flags: &[(&str, &str)]) -> PreferenceSources {
    let flags = flags.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    monochrome().for_player(terminal_with(ColourDepth::True, true), flags)
}

impl TestRig {
    fn at_gauntlet_menu() -> Self {
        Self::local(new_data_folder(), monochrome(), open_real_time::<Gauntlet>)
    }

    /// Opens the stored fight with the first boss, paused, after `edit` has changed it.
    fn in_boss_fight(preferences: PreferenceSources, edit: impl FnOnce(&mut State)) -> Self {
        let mut saved = Saved::<Gauntlet>::parse(SAVE).unwrap();
        let mut state = saved.game.snapshot();
        edit(&mut state);
        saved.game = Gauntlet::restore(saved.record.setup(), saved.record.seed(), state).unwrap();
        Self::with_saved_run(preferences, saved)
    }

    fn with_saved_run(preferences: PreferenceSources, saved: Saved<Gauntlet>) -> Self {
        let session = Box::new(Session::load(saved, &mut SeedSource::new(0)));
        Self::local(new_data_folder(), preferences, |app| {
            app.open_first_screens(|cx| {
                cx.new_tab(realtime::tui::card::<Gauntlet>());
                realtime::tui::open(cx, StartRequest::Session { session, ghost: None });
            });
        })
    }

    /// Stands still, and takes the first choice of every offer, until the run is lost.
    fn lose_the_run(&mut self) -> &mut Self {
        for _ in 0..20 {
            if !self.run_until_idle().screen().contains("Game Over") {
                self.run_for_millis(500).type_keys("1");
            }
        }
        self.assert_shows("Game Over")
    }

    fn count_cells_of(&mut self, colour: u32) -> usize {
        let colour = Color::from_u32(colour);
        self.app
            .frame()
            .text
            .content
            .iter()
            .filter(|cell| cell.fg == colour || cell.bg == colour)
            .count()
    }
}

#[test]
fn menu_offer_fight_help_end_and_statistics() {
    let mut rig = TestRig::at_gauntlet_menu();
    let menu = rig.screens_at_both_sizes();
    let offer = rig.type_keys("\n").screens_at_both_sizes();
    let help = rig.resize(80, 44).type_keys("?").screen();
    let end = rig.type_keys("q").lose_the_run().screens_at_both_sizes();
    let stats = rig.resize(80, 40).press(Key::Esc).type_keys("s").screen();
    let fight = TestRig::in_boss_fight(monochrome(), |_| {}).type_keys("p").screen();
    assert_snapshot!([menu, offer, fight, help, end, stats].join("\n"));
}

#[test]
fn an_offer_stops_the_clock_and_takes_a_key_a_selection_or_a_click() {
    let picks: [fn(&mut TestRig); 3] = [
        |rig| _ = rig.type_keys("3"),
        |rig| _ = rig.press(Key::Down).type_keys("s\n"),
        |rig| _ = rig.click("Sends a wave"),
    ];
    for pick in picks {
        let mut rig = TestRig::at_gauntlet_menu();
        rig.type_keys("\ndp").run_for_millis(5_000).assert_shows(" 0:00 of");
        assert_eq!(rig.app.next_wake(), None);

        pick(&mut rig);
        rig.assert_shows("Water 1").run_for_millis(1_010).assert_shows(" 0:01 of");
    }
}

#[test]
fn a_key_that_was_meant_for_steering_does_not_pick() {
    let mut rig = TestRig::in_boss_fight(monochrome(), |state| state.offers_owed = 1);
    // The 3 of the number pad steers down and right, and is held for a second.
    for _ in 0..30 {
        rig.type_keys("3").run_for_millis(35);
    }
    rig.assert_shows("choose an upgrade");
    rig.run_for_millis(200).type_keys("3").assert_hides("choose an upgrade");
}

#[test]
fn a_run_that_is_left_at_an_offer_continues_there_from_either_menu() {
    let mut rig = TestRig::at_gauntlet_menu();
    rig.type_keys("\n1").run_until_idle().assert_shows("Level 2: choose");
    let offer = rig.screen();

    let mut next = TestRig::local(rig.folder.clone(), monochrome(), open_real_time::<Gauntlet>);
    next.type_keys("r").assert_shows("[ classic ]").assert_shows("Seed  1").type_keys("c");
    assert_eq!(next.screen(), offer);
}

#[test]
fn the_card_opens_the_gauntlet_and_the_rules_go_round_through_the_classic_ones() {
    let mut rig = TestRig::at_arcade_home();
    rig.type_keys("g2");
    for rules in ["gauntlet", "classic", "sparse", "octagon", "gauntlet"] {
        rig.assert_shows(rules).type_keys("r");
    }
}

#[test]
fn what_is_not_earned_cannot_be_started() {
    let mut rig = TestRig::at_gauntlet_menu();
    rig.type_keys("h").assert_shows("Comet").assert_shows("To earn: defeat the Prism");
    rig.type_keys("\n").assert_shows("Not earned yet").press(Key::Esc);
    rig.type_keys("hhhd").assert_shows("To earn: win a run");
    rig.type_keys("dd\n").assert_shows("Choose your first power");
}

#[test]
fn the_end_shows_the_damage_and_the_achievements_and_enter_starts_again() {
    let mut rig = TestRig::with_saved_run(monochrome(), Saved::parse(SAVE).unwrap());
    rig.type_keys("p").lose_the_run().assert_shows("killed by").assert_shows("Damage");
    rig.assert_shows("Earned: Reaction").assert_shows("You are #1");
    rig.type_keys("\n").assert_shows("Choose your first power");
}

#[test]
fn lasting_twelve_minutes_wins() {
    let mut rig = TestRig::in_boss_fight(monochrome(), |state| state.tick = RUN_TICKS - 2 * TICKS);
    rig.type_keys("p").run_until_idle().assert_shows("V I C T O R Y").assert_shows("Time 12:00");
}

#[test]
fn the_music_follows_the_pressure() {
    let pressures = [Pressure::Rising, Pressure::Surge, Pressure::Lull, Pressure::Boss];
    for (second, pressure) in [5, 30, 50, 55].into_iter().zip(pressures) {
        let mut rig = TestRig::in_boss_fight(monochrome(), |state| {
            state.tick = second * TICKS;
            state.enemies.retain(|_| pressure == Pressure::Boss);
        });
        let (music, _) = rig.type_keys("p").app.music_and_volume();
        assert_eq!(music, Some(music_for(pressure)));
        assert_eq!(pressures.iter().filter(|&&other| Some(music_for(other)) == music).count(), 1);
    }
}

#[test]
fn shaking_and_flashing_can_be_switched_off() {
    let just_hurt = |flags: &[(&str, &str)], hurt_ticks| {
        let mut rig = TestRig::in_boss_fight(in_colour(flags), |state| {
            state.player.hurt_ticks = hurt_ticks;
            state.effects.clear();
            for enemy in &mut state.enemies {
                enemy.flash_ticks = hurt_ticks / 15;
            }
        });
        rig.type_keys("p").app.frame().text.clone()
    };
    let moments_later = just_hurt(&[], 1);
    assert!(just_hurt(&[("shaking", "off"), ("flashing", "off")], 15) == moments_later);
    assert!(just_hurt(&[("shaking", "off")], 15) != moments_later);
    assert!(just_hurt(&[("flashing", "off")], 15) != moments_later);
}

#[test]
fn no_crowd_hides_the_player_or_a_shot() {
    let count_cells = |is_crowded: bool| {
        let mut rig = TestRig::in_boss_fight(in_colour(&[]), |state| {
            let player = state.player.position;
            let position = player + Point::new(6 * Point::PIXEL, 0);
            state.bullets =
                vec![Bullet { source: Kind::Gunner, position, velocity: Point::default(), age: 0 }];
            state.enemies.clear();
            state.effects.clear();
            for centre in [player, position].into_iter().filter(|_| is_crowded) {
                state.enemies.push(Enemy {
                    activity: Activity::Moving,
                    ..Enemy::new(Kind::Hulk, centre, 100)
                });
                state
                    .effects
                    .push((Visual::Blast(Zone::circle(centre, Point::PIXEL), Power::Fire), 0));
            }
        });
        rig.type_keys("p");
        [rig.count_cells_of(0x90fffa), rig.count_cells_of(0xff0000)]
    };
    assert!(count_cells(false).iter().all(|&count| count >= 3));
    assert_eq!(count_cells(true), count_cells(false));
}

#[test]
fn a_spectator_sees_the_offer_and_then_the_run() {
    let server = visits::TestServer::new();
    let mut player = server.connect(monochrome(), open_real_time::<Gauntlet>);
    let mut spectator = server.connect(monochrome(), open_arcade);
    player.type_keys("\n");
    spectator.type_keys("gw\n").assert_shows("Choose your first power");

    let played = player.type_keys("1d").run_for_millis(2_000).screen();
    let watched = spectator.send(Input::Wake).screen();
    assert!(played.lines().skip(1).eq(watched.lines().skip(1)));
}

#[test]
fn a_fight_an_offer_and_the_end_draw_at_every_kind_of_size() {
    let mut appearances: Vec<_> = (0..4).map(robustness::appearance_variant).collect();
    appearances.push(images::with_images());
    for appearance in appearances {
        let mut rig = TestRig::in_boss_fight(appearance, |state| {
            state.offers_owed = 1;
            state.player.health = 1;
        });
        let steps: [fn(&mut TestRig); 3] = [
            |rig| _ = rig.assert_shows("Health"),
            |rig| _ = rig.type_keys("p").run_until_idle().assert_shows("choose an upgrade"),
            |rig| _ = rig.lose_the_run(),
        ];
        for step in steps {
            step(&mut rig);
            for (width, height) in [(40, 16), (41, 60), (79, 22), (300, 17), (160, 48), (80, 24)] {
                rig.resize(width, height).screen();
            }
        }
    }
}

#[test]
fn no_edited_save_causes_a_panic() {
    // Without its long list of actions, the changes fall on the numbers of the state.
    let is_kept = |line: &&str| !line.starts_with("actions");
    let lines: Vec<_> =
        ["actions = \"\""].into_iter().chain(SAVE.lines().filter(is_kept)).collect();
    let checked = std::cell::Cell::new(0);

    check_mutations(&[lines.join("\n").leak()], |text| {
        let Ok(mut saved) = Saved::<Gauntlet>::parse(text) else { return false };
        assert_eq!(saved.kind, FileKind::Save);
        saved.game.json_fields();
        _ = saved.game.act(Order::Wait(3));
        checked.set(checked.get() + 1);
        if checked.get() % 10 == 0 {
            TestRig::with_saved_run(in_colour(&[]), saved).screen();
        }
        true
    });
}
