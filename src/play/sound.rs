//! Sound effects and music, as values that a game can ask for.
//!
//! Each sound is a text file of notes, in the format that `sound/notes.rs` describes. This file
//! lists the effects that several games use. A game keeps any others in its own `assets/` folder.

/// A sound effect, or a piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    /// The contents of the file of notes.
    pub notes: &'static str,
}

/// Makes a [`Sound`] by embedding a file of notes. The path is relative to the calling source file.
macro_rules! sound {
    ($file:literal) => {
        $crate::play::Sound { notes: include_str!($file) }
    };
}
pub(crate) use sound;

pub const CLICK: Sound = sound!("../../assets/sounds/click.txt");
pub const TREASURE: Sound = sound!("../../assets/sounds/treasure.txt");
pub const HEAL: Sound = sound!("../../assets/sounds/heal.txt");
pub const TRAP: Sound = sound!("../../assets/sounds/trap.txt");
pub const WON: Sound = sound!("../../assets/sounds/won.txt");
pub const LOST: Sound = sound!("../../assets/sounds/lost.txt");
pub const POWER: Sound = sound!("../../assets/sounds/power.txt");
pub const HIT: Sound = sound!("../../assets/sounds/hit.txt");
pub const KILL: Sound = sound!("../../assets/sounds/kill.txt");
pub const HURT: Sound = sound!("../../assets/sounds/hurt.txt");
pub const DEATH: Sound = sound!("../../assets/sounds/death.txt");
pub const GAME_OVER: Sound = sound!("../../assets/sounds/game-over.txt");
