//! Blind rhythms: keys that are pressed at fixed intervals, whatever is on the screen. None of them
//! may beat a boss.

use super::{Move, find_route};
use crate::kits::scroller::engine::{Event, World};
use crate::model::realtime::TICKS;

/// A rhythm that has not won after this long counts as having failed.
const MAX_FIGHT_TICKS: u32 = 4 * 60 * TICKS;

/// The ticks between jumps, or 0 for none.
const JUMP_PERIODS: [u32; 12] = [0, 1, 24, 27, 30, 33, 36, 40, 45, 52, 60, 75];
/// Ways of moving, each a list of directions and the ticks for which they are held. Those with a
/// single tick in one direction keep the player against a wall, facing the room.
const WALKS: [&[(i32, u32)]; 10] = [
    &[(0, 1)],
    &[(1, 1)],
    &[(-1, 1)],
    &[(-1, 2), (1, 1), (0, 6)],
    &[(1, 2), (-1, 1), (0, 6)],
    &[(1, 1), (0, 6), (-1, 1), (0, 6)],
    &[(1, 8), (-1, 8)],
    &[(1, 20), (-1, 20)],
    &[(1, 40), (-1, 40)],
    &[(1, 75), (-1, 75)],
];

/// One way of pressing keys blindly. It fires all the time.
#[derive(Clone, Copy, Debug)]
pub struct Rhythm {
    jump_period: u32,
    walk: &'static [(i32, u32)],
}

impl Rhythm {
    pub fn all() -> impl Iterator<Item = Self> {
        WALKS
            .into_iter()
            .flat_map(|walk| JUMP_PERIODS.map(|jump_period| Self { jump_period, walk }))
    }

    /// Fights until the boss or the player dies. Returns the percentage of the boss's health that
    /// was taken, which is 100 for a win.
    pub fn fight(self, mut world: World) -> u32 {
        let directions = self
            .walk
            .iter()
            .flat_map(|&(direction, ticks)| std::iter::repeat_n(direction, ticks as usize));
        let mut percent = 0;
        for (tick, direction) in (0..MAX_FIGHT_TICKS).zip(directions.cycle()) {
            let jumps = self.jump_period > 0 && tick.is_multiple_of(self.jump_period);
            let events = Move { direction, jumps }.play(&mut world, 1);
            if events.contains(&Event::KilledBoss) {
                return 100;
            }
            if let Some(boss) = world.boss() {
                percent = u32::from(boss.actor.hits) * 100 / (u32::from(boss.thing.armour) + 1);
            }
            if events.contains(&Event::LostLife) {
                break;
            }
        }
        percent
    }
}

/// Plays a level unhurt as far as the moment when its boss begins to fight.
pub fn reach_boss(mut world: World) -> Option<World> {
    let has_begun = |world: &World| world.boss().is_some_and(|boss| boss.actor.attack.is_some());
    for order in find_route(&world, has_begun)? {
        world.apply(order).ok()?;
    }
    has_begun(&world).then_some(world)
}
