//! A game stored by one release is played by its own rules in a later one.

mod sprint;

use sprint::Sprint;
use tempfile::TempDir;

use super::{clock, rules_named};
use crate::model::realtime::Order;
use crate::model::{Game, Seed};
use crate::play::{
    GameInfo, GameType, Playback, PlayerStore, SaveLocation, ScoreTable, SeedSource, Session,
};
use crate::store::{RankFlag, Score, Store};

/// One data folder, used by one release after another.
struct Data {
    folder: TempDir,
    seeds: SeedSource,
}

impl Data {
    fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), seeds: SeedSource::new(1) }
    }

    /// The store as the release whose latest rules version is `N` opens it.
    fn store<const N: u32>(&self) -> PlayerStore {
        let store = Store::new(Some(self.folder.path().into()), None);
        PlayerStore::new(store, vec![GameType::of::<Sprint<N>>()], "ann".parse().unwrap(), clock)
    }

    fn new_game<const N: u32>(&mut self) -> Session<Sprint<N>> {
        Session::start(rules_named::<Sprint<N>>("classic"), Some(Seed::new(1)), &mut self.seeds)
    }

    /// Plays a game to its end, and returns its row in the score table.
    fn finish<const N: u32>(&self, mut session: Session<Sprint<N>>) -> Score {
        session.act(Order::Wait(100)).unwrap();
        self.store::<N>().finish(&session).score().unwrap().clone()
    }

    /// Release 1 saves a game after four ticks, and release 2 loads it.
    fn old_save_in_release_2(&mut self) -> Session<Sprint<2>> {
        let mut session = self.new_game::<1>();
        session.act(Order::Wait(4)).unwrap();
        self.store::<1>().save(&save_location(), &session).unwrap();
        Session::load(self.store::<2>().load(&save_location()).unwrap(), &mut self.seeds)
    }
}

fn save_location() -> SaveLocation {
    SaveLocation::Named("one".parse().unwrap())
}

#[test]
fn an_old_replay_verifies_and_plays_by_its_own_rules() {
    let mut data = Data::new();
    let session = data.new_game::<1>();
    let row = data.finish(session);

    let replay = data.store::<2>().replay_of::<Sprint<2>>(&row).unwrap();
    assert_eq!(replay.verify(), Ok(()));
    let mut playback = Playback::new(replay.record).unwrap();
    playback.seek(5);
    let mut taken_over = playback.take_over(&mut data.seeds).unwrap();
    taken_over.act(Order::Wait(100)).unwrap();
    assert_eq!(taken_over.game().outcome().unwrap().score(), 10);
}

#[test]
fn an_old_save_is_written_back_with_its_own_version() {
    let mut data = Data::new();
    let mut session = data.old_save_in_release_2();
    session.act(Order::Wait(1)).unwrap();
    data.store::<2>().save(&save_location(), &session).unwrap();

    let saved = data.store::<1>().load::<Sprint<1>>(&save_location()).unwrap();
    assert_eq!(saved.record.rules_version(), 1);
    assert_eq!(saved.verify(), Ok(()));
}

#[test]
fn an_old_save_is_not_custom_and_ranks_in_the_table_of_its_version() {
    let mut data = Data::new();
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
    assert_eq!(
        Vec::from_iter(tables.iter().map(|table| table.rows(&scores))),
        [[&new_row], [&old_row]]
    );
}

#[test]
fn an_old_save_keeps_its_ghost_and_a_game_under_new_rules_does_not_race_it() {
    let mut data = Data::new();
    let session = data.new_game::<1>();
    data.finish(session);

    let old_game = data.old_save_in_release_2();
    assert!(data.store::<2>().best_on(old_game.record()).is_some());
    let new_game = data.new_game::<2>();
    assert!(data.store::<2>().best_on(new_game.record()).is_none());
}

#[test]
fn comparable_versions_share_their_tables_and_their_ghosts() {
    let mut data = Data::new();
    let session = data.new_game::<2>();
    data.finish(session);

    let new_game = data.new_game::<3>();
    assert_eq!(data.store::<3>().best_on(new_game.record()).unwrap().record.rules_version(), 2);
    let names = ScoreTable::all::<Sprint<3>>().into_iter().map(|table| table.rules);
    assert_eq!(Vec::from_iter(names), ["sprint-v2", "sprint"]);
}

#[test]
fn a_retry_keeps_the_old_rules_and_another_game_takes_the_latest() {
    let mut data = Data::new();
    let old_game = data.old_save_in_release_2();
    let retry = old_game.retry(&mut data.seeds);
    let another = old_game.another(&mut data.seeds);
    assert_eq!((retry.record().rules_version(), retry.record().setup().length), (1, 10));
    assert_eq!((another.record().rules_version(), another.record().setup().length), (2, 20));
}

#[test]
fn an_old_release_leaves_a_game_under_newer_rules_alone() {
    let mut data = Data::new();
    let session = data.new_game::<2>();
    data.store::<2>().save(&save_location(), &session).unwrap();
    let error = data.store::<1>().load::<Sprint<1>>(&save_location()).unwrap_err();
    assert!(error.to_string().contains("needs a newer Helo"), "{error}");
}
