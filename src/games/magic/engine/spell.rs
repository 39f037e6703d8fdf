//! The attack of each power: how it is cast, and how its shots move and hit.

use super::Power;
use super::chase::KNOCKBACK_SPEED;
use super::power::StackedStats;
use super::state::{Flash, Shot};
use super::tick_context::TickContext;
use crate::model::realtime::Point;

/// The behaviour of one power.
pub(super) trait Spell {
    /// Attacks from the player's position. Returns false if the attack needs a target and there is
    /// none, in which case the power stays ready.
    fn cast(&self, context: &mut TickContext, stats: StackedStats) -> bool;

    /// Moves a shot by one tick and damages what it hits. Returns false if the shot is used up.
    ///
    /// By default, a shot flies in a straight line and passes through the enemies that it hits.
    fn update_shot(&self, shot: &mut Shot, context: &mut TickContext, stats: StackedStats) -> bool {
        shot.position += shot.velocity;
        context.damage_area(shot.power, shot.position, stats.radius, stats.damage);
        true
    }
}

impl Power {
    pub(super) fn spell(self) -> &'static dyn Spell {
        match self {
            Self::Fire => &Fire,
            Self::Earth => &Earth,
            Self::Water => &Water,
            Self::Wind => &Wind,
            Self::Lightning => &Lightning,
        }
    }
}

/// A ball that explodes at the first enemy it touches, and damages all enemies nearby.
struct Fire;

impl Spell for Fire {
    fn cast(&self, context: &mut TickContext, stats: StackedStats) -> bool {
        shoot_at_nearest(Power::Fire, context, stats)
    }

    fn update_shot(&self, shot: &mut Shot, context: &mut TickContext, stats: StackedStats) -> bool {
        shot.position += shot.velocity;
        if context.enemies_touching(shot.position, stats.radius).is_empty() {
            return true;
        }

        context.damage_area(Power::Fire, shot.position, stats.reach, stats.damage);
        context.state.add_flash(Flash::Burst(shot.position, stats.reach));
        false
    }
}

/// Stones that circle the player, wherever the player goes, in a widening spiral.
struct Earth;

impl Earth {
    const STACKS_PER_EXTRA_STONE: u8 = 3;
    /// A stone starts as far from the player as it would fly in this many ticks.
    const HEAD_START_TICKS: u16 = 8;
}

impl Spell for Earth {
    fn cast(&self, context: &mut TickContext, stats: StackedStats) -> bool {
        let count = stats.count + u32::from(stats.stacks / Self::STACKS_PER_EXTRA_STONE);
        shoot_in_a_ring(Power::Earth, context, StackedStats { count, ..stats });
        true
    }

    fn update_shot(&self, shot: &mut Shot, context: &mut TickContext, stats: StackedStats) -> bool {
        // A stone goes round once in about 51 ticks.
        let angle = u32::from(shot.age) * 5 / 4;
        let direction = rotate(shot.velocity, angle);
        let distance = stats.speed * i32::from(shot.age + Self::HEAD_START_TICKS);
        shot.position = context.state.player + direction.with_length(distance);

        context.damage_area(Power::Earth, shot.position, stats.radius, stats.damage);
        true
    }
}

/// A wide wave that passes through enemies.
struct Water;

impl Spell for Water {
    fn cast(&self, context: &mut TickContext, stats: StackedStats) -> bool {
        shoot_at_nearest(Power::Water, context, stats)
    }
}

/// A ring of gusts that push enemies away from the player.
struct Wind;

impl Spell for Wind {
    fn cast(&self, context: &mut TickContext, stats: StackedStats) -> bool {
        shoot_in_a_ring(Power::Wind, context, stats);
        true
    }

    fn update_shot(&self, shot: &mut Shot, context: &mut TickContext, stats: StackedStats) -> bool {
        shot.position += shot.velocity;
        let knockback_ticks = (stats.reach / KNOCKBACK_SPEED).min(u8::MAX.into()) as u8;
        for index in context.damage_area(Power::Wind, shot.position, stats.radius, stats.damage) {
            context.state.enemies[index].knockback_ticks = knockback_ticks;
        }
        true
    }
}

/// A bolt that hits the nearest enemy at once, then jumps to the nearest that it has not yet hit,
/// and so on. It fires no shots.
struct Lightning;

impl Lightning {
    const STACKS_PER_EXTRA_TARGET: u8 = 2;
}

impl Spell for Lightning {
    fn cast(&self, context: &mut TickContext, stats: StackedStats) -> bool {
        let max_targets = stats.count + u32::from(stats.stacks / Self::STACKS_PER_EXTRA_TARGET);
        let mut from = context.state.player;
        let mut range = stats.radius;
        let mut already_hit = Vec::new();

        for _ in 0..max_targets {
            let Some(target) = context.nearest_enemy(from, range, &already_hit) else { break };
            let to = context.state.enemies[target].position;
            context.damage_enemy(Power::Lightning, target, stats.damage);
            context.state.add_flash(Flash::Bolt(from, to));

            already_hit.push(target);
            from = to;
            range = stats.reach;
        }
        !already_hit.is_empty()
    }
}

/// Fires one shot at the nearest enemy, and any further shots in a fan to either side of it.
/// Returns false if there is no enemy.
fn shoot_at_nearest(power: Power, context: &mut TickContext, stats: StackedStats) -> bool {
    let player = context.state.player;
    let Some(target) = context.nearest_enemy(player, i32::MAX, &[]) else { return false };
    let direct = (context.state.enemies[target].position - player).with_length(stats.speed);

    for index in 0..stats.count as i32 {
        // The lanes are 0, -1, 1, -2, 2 and so on. Each adds a third of the speed sideways.
        let side = if index % 2 == 0 { 1 } else { -1 };
        let lane = (index + 1) / 2 * side;
        let direction = direct + direct.perpendicular().scaled(lane, 3);
        context.add_shot(power, stats.stacks, direction.with_length(stats.speed));
    }
    true
}

/// Fires evenly spaced shots in every direction. The ring's starting angle depends on the tick, so
/// that its gaps are not always in the same places.
fn shoot_in_a_ring(power: Power, context: &mut TickContext, stats: StackedStats) {
    for index in 0..stats.count {
        let angle = context.state.tick + index * Point::FULL_TURN / stats.count;
        context.add_shot(power, stats.stacks, Point::at_angle(angle, stats.speed));
    }
}

/// Returns `vector` rotated clockwise by `angle`.
fn rotate(vector: Point, angle: u32) -> Point {
    // The sine and cosine are in thousandths.
    const SCALE: i32 = 1_000;
    let rotation = Point::at_angle(angle, SCALE);
    let cosine = rotation.x();
    let sine = rotation.y();
    vector.scaled(cosine, SCALE) + vector.perpendicular().scaled(sine, SCALE)
}
