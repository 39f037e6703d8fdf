//! The enemies' shots, and the mines that are left in the player's tracks.

use serde::{Deserialize, Serialize};

use super::enemy::Kind;
use super::state::{MAX_BULLETS, Notice, PLAYER_RADIUS};
use super::tick::Tick;
use crate::model::realtime::{Point, TICKS};

pub const BULLET_RADIUS: i32 = 8 * Point::PIXEL / 10;
const BULLET_LIFETIME: u32 = 4 * TICKS;

// Without mines, running in circles would be safe for minutes on end.
const FIRST_MINE_TICK: u32 = 48 * TICKS;
const MINE_INTERVAL: u32 = 6 * TICKS;
const MINE_ARMING_TICKS: u32 = 2 * TICKS;
const MINE_LIFETIME: u32 = 28 * TICKS;

/// An enemy's shot, or a mine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bullet {
    pub source: Kind,
    pub position: Point,
    pub velocity: Point,
    pub age: u32,
}

impl Bullet {
    pub fn is_mine(self) -> bool {
        self.source == Kind::Mine
    }

    /// Returns false for a mine that has only just been laid.
    pub fn is_armed(self) -> bool {
        !self.is_mine() || self.age >= MINE_ARMING_TICKS
    }

    pub fn radius(self) -> i32 {
        if self.is_mine() { self.source.stats().radius } else { BULLET_RADIUS }
    }

    fn lifetime(self) -> u32 {
        if self.is_mine() { MINE_LIFETIME } else { BULLET_LIFETIME }
    }
}

impl Tick<'_> {
    pub fn add_bullet(&mut self, source: Kind, position: Point, velocity: Point) {
        if self.state.bullets.len() < MAX_BULLETS {
            self.state.bullets.push(Bullet { source, position, velocity, age: 0 });
        }
    }

    pub fn lay_mine(&mut self) {
        if self.state.tick == FIRST_MINE_TICK {
            self.state.show_notice(Notice::Mines);
        }
        if self.state.tick >= FIRST_MINE_TICK && self.state.tick.is_multiple_of(MINE_INTERVAL) {
            self.add_bullet(Kind::Mine, self.state.player.position, Point::default());
        }
    }

    pub fn update_bullets(&mut self) {
        let player = self.state.player.position;
        let mut hit_by = None;
        self.state.bullets.retain_mut(|bullet| {
            bullet.position += bullet.velocity;
            bullet.age = bullet.age.saturating_add(1);
            let is_hit = bullet.is_armed()
                && bullet.position.is_within(bullet.radius() + PLAYER_RADIUS, player);
            if is_hit {
                hit_by = Some(bullet.source);
            }
            !is_hit && bullet.age < bullet.lifetime()
        });
        if let Some(kind) = hit_by {
            self.hurt_player(kind);
        }
    }
}
