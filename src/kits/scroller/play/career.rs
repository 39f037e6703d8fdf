//! Works out the loadout for a new game.

use super::progress::{LevelRecord, Progress};
use crate::kits::realtime::extras::NextGame;
use crate::kits::scroller::engine::{Counter, Loadout, Rules, World};
use crate::model::{Dice, Outcome, Seed};

/// Keeps the dice that set up a daily game apart from those that build its course.
const DAILY_DICE: u64 = u64::MAX;

/// Returns `rules` with the player's gear, weapons and records. If they have no level yet, they get
/// the first that has not been won.
pub fn equip(rules: &Rules, progress: &Progress) -> Rules {
    let level_count = rules.course().pieces.len() as u8;
    let next_level = progress.levels_won().saturating_add(1).min(level_count);
    let mut loadout = Loadout {
        level: rules.loadout().level.or(Some(next_level)),
        gear: progress.worn.clone().filter(|name| progress.gear.contains(name)),
        best_distance: progress.best_distance,
        ..Loadout::default()
    };
    // A game of all the levels starts afresh, and wins its weapons on the way.
    if let Some(level) = loadout.level.filter(|_| rules.is_one_level()) {
        let record = progress.level(level);
        loadout.weapons = rules.weapons_before(progress.levels_won().into());
        loadout.best_ticks = record.best_ticks;
        loadout.best_distance = record.best_distance;
    }
    rules.with_loadout(loadout)
}

/// Returns the daily game's rules. The seed picks its level, and the gear that everyone is lent.
pub fn daily_setup(rules: &Rules, seed: Seed) -> Rules {
    let mut dice = Dice::new(seed, &[DAILY_DICE, 0, 0, 0]);
    let level = dice.roll(rules.course().pieces.len()) as u8 + 1;
    let gear = dice.draw(&mut rules.shop().keys().cloned().collect());
    rules.with_loadout(Loadout { level: Some(level), gear, ..Loadout::default() })
}

/// Returns the next level after a win, and otherwise the same game with its records up to date.
pub fn next_game(game: &World) -> NextGame<Rules> {
    let rules = &game.rules;
    let mut loadout = rules.loadout().clone();
    let next_level = rules.first_slot() as u8 + 2;
    let is_win = game.outcome().is_some_and(Outcome::is_win);
    let is_next_level = is_win && rules.has_level_choice(next_level);

    if is_next_level {
        loadout = Loadout { level: Some(next_level), best_distance: 0, best_ticks: 0, ..loadout };
    } else if rules.is_one_level() {
        let Loadout { best_ticks, best_distance, .. } = loadout;
        let mut record = LevelRecord { best_ticks, best_distance, has_secret: false };
        record.add(game);
        loadout.best_ticks = record.best_ticks;
        loadout.best_distance = record.best_distance;
    } else if !rules.course().has_levels() {
        loadout.best_distance = loadout.best_distance.max(game.count_of(Counter::Distance));
    }
    if rules.is_one_level() {
        loadout.weapons.clone_from(&game.state.player.weapons);
    }
    NextGame { setup: rules.with_loadout(loadout), is_next_level }
}
