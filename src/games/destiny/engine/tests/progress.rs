//! Tests of the actions between battles, of rewards, and of energy and the clock.

use super::player::*;
use crate::games::destiny::engine::progress::ProgressAction::*;
use crate::games::destiny::engine::progress::*;
use crate::games::destiny::engine::{Content, ENDLESS, Passive};

fn wick() -> String {
    "wick".into()
}

#[test]
fn a_refused_action_gives_its_reason() {
    let mut player = Player::with_coins(3);
    let refusals = [
        (RollOne, "you need 12 more coins"),
        (Train("astra".into()), "you do not have Astra"),
        (pay_for("2"), "win level 1 first"),
        (pay_for("s1"), "needs premium"),
        (SetTeam(vec![wick(), wick()]), "different"),
        (ChooseStarters { starters: Vec::new(), seed: SEED }, "already"),
        (
            Learn { hero: wick(), skill: Passive::Spring },
            "learn the skills that come before it first",
        ),
        (Learn { hero: wick(), skill: Passive::Fury }, "40 more experience"),
        (ToggleSkin(wick()), "1497 more coins"),
        (ClaimQuest("first".into()), "not done"),
        (BuyEnergy, "full"),
    ];
    for (action, reason) in refusals {
        let error = player.apply(action.clone()).unwrap_err();
        assert!(error.to_string().contains(reason), "{action:?}");
    }
    assert_eq!(player.apply(Train(wick())).unwrap_err().to_string(), "you need 1 more coin");
}

#[test]
fn a_battle_rewards_only_the_player_who_paid_for_it_and_only_once() {
    let mut player = Player::with_coins(0);
    let report = player.fight("1");
    assert_eq!(player.progress.stars("1"), 3);
    assert_eq!(player.progress.heroes["wick"].experience, 24);
    assert_eq!(player.progress.player_level(), 2);
    // The level costs 3 energy and pays 20 coins. Reaching player level 2 adds 8 coins and
    // 5 energy.
    assert_eq!(player.coins, 20 + 8);
    assert_eq!(player.progress.energy, FULL_ENERGY - 3 + 5);

    for mut claimant in [player.clone(), Player::with_coins(0)] {
        let before = claimant.clone();
        claimant.progress.reward_battle(&report, NOON, &mut claimant.coins);
        assert_eq!(claimant, before);
    }

    assert_eq!(player.apply(ClaimQuest("first".into())).unwrap(), [Reward::Coins { amount: 10 }]);
    assert!(player.apply(ClaimQuest("first".into())).is_err());
}

#[test]
fn each_endless_prize_is_won_only_once() {
    let mut player = Player::with_coins(2_000);
    for hero in STARTERS.repeat(10) {
        player.apply(Train(hero.into())).unwrap();
    }

    player.fight(ENDLESS);
    let prizes = player.progress.endless_prizes;
    let shards = player.progress.shards;
    assert!(prizes >= 2, "{player:?}");
    assert_eq!(shards, 2 * prizes, "each prize has two shards");

    player.fight(ENDLESS);
    assert_eq!(player.progress.shards, shards);
}

#[test]
fn levels_items_skills_and_skins_change_the_hero_who_goes_into_battle() {
    let mut player = Player::with_coins(5_000);
    // The first training costs 4 coins, and raises Wick's health.
    player.apply(Train(wick())).unwrap();
    assert_eq!(player.upgraded_hero("wick").max_health, 129);
    assert_eq!(player.coins, 4_996);

    let could_wear = ["lid", "flask", "scarf", "jar"].map(|item| {
        player.apply(BuyItem(item.into())).unwrap();
        player.apply(Wear { item: item.into(), wearer: Some(wick()) }).is_ok()
    });
    assert_eq!(could_wear, [true, true, true, false], "a hero wears at most three items");

    // The lid adds defence, the flask adds mana, and the scarf adds health.
    player.apply(EnhanceItem("lid".into())).unwrap();
    let hero = player.upgraded_hero("wick");
    assert_eq!(hero.basic_defence, 36);
    assert_eq!(hero.starting_mana, 4);
    assert_eq!(hero.max_health, 134);

    player.progress.shards = 4;
    player.progress.heroes.get_mut("wick").unwrap().experience = 40;
    player.apply(Learn { hero: wick(), skill: Passive::Fury }).unwrap();
    assert_eq!(player.upgraded_hero("wick").passive_strength(Passive::Fury), 12);
    assert_eq!(player.progress.shards, 0);

    let coins_before_skin = player.coins;
    for expected_sprite in ["wick+", "wick", "wick+"] {
        player.apply(ToggleSkin(wick())).unwrap();
        assert_eq!(player.upgraded_hero("wick").sprite, expected_sprite);
    }
    assert_eq!(coins_before_skin - player.coins, u64::from(SKIN_PRICE));
}

