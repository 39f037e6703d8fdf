//! Errands, rewards, energy and the clock.

use crate::games::destiny::engine::progress::*;
use crate::games::destiny::engine::{Content, ENDLESS, Passive, balance};
use crate::model::Seed;

const NOON: i64 = 1_713_614_400;
const DAY: i64 = 86_400;

#[derive(Clone, Debug, PartialEq)]
struct Player {
    progress: Progress,
    coins: u64,
    now: i64,
}

impl Player {
    fn with(coins: u64) -> Self {
        let mut player = Self { progress: Progress::default(), coins: 0, now: NOON };
        player
            .run(ProgressAction::Begin(
                ["bram", "wick", "moss"].map(Into::into).into(),
                Seed::new(1),
            ))
            .unwrap();
        Self { coins, ..player }
    }

    fn run(&mut self, errand: ProgressAction) -> Result<Vec<Reward>, String> {
        let (before, codex) = (self.clone(), Content::built_in());
        let done = self.progress.run(
            &errand,
            &mut self.coins,
            ActionContext { codex: &codex, now: self.now, is_premium: false },
        );
        assert!(done.is_ok() || *self == before, "a denial changed something");
        done.map_err(|why| why.to_string())
    }

    fn fight(&mut self, level: &str) -> BattleReport {
        let (codex, seed) = (Content::built_in(), Seed::new(1));
        self.run(ProgressAction::Fight(level.into(), seed)).unwrap();
        let report = BattleReport::of(
            &balance::fight(
                &self.progress.setup(&codex, codex.level(level).unwrap()),
                seed,
                balance::wisely,
            ),
            seed,
        );
        self.progress.settle(&report, self.now, &mut self.coins);
        report
    }

    fn hero(&self, id: &str) -> crate::games::destiny::engine::Character {
        self.progress.outfitted(&Content::built_in(), Content::built_in().character(id).unwrap())
    }
}

#[test]
fn what_cannot_be_done_is_denied_with_its_reason() {
    let (mut player, wick) = (Player::with(3), || String::from("wick"));
    let denials = [
        (ProgressAction::RollOne, "you need 12 more coins"),
        (ProgressAction::Train(wick()), "you need 1 more coins"),
        (ProgressAction::Train("astra".into()), "you do not have Astra"),
        (ProgressAction::Fight("2".into(), Seed::new(1)), "win level 1 first"),
        (ProgressAction::Fight("s1".into(), Seed::new(1)), "needs premium"),
        (ProgressAction::Team(vec![wick(), wick()]), "different"),
        (ProgressAction::Begin(Vec::new(), Seed::new(1)), "already"),
        (ProgressAction::Learn(wick(), Passive::Spring), "lead to it"),
        (ProgressAction::Learn(wick(), Passive::Fury), "40 more experience"),
        (ProgressAction::Skin(wick()), "1497 more coins"),
        (ProgressAction::Claim("first".into()), "not done"),
        (ProgressAction::Recharge, "full"),
    ];
    for (errand, words) in denials {
        assert!(player.run(errand.clone()).unwrap_err().contains(words), "{errand:?}");
    }
}

#[test]
fn a_battle_pays_once_and_only_whoever_paid_for_it() {
    let mut player = Player::with(0);
    let report = player.fight("1");
    assert_eq!(
        (
            player.progress.stars("1"),
            player.progress.heroes["wick"].experience,
            player.progress.rank()
        ),
        (3, 24, 2)
    );
    assert_eq!((player.coins, player.progress.energy), (20 + 8, 60 - 3 + 5));
    for mut again in [player.clone(), Player::with(0)] {
        let before = again.clone();
        again.progress.settle(&report, NOON, &mut again.coins);
        assert_eq!(again, before);
    }
    assert_eq!(
        player.run(ProgressAction::Claim("first".into())).unwrap(),
        [Reward::Coins { amount: 10 }]
    );
    assert!(player.run(ProgressAction::Claim("first".into())).is_err());
}

