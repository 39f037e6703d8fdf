//! Tests of the three scrollers in the full-screen app: their screens, keys and mouse.

mod career;
mod taps;

use insta::assert_snapshot;

use super::*;
use crate::games::hop::Hop;
use crate::games::jet::Jet;
use crate::games::runner::Runner;
use crate::kits::scroller::sounds;
use crate::model::Game;
use crate::model::realtime::Live;

/// What was read back from an autosave.
struct AutosavedScroller<G> {
    game: G,
    /// Every order that was played, separated by spaces.
    orders: String,
}

fn open_main_rules<G: RealTimeGame>(app: &mut App) {
    app.open_first_screens(|cx| {
        let card = realtime::tui::card::<G>();
        cx.new_tab(card);
        (card.open)(cx);
    });
}

impl TestRig {
    fn at_scroller_menu<G: RealTimeGame>(preference_sources: PreferenceSources) -> Self {
        let folder = Rc::new(tempfile::tempdir().unwrap());
        Self::local(folder, preference_sources, open_real_time::<G>)
    }

    /// Starts at the title screen of a scroller, as the game centre opens it.
    fn at_main_rules<G: RealTimeGame>() -> Self {
        Self::local(new_data_folder(), monochrome(), open_main_rules::<G>)
    }

    /// Makes the app autosave, and reads the kept game back.
    fn autosaved_scroller<G: RealTimeGame>(&mut self) -> AutosavedScroller<G> {
        self.app.shut_down();
        self.send(Input::Wake);

        let saved = self.store.latest_autosave::<G>().unwrap().saved.unwrap();
        let orders: Vec<String> = saved.record.actions().iter().map(ToString::to_string).collect();
        AutosavedScroller { game: saved.game.clone(), orders: orders.join(" ") }
    }
}

#[test]
fn menu_play_and_help_of_each() {
    /// Returns the menu, the game at two sizes after `keys` and `millis`, and the help.
    fn screens<G: RealTimeGame>(keys: &str, millis: u64) -> String {
        let mut rig = TestRig::at_scroller_menu::<G>(monochrome());
        let menu = rig.screen();
        let game = rig.type_keys(keys).run_for_millis(millis).screen();
        let small_game = rig.resize(40, 16).screen();
        let help = rig.resize(80, 24).type_keys("?").screen();
        [menu, game, small_game, help].join("\n")
    }

    let tours =
        [screens::<Runner>("\nd", 2_400), screens::<Jet>("\n", 3_300), screens::<Hop>("\n", 400)];
    assert_snapshot!(tours.join("\n"));
}

#[test]
fn without_key_releases_jumping_or_firing_does_not_stop_the_run() {
    let mut rig = TestRig::at_scroller_menu::<Runner>(monochrome());
    rig.type_keys("\nd").run_for_millis(101);
    rig.type_keys(" ").run_for_millis(100);
    rig.type_keys("ff").run_for_millis(100);
    rig.type_keys("s").run_for_millis(100);

    assert_eq!(rig.autosaved_scroller::<Runner>().orders, "r +3 jump +3 fire +3 stop +3");
    assert!(rig.sounds_played.ends_with(&[sounds::JUMP, sounds::SHOT]));
}

#[test]
fn thrust_lasts_while_its_key_or_the_mouse_is_held() {
    let mut rig = TestRig::at_scroller_menu::<Jet>(monochrome());
    let release_space = Input::KeyRelease(Key::Char(' '));

    // The first release shows the app that this terminal reports them.
    rig.type_keys("\n ").send(release_space.clone()).run_for_millis(101);
    rig.type_keys(" ").run_for_millis(500).send(release_space).run_for_millis(100);
    rig.send(Input::Click(Position::new(60, 20)))
        .run_for_millis(100)
        .send(Input::Drag(None))
        .run_for_millis(100);

    assert_eq!(rig.autosaved_scroller::<Jet>().orders, "+3 jump u +15 stop +3 jump u +3 stop +3");
}

#[test]
fn the_mouse_keeps_steering_the_runner_as_the_view_scrolls() {
    let mut rig = TestRig::at_scroller_menu::<Runner>(monochrome());
    rig.type_keys("\n").send(Input::Click(Position::new(60, 18))).run_for_millis(3_000);

    let game = rig.autosaved_scroller::<Runner>().game;
    assert!(game.view().camera().x() > 0);
    assert_eq!(String::from(game.stick()), "r");
}

#[test]
fn a_finished_game_is_ranked_earns_coins_and_can_be_replayed_and_raced() {
    let mut rig = TestRig::at_scroller_menu::<Jet>(monochrome());
    rig.type_keys("\n")
        .run_until_idle()
        .assert_shows("Game Over")
        .assert_shows("Points")
        .assert_shows("coins +1")
        .assert_shows("You are #1");
    rig.resize(40, 16).assert_shows("Points").assert_shows("coins +1").resize(80, 24);
    let score = rig.app.outcome().unwrap().score();

    rig.type_keys("p").run_for_millis(1_000).assert_shows("Replay of");
    rig.type_keys("q").press(Key::Esc).assert_shows(&format!("Best score {score},"));
    rig.click("Race #1").type_keys(" ").run_for_millis(400).assert_shows("(&)").assert_shows("(@)");
}

#[test]
fn power_ups_can_be_switched_off_from_the_menu() {
    let mut rig = TestRig::at_scroller_menu::<Hop>(monochrome());
    rig.type_keys("\nm")
        .click("Edit the rules")
        .assert_shows("Power-ups")
        .type_keys("\n")
        .click("Done");
    rig.type_keys("p").run_for_millis(101);

    assert_eq!(rig.autosaved_scroller::<Hop>().orders, "power-ups=false +3");
}

#[test]
fn destiny_roll_links_to_each_scroller() {
    for title in ["Ruin Runner", "Scrap Jet", "Tower Hop"] {
        let mut rig = TestRig::at_arcade_home();
        rig.type_keys("g3").choose_starters();
        rig.click(&format!("[{title}]")).assert_shows("Best score").assert_shows(title);
    }
}

#[test]
fn a_spectator_sees_what_the_player_sees() {
    visits::assert_spectator_sees_the_same::<Runner>();
}

#[test]
fn each_scroller_draws_in_every_appearance_and_at_every_kind_of_size() {
    /// The keys to press at the menu. Each sequence is tried with a different appearance.
    const KEY_SEQUENCES: [&str; 6] = ["", "\nd ", "\n?", "\n ", "\nd", "\n"];
    const SIZES: [(u16, u16); 6] = [(40, 16), (41, 23), (79, 24), (80, 22), (158, 43), (500, 200)];

    fn draw_everything<G: RealTimeGame>() {
        for (index, keys) in KEY_SEQUENCES.into_iter().enumerate() {
            let mut rig = TestRig::at_scroller_menu::<G>(robustness::appearance_variant(index));
            rig.type_keys(keys).run_for_millis(1_500);

            let shows_menu_or_help = matches!(keys, "" | "\n?");
            for (width, height) in SIZES {
                let screen = rig.resize(width, height).screen();
                if !shows_menu_or_help {
                    for label in ["Lives", "Score", "Gold"] {
                        assert!(screen.contains(label), "{screen}");
                    }
                }
            }
        }
    }

    draw_everything::<Runner>();
    draw_everything::<Jet>();
    draw_everything::<Hop>();
}
