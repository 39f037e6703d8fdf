//! The gauntlet's colours.
//!
//! Only the player is white and cyan, and only what hurts without being an enemy is red. Enemies
//! are violet and pink, and powers have the other colours. All are exact in 256 colours.

use ratatui::style::Color;

use crate::games::magic::gauntlet::engine::{Kind, Power, Upgrade};

pub const PLAYER: Color = Color::from_u32(0x87ffff);
pub const PLAYER_HURT: Color = Color::from_u32(0xffffff);
pub const TRAIL: Color = Color::from_u32(0x008787);
pub const GHOST: Color = Color::from_u32(0x5f5f87);
pub const HARM: Color = Color::from_u32(0xff0000);
pub const WARNING: Color = Color::from_u32(0xd70000);
pub const UNARMED: Color = Color::from_u32(0x870000);
/// An enemy that has just been hit.
pub const FLASH: Color = Color::from_u32(0xffd7ff);
pub const SHIELD: Color = Color::from_u32(0x5f5faf);
/// Elites and their prizes.
pub const GOLD: Color = Color::from_u32(0xffd700);
pub const GEM: Color = Color::from_u32(0x00d75f);
pub const HEART: Color = Color::from_u32(0x87ff5f);
pub const PASSIVE: Color = Color::from_u32(0xafafd7);
pub const GRID: Color = Color::from_u32(0x1c1c48);
/// The grid in half blocks, where it is only dots.
pub const GRID_DOT: Color = Color::from_u32(0x262626);
pub const RIPPLE: Color = Color::from_u32(0x005faf);
pub const WALL: Color = Color::from_u32(0x0087d7);

pub fn of_enemy(kind: Kind) -> Color {
    Color::from_u32(match kind {
        Kind::Mote => 0xd700af,
        Kind::Dart => 0xff87d7,
        Kind::Weaver => 0xaf5fff,
        Kind::Gunner | Kind::Spinner => 0xff5f87,
        Kind::Lancer => 0xff00d7,
        Kind::Splitter | Kind::Shard => 0x875fff,
        Kind::Warden => 0xaf87ff,
        Kind::Bomber => 0xff0087,
        Kind::Hulk => 0xaf00ff,
        Kind::Blinker => 0xd787d7,
        Kind::Mine => return HARM,
        Kind::Prism => 0xff5fd7,
        Kind::Hive => 0xd75fff,
        Kind::Nexus => 0xff00ff,
    })
}

pub fn of_power(power: Power) -> Color {
    Color::from_u32(match power {
        Power::Fire | Power::Wildfire => 0xd78700,
        Power::Earth => 0xafaf00,
        Power::Water => 0x0087ff,
        Power::Wind => 0x5faf87,
        Power::Lightning | Power::Pylon => 0xd7d75f,
        Power::Meteor => 0xd7875f,
        Power::Steam => 0x5f87af,
        Power::Laser => 0xd7af00,
        Power::Mire => 0x5f875f,
        Power::Sandstorm => 0xd7af87,
        Power::Blizzard => 0x5f87d7,
        Power::Tempest => 0x5f87ff,
        Power::Ion => 0xafd75f,
    })
}

pub fn of_upgrade(upgrade: Upgrade) -> Color {
    match upgrade {
        Upgrade::Power(power) => of_power(power),
        Upgrade::Passive(_) => PASSIVE,
        Upgrade::Repair => HEART,
        Upgrade::Overcharge | Upgrade::Bounty => GOLD,
    }
}
