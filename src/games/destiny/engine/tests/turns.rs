//! Tests of the rules of a turn, using characters whose stats are round numbers.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::fixtures::*;
use crate::games::destiny::engine::*;
use crate::model::{Dice, Game, Record, Seed};

#[test]
fn each_range_reaches_the_right_targets() {
    for (range, choice, enemy_health) in [
        (Range::Front, "s1", [60, 100, 100]),
        (Range::FrontTwo, "s1", [60, 60, 100]),
        (Range::Any, "s3", [100, 100, 60]),
        (Range::All, "s2", [60; 3]),
    ] {
        let mut battle = mirror_battle(&vec![fighter(range, Effect::Damage); 3]);
        assert_eq!(play(&mut battle, choice, "n")[3..], enemy_health);
    }
}

#[test]
fn each_defence_reduces_its_own_kind_of_damage_and_piercing_ignores_both() {
    let armoured_duel = |effect| {
        let base = fighter(Range::Front, effect);
        mirror_battle(&[Character { basic_defence: 100, special_defence: 300, ..base }])
    };
    assert_eq!(play(&mut armoured_duel(Effect::Damage), "a", "s"), [90, 90]);
    assert_eq!(play(&mut armoured_duel(Effect::Pierce), "s", "n"), [100, 60]);
}

#[test]
fn a_block_reduces_damage_prevents_disabling_and_gives_mana() {
    let mut battle = duel(Effect::Stun);
    assert_eq!(play(&mut battle, "b", "s"), [86, 100]);
    assert_eq!(battle.unit(Side::Team.at(0)).disable, None);
    assert_eq!(mana(&battle), [7, 4]);

    assert_eq!(play(&mut duel(Effect::Guard), "s", "a"), [93, 60]);
}

#[test]
fn charging_stops_at_the_maximum_and_saps_and_rallies_change_mana() {
    for (effect, choice, expected_mana) in
        [(Effect::Damage, "c", [8, 6]), (Effect::Sap, "s", [4, 4]), (Effect::Rally, "s", [5, 6])]
    {
        let mut battle = duel(effect);
        play(&mut battle, choice, "n");
        assert_eq!(mana(&battle), expected_mana);
    }
}

#[test]
fn healing_follows_damage_and_does_not_revive_the_dead() {
    let mut battle = duel(Effect::Heal);
    assert_eq!(play(&mut battle, "s", "a"), [100, 100]);

    battle.state.lines[Side::Team as usize][0].health = 20;
    assert_eq!(play(&mut battle, "s", "a"), [100]);

    assert_eq!(play(&mut duel(Effect::Drain), "s", "s"), [80, 80]);
}

#[test]
fn a_disabled_character_misses_the_next_turn_but_at_most_one_turn_in_three() {
    let mut battle = mirror_battle(&[Character {
        max_health: 1_000,
        max_mana: 99,
        starting_mana: 99,
        ..fighter(Range::Front, Effect::Stun)
    }]);
    for expected_refusal in [Some(Refusal::Disabled), None, None].repeat(2) {
        play(&mut battle, "n", "s");
        assert_eq!(battle.clone().act(order("a")).err(), expected_refusal);
    }
}

#[test]
fn a_petrified_character_takes_less_damage_and_a_frozen_one_takes_more() {
    for (effect, health) in [(Effect::Stun, 40), (Effect::Petrify, 46), (Effect::Freeze, 35)] {
        let mut battle = duel(effect);
        play(&mut battle, "s", "n");
        assert_eq!(play(&mut battle, "a", "n")[1], health);
    }
}

#[test]
fn passives_take_effect_in_battle() {
    for (passive, health) in [
        (Passive::Fury, [40, 40]),
        (Passive::Leech, [80, 80]),
        (Passive::Thorns, [40, 40]),
        (Passive::Hide, [74, 74]),
        (Passive::Finisher, [60, 60]),
    ] {
        assert_eq!(play(&mut duel_with_passive(passive, 50), "s", "s"), health, "{passive:?}");
    }

    let enemy_health_by_turn = |passive| {
        let mut battle = duel_with_passive(passive, 50);
        ["s", "a", "a", "s"].map(|choice| play(&mut battle, choice, "n").get(1).copied())
    };
    assert_eq!(enemy_health_by_turn(Passive::SecondWind), [60, 40, 70, 30].map(Some));
    assert_eq!(enemy_health_by_turn(Passive::Finisher), [Some(60), Some(40), Some(10), None]);

    let mut battle = duel_with_passive(Passive::Spring, 1);
    play(&mut battle, "s", "n");
    assert_eq!(mana(&battle), [5, 7]);
}

