//! Copies all that one store holds into another.
//!
//! Nothing is deleted, and of two copies of one thing the later stands. So a copy that was broken
//! off, or that has fallen behind, can simply be run again.

use serde::Deserialize;

use super::vault::Rack;
use super::{Cause, Id, Shelf, Stamp, Store, StoreError, Stored, content};
use crate::games::each_game;
use crate::model::Game;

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
    fn despite(&mut self, result: Stored<()>) -> Stored<()> {
        match result {
            Err(error) if error.is_outage() => return Err(error),
            other => self.failures.extend(other.err()),
        }
        Ok(())
    }
}

impl Store {
    /// Copies everything. `progress` is told how many players are done, of how many.
    pub fn copy_to(&self, target: &Self, progress: impl Fn(usize, usize)) -> Stored<Copied> {
        let (ids, mut copied) = (self.vault.ids()?, Copied::default());
        for (done, owner) in [None].into_iter().chain(ids.iter().copied().map(Some)).enumerate() {
            progress(done, ids.len() + 1);
            let result = self.copy_player(target, owner, &mut copied);
            copied.despite(result)?;
        }
        for name in self.vault.names(content::rack())? {
            // These bear no date, so the target's own stands.
            if !target.vault.has(content::rack(), &name) {
                target.vault.write(
                    content::rack(),
                    &name,
                    &self.vault.read(content::rack(), &name)?,
                )?;
            }
        }
        // The replays go before the rows that lead to them.
        self.copy_rack(target, Rack::new(None, Shelf::Ranked, ""), &mut copied)?;
        let (own, before) = (self.scores()?.scores, target.scores()?.scores.all().len());
        let after = target.vault.change_scores(&|scores| scores.joined(&own))?.scores.all().len();
        let has_found = copied.has_found || !ids.is_empty() || !own.all().is_empty();
        Ok(Copied { scores: after.saturating_sub(before), has_found, ..copied })
    }

    fn copy_player(&self, target: &Self, owner: Option<Id>, copied: &mut Copied) -> Stored<()> {
        if let Some(id) = owner {
            copied.profiles += usize::from(self.copy_profile(target, id)?);
            target.vault.archive(id, &self.vault.archived(id)?)?;
        }
        for &day in self.vault.days(owner)?.difference(&target.vault.days(owner)?) {
            target.vault.add_day(owner, day)?;
        }
        let racks = each_game!(G => Shelf::PERSONAL.map(|shelf| Rack::new(owner, shelf, G::NAME)));
        racks.into_iter().flatten().try_for_each(|rack| self.copy_rack(target, rack, copied))
    }

    /// Returns whether the target needed it.
    fn copy_profile(&self, target: &Self, id: Id) -> Stored<bool> {
        let own = self.profile(id)?;
        if own.is_changed {
            return Err(StoreError::new(own.identity.name.as_str(), Cause::Changed));
        }
        match target.profile(id) {
            Ok(theirs) if theirs.revision >= own.revision => return Ok(false),
            Ok(_) => target.vault.update(id, &mut |theirs| {
                if theirs.revision < own.revision {
                    theirs.clone_from(&own);
                }
                Ok(())
            })?,
            Err(error) if error.is_absence() => target.create_profile(&own)?,
            Err(error) => return Err(error),
        }
        Ok(true)
    }

    fn copy_rack(&self, target: &Self, rack: Rack, copied: &mut Copied) -> Stored<()> {
        // Oldest first, so that the target knows which is the latest.
        for name in self.vault.names_by_age(rack)?.iter().rev() {
            copied.has_found = true;
            let result =
                self.vault.read(rack, name).and_then(|text| match target.vault.read(rack, name) {
                    Ok(theirs)
                        if written(&theirs).is_none_or(|when| Some(when) >= written(&text)) =>
                    {
                        Ok(())
                    }
                    Err(error) if !error.is_absence() => Err(error),
                    _ => target.vault.write(rack, name, &text).map(|()| copied.games += 1),
                });
            copied.despite(result)?;
        }
        Ok(())
    }
}

/// When a game of any kind or version was written, if that can be read.
fn written(text: &str) -> Option<Stamp> {
    #[derive(Deserialize)]
    struct Dated {
        when: Stamp,
    }
    toml::from_str::<Dated>(text).ok().map(|game| game.when)
}
