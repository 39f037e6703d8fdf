//! Tests of sweeps, the price of energy, recruits, signature skills and the daily challenge.

use super::player::*;
use crate::games::destiny::engine::progress::ProgressAction::*;
use crate::games::destiny::engine::progress::*;
use crate::games::destiny::engine::{Content, ENDLESS, Plan, balance, daily};
use crate::model::{Game, Seed};

/// Returns a rich player whose starters are at level 41.
fn veteran() -> Player {
    let mut player = Player::with_coins(1_000_000);
    for hero in STARTERS.repeat(40) {
        player.apply(Train(hero.into())).unwrap();
    }
    player
}

fn sweep(level: &str) -> ProgressAction {
    Sweep { level: level.into(), coin_limit: None }
}

#[test]
fn a_sweep_needs_three_stars_and_costs_and_pays_what_the_battle_would() {
    let mut player = veteran();
    assert!(player.apply(sweep("1")).unwrap_err().to_string().contains("three stars"));
    player.fight("1");

    let mut fighter = player.clone();
    fighter.fight("1");
    player.apply(sweep("1")).unwrap();
    assert_eq!((player.coins, player.progress.energy), (fighter.coins, fighter.progress.energy));
    assert_eq!(player.progress.heroes, fighter.progress.heroes);

    let coins = player.coins;
    player.apply(Sweep { level: "1".into(), coin_limit: Some(1) }).unwrap();
    assert_eq!(player.coins, coins + 1);
}

#[test]
fn buying_energy_to_repeat_any_level_loses_coins() {
    let content = Content::built_in();
    let mut player = veteran();
    for hero in STARTERS {
        // Nobody can reach this level, at which every battle earns three stars.
        player.progress.heroes.get_mut(hero).unwrap().level = u8::MAX;
    }
    let levels = content.story_levels().into_iter().filter(|level| !level.needs_premium);
    let mut unproven = player.clone();

    for level in levels {
        player.progress.energy = FULL_ENERGY;
        player.fight(&level.id);
        assert!(
            coins_from_loop(player.clone(), |player| _ = player.apply(sweep(&level.id)).unwrap())
                < 0,
            "{}",
            level.id
        );
    }
    unproven.fight(ENDLESS);
    assert!(coins_from_loop(unproven, |player| _ = player.fight(ENDLESS)) < 0);
}

/// Returns the coins that a player gains by repeating something 30 times on bought energy.
fn coins_from_loop(mut player: Player, repeat: impl Fn(&mut Player)) -> i64 {
    let coins_before = player.coins;
    player.progress.energy = 0;
    for _ in 0..30 {
        if player.progress.energy < 5 {
            player.apply(BuyEnergy).unwrap();
        }
        repeat(&mut player);
    }
    player.coins as i64 - coins_before as i64
}

#[test]
fn another_game_earns_energy_by_its_score() {
    for (coins, energy) in [(1, 0), (4, 0), (5, 1), (22, 4), (u64::MAX, 10)] {
        let mut progress = Player::with_coins(0).progress;
        progress.grant_arcade_energy(coins, NOON);
        assert_eq!(progress.energy, FULL_ENERGY + energy);
    }
}

#[test]
fn a_defeat_gives_its_energy_back_and_pays_nothing() {
    let content = Content::built_in();
    let mut player = Player::with_coins(0);
    player.apply(pay_for("1")).unwrap();
    let setup = player.progress.battle_setup(&content, content.level("1").unwrap());
    let battle = balance::play_battle(&setup, SEED, |_| Plan::default());
    player.progress.reward_battle(&BattleReport::new(&battle, SEED), NOON, &mut player.coins);
    assert_eq!((player.progress.energy, player.coins), (FULL_ENERGY, 0));
}

#[test]
fn a_recruit_joins_at_the_level_of_the_third_best_hero_and_keeps_up_after_the_first_act() {
    let mut player = veteran();
    player.apply(Train("wick".into())).unwrap();
    let rewards = player.apply(RollTen).unwrap();
    let Some(Reward::Hero { id }) =
        rewards.into_iter().find(|reward| matches!(reward, Reward::Hero { .. }))
    else {
        panic!("nobody joined")
    };
    assert_eq!(player.progress.heroes[&id].level, 41);

    for hero in STARTERS.repeat(18) {
        player.apply(Train(hero.into())).unwrap();
    }
    for level in 1..=20 {
        assert_eq!(player.progress.heroes[&id].level, 41);
        player.fight(&level.to_string());
    }
    assert_eq!(player.progress.heroes[&id].level, 59);
}

#[test]
fn a_signature_skill_needs_the_whole_tree_and_goes_into_battle_with_any_item_effect() {
    let mut player = veteran();
    player.progress.shards = 1_000;
    player.progress.heroes.get_mut("bram").unwrap().experience = 1_000;
    for skill in player.upgraded_hero("bram").skills {
        assert!(player.apply(LearnSignature("bram".into())).is_err());
        player.apply(Learn { hero: "bram".into(), skill }).unwrap();
    }
    player.apply(LearnSignature("bram".into())).unwrap();
    player.apply(BuyItem("honey".into())).unwrap();
    player.apply(Wear { item: "honey".into(), wearer: Some("bram".into()) }).unwrap();

    let abilities = player.upgraded_hero("bram").abilities;
    let names: Vec<_> = abilities.iter().map(|ability| &ability.name).collect();
    assert_eq!(names, ["Fresh Loaves", "Honey Pot"]);
}

#[test]
fn the_daily_challenge_scores_a_win_above_a_defeat_and_rewards_one_win_a_day() {
    let seed = Seed::new(20_240_420);
    let setup = daily::setup(seed);
    assert_ne!(setup.team, daily::setup(Seed::new(20_240_421)).team);

    let win = balance::play_battle(&setup, seed, balance::reader::knowing_habits);
    let defeat = balance::play_battle(&setup, seed, |_| Plan::default());
    assert!(win.outcome().unwrap().score() > 1_000);
    assert!(defeat.outcome().unwrap().score() < 300);

    let mut player = Player::with_coins(0);
    let mut pay = |battle, seed, now| {
        player.progress.reward_battle(&BattleReport::new(battle, seed), now, &mut player.coins);
        std::mem::take(&mut player.coins)
    };
    assert_eq!(pay(&defeat, seed, NOON), 0);
    assert_eq!(pay(&win, Seed::new(1), NOON), 0, "this is not the challenge of that seed");
    assert!(pay(&win, seed, NOON) >= 20);
    assert_eq!(pay(&win, seed, NOON), 0);
    assert!(pay(&win, seed, NOON + DAY) >= 20);
}
