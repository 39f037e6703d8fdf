//! One player's access to the store. Front ends reach saves, scores and profiles only through this.
//!
//! Failures are handled in two ways. An operation that the player asked for, such as saving,
//! returns an error. An automatic one, such as an autosave, never interrupts play, and leaves a
//! [notice](super::notices) instead.
//!
//! This type is also what confines a remote player. Their `PlayerStore` has no [`Files`], so it
//! cannot open a path, and its [`Store`] is [a restricted one](Store::for_remote_player).

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard};

use chrono::{NaiveDate, SubsecRound};

use super::account::{GUEST_PREFIX, GuestFile, Player};
use super::notices::Notices;
use super::{GameInfo, GameType, PlayError, PlayResult, RemotePlayer, Session, SharedLimits};
use crate::store::{
    Collection, FileKind, Files, Id, Name, RankFlag, Saved, Scores, Store, StoreResult, Timestamp,
    lock,
};

/// One player's access to their saves, scores and profile.
///
/// The jobs of a front end share it between threads, so the parts that change are behind locks.
pub struct PlayerStore {
    /// The store with no profile selected. It gives the shared data, and a guest's games.
    pub base_store: Store,
    /// Every game in the arcade.
    pub(super) games: Vec<GameType>,
    /// Access to files by path. A remote player never has this.
    files: Option<Files>,
    pub shared_limits: Arc<SharedLimits>,
    /// `None` if the player is at this machine.
    pub(super) remote: Option<RemotePlayer>,
    /// The name that the player uses while they are not logged in.
    guest_name: Name,
    player: Mutex<Player>,
    /// True if scores, replays and kept games are written. `--no-record` turns this off.
    pub(super) is_recording: bool,
    /// Set when something is left in the outbox, and cleared when the host asks about it.
    pub(super) needs_flush: AtomicBool,
    /// True if something that this run put in the outbox may still be there. It is never cleared.
    pub(super) has_used_outbox: AtomicBool,
    /// True if every game counts as played by a script, whatever the front end says.
    is_scripted: bool,
    clock: fn() -> Timestamp,
    pub(super) notices: Mutex<Notices>,
}

impl PlayerStore {
    /// Creates the store of a local player, who starts as a guest.
    pub fn new(
        base: Store,
        games: Vec<GameType>,
        guest_name: Name,
        clock: fn() -> Timestamp,
    ) -> Self {
        Self {
            base_store: base,
            games,
            files: None,
            shared_limits: Arc::default(),
            remote: None,
            guest_name,
            player: Mutex::default(),
            is_recording: true,
            needs_flush: AtomicBool::new(false),
            has_used_outbox: AtomicBool::new(false),
            is_scripted: false,
            clock,
            notices: Mutex::default(),
        }
    }

    /// Creates the store of a remote player, who starts as a guest.
    pub fn for_remote_player(
        store: &Store,
        games: Vec<GameType>,
        shared_limits: Arc<SharedLimits>,
        remote: RemotePlayer,
        clock: fn() -> Timestamp,
    ) -> Self {
        let guest_name = format!("{GUEST_PREFIX}guest").into();
        Self {
            shared_limits,
            remote: Some(remote),
            ..Self::new(store.for_remote_player(), games, guest_name, clock)
        }
    }

    /// Lets the player open and save files by path.
    pub fn with_files(self, files: Files) -> Self {
        Self { files: Some(files), ..self }
    }

    /// Returns true if the player is connected over the network.
    pub fn is_remote(&self) -> bool {
        self.remote.is_some()
    }

    /// Returns true if scores, replays and kept games are written.
    pub fn is_recording(&self) -> bool {
        self.is_recording
    }

    pub fn set_recording(&mut self, is_recording: bool) {
        self.is_recording = is_recording;
    }

    /// Flags every game that is stored from now on as played by a script.
    pub fn flag_games_as_scripted(&mut self) {
        self.is_scripted = true;
    }

    /// Sets the name that a guest plays under.
    ///
    /// A remote guest must not be mistaken for someone with a profile. So their name gets a prefix,
    /// and is refused if a profile has it.
    pub fn set_guest_name(&mut self, name: Name) -> PlayResult<()> {
        if self.remote.is_none() {
            self.guest_name = name;
            return Ok(());
        }
        if let Ok(Some(_)) = self.base_store.profile_named(&name) {
            return Err(PlayError::NameBelongsToProfile(name.as_str().into()));
        }
        self.guest_name = format!("{GUEST_PREFIX}{}", name.as_str()).into();
        Ok(())
    }