#[test]
fn a_copy_of_the_progress_rolls_the_same_heroes_and_duplicates_give_shards() {
    let price_of_ten_rolls = 135;
    let mut player = Player::with_coins(price_of_ten_rolls);
    let rewards_of_copy = player.clone().apply(RollTen).unwrap();
    let rewards = player.apply(RollTen).unwrap();
    assert_eq!(rewards, rewards_of_copy);
    assert_eq!(rewards.len(), 10);

    let mut duplicate_shards = 0;
    for reward in rewards {
        if let Reward::Duplicate { shards, .. } = reward {
            duplicate_shards += shards;
        }
    }
    assert!(duplicate_shards > 0);
    assert_eq!(player.progress.shards, duplicate_shards);
    assert_eq!(player.coins, 0);
}

#[test]
fn a_clock_that_was_far_ahead_costs_at_most_a_day_of_energy() {
    for time_ahead in [DAY, DAY + 1, 365 * DAY] {
        let mut progress = Player::with_coins(0).progress.at_time(NOON + time_ahead);
        progress.energy = 0;

        progress.correct_clock(NOON);

        assert_eq!(progress.at_time(NOON).energy, 0);
        assert!(progress.at_time(NOON + DAY + 180).energy > 0);
    }
}

#[test]
fn a_battle_pays_no_more_than_its_coin_limit() {
    let mut report = Player::with_coins(0).fight("1");
    let coins_for = |report: &BattleReport| {
        let mut player = Player::with_coins(0);
        player.apply(pay_for("1")).unwrap();
        player.progress.reward_battle(report, NOON, &mut player.coins);
        player.coins
    };
    assert!(coins_for(&report) > 1);

    report.coin_limit = Some(1);
    assert_eq!(coins_for(&report), 1);
}

#[test]
fn energy_recharges_with_time_and_turning_the_clock_back_gains_nothing() {
    let mut player = Player::with_coins(20);
    player.progress.energy = 1;
    for (seconds, energy) in [(179, 1), (180, 2), (400, 3), (DAY, 60), (i64::MAX - NOON, 60)] {
        assert_eq!(player.progress.at_time(NOON + seconds).energy, energy);
    }
    assert_eq!(player.progress.at_time(NOON + 100).at_time(NOON + 180).energy, 2);
    assert!(player.apply(pay_for("1")).unwrap_err().to_string().contains("2 more energy"));

    player.apply(BuyEnergy).unwrap();
    player.apply(ClaimGift).unwrap();
    let energy = player.progress.energy;
    player.now -= 400 * DAY;
    player.apply(pay_for("1")).unwrap();
    for now in [NOON - 400 * DAY, NOON - DAY, NOON] {
        player.now = now;
        assert!(player.apply(ClaimGift).is_err());
        assert_eq!(player.progress.at_time(now).energy, energy - 3);
    }

    player.now += DAY;
    assert!(player.apply(ClaimGift).is_ok());
}

#[test]
fn daily_quests_are_reset_each_day_and_permanent_ones_are_not() {
    let content = Content::built_in();
    let mut player = Player::with_coins(0);
    player.fight("1");

    for (now, has_daily_progress) in [(NOON, true), (NOON + DAY, false)] {
        let mut statuses = player.progress.at_time(now).quest_statuses(&content);
        assert_eq!(statuses.len(), 12 + 3, "12 permanent quests and 3 daily ones");

        statuses.retain(|status| status.done > 0);
        assert_eq!(statuses.iter().any(|status| status.is_daily), has_daily_progress);
        assert!(statuses.iter().any(|status| !status.is_daily));
    }
}
