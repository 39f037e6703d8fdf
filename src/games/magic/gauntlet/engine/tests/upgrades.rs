//! Offers, powers, passives and characters.

use std::collections::BTreeSet;

use super::*;

const FIRE: Upgrade = Upgrade::Power(Power::Fire);
const EARTH: Upgrade = Upgrade::Power(Power::Earth);
const WATER: Upgrade = Upgrade::Power(Power::Water);

#[test]
fn each_table_belongs_to_the_variant_of_the_same_name() {
    let name_of = |variant: &dyn std::fmt::Debug| format!("{variant:?}");
    assert!(all_powers().all(|power| power.stats().name == name_of(&power)));
    assert!(Passive::ALL.iter().all(|passive| passive.stats().name == name_of(passive)));
    assert!(Kind::ALL.iter().all(|kind| kind.stats().name == name_of(kind)));
    assert!(Character::ALL.iter().all(|character| character.stats().name == name_of(character)));
}

#[test]
fn each_pair_of_elements_has_its_own_fusion() {
    let pairs = Power::FUSIONS.map(|fusion| BTreeSet::from(fusion.stats().elements.unwrap()));
    assert!(
        pairs.iter().all(|pair| pair.len() == 2 && !pair.iter().any(|power| power.is_fusion()))
    );
    assert_eq!(BTreeSet::from(pairs).len(), 10);
}

#[test]
fn every_rank_gives_more_shots_or_larger_ones() {
    for power in all_powers() {
        for rank in 2..=MAX_RANK {
            let before = armed_with(power, rank - 1).state.build.strength(power);
            let after = armed_with(power, rank).state.build.strength(power);
            assert!(after.count > before.count || after.size > before.size, "{power:?} {rank}");
            assert!(after.damage >= before.damage, "{power:?} {rank}");
        }
    }
}

/// Returns the damage that a run does in three seconds, to a crowd that never dies.
fn damage_to_a_crowd(mut run: Gauntlet) -> u32 {
    for offset in Point::new(0, 11).scaled(100, 1).spread_around(10) {
        let enemy = run.add(Kind::Hulk, (offset.x() / 100, offset.y() / 100));
        (enemy.health, enemy.max_health) = (100_000, 100_000);
    }
    run.state.player.grace_ticks = u8::MAX;
    run.wait(90);
    run.state.tally.damage.values().sum()
}

#[test]
fn every_power_does_damage_and_does_more_at_its_top_rank() {
    for power in all_powers() {
        let least = damage_to_a_crowd(armed_with(power, 1));
        assert!(least > 0, "{power:?}");
        assert!(damage_to_a_crowd(armed_with(power, MAX_RANK)) > least, "{power:?}");
    }
}

#[test]
fn might_and_haste_help_every_power() {
    for power in all_powers() {
        let plain = damage_to_a_crowd(armed_with(power, 3));
        for passive in [Passive::Might, Passive::Haste] {
            let mut run = armed_with(power, 3);
            run.state.build.passives.push(build::HeldPassive { passive, rank: 4 });
            assert!(damage_to_a_crowd(run) > plain, "{passive:?} for {power:?}");
        }
    }
}

#[test]
fn the_other_passives_do_what_they_say() {
    let with = |passive| run_with(Character::Adept, &[FIRE, Upgrade::Passive(passive)]);
    assert_eq!(with(Passive::Echo).state.build.strength(Power::Fire).count, 2);
    assert_eq!(with(Passive::Reach).state.build.strength(Power::Fire).size, 1_155);
    assert_eq!(with(Passive::Stride).state.build.speed(), 192);
    assert_eq!(with(Passive::Vigour).state.player.health, 125);

    let mut run = with(Passive::Plating);
    run.add(Kind::Hulk, (0, 0));
    run.wait(1);
    assert_eq!(run.health_lost(), 18);

    let mut run = with(Passive::Mending);
    run.state.player.health = 50;
    run.wait(10 * TICKS);
    assert_eq!(run.state.player.health, 52);

    let experience_with = |passive, distance| {
        let mut run = with(passive);
        let position = run.state.player.position + Point::new(distance * PIXEL, 0);
        run.state.pickups.push(Pickup { item: Item::Gem(1), position, is_pulled: false });
        run.wait(20);
        run.state.experience
    };
    assert_eq!(
        [experience_with(Passive::Insight, 5), experience_with(Passive::Insight, 10)],
        [112, 0]
    );
    assert_eq!(experience_with(Passive::Magnet, 10), 100);
}

