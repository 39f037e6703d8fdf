//! Counts of what the player has done in one game, for missions and achievements.

use serde::{Deserialize, Serialize};

use super::{Event, World};
use crate::model::realtime::TICKS;

/// Something that can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Gold,
    Kills,
    /// Tiles travelled, along the track or up the tower.
    Distance,
    Seconds,
    Stomps,
    Springs,
    PowerUps,
    Vehicles,
    NearMisses,
    Secrets,
    Levels,
    Bosses,
    /// Hearts and lives lost.
    Hurts,
}

/// The counts that the rest of the [`State`](super::State) does not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    distance: u32,
    stomps: u32,
    springs: u32,
    power_ups: u32,
    vehicles: u32,
    near_misses: u32,
    secrets: u32,
    levels: u32,
    bosses: u32,
    hurts: u32,
}

impl World {
    /// Returns how often the player has done something. Most counts are 0 if the rules keep no
    /// tally.
    pub fn count_of(&self, counter: Counter) -> u32 {
        let tally = self.state.tally.unwrap_or_default();
        match counter {
            Counter::Gold => self.state.gold,
            Counter::Kills => self.state.kills,
            Counter::Seconds => self.state.tick / TICKS,
            Counter::Distance => tally.distance,
            Counter::Stomps => tally.stomps,
            Counter::Springs => tally.springs,
            Counter::PowerUps => tally.power_ups,
            Counter::Vehicles => tally.vehicles,
            Counter::NearMisses => tally.near_misses,
            Counter::Secrets => tally.secrets,
            Counter::Levels => tally.levels,
            Counter::Bosses => tally.bosses,
            Counter::Hurts => tally.hurts,
        }
    }

    /// Counts the events of the tick that has just been played.
    pub(super) fn update_tally(&mut self, events: &[Event]) {
        let Some(mut tally) = self.state.tally else { return };
        tally.distance = tally.distance.max(self.distance());
        for event in events {
            let count = match event {
                Event::Stomped => &mut tally.stomps,
                Event::Sprang => &mut tally.springs,
                Event::GainedPower(_) => &mut tally.power_ups,
                Event::Boarded => &mut tally.vehicles,
                Event::NearMiss => &mut tally.near_misses,
                Event::FoundSecret => &mut tally.secrets,
                Event::NextLevel(_) | Event::Won => &mut tally.levels,
                Event::KilledBoss => &mut tally.bosses,
                Event::LostHeart | Event::LostLife => &mut tally.hurts,
                _ => continue,
            };
            *count = count.saturating_add(1);
        }
        self.state.tally = Some(tally);
    }
}
