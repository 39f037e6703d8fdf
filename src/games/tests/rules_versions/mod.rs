//! A game stored by one release is still played by its own rules in a later release.
//!
//! The tests use the game [`Sprint`]. "Release N" is a build whose latest rules version is N.

mod sprint;

use sprint::Sprint;
use tempfile::TempDir;

use super::{clock, rules_named, store_in};
use crate::model::realtime::Order;
use crate::model::{Game, Seed};
use crate::play::{
    GameInfo, GameType, Playback, PlayerStore, SaveLocation, ScoreTable, SeedSource, Session,
};
use crate::store::{RankFlag, Score};

/// One data folder, used by one release after another.
struct DataFolder {
    folder: TempDir,
    seeds: SeedSource,
}

impl DataFolder {
    fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), seeds: SeedSource::new(1) }
    }

    /// Opens the store as release `N` would.
    fn store<const N: u32>(&self) -> PlayerStore {
        let types = vec![GameType::of::<Sprint<N>>()];
        PlayerStore::new(store_in(&self.folder), types, "ann".parse().unwrap(), clock)
    }

    /// Starts a game in release `N`.
    fn new_game<const N: u32>(&mut self) -> Session<Sprint<N>> {
        Session::start(rules_named::<Sprint<N>>("classic"), Some(Seed::new(1)), &mut self.seeds)
    }

    /// Plays a game to its end in release `N`, and returns its row in the score table.
    fn finish<const N: u32>(&self, mut session: Session<Sprint<N>>) -> Score {
        session.act(Order::Wait(100)).unwrap();
        self.store::<N>().finish(&session).score().unwrap().clone()
    }

    /// Saves a game after four ticks in release 1, and returns it as loaded by release 2.
    fn old_save_in_release_2(&mut self) -> Session<Sprint<2>> {
        let mut session = self.new_game::<1>();
        session.act(Order::Wait(4)).unwrap();
        self.store::<1>().save(&save_location(), &session).unwrap();
        Session::load(self.store::<2>().load(&save_location()).unwrap(), &mut self.seeds)
    }
}

/// The one save that these tests use.
fn save_location() -> SaveLocation {
    SaveLocation::Named("one".parse().unwrap())
}

#[test]
fn an_old_replay_verifies_and_plays_by_its_own_rules() {
    let mut data = DataFolder::new();
    let session = data.new_game::<1>();
    let row = data.finish(session);

    let replay = data.store::<2>().ranked_replay::<Sprint<2>>(&row).unwrap();
    assert_eq!(replay.verify(), Ok(()));

    // Taken over halfway, the game still scores 1 point for each of 10 ticks.
    let mut playback = Playback::new(replay.record).unwrap();
    playback.seek(5);
    let mut taken_over = playback.take_over(&mut data.seeds).unwrap();
    taken_over.act(Order::Wait(100)).unwrap();
    assert_eq!(taken_over.game().outcome().unwrap().score(), 10);
}

#[test]
fn an_old_save_is_written_back_with_its_own_version() {
    let mut data = DataFolder::new();
    let mut session = data.old_save_in_release_2();
    session.act(Order::Wait(1)).unwrap();
    data.store::<2>().save(&save_location(), &session).unwrap();

    let saved = data.store::<1>().load::<Sprint<1>>(&save_location()).unwrap();
    assert_eq!(saved.record.rules_version(), 1);
    assert_eq!(saved.verify(), Ok(()));
}

#[test]
fn an_old_save_is_not_custom_and_ranks_in_the_table_of_its_version() {
    let mut data = DataFolder::new();
    let old_game = data.old_save_in_release_2();
    assert_eq!(Sprint::<2>::title(old_game.record()), "classic 1");
    let old_row = data.finish(old_game);
    let new_game = data.new_game::<2>();
    let new_row = data.finish(new_game);

    assert!(!old_row.marks.contains(&RankFlag::Edited));
    assert_eq!((old_row.rules.as_str(), old_row.score), ("sprint", 10));
    assert_eq!((new_row.rules.as_str(), new_row.score), ("sprint-v2", 40));

    let scores = data.store::<2>().scores().unwrap();
    let tables = ScoreTable::all::<Sprint<2>>();
    let rows_by_table: Vec<_> = tables.iter().map(|table| table.rows(&scores)).collect();
    assert_eq!(rows_by_table, [[&new_row], [&old_row]]);
}

#[test]
fn an_old_save_keeps_its_ghost_and_a_game_under_new_rules_does_not_race_it() {
    let mut data = DataFolder::new();
    let session = data.new_game::<1>();
    data.finish(session);

    let old_game = data.old_save_in_release_2();
    assert!(data.store::<2>().personal_best(old_game.record()).is_some());
    let new_game = data.new_game::<2>();
    assert!(data.store::<2>().personal_best(new_game.record()).is_none());
}

#[test]
fn comparable_versions_share_their_tables_and_their_ghosts() {
    let mut data = DataFolder::new();
    let session = data.new_game::<2>();
    data.finish(session);

    let new_game = data.new_game::<3>();
    let ghost = data.store::<3>().personal_best(new_game.record()).unwrap();
    assert_eq!(ghost.record.rules_version(), 2);

    let tables = ScoreTable::all::<Sprint<3>>();
    let names: Vec<_> = tables.into_iter().map(|table| table.rules).collect();
    assert_eq!(names, ["sprint-v2", "sprint"]);
}

#[test]
fn a_retry_keeps_the_old_rules_and_another_game_takes_the_latest() {
    let mut data = DataFolder::new();
    let old_game = data.old_save_in_release_2();

    let retry = old_game.retry(&mut data.seeds);
    assert_eq!(retry.record().rules_version(), 1);
    assert_eq!(retry.record().setup().length, 10);

    let another = old_game.play_again(&mut data.seeds);
    assert_eq!(another.record().rules_version(), 2);
    assert_eq!(another.record().setup().length, 20);
}

#[test]
fn an_old_release_refuses_to_load_a_game_with_newer_rules() {
    let mut data = DataFolder::new();
    let session = data.new_game::<2>();
    data.store::<2>().save(&save_location(), &session).unwrap();

    let error = data.store::<1>().load::<Sprint<1>>(&save_location()).unwrap_err();
    assert!(error.to_string().contains("needs a newer Helo"), "{error}");
}
