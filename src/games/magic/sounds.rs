//! Magic Simulation's music. Its sound effects are shared with the other games.

use crate::play::sound::{Sound, sound};

pub const MENU_MUSIC: Sound = sound!("assets/music/menu.txt");
pub const ARENA_MUSIC: Sound = sound!("assets/music/arena.txt");
