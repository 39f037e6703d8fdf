//! The achievements. Each is earned by a win, and asks for skill and not for many games.

use super::progress::GameFacts;
use super::{LAST_FREE_LEVEL, MAX_STARS, Progress};
use crate::play::stats::Achievement;

/// Explains the `*` that some goals begin with.
pub const UNSEEN_NOTE: &str = "* on a random seed, or a first try at the daily map";

/// Unless a goal says otherwise, the rules are classic.
pub static ACHIEVEMENTS: [Achievement<GameFacts, Progress>; 20] = [
    Achievement { id: "way-out", name: "Way Out", goal: "win a game", is_earned: |_, _| true },
    Achievement {
        id: "clean-sweep",
        name: "Clean Sweep",
        goal: "win with all 8 treasures at difficulty 5 or more",
        is_earned: |game, _| is_classic(game, 5) && game.has_all_treasure,
    },
    Achievement {
        id: "untouched",
        name: "Untouched",
        goal: "all 8 treasures at difficulty 5 or more, losing no life",
        is_earned: |game, _| is_classic(game, 5) && game.has_all_treasure && game.life_lost == 0,
    },
    Achievement {
        id: "three-stars",
        name: "Three Stars",
        goal: "earn three stars at difficulty 5 or more",
        is_earned: |game, _| is_classic(game, 5) && game.stars == MAX_STARS,
    },
    Achievement {
        id: "horde",
        name: "Through the Horde",
        goal: "win with all the treasure at difficulty 10",
        is_earned: |game, _| is_classic(game, 10) && game.has_all_treasure,
    },
    Achievement {
        id: "no-medicine",
        name: "No Medicine",
        goal: "all the treasure at difficulty 10, using no medical unit",
        is_earned: |game, _| {
            is_classic(game, 10) && game.has_all_treasure && !game.has_used_medical
        },
    },
    Achievement {
        id: "shadow",
        name: "Shadow",
        goal: "* all the treasure at difficulty 10, losing no life",
        is_earned: |game, _| {
            game.was_unseen && is_classic(game, 10) && game.has_all_treasure && game.life_lost == 0
        },
    },
    Achievement {
        id: "close-enough",
        name: "Close Enough",
        goal: "* within 4 steps of perfect at difficulty 5 or more",
        is_earned: |game, _| is_near_perfect(game, 5, 4),
    },
    Achievement {
        id: "navigator",
        name: "Navigator",
        goal: "* play a perfect game at any difficulty",
        is_earned: |game, _| is_near_perfect(game, 0, 0),
    },
    Achievement {
        id: "perfectionist",
        name: "Perfectionist",
        goal: "* play a perfect game at difficulty 5 or more",
        is_earned: |game, _| is_near_perfect(game, 5, 0),
    },
    Achievement {
        id: "clairvoyant",
        name: "Clairvoyant",
        goal: "* play a perfect game at difficulty 10",
        is_earned: |game, _| is_near_perfect(game, 10, 0),
    },
    Achievement {
        id: "steady-hand",
        name: "Steady Hand",
        goal: "* five classic games in a row within 5 steps of perfect",
        is_earned: |game, progress| {
            is_near_perfect(game, 0, 5) && ends_with_five_close_games(progress)
        },
    },
    Achievement {
        id: "daily-star",
        name: "Star of the Day",
        goal: "earn three stars on a first try at the daily map",
        is_earned: |game, _| game.daily.is_some() && game.stars == MAX_STARS,
    },
    Achievement {
        id: "daily-perfect",
        name: "Perfect Day",
        goal: "play a first try at the daily map perfectly",
        is_earned: |game, _| game.daily.is_some() && game.steps_over_perfect == Some(0),
    },
    Achievement {
        id: "good-week",
        name: "A Good Week",
        goal: "win the daily map seven days in a row",
        is_earned: |_, progress| progress.best_daily_streak() >= 7,
    },
    Achievement {
        id: "ruins",
        name: "Archaeologist",
        goal: "three stars in ruins at difficulty 5 or more",
        is_earned: |game, _| is_under(game, "ruins", 5) && game.stars == MAX_STARS,
    },
    Achievement {
        id: "fog",
        name: "Second Sight",
        goal: "* two stars in fog at difficulty 5 or more",
        is_earned: |game, _| game.was_unseen && is_under(game, "fog", 5) && game.stars >= 2,
    },
    Achievement {
        id: "purist",
        name: "Purist",
        goal: "win under the purist rules at difficulty 10",
        is_earned: |game, _| is_under(game, "purist", 10),
    },
    Achievement {
        id: "pathfinder",
        name: "Pathfinder",
        goal: "win levels 1 to 20 of the campaign",
        is_earned: |_, progress| (1..=LAST_FREE_LEVEL).all(|level| progress.stars_on(level) > 0),
    },
    Achievement {
        id: "master",
        name: "Wasteland Master",
        goal: "earn three stars on each of levels 1 to 20",
        is_earned: |_, progress| {
            (1..=LAST_FREE_LEVEL).all(|level| progress.stars_on(level) == MAX_STARS)
        },
    },
];

