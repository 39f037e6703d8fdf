//! Destiny Roll's own sounds and music, and which sound goes with each event of a battle.

use super::engine::{Event, MoveKind};
use crate::play::sound::{self, Sound, sound};

const STRIKE: Sound = sound!("assets/sounds/strike.txt");
const BLOCK: Sound = sound!("assets/sounds/block.txt");
const CHARGE: Sound = sound!("assets/sounds/charge.txt");
const WIND_UP: Sound = sound!("assets/sounds/wind-up.txt");
/// Plays while the die tumbles at the start of a roll.
pub const ROLL: Sound = sound!("assets/sounds/roll.txt");
/// Plays as each hero of a roll appears.
pub const REVEAL: Sound = sound!("assets/sounds/reveal.txt");
/// Plays instead for a hero who is Super Rare or rarer.
pub const GRAND_REVEAL: Sound = sound!("assets/sounds/grand-reveal.txt");
/// Plays each time that the glow round the die rises by a tier.
pub const GLOW: Sound = CHARGE;
/// Plays on every screen outside a battle.
pub const THEME_MUSIC: Sound = sound!("assets/music/theme.txt");
pub const BATTLE_MUSIC: Sound = sound!("assets/music/battle.txt");

/// Returns the sound effect for an event, if it has one.
pub fn for_event(event: Event) -> Option<Sound> {
    match event {
        Event::Acted(_, MoveKind::Block) => Some(BLOCK),
        Event::Acted(_, MoveKind::Ultimate) => Some(sound::POWER),
        Event::Acted(_, MoveKind::Charge) => Some(CHARGE),
        Event::Damaged(..) => Some(STRIKE),
        Event::Healed(..) => Some(sound::HEAL),
        Event::WoundUp(_) | Event::BeganPhase(..) => Some(WIND_UP),
        Event::Disabled(..) | Event::Interrupted(_) => Some(sound::TRAP),
        Event::Died(_) => Some(sound::KILL),
        Event::Won => Some(sound::WON),
        Event::Lost => Some(sound::LOST),
        _ => None,
    }
}
