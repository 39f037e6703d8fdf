//! The controls on a terminal that reports no key releases, with short and long repeat delays.

use super::*;
use crate::kits::scroller::engine::TILE;

const REPEAT_DELAYS: [u64; 4] = [250, 400, 500, 660];
const REPEAT_GAP: u64 = 33;

impl TestRig {
    /// Holds a key for `millis`, as a terminal sends it: once, and repeatedly after `delay`.
    fn hold_key(&mut self, key: Key, millis: u64, delay: u64) -> &mut Self {
        self.press(key).run_for_millis(delay.min(millis));
        for start in (delay..millis).step_by(REPEAT_GAP as usize) {
            self.press(key).run_for_millis(REPEAT_GAP.min(millis - start));
        }
        self
    }

    /// Holds a key on a terminal that reports releases.
    fn truly_hold(&mut self, key: Key, millis: u64) -> &mut Self {
        self.press(key).run_for_millis(millis).send(Input::KeyRelease(key))
    }

    /// Starts a game and lets it settle. With `has_releases`, the terminal has reported one.
    fn playing<G: RealTimeGame>(has_releases: bool) -> Self {
        let mut rig = Self::at_main_rules::<G>();
        rig.resize(80, 24).type_keys("\n");
        if has_releases {
            rig.send(Input::KeyRelease(Key::Left));
        }
        rig.run_for_millis(101);
        rig
    }

    /// Returns how many pixels the player is above the height of `row`.
    fn height<G: RealTimeGame>(&mut self, row: i32) -> i32 {
        (row * TILE - self.autosaved_scroller::<G>().game.position().y()) / 300
    }
}

#[test]
fn the_screen_says_which_controls_are_in_use_and_a_new_game_remembers() {
    let mut rig = TestRig::playing::<Jet>(false);
    rig.assert_shows("Tap keys").assert_shows("↑ climb  ↓ fall  Space switch");

    rig.truly_hold(Key::Up, 50).assert_shows("Hold keys").assert_shows("hold to climb");
    rig.run_until_idle().assert_shows("Game Over").type_keys("\n").assert_shows("Hold keys");
}

#[test]
fn holding_thrust_climbs_as_fast_as_a_true_hold_whatever_the_delay() {
    let true_height =
        TestRig::playing::<Jet>(true).truly_hold(Key::Char(' '), 750).height::<Jet>(9);
    assert!(true_height > 20);

    for delay in REPEAT_DELAYS {
        for key in [Key::Char(' '), Key::Up] {
            let height = TestRig::playing::<Jet>(false).hold_key(key, 750, delay).height::<Jet>(9);
            assert!(height >= true_height - 2, "{height} of {true_height}, at {delay} ms");
        }
    }
}

#[test]
fn thrust_ends_when_the_repeats_do_or_at_the_next_tap() {
    let is_thrusting =
        |rig: &mut TestRig| rig.autosaved_scroller::<Jet>().game.view().is_thrusting();
    for delay in REPEAT_DELAYS {
        let mut rig = TestRig::playing::<Jet>(false);
        assert!(is_thrusting(rig.hold_key(Key::Char(' '), 800, delay)));
        assert!(!is_thrusting(rig.run_for_millis(170)), "{delay} ms");
    }
    for second_key in [Key::Char(' '), Key::Down] {
        let mut rig = TestRig::playing::<Jet>(false);
        assert!(is_thrusting(rig.type_keys(" ").run_for_millis(900)));
        assert!(!is_thrusting(rig.press(second_key).run_for_millis(40)));
    }
}

#[test]
fn a_tap_is_a_full_jump_even_if_the_player_turns_or_stops_in_the_air() {
    let full = TestRig::playing::<Runner>(true).truly_hold(Key::Up, 370).height::<Runner>(8);
    let short = TestRig::playing::<Runner>(true)
        .truly_hold(Key::Up, 70)
        .run_for_millis(140)
        .height::<Runner>(8);
    assert!(short < full * 2 / 3, "{short} of {full}");

    for delay in REPEAT_DELAYS {
        assert_eq!(
            TestRig::playing::<Runner>(false).hold_key(Key::Up, 370, delay).height::<Runner>(8),
            full
        );
    }
    let mut rig = TestRig::playing::<Runner>(false);
    rig.type_keys("w").run_for_millis(70).type_keys("a").run_for_millis(70).type_keys("s");
    assert_eq!(rig.run_for_millis(230).height::<Runner>(8), full);
}

#[test]
fn one_tap_hops_to_a_higher_platform_and_stops_there() {
    let after_idling_and = |keys: &str| {
        let mut rig = TestRig::at_scroller_menu::<Hop>(monochrome());
        rig.type_keys("\n").run_for_millis(4_000).type_keys(keys).run_for_millis(2_000);
        rig.autosaved_scroller::<Hop>().game
    };
    let idle = after_idling_and("");
    for key in ["a", "d"] {
        let tapped = after_idling_and(key);
        assert_eq!(String::from(tapped.stick()), "stop");
        assert!(tapped.view().distance() > idle.view().distance(), "{key}");
    }
}

#[test]
fn holding_a_direction_in_the_tower_ends_with_the_repeats() {
    for delay in REPEAT_DELAYS {
        let mut rig = TestRig::playing::<Hop>(false);
        let stick = |rig: &mut TestRig| String::from(rig.autosaved_scroller::<Hop>().game.stick());
        assert_eq!(stick(rig.hold_key(Key::Right, 800, delay)), "r");
        assert_eq!(stick(rig.run_for_millis(170)), "stop", "{delay} ms");
    }
}

#[test]
fn firing_changing_weapon_and_pausing_can_be_rebound() {
    let terminal = terminal_with(ColourDepth::None, true);
    let keys = [("keys.fire", "1"), ("keys.weapon", "2"), ("keys.pause", "3")];
    let flags = keys.map(|(key, value)| (key.to_owned(), value.to_owned())).into();
    let mut rig = TestRig::at_scroller_menu::<Runner>(monochrome().for_player(terminal, flags));

    rig.resize(80, 24).type_keys("\nfp").run_for_millis(101).assert_shows("1 fire  2 weapon");
    rig.type_keys("1").run_for_millis(100).type_keys("3").assert_shows("press 3 to continue");
    assert_eq!(rig.autosaved_scroller::<Runner>().orders, "+3 fire +3");
}

#[test]
fn the_runner_stands_still_after_losing_a_life_and_is_told_why() {
    let mut rig = TestRig::at_scroller_menu::<Runner>(monochrome());
    rig.type_keys("\nd");
    while !rig.screen().contains("Lives 3") {
        rig.type_keys(if rig.elapsed.as_secs() < 4 { "w" } else { "" }).run_for_millis(100);
    }
    rig.assert_shows("You fell").run_for_millis(2_000);
    assert_eq!(String::from(rig.autosaved_scroller::<Runner>().game.stick()), "stop");
}
