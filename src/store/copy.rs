//! Copies everything from one store to another, for `helo store copy`.
//!
//! Nothing is deleted, and where both stores have the same thing, the later version is kept. So a
//! copy that was interrupted, or that has become out of date, can simply be run again.

use serde::Deserialize;

use super::collection::CollectionKey;
use super::error::none_if_not_found;
use super::{Cause, Collection, Id, Store, StoreError, StoreResult, Timestamp};

/// A summary of a copy. The counts include only what was new or newer for the target.
#[derive(Debug, Default)]
pub struct CopyReport {
    pub profiles: usize,
    pub games: usize,
    pub scores: usize,
    /// True if the source has any profile, game or score. If it has none, its name is probably
    /// wrong.
    pub source_has_data: bool,
    /// An error for each thing that could not be copied.
    pub failures: Vec<StoreError>,
}

impl CopyReport {
    /// Adds an error to the list of failures, so that the copy can go on. An outage is returned
    /// instead, because nothing else would work either.
    fn record_failure(&mut self, error: StoreError) -> StoreResult<()> {
        if error.is_outage() {
            return Err(error);
        }
        self.failures.push(error);
        Ok(())
    }
}

impl Store {
    /// Copies everything in this store to `target`.
    ///
    /// `game_folders` lists the [folder](super::StoredGame::FOLDER) of each game. `on_progress` is
    /// called with the number of players done so far, and the total. Guests count as one player.
    pub fn copy_to(
        &self,
        target: &Self,
        game_folders: &[Option<&'static str>],
        on_progress: impl Fn(usize, usize),
    ) -> StoreResult<CopyReport> {
        let profile_ids = self.backend.profile_ids()?;
        let mut report =
            CopyReport { source_has_data: !profile_ids.is_empty(), ..CopyReport::default() };

        // The owner `None` stands for the guests.
        let mut owners = vec![None];
        owners.extend(profile_ids.into_iter().map(Some));
        for (done, &owner) in owners.iter().enumerate() {
            on_progress(done, owners.len());
            if let Err(error) = self.copy_player(target, owner, game_folders, &mut report) {
                report.record_failure(error)?;
            }
        }

        self.copy_missing(target, CollectionKey::shared(Collection::Content))?;
        self.copy_missing(target, CollectionKey::shared(Collection::Matches))?;
        let leaders = self.leaders()?;
        if !leaders.is_empty() {
            target.update_leaders(&leaders)?;
        }
        // Copy the replays before the scores, so that no row ever refers to a missing replay.
        self.copy_collection(target, CollectionKey::shared(Collection::Ranked), &mut report)?;
        self.copy_scores(target, &mut report)?;
        Ok(report)
    }

    /// Copies everything that belongs to one profile, or to the guests.
    fn copy_player(
        &self,
        target: &Self,
        owner: Option<Id>,
        game_folders: &[Option<&'static str>],
        report: &mut CopyReport,
    ) -> StoreResult<()> {
        if let Some(id) = owner {
            if self.copy_profile(target, id)? {
                report.profiles += 1;
            }
            target.backend.archive_receipts(id, &self.backend.archived_receipts(id)?)?;
        }

        let source_wins = self.backend.daily_wins(owner)?;
        let target_wins = target.backend.daily_wins(owner)?;
        for &day in source_wins.difference(&target_wins) {
            target.backend.add_daily_win(owner, day)?;
        }

        self.copy_missing(target, CollectionKey::claims(owner))?;
        for &game_folder in game_folders {
            for collection in Collection::PERSONAL {
                let key = CollectionKey::new(owner, collection, game_folder);
                self.copy_collection(target, key, report)?;
            }
        }
        Ok(())
    }

    /// Copies a profile, unless the target's version is at least as new. Returns true if it was
    /// copied.
    fn copy_profile(&self, target: &Self, id: Id) -> StoreResult<bool> {
        let profile = self.profile(id)?;
        if profile.is_tampered {
            return Err(StoreError::new(profile.identity.name.as_str(), Cause::Tampered));
        }

        match none_if_not_found(target.profile(id))? {
            None => target.create_profile(&profile)?,
            Some(existing) if existing.revision >= profile.revision => return Ok(false),
            Some(_) => target.backend.update_profile(id, &mut |existing| {
                // Compare again, because the target may have changed since it was read above.
                if existing.revision < profile.revision {
                    existing.clone_from(&profile);
                }
                Ok(())
            })?,
        }
        Ok(true)
    }

    fn copy_collection(
        &self,
        target: &Self,
        key: CollectionKey,
        report: &mut CopyReport,
    ) -> StoreResult<()> {
        // Copy the oldest first, so that the latest game is the latest in the target too.
        for name in self.backend.names_by_age(key)?.iter().rev() {
            report.source_has_data = true;
            match self.copy_game(target, key, name) {
                Ok(true) => report.games += 1,
                Ok(false) => {}
                Err(error) => report.record_failure(error)?,
            }
        }
        Ok(())
    }

    /// Copies a game if the target lacks it or has an older version. Returns true if it did so.
    fn copy_game(&self, target: &Self, key: CollectionKey, name: &str) -> StoreResult<bool> {
        let text = self.backend.read(key, name)?;
        if let Some(existing) = none_if_not_found(target.backend.read(key, name))?
            && !is_newer(&text, &existing)
        {
            return Ok(false);
        }
        target.backend.write(key, name, &text)?;
        Ok(true)
    }

    /// Copies the imported files, the claims or the matches that the target lacks. None of these is
    /// ever replaced.
    fn copy_missing(&self, target: &Self, key: CollectionKey) -> StoreResult<()> {
        let existing = target.backend.names(key)?;
        for name in self.backend.names_by_age(key)?.iter().rev() {
            if !existing.contains(name) {
                target.backend.write(key, name, &self.backend.read(key, name)?)?;
            }
        }
        Ok(())
    }

    fn copy_scores(&self, target: &Self, report: &mut CopyReport) -> StoreResult<()> {
        let source_scores = self.scores()?.scores;
        let count_before = target.scores()?.scores.all().len();
        let merged = target.backend.update_scores(&|scores| scores.merged_with(&source_scores))?;

        report.scores = merged.scores.all().len().saturating_sub(count_before);
        report.source_has_data |= !source_scores.all().is_empty();
        Ok(())
    }
}

/// Returns true if the game in `text` was written later than the game in `other_text`. Returns
/// false if either time cannot be read.
fn is_newer(text: &str, other_text: &str) -> bool {
    let Some(other_time) = time_written(other_text) else {
        return false;
    };
    time_written(text).is_some_and(|time| time > other_time)
}

/// Reads the `when` key of a stored game, whatever its game or its version.
fn time_written(text: &str) -> Option<Timestamp> {
    #[derive(Deserialize)]
    struct AnyGame {
        when: Timestamp,
    }

    let game: AnyGame = toml::from_str(text).ok()?;
    Some(game.when)
}
