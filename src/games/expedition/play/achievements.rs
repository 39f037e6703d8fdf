//! The achievements. Two of them earn a character.

use super::Progress;
use super::progress::RunFacts;
use crate::games::expedition::engine::Danger;
use crate::games::expedition::engine::content::{Character, Entry, Ref};
use crate::play::stats::Achievement;

pub static ACHIEVEMENTS: [Achievement<RunFacts, Progress>; 14] = [
    Achievement {
        id: "ironback",
        name: "Scrap Metal",
        goal: "defeat Ironback",
        is_earned: |run, _| run.bosses_killed >= 1,
    },
    Achievement {
        id: "pit-boss",
        name: "Over the Edge",
        goal: "put 6 enemies into pits in one run",
        is_earned: |run, _| run.pit_kills >= 6,
    },
    Achievement {
        id: "exterminator",
        name: "Exterminator",
        goal: "defeat the Broodmother",
        is_earned: |run, _| run.bosses_killed >= 2,
    },
    Achievement {
        id: "home",
        name: "Home Again",
        goal: "win a run",
        is_earned: |run, _| run.is_win(),
    },
    Achievement {
        id: "chain",
        name: "Chain Reaction",
        goal: "kill 4 enemies in one turn",
        is_earned: |run, _| run.most_kills_in_a_turn >= 4,
    },
    Achievement {
        id: "crossfire",
        name: "Crossfire",
        goal: "have enemies kill 10 of their own in one run",
        is_earned: |run, _| run.friendly_kills >= 10,
    },
    Achievement {
        id: "unhurt",
        name: "Not a Scratch",
        goal: "cross the first region without losing life",
        is_earned: |run, _| run.unhurt_floors >= 4,
    },
    Achievement {
        id: "hoard",
        name: "Hoarder",
        goal: "hold 15 treasures at once",
        is_earned: |run, _| run.most_treasures >= 15,
    },
    Achievement {
        id: "lairs",
        name: "Trespasser",
        goal: "get out of 2 lairs in one run",
        is_earned: |run, _| run.lairs_left >= 2,
    },
    Achievement {
        id: "laden",
        name: "Fully Laden",
        goal: "carry 10 relics",
        is_earned: |run, _| run.relics.len() >= 10,
    },
    Achievement {
        id: "light",
        name: "Travelling Light",
        goal: "win with no more than 4 relics",
        is_earned: |run, _| run.is_win() && run.relics.len() <= 4,
    },
    Achievement {
        id: "party",
        name: "Whole Party",
        goal: "win with each character",
        is_earned: |_, progress| {
            progress.characters.values().filter(|tally| tally.wins > 0).count()
                >= Character::all().len()
        },
    },
    Achievement {
        id: "danger-3",
        name: "Storm Chaser",
        goal: "win at danger 3 or more",
        is_earned: |run, _| run.is_win() && run.setup.danger.get() >= 3,
    },
    Achievement {
        id: "danger-5",
        name: "Eye of the Storm",
        goal: "win at danger 5",
        is_earned: |run, _| run.is_win() && run.setup.danger == Danger::MAX,
    },
];

/// Returns the achievement that earns a character, if it needs one.
pub fn unlocking_achievement(
    character: Ref<Character>,
) -> Option<&'static Achievement<RunFacts, Progress>> {
    ACHIEVEMENTS.iter().find(|achievement| character.unlocked_by.as_deref() == Some(achievement.id))
}
