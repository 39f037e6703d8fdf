//! The one door to the store, for one player.
//!
//! What the player asked for, such as a save, fails with an error. What happens by itself, such
//! as keeping the game, never stops play: the first failure leaves a notice and the rest are
//! passed over in silence.
//!
//! A remote player is confined by the clerk that they are handed. It has no [`Files`], and a store
//! that is [for one visit](Store::for_remote_player).

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use chrono::{NaiveDate, SubsecRound};

use super::account::{GUEST_SIGN, Player};
use super::{GameInfo, GameType, PlayError, PlayResult, RemotePlayer, Session, SharedLimits, lock};
use crate::store::{
    Collection, FileKind, Files, Id, Name, Saved, Scores, Store, StoreResult, Timestamp,
};

const OUTAGE: &str = "the database is out of reach; play goes on, and results wait for it";

pub struct PlayerStore {
    /// The store as a guest sees it.
    pub base: Store,
    /// Every game that the arcade has.
    pub(super) games: Vec<GameType>,
    files: Option<Files>,
    pub shared_limits: Arc<SharedLimits>,
    pub remote: Option<RemotePlayer>,
    guest_name: Name,
    player: Mutex<Player>,
    /// Whether scores, replays and kept games are written.
    pub is_recording: bool,
    /// Whether something has been left in the outbox since this was last asked.
    pub is_behind: AtomicBool,
    clock: fn() -> Timestamp,
    notices: Mutex<Notices>,
}

#[derive(Default)]
struct Notices {
    all: Vec<String>,
    handed_over: usize,
    has_warned: bool,
}

impl PlayerStore {
    pub fn new(
        base: Store,
        games: Vec<GameType>,
        guest_name: Name,
        clock: fn() -> Timestamp,
    ) -> Self {
        let (files, shared_limits, remote, player, is_behind, notices) = Default::default();
        Self {
            base,
            games,
            files,
            shared_limits,
            remote,
            guest_name,
            player,
            is_recording: true,
            is_behind,
            clock,
            notices,
        }
    }

    /// A clerk for a remote player.
    pub fn for_remote_player(
        store: &Store,
        games: Vec<GameType>,
        shared_limits: Arc<SharedLimits>,
        remote: RemotePlayer,
        clock: fn() -> Timestamp,
    ) -> Self {
        let name = format!("{GUEST_SIGN}guest").into();
        Self {
            shared_limits,
            remote: Some(remote),
            ..Self::new(store.for_remote_player(), games, name, clock)
        }
    }

    /// Lets the player open and save files by path.
    pub fn with_files(self, files: Files) -> Self {
        Self { files: Some(files), ..self }
    }

    pub fn is_recording(&self) -> bool {
        self.is_recording
    }

    pub fn set_recording(&mut self, is_recording: bool) {
        self.is_recording = is_recording;
    }

    /// Sets the name that a guest plays under. A remote one cannot pass for a profile.
    pub fn name_guest(&mut self, name: Name) -> PlayResult<()> {
        self.guest_name = match self.remote {
            None => name,
            Some(_) if self.base.profile_named(&name).is_ok_and(|it| it.is_some()) => {
                return Err(PlayError::NameOfProfile(name.as_str().into()));
            }
            Some(_) => format!("{GUEST_SIGN}{}", name.as_str()).into(),
        };
        Ok(())
    }

