//! The sounds that no other game uses.

use crate::play::sound::{Sound, sound};

pub const MUTANT: Sound = sound!("assets/sounds/mutant.txt");
pub const WASTELAND_MUSIC: Sound = sound!("assets/music/wasteland.txt");
