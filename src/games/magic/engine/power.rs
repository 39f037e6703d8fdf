//! The five powers. Each says how it is cast and how its shots fly; its numbers are in the rules.

use serde::{Deserialize, Serialize};

use super::rules::PowerStats;
use super::state::{Flash, Shot};
use super::tick_context::TickContext;
use crate::model::realtime::Point;

/// A kind of power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Power {
    /// A ball that bursts.
    Fire,
    /// Stones that spiral outward.
    Earth,
    /// A wave that pierces.
    Water,
    /// A ring of gusts that push back.
    Wind,
    /// A bolt that chains between enemies.
    Lightning,
}

impl Power {
    /// Every one.
    pub const ALL: &[Self] = &[Self::Fire, Self::Earth, Self::Water, Self::Wind, Self::Lightning];

    /// Its name.
    pub fn name(self) -> &'static str {
        ["fire", "earth", "water", "wind", "lightning"][self as usize]
    }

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

/// A power's numbers at some count of stacks, in units.
#[derive(Clone, Copy)]
pub(super) struct StackedStats {
    pub stacks: u8,
    pub cooldown: u16,
    pub damage: u32,
    pub speed: i32,
    pub radius: i32,
    pub reach: i32,
    pub count: u32,
}

impl PowerStats {
    /// Each further stack adds half the damage. The cooldown nears a half, and the sizes double.
    pub(super) fn stacked(&self, stacks: u8) -> StackedStats {
        let extra = u32::from(stacks.saturating_sub(1));
        let grown = |size: i32| size + size * extra as i32 / (extra as i32 + 12);
        StackedStats {
            stacks,
            cooldown: (u32::from(self.cooldown) * (extra + 12) / (2 * extra + 12)) as u16,
            damage: u32::from(self.damage) * (2 + extra) / 2,
            speed: self.speed.into(),
            radius: grown(self.radius.units()),
            reach: grown(self.reach.units()),
            count: self.count.into(),
        }
    }
}

pub(super) trait Spell {
    /// Returns false if there is nothing to aim at, and the power stays ready.
    fn cast(&self, field: &mut TickContext, charge: StackedStats) -> bool;

    /// Moves a shot on by a tick, and has it strike. Returns whether it flies on.
    fn fly(&self, shot: &mut Shot, field: &mut TickContext, charge: StackedStats) -> bool {
        shot.at += shot.way;
        field.strike_all(shot.power, shot.at, charge.radius, charge.damage);
        true
    }
}

struct Fire;
struct Earth;
struct Water;
struct Wind;
struct Lightning;

/// Shoots at the nearest enemy. Further shots fan out to either side.
fn aim(power: Power, field: &mut TickContext, charge: StackedStats) -> bool {
    let Some(target) = field.nearest(field.state.player, i32::MAX, &[]) else { return false };
    let straight = (field.state.enemies[target].at - field.state.player).with_length(charge.speed);
    for index in 0..charge.count as i32 {
        let aside = (index + 1) / 2 * if index % 2 == 0 { 1 } else { -1 };
        field.shoot(
            power,
            charge,
            (straight + straight.sideways().times(aside, 3)).with_length(charge.speed),
        );
    }
    true
}

/// Shoots all round, starting at an angle that moves on with time.
fn scatter(power: Power, field: &mut TickContext, charge: StackedStats) -> bool {
    for index in 0..charge.count {
        field.shoot(
            power,
            charge,
            Point::at_angle(field.state.tick + index * Point::TURN / charge.count, charge.speed),
        );
    }
    true
}

impl Spell for Fire {
    fn cast(&self, field: &mut TickContext, charge: StackedStats) -> bool {
        aim(Power::Fire, field, charge)
    }

    fn fly(&self, shot: &mut Shot, field: &mut TickContext, charge: StackedStats) -> bool {
        shot.at += shot.way;
        let has_hit = !field.touching(shot.at, charge.radius).is_empty();
        if has_hit {
            field.strike_all(Power::Fire, shot.at, charge.reach, charge.damage);
            field.state.flashes.push((Flash::Burst(shot.at, charge.reach), 0));
        }
        !has_hit
    }
}

impl Spell for Earth {
    fn cast(&self, field: &mut TickContext, charge: StackedStats) -> bool {
        scatter(
            Power::Earth,
            field,
            StackedStats { count: charge.count + u32::from(charge.stacks / 3), ..charge },
        )
    }

    fn fly(&self, shot: &mut Shot, field: &mut TickContext, charge: StackedStats) -> bool {
        // It circles the player wherever they go, ever further out.
        let turn = Point::at_angle(u32::from(shot.age) * 5 / 4, 1_000);
        let outward = shot.way.times(turn.x(), 1_000) + shot.way.sideways().times(turn.y(), 1_000);
        shot.at = field.state.player + outward.with_length(charge.speed * i32::from(shot.age + 8));
        field.strike_all(Power::Earth, shot.at, charge.radius, charge.damage);
        true
    }
}

impl Spell for Water {
    fn cast(&self, field: &mut TickContext, charge: StackedStats) -> bool {
        aim(Power::Water, field, charge)
    }
}

impl Spell for Wind {
    fn cast(&self, field: &mut TickContext, charge: StackedStats) -> bool {
        scatter(Power::Wind, field, charge)
    }

    fn fly(&self, shot: &mut Shot, field: &mut TickContext, charge: StackedStats) -> bool {
        shot.at += shot.way;
        for index in field.strike_all(Power::Wind, shot.at, charge.radius, charge.damage) {
            field.state.enemies[index].reeling =
                (charge.reach / TickContext::RECOIL).min(255) as u8;
        }
        true
    }
}

impl Spell for Lightning {
    fn cast(&self, field: &mut TickContext, charge: StackedStats) -> bool {
        let (mut from, mut reach, mut struck) = (field.state.player, charge.radius, Vec::new());
        for _ in 0..charge.count + u32::from(charge.stacks / 2) {
            let Some(target) = field.nearest(from, reach, &struck) else { break };
            let to = field.state.enemies[target].at;
            field.strike(Power::Lightning, target, charge.damage);
            field.state.flashes.push((Flash::Bolt(from, to), 0));
            struck.push(target);
            (from, reach) = (to, charge.reach);
        }
        !struck.is_empty()
    }
}
