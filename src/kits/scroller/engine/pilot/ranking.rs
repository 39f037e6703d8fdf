//! How the pilot's search compares games.

use super::TICKS_PER_MOVE;
use crate::kits::scroller::engine::{Counter, Layout, TILE, World};

/// A game's priority is its progress in units, with these adjustments. The cost of time makes the
/// search leave a dead end eventually.
const BOSS_HIT_BONUS: i64 = 4 * TILE as i64;
const WIN_BONUS: i64 = 10_000 * BOSS_HIT_BONUS;
const COST_PER_TICK: i64 = 30;

/// In a fight with phases, the boss cannot be hurt for long stretches, so lasting is progress too.
const FIGHT_BONUS: i64 = 100 * TILE as i64;
const SURVIVAL_BONUS_PER_TICK: i64 = 100;
const FACING_BONUS: i64 = 150;
const STANDING_BONUS: i64 = 100;
/// The distance that the player tries to keep from the boss.
const FIGHT_DISTANCE: i32 = 6 * TILE;

/// Returns how promising a game is. Higher is better.
pub(super) fn priority(world: &World) -> i64 {
    let state = &world.state;
    if state.is_won {
        return WIN_BONUS + i64::from(world.camera().x());
    }
    let boss_bonus = BOSS_HIT_BONUS * i64::from(boss_hits(world));
    if let Some(position_bonus) = fight_priority(world) {
        return i64::from(world.camera().x()) + FIGHT_BONUS + boss_bonus + position_bonus;
    }

    let progress = if world.layout() == Layout::Tower {
        state.scrolled
    } else {
        // Just after a level ends, the checkpoint is already at the start of the next one.
        state.player.body.position.x().max(state.checkpoint.x())
    };
    i64::from(progress) + boss_bonus - COST_PER_TICK * i64::from(state.tick)
}

/// Rates how long the player has lasted and where they stand, if a fight with phases has begun.
fn fight_priority(world: &World) -> Option<i64> {
    let boss = world.boss().filter(|boss| boss.actor.attack.is_some())?.actor;
    let player = world.state.player.body;
    let offset = boss.body.position.x() - player.position.x();

    let mut priority = SURVIVAL_BONUS_PER_TICK * i64::from(boss.age);
    priority -= i64::from((offset.abs() - FIGHT_DISTANCE).abs() / 100);
    if player.faces_left == (offset < 0) {
        priority += FACING_BONUS;
    }
    if world.is_grounded() {
        priority += STANDING_BONUS;
    }
    Some(priority)
}

/// Rates a game by how close the player is to `target`. They cannot go back once it is out of view.
#[cfg(test)]
pub(super) fn nearness(world: &World, target: crate::model::realtime::Point) -> i64 {
    if world.count_of(Counter::Secrets) > 0 {
        return i64::MAX;
    }
    if world.camera().x() > target.x() || world.state.is_won {
        return i64::MIN;
    }
    let distance = (target - world.state.player.body.position).rough_length();
    -i64::from(distance) - COST_PER_TICK * i64::from(world.state.tick)
}

fn boss_hits(world: &World) -> u16 {
    world.boss().map_or(0, |boss| boss.actor.hits)
}

/// A coarse summary of a game. The search explores only the first game with each fingerprint.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fingerprint {
    /// The player's position, in half tiles.
    x: i32,
    y: i32,
    /// The player's vertical velocity, in hundreds of units per tick.
    velocity_y: i32,
    /// The number of moves made, modulo 64. This lets the bot wait for a moving platform or an
    /// enemy, but not for ever. In a fight with phases, it may wait as long as it likes.
    phase: u32,
    is_flipped: bool,
    /// This only counts in a fight with phases.
    faces_left: bool,
    vehicle: Option<char>,
    boss_hits: u16,
    secrets: u32,
    is_won: bool,
}

impl Fingerprint {
    pub(super) fn of(world: &World) -> Self {
        let player = &world.state.player;
        let is_fighting = fight_priority(world).is_some();
        let move_count = world.state.tick / TICKS_PER_MOVE;
        Self {
            x: player.body.position.x() / (TILE / 2),
            y: player.body.position.y() / (TILE / 2),
            velocity_y: player.body.velocity.y() / 100,
            phase: if is_fighting { move_count } else { move_count % 64 },
            is_flipped: player.is_flipped,
            faces_left: is_fighting && player.body.faces_left,
            vehicle: player.vehicle,
            boss_hits: boss_hits(world),
            secrets: world.count_of(Counter::Secrets),
            is_won: world.state.is_won,
        }
    }
}
