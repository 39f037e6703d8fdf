//! The sounds and the music that only the maze uses.

use crate::play::sound::{Sound, sound};

/// The sound of a mutant's attack.
pub const MUTANT: Sound = sound!("assets/sounds/mutant.txt");
/// The music of the game screen.
pub const WASTELAND_MUSIC: Sound = sound!("assets/music/wasteland.txt");
