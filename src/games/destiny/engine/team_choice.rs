//! Picks a team to suit a level, from what a player can see before the battle. The daily challenge
//! lends such a team, and the bots that measure balance fight with one.

use std::cmp::Reverse;

use super::{Character, Content, Effect, Level, Move, Passive, Range, TEAM_SIZE, percent_of};

/// What a team's health is worth, in percent, if it has a healer.
const HEALER_PERCENT: u64 = 135;

/// Returns every way to pick three of `heroes`, each with its toughest member in front.
pub(super) fn all_teams(heroes: &[Character]) -> Vec<[&Character; TEAM_SIZE]> {
    let mut teams = Vec::new();
    for first in 0..heroes.len() {
        for second in first + 1..heroes.len() {
            for third in second + 1..heroes.len() {
                let mut team = [first, second, third].map(|index| &heroes[index]);
                team.sort_by_key(|hero| Reverse(toughness(hero)));
                teams.push(team);
            }
        }
    }
    teams
}

/// Returns the teams that can be made of `heroes`, with the most promising for `level` first.
pub(super) fn ranked_teams<'a>(
    content: &Content,
    level: &Level,
    heroes: &'a [Character],
) -> Vec<[&'a Character; TEAM_SIZE]> {
    let foes: Vec<_> =
        level.waves.iter().flatten().filter_map(|id| content.character(id)).collect();
    let mut teams = all_teams(heroes);
    teams.sort_by_cached_key(|team| {
        let offence: u64 = team.iter().map(|hero| offence(content, hero, &foes)).sum();
        // The front hero takes most of the blows, and so counts twice.
        let health = toughness(team[0]) + team.iter().map(|hero| toughness(hero)).sum::<u64>();
        let has_healer = team.iter().any(|hero| hero.special.effect.heals());
        let healer_percent = if has_healer { HEALER_PERCENT } else { 100 };
        Reverse(u128::from(offence) * u128::from(health * healer_percent))
    });
    teams
}

/// Returns a number that is in proportion to the blows that a hero can take.
fn toughness(hero: &Character) -> u64 {
    u64::from(hero.max_health) * u64::from(200 + hero.basic_defence + hero.special_defence)
}

/// Returns a number that is in proportion to how quickly a hero's best attack wears down `foes`.
fn offence(content: &Content, hero: &Character, foes: &[&Character]) -> u64 {
    let mut total = 0;
    for foe in foes {
        let attacks = hero.moves().into_iter().filter(|own_move| !own_move.effect.heals());
        let best = attacks.map(|attack| damage_per_turn(hero, attack, foe)).max().unwrap_or(0);
        let damage = percent_of(best, content.rules.matchup_percent(hero.matchup_against(foe)));
        // A foe matters in proportion to their health.
        total += u64::from(damage) * u64::from(foe.max_health);
    }
    total
}

/// Estimates an attack's damage, averaged over the turns that the hero spends charging for it.
fn damage_per_turn(hero: &Character, attack: &Move, foe: &Character) -> u32 {
    let targets_percent = match attack.range {
        Range::Front => 100,
        Range::Any => 115,
        Range::FrontTwo => 165,
        Range::All => 200,
    };
    let defence = if attack.effect == Effect::Pierce { 0 } else { foe.special_defence };
    let power = percent_of(attack.power, 100 + hero.passive_strength(Passive::Fury));
    let damage = percent_of(power, targets_percent) * 100 / (100 + defence);
    damage * hero.charge / (hero.charge + attack.cost)
}
