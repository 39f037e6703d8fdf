//! The sounds that no other game uses.

use crate::play::sound::{Sound, sound};

pub const MENU_MUSIC: Sound = sound!("assets/music/menu.txt");
pub const ARENA_MUSIC: Sound = sound!("assets/music/arena.txt");
