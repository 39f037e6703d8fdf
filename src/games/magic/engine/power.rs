//! The five powers, and how extra stacks make them stronger. Their attacks are in
//! [`spell`](super::spell).

use serde::{Deserialize, Serialize};

use super::rules::PowerStats;

/// With this many extra stacks, a shot's size has gained half of all that it can gain. The cooldown
/// gets there with half as many.
const HALF_GAIN_STACKS: u32 = 12;

/// A kind of attack that the player can have. Powers fire automatically.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Power {
    /// A ball that explodes.
    Fire,
    /// Stones that spiral outward.
    Earth,
    /// A wave that passes through enemies.
    Water,
    /// A ring of gusts that push enemies back.
    Wind,
    /// A bolt that jumps from enemy to enemy.
    Lightning,
}

impl Power {
    /// Every power, in the order of declaration.
    pub const ALL: &[Self] = &[Self::Fire, Self::Earth, Self::Water, Self::Wind, Self::Lightning];

    pub(crate) const COUNT: usize = Self::ALL.len();

    /// Returns the lower-case name that rules files, commands and JSON use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fire => "fire",
            Self::Earth => "earth",
            Self::Water => "water",
            Self::Wind => "wind",
            Self::Lightning => "lightning",
        }
    }
}

/// A power's [`PowerStats`] with its stacks applied, and with its lengths converted to units.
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
    /// Returns the power's numbers when the player has this many stacks of it.
    ///
    /// Each stack after the first adds half of the base damage. The other gains diminish: the
    /// cooldown approaches half of its base value, and the radius and reach approach double.
    pub(super) fn stacked(&self, stacks: u8) -> StackedStats {
        let extra = u32::from(stacks.saturating_sub(1));
        let cooldown =
            u32::from(self.cooldown) * (extra + HALF_GAIN_STACKS) / (2 * extra + HALF_GAIN_STACKS);
        let enlarge =
            |length: i32| length + length * extra as i32 / (extra + HALF_GAIN_STACKS) as i32;

        StackedStats {
            stacks,
            cooldown: cooldown as u16,
            damage: u32::from(self.damage) * (2 + extra) / 2,
            speed: self.speed.into(),
            radius: enlarge(self.radius.units()),
            reach: enlarge(self.reach.units()),
            count: self.count.into(),
        }
    }
}
