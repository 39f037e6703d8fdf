//! Checks that keeping the list of scores short never loses a row that a table needs.

use chrono::{DateTime, Days};
use proptest::prelude::*;

use super::fixtures;
use crate::model::Seed;
use crate::store::{RankFlag, Score, Scores};
use crate::testing::seeded;

/// The details of a game that decide which tables it enters, and where.
#[derive(Debug)]
struct PlayedGame {
    points: i64,
    difficulty: u32,
    is_first_attempt: bool,
    days_after_previous: u64,
}

fn played_game() -> impl Strategy<Value = PlayedGame> {
    (0..9i64, 0..3u32, any::<bool>(), 0..2u64).prop_map(
        |(points, difficulty, is_first_attempt, days_after_previous)| PlayedGame {
            points,
            difficulty,
            is_first_attempt,
            days_after_previous,
        },
    )
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn dropping_rows_never_changes_a_table(games in prop::collection::vec(played_game(), 1..80)) {
        let mut pruned = Scores::default();
        let mut every_row = Vec::new();
        let mut when = DateTime::UNIX_EPOCH.fixed_offset();

        for (number, game) in (0..).zip(games) {
            when = when + Days::new(game.days_after_previous);
            let mut row = Score {
                score: game.points,
                when,
                difficulty: game.difficulty,
                seed: Seed::new(number),
                daily: Some(when.date_naive()),
                ..fixtures::score(number)
            };
            if !game.is_first_attempt {
                row.marks.insert(RankFlag::Scripted);
            }

            pruned = pruned.with_score(&row).unwrap_or(pruned);
            every_row.push(row.clone());
            let complete = Scores::new(every_row.clone());
            for table in row.tables() {
                prop_assert_eq!(pruned.top(table), complete.top(table));
            }
        }
    }
}
