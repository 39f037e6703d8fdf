//! Measures the second act: whether its battles need thought, and whether rolling is worth it.

use std::cmp::Reverse;

use super::player::Player;
use super::{
    BEST_TEAMS_DIVISOR, HeroShare, MAX_BATTLES, Strategy, describe_shares, first_act, fixed_plan,
    play_battle, reader, shares, starter_teams, summarise,
};
use crate::games::destiny::engine::MoveKind::{Basic, Charge, Special, Ultimate};
use crate::games::destiny::engine::progress::{fully_trained, roll_price};
use crate::games::destiny::engine::{
    Battle, Character, Content, Level, ProgressAction, Setup, Tier, auto, daily, team_choice,
};
use crate::model::{Dice, Seed};

/// A typical collection is three starters and the heroes from this many rolls.
const ROLLS_IN_COLLECTION: u64 = 20;
/// After each defeat a player tries another of this many most promising teams.
const TEAMS_TRIED: usize = 8;

// The sizes of the report's samples.
const COLLECTIONS: usize = 50;
const CAMPAIGNS: usize = 60;
const TEAMS_PER_LEVEL: usize = 600;
const DAILY_CHALLENGES: u64 = 365;

/// The ways to fight that are compared. The first three are fixed rules.
pub const STRATEGIES: [(&str, Strategy); 6] = [
    ("special, or else charge", |battle| fixed_plan(battle, &[Special, Charge])),
    ("ultimate, or else charge", |battle| fixed_plan(battle, &[Ultimate, Charge])),
    ("the dearest move", |battle| fixed_plan(battle, &[Ultimate, Special, Basic, Charge])),
    ("Auto", auto::plan),
    ("blocking wind-ups", reader::blocking_wind_ups),
    ("knowing the habits", reader::knowing_habits),
];

/// How a player spends their coins in the second act.
#[derive(Clone, Copy)]
pub struct Spending {
    /// Whether a third of them go on rolls. The rest go on levels.
    pub rolls: bool,
    /// The player does not use heroes who are rarer than this.
    pub best_tier: Tier,
}

pub const SPENDINGS: [(&str, Spending); 3] = [
    ("never rolling", Spending { rolls: false, best_tier: Tier::Divine }),
    ("a third on rolls", Spending { rolls: true, best_tier: Tier::Divine }),
    ("the same, using nobody above Rare", Spending { rolls: true, best_tier: Tier::Rare }),
];

/// Returns the results as lines of text.
pub fn report(content: &Content) -> Vec<String> {
    let mut lines = vec!["The second act".to_owned()];

    let picked = picked_battles(content, COLLECTIONS);
    let unpicked = battles_of_starters(content, COLLECTIONS);
    for (name, strategy) in STRATEGIES {
        lines.push(format!(
            "{name}: wins {}% with a team picked for the level, and {}% with three starters",
            win_percent(&picked, strategy),
            win_percent(&unpicked, strategy),
        ));
    }

    let players = players_after_first_act(content, CAMPAIGNS);
    for (name, spending) in SPENDINGS {
        let finished: Vec<_> =
            players.iter().filter_map(|player| play_campaign(player, spending)).collect();
        lines.push(format!("{name}: {} of {CAMPAIGNS} finish", finished.len()));
        if !finished.is_empty() {
            let battles = summarise(finished.iter().map(|player| player.battles.into()));
            let minutes = summarise(finished.iter().map(|player| player.seconds_waited / 60));
            lines.push(format!("  battles: {battles}; minutes waited: {minutes}"));
        }
    }

    let shares = describe_shares(&hero_shares(content, TEAMS_PER_LEVEL));
    lines.push(format!("share of each level's best twentieth of teams: {shares}"));

    let challenges: Vec<_> =
        (0..DAILY_CHALLENGES).map(|day| daily::setup(Seed::new(day))).collect();
    let daily_wins = win_percent(&challenges, reader::blocking_wind_ups);
    lines.push(format!("blocking wind-ups wins {daily_wins}% of daily challenges"));
    lines
}

/// Returns the percentage of battles that a strategy wins. Each has a seed of its own.
pub fn win_percent(setups: &[Setup], strategy: Strategy) -> usize {
    let battles =
        (0..).zip(setups).map(|(seed, setup)| play_battle(setup, Seed::new(seed), strategy));
    battles.filter(Battle::is_won).count() * 100 / setups.len()
}

/// Returns `count` teams of starters, spread evenly over all of them.
fn sample_of_starters(content: &Content, count: usize) -> Vec<Vec<Character>> {
    let teams = starter_teams(content);
    let step = teams.len() / count;
    teams.into_iter().step_by(step).take(count).collect()
}

/// Returns heroes at the strength that a level is meant for: at its hero level, with every skill
/// and no items.
fn at_intended_strength(content: &Content, level: &Level, heroes: &[Character]) -> Vec<Character> {
    let hero_level = level.hero_level.unwrap_or(1);
    let bases = heroes.iter().filter_map(|hero| content.character(&hero.id));
    bases.map(|base| fully_trained(content, base, hero_level)).collect()
}

