//! The achievements. Three of them earn a character, and two a level of danger.

use super::Progress;
use crate::games::magic::gauntlet::engine::{
    Character, Danger, Gauntlet, Kind, MAX_RANK, Power, Setup,
};
use crate::model::Game;
use crate::model::realtime::TICKS;
use crate::play::stats::{Achievement, Earned};

/// The id of the achievement that earns each danger after the first.
const DANGER_UNLOCKS: [&str; 2] = ["win", "danger-1"];

pub static ACHIEVEMENTS: [Achievement<Gauntlet, Progress>; 14] = [
    Achievement {
        id: "fusion",
        name: "Reaction",
        goal: "make a fusion",
        is_earned: |_, progress| !progress.fusions.is_empty(),
    },
    Achievement {
        id: "prism",
        name: "Shattered (the Comet)",
        goal: "defeat the Prism",
        is_earned: |run, _| run.view().tally.bosses.contains(&Kind::Prism),
    },
    Achievement {
        id: "thousand",
        name: "A Thousand (the Bastion)",
        goal: "kill 1,000 in one run",
        is_earned: |run, _| run.view().tally.kills >= 1_000,
    },
    Achievement {
        id: "three-fusions",
        name: "Formulas (the Alchemist)",
        goal: "find 3 different fusions",
        is_earned: |_, progress| progress.fusions.len() >= 3,
    },
    Achievement {
        id: "hive",
        name: "Smoked Out",
        goal: "defeat the Hive",
        is_earned: |run, _| run.view().tally.bosses.contains(&Kind::Hive),
    },
    Achievement {
        id: "nexus",
        name: "Unplugged",
        goal: "defeat the Nexus",
        is_earned: |run, _| run.view().tally.bosses.contains(&Kind::Nexus),
    },
    Achievement {
        id: "win",
        name: "Survivor (danger 1)",
        goal: "win a run",
        is_earned: |run, _| run.is_won(),
    },
    Achievement {
        id: "danger-1",
        name: "Veteran (danger 2)",
        goal: "win at danger 1",
        is_earned: |run, _| run.is_won() && run.setup().danger.get() >= 1,
    },
    Achievement {
        id: "danger-2",
        name: "Archmage",
        goal: "win at danger 2",
        is_earned: |run, _| run.is_won() && run.setup().danger == Danger::MAX,
    },
    Achievement {
        id: "untouched",
        name: "Untouched",
        goal: "last 3 minutes without being hurt",
        is_earned: |run, _| {
            let state = run.view();
            state.tally.first_hurt_tick.unwrap_or(state.tick) >= 3 * 60 * TICKS
        },
    },
    Achievement {
        id: "mastery",
        name: "Mastery",
        goal: "hold two fusions at rank 5",
        is_earned: |run, _| {
            let build = &run.view().build;
            build.fusions().filter(|&fusion| build.rank_of(fusion) == MAX_RANK).count() >= 2
        },
    },
    Achievement {
        id: "purist",
        name: "Purist",
        goal: "last 8 minutes with no fusion",
        is_earned: |run, _| {
            run.view().tick >= 8 * 60 * TICKS && run.view().build.fusions().next().is_none()
        },
    },
    Achievement {
        id: "all-fusions",
        name: "Periodic Table",
        goal: "find all 10 fusions",
        is_earned: |_, progress| {
            Power::FUSIONS.iter().all(|power| progress.fusions.contains(power))
        },
    },
    Achievement {
        id: "all-characters",
        name: "Full Circle",
        goal: "win with each character",
        is_earned: |_, progress| progress.wins.len() == Character::ALL.len(),
    },
];

/// Returns the goal of the achievement `id`, unless it has been earned.
fn unmet_goal(id: &str, earned: &Earned) -> Option<&'static str> {
    let achievement = ACHIEVEMENTS.iter().find(|achievement| achievement.id == id)?;
    (!earned.contains_key(id)).then_some(achievement.goal)
}

pub fn goal_for_character(setup: &Setup, earned: &Earned) -> Option<&'static str> {
    unmet_goal(setup.character.stats().unlocked_by.as_ref()?, earned)
}

pub fn goal_for_danger(setup: &Setup, earned: &Earned) -> Option<&'static str> {
    let index = usize::from(setup.danger.get()).checked_sub(1)?;
    unmet_goal(DANGER_UNLOCKS[index], earned)
}
