//! Tests of the solver, which include comparing it with a brute-force search on small maps.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::games::maze::engine::tests::rules_with;
use crate::games::maze::engine::{Difficulty, RulesDraft, Setup};
use crate::model::{Game, Seed};
use crate::testing::seeded;

/// Returns par for the map in this text, which the solver must solve exactly.
fn exact_par(rules: Rules, map: &str) -> Option<i64> {
    let par = solve_and_check(&rules, &map.parse().unwrap());
    assert!(par.is_exact());
    par.score()
}

/// Solves `map`, and checks that the moves really score what the solver says.
fn solve_and_check(rules: &Rules, map: &Map) -> Par {
    let par = solve(rules, map);
    let walk = Walk::start(rules, map).play(par.moves().iter().copied()).unwrap();
    assert_eq!(walk.into_route().map(|route| route.score), par.score());
    par
}

/// Returns the best score of all possible games, found by a breadth-first search.
fn brute_force(rules: &Rules, map: &Map) -> Option<i64> {
    let mut games = vec![Walk::start(rules, map).maze];
    let mut visited = BTreeSet::new();
    let mut best = None;
    while !games.is_empty() {
        for game in std::mem::take(&mut games) {
            for direction in game.view().moves() {
                let mut next = game.clone();
                next.act(direction).unwrap();
                match next.outcome() {
                    Some(outcome) if outcome.is_win() => best = best.max(Some(outcome.score())),
                    None if visited.insert((next.player, next.health, next.view().rows())) => {
                        games.push(next)
                    }
                    _ => {}
                }
            }
        }
    }
    best
}

#[test]
fn a_treasure_that_costs_more_than_it_pays_is_skipped() {
    let map = "$ . . < >\n# # # # #";
    assert_eq!(exact_par(rules_with(|draft| draft.reward = 7), map), Some(7 + 93));
    assert_eq!(exact_par(rules_with(|draft| draft.reward = 5), map), Some(99));
}

#[test]
fn a_treasure_behind_the_exit_is_out_of_reach() {
    let map = "< > $\n# # #";
    assert_eq!(exact_par(Rules::default(), map), Some(99));
    assert_eq!(exact_par(Rules::named("purist").unwrap(), map), None);
}

#[test]
fn a_medical_unit_is_saved_until_it_is_needed() {
    let map = "< ^ ^ ^ ^ ^ >
               + # # # # # #";
    // The best route crosses two traps, goes back to heal, and then crosses the other three.
    assert_eq!(exact_par(Rules::default(), map), Some(100 - 10));
    assert_eq!(exact_par(rules_with(|draft| draft.healing = 0), map), None);
}

#[test]
fn the_time_limit_can_be_met_exactly() {
    let map = "$ < >\n# # #";
    assert_eq!(exact_par(rules_with(|draft| draft.time_limit = 3), map), Some(20));
    assert_eq!(exact_par(rules_with(|draft| draft.time_limit = 2), map), Some(1));
}

#[test]
fn every_map_of_a_named_set_can_be_won_with_every_treasure() {
    for name in Rules::names() {
        let named = RulesDraft::from(Rules::named(name).unwrap());
        let locked = Rules::try_from(RulesDraft { locked_exit: true, ..named }).unwrap();
        let setup = Setup::generated(locked, Difficulty::MAX).unwrap();
        for seed in 0..300 {
            let par = solve_and_check(&locked, &setup.map(Seed::new(seed)));
            assert!(par.is_exact() && par.score().is_some(), "{name} {seed}");
        }
    }
}

#[test]
fn a_map_past_the_budget_gets_an_estimate_that_can_be_played() {
    let big = rules_with(|draft| {
        draft.width = 64;
        draft.height = 64;
        draft.treasures = 60;
        draft.traps = 900;
        draft.time_limit = 2_000;
    });
    let map = Setup::generated(big, Difficulty::default()).unwrap().map(Seed::new(1));
    let par = solve_and_check(&big, &map);
    assert!(!par.is_exact());
    assert!(par.score().unwrap() > big.score(0, 126) + 500, "{:?}", par.score());
}

/// Generates 4 x 4 maps. Every cell but the entrance and the exit is picked from `symbols`.
fn small_map(symbols: &'static str) -> impl Strategy<Value = Map> {
    let cells = prop::collection::vec(prop::sample::select(symbols.as_bytes()), 14);
    let with_ends = cells.prop_map(|cells| [cells, b"<>".to_vec()].concat()).prop_shuffle();
    with_ends.prop_map(|cells| {
        let rows: Vec<_> = cells.chunks(4).map(String::from_utf8_lossy).collect();
        rows.join("\n").parse().unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn par_equals_brute_force(
        map in small_map("..$$^^^^^+#["),
        (life, healing, trap_damage) in (1..7u32, 0..5u32, 1..4u32),
        (time_limit, reward, locked_exit) in (1..30u32, 0..12u32, prop::bool::weighted(0.2)),
    ) {
        let classic = RulesDraft::default();
        let draft = RulesDraft {
            life, healing, trap_damage, time_limit, reward, locked_exit, ..classic
        };
        let rules = Rules::try_from(draft).unwrap();
        let par = solve_and_check(&rules, &map);
        prop_assert!(par.is_exact());
        prop_assert_eq!(par.score(), brute_force(&rules, &map));
    }
}

#[test]
fn par_equals_brute_force_with_too_many_treasures_for_tours() {
    let map = "$$$$$\n$^$$$\n$$<$$\n$$$$>".parse().unwrap();
    let rules = rules_with(|draft| {
        draft.life = 2;
        draft.time_limit = 11;
    });
    let par = solve_and_check(&rules, &map);
    assert_eq!((par.score(), par.is_exact()), (brute_force(&rules, &map), true));
}
