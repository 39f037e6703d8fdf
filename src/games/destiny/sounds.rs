//! The sounds that no other game uses.

use crate::play::sound::{Sound, sound};

pub const STRIKE: Sound = sound!("assets/sounds/strike.txt");
pub const BLOCK: Sound = sound!("assets/sounds/block.txt");
pub const CHARGE: Sound = sound!("assets/sounds/charge.txt");
pub const ROLL: Sound = sound!("assets/sounds/roll.txt");
pub const REVEAL: Sound = sound!("assets/sounds/reveal.txt");
pub const THEME_MUSIC: Sound = sound!("assets/music/theme.txt");
pub const BATTLE_MUSIC: Sound = sound!("assets/music/battle.txt");