fn is_under(game: &GameFacts, rules: &str, min_difficulty: u32) -> bool {
    game.ranked_as.is_some_and(|(name, difficulty)| name == rules && difficulty >= min_difficulty)
}

fn is_classic(game: &GameFacts, min_difficulty: u32) -> bool {
    is_under(game, "classic", min_difficulty)
}

/// The end screen shows the perfect route, so this counts only on a map that the player has not
/// seen.
fn is_near_perfect(game: &GameFacts, min_difficulty: u32, max_steps: u32) -> bool {
    game.was_unseen
        && is_classic(game, min_difficulty)
        && game.steps_over_perfect.is_some_and(|steps| steps <= max_steps)
}

fn ends_with_five_close_games(progress: &Progress) -> bool {
    let is_close = |steps: Option<u32>| steps.is_some_and(|steps| steps <= 5);
    progress.recent.iter().rev().take_while(|game| is_close(game.steps_over_perfect)).count() >= 5
}

#[cfg(test)]
mod tests {
    use chrono::NaiveDate;

    use super::*;
    use crate::store::Id;

    /// Returns a flawless game at difficulty 10.
    fn flawless(rules: &'static str) -> GameFacts {
        GameFacts {
            is_win: true,
            score: 230,
            ranked_as: Some((rules, 10)),
            was_unseen: true,
            steps_over_perfect: (rules == "classic").then_some(0),
            stars: MAX_STARS,
            has_all_treasure: true,
            ..GameFacts::default()
        }
    }

    fn earned_by(games: impl IntoIterator<Item = GameFacts>) -> Vec<&'static str> {
        let mut progress = Progress::default();
        (0..)
            .zip(games)
            .flat_map(|(id, game)| progress.add(Id(id), &game, NaiveDate::MIN))
            .collect()
    }

    #[test]
    fn each_can_be_earned_and_is_earned_once() {
        let days = NaiveDate::MIN.iter_days().take(7);
        let dailies = days.map(|day| GameFacts { daily: Some(day), ..flawless("classic") });
        let levels =
            (1..=20).map(|level| GameFacts { level: Some(level), ranked_as: None, ..flawless("") });
        let earned =
            earned_by(dailies.chain(levels).chain(["ruins", "fog", "purist"].map(flawless)));
        assert_eq!(earned.len(), ACHIEVEMENTS.len(), "{earned:?}");
    }

    #[test]
    fn a_thousand_careless_wins_earn_only_the_first() {
        let careless = GameFacts {
            steps_over_perfect: Some(90),
            stars: 1,
            has_all_treasure: false,
            ..flawless("classic")
        };
        assert_eq!(earned_by(vec![careless; 1_000]), ["Way Out"]);
    }

    #[test]
    fn copying_the_perfect_route_of_a_known_map_earns_none_that_is_marked() {
        let earned = earned_by(vec![GameFacts { was_unseen: false, ..flawless("classic") }; 9]);
        for achievement in
            ACHIEVEMENTS.iter().filter(|achievement| achievement.goal.starts_with('*'))
        {
            assert!(!earned.contains(&achievement.name), "{}", achievement.name);
        }
    }
}
