//! Tests of elements, statuses and abilities.

use super::fixtures::*;
use crate::games::destiny::engine::progress::fully_trained;
use crate::games::destiny::engine::*;
use crate::model::{Game, Seed};

fn plain() -> Character {
    fighter(Range::Front, Effect::Damage)
}

fn with_ability(when: Trigger, who: Subject, does: AbilityEffect) -> Character {
    Character { abilities: vec![Ability { name: "Trick".into(), when, who, does }], ..plain() }
}

/// Starts a duel in which both special moves give a status.
fn duel_with_status(status: Status) -> Battle {
    let mut character = Character { max_health: 1_000, ..plain() };
    character.special.status = Some(status);
    mirror_battle(&[character])
}

#[test]
fn a_feared_element_deals_more_damage_and_a_resisted_one_less() {
    let flame = Some(Element::Flame);
    for (fears, resists, health) in [(flame, None, 36), (None, flame, 76), (None, None, 60)] {
        let mut battle = mirror_battle(&[Character { element: flame, fears, resists, ..plain() }]);
        assert_eq!(play(&mut battle, "s", "n"), [100, health]);
    }
}

#[test]
fn a_status_counts_for_the_two_turns_after_it_is_given() {
    // The enemy has the status, and both sides then use basic moves, which deal 20 damage.
    for (status, losses) in [
        (Status::Poisoned, [20, 20 + 90]),
        (Status::Weakened, [13, 20]),
        (Status::Exposed, [20, 27]),
        (Status::Boosted, [27, 20]),
        (Status::Warded, [20, 13]),
    ] {
        let mut battle = duel_with_status(status);
        let mut health = play(&mut battle, "s", "n");
        assert_eq!(health, [1_000, 960]);
        for expected in [losses, losses, [20, 20]] {
            let after = play(&mut battle, "a", "a");
            assert_eq!([health[0] - after[0], health[1] - after[1]], expected, "{status:?}");
            health = after;
        }
    }
}

#[test]
fn a_block_keeps_off_the_status_of_an_attack() {
    let mut battle = duel_with_status(Status::Poisoned);
    play(&mut battle, "s", "b");
    assert!(battle.unit(Side::Enemy.at(0)).statuses.is_empty());
}

#[test]
fn an_ability_that_protects_those_behind_ends_with_its_owner() {
    let shield = with_ability(Trigger::Always, Subject::Behind, AbilityEffect::Armour(50));
    let mut battle = mirror_battle(&[shield, fighter(Range::All, Effect::Damage)]);
    assert_eq!(play(&mut battle, "s/s", "n")[2..], [20, 80]);
    assert_eq!(play(&mut battle, "a", "n")[2..], [80]);
    assert_eq!(play(&mut battle, "a", "n")[2..], [60]);
}

#[test]
fn an_ability_responds_to_its_event_once_and_to_no_other() {
    let cover = with_ability(Trigger::AllyBlocks, Subject::BackFoe, AbilityEffect::Damage(150));
    let mut battle = mirror_battle(&[plain(), plain(), cover]);
    assert_eq!(play(&mut battle, "c/c/b", "n")[3..], [100, 100, 100]);
    assert_eq!(play(&mut battle, "b/b/n", "n")[3..], [100, 100, 70]);
}

#[test]
fn only_an_ability_about_their_own_death_works_for_the_dead() {
    for (when, team_health) in [(Trigger::Falls, 80), (Trigger::Hit, 100)] {
        let mut battle =
            mirror_battle(&[with_ability(when, Subject::Foes, AbilityEffect::Damage(100))]);
        battle.state.lines[Side::Enemy as usize][0].health = 1;
        assert_eq!(play(&mut battle, "a", "n"), [team_health]);
    }
}

#[test]
fn a_cure_removes_harmful_statuses_and_a_dispel_helpful_ones() {
    for (does, left) in
        [(AbilityEffect::Cure, Status::Boosted), (AbilityEffect::Dispel, Status::Exposed)]
    {
        let mut battle = mirror_battle(&[with_ability(Trigger::Charge, Subject::Owner, does)]);
        for status in [Status::Boosted, Status::Exposed] {
            battle.state.lines[Side::Team as usize][0].statuses.set(status, 2);
        }
        play(&mut battle, "c", "n");
        assert_eq!(Vec::from_iter(battle.unit(Side::Team.at(0)).statuses.active()), [left]);
    }
}

#[test]
fn every_signature_skill_and_item_effect_changes_some_battle() {
    let content = Content::built_in();
    let hero = |id| Character {
        abilities: Vec::new(),
        ..fully_trained(&content, content.character(id).unwrap(), 30)
    };
    let items = content.items.iter().filter_map(|item| Some(("gull", item.ability.as_ref()?)));
    let heroes = content.heroes();
    let signatures = heroes.iter().map(|hero| (hero.id.as_str(), hero.signature.as_ref().unwrap()));

    for (id, ability) in signatures.chain(items) {
        assert_eq!(ability.validate("ability"), Ok(()));
        // Nettle poisons and Tock stuns, which some of the abilities need.
        let nettle = fully_trained(&content, content.character("nettle").unwrap(), 30);
        let outcome = |level, abilities| {
            let team = vec![nettle.clone(), Character { abilities, ..hero(id) }, hero("tock")];
            let setup = Setup::new(&content, level, team);
            balance::play_battle(&setup, Seed::new(1), balance::reader::blocking_wind_ups)
                .snapshot()
        };
        let mut levels = content.second_act_levels().into_iter();
        let has_effect =
            levels.any(|level| outcome(level, Vec::new()) != outcome(level, vec![ability.clone()]));
        assert!(has_effect, "{}", ability.name);
    }
}
