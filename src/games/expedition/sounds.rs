//! The sound for each event, and the music for each floor.

use super::engine::{Cause, Event, Floor};
use crate::play::sound::{self, Sound, sound};

const SHOVE: Sound = sound!("assets/sounds/shove.txt");
const CRASH: Sound = sound!("assets/sounds/crash.txt");
const FALL: Sound = sound!("assets/sounds/fall.txt");
const BLAST: Sound = sound!("assets/sounds/blast.txt");
const KEY: Sound = sound!("assets/sounds/key.txt");
const GADGET: Sound = sound!("assets/sounds/gadget.txt");
const STORM: Sound = sound!("assets/sounds/storm.txt");

pub fn for_event(event: Event) -> Option<Sound> {
    Some(match event {
        Event::Shoved { .. } => SHOVE,
        Event::Crashed { .. } | Event::Smashed { .. } | Event::Deflected { .. } => CRASH,
        Event::Killed { cause: Cause::Pit, .. } => FALL,
        Event::Killed { .. } => sound::KILL,
        Event::EnemyHurt { .. } | Event::Blocked | Event::Parried => sound::HIT,
        Event::Exploded { .. } => BLAST,
        Event::Key => KEY,
        Event::UsedGadget(_) => GADGET,
        Event::StormArrived | Event::NewPhase { .. } => STORM,
        Event::PlayerHurt { .. } => sound::HURT,
        Event::Treasure { .. } => sound::TREASURE,
        Event::Healed(_) | Event::Revived => sound::HEAL,
        Event::Picked(_) => sound::POWER,
        Event::Won => sound::WON,
        Event::Lost(_) => sound::LOST,
        _ => return None,
    })
}

pub fn music(floor: &Floor) -> Sound {
    match floor.region().id.as_str() {
        _ if floor.boss().is_some() => sound!("assets/music/boss.txt"),
        "mire" => sound!("assets/music/mire.txt"),
        "works" => sound!("assets/music/works.txt"),
        _ => sound!("assets/music/flats.txt"),
    }
}
