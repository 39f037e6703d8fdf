//! A run with far more enemies than the rules allow, for timing a tick.

use super::{Enemy, Gauntlet, Kind, Power, Setup, Upgrade};
use crate::model::realtime::Point;
use crate::model::{Dice, Game, Seed};

/// The density of a tight crowd.
const SQUARE_PIXELS_PER_ENEMY: i32 = 25;

/// Returns a run with three powers, in a square arena that `enemy_count` enemies fill.
pub fn crowded_run(enemy_count: i32) -> Gauntlet {
    let side = (enemy_count * SQUARE_PIXELS_PER_ENEMY).isqrt() * Point::PIXEL;
    let mut run = Gauntlet::start(&Setup::default(), Seed::new(0));
    let state = &mut run.state;
    state.arena = Point::new(side, side);
    state.player.position = state.arena.scaled(1, 2);
    for power in [Power::Fire, Power::Earth, Power::Lightning] {
        state.take_upgrade(Upgrade::Power(power));
    }

    let kinds = [Kind::Mote, Kind::Mote, Kind::Weaver, Kind::Gunner, Kind::Splitter, Kind::Hulk];
    let mut dice = Dice::new(run.seed, &[]);
    for &kind in kinds.iter().cycle().take(enemy_count as usize) {
        let position = Point::new(dice.roll(side as usize) as i32, dice.roll(side as usize) as i32);
        state.enemies.push(Enemy::new(kind, position, 100));
    }
    run
}
