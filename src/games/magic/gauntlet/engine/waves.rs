//! Brings in new enemies: a flow that rises and falls within each minute, and formations.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Event;
use super::enemy::{Activity, Enemy, Kind, Movement};
use super::state::{MAX_ENEMIES, Notice, State, VIEW_SIZE};
use super::tick::Tick;
use crate::model::realtime::{Point, TICKS};

const TICKS_PER_MINUTE: u32 = 60 * TICKS;
/// What one enemy costs. Each tick earns the rate times the percentage that the pressure sets.
pub const CREDIT_PER_ENEMY: u32 = 100 * TICKS_PER_MINUTE;
/// The room that is kept for elites and bosses when the arena is full.
pub const RESERVED_ENEMIES: usize = 20;
/// How far beyond the edge of the screen enemies appear.
const SPAWN_MARGIN: i32 = 4 * Point::PIXEL;
/// An enemy that is this far beyond the edge of the screen has been left behind.
const STRAGGLER_MARGIN: i32 = 18 * Point::PIXEL;
/// The distance between neighbours in a wall or a swarm.
const FORMATION_SPACING: i32 = 4 * Point::PIXEL;

static WAVES: LazyLock<Waves> = LazyLock::new(|| {
    toml::from_str(include_str!("../assets/content/waves.toml")).expect("a test plays every minute")
});

#[derive(Deserialize)]
struct Waves {
    minutes: Vec<Minute>,
}

/// A table of `waves.toml`, which explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Minute {
    rate: u32,
    health: u32,
    enemies: Vec<Kind>,
    arrivals: Vec<Arrival>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Arrival {
    second: u32,
    formation: Formation,
    kind: Kind,
    count: u32,
}

/// How a group of enemies arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Formation {
    /// A wedge that flies at the player.
    Swarm,
    /// All around the edge of the screen.
    Ring,
    /// Side by side.
    Wall,
    /// Two walls, from opposite sides.
    Pincer,
    Elite,
    Boss,
}

/// How hard the enemies are pressing. The music follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Pressure {
    Lull,
    Rising,
    Surge,
    Boss,
}

impl State {
    pub fn pressure(&self) -> Pressure {
        if self.boss().is_some() { Pressure::Boss } else { self.pressure_by_clock() }
    }

    fn pressure_by_clock(&self) -> Pressure {
        match self.tick / TICKS % 60 {
            0..18 => Pressure::Rising,
            18..46 => Pressure::Surge,
            _ => Pressure::Lull,
        }
    }

    fn minute(&self) -> &'static Minute {
        let index = (self.tick / TICKS_PER_MINUTE) as usize;
        &WAVES.minutes[index.min(WAVES.minutes.len() - 1)]
    }
}

