//! Ruin Runner's missions and achievements.

use crate::kits::scroller::engine::{Counter, World};
use crate::kits::scroller::play::missions::Mission;
use crate::kits::scroller::play::{DEPENDABLE, Goals, REGULAR, WELL_EQUIPPED};
use crate::play::stats::Achievement;

pub const GOALS: Goals = Goals {
    missions: &[
        Mission {
            name: "Collector",
            text: "Collect # gold",
            count: |game| game.count_of(Counter::Gold),
            adds_up: true,
            first_goal: 50,
            growth: 50,
        },
        Mission {
            name: "Pest Control",
            text: "Defeat # enemies",
            count: |game| game.count_of(Counter::Kills),
            adds_up: true,
            first_goal: 10,
            growth: 10,
        },
        Mission {
            name: "Road Trip",
            text: "Win # levels",
            count: |game| game.count_of(Counter::Levels),
            adds_up: true,
            first_goal: 2,
            growth: 1,
        },
        Mission {
            name: "Heavy Feet",
            text: "Stomp # times",
            count: |game| game.count_of(Counter::Stomps),
            adds_up: true,
            first_goal: 8,
            growth: 6,
        },
        Mission {
            name: "Bouncer",
            text: "Bounce on # springs",
            count: |game| game.count_of(Counter::Springs),
            adds_up: true,
            first_goal: 12,
            growth: 8,
        },
        Mission {
            name: "Curious",
            text: "Find # secrets",
            count: |game| game.count_of(Counter::Secrets),
            adds_up: true,
            first_goal: 2,
            growth: 1,
        },
        Mission {
            name: "Greedy",
            text: "Collect # gold in one game",
            count: |game| game.count_of(Counter::Gold),
            adds_up: false,
            first_goal: 30,
            growth: 2,
        },
        Mission {
            name: "Careful",
            text: "Win # levels unhurt",
            count: |game| is_flawless(game).into(),
            adds_up: true,
            first_goal: 2,
            growth: 1,
        },
        Mission {
            name: "Giant Killer",
            text: "Defeat # bosses",
            count: |game| game.count_of(Counter::Bosses),
            adds_up: true,
            first_goal: 2,
            growth: 1,
        },
    ],
    achievements: &[
        Achievement {
            id: "world-1",
            name: "Weeded",
            goal: "win the Overgrowth",
            is_earned: |_, progress| progress.level(3).is_won(),
        },
        Achievement {
            id: "world-2",
            name: "Drained",
            goal: "win the Aqueduct",
            is_earned: |_, progress| progress.level(6).is_won(),
        },
        Achievement {
            id: "world-3",
            name: "Cooled",
            goal: "win the Foundry",
            is_earned: |_, progress| progress.level(9).is_won(),
        },
        Achievement {
            id: "world-4",
            name: "Clear Skies",
            goal: "win the Spire",
            is_earned: |_, progress| progress.level(12).is_won(),
        },
        Achievement {
            id: "secret",
            name: "Nosy",
            goal: "find a secret",
            is_earned: |game, _| game.count_of(Counter::Secrets) >= 1,
        },
        Achievement {
            id: "secrets",
            name: "Archaeologist",
            goal: "find all 12 secrets",
            is_earned: |_, progress| progress.secrets_found() >= 12,
        },
        Achievement {
            id: "flawless",
            name: "Not a Scratch",
            goal: "win a boss level unhurt",
            is_earned: |game, _| is_flawless(game) && game.count_of(Counter::Bosses) > 0,
        },
        Achievement {
            id: "gentle",
            name: "Gentle",
            goal: "win a level without a kill",
            is_earned: |game, _| {
                game.count_of(Counter::Levels) > 0 && game.count_of(Counter::Kills) == 0
            },
        },
        Achievement {
            id: "marathon",
            name: "The Long Road",
            goal: "win the marathon",
            is_earned: |game, _| game.count_of(Counter::Levels) >= 12,
        },
        WELL_EQUIPPED,
        DEPENDABLE,
        REGULAR,
    ],
};

fn is_flawless(game: &World) -> bool {
    game.count_of(Counter::Levels) > 0 && game.count_of(Counter::Hurts) == 0
}
