//! The scrollers' sound effects, and the music for a boss.

use super::engine::Event;
use crate::play::sound::{self, Sound, sound};

pub const JUMP: Sound = sound!("assets/sounds/jump.txt");
pub const SHOT: Sound = sound!("assets/sounds/shot.txt");
const SPRING: Sound = sound!("assets/sounds/spring.txt");
const BLOCKED: Sound = sound!("assets/sounds/blocked.txt");
const WARNING: Sound = sound!("assets/sounds/warning.txt");
const NEAR_MISS: Sound = sound!("assets/sounds/near-miss.txt");
const SECRET: Sound = sound!("assets/sounds/secret.txt");
pub const BOSS_MUSIC: Sound = sound!("assets/music/boss.txt");

pub fn effects_for(event: &Event) -> &'static [Sound] {
    match event {
        Event::Jumped => &[JUMP],
        Event::Sprang => &[SPRING],
        Event::Fired => &[SHOT],
        Event::Blocked => &[BLOCKED],
        Event::Warned => &[WARNING],
        Event::NearMiss => &[NEAR_MISS],
        Event::FoundSecret | Event::NextZone(_) => &[SECRET],
        Event::CollectedCoin => &[sound::TREASURE],
        Event::GainedPower(_) | Event::GainedWeapon(_) | Event::Boarded => &[sound::POWER],
        Event::GainedLife | Event::GainedHeart | Event::ReachedCheckpoint => &[sound::HEAL],
        Event::Hit => &[sound::HIT],
        Event::Killed | Event::NextPhase(_) => &[sound::KILL],
        Event::LostShield | Event::LostHeart | Event::LostVehicle => &[sound::HURT],
        Event::LostLife => &[sound::DEATH],
        Event::NextLevel(_) | Event::Won => &[sound::WON],
        Event::Lost => &[sound::GAME_OVER],
        // These always come with another event that has a sound.
        Event::Stomped | Event::KilledBoss => &[],
    }
}
