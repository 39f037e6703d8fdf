//! The list of scores.

use chrono::{DateTime, Days};
use proptest::prelude::*;

use crate::model::Seed;
use crate::store::{Id, RankFlag, Score, Scores};
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn dropping_rows_never_changes_a_table(games in prop::collection::vec((0..9i64, 0..3u32, any::<bool>(), 0..2u64), 1..80)) {
        let (mut kept, mut all) = (Scores::default(), Vec::new());
        let mut when = DateTime::UNIX_EPOCH.fixed_offset();
        for (id, (score, difficulty, is_first, days_later)) in (0..).zip(games) {
            when = when + Days::new(days_later);
            let marks = (!is_first).then_some(RankFlag::Scripted).into_iter().collect();
            let (name, daily) = (String::new().into(), Some(when.date_naive()));
            let row = Score { score, when, name, profile: None, rules: "classic".into(), difficulty, seed: Seed::new(id), marks, daily, moves: Id(id), id: Id(id) };
            kept = kept.with(&row).unwrap_or(kept);
            all.push(row.clone());
            let unabridged = Scores::new(all.clone());
            for table in row.tables() {
                prop_assert_eq!(kept.top(table), unabridged.top(table));
            }
        }
    }
}
