//! Measures how well the game is balanced, by having bots play it. The tests and the `destiny`
//! benchmark use this.

pub(super) mod first_act;
mod player;
pub(super) mod reader;
pub(super) mod second_act;

use std::collections::BTreeMap;

use super::{Battle, Character, Content, MoveKind, Plan, Range, Setup, Side, team_choice};
use crate::model::{Game, Seed};

/// A way to choose the team's plan for a turn.
pub(super) type Strategy = fn(&Battle) -> Plan;

/// A bot gives up on an act after this many battles.
const MAX_BATTLES: u32 = 400;
/// The *best teams* are one in this many of those that were tried.
const BEST_TEAMS_DIVISOR: usize = 20;

/// How often one hero appears in the best teams.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct HeroShare {
    /// The percentage of those teams that include the hero.
    pub percent: usize,
    pub name: String,
}

/// Plays both acts in many ways, and returns the results as lines of text.
pub fn report() -> Vec<String> {
    let content = Content::built_in();
    [first_act::report(&content), second_act::report(&content)].concat()
}

/// Describes the minimum, median and maximum of one measurement.
fn summarise(values: impl Iterator<Item = i64>) -> String {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    let min = values[0];
    let median = values[values.len() / 2];
    let max = values[values.len() - 1];
    format!("least {min}, median {median}, most {max}")
}

/// Plays a battle to its end, asking `choose_plan` for each of the team's turns.
pub(super) fn play_battle(
    setup: &Setup,
    seed: Seed,
    mut choose_plan: impl FnMut(&Battle) -> Plan,
) -> Battle {
    let mut battle = Battle::start(setup, seed);
    while battle.outcome().is_none() {
        if battle.act(choose_plan(&battle)).is_err() {
            break;
        }
    }
    battle
}

/// Returns a plan in which each hero takes the first of `kinds` that they can. An attack is aimed
/// at the front, and a heal at whoever is most hurt.
pub(super) fn fixed_plan(battle: &Battle, kinds: &[MoveKind]) -> Plan {
    let most_hurt = battle.most_hurt(Side::Team).map_or(0, |position| position.index);
    let mut plan = Plan::default();
    for hero in battle.positions(Side::Team) {
        let choices = battle.legal_choices(hero);
        let allowed =
            kinds.iter().find_map(|&kind| choices.iter().find(|choice| choice.kind == kind));
        let Some(mut choice) = allowed.copied() else { continue };
        let chosen_move = battle.character(hero).get_move(choice.kind);
        if chosen_move.is_some_and(|used| used.effect.heals() && used.range == Range::Any) {
            choice.target = most_hurt;
        }
        plan[hero.index] = choice;
    }
    plan
}

/// Returns every combination of three starters, each with its toughest member in front.
pub(super) fn starter_teams(content: &Content) -> Vec<Vec<Character>> {
    let starters: Vec<_> = content.starters().into_iter().cloned().collect();
    let teams = team_choice::all_teams(&starters);
    teams.into_iter().map(|team| team.map(Clone::clone).into()).collect()
}

/// Returns each hero's share of `teams`, highest first.
fn shares(teams: &[Vec<Character>]) -> Vec<HeroShare> {
    let mut appearances = BTreeMap::<&str, usize>::new();
    for hero in teams.iter().flatten() {
        *appearances.entry(&hero.name).or_default() += 1;
    }
    let mut shares = Vec::new();
    for (name, count) in appearances {
        shares.push(HeroShare { percent: count * 100 / teams.len(), name: name.into() });
    }
    shares.sort();
    shares.reverse();
    shares
}

fn describe_shares(shares: &[HeroShare]) -> String {
    let parts: Vec<_> =
        shares.iter().map(|share| format!("{} {}%", share.name, share.percent)).collect();
    parts.join(", ")
}
