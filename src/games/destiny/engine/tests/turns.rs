//! The rules of a turn, between characters with round numbers.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::games::destiny::engine::*;
use crate::model::{Dice, Game, Record, Seed};

/// Health 100, no defence, a basic attack of 20, and a special of 40 for 2 mana.
fn plain(range: Range, effect: Effect) -> Character {
    let mut it = Content::built_in().character("wick").unwrap().clone();
    (it.health, it.basic_defence, it.special_defence, it.starting_mana, it.basic.power) =
        (100, 0, 0, 6, 20);
    it.special = Move { name: "Special".into(), cost: 2, power: 40, range, effect };
    it
}

fn with(passive: Passive, strength: u16) -> Character {
    Character { passives: [(passive, strength)].into(), ..plain(Range::Front, Effect::Damage) }
}

/// Both sides are `line`.
fn mirror(line: &[Character]) -> Battle {
    let codex = Content::built_in();
    let level = Level { waves: vec![vec!["rat".into()]], ..codex.story()[0].clone() };
    let mut battle = Battle::start(&Setup::new(&codex, &level, line.into()), Seed::new(1));
    (battle.foes, battle.state.lines[1]) = (line.into(), battle.state.lines[0].clone());
    battle
}

fn duel(effect: Effect) -> Battle {
    mirror(&[plain(Range::Front, effect)])
}

fn order(word: &str) -> Order {
    word.parse().unwrap()
}

/// Plays a turn, and returns everyone's health.
fn turn(battle: &mut Battle, team: &str, enemy: &str) -> Vec<u32> {
    battle.play(
        [team, enemy].map(|it| if let Order::Turn(plan) = order(it) { plan } else { panic!() }),
    );
    battle.everyone().map(|it| battle.unit(it).health).collect()
}

fn mana(battle: &Battle) -> Vec<u32> {
    battle.everyone().map(|it| battle.unit(it).mana).collect()
}

#[test]
fn each_range_reaches_whom_it_says() {
    for (range, word, left) in [
        (Range::Front, "s1", [60, 100, 100]),
        (Range::FrontTwo, "s1", [60, 60, 100]),
        (Range::Any, "s3", [100, 100, 60]),
        (Range::All, "s2", [60; 3]),
    ] {
        assert_eq!(turn(&mut mirror(&vec![plain(range, Effect::Damage); 3]), word, "n")[3..], left);
    }
}

#[test]
fn each_defence_lessens_its_own_kind_and_nothing_lessens_piercing() {
    let armoured = |effect| {
        mirror(&[Character {
            basic_defence: 100,
            special_defence: 300,
            ..plain(Range::Front, effect)
        }])
    };
    assert_eq!(turn(&mut armoured(Effect::Damage), "a", "s"), [90, 90]);
    assert_eq!(turn(&mut armoured(Effect::Pierce), "s", "n"), [100, 60]);
}

#[test]
fn a_block_lessens_damage_stops_a_hold_and_brings_mana() {
    let mut battle = duel(Effect::Stun);
    assert_eq!(turn(&mut battle, "b", "s"), [86, 100]);
    assert_eq!((battle.unit(Side::Team.at(0)).held, mana(&battle)), (None, vec![7, 4]));
    assert_eq!(turn(&mut duel(Effect::Guard), "s", "a"), [93, 60]);
}

#[test]
fn mana_is_charged_up_to_its_most_and_sapped_and_rallied() {
    for (effect, team, left) in
        [(Effect::Damage, "c", [8, 6]), (Effect::Sap, "s", [4, 4]), (Effect::Rally, "s", [5, 6])]
    {
        let mut battle = duel(effect);
        turn(&mut battle, team, "n");
        assert_eq!(mana(&battle), left);
    }
}

#[test]
fn healing_follows_damage_and_raises_nobody() {
    let mut battle = duel(Effect::Heal);
    assert_eq!(turn(&mut battle, "s", "a"), [100, 100]);
    battle.state.lines[0][0].health = 20;
    assert_eq!(turn(&mut battle, "s", "a"), [100]);
    assert_eq!(turn(&mut duel(Effect::Drain), "s", "s"), [80, 80]);
}

#[test]
fn a_hold_costs_the_next_turn_and_at_most_one_in_three() {
    let mut battle = mirror(&[Character {
        health: 1_000,
        mana: 99,
        starting_mana: 99,
        ..plain(Range::Front, Effect::Stun)
    }]);
    let refusals = [0; 6].map(|_| {
        turn(&mut battle, "n", "s");
        battle.clone().act(order("a")).err()
    });
    assert_eq!(refusals[..], [Some(Refusal::Held), None, None].repeat(2));
}