/// Returns a battle on each level for each of `count` typical collections, with the team that looks
/// best for that level.
pub fn picked_battles(content: &Content, count: usize) -> Vec<Setup> {
    let mut setups = Vec::new();
    for (seed, starters) in (0..).zip(sample_of_starters(content, count)) {
        let mut player = Player::new(content, &starters, Seed::new(seed));
        player.coins = ROLLS_IN_COLLECTION * u64::from(roll_price(1));
        player.roll(player.coins);
        let collection = player.heroes(Tier::Divine);

        for level in content.second_act_levels() {
            let heroes = at_intended_strength(content, level, &collection);
            let team = team_choice::ranked_teams(content, level, &heroes)[0].map(Clone::clone);
            setups.push(Setup::new(content, level, team.into()));
        }
    }
    setups
}

/// Returns a battle on each level for each of `count` teams of starters.
fn battles_of_starters(content: &Content, count: usize) -> Vec<Setup> {
    let mut setups = Vec::new();
    for starters in sample_of_starters(content, count) {
        for level in content.second_act_levels() {
            setups.push(Setup::new(
                content,
                level,
                at_intended_strength(content, level, &starters),
            ));
        }
    }
    setups
}

/// Returns `count` players who have just finished the first act without a roll.
pub fn players_after_first_act(content: &Content, count: usize) -> Vec<Player<'_>> {
    let teams = (0..).zip(sample_of_starters(content, count));
    teams
        .map(|(seed, team)| first_act::play_campaign(content, &team, Seed::new(seed)).player)
        .collect()
}

/// Plays the act, blocking wind-ups. After a defeat, the player wins an earlier level again for its
/// coins, going further back until they do. Returns the player afterwards, with only this act's
/// battles counted, or `None` if they gave up.
pub fn play_campaign<'a>(start: &Player<'a>, spending: Spending) -> Option<Player<'a>> {
    let content = start.content;
    let player = Player { battles: 0, ..start.clone() };
    let mut campaign = Campaign { player, spending, roll_budget: 0, coins_counted: 0 };

    for level in content.second_act_levels() {
        let mut defeats = 0;
        while !campaign.prepare_and_fight(level, defeats % TEAMS_TRIED) {
            if campaign.player.battles > MAX_BATTLES {
                return None;
            }
            defeats += 1;
            let mut earlier = content.level(level.required_level.as_ref()?)?;
            while !campaign.prepare_and_fight(earlier, 0) {
                earlier = content.level(earlier.required_level.as_ref()?)?;
            }
        }
    }
    Some(campaign.player)
}

struct Campaign<'a> {
    player: Player<'a>,
    spending: Spending,
    /// The coins that are set aside for rolls.
    roll_budget: u64,
    /// The coins that the player had after last spending any. The rest are new income.
    coins_counted: u64,
}

impl Campaign<'_> {
    /// Spends the new coins, and fights with the team that has this index in the order of promise.
    /// Returns true after a win.
    fn prepare_and_fight(&mut self, level: &Level, team_index: usize) -> bool {
        let player = &mut self.player;
        player.claim_quests();
        if self.spending.rolls {
            let income = player.coins - self.coins_counted;
            self.roll_budget = player.roll(self.roll_budget + income / 3);
        }
        player.train(self.roll_budget);
        self.coins_counted = player.coins;

        player.take_off_items();
        let heroes = player.heroes(self.spending.best_tier);
        let teams = team_choice::ranked_teams(player.content, level, &heroes);
        let team = teams[team_index % teams.len()].map(|hero| hero.id.clone());
        player.try_action(ProgressAction::SetTeam(team.into()));
        player.equip_team();
        player.fight(level, reader::blocking_wind_ups).is_won()
    }
}

/// Tries `team_count` random teams of any heroes on each level, and keeps the best twentieth.
/// Returns each hero's share of the teams that were kept, highest first.
pub fn hero_shares(content: &Content, team_count: usize) -> Vec<HeroShare> {
    let everyone: Vec<_> = content.heroes().into_iter().cloned().collect();
    let mut best_teams = Vec::new();
    for (seed, level) in (0..).map(Seed::new).zip(content.second_act_levels()) {
        let heroes = at_intended_strength(content, level, &everyone);
        let mut pool = team_choice::all_teams(&heroes);
        let mut dice = Dice::new(seed, &[]);
        let mut teams: Vec<Vec<Character>> = Vec::new();
        for _ in 0..team_count {
            if let Some(team) = dice.draw(&mut pool) {
                teams.push(team.map(Clone::clone).into());
            }
        }

        // Teams are compared as the daily challenge compares players.
        teams.sort_by_cached_key(|team| {
            let battle = play_battle(
                &Setup::new(content, level, team.clone()),
                seed,
                reader::blocking_wind_ups,
            );
            Reverse(daily::score(&battle, battle.is_won()))
        });
        best_teams.extend(teams.into_iter().take(team_count / BEST_TEAMS_DIVISOR));
    }
    shares(&best_teams)
}
