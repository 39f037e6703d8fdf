//! Missions. A player has three at a time, and each one that is done is replaced by the next.
//!
//! Each of the three *slots* works through every third mission of the game's list, over and over,
//! so no mission is ever in two slots. Each time round, the goals are higher.

use serde::{Deserialize, Serialize};

use crate::kits::scroller::engine::World;
use crate::play::stats::increase;

pub const ACTIVE_COUNT: usize = 3;
/// The gold for each mission.
pub const REWARD: u32 = 30;
/// Goals stop growing after this many times round the list.
const MAX_ROUND: u32 = 6;

const MISSIONS_PER_RANK: u32 = 3;
const RANKS: [&str; 10] = [
    "Stray rank",
    "Scavenger rank",
    "Scout rank",
    "Drifter rank",
    "Ranger rank",
    "Veteran rank",
    "Ace rank",
    "Champion rank",
    "Hero rank",
    "Legend rank",
];

pub struct Mission {
    pub name: &'static str,
    /// What to do, with `#` for the goal.
    pub text: &'static str,
    /// Returns how much one finished game counts towards the goal.
    pub count: fn(&World) -> u32,
    /// True if the counts of several games add up. Otherwise only the best game counts.
    pub adds_up: bool,
    pub first_goal: u32,
    /// How much higher the goal is each time round.
    pub growth: u32,
}

/// One of the places in which a player has a mission. The names of the fields are keys of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Slot {
    /// How many missions have been done in it.
    done: u32,
    /// The count towards the present one.
    count: u32,
}

/// How far a player has got with a game's missions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MissionProgress([Slot; ACTIVE_COUNT]);

/// A mission that a player has now.
pub struct ActiveMission<'a> {
    pub mission: &'a Mission,
    pub goal: u32,
    pub count: u32,
}

impl ActiveMission<'_> {
    pub fn text(&self) -> String {
        self.mission.text.replace('#', &self.goal.to_string())
    }
}

impl MissionProgress {
    pub fn active<'a>(&self, missions: &'a [Mission]) -> [ActiveMission<'a>; ACTIVE_COUNT] {
        let per_round = (missions.len() / ACTIVE_COUNT) as u32;
        std::array::from_fn(|index| {
            let Slot { done, count } = self.0[index];
            let mission = &missions[(done % per_round) as usize * ACTIVE_COUNT + index];
            let round = (done / per_round).min(MAX_ROUND);
            ActiveMission { mission, goal: mission.first_goal + round * mission.growth, count }
        })
    }

    pub fn done_count(&self) -> u32 {
        self.0.iter().fold(0, |total, slot| total.saturating_add(slot.done))
    }

    pub fn rank(&self) -> &'static str {
        let index = (self.done_count() / MISSIONS_PER_RANK) as usize;
        RANKS[index.min(RANKS.len() - 1)]
    }

    /// Counts a finished game. Returns the names of the missions that it completed.
    pub fn add(&mut self, missions: &[Mission], game: &World) -> Vec<&'static str> {
        let mut completed = Vec::new();
        for (active, slot) in self.active(missions).into_iter().zip(&mut self.0) {
            let count = (active.mission.count)(game);
            if active.mission.adds_up {
                increase(&mut slot.count, count);
            } else {
                slot.count = slot.count.max(count);
            }

            if slot.count >= active.goal {
                increase(&mut slot.done, 1);
                slot.count = 0;
                completed.push(active.mission.name);
            }
        }
        completed
    }
}
