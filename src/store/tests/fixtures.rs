//! Sample profiles, games and scores for the store's tests.

use chrono::{DateTime, NaiveDate};

use crate::model::{Record, Seed};
use crate::store::*;
use crate::testing::counter::Counter;

pub const ANN: Id = Id(1);
pub const BOB: Id = Id(2);

pub fn profile(id: Id, name: &str) -> Profile {
    let identity = Identity {
        name: name.parse().unwrap(),
        age: Some(30),
        picture: Portrait::Gallery("cat".into()),
    };
    Profile::new(id, "hash".into(), identity, PlayerData::default())
}

pub fn create_ann_and_bob(store: &Store) {
    store.create_profile(&profile(ANN, "Ann")).unwrap();
    store.create_profile(&profile(BOB, "Bob")).unwrap();
}

/// Returns a save of a game that has just started.
pub fn game() -> Saved<Counter> {
    let record = Record::<Counter>::new(7, Seed::new(u64::MAX));
    Saved {
        kind: FileKind::Save,
        id: Id(9),
        player: "Zoë".parse().unwrap(),
        profile: None,
        when: DateTime::UNIX_EPOCH.fixed_offset(),
        marks: RankFlags::new(),
        daily: None,
        outcome: None,
        game: record.start(),
        record,
    }
}

/// Returns a day in April 2024.
pub fn day(day_of_month: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2024, 4, day_of_month).unwrap()
}

/// Returns a guest's score. Scores with different points count as different games.
pub fn score(points: u64) -> Score {
    Score {
        score: points as i64,
        when: DateTime::UNIX_EPOCH.fixed_offset(),
        name: "Zoë".parse().unwrap(),
        profile: None,
        rules: "classic".into(),
        difficulty: 5,
        seed: Seed::new(u64::MAX),
        marks: RankFlags::new(),
        daily: None,
        moves_hash: Id(points),
        id: Id(points),
    }
}
