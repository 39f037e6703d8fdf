//! The screens of missions, levels, the shop and the daily game.

use super::*;
use crate::kits::scroller::engine::{World, pilot};
use crate::kits::scroller::play::Progress;
use crate::play::Session;

impl TestRig {
    /// Has the bot win Ruin Runner's first level for this rig's player, out of sight.
    fn win_first_level(&mut self) -> &mut Self {
        let rules = rules_named::<Runner>("worlds");
        let route = pilot::find_route(&World::new(&rules, Seed::new(1)), |_| false).unwrap();
        let mut session =
            Session::<Runner>::start(rules, Some(Seed::new(1)), &mut SeedSource::new(7));
        for order in route {
            session.act(order).unwrap();
        }
        self.store.finish(&session);
        self.app.run_at_start(|_| {});
        self.send(Input::Wake)
    }
}

#[test]
fn title_levels_shop_play_and_game_over() {
    let mut runner = TestRig::at_main_rules::<Runner>();
    let mut screens = vec![runner.screens_at_both_sizes()];
    screens.push(runner.win_first_level().type_keys("l").screens_at_both_sizes());
    screens.push(runner.type_keys("qb").screens_at_both_sizes());
    screens.push(runner.type_keys("q\nd").resize(80, 24).run_for_millis(1_500).screen());

    let mut jet = TestRig::at_main_rules::<Jet>();
    screens.push(jet.type_keys("\n").run_until_idle().screens_at_both_sizes());
    assert_snapshot!(screens.join("\n"));
}

#[test]
fn the_full_screen_opens_on_the_main_rules_and_classic_is_in_the_menu() {
    let mut rig = TestRig::at_main_rules::<Hop>();
    rig.assert_shows("[ ascent  ]").assert_shows("Missions: Stray rank");
    rig.type_keys("rr").assert_shows("[ classic ]").assert_hides("Missions").assert_hides("[Shop]");
}

#[test]
fn a_level_opens_once_the_one_before_is_won() {
    let mut rig = TestRig::at_main_rules::<Runner>();
    rig.type_keys("l").press(Key::Down).type_keys("\n").assert_shows("locked").type_keys("q");

    rig.win_first_level().type_keys("l").press(Key::Down).type_keys("\n");
    rig.assert_shows("Lives 3").assert_shows("1-2 The Falling Flyover");
}

#[test]
fn gear_from_the_shop_is_worn_in_the_next_game_which_still_verifies() {
    let mut rig = TestRig::at_main_rules::<Jet>();
    rig.type_keys("b\n").assert_shows("You need 200 more gold").type_keys("q");

    rig.store.update_own_progress::<Jet, Progress>(|progress| progress.gold = 230).unwrap();
    rig.type_keys("b\n").assert_shows("You have 30 gold").assert_shows("worn");
    rig.type_keys("q").assert_shows("Gear: lodestone");

    rig.type_keys("\n").run_until_idle().assert_shows("You are #1");
    let top_score = rig.store.scores_or_empty();
    let table = crate::play::ScoreTable::new::<Jet>("jet-voyage", 1);
    let replay = rig.store.ranked_replay::<Jet>(table.rows(&top_score)[0]).unwrap();
    assert_eq!(replay.record.setup().loadout().gear.as_deref(), Some("lodestone"));
    assert!(replay.verify().is_ok());
}

#[test]
fn enter_starts_again_at_once_with_a_marker_at_the_best_distance() {
    let mut rig = TestRig::at_main_rules::<Jet>();
    rig.type_keys("\n").assert_hides("Best ").run_until_idle().assert_shows("Missions:");
    let best = rig.store.progress::<Jet, Progress>().unwrap().best_distance;

    rig.type_keys("\n").assert_shows(&format!("Distance 0  Best {best}"));
    assert!(rig.app.next_wake().is_some());
}

#[test]
fn only_the_first_try_at_the_daily_game_enters_the_days_table() {
    let mut rig = TestRig::at_main_rules::<Hop>();
    rig.press(Key::F(5)).type_keys("p").run_until_idle().assert_shows("#1 for daily");
    rig.type_keys("ra").run_until_idle().assert_shows("Game Over").assert_hides("for daily");
}

#[test]
fn every_level_draws_in_every_appearance() {
    let worlds = rules_named::<Runner>("worlds");
    for level in 1..=12 {
        let mut loadout = worlds.loadout().clone();
        loadout.level = Some(level);
        loadout.best_distance = u32::from(level).pow(8) + 3;
        let session =
            Session::<Runner>::start(worlds.with_loadout(loadout), None, &mut SeedSource::new(1));
        let request =
            realtime::start::StartRequest::Session { session: Box::new(session), ghost: None };

        let preferences = robustness::appearance_variant(usize::from(level) % 6);
        let mut rig = TestRig::local(new_data_folder(), preferences, |app| {
            app.open_first_screens(|cx| realtime::tui::open(cx, request));
        });
        rig.type_keys("df")
            .run_for_millis(1_200)
            .assert_shows("Lives")
            .resize(40, 16)
            .assert_shows("Lives");
    }
}
