//! The sound effects that only the scrollers use.

use crate::play::sound::{Sound, sound};

pub const JUMP: Sound = sound!("assets/sounds/jump.txt");
pub const SHOT: Sound = sound!("assets/sounds/shot.txt");