    pub fn files(&self) -> PlayResult<&Files> {
        self.files.as_ref().ok_or(PlayError::NoFileAccess)
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)().trunc_subsecs(6)
    }

    /// Where the player's files are, a line each, for the help.
    pub fn storage_locations(&self) -> Vec<String> {
        self.base.storage_locations()
    }

    /// Every ranked score. A damaged table is mended on the way, if this run may write.
    pub fn scores(&self) -> StoreResult<Scores> {
        let mut reading = self.base.scores()?;
        if reading.damage.is_some() && self.is_recording {
            reading = self.base.update_scores(None).unwrap_or(reading);
        }
        self.note(reading.damage);
        Ok(reading.scores)
    }

    /// Like [`scores`](Self::scores), for a screen that must go on without them.
    pub fn scores_or_none(&self) -> Scores {
        self.warn_on_error(self.scores()).unwrap_or_default()
    }

    /// The daily maps won in a row.
    pub fn streak(&self, today: NaiveDate) -> usize {
        self.warn_on_error(self.store().streak(today)).unwrap_or(0)
    }

    /// What the player should be told and has not been yet.
    pub fn take_notices(&self) -> Vec<String> {
        let mut notices = lock(&self.notices);
        let new = notices.all[notices.handed_over..].to_vec();
        notices.handed_over = notices.all.len();
        new
    }

    /// Whether the outbox has gained something that someone should [see to](Self::flush_outbox).
    pub fn has_fallen_behind(&self) -> bool {
        self.is_behind.swap(false, Ordering::Relaxed)
    }

    /// The name that the player's games go by.
    pub fn name(&self) -> Name {
        self.player().profile.as_ref().map_or(&self.guest_name, |(_, name)| name).clone()
    }

    pub fn saved<G: GameInfo>(&self, session: &Session<G>, purpose: FileKind) -> Saved<G> {
        session.saved(purpose, (self.profile_id(), self.name()), self.now())
    }

    pub fn player(&self) -> MutexGuard<'_, Player> {
        lock(&self.player)
    }

    pub fn profile_id(&self) -> Option<Id> {
        self.player().profile.as_ref().map(|&(id, _)| id)
    }

    pub fn address(&self) -> &str {
        self.remote.as_ref().map_or("", |remote| &remote.address)
    }

    /// The store as the present player sees it.
    pub fn store(&self) -> Store {
        self.base.for_profile(self.profile_id())
    }

    /// Puts a game on a shelf of whoever played it. A guest's is noted, to go into any new profile.
    pub fn put<G: GameInfo>(
        &self,
        collection: Collection,
        name: &str,
        saved: &Saved<G>,
    ) -> StoreResult<()> {
        self.base.for_profile(saved.profile).put(collection, name, saved)?;
        if saved.profile.is_none() && Collection::PERSONAL.contains(&collection) {
            self.player().guest.files.insert((G::NAME, collection, name.into()));
        }
        Ok(())
    }

    /// Tidies away games that are no longer needed. One that will not go does no harm.
    pub fn discard<G: GameInfo>(
        &self,
        owner: Option<Id>,
        collection: Collection,
        names: impl IntoIterator<Item: AsRef<str>>,
    ) {
        for name in names {
            if self.base.for_profile(owner).remove::<G>(collection, name.as_ref()).is_ok()
                && owner.is_none()
            {
                self.player().guest.files.remove(&(G::NAME, collection, name.as_ref().into()));
            }
        }
    }

    pub fn log(&self, event: &str) {
        if let Some(remote) = &self.remote {
            (self.shared_limits.log)(&format!("{} {event}", remote.label));
        }
    }

    /// Tells the owner of the files about a damaged one.
    pub fn note(&self, damage: Option<String>) {
        match (damage, &self.remote) {
            (Some(damage), None) => self.tell(damage),
            (Some(damage), Some(_)) => self.log(&format!("found that {damage}")),
            (None, _) => {}
        }
    }

    /// Leaves a notice, unless the same one has been left before.
    pub fn tell(&self, notice: String) {
        let mut notices = lock(&self.notices);
        if !notices.all.contains(&notice) {
            self.log(&format!("was told: {notice}"));
            notices.all.push(notice);
        }
    }

    /// Takes a failure in its stride.
    pub fn warn_on_error<T>(&self, result: StoreResult<T>) -> Option<T> {
        let is_first = || !std::mem::replace(&mut lock(&self.notices).has_warned, true);
        match &result {
            Err(why) if why.is_outage() => self.tell(OUTAGE.into()),
            Err(why) if is_first() => {
                self.tell(format!("{why}; play goes on, but may not be recorded"))
            }
            _ => {}
        }
        result.ok()
    }
}