#[test]
fn each_thousand_points_has_its_prize_once() {
    let mut player = Player::with(2_000);
    ["bram", "wick", "moss"]
        .repeat(10)
        .into_iter()
        .for_each(|it| _ = player.run(ProgressAction::Train(it.into())).unwrap());
    player.fight(ENDLESS);
    let (prizes, shards) = (player.progress.prizes, player.progress.shards);
    player.fight(ENDLESS);
    assert!(prizes >= 2 && shards == 2 * prizes && player.progress.shards == shards, "{player:?}");
}

#[test]
fn levels_items_skills_and_skins_change_who_goes_into_battle() {
    let (mut player, wick) = (Player::with(5_000), || String::from("wick"));
    player.run(ProgressAction::Train(wick())).unwrap();
    assert_eq!((player.hero("wick").health, player.coins), (129, 4_996));
    let worn = ["lid", "flask", "scarf", "jar"].map(|it| {
        player
            .run(ProgressAction::Buy(it.into()))
            .and(player.run(ProgressAction::Wear(it.into(), Some(wick()))))
            .is_ok()
    });
    player.run(ProgressAction::Enhance("lid".into())).unwrap();
    let hero = player.hero("wick");
    assert_eq!(
        (worn, hero.basic_defence, hero.starting_mana, hero.health),
        ([true, true, true, false], 36, 4, 134)
    );

    (player.progress.shards, player.progress.heroes.get_mut("wick").unwrap().experience) = (4, 40);
    player.run(ProgressAction::Learn(wick(), Passive::Fury)).unwrap();
    assert_eq!((player.hero("wick").passive(Passive::Fury), player.progress.shards), (12, 0));
    let coins = player.coins;
    assert_eq!(
        [0; 3].map(|_| player
            .run(ProgressAction::Skin(wick()))
            .map(|_| player.hero("wick").sprite)
            .unwrap()),
        ["wick+", "wick", "wick+"]
    );
    assert_eq!(coins - player.coins, u64::from(SKIN_PRICE));
}

#[test]
fn going_back_rolls_the_same_and_a_duplicate_brings_shards() {
    let mut player = Player::with(135);
    let (again, gains) = (
        player.clone().run(ProgressAction::RollTen).unwrap(),
        player.run(ProgressAction::RollTen).unwrap(),
    );
    let shards: u32 = gains
        .iter()
        .map(|it| if let Reward::Duplicate { shards, .. } = it { *shards } else { 0 })
        .sum();
    assert!(again == gains && gains.len() == 10 && shards > 0);
    assert_eq!((player.coins, player.progress.shards), (0, shards));
}

#[test]
fn energy_recharges_with_time_and_a_clock_turned_back_gains_nothing() {
    let mut player = Player::with(20);
    player.progress.energy = 1;
    assert_eq!(
        [179, 180, 400, DAY, i64::MAX - NOON].map(|it| player.progress.at(NOON + it).energy),
        [1, 2, 3, 60, 60]
    );
    assert_eq!(player.progress.at(NOON + 100).at(NOON + 180).energy, 2);
    assert!(
        player
            .run(ProgressAction::Fight("1".into(), Seed::new(1)))
            .unwrap_err()
            .contains("2 more energy")
    );

    player.run(ProgressAction::Recharge).unwrap();
    player.run(ProgressAction::Gift).unwrap();
    let energy = player.progress.energy;
    player.now -= 400 * DAY;
    player.run(ProgressAction::Fight("1".into(), Seed::new(1))).unwrap();
    for now in [NOON - 400 * DAY, NOON - DAY, NOON] {
        player.now = now;
        assert!(
            player.run(ProgressAction::Gift).is_err()
                && player.progress.at(now).energy == energy - 3
        );
    }
    player.now += DAY;
    assert!(player.run(ProgressAction::Gift).is_ok());
}

#[test]
fn daily_quests_start_afresh_and_lasting_ones_go_on() {
    let (mut player, codex) = (Player::with(0), Content::built_in());
    player.fight("1");
    let begun = |now| {
        let board = player.progress.at(now).board(&codex);
        assert_eq!(board.len(), 15);
        [true, false].map(|is_daily| board.iter().any(|it| it.is_daily == is_daily && it.done > 0))
    };
    assert_eq!([begun(NOON), begun(NOON + DAY)], [[true, true], [false, true]]);
}
