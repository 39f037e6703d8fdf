//! Measures the first act. A player uses `Auto`, never rolls, and keeps their starters to the end.

use std::cmp::Reverse;

use super::player::Player;
use super::{
    BEST_TEAMS_DIVISOR, HeroShare, MAX_BATTLES, describe_shares, play_battle, shares,
    starter_teams, summarise,
};
use crate::games::destiny::engine::{Battle, Character, Content, Level, Plan, Setup, Side, auto};
use crate::model::{Dice, Seed};

const LEVEL_COUNT: usize = 20;
/// The number of early levels that are meant to be easy, and are not tried with random choices.
const EASY_LEVELS: usize = 5;
/// The ids of the levels on which teams are compared.
const TRIAL_LEVELS: [&str; 4] = ["4", "10", "13", "20"];
/// How many times the report has each team fight each of those levels.
const TRIAL_SEEDS: u64 = 5;

/// The results of one attempt at the first act.
pub struct Campaign<'a> {
    /// The player afterwards.
    pub player: Player<'a>,
    pub is_finished: bool,
    /// How many of the `random_tries` were won.
    pub random_wins: u32,
    /// After the easy levels, each battle that is won is fought again by the same team with random
    /// choices. This counts those battles.
    pub random_tries: u32,
}

/// Plays the act with every team of starters, and returns the results as lines of text.
pub fn report(content: &Content) -> Vec<String> {
    let campaigns: Vec<_> = (0..)
        .zip(starter_teams(content))
        .map(|(seed, team)| play_campaign(content, &team, Seed::new(seed)))
        .collect();
    let players = || campaigns.iter().map(|campaign| &campaign.player);

    let team_count = campaigns.len();
    let first_level_wins = count_first_level_wins(content);
    let finished = campaigns.iter().filter(|campaign| campaign.is_finished).count();
    let battles = summarise(players().map(|player| player.battles.into()));
    let minutes = summarise(players().map(|player| player.seconds_waited / 60));
    let turns = summarise(players().map(|player| player.turns_before_waiting.into()));
    let levels = summarise(players().map(|player| player.progress.team_level().into()));
    let random_wins: u32 = campaigns.iter().map(|campaign| campaign.random_wins).sum();
    let random_tries: u32 = campaigns.iter().map(|campaign| campaign.random_tries).sum();
    let shares = describe_shares(&starter_shares(content, TRIAL_SEEDS));

    vec![
        "The first act".into(),
        format!("of {team_count} teams, {first_level_wins} win level 1 and {finished} finish"),
        format!("battles to finish: {battles}"),
        format!("minutes spent waiting for energy: {minutes}"),
        format!("turns before energy first runs out: {turns}"),
        format!("the team's level at the end: {levels}"),
        format!("past level 5, choosing at random wins {random_wins} of {random_tries}"),
        format!("share of the best twentieth of teams: {shares}"),
    ]
}

/// Plays each level of the act. After a defeat, the player fights the previous level once more for
/// its coins, and then tries again.
pub fn play_campaign<'a>(content: &'a Content, team: &[Character], seed: Seed) -> Campaign<'a> {
    let player = Player::new(content, team, seed);
    let mut campaign = Campaign { player, is_finished: false, random_wins: 0, random_tries: 0 };
    let player = &mut campaign.player;

    let levels = content.story_levels();
    for (index, level) in levels.iter().enumerate().take(LEVEL_COUNT) {
        let mut battle = upgrade_and_fight(player, level);
        while !battle.is_won() {
            if player.battles > MAX_BATTLES {
                return campaign;
            }
            upgrade_and_fight(player, levels[index.saturating_sub(1)]);
            battle = upgrade_and_fight(player, level);
        }

        if index >= EASY_LEVELS {
            let random_battle =
                play_battle(battle.setup(), seed, |battle| random_plan(battle, &mut player.dice));
            campaign.random_wins += u32::from(random_battle.is_won());
            campaign.random_tries += 1;
        }
    }
    Campaign { is_finished: true, ..campaign }
}

fn upgrade_and_fight(player: &mut Player, level: &Level) -> Battle {
    player.claim_quests();
    player.equip_team();
    player.train(0);
    player.fight(level, auto::plan)
}

/// Returns a plan in which each member of the team makes any legal choice.
fn random_plan(battle: &Battle, dice: &mut Dice) -> Plan {
    let mut plan = Plan::default();
    for actor in battle.positions(Side::Team) {
        plan[actor.index] = dice.draw(&mut battle.legal_choices(actor)).unwrap_or_default();
    }
    plan
}

/// Counts the teams of starters that win the first level at their first try, with no upgrades.
pub fn count_first_level_wins(content: &Content) -> usize {
    let first_level = content.story_levels()[0];
    let mut wins = 0;
    for (seed, team) in (0..).zip(starter_teams(content)) {
        let setup = Setup::new(content, first_level, team);
        if play_battle(&setup, Seed::new(seed), auto::plan).is_won() {
            wins += 1;
        }
    }
    wins
}

/// Finds the best twentieth of all teams of starters, and returns each starter's share of those
/// teams, highest first. Each team fights each trial level `seed_count` times.
pub fn starter_shares(content: &Content, seed_count: u64) -> Vec<HeroShare> {
    let mut teams = starter_teams(content);
    teams.sort_by_cached_key(|team| {
        let levels = TRIAL_LEVELS.iter().filter_map(|id| content.level(id));
        Reverse(levels.map(|level| rate_team(content, team, level, seed_count)).sum::<i64>())
    });
    teams.truncate(teams.len() / BEST_TEAMS_DIVISOR);
    shares(&teams)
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
        let battle = play_battle(&setup, Seed::new(seed), auto::plan);
        rating += if battle.is_won() {
            200 - 2 * i64::from(battle.turns())
        } else {
            i64::from(battle.damage_dealt() * 10 / might)
        };
    }
    rating
}
