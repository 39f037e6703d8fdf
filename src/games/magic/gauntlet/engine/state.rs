//! Everything that changes during a run. It is what a save holds, and what screens and bots see.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::build::{Build, Upgrade};
use super::bullets::Bullet;
use super::enemy::{Enemy, Kind};
use super::offer::first_offer;
use super::power::Power;
use super::setup::Character;
use super::waves::Formation;
use super::zone::Zone;
use crate::model::realtime::{Point, Stick, TICKS};

/// A run is won when this many ticks have passed.
pub const RUN_TICKS: u32 = 12 * 60 * TICKS;
pub const ARENA_SIZE: Point = Point::new(324 * Point::PIXEL, 216 * Point::PIXEL);
/// The part of the arena that is on the screen. The player is always in the middle of it.
pub const VIEW_SIZE: Point = Point::new(78 * Point::PIXEL, 40 * Point::PIXEL);
/// The circle that enemies must touch. It is smaller than the player looks, so that a near miss
/// feels fair.
pub const PLAYER_RADIUS: i32 = 8 * Point::PIXEL / 10;

// Nothing more is added to a list that has reached its limit.
pub const MAX_ENEMIES: usize = 160;
pub const MAX_SHOTS: usize = 100;
pub const MAX_BULLETS: usize = 80;
pub const MAX_PICKUPS: usize = 100;
pub const MAX_EFFECTS: usize = 60;

const NOTICE_TICKS: u8 = 75;
/// How long the player shows that they were hurt.
pub const HURT_TICKS: u8 = 15;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub tick: u32,
    pub speed_percent: u16,
    pub stick: Stick,
    pub arena: Point,
    pub level: u16,
    /// The experience towards the next level, in hundredths.
    pub experience: u32,
    /// How many offers have been earned and not made yet.
    pub offers_owed: u8,
    /// How many upgrades have been taken.
    pub picks: u16,
    /// The upgrades to choose from. No time passes unless it is empty.
    pub offer: Vec<Upgrade>,
    /// Grows with every tick, and is spent on new enemies.
    pub spawn_credit: u32,
    /// The latest news, and the ticks for which it is still shown.
    pub notice: Option<(Notice, u8)>,
    pub player: Player,
    pub build: Build,
    pub tally: Tally,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub bullets: Vec<Bullet>,
    pub pickups: Vec<Pickup>,
    /// Each effect, and its age in ticks.
    pub effects: Vec<(Effect, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub position: Point,
    pub health: u16,
    /// The ticks for which the player cannot be hurt.
    pub grace_ticks: u8,
    /// The ticks for which the player still shows that they were hurt.
    pub hurt_ticks: u8,
}

impl Player {
    /// Returns how long ago the player was hurt, while that still shows.
    pub fn ticks_since_hurt(self) -> Option<u8> {
        (self.hurt_ticks > 0).then_some(HURT_TICKS.saturating_sub(self.hurt_ticks))
    }
}

/// What the player has done so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub kills: u32,
    pub prizes: u8,
    pub bounties: u8,
    /// The bosses that were defeated.
    pub bosses: Vec<Kind>,
    pub first_hurt_tick: Option<u32>,
    pub last_hurt_by: Option<Kind>,
    /// The damage done by each power, including those that have since been fused.
    pub damage: BTreeMap<Power, u32>,
}

/// Something that one of the player's powers has put in the arena.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub power: Power,
    pub position: Point,
    pub velocity: Point,
    pub age: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    pub item: Item,
    pub position: Point,
    /// True once it is flying to the player.
    pub is_pulled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    /// Gives this much experience.
    Gem(u16),
    /// Heals.
    Heart,
    /// Gives an upgrade, and pulls in every gem.
    Prize,
}

/// Something that is only drawn. It is in the state so that replays and spectators show it too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    Death(Point, Kind),
    /// A power's explosion or beam.
    Blast(Zone, Power),
    /// Lightning from one point to another.
    Bolt(Point, Point),
    /// An enemy's explosion or beam.
    Strike(Zone),
    /// A wave in the floor, from this point.
    Ripple(Point),
}

impl Effect {
    /// Returns how many ticks the effect lasts.
    pub fn lifetime(self) -> u8 {
        match self {
            Self::Bolt(..) | Self::Blast(..) | Self::Death(..) => 6,
            Self::Strike(_) => 8,
            Self::Ripple(_) => 16,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notice {
    Took(Upgrade),
    Arrived(Formation, Kind),
    Defeated(Kind),
    /// The first mine has been laid.
    Mines,
    /// A prize has been picked up.
    Prize,
}

impl State {
    pub(super) fn new(character: Character) -> Self {
        let build = Build::new(character);
        let position = ARENA_SIZE.scaled(1, 2);
        Self {
            tick: 0,
            speed_percent: 100,
            stick: Stick::default(),
            arena: ARENA_SIZE,
            level: 1,
            experience: 0,
            offers_owed: 0,
            picks: 0,
            offer: first_offer(),
            spawn_credit: 0,
            notice: None,
            player: Player { position, health: build.max_health(), grace_ticks: 0, hurt_ticks: 0 },
            build,
            tally: Tally::default(),
            enemies: Vec::new(),
            shots: Vec::new(),
            bullets: Vec::new(),
            pickups: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// Returns the experience that the next level needs, in hundredths.
    pub fn experience_needed(&self) -> u32 {
        let level = u32::from(self.level);
        100 + 500 * level + 48 * level * level
    }

    /// Returns true if a point is on the screen, or at most `margin` beyond its edge.
    pub fn is_in_view(&self, position: Point, margin: i32) -> bool {
        let offset = position - self.player.position;
        offset.x().abs() <= VIEW_SIZE.x() / 2 + margin
            && offset.y().abs() <= VIEW_SIZE.y() / 2 + margin
    }

    pub fn visible_enemies(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| self.is_in_view(enemy.position, enemy.radius()))
    }

    pub fn visible_bullets(&self) -> impl Iterator<Item = &Bullet> {
        self.bullets.iter().filter(|bullet| self.is_in_view(bullet.position, bullet.radius()))
    }

    /// Returns the pick-ups on the screen, and every prize, since an arrow points to those.
    pub fn known_pickups(&self) -> impl Iterator<Item = &Pickup> {
        let is_known =
            |pickup: &&Pickup| pickup.item == Item::Prize || self.is_in_view(pickup.position, 0);
        self.pickups.iter().filter(is_known)
    }

    /// Returns the boss that came last, of those that are alive.
    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().rfind(|enemy| enemy.kind.stats().is_boss)
    }

    pub fn player_velocity(&self) -> Point {
        self.stick.step(self.build.speed())
    }

    pub fn is_standing_still(&self) -> bool {
        self.stick == Stick::default()
    }

    /// Returns the nearest point to `position` that is at least `margin` inside the walls.
    #[inline]
    pub fn inside_walls(&self, position: Point, margin: i32) -> Point {
        let x = position.x().clamp(margin, self.arena.x() - margin);
        let y = position.y().clamp(margin, self.arena.y() - margin);
        Point::new(x, y)
    }

    pub(super) fn heal(&mut self, health: u16) {
        self.player.health = (self.player.health + health).min(self.build.max_health());
    }

    pub(super) fn add_effect(&mut self, effect: Effect) {
        if self.effects.len() < MAX_EFFECTS {
            self.effects.push((effect, 0));
        }
    }

    pub(super) fn show_notice(&mut self, notice: Notice) {
        self.notice = Some((notice, NOTICE_TICKS));
    }
}