#[test]
fn the_dead_leave_the_line_and_the_player_loses_if_both_sides_are_wiped_out() {
    let mut battle = mirror_battle(&vec![fighter(Range::Front, Effect::Damage); 2]);
    play(&mut battle, "s/s", "s/s");
    assert_eq!(play(&mut battle, "a", "a"), [100, 100]);
    assert_eq!(battle.unit(Side::Team.at(0)).slot, 1);

    for choice in ["s", "c", "s", "s"] {
        play(&mut battle, choice, choice);
    }
    let outcome = battle.outcome().unwrap();
    assert!(!outcome.is_win());
    assert_eq!(outcome.score(), 200);
}

#[test]
fn an_illegal_order_is_refused_and_changes_nothing() {
    let character = Character { starting_mana: 2, ..fighter(Range::Front, Effect::Damage) };
    let mut battle = mirror_battle(&vec![character; 2]);
    let before = battle.clone();
    assert_eq!(battle.act(order("a/u")), Err(Refusal::NotEnoughMana { cost: 6 }));
    assert_eq!(battle.act(order("a2")), Err(Refusal::OutOfReach));
    assert_eq!(battle.act(order("a/a/a")), Err(Refusal::EmptyPosition));
    assert_eq!(battle, before);

    for word in ["", "a4", "b1", "a/a/a/a", "x"] {
        assert!(word.parse::<Order>().is_err(), "{word}");
    }
}

#[test]
fn the_turn_limit_ends_a_battle_and_fewer_turns_earn_more_stars() {
    let content = Content::built_in();
    let first_level = content.story_levels()[0].clone();
    let level = Level { turn_limit: Some(2), star_turns: [5, 8], ..first_level };
    let setup = Setup::new(&content, &level, balance::starter_teams(&content).remove(0));

    let battle = balance::play_battle(&setup, Seed::new(1), |_| Plan::default());
    assert_eq!(battle.turns(), 2);
    assert!(!battle.outcome().unwrap().is_win());
    assert_eq!([5, 6, 8, 9].map(|turn| battle.stars_for_win_on(turn)), [3, 2, 2, 1]);
}

#[test]
fn the_enemy_chooses_the_same_whatever_the_player_does() {
    let content = Content::built_in();
    let team = balance::starter_teams(&content).remove(0);
    let setup = Setup::new(&content, content.story_levels()[0], team);
    let enemy_actions = |seed, word| {
        let mut events = Battle::start(&setup, Seed::new(seed)).act(order(word)).unwrap();
        events.retain(|event| matches!(event, Event::Acted(actor, _) if actor.side == Side::Enemy));
        events
    };
    assert!((0..50).all(|seed| enemy_actions(seed, "b/b/b") == enemy_actions(seed, "c/a/n")));
    assert!((0..50).any(|seed| enemy_actions(seed, "n") != enemy_actions(0, "n")));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_snapshot_restores_and_the_record_replays(seed: u64, level_index in 0..43_usize) {
        let content = Content::built_in();
        let seed = Seed::new(seed);
        let mut dice = Dice::new(seed, &[]);
        let mut heroes = content.heroes();
        let team_size = 1 + dice.roll(TEAM_SIZE);
        let team = (0..team_size).map(|_| dice.draw(&mut heroes).unwrap().clone()).collect();
        let setup = Setup::new(&content, content.story_levels()[level_index], team);

        let mut record = Record::<Battle>::new(setup, seed);
        let mut battle = record.start();
        while battle.outcome().is_none() {
            let turn = Order::from(tactics::randomised_plan(&battle, Side::Team, &mut dice));
            battle.act(turn).unwrap();
            // The order goes through its written form, as it does in a file.
            record.push(order(&turn.to_string()));

            let restored = Battle::restore(record.setup(), seed, battle.snapshot()).unwrap();
            prop_assert_eq!(&restored, &battle);
        }
        prop_assert_eq!(record.replay().unwrap(), battle);
    }
}
