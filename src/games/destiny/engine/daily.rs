//! The daily challenge: one battle against the foes of the second act, with a team that is lent.
//!
//! It depends only on its seed and the built-in content, so every player gets the same battle.

use super::level::BaseReward;
use super::progress::fully_trained;
use super::{Battle, Content, Level, Setup, Side, team_choice};
use crate::model::{Dice, Seed};

/// The level id in the setup of a daily challenge.
const LEVEL_ID: &str = "daily";
/// The team is the best that can be made of this many random heroes.
const HEROES_ON_OFFER: usize = 8;
/// Keeps the dice that make the battle apart from those of its turns.
const DICE_STREAM: u64 = u64::MAX;

const REWARD: BaseReward =
    BaseReward { coins: 20, experience: 0, shards: 5, energy: 0, loot: None };

pub const POINTS_FOR_WIN: u32 = 1_000;
/// A win scores this for each turn that was left before overtime.
pub const POINTS_PER_SPARE_TURN: u32 = 20;
/// A defeat scores this for each wave that was beaten, and a share of it for the last wave.
const POINTS_PER_WAVE: u32 = 300;

/// Returns the battle for the day that has this seed.
pub fn setup(seed: Seed) -> Setup {
    let content = Content::built_in();
    let mut dice = Dice::new(seed, &[DICE_STREAM]);
    let levels = content.second_act_levels();
    let level = Level {
        id: LEVEL_ID.into(),
        name: "Daily challenge".into(),
        energy: 0,
        reward: REWARD,
        ..levels[dice.roll(levels.len())].clone()
    };

    let mut pool = content.heroes();
    let mut heroes = Vec::new();
    for _ in 0..HEROES_ON_OFFER {
        if let Some(hero) = dice.draw(&mut pool) {
            heroes.push(fully_trained(&content, hero, level.hero_level.unwrap_or(1)));
        }
    }
    let team = team_choice::ranked_teams(&content, &level, &heroes)[0].map(Clone::clone);
    Setup::new(&content, &level, team.into()).into_daily()
}

/// Returns true if `claimed` is really the daily challenge for this seed.
pub fn is_challenge(claimed: &Setup, seed: Seed) -> bool {
    claimed.is_daily && *claimed == setup(seed)
}

/// Returns the score of a finished challenge. A win also scores a point for each percent of health
/// that each hero has left. Damage scores nothing in itself, so dragging a battle out never pays.
pub(super) fn score(battle: &Battle, is_win: bool) -> u32 {
    let health_left = |side| -> u32 {
        battle.positions(side).map(|position| battle.health_percent(position)).sum()
    };
    if is_win {
        let spare_turns = u32::from(battle.turns_until_overtime().unwrap_or(0));
        return POINTS_FOR_WIN + POINTS_PER_SPARE_TURN * spare_turns + health_left(Side::Team);
    }
    let wave_percent = 100 - health_left(Side::Enemy) / battle.enemies.len() as u32;
    POINTS_PER_WAVE * u32::from(battle.state.wave_index) + POINTS_PER_WAVE * wave_percent / 100
}
