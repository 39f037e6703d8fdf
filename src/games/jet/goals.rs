//! Scrap Jet's missions and achievements.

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
            first_goal: 100,
            growth: 150,
        },
        Mission {
            name: "Take-off",
            text: "Fly # tiles in one game",
            count: |game| game.count_of(Counter::Distance),
            adds_up: false,
            first_goal: 200,
            growth: 250,
        },
        Mission {
            name: "Close Shave",
            text: "Have # near misses",
            count: |game| game.count_of(Counter::NearMisses),
            adds_up: true,
            first_goal: 5,
            growth: 10,
        },
        Mission {
            name: "Test Pilot",
            text: "Board # vehicles",
            count: |game| game.count_of(Counter::Vehicles),
            adds_up: true,
            first_goal: 2,
            growth: 2,
        },
        Mission {
            name: "Commuter",
            text: "Fly # tiles",
            count: |game| game.count_of(Counter::Distance),
            adds_up: true,
            first_goal: 1500,
            growth: 1500,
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
            name: "Greedy",
            text: "Collect # gold in one game",
            count: |game| game.count_of(Counter::Gold),
            adds_up: false,
            first_goal: 80,
            growth: 40,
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
            name: "Daredevil",
            text: "Have # near misses in one game",
            count: |game| game.count_of(Counter::NearMisses),
            adds_up: false,
            first_goal: 6,
            growth: 4,
        },
    ],
    achievements: &[
        Achievement {
            id: "zone-2",
            name: "Lab Rat",
            goal: "reach the Laboratory",
            is_earned: |game, _| game.zone_index() >= Some(1),
        },
        Achievement {
            id: "zone-3",
            name: "Miner",
            goal: "reach the Caverns",
            is_earned: |game, _| game.zone_index() >= Some(2),
        },
        Achievement {
            id: "zone-4",
            name: "Astronaut",
            goal: "reach Orbit",
            is_earned: |game, _| game.zone_index() >= Some(3),
        },
        Achievement {
            id: "five-minutes",
            name: "Long Haul",
            goal: "last five minutes",
            is_earned: |game, _| game.count_of(Counter::Seconds) >= 300,
        },
        Achievement {
            id: "vehicles",
            name: "Hitch-hiker",
            goal: "board 3 vehicles in one game",
            is_earned: |game, _| game.count_of(Counter::Vehicles) >= 3,
        },
        Achievement {
            id: "near-misses",
            name: "Singed",
            goal: "have 30 near misses in one game",
            is_earned: |game, _| game.count_of(Counter::NearMisses) >= 30,
        },
        Achievement {
            id: "gold",
            name: "Scrap Baron",
            goal: "collect 400 gold in one game",
            is_earned: |game, _| game.count_of(Counter::Gold) >= 400,
        },
        WELL_EQUIPPED,
        DEPENDABLE,
        REGULAR,
    ],
};
