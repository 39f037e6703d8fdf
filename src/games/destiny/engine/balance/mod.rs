//! Measures how well the game is balanced, by having bots play it. The tests and the `destiny`
//! benchmark use this.

mod campaign;

use std::cmp::Reverse;

pub(super) use campaign::{Campaign, play_campaign};

use super::{Battle, Character, Content, Level, Plan, Setup, Side, tactics};
use crate::model::{Game, Seed};

/// The ids of the levels on which teams are compared.
const TRIAL_LEVELS: [&str; 4] = ["4", "10", "13", "20"];
/// How many times the report has each team fight each of those levels.
const TRIAL_SEEDS: u64 = 5;

/// How often one starter appears in the best teams.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StarterShare {
    /// The percentage of those teams that include the starter.
    pub percent: usize,
    pub name: String,
}

/// Plays the story with every team of starters, and returns the results as lines of text.
pub fn report() -> Vec<String> {
    let content = Content::built_in();
    let campaigns: Vec<_> = (0..)
        .zip(starter_teams(&content))
        .map(|(seed, team)| play_campaign(&content, &team, Seed::new(seed)))
        .collect();

    let team_count = campaigns.len();
    let first_level_wins = count_first_level_wins(&content);
    let finished = campaigns.iter().filter(|campaign| campaign.is_finished).count();
    let battles = summarise(&campaigns, |campaign| campaign.battles.into());
    let minutes = summarise(&campaigns, |campaign| campaign.seconds_waited / 60);
    let turns = summarise(&campaigns, |campaign| campaign.turns_before_waiting.into());
    let random_wins: u32 = campaigns.iter().map(|campaign| campaign.random_wins).sum();
    let random_tries: u32 = campaigns.iter().map(|campaign| campaign.random_tries).sum();
    let shares: Vec<_> = starter_shares(&content, TRIAL_SEEDS)
        .iter()
        .map(|share| format!("{} {}%", share.name, share.percent))
        .collect();

    vec![
        format!(
            "of {team_count} teams, {first_level_wins} win level 1 and {finished} finish the story"
        ),
        format!("battles to finish: {battles}"),
        format!("minutes spent waiting for energy: {minutes}"),
        format!("turns before energy first runs out: {turns}"),
        format!("past level 5, choosing at random wins {random_wins} of {random_tries}"),
        format!("share of the best twentieth of teams: {}", shares.join(", ")),
    ]
}

/// Describes the minimum, median and maximum of one measurement.
fn summarise(campaigns: &[Campaign], measure: fn(&Campaign) -> i64) -> String {
    let mut values: Vec<_> = campaigns.iter().map(measure).collect();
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

/// Plays a battle to its end, as a player who always uses `Auto` would.
pub(super) fn play_auto_battle(setup: &Setup, seed: Seed) -> Battle {
    play_battle(setup, seed, |battle| tactics::best_plan(battle, Side::Team))
}

/// Returns every combination of three starters, each with its toughest member in front.
pub(super) fn starter_teams(content: &Content) -> Vec<Vec<Character>> {
    let toughness =
        |hero: &Character| hero.max_health * (200 + hero.basic_defence + hero.special_defence);

    let starters = content.starters();
    let mut teams = Vec::new();
    for first in 0..starters.len() {
        for second in first + 1..starters.len() {
            for third in second + 1..starters.len() {
                let mut team = [first, second, third].map(|index| starters[index].clone());
                team.sort_by_key(|hero| Reverse(toughness(hero)));
                teams.push(team.into());
            }
        }
    }
    teams
}

/// Counts the teams of starters that win the first level at their first try, with no upgrades.
pub(super) fn count_first_level_wins(content: &Content) -> usize {
    let first_level = content.story_levels()[0];
    let mut wins = 0;
    for (seed, team) in (0..).zip(starter_teams(content)) {
        let setup = Setup::new(content, first_level, team);
        if play_auto_battle(&setup, Seed::new(seed)).is_won() {
            wins += 1;
        }
    }
    wins
}

/// Finds the best twentieth of all teams of starters, and returns each starter's share of those
/// teams, highest first. Each team fights each trial level `seed_count` times.
pub(super) fn starter_shares(content: &Content, seed_count: u64) -> Vec<StarterShare> {
    let mut teams = starter_teams(content);
    teams.sort_by_cached_key(|team| {
        let levels = TRIAL_LEVELS.iter().filter_map(|id| content.level(id));
        Reverse(levels.map(|level| rate_team(content, team, level, seed_count)).sum::<i64>())
    });
    teams.truncate(teams.len() / 20);

    let mut shares = Vec::new();
    for starter in content.starters() {
        let appearances = teams.iter().flatten().filter(|hero| hero.id == starter.id).count();
        let percent = appearances * 100 / teams.len();
        shares.push(StarterShare { percent, name: starter.name.clone() });
    }
    shares.sort();
    shares.reverse();
    shares
}

/// Scores a team on one level, with the heroes scaled up by the same might as the enemies.
///
/// A win is worth more than any loss. A quicker win is worth more than a slower one, and a loss is
/// worth more if the team dealt more damage.
fn rate_team(content: &Content, team: &[Character], level: &Level, seed_count: u64) -> i64 {
    let might = u32::from(level.might);
    let scaled_team = team.iter().map(|hero| hero.clone().scaled(might, might)).collect();
    let setup = Setup::new(content, level, scaled_team);

    let mut rating = 0;
    for seed in 0..seed_count {
        let battle = play_auto_battle(&setup, Seed::new(seed));
        rating += if battle.is_won() {
            200 - 2 * i64::from(battle.turns())
        } else {
            i64::from(battle.damage_dealt() * 10 / might)
        };
    }
    rating
}
