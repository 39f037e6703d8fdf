//! Limits how much a remote player can store. A local player has no quota.
//!
//! Each collection has the same limit in bytes, over all games together. A save that does not fit
//! is refused. The other collections are filled automatically, so their oldest games make room.

use super::{GameInfo, PlayError, PlayResult, PlayerStore, Quotas};
use crate::store::{Collection, GameSize, Id, Saved};

impl PlayerStore {
    /// Returns the player's quotas, if they have any.
    pub(super) fn quotas(&self) -> Option<Quotas> {
        self.remote.is_some().then_some(self.shared_limits.quotas)
    }

    /// Fails if storing `saved` as the save `name` would take the player over a quota.
    pub(super) fn check_room_for_save<G: GameInfo>(
        &self,
        name: &str,
        saved: &Saved<G>,
    ) -> PlayResult<()> {
        let Some(quotas) = self.quotas() else { return Ok(()) };
        let saves = self.sizes(saved.profile, Collection::Saves);
        let replaced = saves.iter().find(|save| save.is::<G>(name));

        if replaced.is_none()
            && self.own_store().names::<G>(Collection::Saves).len() >= quotas.max_saves
        {
            return Err(PlayError::TooManySaves(quotas.max_saves));
        }

        let growth = (saved.to_toml()?.len() as u64).saturating_sub(total_bytes(replaced));
        if growth > 0 && total_bytes(&saves) + growth > quotas.max_bytes() {
            return Err(PlayError::SavesTooLarge { max_mebibytes: quotas.max_mebibytes });
        }
        Ok(())
    }

    /// Removes the oldest games in a collection to make room for `name`, which has just been
    /// written.
    ///
    /// It frees no more than that game takes. So if the operator lowers the limit, a player does
    /// not lose many games at once.
    pub(super) fn remove_games_over_quota<G: GameInfo>(
        &self,
        owner: Option<Id>,
        collection: Collection,
        name: &str,
    ) {
        let Some(quotas) = self.quotas() else { return };
        let games = self.sizes(owner, collection);
        let written = games.iter().find(|game| game.is::<G>(name));

        let excess = total_bytes(&games).saturating_sub(quotas.max_bytes());
        let mut bytes_to_free = excess.min(total_bytes(written));
        let store = self.base_store.for_profile(owner);
        for game in games.iter().rev() {
            if bytes_to_free > 0 && !game.is::<G>(name) && store.remove_listed(game).is_ok() {
                bytes_to_free = bytes_to_free.saturating_sub(game.bytes);
            }
        }
    }

    /// Lists a collection over all games, newest first. If it cannot be read, the list is empty.
    fn sizes(&self, owner: Option<Id>, collection: Collection) -> Vec<GameSize> {
        let folders: Vec<_> = self.games.iter().map(|game| game.folder).collect();
        self.base_store.for_profile(owner).sizes(collection, &folders).unwrap_or_default()
    }
}

fn total_bytes<'a>(games: impl IntoIterator<Item = &'a GameSize>) -> u64 {
    games.into_iter().map(|game| game.bytes).sum()
}
