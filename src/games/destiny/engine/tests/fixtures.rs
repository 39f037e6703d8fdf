//! Small battles between characters whose stats are round numbers.

use crate::games::destiny::engine::*;
use crate::model::{Game, Seed};

/// Returns a character with 100 health, 6 of 8 mana and no defence. The basic move has a power of
/// 20. The special move has a power of 40, costs 2 mana, and has the given range and effect.
pub fn fighter(range: Range, effect: Effect) -> Character {
    let mut character = Content::built_in().character("wick").unwrap().clone();
    character.max_health = 100;
    character.basic_defence = 0;
    character.special_defence = 0;
    character.starting_mana = 6;
    character.basic.power = 20;
    character.special =
        Move { name: "Special".into(), cost: 2, power: 40, range, effect, status: None };
    character
}

/// Starts a battle in which the team and the enemy are the same characters.
pub fn mirror_battle(line: &[Character]) -> Battle {
    let content = Content::built_in();
    let level = Level { waves: vec![vec!["rat".into()]], ..content.story_levels()[0].clone() };
    let mut battle = Battle::start(&Setup::new(&content, &level, line.into()), Seed::new(1));
    battle.enemies = line.into();
    battle.state.lines[Side::Enemy as usize] = battle.state.lines[Side::Team as usize].clone();
    battle
}

/// Starts a one-on-one battle in which both special moves have the given effect.
pub fn duel(effect: Effect) -> Battle {
    mirror_battle(&[fighter(Range::Front, effect)])
}

/// Starts a one-on-one battle in which both characters have the given passive.
pub fn duel_with_passive(passive: Passive, strength: u16) -> Battle {
    let passives = [(passive, strength)].into();
    mirror_battle(&[Character { passives, ..fighter(Range::Front, Effect::Damage) }])
}

pub fn order(word: &str) -> Order {
    word.parse().unwrap()
}

pub fn plan(word: &str) -> Plan {
    match order(word) {
        Order::Turn(plan) => plan,
        Order::Retreat => panic!("'{word}' is not a turn"),
    }
}

/// Plays a turn with both sides' plans. Returns the health of each survivor, the team's first.
pub fn play(battle: &mut Battle, team: &str, enemy: &str) -> Vec<u32> {
    battle.play_turn([plan(team), plan(enemy)]);
    battle.all_positions().map(|position| battle.unit(position).health).collect()
}

/// Returns everyone's mana, the team's first.
pub fn mana(battle: &Battle) -> Vec<u32> {
    battle.all_positions().map(|position| battle.unit(position).mana).collect()
}
