//! Tower Hop's missions and achievements.

use crate::kits::scroller::engine::Counter;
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
            first_goal: 25,
            growth: 40,
        },
        Mission {
            name: "First Steps",
            text: "Climb # tiles in one game",
            count: |game| game.count_of(Counter::Distance),
            adds_up: false,
            first_goal: 80,
            growth: 90,
        },
        Mission {
            name: "Bouncer",
            text: "Bounce on # springs",
            count: |game| game.count_of(Counter::Springs),
            adds_up: true,
            first_goal: 4,
            growth: 5,
        },
        Mission {
            name: "Prepared",
            text: "Take # power-ups",
            count: |game| game.count_of(Counter::PowerUps),
            adds_up: true,
            first_goal: 3,
            growth: 2,
        },
        Mission {
            name: "Stair Master",
            text: "Climb # tiles",
            count: |game| game.count_of(Counter::Distance),
            adds_up: true,
            first_goal: 500,
            growth: 500,
        },
        Mission {
            name: "Pest Control",
            text: "Defeat # enemies",
            count: |game| game.count_of(Counter::Kills),
            adds_up: true,
            first_goal: 4,
            growth: 5,
        },
        Mission {
            name: "Greedy",
            text: "Collect # gold in one game",
            count: |game| game.count_of(Counter::Gold),
            adds_up: false,
            first_goal: 25,
            growth: 12,
        },
        Mission {
            name: "Endurance",
            text: "Last # seconds in one game",
            count: |game| game.count_of(Counter::Seconds),
            adds_up: false,
            first_goal: 60,
            growth: 25,
        },
        Mission {
            name: "Heavy Feet",
            text: "Stomp # times",
            count: |game| game.count_of(Counter::Stomps),
            adds_up: true,
            first_goal: 2,
            growth: 1,
        },
    ],
    achievements: &[
        Achievement {
            id: "zone-2",
            name: "Wound Up",
            goal: "reach the Clockwork",
            is_earned: |game, _| game.zone_index() >= Some(1),
        },
        Achievement {
            id: "zone-3",
            name: "Cold Feet",
            goal: "reach the Glacier",
            is_earned: |game, _| game.zone_index() >= Some(2),
        },
        Achievement {
            id: "zone-4",
            name: "Head in the Stars",
            goal: "reach the Heavens",
            is_earned: |game, _| game.zone_index() >= Some(3),
        },
        Achievement {
            id: "five-minutes",
            name: "High and Dry",
            goal: "last five minutes",
            is_earned: |game, _| game.count_of(Counter::Seconds) >= 300,
        },
        Achievement {
            id: "power-ups",
            name: "Loaded",
            goal: "take 8 power-ups in one game",
            is_earned: |game, _| game.count_of(Counter::PowerUps) >= 8,
        },
        Achievement {
            id: "kills",
            name: "Clear Air",
            goal: "defeat 15 enemies in one game",
            is_earned: |game, _| game.count_of(Counter::Kills) >= 15,
        },
        Achievement {
            id: "gold",
            name: "Magpie",
            goal: "collect 150 gold in one game",
            is_earned: |game, _| game.count_of(Counter::Gold) >= 150,
        },
        WELL_EQUIPPED,
        DEPENDABLE,
        REGULAR,
    ],
};
