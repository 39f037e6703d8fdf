//! Copies all that one store holds into another.
//!
//! Nothing is deleted, and of two copies of one thing the later stands. So a copy that was broken
//! off, or that has fallen behind, can simply be run again.

use serde::Deserialize;

use super::backend::CollectionKey;
use super::{Cause, Collection, Id, Store, StoreError, StoreResult, Timestamp, content};

/// What a copy did.
#[derive(Debug, Default)]
pub struct Copied {
    pub profiles: usize,
    pub games: usize,
    pub scores: usize,
    /// Whether the source holds anything at all.
    pub has_found: bool,
    /// What was passed over, and why.
    pub failures: Vec<StoreError>,
}

impl Copied {
    /// Notes a failure and goes on, unless nothing more can work.
    fn despite(&mut self, result: StoreResult<()>) -> StoreResult<()> {
        match result {
            Err(error) if error.is_outage() => return Err(error),
            other => self.failures.extend(other.err()),
        }
        Ok(())
    }
}

impl Store {
    /// Copies everything. `game_folders` has the [folder](super::StoredGame::FOLDER) of each game.
    /// `progress` is told how many players are done, of how many.
    pub fn copy_to(
        &self,
        target: &Self,
        game_folders: &[Option<&'static str>],
        progress: impl Fn(usize, usize),
    ) -> StoreResult<Copied> {
        let (ids, mut copied) = (self.backend.ids()?, Copied::default());
        for (done, owner) in [None].into_iter().chain(ids.iter().copied().map(Some)).enumerate() {
            progress(done, ids.len() + 1);
            let result = self.copy_player(target, owner, game_folders, &mut copied);
            copied.despite(result)?;
        }
        for name in self.backend.names(content::key())? {
            // These bear no date, so the target's own stands.
            if !target.backend.has(content::key(), &name) {
                target.backend.write(
                    content::key(),
                    &name,
                    &self.backend.read(content::key(), &name)?,
                )?;
            }
        }
        // The replays go before the rows that lead to them.
        self.copy_collection(target, CollectionKey::shared(Collection::Ranked), &mut copied)?;
        let (own, before) = (self.scores()?.scores, target.scores()?.scores.all().len());
        let after = target.backend.change_scores(&|scores| scores.joined(&own))?.scores.all().len();
        let has_found = copied.has_found || !ids.is_empty() || !own.all().is_empty();
        Ok(Copied { scores: after.saturating_sub(before), has_found, ..copied })
    }

    fn copy_player(
        &self,
        target: &Self,
        owner: Option<Id>,
        game_folders: &[Option<&'static str>],
        copied: &mut Copied,
    ) -> StoreResult<()> {
        if let Some(id) = owner {
            copied.profiles += usize::from(self.copy_profile(target, id)?);
            target.backend.archive(id, &self.backend.archived(id)?)?;
        }
        for &day in self.backend.days(owner)?.difference(&target.backend.days(owner)?) {
            target.backend.add_day(owner, day)?;
        }
        for &folder in game_folders {
            for collection in Collection::PERSONAL {
                self.copy_collection(
                    target,
                    CollectionKey::new(owner, collection, folder),
                    copied,
                )?;
            }
        }
        Ok(())
    }

    /// Returns whether the target needed it.
    fn copy_profile(&self, target: &Self, id: Id) -> StoreResult<bool> {
        let own = self.profile(id)?;
        if own.is_changed {
            return Err(StoreError::new(own.identity.name.as_str(), Cause::Changed));
        }
        match target.profile(id) {
            Ok(theirs) if theirs.revision >= own.revision => return Ok(false),
            Ok(_) => target.backend.update(id, &mut |theirs| {
                if theirs.revision < own.revision {
                    theirs.clone_from(&own);
                }
                Ok(())
            })?,
            Err(error) if error.is_not_found() => target.create_profile(&own)?,
            Err(error) => return Err(error),
        }
        Ok(true)
    }

    fn copy_collection(
        &self,
        target: &Self,
        key: CollectionKey,
        copied: &mut Copied,
    ) -> StoreResult<()> {
        // Oldest first, so that the target knows which is the latest.
        for name in self.backend.names_by_age(key)?.iter().rev() {
            copied.has_found = true;
            let result = self.backend.read(key, name).and_then(|text| {
                match target.backend.read(key, name) {
                    Ok(theirs)
                        if written(&theirs).is_none_or(|when| Some(when) >= written(&text)) =>
                    {
                        Ok(())
                    }
                    Err(error) if !error.is_not_found() => Err(error),
                    _ => target.backend.write(key, name, &text).map(|()| copied.games += 1),
                }
            });
            copied.despite(result)?;
        }
        Ok(())
    }
}

/// When a game of any kind or version was written, if that can be read.
fn written(text: &str) -> Option<Timestamp> {
    #[derive(Deserialize)]
    struct Dated {
        when: Timestamp,
    }
    toml::from_str::<Dated>(text).ok().map(|game| game.when)
}
