//! The gauntlet's music and sound effects.

use super::engine::{Event, Formation, Item, Pressure};
use crate::games::magic::sounds::ARENA_MUSIC;
use crate::play::sound::{self, Sound, sound};

// All the music has one key and one tempo, so that each piece can follow any other.
const LULL_MUSIC: Sound = sound!("assets/music/lull.txt");
const SURGE_MUSIC: Sound = sound!("assets/music/surge.txt");
const BOSS_MUSIC: Sound = sound!("assets/music/boss.txt");

const GEM: Sound = sound!("assets/sounds/gem.txt");
const LEVEL: Sound = sound!("assets/sounds/level.txt");
const ALARM: Sound = sound!("assets/sounds/alarm.txt");
const WIND_UP: Sound = sound!("assets/sounds/wind-up.txt");
const EXPLOSION: Sound = sound!("assets/sounds/explosion.txt");

pub fn music_for(pressure: Pressure) -> Sound {
    match pressure {
        Pressure::Lull => LULL_MUSIC,
        Pressure::Rising => ARENA_MUSIC,
        Pressure::Surge => SURGE_MUSIC,
        Pressure::Boss => BOSS_MUSIC,
    }
}

pub fn effects_for(event: &Event) -> &'static [Sound] {
    match event {
        Event::Killed(kind) if kind.stats().is_boss => &[EXPLOSION, sound::WON],
        Event::Killed(_) => &[sound::KILL],
        Event::Collected(Item::Gem(_)) => &[GEM],
        Event::Collected(Item::Heart) => &[sound::HEAL],
        Event::Collected(Item::Prize) => &[sound::TREASURE],
        Event::Offered => &[LEVEL],
        Event::Took(_) => &[sound::POWER],
        Event::Arrived(Formation::Boss, _) => &[ALARM],
        Event::Arrived(..) | Event::LevelledUp(_) => &[],
        Event::BossWindsUp => &[WIND_UP],
        Event::Explosion => &[EXPLOSION],
        Event::Hurt { .. } => &[sound::HURT],
        Event::Died => &[sound::DEATH, sound::GAME_OVER],
        Event::Won => &[sound::WON],
    }
}
