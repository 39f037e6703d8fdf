//! Players and games for the tests that use a `PlayerStore` without any screen.

use std::cell::Cell;
use std::sync::Arc;

use chrono::TimeDelta;
use tempfile::TempDir;

use super::store_in;
use crate::games;
use crate::games::maze::engine::{Maze, Setup, autopilot};
use crate::model::{Game, Seed};
use crate::play::*;
use crate::store::{Files, Id, Identity, Portrait, Store, Timestamp};

thread_local! {
    /// How far a test has moved [`clock`] forward. Each test has a thread of its own.
    pub static SECONDS_PASSED: Cell<i64> = const { Cell::new(0) };
}

pub fn clock() -> Timestamp {
    let start: Timestamp = "2024-04-20T12:00:00Z".parse().unwrap();
    start + TimeDelta::seconds(SECONDS_PASSED.get())
}

/// One data folder that local and remote players share. Its quotas are small, and so easy to reach.
pub struct Arcade {
    pub store: Store,
    shared_limits: Arc<SharedLimits>,
    pub seeds: SeedSource,
    _folder: TempDir,
}

impl Arcade {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let quotas =
            Quotas { max_saves: 2, max_mebibytes: 1, free_login_tries: 2, max_new_profiles: 1 };
        Self {
            store: store_in(&folder),
            shared_limits: Arc::new(SharedLimits::new(quotas, |_| ())),
            seeds: SeedSource::new(7),
            _folder: folder,
        }
    }

    /// Like [`new`](Self::new), with the players' data in `store`.
    pub fn on(store: &Store, first_seed: u64) -> Self {
        Self { store: store.clone(), seeds: SeedSource::new(first_seed), ..Self::new() }
    }

    /// Opens the store as a new local window would, with nobody logged in yet.
    pub fn local_player(&self) -> PlayerStore {
        PlayerStore::new(self.store.clone(), games::types(), "guest".parse().unwrap(), clock)
            .with_files(Files::default())
    }

    /// Opens the store for a new connection. If `ssh_key` is linked to a profile, it is logged in.
    pub fn remote_player(&self, address: &str, ssh_key: Option<&str>) -> PlayerStore {
        let remote = RemotePlayer {
            label: String::new(),
            address: address.into(),
            key: ssh_key.map(Into::into),
        };
        let limits = self.shared_limits.clone();
        let store =
            PlayerStore::for_remote_player(&self.store, games::types(), limits, remote, clock);
        store.try_auto_login();
        store
    }

    /// Starts a maze without mutants. With no `seed`, the arcade draws one.
    pub fn new_game(&mut self, seed: Option<u64>) -> Session<Maze> {
        let setup = Setup::generated(Default::default(), "0".parse().unwrap()).unwrap();
        Session::start(setup, seed.map(Seed::new), &mut self.seeds)
    }

    pub fn daily_game(&mut self) -> Session<Maze> {
        Session::start_daily(clock().date_naive(), &mut self.seeds)
    }
}

pub fn identity(name: &str) -> Identity {
    Identity { name: name.parse().unwrap(), age: None, picture: Portrait::Gallery("cat".into()) }
}

/// Creates a profile with the password `pw`, logs it in, and has the machine or ssh key remember
/// it.
pub fn sign_up(store: &PlayerStore, name: &str) -> PlayResult<Account> {
    let password = store.hash_password("pw")?;
    store.create_profile(Id::hash_of(name.as_bytes()), identity(name), password, true)
}

/// Wins a game with the autopilot's moves, without marking it as assisted, and records the result.
pub fn win(store: &PlayerStore, mut session: Session<Maze>) -> FinishResult {
    while let Some(direction) = autopilot(session.game().view()) {
        session.act(direction).unwrap();
    }
    assert!(session.game().outcome().unwrap().is_win());
    store.finish(&session)
}

pub fn is_ranked(result: FinishResult) -> bool {
    matches!(result.ranking, RankResult::Competed(_))
}