    /// Returns access to files by path, or an error if this player has none.
    pub fn files(&self) -> PlayResult<&Files> {
        self.files.as_ref().ok_or(PlayError::NoFileAccess)
    }

    /// Returns the current time, rounded down to a microsecond.
    pub fn now(&self) -> Timestamp {
        (self.clock)().trunc_subsecs(6)
    }

    /// Returns lines for the help that say where the player's data is stored.
    pub fn storage_locations(&self) -> Vec<String> {
        self.base_store.storage_locations()
    }

    /// Reads every ranked score. A damaged score table is also repaired, if this run is recording.
    pub fn scores(&self) -> StoreResult<Scores> {
        let mut loaded = self.base_store.scores()?;
        if loaded.damage.is_some()
            && self.is_recording
            && let Ok(repaired) = self.base_store.update_scores(None)
        {
            loaded = repaired;
        }
        self.report_damage(loaded.damage);
        Ok(loaded.scores)
    }

    /// Like [`scores`](Self::scores), but a failure leaves a notice and gives an empty list.
    pub fn scores_or_empty(&self) -> Scores {
        self.warn_on_error(self.scores()).unwrap_or_default()
    }

    /// Returns the number of days in a row on which the player has won the daily map.
    pub fn streak(&self, today: NaiveDate) -> usize {
        self.warn_on_error(self.own_store().daily_streak(today)).unwrap_or(0)
    }

    /// Returns the name that is put on the player's saves and scores.
    pub fn name(&self) -> Name {
        match &self.player().profile {
            Some(profile) => profile.name.clone(),
            None => self.guest_name.clone(),
        }
    }

    /// Returns the id of the profile that is logged in, or `None` for a guest.
    pub fn profile_id(&self) -> Option<Id> {
        self.player().profile.as_ref().map(|profile| profile.id)
    }

    /// Locks the player's state. Drop the guard before calling another method that needs it.
    pub(super) fn player(&self) -> MutexGuard<'_, Player> {
        lock(&self.player)
    }

    /// Returns the player's network address, which is empty for a local player.
    pub(super) fn address(&self) -> &str {
        self.remote.as_ref().map_or("", |remote| &remote.address)
    }

    /// Returns the store that holds the games of whoever is playing at this moment.
    pub fn own_store(&self) -> Store {
        self.base_store.for_profile(self.profile_id())
    }

    /// Copies a session into the form that is stored, with the player's name and the current time.
    pub(super) fn to_saved<G: GameInfo>(&self, session: &Session<G>, kind: FileKind) -> Saved<G> {
        let mut saved = session.to_saved(kind, self.profile_id(), self.name(), self.now());
        if self.is_scripted {
            saved.marks.insert(RankFlag::Scripted);
        }
        saved
    }

    /// Writes a game to a collection of the player who played it, who may have logged out since.
    ///
    /// A guest's games are also listed in memory, so that they can be moved into a new profile.
    pub(super) fn put<G: GameInfo>(
        &self,
        collection: Collection,
        name: &str,
        saved: &Saved<G>,
    ) -> StoreResult<()> {
        self.base_store.for_profile(saved.profile).put(collection, name, saved)?;
        if saved.profile.is_none() {
            self.remember_guest_file(GuestFile::new(G::NAME, collection, name));
        }
        if collection != Collection::Saves {
            self.remove_games_over_quota::<G>(saved.profile, collection, name);
        }
        Ok(())
    }

    /// Removes a stored game that is no longer needed. `owner` is `None` for a guest.
    ///
    /// A failure is ignored, because a game that stays behind does no harm.
    pub(super) fn discard<G: GameInfo>(
        &self,
        owner: Option<Id>,
        collection: Collection,
        name: &str,
    ) {
        let is_removed = self.base_store.for_profile(owner).remove::<G>(collection, name).is_ok();
        if is_removed && owner.is_none() {
            self.forget_guest_file(&GuestFile::new(G::NAME, collection, name));
        }
    }

    fn remember_guest_file(&self, file: GuestFile) {
        self.player().guest.files.insert(file);
    }

    fn forget_guest_file(&self, file: &GuestFile) {
        self.player().guest.files.remove(file);
    }
}