impl Tick<'_> {
    pub fn spawn_enemies(&mut self) {
        let minute = self.state.minute();
        let flow_percent = match self.state.pressure_by_clock() {
            Pressure::Lull => 30,
            Pressure::Rising => 85,
            _ => 145,
        };
        self.state.spawn_credit += minute.rate * flow_percent * self.danger.enemy_percent() / 100;
        while self.state.spawn_credit >= CREDIT_PER_ENEMY {
            self.state.spawn_credit -= CREDIT_PER_ENEMY;
            let kind = minute.enemies[self.dice.roll(minute.enemies.len())];
            let offset = self.random_entrance();
            self.spawn(kind, self.state.player.position + offset);
        }

        self.bring_back_stragglers();
        for &arrival in &minute.arrivals {
            if self.state.tick % TICKS_PER_MINUTE == arrival.second * TICKS {
                self.spawn_formation(arrival);
                self.state.show_notice(Notice::Arrived(arrival.formation, arrival.kind));
                self.events.push(Event::Arrived(arrival.formation, arrival.kind));
            }
        }
    }

    /// Moves the enemies that have been left far behind to the opposite edge of the screen. Running
    /// away therefore leads into the crowd, instead of thinning it out.
    fn bring_back_stragglers(&mut self) {
        let player = self.state.player.position;
        for index in 0..self.state.enemies.len() {
            let Enemy { kind, position, activity, .. } = self.state.enemies[index];
            let stats = kind.stats();
            let is_straggler = !self.state.is_in_view(position, STRAGGLER_MARGIN)
                && activity == Activity::Moving
                && stats.movement != Movement::Straight
                && !stats.is_boss;
            if is_straggler {
                let ahead = player + just_off_screen(player - position);
                if self.is_open(ahead) {
                    self.state.enemies[index].position = ahead;
                }
            }
        }
    }

    /// Returns the offset from the player to a point that is off the screen and inside the walls.
    fn random_entrance(&mut self) -> Point {
        let first_angle = self.dice.roll(Point::FULL_TURN as usize) as u32;
        let entrances = Point::at_angle(first_angle, VIEW_SIZE.x()).spread_around(7);
        let mut entrances = entrances.map(just_off_screen);
        // Even in a corner a quarter of the directions are open, so one of the seven is.
        entrances
            .find(|&offset| self.is_open(self.state.player.position + offset))
            .unwrap_or_default()
    }

    fn is_open(&self, position: Point) -> bool {
        self.state.inside_walls(position, 0) == position
    }

    fn spawn_formation(&mut self, Arrival { formation, kind, count, .. }: Arrival) {
        let player = self.state.player.position;
        let entrance = self.random_entrance();
        match formation {
            Formation::Swarm => self.spawn_swarm(kind, count, entrance),
            Formation::Ring => {
                for offset in entrance.spread_around(count).map(just_off_screen) {
                    self.spawn_if_open(kind, player + offset);
                }
            }
            Formation::Wall => self.spawn_wall(kind, count, entrance),
            Formation::Pincer => {
                self.spawn_wall(kind, count / 2, entrance);
                self.spawn_wall(kind, count / 2, entrance.scaled(-1, 1));
            }
            Formation::Elite => {
                let enemy = Enemy::new(kind, player + entrance, self.health_percent());
                self.spawn_leader(enemy.into_elite());
            }
            Formation::Boss => {
                self.spawn_leader(Enemy::new(kind, player + entrance, self.danger.enemy_percent()));
            }
        }
    }

    fn spawn_wall(&mut self, kind: Kind, count: u32, entrance: Point) {
        let middle = self.state.player.position + entrance;
        // A wall lies along one edge of the screen, so that all of it is out of sight.
        let is_at_the_side = entrance.x().abs() == VIEW_SIZE.x() / 2 + SPAWN_MARGIN;
        let along_edge = if is_at_the_side { Point::new(0, 1) } else { Point::new(1, 0) };
        let to_neighbour = along_edge.with_length(FORMATION_SPACING + Point::PIXEL);
        for place in places(count) {
            self.spawn_if_open(kind, middle + to_neighbour.scaled(place, 1));
        }
    }

    fn spawn_swarm(&mut self, kind: Kind, count: u32, entrance: Point) {
        let tip = self.state.player.position + entrance + entrance.with_length(SPAWN_MARGIN);
        let backwards = entrance.with_length(FORMATION_SPACING / 2);
        let sideways = entrance.perpendicular().with_length(FORMATION_SPACING * 3 / 5);
        for place in places(count) {
            let position = tip + sideways.scaled(place, 1) + backwards.scaled(place.abs(), 1);
            if let Some(enemy) = self.spawn(kind, position) {
                enemy.velocity = entrance.with_length(-kind.stats().speed);
            }
        }
    }

    /// Spawns `count` enemies on a circle.
    pub fn spawn_around(&mut self, kind: Kind, count: u32, centre: Point, radius: i32) {
        for offset in Point::at_angle(self.state.tick, radius).spread_around(count) {
            self.spawn(kind, centre + offset);
        }
    }

    fn spawn_if_open(&mut self, kind: Kind, position: Point) {
        if self.is_open(position) {
            self.spawn(kind, position);
        }
    }

    /// Adds an ordinary enemy and returns it, unless the arena is full.
    fn spawn(&mut self, kind: Kind, position: Point) -> Option<&mut Enemy> {
        if self.state.enemies.len() >= MAX_ENEMIES {
            return None;
        }
        self.state.enemies.push(Enemy::new(kind, position, self.health_percent()));
        self.state.enemies.last_mut()
    }

    /// Adds an elite or a boss.
    fn spawn_leader(&mut self, enemy: Enemy) {
        if self.state.enemies.len() < MAX_ENEMIES + RESERVED_ENEMIES {
            self.state.enemies.push(enemy);
        }
    }

    fn health_percent(&self) -> u32 {
        self.state.minute().health * self.danger.enemy_percent() / 100
    }
}

/// Numbers `count` places in a row, with 0 in the middle.
fn places(count: u32) -> impl Iterator<Item = i32> {
    (0..count as i32).map(move |place| place - count as i32 / 2)
}

/// Stretches an offset from the player until it ends just beyond the edge of the screen.
fn just_off_screen(offset: Point) -> Point {
    let half_width = VIEW_SIZE.x() / 2 + SPAWN_MARGIN;
    let half_height = VIEW_SIZE.y() / 2 + SPAWN_MARGIN;
    let leaves_by_the_side = i64::from(offset.x().abs()) * i64::from(half_height)
        > i64::from(offset.y().abs()) * i64::from(half_width);
    if leaves_by_the_side {
        offset.scaled(half_width, offset.x().abs())
    } else {
        offset.scaled(half_height, offset.y().abs())
    }
}