#[test]
fn a_fusion_replaces_its_elements_and_keeps_their_spare_ranks() {
    let mut build =
        run_with(Character::Adept, &[FIRE, FIRE, FIRE, FIRE, EARTH, EARTH, WATER]).state.build;
    assert_eq!(build.next_rank(Power::Meteor), None);
    assert_eq!(build.next_rank(Power::Wind), None, "all three slots are full");

    build.add_power(Power::Earth);
    build.add_power(Power::Meteor);

    assert_eq!(build.rank_of(Power::Meteor), 2);
    assert_eq!(build.powers.len(), 2);
    assert_eq!([build.next_rank(Power::Fire), build.next_rank(Power::Wind)], [None, Some(1)]);
}

#[test]
fn an_offer_always_has_three_different_upgrades_that_fit_and_leads_with_a_fusion() {
    for seed in 0..40 {
        let mut run = run_with(Character::ALL[seed as usize % 4], &[]);
        let mut dice = Dice::new(Seed::new(seed), &[]);
        for _ in 0..60 {
            let build = run.state.build.clone();
            let offer = offer::draw_offer(&build, &mut dice);
            assert!(offer.len() == 3 && offer[0] != offer[1] && !offer[..2].contains(&offer[2]));

            let is_new = |fusion| build.rank_of(fusion) == 0 && build.next_rank(fusion).is_some();
            if Power::FUSIONS.into_iter().any(is_new) {
                assert!(
                    matches!(offer[0], Upgrade::Power(power) if power.is_fusion() && is_new(power))
                );
            }

            let upgrade = offer[dice.roll(3)];
            run.state.take_upgrade(upgrade);
            assert!(
                run.state.build != build || matches!(upgrade, Upgrade::Repair | Upgrade::Bounty)
            );
            assert_eq!(run.state.validate(&run.setup), Ok(()));
        }
    }
}

#[test]
fn no_time_passes_until_every_offer_is_answered() {
    let mut run = Gauntlet::start(&Setup::default(), Seed::new(1));
    let start = run.clone();
    assert_eq!(run.act(Order::Wait(u32::MAX)), Ok(Vec::new()));
    assert_eq!(run.act(Order::Pick(0)), Err(Refusal::NoChoice));
    assert_eq!(run.act(Order::Pick(6)), Err(Refusal::NoChoice));
    assert_eq!(run, start);

    run.act(Order::Pick(1)).unwrap();
    assert_eq!(run.act(Order::Pick(1)), Err(Refusal::NoOffer));

    // This is enough for two levels at once.
    let position = run.state.player.position;
    run.state.pickups.push(Pickup { item: Item::Gem(20), position, is_pulled: true });
    let events = run.act(Order::Wait(30)).unwrap();
    assert!(events.ends_with(&[Event::LevelledUp(2), Event::LevelledUp(3), Event::Offered]));
    assert_eq!(run.ticks(), 1);
    assert!(run.act(Order::Pick(1)).unwrap().contains(&Event::Offered));
    run.act(Order::Pick(1)).unwrap();
    assert!(run.state.offer.is_empty());
}

#[test]
fn the_characters_have_their_tricks() {
    let damage_of = |character, x| {
        let mut run = run_with(character, &[Upgrade::Power(Power::Lightning)]);
        run.steer(x, 0);
        run.add(Kind::Hulk, (0, 15));
        run.wait(1);
        run.state.tally.damage.values().sum::<u32>()
    };
    assert_eq!([damage_of(Character::Adept, 0), damage_of(Character::Adept, 1)], [12, 12]);
    assert_eq!([damage_of(Character::Comet, 0), damage_of(Character::Comet, 1)], [0, 12]);
    assert_eq!([damage_of(Character::Bastion, 0), damage_of(Character::Bastion, 1)], [24, 12]);

    let passives = [Passive::Might, Passive::Haste].map(Upgrade::Passive);
    let build =
        run_with(Character::Alchemist, &[FIRE, FIRE, WATER, WATER, passives[0], passives[1]])
            .state
            .build;
    assert_eq!(build.next_rank(Power::Steam), Some(1));
    assert_eq!(build.next_passive_rank(Passive::Echo), None);
}