#[test]
fn stone_takes_less_and_ice_takes_more() {
    for (effect, left) in [(Effect::Stun, 40), (Effect::Petrify, 46), (Effect::Freeze, 35)] {
        let mut battle = duel(effect);
        turn(&mut battle, "s", "n");
        assert_eq!(turn(&mut battle, "a", "n")[1], left);
    }
}

#[test]
fn passives_act_in_battle() {
    use Passive::*;
    for (passive, left) in [
        (Fury, [40, 40]),
        (Leech, [80, 80]),
        (Thorns, [40, 40]),
        (Hide, [74, 74]),
        (Finisher, [60, 60]),
    ] {
        assert_eq!(turn(&mut mirror(&[with(passive, 50)]), "s", "s"), left, "{passive:?}");
    }
    let left = |passive| {
        let mut battle = mirror(&[with(passive, 50)]);
        ["s", "a", "a", "s"].map(|it| turn(&mut battle, it, "n").get(1).copied())
    };
    assert_eq!(left(SecondWind), [60, 40, 70, 30].map(Some));
    assert_eq!(left(Finisher), [Some(60), Some(40), Some(10), None]);
    let mut battle = mirror(&[with(Spring, 1)]);
    turn(&mut battle, "s", "n");
    assert_eq!(mana(&battle), [5, 7]);
}

#[test]
fn the_dead_leave_and_both_sides_falling_is_a_defeat() {
    let mut battle = mirror(&vec![plain(Range::Front, Effect::Damage); 2]);
    turn(&mut battle, "s/s", "s/s");
    assert_eq!(
        (turn(&mut battle, "a", "a"), battle.unit(Side::Team.at(0)).slot),
        (vec![100, 100], 1)
    );
    for choice in ["s", "c", "s", "s"] {
        turn(&mut battle, choice, choice);
    }
    assert_eq!(battle.outcome().map(|it| (it.is_win(), it.score())), Some((false, 200)));
}

#[test]
fn what_cannot_be_done_is_refused_and_changes_nothing() {
    let mut battle =
        mirror(&vec![Character { starting_mana: 2, ..plain(Range::Front, Effect::Damage) }; 2]);
    let before = battle.clone();
    let refusals = ["a/u", "a2", "a/a/a"].map(|it| battle.act(order(it)).unwrap_err());
    assert_eq!(
        (refusals, battle),
        ([Refusal::Mana(6), Refusal::OutOfReach, Refusal::Nobody], before)
    );
    assert!(["", "a4", "b1", "a/a/a/a", "x"].iter().all(|it| it.parse::<Order>().is_err()));
}

#[test]
fn a_limit_ends_it_and_stars_go_by_turns() {
    let codex = Content::built_in();
    let level = Level { limit: Some(2), stars: [5, 8], ..codex.story()[0].clone() };
    let battle = balance::fight(
        &Setup::new(&codex, &level, balance::teams(&codex).remove(0)),
        Seed::new(1),
        |_| Plan::default(),
    );
    assert_eq!((battle.turns(), battle.outcome().unwrap().is_win()), (2, false));
    assert_eq!([5, 6, 8, 9].map(|it| battle.stars_after(it)), [3, 2, 2, 1]);
}

#[test]
fn the_enemy_chooses_the_same_whatever_the_player_does() {
    let codex = Content::built_in();
    let setup = Setup::new(&codex, codex.story()[0], balance::teams(&codex).remove(0));
    let reply = |seed, word| {
        let events = Battle::start(&setup, Seed::new(seed)).act(order(word)).unwrap();
        Vec::from_iter(
            events
                .into_iter()
                .filter(|it| matches!(it, Event::Did(who, _) if who.side == Side::Enemy)),
        )
    };
    assert!((0..50).all(|seed| reply(seed, "b/b/b") == reply(seed, "c/a/n")));
    assert!((0..50).any(|seed| reply(seed, "n") != reply(0, "n")));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_battle_goes_on_from_any_snapshot_and_its_record_replays(seed: u64, level in 0..23_usize) {
        let (codex, seed) = (Content::built_in(), Seed::new(seed));
        let (mut dice, mut heroes) = (Dice::new(seed, &[]), codex.heroes());
        let team = (0..=dice.roll(3)).map(|_| dice.draw(&mut heroes).unwrap().clone()).collect();
        let mut record = Record::<Battle>::new(Setup::new(&codex, codex.story()[level], team), seed);
        let mut battle = record.start();
        while battle.outcome().is_none() {
            let plan = Order::from(tactics::wavering(&battle, Side::Team, &mut dice));
            battle.act(plan).unwrap();
            record.push(order(&plan.to_string()));
            prop_assert_eq!(&Battle::restore(record.setup(), seed, battle.snapshot()).unwrap(), &battle);
        }
        prop_assert_eq!(record.replay().unwrap(), battle);
    }
}
