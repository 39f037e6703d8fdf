//! The one door to the store, for one player.
//!
//! What the player asked for, such as a save, fails with an error. What happens by itself, such
//! as keeping the game, never stops play: the first failure leaves a notice and the rest are
//! passed over in silence.

use std::sync::{Mutex, MutexGuard, PoisonError};

use chrono::{NaiveDate, SubsecRound};

use super::account::Player;
use super::{Playable, Session};
use crate::store::{Files, Id, Name, Purpose, Saved, Scores, Shelf, Stamp, Store, StoreError};

pub struct Clerk {
    /// The store as a guest sees it.
    pub(super) base: Store,
    files: Option<Files>,
    guest_name: Name,
    player: Mutex<Player>,
    /// Whether scores, replays and kept games are written.
    pub(super) is_recording: bool,
    clock: fn() -> Stamp,
    notices: Mutex<Notices>,
}

#[derive(Default)]
struct Notices {
    all: Vec<String>,
    handed_over: usize,
    has_warned: bool,
}

impl Clerk {
    pub fn new(base: Store, guest_name: Name, clock: fn() -> Stamp) -> Self {
        let (player, notices) = Default::default();
        Self { base, files: None, guest_name, player, is_recording: true, clock, notices }
    }

    /// Lets the player open and save files by path.
    pub fn with_files(self, files: Files) -> Self {
        Self { files: Some(files), ..self }
    }

    pub fn recording(self, is_recording: bool) -> Self {
        Self { is_recording, ..self }
    }

    pub fn files(&self) -> Result<&Files, String> {
        self.files.as_ref().ok_or_else(|| "files cannot be opened by path here".into())
    }

    pub fn now(&self) -> Stamp {
        (self.clock)().trunc_subsecs(6)
    }

    /// Where the player's files are, a line each, for the help.
    pub fn whereabouts(&self) -> Vec<String> {
        let (folder, scores) = (self.base.folder(), self.base.scores_file());
        let folder = folder.map(|it| format!("Saves and replays: {}", it.display()));
        let scores = scores.map(|it| format!("Scores: {}", it.display()));
        [folder.unwrap_or_else(|why| why.to_string())].into_iter().chain(scores).collect()
    }

    /// Every ranked score. A damaged table is mended on the way, if this run may write.
    pub fn scores(&self) -> Result<Scores, StoreError> {
        let mut reading = self.base.scores()?;
        if reading.damage.is_some() && self.is_recording {
            reading = self.base.update_scores(None).unwrap_or(reading);
        }
        self.note(reading.damage);
        Ok(reading.scores)
    }

    /// Like [`scores`](Self::scores), for a screen that must go on without them.
    pub fn scores_or_none(&self) -> Scores {
        self.carry_on(self.scores()).unwrap_or_default()
    }

    /// The daily maps won in a row.
    pub fn streak(&self, today: NaiveDate) -> usize {
        self.carry_on(self.store().streak(today)).unwrap_or(0)
    }

    /// What the player should be told and has not been yet.
    pub fn take_notices(&self) -> Vec<String> {
        let mut notices = self.notices.lock().unwrap_or_else(PoisonError::into_inner);
        let new = notices.all[notices.handed_over..].to_vec();
        notices.handed_over = notices.all.len();
        new
    }

    pub(super) fn saved<G: Playable>(&self, session: &Session<G>, purpose: Purpose) -> Saved<G> {
        let profile = self.player().profile.clone();
        let player = profile.map_or((None, self.guest_name.clone()), |(id, name)| (Some(id), name));
        session.saved(purpose, player, self.now())
    }

    pub(super) fn player(&self) -> MutexGuard<'_, Player> {
        self.player.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn profile_id(&self) -> Option<Id> {
        self.player().profile.as_ref().map(|&(id, _)| id)
    }

    /// The store as the present player sees it.
    pub(super) fn store(&self) -> Store {
        self.base.of(self.profile_id())
    }

    /// Puts a game on a shelf of whoever played it. A guest's is noted, to go into any new profile.
    pub(super) fn put<G: Playable>(
        &self,
        shelf: Shelf,
        name: &str,
        saved: &Saved<G>,
    ) -> Result<(), StoreError> {
        self.base.of(saved.profile).put(shelf, name, saved)?;
        let (files, file) = (&mut self.player().guest.files, (shelf, name.to_owned()));
        let is_own = matches!(shelf, Shelf::Saves | Shelf::Kept | Shelf::Ghosts | Shelf::Replays);
        if is_own && saved.profile.is_none() && !files.iter().rev().take(64).any(|it| *it == file) {
            files.push(file);
        }
        Ok(())
    }

    /// Leaves a notice about a damaged file, unless the same one has been left before.
    pub(super) fn note(&self, damage: Option<String>) {
        let mut notices = self.notices.lock().unwrap_or_else(PoisonError::into_inner);
        let news = damage.filter(|damage| !notices.all.contains(damage));
        notices.all.extend(news);
    }

    /// Takes a failure in its stride.
    pub(super) fn carry_on<T>(&self, result: Result<T, StoreError>) -> Option<T> {
        let mut notices = self.notices.lock().unwrap_or_else(PoisonError::into_inner);
        if let Err(why) = &result
            && !std::mem::replace(&mut notices.has_warned, true)
        {
            notices.all.push(format!("{why}; play goes on, but may not be recorded"));
        }
        result.ok()
    }
}
